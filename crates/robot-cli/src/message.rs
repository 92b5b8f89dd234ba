//! Lines for standard error, and their language.

use std::fmt::Display;
use std::io::Write;
use std::sync::OnceLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use robot_kit::locale::{Locale, Message};
use robot_kit::message;
use robot_kit::text::{self, WARN};

static LOCALE: OnceLock<Locale> = OnceLock::new();

/// The option of the commands that a student uses. The others speak English.
#[derive(clap::Args, Clone, Copy)]
pub struct Lang {
    /// The language of the text [default: the system's]
    #[arg(long, value_parser = locale_parser())]
    lang: Option<Locale>,
}

impl Lang {
    pub fn apply(self) {
        speak(self.lang);
    }
}

/// Sets the language of all text for people: the one that was `chosen`, or else the system's.
pub fn speak(chosen: Option<Locale>) -> Locale {
    *LOCALE.get_or_init(|| chosen.or_else(system_locale).unwrap_or_default())
}

pub fn locale() -> Locale {
    LOCALE.get().copied().unwrap_or_default()
}

pub fn locale_parser() -> impl TypedValueParser<Value = Locale> {
    PossibleValuesParser::new(Locale::all().map(Locale::code))
        .map(|code| Locale::of_tag(&code).expect("it is one"))
}

/// The system's language, if there are sentences in it.
fn system_locale() -> Option<Locale> {
    Locale::of_tag(&sys_locale::get_locale()?)
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(line: impl Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub fn warn(warning: &Message) {
    tell(text::labelled(WARN, &message!("report-warning"), &locale().say(warning), locale()));
}

/// Tells a beginner what to do.
pub fn advise(advice: &Message) {
    tell(format_args!("\n{}", locale().say(advice)));
}
