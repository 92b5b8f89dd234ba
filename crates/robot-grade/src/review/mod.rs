//! A card and causes from one output, with no way to run the program again.
//!
//! A text gets a verdict, a card or a cause only if it has one answer for each grid. Otherwise the
//! review says what was found.

mod partial;
mod reading;
mod whole;
mod window;

use std::collections::HashSet;
use std::mem::discriminant;

use robot_core::GridBuf;
use robot_kit::locale::Message;
use robot_kit::{message, text};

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
    /// Empty unless the text has one answer for each grid.
    pub marks: Vec<(Check, Mark)>,
    pub example: Option<Example>,
    pub causes: Vec<Cause>,
    /// The first lines that are not judged.
    pub ending: Vec<String>,
    /// What a pasted text has besides. A terminal may have printed it just as well as the program.
    pub other_text: Vec<Message>,
}

/// A grid that has a wrong answer, or the first that is not judged.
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
    if reading.found == grids.len() && reading.answers.len() == grids.len() {
        whole::review(grids, &reading)
    } else {
        partial::review(grids, reading)
    }
}

/// Of pieces that differ only in their numbers, one is enough.
fn other_text(reading: &Reading) -> Vec<Message> {
    if reading.source == Source::File {
        return Vec::new();
    }
    let has_pieces = reading.window.has_input || reading.window.has_broken_lines;
    let is_other = |text: &str| !has_pieces || window::has_other_text(text);
    let describe = |difference| match difference {
        Difference::OtherText(other) if is_other(&other) => Some(quote(&other)),
        Difference::BlankLine if is_other("") => Some(message!("review-empty-line")),
        Difference::BlankBefore if is_other("") => Some(message!("review-blank-before")),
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

fn quote(line: &str) -> Message {
    Message::untranslated(text::escape(line, QUOTED))
}

#[cfg(test)]
mod tests;
