//! The order of things: title lines, then headers each with its rows, then the terminator.

use super::header::{self, Header, Numbers};
use super::layout::Gap;
use super::lexer::Symbol;
use super::rows::{self, Rows};
use super::stray::{self, Stray};
use super::{FaultKind, Faults, Field, Position};
use crate::Direction;

#[derive(Clone, Debug, Default)]
enum State {
    /// Where a header should come.
    #[default]
    Between,
    Header(Numbers),
    Rows(Rows),
    Stray(Stray),
    /// After a fault, looking for a later line that starts with a digit.
    Lost {
        at_line_start: bool,
    },
    Terminated,
    Done,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Grammar {
    state: State,
    /// Grids that have begun, sound or not.
    grids: u64,
    /// The header of the last grid that came to its end.
    last: Option<Header>,
    /// The first title line, until it is reported.
    title: Option<Position>,
    /// A sound grid that is yet to be handed out.
    pub(super) finished: Option<Header>,
}

impl Grammar {
    pub(super) fn is_terminated(&self) -> bool {
        matches!(self.state, State::Terminated)
    }

    pub(super) fn is_done(&self) -> bool {
        matches!(self.state, State::Done)
    }

    pub(super) fn rows(&mut self) -> Option<&mut Rows> {
        if let State::Rows(rows) = &mut self.state { Some(rows) } else { None }
    }

    pub(super) fn gap_before(&self, symbol: Symbol) -> Gap {
        match (&self.state, symbol) {
            (State::Header(_), Symbol::Digit(_)) => Gap::Blank,
            (State::Rows(rows), Symbol::Arrow(..)) if rows.letters > 0 => Gap::Nothing,
            (State::Rows(_), Symbol::Arrow(..)) | (State::Between, Symbol::Digit(_)) => {
                Gap::LineEnd
            }
            _ => Gap::Any,
        }
    }

    pub(super) fn read(
        &mut self,
        symbol: Symbol,
        at: Position,
        cells: &mut [Direction],
        faults: &mut Faults,
    ) {
        match &mut self.state {
            State::Between => self.begin(symbol, at, faults),
            State::Header(_) => self.read_header(symbol, at, faults),
            State::Stray(_) => self.read_stray(symbol, at, faults),
            State::Rows(rows) => match rows.read(symbol, at, cells, faults) {
                rows::Verdict::Open => {}
                rows::Verdict::Complete => {
                    self.last = Some(rows.header);
                    self.finished = self.last.filter(|header| header.entry.is_some());
                    self.state = State::Between;
                }
                rows::Verdict::Cut => self.begin(symbol, at, faults),
                rows::Verdict::Lost => self.state = State::Lost { at_line_start: false },
            },
            State::Lost { at_line_start } => match symbol {
                Symbol::Digit(_) if *at_line_start => self.begin(symbol, at, faults),
                Symbol::Blank(_) => {}
                _ => *at_line_start = symbol.ends_line(),
            },
            State::Terminated if symbol.text().is_some() => {
                faults.push(FaultKind::TextAfterEnd, at);
                self.state = State::Done;
            }
            State::Terminated | State::Done => {}
        }
        if symbol == Symbol::EndOfInput {
            self.end_input(at, faults);
        }
    }

    fn begin(&mut self, symbol: Symbol, at: Position, faults: &mut Faults) {
        let kind = match (symbol, self.last) {
            (Symbol::Digit(_), _) => {
                faults.grid = Some(self.grids + 1);
                self.state = State::Header(Numbers::default());
                return self.read_header(symbol, at, faults);
            }
            (Symbol::Arrow(..), Some(Header { rows, cols, .. })) => {
                FaultKind::ExtraRow { rows, cols }
            }
            (Symbol::Other(found @ ('-' | '−' | '+')), _) => {
                FaultKind::BadNumber { field: Field::Rows, found }
            }
            (Symbol::Arrow(..) | Symbol::Other(_), _) => FaultKind::NoHeader,
            _ => return,
        };
        self.state = State::Stray(Stray::new((kind, at), at, 0, false));
        self.read_stray(symbol, at, faults);
    }

    fn read_header(&mut self, symbol: Symbol, at: Position, faults: &mut Faults) {
        let State::Header(numbers) = &mut self.state else { return };
        match numbers.read(symbol, at, faults) {
            header::Verdict::Open => {}
            header::Verdict::Header(header) => {
                if let Some(title) = self.title.take() {
                    faults.push(FaultKind::Title, title);
                }
                self.grids += 1;
                let mut rows = Rows::new(header, at);
                if symbol == Symbol::EndOfInput {
                    rows.read(symbol, at, &mut [], faults);
                }
                self.state = State::Rows(rows);
            }
            header::Verdict::Terminator => {
                faults.grid = None;
                if numbers.count < 3 {
                    faults.push_if_strict(FaultKind::NoTerminator, numbers.start());
                }
                match self.title.take() {
                    Some(title) => faults.push(FaultKind::NoGrid, title),
                    None if self.grids > 0 => {}
                    None => faults.push_if_strict(FaultKind::NoGrid, numbers.start()),
                }
                self.state = State::Terminated;
            }
            header::Verdict::Fault(kind, place) => {
                let prose = matches!(symbol, Symbol::Arrow(..) | Symbol::Other(_));
                if prose && self.grids == 0 && numbers.may_be_title() {
                    let (count, in_number) = (numbers.count, numbers.in_number);
                    let stray = Stray::new((kind, place), numbers.start(), count, in_number);
                    self.state = State::Stray(stray);
                    self.read_stray(symbol, at, faults);
                } else {
                    self.give_up(kind, place, symbol, faults);
                }
            }
        }
    }

    fn read_stray(&mut self, symbol: Symbol, at: Position, faults: &mut Faults) {
        let State::Stray(stray) = &mut self.state else { return };
        let verdict = stray.read(symbol, at);
        let (kind, place) = match stray.fault {
            // It only began like a row, as `Sample Output` does.
            (FaultKind::ExtraRow { .. }, place) if stray.foreign => (FaultKind::NoHeader, place),
            fault => fault,
        };
        match verdict {
            // After the first grid no title can come, so the first foreign character settles it.
            stray::Verdict::Open if self.grids == 0 || !stray.foreign => {}
            stray::Verdict::Title => {
                self.title.get_or_insert(stray.start);
                self.state = State::Between;
            }
            _ => self.give_up(kind, place, symbol, faults),
        }
    }

    /// Reports why a grid could not begin, and skips it.
    fn give_up(&mut self, kind: FaultKind, at: Position, symbol: Symbol, faults: &mut Faults) {
        if let Some(title) = self.title.take() {
            faults.push(FaultKind::Title, title);
        }
        if !matches!(kind, FaultKind::ExtraRow { .. }) {
            self.grids += 1;
            faults.grid = Some(self.grids);
        }
        faults.push(kind, at);
        self.state = State::Lost { at_line_start: symbol.ends_line() };
    }

    fn end_input(&mut self, at: Position, faults: &mut Faults) {
        faults.grid = None;
        match self.title {
            _ if self.is_terminated() => {}
            Some(title) => faults.push(FaultKind::NoGrid, title),
            None if self.grids == 0 => faults.push(FaultKind::Empty, at),
            None => faults.push_if_strict(FaultKind::NoTerminator, at),
        }
        self.state = State::Done;
    }
}
