//! What is tried after the untouched source has failed to build. No edit adds or removes a line
//! above the user's last, so messages keep their line numbers.

mod old_c;
mod stand_ins;

use std::fs;

pub use old_c::OldC;

use robot_kit::error::Result;

use crate::build::{Attempt, CommandLine, Workspace, places_in, regex};

/// Lines that belong to a web page or to a judge's mail, and not to the code.
const FOREIGN_LINE: &str = r"(?m)^[ \t]*(@(BEGIN|END)_OF_SOURCE_CODE|@JUDGE_ID|```).*";
const BLANKS: [char; 5] = ['\u{a0}', '\u{2002}', '\u{2003}', '\u{202f}', '\u{3000}'];
const UNSEEN: [char; 3] = ['\u{200b}', '\u{feff}', '\x1a'];

/// Builds with each line of flags in turn. The first is the usual one, and gives the message.
pub fn try_flags(
    workspace: &mut Workspace,
    compiler: &CommandLine,
    lines: &[&str],
) -> Result<Attempt> {
    let plain = workspace.compile(&compiler.clone().flags(lines[0]))?;
    for flags in lines[1..].iter().filter(|_| !plain.succeeded) {
        let attempt = workspace.compile(&compiler.clone().flags(flags))?;
        if attempt.succeeded {
            workspace.note_dialect(format!("`{flags}`"));
            return Ok(attempt);
        }
    }
    Ok(plain)
}

/// Turns the sources into plain UTF-8, and says whether that has changed any.
pub fn decode(workspace: &mut Workspace, _errors: &str) -> Result<bool> {
    let mut changed = false;
    for index in 0..workspace.own_sources().len() {
        let source = &workspace.sources[index];
        // A byte of another encoding does no harm in a comment. In code it was a no-break space.
        let text = source.text().trim_start_matches('\u{feff}').replace('\u{fffd}', "\u{a0}");
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
        if fs::read(&source.path).is_ok_and(|bytes| bytes != text.as_bytes()) {
            workspace.edit_source(index, &text)?;
            changed = true;
        }
    }
    Ok(changed)
}

/// Cleans each file in which the compiler has stumbled on what a web page leaves behind.
pub fn remove_pasted_characters(workspace: &mut Workspace, errors: &str) -> Result<bool> {
    let clean = |text: &str| {
        let text = regex(FOREIGN_LINE).replace_all(text, "").replace(BLANKS, " ");
        text.replace(UNSEEN, "").replace(['“', '”'], "\"").replace(['‘', '’'], "'")
    };
    let mut changed = false;
    for place in places_in(errors, &workspace.sources) {
        let Some(index) = workspace.sources.iter().position(|it| it.name == place.file) else {
            continue;
        };
        let text = workspace.sources[index].text();
        if text.lines().nth(place.line - 1).is_some_and(|line| clean(line) != line) {
            workspace.edit_source(index, &clean(&text))?;
            workspace
                .note_dialect("cleaning out what was pasted from a page, such as no-break spaces");
            changed = true;
        }
    }
    Ok(changed)
}
