//! Ctrl-C as an error that is returned, so that everything is cleaned up on the way out.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use robot_kit::error::{Error, Result};
use robot_kit::locale::Message;
use robot_run::interrupt::STOP;
pub use robot_run::interrupt::check;

/// From here on, a request to end the process only makes [`check`] fail.
pub fn catch() -> Result<()> {
    static IS_CAUGHT: AtomicBool = AtomicBool::new(false);
    if IS_CAUGHT.swap(true, Relaxed) {
        return Ok(());
    }
    set_handler().map_err(|error| {
        Error::refused(Message::untranslated(format!("cannot handle Ctrl-C: {error}")))
    })
}

#[cfg(unix)]
fn set_handler() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};

    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up_signal()) {
        signal_hook::flag::register(signal, STOP.clone())?;
    }
    Ok(())
}

#[cfg(windows)]
fn set_handler() -> io::Result<()> {
    ctrlc::set_handler(|| STOP.store(true, Relaxed)).map_err(io::Error::other)
}

/// The signal of a closed terminal, unless `nohup` has asked to ignore it. Only Linux has a safe
/// way to find that out, so on other systems the signal is left alone.
#[cfg(unix)]
fn hang_up_signal() -> Option<i32> {
    use signal_hook::consts::SIGHUP;

    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    let ignored = u64::from_str_radix(ignored.trim(), 16).ok()?;
    let its_bit = 1 << (SIGHUP - 1);
    (ignored & its_bit == 0).then_some(SIGHUP)
}
