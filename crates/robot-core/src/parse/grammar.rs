//! The order of things: a title, then headers each with its rows, then the terminator.

use super::fault::{Fault, FaultKind, Position};
use super::header::{Header, Numbers};
use super::lexer::{Symbol, Token};
use super::misplaced::{Misplaced, Previous};
use super::policy::Policy;
use super::queue::Faults;
use super::rows::{Progress, Rows};
use super::title::Title;
use crate::Direction;

#[derive(Clone, Debug)]
pub(super) enum Phase {
    /// Where a header should come.
    Between,
    /// In a line before the first grid that does not start with a header.
    Title {
        start: Position,
        /// What was wrong with it as a header, if it began with a number.
        as_header: Option<Fault>,
    },
    Header(Numbers),
    Rows(Rows),
    /// In other text after the first grid.
    Misplaced(Misplaced),
    /// After a fault, looking for a later line that starts with a digit.
    Lost {
        at_line_start: bool,
    },
    Terminated,
    Done,
}

#[derive(Clone, Debug)]
pub(super) struct Grammar {
    pub(super) phase: Phase,
    pub(super) faults: Faults,
    /// A grid without faults that is yet to be handed out.
    pub(super) finished: Option<Header>,
    /// How many grids have begun, with faults or without.
    grids: u64,
    previous: Option<Previous>,
    /// Sees every token before the first grid.
    title: Title,
    /// The first text that was skipped, until it is reported.
    skipped: Option<Position>,
}

impl Grammar {
    pub(super) fn new(policy: Policy) -> Self {
        Self {
            phase: Phase::Between,
            faults: Faults::new(policy),
            finished: None,
            grids: 0,
            previous: None,
            title: Title::default(),
            skipped: None,
        }
    }

    /// Whether a header may come next, with no title to report and no grid to hand out before it.
    pub(super) fn awaits_next_grid(&self) -> bool {
        matches!(self.phase, Phase::Between) && self.grids > 0 && self.finished.is_none()
    }

    /// Whether the next token could be a letter for which `cells` has no room.
    pub(super) fn needs_room(&self, cells: &[Direction]) -> bool {
        match &self.phase {
            Phase::Rows(rows) => rows.needs_room(cells),
            Phase::Title { .. } => cells.is_empty() && self.title.awaits_row(),
            _ => false,
        }
    }

    /// Counts a grid that has begun. The faults that follow belong to it.
    pub(super) fn count_grid(&mut self) {
        self.grids += 1;
        self.faults.grid = Some(self.grids);
    }

    pub(super) fn end_grid(&mut self, grid: Previous) {
        self.finished = grid.header.entry.map(|_| grid.header);
        self.previous = Some(grid);
        self.phase = Phase::Between;
    }

    /// Reports a fault of the input as a whole, and reads no further.
    pub(super) fn stop(&mut self, fault: Fault) {
        self.faults.grid = None;
        self.faults.push(fault);
        self.phase = Phase::Done;
    }

    pub(super) fn read(&mut self, token: Token, cells: &mut [Direction]) {
        let may_be_title = self.grids == 0 && !matches!(self.phase, Phase::Terminated);
        match token.symbol {
            Symbol::LfOfCrlf => return,
            Symbol::Other('\0') if may_be_title => {
                return self.stop(FaultKind::Binary.at(token.at));
            }
            _ => self.dispatch(token, cells),
        }
        if may_be_title && self.grids == 0 {
            self.read_title(token, cells);
        }
        if token.symbol == Symbol::EndOfInput {
            self.end_input(token.at);
        }
    }

    fn dispatch(&mut self, token: Token, cells: &mut [Direction]) {
        let Token { symbol, at } = token;
        match &mut self.phase {
            Phase::Between => self.begin(token),
            Phase::Header(_) => self.read_header(token),
            Phase::Rows(rows) => match rows.read(token, cells, &mut self.faults) {
                Progress::Open => {}
                Progress::Complete => {
                    let is_on_one_line = rows.header_line == at.line;
                    let header = rows.header;
                    self.end_grid(Previous { header, open_line: Some(at.line), is_on_one_line });
                }
                Progress::EndedEarly => self.begin(token),
                Progress::Lost => self.phase = Phase::Lost { at_line_start: false },
            },
            Phase::Misplaced(text) => {
                if let Some(fault) = text.read(symbol, self.previous) {
                    self.give_up(fault, symbol);
                }
            }
            Phase::Lost { at_line_start } => match symbol {
                Symbol::Digit(_) if *at_line_start => self.begin(token),
                Symbol::Blank(_) => {}
                _ => *at_line_start = symbol.ends_line(),
            },
            Phase::Terminated if symbol.text().is_some() => {
                self.stop(FaultKind::TextAfterEnd.at(at));
            }
            Phase::Title { .. } | Phase::Terminated | Phase::Done => {}
        }
    }

