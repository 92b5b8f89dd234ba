//! Every way in which a file departs from the statement.

use std::collections::BTreeMap;
use std::io;

use robot_core::{FaultKind, Policy};

use super::diagnostic::{Diagnostic, Severity};
use super::error::Result;
use super::reader::{Item, Reader};
use super::source::Source;

/// How many different faults of one name are shown in full. The rest are counted with the last.
const MAX_OF_A_NAME: usize = 20;

pub struct Validation {
    pub grids: u64,
    /// In the order of their first places.
    pub faults: Vec<Diagnostic>,
}

/// A fault, and how often it came.
struct Tally {
    kind: FaultKind,
    first: Diagnostic,
    count: u64,
}

pub fn validate(source: Source<'_>) -> Result<Validation> {
    let mut reader = Reader::new(source, Policy::Strict);
    let mut by_name = BTreeMap::<&str, Vec<Tally>>::new();
    while let Some(item) = reader.next_item(&mut io::sink())? {
        let (Item::Error(fault) | Item::Warning(fault)) = item else { continue };
        let kind = fault.kind();
        let tallies = by_name.entry(kind.name()).or_default();
        if let Some(tally) = find_tally(tallies, kind) {
            tally.count += 1;
        } else {
            let first = reader.explain(fault, Severity::Error);
            tallies.push(Tally { kind, first, count: 1 });
        }
    }

    let mut faults: Vec<_> = by_name.into_values().flatten().map(Tally::summary).collect();
    faults.sort_by_key(|fault| (fault.line, fault.column));
    Ok(Validation { grids: reader.grids(), faults })
}

/// Among the tallies of one name, the one that counts `kind`. `None` if it needs a new one.
fn find_tally(tallies: &mut [Tally], kind: FaultKind) -> Option<&mut Tally> {
    match tallies.iter().position(|tally| tally.kind == kind) {
        Some(same) => tallies.get_mut(same),
        None if tallies.len() == MAX_OF_A_NAME => tallies.last_mut(),
        None => None,
    }
}

impl Tally {
    fn summary(self) -> Diagnostic {
        let Self { kind, first, count } = self;
        let times = if count > 1 { format!(" ({count} times)") } else { String::new() };
        Diagnostic { message: format!("{}{times}: {}", kind.name(), first.message), ..first }
    }
}
