//! The letters of a grid. One rule keeps any tolerance from shifting them: a row holds exactly
//! `cols` letters, lies on one line, and ends at a separator or the end of the input.

use super::fault::{Fault, FaultKind, Position};
use super::header::Header;
use super::lexer::{Symbol, Token};
use super::queue::Faults;
use crate::Direction;

/// How far past its end a row is counted. It may be endless.
const MAX_EXCESS: usize = 1000;

/// A grid that is being read.
#[derive(Clone, Debug, Default)]
pub(super) struct Rows {
    pub(super) header: Header,
    pub(super) header_line: u64,
    /// Rows that are complete.
    row: usize,
    /// Rows that were complete when this line began.
    above: usize,
    /// Letters in the present row.
    pub(super) letters: usize,
    /// Letters since the last separator.
    word: usize,
    /// Lines that have had letters.
    lines: usize,
    /// Whether any two letters have stood together. In a spreadsheet, none do.
    has_long_word: bool,
    /// Whether the rest of this line is a note, which has been reported.
    is_in_note: bool,
    grid_start: Position,
    row_start: Position,
    /// Just after the last word.
    word_end: Position,
    /// The first letter too many.
    excess: Position,
}

/// How far a grid has come with a token.
pub(super) enum Progress {
    Open,
    Complete,
    /// Rows are missing, and the token belongs to whatever follows the grid.
    EndedEarly,
    /// The rest of the line makes no sense.
    Lost,
}

impl Rows {
    /// Starts on the rows of a header that ends at `at`.
    pub(super) fn new(header: Header, at: Position) -> Self {
        Self { header, header_line: at.line, word_end: at, ..Self::default() }
    }

    /// Where the next letter goes, if it is to be kept.
    fn index(&self) -> Option<usize> {
        let Header { cols, entry, .. } = self.header;
        (entry.is_some() && self.letters < cols).then(|| self.row * cols + self.letters)
    }

    pub(super) fn needs_room(&self, cells: &[Direction]) -> bool {
        self.index().is_some_and(|index| index >= cells.len())
    }

