//! Go.

use robot_grade::explain::RunFault;
use robot_kit::error::Result;

use super::toolchain::{Facts, Language, Trace};
use crate::build::{Build, CommandLine, EXECUTABLE, SourceFile, Workspace, regex};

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

    fn build(&self, workspace: &mut Workspace) -> Result<Build> {
        if !workspace.main().has(MAIN) {
            return Ok(Build::NoMain(String::new()));
        } else if regex(SPECIAL_NAME).is_match(&workspace.main().file_name()) {
            workspace.rename_source(0, "robot_main.go")?;
        }
        let executable = workspace.path(EXECUTABLE);
        let build = CommandLine::new("go").flags("build -o").arg(&executable);
        let mut attempt = workspace.compile(&with_parts(build.clone(), workspace))?;
        // The files of one package do not name each other.
        if attempt.messages.contains("undefined: ") {
            let is_part = |it: &SourceFile| {
                let is_code = it.has_extension(&["go"]) && !it.file_name().ends_with("_test.go");
                is_code && it.folder() == workspace.main().folder() && !it.has(MAIN)
            };
            let all = 0..workspace.sources.len();
            workspace.parts =
                all.filter(|&it| it == 0 || is_part(&workspace.sources[it])).collect();
            attempt = workspace.compile(&with_parts(build, workspace))?;
        }
        Ok(Build::of(attempt, CommandLine::new(executable)))
    }

    fn other_parts(&self, workspace: &Workspace) -> Result<Vec<usize>> {
        let list = CommandLine::new("go").flags("list -e -deps -f").arg(EACH_FILE);
        let list = workspace.ask(with_parts(list, workspace))?;
        Ok(workspace.sources_in(&workspace.restore_names(list)))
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
fn with_parts(go: CommandLine, workspace: &Workspace) -> CommandLine {
    go.args(workspace.part_paths()).in_folder(workspace.main().folder())
}
