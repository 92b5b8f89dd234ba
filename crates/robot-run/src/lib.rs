//! Builds any program, and runs it within limits. Nothing here knows what the program is for.
//!
//! [`Sources`] never change. [`Build::new`] gives them to a language's toolchain, and the result
//! runs as a [`Program`]. Each module uses only those to the right of it:
//!
//! ```text
//! built > language > copies, dialect > compiled > compiler > scratch > executable > sources > folder
//! ```
//!
//! **This library is internal: any release may change it.** To embed the problem, use `robot-core`.
#![allow(missing_docs, clippy::missing_panics_doc, reason = "internal: names say most of it")]

mod built;
mod command;
mod compiled;
mod compiler;
mod copies;
mod dialect;
mod executable;
mod files;
mod folder;
mod installed;
pub mod interrupt;
pub mod language;
mod names;
mod process;
mod program;
mod scratch;
mod sources;

pub use built::{Build, Built, Failed};
pub use executable::Executable;
pub use files::Files;
pub use folder::undisturbed;
pub use process::{is_confined, prepare, threads};
pub use program::{Crash, Ending, Limits, Program, Run};
pub use sources::{File, SourceFile, Sources, places_in};

/// A regular expression that is written in the code, and so is known to be valid.
pub fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("the pattern is valid")
}
