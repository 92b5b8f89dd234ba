//! Sorts characters into symbols, and counts lines and columns.

use super::encoding::Decoder;
use super::fault::{Fault, FaultKind, Position};
use crate::Direction;

pub(super) const BOM: char = '\u{feff}';

/// The distance in Unicode from an ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Digit(char),
    /// N, S, E or W, in either case.
    Arrow(Direction, char),
    Other(char),
    /// A separator within a line.
    Blank(char),
    /// LF or CR. A CR ends its line at once, so that nothing waits for the next byte.
    LineEnd(char),
    LfOfCrlf,
    EndOfInput,
}

impl Symbol {
    fn of(c: char) -> Self {
        if let Some(arrow) = Direction::from_letter(c.to_ascii_uppercase()) {
            return Self::Arrow(arrow, c);
        }
        match c {
            '0'..='9' => Self::Digit(c),
            '\n' | '\r' => Self::LineEnd(c),
            // What spreadsheets, DOS and web pages leave behind.
            ',' | ';' | '"' | '\x1a' | BOM | '\u{200b}' => Self::Blank(c),
            _ if c.is_whitespace() => Self::Blank(c),
            _ => Self::Other(c),
        }
    }

    /// The character, unless this is a separator.
    pub(super) fn text(self) -> Option<char> {
        match self {
            Self::Digit(c) | Self::Arrow(_, c) | Self::Other(c) => Some(c),
            _ => None,
        }
    }

    /// The character in ASCII if it is a full-width one, and a blank for any separator.
    pub(super) fn plain_char(self) -> char {
        let narrowed = self.text().and_then(narrow).map_or(self, Self::of);
        narrowed.text().unwrap_or(' ')
    }

    pub(super) fn ends_line(self) -> bool {
        matches!(self, Self::LineEnd(_) | Self::EndOfInput)
    }
}

/// The ASCII character for a full-width one.
fn narrow(c: char) -> Option<char> {
    let ('！'..='～') = c else { return None };
    char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET)
}

pub(super) fn is_arrow(c: char) -> bool {
    Direction::from_letter(c.to_ascii_uppercase()).is_some()
}

pub(super) fn is_sign(c: char) -> bool {
    matches!(c, '-' | '−' | '+')
}

/// A symbol and its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) symbol: Symbol,
    pub(super) at: Position,
}

impl Token {
    /// The fault to report, if this is the full-width form of something that a grid can hold.
    #[inline]
    pub(super) fn full_width_fault(self) -> Option<Fault> {
        let Symbol::Other(found) = self.symbol else { return None };
        let meant = narrow(found)?;
        let is_foreign = matches!(Symbol::of(meant), Symbol::Other(_));
        (!is_foreign).then_some(FaultKind::FullWidth { found, meant }.at(self.at))
    }
}

/// The extent of some ASCII text whose lines end with LF or CRLF.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) bytes: usize,
    pub(super) line_ends: usize,
    /// How many of its bytes follow the last line end, or all if there is none.
    pub(super) tail: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Lexer {
    pub(super) decoder: Decoder,
    /// Where the next token starts.
    pub(super) at: Position,
    is_after_cr: bool,
}

impl Lexer {
    /// The next token, or `None` if that takes more input.
    #[inline]
    pub(super) fn next(&mut self, input: &mut &[u8], is_closed: bool) -> Option<Token> {
        let at = self.at;
        if is_closed && input.is_empty() && self.decoder.is_empty() {
            return Some(Token { symbol: Symbol::EndOfInput, at });
        }
        let (c, bytes) = self.decoder.next(input, is_closed)?;
        let symbol = if c == '\n' && self.is_after_cr { Symbol::LfOfCrlf } else { Symbol::of(c) };
        self.is_after_cr = c == '\r';
        self.at.offset += bytes as u64;
        match symbol {
            Symbol::LineEnd(_) => {
                self.at.line += 1;
                self.at.column = 0;
            }
            // No editor gives these a column.
            Symbol::LfOfCrlf | Symbol::Blank(BOM) => {}
            _ => self.at.column += 1,
        }
        Some(Token { symbol, at })
    }

    /// Passes over text that was read straight from the input.
    pub(super) fn skip(&mut self, input: &mut &[u8], span: Span) {
        *input = input.get(span.bytes..).unwrap_or_default();
        self.at.offset += span.bytes as u64;
        if span.line_ends > 0 {
            self.at.line += span.line_ends as u64;
            self.at.column = 0;
        }
        self.at.column += span.tail as u64;
        self.is_after_cr = false;
    }
}
