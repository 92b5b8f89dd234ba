//! The parser's public face, and the loop that passes each token to its parts.

use super::encoding::Encoding;
use super::fault::{Fault, FaultKind, Position};
use super::grammar::{Grammar, Phase};
use super::layout::{Gap, LayoutCheck};
use super::lexer::{Lexer, Span, Token};
use super::misplaced::Previous;
use super::policy::Policy;
use super::shortcut::{self, Taken};
use crate::{Direction, Grid};

/// What [`Parser::feed`] came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<'a> {
    /// A whole grid, in the storage that was lent.
    Grid(Grid<'a>),
    /// Text was skipped, or there was none. Under [`Policy::Strict`] these are errors.
    Warning(Fault),
    /// The input is used up. Feed the next piece, or [`close`](Parser::close) the parser.
    NeedInput,
    /// The storage is full. Feed again with more, keeping the cells that it holds.
    NeedRoom,
    /// No grid will follow. The tolerant policy says so at the terminator, without waiting to be
    /// closed; feed it the rest if you want the warning for text after the end.
    End,
}

/// Reads input that arrives in pieces, in any [`Encoding`].
/// How it is cut never changes the result.
///
/// ```
/// use robot_core::{Direction, Event, Parser, Policy};
///
/// let mut pieces = [&b"1 2 1\nE"[..], b"E\n1 1", b" 1\nN"].into_iter();
/// let mut input = &b""[..];
/// let (mut cells, mut answers) = (Vec::new(), Vec::new());
/// let mut parser = Parser::new(Policy::Tolerant);
/// loop {
///     match parser.feed(&mut input, &mut cells)? {
///         Event::Grid(grid) => answers.push(grid.outcome().to_string()),
///         Event::Warning(warning) => eprintln!("{warning}"),
///         Event::NeedInput => match pieces.next() {
///             Some(piece) => input = piece,
///             None => parser.close(),
///         },
///         Event::NeedRoom => cells.extend([Direction::North; 100]),
///         Event::End => break,
///     }
/// }
/// assert_eq!(answers, ["2 step(s) to exit", "1 step(s) to exit"]);
/// # Ok::<(), robot_core::Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct Parser {
    is_closed: bool,
    lexer: Lexer,
    layout: LayoutCheck,
    grammar: Grammar,
}

impl Parser {
    /// A parser at the start of its input.
    pub fn new(policy: Policy) -> Self {
        let grammar = Grammar::new(policy);
        Self { is_closed: false, lexer: Lexer::default(), layout: LayoutCheck::default(), grammar }
    }

