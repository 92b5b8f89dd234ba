//! How an output differs from the judges' lines, and which line of the source prints that.

use robot_grade::explain::{self, Cause, Hint, Place};
use robot_grade::output::Difference;

use super::code::{Code, LITERAL, only};
use crate::build::regex;
use crate::trial::Trial;

/// A shorter text is found by chance.
const SHORTEST: usize = 3;

pub fn hints(failure: &Trial, code: Option<Code<'_>>) -> Vec<Hint> {
    let hint = |cause| {
        let place = match &cause {
            Cause::Prints(Difference::OtherText(printed) | Difference::Words { printed, .. }) => {
                code.and_then(|code| line_that_prints(printed, code))
            }
            _ => None,
        };
        Hint { cause, place }
    };
    explain::of_wording(&failure.output).into_iter().map(hint).collect()
}

/// The line that has the longest piece of the text between its numbers, in quotes.
fn line_that_prints(printed: &str, code: Code<'_>) -> Option<Place> {
    let pieces = printed.split(|c: char| c.is_ascii_digit()).map(str::trim);
    let piece = pieces.max_by_key(|piece| piece.len()).filter(|piece| piece.len() >= SHORTEST)?;
    let mut lines = code.lines_with(&regex_lite::escape(piece));
    lines.retain(|line| regex(LITERAL).find_iter(&line.code).any(|it| it.as_str().contains(piece)));
    only(lines)
}
