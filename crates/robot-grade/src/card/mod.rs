//! The report card: which of the seven checks a solution passes.
//!
//! A mistake costs only the checks that it touches. A wrong exit on a grid that is not a square says
//! nothing about `shapes` if `exits` has failed too, so such a grid is not counted.

mod check;
mod grids;

use std::collections::{BTreeMap, BTreeSet, HashSet};

pub use check::Check;
pub use grids::{grids, with_outcome};
use robot_core::{GridBuf, Outcome};

/// The checks that a grid needs, or else one check by itself.
type Needs = Vec<Check>;

/// What has been seen of a solution so far.
#[derive(Clone, Debug, Default)]
pub struct Card {
    skipped: Vec<Check>,
    right: BTreeSet<Needs>,
    /// With a sentence about the first failure.
    wrong: BTreeMap<Needs, String>,
    right_answers: HashSet<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark<'a> {
    Passed,
    /// With a sentence that says how.
    Failed(&'a str),
    /// There were no right answers to judge it on. It gets no point.
    Untested,
}

impl Card {
    pub fn new(skipped: &[Check]) -> Self {
        Self { skipped: skipped.to_vec(), ..Self::default() }
    }

    /// Notes right answers, which came from one run.
    pub fn pass(&mut self, grids: &[GridBuf]) {
        for grid in grids {
            self.right.insert(Check::needed_for(grid));
            self.right_answers.insert(grid.outcome());
        }
        // One right answer may be luck: a solution that always prints the same line has one too.
        if self.right_answers.len() > 1 {
            self.right.insert(vec![Check::Wording]);
        }
        if grids.iter().any(|grid| grid.outcome() != grids[0].outcome()) {
            self.right.insert(vec![Check::ManyGrids]);
        }
    }

    /// Notes a grid that is wrong by itself.
    pub fn fail_grid(&mut self, grid: &GridBuf, how: String) {
        self.wrong.entry(Check::needed_for(grid)).or_insert(how);
    }

    /// Notes grids that are wrong only in one input. That counts while all their kinds pass.
    pub fn fail_together(&mut self, grids: &[GridBuf], how: String) {
        let needs = grids.iter().flat_map(Check::needed_for).chain([Check::ManyGrids]);
        self.wrong.entry(needs.collect()).or_insert(how);
    }

    /// Notes a failure of `many-grids` or `wording`.
    pub fn fail(&mut self, check: Check, how: String) {
        self.wrong.entry(vec![check]).or_insert(how);
    }

    pub fn skipped(&self) -> &[Check] {
        &self.skipped
    }

    pub fn skips(&self, check: Check) -> bool {
        self.skipped.contains(&check)
    }

    /// Whether a grid needs no check that is skipped.
    pub fn allows(&self, grid: &GridBuf) -> bool {
        !Check::needed_for(grid).into_iter().any(|check| self.skips(check))
    }

    /// Whether a check is still to be judged.
    pub fn is_open(&self, check: Check) -> bool {
        !self.skips(check) && !matches!(self.mark(check), Mark::Failed(_))
    }

    /// Whether a grid's answer can still change the card.
    pub fn wants(&self, grid: &GridBuf) -> bool {
        Check::needed_for(grid).into_iter().all(|check| self.is_open(check))
    }

    pub fn mark(&self, check: Check) -> Mark<'_> {
        let counts = |needs: &Needs| match needs.split_last() {
            Some((&own, earlier)) => own == check && earlier.iter().all(|&it| self.is_open(it)),
            None => false,
        };
        match self.wrong.iter().find(|(needs, _)| counts(needs)) {
            Some((_, how)) => Mark::Failed(how),
            None if self.right.iter().any(counts) => Mark::Passed,
            None => Mark::Untested,
        }
    }

    /// Each check that is not skipped, with its mark.
    pub fn marks(&self) -> impl Iterator<Item = (Check, Mark<'_>)> {
        Check::ALL.into_iter().filter(|&it| !self.skips(it)).map(|it| (it, self.mark(it)))
    }

    pub fn score(&self) -> usize {
        self.marks().filter(|(_, mark)| *mark == Mark::Passed).count()
    }

    pub fn max_score(&self) -> usize {
        self.marks().count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The checks that a solution loses if it is wrong on just some of the card's grids.
    fn lost(is_wrong: impl Fn(&GridBuf) -> bool) -> Vec<&'static str> {
        let (wrong, right): (Vec<_>, Vec<_>) = grids().into_iter().partition(is_wrong);
        let mut card = Card::default();
        card.pass(&right);
        for grid in &wrong {
            card.fail_grid(grid, String::new());
        }
        card.marks().filter(|(_, mark)| *mark != Mark::Passed).map(|it| it.0.name()).collect()
    }

    #[test]
    fn a_mistake_costs_only_the_checks_that_it_touches() {
        assert_eq!(lost(|_| false), [""; 0]);
        assert_eq!(lost(|it| matches!(it.outcome(), Outcome::Exit { .. })), ["exits"]);
        assert_eq!(
            lost(|it| matches!(it.outcome(), Outcome::Loop { before: 0, .. })),
            ["start-on-loop"]
        );
        assert_eq!(lost(|it| it.as_grid().rows() < it.as_grid().cols()), ["shapes"]);
        assert_eq!(lost(|it| it.outcome().visited() > 50), ["long-paths"]);
    }

    #[test]
    fn one_answer_for_all_grids_gets_no_point() {
        assert_eq!(lost(|it| it.outcome() != Outcome::Exit { steps: 1 }).len(), Check::ALL.len());
    }

    #[test]
    fn every_grid_that_is_asked_for_is_made() {
        assert_eq!(grids().len(), 16 + 17 + 18 + 14);
    }
}
