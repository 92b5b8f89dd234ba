//! The three numbers before a grid.

use super::fault::{Fault, FaultKind, Field, Position, Result};
use super::lexer::{Symbol, Token};
use super::queue::Faults;
use crate::{Direction, Grid, JUDGE_MAX_SIDE, MAX_CELLS};

/// A header whose size is within the limit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Header {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// Counted from 0. `None` once the grid has a fault. It is then read, but not kept.
    pub(super) entry: Option<usize>,
}

impl Header {
    /// The header that three numbers make, or the first reason why they make none.
    pub(super) fn new([rows, cols, entry]: [u64; 3]) -> Result<Self, FaultKind> {
        if rows == 0 {
            Err(FaultKind::Zero { field: Field::Rows })
        } else if cols == 0 {
            Err(FaultKind::Zero { field: Field::Cols })
        } else if rows.saturating_mul(cols) > MAX_CELLS as u64 {
            Err(FaultKind::TooLarge)
        } else if entry == 0 || entry > cols {
            Err(FaultKind::Entry { entry, cols: cols as usize })
        } else {
            Ok(Self { rows: rows as usize, cols: cols as usize, entry: Some(entry as usize - 1) })
        }
    }

    pub(super) fn grid(self, cells: &[Direction]) -> Option<Grid<'_>> {
        let Self { rows, cols, entry } = self;
        Some(Grid { cells: cells.get(..rows * cols)?, rows, cols, entry: entry? })
    }
}

/// A header that is being read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Numbers {
    values: [u64; 3],
    places: [Position; 3],
    /// How many are complete.
    pub(super) count: usize,
    /// How many digits the next one has so far.
    digits: usize,
    /// How many were complete at the first line end. Wrapped text may split a header, but if it
    /// then makes no sense, the short line is the likelier fault.
    pub(super) split: Option<usize>,
}

impl Numbers {
    pub(super) fn start(&self) -> Position {
        self.places[0]
    }

    pub(super) fn are_zeros(&self) -> bool {
        self.values == [0; 3]
    }

    /// How many there are, with the one that is being read.
    pub(super) fn begun(&self) -> usize {
        self.count + usize::from(self.digits > 0)
    }

    /// Whether `next` shows that these are the zeros that end the input.
    pub(super) fn are_terminator(&self, next: Symbol) -> bool {
        let zeros_needed = match next {
            Symbol::Blank(_) => 3,
            Symbol::LineEnd(_) => 2,
            Symbol::EndOfInput => 1,
            _ => return false,
        };
        self.begun() >= zeros_needed && self.are_zeros()
    }

    /// Gives the header at the separator after its third number.
    pub(super) fn read(&mut self, token: Token, faults: &mut Faults) -> Result<Option<Header>> {
        if let Some(fault) = token.full_width_fault() {
            return Err(fault);
        }
        let result = match token.symbol {
            Symbol::Digit(digit) => self.push_digit(digit, token.at, faults).map(|()| None),
            Symbol::Arrow(..) if self.digits == 0 => Err(self.too_short(self.count)),
            Symbol::Arrow(_, found) | Symbol::Other(found) => {
                let field = Field::ALL.get(self.count).copied().unwrap_or(Field::Entry);
                Err(FaultKind::BadNumber { field, found }.at(token.at))
            }
            separator => self.end_number(separator, faults),
        };
        result.map_err(|fault| self.split.map_or(fault, |found| self.too_short(found)))
    }

    fn push_digit(&mut self, digit: char, at: Position, faults: &mut Faults) -> Result<()> {
        let mut fields = self.values.iter_mut().zip(&mut self.places);
        let Some((value, start)) = fields.nth(self.count) else { return Ok(()) };
        match self.digits {
            0 => *start = at,
            1 if *value == 0 => faults.push_if_strict(FaultKind::LeadingZero.at(*start)),
            _ => {}
        }
        self.digits = self.digits.saturating_add(1);
        *value = append_digit(*value, digit).ok_or(FaultKind::TooLarge.at(*start))?;
        Ok(())
    }

    fn end_number(&mut self, separator: Symbol, faults: &mut Faults) -> Result<Option<Header>> {
        self.count = self.begun();
        self.digits = 0;
        match separator {
            _ if self.count == 3 => return self.finish(faults).map(Some),
            Symbol::EndOfInput => return Err(self.too_short(self.count)),
            Symbol::LineEnd(_) => self.split = self.split.or(Some(self.count)),
            _ => {}
        }
        Ok(None)
    }

    fn too_short(&self, found: usize) -> Fault {
        FaultKind::HeaderLength { found }.at(self.start())
    }

    fn finish(&self, faults: &mut Faults) -> Result<Header> {
        let [rows, cols, _] = self.values;
        let [rows_at, cols_at, _] = self.places;
        let mut is_kept = true;
        for (field, side, at) in [(Field::Rows, rows, rows_at), (Field::Cols, cols, cols_at)] {
            if faults.is_strict() && side > JUDGE_MAX_SIDE as u64 {
                faults.push(FaultKind::OverJudgeLimit { field }.at(at));
                is_kept = false;
            }
        }
        match Header::new(self.values).map_err(|kind| locate(kind, self.places)) {
            Ok(header) => Ok(Header { entry: header.entry.filter(|_| is_kept), ..header }),
            // With only its entry wrong, a grid's rows can still be checked.
            Err(fault @ Fault { kind: FaultKind::Entry { .. }, .. }) if self.split.is_none() => {
                faults.push(fault);
                Ok(Header { rows: rows as usize, cols: cols as usize, entry: None })
            }
            Err(fault) => Err(fault),
        }
    }
}

/// Puts a fault from [`Header::new`] at the number that it is about.
pub(super) fn locate(kind: FaultKind, [rows, cols, entry]: [Position; 3]) -> Fault {
    match kind {
        FaultKind::Zero { field: Field::Cols } => kind.at(cols),
        FaultKind::Entry { .. } => kind.at(entry),
        _ => kind.at(rows),
    }
}

/// `value` with one more decimal digit, or `None` if that is too large.
pub(super) fn append_digit(value: u64, digit: char) -> Option<u64> {
    value.checked_mul(10)?.checked_add(digit.to_digit(10)?.into())
}
