//! Grids and damaged text, made from a fuzzer's bytes.

use arbitrary::Unstructured;
use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use robot_core::{Direction, GridBuf};
use robot_kit::generate::{Generator, Shape};

/// Any small grid, or one with a long path and a few arrows changed.
pub fn grid(source: &mut Unstructured<'_>) -> arbitrary::Result<GridBuf> {
    let Some(shape) =
        *source.choose(&[None, Some(Shape::Path), Some(Shape::Snake), Some(Shape::Spiral)])?
    else {
        return source.arbitrary();
    };
    let made = Generator::new(source.arbitrary()?, 1..=16, 1..=16, shape).unwrap().next().unwrap();
    let (grid, mut cells) = (made.as_grid(), made.as_grid().cells().to_vec());
    for _ in 0..source.int_in_range(0..=3)? {
        let at = source.choose_index(cells.len())?;
        cells[at] = source.arbitrary::<Direction>()?;
    }
    Ok(GridBuf::new(cells, grid.cols(), grid.entry().col).unwrap())
}

pub fn batch(
    source: &mut Unstructured<'_>,
    max_side: usize,
    max_count: usize,
) -> arbitrary::Result<Vec<GridBuf>> {
    let shape = *source.choose(&[Shape::Uniform, Shape::Uniform, Shape::Spiral, Shape::Path])?;
    let grids = Generator::new(source.arbitrary()?, 1..=max_side, 1..=max_side, shape).unwrap();
    Ok(grids.take(source.int_in_range(1..=max_count)?).collect())
}

/// `encoding_rs` reads UTF-16, but does not write it.
pub fn encode(text: &str, encoding: &Encoding) -> Vec<u8> {
    if encoding == UTF_8 {
        return text.into();
    }
    let order = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    text.encode_utf16().flat_map(order).collect()
}

/// Uses up the source on changing, adding and removing bytes.
pub fn damage(source: &mut Unstructured<'_>, text: &[u8]) -> Vec<u8> {
    let mut bytes = text.to_vec();
    while let (false, Ok((at, edit, byte))) =
        (source.is_empty(), source.arbitrary::<(u16, u8, u8)>())
    {
        let at = usize::from(at) % (bytes.len() + 1);
        let end = (at + usize::from(edit % 3 > 0)).min(bytes.len());
        bytes.splice(at..end, (edit % 3 < 2).then_some(byte));
    }
    bytes
}
