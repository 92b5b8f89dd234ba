//! A class, from its download to its marks.
//!
//! **This library is internal: any release may change it.** To embed the problem, use `robot-core`.
#![allow(missing_docs, clippy::missing_panics_doc, reason = "internal: names say most of it")]

pub mod download;
mod feedback;
mod gradebook;
pub mod report_folder;
mod solution;
pub mod tally;

pub use gradebook::Gradebook;
pub use solution::{Solution, Tested};
