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

use std::io;
use std::path::Path;
use std::process::Command;

pub use watch::prepare;

use crate::program::{Limits, Run};

/// Whether this system keeps a solution from writing outside its own folder.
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
