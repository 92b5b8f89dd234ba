//! The `robot` binary, run as people run it.

/// Makes each line a test of its own, so that one failure hides no other.
macro_rules! tests {
    ($($(#[$attribute:meta])* $name:ident: $check:expr;)*) => {
        $(#[test] $(#[$attribute])* fn $name() { $check; })*
    };
}

mod building;
mod causes;
mod check;
mod class;
mod confinement;
#[cfg(unix)]
mod docs;
mod draw;
mod export;
mod files;
mod generate;
mod language;
#[path = "../../../robot-core/tests/oracle/mod.rs"]
mod oracle;
mod released;
mod solve;
mod test;
mod validate;

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;

use robot_core::{GridBuf, Policy};
use robot_kit::input::{Reader, Source};
use serde_json::Value;

const SAMPLE: &str = include_str!("../../../robot-kit/assets/sample.in");
const ANSWERS: &str = include_str!("../inputs/sample.out");

#[derive(Debug)]
struct Output {
    status: i32,
    out: String,
    err: String,
}

impl Output {
    #[track_caller]
    fn status(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    /// Asserts that each phrase is on one stream or the other.
    #[track_caller]
    fn says(self, phrases: &[&str]) -> Self {
        let all = format!("{}{}", self.out, self.err);
        for phrase in phrases {
            assert!(all.contains(phrase), "no {phrase:?} in:\n{all}");
        }
        self
    }

    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// `robot` with some words.
fn command(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_robot"));
    command.args(words.split_whitespace());
    plain(command)
}

/// A command with its three streams piped, whose text is English and has no colour.
fn plain(mut command: Command) -> Command {
    command.env("LANGUAGE", "en").env_remove("CLICOLOR_FORCE").env_remove("FORCE_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let (mut child, input) = (command.spawn().unwrap(), input.as_ref());
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A command may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn robot(words: &str, input: impl AsRef<[u8]>) -> Output {
    run(&mut command(words), input)
}

fn robot_in(folder: impl AsRef<Path>, words: &str, input: impl AsRef<[u8]>) -> Output {
    run(command(words).current_dir(folder), input)
}

/// Runs a line of shell in a folder, with `robot` on the path.
#[cfg(unix)]
fn shell(folder: impl AsRef<Path>, line: &str) -> Output {
    let bin = Path::new(env!("CARGO_BIN_EXE_robot")).parent().unwrap();
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(folder).env("PATH", path);
    run(&mut plain(shell), "")
}

/// A temporary folder with some files in it.
fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

fn read(folder: impl AsRef<Path>, name: &str) -> String {
    std::fs::read_to_string(folder.as_ref().join(name)).unwrap()
}

fn parse(policy: Policy, text: &str) -> Vec<GridBuf> {
    let mut reader = Reader::new(Source::new("text", text.as_bytes()), policy);
    std::iter::from_fn(|| reader.next_grid(&mut io::sink()).unwrap().map(GridBuf::from)).collect()
}

#[test]
fn every_command_has_an_example_in_its_help() {
    use clap::CommandFactory;

    let cli = robot_cli::commands::Cli::command();
    for name in cli.get_subcommands().map(clap::Command::get_name).chain([""]) {
        robot(&format!("{name} --help"), "")
            .status(0)
            .says(&["Example", &format!("  robot {name}")[1..]]);
    }
    cli.debug_assert();
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    for (typed, meant) in [
        ("shwo", "show"),
        ("tset a.c --json", "test"),
        ("generate", "gen"),
        ("Map", "map"),
        ("fnt", "fmt"),
        ("hlep", "help"),
        ("TEST", "test"),
    ] {
        robot(typed, "").status(2).says(&[&format!("did you mean `robot {meant}`")]);
    }
    for file in ["show.in", "grids"] {
        robot(file, "").status(2).says(&["cannot read"]);
    }
}

#[test]
fn a_beginner_is_led_to_test_a_source() {
    let files = folder(&[("a.cpp", "int main() {}"), ("b.py", "# 1 1 1 N\n"), ("c.txt", "int")]);
    robot_in(&files, "a.cpp", "").status(1).says(&["no grid", "run `robot test a.cpp`"]);
    robot_in(&files, "b.py", "").status(0).says(&["run `robot test b.py`"]);
    assert!(!robot_in(&files, "c.txt", "").status(1).err.contains("robot test"));
    robot("test", "").status(2).says(&["`robot test solution.cpp`", "test.bat"]);
    // Other systems do not keep their language in a variable.
    if cfg!(target_os = "linux") {
        run(command("a.cpp").current_dir(&files).env("LANGUAGE", "zh_CN"), "")
            .says(&["请运行 `robot test a.cpp`"]);
    }
}

#[test]
fn colour_comes_only_where_it_is_wanted_and_adds_nothing() {
    let files = folder(&[("in", SAMPLE), ("bad", "1 1 1 X")]);
    for words in ["show in", "map in", "bad", "validate bad", "check in bad"] {
        let with = |variables: &[(&str, &str)]| {
            let output = run(
                command(words)
                    .current_dir(&files)
                    .env_remove("NO_COLOR")
                    .envs(variables.iter().copied()),
                "",
            );
            output.out + &output.err
        };
        let plain = with(&[]);
        assert!(!plain.contains('\x1b'), "{words}");
        for force in ["CLICOLOR_FORCE", "FORCE_COLOR"] {
            let coloured = with(&[(force, "1")]);
            assert!(coloured.contains("\x1b["), "{words}, {force}");
            assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
            assert_eq!(with(&[(force, "1"), ("NO_COLOR", "1")]), plain);
            assert_eq!(with(&[(force, "")]), plain);
        }
        assert_eq!(with(&[("FORCE_COLOR", "0")]), plain);
    }
}

#[test]
fn each_shell_gets_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        robot(&format!("completions {shell}"), "").status(0).says(&["validate", "time-limit"]);
    }
    robot("completions sh", "").status(2).says(&["possible values: bash"]);
}
