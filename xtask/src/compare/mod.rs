//! Times `robot` against baselines, and fails if it misses a target. It prints the tables of
//! `docs/performance.md`, ready to paste.

mod inputs;
mod race;
mod testing;

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{release_binary, scratch};
use race::{Run, ensure_same_output, race};

const ROUNDS: usize = 11;

/// For runs that take seconds.
const FEW_ROUNDS: usize = 5;

pub fn run(sh: &Shell) -> Result<()> {
    let robot = release_binary(sh)?;
    let folder = scratch(sh, "compare")?;
    let build = |name| -> Result<PathBuf> {
        let cc = sh.var("CC").unwrap_or("cc".into());
        let program = folder.join(name);
        cmd!(sh, "{cc} -O2 benches/baselines/{name}.c -o {program}").run()?;
        Ok(program)
    };
    let programs = Programs { robot, stdio: build("stdio")?, unchecked: build("unchecked")? };
    std::env::set_current_dir(&folder)?;
    inputs::write_all(&programs.robot)?;

    let mut targets = Targets::default();
    clean_solve(&programs, &mut targets)?;
    other_work(&programs, &mut targets)?;
    large_grids(&programs, &mut targets)?;
    testing::run(&programs.robot, &mut targets)?;
    fs::remove_dir_all(folder)?;
    targets.verdict()
}

struct Programs {
    robot: PathBuf,
    stdio: PathBuf,
    unchecked: PathBuf,
}

#[derive(Default)]
struct Targets {
    missed: Vec<String>,
}

impl Targets {
    /// Holds a figure to its upper limit, and gives both as a table's cell.
    fn hold(&mut self, name: &str, measured: f64, limit: f64) -> String {
        if measured <= limit {
            return format!("{measured:.2} ({limit})");
        }
        self.missed.push(format!("{name}: {measured:.3}, over {limit}"));
        format!("{measured:.2} ({limit}) MISSED")
    }

    fn verdict(self) -> Result<()> {
        ensure!(self.missed.is_empty(), "missed a target\n  {}", self.missed.join("\n  "));
        println!("\nAll targets are met.");
        Ok(())
    }
}

fn print_heading(columns: &[&str]) {
    println!("\n| {} |", columns.join(" | "));
    println!("|{}", "---|".repeat(columns.len()));
}

fn ms(seconds: f64) -> String {
    format!("{:.0} ms", seconds * 1e3)
}

/// A million clean grids, with the limits on `robot`'s ratios to `unchecked.c`.
struct CleanInput {
    name: &'static str,
    file: &'static str,
    is_piped: bool,
    wall_limit: f64,
    cpu_limit: Option<f64>,
}

const RANDOM: CleanInput = CleanInput {
    name: "Random 10x10",
    file: "random",
    is_piped: false,
    wall_limit: 1.0,
    cpu_limit: None,
};

const CLEAN_INPUTS: [CleanInput; 4] = [
    CleanInput { cpu_limit: Some(1.0), ..RANDOM },
    CleanInput { name: "Mixed sizes", file: "mixed", ..RANDOM },
    CleanInput { name: "10x10, paths of about 100 steps", file: "long", ..RANDOM },
    CleanInput { name: "Random 10x10, through a pipe", is_piped: true, wall_limit: 1.3, ..RANDOM },
];

/// The limit on `robot`'s wall time with CRLF over that with LF.
const CRLF_LIMIT: f64 = 1.3;

fn clean_solve(programs: &Programs, targets: &mut Targets) -> Result<()> {
    let Programs { robot, stdio, unchecked } = programs;
    let times = ["A million grids", "`robot`", "`unchecked.c`", "`stdio.c`", "`cat`"];
    print_heading(&[&times[..], &["Wall ratio", "CPU ratio", "Peak memory"]].concat());
    for CleanInput { name, file, is_piped, wall_limit, cpu_limit } in CLEAN_INPUTS {
        let runs = [robot, unchecked, stdio, &"cat".into()].map(|program| {
            let run = Run::new(program, "", file);
            if is_piped { run.piped() } else { run }
        });
        let [ours, tuned, usual, _] = &runs;
        ensure_same_output(ours, &[tuned, usual])?;

        let costs = race(runs.each_ref(), ROUNDS)?;
        let [ours, tuned, ..] = costs;
        let times = costs.map(|cost| ms(cost.wall)).join(" | ");
        let wall = targets.hold(&format!("{name}, wall"), ours.wall / tuned.wall, wall_limit);
        let cpu_ratio = ours.cpu / tuned.cpu;
        let cpu = match cpu_limit {
            Some(limit) => targets.hold(&format!("{name}, CPU"), cpu_ratio, limit),
            None => format!("{cpu_ratio:.2}"),
        };
        println!("| {name} | {times} | {wall} | {cpu} | {:.1} MB |", ours.memory / 1e6);
    }

    let [lf, crlf] = ["random", "crlf"].map(|file| Run::new(robot, "", file));
    ensure_same_output(&lf, &[&crlf])?;
    let [lf, crlf] = race([&lf, &crlf], ROUNDS)?;
    let ratio = targets.hold("CRLF", crlf.wall / lf.wall, CRLF_LIMIT);
    println!("\nWall time with CRLF over that with LF: {ratio}.");
    Ok(())
}

