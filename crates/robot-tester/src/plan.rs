//! Which grids to run, and in which order.

use std::sync::LazyLock;

use robot_core::{GridBuf, JUDGE_MAX_SIDE, Outcome};
use robot_grade::card::{self, Card, Check, Runs};
use robot_kit::generate::suite::{self, Case};
use robot_kit::generate::{Generator, JUDGE_GRIDS, JUDGE_SIDES, Shape, essentials};

pub const RANDOM_GRIDS: usize = 5000;
const CELLS: usize = JUDGE_MAX_SIDE * JUDGE_MAX_SIDE;

pub static ESSENTIALS: LazyLock<Vec<Case>> = LazyLock::new(essentials::cases);
pub static SUITE: LazyLock<Vec<Case>> = LazyLock::new(suite::cases);

/// The lists of cases that fill in a card.
pub fn for_card(card: &Card) -> Vec<Vec<Case>> {
    let each = |grids: Vec<GridBuf>| grids.into_iter().map(|grid| vec![grid]).collect();
    // These show what one grid leaves for the next.
    let neighbours = ESSENTIALS.iter().filter(|case| case.len() > 1).cloned();
    match card.needs().runs {
        Runs::ManyGrids => vec![each(card::grids()), neighbours.collect()],
        Runs::OneGrid if card.skips(Check::ManyGrids) => vec![each(card::grids())],
        Runs::OneGrid => vec![each(card::few_grids())],
    }
}

/// The fixed cases, and then seeded path-first grids.
pub fn wider(seed: u64) -> impl Iterator<Item = Case> {
    let random = judge_sized(seed, Shape::Path).take(RANDOM_GRIDS).map(|grid| vec![grid]);
    fixed().cloned().chain(random)
}

/// Exits and loops by turns. Their numbers are all at least 2 apart, so a solution's own words can be
/// learnt from them.
pub fn examples() -> impl Iterator<Item = GridBuf> {
    let outcomes = [(14, 2, 8), (19, 10, 12), (22, 16, 4)]
        .map(|(steps, before, length)| [Outcome::Exit { steps }, Outcome::Loop { before, length }]);
    outcomes.into_iter().flatten().filter_map(|outcome| card::with_outcome(6, 6, outcome).next())
}

/// Short paths in all kinds of shape. Exits, loops and starts on a loop come by turns.
pub fn small_paths() -> impl Iterator<Item = GridBuf> {
    let sizes = [(3, 5), (4, 4), (6, 3), (5, 7), (5, 5), (7, 4), (4, 6)].into_iter().cycle();
    let outcomes = (2..12).flat_map(|steps| {
        let length = 2 + steps % 3 * 2;
        [
            Outcome::Exit { steps },
            Outcome::Loop { before: steps / 2, length },
            Outcome::Loop { before: 0, length },
        ]
    });
    sizes
        .zip(outcomes)
        .filter_map(|((rows, cols), outcome)| card::with_outcome(rows, cols, outcome).next())
}

/// Every length of a path, and every lead-in, to find a threshold exactly.
pub fn every_length() -> impl Iterator<Item = GridBuf> {
    let outcomes = |steps| [Outcome::Exit { steps }, Outcome::Loop { before: steps, length: 2 }];
    let grid = |outcome| card::with_outcome(JUDGE_MAX_SIDE, JUDGE_MAX_SIDE, outcome).next();
    (1..=CELLS).flat_map(outcomes).filter_map(grid)
}

/// The essentials, and then the suite in an order whose every beginning is spread over all of it.
/// A slow program may get no further than a beginning.
pub fn fixed() -> impl Iterator<Item = &'static Case> {
    // The suite takes a moment to make, which a program that fails at once need not wait for.
    ESSENTIALS.iter().chain([&SUITE].into_iter().flat_map(|suite| spread(suite)))
}

/// Counting with the bits reversed halves the gaps with each round.
pub fn spread<T>(cases: &[T]) -> impl Iterator<Item = &T> {
    let bits = cases.len().max(2).next_power_of_two().ilog2();
    let order = (0..1_usize << bits).map(move |at| at.reverse_bits() >> (usize::BITS - bits));
    order.filter_map(|index| cases.get(index))
}

