//! What the system's status says of how a program ended.

use std::process::ExitStatus;

use robot_kit::fault::RunFault;
use robot_kit::message;

use crate::program::{Crash, Ending};

#[cfg(unix)]
pub fn of(status: ExitStatus) -> Ending {
    use std::os::unix::process::ExitStatusExt;

    use robot_kit::locale::Message;
    use rustix::process::Signal;

    if let Some(code) = status.code() {
        return Ending::Exited(code);
    }
    let number = i64::from(status.signal().unwrap_or_default());
    let (words, fault) = match status.signal().and_then(Signal::from_named_raw) {
        Some(Signal::XFSZ) => return Ending::TooLargeFile,
        // It does not tell a bad address from a full stack.
        Some(Signal::SEGV) => (message!("crash-segv", number = number), None),
        Some(Signal::ABORT) => (message!("crash-abort", number = number), None),
        Some(Signal::FPE) => {
            (message!("crash-arithmetic", number = number), Some(RunFault::DivisionByZero))
        }
        _ => (Message::untranslated(status.to_string()), None),
    };
    Ending::Crashed(Crash { words, fault })
}

/// Windows has no signals. A crash ends with the code of its exception.
#[cfg(windows)]
pub fn of(status: ExitStatus) -> Ending {
    let status = status.code().expect("every ending has a code on Windows");
    let code = format!("{status:#X}");
    let (words, fault) = match status.cast_unsigned() {
        0xC000_0005 => (message!("crash-access", code = code), Some(RunFault::BadAddress)),
        0xC000_0094 => (message!("crash-division", code = code), Some(RunFault::DivisionByZero)),
        0xC000_00FD => (message!("crash-stack", code = code), Some(RunFault::StackOverflow)),
        0xC000_001D => (message!("crash-instruction", code = code), None),
        0xC000_0135 => (message!("crash-dll", code = code), None),
        0xC000_0374 => (message!("crash-heap", code = code), None),
        0x8000_0000..0xD000_0000 => (message!("crash-exception", code = code), None),
        // Among these is -1, from `return -1`.
        _ => return Ending::Exited(status),
    };
    Ending::Crashed(Crash { words, fault })
}
