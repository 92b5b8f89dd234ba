//! Reading input: the parser, `validate`, and the paths that only make `solve` faster.

use std::io::{self, Read, Seek, Write};

use arbitrary::Unstructured;
use robot_core::{Direction, Event, Fault, FaultKind, GridBuf, JUDGE_MAX_SIDE, Parser, Policy};
use robot_kit::draw;
use robot_kit::error::Error;
use robot_kit::generate::input_text;
use robot_kit::input::{self, Diagnostic, Reader, Source};

use crate::oracle;
use crate::samples::{batch, damage, grid};
use crate::solver::{self, Format, SharedFile};

const POLICIES: [Policy; 2] = [Policy::Tolerant, Policy::Strict];

/// The size of piece that leaves any input in one.
const WHOLE: usize = usize::MAX;

/// More grids than the fast path takes at once.
const MANY: usize = 150;

/// However bytes are cut, they parse the same; and what they parse to prints and parses again.
pub fn parse(bytes: &[u8]) {
    for policy in POLICIES {
        let whole = items(bytes, policy, WHOLE);
        for piece in [1, 2 + bytes.len() % 13] {
            assert_eq!(items(bytes, policy, piece), whole);
        }
        let grids: Vec<_> = whole.into_iter().flatten().collect();
        let again = items(input_text(&grids).as_bytes(), Policy::Tolerant, WHOLE);
        assert!(again.into_iter().eq(grids.into_iter().map(Ok)));
    }
}

/// With any text before and after each of its lines, the first grid of two is answered or refused.
/// It is never skipped as a title.
pub fn title(bytes: &[u8]) {
    let source = &mut Unstructured::new(bytes);
    let (Ok(first), Ok(is_lower_case)) = (grid(source), source.arbitrary()) else { return };
    let first = if is_lower_case { first.to_string().to_lowercase() } else { first.to_string() };
    let rest = source.peek_bytes(source.len()).unwrap_or_default();
    let mut texts = rest.split(|byte| b"\r\n".contains(byte));

    let mut input = Vec::new();
    for line in first.lines() {
        let [before, after] = [(); 2].map(|()| texts.next().unwrap_or_default());
        input.extend([before, line.as_bytes(), after, b"\n"].concat());
    }
    input.extend(b"1 1 1\nN\n");

    let mut items = items(&input, Policy::Tolerant, WHOLE);
    items.retain(|item| !item.as_ref().is_err_and(|fault| fault.kind() == FaultKind::Title));
    match &items[..] {
        [] | [Ok(_)] => panic!("a grid was skipped"),
        [Err(fault), ..] => assert_ne!(fault.kind(), FaultKind::TextAfterEnd),
        [Ok(_), _, ..] => {}
    }
}

/// The parser's shortcut changes no grid, no fault and no position. It needs a whole grid in one
/// piece, so a byte at a time never takes it.
pub fn shortcut(bytes: &[u8]) {
    let source = &mut Unstructured::new(bytes);
    let Ok(Damaged { input, piece }) = damaged_input(source, 20, 6) else { return };
    for policy in POLICIES {
        let general = items(&input, policy, 1);
        assert_eq!(items(&input, policy, WHOLE), general);
        assert_eq!(items(&input, policy, piece), general);
    }
}

/// `robot solve` gives the oracle's answers up to the first fault, and then shows that safely.
pub fn solve(bytes: &[u8]) {
    let Solved { output, messages } = run_solve(Pieces { bytes, piece: WHOLE }, None);
    let mut reader = Reader::new(Source::new("input", bytes), Policy::Tolerant);
    let mut expected = Vec::new();
    while let Ok(Some(grid)) = reader.next_grid(&mut io::sink()) {
        Format::Text.write_line(&mut expected, oracle::walk(grid, grid.entry()).0).unwrap();
    }
    assert_eq!(output, expected);
    messages.iter().for_each(assert_safe_to_show);
}

/// A file is valid exactly if it is some judge-sized grids, printed.
pub fn validate(bytes: &[u8]) {
    let grids: Vec<_> = items(bytes, Policy::Tolerant, WHOLE).into_iter().flatten().collect();
    let all_fit = grids.iter().all(|grid| draw::fits(grid.as_grid(), JUDGE_MAX_SIDE));
    let valid = !grids.is_empty() && all_fit && input_text(&grids).as_bytes() == bytes;
    let report = input::validate(Source::new("input", bytes)).unwrap();
    assert_eq!(report.faults.is_empty(), valid);
    report.faults.iter().for_each(assert_safe_to_show);
}

