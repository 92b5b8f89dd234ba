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
    origin: Origin,
    /// Known once reading has begun.
    utf16: Option<bool>,
}

/// What is behind the bytes.
enum Origin {
    Memory,
    /// On Unix, also a pipe, a terminal or standard input.
    File(Arc<File>),
    Unknown,
}

impl<'a> Source<'a> {
    /// A source whose reads do not wait on anyone.
    pub fn new(name: &str, bytes: impl Read + 'a) -> Self {
        Self { name: name.to_owned(), bytes: Box::new(bytes), origin: Origin::Memory, utf16: None }
    }

    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        let (name, file) = if path == Path::new("-") {
            ("<stdin>".into(), platform::stdin_file())
        } else {
            (text::path(path), Some(File::open(path).cannot("read", path)?))
        };
        Ok(match file.map(Arc::new) {
            Some(file) => Self { origin: Origin::File(file.clone()), ..Self::new(&name, file) },
            None => Self { origin: Origin::Unknown, ..Self::new(&name, io::stdin()) },
        })
    }

    /// A file that can seek and needs no decoding, and the offset `back` bytes before its next read.
    pub fn file_at(&self, back: usize) -> Option<(&File, u64)> {
        let (Origin::File(file), false) = (&self.origin, self.is_utf16()) else { return None };
        Some((file, file.as_ref().stream_position().ok()?.checked_sub(back as u64)?))
    }

    /// Leaves out bytes that were read through [`Self::file_at`].
    pub fn pass_over(&self, count: u64) -> io::Result<()> {
        let (Origin::File(file), 1..) = (&self.origin, count) else { return Ok(()) };
        file.as_ref().seek_relative(count.cast_signed())
    }

    /// Whether a read would come back soon.
    pub fn is_ready(&self) -> bool {
        match &self.origin {
            Origin::Memory => true,
            Origin::File(file) => platform::is_ready(file),
            Origin::Unknown => false,
        }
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

#[cfg(unix)]
mod platform {
    use std::fs::File;
    use std::os::fd::AsFd;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    pub fn stdin_file() -> Option<File> {
        std::io::stdin().as_fd().try_clone_to_owned().ok().map(File::from)
    }

    /// Gives a writer such as `cat a b` a moment to go on.
    pub fn is_ready(file: &File) -> bool {
        let moment = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
        let mut watched = [PollFd::new(file, PollFlags::IN)];
        // On macOS a terminal cannot be polled, which must not pass for being ready.
        poll(&mut watched, Some(&moment)) == Ok(1)
            && !watched[0].revents().contains(PollFlags::NVAL)
    }
}

#[cfg(not(unix))]
mod platform {
    use std::fs::File;

    pub fn stdin_file() -> Option<File> {
        None
    }

    pub fn is_ready(file: &File) -> bool {
        file.metadata().is_ok_and(|metadata| metadata.is_file())
    }
}
