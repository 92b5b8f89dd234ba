//! The command line. Each command's module reads its arguments and prints.

mod check;
mod common;
mod completions;
mod export;
mod fmt;
mod generate;
mod map;
mod picture;
mod show;
mod solve;
mod test;
mod validate;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use robot_kit::error::{Error, Result};
use robot_kit::{message, text};

use self::common::{REFUSED, report};
use crate::message::{advise, speak, tell};
use crate::testlib;

/// Solve, draw and test the contest problem Robot Motion
///
/// Each cell of a grid holds N, S, E or W. A robot enters the top row and follows these letters,
/// until it leaves the grid or comes back to a cell. `robot FILE` is short for `robot solve FILE`.
#[derive(Parser)]
#[command(name = "robot", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  robot grids.in             Print the answer for each grid
  robot show grids.in        Draw the robot's path on each grid
  robot test solution.cpp    Test your program, and see where it goes wrong")]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Test(test::Args),
    Show(show::Args),
    Map(map::Args),
    Gen(generate::Args),
    Validate(validate::Args),
    Fmt(fmt::Args),
    Check(check::Args),
    Export(export::Args),
    Completions(completions::Args),
}

pub fn main() -> ExitCode {
    follow_force_color();
    ExitCode::from(run().unwrap_or_else(|error| report(&error)))
}

/// `anstream` reads `NO_COLOR` and `CLICOLOR_FORCE` by itself, but has to be told of this one.
fn follow_force_color() {
    let [force, forbid] = ["FORCE_COLOR", "NO_COLOR"].map(|it| env::var_os(it).unwrap_or_default());
    // People set it to 0 to turn colour off in Node.js.
    if !force.is_empty() && force != "0" && forbid.is_empty() {
        anstream::ColorChoice::Always.write_global();
    }
}

/// Gives the exit status.
fn run() -> Result<u8> {
    let mut words: Vec<_> = wild::args_os().collect();
    let first = words.get(1).map(|word| word.to_string_lossy().into_owned()).unwrap_or_default();
    if let Some(meant) = command_like(&first) {
        speak(None);
        let typed = text::path(first);
        return Err(Error::refused(message!("no-such-command", typed = typed, meant = meant)));
    }
    // This is also what a double click on test.bat comes to.
    if first == "test" && words.len() == 2 {
        speak(None);
        advise(&message!("run-name-a-source"));
        return Ok(REFUSED);
    }
    if first == "check" {
        words.iter_mut().for_each(testlib::add_dash_to_appes);
    }
    let cli = match Cli::try_parse_from(words) {
        Ok(cli) => cli,
        // To a judge, clap's own status would blame the solution for a presentation error.
        Err(error) if error.use_stderr() && first == "check" => {
            tell(format_args!("{} {}", testlib::FAIL, error.render().ansi()));
            return Ok(testlib::FAIL.code);
        }
        Err(error) => error.exit(),
    };
    match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(args) => Ok(args.run()),
        Command::Show(args) => args.run(),
        Command::Map(args) => args.run(),
        Command::Gen(args) => args.run(),
        Command::Validate(args) => Ok(args.run()),
        Command::Fmt(args) => args.run(),
        Command::Check(args) => Ok(args.run()),
        Command::Export(args) => args.run(),
        Command::Test(args) => args.run(),
        Command::Completions(args) => args.run(Cli::command()),
    }
}

/// The command that `word` is a typing mistake for. clap would take such a word for a file.
fn command_like(word: &str) -> Option<String> {
    const VERY_ALIKE: f64 = 0.8;
    let is_command = Command::has_subcommand(word) || word == "help";
    if is_command || !word.chars().all(char::is_alphabetic) || Path::new(word).exists() {
        return None;
    }
    let cli = Cli::command();
    let names = cli.get_subcommands().map(clap::Command::get_name).chain(["help"]);
    let likeness = |name: &str| strsim::jaro_winkler(name, &word.to_lowercase());
    let closest = names.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    let is_close = likeness(closest) > VERY_ALIKE || strsim::osa_distance(closest, word) == 1;
    is_close.then(|| closest.to_owned())
}
