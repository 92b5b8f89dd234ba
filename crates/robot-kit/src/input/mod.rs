//! From streams of bytes to grids, or to messages that show what is wrong.

mod cause;
mod diagnostic;
mod excerpt;
mod first_header;
mod help;
mod reader;
mod source;
mod validate;
mod window;

pub use diagnostic::Diagnostic;
pub use excerpt::Excerpt;
pub use reader::{Item, Reader, Skipped};
pub use source::{Source, decode};
pub use validate::validate;
pub use window::{PAGE, first_page};
