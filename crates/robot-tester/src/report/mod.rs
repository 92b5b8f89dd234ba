//! What came of a test, and how that is shown to people and to programs.

mod json;
mod text;
mod value;

pub use value::{Evidence, Report};
