//! What the system's status says of how a program ended.

use std::process::ExitStatus;

use robot_grade::explain::RunFault;

use crate::program::{Crash, Ending};

#[cfg(unix)]
pub fn of(status: ExitStatus) -> Ending {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::Signal;

    if let Some(code) = status.code() {
        return Ending::Exited(code);
    }
    let fault = match status.signal().and_then(Signal::from_named_raw) {
        Some(Signal::XFSZ) => return Ending::TooLargeFile,
        Some(Signal::FPE) => Some(RunFault::DivisionByZero),
        // SIGSEGV does not tell a bad address from a full stack.
        _ => None,
    };
    Ending::Crashed(Crash { words: status.to_string(), fault })
}

/// Windows has no signals. A crash ends with the code of its exception.
#[cfg(windows)]
pub fn of(status: ExitStatus) -> Ending {
    let code = status.code().expect("every ending has a code on Windows");
    let (name, fault) = match code.cast_unsigned() {
        0xC000_0005 => ("access violation", Some(RunFault::BadAddress)),
        0xC000_0094 => ("integer division by zero", Some(RunFault::DivisionByZero)),
        0xC000_00FD => ("stack overflow", Some(RunFault::StackOverflow)),
        0xC000_001D => ("illegal instruction", None),
        0xC000_0135 => ("DLL not found", None),
        0xC000_0374 => ("heap corruption", None),
        0x8000_0000..0xD000_0000 => ("exception", None),
        // Among these is -1, from `return -1`.
        _ => return Ending::Exited(code),
    };
    Ending::Crashed(Crash { words: format!("{name} ({code:#X})"), fault })
}
