//! One line of a title, in bounded memory.

use crate::parse::fault::{Fault, Position};
use crate::parse::lexer::{Symbol, Token};

const CAPACITY: usize = 128;

/// How many characters stay when a line ends or fills up. Anything this short is seen whole,
/// wherever a line end or the capacity cuts it.
const OVERLAP: usize = 48;

/// Few words are longer than this.
const LONG_WORD: usize = 24;

/// The line that is being read, after the last few characters before it.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// With full-width characters in ASCII, one blank for a run of separators, and `\n` for a line
    /// end.
    chars: [char; CAPACITY],
    /// The token that each of those came from.
    tokens: [Token; CAPACITY],
    len: usize,
}

impl Default for Line {
    fn default() -> Self {
        let unused = Token { symbol: Symbol::EndOfInput, at: Position::default() };
        Self { chars: [' '; CAPACITY], tokens: [unused; CAPACITY], len: 0 }
    }
}

impl Line {
    pub(super) fn text(&self) -> &[char] {
        self.chars.get(..self.len).unwrap_or_default()
    }

    /// The index in [`Self::text`] where the line itself starts.
    pub(super) fn start(&self) -> usize {
        self.text().iter().rposition(|&c| c == '\n').map_or(0, |line_end| line_end + 1)
    }

    /// Without the characters from earlier lines.
    pub(super) fn own_text(&self) -> &[char] {
        self.text().get(self.start()..).unwrap_or_default()
    }

    pub(super) fn tokens_from(&self, index: usize) -> impl Iterator<Item = Token> {
        self.tokens.iter().take(self.len).skip(index).copied()
    }

    pub(super) fn position(&self, index: usize) -> Position {
        self.tokens.get(index).map(|token| token.at).unwrap_or_default()
    }

    /// The first full-width digit, arrow or separator from `index` on, as a fault.
    pub(super) fn full_width_fault(&self, index: usize) -> Option<Fault> {
        self.tokens_from(index).find_map(Token::full_width_fault)
    }

    /// It is full a little early after a blank, so that few words are cut in two.
    pub(super) fn is_full(&self) -> bool {
        self.len == CAPACITY || (self.len > CAPACITY - LONG_WORD && self.text().ends_with(&[' ']))
    }

    pub(super) fn push(&mut self, token: Token) {
        let c = if token.symbol.ends_line() { '\n' } else { token.symbol.plain_char() };
        if c == '\n' || self.is_full() {
            self.keep_end();
        }
        let is_extra_separator = match self.text().last() {
            None | Some('\n') => matches!(c, ' ' | '\n'),
            Some(&last) => last == ' ' && c == ' ',
        };
        if !is_extra_separator {
            self.append(c, token);
        }
    }

    fn keep_end(&mut self) {
        let old = self.clone();
        let dropped = old.len.saturating_sub(OVERLAP);
        self.len = 0;
        for (&c, token) in old.text().iter().skip(dropped).zip(old.tokens_from(dropped)) {
            self.append(c, token);
        }
    }

    fn append(&mut self, c: char, token: Token) {
        if let Some(free_char) = self.chars.get_mut(self.len)
            && let Some(free_token) = self.tokens.get_mut(self.len)
        {
            *free_char = c;
            *free_token = token;
            self.len += 1;
        }
    }
}

/// The start of `text`, as far as each character passes the test.
pub(super) fn leading(text: &[char], test: impl Fn(char) -> bool) -> &[char] {
    text.split(|&c| !test(c)).next().unwrap_or_default()
}
