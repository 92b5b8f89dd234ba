//! Lines for standard error.

use std::fmt::Display;
use std::io::Write;

use robot_kit::locale::{Locale, Message};
use robot_kit::text::WARN;

/// The system's language, if there are sentences in it.
pub fn system_locale() -> Option<Locale> {
    Locale::of_tag(&sys_locale::get_locale()?)
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(line: impl Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub fn warn(message: impl Display) {
    tell(format_args!("{WARN}warning{WARN:#}: {message}"));
}

/// Tells a beginner what to do, in the system's language.
pub fn advise(advice: &Message) {
    tell(format_args!("\n{}", system_locale().unwrap_or_default().say(advice)));
}
