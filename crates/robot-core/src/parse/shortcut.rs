//! Reads plainly laid out input a row at a time, where the grammar goes a character at a time.
//!
//! It only recognises. It takes nothing in which the grammar would find a fault, and it reports
//! none itself, so it can change the speed and nothing else.

use super::header::{Header, append_digit};
use super::lexer::Span;
use super::policy::Policy;
use crate::{Direction, JUDGE_MAX_SIDE};

/// How many letters are taken at once: one vector register's worth.
const BLOCK: usize = 16;

/// A grid that was found whole.
pub(super) struct Taken {
    pub(super) header: Header,
    /// With the separator after its last row.
    pub(super) span: Span,
}

/// Reads the grid that `input` starts with, if its header is on one line, each row's letters stand
/// together, and it fits in `cells`.
#[inline(never)]
pub(super) fn grid(input: &[u8], cells: &mut [Direction], policy: Policy) -> Option<Taken> {
    let mut text = Unread { rest: input, policy, line_ends: 0, line_start: input.len() };
    let rows = text.number()?;
    text.blank()?;
    let cols = text.number()?;
    text.blank()?;
    let entry = text.number()?;
    text.separator()?;

    let header = Header::new([rows, cols, entry]).ok()?;
    if policy == Policy::Strict && header.rows.max(header.cols) > JUDGE_MAX_SIDE {
        return None;
    }
    let mut free = cells;
    for _ in 0..header.rows {
        text.row(header.cols, free)?;
        text.separator()?;
        free = free.get_mut(header.cols..)?;
    }
    let bytes = input.len() - text.rest.len();
    let tail = text.line_start - text.rest.len();
    Some(Taken { header, span: Span { bytes, line_ends: text.line_ends, tail } })
}

/// Copies the arrows that `input` starts with to `cells`, as far as they fit, and counts
/// them. The cells after those may be overwritten too.
pub(super) fn letters(input: &[u8], cells: &mut [Direction], policy: Policy) -> usize {
    let mut count = 0;
    for (letters, block) in input.as_chunks().0.iter().zip(cells.as_chunks_mut().0) {
        let arrows = copy_block(letters, block, policy);
        count += arrows;
        if arrows < BLOCK {
            return count;
        }
    }
    for (cell, &letter) in cells.iter_mut().zip(input).skip(count) {
        let Some(arrow) = Direction::from_letter((letter & kept_bits(policy)).into()) else {
            break;
        };
        *cell = arrow;
        count += 1;
    }
    count
}

/// Fills every cell, and counts the arrows that `letters` starts with.
///
/// The loop neither leaves early nor depends on a length, so the compiler makes it vector code.
fn copy_block(letters: &[u8; BLOCK], cells: &mut [Direction; BLOCK], policy: Policy) -> usize {
    let kept = kept_bits(policy);
    for (cell, &letter) in cells.iter_mut().zip(letters) {
        let mut arrow = Direction::North;
        for other in [Direction::South, Direction::East, Direction::West] {
            if letter & kept == other as u8 {
                arrow = other;
            }
        }
        *cell = arrow;
    }
    // Any other byte has become `N`, so the first difference is the first that is no arrow.
    let copied = cells.map(|arrow| arrow as u8);
    let folded = u128::from_le_bytes(*letters) & u128::from_le_bytes([kept; BLOCK]);
    let differences = u128::from_le_bytes(copied) ^ folded;
    (differences.trailing_zeros() / u8::BITS) as usize
}

/// The bits of a letter that count. Without the one for case, a lower-case arrow is a capital, and
/// no other byte becomes an arrow.
fn kept_bits(policy: Policy) -> u8 {
    const CASE_BIT: u8 = b'a' ^ b'A';
    if policy == Policy::Tolerant { !CASE_BIT } else { u8::MAX }
}

/// Input that is yet to be read. Each method gives `None` if something else comes next.
struct Unread<'a> {
    rest: &'a [u8],
    policy: Policy,
    /// How many have been passed.
    line_ends: usize,
    /// How long `rest` was after the last of them.
    line_start: usize,
}

impl Unread<'_> {
    /// A number that does not start with 0.
    fn number(&mut self) -> Option<u64> {
        let [b'1'..=b'9', ..] = self.rest else { return None };
        let mut value = 0;
        while let [digit @ b'0'..=b'9', rest @ ..] = self.rest {
            value = append_digit(value, char::from(*digit))?;
            self.rest = rest;
        }
        Some(value)
    }

    fn blank(&mut self) -> Option<()> {
        self.rest = match (self.rest, self.policy) {
            ([b' ', rest @ ..], _) | ([b'\t', rest @ ..], Policy::Tolerant) => rest,
            _ => return None,
        };
        self.skip_spare_blanks();
        Some(())
    }

    /// A row of `cols` letters, which go to the start of `cells`.
    fn row(&mut self, cols: usize, cells: &mut [Direction]) -> Option<()> {
        self.skip_spare_blanks();
        let count = match (self.rest.first_chunk(), cells.first_chunk_mut()) {
            (Some(letters), Some(block)) if cols <= BLOCK => {
                copy_block(letters, block, self.policy)
            }
            _ => letters(self.rest, cells, self.policy),
        };
        self.rest = self.rest.get(cols..)?;
        (count == cols).then_some(())
    }

    /// What follows a header or a row: a line end, or under the tolerant policy also blanks.
    fn separator(&mut self) -> Option<()> {
        let start = self.rest.len();
        loop {
            match (self.rest, self.policy) {
                ([b'\n', rest @ ..], _) | ([b'\r', b'\n', rest @ ..], Policy::Tolerant) => {
                    self.rest = rest;
                    self.line_ends += 1;
                    self.line_start = rest.len();
                    return Some(());
                }
                ([byte, rest @ ..], Policy::Tolerant) if is_blank(*byte) => self.rest = rest,
                _ => return (self.rest.len() < start).then_some(()),
            }
        }
    }

    fn skip_spare_blanks(&mut self) {
        while let [byte, rest @ ..] = self.rest
            && is_blank(*byte)
            && self.policy == Policy::Tolerant
        {
            self.rest = rest;
        }
    }
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}
