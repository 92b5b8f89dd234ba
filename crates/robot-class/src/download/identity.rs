//! What may say who a student is, to find them in a gradebook.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::clutter;
use super::entry::{Entry, MAX_DEPTH};

/// A short number in a name, as in `hw_3_ann`, is no id. Nor is a course's, as in `cs101`.
static IDS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    [r"[[:alnum:]]*\d{3}[[:alnum:]]*", r"\d{6,}"].map(|it| Regex::new(it).expect("it is valid"))
});

#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub ids: Vec<String>,
    pub names: Vec<String>,
}

impl Identity {
    /// Without a platform, it may be in the entry's name, in a folder around it, or in the name of
    /// the only thing in it.
    pub(super) fn of(entry: &Entry) -> Self {
        let only_child = |entry: &Entry| {
            let is_open = entry.is_folder_or_zip() && !entry.is_link_to_folder();
            let mut inside = is_open.then(|| entry.list())?.ok()?;
            inside.retain(clutter::may_be_work);
            inside.pop().filter(|_| inside.is_empty())
        };
        let inwards = std::iter::successors(Some(entry.clone()), only_child).take(MAX_DEPTH);
        let mut names: Vec<_> = inwards.map(|it| it.stem().to_owned()).collect();
        let around = entry.shown.rsplit('/').skip(1);
        names.extend(around.map(|it| it.trim_end_matches(".zip").to_owned()));

        let found = names.iter().flat_map(|name| IDS.iter().flat_map(|it| it.find_iter(name)));
        let ids = found.map(|it| it.as_str()).chain([entry.stem()]).map(str::to_owned).collect();
        Self { ids, names }
    }
}
