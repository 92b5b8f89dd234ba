//! The user's source files, and the places in them that a message names.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::escape;
use robot_kit::fault::Place;
use robot_kit::{input, text};

use crate::regex;

/// A file that is only in memory.
#[derive(Clone, Debug)]
pub struct File {
    /// As the user knows it, for messages.
    pub name: String,
    /// Where to write it: relative, with `/`, and unique even where the case is ignored.
    /// It ends in the name that its author gave it.
    pub path: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// As the user knows it.
    pub name: String,
    /// Where the compiler reads it. The path is absolute.
    pub path: PathBuf,
}

impl SourceFile {
    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn has_extension(&self, extensions: &[&str]) -> bool {
        extensions.iter().any(|&it| self.path.extension() == Some(it.as_ref()))
    }

    /// Empty if it cannot be read. The compiler will say why.
    pub fn text(&self) -> String {
        input::decode(&fs::read(&self.path).unwrap_or_default())
    }

    pub fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.text())
    }

    /// `line` counts from 1.
    pub fn place(&self, line: usize) -> Option<Place> {
        let code = self.text().lines().nth(line.checked_sub(1)?)?.trim().replace('\t', " ");
        Some(Place { file: self.name.clone(), line, code: text::escape(&code, 160) })
    }

    /// The lines that fit a pattern.
    pub fn places_with(&self, pattern: &str) -> Vec<Place> {
        let (pattern, text) = (regex(pattern), self.text());
        let lines = (1..).zip(text.lines()).filter(|(_, line)| pattern.is_match(line));
        lines.filter_map(|(number, _)| self.place(number)).collect()
    }

    pub fn is_named_in(&self, message: &str) -> bool {
        let mention = || format!(r#"(?:^|[\s"'`(\[]){}(?:$|[\s"'`:,()\]])"#, escape(&self.name));
        message.contains(&self.name) && regex(&mention()).is_match(message)
    }
}

/// The places in `sources` that a message names, in its order.
pub fn places_in(message: &str, sources: &[SourceFile]) -> Vec<Place> {
    let mut found = Vec::new();
    for source in sources.iter().filter(|source| message.contains(&source.name)) {
        let mention = format!(r#"(?:^|[\s"(]){}(?::|\(|", line )(\d+)"#, escape(&source.name));
        for captures in regex(&mention).captures_iter(message) {
            let place = captures[1].parse().ok().and_then(|line| source.place(line));
            found.extend(captures.get(0).map(|it| it.start()).zip(place));
        }
    }
    found.sort_by_key(|&(offset, _)| offset);
    found.into_iter().map(|(_, place)| place).collect()
}
