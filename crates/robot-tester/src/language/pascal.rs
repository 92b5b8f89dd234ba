//! Pascal, with Free Pascal.

use std::fs;
use std::path::{Path, PathBuf};

use robot_grade::explain::RunFault;
use robot_kit::error::Result;

use super::toolchain::{Facts, Language, Trace};
use crate::build::{Build, CommandLine, EXECUTABLE, Workspace, names};
use crate::dialect;

pub struct Pascal;

const EXTENSIONS: &[&str] = &["pas", "pp", "dpr", "lpr"];
/// The workspace's folder for compiled units.
const UNITS: &str = "units";

impl Language for Pascal {
    fn facts(&self) -> Facts {
        let prints_ok = "begin writeln('ok') end.";
        Facts { name: "Pascal", extensions: EXTENSIONS, helpers: &["inc"], prints_ok }
    }

    fn tool(&self) -> String {
        "fpc".into()
    }

    fn build(&self, workspace: &mut Workspace) -> Result<Build> {
        // A program may not be named like a unit that it uses.
        workspace.rename_source(0, "robot_main.pas")?;
        let (executable, units) = (workspace.path(EXECUTABLE), workspace.path(UNITS));
        workspace.write(units.join("empty"), "")?;
        let option = |flag: &str, path: &Path| format!("{flag}{}", path.display());
        let mut options = vec![option("-o", &executable), option("-FU", &units)];
        options.extend(workspace.search_path().iter().map(|it| option("-Fi", it)));
        for index in 1..workspace.sources.len() {
            if !workspace.sources[index].has_extension(EXTENSIONS) {
                continue;
            }
            // Pascal ignores the case of a unit's name, and a file system may not. `fpc` tries
            // lower case.
            let name = names::with_true_extension(&workspace.sources[index].file_name());
            workspace.rename_source(index, name.to_lowercase())?;
            options.push(option("-Fu", workspace.sources[index].folder()));
        }
        options.dedup();
        let fpc = CommandLine::new("fpc").flags("-O2 -v0e -l- -Un -dONLINE_JUDGE").args(options);
        let attempt =
            dialect::try_flags(workspace, &fpc.arg(&workspace.main().path), &["", "-Mdelphi"])?;
        if attempt.succeeded && !executable.exists() {
            return Ok(Build::NoMain(attempt.messages));
        }
        Ok(Build::of(attempt, CommandLine::new(executable)))
    }

    /// Each unit leaves a file with its name.
    fn other_parts(&self, workspace: &Workspace) -> Result<Vec<usize>> {
        let built = fs::read_dir(workspace.path(UNITS)).into_iter().flatten().flatten();
        let source_of = |unit: fs::DirEntry| {
            let name = PathBuf::from(unit.file_name().to_ascii_lowercase());
            workspace.sources.iter().position(|it| it.path.file_stem() == name.file_stem())
        };
        Ok(built.filter_map(source_of).collect())
    }

    fn missing_library(&self) -> Option<&'static str> {
        Some(r"Can't find unit (\S+) used by")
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
