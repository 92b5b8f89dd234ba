//! From source files to a program that runs.

mod choose;
mod command;
mod executable;
mod source;
mod workspace;

use std::path::Path;

pub use choose::{choose, separate_programs};
pub use command::CommandLine;
pub use executable::Files;
use robot_kit::error::{Error, Result};
use robot_kit::text;
pub use source::{SourceFile, places_in, regex};
pub use workspace::{Attempt, BUILD_LIMITS, Workspace};

use crate::dialect;
use crate::download::File;
use crate::language::{self, Language};
use crate::program::Program;

/// The name of a built program in its workspace.
pub const EXECUTABLE: &str = "robot_main.exe";

pub enum Build {
    Done(Built),
    /// With the compiler's message.
    Failed(String),
    /// It has no place to start, so it is at most a part of a program.
    NoMain(String),
}

pub struct Built {
    pub command: CommandLine,
    /// For C and C++: the compiler with the files and flags that worked, to build in other ways.
    pub compiler: Option<CommandLine>,
}

impl Build {
    /// `command` runs the program, if the attempt has succeeded.
    pub fn of(attempt: Attempt, command: CommandLine) -> Self {
        if attempt.succeeded {
            Self::Done(Built { command, compiler: None })
        } else {
            Self::Failed(attempt.messages)
        }
    }
}

/// A file that may be the program, and what came of building it.
pub struct Candidate {
    pub language: &'static dyn Language,
    pub workspace: Workspace,
    pub build: Build,
}

impl Candidate {
    pub fn named(path: &Path, files: &Files) -> Result<Self> {
        let workspace = Workspace::in_place(path, files)?;
        let language = language::of(&workspace.main().file_name()).ok_or_else(|| {
            Error::refused(format!(
                "{} is not a source file in {}. You can test any program with `robot test -- COMMAND`",
                text::path(path),
                language::names()
            ))
        })?;
        Self::build(language, workspace)
    }

    /// The untouched source is built first.
    fn build(language: &'static dyn Language, mut workspace: Workspace) -> Result<Self> {
        let mut build = language.build(&mut workspace)?;
        for repair in [dialect::decode, dialect::remove_pasted_characters] {
            if let Build::Failed(message) = &build
                && repair(&mut workspace, message)?
            {
                build = language.build(&mut workspace)?;
            }
        }
        Ok(Self { language, workspace, build })
    }

    /// The user's names of the sources that are part of the program, as far as they are known.
    pub fn used_files(&self) -> Result<Vec<String>> {
        Ok(vec![self.workspace.main().name.clone()])
    }

    /// Fails if not even a trivial program builds and runs. Then the solution is not to blame.
    pub fn check_toolchain(&self) -> Result<()> {
        let facts = self.language.facts();
        let name = format!("Main.{}", facts.extensions[0]);
        let file = File { path: name.clone(), name, bytes: facts.prints_ok.into() };
        let mut workspace = Workspace::with_copies([file].iter(), &Files::default())?;
        let message = match self.language.build(&mut workspace)? {
            Build::Failed(message) | Build::NoMain(message) => message,
            Build::Done(built) => {
                let run = workspace.tool(built.command).run("", BUILD_LIMITS)?;
                if run.succeeded() && run.output().contains("ok") {
                    return Ok(());
                }
                run.output().into_owned() + &run.stderr
            }
        };
        let lines: Vec<_> = message.lines().take(5).map(|line| text::escape(line, 300)).collect();
        Err(Error::refused(format!(
            "{} does not work on this computer: even a trivial program fails. {}",
            facts.name,
            lines.join(" ")
        )))
    }
}
