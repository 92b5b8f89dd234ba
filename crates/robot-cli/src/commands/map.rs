use std::io::{self, Write};

use robot_core::{Map, Slot};

use super::picture::{Options, Page};
use crate::answer::JsonFields;
use crate::draw::svg::Card;
use crate::draw::{Survey, terminal};
use crate::error::{Error, Result};

/// Answer for every start cell at once: exits, loops and what drains into them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  robot map grids.in --svg map.svg")]
pub struct Args {
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self) -> Result<u8> {
        let mut slots = Vec::new();
        self.options.each_grid(|out, Page { number, grid, wants_card }| {
            slots.clear();
            if slots.try_reserve_exact(grid.cells().len()).is_err() {
                return Err(Error::Refused(format!("not enough memory to map grid {number}")));
            }
            slots.resize(grid.cells().len(), Slot::default());
            let map = Map::new(grid, &mut slots).expect("there is a slot for each cell");
            let survey = Survey::new(grid, map);
            if self.options.json {
                write_json(out, number, &survey)?;
            } else {
                terminal::map(out, number, &survey, self.options.charset())?;
            }
            Ok(wants_card.then(|| Card::map(number, &survey)))
        })
    }
}

fn write_json(out: &mut impl Write, number: u64, survey: &Survey<'_>) -> io::Result<()> {
    let Survey { grid, trapped, loops, longest: (start, longest), .. } = *survey;
    let (rows, cols, exiting) = (grid.rows(), grid.cols(), survey.exiting());
    let (row, col, cells) = (start.row + 1, start.col + 1, longest.visited());
    write!(out, r#"{{"grid":{number},"rows":{rows},"cols":{cols},"#)?;
    write!(out, r#""exiting":{exiting},"trapped":{trapped},"loops":{loops},"#)?;
    write!(out, r#""longest":{{"row":{row},"col":{col},"cells":{cells}}},"entries":["#)?;
    for (index, outcome) in survey.entries().enumerate() {
        write!(out, "{}{{{}}}", if index > 0 { "," } else { "" }, JsonFields(outcome))?;
    }
    writeln!(out, "]}}")
}
