//! Files and standard input, opened for the kit to read.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;

use robot_core::Policy;
use robot_kit::error::{Context, Result};
use robot_kit::input::{Reader, Source};
use robot_kit::{message, text};

use crate::guard;
use crate::message::{locale, tell};

pub struct Opened {
    pub source: Source<'static>,
    /// What is behind the source. On Unix, also a pipe, a terminal or standard input.
    pub file: Option<Arc<File>>,
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Opened> {
    let (name, file) = if path == Path::new("-") {
        ("<stdin>".into(), stdin_file())
    } else {
        (text::path(path), Some(File::open(path).cannot_read(path)?))
    };
    let file = file.map(Arc::new);
    let mut source = match file.clone() {
        Some(file) => Source::new(&name, Fused(Some(file))),
        None => Source::new(&name, Fused(Some(io::stdin()))),
    };
    let watched = file.clone();
    source.is_ready = Box::new(move || watched.as_deref().is_some_and(is_ready));
    Ok(Opened { source, file })
}

/// As [`open`], but refuses the file that standard output goes to, and says so if it is
/// waiting for the keyboard.
pub fn open_grids(path: &Path) -> Result<Opened> {
    guard::apart(Path::new(guard::STREAM), [path])?;
    if path == Path::new("-") && io::stdin().is_terminal() {
        tell(locale().say(&message!("input-waiting")));
    }
    open(path)
}

/// Reads as people bring it, and prints the warnings.
pub fn tolerant(source: Source<'_>) -> Reader<'_> {
    let mut reader = Reader::new(source, Policy::Tolerant);
    reader.warn = Box::new(|warning| tell(warning.text(locale())));
    reader
}

pub fn reader(path: &Path) -> Result<Reader<'static>> {
    Ok(tolerant(open_grids(path)?.source))
}

/// Stays at its end once it has come to it. A terminal would wait for a second Ctrl-D.
struct Fused<R>(Option<R>);

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(bytes) = &mut self.0 else { return Ok(0) };
        let count = bytes.read(buffer)?;
        if count == 0 && !buffer.is_empty() {
            self.0 = None;
        }
        Ok(count)
    }
}

#[cfg(unix)]
fn stdin_file() -> Option<File> {
    use std::os::fd::AsFd;
    io::stdin().as_fd().try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
fn stdin_file() -> Option<File> {
    None
}

/// Gives a writer such as `cat a b` a moment to go on.
#[cfg(unix)]
fn is_ready(file: &File) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let moment = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
    let mut watched = [PollFd::new(file, PollFlags::IN)];
    // On macOS a terminal cannot be polled, which must not pass for being ready.
    poll(&mut watched, Some(&moment)) == Ok(1) && !watched[0].revents().contains(PollFlags::NVAL)
}

#[cfg(not(unix))]
fn is_ready(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}
