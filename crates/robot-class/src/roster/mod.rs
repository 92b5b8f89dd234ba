//! The sheet as the list of the class: which of its students a path names.
//!
//! | Module | Its question |
//! |---|---|
//! | `columns` | Which cells tell the students apart? |
//! | `path` | Where does a path have one of them? |
//! | `weight` | Does that prove anything, with these words beside it? |
//! | `numbers` | Which of two namesakes is it? |
//! | `strangers` | Could it be from someone who is not in the sheet? |
//! | `matching` | So which row is each submission's? |

mod columns;
mod matching;
mod numbers;
mod path;
mod strangers;
#[cfg(test)]
mod tests;
mod weight;
mod words;

use std::collections::{BTreeSet, HashMap, HashSet};

use columns::Field;
pub use matching::{Match, Sender};
use words::{LONG_NUMBER, key_of, words};

use crate::sheet::Sheet;

/// An id that has lost its zeros must keep this many digits, or it could be a row's number.
const MIN_ID_LEN: usize = LONG_NUMBER - 2;

/// Indexes of a sheet's rows.
pub type Rows = BTreeSet<usize>;

/// The default has no students, and is for a class without a sheet.
#[derive(Default)]
pub struct Roster {
    /// The names, usernames and long ids, by their keys.
    owners: HashMap<String, Owners>,
    /// The numbers in the column that the teacher has named as the ids.
    short_ids: HashMap<String, Owners>,
    /// Every first name and last name.
    name_words: HashSet<String>,
    /// Those that say who the students are.
    pub(crate) columns: BTreeSet<usize>,
    /// Those of them that have names.
    name_columns: BTreeSet<usize>,
}

/// Where the sheet has a name, a username or an id.
#[derive(Default)]
struct Owners {
    rows: Rows,
    columns: BTreeSet<usize>,
    is_part_of_id: bool,
}

impl Roster {
    pub(crate) fn new(sheet: &Sheet, id_column: Option<usize>) -> Self {
        let mut roster = Self::default();
        for field in columns::identifying(sheet) {
            roster.add(&field);
            if field.has_names() {
                roster.add_short_names(&field);
            }
        }
        let Some(column) = id_column else { return roster };
        roster.columns.insert(column);
        for (at, keys) in columns::short_keys(sheet, column).into_iter().enumerate() {
            for key in keys {
                roster.owners.entry(key.clone()).or_default().add(at, &[column]);
                roster.short_ids.entry(key).or_default().add(at, &[column]);
            }
        }
        roster
    }

    fn add(&mut self, field: &Field) {
        let has_names = field.has_names();
        let is_lower_case = field.is_lower_case();
        for (row, value) in field.values.iter().enumerate() {
            let letters = value.matches(char::is_alphabetic).count();
            if letters < 2 && value.matches(char::is_alphanumeric).count() < MIN_ID_LEN {
                continue;
            }
            self.columns.extend(&field.columns);
            // `Lee, Mary Ann` is `Mary Ann Lee` too.
            let mut parts = parts_of(value);
            for _ in 0..if has_names { parts.len() } else { 1 } {
                let owners = self.owners.entry(key_of(&parts.join(" "))).or_default();
                owners.add(row, &field.columns);
                owners.is_part_of_id |= field.is_part_of_id;
                parts.rotate_left(1);
            }
            if has_names && (parts.len() > 1 || !is_lower_case) {
                let words =
                    words(value).into_iter().filter(|it| it.is_letters() && it.text.len() > 1);
                self.name_words.extend(words.map(|it| it.text));
                self.name_columns.extend(&field.columns);
            }
        }
    }

    /// `Ann Marie Lee` may call herself `Ann Lee`, and so may anyone else who has both of these names.
    fn add_short_names(&mut self, field: &Field) {
        let names: Vec<_> = field.values.iter().map(|it| parts_of(it)).collect();
        for [first, last] in field.values.iter().filter_map(|it| without_middle_names(it)) {
            let has_both = |&row: &usize| names[row].contains(&first) && names[row].contains(&last);
            for row in (0..names.len()).filter(has_both) {
                for name in [format!("{first} {last}"), format!("{last} {first}")] {
                    self.owners.entry(key_of(&name)).or_default().add(row, &field.columns);
                }
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.owners.is_empty()
    }
}

impl Owners {
    fn add(&mut self, row: usize, columns: &[usize]) {
        self.rows.insert(row);
        self.columns.extend(columns);
    }
}

fn parts_of(name: &str) -> Vec<&str> {
    name.split([' ', ',']).filter(|it| !it.is_empty()).collect()
}

/// Of `Ann Marie Lee` or `Lee, Ann Marie`. `None` if the name has nothing to leave out.
fn without_middle_names(name: &str) -> Option<[&str; 2]> {
    let [first, _, .., last] = parts_of(name)[..] else { return None };
    let after_comma = name.split_once(',').and_then(|(_, rest)| rest.split_whitespace().next());
    Some([first, after_comma.unwrap_or(last)])
}
