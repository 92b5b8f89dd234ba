//! What one student or group handed in.

use std::path::Path;
use std::sync::Arc;

use robot_kit::error::{Context, Result};
use robot_kit::locale::Message;
use robot_tester::Candidates;

use super::entry::Entry;
use super::names::NameEncoding;
use crate::roster::Sender;

#[derive(Clone, Debug, Default)]
pub struct Submission {
    /// The name of its row. No other submission of the class has it.
    pub name: String,
    pub student: Option<String>,
    pub id: Option<String>,
    pub(crate) sender: Sender,
    /// The name under which its platform takes a file of feedback back.
    pub feedback_name: Option<String>,
    /// For the teacher, such as which attempt counts.
    pub notes: Vec<Message>,
    /// Its sources, if they were built to tell its student from others.
    pub candidates: Option<Arc<Candidates>>,
    pub(super) entries: Vec<Entry>,
}

impl Submission {
    /// One solution's own folder or zip.
    pub fn at(path: &Path, names: NameEncoding) -> Result<Self> {
        path.metadata().cannot_read(path)?;
        Ok(Self::of(Entry::on_disk(path, &path.to_string_lossy(), names)))
    }

    pub(super) fn of(entry: Entry) -> Self {
        Self { name: entry.shown.clone(), entries: vec![entry], ..Self::default() }
    }
}