    /// Reads a token where a header should come.
    fn begin(&mut self, token: Token) {
        match token.symbol {
            Symbol::Digit(_) => {
                self.faults.grid = Some(self.grids + 1);
                self.phase = Phase::Header(Numbers::default());
                self.read_header(token);
            }
            Symbol::Arrow(..) | Symbol::Other(_) => self.start_text(token.at, None, token),
            _ => {}
        }
    }

    /// Goes on with text that is no header, from `start` up to `latest`.
    #[cold]
    fn start_text(&mut self, start: Position, as_header: Option<Fault>, latest: Token) {
        if self.grids == 0 {
            self.phase = Phase::Title { start, as_header };
        } else if let Some(fault) = latest.full_width_fault() {
            self.give_up(fault, latest.symbol);
        } else {
            self.phase = Phase::Misplaced(Misplaced::new(start, as_header));
            self.dispatch(latest, &mut []);
        }
    }

    #[cold]
    fn read_title(&mut self, token: Token, cells: &mut [Direction]) {
        let found = self.title.read(token, &mut self.faults);
        let Phase::Title { start, as_header } = self.phase else { return };
        match found {
            Ok(None) if token.symbol.ends_line() => {
                self.skipped.get_or_insert(start);
                self.phase = Phase::Between;
            }
            Ok(None) => {}
            Ok(Some(header)) => {
                self.skipped.get_or_insert(start);
                self.start_rows(header, token, cells);
            }
            Err(fault) => {
                let is_vague = matches!(fault.kind, FaultKind::NoHeader | FaultKind::GridInTitle);
                let clearest = as_header.filter(|_| is_vague).unwrap_or(fault);
                self.give_up(clearest, token.symbol);
            }
        }
    }

    fn read_header(&mut self, token: Token) {
        let Phase::Header(numbers) = &mut self.phase else { return };
        if numbers.are_terminator(token.symbol) {
            let zeros = *numbers;
            return self.read_zeros(&zeros, token);
        }
        match numbers.read(token, &mut self.faults) {
            Ok(None) => {}
            Ok(Some(header)) => self.start_rows(header, token, &mut []),
            Err(fault) => {
                let numbers = *numbers;
                self.refuse_header(&numbers, fault, token);
            }
        }
    }

    /// Zeros end the input. But before the first grid, they may be quoted by a statement.
    #[cold]
    fn read_zeros(&mut self, zeros: &Numbers, next: Token) {
        if self.skipped.is_some() {
            self.start_text(zeros.start(), None, next);
        } else if self.grids > 0 || next.symbol.ends_line() {
            self.faults.grid = None;
            if zeros.begun() < 3 {
                self.faults.push_if_strict(FaultKind::NoTerminator.at(zeros.start()));
            }
            if self.grids == 0 {
                self.faults.push_if_strict(FaultKind::NoGrid.at(zeros.start()));
            }
            self.phase = Phase::Terminated;
        }
    }

    /// Deals with numbers that `next` has shown to be no header. They may start a sentence.
    #[cold]
    fn refuse_header(&mut self, numbers: &Numbers, fault: Fault, next: Token) {
        let is_prose = matches!(next.symbol, Symbol::Arrow(..) | Symbol::Other(_));
        // A pasted page may have a number on a line of its own, but not as its first line.
        let is_unsplit = numbers.split.is_none() || self.skipped.is_some();
        if is_prose && is_unsplit && (numbers.count < 2 || numbers.are_zeros()) {
            self.start_text(numbers.start(), Some(fault), next);
        } else {
            self.give_up(fault, next.symbol);
        }
    }

    /// Goes on with the rows of `header`, from the token that follows it.
    fn start_rows(&mut self, header: Header, next: Token, cells: &mut [Direction]) {
        self.report_title();
        self.count_grid();
        self.phase = Phase::Rows(Rows::new(header, next.at));
        self.dispatch(next, cells);
    }

    /// Reports why a grid could not begin, and skips to the next.
    #[cold]
    fn give_up(&mut self, fault: Fault, latest: Symbol) {
        self.report_title();
        match fault.kind {
            FaultKind::ExtraRow { .. } | FaultKind::TextAfterRow { .. } => {
                self.faults.grid = Some(self.grids);
            }
            // These stand before the next grid, and are none themselves.
            FaultKind::AnswerLine | FaultKind::OutputTitle => {
                self.faults.grid = Some(self.grids + 1);
            }
            _ => self.count_grid(),
        }
        self.faults.push(fault);
        self.phase = Phase::Lost { at_line_start: latest.ends_line() };
    }

    fn report_title(&mut self) {
        if let Some(start) = self.skipped.take() {
            self.faults.push(FaultKind::Title.at(start));
        }
    }

    #[cold]
    fn end_input(&mut self, at: Position) {
        self.faults.grid = None;
        match self.skipped {
            _ if matches!(self.phase, Phase::Terminated) => {}
            Some(start) => self.faults.push(FaultKind::NoGrid.at(start)),
            None if self.grids == 0 => self.faults.push(FaultKind::Empty.at(at)),
            None => self.faults.push_if_strict(FaultKind::NoTerminator.at(at)),
        }
        self.phase = Phase::Done;
    }
}
