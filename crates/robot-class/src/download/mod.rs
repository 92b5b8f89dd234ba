//! From a class's folder or zip to its submissions, and from a submission to its files.
//!
//! Nothing is unpacked to disk, so no zip can write anywhere. Nothing here knows a language.

mod attempts;
mod class;
mod clutter;
mod contents;
mod entry;
mod names;
mod platform;
mod programs;
mod submission;

pub use class::{Class, read_class};
pub use contents::Contents;
pub(crate) use names::detect_encoding;
pub use names::{NameEncoding, TakenNames, safe_name};
pub use programs::{Builder, Tried};
pub use submission::Submission;
