//! What each option writes, and how to know it again in a file that is already there.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};

use regex_lite::Regex;
use robot_core::Policy;
use robot_kit::input::{Item, Reader, Source};
use robot_kit::package::{self, Format};

/// How many bytes at the start of a file are enough to know a picture or a report.
const START_LEN: u64 = 1024;

const PICTURE_START: &str = r#"<svg [^>]*role="img"[^>]*>\s*<title>Robot Motion</title>"#;

/// testlib's plain report has no mark of its own, so each of the checker's messages is here.
const REPORT_STARTS: [&str; 7] = [
    r"<\?xml [^>]*><result outcome = ",
    r"\d+ grids?\s*$",
    r"(grid \d+, at )?line \d+ of the output\b",
    r"the answer file .* is itself wrong",
    r"there is no output file ",
    r"robot check: error: ",
    // Older versions put no name before an error.
    r"error: (grid \d+: |cannot read |.* has no grid )",
];

#[derive(Clone, Copy)]
pub enum Content {
    Grids,
    Picture,
    CheckerReport,
    ValidatorLog,
    ExportedZip,
}

impl Content {
    pub fn name(self) -> &'static str {
        match self {
            Self::Grids => "the input that --save writes",
            Self::Picture => "the picture that --svg writes",
            Self::CheckerReport => "the checker's report",
            Self::ValidatorLog => "the validator's log",
            Self::ExportedZip => "the exported zip",
        }
    }

    /// Whether a file that is not empty holds this kind of content.
    pub fn is_in(self, file: File) -> bool {
        match self {
            Self::Grids => has_only_grids(file),
            Self::Picture => starts_with(file, PICTURE_START),
            Self::CheckerReport => starts_with(file, &REPORT_STARTS.join("|")),
            // The log is always empty.
            Self::ValidatorLog => false,
            Self::ExportedZip => has_only_exported_files(file),
        }
    }
}

fn starts_with(file: File, pattern: &str) -> bool {
    let pattern = Regex::new(&format!("^({pattern})")).expect("the pattern is valid");
    let mut start = Vec::new();
    let was_read = file.take(START_LEN).read_to_end(&mut start).is_ok();
    was_read && pattern.is_match(&String::from_utf8_lossy(&start))
}

/// Any other text, such as a title or a note, gives a warning or an error.
fn has_only_grids(file: File) -> bool {
    let mut reader = Reader::new(Source::new("", file), Policy::Tolerant);
    loop {
        match reader.next_item(&mut io::sink()) {
            Ok(Some(Item::Grid { .. })) => {}
            Ok(None) => return reader.grids() > 0,
            Ok(Some(_)) | Err(_) => return false,
        }
    }
}

/// One file of any other name, such as a student's program, makes it someone else's zip.
fn has_only_exported_files(file: File) -> bool {
    let Ok(zip) = zip::ZipArchive::new(file) else { return false };
    // The numbers in a test's name depend on the options of the export.
    let without_digits = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
    let exported: HashSet<_> = [Format::Pairs, Format::Domjudge]
        .into_iter()
        .flat_map(|format| package::files(format, vec![Vec::new()], 1))
        .map(|file| without_digits(&file.path))
        .collect();
    zip.file_names().all(|name| name.is_ok_and(|name| exported.contains(&without_digits(&name))))
}
