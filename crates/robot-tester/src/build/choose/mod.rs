//! Which of a submission's files is the program. Each is built, and run on the sample.

mod separate;
mod showing;

use std::collections::HashSet;

use robot_kit::error::{Error, Result};
use robot_kit::locale::Message;
use robot_kit::{input, message, text};
pub use separate::separate_programs;
use showing::{MAX_TRIED, Showing, Tried};

use super::{Candidate, Files};
use crate::download::{Contents, File};
use crate::language;
use crate::program::Limits;

pub struct Choice {
    pub candidate: Candidate,
    /// The names of the sources that are no part of it.
    pub not_used: Vec<String>,
    /// About the other sources that may have been meant.
    pub notes: Vec<Message>,
}

pub fn choose(contents: &Contents, files: &Files, limits: Limits) -> Result<Choice> {
    let sources = showing::sources(contents);
    if let [only] = sources[..] {
        let candidate = showing::build(only, contents, files)?;
        return Ok(Choice { candidate, not_used: Vec::new(), notes: Vec::new() });
    }
    let (mut candidates, mut tried) = (Vec::new(), Vec::new());
    for file in without_copies(&sources).take(MAX_TRIED) {
        let candidate = showing::build(file, contents, files);
        tried.push(Tried::new(file, &candidate, limits)?);
        candidates.push(candidate);
    }
    let name = |it: &Tried<'_>| text::path(&it.file.name);
    let best = match showing::programs(&tried)[..] {
        [] => return Err(no_source(contents)),
        [first, second, ..] if first.showing == second.showing => {
            let both = message!("choose-two-programs", first = name(first), second = name(second));
            return Err(Error::refused(both));
        }
        [best, ..] => best,
    };
    let notes = if best.answers() {
        let is_rival = |it: &&Tried<'_>| {
            it.showing >= Showing::Fails && it.showing < best.showing && !it.is_related_to(best)
        };
        let note = |it| message!("choose-fails-the-sample", file = name(it));
        tried.iter().filter(is_rival).map(note).collect()
    } else {
        vec![message!("choose-likeliest")]
    };
    let names = sources.iter().map(|file| file.name.clone());
    let not_used = names.filter(|name| !best.uses.contains(name)).collect();
    let at = tried.iter().position(|it| it.file.path == best.file.path).expect("it was tried");
    Ok(Choice { candidate: candidates.swap_remove(at)?, not_used, notes })
}

/// Of several files with the same text, only the first.
fn without_copies<'a>(sources: &[&'a File]) -> impl Iterator<Item = &'a File> {
    let words = |file: &File| input::decode(&file.bytes).split_whitespace().collect::<String>();
    let mut seen = HashSet::new();
    sources.iter().copied().filter(move |file| seen.insert(words(file)))
}

fn no_source(contents: &Contents) -> Error {
    let names = contents.others.iter().chain(contents.files.iter().map(|file| &file.name));
    let names: Vec<_> = names.take(5).map(text::path).collect();
    Error::refused(if names.is_empty() {
        message!("choose-empty")
    } else {
        let files = Message::from_iter(names);
        message!("choose-no-source", languages = language::names(), files = files)
    })
}
