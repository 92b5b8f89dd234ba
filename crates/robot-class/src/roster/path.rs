//! Where a file's path has a student's name, username or id.

use std::ops::Range;

use super::words::{Word, is_short_number, key, key_of, words};
use super::{Owners, Roster, Rows};

/// No name has more words.
const MAX_WORDS: usize = 12;

pub struct Path<'a> {
    pub roster: &'a Roster,
    pub words: Vec<Word>,
    pub mentions: Vec<Mention<'a>>,
}

/// Some words of a path that are in the sheet too.
pub struct Mention<'a> {
    pub key: String,
    pub owners: &'a Owners,
    pub span: Range<usize>,
}

pub struct ShortNumber {
    pub key: String,
    pub label: Option<String>,
    pub side: Side,
}

/// Where a number stands, seen from the student's name or id.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Before,
    After,
}

impl<'a> Path<'a> {
    /// If a platform has given the sender's `id`, no other short number is one.
    pub fn read(path: &str, id: Option<&str>, roster: &'a Roster) -> Self {
        let words = words(without_extension(path));
        let mention = |span: Range<usize>| {
            let key = key(&words[span.clone()]);
            let owners = if is_short_number(&words[span.clone()]) {
                roster.short_ids.get(&key).filter(|_| id.is_none_or(|id| key_of(id) == key))?
            } else {
                roster.owners.get(&key)?
            };
            Some(Mention { key, owners, span })
        };
        let mut mentions = Vec::<Mention<'_>>::new();
        for start in 0..words.len() {
            let in_same_name = words[start + 1..].iter().take_while(|it| !it.starts_name());
            let last_end = start + 1 + in_same_name.take(MAX_WORDS).count();
            // The longest that fits counts, and nothing within it: 张三丰 is not 张三.
            let first_end = mentions.last().map_or(0, |it| it.span.end).max(start) + 1;
            mentions.extend((first_end..=last_end).rev().find_map(|end| mention(start..end)));
        }
        Self { roster, words, mentions }
    }

    /// The words that are in no mention. Chinese characters with no gap between them come together.
    pub fn other_words(&self) -> impl Iterator<Item = &[Word]> {
        let ends = self.mentions.iter().map(|it| it.span.start).chain([self.words.len()]);
        let starts = [0].into_iter().chain(self.mentions.iter().map(|it| it.span.end));
        let between = starts.zip(ends).filter_map(|(start, end)| self.words.get(start..end));
        between.flat_map(|it| it.chunk_by(|a, b| a.is_wide() && b.is_wide() && b.gap.is_empty()))
    }

    pub fn short_numbers(&self) -> impl Iterator<Item = ShortNumber> {
        let student = self.mentions.first().map_or(0, |it| it.span.start);
        let number = move |at: usize| ShortNumber {
            key: key(&self.words[at..=at]),
            label: self.label(&(at..at + 1)),
            side: if at < student { Side::Before } else { Side::After },
        };
        (0..self.words.len()).filter(|&at| is_short_number(&self.words[at..=at])).map(number)
    }

    /// What touches a number and says what it counts, as in `2班`, `hw3`, or the `(2)` of a copy.
    /// A Chinese name says nothing of the kind, and nor does 号, which means "number".
    pub fn label(&self, number: &Range<usize>) -> Option<String> {
        let gap = &self.words[number.start].gap;
        let after = self.words.get(number.end).filter(|it| it.gap.is_empty()).map(|_| number.end);
        let before = number.start.checked_sub(1).filter(|_| gap.is_empty());
        let is_in_name = |at: &usize| {
            self.words[*at].is_wide() && self.mentions.iter().any(|it| it.span.contains(at))
        };
        let touching = after.into_iter().chain(before).find(|at| !is_in_name(at));
        let bracket = gap.ends_with('(').then_some("(");
        let label = touching.map(|at| self.words[at].text.as_str()).or(bracket);
        label.filter(|&it| it != "号").map(str::to_owned)
    }
}

pub fn rows_of<'a>(mentions: impl IntoIterator<Item = &'a Mention<'a>>) -> Rows {
    mentions.into_iter().flat_map(|it| it.owners.rows.clone()).collect()
}

/// `js` and `go` could be usernames.
fn without_extension(path: &str) -> &str {
    let path = path.trim_end_matches(".txt");
    path.rsplit_once('.').filter(|(_, end)| !end.contains('/')).map_or(path, |(start, _)| start)
}
