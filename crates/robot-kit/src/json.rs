//! Outcomes, paths and maps as JSON, one object a line. Rows and columns count from 1.

use std::io::{self, Write};
use std::sync::OnceLock;

use robot_core::Outcome;
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use crate::draw::{Survey, Walk};

/// An outcome as an object. With `#[serde(flatten)]`, other fields can stand beside its own.
#[derive(Serialize)]
struct JsonFields(#[serde(with = "TaggedOutcome")] Outcome);

#[derive(Serialize)]
#[serde(remote = "Outcome", tag = "outcome", rename_all = "lowercase")]
enum TaggedOutcome {
    Exit { steps: usize },
    Loop { before: usize, length: usize },
}

#[derive(Serialize)]
struct PathObject<'a> {
    grid: u64,
    #[serde(flatten)]
    outcome: JsonFields,
    #[serde(serialize_with = "cells")]
    path: Walk<'a>,
}

#[derive(Serialize)]
struct MapObject<'a> {
    grid: u64,
    rows: usize,
    cols: usize,
    exiting: usize,
    trapped: usize,
    loops: usize,
    longest: Longest,
    #[serde(serialize_with = "entries")]
    entries: &'a Survey<'a>,
}

#[derive(Serialize)]
struct Longest {
    row: usize,
    col: usize,
    cells: usize,
}

/// One of a map's outcomes. Most are of a few short kinds, which are each serialised only once.
struct MapEntry(Outcome);

impl Serialize for MapEntry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        const SHORT: usize = 16;
        static KEPT: [[OnceLock<Box<RawValue>>; SHORT]; SHORT] =
            [const { [const { OnceLock::new() }; SHORT] }; SHORT];

        let fields = JsonFields(self.0);
        let (steps, length) = match self.0 {
            Outcome::Exit { steps } => (steps, 0),
            Outcome::Loop { before, length } => (before, length),
        };
        let Some(kept) = KEPT.get(steps).and_then(|by_length| by_length.get(length)) else {
            return fields.serialize(serializer);
        };
        let text = kept.get_or_init(|| to_raw_value(&fields).expect("numbers are valid JSON"));
        text.serialize(serializer)
    }
}

pub fn write_outcome(out: &mut impl Write, outcome: Outcome) -> io::Result<()> {
    write_line(out, &JsonFields(outcome))
}

pub fn write_path(out: &mut impl Write, number: u64, walk: Walk<'_>) -> io::Result<()> {
    write_line(out, &PathObject { grid: number, outcome: JsonFields(walk.outcome), path: walk })
}

pub fn write_map(out: &mut impl Write, number: u64, survey: &Survey<'_>) -> io::Result<()> {
    let (start, outcome) = survey.longest;
    let object = MapObject {
        grid: number,
        rows: survey.grid.rows(),
        cols: survey.grid.cols(),
        exiting: survey.exiting(),
        trapped: survey.trapped,
        loops: survey.loops,
        longest: Longest { row: start.row + 1, col: start.col + 1, cells: outcome.visited() },
        entries: survey,
    };
    write_line(out, &object)
}

fn write_line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    out.write_all(b"\n")
}

// A path or a row can have millions of cells, so these two write them as they come.

fn cells<S: Serializer>(walk: &Walk<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    let path = walk.grid.path_from(walk.start).into_iter().flatten();
    serializer.collect_seq(path.map(|cell| [cell.row + 1, cell.col + 1]))
}

fn entries<S: Serializer>(survey: &Survey<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(survey.entries().map(MapEntry))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_the_same_object_whether_or_not_it_is_kept() {
        for steps in 0..20 {
            let exit = format!(r#"{{"outcome":"exit","steps":{steps}}}"#);
            assert_eq!(serde_json::to_string(&MapEntry(Outcome::Exit { steps })).unwrap(), exit);
            for length in (2..20).step_by(2) {
                let entry = MapEntry(Outcome::Loop { before: steps, length });
                let expected =
                    format!(r#"{{"outcome":"loop","before":{steps},"length":{length}}}"#);
                assert_eq!(serde_json::to_string(&entry).unwrap(), expected);
            }
        }
    }
}
