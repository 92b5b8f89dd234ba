//! A named stream of text.

use std::io::{self, Cursor, Read};
use std::mem;

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use robot_core::Encoding;

/// Reads as UTF-8, also if it was saved as UTF-16.
pub struct Source<'a> {
    /// Escaped, and ready to show.
    pub name: String,
    /// Says whether a read would come back soon.
    pub is_ready: Box<dyn Fn() -> bool + 'a>,
    bytes: Box<dyn Read + 'a>,
    /// The decoder is put in at the first read, so that until then it can be done without.
    pub(super) needs_decoder: bool,
}

impl<'a> Source<'a> {
    /// A source whose reads do not wait on anyone.
    pub fn new(name: &str, bytes: impl Read + 'a) -> Self {
        let is_ready = Box::new(|| true);
        Self { name: name.to_owned(), is_ready, bytes: Box::new(bytes), needs_decoder: true }
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if mem::take(&mut self.needs_decoder) {
            let saved = mem::replace(&mut self.bytes, Box::new(io::empty()));
            self.bytes = Box::new(as_utf8(saved)?);
        }
        loop {
            match self.bytes.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

/// Turns UTF-16 into UTF-8, and leaves all other bytes as they are.
fn as_utf8(mut saved: impl Read) -> io::Result<impl Read> {
    let mut start = Vec::new();
    saved.by_ref().take(2).read_to_end(&mut start)?;
    let utf16 = match Encoding::of(&start) {
        Encoding::Utf16Le => Some(UTF_16LE),
        Encoding::Utf16Be => Some(UTF_16BE),
        _ => None,
    };
    let whole = Cursor::new(start).chain(saved);
    Ok(DecodeReaderBytesBuilder::new().encoding(utf16).utf8_passthru(true).build(whole))
}

/// A whole file's text, with the characters that the parser finds in its bytes.
pub fn decode(bytes: &[u8]) -> String {
    let mut decoded = Vec::new();
    Source::new("", bytes).read_to_end(&mut decoded).expect("memory can be read");
    let pieces = decoded.utf8_chunks().flat_map(|chunk| match chunk.invalid() {
        [] => [chunk.valid(), ""],
        // The no-break space of Latin-1 and of the Windows code pages.
        [0xa0] => [chunk.valid(), "\u{a0}"],
        _ => [chunk.valid(), "\u{fffd}"],
    });
    pieces.collect()
}
