//! From source files to a program that runs.

mod candidate;
mod choose;
mod command;
mod compile;
mod compiler;
mod executable;
mod files;
mod help;
pub mod installed;
pub mod names;
mod restore;
mod source;
mod workspace;

pub use candidate::Candidate;
pub use choose::{choose, separate_programs};
pub use command::CommandLine;
pub use compile::{Attempt, BUILD_LIMITS, Build, Built, EXECUTABLE};
pub use compiler::Compiler;
pub use files::Files;
pub use help::Help;
pub use source::{SourceFile, places_in, regex};
pub use workspace::Workspace;
