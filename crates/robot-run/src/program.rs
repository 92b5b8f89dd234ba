//! The one thing that a test needs of a program. A process has it, and so does a closure.

use std::time::Duration;

use robot_kit::error::Result;
use robot_kit::fault::RunFault;
use robot_kit::locale::Message;

const OUTPUT_START: usize = 4096;

pub trait Program {
    /// Runs once, with `input` as standard input.
    fn run(&mut self, input: &str, limits: Limits) -> Result<Run>;
}

impl<F: FnMut(&str, Limits) -> Result<Run>> Program for F {
    fn run(&mut self, input: &str, limits: Limits) -> Result<Run> {
        self(input, limits)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Not counting any wait for a free core.
    pub time: Duration,
    /// Bytes of standard output.
    pub output: usize,
    /// Resident bytes, with all children.
    pub memory: u64,
    pub processes: usize,
    /// Bytes of each file that it writes.
    pub file_size: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(2),
            output: 1 << 20,
            memory: 1 << 30,
            processes: 64,
            file_size: 16 << 20,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With this status.
    Exited(i32),
    Crashed(Crash),
    /// It computed for all of its time.
    Busy,
    /// Its time ran out while it waited, which may be the machine's fault.
    Stalled,
    TooMuchOutput,
    TooMuchMemory,
    TooManyProcesses,
    TooLargeFile,
}

/// An end by a signal or the like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// Its name, with the system's code for it.
    pub words: Message,
    /// What went wrong, where the system tells that.
    pub fault: Option<RunFault>,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Its start and its end, if it is long.
    pub stderr: String,
    /// Whether it left most of its input unread.
    pub left_input: bool,
    /// A test has no other clock than the sum of these.
    pub elapsed: Duration,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    pub fn output(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.stdout)
    }

    /// A run that did not end well has printed however much it got to, so that is not compared.
    pub fn is_like(&self, other: &Self) -> bool {
        self.succeeded() == other.succeeded() && (!self.succeeded() || self.stdout == other.stdout)
    }

    /// Whether it passed a limit, and so did not end by itself.
    pub fn was_stopped(&self) -> bool {
        !matches!(self.ending, Ending::Exited(_) | Ending::Crashed(_))
    }

    /// Enough of the output to show.
    pub fn output_start(&self) -> String {
        String::from_utf8_lossy(&self.stdout[..self.stdout.len().min(OUTPUT_START)]).into()
    }
}
