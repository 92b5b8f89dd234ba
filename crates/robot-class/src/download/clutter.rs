//! What lies among the students' work and is not theirs.

use super::entry::Entry;
use super::platform::Delivery;
use crate::report_folder::{BYTE_ORDER_MARK, FEEDBACK, FIRST_COLUMNS, RESULTS};

const TOOL_FOLDERS: [&str; 4] = ["__pycache__", "CMakeFiles", "node_modules", "site-packages"];
/// Among a class only these are passed over, since a student's name can start with a dot too.
const HIDDEN_TOOL_FOLDERS: [&str; 7] =
    [".git", ".github", ".svn", ".idea", ".vs", ".vscode", ".venv"];
/// A virtualenv's own folders. Beginners often keep their program beside them.
const VIRTUALENV_FOLDERS: [&str; 6] = ["bin", "include", "lib", "lib64", "scripts", "share"];
const DOCUMENT_EXTENSIONS: [&str; 11] =
    ["csv", "tsv", "xls", "xlsx", "ods", "pdf", "doc", "docx", "md", "html", "txt"];
const MAX_RESULTS: u64 = 16 << 20;

/// Tools put no blank into a hidden name, so `.net b` is a person's.
pub fn is_hidden(entry: &Entry) -> bool {
    entry.name.starts_with('.') && !entry.name.contains(' ') && Delivery::of(entry).is_none()
}

/// Whether a tool made this entry of a class.
pub fn is_beside_class(entry: &Entry) -> bool {
    let name = entry.name.as_str();
    if entry.is_folder_or_zip() {
        TOOL_FOLDERS.contains(&name) || HIDDEN_TOOL_FOLDERS.contains(&name) || name == "venv"
    } else {
        is_hidden(entry)
    }
}

/// Takes what tools made out of the entries of a submission's `folder`.
pub fn take_beside_program(folder: &Entry, entries: &mut Vec<Entry>) -> Vec<Entry> {
    let in_report = is_report(entries);
    let in_virtualenv = folder.name == "venv" || entries.iter().any(|it| it.name == "pyvenv.cfg");
    let is_clutter = |entry: &mut Entry| {
        let is_tools = is_hidden(entry) || TOOL_FOLDERS.contains(&entry.name.as_str());
        let is_pythons = VIRTUALENV_FOLDERS.contains(&entry.name.to_lowercase().as_str());
        in_report || is_tools || in_virtualenv && is_pythons
    };
    entries.extract_if(.., is_clutter).collect()
}

/// Whether it is something like a list of grades. `robot.cpp.txt` is not.
pub fn is_document(entry: &Entry) -> bool {
    let extension = entry.extension();
    let may_be_source = extension == "txt" && entry.name.matches('.').count() > 1;
    DOCUMENT_EXTENSIONS.contains(&extension.as_str()) && !may_be_source && !entry.is_folder()
}

/// Whether an entry of a class could be a student's program, or have one in it.
pub fn may_be_work(entry: &Entry) -> bool {
    !is_beside_class(entry) && !is_hidden(entry) && !is_document(entry)
}

/// Whether these are the files that `--report` writes.
pub fn is_report(entries: &[Entry]) -> bool {
    let start = BYTE_ORDER_MARK.to_owned() + &FIRST_COLUMNS.join(",");
    let is_table = |entry: &Entry| {
        let starts_right = |bytes: Vec<u8>| bytes.starts_with(start.as_bytes());
        entry.name == RESULTS && entry.read(MAX_RESULTS).is_ok_and(starts_right)
    };
    let could_be_written = |it: &Entry| {
        it.name == FEEDBACK || it.extension() == "txt" || is_document(it) || is_hidden(it)
    };
    entries.iter().any(is_table) && entries.iter().all(could_be_written)
}
