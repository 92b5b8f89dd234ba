//! What a download asks of those who know the languages.

use std::sync::Arc;

use robot_kit::error::Result;
use robot_tester::{Candidates, Programs};

use super::entry::Entry;
use super::{Contents, Submission};

pub trait Builder: Sync {
    /// Whether a file of this name is in a language that can be tested.
    fn is_source(&self, name: &str) -> bool;

    /// Builds and runs the sources of a folder or a zip, whose programs `may_share_a_folder`.
    fn try_out(&self, submission: &Submission, may_share_a_folder: bool) -> Result<Tried>;
}

impl Submission {
    /// Its sources, and the names of its other files. If nothing can be read, its row will say why.
    pub(super) fn sources(&self, builder: &impl Builder) -> Contents {
        self.open(&|name| builder.is_source(name)).unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Tried {
    pub programs: Programs,
    /// The builds, which the test will need again.
    pub candidates: Option<Arc<Candidates>>,
}

impl Tried {
    /// Whether an entry has a helper or a test in it, and surely no program.
    pub(super) fn only_has_parts(&self, entry: &Entry) -> bool {
        let mut starts =
            self.programs.separate.iter().map(|it| &it.start).chain(&self.programs.not_tried);
        let mut parts = self.programs.separate.iter().flat_map(|it| &it.related);
        parts.any(|name| entry.has(name)) && !starts.any(|name| entry.has(name))
    }

    /// Whether a program in one entry has a helper or a test in another.
    pub(super) fn relates(&self, entry: &Entry, other: &Entry) -> bool {
        let inside = self.programs.separate.iter().filter(|it| entry.has(&it.start));
        inside.flat_map(|it| &it.related).any(|name| other.has(name))
    }
}
