//! Pascal, with Free Pascal.

use robot_grade::explain::RunFault;
use robot_kit::error::Result;

use super::{Facts, Language, Trace};
use crate::build::{Build, CommandLine, EXECUTABLE, Workspace};
use crate::dialect;

pub struct Pascal;

const EXTENSIONS: &[&str] = &["pas", "pp", "dpr", "lpr"];

impl Language for Pascal {
    fn facts(&self) -> Facts {
        let prints_ok = "begin writeln('ok') end.";
        Facts { name: "Pascal", extensions: EXTENSIONS, helpers: &["inc"], prints_ok }
    }

    fn build(&self, workspace: &mut Workspace) -> Result<Build> {
        // Pascal ignores the case of a unit's name, and a file system may not. `fpc` tries lower case.
        let units = workspace.write("units/empty", "")?.with_file_name("");
        for unit in workspace.sources[1..].iter().filter(|it| it.has_extension(EXTENSIONS)) {
            workspace.write(units.join(unit.file_name().to_lowercase()), unit.text())?;
        }
        let executable = workspace.path(EXECUTABLE);
        let paths = [
            ("-o", &executable),
            ("-FU", &units),
            ("-Fu", &units),
            ("-Fi", &workspace.search_path()[0]),
        ];
        let paths = paths.map(|(flag, path)| format!("{flag}{}", path.display()));
        let fpc = CommandLine::new("fpc").flags("-O2 -v0e -l- -dONLINE_JUDGE").args(paths);
        let attempt =
            dialect::try_flags(workspace, &fpc.arg(&workspace.main().path), &["", "-Mdelphi"])?;
        if attempt.succeeded && !executable.exists() {
            return Ok(Build::NoMain("error: this is a unit, and not a program".into()));
        }
        Ok(Build::of(attempt, CommandLine::new(executable)))
    }

    fn trace(&self, stderr: &str) -> Option<Trace> {
        let faults = [
            (" 2$", RunFault::MissingFile),
            (" 106$", RunFault::UnexpectedInput),
            (" 201$", RunFault::OutsideArray),
        ];
        Trace::find(stderr, r"(Runtime error \d+)", &faults)
    }
}
