//! A class, from its download to its marks.
//!
//! ```text
//! sheet ----> roster ----------------+--> each submission's row --> gradebook --+
//!               v                    |                                 ^        +--> report_folder
//! download -> submissions -----------+--> solution, and its test ------+--------+--> tally
//! ```
//!
//! **This library is internal: any release may change it.** To embed the problem, use `robot-core`.
#![allow(missing_docs, clippy::missing_panics_doc, reason = "internal: names say most of it")]

pub mod download;
mod feedback;
mod gradebook;
pub mod report_folder;
mod roster;
mod sheet;
mod solution;
pub mod tally;

pub use gradebook::{Gradebook, Request};
pub use roster::Roster;
pub use solution::{Solution, Tested};
