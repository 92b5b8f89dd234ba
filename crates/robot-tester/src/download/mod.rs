//! From a class's folder or zip to its submissions, and from a submission to its files.
//!
//! Nothing is unpacked to disk, so no zip can write anywhere. Nothing here knows a language.

mod attempts;
mod class;
mod clutter;
mod contents;
mod entry;
mod identity;
mod names;
mod platform;
mod programs;
pub mod report_folder;

use std::path::Path;

pub use class::{Class, read_class};
pub use contents::{Contents, File};
use entry::Entry;
pub use identity::Identity;
pub use names::{NameEncoding, TakenNames, safe_name};
pub use programs::{Builder, Programs, SeparateProgram};
use robot_kit::error::{Context, Result};
use robot_kit::locale::Message;

/// What one student or group handed in.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    /// The name of its row. No other submission of the class has it.
    pub name: String,
    pub student: Option<String>,
    pub id: Option<String>,
    pub identity: Identity,
    /// Whether it has a source file.
    pub has_code: bool,
    /// The name under which its platform takes a file of feedback back.
    pub feedback_name: Option<String>,
    /// For the teacher, such as which attempt counts.
    pub notes: Vec<Message>,
    entries: Vec<Entry>,
}

impl Submission {
    /// One solution's own folder or zip.
    pub fn at(path: &Path, names: NameEncoding) -> Result<Self> {
        path.metadata().cannot("read", path)?;
        Ok(Self::of(Entry::on_disk(path, &path.to_string_lossy(), names)))
    }

    fn of(entry: Entry) -> Self {
        Self { name: entry.shown.clone(), entries: vec![entry], ..Self::default() }
    }

    fn has_source(&self, builder: &impl Builder) -> bool {
        self.open(&|name| builder.is_source(name)).is_ok_and(|it| !it.files.is_empty())
    }
}
