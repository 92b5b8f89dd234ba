//! Small edits to a solution's source, in any language. Nothing here knows whether an edit is good,
//! or even whether it builds: the tester finds that out by trying it on a copy.

mod names;
mod repairs;
mod resets;
mod rule;
mod source;
mod table;

use std::collections::HashSet;

pub use repairs::Unset;
use robot_kit::text;
use source::LONGEST_LINE;
pub use source::Source;

/// A change to one line, or to a few.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit(pub Vec<ChangedLine>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ChangedLine {
    /// Counted from 1.
    pub number: usize,
    pub old: String,
    pub new: String,
    /// Whether `new` comes after `old`, and not in its place.
    pub is_added: bool,
}

impl ChangedLine {
    /// The old text and the new one, safe to show.
    pub fn shown(&self) -> [String; 2] {
        [&self.old, &self.new]
            .map(|code| text::escape(&code.trim().replace('\t', " "), 2 * LONGEST_LINE))
    }
}

impl Source<'_> {
    /// The edits that beginners need, with the simplest and the most common first.
    pub fn edits(&self) -> impl Iterator<Item = Edit> {
        let follow = |rule: rule::Rule| rule.edits(&self.lines);
        let rules = table::common().chain(names::rules(self)).chain(table::rare());
        let mut seen = HashSet::new();
        rules.flat_map(follow).filter(move |edit| seen.insert(edit.clone()))
    }

    /// For a program that does not end well at `0 0 0`.
    pub fn stops(&self) -> Vec<Edit> {
        table::stopping().flat_map(|rule| rule.edits(&self.lines)).collect()
    }

    /// The whole text after an edit.
    pub fn with(&self, edit: &Edit) -> String {
        let mut lines: Vec<_> = self.lines.iter().map(|line| line.text.to_owned()).collect();
        for ChangedLine { number, old, new, is_added } in &edit.0 {
            lines[number - 1] = if *is_added { format!("{old}\n{new}") } else { new.clone() };
        }
        lines.join("\n") + "\n"
    }
}

#[cfg(test)]
mod tests;
