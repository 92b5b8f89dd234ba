//! Bytes to grids, a piece at a time.
//!
//! ```text
//! bytes -> lexer -> symbols -> grammar -> grids, and what cannot be read
//!                          \-> layout  -> what only the strict policy minds
//! ```

mod fault;
mod grammar;
mod header;
mod layout;
mod lexer;
mod rows;
mod stray;

use crate::{Direction, Grid};
use fault::Faults;
pub use fault::{Fault, FaultKind, Field, Position};
use grammar::Grammar;
use layout::Layout;
use lexer::{Lexer, Symbol};

/// What a [`Parser`] lets pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Policy {
    /// Input as people bring it: any line ends, separators and case, and grids of any size.
    /// A row still holds exactly `cols` letters, lies on one line and ends at a separator.
    Tolerant,
    /// The problem's statement, to the byte.
    Strict,
}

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

/// Reads UTF-8 input that arrives in pieces. How it is cut never changes the result.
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
    policy: Policy,
    closed: bool,
    lexer: Lexer,
    layout: Layout,
    grammar: Grammar,
    faults: Faults,
}

impl Parser {
    /// A parser at the start of its input.
    pub fn new(policy: Policy) -> Self {
        Self {
            policy,
            closed: false,
            lexer: Lexer::default(),
            layout: Layout::default(),
            grammar: Grammar::default(),
            faults: Faults::new(policy),
        }
    }

    /// Says that nothing follows the present piece. Keep feeding until [`Event::End`].
    pub fn close(&mut self) {
        self.closed = true;
    }

    /// Reads up to the next event, and moves `input` past what was read.
    ///
    /// `cells` holds the grid that is being read, so lend the same contents each time.
    ///
    /// After an error, stop, or keep feeding to find the others. A grid with a fault in its
    /// header or its rows is left out.
    pub fn feed<'a>(
        &mut self,
        input: &mut &[u8],
        cells: &'a mut [Direction],
    ) -> Result<Event<'a>, Fault> {
        let strict = self.policy == Policy::Strict;
        loop {
            if let Some(fault) = self.faults.pop() {
                let mild = fault.kind().is_warning() && !strict;
                return if mild { Ok(Event::Warning(fault)) } else { Err(fault) };
            }
            if let Some(header) = self.grammar.finished {
                let Some(grid) = header.grid(cells) else { return Ok(Event::NeedRoom) };
                self.grammar.finished = None;
                return Ok(Event::Grid(grid));
            }
            if self.grammar.is_done() {
                return Ok(Event::End);
            }
            if let Some(rows) = self.grammar.rows() {
                if self.lexer.is_between_characters() {
                    self.lexer.skip_letters(rows.take_letters(input, cells));
                }
                if rows.needs_room(cells) {
                    return Ok(Event::NeedRoom);
                }
            }
            let Some((symbol, at)) = self.lexer.next(input, self.closed) else {
                let over = self.grammar.is_terminated() && !strict;
                return Ok(if over { Event::End } else { Event::NeedInput });
            };
            self.layout.name_cr(symbol, &mut self.faults);
            let gap = self.grammar.gap_before(symbol);
            if symbol != Symbol::LfOfCrlf {
                self.grammar.read(symbol, at, cells, &mut self.faults);
            }
            if strict {
                self.layout.check(symbol, at, gap, &mut self.faults);
            }
        }
    }
}
