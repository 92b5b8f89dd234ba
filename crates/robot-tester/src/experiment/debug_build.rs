//! A build of C or C++ with all warnings and, where the compiler has them, with sanitizers.

use std::time::Duration;

use robot_core::GridBuf;
use robot_grade::explain::{Cause, Hint, RunFault};
use robot_kit::error::Result;
use robot_kit::generate::input_text;

use robot_run::{Built, places_in, regex};
use robot_run::{Limits, Program, Run};

/// The last flag asks for a warning about a function that needs nearly all of the stack.
const FLAGS: &str = "-O0 -g -Wall -Wextra -Wshadow -Wlogical-op -Wframe-larger-than=60000000";
/// An old compiler refuses these, and MinGW has no libraries for them.
const SANITIZERS: &str = "-Wimplicit-fallthrough -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined \
    -fsanitize-recover=address -fno-sanitize=vla-bound,shift,alignment,signed-integer-overflow";
/// Enough for a report. A program that hangs has made its faults by then.
const TIME: Duration = Duration::from_millis(700);

/// Each report, from its first line to the end of its first list of calls.
const REPORT: &str = r"(?m)^.*runtime error: .*|^(.*Assertion '.*\n)?(AddressSanitizer:DEADLYSIGNAL\n=+\n)?.*ERROR: AddressSanitizer: .*(\n.+)*";
const FAULTS: [(&str, RunFault); 8] = [
    ("reached the end of a value-returning", RunFault::NoReturn),
    ("stack-overflow", RunFault::StackOverflow),
    (
        r"out of bounds|buffer-(over|under)flow|insufficient space|unknown-crash|__n < this->size|__glibcxx_assert_fail[^$]*operator\[\]|out_of_range",
        RunFault::OutsideArray,
    ),
    ("use-after|double-free|bad-free", RunFault::FreedMemory),
    ("null pointer|SEGV on unknown", RunFault::BadAddress),
    ("division by zero", RunFault::DivisionByZero),
    ("not a valid value for type", RunFault::UnsetVariable),
    ("__assert_fail", RunFault::Assertion),
];

pub struct DebugBuild {
    pub built: Built,
}

/// A fault that a sanitizer has reported.
pub struct Finding {
    pub fault: RunFault,
    pub hint: Hint,
    /// The same for the same fault in another run, even one that names no functions.
    pub identity: String,
}

/// Whether a report is to have line numbers, which take far longer than the run.
#[derive(Clone, Copy)]
pub enum Lines {
    Wanted,
    Unwanted,
}

impl DebugBuild {
    /// `None` for other languages.
    pub fn new(plain: &Built) -> Result<Option<Self>> {
        for sanitizers in [SANITIZERS, ""] {
            if let Some(built) = plain.with_flags(&format!("{FLAGS} {sanitizers}"))? {
                return Ok(Some(Self { built }));
            }
        }
        Ok(None)
    }

    /// The program, made to fail quickly at its first fault.
    pub fn halting(&self) -> impl Program {
        let program =
            self.built.program().with_variable("ASAN_OPTIONS", "detect_leaks=0:symbolize=0");
        program.with_variable("UBSAN_OPTIONS", "halt_on_error=1:symbolize=0")
    }

    /// Runs on past each fault, as far as that goes.
    pub fn run(&self, grids: &[GridBuf], lines: Lines) -> Result<Run> {
        let symbolize = u8::from(matches!(lines, Lines::Wanted));
        let options =
            format!("detect_leaks=0:halt_on_error=0:handle_abort=1:symbolize={symbolize}");
        let mut program = self.built.program().with_variable("ASAN_OPTIONS", &options);
        program.run(&input_text(grids), Limits { time: TIME, ..Limits::default() })
    }

    pub fn findings(&self, run: &Run) -> Vec<Finding> {
        regex(REPORT).find_iter(&run.stderr).filter_map(|it| self.finding(it.as_str())).collect()
    }

    fn finding(&self, report: &str) -> Option<Finding> {
        let (_, fault) = FAULTS.into_iter().find(|(pattern, _)| regex(pattern).is_match(report))?;
        let (at, words) = report.split_once(" runtime error: ").unwrap_or_default();
        let words = words.starts_with("index ").then(|| words.to_owned());
        let mut places = places_in(report, self.built.sources()).into_iter();
        let place = match self.refine(fault) {
            RunFault::LargeArray => None,
            // The first call is wherever the room happened to run out.
            RunFault::StackOverflow => places.nth(1),
            _ => places.next(),
        };
        let hint = Hint { cause: Cause::Fault(self.refine(fault), words), place };
        Some(Finding { fault, hint, identity: format!("{fault:?} {at}") })
    }

    /// Only the compiler knows whether one function's variables fill the stack.
    pub fn refine(&self, fault: RunFault) -> RunFault {
        let is_large = fault == RunFault::StackOverflow
            && self.built.messages().contains("-Wframe-larger-than");
        if is_large { RunFault::LargeArray } else { fault }
    }
}
