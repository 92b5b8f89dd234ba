//! Rust.

use robot_kit::explain::Fault;

use super::{Facts, Language, Trace};
use crate::build::{Build, Command, EXECUTABLE, Workspace};
use crate::dialect;
use crate::error::Result;

pub struct Rust;

impl Language for Rust {
    fn facts(&self) -> Facts {
        let prints_ok = r#"fn main() { println!("ok"); }"#;
        Facts { name: "Rust", extensions: &["rs"], helpers: &[], prints_ok }
    }

    fn build(&self, workspace: &mut Workspace) -> Result<Build> {
        let executable = workspace.path(EXECUTABLE);
        let rustc =
            Command::new("rustc").flags("-O --cfg ONLINE_JUDGE -A warnings --crate-name solution");
        let rustc = rustc.arg("-o").arg(&executable).arg(&workspace.main().path);
        let editions = ["--edition 2021", "--edition 2024", "--edition 2015"];
        let attempt = dialect::try_flags(workspace, &rustc, &editions)?;
        if attempt.messages.contains("`main` function not found") {
            return Ok(Build::NoMain(attempt.messages));
        }
        Ok(Build::of(attempt, Command::new(executable)))
    }

    fn trace(&self, stderr: &str) -> Option<Trace> {
        let faults = [
            ("index out of bounds", Fault::OutsideArray),
            ("stack overflow", Fault::StackOverflow),
            ("No such file", Fault::MissingFile),
            ("ParseIntError", Fault::UnexpectedInput),
            ("by zero", Fault::DivisionByZero),
        ];
        Trace::find(stderr, r"(?:panicked at .*\n|fatal runtime error: )(.*)", &faults)
    }
}
