//! Times `robot solve` against the C baselines. All programs take turns within one run, so the
//! ratios hold even where the machine is noisy.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};
use wait4::Wait4;
use xshell::{Shell, cmd};

use crate::{SAMPLE, release_binary, scratch};

const ROUNDS: usize = 11;

/// A program's name and its command line.
type Program = (&'static str, Vec<PathBuf>);

/// Medians, in seconds and bytes.
#[derive(Clone, Copy)]
struct Cost {
    wall: f64,
    cpu: f64,
    memory: f64,
}

/// One program on one input.
#[derive(Clone, Copy)]
struct Entry<'a> {
    program: &'a Program,
    input: &'a str,
    piped: bool,
}

pub fn run(sh: &Shell) -> Result<()> {
    let binary = release_binary(sh)?;
    let folder = scratch(sh, "compare")?;
    let baseline = |name| -> Result<Program> {
        let (cc, program) =
            (sh.var("CC").unwrap_or("cc".into()), folder.join(name).with_extension(""));
        cmd!(sh, "{cc} -O2 benches/baselines/{name} -o {program}").run()?;
        Ok((name, vec![program]))
    };
    let (stdio, unchecked) = (baseline("stdio.c")?, baseline("unchecked.c")?);
    let (robot, cat) = (("robot", vec![binary.clone()]), ("cat", vec!["cat".into()]));
    let map = ("robot map", vec![binary.clone(), "map".into(), "--json".into()]);
    sh.copy_file(SAMPLE, folder.join("sample"))?;
    std::env::set_current_dir(&folder)?;
    write_workloads(&binary)?;

    let on = |program, input| Entry { program, input, piped: false };
    let mut targets = Vec::new();
    println!("\ninput          program        wall ms    ratio     CPU ms    ratio   peak MB");
    for (input, piped) in [("random", false), ("mixed", false), ("long", false), ("random", true)] {
        let entries =
            [&unchecked, &robot, &stdio, &cat].map(|program| Entry { program, input, piped });
        let [theirs, ours, ..] = race(entries, 3, ROUNDS)?;
        let name = format!("{input}{} / unchecked.c", if piped { " piped" } else { "" });
        targets.push((name, ours.wall / theirs.wall, if piped { 1.3 } else { 1.0 }));
    }
    let [lf, crlf, _] =
        race([on(&robot, "random"), on(&robot, "crlf"), on(&cat, "crlf")], 2, ROUNDS)?;
    targets.push(("CRLF / LF".into(), crlf.wall / lf.wall, 1.3));
    let [theirs, ours, ..] =
        race([&stdio, &robot, &unchecked, &cat].map(|it| on(it, "sample")), 3, 501)?;
    targets.push(("start-up / stdio.c".into(), ours.wall / theirs.wall, 1.5));

    for (program, shape, sides, time, bytes) in [
        (&robot, "snake", [3000, 10_000], 1.5, 1.3),
        (&map, "uniform", [1000, 4000], 2.0, 10.0),
        (&map, "snake", [1000, 4000], 2.0, 10.0),
        (&map, "spiral", [1000, 4000], 2.0, 10.0),
    ] {
        let inputs = sides.map(|side| format!("{shape}{side}"));
        for (input, side) in inputs.iter().zip(sides) {
            generate(&binary, &format!("--shape {shape} --rows {side} --cols {side}"), input)?;
        }
        let [small, large] =
            race(inputs.each_ref().map(|input| Entry { program, input, piped: false }), 0, 5)?;
        let ([few, many], name) =
            (sides.map(|side| f64::from(side * side)), format!("{} {}", program.0, inputs[1]));
        targets.push((
            format!("{name}: time a cell / {}", inputs[0]),
            (large.wall / many) / (small.wall / few),
            time,
        ));
        targets.push((format!("{name}: bytes a cell"), large.memory / many, bytes));
    }

    println!("\n{:50} measured   target", "");
    for (name, measured, target) in targets {
        let mark = if measured <= target { "met" } else { "MISSED" };
        println!("{name:50} {measured:8.2} {target:8.2}  {mark}");
    }
    Ok(fs::remove_dir_all(folder)?)
}

