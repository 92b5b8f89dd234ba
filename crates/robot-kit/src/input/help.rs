//! What to do about a fault, where its cause does not make that plain.

use robot_core::FaultKind;

pub fn help(kind: FaultKind) -> Option<String> {
    use FaultKind as K;
    let text = match kind {
        K::NoHeader | K::HeaderLength { .. } | K::BadNumber { .. } | K::NoGrid => {
            "a header is three numbers, separated by blanks, such as `3 6 5`: the rows, the \
             columns and the entry column"
        }
        K::Zero { .. } => "to end the input, all three numbers must be zero: `0 0 0`",
        K::Entry { .. } => "columns are counted from 1",
        K::RowLength { row: 1, found: Some(found), rows, cols } if found == rows => {
            &format!("the header is rows, then columns: did you mean `{cols} {rows}`?")
        }
        K::FullWidth { .. } => {
            "switch your keyboard to English, and type `1 2 3` for `１ ２ ３` and `NSEW` for `ＮＳＥＷ`"
        }
        K::TextAfterRow { .. } => "remove the text, so that the line has only the row's letters",
        K::AnswerLine => "remove the answers, or move them below `0 0 0`",
        K::OutputTitle => "remove the output, or put the line `0 0 0` above it",
        K::Bullet => "remove the bullet, so that the line starts with the number of rows",
        K::GridInTitle => {
            "if it is a grid, give the header and each row a line of their own, with no other \
             text. If it is not, remove it"
        }
        _ => return None,
    };
    Some(text.to_owned())
}