/// Work that has no fast path, with the limit on its CPU time over `stdio.c`'s on the file `10x10`.
struct Work {
    name: &'static str,
    args: &'static str,
    file: &'static str,
    limit: f64,
}

const OTHER_WORK: [Work; 7] = [
    Work { name: "`solve`, 11x11", args: "solve", file: "11x11", limit: 0.25 },
    Work { name: "`solve`, a blank after each line", args: "solve", file: "blanks", limit: 0.25 },
    Work { name: "`validate`", args: "validate", file: "10x10", limit: 0.25 },
    Work { name: "`fmt`", args: "fmt", file: "10x10", limit: 0.4 },
    Work { name: "`check`", args: "check - answers", file: "10x10", limit: 0.4 },
    Work { name: "`show --json`", args: "show --json", file: "10x10", limit: 0.6 },
    Work { name: "`map --json`", args: "map --json", file: "10x10", limit: 3.0 },
];

fn other_work(programs: &Programs, targets: &mut Targets) -> Result<()> {
    let usual = Run::new(&programs.stdio, "", "10x10");
    usual.save_output("answers")?;
    ensure_same_output(&usual, &[&Run::new(&programs.robot, "solve", "blanks")])?;

    print_heading(&["500,000 random grids", "CPU time", "`stdio.c`", "Ratio"]);
    for Work { name, args, file, limit } in OTHER_WORK {
        let [ours, usual] = race([&Run::new(&programs.robot, args, file), &usual], ROUNDS)?;
        let ratio = targets.hold(name, ours.cpu / usual.cpu, limit);
        println!("| {name} | {} | {} | {ratio} |", ms(ours.cpu), ms(usual.cpu));
    }
    Ok(())
}

/// One square grid at two sizes, to show that time and memory follow the number of cells.
struct Scaling {
    args: &'static str,
    shape: &'static str,
    sides: [u32; 2],
    /// For the time a cell of the larger grid over that of the smaller.
    time_limit: f64,
    /// For the bytes a cell of the larger grid.
    memory_limit: f64,
}

const MAP: Scaling = Scaling {
    args: "map --json",
    shape: "uniform",
    sides: [1000, 4000],
    time_limit: 2.0,
    memory_limit: 10.0,
};

const SCALINGS: [Scaling; 4] = [
    Scaling {
        args: "solve",
        shape: "snake",
        sides: [3000, 10_000],
        time_limit: 1.5,
        memory_limit: 1.3,
    },
    MAP,
    Scaling { shape: "snake", ..MAP },
    Scaling { shape: "spiral", ..MAP },
];

fn large_grids(programs: &Programs, targets: &mut Targets) -> Result<()> {
    print_heading(&["One grid", "Sides", "Time a cell", "Larger over smaller", "Bytes a cell"]);
    for Scaling { args, shape, sides, time_limit, memory_limit } in SCALINGS {
        let files = ["smaller", "larger"];
        for (file, side) in files.into_iter().zip(sides) {
            let options = format!("--shape {shape} --rows {side} --cols {side}");
            inputs::generate(&programs.robot, &options, file)?;
        }
        let runs = files.map(|file| Run::new(&programs.robot, args, file));
        let [smaller, larger] = race(runs.each_ref(), FEW_ROUNDS)?;

        let [few, many] = sides.map(|side| f64::from(side * side));
        let [short, long] = sides;
        let [before, after] = [smaller.wall / few, larger.wall / many].map(|seconds| seconds * 1e9);
        let name = format!("`{args}`, {shape}");
        let time = targets.hold(&format!("{name}, time"), after / before, time_limit);
        let memory = targets.hold(&format!("{name}, memory"), larger.memory / many, memory_limit);
        println!("| {name} | {short}, {long} | {before:.1}, {after:.1} ns | {time} | {memory} |");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::Targets;

    #[test]
    fn a_missed_target_is_an_error_that_names_it() {
        let mut targets = Targets::default();
        assert_eq!(targets.hold("met", 0.4, 0.4), "0.40 (0.4)");
        assert_eq!(targets.hold("slow", 0.5, 0.4), "0.50 (0.4) MISSED");
        let error = targets.verdict().unwrap_err();
        assert_eq!(error.to_string(), "missed a target\n  slow: 0.500, over 0.4");
        assert!(Targets::default().verdict().is_ok());
    }
}
