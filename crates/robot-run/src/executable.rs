//! A command as a [`Program`]: where it runs, and how it gets its input and gives its output.

use std::ffi::OsString;
use std::io::{self, Read, Seek};
use std::path::{self, Path};
use std::process::Command;
use std::sync::Arc;
use std::{env, fs};

use robot_kit::error::{Context, Error, Result, why};
use robot_kit::{message, text};

use crate::command::CommandLine;
use crate::files::Files;
use crate::folder::TemporaryFolder;
use crate::process;
use crate::program::{Ending, Limits, Program, Run};
use crate::sources::Sources;

/// All that a built program sees of the user's environment: what a program needs in order to start.
const KEPT_VARIABLES: &str = "PATH LANG LC_ALL LC_CTYPE LD_LIBRARY_PATH DYLD_LIBRARY_PATH \
                              JAVA_HOME PYTHONHOME SystemRoot SystemDrive ComSpec PATHEXT";
/// The variables that name a program's own folder.
const FOLDER_VARIABLES: [&str; 3] = ["HOME", "USERPROFILE", "PWD"];
/// A compiler gets these too. GCC cannot use Windows' own if the user's name is not ASCII.
const TEMPORARY_VARIABLES: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

/// Each run gets this folder, empty. Nothing that we need is in it, so it may delete all there.
const OWN_FOLDER: &str = "run";

#[derive(Clone)]
pub struct Executable {
    scratch: Arc<TemporaryFolder>,
    /// Its messages name these files.
    sources: Sources,
    command: CommandLine,
    role: Role,
    files: Files,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It may be anyone's, so it is kept to its own folder, and away from the user's environment.
    Built,
    /// A tool, or a command that the user has typed.
    Trusted,
}

impl Executable {
    pub(crate) fn new(
        scratch: &Arc<TemporaryFolder>,
        sources: &Sources,
        command: CommandLine,
        role: Role,
    ) -> Self {
        let (scratch, sources) = (scratch.clone(), sources.clone());
        Self { scratch, sources, command, role, files: Files::default() }
    }

    /// A typed command runs where the user is, since it may name files there. But `files` must not
    /// be written there, so with them it runs in an empty folder, and gets whole paths.
    pub fn typed(words: &[OsString], files: &Files) -> Result<Self> {
        let whole = |word: &OsString| {
            let file = path::absolute(word).ok().filter(|path| path.is_file());
            file.map_or(word.clone(), Into::into)
        };
        let command = if *files == Files::default() {
            CommandLine::default().args(words).in_folder(Path::new("."))
        } else {
            CommandLine::default().args(words.iter().map(whole))
        };
        let scratch = TemporaryFolder::new()?.into();
        Ok(Self::new(&scratch, &Sources::default(), command, Role::Trusted).with_files(files))
    }

    #[must_use]
    pub fn with_files(self, files: &Files) -> Self {
        Self { files: files.clone(), ..self }
    }

    #[must_use]
    pub fn with_variable(self, name: &'static str, value: &str) -> Self {
        Self { command: self.command.env(name, value), ..self }
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    fn command_in(&self, own_folder: &Path) -> Command {
        let CommandLine { words, env, folder, .. } = &self.command;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder.as_deref().unwrap_or(own_folder));
        if self.role == Role::Built {
            let names = KEPT_VARIABLES.split_whitespace();
            command.env_clear().envs(names.filter_map(|name| Some((name, env::var_os(name)?))));
            command.envs(FOLDER_VARIABLES.map(|name| (name, own_folder)));
        } else {
            // With FORCE_COLOR, some languages would colour the answers.
            command.env_remove("FORCE_COLOR");
        }
        command.envs(TEMPORARY_VARIABLES.map(|name| (name, own_folder)));
        command.env("ONLINE_JUDGE", "1");
        // Leaks harm no contest program, and backtraces bury the message.
        command.env("ASAN_OPTIONS", "detect_leaks=0").env("RUST_BACKTRACE", "0");
        command.envs(env.iter().cloned());
        command
    }
}

impl Program for Executable {
    fn run(&mut self, input: &str, limits: Limits) -> Result<Run> {
        let Self { scratch, files, .. } = &*self;
        // With two CRs, the program sees the same bytes as on any other system.
        let input = &input.replace("\r\n", if self.command.drops_cr { "\r\r\n" } else { "\r\n" });
        let own_folder = scratch.path(OWN_FOLDER);
        let _ = fs::remove_dir_all(&own_folder);
        fs::create_dir_all(&own_folder).cannot_write(env::temp_dir())?;
        if let Some(name) = &files.input {
            scratch.write(own_folder.join(name), input)?;
        }
        // Input comes from a file, as at a judge. A program that never reads it cannot block us.
        let stdin = scratch.write("input", if files.input.is_some() { "" } else { input })?;
        let mut stdin = fs::File::open(stdin).cannot_write(env::temp_dir())?;

        let mut command = self.command_in(&own_folder);
        command.stdin(stdin.try_clone().cannot_write(env::temp_dir())?);
        let run = process::run(command, (self.role == Role::Built).then_some(&own_folder), limits);
        scratch.unlock(OWN_FOLDER);
        let mut run = run.map_err(|error| cannot_run(&self.command.words[0], &error))?;

        run.stderr = self.sources.restore_names(run.stderr, &scratch.path(""));
        // The two handles share one position in the file.
        run.left_input = files.input.is_some()
            || stdin.stream_position().is_ok_and(|at| 2 * at < input.len() as u64);
        if let Some(name) = &files.output {
            run.stdout = read_output(&own_folder.join(name), limits.output + 1).unwrap_or_default();
            if run.stdout.len() > limits.output {
                run.ending = Ending::TooMuchOutput;
            }
        }
        Ok(run)
    }
}

fn read_output(path: &Path, most: usize) -> Option<Vec<u8>> {
    let file = path.is_file().then(|| fs::File::open(path))?.ok()?;
    let mut bytes = Vec::new();
    file.take(most as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

fn cannot_run(program: impl AsRef<Path>, error: &io::Error) -> Error {
    let program = text::path(program);
    match error.kind() {
        io::ErrorKind::Interrupted => Error::Interrupted,
        io::ErrorKind::NotFound => Error::refused(message!("run-not-found", program = program)),
        _ => Error::refused(message!("run-failed", program = program, reason = why(error))),
    }
}
