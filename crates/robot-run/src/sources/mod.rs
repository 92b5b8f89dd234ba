//! A program's source files, as a value that never changes.
//!
//! They lie in a folder that is only read: the user's own, so that the compiler finds whatever it
//! needs from there, or a temporary one. A change gives new sources, in a new temporary folder.

mod file;
mod help;
mod restore;

use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs;
use std::ops::Deref;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

pub use file::{File, SourceFile, places_in};
pub use help::Help;
use robot_kit::error::{Context, Error, Result};
use robot_kit::locale::Message;
use robot_kit::{message, text};
use walkdir::{DirEntry, WalkDir};

use crate::folder::TemporaryFolder;
use crate::names;

const MAX_SOURCE: u64 = 16 << 20;
/// A named file may lie on a desktop, so only this much of the folders under its own is copied.
const MAX_NEARBY_ENTRIES: usize = 2000;
const MAX_NEARBY_DEPTH: usize = 4;
/// The top of the copies, within their temporary folder.
const COPIES: &str = "source";

/// A list of files: the one where the program starts, and then all that a compiler might find
/// useful, with the nearest first. In sources that are made from these, each keeps its index.
#[derive(Clone, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
    /// The indexes of the files that are known to be part of the program.
    parts: Vec<usize>,
    help: Vec<Help>,
    /// Where the main file came from, if it was named by itself.
    user_folder: Option<UserFolder>,
    /// Where the files lie, unless that is the user's folder.
    copies: Option<Arc<TemporaryFolder>>,
}

#[derive(Clone)]
struct UserFolder {
    /// As the user typed it.
    name: String,
    path: PathBuf,
    /// Those of the files there that may be useful.
    extensions: Vec<&'static str>,
}

/// How one file of a copy differs.
enum Change<'a> {
    FileName(OsString),
    Text(&'a str),
}

impl Deref for Sources {
    type Target = [SourceFile];

    fn deref(&self) -> &[SourceFile] {
        &self.files
    }
}

impl Sources {
    /// A file where it lies, with its neighbours that have one of some extensions.
    pub(crate) fn named(file: &Path, extensions: Vec<&'static str>) -> Result<Self> {
        let metadata = fs::File::open(file).and_then(|it| it.metadata());
        if metadata.cannot_read(file)?.len() > MAX_SOURCE {
            let (file, most) = (text::path(file), (MAX_SOURCE >> 20) as usize);
            return Err(Error::refused(message!("build-too-large", file = file, most = most)));
        }
        let folder = path::absolute(file).map(|path| path.with_file_name(""));
        let path = folder.and_then(dunce::canonicalize).cannot_read(file)?;
        let main = SourceFile {
            name: file.to_string_lossy().into(),
            path: path.join(file.file_name().unwrap_or_default()),
        };
        let name = file.with_file_name("").to_string_lossy().into();
        let user_folder = Some(UserFolder { name, path, extensions });
        let alone = Self { files: vec![main], parts: vec![0], user_folder, ..Self::default() };
        Ok(alone.with_nearby(1, usize::MAX))
    }

    /// Files that are only in memory. The program starts in the first.
    pub fn of(files: &[File]) -> Result<Self> {
        let copies = TemporaryFolder::new()?;
        let write = |File { name, path, bytes }: &File| {
            // `a.c.txt` is written as `a.c`, unless there is such a file too.
            let wanted = names::with_true_extension(path);
            let is_taken = copies.path(place_of_copy(wanted.as_ref())).exists()
                || files.iter().any(|it| it.path == wanted);
            let place = place_of_copy(if is_taken { path.as_ref() } else { wanted.as_ref() });
            Ok(SourceFile { name: name.clone(), path: copies.write(place, bytes)? })
        };
        let files = files.iter().map(write).collect::<Result<_>>()?;
        Ok(Self { files, parts: vec![0], copies: Some(Arc::new(copies)), ..Self::default() })
    }

    /// The same files, as a program that starts in another one.
    #[must_use]
    pub fn starting_at(&self, index: usize) -> Self {
        let mut files = self.files.clone();
        let main = files.remove(index);
        files.sort_by_key(|other| {
            let shared = main.folder().iter().zip(other.folder()).take_while(|(a, b)| a == b);
            (Reverse(shared.count()), other.path.iter().count())
        });
        files.insert(0, main);
        Self { files, ..self.clone() }
    }

    pub fn main(&self) -> &SourceFile {
        &self.files[0]
    }

    /// The files that are surely the program's. Those beside a named file may be anyone's.
    pub fn own(&self) -> &[SourceFile] {
        if self.user_folder.is_some() { &self.files[..1] } else { &self.files }
    }

    /// What they needed that a judge may not give, as noun phrases.
    pub fn help_needed(&self) -> Vec<Message> {
        self.help.iter().map(Help::message).collect()
    }

    pub(crate) fn has_help(&self, help: &Help) -> bool {
        self.help.contains(help)
    }

    pub(crate) fn user_folder(&self) -> Option<&Path> {
        self.user_folder.as_ref().map(|folder| &*folder.path)
    }

    pub(crate) fn parts(&self) -> &[usize] {
        &self.parts
    }

    pub(crate) fn part_paths(&self) -> impl Iterator<Item = &Path> {
        self.parts.iter().map(|&part| &*self.files[part].path)
    }

