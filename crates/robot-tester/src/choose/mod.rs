//! Which of a solution's files is the program. Each is built, and run on the sample.

mod candidate;
mod separate;

use std::collections::HashSet;
use std::fmt;

use candidate::{Behaviour, Candidate, mentions_answers, programs};
use rayon::prelude::*;
use robot_kit::error::{Error, Result};
use robot_kit::locale::Message;
use robot_kit::{input, message, text};
pub use robot_run::language::is_useful;
use robot_run::{Build, File, Sources, language, undisturbed};
pub use separate::{Programs, SeparateProgram};

use crate::settings::Settings;

/// How many sources are tried.
const MAX_TRIED: usize = 40;

/// The sources among some files, each with what came of trying it as the program.
pub struct Candidates {
    /// The names of the files that were given, and then of those that were not worth reading.
    files: Vec<String>,
    others: Vec<String>,
    /// The names of the sources, with the likeliest first.
    sources: Vec<String>,
    /// In the same order.
    tried: Vec<Candidate>,
}

pub struct Choice<'a> {
    pub build: &'a Build,
    /// The names of the sources that are no part of it.
    pub not_used: Vec<String>,
    /// About the other sources that may have been meant.
    pub notes: Vec<Message>,
}

/// Whether a file of this name is in a language that can be tested.
pub fn is_source(name: &str) -> bool {
    language::of(name).is_some()
}

impl Candidates {
    /// `others` are the names of the files beside them, which no program needs.
    pub fn new(files: &[File], others: &[String], settings: &Settings) -> Result<Self> {
        Self::try_each(files, others, |sources, starts| match *starts {
            [only] => {
                Ok(vec![Candidate::built(&files[only], &sources.starting_at(only), settings)?])
            }
            _ => starts
                .iter()
                .map(|&it| Candidate::tried(&files[it], &sources.starting_at(it), settings))
                .collect(),
        })
    }

    /// The same, for files that may be many programs.
    pub fn on_all_cores(files: &[File], others: &[String], settings: &Settings) -> Result<Self> {
        Self::try_each(files, others, |sources, starts| {
            let tried =
                |it: usize| Candidate::tried(&files[it], &sources.starting_at(it), settings);
            starts.par_iter().map(|&it| undisturbed(|| tried(it))).collect()
        })
    }

    fn try_each(
        files: &[File],
        others: &[String],
        try_starts: impl FnOnce(&Sources, &[usize]) -> Result<Vec<Candidate>>,
    ) -> Result<Self> {
        let mut starts: Vec<_> =
            (0..files.len()).filter(|&it| is_source(&files[it].path)).collect();
        starts.sort_by_cached_key(|&it| (!mentions_answers(&files[it]), files[it].path.len()));
        let sources = starts.iter().map(|&it| files[it].name.clone()).collect();
        starts.truncate(MAX_TRIED);
        let tried = try_starts(&Sources::of(files)?, &starts)?;
        let files = files.iter().map(|file| file.name.clone()).collect();
        Ok(Self { files, others: others.to_vec(), sources, tried })
    }

    /// Whether they were made from just these files.
    pub fn are_of(&self, files: &[File]) -> bool {
        self.files.iter().eq(files.iter().map(|file| &file.name))
    }

    pub(crate) fn choose(&self) -> Result<Choice<'_>> {
        let different = without_copies(&self.tried);
        let name = |it: &Candidate| text::path(&it.file.name);
        let best = match programs(&different)[..] {
            [] => return Err(self.no_source()),
            [first, second, ..] if first.behaviour == second.behaviour => {
                let both =
                    message!("choose-two-programs", first = name(first), second = name(second));
                return Err(Error::refused(both));
            }
            [best, ..] => best,
        };
        let notes = if best.answers() || self.sources.len() == 1 {
            let is_rival = |it: &&Candidate| {
                (Behaviour::Fails..best.behaviour).contains(&it.behaviour)
                    && !it.is_related_to(best)
            };
            let note = |it| message!("choose-fails-the-sample", file = name(it));
            different.into_iter().filter(is_rival).map(note).collect()
        } else {
            vec![message!("choose-likeliest")]
        };
        let not_used =
            self.sources.iter().filter(|name| !best.uses.contains(name)).cloned().collect();
        let build = best.build.as_ref().map_err(|why| Error::refused(why.clone()))?;
        Ok(Choice { build, not_used, notes })
    }

    fn no_source(&self) -> Error {
        let names: Vec<_> = self.others.iter().chain(&self.files).take(5).map(text::path).collect();
        Error::refused(if names.is_empty() {
            message!("choose-empty")
        } else {
            let files = Message::from_iter(names);
            message!("choose-no-source", languages = language::names(), files = files)
        })
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sources.fmt(f)
    }
}

/// Of several files with the same text, only the first.
fn without_copies(all: &[Candidate]) -> Vec<&Candidate> {
    let words = |file: &File| input::decode(&file.bytes).split_whitespace().collect::<String>();
    let mut seen = HashSet::new();
    all.iter().filter(|it| seen.insert(words(&it.file))).collect()
}
