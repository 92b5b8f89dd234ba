//! What the user has chosen for a test.

use std::io;
use std::time::Duration;

use robot_core::GridBuf;
use robot_grade::card::Check;
use robot_run::{Files, Limits};

use crate::report::Report;

#[derive(Default)]
pub struct Settings {
    pub limits: Limits,
    /// How long the program may run in the search beyond the card's grids. The search for a fix
    /// may take as long.
    pub budget: Duration,
    pub seed: u64,
    /// The user's own grids, which are run first.
    pub own: Vec<GridBuf>,
    pub skipped: Vec<Check>,
    pub files: Files,
    /// Gets the report of a program that fails, before the search for the cause.
    pub show_early: Option<ShowEarly>,
}

pub type ShowEarly = Box<dyn Fn(Report) -> io::Result<()> + Send + Sync>;
