//! The fast path on two threads, for a large file. Copying a file out of the kernel is nearly half
//! the work, so each thread reads its own blocks.
//!
//! A block answers the grids whose headers start in it. It has to guess where the first one is, so
//! its answers count only if the block before it left off at that very place.

use std::fs::File;
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use super::Format;
use super::fast::{Fast, LOOKAHEAD};
use crate::input::{PAGE, Skipped, first_page};

const THREADS: usize = 2;
const BLOCK: usize = 32 * PAGE;
/// Below this many bytes, starting the threads costs more than they save.
const WORTHWHILE: u64 = 2 << 20;

/// Where a block's first header is, how far it got from there, and its answers.
type Block = (u64, Skipped, Vec<u8>);

/// Answers the clean grids from the header at offset `from`, which is not the file's first.
pub fn answer(
    file: &File,
    from: u64,
    crlf: bool,
    format: Format,
    out: &mut impl Write,
) -> io::Result<Skipped> {
    let mut total = Skipped::default();
    let is_large = file.metadata().is_ok_and(|it| it.len() >= from + WORTHWHILE);
    if !is_large || thread::available_parallelism().map_or(true, |cores| cores.get() < THREADS) {
        return Ok(total);
    }
    thread::scope(|scope| {
        let lanes: [_; THREADS] = std::array::from_fn(|lane| {
            let (sender, receiver) = mpsc::sync_channel(2);
            // Without its thread a lane is just empty, and the reader goes on alone.
            let _ = thread::Builder::new()
                .spawn_scoped(scope, move || work(file, from, lane, crlf, format, &sender));
            receiver
        });
        for (start, done, answers) in lanes.iter().cycle().map_while(|lane| lane.recv().ok()) {
            if start != from + total.bytes || done.grids == 0 {
                break;
            }
            out.write_all(&answers)?;
            total += done;
        }
        Ok(total)
    })
}

/// Ends at anything unusual, an I/O error too: the reader will come to it and report it.
fn work(
    file: &File,
    from: u64,
    lane: usize,
    crlf: bool,
    format: Format,
    results: &SyncSender<Block>,
) -> Option<()> {
    let (mut fast, mut buffer) = (Fast::new(format), vec![0; PAGE + BLOCK + LOOKAHEAD]);
    let base = first_page(&buffer);
    let buffer = &mut buffer[base..][..BLOCK + LOOKAHEAD];
    for block in ((from - 1) / BLOCK as u64..).skip(lane).step_by(THREADS) {
        let offset = block * BLOCK as u64;
        let len = file.read_at(buffer, offset).ok()?;
        let start = match from.checked_sub(offset) {
            Some(known @ 1..) => known as usize,
            _ => {
                1 + buffer[..len]
                    .windows(2)
                    .position(|it| it[0] == b'\n' && it[1].is_ascii_digit())?
            }
        };
        let (done, answers) = fast.answer(buffer.get(start..len)?, crlf);
        results.send((offset + start as u64, done, answers.to_vec())).ok()?;
    }
    None
}
