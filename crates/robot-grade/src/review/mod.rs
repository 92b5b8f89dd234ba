//! A card and causes from one output, with no way to run the program again.
//!
//! A text gets "Wrong answer", or a cause, only if it can be read in one way. Otherwise the review
//! says what was found, and a check that is left in doubt is neither passed nor failed.

mod findings;
mod reading;
mod summary;
mod window;

use std::collections::HashSet;
use std::mem::discriminant;

use robot_core::GridBuf;
use robot_kit::locale::Message;
use robot_kit::{message, text};

use self::findings::Findings;
use self::reading::Reading;
pub use self::reading::Source;
use crate::card::{self, Check, Mark};
use crate::explain::Cause;
use crate::output::Difference;
use crate::verdict::Verdict;

/// How many lines of a text are shown, and how many characters of each.
const QUOTED_LINES: usize = 20;
const QUOTED: usize = 100;

/// All text in it is safe to show.
#[derive(Debug)]
pub struct Review {
    /// `None` if the text does not show what a judge would say.
    pub verdict: Option<Verdict>,
    pub headline: Message,
    pub summary: Vec<Message>,
    /// Empty if there is no answer to judge.
    pub marks: Vec<(Check, Mark)>,
    pub example: Option<Example>,
    pub causes: Vec<Cause>,
    /// The lines after the last sure answer, if some grids have none.
    pub ending: Vec<String>,
    /// What a pasted text has besides. A terminal may have printed it just as well as the program.
    pub other_text: Vec<Message>,
}

/// A grid that has a wrong answer, or the first that has none.
#[derive(Debug)]
pub struct Example {
    /// Its index among the grids.
    pub grid: usize,
    pub actual: Message,
}

/// The card's grids. One more comes twice at the start and again at the end, to show whether
/// earlier grids change an answer.
pub fn grids() -> Vec<GridBuf> {
    let grids = card::grids();
    let repeated = grids.iter().find(|grid| grid.outcome().visited() > 1);
    [repeated, repeated].into_iter().flatten().chain(&grids).chain(repeated).cloned().collect()
}

/// There must be at least one grid.
pub fn review(grids: &[GridBuf], text: &str, source: Source) -> Review {
    let reading = Reading::new(grids, text, source);
    let findings = Findings::new(grids, &reading);
    let (verdict, headline) = summary::verdict_and_headline(&findings);
    Review {
        verdict,
        headline,
        summary: summary::sentences(&findings),
        marks: findings.marks(),
        example: example(&findings),
        causes: findings.causes(),
        ending: ending(&reading),
        other_text: if source == Source::Pasted { other_text(&reading) } else { Vec::new() },
    }
}

fn example(findings: &Findings<'_>) -> Option<Example> {
    if let Some(grid) = findings.smallest_wrong() {
        let line = findings.reading.output.line_of(grid)?;
        return Some(Example { grid, actual: Message::untranslated(text::escape(line, QUOTED)) });
    }
    let grid = findings.unanswered().filter(|&grid| grid > 0)?;
    Some(Example { grid, actual: message!("review-no-answer") })
}

fn ending(reading: &Reading) -> Vec<String> {
    let is_input = |line: &str| reading.window.has_input && window::words_of(line).is_empty();
    let lines = reading.rest.iter().filter(|line| !line.is_empty() && !is_input(line));
    lines.take(QUOTED_LINES).map(|line| text::escape(line, QUOTED)).collect()
}

/// Of pieces that differ only in their numbers, one is enough.
fn other_text(reading: &Reading) -> Vec<Message> {
    let has_scraps = reading.window.has_input || reading.window.is_tangled;
    let is_scrap = |text: &str| has_scraps && window::is_scrap(text);
    let describe = |difference| match difference {
        Difference::OtherText(other) if !is_scrap(&other) => {
            Some(Message::untranslated(text::escape(&other, QUOTED)))
        }
        Difference::BlankLine if !is_scrap("") => Some(message!("review-empty-line")),
        Difference::BlankBefore if !is_scrap("") => Some(message!("review-blank-before")),
        _ => None,
    };
    let input = reading.window.has_input.then(|| message!("review-the-input"));
    let mut seen = HashSet::new();
    let is_new = |difference: &Difference| {
        let words = if let Difference::OtherText(other) = difference {
            window::words_of(other)
        } else {
            String::new()
        };
        seen.insert((discriminant(difference), words))
    };
    let pieces = reading.output.differences().filter(is_new).filter_map(describe);
    input.into_iter().chain(pieces).take(QUOTED_LINES).collect()
}

#[cfg(test)]
mod tests;
