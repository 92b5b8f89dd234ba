//! A solution's sources, and the temporary folder where it is built and run.
//!
//! A file that was named by itself is built where it lies, so that the compiler finds whatever it
//! needs from there. Before any change, it is copied here with its neighbours.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io, mem};

use robot_kit::error::{Context, Error, Result};
use robot_kit::locale::Message;
use robot_kit::{message, text};
use walkdir::{DirEntry, WalkDir};

use super::files::Files;
use super::help::Help;
use super::names;
use super::source::SourceFile;
use crate::download::File;

const MAX_SOURCE: u64 = 16 << 20;
/// A named file may lie on a desktop, so only this much of the folders under its own is copied.
const MAX_NEARBY_ENTRIES: usize = 2000;
const MAX_NEARBY_DEPTH: usize = 4;
/// The folder that holds the copies.
const COPIES: &str = "source";

pub struct Workspace {
    _temporary: tempfile::TempDir,
    root: PathBuf,
    /// The file where the program starts, and then all that a compiler might find useful, with the
    /// nearest first.
    pub sources: Vec<SourceFile>,
    /// The indexes of the sources that are known to be part of the program.
    pub parts: Vec<usize>,
    /// The folder of a file that was named by itself. It is only read.
    pub home: Option<SourceFile>,
    /// The extensions of the files there that may be useful.
    extensions: Vec<&'static str>,
    pub files: Files,
    pub help: Vec<Help>,
    edits: Vec<Edit>,
    pub(super) build_time: Duration,
}

struct Edit {
    source: usize,
    before: Vec<u8>,
}

impl Workspace {
    pub fn empty(files: &Files) -> Result<Self> {
        let temporary = temporary_folder().cannot_write(env::temp_dir())?;
        Ok(Self {
            root: temporary.path().to_owned(),
            _temporary: temporary,
            sources: Vec::new(),
            parts: vec![0],
            home: None,
            extensions: Vec::new(),
            files: files.clone(),
            help: Vec::new(),
            edits: Vec::new(),
            build_time: Duration::ZERO,
        })
    }

