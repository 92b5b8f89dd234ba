//! What came of a test.

use std::collections::HashSet;

use robot_grade::card::Card;
use robot_grade::explain::{Cause, Hint, Place};
use robot_grade::verdict::Verdict;
use robot_kit::generate::{input_text, total_cells};
use robot_kit::locale::{Locale, Message};
use robot_kit::message;
use robot_kit::text::escape;

use crate::plan;
use crate::search::{Coverage, Failures};
use crate::settings::Settings;
use crate::trial::Trial;
use crate::warning::Warning;
use robot_run::{Ending, Limits};

pub struct Report {
    pub solution: String,
    /// The file that was tested.
    pub program: Option<String>,
    /// The other sources of the solution, which are no part of that program.
    pub not_used: Vec<String>,
    pub seed: u64,
    pub limits: Limits,
    pub card: Card,
    /// How many the search ran.
    pub grids: usize,
    /// About the solution's files, such as one that was left out.
    pub notes: Vec<Message>,
    /// About the program.
    pub warnings: Vec<Warning>,
    pub evidence: Evidence,
    /// Whether all but its hints and warnings has been shown already.
    pub was_shown_early: bool,
}

/// What there is for or against a solution.
pub enum Evidence {
    Passed {
        /// How many grids the user gave.
        own: usize,
        coverage: Coverage,
    },
    Compiler {
        message: String,
        /// What the compiler's message does not say plainly.
        remark: Option<Message>,
        hints: Vec<Hint>,
    },
    Input {
        failures: Box<Failures>,
        hints: Vec<Hint>,
    },
    /// Why it could not be tested.
    Untested(Message),
}

impl Report {
    pub fn new(settings: &Settings, evidence: Evidence) -> Self {
        let Settings { seed, limits, .. } = *settings;
        let card = Card::new(&settings.skipped);
        let (solution, program, not_used, grids, notes, warnings, was_shown_early) =
            Default::default();
        Self {
            solution,
            program,
            not_used,
            seed,
            limits,
            card,
            grids,
            notes,
            warnings,
            evidence,
            was_shown_early,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match &self.evidence {
            Evidence::Passed { .. } => Some(Verdict::Accepted),
            Evidence::Compiler { .. } => Some(Verdict::CompileError),
            Evidence::Input { .. } => self.failure().map(Trial::verdict),
            Evidence::Untested(_) => None,
        }
    }

    /// `None` if it could not be tested.
    pub fn score(&self) -> Option<usize> {
        self.verdict().map(|_| self.card.score())
    }

    pub fn failure(&self) -> Option<&Trial> {
        let Evidence::Input { failures, .. } = &self.evidence else { return None };
        failures.worst()
    }

    /// The input that the solution fails on.
    pub fn input(&self) -> Option<String> {
        self.failure().map(|failure| input_text(&failure.grids))
    }

    pub fn hints(&self) -> &[Hint] {
        match &self.evidence {
            Evidence::Input { hints, .. } | Evidence::Compiler { hints, .. } => hints,
            Evidence::Passed { .. } | Evidence::Untested(_) => &[],
        }
    }

    /// The first line of the first edit that has helped.
    pub(super) fn edited_place(&self) -> Option<&Place> {
        self.hints().iter().find(|hint| matches!(hint.cause, Cause::Edited(..)))?.place.as_ref()
    }

    /// A few words for each kind of cause, to count many solutions by.
    pub fn kinds(&self, locale: Locale) -> Vec<String> {
        let kinds = self.hints().iter().filter_map(|hint| hint.cause.kind());
        let mut seen = HashSet::new();
        kinds.map(|kind| locale.say(&kind)).filter(|kind| seen.insert(kind.clone())).collect()
    }

    /// All hints on one line.
    pub fn hint(&self, locale: Locale) -> Option<String> {
        let hints: Vec<_> = self.hints().iter().map(|hint| locale.say(&hint.message())).collect();
        (!hints.is_empty()).then(|| hints.join(" "))
    }

    pub fn notes_and_warnings(&self, locale: Locale) -> Vec<String> {
        let all = self.notes.iter().cloned().chain(self.warnings.iter().map(Warning::message));
        all.map(|message| locale.say(&message)).collect()
    }

    /// Why it did not pass, on one line, if that is known.
    pub fn reason(&self, locale: Locale) -> Option<String> {
        match &self.evidence {
            Evidence::Untested(reason) => Some(locale.say(reason)),
            Evidence::Compiler { remark: Some(remark), .. } => Some(locale.say(remark)),
            Evidence::Compiler { message, hints, .. } if hints.is_empty() => {
                let error = message.lines().find(|line| line.to_lowercase().contains("error"));
                Some(escape(error.or(message.lines().next())?, 200))
            }
            _ => self.hint(locale),
        }
    }

    /// A sentence on how much was covered, or how small the failure is.
    pub fn summary(&self, locale: Locale) -> String {
        let (grids, seed) = (self.grids, self.seed.to_string());
        locale.say(&match &self.evidence {
            Evidence::Untested(reason) => reason.clone(),
            Evidence::Compiler { .. } => message!("summary-no-build"),
            Evidence::Input { failures, .. } => {
                let grids = failures.worst().map_or(&[][..], |failure| &failure.grids);
                message!(
                    "summary-fails",
                    grids = grids.len(),
                    cells = total_cells(grids),
                    seed = seed
                )
            }
            Evidence::Passed { own, coverage: Coverage::AllGrids } => {
                message!(
                    "summary-passed-all",
                    grids = grids,
                    own = *own,
                    random = plan::RANDOM_GRIDS,
                    seed = seed
                )
            }
            Evidence::Passed { coverage: Coverage::SomeGrids, .. } => {
                message!("summary-passed-some", grids = grids, seed = seed)
            }
        })
    }

    /// How the program ended, unless that was well.
    pub(super) fn ending(&self) -> Option<Message> {
        let Limits { time, output, memory, processes, file_size } = self.limits;
        let mebibytes = |bytes: u64| (bytes >> 20).to_string();
        Some(match &self.failure()?.run.ending {
            Ending::Exited(0) => return None,
            Ending::Exited(status) => message!("ended-with-status", status = i64::from(*status)),
            Ending::Crashed(crash) => message!("ended-with-crash", crash = crash.words.clone()),
            Ending::Busy | Ending::Stalled => {
                message!("stopped-for-time", seconds = time.as_secs_f64().to_string())
            }
            Ending::TooMuchOutput => message!("stopped-for-output", size = output >> 20),
            Ending::TooMuchMemory => message!("stopped-for-memory", size = mebibytes(memory)),
            Ending::TooManyProcesses => message!("stopped-for-processes", processes = processes),
            Ending::TooLargeFile => message!("stopped-for-files", size = mebibytes(file_size)),
        })
    }
}
