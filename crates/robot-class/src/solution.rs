//! What the user has named, or a student has sent, on its way through the tester.

use std::ffi::OsString;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use robot_kit::error::Result;
use robot_kit::locale::{Locale, Message};
use robot_tester::{Candidates, Evidence, Report, Settings, is_useful, test_candidates};
use serde::Serialize;

use crate::download::{Builder, NameEncoding, Submission, Tried};

pub enum Solution {
    /// A source file, a folder or a zip.
    Path(PathBuf, NameEncoding),
    Submission(Submission),
    Command(Vec<OsString>),
}

/// A report, and whose it is.
pub struct Tested {
    pub report: Report,
    pub student: Option<String>,
    pub id: Option<String>,
}

impl Solution {
    pub fn name(&self) -> String {
        match self {
            Self::Path(path, _) => path.to_string_lossy().into_owned(),
            Self::Submission(submission) => submission.name.clone(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }

    pub fn test(&self, settings: &Settings) -> Result<Tested> {
        let is_zip =
            |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        let report = match self {
            Self::Path(path, names) if path.is_dir() || is_zip(path) => {
                test_submission(&Submission::at(path, *names)?, settings)
            }
            Self::Path(path, _) => robot_tester::test_file(path, settings),
            Self::Submission(submission) => test_submission(submission, settings),
            Self::Command(words) => robot_tester::test_command(words, settings),
        };
        Ok(self.sign(report?))
    }

    pub fn untested(&self, reason: Message, settings: &Settings) -> Tested {
        self.sign(Report::new(settings, Evidence::Untested(reason)))
    }

    fn sign(&self, mut report: Report) -> Tested {
        report.solution = self.name();
        let Self::Submission(Submission { student, id, notes, .. }) = self else {
            return Tested { report, student: None, id: None };
        };
        report.notes.splice(0..0, notes.iter().cloned());
        Tested { report, student: student.clone(), id: id.clone() }
    }
}

impl Tested {
    pub fn json(&self, locale: Locale) -> impl Serialize {
        #[derive(Serialize)]
        struct Json<'a, R> {
            #[serde(flatten)]
            report: R,
            student: Option<&'a str>,
            id: Option<&'a str>,
        }
        let (student, id) = (self.student.as_deref(), self.id.as_deref());
        Json { report: self.report.json(locale), student, id }
    }
}

impl Deref for Tested {
    type Target = Report;

    fn deref(&self) -> &Report {
        &self.report
    }
}

fn test_submission(submission: &Submission, settings: &Settings) -> Result<Report> {
    let contents = submission.open(&is_useful)?;
    let mut report = match submission.candidates.as_ref().filter(|it| it.are_of(&contents.files)) {
        Some(built_before) => test_candidates(built_before, settings)?,
        None => test_candidates(
            &Candidates::new(&contents.files, &contents.others, settings)?,
            settings,
        )?,
    };
    report.notes.splice(0..0, contents.left_out);
    Ok(report)
}

impl Builder for Settings {
    fn is_source(&self, name: &str) -> bool {
        robot_tester::is_source(name)
    }

    fn try_out(&self, submission: &Submission, may_share_a_folder: bool) -> Result<Tried> {
        // If nothing can be read, its row will say why.
        let contents = submission.open(&is_useful).unwrap_or_default();
        if contents.files.iter().filter(|file| self.is_source(&file.path)).count() < 2 {
            return Ok(Tried::default());
        }
        let candidates = Candidates::on_all_cores(&contents.files, &contents.others, self)?;
        Ok(Tried {
            programs: candidates.programs(may_share_a_folder),
            candidates: Some(candidates.into()),
        })
    }
}
