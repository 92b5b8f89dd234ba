//! Text where a header should be, after the first grid. It is always a fault, and the start of its
//! line tells which.

use super::fault::{Fault, FaultKind, Field, Position};
use super::header::Header;
use super::lexer::{Symbol, is_arrow, is_sign};

/// How many characters are looked at. The line may be endless.
const SAMPLE: usize = 32;

/// "Output" as judges' pages have it: in English, Chinese, Japanese and Korean.
const OUTPUT_WORDS: [&str; 5] = ["output", "输出", "輸出", "出力", "출력"];

/// The last grid that came to its end.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Previous {
    pub(super) header: Header,
    /// The line of its last row, unless that line is known to have ended.
    pub(super) open_line: Option<u64>,
    /// Whether its header was on that line too.
    pub(super) is_on_one_line: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Misplaced {
    start: Position,
    /// What was wrong with it as a header, if it began with a number.
    as_header: Option<Fault>,
    /// What follows any number that it began with: in lower case, and with plain blanks.
    sample: [char; SAMPLE],
    len: usize,
}

impl Misplaced {
    pub(super) fn new(start: Position, as_header: Option<Fault>) -> Self {
        Self { start, as_header, sample: [' '; SAMPLE], len: 0 }
    }

    /// The fault, once enough of the line has come.
    pub(super) fn read(&mut self, symbol: Symbol, previous: Option<Previous>) -> Option<Fault> {
        *self.sample.get_mut(self.len)? = symbol.plain_char().to_ascii_lowercase();
        self.len += 1;
        (symbol.ends_line() || self.len == SAMPLE).then(|| self.diagnose(previous))
    }

    fn diagnose(&self, previous: Option<Previous>) -> Fault {
        let starts_with_number = self.as_header.is_some();
        let has_number = starts_with_number || self.sample.iter().any(char::is_ascii_digit);
        let is_row = self.sample.iter().all(|&c| is_arrow(c) || c.is_ascii_digit() || c == ' ');
        let [first, second, ..] = self.sample;
        let kind = match previous {
            _ if self.contains("step(s)") || (has_number && self.contains("to exit")) => {
                FaultKind::AnswerLine
            }
            _ if OUTPUT_WORDS.iter().any(|word| self.contains(word)) => FaultKind::OutputTitle,
            Some(Previous { header, .. }) if is_row && !starts_with_number => {
                FaultKind::ExtraRow { rows: header.rows, cols: header.cols }
            }
            Some(grid) if self.follows(grid) => FaultKind::TextAfterRow { row: grid.header.rows },
            _ if !starts_with_number && is_sign(first) && second.is_ascii_digit() => {
                FaultKind::BadNumber { field: Field::Rows, found: first }
            }
            _ if self.is_bullet() => FaultKind::Bullet,
            _ => return self.as_header.unwrap_or(FaultKind::NoHeader.at(self.start)),
        };
        kind.at(self.start)
    }

    /// Whether it is a note on the line of the grid's last row.
    fn follows(&self, grid: Previous) -> bool {
        // Where grids share a line, a number after one is the next one's header.
        let is_next_header = self.as_header.is_some() && grid.is_on_one_line;
        grid.open_line == Some(self.start.line) && !is_next_header
    }

    fn contains(&self, word: &str) -> bool {
        let len = word.chars().count();
        let is_at = |start| self.sample.iter().skip(start).take(len).copied().eq(word.chars());
        (0..SAMPLE).any(is_at)
    }

    /// Whether it is a mark and then a number, as in `- 3 6 5`, `•3 6 5` or `2. 3 6 5`.
    fn is_bullet(&self) -> bool {
        let [mark, rest @ ..] = self.sample;
        let is_mark = match self.as_header {
            Some(_) => matches!((mark, rest), ('.' | ')', [' ', ..])),
            None => !mark.is_alphanumeric() && !matches!(mark, '(' | '[' | '{'),
        };
        is_mark && rest.iter().find(|&&c| c != ' ').is_some_and(char::is_ascii_digit)
    }
}
