//! Gives a message the user's own file names, and takes this computer's folders out of it.

use std::env;
use std::path::Path;

use regex_lite::{Captures, escape};

use super::{SourceFile, Sources};
use crate::regex;

/// Stands for the folders of a file under the user's home, such as a toolchain's.
const HIDDEN_FOLDERS: &str = ".../";

struct Replacement<'a> {
    pattern: String,
    shown: &'a str,
}

impl Sources {
    pub(crate) fn restore_names(&self, message: String, scratch: &Path) -> String {
        self.restore_paths(self.restore_file_names(message), scratch)
    }

    /// Some tools give only the last part of a path, and then a line's number.
    fn restore_file_names(&self, message: String) -> String {
        let names = self.iter().map(SourceFile::file_name);
        let names: Vec<_> = names.filter(|it| message.contains(it)).map(|it| escape(&it)).collect();
        if names.is_empty() {
            return message;
        }
        let mention = regex(&format!(r"(?m)(^|[\s(])(?:\.[/\\])?({})([:(]\d)", names.join("|")));
        let restore = |found: &Captures<'_>| {
            let source = self.iter().find(|it| it.file_name() == found[2]);
            format!("{}{}{}", &found[1], source.map_or(&found[2], |it| &it.name), &found[3])
        };
        mention.replace_all(&message, restore).into_owned()
    }

    /// In one pass, since the user's name for a file may itself be a path under the home.
    fn restore_paths(&self, message: String, scratch: &Path) -> String {
        if !message.contains(['/', '\\']) {
            return message;
        }
        let mut all = Vec::new();
        let has_urls = message.contains("file://");
        for source in self.iter().filter(|it| has_urls || message.contains(&it.file_name())) {
            let pattern = format!(r"{}\b", pattern(&source.path));
            all.push(Replacement { pattern, shown: &source.name });
        }
        for folder in self.copies.iter().map(|it| it.path("")).chain([scratch.to_owned()]) {
            all.push(Replacement { pattern: pattern(&folder) + r"\b[/\\]*", shown: "" });
        }
        // The top folder is in every path, and is nobody's own.
        let is_own = |folder: &Path| folder.parent().is_some();
        if let Some(folder) = self.user_folder.as_ref().filter(|it| is_own(&it.path)) {
            all.push(Replacement {
                pattern: pattern(&folder.path) + r"[/\\]+",
                shown: &folder.name,
            });
        }
        if let Some(home) = env::home_dir().filter(|it| is_own(it)) {
            let pattern = pattern(&home) + r#"[/\\](?:[^\s"':]*[/\\])?"#;
            all.push(Replacement { pattern, shown: HIDDEN_FOLDERS });
        }
        let groups: Vec<_> = all.iter().map(|it| format!("({})", it.pattern)).collect();
        let restore = |found: &Captures<'_>| {
            let matched = found.iter().skip(1).position(|group| group.is_some());
            matched.map_or("", |index| all[index].shown)
        };
        regex(&groups.join("|")).replace_all(&message, restore).into_owned()
    }
}

/// Matches a path as tools write it: with either slash, with backslashes as escapes, or as a URL.
fn pattern(path: &Path) -> String {
    let character = |c: char| match c {
        '/' | '\\' => r"[/\\]+".to_owned(),
        _ if c.is_ascii_alphanumeric() => c.to_string(),
        _ => format!(r"(?:\\?{}|(?:%[0-9A-F]{{2}})+)", escape(&c.to_string())),
    };
    let path = path.to_string_lossy();
    let characters: String = path.trim_end_matches(['/', '\\']).chars().map(character).collect();
    format!("(?:file:///?)?{characters}")
}
