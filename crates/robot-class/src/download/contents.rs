//! A submission's files, read into memory.
//!
//! The walk is breadth first, so a program is read before a huge folder beside it meets a limit.

use std::collections::VecDeque;

use robot_kit::error::{Error, Result};
use robot_kit::locale::Message;
use robot_kit::message;
use robot_tester::File;

use super::entry::{Entry, MAX_DEPTH, Unreadable};
use super::names::{TakenNames, safe_name};
use super::platform::{self, Delivery};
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
    pub left_out: Vec<Message>,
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
            let path = folder + &safe_name(&entry.name);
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
            if let Err(why) = outcome {
                found.contents.left_out.push(why.of(&entry.shown));
            }
        }
        match found.contents.left_out.first() {
            Some(reason) if found.contents.files.is_empty() => Err(Error::refused(reason.clone())),
            _ => Ok(found.contents),
        }
    }
}

impl Gathering {
    fn enqueue(&mut self, mut entries: Vec<Entry>, folder: &str, depth: usize) {
        // A name that only looks like a platform's is kept, since other files may refer to it.
        let mut sent: Vec<_> = entries.iter().map_while(Delivery::of).collect();
        if sent.len() == entries.len() && sent.iter().all(|it| it.owner == sent[0].owner) {
            platform::keep_own_numbers(&mut sent);
            for (entry, delivery) in entries.iter_mut().zip(sent) {
                entry.name = delivery.file.unwrap_or(delivery.entry.name);
            }
        }
        let waiting = |entry| Waiting { entry, folder: folder.to_owned(), depth };
        self.queue.extend(entries.into_iter().map(waiting));
    }

    fn list(&mut self, entry: &Entry, folder: &str, depth: usize) -> Result<(), Unreadable> {
        if depth == MAX_DEPTH {
            return Err(Unreadable(message!("download-too-deep", depth = MAX_DEPTH)));
        } else if depth > 0 && entry.is_link_to_folder() {
            // It could lead in a circle, or to another student's work.
            return Err(Unreadable(message!("download-link")));
        }
        self.count_bytes(entry)?;
        let mut inside = entry.list()?;
        if self.entries + inside.len() > MAX_ENTRIES {
            return Err(Unreadable(message!("download-too-many", files = MAX_ENTRIES)));
        }
        self.entries += inside.len();

        let clutter = clutter::take_beside_program(entry, &mut inside);
        self.contents.others.extend(clutter.into_iter().map(|it| it.shown));
        self.enqueue(inside, folder, depth + 1);
        Ok(())
    }

    fn read(&mut self, file: &Entry, wanted_path: &str) -> Result<(), Unreadable> {
        if file.size()? <= MAX_FILE {
            self.count_bytes(file)?;
        }
        let bytes = file.read(MAX_FILE)?;
        if self.contents.files.last().is_some_and(|last| last.name == file.shown) {
            self.contents.left_out.push(message!("download-twice", name = file.label()));
        }
        // A second file of one name goes into a folder, since its name can matter to a compiler.
        let mut path = self.paths.take(wanted_path);
        if path != wanted_path {
            path = format!("{path}/{}", safe_name(&file.name));
        }
        self.contents.files.push(File { name: file.shown.clone(), path, bytes });
        Ok(())
    }

    fn count_bytes(&mut self, entry: &Entry) -> Result<(), Unreadable> {
        let bytes = self.bytes.saturating_add(entry.size()?);
        if bytes > MAX_BYTES {
            return Err(Unreadable(message!(
                "download-too-much",
                mib = (MAX_BYTES >> 20).to_string()
            )));
        }
        self.bytes = bytes;
        Ok(())
    }
}
