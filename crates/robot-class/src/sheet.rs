//! A table as a platform or a spreadsheet saved it. Its bytes stay, but for the cells of one column.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use regex_lite::Regex;
use robot_kit::locale::Message;
use robot_kit::{message, text};
use unicode_normalization::UnicodeNormalization;

use crate::download::detect_encoding;

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
/// The most titles that a message lists.
const MAX_TITLES: usize = 50;

pub struct Sheet {
    /// UTF-16 is held as UTF-8. In all other encodings, separators and quotes are as in ASCII.
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    separator: u8,
    pub header: Row,
    /// Those below the header.
    pub rows: Vec<Row>,
    /// The index of the column for the marks.
    pub column: usize,
}

#[derive(Clone, Default)]
pub struct Row {
    /// As a spreadsheet shows it.
    pub number: usize,
    cells: Vec<Cell>,
}

#[derive(Clone)]
struct Cell {
    text: String,
    /// Where it is in the bytes, with its quotes.
    span: Range<usize>,
}

impl Row {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Empty beyond the row's end.
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    /// Those that are not empty.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str()).filter(|text| !text.is_empty())
    }

    /// The one column of a header that has this title.
    pub fn column(&self, title: &str) -> Result<usize, Message> {
        let shown = text::path(title);
        match self.columns_like(title)[..] {
            [only] => Ok(only),
            [] => {
                let titles = self.titles((0..self.width()).take(MAX_TITLES));
                Err(message!("sheet-no-column", title = shown, titles = titles))
            }
            ref all => {
                let titles = self.titles(all.iter().copied());
                Err(message!("sheet-column-twice", title = shown, titles = titles))
            }
        }
    }

    /// Those with the title as it is, or else in any case and spacing, or else with a platform's
    /// addition, as in `Robot Motion (8801)`.
    fn columns_like(&self, title: &str) -> Vec<usize> {
        let plain = |text: &str| {
            text.nfkc().filter(|c| !c.is_whitespace()).collect::<String>().to_lowercase()
        };
        let wanted = plain(title);
        let distance = |column: usize| match plain(self.text(column)).strip_prefix(&wanted)? {
            "" if self.text(column) == title => Some(0),
            "" => Some(1),
            rest => rest.starts_with(['(', '[', '<', '|']).then_some(2),
        };
        let best = (0..self.width()).filter_map(distance).min();
        (0..self.width()).filter(|&it| best.is_some() && distance(it) == best).collect()
    }

    /// The titles that a header has for these columns.
    pub fn titles(&self, columns: impl IntoIterator<Item = usize>) -> Message {
        let titles = columns.into_iter().map(|it| self.text(it)).filter(|it| !it.is_empty());
        titles.map(|it| format!("`{}`", text::path(it))).collect()
    }
}

impl Sheet {
    /// The header is the fullest row that has a cell with the `title`, with whichever separator.
    /// `legacy` is the encoding, if the user knows it and the sheet is not in Unicode.
    pub fn read(
        saved: &[u8],
        title: &str,
        legacy: Option<&'static Encoding>,
    ) -> Result<Self, Message> {
        let encoding = encoding_of(saved, legacy);
        let (bytes, held_as) = if encoding.is_ascii_compatible() {
            (saved.to_vec(), encoding)
        } else {
            let text = encoding.decode_without_bom_handling_and_without_replacement(saved);
            (text.ok_or(message!("sheet-not-text"))?.as_bytes().to_vec(), UTF_8)
        };
        if bytes.contains(&0) {
            return Err(message!("sheet-not-text"));
        }
        let has_title = |row: &Row| !row.columns_like(title).is_empty();
        let tables = SEPARATORS.map(|separator| (separator, rows(&bytes, separator, held_as)));
        let all = tables.iter().flat_map(|(separator, rows)| {
            rows.iter().enumerate().map(move |(at, row)| (*separator, row, &rows[at + 1..]))
        });
        let fullest = all.rev().max_by_key(|(_, row, _)| (has_title(row), row.texts().count()));
        let (separator, header, rows) = fullest.ok_or(message!("sheet-empty"))?;

        let column = header.column(title)?;
        // Such a cell takes in the rows after it.
        let is_open = |cell: &Cell| {
            let raw = &bytes[cell.span.clone()];
            raw.starts_with(b"\"") && !raw[1..].trim_ascii_end().ends_with(b"\"")
        };
        if let Some(row) = rows.iter().find(|row| row.cells.iter().any(is_open)) {
            return Err(message!("sheet-open-quote", row = row.number));
        }
        let (header, rows) = (header.clone(), rows.to_vec());
        Ok(Self { bytes, encoding, separator, header, rows, column })
    }