    /// Copies of a submission's files. The program starts in the first.
    pub fn with_copies<'a>(copies: impl Iterator<Item = &'a File>, files: &Files) -> Result<Self> {
        let mut workspace = Self::empty(files)?;
        for File { name, path, bytes } in copies {
            // `a.c.txt` is copied as `a.c`, unless there is such a file too.
            let mut copy = workspace.place_of_copy(names::with_true_extension(path).as_ref());
            if copy.exists() {
                copy = workspace.place_of_copy(path.as_ref());
            }
            let path = workspace.write(copy, bytes)?;
            workspace.sources.push(SourceFile { name: name.clone(), path });
        }
        if let [main, others @ ..] = &mut workspace.sources[..] {
            others.sort_by_key(|other| {
                let shared = main.folder().iter().zip(other.folder()).take_while(|(a, b)| a == b);
                (Reverse(shared.count()), other.path.iter().count())
            });
        }
        Ok(workspace)
    }

    /// A file where it lies, with its neighbours that have one of some extensions.
    pub fn in_place(named: &Path, extensions: Vec<&'static str>, files: &Files) -> Result<Self> {
        let file = fs::File::open(named).and_then(|it| it.metadata());
        if file.cannot_read(named)?.len() > MAX_SOURCE {
            let (file, most) = (text::path(named), (MAX_SOURCE >> 20) as usize);
            return Err(Error::refused(message!("build-too-large", file = file, most = most)));
        }
        let folder = path::absolute(named).map(|path| path.with_file_name(""));
        let folder = folder.and_then(dunce::canonicalize);
        let path = folder.cannot_read(named)?;
        let main = path.join(named.file_name().unwrap_or_default());
        let home = SourceFile { name: named.with_file_name("").to_string_lossy().into(), path };
        let mut workspace = Self { home: Some(home), extensions, ..Self::empty(files)? };
        workspace.sources.push(SourceFile { name: named.to_string_lossy().into(), path: main });
        workspace.add_nearby(1, usize::MAX);
        Ok(workspace)
    }

    fn add_nearby(&mut self, depth: usize, most: usize) {
        let Some(home) = &self.home else { return };
        let is_hidden = |it: &DirEntry| it.file_name().as_encoded_bytes().starts_with(b".");
        let walk = WalkDir::new(&home.path).min_depth(1).max_depth(depth).into_iter();
        for entry in walk.filter_entry(|it| !is_hidden(it)).take(most).flatten() {
            if names::has_extension(&entry.file_name().to_string_lossy(), &self.extensions)
                && fs::metadata(entry.path()).is_ok_and(|it| it.is_file() && it.len() <= MAX_SOURCE)
            {
                self.add_source(entry.into_path());
            }
        }
    }

    pub fn main(&self) -> &SourceFile {
        &self.sources[0]
    }

    /// The sources that are surely the solution's. Those beside a named file may be a whole class's.
    pub fn own_sources(&self) -> &[SourceFile] {
        if self.home.is_some() { &self.sources[..1] } else { &self.sources }
    }

    pub fn part_paths(&self) -> impl Iterator<Item = &Path> {
        self.parts.iter().map(|&part| &*self.sources[part].path)
    }

    /// The indexes of the sources whose names a message has.
    pub fn sources_in(&self, message: &str) -> Vec<usize> {
        (0..self.sources.len()).filter(|&it| self.sources[it].is_named_in(message)).collect()
    }

    /// Adds a file to the sources, if it is new.
    pub fn add_source(&mut self, path: PathBuf) {
        if self.sources.iter().all(|source| source.path != path) {
            let own = self.home.as_ref().and_then(|home| {
                Some(Path::new(&home.name).join(path.strip_prefix(&home.path).ok()?))
            });
            let name = own.as_ref().unwrap_or(&path).to_string_lossy().into_owned();
            self.sources.push(SourceFile { name, path });
        }
    }

    /// The folder of the main file, those above it in its submission, and the one that it came from.
    pub fn search_path(&self) -> Vec<PathBuf> {
        let copies = self.path(COPIES);
        let above = self.main().folder().ancestors().take_while(|it| it.starts_with(&copies));
        let home = self.home.iter().map(|home| &*home.path).filter(|it| names::is_plain(it));
        above.chain(home).map(Path::to_owned).collect()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name).components().collect()
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path: PathBuf = self.root.join(name).components().collect();
        let folder = path.parent().unwrap_or(&self.root);
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, bytes));
        written.cannot_write(env::temp_dir())?;
        Ok(path)
    }

    /// A copy keeps its file name, since other files may refer to it. Its folders get plain names.
    fn place_of_copy(&self, relative: &Path) -> PathBuf {
        let mut place = self.path(COPIES);
        place.extend(relative.parent().into_iter().flatten().map(names::plain));
        place.join(relative.file_name().unwrap_or_default())
    }

    /// Makes sure that a source is a copy, and gives its bytes.
    fn take_copy(&mut self, index: usize) -> Result<Vec<u8>> {
        let SourceFile { name, path } = &self.sources[index];
        let bytes = fs::read(path).cannot_read(name)?;
        let is_in_place = !self.main().path.starts_with(&self.root);
        if let Some(home) = self.home.clone().filter(|_| is_in_place) {
            self.add_nearby(MAX_NEARBY_DEPTH, MAX_NEARBY_ENTRIES);
            for at in 0..self.sources.len() {
                let path = &self.sources[at].path;
                if let (Ok(relative), Ok(bytes)) = (path.strip_prefix(&home.path), fs::read(path)) {
                    self.sources[at].path = self.write(self.place_of_copy(relative), bytes)?;
                }
            }
        }
        // It lies outside the folder that was copied.
        if !self.sources[index].path.starts_with(&self.root) {
            let name = format!("outside/{index}/{}", self.sources[index].file_name());
            self.sources[index].path = self.write(name, &bytes)?;
        }
        Ok(bytes)
    }

    /// Gives a source another file name, but never the user's own file.
    pub fn rename_source(&mut self, index: usize, file_name: impl AsRef<OsStr>) -> Result<()> {
        self.take_copy(index)?;
        let old = &self.sources[index].path;
        let new = old.with_file_name(file_name);
        fs::rename(old, &new).cannot_write(env::temp_dir())?;
        self.sources[index].path = new;
        Ok(())
    }

    /// Gives a source a path that every toolchain takes, and the extension of its language.
    pub fn give_plain_name(&mut self, index: usize) -> Result<()> {
        let source = &self.sources[index];
        let wanted = names::plain(names::with_true_extension(&source.file_name()).as_ref());
        if names::is_plain(&source.path) && source.path.ends_with(&wanted) {
            return Ok(());
        }
        self.rename_source(index, wanted)
    }

    /// Changes a source, but never the user's own file. The lines must keep their numbers.
    pub fn edit_source(&mut self, index: usize, text: &str, help: Help) -> Result<()> {
        let before = self.take_copy(index)?;
        self.edits.push(Edit { source: index, before });
        self.note_help(help);
        self.write(&self.sources[index].path, text).map(drop)
    }

    /// Gives each source the user's own bytes again.
    pub fn undo_edits(&mut self) -> Result<()> {
        for Edit { source, before } in mem::take(&mut self.edits).into_iter().rev() {
            self.write(&self.sources[source].path, before)?;
        }
        Ok(())
    }

    pub fn note_help(&mut self, help: Help) {
        if !self.help.contains(&help) {
            self.help.push(help);
        }
    }

    /// What the sources needed that a judge may not give, as noun phrases.
    pub fn help_needed(&self) -> Vec<Message> {
        self.help.iter().map(Help::message).collect()
    }
}

/// A new folder, by its real path, which is the one that tools print.
fn temporary_folder() -> io::Result<tempfile::TempDir> {
    let mut parent = dunce::canonicalize(env::temp_dir())?;
    // On Windows it has the user's name in it, in any script.
    if !names::is_plain(&parent) {
        parent = dunce::canonicalize(env::var_os("ProgramData").unwrap_or("/tmp".into()))?;
    }
    tempfile::Builder::new().prefix("robot-").tempdir_in(parent)
}
