//! `--gradebook`: the teacher's sheet, with each score in its student's row.

mod matching;
mod sheet;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use matching::{Found, joined};
use robot_kit::error::{Context, Error, Result};
use robot_kit::locale::Message;
use robot_kit::{message, text};
use sheet::Sheet;

use crate::Tested;
use crate::download::{NameEncoding, Submission};

pub struct Gradebook {
    path: PathBuf,
    sheet: Sheet,
    /// The mark for a full score.
    points: Option<f64>,
    /// By submission, the index of its row.
    rows: Vec<Option<usize>>,
    /// By row.
    marks: BTreeMap<usize, f64>,
    /// About the submissions and the rows that get no mark.
    pub warnings: Vec<Message>,
}

impl Gradebook {
    pub fn read(
        path: &Path,
        title: &str,
        points: Option<f64>,
        names: NameEncoding,
    ) -> Result<Self> {
        let saved = fs::read(path).cannot_read(path)?;
        let sheet = Sheet::read(&saved, title, names.0).map_err(|why| unusable(path, why))?;
        let (rows, marks, warnings) = Default::default();
        Ok(Self { path: path.to_owned(), sheet, points, rows, marks, warnings })
    }

    /// Finds each submission's row, and says in which column.
    pub fn find_rows(&mut self, class: &[Submission]) -> Result<Message> {
        let sheet = &self.sheet;
        let Found { students, names } =
            matching::find(sheet, class).map_err(|why| unusable(&self.path, why))?;
        // A name with a bare separator in it moves the cells after it.
        let is_shifted = |&&row: &&usize| sheet.rows[row].width() > sheet.header.width();
        if let Some(&row) = students.sure.iter().flatten().find(is_shifted) {
            return Err(unusable(&self.path, message!("sheet-long-row", line = sheet.line(row))));
        }

        let mut missing = Vec::new();
        for (nth, rows) in students.fitting.iter().enumerate() {
            let name = text::path(&class[nth].name);
            if rows.is_empty() {
                missing.push(name);
            } else if students.sure[nth].is_none() && class[nth].has_code {
                let lines: Message = rows.iter().take(10).map(|&row| sheet.line(row)).collect();
                self.warnings.push(message!("gradebook-doubtful", name = name, lines = lines));
            }
        }
        if !missing.is_empty() {
            self.warnings.push(message!("gradebook-no-row", names = Message::from_iter(missing)));
        }

        let mut absent = Vec::new();
        for (at, row) in sheet.rows.iter().enumerate() {
            let is_taken = students.fitting.iter().any(|rows| rows.contains(&at));
            let Some(key) = joined(row, &students.columns).filter(|_| !is_taken) else { continue };
            let name = joined(row, &names).filter(|it| !it.is_empty() && *it != key);
            absent.push(text::path(name.map_or(key.clone(), |name| format!("{name} ({key})"))));
        }
        if !absent.is_empty() {
            self.warnings.push(message!("gradebook-absent", names = Message::from_iter(absent)));
        }
        let (path, titles) = (text::path(&self.path), students.titles(sheet));
        self.rows = students.sure;
        Ok(message!("gradebook-found-by", path = path, titles = titles))
    }

    /// Enters the score of the `nth` submission.
    pub fn add(&mut self, nth: usize, report: &Tested) {
        if let (Some(row), Some(score)) = (self.rows[nth], report.score()) {
            let full = report.card.max_score() as f64;
            self.marks.insert(row, score as f64 * self.points.unwrap_or(full) / full);
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.sheet.with_marks(&self.marks)
    }
}

fn unusable(path: &Path, why: Message) -> Error {
    Error::refused(message!("gradebook-unusable", path = text::path(path), why = why))
}
