//! A program that uses files in place of standard input and output.

use std::fs;

use robot_grade::explain::{Cause, Hint, Place};
use robot_grade::output::{Answer, Output, Wording};
use robot_kit::error::Result;

use super::code::Code;
use super::faults::trace;
use super::whole_run::options_of_variant;
use crate::calibrate::calibrate;
use crate::plan;
use crate::runner::Runner;
use crate::search::{Findings, search};
use crate::settings::Settings;
use crate::trial::Trial;
use robot_run::Ending;
use robot_run::{Files, regex};

/// A string that could be the name of a file. The group is the name, without any folder.
const FILE_NAME: &str = r#"["'](?:[^"'\s]*[/\\])?([\w-]+\.[A-Za-z]{1,4})["']"#;
const MAX_NAMES: usize = 4;

struct FileName {
    name: String,
    place: Place,
}

/// Tries the file names that the source has, as the input and as the output.
pub fn find(
    runner: &mut Runner<'_>,
    findings: &Findings,
    failure: &Trial,
    code: Option<Code<'_>>,
) -> Result<Vec<Hint>> {
    let Some(code) = code.filter(|_| findings.card.score() == 0) else { return Ok(Vec::new()) };
    let names = file_names(code);
    let uses = |name: Option<&FileName>| Hint {
        cause: Cause::UsesFiles,
        place: name.map(|it| it.place.clone()),
    };
    let choices = || [None].into_iter().chain(names.iter().map(|it| Some(it.name.clone())));
    let pairs = choices()
        .flat_map(|input| choices().map(move |output| Files { input: input.clone(), output }));
    let as_tested = code.built.program();
    for files in pairs.filter(|it| it.input != it.output && it != as_tested.files()) {
        let mut program = as_tested.clone().with_files(&files);
        let example: Vec<_> = plan::examples().take(2).collect();
        let run = Runner::new(&mut program, runner.limits).probe(&example)?.run;
        let printed = run.output_start();
        let answers = Output::read(&printed, &Wording::learn(&example, &printed)).answers;
        if answers.first() != Some(&Answer::right_for(&example[0])) {
            continue;
        }
        let skipped = findings.card.skipped().to_vec();
        let settings = Settings { limits: runner.limits, skipped, ..Settings::default() };
        let (mut runner, first_runs) = calibrate(&mut program, &settings)?;
        let findings = search(&mut runner, first_runs, &settings)?;
        let options = options_of_variant(&mut runner, &findings)?;
        let passes = options.map(|skips| {
            Cause::PassesWith([vec![format!("--files {files}")], skips].concat().join(" "))
        });
        let used = files.input.or(files.output);
        let hint = uses(names.iter().find(|it| Some(&it.name) == used.as_ref()));
        return Ok([hint].into_iter().chain(passes.map(Hint::from)).collect());
    }
    let is_explained =
        failure.run.ending == Ending::TooLargeFile || trace(failure, Some(code)).is_some();
    // The file may be in a folder that only the student has. Then the input makes no difference.
    let ignores_input = !names.is_empty()
        && failure.output.answers.is_empty()
        && !is_explained
        && runner.probe_text(&[], "")?.run.is_like(&failure.run);
    Ok(Vec::from_iter(ignores_input.then(|| uses(names.first()))))
}

/// Each name with its first line. The compiler drops a name that is in a comment, or under `#if`.
fn file_names(code: Code<'_>) -> Vec<FileName> {
    let executable = code.built.machine_code().and_then(|path| fs::read(path).ok());
    let executable = executable.as_deref().map(String::from_utf8_lossy);
    let mut names: Vec<FileName> = Vec::new();
    for place in code.lines_with(FILE_NAME) {
        for found in regex(FILE_NAME).captures_iter(&place.code) {
            let is_built = executable.as_ref().is_none_or(|it| it.contains(&found[1]));
            if is_built && names.iter().all(|it| it.name != found[1]) {
                names.push(FileName { name: found[1].to_owned(), place: place.clone() });
            }
        }
    }
    names.truncate(MAX_NAMES);
    names
}
