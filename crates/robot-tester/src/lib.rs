//! `robot test`: build a solution, fill in its report card, shrink a failure, and say why it fails.
//!
//! What to run and what it means is apart from how a process is run. The first sees only
//! [`Program`], so a closure can stand in for a solution.
//!
//! **This library is internal: any release may change it.** To embed the problem, use `robot-core`.
#![allow(missing_docs, clippy::missing_panics_doc, reason = "internal: names say most of it")]

mod build;
mod calibrate;
mod dialect;
pub mod download;

mod experiment;
pub mod interrupt;
mod language;
mod plan;
mod process;
mod program;
mod report;
mod runner;
mod search;
mod settings;
mod solution;
mod steps;
mod trial;
mod warning;

pub use build::Files;

pub use language::of as language_of;
pub use process::is_confined;
pub use program::{Crash, Ending, Limits, Program, Run};
pub use report::{Evidence, Report};
pub use robot_grade::verdict::Verdict;
pub use settings::Settings;
pub use solution::Solution;
pub use steps::{prepare, test_program, threads};
