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
    /// Counted from 1. Java gives none.
    pub column: Option<usize>,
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
            let next_line = source.place(place.line + 1).map(|it| it.code).unwrap_or_default();
            let column = regex(r":\d+:(\d+)$").captures(at).and_then(|it| it[1].parse().ok());
            Some(CompilerWarning { words: words.to_owned(), place, column, next_line })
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

/// A search of the text gives a line only where there is no choice.
pub fn only(mut places: Vec<Place>) -> Option<Place> {
    places.pop().filter(|_| places.is_empty())
}
