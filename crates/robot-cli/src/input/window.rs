//! The part of a stream that is in memory: what is yet to be parsed, and a little that has been,
//! so that a message can show its place.

use std::io::{self, Read};

const HISTORY: usize = 8 << 10;
const CHUNK: usize = 128 << 10;

pub struct Window {
    buffer: Vec<u8>,
    /// `buffer[start..end]` is yet to be parsed.
    start: usize,
    end: usize,
    /// The bytes of the stream before `buffer[0]`.
    dropped: u64,
}

impl Window {
    pub fn new() -> Self {
        Self { buffer: vec![0; HISTORY + CHUNK], start: 0, end: 0, dropped: 0 }
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn consume(&mut self, count: usize) {
        self.start += count;
    }

    /// Reads once, and says whether anything came. Nearly all must have been consumed.
    pub fn fill(&mut self, source: &mut impl Read) -> io::Result<bool> {
        let old = self.start.saturating_sub(HISTORY);
        if self.end > CHUNK / 2 {
            self.buffer.copy_within(old..self.end, 0);
            (self.start, self.end) = (self.start - old, self.end - old);
            self.dropped += old as u64;
        }
        let count = source.read(&mut self.buffer[self.end..])?;
        self.end += count;
        Ok(count > 0)
    }

    /// What is still here before and after an offset in the stream.
    pub fn around(&self, offset: u64) -> Option<(&[u8], &[u8])> {
        let index = usize::try_from(offset.checked_sub(self.dropped)?).ok()?;
        self.buffer[..self.end].split_at_checked(index)
    }
}
