//! Recognises a clean, judge-sized grid, and lays it out flat, as one row of squares.
//!
//! A grid's rows, with their line ends, fit in 128 bytes. One pass of vector instructions holds
//! them to a template for their width, and works out the square that each arrow leads to. The line
//! ends serve as the side walls, and the square after the last row as the top and the bottom:
//!
//! ```text
//! square  0  1  2   3  4  5   6
//! text    E  S  \n  N  S  \n
//! next    1  4      0  6
//! visit   .  .  #   .  .  #   #      # is a wall
//! ```
#![allow(clippy::inline_always, reason = "vector code gets its instruction set from its caller")]

use std::array;

use fearless_simd::{prelude::*, u8x16, u8x32};
use robot_core::{Direction, JUDGE_MAX_SIDE};

use super::lines::WalkEnd;

const SQUARES: usize = 128;
const LANES: usize = 32;
const LONGEST_HEADER: usize = "10 10 10\r\n".len();

/// How many bytes are looked at for one grid, however small it is.
pub const LOOKAHEAD: usize = LONGEST_HEADER + SQUARES;

pub const UNVISITED: u8 = 0;
const WALL: u8 = WalkEnd::EXIT;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct FlatGrid {
    /// The square that each cell's arrow points to.
    pub next: [u8; SQUARES],
    /// [`UNVISITED`], a wall, or which of the robot's cells this was, counted from 1.
    pub visit: [u8; SQUARES],
}

impl FlatGrid {
    pub const EMPTY: Self = Self { next: [0; SQUARES], visit: [UNVISITED; SQUARES] };
}

#[derive(Clone, Copy)]
enum LineEnd {
    Lf,
    Crlf,
}

impl LineEnd {
    fn bytes(self) -> &'static [u8] {
        match self {
            Self::Lf => b"\n",
            Self::Crlf => b"\r\n",
        }
    }
}

/// A header that is as the statement has it, but for its line end.
#[derive(Clone, Copy)]
pub struct CleanHeader {
    pub rows: usize,
    cols: usize,
    /// Counted from 0.
    pub entry: u8,
    line_end: LineEnd,
    /// Its bytes, with the line end.
    len: usize,
}

impl CleanHeader {
    #[inline(always)]
    pub fn parse(text: &[u8; LOOKAHEAD]) -> Option<Self> {
        let mut rest = &text[..];
        let rows = take_number(&mut rest)?;
        rest = rest.strip_prefix(b" ")?;
        let cols = take_number(&mut rest)?;
        rest = rest.strip_prefix(b" ")?;
        let entry = take_number(&mut rest)?;
        let (line_end, rest) = match rest {
            [b'\n', rest @ ..] => (LineEnd::Lf, rest),
            [b'\r', b'\n', rest @ ..] => (LineEnd::Crlf, rest),
            _ => return None,
        };
        let len = text.len() - rest.len();
        (entry <= cols).then_some(Self { rows, cols, entry: entry as u8 - 1, line_end, len })
    }
}

/// A number from 1 to 10.
#[inline(always)]
fn take_number(text: &mut &[u8]) -> Option<usize> {
    if let Some(rest) = text.strip_prefix(b"10") {
        *text = rest;
        return Some(10);
    }
    let digit @ b'1'..=b'9' = *text.split_off_first()? else { return None };
    Some(usize::from(digit - b'0'))
}

/// What all grids of one width and one line end have in common.
#[repr(align(32))]
struct Template {
    /// The line ends in their places, and 0 for each cell.
    line_ends: [u8; SQUARES],
    /// A new grid's [`FlatGrid::visit`].
    walls: [u8; SQUARES],
    /// What each arrow adds to the number of its square.
    moves: [u8; 16],
}

impl Template {
    fn new(cols: usize, line_end: LineEnd) -> Self {
        let row = [&vec![0; cols], line_end.bytes()].concat();
        let stride = row.len();
        let line_ends = array::from_fn(|square| row[square % stride]);
        let walls = line_ends.map(|byte| if byte == 0 { UNVISITED } else { WALL });
        let moves = by_letter(|arrow| match arrow {
            Direction::North => (stride as u8).wrapping_neg(),
            Direction::South => stride as u8,
            Direction::East => 1,
            Direction::West => 1_u8.wrapping_neg(),
        });
        Self { line_ends, walls, moves }
    }
}

/// A table to look a byte up in by its low four bits, which differ for the four letters. Any other
/// byte finds one of their entries too.
#[inline(always)]
fn by_letter(value: impl Fn(Direction) -> u8) -> [u8; 16] {
    let mut table = [value(Direction::North); 16];
    for arrow in Direction::ALL {
        table[arrow as usize % 16] = value(arrow);
    }
    table
}

/// By line end, and then by columns less one.
pub struct Templates([[Template; JUDGE_MAX_SIDE]; 2]);

impl Templates {
    pub fn new() -> Self {
        let widths = |line_end| array::from_fn(|index| Template::new(index + 1, line_end));
        Self([LineEnd::Lf, LineEnd::Crlf].map(widths))
    }

    /// Fills `flat` from the grid that `text` starts with, and gives its length in bytes. `None`
    /// unless its rows are clean and a digit follows them.
    #[inline(always)]
    pub fn lay_out<S: Simd>(
        &self,
        simd: S,
        header: CleanHeader,
        text: &[u8; LOOKAHEAD],
        flat: &mut FlatGrid,
    ) -> Option<usize> {
        let template = &self.0[header.line_end as usize][header.cols - 1];
        let body: &[u8; SQUARES] = text[header.len..].first_chunk()?;
        let len = header.rows * (header.cols + header.line_end.bytes().len());
        let is_clean = body.get(len)?.is_ascii_digit() && fill(simd, body, len, template, flat);
        is_clean.then_some(header.len + len)
    }
}

/// Fills `flat`, and says whether the first `len` bytes of `body` match the template.
#[inline(always)]
fn fill<S: Simd>(
    simd: S,
    body: &[u8; SQUARES],
    len: usize,
    template: &Template,
    flat: &mut FlatGrid,
) -> bool {
    let table = |bytes| u8x32::block_splat(u8x16::load_array(simd, bytes));
    let letters = table(by_letter(|arrow| arrow as u8));
    let moves = table(template.moves);
    let zero = u8x32::splat(simd, 0);
    let outside = u8x32::splat(simd, len as u8);

    let mut differences = zero;
    for first in (0..SQUARES).step_by(LANES) {
        let lanes = first..first + LANES;
        let square = u8x32::from_fn(simd, |lane| (first + lane) as u8);
        let bytes = u8x32::from_slice(simd, &body[lanes.clone()]);
        let line_ends = u8x32::from_slice(simd, &template.line_ends[lanes.clone()]);
        let key = bytes & 15;

        // An arrow finds itself among the letters, and no other byte does.
        let letter = letters.swizzle_dyn_within_blocks(key);
        let expected = line_ends.simd_eq(zero).select(letter, line_ends);
        differences |= square.simd_lt(outside).select(expected ^ bytes, zero);

        // A step off the top wraps round to a large number, so it ends up outside too.
        let next = square + moves.swizzle_dyn_within_blocks(key);
        next.min(outside).store_slice(&mut flat.next[lanes]);
    }
    flat.visit = template.walls;
    flat.visit[len] = WALL;
    differences.simd_eq(zero).all_true()
}
