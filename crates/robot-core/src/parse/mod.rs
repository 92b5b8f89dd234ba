//! Bytes to grids, a piece at a time.
//!
//! ```text
//! bytes -> lexer -> tokens -> grammar -> grids, and faults
//!      \                  \-> layout  -> faults under the strict policy only
//!       \-> shortcut -> the same grids, sooner, where they are plainly laid out
//! ```
//!
//! The grammar hands each part of the input to `title`, `header`, `rows` or `misplaced`.

mod cause;
mod encoding;
mod fault;
mod grammar;
mod header;
mod layout;
mod lexer;
mod misplaced;
mod parser;
mod policy;
mod queue;
mod rows;
mod shortcut;
mod title;

pub use encoding::Encoding;
pub use fault::{Fault, FaultKind, Field, Position};
pub use parser::{Event, Parser};
pub use policy::Policy;
