//! The strict policy's eye for what stands between numbers and letters.

use super::lexer::{BOM, Symbol};
use super::{FaultKind, Faults, Position};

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

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    line_has_text: bool,
    /// The first separator since the last text on this line.
    separator: Option<Position>,
    /// The first two blanks among those separators.
    blanks: (Option<Position>, Option<Position>),
    /// A CR that may yet turn out to start a CRLF.
    cr: Option<Position>,
}

impl Layout {
    /// Names a CR just before `symbol`, while faults still go to the grid of the line that it ended.
    pub(super) fn name_cr(&mut self, symbol: Symbol, faults: &mut Faults) {
        if let Some(cr) = self.cr.take() {
            let crlf = symbol == Symbol::LfOfCrlf;
            faults.push(if crlf { FaultKind::Crlf } else { FaultKind::Cr }, cr);
        }
    }

    pub(super) fn check(&mut self, symbol: Symbol, at: Position, gap: Gap, faults: &mut Faults) {
        match symbol {
            Symbol::LfOfCrlf => {}
            Symbol::Blank(found) => {
                self.separator.get_or_insert(at);
                match (found, self.blanks) {
                    (' ', (None, _)) => self.blanks.0 = Some(at),
                    (' ', (first, second)) => self.blanks = (first, second.or(Some(at))),
                    (BOM, _) => faults.push(FaultKind::Bom, at),
                    _ => faults.push(FaultKind::Separator { found }, at),
                }
            }
            Symbol::LineEnd(_) | Symbol::EndOfInput => self.end_line(symbol, at, faults),
            _ => {
                let fault = match (self.line_has_text, gap) {
                    (false, Gap::Blank) => Some((FaultKind::SplitHeader, at)),
                    (false, _) => self.blanks.0.map(|at| (FaultKind::LeadingBlank, at)),
                    (true, Gap::Nothing) => self.blanks.0.map(|at| (FaultKind::BlankInRow, at)),
                    (true, Gap::Blank) => self.blanks.1.map(|at| (FaultKind::ExtraBlank, at)),
                    (true, Gap::LineEnd) => self.separator.map(|at| (FaultKind::SharedLine, at)),
                    (true, Gap::Any) => None,
                };
                if let Some((kind, at)) = fault {
                    faults.push(kind, at);
                }
                *self = Self { line_has_text: true, ..Self::default() };
            }
        }
    }

    fn end_line(&mut self, symbol: Symbol, at: Position, faults: &mut Faults) {
        if let Some(blank) = self.blanks.0 {
            faults.push(FaultKind::TrailingBlank, blank);
        }
        match (self.line_has_text, symbol) {
            (true, Symbol::EndOfInput) => faults.push(FaultKind::NoFinalNewline, at),
            (false, Symbol::LineEnd(_)) => faults.push(FaultKind::BlankLine, at),
            _ => {}
        }
        *self = Self { cr: (symbol == Symbol::LineEnd('\r')).then_some(at), ..Self::default() };
    }
}
