//! Rust.

use std::fs;

use robot_grade::explain::RunFault;
use robot_kit::error::Result;

use super::{Facts, Language, Trace};
use crate::build::{Build, CommandLine, EXECUTABLE, Workspace, regex};
use crate::dialect;

pub struct Rust;

const EDITIONS: [&str; 3] = ["--edition 2021", "--edition 2024", "--edition 2015"];

impl Language for Rust {
    fn facts(&self) -> Facts {
        let prints_ok = r#"fn main() { println!("ok"); }"#;
        Facts { name: "Rust", extensions: &["rs"], helpers: &["toml"], prints_ok }
    }

    fn build(&self, workspace: &mut Workspace) -> Result<Build> {
        let executable = workspace.path(EXECUTABLE);
        let rustc = CommandLine::new("rustc")
            .flags("-O --cfg ONLINE_JUDGE -A warnings --crate-name solution");
        let mut rustc = rustc.arg("-o").arg(&executable).arg(&workspace.main().path);
        // In a Cargo project, `main.rs` may use `lib.rs` by the package's name.
        let folder = workspace.main().folder().to_owned();
        let manifest = fs::read_to_string(folder.with_file_name("Cargo.toml")).unwrap_or_default();
        if let Some(name) = regex(r#"(?m)^name\s*=\s*"(.*)""#).captures(&manifest)
            && folder.join("lib.rs").exists()
        {
            let (name, library) = (name[1].replace('-', "_"), workspace.path("libown.rlib"));
            let build =
                CommandLine::new("rustc").flags("-O -A warnings --crate-type lib -o").arg(&library);
            let attempt =
                dialect::try_flags(workspace, &build.arg(folder.join("lib.rs")), &EDITIONS)?;
            if !attempt.succeeded {
                return Ok(Build::Failed(attempt.messages));
            }
            rustc = rustc.arg("--extern").arg(format!("{name}={}", library.display()));
        }

        let attempt = dialect::try_flags(workspace, &rustc, &EDITIONS)?;
        if attempt.messages.contains("`main` function not found") {
            return Ok(Build::NoMain(attempt.messages));
        }
        Ok(Build::of(attempt, CommandLine::new(executable)))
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
