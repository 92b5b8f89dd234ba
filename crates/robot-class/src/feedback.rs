//! A report as a student gets it back.

use std::collections::BTreeMap;
use std::env;
use std::io::{self, Cursor, Write};
use std::path::Path;

use regex_lite::Regex;
use robot_kit::draw::terminal::Charset;
use robot_kit::locale::Locale;
use robot_tester::Report;
use zip::write::SimpleFileOptions;

/// Without the teacher's folders, which a program or a trace may print.
pub fn text(report: &Report, charset: Charset, locale: Locale) -> String {
    let text = report.plain_text(charset, locale);
    let text = hide(&text, &env::temp_dir().join("robot"), "robot");
    hide(&text, &env::home_dir().unwrap_or_default(), "~")
}

fn hide(text: &str, folder: &Path, stand_in: &str) -> String {
    if folder.file_name().is_none() {
        return text.to_owned();
    }
    // A program may print each backslash twice.
    let folder = folder.to_string_lossy();
    let parts: Vec<_> = folder.split_terminator(['/', '\\']).map(regex_lite::escape).collect();
    let whole_path = Regex::new(&format!(r"(^|\W){}(\W|$)", parts.join(r"[/\\]+")));
    let whole_path = whole_path.expect("the parts are escaped");
    whole_path.replace_all(text, format!("${{1}}{stand_in}${{2}}")).into_owned()
}

/// A zip of texts, by their names.
pub fn zip(texts: &BTreeMap<String, String>) -> io::Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in texts {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
