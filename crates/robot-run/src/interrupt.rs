//! A request to stop, as an error that is returned, so that everything is cleaned up on the way out.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use robot_kit::error::{Error, Result};

/// Setting this stops every test. The `robot` command sets it on Ctrl-C.
pub static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn check() -> Result<()> {
    if STOP.load(Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
}
