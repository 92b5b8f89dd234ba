//! Ctrl-C as an error that is returned, so that everything is cleaned up on the way out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use robot_kit::error::{Context, Error, Result};

/// From here on, a request to end the process only sets `stop`.
#[cfg(unix)]
pub fn catch(stop: &Arc<AtomicBool>) -> Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};

    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up_signal()) {
        signal_hook::flag::register(signal, stop.clone()).cannot("handle", "Ctrl-C")?;
    }
    Ok(())
}

/// From here on, Ctrl-C only sets `stop`.
#[cfg(windows)]
pub fn catch(stop: &Arc<AtomicBool>) -> Result<()> {
    let stop = stop.clone();
    let handled = ctrlc::set_handler(move || stop.store(true, Relaxed));
    handled.map_err(std::io::Error::other).cannot("handle", "Ctrl-C")
}

pub fn check(stop: &AtomicBool) -> Result<()> {
    if stop.load(Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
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
