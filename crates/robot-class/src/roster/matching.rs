//! Each submission's row. Its paths must prove one student, and name no other.

use std::collections::BTreeSet;

use super::numbers::{self, Numbers};
use super::path::{Mention, Path, ShortNumber, Side, rows_of};
use super::strangers::Unknown;
use super::weight::{CommonWords, Weight};
use super::words::key_of;
use super::{Roster, Rows};
use crate::sheet::{Row, Sheet};

/// All that says whose a submission is.
#[derive(Clone, Debug, Default)]
pub struct Sender {
    /// Those of its sources, or of its other files if it has none.
    pub paths: Vec<String>,
    pub has_code: bool,
    /// From a platform, and so without slips.
    pub id: Option<String>,
    /// The name that comes with the id, if both may be a group's.
    pub group: Option<String>,
}

#[derive(Debug)]
pub enum Match {
    /// The columns are those that prove it.
    Sure { row: usize, columns: BTreeSet<usize> },
    /// Another program fits this row too.
    Shared(usize),
    /// The rows that it may belong to, if there are any.
    Doubtful(Rows),
}

/// What one submission says, before it is compared with the others.
pub struct Claim<'a> {
    pub sender: &'a Sender,
    /// The rows that it fits.
    pub rows: Rows,
    /// The columns that prove it to be from one of them.
    pub proof: BTreeSet<usize>,
    /// Its platform's id, or else the short numbers in its paths.
    pub numbers: Vec<ShortNumber>,
    pub unknown: Unknown<'a>,
}

impl Roster {
    /// The rows of all the students that a path may name. `id` is the [`Sender`]'s.
    pub(crate) fn rows_in(&self, path: &str, id: Option<&str>) -> Rows {
        let paths = [Path::read(path, id, self)];
        rows_of(mentions(&paths, Weight::Part, &CommonWords::default()))
    }

    pub(crate) fn find(&self, sheet: &Sheet, class: &[&Sender]) -> Vec<Match> {
        let read = |sender: &&Sender| {
            sender.paths.iter().map(|it| Path::read(it, sender.id.as_deref(), self)).collect()
        };
        let paths: Vec<Vec<_>> = class.iter().map(read).collect();
        let common = CommonWords::of(&paths);
        let claim = |nth: usize| Claim::new(class[nth], &paths[nth], &common, sheet);
        let mut claims: Vec<_> = (0..class.len()).map(claim).collect();

        let places = sheet.other_columns().flat_map(|it| [(it, Side::Before), (it, Side::After)]);
        let used = |(column, side)| Numbers::if_used(sheet, column, side, &claims);
        let columns: Vec<_> = places.filter_map(used).collect();
        for claim in claims.iter_mut().filter(|it| it.is_proved()) {
            if numbers::lack_id(&columns, claim) {
                claim.proof.clear();
            } else if let Some(row) = numbers::choose(&columns, claim) {
                claim.rows = Rows::from([row]);
            }
        }
        let strangers = self.strangers(sheet, &claims);
        for (claim, _) in claims.iter_mut().zip(strangers).filter(|(_, is_stranger)| *is_stranger) {
            claim.proof.clear();
        }

        let settle = |claim: &Claim<'_>| match claim.row() {
            Some(row) if claims.iter().any(|other| other.is_rival_to(claim)) => Match::Shared(row),
            Some(row) => Match::Sure { row, columns: claim.proof.clone() },
            None => Match::Doubtful(claim.rows.clone()),
        };
        claims.iter().map(settle).collect()
    }
}

impl<'a> Claim<'a> {
    fn new(sender: &'a Sender, paths: &'a [Path<'_>], common: &CommonWords, sheet: &Sheet) -> Self {
        let counted = mentions(paths, Weight::Part, common);
        let id = sender.id.as_deref().map(key_of);
        let mut proofs = mentions(paths, Weight::Proof, common);
        // What may be only a part of a name can contradict a proof, but it chooses no row.
        if rows_of_all(&counted).is_empty() {
            proofs.clear();
        }
        let rows = match (&proofs[..], &counted[..]) {
            ([], []) => rows_of(mentions(paths, Weight::Chance, common)),
            ([], _) => rows_of(counted),
            _ => rows_of_all(&proofs),
        };
        if let Some(name) = &sender.group
            && rows.iter().all(|&row| has_other_name(&sheet.rows[row], name))
        {
            // A group's id can equal a student's.
            proofs.retain(|it| Some(&it.key) != id.as_ref());
        }
        let proof = proofs.iter().flat_map(|it| it.owners.columns.clone()).collect();

        let numbers = match id {
            Some(key) => vec![ShortNumber { key, label: None, side: Side::After }],
            None => paths.iter().flat_map(Path::short_numbers).collect(),
        };
        Self { sender, rows, proof, numbers, unknown: Unknown::of(paths, common) }
    }

    pub fn is_proved(&self) -> bool {
        !self.proof.is_empty()
    }

    pub fn row(&self) -> Option<usize> {
        self.rows.first().copied().filter(|_| self.rows.len() == 1 && self.is_proved())
    }

    /// Of two programs for one row, either may be a namesake's. If just one of them has an id that
    /// is not in the sheet, it is that one.
    fn is_rival_to(&self, other: &Self) -> bool {
        let are_programs = self.sender.has_code && other.sender.has_code;
        let gives_way = !self.unknown.ids.is_empty() && other.unknown.ids.is_empty();
        self.row() == other.row() && !std::ptr::eq(self, other) && are_programs && !gives_way
    }
}

/// Those that have at least this weight.
fn mentions<'a>(
    paths: &'a [Path<'a>],
    least: Weight,
    common: &CommonWords,
) -> Vec<&'a Mention<'a>> {
    let of_path =
        |path: &'a Path<'a>| path.mentions.iter().filter(move |it| path.weigh(it, common) >= least);
    paths.iter().flat_map(of_path).collect()
}

/// The rows that have every one of these.
fn rows_of_all(mentions: &[&Mention<'_>]) -> Rows {
    let mut rows = rows_of(mentions.iter().copied());
    rows.retain(|row| mentions.iter().all(|it| it.owners.rows.contains(row)));
    rows
}

fn has_other_name(row: &Row, name: &str) -> bool {
    let has_any_name = row.texts().any(|it| !it.contains(char::is_numeric));
    has_any_name && !row.texts().any(|it| key_of(it).contains(&key_of(name)))
}
