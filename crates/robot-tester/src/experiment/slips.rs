//! The compiler's warnings that mean a bug, each with its line.

use robot_grade::edit::Source;
use robot_grade::explain::{Cause, Hint, Place, RunFault, Slip};
use robot_kit::error::Result;
use robot_run::regex;

use super::code::{Code, CompilerWarning};
use super::debug_build::{DebugBuild, Finding, Lines};
use super::editor::Editor;
use super::survey::Survey;

/// Of the lines with one slip, so many are repaired by themselves. Each costs a build.
const MAX_LINES: usize = 2;
/// GCC names a variable that hides another, and Clang gives only its column.
const HIDING: &str = r"^declaration (?:of '(?:.* )?(\w+)' )?shadows a";

/// Warnings of GCC, Clang and javac that seldom come without a bug. A pattern sees three lines: the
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
    /// A run has shown that these do harm. One that was repaired is followed by its edit.
    pub proven: Vec<Hint>,
    /// There is no one way to repair these.
    pub untried: Vec<Hint>,
    pub doubtful: Vec<Hint>,
}

/// A slip, and the lines that the compiler sees it on.
struct Suspect {
    slip: Slip,
    places: Vec<Place>,
}

pub fn find(editor: &Editor<'_>, debug: Option<&DebugBuild>) -> Result<Slips> {
    let code = Code { built: editor.built };
    let warnings = code.warnings(debug.map_or(code.built, |debug| &debug.built).messages());
    let doubtful = suspects(&warnings, &DOUBTFUL).iter().map(|it| it.hint(0)).collect();
    let mut slips = Slips { doubtful, ..Slips::default() };
    for suspect in suspects(&warnings, &SURE) {
        match repair(editor, &suspect)? {
            Repair::Helps(hints) => slips.proven.extend(*hints),
            Repair::DoesNotHelp => {}
            Repair::Untried => slips.untried.push(suspect.hint(0)),
        }
    }
    if let Some(debug) = debug {
        slips.proven.extend(reached_end(&warnings, debug, editor.survey)?);
    }
    // Most hidden variables do no harm. `main` is most often last, and most often the one.
    for suspect in hiding_lines(&warnings).iter().rev().take(MAX_LINES) {
        // This edit only renames the variable, so it is not for the student to copy.
        if slips.proven.is_empty()
            && let Repair::Helps(hints) = repair(editor, suspect)?
        {
            slips.proven.push(hints[0].clone());
        }
    }
    Ok(slips)
}

fn suspects(warnings: &[CompilerWarning], table: &[(&str, Slip)]) -> Vec<Suspect> {
    let mut suspects = Vec::<Suspect>::new();
    for warning in warnings {
        let text = [&*warning.words, &warning.place.code, &warning.next_line].join("\n");
        let Some((_, slip)) = table.iter().find(|(it, _)| regex(it).is_match(&text)) else {
            continue;
        };
        let place = warning.place.clone();
        match suspects.iter_mut().find(|it| it.slip == *slip && it.places[0].file == place.file) {
            Some(known) => known.places.push(place),
            None => suspects.push(Suspect { slip: slip.clone(), places: vec![place] }),
        }
    }
    suspects
}

/// Each line that hides variables, with all their names.
fn hiding_lines(warnings: &[CompilerWarning]) -> Vec<Suspect> {
    let name = |warning: &CompilerWarning| {
        let found = regex(HIDING).captures(&warning.words)?;
        Some(found.get(1).map_or(&*warning.word_at_column, |name| name.as_str()).to_owned())
    };
    let suspect = |line: &[CompilerWarning]| {
        let names: Vec<_> = line.iter().filter_map(name).collect();
        let places = vec![line[0].place.clone()];
        (!names.is_empty()).then_some(Suspect { slip: Slip::HiddenVariable(names), places })
    };
    warnings.chunk_by(|a, b| a.place == b.place).filter_map(suspect).collect()
}

impl Suspect {
    fn hint(&self, nth: usize) -> Hint {
        Hint { cause: Cause::Slip(self.slip.clone()), place: Some(self.places[nth].clone()) }
    }
}

enum Repair {
    /// The slip, and the edit.
    Helps(Box<[Hint; 2]>),
    DoesNotHelp,
    Untried,
}

/// Repairs all the lines at once. If that does not help, some may be meant, so it tries them alone.
fn repair(editor: &Editor<'_>, suspect: &Suspect) -> Result<Repair> {
    let sources = editor.built.sources();
    let file = sources.iter().position(|it| it.name == suspect.places[0].file).unwrap_or(0);
    let text = sources[file].text();
    let lines: Vec<_> = suspect.places.iter().map(|place| place.line).collect();
    let alone = lines.chunks(1).enumerate().take(if lines.len() > 1 { MAX_LINES } else { 0 });
    let mut repair = Repair::Untried;
    for (first, lines) in [(0, &lines[..])].into_iter().chain(alone) {
        let Some(edit) = Source::new(&text).repair(&suspect.slip, lines) else { continue };
        let Some(copy) = editor.build(file, edit)? else { continue };
        if let Some(gain) = editor.gain(&copy)? {
            return Ok(Repair::Helps([suspect.hint(first), copy.hint(gain)].into()));
        }
        repair = Repair::DoesNotHelp;
    }
    Ok(repair)
}

/// A missing `return` does harm if the sanitizer sees the function end, or else if the program does
/// something else without optimising.
fn reached_end(
    warnings: &[CompilerWarning],
    debug: &DebugBuild,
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
