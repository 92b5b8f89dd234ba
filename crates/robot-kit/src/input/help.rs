//! What to do about a fault, where its cause does not make that plain.

use robot_core::FaultKind;

use crate::locale::Message;
use crate::message;

pub fn help(kind: FaultKind) -> Option<Message> {
    use FaultKind as K;
    Some(match kind {
        K::NoHeader | K::HeaderLength { .. } | K::BadNumber { .. } | K::NoGrid => {
            message!("input-help-header")
        }
        K::Zero { .. } => message!("input-help-zero"),
        K::Entry { .. } => message!("input-help-entry"),
        K::RowLength { row: 1, found: Some(found), rows, cols } if found == rows => {
            message!("input-help-swapped", rows = rows, cols = cols)
        }
        K::FullWidth { .. } => message!("input-help-full-width"),
        K::TextAfterRow { .. } => message!("input-help-text-after-row"),
        K::AnswerLine => message!("input-help-answer-line"),
        K::OutputTitle => message!("input-help-output-title"),
        K::Bullet => message!("input-help-bullet"),
        K::GridInTitle => message!("input-help-grid-in-title"),
        _ => return None,
    })
}
