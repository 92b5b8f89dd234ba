//! `--report`: a table of marks, a file of feedback for each solution, and what a platform takes back.
//!
//! The first two are written as each result comes, so Ctrl-C loses none that is finished.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use robot_class::download::report_folder::{
    BYTE_ORDER_MARK, FEEDBACK, FIRST_COLUMNS, GRADEBOOK, LAST_COLUMNS, RESULTS,
};
use robot_class::download::{TakenNames, safe_name};
use robot_class::{Solution, Tested};
use robot_grade::card::{Check, Mark};
use robot_kit::error::{Context, Result};
use robot_kit::locale::Message;
use robot_kit::{message, text};
use robot_tester::Verdict;

use super::{Gradebook, Style, feedback};
use crate::save;

pub struct ReportFolder {
    path: PathBuf,
    style: Style,
    rows: BTreeMap<usize, Vec<String>>,
    taken: TakenNames,
    gradebook: Option<Gradebook>,
    /// The feedback, by the names that the platform wants.
    upload: BTreeMap<String, String>,
}

impl ReportFolder {
    pub fn new(path: &Path, style: Style, gradebook: Option<Gradebook>) -> Result<Self> {
        save::empty_folder(path)?;
        let (rows, taken, upload) = Default::default();
        let folder = Self { path: path.to_owned(), style, rows, taken, gradebook, upload };
        folder.write_table()?;
        Ok(folder)
    }

    /// `nth` is the solution's place in the table.
    pub fn add(&mut self, nth: usize, solution: &Solution, report: &Tested) -> Result<()> {
        let name = self.taken.take(&safe_name(report.solution.trim_start_matches(['.', '/'])));
        let path = self.path.join(name + ".txt");
        let feedback = feedback::text(report, self.style);
        save::whole(&path, feedback.as_bytes())?;
        if let Solution::Submission(submission) = solution
            && let Some(name) = &submission.feedback_name
        {
            self.upload.insert(name.clone(), feedback);
        }
        if let Some(gradebook) = &mut self.gradebook {
            gradebook.add(nth, report);
        }
        self.rows.insert(nth, self.row(report));
        self.write_table()
    }

    /// Writes the files for the platform, and says what there is.
    pub fn finish(self) -> Result<Message> {
        let mut written = vec![self.path.join(RESULTS)];
        if let Some(gradebook) = &self.gradebook {
            let path = self.path.join(GRADEBOOK);
            save::whole(&path, &gradebook.bytes())?;
            written.push(path);
        }
        if !self.upload.is_empty() {
            let path = self.path.join(FEEDBACK);
            save::whole(&path, &feedback::zip(&self.upload).cannot_write(&path)?)?;
            written.push(path);
        }
        Ok(message!("marks-written", files = written.iter().map(text::path).collect::<Message>()))
    }

    fn row(&self, report: &Tested) -> Vec<String> {
        let row = [
            report.solution.clone(),
            report.verdict().map_or("", Verdict::code).to_owned(),
            report.grids.to_string(),
            report.reason(self.style.data).unwrap_or_default(),
            report.notes_and_warnings(self.style.data).join("; "),
            report.student.clone().unwrap_or_default(),
            report.id.clone().unwrap_or_default(),
            report.score().map(|score| score.to_string()).unwrap_or_default(),
        ];
        let points = Check::ALL.map(|check| match report.card.mark(check) {
            _ if report.verdict().is_none() || report.card.skips(check) => "",
            Mark::Passed => "1",
            _ => "0",
        });
        let files = [report.program.clone().unwrap_or_default(), report.not_used.join("; ")];
        let cells = row.into_iter().chain(points.map(String::from)).chain(files);
        cells.map(|cell| as_text(&cell)).collect()
    }

    fn write_table(&self) -> Result<()> {
        let path = self.path.join(RESULTS);
        let mut bytes = Vec::from(BYTE_ORDER_MARK);
        let mut table =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
        let titles = [&FIRST_COLUMNS[..], &Check::ALL.map(Check::name), &LAST_COLUMNS].concat();
        let header = titles.into_iter().map(Into::into).collect();
        for row in [&header].into_iter().chain(self.rows.values()) {
            table.write_record(row).map_err(std::io::Error::from).cannot_write(&path)?;
        }
        drop(table);
        save::whole(&path, &bytes)
    }
}

/// A cell that a spreadsheet shows as it is, and never runs as a formula.
fn as_text(cell: &str) -> String {
    let cell = cell.replace(char::is_control, " ");
    let starts_formula =
        |part: &str| part.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    // Where the comma is the decimal sign, a spreadsheet starts a new cell at each semicolon.
    let parts = cell
        .split(';')
        .map(|part| if starts_formula(part) { format!("'{part}") } else { part.to_owned() });
    parts.collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_cell_starts_a_formula() {
        for (cell, text) in
            [("=1", "'=1"), ("\t@x", "' @x"), ("a;+1", "a;'+1"), ("a-b; c", "a-b; c")]
        {
            assert_eq!(super::as_text(cell), text);
        }
    }
}
