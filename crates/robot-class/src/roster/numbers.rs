//! Short numbers prove nothing, but they can choose between rows that already fit.

use std::collections::HashSet;

use super::columns::short_keys;
use super::matching::Claim;
use super::path::{ShortNumber, Side};
use super::words::words;
use crate::sheet::Sheet;

/// A column whose numbers the class has in its paths, such as those of the rows or the classes.
pub struct Numbers {
    /// For each row.
    keys: Vec<Vec<String>>,
    /// The words of its title and its cells. The 2 of `2班` belongs only to a column that has 班.
    labels: HashSet<String>,
    /// Where the class writes them.
    side: Side,
    /// Those in the paths of students who do not have them here, as a task's number is.
    misused: HashSet<String>,
}

impl Numbers {
    /// A score can equal one student's number by chance, but not those of most.
    pub fn if_used(sheet: &Sheet, column: usize, side: Side, claims: &[Claim<'_>]) -> Option<Self> {
        let cells = sheet.rows.iter().chain([&sheet.header]).map(|row| row.text(column));
        let labels = cells.flat_map(words).map(|it| it.text).collect();
        let keys = short_keys(sheet, column);
        let mut numbers = Self { keys, labels, side, misused: HashSet::new() };

        let with_numbers = || claims.iter().filter(|it| it.is_proved() && !it.numbers.is_empty());
        let mut agreeing = Vec::new();
        for claim in with_numbers() {
            let rows = numbers.rows_for(claim);
            let own: Vec<_> = rows.iter().flat_map(|&row| numbers.keys[row].clone()).collect();
            let others = numbers.given_in(claim).into_iter().filter(|it| !own.contains(it));
            numbers.misused.extend(others);
            agreeing.extend(own.last().cloned());
        }
        let vary = agreeing.iter().any(|it| *it != agreeing[0]);
        let are_ids = with_numbers().all(|it| it.sender.id.is_some());
        (2 * agreeing.len() > with_numbers().count() && (vary || are_ids)).then_some(numbers)
    }

    /// The keys of a submission's numbers that may be from this column.
    fn given_in(&self, claim: &Claim<'_>) -> Vec<String> {
        let may_be_meant = |it: &&ShortNumber| {
            it.side == self.side && it.label.as_ref().is_none_or(|it| self.labels.contains(it))
        };
        claim.numbers.iter().filter(may_be_meant).map(|it| it.key.clone()).collect()
    }

    /// Of the rows that a submission fits, those whose number it has.
    fn rows_for(&self, claim: &Claim<'_>) -> Vec<usize> {
        let given = self.given_in(claim);
        let has_number = |&row: &usize| self.keys[row].iter().any(|it| given.contains(it));
        claim.rows.iter().copied().filter(has_number).collect()
    }
}

/// The one row that a submission's numbers choose.
pub fn choose(columns: &[Numbers], claim: &Claim<'_>) -> Option<usize> {
    let mut chosen = None;
    let mut is_clear = false;
    for column in columns {
        let [row] = column.rows_for(claim)[..] else { continue };
        if chosen.replace(row).is_some_and(|other| other != row) {
            return None;
        }
        is_clear |= !column.keys[row].iter().any(|it| column.misused.contains(it));
    }
    chosen.filter(|_| is_clear)
}

/// Whether the sheet has the platform's ids, but not this sender's. Then the sender is a namesake.
pub fn lack_id(columns: &[Numbers], claim: &Claim<'_>) -> bool {
    let mut keys = columns.iter().flat_map(|it| &it.keys).flatten();
    let is_given = |key: &String| claim.numbers.iter().any(|it| it.key == *key);
    claim.sender.id.is_some() && !columns.is_empty() && !keys.any(is_given)
}
