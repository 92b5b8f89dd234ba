//! Why some work stops early. For a test of a solution, that is never a verdict.

use std::path::Path;
use std::{fmt, io};

use crate::input::Diagnostic;
use crate::locale::{Locale, Message};
use crate::message;
use crate::text::{self, BAD};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// The input is at fault.
    Input(Box<Diagnostic>),
    /// The request cannot be met, or a named file cannot be read or written.
    Refused(Message),
    /// Standard output failed.
    Output(io::Error),
    /// Ctrl-C, or a request to end.
    Interrupted,
}

impl Error {
    pub fn refused(reason: Message) -> Self {
        Self::Refused(reason)
    }

    /// With colours.
    pub fn text(&self, locale: Locale) -> String {
        let reason = match self {
            Self::Input(diagnostic) => return diagnostic.text(locale),
            Self::Refused(reason) => locale.say(reason),
            Self::Output(error) => locale.say(&message!("cannot-print", why = why(error))),
            Self::Interrupted => locale.say(&message!("interrupted")),
        };
        text::labelled(BAD, &message!("report-error"), &reason, locale)
    }
}

/// In English.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Locale::default()))
    }
}

/// A bare `?` is for writes to standard output. Other I/O goes through [`Context`].
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// The system's words for an error. Only the most common errors are translated.
pub fn why(error: &io::Error) -> Message {
    match (error.kind(), error.raw_os_error().map(i64::from)) {
        (io::ErrorKind::NotFound, Some(code)) => message!("io-not-found", code = code),
        (io::ErrorKind::PermissionDenied, Some(code)) => message!("io-denied", code = code),
        (io::ErrorKind::IsADirectory, Some(code)) => message!("io-folder", code = code),
        (io::ErrorKind::StorageFull, Some(code)) => message!("io-full", code = code),
        _ => Message::untranslated(error.to_string()),
    }
}

pub trait Context<T> {
    fn cannot_read(self, path: impl AsRef<Path>) -> Result<T>;
    fn cannot_write(self, path: impl AsRef<Path>) -> Result<T>;
}

impl<T> Context<T> for io::Result<T> {
    fn cannot_read(self, path: impl AsRef<Path>) -> Result<T> {
        let reason =
            |error: io::Error| message!("cannot-read", name = text::path(path), why = why(&error));
        self.map_err(reason).map_err(Error::Refused)
    }

    fn cannot_write(self, path: impl AsRef<Path>) -> Result<T> {
        let reason =
            |error: io::Error| message!("cannot-write", name = text::path(path), why = why(&error));
        self.map_err(reason).map_err(Error::Refused)
    }
}