/// The fast path changes no answer, no message and no position. A byte at a time never reaches it.
pub fn fast(bytes: &[u8]) {
    let source = &mut Unstructured::new(bytes);
    let Ok(Damaged { input, piece }) = damaged_input(source, JUDGE_MAX_SIDE + 1, MANY) else {
        return;
    };
    let in_pieces = |piece| run_solve(Pieces { bytes: &input[..], piece }, None).without_excerpts();
    let general = in_pieces(1);
    assert_eq!(in_pieces(WHOLE), general);
    assert_eq!(in_pieces(piece), general);
}

/// Nor do two threads, wherever their blocks begin and end.
pub fn threads(bytes: &[u8]) {
    let source = &mut Unstructured::new(bytes);
    let Ok(block_bytes) = source.int_in_range(1..=500) else { return };
    let Ok(Damaged { input, piece }) = damaged_input(source, JUDGE_MAX_SIDE, MANY) else { return };
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(&input).unwrap();
    file.rewind().unwrap();

    let shared = SharedFile { file: &file, block_bytes };
    let on_two = run_solve(Pieces { bytes: &file, piece }, Some(shared));
    let general = run_solve(Pieces { bytes: &input[..], piece: 1 }, None);
    assert_eq!(on_two.without_excerpts(), general.without_excerpts());
}

/// Clean grids with a few bytes changed, and a size of piece that holds a few of them.
struct Damaged {
    input: Vec<u8>,
    piece: usize,
}

fn damaged_input(
    source: &mut Unstructured<'_>,
    max_side: usize,
    max_count: usize,
) -> arbitrary::Result<Damaged> {
    let line_end = *source.choose(&["\n", "\r\n", "\n", "\r\n", " \n", "\n\t", " "])?;
    let piece = source.int_in_range(200..=455)?;
    let clean = input_text(&batch(source, max_side, max_count)?).replace('\n', line_end);
    Ok(Damaged { input: damage(source, clean.as_bytes()), piece })
}

/// Bytes that come `piece` at a time.
struct Pieces<R> {
    bytes: R,
    piece: usize,
}

impl<R: Read> Read for Pieces<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.piece);
        self.bytes.read(&mut buffer[..len])
    }
}

/// Every grid and every fault, from the core's parser alone.
fn items(bytes: &[u8], policy: Policy, piece: usize) -> Vec<Result<GridBuf, Fault>> {
    let mut parser = Parser::new(policy);
    let mut pieces = bytes.chunks(piece);
    let mut input = &b""[..];
    let mut is_closed = false;
    let (mut cells, mut items) = (Vec::new(), Vec::new());
    loop {
        match parser.feed(&mut input, &mut cells) {
            Ok(Event::Grid(grid)) => items.push(Ok(grid.into())),
            Ok(Event::Warning(fault)) | Err(fault) => items.push(Err(fault)),
            Ok(Event::NeedRoom) => cells.extend([Direction::North; 50]),
            Ok(Event::End) if is_closed => return items,
            Ok(Event::NeedInput | Event::End) => {
                input = pieces.next().unwrap_or_default();
                is_closed = input.is_empty();
                if is_closed {
                    parser.close();
                }
            }
        }
    }
}

#[derive(Debug, PartialEq)]
struct Solved {
    output: Vec<u8>,
    messages: Vec<Diagnostic>,
}

impl Solved {
    /// How much of a line has arrived when its fault is found may differ.
    fn without_excerpts(mut self) -> Self {
        for message in &mut self.messages {
            message.excerpt = None;
        }
        self
    }
}

fn run_solve(input: impl Read, shared: Option<SharedFile<'_>>) -> Solved {
    let (mut output, mut messages) = (Vec::new(), Vec::new());
    let mut reader = Reader::new(Source::new("input", input), Policy::Tolerant);
    reader.warn = Box::new(|warning| messages.push(warning.clone()));
    let result = solver::solve(&mut reader, shared, Format::Text, &mut output);
    drop(reader);
    match result {
        Ok(_) => {}
        Err(Error::Input(error)) => messages.push(*error),
        Err(error) => panic!("{error:?}"),
    }
    Solved { output, messages }
}

fn assert_safe_to_show(message: &Diagnostic) {
    let text = message.to_string();
    let place = format!("input:{}:{}", message.line, message.column);
    assert!(text.len() < 2000 && text.lines().any(|line| line.ends_with(&place)), "{text}");
    // Our own colours are the only escapes, and each is a short `ESC [ ... m`.
    let is_colour = |rest: &str| rest.starts_with('[') && rest.find('m').is_some_and(|at| at < 5);
    assert!(text.split('\x1b').skip(1).all(is_colour), "{text:?}");
    assert!(!text.contains(|c: char| c.is_control() && c != '\x1b' && c != '\n'), "{text:?}");
}
