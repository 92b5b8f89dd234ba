//! Decodes UTF-8, sorts characters into symbols, and counts lines and columns.

use super::Position;
use crate::Direction;

pub(super) const BOM: char = '\u{feff}';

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

    pub(super) fn ends_line(self) -> bool {
        matches!(self, Self::LineEnd(_) | Self::EndOfInput)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Lexer {
    /// Where the next symbol starts.
    at: Position,
    after_cr: bool,
    /// The bytes so far of a character that has several.
    partial: [u8; 4],
    partial_len: usize,
}

impl Lexer {
    /// The next symbol and its place, or `None` if that takes more input.
    pub(super) fn next(&mut self, input: &mut &[u8], closed: bool) -> Option<(Symbol, Position)> {
        let at = self.at;
        if closed && input.is_empty() && self.is_between_characters() {
            return Some((Symbol::EndOfInput, at));
        }
        let c = self.decode(input, closed)?;
        let symbol = if c == '\n' && self.after_cr { Symbol::LfOfCrlf } else { Symbol::of(c) };
        self.after_cr = c == '\r';
        match symbol {
            Symbol::LineEnd(_) => (self.at.line, self.at.column) = (at.line + 1, 0),
            // No editor gives these a column.
            Symbol::LfOfCrlf | Symbol::Blank(BOM) => {}
            _ => self.at.column += 1,
        }
        Some((symbol, at))
    }

    pub(super) fn is_between_characters(&self) -> bool {
        self.partial_len == 0
    }

    /// Accounts for ASCII letters that were taken from the input directly.
    pub(super) fn skip_letters(&mut self, count: usize) {
        self.at.column += count as u64;
        self.at.offset += count as u64;
    }

    fn decode(&mut self, input: &mut &[u8], closed: bool) -> Option<char> {
        while let Some((&byte, rest)) = input.split_first() {
            if byte.is_ascii() && self.is_between_characters() {
                *input = rest;
                self.at.offset += 1;
                return Some(byte.into());
            }
            *self.partial.get_mut(self.partial_len)? = byte;
            let c = match str::from_utf8(self.partial.get(..=self.partial_len)?) {
                Ok(text) => text.chars().next(),
                Err(error) if error.error_len().is_none() => None,
                // This byte is no part of the broken character before it.
                Err(_) if self.partial_len > 0 => {
                    return Some(self.end(char::REPLACEMENT_CHARACTER));
                }
                // The no-break space of Latin-1 and the Windows code pages.
                Err(_) if byte == 0xa0 => Some('\u{a0}'),
                Err(_) => Some(char::REPLACEMENT_CHARACTER),
            };
            *input = rest;
            self.partial_len += 1;
            if let Some(c) = c {
                return Some(self.end(c));
            }
        }
        closed.then(|| self.end(char::REPLACEMENT_CHARACTER))
    }

    fn end(&mut self, c: char) -> char {
        self.at.offset += core::mem::take(&mut self.partial_len) as u64;
        c
    }
}
