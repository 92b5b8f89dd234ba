//! From a class's folder or zip to its submissions, and from a submission to its files.
//!
//! Nothing is unpacked to disk, so no zip can write anywhere. Nothing here knows a language.

mod class;
mod clutter;
mod contents;
mod entry;
mod names;
mod platform;

use std::path::Path;

pub use class::{Class, read_class};
pub use contents::{Contents, File};
use entry::Entry;
pub use names::NameEncoding;

use robot_kit::error::{Context, Result};

/// What one student or group handed in.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    /// The name of its row. No other submission of the class has it.
    pub name: String,
    pub student: Option<String>,
    pub id: Option<String>,
    /// Sentences for the teacher, such as which attempt counts.
    pub notes: Vec<String>,
    entries: Vec<Entry>,
}

impl Submission {
    /// One solution's own folder or zip.
    pub fn at(path: &Path, names: NameEncoding) -> Result<Self> {
        path.metadata().cannot("read", path)?;
        let name = path.to_string_lossy().into_owned();
        let entry = Entry::on_disk(path, &name, names);
        Ok(Self { name, entries: vec![entry], ..Self::default() })
    }
}
