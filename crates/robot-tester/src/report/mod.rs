//! What came of a test.

mod json;
mod text;

use robot_grade::card::Card;
use robot_grade::explain::{Cause, Hint};
use robot_grade::verdict::Verdict;
use robot_kit::generate::{input_text, total_cells};
use robot_kit::locale::{Locale, Message};
use robot_kit::text::{count, escape};

use crate::program::{Ending, Limits};
use crate::search::{Coverage, Trial, plan};
use crate::settings::Settings;

pub struct Report {
    pub solution: String,
    /// The file that was tested.
    pub program: Option<String>,
    /// The other sources of the submission, which are no part of that program.
    pub not_used: Vec<String>,
    pub student: Option<String>,
    pub id: Option<String>,
    pub seed: u64,
    pub limits: Limits,
    pub card: Card,
    /// How many the search ran.
    pub grids: usize,
    /// About the submission's files, such as which attempt counts.
    pub notes: Vec<Message>,
    /// About the program.
    pub warnings: Vec<String>,
    pub evidence: Evidence,
}

/// What there is for or against a solution.
pub enum Evidence {
    Passed {
        /// How many grids the user gave.
        own: usize,
        coverage: Coverage,
    },
    Compiler(String),
    Input {
        failure: Box<Trial>,
        hints: Vec<Hint>,
    },
    /// Why it could not be tested.
    Untested(Message),
}

impl Report {
    pub(crate) fn new(settings: &Settings, evidence: Evidence) -> Self {
        let Settings { seed, limits, .. } = *settings;
        let card = Card::new(&settings.skipped);
        let (solution, program, not_used, student, id, grids, notes, warnings) = Default::default();
        Self {
            solution,
            program,
            not_used,
            student,
            id,
            seed,
            limits,
            card,
            grids,
            notes,
            warnings,
            evidence,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match &self.evidence {
            Evidence::Passed { .. } => Some(Verdict::Accepted),
            Evidence::Compiler(_) => Some(Verdict::CompileError),
            Evidence::Input { failure, .. } => Some(failure.verdict()),
            Evidence::Untested(_) => None,
        }
    }

    /// `None` if it could not be tested.
    pub fn score(&self) -> Option<usize> {
        self.verdict().map(|_| self.card.score())
    }

    pub fn failure(&self) -> Option<&Trial> {
        let Evidence::Input { failure, .. } = &self.evidence else { return None };
        Some(failure)
    }

    /// The input that the solution fails on.
    pub fn input(&self) -> Option<String> {
        self.failure().map(|failure| input_text(&failure.grids))
    }

    pub fn hints(&self) -> &[Hint] {
        let Evidence::Input { hints, .. } = &self.evidence else { return &[] };
        hints
    }

    /// A few words for each cause, to count a class by.
    pub fn kinds(&self, _: Locale) -> Vec<String> {
        let is_cause =
            |hint: &&Hint| !matches!(hint.cause, Cause::CompilerWarning(_) | Cause::PassesWith(_));
        let mut kinds: Vec<_> = self
            .hints()
            .iter()
            .filter(is_cause)
            .map(|it| it.cause.describe().kind.to_owned())
            .collect();
        kinds.dedup();
        kinds
    }

    /// All hints on one line.
    pub fn hint(&self) -> Option<String> {
        let hints: Vec<_> = self.hints().iter().map(Hint::to_string).collect();
        (!hints.is_empty()).then(|| hints.join(" "))
    }

    pub fn notes_and_warnings(&self, locale: Locale) -> Vec<String> {
        self.notes.iter().map(|it| locale.say(it)).chain(self.warnings.clone()).collect()
    }

    /// Why it did not pass, on one line, if that is known.
    pub fn reason(&self, locale: Locale) -> Option<String> {
        match &self.evidence {
            Evidence::Untested(reason) => Some(locale.say(reason)),
            Evidence::Compiler(message) => {
                let error = message.lines().find(|line| line.to_lowercase().contains("error"));
                Some(escape(error.or(message.lines().next())?, 200))
            }
            _ => self.hint(),
        }
    }

    /// How much was covered, or how small the failure is.
    pub fn summary(&self, locale: Locale) -> String {
        match &self.evidence {
            Evidence::Untested(reason) => locale.say(reason),
            Evidence::Compiler(_) => "does not build".into(),
            Evidence::Input { failure, .. } => {
                let cells = count(total_cells(&failure.grids), "cell");
                format!("fails on {} of {cells}", count(failure.grids.len(), "grid"))
            }
            Evidence::Passed { own, coverage } => {
                let own = if *own > 0 { format!("your {own}, ") } else { String::new() };
                let grids = count(self.grids, "grid");
                match coverage {
                    Coverage::AllGrids => format!(
                        "passed {grids}: {own}the card's, the whole suite and {} random ones",
                        plan::RANDOM_GRIDS
                    ),
                    Coverage::SomeGrids => {
                        format!(
                            "passed {grids}: the card's, and as many others as --budget and its speed allowed"
                        )
                    }
                }
            }
        }
    }

    /// How the program ended, unless that was well.
    fn ending(&self) -> Option<String> {
        let Limits { time, output, memory, processes, file_size } = self.limits;
        Some(match &self.failure()?.run.ending {
            Ending::Exited(0) => return None,
            Ending::Exited(status) => format!("ended with exit status: {status}"),
            Ending::Crashed(crash) => format!("ended with {}", crash.words),
            Ending::TooLargeFile => {
                format!("stopped at a file of more than {} MiB", file_size >> 20)
            }
            Ending::Busy | Ending::Stalled => format!("stopped after {} s", time.as_secs_f64()),
            Ending::TooMuchOutput => {
                format!("stopped after more than {} MiB of output", output >> 20)
            }
            Ending::TooMuchMemory => format!("stopped at more than {} MiB of memory", memory >> 20),
            Ending::TooManyProcesses => format!("stopped at more than {processes} processes"),
        })
    }
}
