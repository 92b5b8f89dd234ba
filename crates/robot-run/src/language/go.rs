//! Go.

use robot_kit::error::Result;
use robot_kit::fault::RunFault;

use super::toolchain::{Facts, Language, Trace};
use crate::command::CommandLine;
use crate::compiled::{Compiled, Outcome};
use crate::regex;
use crate::scratch::{EXECUTABLE, Scratch};
use crate::sources::{SourceFile, Sources};

pub struct Go;

const MAIN: &str = r"(?m)^func\s+main\s*\(";
/// Names that `go` takes for a test's, or ignores, or refuses.
const SPECIAL_NAME: &str = r"^[[:punct:] ]|_test\.go$";
const EACH_FILE: &str = "{{if not .Standard}}{{range .GoFiles}}{{$.Dir}}/{{.}}\n{{end}}{{end}}";

impl Language for Go {
    fn facts(&self) -> Facts {
        let prints_ok = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"ok\") }";
        Facts { name: "Go", extensions: &["go"], helpers: &["mod", "sum"], prints_ok }
    }

    fn tool(&self) -> String {
        "go".into()
    }

    fn build(&self, scratch: &Scratch, mut sources: Sources) -> Result<Compiled> {
        if !sources.main().has(MAIN) {
            return Ok(Compiled::new(sources, String::new(), Outcome::NoMain));
        } else if regex(SPECIAL_NAME).is_match(&sources.main().file_name()) {
            sources = sources.with_file_name(0, "robot_main.go")?;
        }
        let executable = scratch.path(EXECUTABLE);
        let build = CommandLine::new("go").flags("build -o").arg(&executable);
        let mut attempt = scratch.compile(&sources, with_parts(build.clone(), &sources))?;
        // The files of one package do not name each other.
        if attempt.messages.contains("undefined: ") {
            let is_part = |it: &SourceFile| {
                let is_code = it.has_extension(&["go"]) && !it.file_name().ends_with("_test.go");
                is_code && it.folder() == sources.main().folder() && !it.has(MAIN)
            };
            sources = sources.clone().with_parts(sources.indexes(is_part));
            attempt = scratch.compile(&sources, with_parts(build, &sources))?;
        }
        Ok(Compiled::of(attempt, CommandLine::new(executable)))
    }

    fn other_parts(
        &self,
        scratch: &Scratch,
        Compiled { sources, .. }: &Compiled,
    ) -> Result<Vec<usize>> {
        let list = CommandLine::new("go").flags("list -e -deps -f").arg(EACH_FILE);
        let list = scratch.ask(sources, with_parts(list, sources))?;
        Ok(sources.named_in(&scratch.restore_names(sources, list)))
    }

    fn missing_library(&self) -> Option<&'static str> {
        Some(r"(?:module provides|module providing) package ([^\s;:]+)")
    }

    fn trace(&self, stderr: &str) -> Option<Trace> {
        let faults = [
            ("index out of range", RunFault::OutsideArray),
            ("stack overflow", RunFault::StackOverflow),
            ("nil pointer", RunFault::NoValue),
            ("by zero", RunFault::DivisionByZero),
        ];
        Trace::find(stderr, r"(?m)^(?:panic|fatal error): (.*)", &faults)
    }
}

/// From the file's own folder, `go` finds the module and its packages.
fn with_parts(go: CommandLine, sources: &Sources) -> CommandLine {
    go.args(sources.part_paths()).in_folder(sources.main().folder())
}
