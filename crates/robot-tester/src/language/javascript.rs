//! JavaScript, with Node.js.

use robot_grade::explain::RunFault;
use robot_kit::error::Result;

use super::{Facts, Language, Trace};
use crate::build::{Build, CommandLine, Workspace};

pub struct JavaScript;

impl Language for JavaScript {
    fn facts(&self) -> Facts {
        let extensions = &["js", "mjs", "cjs"];
        Facts { name: "JavaScript", extensions, helpers: &["json"], prints_ok: "console.log('ok')" }
    }

    fn build(&self, workspace: &mut Workspace) -> Result<Build> {
        let main = workspace.main().path.clone();
        let attempt = workspace.compile(&CommandLine::new("node").arg("--check").arg(&main))?;
        // Older versions of Node.js take `import` only in a file that is named for it.
        if attempt.messages.contains("import statement outside") && !main.ends_with("main.mjs") {
            workspace.move_source(0, "main.mjs")?;
            return self.build(workspace);
        }
        Ok(Build::of(attempt, CommandLine::new("node").arg(main)))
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