    /// All but the column for the marks. A printed list has two students on each line, so of columns
    /// with one title only the last before the marks counts, or else the first.
    pub fn other_columns(&self) -> impl Iterator<Item = usize> {
        let (before, after) = (0..self.column, self.column + 1..self.header.width());
        let mut titles = HashSet::new();
        let is_new =
            |&it: &usize| self.header.text(it).is_empty() || titles.insert(self.header.text(it));
        before.rev().chain(after).filter(is_new).collect::<BTreeSet<_>>().into_iter()
    }

    /// The sheet's bytes, with a mark in the rows of these indexes.
    pub fn with_marks(&self, marks: &BTreeMap<usize, f64>) -> Vec<u8> {
        let decimal_sign = if self.has_decimal_comma() { "," } else { "." };
        let (mut bytes, mut copied) = (Vec::new(), 0);
        for (&row, mark) in marks {
            let cells = &self.rows[row].cells;
            let end = cells.last().map_or(0, |last| last.span.end);
            let old = cells.get(self.column).map_or(end..end, |cell| cell.span.clone());
            bytes.extend(&self.bytes[copied..old.start]);
            // A row may end before the column.
            bytes.extend((cells.len()..=self.column).map(|_| self.separator));
            copied = old.end;

            let mark = mark.to_string().replace('.', decimal_sign);
            let is_quoted =
                self.bytes[old].starts_with(b"\"") || mark.contains(char::from(self.separator));
            bytes.extend(if is_quoted { format!("\"{mark}\"") } else { mark }.bytes());
        }
        bytes.extend(&self.bytes[copied..]);
        if self.encoding.is_ascii_compatible() {
            return bytes;
        }
        let in_order = if self.encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        String::from_utf8_lossy(&bytes).encode_utf16().flat_map(in_order).collect()
    }

    /// The sheet's own numbers show it. If it has none, semicolons do.
    fn has_decimal_comma(&self) -> bool {
        let decimal = Regex::new(r"^\d+[.,]\d\d?$").expect("the pattern is valid");
        let numbers = self.rows.iter().flat_map(Row::texts).filter(|it| decimal.is_match(it));
        let (commas, points): (Vec<_>, Vec<_>) = numbers.partition(|it| it.contains(','));
        commas.len() > points.len() || commas.len() == points.len() && self.separator == b';'
    }
}

fn encoding_of(saved: &[u8], legacy: Option<&'static Encoding>) -> &'static Encoding {
    match robot_core::Encoding::of(saved) {
        robot_core::Encoding::Utf16Le => UTF_16LE,
        robot_core::Encoding::Utf16Be => UTF_16BE,
        _ if str::from_utf8(saved).is_ok() => UTF_8,
        _ => legacy.unwrap_or_else(|| detect_encoding(saved)),
    }
}

fn rows(bytes: &[u8], separator: u8, encoding: &'static Encoding) -> Vec<Row> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rows, mut row) = (Vec::new(), Row::default());
    let mut field = vec![0; bytes.len() + 1];
    let (mut start, mut read, mut written) = (0, 0, 0);
    loop {
        let (result, taken, given) = reader.read_field(&bytes[read..], &mut field[written..]);
        (read, written) = (read + taken, written + given);
        let record_end = match result {
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::End => return rows,
            _ => continue,
        };
        // The reader takes any line ends before a cell, and one byte after it unless the file ends.
        let end = read - usize::from(taken > 0);
        start += bytes[start..end].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        let text = encoding.decode_without_bom_handling(&field[..written]).0.trim().to_owned();
        row.cells.push(Cell { text, span: start..end });
        (start, written) = (read, 0);
        if record_end {
            // The reader passes over empty lines, but a spreadsheet counts them.
            let last = rows.last().map_or(0, |it: &Row| it.cells[it.width() - 1].span.end);
            let between = String::from_utf8_lossy(&bytes[last..row.cells[0].span.start]);
            let line_ends = between.matches('\n').count().max(between.matches('\r').count());
            row.number = rows.last().map_or(1, |it| it.number) + line_ends;
            rows.push(std::mem::take(&mut row));
        }
    }
}
