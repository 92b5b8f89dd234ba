//! Repairs of a source's text, in any language. Each says whether it has changed a file.

use std::fs;

use robot_kit::error::Result;
use robot_kit::text::is_invisible;

use crate::build::{Help, SourceFile, Workspace, places_in, regex};

/// Lines that belong to a web page or to a judge's mail, and not to the code.
const FOREIGN_LINE: &str = r"(?m)^[ \t]*(@(BEGIN|END)_OF_SOURCE_CODE|@JUDGE_ID|```).*";
/// Windows' Western code page has a no-break space as the first, and GBK a wide blank as two of the
/// second. No character of UTF-8 is made of only these.
const BLANK_BYTES: [u8; 2] = [0xa0, 0xa1];
const ABOUT_ENCODING: &str = r"(?i)utf-?8|non-ascii|\\ufeff";

/// For UTF-16, and for a compiler that refuses another encoding even in a comment.
pub fn turn_into_utf8(workspace: &mut Workspace, errors: &str) -> Result<bool> {
    let is_refused = regex(ABOUT_ENCODING).is_match(errors);
    let mut changed = false;
    for index in [0].into_iter().chain(workspace.sources_in(errors)) {
        let source = &workspace.sources[index];
        let (bytes, text) = (fs::read(&source.path).unwrap_or_default(), readable(source));
        if (is_refused || bytes.contains(&0)) && bytes != text.as_bytes() {
            workspace.edit_source(index, &text, Help::Utf8)?;
            changed = true;
        }
    }
    Ok(changed)
}

/// Cleans each file in which the compiler has stumbled on what a web page leaves behind.
pub fn remove_pasted(workspace: &mut Workspace, errors: &str) -> Result<bool> {
    let plain = |c: char| match c {
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        _ if c.is_whitespace() => Some(if c.is_ascii() { c } else { ' ' }),
        _ => (!is_invisible(c)).then_some(c),
    };
    let clean = |text: &str| -> String {
        regex(FOREIGN_LINE).replace_all(text, "").chars().filter_map(plain).collect()
    };
    let mut changed = false;
    for index in workspace.sources_in(errors) {
        let text = readable(&workspace.sources[index]);
        let is_pasted = |line: usize| text.lines().nth(line - 1).is_some_and(|it| clean(it) != it);
        if places_in(errors, &workspace.sources[index..=index]).iter().any(|it| is_pasted(it.line))
        {
            workspace.edit_source(index, &clean(&text), Help::PastedCharacters)?;
            changed = true;
        }
    }
    Ok(changed)
}

/// Of another encoding, only the blanks are understood. The rest does no harm in a comment, and in
/// code it stays an error.
fn readable(source: &SourceFile) -> String {
    let bytes = fs::read(&source.path).unwrap_or_default();
    let text = if bytes.contains(&0) {
        source.text()
    } else {
        let is_blank = |run: &[u8]| run.iter().all(|byte| BLANK_BYTES.contains(byte));
        let runs = bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii());
        runs.map(|it| if is_blank(it) { "\u{a0}".into() } else { String::from_utf8_lossy(it) })
            .collect()
    };
    text.trim_start_matches('\u{feff}').to_owned()
}
