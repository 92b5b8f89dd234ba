//! How a process is run: in a group of its own, within limits, and leaving nothing behind.

mod capture;
#[cfg(target_os = "linux")]
mod confine;
#[cfg(target_os = "linux")]
mod descendants;
mod ending;
mod group;
mod usage;
mod watch;

use std::path::Path;
use std::process::Command;
use std::{io, thread};

pub use capture::lock;
pub use watch::prepare;

use crate::program::{Limits, Run};

/// How many threads are worth having: one for each core, unless the address space is limited.
/// Each takes a heap of its own from that, and one that gets none runs out of memory.
pub fn threads() -> usize {
    #[cfg(unix)]
    if rustix::process::getrlimit(rustix::process::Resource::As).current.is_some() {
        return 1;
    }
    thread::available_parallelism().map_or(1, std::num::NonZero::get)
}

/// Whether this system keeps a program from writing outside its own folder.
pub fn is_confined() -> bool {
    #[cfg(target_os = "linux")]
    return confine::is_supported();
    #[cfg(not(target_os = "linux"))]
    false
}

/// A program with an `own_folder` may write only so much there, and on Linux nowhere else.
/// Fails with [`io::ErrorKind::Interrupted`] on Ctrl-C.
pub fn run(command: Command, own_folder: Option<&Path>, limits: Limits) -> io::Result<Run> {
    let run = || watch::run(command, own_folder, limits);
    #[cfg(target_os = "linux")]
    if let Some(folder) = own_folder {
        return confine::to(folder, run);
    }
    run()
}
