//! Someone who is not in the sheet can have a student's name, or type a student's id by mistake.
//! Then the path's name and its id disagree, though only one of them is in the sheet.

use super::Roster;
use super::matching::Claim;
use super::path::Path;
use super::weight::CommonWords;
use super::words::{Word, key, words};
use crate::sheet::Sheet;

/// An id with more wrong digits than this is no typing slip.
const MAX_SLIPS: usize = 2;

/// What a submission has that the sheet does not.
pub struct Unknown<'a> {
    /// The keys of its long numbers.
    pub ids: Vec<String>,
    /// What looks like a name, and is in the same part of a path as a long number.
    names: Vec<&'a [Word]>,
}

impl<'a> Unknown<'a> {
    pub fn of(paths: &'a [Path<'_>], common: &CommonWords) -> Self {
        let other_words = paths.iter().flat_map(Path::other_words);
        let ids = other_words.filter(|it| it[0].is_long_number()).map(key).collect();

        let parts = paths.iter().flat_map(|it| it.words.chunk_by(|_, b| !b.gap.contains('/')));
        let with_id = parts.filter(|it| it.iter().any(Word::is_long_number));
        let runs = with_id.flat_map(|it| it.chunk_by(Word::may_share_name));
        let names = runs.filter(|it| (2..=3).contains(&it.len()) && !common.is_in(it)).collect();
        Self { ids, names }
    }
}

impl Roster {
    /// For each submission, whether it may be a stranger's. What most of the class does is no sign of
    /// that: all may give a date, and if few give a name, the word beside an id may be anything.
    pub(super) fn strangers(&self, sheet: &Sheet, claims: &[Claim<'_>]) -> Vec<bool> {
        let is_usual = |test: &dyn Fn(&Claim<'_>) -> bool| {
            let count = claims.iter().filter(|it| test(it)).count();
            count > 1 && 2 * count > claims.len()
        };
        let gives_name = |it: &Claim<'_>| !it.proof.is_disjoint(&self.name_columns);
        let gives_only_name = |it: &Claim<'_>| it.proof.is_subset(&self.name_columns);
        let has_other_id = |it: &Claim<'_>| gives_only_name(it) && self.has_other_id(sheet, it);
        let (names_are_usual, numbers_are_usual) = (is_usual(&gives_name), is_usual(&has_other_id));

        let disagrees = |it| {
            !numbers_are_usual && has_other_id(it)
                || names_are_usual && !gives_name(it) && self.has_other_name(sheet, it)
        };
        // A platform knows who sent a file, whatever it is called.
        claims.iter().map(|it| it.sender.id.is_none() && disagrees(it)).collect()
    }

    /// Whether it has a number as long as its row's id, and quite different.
    fn has_other_id(&self, sheet: &Sheet, claim: &Claim<'_>) -> bool {
        let Some(row) = claim.row() else { return false };
        let own = self.columns.iter().flat_map(|&it| words(sheet.rows[row].text(it)));
        let slips = |own: String| {
            let alike = claim.unknown.ids.iter().filter(|it| it.len() == own.len());
            alike.map(|it| strsim::osa_distance(it, &own)).min()
        };
        let fewest = own.filter(Word::is_long_number).filter_map(|it| slips(key(&[it]))).min();
        fewest.is_some_and(|it| it > MAX_SLIPS)
    }

    /// Whether it has a name in the script of its row's name, with no word of that.
    fn has_other_name(&self, sheet: &Sheet, claim: &Claim<'_>) -> bool {
        let Some(row) = claim.row() else { return false };
        let cells = self.name_columns.iter().map(|&it| sheet.rows[row].text(it));
        let own: Vec<_> = cells.flat_map(words).filter(|it| !it.is_number()).collect();
        claim.unknown.names.iter().any(|name| {
            let is_same_script = own.iter().any(|it| it.is_wide() == name[0].is_wide());
            is_same_script && !name.iter().any(|word| own.iter().any(|it| it.text == word.text))
        })
    }
}
