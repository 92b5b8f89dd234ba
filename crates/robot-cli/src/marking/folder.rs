//! `--report`: a table of marks, and a file of feedback for each solution.
//!
//! Both are written as each result comes, so Ctrl-C loses none that is finished.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anstream::adapter::strip_bytes;
use robot_grade::card::{Check, Mark};
use robot_kit::error::{Context, Result};
use robot_tester::{Report, Verdict};

use super::Style;
use crate::save;

pub const RESULTS: &str = "results.csv";
/// One column for each check follows these.
const COLUMNS: [&str; 8] =
    ["solution", "verdict", "grids", "hint", "warnings", "student", "id", "score"];
/// In bytes. File systems take 255.
const MAX_NAME: usize = 200;

pub struct ReportFolder {
    path: PathBuf,
    style: Style,
    rows: BTreeMap<usize, Vec<String>>,
    /// In lower case, since a file system may not mind the case.
    taken: HashSet<String>,
}

impl ReportFolder {
    pub fn new(path: &Path, style: Style) -> Result<Self> {
        save::empty_folder(path)?;
        let folder =
            Self { path: path.to_owned(), style, rows: BTreeMap::new(), taken: HashSet::new() };
        folder.write_table()?;
        Ok(folder)
    }

    /// `nth` is the report's place in the table.
    pub fn add(&mut self, nth: usize, report: &Report) -> Result<()> {
        let name = self.new_name(&report.solution);
        let path = self.path.join(name);
        let mut coloured = Vec::new();
        report.write(&mut coloured, self.style.charset, self.style.text).cannot("write", &path)?;
        save::whole(&path, &strip_bytes(&coloured).into_vec())?;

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
        let cells = row.iter().map(String::as_str).chain(points);
        self.rows.insert(nth, cells.map(as_text).collect());
        self.write_table()
    }

    fn write_table(&self) -> Result<()> {
        let path = self.path.join(RESULTS);
        // Without the byte order mark, Excel does not take it for UTF-8.
        let mut bytes = Vec::from("\u{feff}");
        let mut table =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
        let header =
            COLUMNS.into_iter().chain(Check::ALL.map(Check::name)).map(Into::into).collect();
        for row in [&header].into_iter().chain(self.rows.values()) {
            table.write_record(row).map_err(std::io::Error::from).cannot("write", &path)?;
        }
        drop(table);
        save::whole(&path, &bytes)
    }

    /// A file name like the solution's that any system takes, and no other feedback has.
    fn new_name(&mut self, solution: &str) -> String {
        let is_unsafe = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        let mut stem = solution.trim_start_matches(['.', '/']).replace(is_unsafe, "_");
        while stem.len() > MAX_NAME {
            stem.pop();
        }
        let mut name = format!("{stem}.txt");
        let mut nth = 1;
        while !self.taken.insert(name.to_lowercase()) {
            nth += 1;
            name = format!("{stem} ({nth}).txt");
        }
        name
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
