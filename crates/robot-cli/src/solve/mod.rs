//! A whole input as its answers.

mod fast;
mod flat;
mod lines;
mod parallel;

use std::io::{Seek, Write};

use robot_kit::input::Reader;

use fast::Fast;
use lines::AnswerLines;
pub use lines::Format;
pub use parallel::SharedFile;
use robot_kit::error::{Context, Result};

/// How many grids each path answered. The output is the same, so only this can show a test that
/// a path has stopped being taken.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shares {
    pub parser: u64,
    pub fast: u64,
    pub two_threads: u64,
}

/// Writes an answer for each grid, up to the end or the first fault.
pub fn solve(
    reader: &mut Reader<'_>,
    mut shared: Option<SharedFile<'_>>,
    format: Format,
    out: &mut impl Write,
) -> Result<Shares> {
    let mut shares = Shares::default();
    let mut lines = AnswerLines::new(format);
    let mut answers = Vec::new();
    // Made on first use, which a small input never comes to.
    let mut fast = None;
    while let Some(grid) = reader.next_grid(out)? {
        lines.write(grid.outcome(), out)?;
        shares.parser += 1;

        let Some(input) = reader.at_line_start().filter(|input| fast::applies(input)) else {
            continue;
        };
        // Threads get one try. They would not pay if they had to start again at each odd grid.
        if let Some(mut shared) = shared.take() {
            let done = shared.answer(input, format, out)?;
            let unread = reader.skip(done);
            shared.file.seek_relative(unread.cast_signed()).cannot_read(&reader.source.name)?;
            shares.two_threads += done.grids;
        } else {
            let done = fast.get_or_insert_with(|| Fast::new(format)).answer(input, &mut answers);
            out.write_all(&answers)?;
            reader.skip(done);
            shares.fast += done.grids;
        }
    }
    Ok(shares)
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use robot_core::Policy;
    use robot_kit::generate::{Generator, JUDGE_SIDES, Shape, answer_text, input_text};
    use robot_kit::input::Source;

    use super::*;

    const GRIDS: usize = 20_000;

    /// Holds the answers to the core's, for clean grids of every size with each line end.
    fn shares(line_end: &str, run: impl Fn(&[u8], &mut Vec<u8>) -> Shares) -> Shares {
        let generator = Generator::new(1, JUDGE_SIDES, JUDGE_SIDES, Shape::Uniform).unwrap();
        let grids: Vec<_> = generator.take(GRIDS).collect();
        let input = input_text(&grids).replace('\n', line_end);
        let mut output = Vec::new();
        let shares = run(input.as_bytes(), &mut output);
        assert!(output == answer_text(&grids).as_bytes());
        assert_eq!(shares.parser + shares.fast + shares.two_threads, GRIDS as u64);
        shares
    }

    fn run(input: impl Read, shared: Option<SharedFile<'_>>, out: &mut Vec<u8>) -> Shares {
        let mut reader = Reader::new(Source::new("input", input), Policy::Tolerant);
        solve(&mut reader, shared, Format::Text, out).unwrap()
    }

    #[test]
    fn the_fast_path_answers_nearly_all_of_a_clean_input() {
        for line_end in ["\n", "\r\n"] {
            let shares = shares(line_end, |input, out| run(input, None, out));
            assert!(shares.parser < GRIDS as u64 / 100, "{shares:?}");
        }
    }

    #[test]
    fn the_fast_path_comes_back_after_an_odd_grid() {
        let shares = shares("\n", |input, out| {
            let text = String::from_utf8_lossy(input).replace("\n10 10 10\n", "\n10 10 10 \n");
            assert!(text.len() > input.len());
            run(text.as_bytes(), None, out)
        });
        assert!(shares.parser < GRIDS as u64 / 100, "{shares:?}");
    }

    #[cfg(unix)]
    #[test]
    fn two_threads_answer_nearly_all_of_a_clean_file() {
        for line_end in ["\n", "\r\n"] {
            let shares = shares(line_end, |input, out| {
                let mut file = tempfile::tempfile().unwrap();
                file.write_all(input).unwrap();
                file.rewind().unwrap();
                run(&file, Some(SharedFile { file: &file, block_bytes: 4096 }), out)
            });
            assert!(shares.parser + shares.fast < 20, "{shares:?}");
        }
    }

    #[test]
    fn only_a_large_file_is_shared() {
        let file = tempfile::tempfile().unwrap();
        assert!(SharedFile::new(&file).is_none());
        file.set_len(4 << 20).unwrap();
        let has_two_cores = std::thread::available_parallelism().unwrap().get() > 1;
        assert_eq!(SharedFile::new(&file).is_some(), has_two_cores);
    }
}
