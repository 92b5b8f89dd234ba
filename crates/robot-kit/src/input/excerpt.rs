//! The line around a fault, made safe and short enough to show.

use std::ops::Range;

use crate::text;

/// How many characters are shown on each side of a fault.
const CONTEXT: usize = 32;

/// Enough bytes for one more character than is shown.
const CONTEXT_BYTES: usize = 4 * (CONTEXT + 2);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excerpt {
    pub text: String,
    /// The bytes of `text` that show the character at fault. Empty at the end of a line.
    pub mark: Range<usize>,
}

impl Excerpt {
    /// From the input on each side of a fault.
    pub(super) fn new(before: &[u8], after: &[u8]) -> Self {
        let before = String::from_utf8_lossy(&before[before.len().saturating_sub(CONTEXT_BYTES)..]);
        let after = String::from_utf8_lossy(&after[..after.len().min(CONTEXT_BYTES)]);
        let before = before.rsplit(['\r', '\n']).next().unwrap_or_default();
        let mut after = after.split(['\r', '\n']).next().unwrap_or_default().chars();

        let mut text = escape_end(before);
        let start = text.len();
        text.extend(after.next().map(text::escape_char));
        let mark = start..text.len();
        text += &text::escape(after.as_str(), CONTEXT);
        Self { text, mark }
    }

    /// Whether more input could lengthen the excerpt.
    pub(super) fn wants_more(after: &[u8]) -> bool {
        after.len() < CONTEXT_BYTES && !after.iter().any(|byte| b"\r\n".contains(byte))
    }

    /// The mark's column in the text as it is shown, counted from 1.
    pub(super) fn column(&self) -> u64 {
        self.text[..self.mark.start].chars().count() as u64 + 1
    }
}

/// As [`text::escape`], but keeps the end.
fn escape_end(text: &str) -> String {
    let hidden = text.chars().count().saturating_sub(CONTEXT);
    let mut shown = String::from(if hidden > 0 { "..." } else { "" });
    shown.extend(text.chars().skip(hidden).map(text::escape_char));
    shown
}
