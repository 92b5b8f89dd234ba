//! The three numbers before a grid.

use super::lexer::Symbol;
use super::{FaultKind, Faults, Field, Position};
use crate::{Direction, Grid, JUDGE_MAX_SIDE, MAX_CELLS};

/// A header whose size is within the limit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// Counted from 0. `None` once a fault has spoiled the grid, which is then read but not kept.
    pub(super) entry: Option<usize>,
    pub(super) line: u64,
}

impl Header {
    pub(super) fn grid(self, cells: &[Direction]) -> Option<Grid<'_>> {
        Grid::new(cells.get(..self.rows * self.cols)?, self.cols, self.entry?).ok()
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Number {
    value: u64,
    at: Position,
}

/// A header that is being read.
#[derive(Clone, Debug, Default)]
pub(super) struct Numbers {
    fields: [Number; 3],
    /// How many are complete.
    pub(super) count: usize,
    /// Whether the last symbol was a digit.
    pub(super) in_number: bool,
    /// How many were complete at the first line end. Wrapped text may split a header, but if it
    /// then makes no sense, the short line is the likelier fault.
    split: Option<usize>,
}

/// What a symbol makes of a header.
pub(super) enum Verdict {
    Open,
    Header(Header),
    Terminator,
    Fault(FaultKind, Position),
}

impl Numbers {
    pub(super) fn start(&self) -> Position {
        let [rows, ..] = self.fields;
        rows.at
    }

    /// Whether this could still be the start of a title, such as `1573 Robot Motion`.
    pub(super) fn may_be_title(&self) -> bool {
        self.count < 2 && self.split.is_none()
    }

    pub(super) fn read(&mut self, symbol: Symbol, at: Position, faults: &mut Faults) -> Verdict {
        match (self.advance(symbol, at, faults), self.split) {
            (Verdict::Fault(..), Some(found)) => {
                Verdict::Fault(FaultKind::HeaderLength { found }, self.start())
            }
            (verdict, _) => verdict,
        }
    }

    fn advance(&mut self, symbol: Symbol, at: Position, faults: &mut Faults) -> Verdict {
        let short = |found, at| Verdict::Fault(FaultKind::HeaderLength { found }, at);
        match symbol {
            Symbol::Digit(digit) => return self.push_digit(digit, at, faults),
            Symbol::Arrow(..) if !self.in_number => return short(self.count, self.start()),
            Symbol::Arrow(_, found) | Symbol::Other(found) => {
                let field = match self.count {
                    0 => Field::Rows,
                    1 => Field::Cols,
                    _ => Field::Entry,
                };
                return Verdict::Fault(FaultKind::BadNumber { field, found }, at);
            }
            _ => self.count += usize::from(core::mem::take(&mut self.in_number)),
        }
        let zeros = self.fields.iter().all(|number| number.value == 0);
        match (self.count, symbol) {
            (3, _) if zeros => Verdict::Terminator,
            (3, _) => self.check(at.line, faults),
            (2, Symbol::LineEnd(_)) | (_, Symbol::EndOfInput) if zeros => Verdict::Terminator,
            (found, Symbol::EndOfInput) => short(found, self.start()),
            (found, Symbol::LineEnd(_)) => {
                self.split.get_or_insert(found);
                Verdict::Open
            }
            _ => Verdict::Open,
        }
    }

    fn push_digit(&mut self, digit: char, at: Position, faults: &mut Faults) -> Verdict {
        let Some(number) = self.fields.get_mut(self.count) else { return Verdict::Open };
        if !core::mem::replace(&mut self.in_number, true) {
            number.at = at;
        } else if number.value == 0 && at.offset == number.at.offset + 1 {
            faults.push_if_strict(FaultKind::LeadingZero, number.at);
        }
        let digit = u64::from(digit) - u64::from('0');
        match number.value.checked_mul(10).and_then(|tens| tens.checked_add(digit)) {
            Some(value) => number.value = value,
            None => return Verdict::Fault(FaultKind::TooLarge, number.at),
        }
        Verdict::Open
    }

    fn check(&self, line: u64, faults: &mut Faults) -> Verdict {
        let [rows, cols, entry] = self.fields;
        let mut spoiled = false;
        for (field, size) in [(Field::Rows, rows), (Field::Cols, cols)] {
            if size.value == 0 {
                return Verdict::Fault(FaultKind::Zero { field }, size.at);
            }
            if faults.strict && size.value > JUDGE_MAX_SIDE as u64 {
                faults.push(FaultKind::OverJudgeLimit { field }, size.at);
                spoiled = true;
            }
        }
        if rows.value.saturating_mul(cols.value) > MAX_CELLS as u64 {
            return Verdict::Fault(FaultKind::TooLarge, rows.at);
        }
        if !(1..=cols.value).contains(&entry.value) {
            let kind = FaultKind::Entry { entry: entry.value, cols: cols.value as usize };
            if self.split.is_some() {
                return Verdict::Fault(kind, entry.at);
            }
            faults.push(kind, entry.at);
            spoiled = true;
        }
        let entry = (!spoiled).then(|| entry.value as usize - 1);
        Verdict::Header(Header {
            rows: rows.value as usize,
            cols: cols.value as usize,
            entry,
            line,
        })
    }
}
