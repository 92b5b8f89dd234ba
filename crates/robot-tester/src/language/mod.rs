//! The languages. To add one, write a file like the others here, and add it to [`ALL`].

mod c;
mod go;
mod java;
mod javascript;
mod pascal;
mod python;
mod rust;

pub use c::Compiler;
use robot_grade::explain::RunFault;
use robot_kit::error::Result;

use crate::build::{Build, Workspace, regex};

pub const ALL: &[&dyn Language] = &[
    &c::C,
    &c::CPP,
    &java::Java,
    &python::Python,
    &rust::Rust,
    &javascript::JavaScript,
    &go::Go,
    &pascal::Pascal,
];

pub trait Language: Sync {
    fn facts(&self) -> Facts;

    /// Builds the workspace's main file, and lets the toolchain find the other files that it needs.
    fn build(&self, workspace: &mut Workspace) -> Result<Build>;

    /// Reads the report of an error that the program did not catch.
    fn trace(&self, stderr: &str) -> Option<Trace>;

    /// A pattern for the code that can lose input or output in a buffer.
    fn buffer(&self, _stream: Stream) -> Option<&'static str> {
        None
    }
}

pub struct Facts {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The extensions of other files that a program may need, such as headers.
    pub helpers: &'static [&'static str],
    /// A trivial program, to see whether the toolchain works.
    pub prints_ok: &'static str,
}

#[derive(Clone, Copy)]
pub enum Stream {
    Input,
    Output,
}

pub struct Trace {
    pub fault: RunFault,
    pub message: String,
    /// The lines that name the calls, with the innermost call first.
    pub calls: String,
}

impl Trace {
    /// The first group of `pattern` is the message. `faults` has a pattern for each known fault.
    fn find(stderr: &str, pattern: &str, faults: &[(&str, RunFault)]) -> Option<Self> {
        let found = regex(pattern).captures(stderr)?;
        let message = found[1].trim().to_owned();
        let known = faults.iter().find(|(pattern, _)| regex(pattern).is_match(&message));
        let fault = known.map_or(RunFault::Other, |&(_, fault)| fault);
        Some(Self { fault, message, calls: stderr[found.get(0)?.start()..].to_owned() })
    }
}

/// A path without the `.txt` that an editor or a course platform may have added, and with its
/// extension in lower case. Only `.C` means something else than that.
pub fn plain_name(path: &str) -> String {
    let parts = regex(r"^(.*?)\.([^./\\]+)(?i:\.txt)?$");
    match parts.captures(path) {
        Some(found) if &found[2] == "C" => format!("{}.C", &found[1]),
        Some(found) => format!("{}.{}", &found[1], found[2].to_ascii_lowercase()),
        None => path.to_owned(),
    }
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    plain_name(name).rsplit_once('.').is_some_and(|(_, own)| extensions.contains(&own))
}

/// The language of a file, by its name.
pub fn of(name: &str) -> Option<&'static dyn Language> {
    ALL.iter().copied().find(|language| has_extension(name, language.facts().extensions))
}

/// Whether a file may be part of a program in some language here.
pub fn is_useful(name: &str) -> bool {
    let extensions = |it: &&dyn Language| [it.facts().extensions, it.facts().helpers].concat();
    has_extension(name, &ALL.iter().flat_map(extensions).collect::<Vec<_>>())
}

/// `C, C++, ... or Pascal`.
pub fn names() -> String {
    let names: Vec<_> = ALL.iter().map(|language| language.facts().name).collect();
    format!("{} or {}", names[..names.len() - 1].join(", "), names[names.len() - 1])
}
