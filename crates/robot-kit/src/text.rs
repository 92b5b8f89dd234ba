//! Words for people: colours, plurals, and text from outside made safe and short enough to show.

use std::fmt::Display;
use std::path::Path;

use anstyle::{AnsiColor, Style};

use crate::locale::{Locale, Message};
use crate::message;

pub const BOLD: Style = Style::new().bold();
pub const BAD: Style = AnsiColor::BrightRed.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const FRAME: Style = AnsiColor::BrightBlue.on_default().bold();

/// What a Chinese keyboard types for a space. It is wide enough to be told from a plain one.
const FULL_WIDTH_SPACE: char = '\u{3000}';

/// `c`, or an escape if a terminal would hide it or obey it.
pub fn escape_char(c: char) -> String {
    let is_shown = c == FULL_WIDTH_SPACE || !is_invisible(c);
    if is_shown { c.to_string() } else { c.escape_debug().to_string() }
}

/// `text` escaped, and cut to `max` characters.
pub fn escape(text: &str, max: usize) -> String {
    let mut chars = text.chars();
    let shown: String = chars.by_ref().take(max).map(escape_char).collect();
    if chars.next().is_some() { shown + "..." } else { shown }
}

pub fn path(path: impl AsRef<Path>) -> String {
    escape(&path.as_ref().to_string_lossy(), 300)
}

/// `text` with blanks after it, to fill so many columns of a terminal.
pub fn pad(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(unicode_width::UnicodeWidthStr::width(text)))
}

/// A line such as `warning: text`.
pub fn labelled(style: Style, label: &Message, text: &str, locale: Locale) -> String {
    let label = format!("{style}{}{style:#}", locale.say(label));
    locale.say(&message!("report-labelled", label = label, text = text))
}

/// `1 row`, `2 rows`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// Whether a terminal would hide a character, or obey it.
pub fn is_invisible(c: char) -> bool {
    // After a letter, an accent or a vowel sign is shown as it is, and names need theirs.
    !c.is_ascii_graphic() && format!("a{c}").escape_debug().count() > 2
}
