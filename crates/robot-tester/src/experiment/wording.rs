//! How an output differs from the judges' lines, and which line of the source prints that.

use std::mem::discriminant;

use robot_grade::explain::{self, Cause, Hint, Place};
use robot_grade::output::Difference;

use super::code::{Code, LITERAL, only};
use crate::trial::Trial;
use robot_run::regex;

/// A shorter text is found by chance.
const SHORTEST: usize = 3;

/// `shown` is the failure that the report shows. What it has of each kind is quoted from there.
pub fn hints(failure: &Trial, shown: &Trial, code: Option<Code<'_>>) -> Vec<Hint> {
    let output = shown.run.output() + failure.run.output();
    let hint = |cause| {
        let printed = match &cause {
            Cause::Prints(Difference::OtherText(text)) => vec![text.as_str()],
            // The words may be in both sentences, and then the rest of their line tells which.
            Cause::Prints(Difference::Words { printed, .. }) => [printed.as_str()]
                .into_iter()
                .chain(output.lines().find(|it| it.contains(printed)))
                .collect(),
            _ => Vec::new(),
        };
        let place = printed.into_iter().find_map(|text| line_that_prints(text, code?));
        Hint { cause, place }
    };
    let in_shown = |cause: Cause| {
        let is_alike = |it: &Difference| matches!(&cause, Cause::Prints(own) if discriminant(own) == discriminant(it));
        shown.output.differences().find(is_alike).map_or(cause, Cause::Prints)
    };
    explain::of_wording(&failure.output).into_iter().map(in_shown).map(hint).collect()
}

/// The line that has the longest piece of the text between its numbers, in quotes.
fn line_that_prints(printed: &str, code: Code<'_>) -> Option<Place> {
    let pieces = printed.split(|c: char| c.is_ascii_digit()).map(str::trim);
    let piece = pieces.max_by_key(|piece| piece.len()).filter(|piece| piece.len() >= SHORTEST)?;
    let mut lines = code.lines_with(&regex_lite::escape(piece));
    lines.retain(|line| regex(LITERAL).find_iter(&line.code).any(|it| it.as_str().contains(piece)));
    only(lines)
}
