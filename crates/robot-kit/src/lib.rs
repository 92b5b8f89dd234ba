//! Pure tools on the model in `robot-core`. Nothing here touches a file, a process, a clock, the
//! environment or a terminal, so the command and the page share all of it, wording included.
//!
//! **This library is internal: any release may change it.** To embed the problem, use `robot-core`.
#![allow(missing_docs, clippy::missing_panics_doc, reason = "internal: names say most of it")]

pub mod check;
pub mod draw;
pub mod error;
pub mod fault;
pub mod generate;
pub mod input;
pub mod json;
pub mod locale;
pub mod package;
pub mod text;
