//! A solution's sources, and the temporary folder where it is built and run.

use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use robot_kit::error::{Context, Error, Result};
use robot_kit::locale::Message;
use robot_kit::text;

use super::executable::Files;
use super::{CommandLine, SourceFile};
use crate::download::File;
use crate::language;
use crate::program::{Limits, Program};

/// For all attempts at a build together. A compiler may use several processes on each core.
pub const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    output: 1 << 20,
    memory: 2 << 30,
    processes: 1024,
    file_size: 2 << 30,
};
const MAX_SOURCE: u64 = 16 << 20;
/// A trivial program needs less disk and memory, so it would not show that these ran out.
const OUT_OF_ROOM: &str =
    "(?i)no space left on device|disk quota exceeded|memory exhausted|out of memory allocating";

pub struct Workspace {
    _temporary: tempfile::TempDir,
    root: PathBuf,
    /// The file where the program starts, and then all that a compiler might find useful.
    pub sources: Vec<SourceFile>,
    /// The folder of a file that was named by itself. It is only read.
    pub home: Option<SourceFile>,
    pub files: Files,
    /// What the sources needed that a judge may not give.
    pub dialect_notes: Vec<String>,
    build_time_left: Duration,
}

/// What came of running a compiler.
#[derive(Clone)]
pub struct Attempt {
    pub succeeded: bool,
    pub messages: String,
}

impl Workspace {
    pub fn empty(files: &Files) -> Result<Self> {
        let temporary = tempfile::Builder::new().prefix("robot-").tempdir();
        let temporary = temporary.cannot("make a folder in", env::temp_dir())?;
        // Tools print real paths, and those must be recognised in their messages.
        let root = dunce::canonicalize(temporary.path()).cannot("read", temporary.path())?;
        Ok(Self {
            _temporary: temporary,
            root,
            sources: Vec::new(),
            home: None,
            files: files.clone(),
            dialect_notes: Vec::new(),
            build_time_left: BUILD_LIMITS.time,
        })
    }

