//! The inside of the `robot` command, as a library for its tests, fuzz targets and benches.
//!
//! **This library is internal: any release may change it.** To embed the problem, use `robot-core`.
#![allow(missing_docs, clippy::missing_panics_doc, reason = "internal: names say most of it")]

pub mod answer;
pub mod check;
pub mod commands;
pub mod draw;
pub mod error;
pub mod export;
pub mod generate;
pub mod input;
pub mod judge;
pub mod save;
pub mod text;
