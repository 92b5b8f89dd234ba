//! Which answers of a text surely belong to which grids.

use robot_core::GridBuf;

use super::window::Window;
use crate::output::{Answer, Output, Wording};

/// No terminal's window holds more bytes than this.
const MAX_WINDOW: usize = 1_000_000;
/// The wording is learnt from so many characters. A program that never stops prints millions.
const WORDING_SAMPLE: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// All of it is what the program printed.
    File,
    /// A terminal or a shell may have printed some of it.
    Pasted,
}

pub struct Reading {
    pub source: Source,
    pub window: Window,
    /// How many answers the text has.
    pub found: usize,
    /// One for each grid, if the text has just that. If not, those before the first that differs.
    pub answers: Vec<Answer>,
    pub output: Output,
}

impl Reading {
    pub fn new(grids: &[GridBuf], text: &str, source: Source) -> Self {
        let sample: String = text.chars().take(WORDING_SAMPLE).collect();
        let mut output = Output::read_for(grids, text, &Wording::learn(grids, &sample));
        if ends_within_an_answer(text, &output, grids.len()) {
            output.forget_answers_from(output.lines.len() - 1);
        }
        let may_be_window = source == Source::Pasted && text.len() <= MAX_WINDOW;
        let window = if may_be_window { Window::new(grids, text) } else { Window::default() };

        // Read line by line, the pieces of broken answers may look like more answers.
        let right_in_window = window.right_answers.len();
        let by_lines = if right_in_window == grids.len() { 0 } else { output.answers.len() };
        let found = window.answers.max(right_in_window).max(by_lines);
        let has_one_each = found == grids.len() && by_lines == found && !window.has_broken_lines;

        let mut answers = output.answers.clone();
        if !has_one_each {
            let right = grids.iter().map(Answer::right_for);
            let mut sure = right.clone().zip(answers).take_while(|(a, b)| a == b).count();
            // With too many answers, those that the window's check finds may be from several runs.
            if found <= grids.len() {
                sure = sure.max(right_in_window);
            }
            answers = right.take(sure).collect();
        }
        Self { source, window, found, answers, output }
    }

    /// The index of the first line that has more than `answers` and what comes before them.
    pub fn end(&self) -> usize {
        let Some(last) = self.answers.len().checked_sub(1) else { return 0 };
        if let Some(place) = self.window.right_answers.get(last) {
            return place + 1;
        }
        let places = &self.output.places;
        let is_line_shared = places.get(last + 1) == Some(&places[last]);
        places[last] + usize::from(!is_line_shared)
    }
}

/// Whether the last line is only the start of an answer that was still due.
fn ends_within_an_answer(text: &str, output: &Output, grids: usize) -> bool {
    let Some((last, earlier)) = output.lines.split_last() else { return false };
    let is_due = output.places.partition_point(|&place| place < earlier.len()) < grids;
    let is_ended = text.trim_end_matches([' ', '\t']).ends_with('\n');
    let words = |line: &str| line.replace(|c: char| c.is_ascii_digit(), "");
    let (last, forms) = (words(last), Answer::blank_forms());
    let is_whole = is_ended || forms.iter().any(|form| last.ends_with(&words(form)));
    let goes_on =
        |line: &String| words(line).strip_prefix(&last).is_some_and(|more| !more.is_empty());
    is_due && !is_whole && forms.iter().chain(earlier).any(goes_on)
}
