//! A variable that hides another of its name. Most do no harm, so the proof is a build that uses
//! the hidden one, and is right.

use std::collections::BTreeMap;

use robot_grade::explain::{Cause, Hint, Slip};
use robot_kit::error::Result;

use super::code::CompilerWarning;
use super::debug_build::DebugBuild;
use super::survey::Survey;
use crate::runner::Runner;
use robot_run::regex;

/// GCC names the variable, and Clang gives only its column.
const WARNING: &str = r"^declaration (?:of '(?:.* )?(\w+)' )?shadows a";
/// Each costs a build.
const MAX_LINES: usize = 2;

/// A line that hides variables, and the same line with those declarations undone.
struct Edit {
    names: Vec<String>,
    text: String,
}

pub fn find(
    runner: &Runner<'_>,
    debug: &DebugBuild<'_>,
    survey: &Survey<'_>,
) -> Result<Option<Hint>> {
    let built = debug.code.built;
    let (main, source) = (built.sources().main(), built.sources().main().text());
    let lines: Vec<_> = source.lines().collect();
    let mut edits = BTreeMap::<usize, Edit>::new();
    for warning in
        debug.code.warnings(debug.built.messages()).iter().filter(|it| it.place.file == main.name)
    {
        let (number, line) = (warning.place.line, lines[warning.place.line - 1]);
        let Some(name) = hiding_name(warning, line) else { continue };
        if let Some(text) = undeclare(edits.get(&number).map_or(line, |it| &it.text), &name) {
            let mut names = edits.remove(&number).map(|it| it.names).unwrap_or_default();
            names.push(name);
            edits.insert(number, Edit { names, text });
        }
    }
    // `main` is most often last, and most often the one.
    for (&number, edit) in edits.iter().rev().take(MAX_LINES) {
        let mut lines = lines.clone();
        lines[number - 1] = &edit.text;
        if let Some(changed) = built.with_text(0, &lines.join("\n"))?
            && survey.is_fixed_in(&mut runner.for_build(&mut changed.program()))?
        {
            let cause = Cause::Slip(Slip::HiddenVariable(edit.names.join(", ")));
            return Ok(Some(Hint { cause, place: main.place(number) }));
        }
    }
    Ok(None)
}

fn hiding_name(warning: &CompilerWarning, line: &str) -> Option<String> {
    let found = regex(WARNING).captures(&warning.words)?;
    let at_column = || regex(r"^\w+").find(line.get(warning.column?.checked_sub(1)?..)?);
    Some(found.get(1).or_else(at_column)?.as_str().to_owned())
}

/// `int n = 0;` becomes `int n_ = n = 0;`. `None` for a name in brackets, such as a parameter.
fn undeclare(line: &str, name: &str) -> Option<String> {
    let found = regex(&format!(r"^((?:[^()]|\([^()]*\))*?)\b{name}\b(.*)")).captures(line)?;
    let (before, after) = (&found[1], &found[2]);
    let assignment =
        if after.trim_start().starts_with('=') { format!(" = {name}") } else { String::new() };
    Some(format!("{before}{name}_{assignment}{after}"))
}

#[cfg(test)]
mod tests {
    use super::undeclare;

    #[test]
    fn a_declaration_is_undone_but_a_parameter_stays() {
        assert_eq!(undeclare("int main() { int m, n;", "n").unwrap(), "int main() { int m, n_;");
        assert_eq!(undeclare("bool in = true;", "in").unwrap(), "bool in_ = in = true;");
        assert_eq!(undeclare("void walk(int x, int y)", "y"), None);
    }
}
