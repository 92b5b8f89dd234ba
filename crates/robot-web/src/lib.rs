//! What the page's script calls. Every rule and sentence is the kit's; this only hands them over.
//!
//! Grids, rows and columns count from 0 here. **This library is internal: any release may change it.**
#![allow(missing_docs, clippy::missing_panics_doc, reason = "internal: names say most of it")]

mod checked;
mod edit;
mod fault;
mod input;
mod language;
mod view;

pub use checked::{CardRow, Checked};
pub use fault::Fault;
pub use input::{Input, decode, sample, test_grids};
pub use language::Language;
pub use view::{View, max_side};
