//! What a download asks of those who know the languages.

use robot_kit::error::Result;

use super::Submission;
use super::entry::Entry;

pub trait Builder: Sync {
    /// Whether a file of this name is in a language that can be tested.
    fn is_source(&self, name: &str) -> bool;

    /// Builds and runs the sources of a folder or a zip, which may be the `whole_download`.
    fn programs(&self, submission: &Submission, whole_download: bool) -> Result<Programs>;
}

impl Submission {
    pub(super) fn has_source(&self, builder: &impl Builder) -> bool {
        self.open(&|name| builder.is_source(name)).is_ok_and(|it| !it.files.is_empty())
    }
}

/// Each file is given by its name with its folders.
#[derive(Default)]
pub struct Programs {
    pub separate: Vec<SeparateProgram>,
    /// The sources that print grids.
    pub generators: Vec<String>,
    pub not_tried: Vec<String>,
}

pub struct SeparateProgram {
    pub start: String,
    /// Its helpers and its tests.
    pub related: Vec<String>,
}

impl Programs {
    /// Whether an entry has a helper or a test in it, and surely no program.
    pub(super) fn only_has_parts(&self, entry: &Entry) -> bool {
        let mut starts = self.separate.iter().map(|it| &it.start).chain(&self.not_tried);
        let mut parts = self.separate.iter().flat_map(|it| &it.related);
        parts.any(|name| entry.has(name)) && !starts.any(|name| entry.has(name))
    }

    /// Whether a program in one entry has a helper or a test in another.
    pub(super) fn relates(&self, entry: &Entry, other: &Entry) -> bool {
        let inside = self.separate.iter().filter(|it| entry.has(&it.start));
        inside.flat_map(|it| &it.related).any(|name| other.has(name))
    }
}
