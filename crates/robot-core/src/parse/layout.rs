//! The strict policy's check of what stands between numbers and letters.

use super::fault::{FaultKind, Position};
use super::grammar::Phase;
use super::lexer::{BOM, Symbol, Token};
use super::queue::Faults;

/// What the statement puts before a character.
#[derive(Clone, Copy, Debug)]
pub(super) enum Gap {
    Nothing,
    /// A blank between a header's numbers, or nothing within one.
    Blank,
    LineEnd,
    /// The character is out of place, which the grammar reports.
    Any,
}

impl Gap {
    pub(super) fn before(symbol: Symbol, phase: &Phase) -> Self {
        match (phase, symbol) {
            (Phase::Header(_), Symbol::Digit(_)) => Self::Blank,
            (Phase::Rows(rows), Symbol::Arrow(..)) if rows.letters > 0 => Self::Nothing,
            (Phase::Rows(_), Symbol::Arrow(..)) | (Phase::Between, Symbol::Digit(_)) => {
                Self::LineEnd
            }
            _ => Self::Any,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct LayoutCheck {
    line_has_text: bool,
    /// The first separator since the last text on this line.
    separator: Option<Position>,
    /// The first two blanks among those separators.
    first_blank: Option<Position>,
    second_blank: Option<Position>,
    /// A CR that may yet turn out to start a CRLF.
    cr: Option<Position>,
}

impl LayoutCheck {
    /// Always true under the tolerant policy, which never calls [`Self::check`].
    pub(super) fn is_at_line_start(&self) -> bool {
        !self.line_has_text && self.separator.is_none() && self.cr.is_none()
    }

    /// Names a CR just before `symbol`, while faults still go to the grid of the line that it ended.
    pub(super) fn name_cr(&mut self, symbol: Symbol, faults: &mut Faults) {
        if let Some(cr) = self.cr.take() {
            let kind = if symbol == Symbol::LfOfCrlf { FaultKind::Crlf } else { FaultKind::Cr };
            faults.push(kind.at(cr));
        }
    }

    pub(super) fn check(&mut self, Token { symbol, at }: Token, gap: Gap, faults: &mut Faults) {
        match symbol {
            Symbol::LfOfCrlf => {}
            Symbol::Blank(found) => self.note_separator(found, at, faults),
            Symbol::LineEnd(_) | Symbol::EndOfInput => self.end_line(symbol, at, faults),
            Symbol::Digit(_) | Symbol::Arrow(..) | Symbol::Other(_) => {
                self.check_gap(gap, at, faults);
                *self = Self { line_has_text: true, ..Self::default() };
            }
        }
    }

    fn note_separator(&mut self, found: char, at: Position, faults: &mut Faults) {
        self.separator.get_or_insert(at);
        match found {
            ' ' if self.first_blank.is_none() => self.first_blank = Some(at),
            ' ' => self.second_blank = self.second_blank.or(Some(at)),
            BOM => faults.push(FaultKind::Bom.at(at)),
            _ => faults.push(FaultKind::Separator { found }.at(at)),
        }
    }

    /// Holds what came before the character at `at` to what should have.
    fn check_gap(&self, gap: Gap, at: Position, faults: &mut Faults) {
        let (kind, place) = match gap {
            Gap::Blank if !self.line_has_text => (FaultKind::SplitHeader, Some(at)),
            _ if !self.line_has_text => (FaultKind::LeadingBlank, self.first_blank),
            Gap::Nothing => (FaultKind::BlankInRow, self.first_blank),
            Gap::Blank => (FaultKind::ExtraBlank, self.second_blank),
            Gap::LineEnd => (FaultKind::SharedLine, self.separator),
            Gap::Any => return,
        };
        if let Some(place) = place {
            faults.push(kind.at(place));
        }
    }

    fn end_line(&mut self, symbol: Symbol, at: Position, faults: &mut Faults) {
        if let Some(blank) = self.first_blank {
            faults.push(FaultKind::TrailingBlank.at(blank));
        }
        match (self.line_has_text, symbol) {
            (true, Symbol::EndOfInput) => faults.push(FaultKind::NoFinalNewline.at(at)),
            (false, Symbol::LineEnd(_)) => faults.push(FaultKind::BlankLine.at(at)),
            _ => {}
        }
        *self = Self { cr: (symbol == Symbol::LineEnd('\r')).then_some(at), ..Self::default() };
    }
}
