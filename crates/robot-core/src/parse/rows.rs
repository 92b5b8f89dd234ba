//! The letters of a grid. One rule keeps any tolerance from shifting them: a row holds exactly
//! `cols` letters, lies on one line, and ends at a separator or the end of the input.

use super::header::Header;
use super::lexer::Symbol;
use super::{FaultKind, Faults, Position};
use crate::Direction;

/// How far past its end a row is counted. It may be endless.
const MAX_EXCESS: usize = 1000;

/// A grid that is being read.
#[derive(Clone, Debug)]
pub(super) struct Rows {
    pub(super) header: Header,
    /// Rows that are complete.
    row: usize,
    /// Letters in the present row.
    pub(super) letters: usize,
    /// Letters since the last separator.
    word: usize,
    /// Rows that were complete when this line began.
    above: usize,
    /// Lines that have had letters, and where the first letter was.
    lines: usize,
    start: Position,
    /// Whether each letter has stood alone, as in a spreadsheet.
    spaced: bool,
    /// Just after the last word.
    word_end: Position,
    /// The first letter too many.
    excess: Position,
}

/// What a symbol makes of a grid.
pub(super) enum Verdict {
    Open,
    Complete,
    /// The grid ends early, at a symbol that belongs to whatever follows.
    Cut,
    /// The rest of the line makes no sense.
    Lost,
}

impl Rows {
    pub(super) fn new(header: Header, at: Position) -> Self {
        let (start, word_end, excess) = (at, at, at);
        let (row, letters, word, above, lines) = (0, 0, 0, 0, 0);
        Self { header, row, letters, word, above, lines, start, spaced: true, word_end, excess }
    }

    /// Where the next letter goes, if it is to be kept.
    fn index(&self) -> Option<usize> {
        let Header { cols, entry, .. } = self.header;
        (entry.is_some() && self.letters < cols).then(|| self.row * cols + self.letters)
    }

    pub(super) fn needs_room(&self, cells: &[Direction]) -> bool {
        self.index().is_some_and(|index| index >= cells.len())
    }

    /// Takes the upper-case letters that go on with a word, and counts them. Nearly all input is
    /// such letters, and they need none of the care of [`Self::read`].
    pub(super) fn take_letters(&mut self, input: &mut &[u8], cells: &mut [Direction]) -> usize {
        let Some(index) = self.index().filter(|_| self.word > 0) else { return 0 };
        let free = cells.iter_mut().skip(index).take(self.header.cols - self.letters);
        let arrows = input.iter().map_while(|&byte| Direction::from_letter(byte.into()));
        let count = free.zip(arrows).map(|(cell, arrow)| *cell = arrow).count();
        *input = input.get(count..).unwrap_or_default();
        self.letters += count;
        self.word += count;
        count
    }

    pub(super) fn read(
        &mut self,
        symbol: Symbol,
        at: Position,
        cells: &mut [Direction],
        faults: &mut Faults,
    ) -> Verdict {
        match symbol {
            Symbol::Arrow(arrow, letter) => {
                if letter.is_ascii_lowercase() {
                    faults.push_if_strict(FaultKind::LowerCase, at);
                }
                if let Some(cell) = self.index().and_then(|index| cells.get_mut(index)) {
                    *cell = arrow;
                }
                self.count_letter(at, faults)
            }
            Symbol::Digit(_) if self.word == 0 => {
                if self.lines == 0 && at.line == self.header.line {
                    faults.push(FaultKind::HeaderLength { found: 4 }, at);
                    return Verdict::Lost;
                }
                self.cut(at, faults)
            }
            Symbol::Digit(found) | Symbol::Other(found) => {
                self.spoil(FaultKind::BadLetter { found }, at, faults);
                self.count_letter(at, faults)
            }
            _ => self.separate(symbol, at, faults),
        }
    }

    fn count_letter(&mut self, at: Position, faults: &mut Faults) -> Verdict {
        if self.letters == 0 && self.row == self.above {
            if self.lines == 0 {
                self.start = at;
            }
            self.lines += 1;
        }
        if self.letters == self.header.cols {
            self.excess = at;
        }
        if self.letters == self.header.cols + MAX_EXCESS {
            self.wrong_length(self.row, None, self.excess, faults);
            return Verdict::Lost;
        }
        self.letters += 1;
        self.word += 1;
        Verdict::Open
    }

    fn separate(&mut self, symbol: Symbol, at: Position, faults: &mut Faults) -> Verdict {
        let Header { rows, cols, line, .. } = self.header;
        let word = core::mem::take(&mut self.word);
        let gap = self.word_end;
        if word > 0 {
            self.word_end = at;
            self.spaced &= word == 1;
        }
        if self.letters > cols && word == cols {
            // On one line, a short row has run into the whole row after it.
            self.wrong_length(self.row, Some(self.letters - word), gap, faults);
            self.end_row();
            self.row += 1;
        } else if self.letters > cols {
            self.wrong_length(self.row, Some(self.letters), self.excess, faults);
            self.end_row();
        } else if self.letters == cols {
            self.end_row();
        } else if self.letters > 0 && symbol.ends_line() {
            // In a spreadsheet, a line is a row: the letters left over make it too long.
            let first = if self.spaced && at.line != line { self.above } else { self.row };
            let found = (self.row - first) * cols + self.letters;
            self.wrong_length(first, Some(found), self.word_end, faults);
            self.row = first;
            self.end_row();
        }
        if self.row >= rows {
            self.refuse_swapped_size(faults);
            return Verdict::Complete;
        }
        if symbol.ends_line() {
            self.above = self.row;
        }
        if symbol == Symbol::EndOfInput { self.cut(self.word_end, faults) } else { Verdict::Open }
    }

    /// Under the header `6 3`, three lines of six spaced letters would pass for six rows of three.
    fn refuse_swapped_size(&mut self, faults: &mut Faults) {
        let Header { rows, cols, line, entry } = self.header;
        let fits_swapped = self.lines == cols && (rows - self.above.min(rows)) * cols == rows;
        let plausible = self.spaced && self.start.line != line && entry.is_some();
        if fits_swapped && plausible && (2..rows).contains(&cols) {
            self.wrong_length(0, Some(rows), self.start, faults);
        }
    }

    fn cut(&mut self, at: Position, faults: &mut Faults) -> Verdict {
        if self.letters > 0 {
            self.wrong_length(self.row, Some(self.letters), self.word_end, faults);
        } else {
            faults.push(FaultKind::MissingRows { found: self.row, rows: self.header.rows }, at);
        }
        Verdict::Cut
    }

    fn end_row(&mut self) {
        self.row += 1;
        self.letters = 0;
    }

    fn wrong_length(
        &mut self,
        row: usize,
        found: Option<usize>,
        at: Position,
        faults: &mut Faults,
    ) {
        let Header { rows, cols, .. } = self.header;
        self.spoil(FaultKind::RowLength { row: row + 1, found, rows, cols }, at, faults);
    }

    fn spoil(&mut self, kind: FaultKind, at: Position, faults: &mut Faults) {
        faults.push(kind, at);
        self.header.entry = None;
    }
}
