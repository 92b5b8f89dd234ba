//! What `--report` writes: a table of results, each solution's feedback, and what a platform takes back.

use std::collections::BTreeMap;

use robot_grade::card::{Check, Mark};
use robot_kit::draw::terminal::Charset;
use robot_kit::locale::{Locale, Message};
use robot_tester::Verdict;

use crate::download::{TakenNames, safe_name};
use crate::gradebook::Entered;
use crate::{Gradebook, Solution, Tested, feedback};

pub(crate) const RESULTS: &str = "results.csv";
pub(crate) const FEEDBACK: &str = "feedback.zip";
const GRADEBOOK: &str = "gradebook.csv";

/// Without it, Excel does not take a table for UTF-8.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The columns of the results before those of the checks.
pub(crate) const FIRST_COLUMNS: [&str; 8] =
    ["solution", "verdict", "grids", "hint", "warnings", "student", "id", "score"];
const LAST_COLUMNS: [&str; 4] = ["program", "not_used", "sheet_row", "mark"];

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Wording {
    pub charset: Charset,
    pub feedback: Locale,
    pub table: Locale,
}

pub struct Results {
    wording: Wording,
    rows: BTreeMap<usize, Vec<String>>,
    taken: TakenNames,
    gradebook: Option<Gradebook>,
    /// The feedback, by the names that the platform wants.
    upload: BTreeMap<String, String>,
}

impl Results {
    pub fn new(wording: Wording, gradebook: Option<Gradebook>) -> Self {
        let (rows, taken, upload) = Default::default();
        Self { wording, rows, taken, gradebook, upload }
    }

    /// Gives the solution's feedback. `nth` is its place in the table.
    pub fn add(&mut self, nth: usize, solution: &Solution, report: &Tested) -> File {
        let feedback = feedback::text(report, self.wording.charset, self.wording.feedback);
        let mut entered = Entered::default();
        if let Solution::Submission(submission) = solution {
            if let Some(name) = &submission.feedback_name {
                self.upload.insert(name.clone(), feedback.clone());
            }
            if let Some(gradebook) = &mut self.gradebook {
                entered = gradebook.enter(nth, submission, report);
            }
        }
        self.rows.insert(nth, self.row(report, &entered));
        let name = self.taken.take(&safe_name(report.solution.trim_start_matches(['.', '/'])));
        File { name: name + ".txt", bytes: feedback.into() }
    }

    /// About the marks that are not in the gradebook.
    pub fn warnings(&self) -> impl Iterator<Item = &Message> {
        self.gradebook.iter().flat_map(|it| &it.warnings)
    }

    /// The table, and what goes back to the platform.
    pub fn for_the_teacher(&self) -> Vec<File> {
        let mut files = vec![self.table()];
        if let Some(gradebook) = &self.gradebook {
            files.push(File { name: GRADEBOOK.into(), bytes: gradebook.bytes() });
        }
        if !self.upload.is_empty() {
            let bytes = feedback::zip(&self.upload).expect("it is written to memory");
            files.push(File { name: FEEDBACK.into(), bytes });
        }
        files
    }

    fn row(&self, report: &Tested, entered: &Entered) -> Vec<String> {
        let row = [
            report.solution.clone(),
            report.verdict().map_or("", Verdict::code).to_owned(),
            report.grids.to_string(),
            report.reason(self.wording.table).unwrap_or_default(),
            report.notes_and_warnings(self.wording.table).join("; "),
            report.student.clone().unwrap_or_default(),
            report.id.clone().unwrap_or_default(),
            report.score().map(|score| score.to_string()).unwrap_or_default(),
        ];
        let points = Check::ALL.map(|check| match report.card.mark(check) {
            _ if report.verdict().is_none() || report.card.skips(check) => "",
            Mark::Passed => "1",
            _ => "0",
        });
        let last = [
            report.program.clone().unwrap_or_default(),
            report.not_used.join("; "),
            entered.row.map(|row| row.to_string()).unwrap_or_default(),
            entered.mark.map(|mark| mark.to_string()).unwrap_or_default(),
        ];
        let cells = row.into_iter().chain(points.map(String::from)).chain(last);
        cells.map(|cell| as_text(&cell)).collect()
    }

    pub fn table(&self) -> File {
        let mut bytes = Vec::from(BYTE_ORDER_MARK);
        let mut table =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
        let titles = [&FIRST_COLUMNS[..], &Check::ALL.map(Check::name), &LAST_COLUMNS].concat();
        let header = titles.into_iter().map(Into::into).collect();
        for row in [&header].into_iter().chain(self.rows.values()) {
            table.write_record(row).expect("it is written to memory");
        }
        drop(table);
        File { name: RESULTS.into(), bytes }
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
