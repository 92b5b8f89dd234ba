//! The fast path on two threads, for a large file. Copying a file out of the kernel is a large part
//! of the work, so each thread reads its own blocks: this one the first, another the second, and so
//! on in turn.
//!
//! A block answers the grids whose headers start in it. It has to guess where the first one is, so
//! its answers count only if the block before it left off at that very place.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::sync::mpsc::{self, Sender};
use std::{iter, thread};

use robot_kit::input::{PAGE, Skipped, first_page};

use super::fast::Fast;
use super::flat::LOOKAHEAD;
use super::lines::Format;

const BLOCK_BYTES: usize = 64 * PAGE;

/// Below this many bytes, starting a thread costs more than it saves.
const WORTHWHILE: u64 = 2 << 20;

/// How many blocks the second thread may get ahead.
const MAX_LEAD: usize = 4;

/// The file behind a reader, for two threads to read at once.
#[derive(Clone, Copy)]
pub struct SharedFile<'a> {
    pub file: &'a File,
    pub block_bytes: usize,
}

struct Block {
    /// The offset of its first header.
    start: u64,
    done: Skipped,
    answers: Vec<u8>,
    /// Takes the buffer of the answers back to its thread, to be used again.
    spares: Sender<Vec<u8>>,
}

impl<'a> SharedFile<'a> {
    /// `None` where a second thread would not pay.
    pub fn new(file: &'a File) -> Option<Self> {
        let is_large = file.metadata().is_ok_and(|it| it.is_file() && it.len() >= WORTHWHILE);
        let has_two_cores = || thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
        (is_large && has_two_cores()).then_some(Self { file, block_bytes: BLOCK_BYTES })
    }

    /// Answers the clean grids from the start of `unread`, which is what the reader holds of the
    /// file and has yet to parse. Leaves the file's position as it is.
    pub(super) fn answer(
        self,
        unread: &[u8],
        format: Format,
        out: &mut impl Write,
    ) -> io::Result<Skipped> {
        let Some(from) = self.offset_of(unread) else { return Ok(Skipped::default()) };
        let first = from / self.block_bytes as u64;
        let blocks_from = move |number| self.every_other_block(number, from, format);
        thread::scope(|scope| {
            let (sender, sent) = mpsc::sync_channel(MAX_LEAD);
            let second = move || blocks_from(first + 1).try_for_each(|block| sender.send(block));
            // If it cannot start, its first block is missing, and the reader goes on alone.
            let _ = thread::Builder::new().spawn_scoped(scope, second);

            let mut total = Skipped::default();
            let with_next = |own| iter::once(own).chain(sent.iter().take(1));
            for block in blocks_from(first).flat_map(with_next) {
                // The reader will come to whatever is unusual here, and report it.
                if block.start != from + total.bytes || block.done.grids == 0 {
                    break;
                }
                out.write_all(&block.answers)?;
                total += block.done;
                let _ = block.spares.send(block.answers);
            }
            Ok(total)
        })
    }

    /// One thread's blocks, from number `first` on. The first header of all is at offset `from`.
    fn every_other_block(
        self,
        first: u64,
        from: u64,
        format: Format,
    ) -> impl Iterator<Item = Block> {
        let mut fast = Fast::new(format);
        let mut buffer = vec![0; PAGE + self.block_bytes + LOOKAHEAD];
        let aligned = first_page(&buffer);
        let (spares, returned) = mpsc::channel();
        (first..).step_by(2).map_while(move |number| {
            let offset = number * self.block_bytes as u64;
            let room = &mut buffer[aligned..][..self.block_bytes + LOOKAHEAD];
            let len = read_at(self.file, room, offset).ok()?;
            let text = &room[..len];
            let start = match from.checked_sub(offset) {
                Some(known) => known as usize,
                None => guess_first_header(text)?,
            };
            let mut answers = returned.try_recv().unwrap_or_default();
            let done = fast.answer(text.get(start..)?, &mut answers);
            Some(Block { start: offset + start as u64, done, answers, spares: spares.clone() })
        })
    }

    /// Where `unread` starts in the file. `None` if it is not there, as it is not once decoded.
    fn offset_of(mut self, unread: &[u8]) -> Option<u64> {
        let offset = self.file.stream_position().ok()?.checked_sub(unread.len() as u64)?;
        let mut saved = vec![0; unread.len()];
        let len = read_at(self.file, &mut saved, offset).ok()?;
        (saved[..len] == *unread).then_some(offset)
    }
}

/// The first digit that follows a line end. A header at the very start of a block belongs to the
/// block before, which sees just far enough ahead for it.
fn guess_first_header(text: &[u8]) -> Option<usize> {
    let line_end = text.windows(2).position(|pair| matches!(pair, [b'\n', b'0'..=b'9']))?;
    Some(line_end + 1)
}

#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    std::os::unix::fs::FileExt::read_at(file, buffer, offset)
}

/// Elsewhere a read at an offset moves the position that the reader depends on.
#[cfg(not(unix))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<usize> {
    Err(io::ErrorKind::Unsupported.into())
}
