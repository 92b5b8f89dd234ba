//! What is wrong with an input, in any language. `robot-core` says it only in English.

use robot_core::{FaultKind, Field, MAX_CELLS};

use super::diagnostic::Diagnostic;
use crate::locale::Message;
use crate::{message, text};

impl Diagnostic {
    /// For input that was read under the tolerant policy, as a student's is.
    pub fn cause(&self) -> Message {
        use FaultKind as K;
        match self.kind {
            K::NoHeader => message!("fault-no-header"),
            K::HeaderLength { found: 4.. } => message!("fault-long-header"),
            K::HeaderLength { found } => message!("fault-short-header", found = found),
            K::BadNumber { field, found: '-' | '−' } => {
                message!("fault-negative", field = name(field))
            }
            K::BadNumber { field, found } => {
                message!("fault-bad-number", field = name(field), found = quoted(found))
            }
            K::Zero { field } => message!("fault-zero", field = name(field)),
            K::TooLarge => {
                message!("fault-too-large", limit = MAX_CELLS, power = i64::from(MAX_CELLS.ilog2()))
            }
            K::Entry { entry, cols } => {
                message!("fault-bad-entry", entry = entry.to_string(), cols = cols)
            }
            K::BadLetter { found } => message!("fault-bad-letter", found = quoted(found)),
            K::RowLength { row, found: Some(found), rows, cols } => {
                message!("fault-row-length", row = row, found = found, size = size(rows, cols))
            }
            K::RowLength { row, found: None, rows, cols } => {
                message!("fault-endless-row", row = row, size = size(rows, cols))
            }
            K::MissingRows { found, rows } => {
                message!("fault-missing-rows", found = found, rows = rows)
            }
            K::ExtraRow { rows, cols } => {
                message!("fault-extra-row", row = rows + 1, size = size(rows, cols))
            }
            K::NoGrid => message!("fault-no-grid"),
            K::FullWidth { found, meant } => {
                message!("fault-full-width", found = quoted(found), meant = meant.to_string())
            }
            K::TextAfterRow { row } => message!("fault-text-after-row", row = row),
            K::AnswerLine => message!("fault-answer-line"),
            K::OutputTitle => message!("fault-output-title"),
            K::Bullet => message!("fault-bullet"),
            K::GridInTitle => message!("fault-grid-in-title"),
            K::Binary => message!("fault-binary"),
            K::Empty => message!("fault-empty"),
            K::Title => message!("fault-title"),
            K::TextAfterEnd => message!("fault-text-after-end"),
            _ => Message::untranslated(&self.message),
        }
    }
}

fn name(field: Field) -> Message {
    match field {
        Field::Rows => message!("fault-rows"),
        Field::Cols => message!("fault-cols"),
        Field::Entry => message!("fault-entry"),
    }
}

fn size(rows: usize, cols: usize) -> Message {
    message!("fault-size", rows = rows, cols = cols)
}

/// A character that could pass for another gets its code point too.
fn quoted(c: char) -> Message {
    match c {
        char::REPLACEMENT_CHARACTER => message!("fault-not-utf8"),
        _ if c.is_ascii() || text::is_invisible(c) => {
            Message::untranslated(format!("`{}`", text::escape_char(c)))
        }
        _ => Message::untranslated(format!("`{c}` (U+{:04X})", u32::from(c))),
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use robot_core::Policy;

    use super::*;
    use crate::input::{Item, Reader, Source};

    fn first_fault(input: &str) -> Diagnostic {
        let mut reader = Reader::new(Source::new("", input.as_bytes()), Policy::Tolerant);
        loop {
            let item = reader.next_item(&mut io::sink()).unwrap().expect(input);
            if let Item::Error(fault) | Item::Warning(fault) = item {
                return reader.explain(fault);
            }
        }
    }

    #[test]
    fn each_cause_is_a_sentence_whose_english_is_that_of_the_core() {
        let endless = format!("1 1 1\n{}", "N".repeat(20_000_000));
        let whole = ["", "words", "words\n1 1 1\nN", "\0", "Input: 1 1 1 N", &endless];
        let after_a_grid = [
            "words",
            "1 1 1 1\n",
            "1\nN",
            "1 1\nN",
            "1 -1 1",
            "1 1 1.5",
            "0 1 1",
            "99999 99999 1",
            "1 1 2",
            "1 1 1\nX",
            "1 1 1\né",
            "1 1 1\n\u{fffd}",
            "1 1 1\n\u{202e}",
            "1 1 1\nＮ",
            "2 2 1\nN\n",
            "1 1 1\nNN\n",
            "2 1 1\nN\n",
            "N",
            "1 1 1\nN // up",
            "1 step(s) to exit",
            "Sample Output",
            "- 1 1 1",
            "0 0 0\nwords",
        ];
        let later = after_a_grid.map(|text| format!("1 1 1\nN\n{text}"));
        for input in whole.into_iter().chain(later.iter().map(String::as_str)) {
            let fault = first_fault(input);
            assert!(matches!(fault.cause(), Message::Sentence { .. }), "{}", fault.message);
            assert_eq!(fault.cause().to_string(), fault.message);
        }
    }

    #[test]
    fn the_cause_and_the_excerpt_escape_the_same_characters() {
        let fault = first_fault("1 1 1\n\u{e0001}");
        for text in [fault.to_string(), fault.cause().to_string()] {
            assert!(text.contains(r"`\u{e0001}`") && !text.contains('\u{e0001}'), "{text}");
        }
    }
}
