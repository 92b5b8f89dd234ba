//! The words for what goes wrong in a program, and where. Those who run it and those who grade it
//! both use them.

use serde::Serialize;

/// What went wrong while a program ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RunFault {
    OutsideArray,
    StackOverflow,
    LargeArray,
    EndOfInput,
    UnexpectedInput,
    NoValue,
    UnsetVariable,
    NoReturn,
    FreedMemory,
    BadAddress,
    DivisionByZero,
    Assertion,
    MissingFile,
    Other,
}

/// A line of a program's source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// The line itself, safe to show.
    pub code: String,
}