    /// Copies of a submission's files. The program starts in the first.
    pub fn with_copies<'a>(copies: impl Iterator<Item = &'a File>, files: &Files) -> Result<Self> {
        let mut workspace = Self::empty(files)?;
        for File { name, path, bytes } in copies {
            // `a.c.txt` is copied as `a.c`, unless there is such a file too.
            let plain = format!("source/{}", language::plain_name(path));
            let copy =
                if workspace.path(&plain).exists() { format!("source/{path}") } else { plain };
            let path = workspace.write(&copy, bytes)?;
            workspace.sources.push(SourceFile { name: name.clone(), path });
        }
        Ok(workspace)
    }

    /// A file where it lies, so that the compiler finds whatever it needs beside it.
    pub fn in_place(named: &Path, files: &Files) -> Result<Self> {
        let size = fs::File::open(named).and_then(|it| it.metadata()).cannot("read", named)?.len();
        if size > MAX_SOURCE {
            let (name, most) = (text::path(named), MAX_SOURCE >> 20);
            return Err(Error::refused(format!("{name} is too large: the limit is {most} MiB")));
        }
        let folder = path::absolute(named).map(|path| path.with_file_name(""));
        let folder = folder.and_then(dunce::canonicalize).cannot("read", named)?;
        let home =
            SourceFile { name: named.with_file_name("").to_string_lossy().into(), path: folder };
        let mut workspace = Self { home: Some(home.clone()), ..Self::empty(files)? };
        workspace.add_source(home.path.join(named.file_name().unwrap_or_default()));
        for entry in fs::read_dir(&home.path).into_iter().flatten().flatten() {
            if language::is_useful(&entry.file_name().to_string_lossy()) && entry.path().is_file() {
                workspace.add_source(entry.path());
            }
        }
        let file_name = workspace.main().file_name();
        if language::plain_name(&file_name) != file_name {
            workspace.move_source(0, &language::plain_name(&file_name))?;
        }
        Ok(workspace)
    }

    pub fn main(&self) -> &SourceFile {
        &self.sources[0]
    }

    /// The sources that are surely the solution's. Those beside a named file may be a whole class's.
    pub fn own_sources(&self) -> &[SourceFile] {
        if self.home.is_some() { &self.sources[..1] } else { &self.sources }
    }

    /// Gives the index of a file among the sources, and adds it if it is new.
    pub fn add_source(&mut self, path: PathBuf) -> usize {
        let known = self.sources.iter().position(|source| source.path == path);
        known.unwrap_or_else(|| {
            let name = self.without_folders(&path.to_string_lossy());
            self.sources.push(SourceFile { name, path });
            self.sources.len() - 1
        })
    }

    /// The folder where the main file was, and those above it in its submission.
    pub fn search_path(&self) -> Vec<PathBuf> {
        let Some(home) = &self.home else {
            let above = self.main().folder().ancestors();
            return above.take_while(|&it| it != self.root).map(Path::to_owned).collect();
        };
        vec![home.path.clone()]
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name).components().collect()
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path: PathBuf = self.root.join(name).components().collect();
        let folder = path.parent().unwrap_or(&self.root);
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, bytes));
        written.cannot("write in the temporary folder", env::temp_dir())?;
        Ok(path)
    }

    /// Gives a source another file name. A user's own file is copied for that.
    pub fn move_source(&mut self, index: usize, file_name: &str) -> Result<()> {
        let SourceFile { name, path } = &self.sources[index];
        let bytes = fs::read(path).cannot("read", name)?;
        let folder = self.sources[index].folder().strip_prefix(&self.root);
        let folder = folder.unwrap_or(Path::new("source"));
        self.sources[index].path = self.write(folder.join(file_name), bytes)?;
        Ok(())
    }

    /// Changes a source, but never the user's own file. The lines must keep their numbers.
    pub fn edit_source(&mut self, index: usize, text: &str) -> Result<()> {
        self.move_source(index, &self.sources[index].file_name())?;
        self.write(&self.sources[index].path, text).map(drop)
    }

    /// What the sources needed that a judge may not give, as noun phrases.
    pub fn help_needed(&self) -> Vec<Message> {
        self.dialect_notes.iter().cloned().map(Message::from).collect()
    }

    pub fn note_dialect(&mut self, note: impl Into<String>) {
        let note = note.into();
        if !self.dialect_notes.contains(&note) {
            self.dialect_notes.push(note);
        }
    }

    /// Runs a compiler, within the time that is left for the build.
    pub fn compile(&mut self, compiler: &CommandLine) -> Result<Attempt> {
        let out_of_time = "The compiler ran out of time or memory.";
        let out_of_time = Attempt { succeeded: false, messages: out_of_time.into() };
        if self.build_time_left.is_zero() {
            return Ok(out_of_time);
        }
        let limits = Limits { time: self.build_time_left, ..BUILD_LIMITS };
        let run = self.tool(compiler.clone()).run("", limits)?;
        self.build_time_left = self.build_time_left.saturating_sub(run.elapsed);
        if run.was_stopped() {
            self.build_time_left = Duration::ZERO;
            return Ok(out_of_time);
        }
        let messages = self.restore_names(run.output().into_owned()) + &run.stderr;
        match super::regex(OUT_OF_ROOM).find(&messages).filter(|_| !run.succeeded()) {
            Some(reason) => Err(Error::refused(format!("cannot build: {}", reason.as_str()))),
            None => Ok(Attempt { succeeded: run.succeeded(), messages }),
        }
    }

    /// Puts the user's own file names in a message.
    pub fn restore_names(&self, message: String) -> String {
        let message = self.sources.iter().fold(message, |message, it| it.restore_name(message));
        self.without_folders(&message)
    }

    fn without_folders(&self, text: &str) -> String {
        let text = text.replace(&*self.root.join("").to_string_lossy(), "");
        let Some(home) = &self.home else { return text };
        text.replace(&*home.path.join("").to_string_lossy(), &home.name)
    }
}
