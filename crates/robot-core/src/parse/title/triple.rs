//! The numbers in a title's line, three at a time.

use core::iter;

use super::line::{Line, leading};
use crate::parse::fault::{Fault, FaultKind, Position, Result};
use crate::parse::header::{self, Header, Numbers};
use crate::parse::lexer::{Symbol, Token, is_sign};
use crate::parse::queue::Faults;

/// A number of a title, with the two numbers before it. Zeros stand for those that are missing.
#[derive(Clone, Copy, Default)]
pub(super) struct Triple<'a> {
    /// Without any sign or fraction.
    pub(super) values: [u64; 3],
    /// The index of each in the text.
    starts: [usize; 3],
    /// How many numbers in a row, up to the last, have only blanks between them.
    pub(super) together: usize,
    /// The text from the last number to the next.
    pub(super) after: &'a [char],
    /// All the text after the last number.
    pub(super) rest: &'a [char],
}

/// A triple for each number in `text`.
pub(super) fn triples(text: &[char]) -> impl Iterator<Item = Triple<'_>> {
    let before_first = Triple { after: before_number(text), rest: text, ..Triple::default() };
    iter::successors(Some(before_first), move |triple| triple.next(text)).skip(1)
}

/// The text up to the first digit, or up to the sign before that.
fn before_number(text: &[char]) -> &[char] {
    match leading(text, |c| !c.is_ascii_digit()) {
        [before @ .., sign] if is_sign(*sign) && before.len() + 1 < text.len() => before,
        before => before,
    }
}

impl Triple<'_> {
    /// The triple of the next number in `text`, of which `self.rest` is the end.
    fn next(&self, text: &[char]) -> Option<Self> {
        let mut rest = self.rest.get(self.after.len()..)?;
        let start = text.len() - rest.len();
        if is_sign(*rest.first()?) {
            rest.split_off_first();
        }
        let value = take_digits(&mut rest);
        while let ['.', fraction @ ..] = rest
            && fraction.first().is_some_and(char::is_ascii_digit)
        {
            rest = fraction;
            take_digits(&mut rest);
        }
        // Straight after a number, as in a date, a dash is no sign.
        let after =
            if let [_, '0'..='9', ..] = rest { rest.get(..1)? } else { before_number(rest) };
        Some(Self {
            values: [self.values[1], self.values[2], value],
            starts: [self.starts[1], self.starts[2], start],
            together: if self.after == [' '] { self.together + 1 } else { 1 },
            after,
            rest,
        })
    }

    /// Where the numbers that stand together start, as far as they are in this triple.
    pub(super) fn start(&self) -> usize {
        self.starts.get(3 - self.together.min(3)).copied().unwrap_or_default()
    }

    /// The columns, if the three values make a header.
    pub(super) fn cols(&self) -> Option<usize> {
        Header::new(self.values).ok().map(|header| header.cols)
    }

    /// The least header inside the three numbers, if they stand together. The text around a header
    /// may add digits to its first and its last number: `13 6 57` has `3 6 5` inside.
    pub(super) fn least_header(&self, line: &Line) -> Option<Header> {
        let [_, cols, _] = self.values;
        let before_cols = line.text().get(..self.starts[1])?;
        let from_entry = line.text().get(self.starts[2]..)?;
        let rows = before_cols.iter().rev().find_map(|c| c.to_digit(10))?.max(1);
        let entry = from_entry.iter().find_map(|c| c.to_digit(10))?.max(1);
        Header::new([rows.into(), cols, entry.into()]).ok().filter(|_| self.together >= 3)
    }

    /// Reads the end of `line` as the header that it seems to be.
    pub(super) fn parse(&self, line: &Line, faults: &mut Faults) -> Result<Option<Header>> {
        if self.together > 3 {
            return Err(self.fault(line));
        }
        let end = Token { symbol: Symbol::EndOfInput, at: Position::default() };
        let mut tokens = line.tokens_from(self.start()).chain([end]);
        let mut numbers = Numbers::default();
        tokens.find_map(|token| numbers.read(token, faults).transpose()).transpose()
    }

    /// Why these numbers, and the row after them, cannot be read as a grid.
    pub(super) fn fault(&self, line: &Line) -> Fault {
        let fault = match Header::new(self.values) {
            Err(kind) if self.together == 3 => {
                header::locate(kind, self.starts.map(|start| line.position(start)))
            }
            _ => FaultKind::GridInTitle.at(line.position(self.start())),
        };
        line.full_width_fault(self.start()).unwrap_or(fault)
    }
}

/// Takes the digits that `text` starts with, and gives their value.
fn take_digits(text: &mut &[char]) -> u64 {
    let count = leading(text, |c| c.is_ascii_digit()).len();
    let mut digits = text.split_off(..count).into_iter().flatten();
    digits.try_fold(0, |value, &digit| header::append_digit(value, digit)).unwrap_or(u64::MAX)
}
