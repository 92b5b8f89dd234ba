//! Which answers of a text surely belong to which grids.

use robot_core::GridBuf;

use super::window::{Window, is_scrap};
use crate::output::{Answer, Output, Wording};

/// No terminal's window holds more bytes than this.
const MAX_WINDOW: usize = 1_000_000;
/// The wording is learnt from so many characters. A program that never stops prints millions.
const WORDING_SAMPLE: usize = 200_000;
/// So many answers show whether a text starts with the first grid's.
const START: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// All of it is what the program printed in one run.
    File,
    /// A terminal or a shell may have printed some of it, and it may be cut or from several runs.
    Pasted,
}

pub struct Reading {
    pub source: Source,
    pub window: Window,
    /// Whether the text can be read in only one way.
    pub is_clear: bool,
    /// How many answers the text has.
    pub found: usize,
    /// Those that surely belong to the first grids. If the text is not clear, only right ones do.
    pub answers: Vec<Answer>,
    pub output: Output,
    /// If the sure answers stop early, the lines after them. They are not in `output`.
    pub rest: Vec<String>,
}

impl Reading {
    pub fn new(grids: &[GridBuf], text: &str, source: Source) -> Self {
        let right: Vec<_> = grids.iter().map(Answer::right_for).collect();
        let sample: String = text.chars().take(WORDING_SAMPLE).collect();
        let mut output = Output::read(text, &Wording::learn(grids, &sample));
        let cut_line = cut_line(text, &output, grids.len()).map(|line| output.split_off(line));

        let may_be_window = source == Source::Pasted && text.len() <= MAX_WINDOW;
        let window = if may_be_window { Window::new(grids, text) } else { Window::default() };
        // Read line by line, the pieces of tangled answers may look like more answers.
        let mixed = window.right_answers.len();
        let by_lines = if mixed == grids.len() { 0 } else { output.answers.len() };
        let found = window.answers.max(mixed).max(by_lines);
        let has_one_each = found == grids.len();
        let is_clear = !window.is_tangled
            && (has_one_each || source == Source::File || is_one_run(&output, &right));

        let mut pairs = output.answers.iter().zip(&right);
        let right_ones = pairs.clone().take_while(|(answer, right)| answer == right).count();
        // After a grid that got two answers or none, the answers are beside the wrong grids.
        let is_in_step = has_one_each || pairs.all(|(answer, right)| answer.is_near(*right));
        let sure = match is_clear {
            true if is_in_step => grids.len(),
            true => right_ones + 1,
            false if found > grids.len() => 0,
            false => right_ones,
        };
        let mut places: Vec<_> = output.places.iter().copied().take(sure).collect();
        if window.is_tangled && found <= grids.len() && mixed > places.len() {
            places.clone_from(&window.right_answers);
        }
        let answers = if is_clear { &output.answers } else { &right }[..places.len()].to_vec();

        let mut rest = Vec::new();
        let is_rest_unread = answers.len() == found || !(is_clear || answers.is_empty());
        if is_rest_unread && answers.len() < grids.len() {
            rest = output.split_off(places.last().map_or(0, |last| last + 1));
            rest.extend(cut_line.into_iter().flatten());
        }
        Self { source, window, is_clear, found, answers, output, rest }
    }
}

/// The index of the last line, if it is only the start of an answer that was still due.
fn cut_line(text: &str, output: &Output, grids: usize) -> Option<usize> {
    let (last, earlier) = output.lines.split_last()?;
    let is_due = output.places.partition_point(|&place| place < earlier.len()) < grids;
    let is_ended = text.trim_end_matches([' ', '\t']).ends_with('\n');
    let words = |line: &str| line.replace(|c: char| c.is_ascii_digit(), "");
    let (last, forms) = (words(last), Answer::blank_forms());
    let is_whole = is_ended || forms.iter().any(|form| last.ends_with(&words(form)));
    let goes_on =
        |line: &String| words(line).strip_prefix(&last).is_some_and(|more| !more.is_empty());
    (is_due && !is_whole && forms.iter().chain(earlier).any(goes_on)).then_some(earlier.len())
}

/// Whether the answers are those of one run, from its start. A second run shows itself by a command
/// among the answers, or by one more answer for each grid.
fn is_one_run(output: &Output, right: &[Answer]) -> bool {
    let places = &output.places;
    let mut between =
        places.windows(2).flat_map(|pair| output.lines[pair[0]..pair[1]].iter().skip(1));
    let mut start = output.answers.iter().zip(right).take(START);
    between.all(|line| is_scrap(line))
        && !places.len().is_multiple_of(right.len())
        && start.all(|(answer, right)| answer.is_near(*right))
}
