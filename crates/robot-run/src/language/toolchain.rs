//! What each language must tell, and what several of them share.

use robot_kit::error::Result;
use robot_kit::fault::RunFault;

use crate::command::CommandLine;
use crate::compiled::Compiled;
use crate::program::{Limits, Program, Run};
use crate::regex;
use crate::scratch::Scratch;
use crate::sources::{File, Sources};

/// Enough input for a script to load its modules, and use the names that it reads with.
const FIRST_INPUT: &str = "1 1 1\nN\n0 0 0\n";

pub trait Language: Sync {
    fn facts(&self) -> Facts;

    /// The command that a user would try, if the toolchain does not work.
    fn tool(&self) -> String;

    /// Whether the toolchain fails on Windows, if a path has other characters.
    fn needs_ascii_paths(&self) -> bool {
        false
    }

    /// Builds the main file, and lets the toolchain find the other files that it needs.
    fn build(&self, scratch: &Scratch, sources: Sources) -> Result<Compiled>;

    /// Asks which sources the toolchain has found by itself. Gives their indexes.
    fn other_parts(&self, _: &Scratch, _: &Compiled) -> Result<Vec<usize>> {
        Ok(Vec::new())
    }

    /// Builds the program with each of many texts for its main file, far faster than one by one.
    /// `command` runs the original. It gives no commands, if the language has no such way.
    fn copies(
        &self,
        _scratch: &Scratch,
        _original: &Compiled,
        _command: &CommandLine,
        _texts: &[String],
    ) -> Result<Vec<Option<CommandLine>>> {
        Ok(Vec::new())
    }

    /// A pattern for a failed build's message that a library is missing. A group has its name.
    fn missing_library(&self) -> Option<&'static str> {
        None
    }

    /// Reads the report of an error that the program did not catch.
    fn trace(&self, stderr: &str) -> Option<Trace>;

    /// A pattern for the code that can lose input or output in a buffer.
    fn buffer(&self, _stream: Stream) -> Option<&'static str> {
        None
    }
}

pub struct Facts {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The extensions of other files that a program may need, such as headers.
    pub helpers: &'static [&'static str],
    /// A trivial program, to see whether the toolchain works.
    pub prints_ok: &'static str,
}

impl Facts {
    pub fn useful_extensions(&self) -> Vec<&'static str> {
        [self.extensions, self.helpers].concat()
    }

    pub(crate) fn trivial_program(&self) -> Result<Sources> {
        let name = format!("Main.{}", self.extensions[0]);
        Sources::of(&[File { path: name.clone(), name, bytes: self.prints_ok.into() }])
    }
}

#[derive(Clone, Copy)]
pub enum Stream {
    Input,
    Output,
}

pub struct Trace {
    pub fault: RunFault,
    pub message: String,
    /// The lines that name the calls, with the innermost call first.
    pub calls: String,
}

impl Trace {
    /// The first group of `pattern` is the message. `faults` has a pattern for each known fault.
    pub(super) fn find(stderr: &str, pattern: &str, faults: &[(&str, RunFault)]) -> Option<Self> {
        let found = regex(pattern).captures(stderr)?;
        let message = found[1].trim().to_owned();
        let known = faults.iter().find(|(pattern, _)| regex(pattern).is_match(&message));
        let fault = known.map_or(RunFault::Other, |&(_, fault)| fault);
        Some(Self { fault, message, calls: stderr[found.get(0)?.start()..].to_owned() })
    }
}

/// Runs a script once, which is how its interpreter finds its modules.
pub fn first_run(scratch: &Scratch, sources: &Sources, command: CommandLine) -> Result<Run> {
    let limits = Limits { time: Limits::default().time / 2, ..Limits::default() };
    scratch.program(sources, command).run(FIRST_INPUT, limits)
}
