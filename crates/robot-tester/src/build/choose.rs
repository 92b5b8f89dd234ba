//! Which of a submission's files is the program. Each is built, and run on the sample.

use std::cmp::Reverse;

use robot_grade::output::Answer;
use robot_kit::error::{Error, Result};
use robot_kit::generate::{input_text, suite};
use robot_kit::{input, text};

use super::{Build, Candidate, Files, Workspace};
use crate::download::{Contents, File};
use crate::language;
use crate::program::{Limits, Program};

/// More files than this are a library, or a tool's. The likeliest are tried first.
const MAX_CANDIDATES: usize = 40;

/// What a file does with the sample. The later, the more like a solution.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Showing {
    NoMain,
    /// Such as a generator, a unit test or a module.
    IgnoresInput,
    /// It does not build, or reads the input and gives no answer.
    Fails,
    Answers,
    AnswersRightly,
}

struct Tried<'a> {
    file: &'a File,
    showing: Showing,
    /// An error matters only if this file is the one that is chosen.
    candidate: Result<Candidate>,
}

/// The program, and warnings about the other files.
pub fn choose(
    contents: &Contents,
    files: &Files,
    limits: Limits,
) -> Result<(Candidate, Vec<String>)> {
    let all: Vec<_> = contents.files.iter().collect();
    let starts = possible_starts(&all);
    if let [only] = starts[..] {
        return Ok((build(only, &all, files)?, Vec::new()));
    }
    let try_out = |start, with: &[&File]| try_out(start, with, files, limits);
    let mut tried = starts.into_iter().map(|it| try_out(it, &all)).collect::<Result<Vec<_>>>()?;
    tried.sort_by_cached_key(|it| Reverse(it.rank()));

    // A file that answers only with the help of another that answers, such as a unit test that
    // imports it, is not a second program.
    let mut answering: Vec<_> = tried.extract_if(.., |it| it.showing >= Showing::Answers).collect();
    for at in (0..answering.len()).rev() {
        let is_rival = |file: &File| answering.iter().any(|it| it.file.path == file.path);
        let alone: Vec<_> = all.iter().copied().filter(|file| !is_rival(file)).collect();
        if answering.len() > 1 && try_out(answering[at].file, &alone)?.showing < Showing::Answers {
            answering.remove(at);
        }
    }
    let name = |it: &Tried<'_>| text::path(&it.file.name);
    let warnings = match &answering[..] {
        [first, second, ..] if first.showing == second.showing => {
            let (first, second) = (name(first), name(second));
            return Err(Error::refused(format!(
                "it has two programs or more: {first} and {second}"
            )));
        }
        [] if tried.len() > 1 => {
            vec!["No file answers the sample, so the likeliest was tested.".into()]
        }
        _ => {
            let untested =
                |it| format!("{} was not tested, since it is wrong on the sample.", name(it));
            answering.iter().skip(1).map(untested).collect()
        }
    };
    let best = answering.into_iter().chain(tried).next();
    Ok((best.ok_or_else(|| no_source(contents))?.candidate?, warnings))
}

/// Each source file, but of several with the same text only the first.
fn possible_starts<'a>(all: &[&'a File]) -> Vec<&'a File> {
    let words = |file: &File| input::decode(&file.bytes).split_whitespace().collect::<String>();
    let mut seen = std::collections::HashSet::new();
    let mut starts = all.to_vec();
    starts.sort_by_cached_key(|file| (!mentions_answers(file), file.path.len()));
    starts.retain(|file| language::of(&file.path).is_some() && seen.insert(words(file)));
    starts.truncate(MAX_CANDIDATES);
    starts
}

fn build(start: &File, all: &[&File], files: &Files) -> Result<Candidate> {
    let language = language::of(&start.path).expect("only sources are candidates");
    let others = all.iter().copied().filter(|file| file.path != start.path);
    Candidate::build(language, Workspace::with_copies([start].into_iter().chain(others), files)?)
}

fn try_out<'a>(file: &'a File, all: &[&File], files: &Files, limits: Limits) -> Result<Tried<'a>> {
    let candidate = build(file, all, files);
    let showing = match &candidate {
        Err(Error::Interrupted) => return Err(Error::Interrupted),
        Ok(Candidate { build: Build::NoMain(_), .. }) => Showing::NoMain,
        Ok(Candidate { build: Build::Done(built), workspace, .. }) => {
            run_sample(&mut workspace.solution(built.command.clone()), limits)?
        }
        _ => Showing::Fails,
    };
    Ok(Tried { file, showing, candidate })
}

fn run_sample(program: &mut dyn Program, limits: Limits) -> Result<Showing> {
    let sample = suite::sample();
    let run = match program.run(&input_text(&sample), limits) {
        Err(Error::Refused(_)) => return Ok(Showing::Fails),
        run => run?,
    };
    let answers = run.answers_in_any_wording(&sample);
    let right: Vec<_> = sample.iter().map(Answer::right_for).collect();
    Ok(if !run.read_input && run.succeeded() {
        Showing::IgnoresInput
    } else if answers.starts_with(&right) {
        Showing::AnswersRightly
    } else if answers.is_empty() {
        Showing::Fails
    } else {
        Showing::Answers
    })
}

impl Tried<'_> {
    /// Where no file answers, running cannot tell which was meant. Then the judges' words in a
    /// source count for as much as trying to read the input, and the size decides last.
    fn rank(&self) -> (Option<Showing>, usize, Showing, usize) {
        let answering = Some(self.showing).filter(|&it| it >= Showing::Answers);
        let mentions = mentions_answers(self.file) && self.showing != Showing::NoMain;
        let signs = usize::from(mentions) + usize::from(self.showing == Showing::Fails);
        (answering, signs, self.showing, self.file.bytes.len())
    }
}

fn mentions_answers(file: &File) -> bool {
    let line = Answer::Exit { steps: 0 }.to_string();
    input::decode(&file.bytes).contains(line.trim_start_matches(['0', ' ']))
}

fn no_source(contents: &Contents) -> Error {
    let names = contents.others.iter().chain(contents.files.iter().map(|file| &file.name));
    let names: Vec<_> = names.take(5).map(text::path).collect();
    Error::refused(if names.is_empty() {
        "it has no source file: it is empty".into()
    } else {
        format!("it has no source file in {}. It has {}", language::names(), names.join(", "))
    })
}
