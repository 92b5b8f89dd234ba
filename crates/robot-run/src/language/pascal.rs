//! Pascal, with Free Pascal.

use std::fs;
use std::path::{Path, PathBuf};

use robot_kit::error::Result;
use robot_kit::fault::RunFault;

use super::toolchain::{Facts, Language, Trace};
use crate::command::CommandLine;
use crate::compiled::{Compiled, Outcome};
use crate::dialect;
use crate::scratch::{EXECUTABLE, Scratch};
use crate::sources::Sources;

pub struct Pascal;

const EXTENSIONS: &[&str] = &["pas", "pp", "dpr", "lpr"];
/// The scratch folder for compiled units.
const UNITS: &str = "units";

impl Language for Pascal {
    fn facts(&self) -> Facts {
        let prints_ok = "begin writeln('ok') end.";
        Facts { name: "Pascal", extensions: EXTENSIONS, helpers: &["inc"], prints_ok }
    }

    fn tool(&self) -> String {
        "fpc".into()
    }

    fn build(&self, scratch: &Scratch, mut sources: Sources) -> Result<Compiled> {
        // A program may not be named like a unit that it uses.
        sources = sources.with_file_name(0, "robot_main.pas")?;
        let units = sources.indexes(|it| it.has_extension(EXTENSIONS)).split_off(1);
        for &unit in &units {
            // Pascal ignores the case of a unit's name, and a file system may not. `fpc` tries
            // lower case.
            let name = sources[unit].file_name();
            if name != name.to_lowercase() {
                sources = sources.with_file_name(unit, name.to_lowercase())?;
            }
        }
        let executable = scratch.path(EXECUTABLE);
        scratch.write(scratch.path(UNITS).join("empty"), "")?;
        let option = |flag: &str, path: &Path| format!("{flag}{}", path.display());
        let mut options = vec![option("-o", &executable), option("-FU", &scratch.path(UNITS))];
        options.extend(sources.search_path().iter().map(|it| option("-Fi", it)));
        options.extend(units.into_iter().map(|unit| option("-Fu", sources[unit].folder())));
        options.dedup();
        let fpc = CommandLine::new("fpc").flags("-O2 -v0e -l- -Un -dONLINE_JUDGE").args(options);
        let attempt = dialect::try_flags(
            scratch,
            &sources,
            &fpc.arg(&sources.main().path),
            &["", "-Mdelphi"],
        )?;
        if attempt.succeeded && !executable.exists() {
            return Ok(Compiled::new(sources, attempt.messages, Outcome::NoMain));
        }
        Ok(Compiled::of(attempt, CommandLine::new(executable)))
    }

    /// Each unit leaves a file with its name.
    fn other_parts(
        &self,
        scratch: &Scratch,
        Compiled { sources, .. }: &Compiled,
    ) -> Result<Vec<usize>> {
        let built = fs::read_dir(scratch.path(UNITS)).into_iter().flatten().flatten();
        let source_of = |unit: fs::DirEntry| {
            let name = PathBuf::from(unit.file_name().to_ascii_lowercase());
            sources.iter().position(|it| it.path.file_stem() == name.file_stem())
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
