//! An input that has no header for long is the wrong file. The parser would read it all, and slowly.

use annotate_snippets::Level;
use robot_core::{Direction, Event, Fault, FaultKind, Parser};

use super::diagnostic::Diagnostic;
use crate::message;

const MEBIBYTES: usize = 16;
/// How far to look for the first header, in bytes.
pub const LOOK_FOR_HEADER: u64 = (MEBIBYTES as u64) << 20;

/// Whether the parser can have come to this only by way of a header.
pub fn follows_header(event: Result<Event<'_>, Fault>) -> bool {
    use FaultKind as K;
    match event.map_err(Fault::kind) {
        Ok(event) => matches!(event, Event::Grid(_)),
        Err(kind) => {
            let of_size = matches!(kind, K::TooLarge | K::OverJudgeLimit { .. } | K::Entry { .. });
            let of_letter = matches!(kind, K::BadLetter { .. } | K::LowerCase | K::BlankInRow);
            of_size || of_letter || matches!(kind, K::RowLength { .. } | K::MissingRows { .. })
        }
    }
}

/// Asks a copy of the parser what it would say if the input ended here.
pub fn is_inside_grid(parser: &Parser, cells: &mut [Direction]) -> bool {
    let mut parser = parser.clone();
    parser.close();
    loop {
        match parser.feed(&mut &[][..], cells) {
            Ok(Event::End) => return false,
            Ok(Event::NeedRoom) => return true,
            event if follows_header(event) => return true,
            _ => {}
        }
    }
}

pub fn missing(file: &str) -> Diagnostic {
    Diagnostic {
        level: Level::ERROR,
        kind: FaultKind::NoGrid,
        message: format!("there is no header in the first {MEBIBYTES} MiB"),
        help: Some(message!("input-help-late-header", mebibytes = MEBIBYTES)),
        file: file.to_owned(),
        line: 1,
        column: 1,
        grid: None,
        excerpt: None,
    }
}
