//! A named stream of UTF-8, whichever way its text was saved.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Context, Result};
use crate::text;

pub struct Source<'a> {
    /// Escaped, and ready to show.
    pub name: String,
    bytes: Box<dyn Read + 'a>,
    /// What `bytes` reads, if that is a regular file.
    file: Option<Arc<File>>,
    /// Known once reading has begun.
    utf16: Option<bool>,
    /// Whether a read would come back soon.
    ready: fn() -> bool,
}

impl<'a> Source<'a> {
    /// A source whose reads do not wait on anyone.
    pub fn new(name: &str, bytes: impl Read + 'a) -> Self {
        Self {
            name: name.to_owned(),
            bytes: Box::new(bytes),
            file: None,
            utf16: None,
            ready: || true,
        }
    }

    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "<stdin>".into() } else { text::path(path) };
        let file =
            if is_stdin { stdin_file() } else { Some(File::open(path).cannot("read", path)?) };
        let is_regular = |file: &File| file.metadata().is_ok_and(|metadata| metadata.is_file());
        Ok(match file.map(Arc::new) {
            Some(file) if is_regular(&file) => {
                Self { file: Some(file.clone()), ..Self::new(&name, file) }
            }
            Some(file) if !is_stdin => Self { ready: || false, ..Self::new(&name, file) },
            _ => Self { ready: stdin_is_ready, ..Self::new(&name, io::stdin()) },
        })
    }

    /// A regular file that needs no decoding, and the offset `back` bytes before its next read.
    pub fn file_at(&self, back: usize) -> Option<(&File, u64)> {
        let mut file = self.file.as_deref().filter(|_| !self.is_utf16())?;
        Some((file, file.stream_position().ok()?.checked_sub(back as u64)?))
    }

    /// Leaves out bytes that were read through [`Self::file_at`].
    pub fn pass_over(&self, count: u64) -> io::Result<()> {
        let Some(mut file) = self.file.as_deref().filter(|_| count > 0) else { return Ok(()) };
        file.seek_relative(count.cast_signed())
    }

    pub fn is_ready(&self) -> bool {
        (self.ready)()
    }

    pub fn is_utf16(&self) -> bool {
        self.utf16 == Some(true)
    }

    /// Tells UTF-16 by its byte order mark, or by the zero half of its first character.
    fn detect_encoding(&mut self) -> io::Result<()> {
        let mut start = Vec::new();
        self.bytes.by_ref().take(2).read_to_end(&mut start)?;
        let encoding = match start[..] {
            [0xff, 0xfe] | [1..0x80, 0] => Some(UTF_16LE),
            [0xfe, 0xff] | [0, 1..0x80] => Some(UTF_16BE),
            _ => None,
        };
        self.utf16 = Some(encoding.is_some());
        let rest = std::mem::replace(&mut self.bytes, Box::new(io::empty()));
        self.bytes = match (encoding, start.len()) {
            (Some(_), _) => {
                let whole = Cursor::new(start).chain(rest);
                Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole))
            }
            (None, 2) => Box::new(Cursor::new(start).chain(rest)),
            // The input has ended, and a terminal would not say so twice.
            (None, _) => Box::new(Cursor::new(start)),
        };
        Ok(())
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.utf16.is_none() {
            self.detect_encoding()?;
        }
        loop {
            match self.bytes.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

/// Gives a writer such as `cat a b` a moment to go on.
#[cfg(unix)]
fn stdin_is_ready() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let moment = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
    poll(&mut [PollFd::new(&io::stdin(), PollFlags::IN)], Some(&moment)) == Ok(1)
}

#[cfg(not(unix))]
fn stdin_is_ready() -> bool {
    false
}

#[cfg(unix)]
fn stdin_file() -> Option<File> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
fn stdin_file() -> Option<File> {
    None
}
