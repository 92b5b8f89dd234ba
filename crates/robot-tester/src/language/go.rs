//! Go.

use robot_grade::explain::RunFault;
use robot_kit::error::Result;

use super::{Facts, Language, Trace};
use crate::build::{Build, CommandLine, EXECUTABLE, SourceFile, Workspace};

pub struct Go;

const MAIN: &str = r"(?m)^func\s+main\s*\(";

impl Language for Go {
    fn facts(&self) -> Facts {
        let prints_ok = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"ok\") }";
        Facts { name: "Go", extensions: &["go"], helpers: &["mod", "sum"], prints_ok }
    }

    fn build(&self, workspace: &mut Workspace) -> Result<Build> {
        let (main, executable) = (workspace.main().clone(), workspace.path(EXECUTABLE));
        // From the file's own folder, `go` finds the module and its packages.
        let go = CommandLine::new("go").flags("build -o").arg(&executable).arg(&main.path);
        let go = go.in_folder(main.folder());
        let mut attempt = workspace.compile(&go)?;
        if !main.has(MAIN) {
            return Ok(Build::NoMain(attempt.messages + "error: there is no `func main`"));
        }
        // The files of one package do not name each other.
        if attempt.messages.contains("undefined: ") {
            let is_part = |it: &&SourceFile| {
                let is_code = it.has_extension(&["go"]) && !it.file_name().ends_with("_test.go");
                is_code && it.folder() == main.folder() && !it.has(MAIN)
            };
            let parts = workspace.sources.iter().filter(is_part).map(|it| &it.path);
            attempt = workspace.compile(&go.args(parts))?;
        }
        Ok(Build::of(attempt, CommandLine::new(executable)))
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
