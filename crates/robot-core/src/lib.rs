#![cfg_attr(feature = "alloc", doc = include_str!("../README.md"))]
#![cfg_attr(
    not(feature = "alloc"),
    doc = "The contest problem Robot Motion as a `no_std` library. Start at [`Parser`] or [`Grid`], \
           or turn on the `alloc` feature for `grids`, which reads a whole text in one call."
)]
#![no_std]
#![deny(clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)]
#![warn(clippy::missing_errors_doc)]

#[cfg(feature = "alloc")]
extern crate alloc;

mod direction;
mod grid;
#[cfg(feature = "alloc")]
mod grid_buf;
#[cfg(feature = "alloc")]
mod grids;
mod map;
#[cfg(feature = "alloc")]
mod map_buf;
mod outcome;
mod parse;
mod path;
mod walk;

pub use direction::Direction;
pub use grid::{Cell, Grid, GridError, JUDGE_MAX_SIDE, MAX_CELLS, TERMINATOR};
pub use map::{Map, Slot};
pub use outcome::Outcome;
pub use parse::{Encoding, Event, Fault, FaultKind, Field, Parser, Policy, Position};
pub use path::Path;
#[cfg(feature = "alloc")]
pub use {grid_buf::GridBuf, grids::Grids, grids::grids, map_buf::MapBuf};
