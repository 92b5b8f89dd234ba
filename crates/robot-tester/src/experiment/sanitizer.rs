//! A build of C or C++ with sanitizers and all warnings, and how their reports are read.

use std::time::Duration;

use robot_core::GridBuf;
use robot_grade::explain::{Cause, Hint, Place, RunFault};
use robot_kit::error::Result;
use robot_kit::generate::input_text;

use super::Code;
use crate::build::{BUILD_LIMITS, CommandLine, SourceFile, Workspace, places_in, regex};
use crate::program::{Limits, Program};

const FLAGS: &str = "-O0 -g -Wall -Wextra -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined \
    -fsanitize-recover=address -fno-sanitize=vla-bound,shift,alignment,signed-integer-overflow";
/// Enough for a report. A program that hangs has made its faults by then.
const TIME: Duration = Duration::from_millis(700);
/// More calls than this in a report of a stack overflow are a recursion.
const DEEP_CALLS: usize = 20;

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

/// The warnings that mean a bug, and not a matter of style.
const BUGS: &str = r"(assignment|comparisons like) .*-Wparentheses|\[-W(implicit-fallthrough|format=?\]|return-type|uninitialized|empty-body|misleading-indentation|unused-value|unused-comparison|tautological|bool-compare|sizeof-pointer|sizeof-array|memset-|multichar|address\]|string-compare)";
/// `&row` for `row`, or a `long` for an `int` in `printf`, does no harm in practice.
const HARMLESS: &str = r"char \(\*\)\[|type 'int'.*(long|size_t|size_type)[^*]*$|'unsigned int ?\*'|too many arguments|defaults to|with no type";
const MAX_WARNINGS: usize = 3;

#[derive(Clone)]
pub struct Sanitized<'a> {
    workspace: &'a Workspace,
    /// `None` where the compiler has no sanitizers.
    program: Option<CommandLine>,
    /// The compiler's warnings that mean a bug.
    pub warnings: Vec<Hint>,
}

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

impl<'a> Sanitized<'a> {
    /// `None` for other languages.
    pub fn build(Code { workspace, built, .. }: Code<'a>) -> Result<Option<Self>> {
        let Some(mut compiler) = built.compiler.clone() else { return Ok(None) };
        // GCC has this in -Wextra, and its old versions refuse the flag.
        if cfg!(target_os = "macos") || compiler.words[0].to_string_lossy().contains("clang") {
            compiler = compiler.arg("-Wimplicit-fallthrough");
        }
        let executable = workspace.path("robot_sanitized.exe");
        let run = workspace
            .tool(compiler.flags(FLAGS).arg("-o").arg(&executable))
            .run("", BUILD_LIMITS)?;
        let warnings = run.stderr.lines().filter_map(|line| warning(line, &workspace.sources));
        let mut warnings: Vec<_> = warnings.collect();
        warnings.dedup();
        warnings.truncate(MAX_WARNINGS);
        let program = run.succeeded().then(|| CommandLine::new(executable));
        Ok(Some(Self { workspace, program, warnings }))
    }

    /// The program, made to fail quickly at its first fault.
    pub fn halting(&self) -> Option<impl Program> {
        let program = self.program.clone()?.env("ASAN_OPTIONS", "detect_leaks=0:symbolize=0");
        Some(self.workspace.solution(program.env("UBSAN_OPTIONS", "halt_on_error=1:symbolize=0")))
    }

    /// Each fault on the way through some grids.
    pub fn findings(&self, grids: &[GridBuf], lines: Lines) -> Result<Vec<Finding>> {
        let Some(program) = self.program.clone() else { return Ok(Vec::new()) };
        let symbolize = u8::from(matches!(lines, Lines::Wanted));
        let options =
            format!("detect_leaks=0:halt_on_error=0:handle_abort=1:symbolize={symbolize}");
        let mut program = self.workspace.solution(program.env("ASAN_OPTIONS", options));
        let run = program.run(&input_text(grids), Limits { time: TIME, ..Limits::default() })?;
        // Each report, from its first line to the end of its first list of calls.
        let reports = regex(
            r"(?m)^.*runtime error: .*|^(.*Assertion '.*\n)?(AddressSanitizer:DEADLYSIGNAL\n=+\n)?.*ERROR: AddressSanitizer: .*(\n.+)*",
        );
        let reports = reports.find_iter(&run.stderr);
        Ok(reports.filter_map(|it| finding(it.as_str(), &self.workspace.sources)).collect())
    }
}

fn finding(report: &str, sources: &[SourceFile]) -> Option<Finding> {
    let (_, fault) = FAULTS.into_iter().find(|(pattern, _)| regex(pattern).is_match(report))?;
    let places = places_in(report, sources);
    let (at, detail) = report.split_once(" runtime error: ").unwrap_or_default();
    let (shown, detail, place) = match fault {
        // The first call is wherever the room happened to run out.
        RunFault::StackOverflow if places.len() > DEEP_CALLS => (fault, None, places.get(1)),
        RunFault::StackOverflow => (RunFault::LargeArray, None, None),
        // This place is the function's start. The compiler's warning has its end.
        RunFault::NoReturn => {
            let function = |it: &Place| format!("`{}`", it.code.trim_end_matches([' ', '{']));
            (fault, places.first().map(function), None)
        }
        _ => (fault, detail.starts_with("index ").then(|| detail.to_owned()), places.first()),
    };
    let hint = Hint { cause: Cause::Fault(shown, detail), place: place.cloned() };
    Some(Finding { fault, hint, identity: format!("{fault:?} {at}") })
}

fn warning(line: &str, sources: &[SourceFile]) -> Option<Hint> {
    let (at, message) = line.split_once(" warning: ")?;
    let (words, _flag) = message.rsplit_once(" [-W")?;
    let means_a_bug = regex(BUGS).is_match(message) && !regex(HARMLESS).is_match(words);
    let place = places_in(at, sources).pop().filter(|_| means_a_bug)?;
    Some(Hint { cause: Cause::CompilerWarning(words.to_owned()), place: Some(place) })
}