    /// Says that nothing follows the present piece. Keep feeding until [`Event::End`].
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    /// Reads up to the next event, and moves `input` past what was read.
    ///
    /// `cells` holds the grid that is being read, so lend the same contents each time.
    ///
    /// # Errors
    ///
    /// A [`Fault`] for each place where the input breaks the policy. After one, stop, or keep
    /// feeding to find the others. A grid with a fault in its header or its rows is left out.
    pub fn feed<'a>(
        &mut self,
        input: &mut &[u8],
        cells: &'a mut [Direction],
    ) -> Result<Event<'a>, Fault> {
        loop {
            if let Some(fault) = self.grammar.faults.pop() {
                return if fault.is_warning { Ok(Event::Warning(fault)) } else { Err(fault) };
            }
            self.take_shortcut(input, cells);
            if let Some(header) = self.grammar.finished {
                let Some(grid) = header.grid(cells) else { return Ok(Event::NeedRoom) };
                self.grammar.finished = None;
                return Ok(Event::Grid(grid));
            }
            if matches!(self.grammar.phase, Phase::Done) {
                return Ok(Event::End);
            }
            if self.grammar.needs_room(cells) {
                return Ok(Event::NeedRoom);
            }
            let is_strict = self.grammar.faults.is_strict();
            match (self.lexer.next(input, self.is_closed), &self.grammar.phase) {
                (Some(token), _) if is_strict => self.read_strictly(token, cells),
                (Some(token), _) => self.grammar.read(token, cells),
                (None, Phase::Terminated) if !is_strict => return Ok(Event::End),
                (None, _) => return Ok(Event::NeedInput),
            }
        }
    }

    /// Where the next character starts.
    #[cfg(feature = "alloc")]
    pub(crate) fn position(&self) -> Position {
        self.lexer.at
    }

    /// Takes a whole grid or a run of letters, if `input` starts with one that has no fault.
    #[inline]
    fn take_shortcut(&mut self, input: &mut &[u8], cells: &mut [Direction]) {
        let policy = self.grammar.faults.policy;
        if !self.lexer.decoder.awaits_ascii() {
            return;
        }
        if let Phase::Rows(rows) = &mut self.grammar.phase {
            if input.first().is_some_and(u8::is_ascii_alphabetic)
                && let Some(rest_of_word) = rows.rest_of_word(cells)
                && let count @ 1.. = shortcut::letters(input, rest_of_word, policy)
            {
                rows.count_letters(count);
                self.lexer.skip(input, Span { bytes: count, line_ends: 0, tail: count });
            }
        } else if self.grammar.awaits_next_grid()
            && self.layout.is_at_line_start()
            && let Some(Taken { header, span }) = shortcut::grid(input, cells, policy)
        {
            self.lexer.skip(input, span);
            let open_line = (span.tail > 0).then_some(self.lexer.at.line);
            let is_on_one_line = span.line_ends == 0;
            self.grammar.count_grid();
            self.grammar.end_grid(Previous { header, open_line, is_on_one_line });
        }
    }

    fn read_strictly(&mut self, token: Token, cells: &mut [Direction]) {
        if self.lexer.decoder.encoding.is_some_and(|encoding| encoding != Encoding::Utf8) {
            // Every character would be a fault, so this one stands for all.
            return self.grammar.stop(FaultKind::Utf16.at(Position::default()));
        }
        self.layout.name_cr(token.symbol, &mut self.grammar.faults);
        let gap = Gap::before(token.symbol, &self.grammar.phase);
        self.grammar.read(token, cells);
        self.layout.check(token, gap, &mut self.grammar.faults);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_takes_each_grid_after_the_first() {
        for (policy, text) in [
            (Policy::Strict, "2 3 1\nNSE\nWWS\n"),
            (Policy::Tolerant, "2 3 1\nNSE\nWWS\n"),
            (Policy::Tolerant, "2 3 1\r\nNSE\r\nWWS\r\n"),
            (Policy::Tolerant, "2  3\t1 \n  NSE \r\n  WWS\t\n"),
            (Policy::Tolerant, "2 3 1\nnse\nWwS\n"),
            (Policy::Tolerant, "2 3 1 NSE WWS "),
            (Policy::Tolerant, "1 20 20\nNSEWNSEWNSEWNSEWNSEW\n"),
        ] {
            let mut parser = Parser::new(policy);
            let mut cells = [Direction::North; 20];
            let first = parser.feed(&mut &b"1 1 1\nN\n"[..], &mut cells);
            assert!(matches!(first, Ok(Event::Grid(_))));

            let mut input = text.as_bytes();
            parser.take_shortcut(&mut input, &mut cells);
            assert!(input.is_empty() && parser.grammar.finished.is_some(), "{text:?}");
        }
    }

    #[test]
    fn the_shortcut_takes_the_rest_of_a_row() {
        let mut parser = Parser::new(Policy::Strict);
        let mut cells = [Direction::North; 10];
        assert_eq!(parser.feed(&mut &b"2 5 1\nE"[..], &mut cells), Ok(Event::NeedInput));

        let mut input = &b"WWSS\nN"[..];
        parser.take_shortcut(&mut input, &mut cells);
        assert_eq!(input, b"\nN");
    }
}
