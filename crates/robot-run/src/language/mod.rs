//! The languages. To add one, write a file like the others here, and add it to [`ALL`].

mod c;
mod go;
mod java;
mod javascript;
mod pascal;
mod python;
mod rust;
mod toolchain;

use robot_kit::locale::Message;
pub use toolchain::{Language, Stream, Trace};

use crate::names;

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

/// The language of a file, by its name.
pub fn of(name: &str) -> Option<&'static dyn Language> {
    ALL.iter().copied().find(|language| names::has_extension(name, language.facts().extensions))
}

/// Whether a file may be part of a program in some language here.
pub fn is_useful(name: &str) -> bool {
    ALL.iter().any(|language| names::has_extension(name, &language.facts().useful_extensions()))
}

pub fn names() -> Message {
    ALL.iter().map(|language| language.facts().name).collect()
}
