//! Which row of a sheet is whose. Every column is tried, so no platform's titles are needed.

use std::collections::{BTreeSet, HashMap};

use robot_kit::locale::Message;
use robot_kit::{message, text};
use unicode_normalization::UnicodeNormalization;

use super::sheet::{Row, Sheet};
use crate::download::Submission;

/// The spellings of an id or a name. Two that have one in common are the same.
type Keys = BTreeSet<String>;

/// A submission, as it is looked for.
struct Sought {
    keys: Keys,
    /// A student's report beside their program is no rival to it.
    has_code: bool,
}

/// What comes of looking for the students in one column, or for their names in two.
pub struct Matching {
    pub columns: Vec<usize>,
    /// For each submission, the indexes of the rows that fit it.
    pub fitting: Vec<BTreeSet<usize>>,
    /// For each submission, its row, if no other row fits it and no other code fits the row.
    pub sure: Vec<Option<usize>>,
}

pub struct Found {
    pub students: Matching,
    /// The columns with the students' names, if they are known.
    pub names: Vec<usize>,
}

/// By id, or else by name.
pub fn find(sheet: &Sheet, class: &[Submission]) -> Result<Found, Message> {
    let columns: Vec<_> = (0..sheet.header.width()).filter(|&it| it != sheet.column).collect();
    let id_keys = |it: &Submission| it.identity.ids.iter().map(|id| plain_id(id)).collect();
    let ids = sought(class, class.iter().map(id_keys).collect());
    let by_id = best(columns.iter().map(|&it| Matching::new(sheet, vec![it], &ids, ids_in)));

    let names = sought(class, name_keys(class));
    let pairs = columns.iter().flat_map(|&a| columns.iter().map(move |&b| vec![a, b]));
    let tried = columns.iter().map(|&it| vec![it]).chain(pairs.filter(|it| it[0] < it[1]));
    let by_name = best(tried.map(|columns| Matching::new(sheet, columns, &names, names_in)));

    // A few numbers can be in any column by chance, so ids must find half of those that they could.
    let most = class.iter().filter(|it| it.has_code).count().min(sheet.rows.len());
    let has_ids = by_id.first().is_some_and(|it| 2 * it.found() >= most);
    let name_columns = by_name.first().map(|it| it.columns.clone()).unwrap_or_default();
    let (mut equals, witnesses) = if has_ids { (by_id, by_name) } else { (by_name, Vec::new()) };
    if equals.is_empty() {
        let first = text::path(&class[0].name);
        return Err(message!("sheet-no-students", first = first));
    }
    let students = equals.remove(0);
    let rival = equals.iter().find(|it| it.sure != students.sure);
    if let Some(rival) = rival.or(witnesses.first().filter(|it| it.contradicts(&students))) {
        let [first, second] = [&students, rival].map(|it| it.titles(sheet));
        return Err(message!("sheet-columns-disagree", first = first, second = second));
    }
    Ok(Found { students, names: name_columns })
}

fn sought(class: &[Submission], keys: Vec<Keys>) -> Vec<Sought> {
    class.iter().zip(keys).map(|(it, keys)| Sought { keys, has_code: it.has_code }).collect()
}

/// Those that find the most students, and at least one.
fn best(all: impl Iterator<Item = Matching>) -> Vec<Matching> {
    let mut all: Vec<_> = all.filter(|it| it.found() > 0).collect();
    let most = all.iter().map(Matching::found).max();
    all.retain(|it| Some(it.found()) == most);
    all
}

impl Matching {
    fn new(
        sheet: &Sheet,
        columns: Vec<usize>,
        class: &[Sought],
        keys_in: fn(&str) -> Keys,
    ) -> Self {
        let mut rows_of_key = HashMap::<_, Vec<_>>::new();
        for (at, row) in sheet.rows.iter().enumerate() {
            for key in joined(row, &columns).map(|it| keys_in(&it)).unwrap_or_default() {
                rows_of_key.entry(key).or_default().push(at);
            }
        }
        rows_of_key.remove("");
        let rows_of = |it: &Sought| {
            it.keys.iter().filter_map(|key| rows_of_key.get(key)).flatten().copied().collect()
        };
        let fitting: Vec<BTreeSet<_>> = class.iter().map(rows_of).collect();
        let sure = |(nth, rows): (usize, &BTreeSet<usize>)| {
            let row = rows.first().filter(|_| rows.len() == 1)?;
            let mut rivals = (0..class.len()).filter(|&it| it != nth && class[it].has_code);
            (!rivals.any(|it| fitting[it].contains(row))).then_some(*row)
        };
        let sure = fitting.iter().enumerate().map(sure).collect();
        Self { columns, fitting, sure }
    }

    fn found(&self) -> usize {
        self.sure.iter().flatten().collect::<BTreeSet<_>>().len()
    }

    fn contradicts(&self, other: &Self) -> bool {
        self.sure.iter().zip(&other.sure).any(|(a, b)| a.is_some() && b.is_some() && a != b)
    }

    pub fn titles(&self, sheet: &Sheet) -> Message {
        self.columns.iter().map(|&it| format!("`{}`", text::path(sheet.header.text(it)))).collect()
    }
}

/// The text of some cells, if none of them is empty.
pub fn joined(row: &Row, columns: &[usize]) -> Option<String> {
    let texts: Vec<_> = columns.iter().map(|&it| row.text(it)).collect();
    (!texts.contains(&"")).then(|| texts.join(" "))
}

/// A spreadsheet drops the zeros at the start of a number.
fn plain_id(id: &str) -> String {
    id.trim_start_matches('0').to_lowercase()
}

/// `Participant 31`, `#31` and `="031"` are 31. An address gives its username.
fn ids_in(cell: &str) -> Keys {
    let number = cell.trim_end_matches('"').trim_start_matches(|c: char| !c.is_ascii_digit());
    let number = Some(number).filter(|it| it.bytes().all(|byte| byte.is_ascii_digit()));
    let username = cell.trim_start_matches('#').split('@').next();
    [Some(cell), number, username].into_iter().flatten().map(plain_id).collect()
}

/// `Lee, Mary Ann` is `Mary Ann Lee` too, and Canvas's `leemaryann`.
fn names_in(cell: &str) -> Keys {
    let words = words(cell);
    (0..words.len()).map(|at| [&words[at..], &words[..at]].concat().concat()).collect()
}

/// A name is never a part of a longer one. Only numbers may be beside it, and words that the whole
/// class has, as in `2026001 Ann Lee homework`.
fn name_keys(class: &[Submission]) -> Vec<Keys> {
    let names_of = |it: &Submission| it.identity.names.iter().map(|name| words(name)).collect();
    let class: Vec<Vec<_>> = class.iter().map(names_of).collect();
    let is_common = |word: &String| class.iter().all(|names| names.concat().contains(word));
    let spellings = |words: &Vec<String>| {
        let letters = words.iter().filter(|word| !word.starts_with(char::is_numeric));
        let own = letters.clone().filter(|word| !is_common(word));
        [words.concat(), letters.cloned().collect(), own.cloned().collect()]
    };
    class.iter().map(|names| names.iter().flat_map(spellings).collect()).collect()
}

/// Runs of letters or of digits, in lower case. macOS writes `é` as two characters.
fn words(text: &str) -> Vec<String> {
    let chars: Vec<_> = text.nfkc().flat_map(char::to_lowercase).collect();
    let kind = |c: &char| (c.is_alphanumeric(), c.is_numeric());
    let runs = chars.chunk_by(|a, b| kind(a) == kind(b));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}
