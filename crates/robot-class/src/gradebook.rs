//! `--gradebook`: the teacher's sheet, with each mark in its student's row.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use robot_kit::error::{Error, Result};
use robot_kit::locale::Message;
use robot_kit::{message, text};
use robot_tester::Report;

use crate::download::{NameEncoding, Submission};
use crate::roster::{Match, Roster, Rows};
use crate::sheet::Sheet;

/// What Blackboard writes where a mark is still to come.
const NO_MARK: [&str; 3] = ["", "needs grading", "需要评分"];
/// The most rows that a warning lists for one submission.
const MAX_ROWS_SHOWN: usize = 10;
/// The most cells that a warning shows of one student.
const MAX_CELLS_SHOWN: usize = 3;

/// What the teacher asks for.
pub struct Request<'a> {
    pub path: &'a Path,
    /// The title of the column for the marks.
    pub column: &'a str,
    pub id_column: Option<&'a str>,
    /// The mark for a full score.
    pub points: f64,
    pub replaces_marks: bool,
    pub names: NameEncoding,
}

pub struct Gradebook {
    path: PathBuf,
    points: f64,
    replaces_marks: bool,
    sheet: Sheet,
    pub roster: Roster,
    /// One for each submission.
    matches: Vec<Match>,
    /// By the index of their row.
    marks: BTreeMap<usize, f64>,
    /// About the submissions and the rows that get no mark.
    pub warnings: Vec<Message>,
}

/// What became of a submission in the sheet.
#[derive(Default)]
pub struct Entered {
    /// As a spreadsheet shows it.
    pub row: Option<usize>,
    pub mark: Option<f64>,
}

impl Gradebook {
    /// `saved` is the sheet's file.
    pub fn new(saved: &[u8], request: &Request<'_>) -> Result<Self> {
        let Request { path, points, replaces_marks, .. } = *request;
        let refusal = |why| unusable(path, why);
        let sheet = Sheet::read(saved, request.column, request.names.0).map_err(refusal)?;
        let id_column = request.id_column.map(|title| sheet.header.column(title));
        let roster = Roster::new(&sheet, id_column.transpose().map_err(refusal)?);
        let (matches, marks, warnings) = Default::default();
        let path = path.to_owned();
        Ok(Self { path, points, replaces_marks, sheet, roster, matches, marks, warnings })
    }

    /// Finds each submission's row, and says how many were found, and by what.
    pub fn find_rows(&mut self, class: &[Submission]) -> Result<Message> {
        let senders: Vec<_> = class.iter().map(|it| &it.sender).collect();
        self.matches = self.roster.find(&self.sheet, &senders);
        let mut missing = Vec::new();
        let mut with_submission = Rows::new();
        let mut found = 0_usize;
        let mut used_columns = BTreeSet::new();
        for (submission, matched) in class.iter().zip(&self.matches) {
            let name = text::path(&submission.name);
            match matched {
                Match::Sure { row, columns } => {
                    found += 1;
                    with_submission.insert(*row);
                    used_columns.extend(columns);
                }
                Match::Shared(row) => {
                    with_submission.insert(*row);
                    let row = self.row(*row);
                    self.warnings.push(message!("gradebook-shared", name = name, row = row));
                }
                Match::Doubtful(rows) if rows.is_empty() => missing.push(name),
                Match::Doubtful(rows) => {
                    with_submission.extend(rows);
                    let fits_one = rows.len() == 1;
                    let rows: Message =
                        rows.iter().take(MAX_ROWS_SHOWN).map(|&it| self.row(it)).collect();
                    self.warnings.push(if fits_one {
                        message!("gradebook-unproved", name = name, row = rows)
                    } else {
                        message!("gradebook-doubtful", name = name, rows = rows)
                    });
                }
            }
        }
        if with_submission.is_empty() {
            return Err(unusable(&self.path, message!("sheet-no-students", first = &*missing[0])));
        } else if !missing.is_empty() {
            self.warnings.push(message!("gradebook-no-row", names = Message::from_iter(missing)));
        }
        self.warn_of_absent(&with_submission);

        let (path, titles) = (text::path(&self.path), self.sheet.header.titles(used_columns));
        Ok(message!("gradebook-found", found = found, all = class.len(), path = path, by = titles))
    }

    fn warn_of_absent(&mut self, with_submission: &Rows) {
        let is_absent = |&row: &usize| !with_submission.contains(&row) && !self.has_mark(row);
        let students = (0..self.sheet.rows.len()).filter(|&row| !self.student(row).is_empty());
        let names: Vec<_> = students.filter(is_absent).map(|row| self.row(row)).collect();
        if !names.is_empty() {
            self.warnings.push(message!("gradebook-absent", names = Message::from_iter(names)));
        }
    }

    /// Enters the mark of the `nth` submission, unless something speaks against it.
    pub(crate) fn enter(
        &mut self,
        nth: usize,
        submission: &Submission,
        report: &Report,
    ) -> Entered {
        let Match::Sure { row: at, .. } = self.matches[nth] else { return Entered::default() };
        let row = &self.sheet.rows[at];
        let not_entered = Entered { row: Some(row.number), mark: None };
        let Some(score) = report.score() else { return not_entered };
        let exact = score as f64 * self.points / report.card.max_score() as f64;
        let mark = (exact * 100.0).round() / 100.0;

        let sender = &submission.sender;
        let mut tested = sender.paths.iter().filter(|path| !report.not_used.contains(path));
        let why = if !tested.any(|it| self.roster.rows_in(it, sender.id.as_deref()).contains(&at)) {
            message!("gradebook-other-file")
        } else if row.width() > self.sheet.header.width() {
            // A name with a bare separator in it moves the cells after it.
            message!("gradebook-long-row")
        } else if self.has_mark(at) && !self.replaces_marks {
            message!("gradebook-filled", old = text::path(row.text(self.sheet.column)))
        } else {
            self.marks.insert(at, mark);
            return Entered { mark: Some(mark), ..not_entered };
        };
        self.warnings.push(message!(
            "gradebook-not-entered",
            name = text::path(&submission.name),
            mark = mark.to_string(),
            row = self.row(at),
            why = why,
        ));
        not_entered
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        self.sheet.with_marks(&self.marks)
    }

    fn has_mark(&self, row: usize) -> bool {
        let cell = self.sheet.rows[row].text(self.sheet.column);
        !NO_MARK.contains(&cell.to_lowercase().as_str())
    }

    fn row(&self, at: usize) -> Message {
        message!("gradebook-row", number = self.sheet.rows[at].number, student = self.student(at))
    }

    /// The first cells that say who a row's student is.
    fn student(&self, row: usize) -> String {
        let cells = self.roster.columns.iter().map(|&it| self.sheet.rows[row].text(it));
        let cells: Vec<_> = cells.filter(|it| !it.is_empty()).take(MAX_CELLS_SHOWN).collect();
        text::path(cells.join(" "))
    }
}

fn unusable(path: &Path, why: Message) -> Error {
    Error::refused(message!("gradebook-unusable", path = text::path(path), why = why))
}
