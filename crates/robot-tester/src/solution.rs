//! A whole test, from what the user named to the report.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use robot_kit::error::Result;
use robot_kit::locale::Message;

use crate::build::{self, Candidate, CommandLine, Files, Workspace};
use crate::download::{Builder, Programs, Submission};
use crate::report::{Evidence, Report};
use crate::settings::Settings;
use crate::steps::{test_candidate, test_program};
use crate::{interrupt, language};

pub enum Solution {
    /// A source file, a folder or a zip.
    Path(PathBuf),
    Submission(Submission),
    Command(Vec<OsString>),
}

impl Solution {
    pub fn name(&self) -> String {
        match self {
            Self::Path(path) => path.to_string_lossy().into_owned(),
            Self::Submission(submission) => submission.name.clone(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }

    pub fn test(&self, settings: &Settings) -> Result<Report> {
        interrupt::check()?;
        let is_zip =
            |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        let report = match self {
            Self::Path(path) if path.is_dir() || is_zip(path) => {
                test_submission(&Submission::at(path, settings.names)?, settings)
            }
            Self::Path(path) => test_candidate(&Candidate::named(path, &settings.files)?, settings),
            Self::Submission(submission) => test_submission(submission, settings),
            Self::Command(words) => {
                let workspace = Workspace::empty(&settings.files)?;
                test_program(&mut workspace.own_command(typed(words, &settings.files)), settings)
            }
        };
        Ok(self.sign(report?))
    }

    pub fn untested(&self, reason: Message, settings: &Settings) -> Report {
        self.sign(Report::new(settings, Evidence::Untested(reason)))
    }

    /// Says whose report it is.
    fn sign(&self, mut report: Report) -> Report {
        report.solution = self.name();
        if let Self::Submission(Submission { student, id, notes, .. }) = self {
            (report.student, report.id) = (student.clone(), id.clone());
            report.notes.splice(0..0, notes.iter().cloned());
        }
        report
    }
}

/// A command runs where the user is, since it may name files there. But `--files` must not write
/// there, so then it runs in an empty folder, and gets whole paths.
fn typed(words: &[OsString], files: &Files) -> CommandLine {
    if *files == Files::default() {
        return CommandLine::default().args(words).in_folder(Path::new("."));
    }
    let whole = |word: &OsString| path::absolute(word).ok().filter(|path| path.is_file());
    CommandLine::default()
        .args(words.iter().map(|word| whole(word).map_or(word.clone(), Into::into)))
}

fn test_submission(submission: &Submission, settings: &Settings) -> Result<Report> {
    let contents = submission.open(&language::is_useful)?;
    let choice = build::choose(&contents, &settings.files, settings.limits)?;
    let report = test_candidate(&choice.candidate, settings)?;
    let notes = [contents.left_out, choice.notes].concat();
    Ok(Report { not_used: choice.not_used, notes, ..report })
}

impl Builder for Settings {
    fn is_source(&self, name: &str) -> bool {
        language::of(name).is_some()
    }

    fn programs(&self, submission: &Submission, whole_download: bool) -> Result<Programs> {
        // If nothing can be read, its row will say why.
        let contents = submission.open(&language::is_useful).unwrap_or_default();
        build::separate_programs(&contents, whole_download, &self.files, self.limits)
    }
}
