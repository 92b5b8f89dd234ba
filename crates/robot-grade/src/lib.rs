//! Grades what a solution has printed. Nothing here knows how the text was obtained, so the command
//! and the page share all of it.
//!
//! **This library is internal: any release may change it.** To embed the problem, use `robot-core`.
#![allow(missing_docs, clippy::missing_panics_doc, reason = "internal: names say most of it")]

pub mod card;
pub mod edit;
pub mod explain;
pub mod output;
pub mod review;
pub mod shrink;
pub mod verdict;
