//! Drives the core's parser from a [`Source`], in memory that follows the largest grid.

use std::io::Write;

use annotate_snippets::Level;
use robot_core::{Direction, Event, Fault, Grid, Parser, Policy};

use super::diagnostic::Diagnostic;
use super::excerpt::Excerpt;
use super::first_header::{self, LOOK_FOR_HEADER};
use super::source::Source;
use super::window::Window;
use crate::error::{Error, Result, why};
use crate::message;

/// How far to look for text after the terminator, in bytes. Blank lines may be endless.
const LOOK_AFTER_END: usize = 1 << 20;

/// What comes next in the input. A grid's cells stay in the reader.
pub enum Item {
    Grid { rows: usize, cols: usize, entry: usize },
    Warning(Fault),
    Error(Fault),
}

/// Whole grids that the fast path has answered, so that the parser never sees them.
#[derive(Clone, Copy, Default)]
pub struct Skipped {
    pub bytes: u64,
    pub lines: u64,
    pub grids: u64,
}

impl std::ops::AddAssign for Skipped {
    fn add_assign(&mut self, more: Self) {
        self.bytes += more.bytes;
        self.lines += more.lines;
        self.grids += more.grids;
    }
}

pub struct Reader<'a> {
    pub source: Source<'a>,
    /// What [`Self::next_grid`] does with a warning.
    pub warn: Box<dyn FnMut(&Diagnostic) + 'a>,
    window: Window,
    parser: Parser,
    is_closed: bool,
    has_header: bool,
    read_after_end: usize,
    cells: Vec<Direction>,
    grids: u64,
    /// What the parser's own counts lack.
    unseen: Skipped,
}

impl<'a> Reader<'a> {
    pub fn new(mut source: Source<'a>, policy: Policy) -> Self {
        // The statement is about bytes, so the strict policy has to see the encoding.
        source.needs_decoder &= policy != Policy::Strict;
        Self {
            source,
            warn: Box::new(|_| {}),
            window: Window::new(),
            parser: Parser::new(policy),
            is_closed: false,
            has_header: false,
            read_after_end: 0,
            cells: Vec::new(),
            grids: 0,
            unseen: Skipped::default(),
        }
    }

    /// How many grids have been read.
    pub fn grids(&self) -> u64 {
        self.grids
    }

    /// The next grid. Passes warnings on, and stops at the first error.
    pub fn next_grid(&mut self, out: &mut dyn Write) -> Result<Option<Grid<'_>>> {
        while let Some(item) = self.next_item(out)? {
            match item {
                Item::Grid { rows, cols, entry } => {
                    let grid = Grid::new(&self.cells[..rows * cols], cols, entry);
                    return Ok(Some(grid.expect("the parser gave this grid")));
                }
                Item::Warning(fault) => {
                    out.flush()?;
                    let warning = Diagnostic { level: Level::WARNING, ..self.explain(fault) };
                    (self.warn)(&warning);
                }
                Item::Error(fault) => {
                    out.flush()?;
                    return Err(Error::Input(Box::new(self.explain(fault))));
                }
            }
        }
        Ok(None)
    }

    /// The next grid or fault. Flushes `out` before each read, since whoever is to write more
    /// input may be waiting for the answers so far.
    pub fn next_item(&mut self, out: &mut dyn Write) -> Result<Option<Item>> {
        loop {
            let mut input = self.window.unread();
            let event = self.parser.feed(&mut input, &mut self.cells);
            self.window.consume(self.window.unread().len() - input.len());
            self.has_header |= first_header::follows_header(event);
            match event {
                Ok(Event::Grid(grid)) => {
                    self.grids += 1;
                    let entry = grid.entry().col;
                    return Ok(Some(Item::Grid { rows: grid.rows(), cols: grid.cols(), entry }));
                }
                Ok(Event::Warning(fault)) => return Ok(Some(Item::Warning(fault))),
                Err(fault) => return Ok(Some(Item::Error(fault))),
                Ok(Event::NeedRoom) => self.grow()?,
                Ok(Event::NeedInput) => {
                    out.flush()?;
                    self.require_header_in_time()?;
                    self.fill()?;
                }
                Ok(Event::End) => {
                    out.flush()?;
                    if !self.should_look_after_end() {
                        return Ok(None);
                    }
                    self.fill()?;
                    self.read_after_end += self.window.unread().len();
                }
            }
        }
    }

    /// Right after a grid that ended its line: the input that is in memory, from the next line on.
    pub fn at_line_start(&self) -> Option<&[u8]> {
        match (self.window.last_consumed()?, self.window.unread()) {
            (b'\n', rest) | (b'\r', [b'\n', rest @ ..]) => Some(rest),
            _ => None,
        }
    }

    /// Passes over whole grids from [`Self::at_line_start`]. A digit must follow them, so that the
    /// parser goes on as if they had never been there. Returns how many of their bytes the source
    /// has yet to pass over.
    pub fn skip(&mut self, mut done: Skipped) -> u64 {
        if done.grids == 0 {
            return 0;
        }
        let is_before_lf = self.window.last_consumed() == Some(b'\r');
        done.bytes += u64::from(is_before_lf);
        self.grids += done.grids;
        self.unseen += done;
        self.window.jump(done.bytes)
    }

    /// Words a fault that has just been found, while its place is still in memory.
    pub(super) fn explain(&mut self, fault: Fault) -> Diagnostic {
        let offset = fault.position().offset() + self.unseen.bytes;
        let cut = self.window.around(offset).is_some_and(|(_, after)| Excerpt::wants_more(after));
        if cut && !self.is_closed && (self.source.is_ready)() {
            // The fault matters more than a failure to show all of its line.
            let _ = self.fill();
        }
        Diagnostic {
            file: self.source.name.clone(),
            line: fault.position().line() + self.unseen.lines,
            grid: fault.grid().map(|grid| grid + self.unseen.grids),
            excerpt: self.window.around(offset).map(|(before, after)| Excerpt::new(before, after)),
            ..Diagnostic::new(fault)
        }
    }

    fn require_header_in_time(&mut self) -> Result<()> {
        if self.has_header || self.window.offset() < LOOK_FOR_HEADER {
            return Ok(());
        }
        self.has_header = first_header::is_inside_grid(&self.parser, &mut self.cells);
        if self.has_header {
            return Ok(());
        }
        Err(Error::Input(Box::new(first_header::missing(&self.source.name))))
    }

    /// Whether to read on after the terminator, so that text there gets its warning.
    fn should_look_after_end(&self) -> bool {
        let may_have_more = !self.is_closed && self.window.unread().is_empty();
        may_have_more && self.read_after_end < LOOK_AFTER_END && (self.source.is_ready)()
    }

    fn fill(&mut self) -> Result<()> {
        if !self.window.fill(&mut self.source).map_err(|error| self.failed(&error))? {
            self.is_closed = true;
            self.parser.close();
        }
        Ok(())
    }

    fn failed(&self, error: &std::io::Error) -> Error {
        Error::refused(message!("cannot-read", name = &*self.source.name, why = why(error)))
    }

    /// Grows by a sixteenth rather than doubling, to stay near one byte a cell.
    fn grow(&mut self) -> Result<()> {
        let more = (self.cells.len() / 16).max(1024);
        let room = self.cells.try_reserve_exact(more);
        room.map_err(|error| self.failed(&error.into()))?;
        self.cells.resize(self.cells.len() + more, Direction::North);
        Ok(())
    }
}
