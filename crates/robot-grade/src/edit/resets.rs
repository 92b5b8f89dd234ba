//! Edits that add a line to the start of a loop or a function, so that each grid starts afresh.

use super::rule::{Rewrite, Rule};
use super::source::{Line, Source};
use super::{ChangedLine, Edit};

/// A line before the loop, and the statement that puts its variable back.
const RESETS: [Rewrite<'static>; 6] = [
    (r"(memset) \(INSIDE\)", "$0"),
    (r"(\w+) = (-?\d|[Ff]alse|\[.*\]$|\{\}$|\w+\(\)$|new\b[^;]*)", "$1 = $2"),
    (r"(?:int|bool|char|,) (\w+)(?:\[\w+\])+ (?:[;,]|= \{)", "memset($1, 0, sizeof $1)"),
    (r"(?:int|bool|boolean|,) (\w+) [;,]", "$1 = 0"),
    (r"[^>]> (\w+) ;", "$1.clear()"),
    (r"(\w+) = (?:\[\]|\{\}|\w+\(\))$", "$1.clear()"),
];

impl Source<'_> {
    /// For a program that is wrong only after another grid.
    pub fn resets(&self) -> Vec<Edit> {
        let declarations = Rule::new(&[], &RESETS).fits(&self.lines);
        let code: Vec<_> = self.lines.iter().filter(|line| !line.code().is_empty()).collect();
        let mut edits = Vec::new();
        for lines in code.windows(3).filter(|lines| may_start_grid(lines[0], lines[1])) {
            let (opening, body) = (lines[1], lines[2]);
            let end = if opening.code().ends_with('{') { ";" } else { "" };
            let earlier = declarations.iter().filter(|it| it.line.number < opening.number);
            for reset in earlier.flat_map(|it| &it.replacements) {
                let new = format!("{}{}{end}", body.indentation(), reset.text);
                let old = opening.text.to_owned();
                edits.push(Edit(vec![ChangedLine {
                    number: opening.number,
                    old,
                    new,
                    is_added: true,
                }]));
            }
        }
        edits
    }
}

/// Whether a body starts after a line that could run once for each grid.
fn may_start_grid(before: &Line<'_>, line: &Line<'_>) -> bool {
    let (words, words_before) = (line.words(), before.words());
    let head = if words == ["{"] { &words_before } else { &words };
    let is_loop = matches!(head[..], ["while" | "do", ..] | ["for", "(", ";", ..]);
    let is_function = matches!(head[..], ["void" | "bool" | "static" | "def", ..]);
    (is_loop || is_function) && line.code().ends_with(['{', ':'])
}
