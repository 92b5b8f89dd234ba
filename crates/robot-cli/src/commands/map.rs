use robot_core::{Map, Slot};
use robot_kit::draw::svg::Figure;
use robot_kit::draw::{Survey, terminal};
use robot_kit::error::{Error, Result};
use robot_kit::{json, message};

use super::picture::{ChosenGrid, Options};
use crate::message::locale;

/// Show what happens to a robot from each cell: it leaves, or it ends in a loop
#[derive(clap::Args)]
#[command(after_help = "Example:\n  robot map grids.in --svg map.svg")]
pub struct Args {
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self) -> Result<u8> {
        let mut slots = Vec::new();
        self.options.each_grid(|out, ChosenGrid { number, grid, wants_figure }| {
            slots.clear();
            if slots.try_reserve_exact(grid.cells().len()).is_err() {
                return Err(Error::refused(message!(
                    "draw-no-memory",
                    number = number.to_string()
                )));
            }
            slots.resize(grid.cells().len(), Slot::default());
            let map = Map::new(grid, &mut slots).expect("there is a slot for each cell");
            let survey = Survey::new(grid, map);
            if self.options.json {
                json::write_map(out, number, &survey)?;
            } else {
                terminal::map(out, number, &survey, self.options.charset(), locale())?;
            }
            Ok(wants_figure.then(|| Figure::map(number, &survey)))
        })
    }
}
