//! JavaScript, with Node.js.

use std::env;
use std::path::Path;

use robot_grade::explain::RunFault;
use robot_kit::error::Result;

use super::toolchain::{Facts, Language, Trace, first_run};
use crate::build::{Attempt, Build, CommandLine, Workspace, regex};

pub struct JavaScript;

/// The name of one of the program's own files would be a path.
const NO_PACKAGE: &str = r"Cannot find (?:module|package) '([\w@][\w/-]*)'";

impl Language for JavaScript {
    fn facts(&self) -> Facts {
        let extensions = &["js", "mjs", "cjs"];
        Facts { name: "JavaScript", extensions, helpers: &["json"], prints_ok: "console.log('ok')" }
    }

    fn tool(&self) -> String {
        "node".into()
    }

    fn build(&self, workspace: &mut Workspace) -> Result<Build> {
        let main = workspace.main().path.clone();
        let mut attempt = workspace.compile(&CommandLine::new("node").arg("--check").arg(&main))?;
        // Older versions of Node.js take `import` only in a file that is named for it.
        if attempt.messages.contains("import statement outside")
            && !main.ends_with("robot_main.mjs")
        {
            workspace.rename_source(0, "robot_main.mjs")?;
            return self.build(workspace);
        }
        let command = node(workspace)?;
        if attempt.succeeded {
            let run = first_run(workspace, command.clone())?;
            let succeeded = run.succeeded() || !regex(NO_PACKAGE).is_match(&run.stderr);
            attempt = Attempt { succeeded, messages: run.stderr };
        }
        Ok(Build::of(attempt, command))
    }

    fn other_parts(&self, workspace: &Workspace) -> Result<Vec<usize>> {
        let run = first_run(workspace, node(workspace)?.env("NODE_DEBUG", "module,esm"))?;
        Ok(workspace.sources_in(&run.stderr))
    }

    fn missing_library(&self) -> Option<&'static str> {
        Some(NO_PACKAGE)
    }

    fn trace(&self, stderr: &str) -> Option<Trace> {
        let faults = [
            ("call stack size", RunFault::StackOverflow),
            ("ENOENT", RunFault::MissingFile),
            ("of (undefined|null)", RunFault::NoValue),
            ("^ReferenceError", RunFault::UnsetVariable),
        ];
        Trace::find(stderr, r"(?m)^(\w*Error\b.*)", &faults)
    }
}

/// Runs the program. A version manager's shim needs the user's home, so this has the real path.
fn node(workspace: &Workspace) -> Result<CommandLine> {
    let answer = workspace.ask(CommandLine::new("node").flags("-p process.execPath"))?;
    let real = answer.lines().find(|line| Path::new(line).is_file());
    let node = CommandLine::new(real.unwrap_or("node")).arg(&workspace.main().path);
    Ok(node.env("NODE_PATH", env::var_os("NODE_PATH").unwrap_or_default()))
}
