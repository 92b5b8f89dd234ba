//! What a source shows when it is built as a program, and run on the sample.

use std::cmp::Reverse;
use std::io;
use std::path::Path;

use robot_core::Policy;
use robot_grade::output::{Answer, Output, Wording};
use robot_kit::error::{Error, Result};
use robot_kit::generate::{input_text, suite};
use robot_kit::input::{self, Reader, Source};

use crate::build::{Build, Candidate, Files, Workspace, regex};
use crate::download::{Contents, File};
use crate::language;
use crate::program::{Limits, Program};

/// How many sources of one folder or zip are tried.
pub const MAX_TRIED: usize = 40;

/// The later, the more like a solution.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Showing {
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

pub struct Tried<'a> {
    pub file: &'a File,
    pub showing: Showing,
    /// The names of the files that its build used, with its own.
    pub uses: Vec<String>,
}

/// The files that could start a program, with the likeliest first.
pub fn sources(contents: &Contents) -> Vec<&File> {
    let is_source = |file: &&File| language::of(&file.path).is_some();
    let mut sources: Vec<_> = contents.files.iter().filter(is_source).collect();
    sources.sort_by_cached_key(|file| (!mentions_answers(file), file.path.len()));
    sources
}

pub fn build(start: &File, contents: &Contents, files: &Files) -> Result<Candidate> {
    let language = language::of(&start.path).expect("only sources are candidates");
    let others = contents.files.iter().filter(|file| file.path != start.path);
    Candidate::build(language, Workspace::with_copies([start].into_iter().chain(others), files)?)
}

impl<'a> Tried<'a> {
    /// An error of the build matters only if this file is chosen, so here it is just a failure.
    pub fn new(file: &'a File, candidate: &Result<Candidate>, limits: Limits) -> Result<Self> {
        let mut tried = Self { file, showing: Showing::Fails, uses: vec![file.name.clone()] };
        let candidate = match candidate {
            Ok(candidate) => candidate,
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(_) => return Ok(tried),
        };
        let showing = match &candidate.build {
            Build::Done(built) => {
                run_sample(&mut candidate.workspace.solution(built.command.clone()), limits)
            }
            Build::NoMain(_) => Ok(Showing::NoMain),
            Build::Failed(_) => Ok(Showing::Fails),
        };
        tried.showing = match unless_refused(showing)? {
            Some(Showing::Silent) if is_module(file) => Showing::NoMain,
            showing => showing.unwrap_or(Showing::Fails),
        };
        tried.uses.extend(unless_refused(candidate.used_files())?.unwrap_or_default());
        Ok(tried)
    }

    pub fn answers(&self) -> bool {
        self.showing >= Showing::Answers
    }

    /// Whether one of the two uses the other, or they have a helper in common.
    pub fn is_related_to(&self, program: &Self) -> bool {
        self.uses.iter().any(|name| program.uses.contains(name))
            || self.showing == Showing::Fails && self.would_import(program)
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
        let answering = self.answers().then_some(self.showing);
        let mentions = mentions_answers(self.file) && self.showing != Showing::NoMain;
        let signs = usize::from(mentions) + usize::from(self.showing == Showing::Fails);
        (answering, signs, self.showing, self.file.bytes.len())
    }
}

/// The files that answer, with the best first, or else the likeliest file. One that answers only
/// by using another, such as a unit test that imports it, is not among them.
pub fn programs<'a, 'f>(tried: &'a [Tried<'f>]) -> Vec<&'a Tried<'f>> {
    let is_user = |it: &Tried<'f>| {
        tried.iter().any(|other| it.uses_program(other) && !other.uses_program(it))
    };
    let mut ranked: Vec<_> = tried.iter().collect();
    ranked.sort_by_cached_key(|it| (is_user(it), Reverse(it.rank())));
    let answering = ranked.iter().filter(|it| it.answers() && !is_user(it)).count();
    ranked.truncate(answering.max(1));
    ranked
}

/// A program reads its input if it does not print the same for an input with no grid.
fn run_sample(program: &mut dyn Program, limits: Limits) -> Result<Showing> {
    let sample = suite::sample();
    let run = program.run(&input_text(&sample), limits)?;
    let printed = run.output_start();
    if printed.trim().is_empty() {
        return Ok(if run.succeeded() { Showing::Silent } else { Showing::Fails });
    }
    let unasked = program.run(&input_text(&[]), limits)?.output_start();
    let wording = Wording::learn(&sample, &printed);
    let answers = Output::read(&printed, &wording).answers;
    let right: Vec<_> = sample.iter().map(Answer::right_for).collect();
    Ok(if starts_with_a_grid(&unasked) {
        Showing::MakesGrids
    } else if answers.is_empty() {
        if run.succeeded() && printed == unasked { Showing::FixedText } else { Showing::Fails }
    } else if answers == Output::read(&unasked, &wording).answers {
        Showing::FixedAnswers
    } else if answers.starts_with(&right) {
        Showing::AnswersRightly
    } else {
        Showing::Answers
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

fn mentions_answers(file: &File) -> bool {
    let line = Answer::Exit { steps: 0 }.to_string();
    input::decode(&file.bytes).contains(line.trim_start_matches(['0', ' ']))
}

fn unless_refused<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Refused(_)) => Ok(None),
        result => result.map(Some),
    }
}
