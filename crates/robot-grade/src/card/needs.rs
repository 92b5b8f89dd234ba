//! What a card has yet to learn.

use robot_core::GridBuf;

use super::check::Check;

/// The runs that could still change a card. Any other run would be a waste of time.
#[derive(Clone, Debug)]
pub struct Needs {
    /// The checks that are neither skipped nor lost.
    pub(super) checks: Vec<Check>,
    pub runs: Runs,
}

/// How many grids one run may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runs {
    ManyGrids,
    /// `many-grids` is skipped, or grids that are right alone have been wrong in one input.
    OneGrid,
}

impl Needs {
    pub fn check(&self, check: Check) -> bool {
        self.checks.contains(&check)
    }

    pub fn grid(&self, grid: &GridBuf) -> bool {
        Check::needed_for(grid).into_iter().all(|check| self.check(check))
    }
}
