//! What in a sheet tells its students apart. Names, usernames and ids differ from row to row, and
//! classes, groups and remarks do not.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::words::{LONG_NUMBER, Word, key, key_of, words};
use crate::sheet::Sheet;

/// A first name and a last name may have a middle name between them.
const MAX_NAME_COLUMNS: usize = 3;

/// In a small sheet, even the classes or the remarks may all differ, and a nickname can be anybody's
/// name. These titles give them away.
const NOT_OWN: &str = r"(?ix) 班 | 组 | 专业 | 学院 | 师 | 状态 | 备注 | 昵称
    | \b(class|section|group|team|partner|teacher|tutor|marker|status|comment|remark|note|nickname)s?\b";

/// A column, the same part of each of its cells, or a name from two columns.
pub struct Field {
    pub columns: Vec<usize>,
    /// One for each row. It may be empty.
    pub values: Vec<String>,
    /// Whether these are only the digits of ids such as `B23040110`.
    pub is_part_of_id: bool,
}

/// The fields that can say who a student is.
pub fn identifying(sheet: &Sheet) -> Vec<Field> {
    let not_own = Regex::new(NOT_OWN).expect("the pattern is valid");
    let mut singles: Vec<_> =
        sheet.other_columns().flat_map(|it| Field::parts_of(sheet, it)).collect();
    let title = |field: &Field| sheet.header.text(field.columns[0]);
    singles.retain(|it| it.has_long_numbers() || !not_own.is_match(title(it)));

    let mut names: Vec<_> = singles.iter().filter(|it| it.has_names()).collect();
    if !names.iter().all(|it| it.is_lower_case()) {
        names.retain(|it| !it.is_lower_case());
    }
    let pairs = names.iter().flat_map(|first| names.iter().filter_map(|last| first.joined(last)));
    let pairs: Vec<_> = pairs.collect();

    // Even in a small class two students may have one name, so the likeliest names may repeat.
    let most_names = names.iter().map(|it| it.different()).max();
    let students = sheet.rows.iter().filter(|row| row.texts().next().is_some()).count();
    let identifies = |field: &Field| {
        let (filled, different) = (field.filled().count(), field.different());
        let may_repeat = field.has_names() && Some(different) >= most_names;
        let least_percent = if may_repeat { 50 } else { 75 };
        2 * filled >= students && 100 * different >= least_percent * filled
    };
    singles.into_iter().chain(pairs).filter(identifies).collect()
}

impl Field {
    /// `Ann Lee <B23040110@example.edu>` has `Ann Lee`, `B23040110` and `23040110`.
    fn parts_of(sheet: &Sheet, column: usize) -> [Self; 3] {
        let part = |cut: fn(&str) -> String, is_part_of_id| {
            let cells = sheet.rows.iter().map(|row| without_format(row.text(column)));
            let values = cells.map(|it| cut(&it)).collect();
            Self { columns: vec![column], values, is_part_of_id }
        };
        [part(|it| piece(it, 0), false), part(|it| piece(it, 1), false), part(digits_of_id, true)]
    }

    fn joined(&self, last: &Self) -> Option<Self> {
        let is_near = (1..MAX_NAME_COLUMNS).any(|step| self.columns[0] + step == last.columns[0]);
        let join = |(first, last): (&String, &String)| {
            let has_both = !first.is_empty() && !last.is_empty();
            if has_both { format!("{first}, {last}") } else { String::new() }
        };
        is_near.then(|| Self {
            columns: vec![self.columns[0], last.columns[0]],
            values: self.values.iter().zip(&last.values).map(join).collect(),
            is_part_of_id: false,
        })
    }

    fn filled(&self) -> impl Iterator<Item = &String> {
        self.values.iter().filter(|it| !it.is_empty())
    }

    fn different(&self) -> usize {
        self.filled().map(|it| key_of(it)).collect::<HashSet<_>>().len()
    }

    fn mostly(&self, test: fn(&str) -> bool) -> bool {
        2 * self.filled().filter(|it| test(it)).count() > self.filled().count()
    }

    fn has_long_numbers(&self) -> bool {
        self.mostly(|it| it.matches(char::is_numeric).count() >= LONG_NUMBER)
    }

    pub fn has_names(&self) -> bool {
        self.mostly(|it| !it.contains(char::is_numeric))
    }

    /// As usernames are, and names are not.
    pub fn is_lower_case(&self) -> bool {
        self.mostly(|it| it.contains(char::is_lowercase) && !it.contains(char::is_uppercase))
    }
}

/// A cell without what a spreadsheet adds to a number. A date, a time or a fraction gives nothing.
fn without_format(cell: &str) -> String {
    static FORMS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        let grouped = r"^\d{1,3}([,. '\u{a0}\u{202f}]\d{3})+$";
        let whole = r"^(\d+)[.,]0+$";
        let measure = r"^\d+[.,]\d|\d:\d\d|(^|\D)\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}($|\D)";
        [grouped, whole, measure].map(|it| Regex::new(it).expect("the pattern is valid"))
    });
    let [grouped, whole, measure] = &*FORMS;
    let cell = whole.replace(cell, "$1");
    if grouped.is_match(&cell) {
        cell.matches(char::is_numeric).collect()
    } else if measure.is_match(&cell) {
        String::new()
    } else {
        cell.into_owned()
    }
}

/// The text before a bracket, or the `nth` after one, without an address's domain. A Chinese name
/// has no digits, so `计科1班` and `计科2班` are the same.
fn piece(cell: &str, nth: usize) -> String {
    let before_domain = cell.split('@').next().unwrap_or_default();
    let piece = before_domain.split(['(', '（', '<', '[']).nth(nth).unwrap_or_default();
    let is_wide = words(piece).iter().any(Word::is_wide);
    piece.replace(|c: char| is_wide && c.is_numeric(), "").trim().to_owned()
}

fn digits_of_id(cell: &str) -> String {
    let mut words = words(cell);
    let is_all = words.len() == 1;
    words.retain(|it| it.is_long_number() && !is_all);
    words.pop().map(|it| it.text).unwrap_or_default()
}

/// For each row, the keys that a short id in this column can have: the cell's, and that of the number
/// in `Participant 31` or `2班`. The 2 of `jsmith2` is no id, since most rows have other words.
pub fn short_keys(sheet: &Sheet, column: usize) -> Vec<Vec<String>> {
    let cells: Vec<_> = sheet.rows.iter().map(|row| without_format(row.text(column))).collect();
    let letters: Vec<_> =
        cells.iter().map(|it| it.replace(|c: char| !c.is_alphabetic(), "")).collect();
    let filled = cells.iter().filter(|it| !it.is_empty()).count();
    let keys = |(cell, own): (&String, &String)| {
        let is_usual = || 2 * letters.iter().filter(|&it| it == own).count() > filled;
        let number = words(cell).into_iter().rfind(Word::is_number);
        let number = number.filter(|_| !own.is_empty() && is_usual()).map(|it| key(&[it]));
        [key_of(cell)].into_iter().chain(number).filter(|it| !it.is_empty()).collect()
    };
    cells.iter().zip(&letters).map(keys).collect()
}
