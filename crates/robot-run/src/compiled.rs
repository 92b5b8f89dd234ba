//! What a toolchain has made of some sources, after all its attempts.

use crate::command::CommandLine;
use crate::compiler::Compiler;
use crate::scratch::Attempt;
use crate::sources::Sources;

pub struct Compiled {
    /// With the names, the parts and the help that the toolchain needed.
    pub sources: Sources,
    pub messages: String,
    pub outcome: Outcome,
    /// For C and C++: the compiler with the flags that worked, to build in other ways.
    pub compiler: Option<Compiler>,
}

#[derive(Clone)]
pub enum Outcome {
    Runs(CommandLine),
    Failed,
    /// It has no place to start, so it is at most a part of a program.
    NoMain,
}

impl Compiled {
    /// `command` runs the program, if the attempt has succeeded.
    pub fn of(attempt: Attempt, command: CommandLine) -> Self {
        let outcome = if attempt.succeeded { Outcome::Runs(command) } else { Outcome::Failed };
        Self::new(attempt.sources, attempt.messages, outcome)
    }

    pub fn new(sources: Sources, messages: String, outcome: Outcome) -> Self {
        Self { sources, messages, outcome, compiler: None }
    }
}
