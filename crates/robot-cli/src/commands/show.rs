use std::io::Write;

use robot_core::Cell;
use robot_kit::draw::svg::Figure;
use robot_kit::draw::{self, Walk, terminal};
use robot_kit::error::{Error, Result};
use robot_kit::text::BOLD;
use robot_kit::{json, message};

use super::common;
use super::picture::{ChosenGrid, Options};
use crate::message::locale;

/// Draw each grid with the robot's path
#[derive(clap::Args)]
#[command(after_help = "Example:\n  robot show grids.in --grid 2 --svg path.svg")]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// Start at this cell instead of the entry; the top left cell is 1,1
    #[arg(long, value_name = "ROW,COL", value_parser = parse_cell)]
    from: Option<Cell>,
}

impl Args {
    pub fn run(self) -> Result<u8> {
        self.options.each_grid(|out, ChosenGrid { number, grid, wants_figure }| {
            let start = self.from.unwrap_or(grid.entry());
            let walk = Walk::from_cell(grid, start).ok_or_else(|| {
                let (row, col, size) = (start.row + 1, start.col + 1, draw::size(grid));
                Error::refused(message!(
                    "draw-start-outside",
                    row = row,
                    col = col,
                    number = number.to_string(),
                    size = size
                ))
            })?;
            if self.options.json {
                json::write_path(out, number, walk)?;
            } else {
                terminal::path(out, number, walk, self.options.charset(), locale())?;
                writeln!(out, "{BOLD}{}{BOLD:#}", walk.outcome)?;
            }
            Ok(wants_figure.then(|| Figure::path(number, walk)))
        })
    }
}

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    match common::parse_pair(text, ',') {
        Some((row @ 1.., col @ 1..)) => Ok(Cell { row: row - 1, col: col - 1 }),
        _ => Err("expected a row and a column, counted from 1, such as 2,3"),
    }
}
