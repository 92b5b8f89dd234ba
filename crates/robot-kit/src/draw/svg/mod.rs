//! Pictures as SVG, for files and for the page.

mod drawing;
mod figure;
mod file;

pub use figure::{Figure, MAX_FIGURES, MAX_SIDE, STYLE};
pub use file::file;
