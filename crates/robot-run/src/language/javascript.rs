//! JavaScript, with Node.js.

use std::env;
use std::path::Path;

use robot_kit::error::Result;
use robot_kit::fault::RunFault;

use super::toolchain::{Facts, Language, Trace, first_run};
use crate::command::CommandLine;
use crate::compiled::Compiled;
use crate::scratch::{Attempt, Scratch};
use crate::sources::Sources;
use crate::{copies, regex};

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

    fn build(&self, scratch: &Scratch, sources: Sources) -> Result<Compiled> {
        let main = sources.main().path.clone();
        let mut attempt =
            scratch.compile(&sources, CommandLine::new("node").arg("--check").arg(&main))?;
        // Older versions of Node.js take `import` only in a file that is named for it.
        if attempt.messages.contains("import statement outside")
            && !main.ends_with("robot_main.mjs")
        {
            return self.build(scratch, sources.with_file_name(0, "robot_main.mjs")?);
        }
        let command = node(scratch, &sources)?;
        if attempt.succeeded {
            let run = first_run(scratch, &sources, command.clone())?;
            let succeeded = run.succeeded() || !regex(NO_PACKAGE).is_match(&run.stderr);
            attempt = Attempt { sources, succeeded, messages: run.stderr };
        }
        Ok(Compiled::of(attempt, command))
    }

    fn other_parts(
        &self,
        scratch: &Scratch,
        Compiled { sources, .. }: &Compiled,
    ) -> Result<Vec<usize>> {
        let run =
            first_run(scratch, sources, node(scratch, sources)?.env("NODE_DEBUG", "module,esm"))?;
        Ok(sources.named_in(&run.stderr))
    }

    fn copies(
        &self,
        scratch: &Scratch,
        original: &Compiled,
        command: &CommandLine,
        texts: &[String],
    ) -> Result<Vec<Option<CommandLine>>> {
        copies::of_script(scratch, &original.sources, command, texts)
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
fn node(scratch: &Scratch, sources: &Sources) -> Result<CommandLine> {
    let answer = scratch.ask(sources, CommandLine::new("node").flags("-p process.execPath"))?;
    let real = answer.lines().find(|line| Path::new(line).is_file());
    let node = CommandLine::new(real.unwrap_or("node")).arg(&sources.main().path);
    Ok(node.env("NODE_PATH", env::var_os("NODE_PATH").unwrap_or_default()))
}
