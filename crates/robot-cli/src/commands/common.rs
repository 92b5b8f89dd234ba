//! What several commands need.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use robot_kit::error::Error;

use crate::message::{locale, tell};

/// The status for input or a solution that is at fault.
pub const AT_FAULT: u8 = 1;
/// The status for wrong usage or an I/O error.
pub const REFUSED: u8 = 2;
/// The status that shells give a command ended by Ctrl-C.
const INTERRUPTED: u8 = 130;

/// Prints an error, and gives its status.
pub fn report(error: &Error) -> u8 {
    let status = match error {
        Error::Interrupted => return INTERRUPTED,
        Error::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
        Error::Input(_) => AT_FAULT,
        Error::Output(_) | Error::Refused(_) => REFUSED,
    };
    tell(error.text(locale()));
    status
}

/// Standard output for bulk text with no colour in it. The buffer is small, so that the fast
/// path's answers pass it by.
pub fn plain_stdout() -> impl Write {
    BufWriter::new(io::stdout().lock())
}

/// The files, or standard input for none.
pub fn or_stdin(files: &[PathBuf]) -> impl Iterator<Item = &Path> {
    files.iter().map(Path::new).chain(files.is_empty().then_some(Path::new("-")))
}

/// Two numbers with `separator` between them.
pub fn parse_pair(text: &str, separator: char) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separator)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// A fresh seed, short enough to type and to survive JSON's floats.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}
