//! What the sure answers show about the program.

use robot_core::GridBuf;

use super::reading::{Reading, Source};
use crate::card::{Card, Check, Mark};
use crate::explain::{self, Cause};
use crate::output::{Difference, Observation, Reply};

pub struct Findings<'a> {
    pub grids: &'a [GridBuf],
    pub reading: &'a Reading,
    seen: Vec<Observation>,
    /// The indexes of the grids with wrong answers.
    pub wrong: Vec<usize>,
}

impl<'a> Findings<'a> {
    pub fn new(grids: &'a [GridBuf], reading: &'a Reading) -> Self {
        let observe = |(grid, &answer): (&GridBuf, _)| Observation {
            grid: grid.clone(),
            reply: Reply::Says(answer),
        };
        let seen: Vec<_> = grids.iter().zip(&reading.answers).map(observe).collect();
        let wrong = (0..seen.len()).filter(|&at| !seen[at].is_right()).collect();
        Self { grids, reading, seen, wrong }
    }

    /// Whether the program surely printed more answers than there are grids.
    pub fn has_extra_answers(&self) -> bool {
        self.reading.found > self.grids.len() && self.reading.is_clear
    }

    /// The index of the first grid without an answer, if all answers before it are sure.
    pub fn unanswered(&self) -> Option<usize> {
        let found = self.reading.found;
        (found == self.seen.len() && found < self.grids.len()).then_some(found)
    }

    /// The index of the wrong grid that is best to look at.
    pub fn smallest_wrong(&self) -> Option<usize> {
        let mut wrong = self.wrong.iter().copied();
        // If earlier grids matter, the smallest wrong grid may well be right by itself.
        if self.depends_on_earlier_grids() {
            return wrong.next();
        }
        wrong.min_by_key(|&at| self.grids[at].as_grid().cells().len())
    }

    /// A check passes only if every grid was judged, since any other might have failed it.
    pub fn marks(&self) -> Vec<(Check, Mark)> {
        let judged = if self.depends_on_earlier_grids() { self.wrong[0] } else { self.seen.len() };
        let mut card = Card::default();
        let right = self.seen[..judged].iter().filter(|it| it.is_right());
        card.pass(&right.map(|it| it.grid.clone()).collect::<Vec<_>>());
        for &at in self.wrong.iter().filter(|&&at| at < judged) {
            card.fail_grid(&self.grids[at]);
        }
        if self.depends_on_earlier_grids() || self.goes_on_after_the_end() {
            card.fail(Check::ManyGrids);
        }
        if !self.wording_causes().is_empty() {
            card.fail(Check::Wording);
        }
        let is_in_doubt = |check| {
            judged < self.grids.len()
                || (check == Check::ManyGrids && self.has_extra_answers())
                || (check == Check::Wording && !self.reading.output.is_exact())
        };
        let settle = |(check, mark)| match mark {
            Mark::Passed if is_in_doubt(check) => (check, Mark::Untested),
            _ => (check, mark),
        };
        card.marks().map(settle).filter(|_| !self.seen.is_empty()).collect()
    }

    pub fn causes(&self) -> Vec<Cause> {
        let mut causes = Vec::new();
        // A cause must account for every answer, so each must be known to belong to its grid.
        let sees_all = self.seen.len() == self.reading.found || self.goes_on_after_the_end();
        if self.depends_on_earlier_grids() {
            causes.push(Cause::WrongAfterAnother);
        } else if sees_all && !self.wrong.is_empty() {
            causes = explain::from_answers(&self.seen);
        }
        causes.extend(self.goes_on_after_the_end().then_some(Cause::DoesNotStop));
        causes.extend(self.wording_causes());
        causes
    }

    /// In a pasted text, only a difference within the answers is surely the program's.
    fn wording_causes(&self) -> Vec<Cause> {
        let mut causes = explain::of_wording(&self.reading.output);
        if self.reading.source == Source::Pasted {
            let is_within = |cause: &Cause| {
                matches!(cause, Cause::Prints(Difference::Words { .. } | Difference::NoLineEnd))
            };
            causes.retain(|cause| is_within(cause) && !self.reading.window.is_tangled);
        }
        causes
    }

    /// Whether the first grid is right, and is wrong when it comes again.
    fn depends_on_earlier_grids(&self) -> bool {
        let [first, later @ ..] = &self.seen[..] else { return false };
        let is_spoilt = |again: &Observation| again.grid == first.grid && !again.is_right();
        // An answer too many or too few would have the same look.
        let is_in_step = self.seen.len() == self.reading.found;
        is_in_step && first.is_right() && later.iter().any(is_spoilt)
    }

    /// The extra answers are not the last grid's, if that grid got just one answer earlier.
    fn goes_on_after_the_end(&self) -> bool {
        let [earlier @ .., last] = &self.seen[..] else { return false };
        self.has_extra_answers()
            && self.seen.len() == self.grids.len()
            && earlier.iter().any(|it| it.grid == last.grid && it.reply == last.reply)
    }
}
