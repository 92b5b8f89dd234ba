//! The fast path on two threads, for a large file. Copying a file out of the kernel is a large part
//! of the work, so each thread reads its own blocks: this one the first, another the second, and so
//! on in turn.
//!
//! A block answers the grids whose headers start in it. It has to guess where the first one is, so
//! its answers count only if the block before it left off at that very place.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use robot_kit::input::{PAGE, Skipped, first_page};

use super::fast::Fast;
use super::flat::LOOKAHEAD;
use super::lines::{AnswerLines, Format};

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
        thread::scope(|scope| {
            let (block_sender, blocks) = mpsc::sync_channel(MAX_LEAD);
            let (spare_sender, spares) = mpsc::channel();
            let second = move || {
                Worker::new(self, from, format).send_blocks(first + 1, &block_sender, &spares);
            };
            // If it cannot start, its first block is missing, and the reader goes on alone.
            let _ = thread::Builder::new().spawn_scoped(scope, second);

            let mut worker = Worker::new(self, from, format);
            let mut total = Skipped::default();
            let mut spare = Vec::new();
            for number in (first..).step_by(2) {
                let own = worker.answer(number, spare);
                let Some(used) = append(own, from, &mut total, out)? else { break };
                spare = used;

                let other = blocks.recv().ok();
                let Some(used) = append(other, from, &mut total, out)? else { break };
                let _ = spare_sender.send(used);
            }
            Ok(total)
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

/// Writes a block's answers if it starts where the `total` since `from` ends, and gives its buffer
/// back. `None` at anything unusual. The reader will come to that, and report it.
fn append(
    block: Option<Block>,
    from: u64,
    total: &mut Skipped,
    out: &mut impl Write,
) -> io::Result<Option<Vec<u8>>> {
    let Some(block) = block else { return Ok(None) };
    if block.start != from + total.bytes || block.done.grids == 0 {
        return Ok(None);
    }
    out.write_all(&block.answers)?;
    *total += block.done;
    Ok(Some(block.answers))
}

/// What one thread needs to answer blocks.
struct Worker<'a> {
    shared: SharedFile<'a>,
    /// The offset of the first header of all.
    from: u64,
    fast: Box<Fast>,
    lines: AnswerLines,
    buffer: Vec<u8>,
}

impl<'a> Worker<'a> {
    fn new(shared: SharedFile<'a>, from: u64, format: Format) -> Self {
        let buffer = vec![0; PAGE + shared.block_bytes + LOOKAHEAD];
        Self { shared, from, fast: Fast::new(), lines: AnswerLines::new(format), buffer }
    }

    /// Sends every other block from `first` on, for as long as they are wanted.
    fn send_blocks(mut self, first: u64, blocks: &SyncSender<Block>, spares: &Receiver<Vec<u8>>) {
        for number in (first..).step_by(2) {
            let spare = spares.try_recv().unwrap_or_default();
            let Some(block) = self.answer(number, spare) else { return };
            if blocks.send(block).is_err() {
                return;
            }
        }
    }

    /// Answers block `number` of the file, into a buffer that has been used before.
    fn answer(&mut self, number: u64, mut answers: Vec<u8>) -> Option<Block> {
        let SharedFile { file, block_bytes } = self.shared;
        let offset = number * block_bytes as u64;
        let aligned = first_page(&self.buffer);
        let room = &mut self.buffer[aligned..][..block_bytes + LOOKAHEAD];
        let len = read_at(file, room, offset).ok()?;
        let text = &room[..len];

        let start = match self.from.checked_sub(offset) {
            Some(known) => known as usize,
            None => guess_first_header(text)?,
        };
        answers.clear();
        let done = self.fast.answer(text.get(start..)?, &mut self.lines, &mut answers);
        Some(Block { start: offset + start as u64, done, answers })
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
