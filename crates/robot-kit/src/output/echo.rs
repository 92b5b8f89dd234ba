//! A terminal shows what is typed while the program prints, so the two get mixed, even within a
//! line. The input is known, so it can be taken out again.
//!
//! A digit may belong to either. So several guesses are followed at once, and the best one is kept:
//! it finds the most of the input, in the fewest pieces.

use std::cmp::Reverse;
use std::collections::HashSet;

use robot_core::GridBuf;

use crate::generate::{answer_text, input_text};

/// A guess gets 1 point for each character of the input that it finds, and loses these for each piece.
const PIECE_COST: isize = 4;
/// Points for a line that ends in a right answer. They decide only between guesses that are equally good.
const ANSWER_POINTS: isize = 2;
/// A guess that is this far behind the best is given up.
const MARGIN: isize = 24;
const MAX_GUESSES: usize = 64;
/// No terminal's window holds more bytes than this.
const MAX_WINDOW: usize = 100_000;

#[derive(Clone, Default)]
struct Guess {
    points: isize,
    /// How many bytes of the input it has found.
    found: usize,
    /// Where in the text each piece of the input starts and ends.
    cuts: Vec<usize>,
    /// The last line of the text that is not input, so far.
    line: Vec<u8>,
}

/// The text of a terminal's window without the input. `None` if the input is not in it.
pub fn without_echo(grids: &[GridBuf], window: &str) -> Option<String> {
    let (input, answers) = (input_text(grids), answer_text(grids));
    if window.len().max(input.len()) > MAX_WINDOW {
        return None;
    }
    let answers: HashSet<_> = answers.lines().map(str::as_bytes).collect();
    let mut guesses = vec![Guess::default()];
    for (at, byte) in window.bytes().enumerate() {
        let mut next = Vec::new();
        for guess in guesses {
            match input.as_bytes().get(guess.found) {
                Some(&due) if due == byte => next.push(guess.clone().typed(at)),
                // Copying a window drops the blank at the end of a line.
                Some(b' ') if byte == b'\n' => {
                    let skipped = Guess { found: guess.found + 1, ..guess.clone() };
                    next.push(skipped.printed(at, byte, &answers));
                }
                _ => {}
            }
            next.push(guess.printed(at, byte, &answers));
        }
        guesses = keep_the_best(next);
    }
    let whole = guesses.iter().find(|guess| guess.found == input.len());
    let best = whole.or(guesses.first()).filter(|best| !best.cuts.is_empty())?;
    let edges = [&[0], &best.cuts[..], &[window.len()]].concat();
    Some(edges.chunks_exact(2).map(|kept| &window[kept[0]..kept[1]]).collect())
}

fn keep_the_best(mut guesses: Vec<Guess>) -> Vec<Guess> {
    guesses.sort_by_key(|guess| Reverse(guess.points));
    let least = guesses[0].points - MARGIN;
    // Of guesses that would go on in the same way, the best is enough.
    let mut seen = HashSet::new();
    guesses.retain(|it| {
        it.points >= least && seen.insert((it.found, it.is_typing(), it.line.clone()))
    });
    guesses.truncate(MAX_GUESSES);
    guesses
}

impl Guess {
    fn is_typing(&self) -> bool {
        self.cuts.len() % 2 == 1
    }

    fn typed(mut self, at: usize) -> Self {
        if !self.is_typing() {
            self.cuts.push(at);
            self.points -= PIECE_COST;
        }
        self.points += 1;
        self.found += 1;
        self
    }

    fn printed(mut self, at: usize, byte: u8, answers: &HashSet<&[u8]>) -> Self {
        if self.is_typing() {
            self.cuts.push(at);
        }
        if byte != b'\n' {
            self.line.push(byte);
            return self;
        }
        let mut starts = answers.iter().filter_map(|answer| self.line.strip_suffix(*answer));
        if starts.any(|start| !start.last().is_some_and(u8::is_ascii_digit)) {
            self.points += ANSWER_POINTS;
        }
        self.line.clear();
        self
    }
}
