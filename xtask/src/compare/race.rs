//! Runs programs in turn and measures them. Taking turns spreads the machine's noise evenly.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};
use wait4::Wait4;

/// One command on one input.
#[derive(Clone)]
pub struct Run {
    program: PathBuf,
    args: String,
    input: String,
    is_piped: bool,
    is_read: bool,
    status: i32,
}

/// In seconds and bytes.
#[derive(Clone, Copy)]
pub struct Cost {
    pub wall: f64,
    /// The wall time until it first prints, if its output is read.
    pub first_output: f64,
    pub cpu: f64,
    pub memory: f64,
}

impl Run {
    pub fn new(program: impl AsRef<Path>, args: &str, input: &str) -> Self {
        Self {
            program: program.as_ref().into(),
            args: args.into(),
            input: input.into(),
            is_piped: false,
            is_read: false,
            status: 0,
        }
    }

    /// The same, with the input passed through `cat`.
    pub fn piped(self) -> Self {
        Self { is_piped: true, ..self }
    }

    /// The same, with its output read, to see when that starts.
    pub fn read(self) -> Self {
        Self { is_read: true, ..self }
    }

    /// The same, where this exit status is the one to expect.
    pub fn ending_with(self, status: i32) -> Self {
        Self { status, ..self }
    }

    fn name(&self) -> String {
        format!("`{} {}` on {}", self.program.display(), self.args, self.input)
    }

    fn measure(&self, output: Stdio) -> Result<Cost> {
        let started = Instant::now();
        let mut feeder = None;
        let input = if self.is_piped {
            let (reader, writer) = io::pipe()?;
            feeder = Some(Command::new("cat").arg(&self.input).stdout(writer).spawn()?);
            Stdio::from(reader)
        } else {
            File::open(&self.input)?.into()
        };
        let mut child = Command::new(&self.program)
            .args(self.args.split_whitespace())
            // Cargo sets a library path, which would slow every program's start.
            .env_remove("LD_LIBRARY_PATH")
            .stdin(input)
            .stdout(if self.is_read { Stdio::piped() } else { output })
            .stderr(Stdio::null())
            .spawn()?;
        let mut first_output = 0.0;
        if let Some(mut printed) = child.stdout.take() {
            printed.read_exact(&mut [0])?;
            first_output = started.elapsed().as_secs_f64();
            io::copy(&mut printed, &mut io::sink())?;
        }
        let used = child.wait4()?;
        let wall = started.elapsed().as_secs_f64();
        if let Some(mut cat) = feeder {
            cat.wait()?;
        }
        ensure!(used.status.code() == Some(self.status), "{} failed", self.name());
        let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64();
        Ok(Cost { wall, first_output, cpu, memory: used.rusage.maxrss as f64 })
    }

    pub fn save_output(&self, path: &str) -> Result<()> {
        self.measure(File::create(path)?.into()).map(drop)
    }

    fn output_digest(&self) -> Result<Vec<u8>> {
        self.save_output("output")?;
        let mut hasher = Sha256::new();
        io::copy(&mut File::open("output")?, &mut hasher)?;
        Ok(hasher.finalize().to_vec())
    }
}

pub fn ensure_same_output(first: &Run, others: &[&Run]) -> Result<()> {
    let expected = first.output_digest()?;
    for other in others {
        ensure!(
            other.output_digest()? == expected,
            "{} differs from {}",
            other.name(),
            first.name()
        );
    }
    Ok(())
}

/// The median cost of each run, with its output thrown away.
pub fn race<const N: usize>(runs: [&Run; N], rounds: usize) -> Result<[Cost; N]> {
    let mut costs = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (run, costs) in runs.iter().zip(&mut costs) {
            costs.push(run.measure(Stdio::null())?);
        }
    }
    Ok(costs.map(|costs| Cost {
        wall: median(costs.iter().map(|cost| cost.wall)),
        first_output: median(costs.iter().map(|cost| cost.first_output)),
        cpu: median(costs.iter().map(|cost| cost.cpu)),
        memory: median(costs.iter().map(|cost| cost.memory)),
    }))
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