    /// The indexes of the files that `picks` picks.
    pub(crate) fn indexes(&self, picks: impl Fn(&SourceFile) -> bool) -> Vec<usize> {
        (0..self.len()).filter(|&index| picks(&self.files[index])).collect()
    }

    pub(crate) fn named_in(&self, message: &str) -> Vec<usize> {
        self.indexes(|file| file.is_named_in(message))
    }

    /// The folder of the main file, those above it among the copies, and the one that it came from.
    pub(crate) fn search_path(&self) -> Vec<PathBuf> {
        let is_copy = |it: &&Path| self.copies.iter().any(|top| it.starts_with(top.path(COPIES)));
        let above = self.main().folder().ancestors().take_while(is_copy);
        let user_folder = self.user_folder().filter(|it| names::is_plain(it));
        above.chain(user_folder).map(Path::to_owned).collect()
    }

    /// The lines must keep their numbers.
    pub fn with_text(&self, index: usize, text: &str) -> Result<Self> {
        self.copy_with(index, &Change::Text(text))
    }

    pub(crate) fn with_file_name(&self, index: usize, name: impl Into<OsString>) -> Result<Self> {
        self.copy_with(index, &Change::FileName(name.into()))
    }

    /// One file gets a path that every toolchain takes, and the extension of its language.
    pub(crate) fn with_plain_name(&self, index: usize) -> Result<Self> {
        let file = &self.files[index];
        let wanted = names::plain(names::with_true_extension(&file.file_name()).as_ref());
        if names::is_plain(&file.path) && file.path.ends_with(&wanted) {
            return Ok(self.clone());
        }
        self.with_file_name(index, wanted)
    }

    pub(crate) fn with_parts(mut self, more: impl IntoIterator<Item = usize>) -> Self {
        for index in more {
            if !self.parts.contains(&index) {
                self.parts.push(index);
            }
        }
        self
    }

    pub(crate) fn with_help(mut self, help: Help) -> Self {
        if !self.has_help(&help) {
            self.help.push(help);
        }
        self
    }

    pub(crate) fn with_file(mut self, path: PathBuf) -> Self {
        if self.files.iter().all(|file| file.path != path) {
            let as_typed = self.user_folder.as_ref().and_then(|folder| {
                Some(Path::new(&folder.name).join(path.strip_prefix(&folder.path).ok()?))
            });
            let name = as_typed.as_ref().unwrap_or(&path).to_string_lossy().into_owned();
            self.files.push(SourceFile { name, path });
        }
        self
    }

    fn with_nearby(&self, depth: usize, most: usize) -> Self {
        let Some(folder) = self.user_folder.as_ref().filter(|_| self.copies.is_none()) else {
            return self.clone();
        };
        let is_hidden = |it: &DirEntry| it.file_name().as_encoded_bytes().starts_with(b".");
        let is_useful = |it: &DirEntry| {
            names::has_extension(&it.file_name().to_string_lossy(), &folder.extensions)
                && fs::metadata(it.path()).is_ok_and(|it| it.is_file() && it.len() <= MAX_SOURCE)
        };
        let walk = WalkDir::new(&folder.path).min_depth(1).max_depth(depth).into_iter();
        let entries = walk.filter_entry(|it| !is_hidden(it)).take(most).flatten();
        entries.filter(is_useful).map(DirEntry::into_path).fold(self.clone(), Self::with_file)
    }

    fn copy_with(&self, changed: usize, change: &Change<'_>) -> Result<Self> {
        let copies = TemporaryFolder::new()?;
        let mut files = self.with_nearby(MAX_NEARBY_DEPTH, MAX_NEARBY_ENTRIES).files;
        let SourceFile { name, path } = files[changed].clone();
        for file in &mut files {
            if let (Some(place), Ok(bytes)) = (self.place_of(&file.path), fs::read(&file.path)) {
                file.path = copies.write(place, bytes)?;
            }
        }
        let outside = || format!("outside/{changed}/{}", files[changed].file_name()).into();
        let place = self.place_of(&path).unwrap_or_else(outside);
        files[changed].path = match change {
            Change::Text(text) => copies.write(place, text)?,
            Change::FileName(new) => {
                let _ = fs::remove_file(copies.path(&place));
                copies.write(place.with_file_name(new), fs::read(path).cannot_read(name)?)?
            }
        };
        Ok(Self { files, copies: Some(Arc::new(copies)), ..self.clone() })
    }

    /// Where a file goes in a new temporary folder. `None` if it lies outside the sources' own.
    fn place_of(&self, file: &Path) -> Option<PathBuf> {
        let among_copies = self.copies.as_ref().and_then(|it| file.strip_prefix(it.path("")).ok());
        let beside_main = || Some(place_of_copy(file.strip_prefix(self.user_folder()?).ok()?));
        among_copies.map(Path::to_owned).or_else(beside_main)
    }
}

/// A copy keeps its file name, since other files may refer to it. Its folders get plain names.
fn place_of_copy(relative: &Path) -> PathBuf {
    let mut place = PathBuf::from(COPIES);
    place.extend(relative.parent().into_iter().flatten().map(names::plain));
    place.join(relative.file_name().unwrap_or_default())
}