    /// The cells for the letters that may go on with a word. Those need none of the care of
    /// [`Self::read`], so the shortcut may fill them, and then call [`Self::count_letters`].
    pub(super) fn rest_of_word<'a>(
        &self,
        cells: &'a mut [Direction],
    ) -> Option<&'a mut [Direction]> {
        let index = self.index().filter(|_| self.word > 0)?;
        let row_end = (self.row + 1) * self.header.cols;
        let end = row_end.min(cells.len());
        cells.get_mut(index..end)
    }

    pub(super) fn count_letters(&mut self, letters: usize) {
        self.letters += letters;
        self.word += letters;
    }

    pub(super) fn read(
        &mut self,
        token: Token,
        cells: &mut [Direction],
        faults: &mut Faults,
    ) -> Progress {
        let Token { symbol, at } = token;
        self.is_in_note &= !symbol.ends_line();
        match symbol {
            _ if self.is_in_note => return Progress::Open,
            Symbol::Arrow(arrow, letter) => {
                if letter.is_ascii_lowercase() {
                    faults.push_if_strict(FaultKind::LowerCase.at(at));
                }
                if let Some(cell) = self.index().and_then(|index| cells.get_mut(index)) {
                    *cell = arrow;
                }
            }
            Symbol::Digit(found) | Symbol::Other(found) => {
                let full_width = token.full_width_fault();
                if full_width.is_none() && self.shows_note(found, at) {
                    return self.refuse_note(at, faults);
                }
                if found.is_ascii_digit() && self.word == 0 {
                    return self.refuse_number(at, faults);
                }
                self.reject(full_width.unwrap_or(FaultKind::BadLetter { found }.at(at)), faults);
            }
            _ => return self.end_word(token, faults),
        }
        self.count_letter(at, faults)
    }

    /// Whether `found` shows that a note follows a row with a line of its own. A note may begin
    /// like another row, as `see above` does.
    fn shows_note(&self, found: char, at: Position) -> bool {
        let follows_one_row = self.rows_on_line() == 1 && at.line != self.header_line;
        follows_one_row && (self.letters == 0 || found.is_ascii_lowercase())
    }

    fn refuse_note(&mut self, at: Position, faults: &mut Faults) -> Progress {
        let start = if self.letters == 0 { at } else { self.row_start };
        self.reject(FaultKind::TextAfterRow { row: self.row }.at(start), faults);
        self.letters = 0;
        self.word = 0;
        self.is_in_note = true;
        Progress::Open
    }

    /// A number is the header's fourth, or else the start of the next header.
    fn refuse_number(&mut self, at: Position, faults: &mut Faults) -> Progress {
        if self.lines > 0 || at.line != self.header_line {
            return self.end_early(at, faults);
        }
        faults.push(FaultKind::HeaderLength { found: 4 }.at(at));
        Progress::Lost
    }

    fn count_letter(&mut self, at: Position, faults: &mut Faults) -> Progress {
        if self.letters == 0 {
            self.start_row(at);
        } else if self.letters == self.header.cols {
            self.excess = at;
        } else if self.letters == self.header.cols + MAX_EXCESS {
            self.reject(self.wrong_length(None).at(self.excess), faults);
            return Progress::Lost;
        }
        self.count_letters(1);
        Progress::Open
    }

    fn start_row(&mut self, at: Position) {
        self.row_start = at;
        if self.lines == 0 {
            self.grid_start = at;
        }
        if self.rows_on_line() == 0 {
            self.lines += 1;
        }
    }

    /// Reads a separator, which may also end a row or the grid.
    fn end_word(&mut self, Token { symbol, at }: Token, faults: &mut Faults) -> Progress {
        let Header { rows, cols, .. } = self.header;
        let word = core::mem::take(&mut self.word);
        if self.letters > cols && word == cols {
            // On one line, a short row has run into the whole row after it.
            self.reject(self.wrong_length(Some(self.letters - word)).at(self.word_end), faults);
            self.row += 1;
        } else if self.letters > cols {
            self.reject(self.wrong_length(Some(self.letters)).at(self.excess), faults);
        }
        if word > 0 {
            self.word_end = at;
            self.has_long_word |= word > 1;
        }
        let is_short = (1..cols).contains(&self.letters) && symbol.ends_line();
        if is_short {
            self.refuse_short_row(at, faults);
        }
        if is_short || self.letters >= cols {
            self.row += 1;
            self.letters = 0;
        }

        if self.row >= rows {
            if self.is_size_swapped() {
                let kind = FaultKind::RowLength { row: 1, found: Some(rows), rows, cols };
                self.reject(kind.at(self.grid_start), faults);
            }
            return Progress::Complete;
        }
        match symbol {
            Symbol::EndOfInput => return self.end_early(self.word_end, faults),
            Symbol::LineEnd(_) => self.above = self.row,
            _ => {}
        }
        Progress::Open
    }

    /// Reports a line that ends at `at`, in the middle of a row.
    fn refuse_short_row(&mut self, at: Position, faults: &mut Faults) {
        let mut found = self.letters;
        if !self.has_long_word && at.line != self.header_line {
            // In a spreadsheet, a line is a row: the letters left over make it too long.
            found += self.rows_on_line() * self.header.cols;
            self.row = self.above;
        }
        self.reject(self.wrong_length(Some(found)).at(self.word_end), faults);
    }

    /// Whether a finished grid is a spreadsheet whose header gives the columns first. Under `6 3`,
    /// three lines of six spaced letters would otherwise pass for six rows of three.
    fn is_size_swapped(&self) -> bool {
        let Header { rows, cols, entry } = self.header;
        let is_spreadsheet = !self.has_long_word && self.grid_start.line != self.header_line;
        // With one column, each letter is a whole row. A square reads the same both ways.
        let is_ambiguous = cols > 1 && rows > cols;
        let fits_swapped = self.lines == cols && self.rows_on_line() * cols == rows;
        entry.is_some() && is_spreadsheet && is_ambiguous && fits_swapped
    }

    /// How many rows were completed on this line.
    fn rows_on_line(&self) -> usize {
        self.row - self.above
    }

    fn end_early(&mut self, at: Position, faults: &mut Faults) -> Progress {
        faults.push(match self.letters {
            0 => FaultKind::MissingRows { found: self.row, rows: self.header.rows }.at(at),
            found => self.wrong_length(Some(found)).at(self.word_end),
        });
        Progress::EndedEarly
    }

    fn wrong_length(&self, found: Option<usize>) -> FaultKind {
        let Header { rows, cols, .. } = self.header;
        FaultKind::RowLength { row: self.row + 1, found, rows, cols }
    }

    /// Reports a fault, after which the grid is still read but not kept.
    fn reject(&mut self, fault: Fault, faults: &mut Faults) {
        faults.push(fault);
        self.header.entry = None;
    }
}
