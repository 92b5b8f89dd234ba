//! A named stream of UTF-8, whichever way its text was saved.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{Context, Result};
use crate::text;

pub struct Source<'a> {
    /// Escaped, and ready to show.
    pub name: String,
    bytes: Box<dyn Read + 'a>,
    /// Known once reading has begun.
    utf16: Option<bool>,
    /// Whether a read would come back soon.
    ready: fn() -> bool,
}

impl<'a> Source<'a> {
    /// A source whose reads do not wait on anyone.
    pub fn new(name: &str, bytes: impl Read + 'a) -> Self {
        Self { name: name.to_owned(), bytes: Box::new(bytes), utf16: None, ready: || true }
    }

    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self { ready: stdin_is_ready, ..Self::new("<stdin>", io::stdin()) });
        }
        let file = File::open(path).cannot("read", path)?;
        let regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
        let ready = if regular { || true } else { || false };
        Ok(Self { ready, ..Self::new(&text::path(path), file) })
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
