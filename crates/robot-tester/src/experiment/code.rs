//! What there is to look at, beside a program's runs.

use robot_grade::explain::Place;

use crate::build::{Built, Workspace};
use crate::language::{Language, Stream};

/// A text between quotes.
pub const LITERAL: &str = r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#;

#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub language: &'a dyn Language,
    pub workspace: &'a Workspace,
    pub built: &'a Built,
}

impl Code<'_> {
    /// The lines that fit a pattern and are no comments, with the main file's first.
    pub fn lines_with(self, pattern: &str) -> Vec<Place> {
        let places = self.workspace.own_sources().iter().flat_map(|it| it.places_with(pattern));
        places.filter(|place| !place.code.starts_with(['#', '/', '*'])).collect()
    }

    /// The last line that makes a buffer for a stream.
    pub fn buffer(self, stream: Stream) -> Option<Place> {
        self.lines_with(self.language.buffer(stream)?).pop()
    }
}

/// A search of the text gives a line only where there is no choice.
pub fn only(mut places: Vec<Place>) -> Option<Place> {
    places.pop().filter(|_| places.is_empty())
}
