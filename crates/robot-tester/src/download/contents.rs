//! A submission's files, read into memory.
//!
//! The walk is breadth first, so a program is read before a huge folder beside it meets a limit.

use std::collections::VecDeque;
use std::io;

use robot_kit::text;

use super::clutter;
use super::entry::{Entry, MAX_DEPTH};
use super::names::{self, TakenNames};
use super::platform::Label;
use crate::error::{Error, Result};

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
    entry: Entry,
    /// Its name without what a platform added.
    own_name: String,
    /// The path of its folder, which is empty or ends in `/`.
    folder: String,
    depth: usize,
}

#[derive(Default)]
struct Walk {
    contents: Contents,
    queue: VecDeque<Waiting>,
    paths: TakenNames,
    entries: usize,
    bytes: u64,
}

pub fn read(entries: &[Entry], wanted: &dyn Fn(&str) -> bool) -> Result<Contents> {
    let mut walk = Walk::default();
    walk.enqueue(entries.to_vec(), "", 0);
    while let Some(next) = walk.queue.pop_front() {
        let outcome = if next.entry.is_folder_or_zip() {
            let is_top = next.depth == 0 && (next.entry.is_folder() || entries.len() == 1);
            let folder = if is_top { String::new() } else { walk.take_path(&next) + "/" };
            walk.list(&next, &folder)
        } else if wanted(&next.own_name) {
            walk.read(&next)
        } else {
            walk.contents.others.push(next.entry.shown);
            continue;
        };
        if let Err(error) = outcome {
            walk.contents.left_out.push(text::cannot("read", &next.entry.shown, &error));
        }
    }
    match walk.contents.left_out.first() {
        Some(reason) if walk.contents.files.is_empty() => Err(Error::Refused(reason.clone())),
        _ => Ok(walk.contents),
    }
}

impl Walk {
    fn enqueue(&mut self, entries: Vec<Entry>, folder: &str, depth: usize) {
        // A name that only looks like a platform's is kept, since other files may refer to it.
        let mut labels: Vec<_> = entries.iter().map_while(Label::of).collect();
        if labels.len() < entries.len() || labels.iter().any(|it| it.owner != labels[0].owner) {
            labels.clear();
        }
        let mut labels = labels.into_iter();
        for entry in entries {
            let own_name = labels.next().and_then(|it| it.file).unwrap_or(entry.name.clone());
            self.queue.push_back(Waiting { entry, own_name, folder: folder.to_owned(), depth });
        }
    }

    fn list(&mut self, Waiting { entry, depth, .. }: &Waiting, folder: &str) -> io::Result<()> {
        if *depth == MAX_DEPTH {
            return Err(io::Error::other(format!("it lies {MAX_DEPTH} folders deep")));
        } else if *depth > 0 && entry.is_link_to_folder() {
            // It could lead in a circle, or to another student's work.
            return Err(io::Error::other("it is a link to a folder"));
        }
        self.count_bytes(entry)?;
        let mut inside = clutter::list(entry)?;
        if self.entries + inside.len() > MAX_ENTRIES {
            return Err(io::Error::other(format!("a submission may have {MAX_ENTRIES} files")));
        }
        self.entries += inside.len();

        let in_virtualenv = clutter::is_virtualenv(entry, &inside);
        let in_report = clutter::is_report(&inside);
        let is_clutter =
            |it: &mut Entry| in_report || clutter::is_beside_program(it, in_virtualenv);
        self.contents.others.extend(inside.extract_if(.., is_clutter).map(|it| it.shown));
        self.enqueue(inside, folder, depth + 1);
        Ok(())
    }

    fn read(&mut self, file: &Waiting) -> io::Result<()> {
        if file.entry.size()? <= MAX_FILE {
            self.count_bytes(&file.entry)?;
        }
        let bytes = file.entry.read(MAX_FILE)?;
        let name = file.entry.shown.clone();
        if self.contents.files.last().is_some_and(|last| last.name == name) {
            let doubt = "occurs twice in its zip; check that both are this student's";
            self.contents.left_out.push(format!("{} {doubt}", text::path(&name)));
        }
        // A second file of one name goes into a folder, since its name can matter to a compiler.
        let own_name = names::safe(&file.own_name);
        let mut path = self.take_path(file);
        if !path.ends_with(&own_name) {
            path = format!("{path}/{own_name}");
        }
        self.contents.files.push(File { name, path, bytes });
        Ok(())
    }

    fn take_path(&mut self, Waiting { folder, own_name, .. }: &Waiting) -> String {
        self.paths.take(&format!("{folder}{}", names::safe(own_name)))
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
