//! A command as a [`Program`]: where it runs, and how it gets its input and gives its output.

use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use robot_kit::error::{Context, Error, Result};
use robot_kit::{message, text};

use super::{CommandLine, Files, Workspace};
use crate::process;
use crate::program::{Ending, Limits, Program, Run};

/// All that a solution sees of the user's environment: what a program needs in order to start.
const KEPT_VARIABLES: &str = "PATH LANG LC_ALL LC_CTYPE LD_LIBRARY_PATH DYLD_LIBRARY_PATH \
                              JAVA_HOME PYTHONHOME SystemRoot SystemDrive ComSpec PATHEXT";
/// The variables that name a solution's own folder.
const FOLDER_VARIABLES: [&str; 6] = ["HOME", "USERPROFILE", "PWD", "TMPDIR", "TMP", "TEMP"];

pub struct Executable<'a> {
    workspace: &'a Workspace,
    command: CommandLine,
    /// Whether it is kept to its own folder, and away from the user's environment.
    is_confined: bool,
    pub files: Files,
}

impl Workspace {
    /// A solution that was built here. It may be anyone's, so it is confined.
    pub fn solution(&self, command: CommandLine) -> Executable<'_> {
        Executable { is_confined: true, ..self.own_command(command) }
    }

    /// A solution that the user has given as a command.
    pub fn own_command(&self, command: CommandLine) -> Executable<'_> {
        Executable { files: self.files.clone(), ..self.tool(command) }
    }

    /// Any other program, such as a compiler.
    pub fn tool(&self, command: CommandLine) -> Executable<'_> {
        Executable { workspace: self, command, is_confined: false, files: Files::default() }
    }
}

impl Executable<'_> {
    fn command_in(&self, own_folder: &Path) -> Command {
        let CommandLine { words, env, folder } = &self.command;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder.as_deref().unwrap_or(own_folder));
        if self.is_confined {
            let names = KEPT_VARIABLES.split_whitespace();
            command.env_clear().envs(names.filter_map(|name| Some((name, env::var_os(name)?))));
            command.envs(FOLDER_VARIABLES.map(|name| (name, own_folder)));
        } else {
            // With FORCE_COLOR, some languages would colour the answers.
            command.env("TMPDIR", own_folder).env_remove("FORCE_COLOR");
        }
        command.env("ONLINE_JUDGE", "1");
        // Leaks harm no contest program, and backtraces bury the message.
        command.env("ASAN_OPTIONS", "detect_leaks=0").env("RUST_BACKTRACE", "0");
        command.envs(env.iter().cloned());
        command
    }
}

impl Program for Executable<'_> {
    fn run(&mut self, input: &str, limits: Limits) -> Result<Run> {
        let Self { workspace, files, .. } = &*self;
        // Each run gets an empty folder. Nothing that we need is in it, so it may delete all there.
        let own_folder = workspace.path("run");
        let _ = fs::remove_dir_all(&own_folder);
        fs::create_dir_all(&own_folder).cannot_write(env::temp_dir())?;
        if let Some(name) = &files.input {
            workspace.write(own_folder.join(name), input)?;
        }
        // Input comes from a file, as at a judge. A program that never reads it cannot block us.
        let stdin = workspace.write("input", if files.input.is_some() { "" } else { input })?;
        let mut stdin = fs::File::open(stdin).cannot_write(env::temp_dir())?;

        let mut command = self.command_in(&own_folder);
        command.stdin(stdin.try_clone().cannot_write(env::temp_dir())?);
        let run = process::run(command, self.is_confined.then_some(&own_folder), limits);
        let mut run = run.map_err(|error| cannot_run(&self.command.words[0], &error))?;

        run.stderr = workspace.restore_names(run.stderr);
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
        _ => Error::refused(message!("run-failed", program = program, reason = error.to_string())),
    }
}
