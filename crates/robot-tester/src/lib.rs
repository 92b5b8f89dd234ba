//! The test of one solution: find its program, fill in its report card, shrink a failure, and say
//! why it fails.
//!
//! What to run and what it means is apart from how a process is run. The first sees only
//! [`robot_run::Program`], so a closure can stand in for a solution.
//!
//! **This library is internal: any release may change it.** To embed the problem, use `robot-core`.
#![allow(missing_docs, clippy::missing_panics_doc, reason = "internal: names say most of it")]

mod calibrate;
mod choose;
mod experiment;
mod plan;
mod report;
mod runner;
mod search;
mod settings;
mod steps;
mod trial;
mod warning;

pub use choose::{Candidates, Programs, SeparateProgram, is_source, is_useful};
pub use report::{Evidence, Report};
pub use robot_grade::verdict::Verdict;
pub use robot_run::File;
pub use settings::{Settings, ShowEarly};
pub use steps::{prepare, test_candidates, test_command, test_file, test_program};
