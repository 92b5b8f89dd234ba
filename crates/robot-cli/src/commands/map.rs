use robot_core::{Map, Slot};
use robot_kit::draw::svg::Figure;
use robot_kit::draw::{Survey, terminal};
use robot_kit::error::{Error, Result};
use robot_kit::json;
use robot_kit::locale::Message;

use super::picture::{ChosenGrid, Options};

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
                return Err(Error::refused(Message::untranslated(format!(
                    "not enough memory to map grid {number}"
                ))));
            }
            slots.resize(grid.cells().len(), Slot::default());
            let map = Map::new(grid, &mut slots).expect("there is a slot for each cell");
            let survey = Survey::new(grid, map);
            if self.options.json {
                json::write_map(out, number, &survey)?;
            } else {
                terminal::map(out, number, &survey, self.options.charset())?;
            }
            Ok(wants_figure.then(|| Figure::map(number, &survey)))
        })
    }
}
