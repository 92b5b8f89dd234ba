use std::io::Write;
use std::ops::RangeInclusive;

use robot_core::{GridBuf, Outcome, TERMINATOR};
use robot_kit::error::{Error, Result};
use robot_kit::generate::{Generator, Shape, essentials, suite};
use robot_kit::locale::Message;

use super::common;
use crate::message::tell;

/// Make grids to test a program with
#[derive(clap::Args)]
#[command(after_help = "Examples:
  robot gen --count 15 --seed 1
  robot gen --loop 0,100
  robot gen --essentials")]
pub struct Args {
    /// How many grids to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// How many rows: a number such as 5, or a range such as 2-8
    #[arg(long, value_name = "A-B", default_value = "1-10", value_parser = parse_sides)]
    rows: RangeInclusive<usize>,
    /// How many columns: a number such as 5, or a range such as 2-8
    #[arg(long, value_name = "A-B", default_value = "1-10", value_parser = parse_sides)]
    cols: RangeInclusive<usize>,
    /// What the grids look like
    #[arg(long, default_value = "path")]
    shape: ShapeName,
    /// Make grids that the robot leaves after this many steps
    #[arg(long, value_name = "STEPS")]
    exit: Option<usize>,
    /// Make grids with BEFORE steps before a loop of LENGTH steps
    #[arg(long, value_name = "BEFORE,LENGTH", value_parser = parse_loop, conflicts_with = "exit")]
    r#loop: Option<Outcome>,
    /// The same number gives the same grids [default: random, and printed on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Print the full standard set of test grids. Use no other option with it
    #[arg(long, exclusive = true)]
    suite: bool,
    /// Print up to 100 grids that find the common mistakes. Use no other option with it
    #[arg(long, exclusive = true)]
    essentials: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ShapeName {
    /// A random path, with random letters around it
    Path,
    /// Random letters, so most paths are very short
    Uniform,
    /// A path that goes back and forth through every cell, and then leaves the grid
    Snake,
    /// A path that winds inward through every cell, and ends in a loop of 2 steps
    Spiral,
}

impl Args {
    pub fn run(self) -> Result<u8> {
        if self.suite {
            return print(suite::cases().into_iter().flatten().map(Ok));
        }
        if self.essentials {
            return print(essentials::cases().into_iter().flatten().map(Ok));
        }
        let outcome = self.exit.map(|steps| Outcome::Exit { steps }).or(self.r#loop);
        let shape = match (self.shape, outcome) {
            (ShapeName::Path, Some(outcome)) => Shape::Exact(outcome),
            (_, Some(_)) => {
                return Err(Error::refused(Message::untranslated(
                    "--exit and --loop work only with --shape path",
                )));
            }
            (ShapeName::Path, None) => Shape::Path,
            (ShapeName::Uniform, None) => Shape::Uniform,
            (ShapeName::Snake, None) => Shape::Snake,
            (ShapeName::Spiral, None) => Shape::Spiral,
        };
        let seed = self.seed.unwrap_or_else(common::random_seed);
        let mut grids =
            Generator::new(seed, self.rows, self.cols, shape).map_err(Error::refused)?;
        if self.seed.is_none() {
            tell(format_args!("seed: {seed}"));
        }
        print((0..self.count).map(|_| grids.try_next().map_err(Error::refused)))
    }
}

fn print(grids: impl Iterator<Item = Result<GridBuf>>) -> Result<u8> {
    let mut out = common::plain_stdout();
    for grid in grids {
        write!(out, "{}", grid?.as_grid())?;
    }
    write!(out, "{TERMINATOR}")?;
    out.flush()?;
    Ok(0)
}

fn parse_sides(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    match common::parse_pair(text, '-').or_else(|| text.parse().ok().map(|side| (side, side))) {
        Some((least @ 1.., most)) if least <= most => Ok(least..=most),
        _ => Err("give a number from 1 up, or a range from low to high such as 2-5"),
    }
}

fn parse_loop(text: &str) -> Result<Outcome, &'static str> {
    let (before, length) = common::parse_pair(text, ',').ok_or("give two numbers, such as 3,8")?;
    Ok(Outcome::Loop { before, length })
}
