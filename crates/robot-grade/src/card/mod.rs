//! The report card: which of the seven checks a solution passes.
//!
//! A mistake costs only the checks that it touches. A wrong exit on a grid that is not a square says
//! nothing about `shapes` if `exits` has failed too, so such a grid is not counted.

mod check;
mod grids;
mod needs;

use std::collections::{BTreeSet, HashMap, HashSet};

pub use check::Check;
pub use grids::{easy_grids, few_grids, grids, with_outcome};
pub use needs::{Needs, Runs};
use robot_core::{GridBuf, Outcome};

/// A kind of input: the checks that its grids need. The last one is what they test.
type Kind = Vec<Check>;

/// What has been seen of a solution so far.
#[derive(Clone, Debug, Default)]
pub struct Card {
    skipped: Vec<Check>,
    right: BTreeSet<Kind>,
    wrong: BTreeSet<Kind>,
    /// The right answers, by the rows and the columns of their grids.
    right_answers: HashMap<[usize; 2], HashSet<Outcome>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Passed,
    Failed,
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
            self.right.extend([Check::needed_for(grid), vec![Check::Wording]]);
            let size = [grid.as_grid().rows(), grid.as_grid().cols()];
            self.right_answers.entry(size).or_default().insert(grid.outcome());
        }
        if grids.iter().any(|grid| grid.outcome() != grids[0].outcome()) {
            self.right.insert(vec![Check::ManyGrids]);
        }
    }

    /// Notes a grid that is wrong by itself.
    pub fn fail_grid(&mut self, grid: &GridBuf) {
        self.wrong.insert(Check::needed_for(grid));
    }

    /// Notes grids that are wrong only in one input. That counts while all their kinds pass.
    pub fn fail_together(&mut self, grids: &[GridBuf]) {
        let kind = grids.iter().flat_map(Check::needed_for).chain([Check::ManyGrids]);
        self.wrong.insert(kind.collect());
    }

    /// Notes a failure of `many-grids` or `wording`.
    pub fn fail(&mut self, check: Check) {
        self.wrong.insert(vec![check]);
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

    pub fn needs(&self) -> Needs {
        let checks = Check::ALL.into_iter().filter(|&check| self.is_open(check)).collect();
        let is_wrong_together = |kind: &Kind| matches!(kind[..], [_, .., Check::ManyGrids]);
        let needs_one_grid = !self.is_open(Check::ManyGrids)
            && (self.skips(Check::ManyGrids) || self.wrong.iter().any(is_wrong_together));
        Needs { checks, runs: if needs_one_grid { Runs::OneGrid } else { Runs::ManyGrids } }
    }

    /// Whether a check is neither skipped, nor failed by grids that test it.
    fn is_open(&self, check: Check) -> bool {
        let fails_it = |kind: &Kind| match kind.split_last() {
            Some((&own, earlier)) => own == check && earlier.iter().all(|&it| self.is_open(it)),
            None => false,
        };
        !self.skips(check) && !self.wrong.iter().any(fails_it)
    }

    /// The check that a wrong answer for this grid costs, unless a simpler grid has cost it already.
    pub fn blames(&self, grid: &GridBuf) -> Option<Check> {
        self.first_unproven(&Check::needed_for(grid))
    }

    /// A grid says nothing about a later check until a simpler grid has passed the earlier ones.
    fn first_unproven(&self, kind: &[Check]) -> Option<Check> {
        let (&own, earlier) = kind.split_last()?;
        if !earlier.iter().all(|&check| self.is_open(check)) {
            return None;
        }
        let is_unproven = |&at: &usize| !self.right.contains(&earlier[..=at]);
        let unproven = (0..earlier.len()).find(is_unproven).filter(|_| own != Check::ManyGrids);
        Some(unproven.map_or(own, |at| earlier[at]))
    }

    pub fn mark(&self, check: Check) -> Mark {
        let shows_it = |kind: &Kind| {
            let mut earlier = kind.iter().take_while(|&&it| it != check);
            kind.contains(&check) && earlier.all(|&it| self.mark(it) == Mark::Passed)
        };
        if self.wrong.iter().any(|kind| self.first_unproven(kind) == Some(check)) {
            Mark::Failed
        } else if self.right.iter().any(shows_it)
            && (check < Check::ManyGrids || self.is_more_than_luck())
        {
            Mark::Passed
        } else {
            Mark::Untested
        }
    }

    /// Whether the right answers are more than luck. A solution that never walks has some too, but
    /// it passes no check, and gives all grids of one size the same answer.
    fn is_more_than_luck(&self) -> bool {
        Check::ENDINGS.into_iter().any(|check| self.mark(check) == Mark::Passed)
            || self.right_answers.values().any(|answers| answers.len() > 1)
    }

    /// Each check that is not skipped, with its mark.
    pub fn marks(&self) -> impl Iterator<Item = (Check, Mark)> {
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
    use robot_core::Grid;

    use super::*;

    /// The checks that a solution loses if it is wrong on just some of the card's grids.
    fn lost(is_wrong: impl Fn(&GridBuf) -> bool) -> Vec<&'static str> {
        let (wrong, right): (Vec<_>, Vec<_>) = grids().into_iter().partition(is_wrong);
        let mut card = Card::default();
        card.pass(&right);
        for grid in &wrong {
            card.fail_grid(grid);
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
    fn answers_that_take_no_walk_get_no_point() {
        let guesses: [fn(Grid<'_>) -> usize; 3] = [|_| 1, |it| it.rows(), |it| it.cells().len()];
        for guess in guesses {
            let lost = lost(|it| it.outcome() != Outcome::Exit { steps: guess(it.as_grid()) });
            assert_eq!(lost.len(), Check::ALL.len());
        }
    }

    #[test]
    fn a_wrong_grid_costs_its_ending_unless_a_simpler_grid_was_right() {
        let [narrow, square]: [GridBuf; 2] =
            ["1 2 1 EW", "2 2 1 EW NN"].map(|it| it.parse().unwrap());
        let mut card = Card::default();
        card.fail_grid(&narrow);
        assert_eq!(card.blames(&narrow), Some(Check::StartOnLoop));
        assert_eq!(card.mark(Check::Shapes), Mark::Untested);
        card.pass(&[square]);
        assert_eq!(card.blames(&narrow), Some(Check::Shapes));
        assert_eq!(card.mark(Check::StartOnLoop), Mark::Passed);
    }

    #[test]
    fn grids_that_are_wrong_together_need_runs_of_their_own_until_one_is_wrong_alone() {
        let [narrow, square]: [GridBuf; 2] = ["1 2 1 EE", "1 1 1 N"].map(|it| it.parse().unwrap());
        let mut card = Card::default();
        card.fail_together(&[narrow.clone(), square.clone()]);
        assert_eq!(card.needs().runs, Runs::OneGrid);
        card.fail_grid(&narrow);
        let needs = card.needs();
        assert_eq!(needs.runs, Runs::ManyGrids);
        assert!(needs.grid(&square) && !needs.grid(&narrow));
    }

    #[test]
    fn the_few_grids_can_pass_every_check_that_one_grid_can() {
        let mut card = Card::default();
        few_grids().chunks(1).for_each(|grid| card.pass(grid));
        assert_eq!((card.score(), card.mark(Check::ManyGrids)), (6, Mark::Untested));
    }

    #[test]
    fn every_grid_that_is_asked_for_is_made() {
        assert_eq!(grids().len(), 16 + 17 + 18 + 14);
    }
}
