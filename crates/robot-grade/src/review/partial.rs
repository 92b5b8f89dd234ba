//! The review of a text that has more or fewer answers than there are grids, or in which some cannot
//! be read. Nobody knows which grid such a text's later answers are for. So those before the first
//! that differs are called right, nothing after them is judged, and no cause is named.

use robot_core::GridBuf;
use robot_kit::locale::Message;
use robot_kit::{message, text};

use super::reading::{Reading, Source};
use super::{Example, QUOTED, QUOTED_LINES, Review, other_text, quote, window};

pub fn review(grids: &[GridBuf], mut reading: Reading) -> Review {
    let headline = match reading.found {
        0 => message!("review-no-answers"),
        found if found < grids.len() => message!("review-too-few"),
        found if found > grids.len() => message!("review-too-many"),
        _ => message!("review-unclear"),
    };
    let summary = summary(grids.len(), &reading);
    let example = example(grids.len(), &reading);

    let end = reading.end().min(reading.output.lines.len());
    let rest = reading.output.lines.split_off(end);
    let is_input = |line: &str| reading.window.has_input && window::words_of(line).is_empty();
    let lines = rest.iter().filter(|line| !line.is_empty() && !is_input(line));
    Review {
        verdict: None,
        headline,
        summary,
        marks: Vec::new(),
        example,
        causes: Vec::new(),
        ending: lines.take(QUOTED_LINES).map(|line| text::escape(line, QUOTED)).collect(),
        other_text: other_text(&reading),
    }
}

fn summary(grids: usize, reading: &Reading) -> Vec<Message> {
    let (found, right) = (reading.found, reading.answers.len());
    if found == 0 {
        return vec![message!("review-not-an-output")];
    }
    let count = (found != grids).then(|| message!("review-count", answers = found, grids = grids));
    let numbers = match right {
        0 => None,
        _ if right == found => Some(message!("review-all-right", answers = right)),
        _ => Some(message!("review-first-right", answers = right)),
    };
    let line = reading.end() + 1;
    let place = (right < found).then(|| message!("review-not-judged", line = line));
    let advice = match found {
        _ if found == grids => message!("review-broken-lines"),
        1 => message!("review-stops-after-one"),
        _ if right < found => message!("review-one-each"),
        _ if reading.source == Source::File => message!("review-file-stops", grid = right + 1),
        _ => message!("review-text-stops", grid = right + 1),
    };
    [count, numbers, place, Some(advice)].into_iter().flatten().collect()
}

/// The grid after the right answers, and what the text has in the place of its answer.
fn example(grids: usize, reading: &Reading) -> Option<Example> {
    let grid = reading.answers.len();
    let actual = match reading.output.line_of(grid) {
        _ if grid == 0 || grid == grids => return None,
        _ if grid == reading.found => message!("review-no-answer"),
        Some(line) if !reading.window.has_broken_lines => quote(line),
        _ => return None,
    };
    Some(Example { grid, actual })
}
