//! The inside of the `robot` command, as a library for its tests and benches.
//!
//! **This library is internal: any release may change it.** To embed the problem, use `robot-core`.
#![allow(missing_docs, clippy::missing_panics_doc, reason = "internal: names say most of it")]

pub mod commands;

mod guard;
mod interrupt;
mod marking;
mod message;
mod save;
pub mod solve;
mod source;
mod testing;
mod testlib;
