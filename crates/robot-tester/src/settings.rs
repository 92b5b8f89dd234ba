//! What the user has chosen for a test.

use std::time::Duration;

use robot_core::GridBuf;
use robot_grade::card::Check;

use robot_run::{Files, Limits};

#[derive(Default)]
pub struct Settings {
    pub limits: Limits,
    /// How long the program may run in the search beyond the card's grids.
    pub budget: Duration,
    pub seed: u64,
    /// The user's own grids, which are run first.
    pub own: Vec<GridBuf>,
    pub skipped: Vec<Check>,
    pub files: Files,
}
