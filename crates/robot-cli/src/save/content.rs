//! What each option writes, and how to know it again in a file that is already there.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};

use robot_core::Policy;
use robot_kit::input::{Item, Reader, Source};
use robot_kit::locale::Message;
use robot_kit::message;
use robot_kit::package::{self, Format};

/// How many bytes at the start of a file are enough to know a picture or a report.
const START_LEN: u64 = 1024;

const PICTURE_TITLE: &str = "<title>Robot Motion</title>";

/// testlib's plain report has no mark of its own, so the start of each of the checker's messages
/// is here, without its numbers. They are never translated.
const REPORT_STARTS: [&str; 5] = [
    "line  of the output",
    "grid , at line  of the output",
    "the answer file ",
    "there is no output file ",
    "robot check: error: ",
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
    pub fn name(self) -> Message {
        match self {
            Self::Grids => message!("content-grids"),
            Self::Picture => message!("content-picture"),
            Self::CheckerReport => message!("content-checker-report"),
            Self::ValidatorLog => message!("content-validator-log"),
            Self::ExportedZip => message!("content-exported-zip"),
        }
    }

    /// Whether a file that is not empty holds this kind of content.
    pub fn is_in(self, file: File) -> bool {
        match self {
            Self::Grids => has_only_grids(file),
            Self::Picture => is_picture(&start_of(file)),
            Self::CheckerReport => is_report(&without_digits(&start_of(file))),
            // The log is always empty.
            Self::ValidatorLog => false,
            Self::ExportedZip => has_only_exported_files(file),
        }
    }
}

/// Empty if the file cannot be read.
fn start_of(file: File) -> String {
    let mut start = Vec::new();
    let _ = file.take(START_LEN).read_to_end(&mut start);
    String::from_utf8_lossy(&start).into_owned()
}

fn without_digits(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_digit(), "")
}

fn is_picture(start: &str) -> bool {
    start.starts_with("<svg ") && start.contains(r#"role="img""#) && start.contains(PICTURE_TITLE)
}

fn is_report(start: &str) -> bool {
    let is_xml = start.starts_with("<?xml ") && start.contains("?><result outcome = ");
    let is_count = matches!(start.trim_end(), " grid" | " grids");
    is_xml || is_count || REPORT_STARTS.iter().any(|words| start.starts_with(words))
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
    let exported: HashSet<_> = [Format::Pairs, Format::Domjudge]
        .into_iter()
        .flat_map(|format| package::files(format, vec![Vec::new()], 1))
        .map(|file| without_digits(&file.path))
        .collect();
    zip.file_names().all(|name| name.is_ok_and(|name| exported.contains(&without_digits(&name))))
}
