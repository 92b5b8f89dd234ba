//! A terminal shows what is typed while the program prints, so the two get mixed, even within a
//! line. The input is known, so it can be taken out again.
//!
//! A digit, a blank or a line end may belong to either. So several guesses are followed at once, and
//! the best one is kept. It finds the most of the input in the fewest pieces, and what it leaves
//! looks most like the answers.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use robot_core::GridBuf;

use super::{Answer, Difference, Output, Wording};
use robot_kit::generate::input_text;

/// A guess gets points for each character of the input that it finds, and for each printed character
/// that goes on as the right answer does.
const INPUT_POINTS: isize = 3;
const ANSWER_POINTS: isize = 5;
/// It loses these for each piece of the input, so one character alone is not worth taking.
const PIECE_COST: isize = 4;
/// And these more for a piece that cuts into a printed line, which is rare.
const CUT_COST: isize = 6;
/// A terminal may lose a part of the input. So many characters show where it goes on.
const LANDMARK: usize = 14;
const JUMP_COST: isize = 20;
/// A guess that is this far behind the best is given up.
const MARGIN: isize = 48;
const MAX_GUESSES: usize = 32;
/// The smallest grid has this many characters. Fewer are found by chance.
const LEAST_ECHO: usize = "1 1 1\nN\n".len();
/// The last characters of the two kinds of answer.
const ANSWER_ENDS: [&[u8; 3]; 2] = [b"xit", b"(s)"];
/// No terminal's window holds more bytes than this.
const MAX_WINDOW: usize = 100_000;

#[derive(Clone, Default)]
struct Guess {
    points: isize,
    progress: Progress,
    /// The parts of the window that the program or the shell printed.
    printed: Vec<Range<usize>>,
}

/// Two guesses with the same progress will get the same points from here on.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Progress {
    /// How many bytes of the input, and how many answers, are behind it.
    typed: usize,
    answers: usize,
    is_typing: bool,
    /// The last bytes that were printed.
    recent: [u8; 3],
}

/// The text of a terminal's window without the input. `None` if the input is not in it.
pub fn without_echo(grids: &[GridBuf], window: &str) -> Option<String> {
    let input = input_text(grids);
    if grids.is_empty() || window.len().max(input.len()) > MAX_WINDOW {
        return None;
    }
    // Copying a window drops the blanks at the end of a line, or adds some. So every line gets one
    // blank there, and a guess is free to ignore it.
    let window: String = window.lines().flat_map(|line| [line.trim_end(), " \n"]).collect();
    let right: Vec<_> = grids.iter().map(Answer::right_for).collect();
    // An answer starts a line, or follows a blank, as in `Case 1: `.
    let lines: Vec<_> = right.iter().map(|answer| format!(" {answer}\n{answer}\n")).collect();
    // Looking for the right answers finds them wherever they are, but it can also bend a wrong one:
    // `11 step(s)` becomes `1 step(s)`, and a stray `1` is left somewhere else. So if that does not
    // give a clean result, look only for the answers' words.
    let printed = unmix(&window, &input, &lines, 0)?;
    let output = Output::read(&printed, &Wording::default());
    if output.answers == right && !output.differences().any(|it| is_stray_number(&it)) {
        return Some(printed);
    }
    let forms = [Answer::Exit { steps: 0 }, Answer::Loop { before: 0, length: 0 }];
    let words = format!("{}\n{}\n", forms[0], forms[1]).replace('0', "#");
    unmix(&window, &input, &[words], CUT_COST)
}

fn is_stray_number(difference: &Difference) -> bool {
    let is_number = |text: &str| text.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit());
    matches!(difference, Difference::OtherText(text) if is_number(text))
}

/// The window without the input, given the answers to look for. The last one may come many times.
fn unmix(window: &str, input: &str, answers: &[String], cut_cost: isize) -> Option<String> {
    let start = Progress { recent: [b'\n'; 3], ..Progress::default() };
    let mut guesses = vec![Guess { progress: start, ..Guess::default() }];
    for (at, byte) in window.bytes().enumerate() {
        if let Some(typed) = landmark(window, at, input) {
            guesses.push(guesses[0].clone().jumped_to(typed));
        }
        let mut next = Vec::new();
        for guess in guesses {
            if window.as_bytes()[at..].starts_with(b" \n") {
                next.push(guess.clone());
            }
            if input.as_bytes().get(guess.progress.typed) == Some(&byte) {
                next.push(guess.clone().typed(cut_cost));
            }
            next.push(guess.printed(at, byte, answers));
        }
        guesses = keep_the_best(next);
    }
    let finished = guesses.iter().position(|guess| guess.progress.typed == input.len());
    let best = guesses.swap_remove(finished.unwrap_or(0));
    let has_input = best.progress.typed >= LEAST_ECHO;
    has_input.then(|| best.printed.into_iter().map(|part| &window[part]).collect())
}

/// If a line of the window starts at `at`, the place where the input has the same text.
fn landmark(window: &str, at: usize, input: &str) -> Option<usize> {
    let text = window.get(at..at + LANDMARK).filter(|_| window[..at].ends_with('\n'))?;
    input.find(text.replace(" \n", "\n").trim_end())
}

fn keep_the_best(mut guesses: Vec<Guess>) -> Vec<Guess> {
    guesses.sort_by_key(|guess| Reverse(guess.points));
    let least = guesses[0].points - MARGIN;
    let mut seen = HashSet::new();
    guesses.retain(|guess| guess.points >= least && seen.insert(guess.progress));
    guesses.truncate(MAX_GUESSES);
    guesses
}

impl Guess {
    fn jumped_to(mut self, typed: usize) -> Self {
        self.points -= JUMP_COST;
        self.progress.typed = typed;
        self
    }

    fn typed(mut self, cut_cost: isize) -> Self {
        if !self.progress.is_typing {
            let cuts_a_line = !self.progress.recent.ends_with(b"\n");
            self.points -= PIECE_COST + if cuts_a_line { cut_cost } else { 0 };
        }
        self.points += INPUT_POINTS;
        self.progress.typed += 1;
        self.progress.is_typing = true;
        self
    }

    fn printed(mut self, at: usize, byte: u8, answers: &[String]) -> Self {
        match self.printed.last_mut() {
            Some(part) if part.end == at => part.end += 1,
            _ => self.printed.push(at..at + 1),
        }
        let progress = &mut self.progress;
        progress.is_typing = false;
        let ends_answer = byte == b'\n' && ANSWER_ENDS.contains(&&progress.recent);
        progress.recent = [progress.recent[1], progress.recent[2], byte];
        let due = &answers[progress.answers];
        if due.as_bytes().windows(3).any(|part| part == progress.recent) {
            self.points += ANSWER_POINTS;
        }
        if ends_answer && progress.answers + 1 < answers.len() {
            progress.answers += 1;
        }
        self
    }
}
