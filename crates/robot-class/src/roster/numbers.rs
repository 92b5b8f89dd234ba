//! Short numbers prove nothing, but they can choose between rows that already fit.

use std::collections::HashSet;

use super::columns::short_keys;
use super::matching::Claim;
use crate::sheet::Sheet;

/// A column whose numbers the class has in its paths, such as those of the rows or the classes.
pub struct Numbers {
    /// For each row.
    keys: Vec<Vec<String>>,
    /// Those in the paths of students who do not have them here, as a task's number is.
    misused: HashSet<String>,
}

impl Numbers {
    /// A score can equal one student's number by chance, but not those of most.
    pub fn if_used(sheet: &Sheet, column: usize, claims: &[Claim<'_>]) -> Option<Self> {
        let keys = short_keys(sheet, column);
        let mut numbers = Self { keys, misused: HashSet::new() };
        let with_numbers = || claims.iter().filter(|it| it.is_proved() && !it.numbers.is_empty());
        let mut agreeing = Vec::new();
        for claim in with_numbers() {
            let rows = numbers.rows_for(claim);
            let own: Vec<_> = rows.iter().flat_map(|&row| numbers.keys[row].clone()).collect();
            numbers.misused.extend(claim.numbers.iter().filter(|it| !own.contains(it)).cloned());
            agreeing.extend(own.last().cloned());
        }
        let vary = agreeing.iter().any(|it| *it != agreeing[0]);
        let are_ids = with_numbers().all(|it| it.sender.id.is_some());
        (2 * agreeing.len() > with_numbers().count() && (vary || are_ids)).then_some(numbers)
    }

    /// Of the rows that a submission fits, those whose number it has.
    fn rows_for(&self, claim: &Claim<'_>) -> Vec<usize> {
        let has_number = |&row: &usize| self.keys[row].iter().any(|it| claim.numbers.contains(it));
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
    claim.sender.id.is_some() && !columns.is_empty() && !keys.any(|it| claim.numbers.contains(it))
}
