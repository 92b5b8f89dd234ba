//! A command as a [`Program`]: where it runs, and how it gets its input and gives its output.

use std::io::{self, Read, Seek};
use std::path::Path;
use std::str::FromStr;
use std::{env, fmt, fs};

use robot_kit::error::{Context, Error, Result};
use robot_kit::text;

use super::{CommandLine, Workspace};
use crate::process;
use crate::program::{Ending, Limits, Program, Run};

const STANDARD_STREAM: &str = "-";

/// The files that a solution uses in place of standard input and output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
}

/// `IN,OUT`, with `-` for a standard stream.
impl FromStr for Files {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = |name: &str| Path::new(name).file_name() == Some(name.as_ref());
        let file = |name: &str| (name != STANDARD_STREAM).then(|| name.to_owned());
        match text.split(',').collect::<Vec<_>>()[..] {
            [input, output] if input != output && is_plain(input) && is_plain(output) => {
                Ok(Self { input: file(input), output: file(output) })
            }
            _ => Err("expected two different file names with no folder, such as in.txt,out.txt"),
        }
    }
}

impl fmt::Display for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [input, output] = [&self.input, &self.output].map(Option::as_deref);
        write!(f, "{},{}", input.unwrap_or(STANDARD_STREAM), output.unwrap_or(STANDARD_STREAM))
    }
}

pub struct Executable<'a> {
    workspace: &'a Workspace,
    command: CommandLine,
    pub files: Files,
}

impl Workspace {
    /// A solution, which uses the files that the user has named.
    pub fn solution(&self, command: CommandLine) -> Executable<'_> {
        Executable { workspace: self, command, files: self.files.clone() }
    }

    /// Any other program.
    pub fn tool(&self, command: CommandLine) -> Executable<'_> {
        Executable { workspace: self, command, files: Files::default() }
    }
}

impl Program for Executable<'_> {
    fn run(&mut self, input: &str, limits: Limits) -> Result<Run> {
        let Self { workspace, command: CommandLine { words, env, folder }, files } = self;
        // Each run gets an empty folder. Nothing that we need is in it, so it may delete all there.
        let empty = workspace.path("run");
        let _ = fs::remove_dir_all(&empty);
        fs::create_dir_all(&empty).cannot("make a folder in", env::temp_dir())?;
        if let Some(name) = &files.input {
            workspace.write(empty.join(name), input)?;
        }
        // Input comes from a file, as at a judge. A program that never reads it cannot block us.
        let stdin = workspace.write("input", if files.input.is_some() { "" } else { input })?;
        let mut stdin = fs::File::open(stdin).cannot("read in", env::temp_dir())?;

        let mut command = std::process::Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder.as_ref().unwrap_or(&empty));
        command.stdin(stdin.try_clone().cannot("read in", env::temp_dir())?);
        command.env("ONLINE_JUDGE", "1").env("TMPDIR", &empty);
        // Leaks harm no contest program, and backtraces bury the message.
        command.env("ASAN_OPTIONS", "detect_leaks=0").env("RUST_BACKTRACE", "0");
        // With this, some languages would colour the answers.
        command.env_remove("FORCE_COLOR");
        command.envs(env.iter().cloned());
        let mut run =
            process::run(command, limits).map_err(|error| cannot_run(&words[0], &error))?;

        run.stderr = workspace.restore_names(run.stderr);
        // The two handles share one position in the file.
        run.read_input = files.input.is_some() || stdin.stream_position().is_ok_and(|at| at > 0);
        if let Some(name) = &files.output {
            run.stdout = read_output(&empty.join(name), limits.output + 1).unwrap_or_default();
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
    match error.kind() {
        io::ErrorKind::Interrupted => Error::Interrupted,
        io::ErrorKind::NotFound => Error::refused(format!(
            "cannot run `{}`: it was not found. Is it installed, and on PATH?",
            text::path(program)
        )),
        _ => Error::refused(text::cannot("run", program, error)),
    }
}
