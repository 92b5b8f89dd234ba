//! What the answers in a text prove about the program, and what they leave in doubt.

use robot_core::GridBuf;

use super::Example;
use super::pairs::{AnswerCount, Pairs};
use super::pasted::{Pasted, QUOTED, Stop, as_other_text};
use crate::card::{Card, Check, Mark};
use crate::explain::{self, Cause, Hint};
use crate::output::Observation;
use robot_kit::text;

pub struct Findings<'a> {
    pub grids: &'a [GridBuf],
    pub pasted: Pasted,
    pub stop: Option<Stop>,
    pub pairs: Pairs,
    /// If a grid got two answers or none, all answers after it are paired with the wrong grids.
    pub may_be_shifted: bool,
    leftover: Option<Cause>,
    /// How many of the pairs, from the first on, say something about their own grid.
    trusted: usize,
    /// The indexes of the pairs that are surely wrong.
    pub wrong: Vec<usize>,
}

impl<'a> Findings<'a> {
    pub fn new(grids: &'a [GridBuf], pasted: Pasted) -> Self {
        let stop = pasted.stop();
        let pairs = Pairs::new(grids, &pasted.output.answers);
        let mut wrong: Vec<_> =
            (0..pairs.seen.len()).filter(|&at| !pairs.seen[at].is_right()).collect();
        let may_be_shifted = pairs.answer_count == AnswerCount::TooMany
            || (pairs.answer_count == AnswerCount::NoEnd && stop.is_none());
        let leftover = if may_be_shifted { None } else { leftover_state(&pairs.seen) };
        let trusted = match wrong.first() {
            Some(&first) if leftover.is_some() => first,
            Some(&first) if may_be_shifted => first + 1,
            _ => pairs.seen.len(),
        };
        if may_be_shifted {
            wrong.truncate(1);
        }
        Self { grids, pasted, stop, pairs, may_be_shifted, leftover, trusted, wrong }
    }

    /// The index of the grid after the last one that has an answer.
    pub fn unanswered(&self) -> Option<usize> {
        (self.pairs.answer_count == AnswerCount::NoEnd).then_some(self.pairs.seen.len())
    }

    pub fn example(&self) -> Option<Example> {
        let Pairs { first_grid, first_answer, ref seen, .. } = self.pairs;
        let cells = |&&at: &&usize| seen[at].grid.as_grid().cells().len();
        // With state left over, the smallest wrong grid may well be right by itself.
        let wrong = if self.leftover.is_some() {
            self.wrong.first()
        } else {
            self.wrong.iter().min_by_key(cells)
        };
        if let Some(at) = wrong {
            let line = self.pasted.output.line_of(first_answer + at)?;
            return Some(Example { grid: first_grid + at, actual: text::escape(line, QUOTED) });
        }
        let grid = self.unanswered().filter(|&at| at > 0 || self.stop.is_some())?;
        Some(Example { grid, actual: "(no answer)".into() })
    }

    /// A check passes only if it would even with every doubt counted as a failure.
    pub fn marks(&self) -> Vec<(Check, Mark)> {
        let card = self.card();
        let mut worst = card.clone();
        let trusted = self.pairs.first_grid..self.pairs.first_grid + self.trusted;
        for grid in self.grids[..trusted.start].iter().chain(&self.grids[trusted.end..]) {
            worst.fail_grid(grid);
        }
        if self.pairs.answer_count != AnswerCount::Whole || self.stop.is_some() {
            worst.fail(Check::ManyGrids);
        }
        if !self.pasted.is_exact() {
            worst.fail(Check::Wording);
        }
        let mark = |check| match (card.mark(check), worst.mark(check)) {
            (Mark::Failed, _) => Mark::Failed,
            (Mark::Passed, Mark::Passed) => Mark::Passed,
            _ => Mark::Untested,
        };
        Check::ALL.map(|check| (check, mark(check))).into()
    }

    /// What is sure.
    fn card(&self) -> Card {
        let mut card = Card::default();
        let trusted = self.pairs.seen[..self.trusted].iter();
        let (right, wrong): (Vec<_>, Vec<_>) = trusted.partition(|it| it.is_right());
        card.pass(&right.iter().map(|it| it.grid.clone()).collect::<Vec<_>>());
        let stopped_at =
            self.unanswered().filter(|_| self.stop.is_some()).map(|at| &self.grids[at]);
        for grid in wrong.iter().map(|it| &it.grid).chain(stopped_at) {
            card.fail_grid(grid);
        }
        if self.many_grids_cause().is_some() {
            card.fail(Check::ManyGrids);
        }
        if self.pasted.output.differences().any(|it| as_other_text(&it).is_none()) {
            card.fail(Check::Wording);
        }
        card
    }

    fn many_grids_cause(&self) -> Option<Cause> {
        let runs_on = self.pairs.answer_count == AnswerCount::RunsOn;
        self.leftover.clone().or(runs_on.then_some(Cause::DoesNotStop))
    }

    pub fn hints(&self) -> Vec<Hint> {
        // A cause must account for every answer, so answers that have shifted lead to none.
        let seen = if self.leftover.is_some() { &[] } else { &self.pairs.seen[..] };
        let causes = explain::from_answers(seen).into_iter().chain(self.many_grids_cause());
        let mut hints: Vec<_> =
            causes.chain(explain::of_wording(&self.pasted.output)).map(Hint::from).collect();
        hints.retain(
            |hint| !matches!(&hint.cause, Cause::Prints(it) if as_other_text(it).is_some()),
        );
        hints
    }
}

/// The same grid twice, with a right answer only the first time.
fn leftover_state(seen: &[Observation]) -> Option<Cause> {
    let spoils = |first: &Observation, second: &Observation| {
        first.grid == second.grid && first.is_right() && !second.is_right()
    };
    match seen.windows(2).find(|pair| spoils(&pair[0], &pair[1])) {
        Some(_) => Some(Cause::WrongAfterAnother),
        None => spoils(seen.first()?, seen.last()?).then_some(Cause::WrongAfterAnother),
    }
}
