//! The fast path: answers clean, judge-sized grids straight from the input buffer.
//!
//! It only recognises. At the first byte that is not as the statement has it, it stops, and the
//! parser takes over at that grid's header. So it can change the speed and nothing else.
//!
//! Grids are laid out flat a batch at a time, and all the robots of a batch walk in step. One
//! walk is a chain of loads that ends in a branch that cannot be predicted. Many at once overlap
//! their loads, and need no such branch.
#![allow(clippy::inline_always, reason = "vector code gets its instruction set from its caller")]

use std::iter;
use std::num::NonZero;

use fearless_simd::{Level, Simd, dispatch};
use robot_kit::input::Skipped;

use super::flat::{CleanHeader, FlatGrid, Templates, UNVISITED};
use super::lines::{AnswerLines, Format, WalkEnd};

/// A set of a batch's grids is one bit for each in a `u64`.
const BATCH: usize = u64::BITS as usize;

/// Whether `input` starts with a header that the fast path knows, and is long enough for it.
pub fn applies(input: &[u8]) -> bool {
    input.first_chunk().and_then(CleanHeader::parse).is_some()
}

pub struct Fast {
    level: Level,
    templates: Templates,
    lines: AnswerLines,
    grids: [FlatGrid; BATCH],
    /// The square that each grid's robot stands on.
    robots: [u8; BATCH],
    endings: [WalkEnd; BATCH],
}

impl Fast {
    pub fn new(format: Format) -> Box<Self> {
        Box::new(Self {
            level: Level::new(),
            templates: Templates::new(),
            lines: AnswerLines::new(format),
            grids: [FlatGrid::EMPTY; BATCH],
            robots: [0; BATCH],
            endings: [WalkEnd::default(); BATCH],
        })
    }

    /// Fills `answers` with a line for each clean grid that `input` starts with, as far as it can
    /// see ahead.
    pub fn answer(&mut self, input: &[u8], answers: &mut Vec<u8>) -> Skipped {
        answers.clear();
        let mut done = Skipped::default();
        loop {
            let rest = &input[done.bytes as usize..];
            let batch = dispatch!(self.level, simd => self.read_batch(simd, rest));
            let count = batch.grids as usize;
            self.walk_batch(count);
            for &ending in &self.endings[..count] {
                self.lines.push(ending, answers);
            }
            done += batch;
            if count < BATCH {
                return done;
            }
        }
    }

    /// Fills grids, and puts a robot on the entry of each.
    #[inline(always)]
    fn read_batch<S: Simd>(&mut self, simd: S, input: &[u8]) -> Skipped {
        let mut rest = input;
        let mut batch = Skipped::default();
        for (grid, robot) in self.grids.iter_mut().zip(&mut self.robots) {
            let Some(text) = rest.first_chunk() else { break };
            let Some(header) = CleanHeader::parse(text) else { break };
            let Some(len) = self.templates.lay_out(simd, header, text, grid) else { break };
            *robot = header.entry;
            rest = &rest[len..];
            batch.lines += 1 + header.rows as u64;
            batch.grids += 1;
        }
        batch.bytes = (input.len() - rest.len()) as u64;
        batch
    }

    /// Moves the first `count` robots one step a round, until each has its ending.
    #[inline(never)]
    fn walk_batch(&mut self, count: usize) {
        let mut walking = u64::MAX.unbounded_shr((BATCH - count) as u32);
        let mut visited = 0;
        while walking != 0 {
            visited += 1;
            for index in members(walking) {
                let grid = &mut self.grids[index];
                let from = usize::from(self.robots[index]);
                let to = grid.next[from];
                let revisited = grid.visit[usize::from(to)];
                grid.visit[from] = visited;
                self.robots[index] = to;

                // A robot that walks on overwrites this later. Writing it always spares a branch.
                self.endings[index] = WalkEnd { visited, revisited };
                let has_stopped = revisited != UNVISITED;
                walking ^= u64::from(has_stopped) << index;
            }
        }
    }
}

/// The places of the bits that are set, lowest first.
fn members(mut set: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = NonZero::new(set)?.trailing_zeros();
        set &= set - 1;
        Some(lowest as usize)
    })
}
