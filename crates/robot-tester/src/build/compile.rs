//! Running a compiler, and what comes of it.

use std::time::Duration;

use robot_kit::error::{Error, Result};
use robot_kit::message;

use super::command::CommandLine;
use super::source::regex;
use super::workspace::Workspace;
use crate::program::{Limits, Program};

/// The name of a built program in its workspace.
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

/// What came of running a compiler once.
#[derive(Clone, Default)]
pub struct Attempt {
    pub succeeded: bool,
    pub messages: String,
}

pub enum Build {
    Done(Built),
    /// With the compiler's message.
    Failed(String),
    /// It has no place to start, so it is at most a part of a program. With the compiler's
    /// message, which may be empty.
    NoMain(String),
}

pub struct Built {
    pub command: CommandLine,
    /// For C and C++: the compiler with the files and flags that worked, to build in other ways.
    pub compiler: Option<CommandLine>,
    /// What the build has said, such as warnings.
    pub messages: String,
}

impl Build {
    /// `command` runs the program, if the attempt has succeeded.
    pub fn of(attempt: Attempt, command: CommandLine) -> Self {
        if attempt.succeeded {
            Self::Done(Built { command, compiler: None, messages: attempt.messages })
        } else {
            Self::Failed(attempt.messages)
        }
    }
}

impl Workspace {
    /// Runs a compiler, within the time that is left for the build.
    pub fn compile(&mut self, compiler: &CommandLine) -> Result<Attempt> {
        if self.is_out_of_time() {
            return Ok(Attempt::default());
        }
        let time = BUILD_LIMITS.time.saturating_sub(self.build_time);
        let run = self.tool(compiler.clone()).run("", Limits { time, ..BUILD_LIMITS })?;
        self.build_time += if run.was_stopped() { time } else { run.elapsed };
        let messages = self.restore_names(run.output().into_owned()) + &run.stderr;
        match regex(OUT_OF_ROOM).find(&messages).filter(|_| !run.succeeded()) {
            Some(reason) => {
                Err(Error::refused(message!("build-no-room", reason = reason.as_str())))
            }
            None => Ok(Attempt { succeeded: run.succeeded(), messages }),
        }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.build_time >= BUILD_LIMITS.time
    }

    /// All that a tool prints, as it prints it, whether it fails or not.
    pub fn ask(&self, question: CommandLine) -> Result<String> {
        let run = self.tool(question).run("", BUILD_LIMITS)?;
        Ok(run.output().into_owned() + &run.stderr)
    }
}
