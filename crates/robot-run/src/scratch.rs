//! The temporary folder where one program is built and run.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use robot_kit::error::{Error, Result};
use robot_kit::message;

use crate::command::CommandLine;
use crate::executable::{Executable, Role};
use crate::files::Files;
use crate::folder::TemporaryFolder;
use crate::process::lock;
use crate::program::{Limits, Program};
use crate::regex;
use crate::sources::Sources;

/// The name of a built program in its folder.
pub const EXECUTABLE: &str = "robot_main.exe";
/// For all attempts at a build together. A compiler may use several processes on each core.
pub const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    output: 1 << 20,
    memory: 2 << 30,
    processes: 1024,
    file_size: 2 << 30,
};
/// A trivial program needs less disk and memory, so it would not show that these ran out.
const OUT_OF_ROOM: &str =
    "(?i)no space left on device|disk quota exceeded|memory exhausted|out of memory allocating";

pub struct Scratch {
    pub folder: Arc<TemporaryFolder>,
    /// The files that the program uses in place of standard input and output.
    pub files: Files,
    /// For the compiler.
    time_left: Mutex<Duration>,
}

/// What came of running a compiler once.
#[derive(Clone)]
pub struct Attempt {
    pub sources: Sources,
    pub succeeded: bool,
    pub messages: String,
}

impl Scratch {
    pub fn new(files: &Files, build_time: Duration) -> Result<Self> {
        let folder = TemporaryFolder::new()?.into();
        Ok(Self { folder, files: files.clone(), time_left: Mutex::new(build_time) })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        self.folder.write(name, bytes)
    }

    /// A program that was built from some sources.
    pub fn program(&self, sources: &Sources, command: CommandLine) -> Executable {
        Executable::new(&self.folder, sources, command, Role::Built).with_files(&self.files)
    }

    /// Any other program, such as a compiler.
    pub fn tool(&self, sources: &Sources, command: CommandLine) -> Executable {
        Executable::new(&self.folder, sources, command, Role::Trusted)
    }

    /// Runs a compiler, within the time that is left for the build.
    pub fn compile(&self, sources: &Sources, compiler: CommandLine) -> Result<Attempt> {
        let (time, sources) = (*lock(&self.time_left), sources.clone());
        if time.is_zero() {
            return Ok(Attempt { sources, succeeded: false, messages: String::new() });
        }
        let run = self.tool(&sources, compiler).run("", Limits { time, ..BUILD_LIMITS })?;
        let spent = if run.was_stopped() { time } else { run.elapsed };
        *lock(&self.time_left) = time.saturating_sub(spent);
        let messages = self.restore_names(&sources, run.output().into_owned()) + &run.stderr;
        match lack_of_room(&messages, &sources).filter(|_| !run.succeeded()) {
            Some(reason) => Err(Error::refused(message!("build-no-room", reason = reason))),
            None => Ok(Attempt { sources, succeeded: run.succeeded(), messages }),
        }
    }

    pub fn is_out_of_time(&self) -> bool {
        lock(&self.time_left).is_zero()
    }

    /// All that a tool prints, as it prints it, whether it fails or not.
    pub fn ask(&self, sources: &Sources, question: CommandLine) -> Result<String> {
        let run = self.tool(sources, question).run("", BUILD_LIMITS)?;
        Ok(run.output().into_owned() + &run.stderr)
    }

    pub fn restore_names(&self, sources: &Sources, message: String) -> String {
        sources.restore_names(message, &self.path(""))
    }
}

/// Words that the sources have too may only be quoted from them.
fn lack_of_room<'a>(messages: &'a str, sources: &Sources) -> Option<&'a str> {
    let is_quoted = |words: &str| {
        let mut named = sources.iter().filter(|file| file.is_named_in(messages));
        named.any(|file| file.name.contains(words) || file.text().contains(words))
    };
    regex(OUT_OF_ROOM).find_iter(messages).map(|it| it.as_str()).find(|words| !is_quoted(words))
}