fn generate(robot: &Path, options: &str, file: &str) -> Result<()> {
    let mut command = Command::new(robot);
    command.args(["gen", "--seed", "1"]).args(options.split(' ')).stdout(File::create(file)?);
    ensure!(command.status()?.success(), "robot gen {options} failed");
    Ok(())
}

/// Works a line at a time: a child's peak memory is never less than ours when it starts.
fn write_workloads(robot: &Path) -> Result<()> {
    let lines = |file| File::open(file).map(|file| io::BufRead::lines(io::BufReader::new(file)));
    generate(robot, "--count 1000000 --shape uniform --rows 10 --cols 10", "random")?;
    generate(robot, "--count 1000000 --shape uniform", "mixed")?;
    let mut crlf = io::BufWriter::new(File::create("crlf")?);
    lines("random")?.try_for_each(|line| write!(crlf, "{}\r\n", line?))?;

    // Long paths are slow to make, and 40,000 are already too many for a processor to learn.
    generate(robot, "--count 20000 --exit 100", "exits")?;
    generate(robot, "--count 20000 --loop 40,58", "loops")?;
    let mut long = io::BufWriter::new(File::create("long")?);
    for file in ["exits", "loops"].repeat(25) {
        for line in lines(file)?.map_while(Result::ok).filter(|line| line != "0 0 0") {
            writeln!(long, "{line}")?;
        }
    }
    writeln!(long, "0 0 0")?;
    Ok(crlf.flush().and(long.flush())?)
}

/// Checks that the first `equal` entries give the same output, then times all, and prints a row
/// for each with its ratios to the first.
fn race<const N: usize>(entries: [Entry<'_>; N], equal: usize, rounds: usize) -> Result<[Cost; N]> {
    let mut digests = Vec::new();
    for entry in &entries[..equal] {
        entry.time(File::create("output")?.into())?;
        let mut hasher = Sha256::new();
        io::copy(&mut File::open("output")?, &mut hasher)?;
        digests.push(hasher.finalize());
        ensure!(
            digests[0] == digests[digests.len() - 1],
            "{} differs on {}",
            entry.program.0,
            entry.input
        );
    }
    let mut runs = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (entry, runs) in entries.iter().zip(&mut runs) {
            runs.push(entry.time(Stdio::null())?);
        }
    }
    let costs = runs.map(|runs| {
        let median = |part: fn(&Cost) -> f64| {
            let mut values: Vec<_> = runs.iter().map(part).collect();
            values.sort_by(f64::total_cmp);
            values[values.len() / 2]
        };
        Cost {
            wall: median(|it| it.wall),
            cpu: median(|it| it.cpu),
            memory: median(|it| it.memory),
        }
    });
    for (Entry { program, input, piped }, Cost { wall, cpu, memory }) in entries.iter().zip(costs) {
        let input = format!("{input}{}", if *piped { " piped" } else { "" });
        let (wall_ratio, cpu_ratio) = (wall / costs[0].wall, cpu / costs[0].cpu);
        let (name, wall, cpu, memory) = (program.0, wall * 1e3, cpu * 1e3, memory / 1e6);
        println!(
            "{input:14} {name:12} {wall:9.2} {wall_ratio:8.2} {cpu:10.2} {cpu_ratio:8.2} {memory:9.1}"
        );
    }
    println!();
    Ok(costs)
}

impl Entry<'_> {
    fn time(self, output: Stdio) -> Result<Cost> {
        let (name, words) = self.program;
        let started = Instant::now();
        let mut cat = Command::new("cat");
        let mut feeder =
            self.piped.then(|| cat.arg(self.input).stdout(Stdio::piped()).spawn()).transpose()?;
        let input = match feeder.as_mut().and_then(|cat| cat.stdout.take()) {
            Some(pipe) => Stdio::from(pipe),
            None => File::open(self.input)?.into(),
        };
        // Cargo sets a library path, which would slow every program's start.
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env_remove("LD_LIBRARY_PATH").stdin(input).stdout(output);
        let used = command.spawn()?.wait4()?;
        let wall = started.elapsed().as_secs_f64();
        feeder.map(|mut cat| cat.wait()).transpose()?;
        ensure!(used.status.success(), "{name} failed on {}", self.input);
        let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64();
        Ok(Cost { wall, cpu, memory: used.rusage.maxrss as f64 })
    }
}
