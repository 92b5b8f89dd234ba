//! The text before the first header: a title, or a whole pasted statement.
//!
//! It is skipped a line at a time, and the danger is to skip a grid with it. So each line is held
//! in a [`Line`], and two pure functions look at it:
//!
//! - [`final_header`]: a header that ends the line, or that a capital arrow follows, starts the
//!   first grid.
//! - [`examine`]: a row is a fault. The more the text before it looks like a header, the less it
//!   takes to be a row.
//!
//! | After | Such as | A row is |
//! |---|---|---|
//! | Anything | | A line of arrows and no prose |
//! | Numbers | `365`, `rows=3 cols=6 entry=5` | Arrows that come next |
//! | A header | `3 6 5 // size` | Six arrows anywhere in each of the next three lines |
//!
//! By the last of these, no text around the lines of a grid can hide the grid.

mod line;
mod row;
mod triple;

use super::fault::{FaultKind, Position, Result};
use super::header::Header;
use super::lexer::{Symbol, Token};
use super::queue::Faults;
use line::Line;
use triple::{Triple, triples};

#[derive(Clone, Debug, Default)]
pub(super) struct Title {
    line: Line,
    skipped: SkippedHeaders,
}

impl Title {
    /// Whether a capital arrow could now be the first of a grid.
    pub(super) fn awaits_row(&self) -> bool {
        matches!(self.line.text(), [.., '0'..='9', ' '])
    }

    /// Gives the first grid's header, if `token` is the first after it.
    pub(super) fn read(&mut self, token: Token, faults: &mut Faults) -> Result<Option<Header>> {
        let ends_line = token.symbol.ends_line() && !self.line.own_text().is_empty();
        let starts_row = matches!(token.symbol, Symbol::Arrow(_, 'A'..='Z')) && self.awaits_row();
        let header = if ends_line || starts_row { final_header(&self.line) } else { None };
        if ends_line || header.is_some() || self.line.is_full() {
            self.skipped = examine(&self.line, self.skipped)?;
        }
        if let Some(header) = header {
            return header.parse(&self.line, faults);
        }
        if ends_line {
            self.skipped.this_line = self.skipped.next_line.take();
        }
        self.line.push(token);
        Ok(None)
    }
}

/// The numbers that the line ends with, if they are a header.
fn final_header(line: &Line) -> Option<Triple<'_>> {
    let last = triples(line.text()).last()?;
    let is_header = last.together >= 3 && last.cols().is_some();
    (is_header && matches!(last.after, [] | [' '])).then_some(last)
}

/// Refuses a line that has a row in it. Otherwise adds the line's headers to `skipped`.
fn examine(line: &Line, mut skipped: SkippedHeaders) -> Result<SkippedHeaders> {
    let text = line.own_text();
    if let Some(triple) = triples(line.text()).find(row::follows) {
        return Err(triple.fault(line));
    }
    if row::fills(text) {
        let no_header = FaultKind::NoHeader.at(line.position(line.start()));
        return Err(line.full_width_fault(line.start()).unwrap_or(no_header));
    }
    if let Some(header) = skipped.later.filter(|it| row::is_in_capitals(text, it.cols)) {
        return Err(FaultKind::GridInTitle.at(header.at));
    }
    if let Some(header) = skipped.this_line.filter(|it| row::is_hidden(text, it.cols)) {
        if header.rows == 1 {
            return Err(FaultKind::GridInTitle.at(header.at));
        }
        SkippedHeader { rows: header.rows - 1, ..header }.add_to(&mut skipped.next_line);
    }

    for triple in triples(line.text()).filter(|triple| triple.start() >= line.start()) {
        let Some(Header { rows, cols, .. }) = triple.least_header(line) else { continue };
        let header = SkippedHeader { rows, cols, at: line.position(triple.start()) };
        if row::is_in_capitals(triple.rest, cols) {
            return Err(FaultKind::GridInTitle.at(header.at));
        }
        header.add_to(&mut skipped.later);
        header.add_to(&mut skipped.next_line);
    }
    Ok(skipped)
}

/// A header inside a sentence, as in `such as 3 6 5, which`. Its rows may yet come.
#[derive(Clone, Copy, Debug)]
struct SkippedHeader {
    /// How many rows have not been seen.
    rows: usize,
    cols: usize,
    at: Position,
}

/// The skipped headers, by where their next row could be.
#[derive(Clone, Copy, Debug, Default)]
struct SkippedHeaders {
    this_line: Option<SkippedHeader>,
    next_line: Option<SkippedHeader>,
    later: Option<SkippedHeader>,
}

impl SkippedHeader {
    /// Of several headers only the least size is kept, since its rows are the easiest to find.
    fn add_to(self, kept: &mut Option<Self>) {
        let old = kept.unwrap_or(self);
        *kept = Some(Self { rows: self.rows.min(old.rows), cols: self.cols.min(old.cols), ..old });
    }
}
