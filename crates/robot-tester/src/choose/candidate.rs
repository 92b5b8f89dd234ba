//! What a source does when it is built as a program, and run on the sample.

use std::cmp::Reverse;
use std::io;
use std::path::Path;

use robot_core::Policy;
use robot_grade::output::{Answer, Output, Wording};
use robot_kit::error::{Error, Result};
use robot_kit::generate::{input_text, suite};
use robot_kit::input::{self, Reader, Source};
use robot_kit::locale::Message;
use robot_run::{Build, File, Limits, Program, Sources, language, regex};

use crate::settings::Settings;

/// The later, the more like a solution.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Behaviour {
    NoMain,
    MakesGrids,
    /// The same text for any input, as from a test.
    FixedText,
    /// It ends well and prints nothing, like a program that writes to a file.
    Silent,
    /// The same answers for any input.
    FixedAnswers,
    /// It does not build, ends badly, or prints something else than answers.
    Fails,
    Answers,
    AnswersRightly,
}

pub struct Candidate {
    pub file: File,
    /// Why there is no build matters only if this file is chosen.
    pub build: Result<Build, Message>,
    pub behaviour: Behaviour,
    /// The names of the files that its build used, with its own.
    pub uses: Vec<String>,
}

impl Candidate {
    /// Enough for a file that has no rival.
    pub fn built(file: &File, sources: &Sources, settings: &Settings) -> Result<Self> {
        let language = language::of(&file.path).expect("only sources are candidates");
        let build = unless_refused(Build::new(language, sources, &settings.files))?;
        let uses = vec![file.name.clone()];
        Ok(Self { file: file.clone(), build, behaviour: Behaviour::Fails, uses })
    }

    pub fn tried(file: &File, sources: &Sources, settings: &Settings) -> Result<Self> {
        let mut candidate = Self::built(file, sources, settings)?;
        let Ok(build) = &candidate.build else { return Ok(candidate) };
        let behaviour = match build {
            Build::Done(built) => run_sample(&mut built.program(), settings.limits),
            Build::Failed(failed) if failed.lacks_main() => Ok(Behaviour::NoMain),
            Build::Failed(_) => Ok(Behaviour::Fails),
        };
        candidate.behaviour = match unless_refused(behaviour)? {
            Ok(Behaviour::Silent) if is_module(file) => Behaviour::NoMain,
            behaviour => behaviour.unwrap_or(Behaviour::Fails),
        };
        candidate.uses.extend(unless_refused(build.used_files())?.unwrap_or_default());
        Ok(candidate)
    }

    pub fn answers(&self) -> bool {
        self.behaviour >= Behaviour::Answers
    }

    /// Whether one of the two uses the other, or they have a helper in common.
    pub fn is_related_to(&self, program: &Self) -> bool {
        self.uses.iter().any(|name| program.uses.contains(name))
            || self.behaviour == Behaviour::Fails && self.would_import(program)
    }

    /// Python that stops at `import pytest` has not shown what else it imports, so its text is
    /// read. A helper counts only in a folder around it, since a classmate's may have that name.
    fn would_import(&self, program: &Self) -> bool {
        let text = input::decode(&self.file.bytes);
        let imports = regex(r"(?m)^\s*(from|import) .*");
        let lines = imports.find_iter(&text).map(|line| line.as_str());
        let words: Vec<_> = lines.flat_map(|it| it.split([' ', '.', ',', '\r'])).collect();
        let is_near = |name: &&String| {
            **name == program.file.name || folder(&self.file.name).starts_with(folder(name))
        };
        let is_named = |name: &String| words.iter().any(|it| name.ends_with(&format!("/{it}.py")));
        program.uses.iter().filter(is_near).any(is_named)
    }

    fn uses_program(&self, other: &Self) -> bool {
        other.answers() && self.uses.contains(&other.file.name)
    }

    /// Where no file answers, running cannot tell which was meant. Then the judges' words in a
    /// source count for as much as a failure, and the size decides last.
    fn rank(&self) -> impl Ord + use<> {
        let answering = self.answers().then_some(self.behaviour);
        let mentions = mentions_answers(&self.file) && self.behaviour != Behaviour::NoMain;
        let signs = usize::from(mentions) + usize::from(self.behaviour == Behaviour::Fails);
        (answering, signs, self.behaviour, self.file.bytes.len())
    }
}

/// The files that answer, with the best first, or else the likeliest file. One that answers only
/// by using another, such as a unit test that imports it, is not among them.
pub fn programs<'a>(all: &[&'a Candidate]) -> Vec<&'a Candidate> {
    let relies_on_another =
        |it: &Candidate| all.iter().any(|other| it.uses_program(other) && !other.uses_program(it));
    let mut ranked = all.to_vec();
    ranked.sort_by_cached_key(|it| (relies_on_another(it), Reverse(it.rank())));
    let answering = ranked.iter().filter(|it| it.answers() && !relies_on_another(it)).count();
    ranked.truncate(answering.max(1));
    ranked
}

/// A program reads its input if it does not print the same for an input with no grid.
fn run_sample(program: &mut dyn Program, limits: Limits) -> Result<Behaviour> {
    let sample = suite::sample();
    let run = program.run(&input_text(&sample), limits)?;
    let printed = run.output_start();
    if printed.trim().is_empty() {
        return Ok(if run.succeeded() { Behaviour::Silent } else { Behaviour::Fails });
    }
    let unasked = program.run(&input_text(&[]), limits)?.output_start();
    let wording = Wording::learn(&sample, &printed);
    let answers = Output::read(&printed, &wording).answers;
    let right: Vec<_> = sample.iter().map(Answer::right_for).collect();
    Ok(if starts_with_a_grid(&unasked) {
        Behaviour::MakesGrids
    } else if answers.is_empty() {
        if run.succeeded() && printed == unasked { Behaviour::FixedText } else { Behaviour::Fails }
    } else if answers == Output::read(&unasked, &wording).answers {
        Behaviour::FixedAnswers
    } else if answers.starts_with(&right) {
        Behaviour::AnswersRightly
    } else {
        Behaviour::Answers
    })
}

pub fn folder(name: &str) -> &Path {
    Path::new(name).parent().unwrap_or(Path::new(""))
}

fn starts_with_a_grid(text: &str) -> bool {
    let mut reader = Reader::new(Source::new("", text.as_bytes()), Policy::Tolerant);
    matches!(reader.next_grid(&mut io::sink()), Ok(Some(_)))
}

/// In Python and JavaScript, a file with only definitions in it runs too.
fn is_module(silent: &File) -> bool {
    !mentions_answers(silent) && !regex(r"\bmain\b").is_match(&input::decode(&silent.bytes))
}

pub fn mentions_answers(file: &File) -> bool {
    let line = Answer::Exit { steps: 0 }.to_string();
    input::decode(&file.bytes).contains(line.trim_start_matches(['0', ' ']))
}

/// Keeps a refusal as a value. Any other error, such as Ctrl-C, ends the work.
fn unless_refused<T>(result: Result<T>) -> Result<Result<T, Message>> {
    match result {
        Err(Error::Refused(why)) => Ok(Err(why)),
        result => result.map(Ok),
    }
}
