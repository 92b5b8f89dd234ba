//! What there is to look at, beside a program's runs.

use robot_grade::explain::Place;

use robot_run::language::Stream;
use robot_run::{Built, places_in, regex};

/// A text between quotes.
pub const LITERAL: &str = r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#;

#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub built: &'a Built,
}

pub struct CompilerWarning {
    pub words: String,
    pub place: Place,
    /// Empty if the compiler gives no column.
    pub word_at_column: String,
    pub next_line: String,
}

impl Code<'_> {
    /// The warnings in a compiler's messages that are about the user's own lines.
    pub fn warnings(self, messages: &str) -> Vec<CompilerWarning> {
        let sources = self.built.sources();
        let read = |line: &str| {
            let (at, words) = line.split_once(": warning: ")?;
            let place = places_in(at, sources).pop()?;
            let source = sources.iter().find(|source| source.name == place.file)?;
            // Clang and javac name the `case` that is reached, and GCC the line that lacks a `break`.
            let place = source.place(place.line - usize::from(words.contains("fall-through")))?;
            let next_line = source.place(place.line + 1).map(|it| it.code).unwrap_or_default();
            let word_at_column = word_at(&source.text(), place.line, at).unwrap_or_default();
            Some(CompilerWarning { words: words.to_owned(), place, word_at_column, next_line })
        };
        messages.lines().filter_map(read).collect()
    }

    /// The lines that fit a pattern and are no comments, with the main file's first.
    pub fn lines_with(self, pattern: &str) -> Vec<Place> {
        let places = self.built.sources().own().iter().flat_map(|it| it.places_with(pattern));
        places.filter(|place| !place.code.starts_with(['#', '/', '*'])).collect()
    }

    /// The last line that makes a buffer for a stream.
    pub fn buffer(self, stream: Stream) -> Option<Place> {
        self.lines_with(self.built.language.buffer(stream)?).pop()
    }
}

/// `at` ends in a line and a column, which count from 1.
fn word_at(text: &str, line: usize, at: &str) -> Option<String> {
    let column: usize = regex(r":\d+:(\d+)$").captures(at)?[1].parse().ok()?;
    let rest = text.lines().nth(line - 1)?.get(column.checked_sub(1)?..)?;
    Some(regex(r"^\w+").find(rest)?.as_str().to_owned())
}

/// A search of the text gives a line only where there is no choice.
pub fn only(mut places: Vec<Place>) -> Option<Place> {
    places.pop().filter(|_| places.is_empty())
}
