//! A program that uses files in place of standard input and output.

use std::fs;
use std::time::Duration;

use robot_grade::explain::{Cause, Hint, Place};
use robot_grade::output::Answer;
use robot_kit::error::Result;

use super::{Code, Lab, skips_to_pass};
use crate::build::{EXECUTABLE, Files, regex};
use crate::search::{Runner, Search, plan};

/// A string that could be the name of a file. The group is the name, without any folder.
const FILE_NAME: &str = r#"["'](?:[^"'\s]*[/\\])?([\w-]+\.[A-Za-z]{1,4})["']"#;
const MAX_NAMES: usize = 4;

impl Lab<'_, '_> {
    /// Tries the file names that the source has, as the input and as the output.
    pub(super) fn files(&mut self) -> Result<Vec<Hint>> {
        let Some(code) = self.code.filter(|_| self.search.card.score() == 0) else {
            return Ok(Vec::new());
        };
        let names = file_names(code);
        let choices = || [None].into_iter().chain(names.iter().map(|(name, _)| Some(name.clone())));
        let pairs = choices()
            .flat_map(|input| choices().map(move |output| Files { input: input.clone(), output }));
        for files in pairs.filter(|it| it.input != it.output && *it != code.workspace.files) {
            let mut program = code.workspace.solution(code.built.command.clone());
            program.files = files.clone();
            let mut runner = Runner::new(&mut program, self.search.runner.limits);
            let example: Vec<_> = plan::examples().take(1).collect();
            let answers = runner.probe(&example)?.run.answers_in_any_wording(&example);
            if answers.first() != Some(&Answer::right_for(&example[0])) {
                continue;
            }
            let mut search = Search::new(runner, self.search.card.skipped(), Duration::ZERO);
            search.run(&[], 0)?;
            let used = files.input.as_ref().or(files.output.as_ref());
            let place = names.iter().find(|(name, _)| Some(name) == used).map(|it| it.1.clone());
            let mut hints = vec![Hint { cause: Cause::UsesFiles, place }];
            let options = skips_to_pass(&search.card)
                .map(|skips| [vec![format!("--files {files}")], skips].concat().join(" "));
            hints.extend(options.map(|options| Cause::PassesWith(options).into()));
            return Ok(hints);
        }
        // The file may be in a folder that only the student has.
        let ignores_input = !self.failure.run.read_input && self.failure.output.answers.is_empty();
        let place = names.into_iter().next().filter(|_| ignores_input).map(|(_, place)| place);
        Ok(place
            .map(|place| Hint { cause: Cause::UsesFiles, place: Some(place) })
            .into_iter()
            .collect())
    }
}

/// Each name with its first line. The compiler drops a name that is in a comment, or under `#if`.
fn file_names(code: Code<'_>) -> Vec<(String, Place)> {
    let executable = fs::read(code.workspace.path(EXECUTABLE)).ok();
    let executable = executable.as_deref().map(String::from_utf8_lossy);
    let mut names: Vec<(String, Place)> = Vec::new();
    for place in code.workspace.own_sources().iter().flat_map(|it| it.places_with(FILE_NAME)) {
        for found in regex(FILE_NAME).captures_iter(&place.code) {
            let is_built = executable.as_ref().is_none_or(|it| it.contains(&found[1]));
            let is_code = !place.code.starts_with(['#', '/']);
            if is_built && is_code && names.iter().all(|(name, _)| *name != found[1]) {
                names.push((found[1].to_owned(), place.clone()));
            }
        }
    }
    names.truncate(MAX_NAMES);
    names
}
