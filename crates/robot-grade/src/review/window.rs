//! A text that may be copied from a terminal's window.
//!
//! A terminal shows the input while the program prints, even within a line, and it wraps long lines.
//! In `10 15 step(s) to exit` the answer may be 5, after the start of a header. Nobody can read the
//! answers from such a text. But the input and the right output are both known, so it can be checked
//! whether the text is a mix of just those two.

use std::collections::BTreeSet;

use robot_core::{Grid, GridBuf};
use robot_kit::generate::{answer_text, input_text};

use crate::output::{Answer, split_header};

const CELLS: [char; 4] = ['N', 'S', 'E', 'W'];
/// What follows each number of an answer.
const UNIT: &str = "step";
/// The check gives up on a text that can be a mix in more ways than this.
const MAX_MIXES: usize = 1000;

#[derive(Default)]
pub struct Window {
    pub has_input: bool,
    /// Whether the input or a wrap cuts into an answer or a header, so that lines cannot be trusted.
    pub has_broken_lines: bool,
    /// How many answers in the judges' words it has, whole or in pieces.
    pub answers: usize,
    /// If lines are broken, the lines of those that are right, from the first on.
    pub right_answers: Vec<usize>,
}

/// What the start of a window may be made of, besides other text.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Mix {
    /// Right answers, and then some bytes of the next one.
    answers: usize,
    printed: usize,
    /// Bytes of the input.
    typed: usize,
}

impl Window {
    pub fn new(grids: &[GridBuf], text: &str) -> Self {
        let answers = count_answers(text);
        let in_line = |line: &str| count_answers(&line.replace(CELLS, "?"));
        let has_whole_answers = text.lines().map(in_line).sum::<usize>() == answers;

        let header = |grid: Grid<'_>| [grid.rows(), grid.cols(), grid.entry().col + 1];
        let headers: Vec<_> = grids.iter().map(|grid| header(grid.as_grid())).collect();
        let known = BTreeSet::from_iter(&headers);
        let mut like_headers = text.lines().filter_map(split_header).map(|(_, header)| header);
        let shown: Vec<_> = like_headers.clone().filter(|header| known.contains(header)).collect();
        // A Windows console shows only what was read, so it ends with the grid that got no answer.
        let has_whole_headers = shown.iter().zip(&headers).all(|(shown, header)| shown == header)
            && (shown.is_empty() || shown.len() >= headers.len() || shown.len() == answers + 1);

        let has_input = !shown.is_empty();
        let is_broken = !has_whole_answers || !has_whole_headers;
        // The last line may not have been typed at all, or its zeros may be among the answers.
        let lacks_end = has_input && !like_headers.any(|header| header == [0; 3]);
        let mut right_answers = Vec::new();
        if is_broken || lacks_end {
            let input = if has_input { input_text(grids) } else { String::new() };
            right_answers = mixed_answers(grids, &input, text);
        }
        let has_broken_lines = is_broken || right_answers.len() == grids.len();
        if !has_broken_lines {
            right_answers.clear();
        }
        Self { has_input, has_broken_lines, answers, right_answers }
    }
}

/// The line of each right answer, for as long as a text is a mix of those and of `input`.
fn mixed_answers(grids: &[GridBuf], input: &str, text: &str) -> Vec<usize> {
    let input = without_layout(input);
    let right: Vec<_> = answer_text(grids).lines().map(without_layout).collect();
    let (mut mixes, mut places) = (BTreeSet::new(), Vec::new());
    for (place, line) in text.lines().map(without_layout).enumerate() {
        // The run may start at any line.
        mixes.insert(Mix::default());
        let has_other_text = has_other_text(&line);
        for (at, c) in line.char_indices() {
            // A number may be a part of other text, as in `Case 1:`, unless it is an answer's.
            let rest = line[at..].trim_start_matches(is_in_number);
            let may_be_other = !is_in_number(c) || (has_other_text && !rest.starts_with(UNIT));
            let ways_on = |mix: Mix| {
                let as_other = (may_be_other && mix.printed == 0).then_some(mix);
                [mix.as_input(c, &input), mix.as_output(c, &right), as_other]
            };
            mixes = mixes.into_iter().flat_map(ways_on).flatten().collect();
            if mixes.len() > MAX_MIXES {
                return places;
            } else if mixes.last().is_some_and(|mix| mix.answers > places.len()) {
                places.push(place);
            }
        }
    }
    places
}

impl Mix {
    fn as_input(self, c: char, input: &str) -> Option<Self> {
        input[self.typed..].starts_with(c).then_some(Self { typed: self.typed + 1, ..self })
    }

    fn as_output(self, c: char, right: &[String]) -> Option<Self> {
        Some(match right.get(self.answers)?[self.printed..].strip_prefix(c)? {
            "" => Self { answers: self.answers + 1, printed: 0, ..self },
            _ => Self { printed: self.printed + 1, ..self },
        })
    }
}

/// Whether a text has more than pieces of the input and of the judges' lines.
pub fn has_other_text(text: &str) -> bool {
    !words_of(&Answer::blank_forms().concat()).contains(&words_of(text))
}

/// A text without all that the input could have added to it.
pub fn words_of(text: &str) -> String {
    without_layout(text).replace(|c: char| c.is_ascii_digit(), "")
}

/// Blanks and line ends may come from the terminal, and cells only from the input.
fn without_layout(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() || CELLS.contains(&c), "")
}

fn is_in_number(c: char) -> bool {
    c.is_ascii_digit() || c == '-'
}

fn count_answers(text: &str) -> usize {
    let mut blanked: Vec<_> =
        without_layout(text).replace(|c: char| c.is_ascii_digit(), "0").chars().collect();
    blanked.dedup_by(|a, b| *a == '0' && *b == '0');
    let blanked = String::from_iter(blanked);
    Answer::blank_forms().iter().map(|form| blanked.matches(&without_layout(form)).count()).sum()
}
