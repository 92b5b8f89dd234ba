//! Every way in which a file departs from the statement.

use std::collections::BTreeMap;
use std::io;

use robot_core::Policy;

use super::diagnostic::Diagnostic;
use super::reader::{Item, Reader};
use super::source::Source;
use crate::error::Result;

/// How many different faults of one name are shown in full. The rest are counted with the last.
const MAX_OF_A_NAME: usize = 20;

pub struct Validation {
    pub grids: u64,
    /// In the order of their first places.
    pub faults: Vec<Diagnostic>,
}

/// A fault, and how often it came.
struct Tally {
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
        let same = tallies.iter().position(|tally| tally.first.kind == kind);
        let last_allowed = MAX_OF_A_NAME - 1;
        match tallies.get_mut(same.unwrap_or(last_allowed)) {
            Some(tally) => tally.count += 1,
            None => tallies.push(Tally { first: reader.explain(fault), count: 1 }),
        }
    }

    let mut faults: Vec<_> = by_name.into_values().flatten().map(Tally::summary).collect();
    faults.sort_by_key(|fault| (fault.line, fault.column));
    Ok(Validation { grids: reader.grids(), faults })
}

impl Tally {
    fn summary(self) -> Diagnostic {
        let Self { first, count } = self;
        let times = if count > 1 { format!(" ({count} times)") } else { String::new() };
        Diagnostic { message: format!("{}{times}: {}", first.kind.name(), first.message), ..first }
    }
}
