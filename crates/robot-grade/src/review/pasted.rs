//! What a pasted text holds: answers, perhaps the input too, and other text.

use std::collections::HashSet;

use robot_core::GridBuf;

use crate::output::{Answer, Difference, Output, Wording, without_echo};
use robot_kit::text;

/// How many different pieces of other text are shown, and how many characters of each.
const MAX_PIECES: usize = 20;
pub const QUOTED: usize = 100;

/// The wording is learnt from so many characters. A program that never stops prints millions.
const WORDING_SAMPLE: usize = 200_000;

/// What languages and systems say about a crash, in lower case. These only give an ending its name.
/// An ending with other words is still shown, with the grid where the answers stop.
const CRASH_WORDS: [&str; 14] = [
    "traceback (most recent",
    "exception in thread",
    "unhandled exception",
    "terminate called",
    "panicked at",
    "runtime error",
    "segmentation fault",
    "bus error",
    "floating point exception",
    "core dumped",
    "aborted",
    // Windows' status for a crash, in hexadecimal, without a sign and with one.
    "0xc000",
    " 322122",
    "-107374",
];

/// Why a program ended, where the text after its last answer shows that.
pub enum Stop {
    ControlC,
    /// With the line that says so.
    Crash(String),
}

pub struct Pasted {
    pub output: Output,
    /// Whether the input was in the text too.
    pub has_input: bool,
}

impl Pasted {
    pub fn read(grids: &[GridBuf], pasted: &str) -> Self {
        let without_input = without_echo(grids, pasted);
        let has_input = without_input.is_some();
        let printed = without_input.as_deref().unwrap_or(pasted);
        let start: String = printed.chars().take(WORDING_SAMPLE).collect();
        let mut output = Output::read(printed, &Wording::learn(grids, &start));
        if ends_with_false_answer(grids, &output, printed) {
            output.forget_last_answer();
        }
        Self { output, has_input }
    }

    pub fn is_exact(&self) -> bool {
        self.output.is_exact() && !self.has_input
    }

    pub fn stop(&self) -> Option<Stop> {
        let tail = self.output.tail();
        let line = tail.iter().find(|line| line.contains("^C") || tells_of_crash(line))?;
        // Python tells of Ctrl-C as if it were a crash.
        let is_control_c = line.contains("^C") || tail.iter().any(|it| it == "KeyboardInterrupt");
        Some(if is_control_c { Stop::ControlC } else { Stop::Crash(line.clone()) })
    }

    /// All that a shell or a terminal may have printed just as well as the program, safe to show.
    /// Of pieces that differ only in their numbers, one is enough.
    pub fn other_text(&self) -> Vec<String> {
        let input = self.has_input.then(|| "(the input)".to_owned());
        let printed = self.output.differences().filter_map(|it| as_other_text(&it));
        let mut seen = HashSet::new();
        let is_new = |piece: &String| seen.insert(piece.trim().replace(char::is_numeric, ""));
        input.into_iter().chain(printed).filter(is_new).take(MAX_PIECES).collect()
    }
}

/// `None` for a difference within an answer, which only the program can have made.
pub fn as_other_text(difference: &Difference) -> Option<String> {
    match difference {
        Difference::OtherText(other) => Some(text::escape(other, QUOTED)),
        Difference::BlankLine => Some("(an empty line)".into()),
        Difference::BlankBefore => Some("(a blank before an answer)".into()),
        Difference::Words { .. } | Difference::NoLineEnd => None,
    }
}

fn tells_of_crash(text: &str) -> bool {
    let text = text.to_lowercase();
    CRASH_WORDS.iter().any(|words| text.contains(words))
}

/// Whether the last answer is really a right line that was cut short, or a line of the program's
/// source in a crash message, such as `    print(steps + 1 + " step(s) to exit")`.
fn ends_with_false_answer(grids: &[GridBuf], output: &Output, printed: &str) -> bool {
    let Some(last) = output.answers.len().checked_sub(1) else { return false };
    let (Some(grid), Some(line)) = (grids.get(last), output.line_of(last)) else { return false };
    let right = Answer::right_for(grid);
    let is_cut_short = output.answers[last] != right && right.to_string().starts_with(line);
    is_cut_short
        || (line.starts_with("  ") && line.contains(['"', '\'']) && tells_of_crash(printed))
}
