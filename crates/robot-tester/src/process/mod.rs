//! How a process is run: in a group of its own, within limits, and leaving nothing behind.

mod capture;
#[cfg(target_os = "linux")]
mod descendants;
mod group;
mod watch;

pub use watch::{prepare, run};