/// Judge-sized files with as much of everything as such a file can have.
pub fn heaviest() -> impl Iterator<Item = Case> {
    let outcomes = [
        Outcome::Exit { steps: CELLS },
        Outcome::Loop { before: 0, length: CELLS },
        Outcome::Loop { before: CELLS - 2, length: 2 },
    ];
    outcomes.into_iter().map(|it| judge_sized(0, Shape::Exact(it)).take(JUDGE_GRIDS).collect())
}

/// Where to look for a smaller failure than some grids: the likeliest cases, and then the suite.
/// Grids that fail only together are replaced only by several.
pub fn small_cases(failure: &[GridBuf]) -> impl Iterator<Item = Case> + use<> {
    let likeliest: Vec<_> = if let [grid] = failure {
        simpler_outcomes(grid.outcome()).into_iter().map(|it| vec![smallest_with(it)]).collect()
    } else {
        let (exit, a_loop) = (smallest_exit, smallest_loop);
        vec![vec![exit(), exit()], vec![a_loop(), exit()], vec![exit(), a_loop()]]
    };
    let least = failure.len().min(2);
    likeliest.into_iter().chain(SUITE.iter().filter(move |case| case.len() >= least).cloned())
}

/// The shortest exit, each shorter lead-in with the shortest loop, and the outcome itself.
fn simpler_outcomes(outcome: Outcome) -> Vec<Outcome> {
    let mut outcomes = vec![Outcome::Exit { steps: 1 }];
    if let Outcome::Loop { before, .. } = outcome {
        outcomes.extend((0..=before).map(|before| Outcome::Loop { before, length: 2 }));
    }
    outcomes.push(outcome);
    outcomes
}

fn smallest_with(outcome: Outcome) -> GridBuf {
    let sizes = JUDGE_SIDES.flat_map(|rows| JUDGE_SIDES.map(move |cols| (rows, cols)));
    let mut sizes: Vec<_> = sizes.collect();
    sizes.sort_by_key(|(rows, cols)| rows * cols);
    let grid = |(rows, cols)| card::with_outcome(rows, cols, outcome).next();
    sizes.into_iter().find_map(grid).expect("the outcome is that of a judge's grid")
}

pub fn smallest_exit() -> GridBuf {
    grid("1 1 1 N")
}

pub fn smallest_loop() -> GridBuf {
    grid("1 2 1 EW")
}

/// Two grids of one line each, which are wrong unless every letter is read.
pub fn single_rows() -> [GridBuf; 2] {
    ["1 2 1 EE", "1 3 3 WWW"].map(grid)
}

/// Two exits of one size. Their paths share no cell, and together they have all.
pub fn paths_apart() -> [GridBuf; 2] {
    let left = format!("10 8 1 {}", "EEESWWWW SWWWWWWW ".repeat(5));
    let right = format!("10 8 8 {}", "NNNNSWWW NNNNEEES ".repeat(5));
    [grid(&left), grid(&right)]
}

fn grid(text: &str) -> GridBuf {
    text.parse().expect("the text is a grid")
}

fn judge_sized(seed: u64, shape: Shape) -> Generator {
    Generator::new(seed, JUDGE_SIDES, JUDGE_SIDES, shape).expect("the shape fits a judge's grid")
}

/// Cases that wait their turn.
pub struct Queue<I> {
    fresh: I,
    /// Last first.
    returned: Vec<Case>,
}

impl<I: Iterator<Item = Case>> Queue<I> {
    pub fn new(fresh: I) -> Self {
        Self { fresh, returned: Vec::new() }
    }

    /// The next cases, with at most `size` grids of those that `is_needed` picks. `None` at the end.
    pub fn take(&mut self, size: usize, is_needed: impl Fn(&GridBuf) -> bool) -> Option<Vec<Case>> {
        let (mut batch, mut room) = (Vec::new(), size);
        while let Some(mut case) = self.returned.pop().or_else(|| self.fresh.next()) {
            case.retain(&is_needed);
            if case.len() > size {
                self.returned.push(case.split_off(size));
            }
            if case.len() > room {
                self.returned.push(case);
                break;
            }
            room -= case.len();
            batch.push(case);
        }
        (room < size).then_some(batch)
    }

    pub fn put_back(&mut self, batch: Vec<Case>) {
        self.returned.extend(batch.into_iter().rev());
    }
}
