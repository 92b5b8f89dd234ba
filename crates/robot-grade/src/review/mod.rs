//! A card and causes from one pasted output, with no way to run the program again.
//!
//! Nobody can know who printed a pasted line. So only the exact output is accepted, all other text
//! is shown as it is, and a check that the text leaves in doubt is neither passed nor failed.

mod findings;
mod pairs;
mod pasted;
mod summary;

use robot_core::GridBuf;

use self::findings::Findings;
use self::pasted::Pasted;
use crate::card::{self, Check, Mark};
use crate::explain::Hint;
use crate::verdict::Verdict;

#[derive(Debug)]
pub struct Review {
    /// `None` if the text does not show what a judge would say.
    pub verdict: Option<Verdict>,
    pub headline: &'static str,
    /// Whole sentences about the answers, and about where they stop.
    pub summary: Vec<String>,
    /// Empty if there is no answer to judge.
    pub marks: Vec<(Check, Mark)>,
    pub example: Option<Example>,
    pub hints: Vec<Hint>,
    /// Pieces of the text that are no answers, safe to show.
    pub other_text: Vec<String>,
}

/// A grid that has a wrong answer, or the first that has none.
#[derive(Debug)]
pub struct Example {
    /// Its index among the grids.
    pub grid: usize,
    pub actual: String,
}

/// The card's grids. One more comes twice at the start and again at the end, to show what is left
/// over from earlier grids.
pub fn grids() -> Vec<GridBuf> {
    let grids = card::grids();
    let repeated = grids.iter().find(|grid| grid.outcome().visited() > 1);
    [repeated, repeated].into_iter().flatten().chain(&grids).chain(repeated).cloned().collect()
}

pub fn review(grids: &[GridBuf], pasted: &str) -> Review {
    let findings = Findings::new(grids, Pasted::read(grids, pasted));
    let (verdict, headline) = summary::verdict(&findings);
    Review {
        verdict,
        headline,
        summary: summary::sentences(&findings),
        marks: if findings.pairs.seen.is_empty() { Vec::new() } else { findings.marks() },
        example: findings.example(),
        hints: findings.hints(),
        other_text: findings.pasted.other_text(),
    }
}

#[cfg(test)]
mod tests;
