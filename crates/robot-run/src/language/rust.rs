//! Rust.

use std::fs;

use robot_kit::error::Result;
use robot_kit::fault::RunFault;

use super::toolchain::{Facts, Language, Trace};
use crate::command::CommandLine;
use crate::compiled::{Compiled, Outcome};
use crate::scratch::{EXECUTABLE, Scratch};
use crate::sources::Sources;
use crate::{dialect, regex};

pub struct Rust;

const EDITIONS: [&str; 3] = ["--edition 2021", "--edition 2024", "--edition 2015"];
/// Where `rustc` lists the files that it has read.
const PROGRAM_FILES: &str = "program.d";
const LIBRARY_FILES: &str = "library.d";

impl Language for Rust {
    fn facts(&self) -> Facts {
        let prints_ok = r#"fn main() { println!("ok"); }"#;
        Facts { name: "Rust", extensions: &["rs"], helpers: &["toml"], prints_ok }
    }

    fn tool(&self) -> String {
        "rustc".into()
    }

    fn build(&self, scratch: &Scratch, mut sources: Sources) -> Result<Compiled> {
        let executable = scratch.path(EXECUTABLE);
        let mut build = rustc(scratch, PROGRAM_FILES).flags("--crate-name solution -o");
        build = build.arg(&executable).arg(&sources.main().path);
        // In a Cargo project, `main.rs` may use `lib.rs` by the package's name.
        let folder = sources.main().folder().to_owned();
        let manifest = fs::read_to_string(folder.with_file_name("Cargo.toml")).unwrap_or_default();
        if let Some(name) = regex(r#"(?m)^name\s*=\s*"(.*)""#).captures(&manifest)
            && folder.join("lib.rs").exists()
        {
            let (name, library) = (name[1].replace('-', "_"), scratch.path("libown.rlib"));
            let first = rustc(scratch, LIBRARY_FILES).flags("--crate-type lib -o").arg(&library);
            let attempt = dialect::try_flags(
                scratch,
                &sources,
                &first.arg(folder.join("lib.rs")),
                &EDITIONS,
            )?;
            if !attempt.succeeded {
                return Ok(Compiled::new(sources, attempt.messages, Outcome::Failed));
            }
            sources = attempt.sources;
            build = build.arg("--extern").arg(format!("{name}={}", library.display()));
        }

        let attempt = dialect::try_flags(scratch, &sources, &build, &EDITIONS)?;
        if attempt.messages.contains("`main` function not found") {
            return Ok(Compiled::new(sources, attempt.messages, Outcome::NoMain));
        }
        Ok(Compiled::of(attempt, CommandLine::new(executable)))
    }

    fn other_parts(
        &self,
        scratch: &Scratch,
        Compiled { sources, .. }: &Compiled,
    ) -> Result<Vec<usize>> {
        let read = |list| fs::read_to_string(scratch.path(list)).unwrap_or_default();
        Ok(sources
            .named_in(&scratch.restore_names(sources, read(PROGRAM_FILES) + &read(LIBRARY_FILES))))
    }

    fn missing_library(&self) -> Option<&'static str> {
        Some(
            r"can't find crate for `(\w+)`|(?m)^\d+ *\| use \w+.*\n *\| +\^+ .*(?:unlinked|undeclared|missing|external) crate (?:or module )?`(\w+)`",
        )
    }

    fn trace(&self, stderr: &str) -> Option<Trace> {
        let faults = [
            ("index out of bounds", RunFault::OutsideArray),
            ("stack overflow", RunFault::StackOverflow),
            ("No such file", RunFault::MissingFile),
            ("ParseIntError", RunFault::UnexpectedInput),
            ("by zero", RunFault::DivisionByZero),
        ];
        Trace::find(stderr, r"(?:panicked at .*\n|fatal runtime error: )(.*)", &faults)
    }
}

fn rustc(scratch: &Scratch, list_of_files: &str) -> CommandLine {
    let rustc = CommandLine::new("rustc").flags("-O --cfg ONLINE_JUDGE -A warnings --emit");
    rustc.arg(format!("link,dep-info={list_of_files}")).in_folder(&scratch.path(""))
}
