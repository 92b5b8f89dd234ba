//! A line that is no header, where a header should be. It may be a title, but a line that could
//! be a header or a row never is: skipping it would lose a grid.

use super::lexer::Symbol;
use super::{FaultKind, Position};

/// How many digits, arrows and blanks it takes to rule a title out. The line may be endless.
const MAX_DOUBT: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Word {
    /// Nothing yet, or only signs and brackets.
    Empty,
    Number,
    Row,
    Prose,
}

#[derive(Clone, Debug)]
pub(super) struct Stray {
    /// What to report, unless the line is a title.
    pub(super) fault: (FaultKind, Position),
    pub(super) start: Position,
    /// Whether it has a character that no header or row has.
    pub(super) foreign: bool,
    word: Word,
    /// How many of the last words were numbers.
    numbers: usize,
}

/// What a symbol makes of a stray line.
pub(super) enum Verdict {
    Open,
    Title,
    Data,
}

impl Stray {
    /// Takes over a line that began at `start` with so many whole `numbers`.
    pub(super) fn new(
        fault: (FaultKind, Position),
        start: Position,
        numbers: usize,
        in_number: bool,
    ) -> Self {
        let word = if in_number { Word::Number } else { Word::Empty };
        Self { fault, start, foreign: false, word, numbers }
    }

    pub(super) fn read(&mut self, symbol: Symbol, at: Position) -> Verdict {
        self.foreign |= matches!(symbol, Symbol::Other(_));
        let data = match symbol.text() {
            // Not text at all: a binary file, or UTF-16 that nobody decoded.
            Some('\0') => true,
            Some(c) => {
                self.word = match (self.word, symbol) {
                    (Word::Empty | Word::Number, Symbol::Digit(_))
                    | (Word::Number, Symbol::Other('.')) => Word::Number,
                    (Word::Empty | Word::Row, Symbol::Arrow(_, 'A'..='Z')) => Word::Row,
                    (Word::Empty, _) if c.is_ascii_punctuation() || c == '−' => Word::Empty,
                    _ => Word::Prose,
                };
                false
            }
            None => self.end_word(),
        };
        let decided = symbol.ends_line() || at.column - self.start.column >= MAX_DOUBT;
        if data || (decided && !self.foreign) {
            Verdict::Data
        } else if symbol.ends_line() {
            Verdict::Title
        } else {
            Verdict::Open
        }
    }

    /// Whether the words so far look like a header, or like the end of one and a row.
    fn end_word(&mut self) -> bool {
        match core::mem::replace(&mut self.word, Word::Empty) {
            Word::Empty => {}
            Word::Number => self.numbers += 1,
            Word::Row if self.numbers > 0 => return true,
            Word::Row | Word::Prose => self.numbers = 0,
        }
        self.numbers == 3
    }
}
