//! The experiments that need more runs of a solution, or its source. [`robot_grade::explain`] says in
//! which order they are tried.

mod faults;
mod files;
mod reading;
mod sanitizer;
pub mod warnings;
mod whole_run;

use robot_grade::card::{Card, Check, Mark};
use robot_grade::explain::{self, Cause, Experiment, Hint, Place};
use robot_grade::output::Observation;
use robot_kit::error::{Error, Result};
use sanitizer::Sanitized;

use crate::build::{Built, Workspace};
use crate::language::{Language, Stream};
use crate::search::{Search, Trial};

/// What there is to look at, beside a program's runs.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub language: &'a dyn Language,
    pub workspace: &'a Workspace,
    pub built: &'a Built,
}

struct Lab<'a, 'b> {
    search: &'a mut Search<'b>,
    /// The worst failure that is not only of the wording.
    failure: Trial,
    seen: &'a [Observation],
    code: Option<Code<'a>>,
    sanitized: Option<Sanitized<'a>>,
}

/// Why a search has found failures, and which options would make the program pass.
pub fn hints(search: &mut Search<'_>, code: Option<Code<'_>>) -> Result<Vec<Hint>> {
    let seen = search.survey()?;
    let inexact = search.failures.wording.as_ref().map(|trial| trial.output.clone());
    let mut hints = if let Some(failure) = search.failures.of_numbers().cloned() {
        let is_deterministic = search.is_deterministic(&failure)?;
        let sanitized = code.map(Sanitized::build).transpose()?.flatten();
        let mut lab = Lab { search, failure, seen: &seen, code, sanitized };
        // Results that come by chance would fit a cause by chance.
        let trusted = if is_deterministic { &seen[..] } else { &[] };
        explain::causes(trusted, inexact.as_ref(), |experiment| match experiment {
            Experiment::Files => lab.files(),
            Experiment::Reading if is_deterministic => lab.reading(),
            Experiment::Faults => lab.faults(),
            Experiment::WholeRun => Ok(lab.whole_run()),
            Experiment::ManyGrids if is_deterministic => lab.many_grids(),
            Experiment::CompilerWarnings => Ok(lab.compiler_warnings()),
            _ => Ok(Vec::new()),
        })?
    } else {
        explain::causes(&[], inexact.as_ref(), |_| Ok::<_, Error>(Vec::new()))?
    };
    let options = skips_to_pass(&search.card).map(|options| options.join(" "));
    hints.extend(options.map(|options| Cause::PassesWith(options).into()));
    Ok(hints)
}

/// The options that take out every check that has failed, if a course may well leave those out.
fn skips_to_pass(card: &Card) -> Option<Vec<String>> {
    let failed = card.marks().filter(|&(_, mark)| mark != Mark::Passed);
    let skip = |(check, _): (Check, _)| {
        (check >= Check::ManyGrids).then(|| format!("--skip {}", check.name()))
    };
    failed.map(skip).collect()
}

impl Code<'_> {
    /// The last line of the main file, or else of another, that makes a buffer for a stream.
    fn buffer(self, stream: Stream) -> Option<Place> {
        let pattern = self.language.buffer(stream)?;
        self.workspace.own_sources().iter().find_map(|source| source.places_with(pattern).pop())
    }
}
