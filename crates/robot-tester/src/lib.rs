//! `robot test`: build a solution, find where it fails, shrink that, and say why.
//!
//! What to run and what it means is apart from how a process is run. The first sees only
//! [`Program`], so a closure can stand in for a solution.
//!
//! **This library is internal: any release may change it.** To embed the problem, use `robot-core`.
#![allow(missing_docs, clippy::missing_panics_doc, reason = "internal: names say most of it")]

mod cause;
pub mod download;
mod error;
pub mod interrupt;
mod language;
mod narrow;
mod plan;
mod process;
mod program;
mod report;
mod runner;
mod session;
mod solution;
mod source;
mod submission;
mod warnings;
mod workshop;

pub use error::{Error, Result};
pub use program::{Ending, Limits, Program, Run};
pub use report::{Evidence, Json, Report};
pub use robot_kit::verdict::Verdict;
pub use solution::{Settings, Solution, prepare, test_program, threads};
pub use submission::{Submission, read_class};
