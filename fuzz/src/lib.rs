//! What must hold for any bytes. Each function is a fuzz target, and the tests run them all over
//! the seeds.
#![allow(clippy::missing_panics_doc, reason = "a panic is how each of them reports")]

mod input;
#[path = "../../crates/robot-core/tests/oracle/mod.rs"]
mod oracle;
mod output;
mod samples;
// The targets need only this part of the CLI. The rest would take most of their time to compile.
#[allow(dead_code, reason = "only the CLI uses some of it")]
#[path = "../../crates/robot-cli/src/solve/mod.rs"]
mod solver;

use arbitrary::Unstructured;
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use robot_core::{Cell, JUDGE_MAX_SIDE, Map, Slot};
use robot_kit::check::{self, Flaw};
use robot_kit::generate::answer_text;

pub use input::{fast, parse, shortcut, solve, threads, title, validate};
pub use output::output;
use samples::{batch, damage, encode, grid};

/// Makes one of the functions here a fuzz target.
#[macro_export]
macro_rules! target {
    ($name:ident) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| $crate::$name(bytes));

        #[cfg(not(fuzzing))]
        fn main() {
            eprintln!("run this with `cargo fuzz run -s none {}`", stringify!($name));
            std::process::exit(2);
        }
    };
}

/// The walk agrees with the oracle.
pub fn simulate(bytes: &[u8]) {
    let source = &mut Unstructured::new(bytes);
    let Ok(owned) = grid(source) else { return };
    let grid = owned.as_grid();
    let (outcome, path) = oracle::walk(grid, grid.entry());
    assert_eq!(grid.outcome(), outcome);
    assert!(grid.path().eq(path));

    let (row, col): (u8, u8) = source.arbitrary().unwrap_or_default();
    let start = Cell { row: (row % 20).into(), col: (col % 20).into() };
    let (outcome, path) = oracle::walk(grid, start);
    assert_eq!(grid.outcome_from(start), (!path.is_empty()).then_some(outcome));
    assert!(grid.path_from(start).into_iter().flatten().eq(path));
}

/// The map agrees with a single walk from every cell.
pub fn map(bytes: &[u8]) {
    let Ok(owned) = grid(&mut Unstructured::new(bytes)) else { return };
    let grid = owned.as_grid();
    let mut slots = vec![Slot::default(); grid.cells().len()];
    let map = Map::new(grid, &mut slots).unwrap();
    assert_eq!(map.iter().count(), grid.cells().len());
    for (cell, outcome) in map.iter() {
        assert_eq!(Some(outcome), grid.outcome_from(cell));
        assert_eq!(map.loop_from(cell), grid.step(cell).and_then(|next| map.loop_from(next)));
    }
}

/// A damaged output passes exactly if, in one of the encodings, only its line ends and its end
/// have changed.
pub fn check(bytes: &[u8]) {
    let source = &mut Unstructured::new(bytes);
    let Ok(grids) = batch(source, JUDGE_MAX_SIDE + 1, 60) else { return };
    let Ok(&encoding) = source.choose(&[UTF_8, UTF_8, UTF_16LE, UTF_16BE]) else { return };
    let right = answer_text(&grids);
    let output = damage(source, &encode(&right, encoding));
    let readings = [UTF_8, UTF_16LE, UTF_16BE]
        .map(|encoding| tidy(&encoding.decode_without_bom_handling(&output).0));

    let comparison = check::compare(&grids, &output, check::Origin::Saved);
    let flaw = comparison.flaw();
    assert_eq!(flaw.is_none(), readings.iter().any(|text| text == right.trim_end()));
    if flaw == Some(Flaw::Presentation) {
        assert!(readings.iter().any(|text| check::numbers(text) == check::numbers(&right)));
    }
    assert!(comparison.to_string().ends_with('\n'));
}

/// An output without all that the checker ignores.
fn tidy(output: &str) -> String {
    let mut text = String::new();
    for line in output.split('\n') {
        let line = line.trim_start_matches('\u{feff}').replace('\r', "");
        text += line.trim_end_matches([' ', '\t']);
        text.push('\n');
    }
    text.trim_end_matches('\n').to_owned()
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use robot_kit::generate::Rng;

    const ON_SEEDS: [fn(&[u8]); 8] = [
        super::parse,
        super::title,
        super::simulate,
        super::map,
        super::solve,
        super::validate,
        super::check,
        super::output,
    ];

    /// These make their own grids, so a seed is only noise to them.
    const SPEED_ONLY: [fn(&[u8]); 3] = [super::shortcut, super::fast, super::threads];

    #[test]
    fn properties_hold_for_the_seeds_and_for_seeded_changes_to_them() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds");
        let mut paths: Vec<_> =
            fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
        paths.sort();
        assert!(paths.len() > 5);
        let mut rng = Rng::new(1);
        for seed in paths.iter().map(|path| fs::read(path).unwrap()) {
            for round in 0..100 {
                let mut bytes = seed.clone();
                for _ in 0..round % 4 {
                    bytes[rng.below(seed.len())] = seed[rng.below(seed.len())];
                }
                for property in ON_SEEDS {
                    property(&bytes);
                }
            }
        }
    }

    #[test]
    fn the_checker_passes_no_output_with_a_zero_byte_near_its_start() {
        for encoding in 0..4 {
            for at in 0..6 {
                // A shape, a seed, one grid, the encoding, and then an edit that adds a zero.
                super::check(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 0, encoding, at, 0, 0, 0]);
            }
        }
    }

    #[test]
    fn faster_paths_change_nothing_with_a_byte_damaged_or_none() {
        let mut rng = Rng::new(2);
        for round in 0..1200 {
            // About a dozen bytes choose the grids, and each four after those make an edit.
            let bytes: Vec<_> = (0..12 + round % 8).map(|_| rng.below(256) as u8).collect();
            for property in SPEED_ONLY {
                property(&bytes);
            }
        }
    }
}
