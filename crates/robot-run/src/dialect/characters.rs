//! Repairs of a source's text, in any language. Each gives new sources after a failed build, if
//! there is something to repair.

use std::{fs, slice};

use robot_kit::error::Result;
use robot_kit::text::is_invisible;

use crate::compiled::{Compiled, Outcome};
use crate::regex;
use crate::sources::{Help, SourceFile, Sources, places_in};

/// Lines that belong to a web page or to a judge's mail, and not to the code.
const FOREIGN_LINE: &str = r"(?m)^[ \t]*(@(BEGIN|END)_OF_SOURCE_CODE|@JUDGE_ID|```).*";
/// Windows' Western code page has a no-break space as the first, and GBK a wide blank as two of the
/// second. No character of UTF-8 is made of only these.
const BLANK_BYTES: [u8; 2] = [0xa0, 0xa1];
const ABOUT_ENCODING: &str = r"(?i)utf-?8|non-ascii|\\ufeff";

/// For UTF-16, and for a compiler that refuses another encoding even in a comment.
pub fn in_utf8(compiled: &Compiled) -> Result<Option<Sources>> {
    let is_refused = regex(ABOUT_ENCODING).is_match(&compiled.messages);
    repair(compiled, Help::Utf8, |source| {
        let (bytes, text) = (fs::read(&source.path).ok()?, readable(source));
        ((is_refused || bytes.contains(&0)) && bytes != text.as_bytes()).then_some(text)
    })
}

/// Cleans each file in which the compiler has stumbled on what a web page leaves behind.
pub fn without_pasted(compiled: &Compiled) -> Result<Option<Sources>> {
    let plain = |c: char| match c {
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        _ if c.is_whitespace() => Some(if c.is_ascii() { c } else { ' ' }),
        _ => (!is_invisible(c)).then_some(c),
    };
    let clean = |text: &str| -> String {
        regex(FOREIGN_LINE).replace_all(text, "").chars().filter_map(plain).collect()
    };
    repair(compiled, Help::PastedCharacters, |source| {
        let text = readable(source);
        let is_pasted = |line: usize| text.lines().nth(line - 1).is_some_and(|it| clean(it) != it);
        let places = places_in(&compiled.messages, slice::from_ref(source));
        places.iter().any(|place| is_pasted(place.line)).then(|| clean(&text))
    })
}

/// Offers the main file to `repaired`, and each file that the compiler has named.
fn repair(
    compiled: &Compiled,
    help: Help,
    repaired: impl Fn(&SourceFile) -> Option<String>,
) -> Result<Option<Sources>> {
    let Compiled { sources, messages, outcome: Outcome::Failed, .. } = compiled else {
        return Ok(None);
    };
    let mut changed: Option<Sources> = None;
    for index in [0].into_iter().chain(sources.named_in(messages)) {
        let latest = changed.as_ref().unwrap_or(sources);
        if let Some(text) = repaired(&latest[index]) {
            changed = Some(latest.with_text(index, &text)?);
        }
    }
    Ok(changed.map(|it| it.with_help(help)))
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
