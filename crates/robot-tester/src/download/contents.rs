//! A submission's files, read into memory.
//!
//! The walk is breadth first, so a program is read before a huge folder beside it meets a limit.

use std::collections::VecDeque;
use std::io;

use robot_kit::error::{Error, Result};
use robot_kit::text;

use super::entry::{Entry, MAX_DEPTH};
use super::names::{self, TakenNames};
use super::platform::Delivery;
use super::{Submission, clutter};

const MAX_FILE: u64 = 16 << 20;
/// The limits of one submission. Only wanted files, and zips within zips, count as bytes.
const MAX_BYTES: u64 = 256 << 20;
const MAX_ENTRIES: usize = 50_000;

#[derive(Debug, Default)]
pub struct Contents {
    pub files: Vec<File>,
    /// The names of the unwanted files, and of the folders that tools made.
    pub others: Vec<String>,
    /// Sentences that name what could not be read, or is doubtful, and say why.
    pub left_out: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct File {
    /// As the user knows it, for messages.
    pub name: String,
    /// Where to write it: relative, with `/`, and unique even where the case is ignored.
    /// It ends in the name that the student gave it.
    pub path: String,
    pub bytes: Vec<u8>,
}

/// An entry that is still to be read.
struct Waiting {
    /// Under the name that the student gave it.
    entry: Entry,
    /// The path of its folder, which is empty or ends in `/`.
    folder: String,
    depth: usize,
}

#[derive(Default)]
struct Gathering {
    contents: Contents,
    queue: VecDeque<Waiting>,
    paths: TakenNames,
    entries: usize,
    bytes: u64,
}

impl Submission {
    /// Reads the files whose names are `wanted`, in its zips too.
    ///
    /// What cannot be read is left out. That is an error only if no wanted file remains.
    pub fn open(&self, wanted: &dyn Fn(&str) -> bool) -> Result<Contents> {
        let mut found = Gathering::default();
        found.enqueue(self.entries.clone(), "", 0);
        while let Some(Waiting { entry, folder, depth }) = found.queue.pop_front() {
            let path = folder + &names::safe(&entry.name);
            let outcome = if entry.is_folder_or_zip() {
                let is_top = depth == 0 && (entry.is_folder() || self.entries.len() == 1);
                let folder = if is_top { String::new() } else { found.paths.take(&path) + "/" };
                found.list(&entry, &folder, depth)
            } else if wanted(&entry.name) {
                found.read(&entry, &path)
            } else {
                found.contents.others.push(entry.shown);
                continue;
            };
            if let Err(error) = outcome {
                found.contents.left_out.push(text::cannot("read", &entry.shown, &error));
            }
        }
        match found.contents.left_out.first() {
            Some(reason) if found.contents.files.is_empty() => Err(Error::refused(reason.clone())),
            _ => Ok(found.contents),
        }
    }
}

impl Gathering {
    fn enqueue(&mut self, entries: Vec<Entry>, folder: &str, depth: usize) {
        // A name that only looks like a platform's is kept, since other files may refer to it.
        let owner = |entry| Delivery::of(entry).map(|it| it.owner);
        let first = entries.first().and_then(owner);
        let has_one_owner = first.is_some() && entries.iter().all(|it| owner(it) == first);
        for mut entry in entries {
            if has_one_owner && let Some(own_name) = Delivery::of(&entry).and_then(|it| it.file) {
                entry.name = own_name;
            }
            self.queue.push_back(Waiting { entry, folder: folder.to_owned(), depth });
        }
    }

    fn list(&mut self, entry: &Entry, folder: &str, depth: usize) -> io::Result<()> {
        if depth == MAX_DEPTH {
            return Err(io::Error::other(format!("it lies {MAX_DEPTH} folders deep")));
        } else if depth > 0 && entry.is_link_to_folder() {
            // It could lead in a circle, or to another student's work.
            return Err(io::Error::other("it is a link to a folder"));
        }
        self.count_bytes(entry)?;
        let mut inside = entry.list()?;
        if self.entries + inside.len() > MAX_ENTRIES {
            return Err(io::Error::other(format!("a submission may have {MAX_ENTRIES} files")));
        }
        self.entries += inside.len();

        let clutter = clutter::take_beside_program(entry, &mut inside);
        self.contents.others.extend(clutter.into_iter().map(|it| it.shown));
        self.enqueue(inside, folder, depth + 1);
        Ok(())
    }

    fn read(&mut self, file: &Entry, wanted_path: &str) -> io::Result<()> {
        if file.size()? <= MAX_FILE {
            self.count_bytes(file)?;
        }
        let bytes = file.read(MAX_FILE)?;
        if self.contents.files.last().is_some_and(|last| last.name == file.shown) {
            let doubt = "occurs twice in its zip; check that both are this student's";
            self.contents.left_out.push(format!("{} {doubt}", text::path(&file.shown)));
        }
        // A second file of one name goes into a folder, since its name can matter to a compiler.
        let mut path = self.paths.take(wanted_path);
        if path != wanted_path {
            path = format!("{path}/{}", names::safe(&file.name));
        }
        self.contents.files.push(File { name: file.shown.clone(), path, bytes });
        Ok(())
    }

    fn count_bytes(&mut self, entry: &Entry) -> io::Result<()> {
        let bytes = self.bytes.saturating_add(entry.size()?);
        if bytes > MAX_BYTES {
            return Err(io::Error::other(format!("a submission may have {} MiB", MAX_BYTES >> 20)));
        }
        self.bytes = bytes;
        Ok(())
    }
}
