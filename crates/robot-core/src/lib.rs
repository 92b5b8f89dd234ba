#![doc = include_str!("../README.md")]
#![no_std]
#![deny(clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[cfg(feature = "alloc")]
extern crate alloc;

mod direction;
mod grid;
#[cfg(feature = "alloc")]
mod grid_buf;
mod map;
mod parse;
mod walk;

pub use direction::Direction;
pub use grid::{Cell, Grid, GridError, JUDGE_MAX_SIDE, MAX_CELLS, TERMINATOR};
#[cfg(feature = "alloc")]
pub use grid_buf::GridBuf;
pub use map::{Map, Slot};
pub use parse::{Event, Fault, FaultKind, Field, Parser, Policy, Position};
pub use walk::{Outcome, Path};
