//! The part of a stream that is in memory: what is yet to be parsed, and a little that has been,
//! so that a message can show its place.

use std::io::{self, Read};

pub const PAGE: usize = 4 << 10;
const HISTORY: usize = 2 * PAGE;
const CHUNK: usize = 16 * PAGE;

/// The index of the first byte of `buffer` that starts a page of memory.
pub fn first_page(buffer: &[u8]) -> usize {
    buffer.as_ptr().addr().wrapping_neg() % PAGE
}

pub struct Window {
    buffer: Vec<u8>,
    /// Where the bytes begin. Each has the same place in its page as it has in the file's, which
    /// makes the kernel's copy several times as fast on some processors.
    base: usize,
    /// `buffer[start..end]` is yet to be parsed.
    start: usize,
    end: usize,
    /// The bytes of the stream before `buffer[base]`: whole pages.
    dropped: u64,
}

impl Window {
    pub fn new() -> Self {
        let buffer = vec![0; 2 * CHUNK];
        let base = first_page(&buffer);
        Self { buffer, base, start: base, end: base, dropped: 0 }
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// How many bytes of the stream come before the unread ones.
    pub fn offset(&self) -> u64 {
        self.dropped + (self.start - self.base) as u64
    }

    pub fn last_consumed(&self) -> Option<u8> {
        self.buffer[self.base..self.start].last().copied()
    }

    pub fn consume(&mut self, count: usize) {
        self.start += count;
    }

    /// Moves on to the start of a line, and says how many bytes of the way were never read.
    pub fn jump(&mut self, count: u64) -> u64 {
        let beyond = count.saturating_sub(self.unread().len() as u64);
        if beyond == 0 {
            self.consume(count as usize);
        } else {
            let offset = self.offset() + count;
            self.dropped = offset - offset % PAGE as u64;
            self.start = self.base + (offset - self.dropped) as usize;
            self.end = self.start;
            self.buffer[..self.start].fill(b'\n');
        }
        beyond
    }

    /// Reads once, and says whether anything came. At most a few pages may be unread.
    pub fn fill(&mut self, source: &mut impl Read) -> io::Result<bool> {
        if self.end + CHUNK > self.buffer.len() {
            let old = (self.start - self.base).saturating_sub(HISTORY) / PAGE * PAGE;
            self.buffer.copy_within(self.base + old..self.end, self.base);
            (self.start, self.end) = (self.start - old, self.end - old);
            self.dropped += old as u64;
        }
        let count = source.read(&mut self.buffer[self.end..][..CHUNK])?;
        self.end += count;
        Ok(count > 0)
    }

    /// What is still here before and after an offset in the stream.
    pub fn around(&self, offset: u64) -> Option<(&[u8], &[u8])> {
        let index = usize::try_from(offset.checked_sub(self.dropped)?).ok()?;
        self.buffer[self.base..self.end].split_at_checked(index)
    }
}
