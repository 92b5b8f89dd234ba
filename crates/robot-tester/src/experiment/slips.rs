//! The compiler's warnings that mean a bug, each with its line.

use robot_grade::explain::{Cause, Hint, RunFault, Slip};
use robot_kit::error::Result;

use super::code::{Code, CompilerWarning};
use super::debug_build::{DebugBuild, Finding, Lines};
use super::hidden;
use super::survey::Survey;
use crate::runner::Runner;
use robot_run::regex;

/// Warnings of GCC, Clang and javac that right programs hardly ever get. A pattern sees three lines: the
/// warning, the code that it is about, and the next line of code. The first that fits counts.
const SURE: [(&str, Slip); 15] = [
    (r"assignment (used as truth value|as a condition)", Slip::AssignmentInTest),
    (r"type '[\w ]+\*',? but .*has type '[\w ]+' .*\n.*scanf", Slip::MissingAmpersand),
    (r"expects a matching|more '%' conversions", Slip::WrongFormat),
    (r"type 'int',? but .*has type '(.*\*|double)'", Slip::WrongFormat),
    (r"type '(long|double|float)[\w ]*\*',? but .*has type 'int ?\*'", Slip::WrongFormat),
    (
        r"type 'int ?\*',? but .*has type 'char ?\*'|but .*has type '(std::)?(__cxx11::)?string",
        Slip::WrongFormat,
    ),
    (r"\[(-Wimplicit-)?fallthrough", Slip::MissingBreak),
    (r"\[-Wcomment\]\n.*\\\n[^/]", Slip::CommentTakesLine),
    (
        r"empty body in an 'if'|(if statement|loop) has empty body|empty statement after if",
        Slip::StraySemicolon,
    ),
    (r"indentation\]\n(for|while) *\(([^()\n]|\([^()\n]*\))*\) *;", Slip::StraySemicolon),
    (r"comparisons like", Slip::ChainedComparison),
    (r"right(-hand)? operand of comma", Slip::CommaAsOperator),
    (
        r"(statement (has no|with no) effect|result unused|is not used).*\n.*(==|\w *[-+]) *[\w-]+ *;|reference, not call",
        Slip::NoEffect,
    ),
    (
        r"multi-character character constant|too long for its type|comparison (with|against a) string literal",
        Slip::WrongQuotes,
    ),
    (
        r"\[-W(memset-.*|sizeof-pointer-memaccess|sizeof-array-argument)\]\n.*memset",
        Slip::WrongMemset,
    ),
];

/// Warnings that often do no harm.
const DOUBTFUL: [(&str, Slip); 5] = [
    (r"\[-W(misleading-indentation|dangling-else)\]", Slip::MissingBraces),
    (r"comparison in operand of '[=!]='", Slip::ChainedComparison),
    (r"left(-hand)? operand of comma", Slip::CommaAsOperator),
    (r"\[-Wformat-extra-args\]", Slip::WrongFormat),
    (
        r"\[-W(logical-op|constant-logical-operand|tautological-compare|bool-compare)\]",
        Slip::ConstantTest,
    ),
];

#[derive(Default)]
pub struct Slips {
    pub sure: Vec<Hint>,
    pub doubtful: Vec<Hint>,
}

pub fn find(
    runner: &Runner<'_>,
    code: Code<'_>,
    debug: Option<&DebugBuild<'_>>,
    survey: &Survey<'_>,
) -> Result<Slips> {
    let warnings = code.warnings(debug.map_or(code.built, |debug| &debug.built).messages());
    let (mut sure, doubtful) = (hints(&warnings, &SURE), hints(&warnings, &DOUBTFUL));
    if let Some(debug) = debug {
        sure.extend(reached_end(&warnings, debug, survey)?);
        if sure.is_empty() {
            sure.extend(hidden::find(runner, debug, survey)?);
        }
    }
    Ok(Slips { sure: each_once(sure), doubtful: each_once(doubtful) })
}

/// A slip that is made for each letter is said once, with its first line.
fn each_once(hints: Vec<Hint>) -> Vec<Hint> {
    let mut firsts = Vec::<Hint>::new();
    for hint in hints {
        if firsts.iter().all(|first| first.cause != hint.cause) {
            firsts.push(hint);
        }
    }
    firsts
}

fn hints(warnings: &[CompilerWarning], table: &[(&str, Slip)]) -> Vec<Hint> {
    let hint = |warning: &CompilerWarning| {
        let text = [&*warning.words, &warning.place.code, &warning.next_line].join("\n");
        let (_, slip) = table.iter().find(|(pattern, _)| regex(pattern).is_match(&text))?;
        Some(Hint { cause: Cause::Slip(slip.clone()), place: Some(warning.place.clone()) })
    };
    warnings.iter().filter_map(hint).collect()
}

/// A missing `return` does harm if the sanitizer sees the function end, or else if the program does
/// something else without optimising.
fn reached_end(
    warnings: &[CompilerWarning],
    debug: &DebugBuild<'_>,
    survey: &Survey<'_>,
) -> Result<Option<Hint>> {
    let ends = warnings.iter().filter(|it| it.words.contains("[-Wreturn-type]"));
    let ends: Vec<_> = ends.map(|it| it.place.clone()).collect();
    if ends.is_empty() {
        return Ok(None);
    }
    let run = debug.run(&survey.failure.grids, Lines::Wanted)?;
    Ok(match debug.findings(&run).first() {
        // The sanitizer gives the function's start, and the warning its end.
        Some(Finding {
            fault: RunFault::NoReturn, hint: Hint { place: Some(start), .. }, ..
        }) => {
            let function = start.code.trim_end_matches([' ', '{']).to_owned();
            let place = ends.into_iter().find(|end| end.line >= start.line);
            Some(Hint { cause: Cause::Slip(Slip::MissingReturnIn(function)), place })
        }
        None if ends.len() == 1 && !run.is_like(&survey.failure.run) => {
            Some(Hint { cause: Cause::Slip(Slip::MissingReturn), place: ends.into_iter().next() })
        }
        _ => None,
    })
}
