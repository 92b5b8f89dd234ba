//! The mistakes that the model of a robot can make.

use robot_core::Direction::{self, East, North, South, West};
use serde::Serialize;

/// Rows down and columns to the right.
pub type Move = (i64, i64);
/// The moves for N, S, E and W.
pub type Moves = [Move; 4];
pub const RIGHT_MOVES: Moves = [(-1, 0), (1, 0), (0, 1), (0, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    Moves(Moves),
    /// Four `if`s with no `else`, in this order, so that each tests the cell that the last moved to.
    RunsOn {
        #[serde(skip)]
        order: [Direction; 4],
        counts_each_move: bool,
    },
    /// It moves up or down, and then sideways by the new cell's letter, or the other way round.
    MovesTwice {
        is_row_first: bool,
    },
    /// The outermost cells on these sides are taken to be outside.
    #[serde(skip)]
    StopsEarly {
        sides: &'static [Direction],
        test: EdgeTest,
    },
    /// The cells just beyond these sides are taken to be inside.
    #[serde(skip)]
    WalksPast(&'static [Direction]),
    SwapsSize,
    SwapsIndexes,
    RowsForColumns,
    ColumnsForRows,
    OneLongRow,
    StartsBeside(Move),
    StartsInCorner,
    StartsOnLeftSide,
    FirstCellNotMarked,
    MarksColumn,
    MarksRow,
    MarksEveryCell,
    NumbersCellsByRows,
    NumbersCellsBySum,
    MarksNothing,
    MarksOnlyStart,
    MarksOnlyLastCell,
    /// What is added to each count, in the order of `Count::ALL`.
    Miscounts([i64; 3]),
    /// The count has a `+ 1` that is joined on as text.
    JoinsDigits(Count),
    CountsTwice,
    SwapsCounts,
    AllStepsAsLength,
    AllStepsAsLeadIn,
    NoLeadIn,
    StartOnLoopAsExit,
    FullGridAsLoop,
}

/// A number in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Count {
    StepsToExit,
    LeadIn,
    LoopLength,
}

impl Count {
    pub const ALL: [Self; 3] = [Self::StepsToExit, Self::LeadIn, Self::LoopLength];
}

/// When a solution tests whether the robot is beyond a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeTest {
    BeforeEachMove,
    AfterEachMove,
    AfterMovingThatWay,
}

const SIDES: [&[Direction]; 9] = [
    &[North],
    &[South],
    &[East],
    &[West],
    &[North, West],
    &[South, East],
    &[North, South],
    &[East, West],
    &Direction::ALL,
];

impl Mistake {
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::FirstCellNotMarked, Self::MarksColumn, Self::MarksRow];
        all.push(Self::MarksEveryCell);
        all.extend([Self::MarksNothing, Self::MarksOnlyStart, Self::MarksOnlyLastCell]);
        all.extend([Self::NumbersCellsByRows, Self::NumbersCellsBySum, Self::StartOnLoopAsExit]);
        all.extend([Self::CountsTwice, Self::SwapsCounts, Self::FullGridAsLoop, Self::NoLeadIn]);
        all.extend([Self::AllStepsAsLength, Self::AllStepsAsLeadIn]);
        all.extend(Count::ALL.map(Self::JoinsDigits));
        all.extend(miscounts().map(Self::Miscounts));
        all.extend([(0, 1), (0, -1), (1, 0), (1, 1)].map(Self::StartsBeside));
        all.extend([Self::StartsInCorner, Self::StartsOnLeftSide]);
        for sides in SIDES {
            let tests =
                [EdgeTest::BeforeEachMove, EdgeTest::AfterEachMove, EdgeTest::AfterMovingThatWay];
            all.extend(tests.map(|test| Self::StopsEarly { sides, test }));
            all.push(Self::WalksPast(sides));
        }
        all.extend([Self::SwapsSize, Self::RowsForColumns, Self::ColumnsForRows, Self::OneLongRow]);
        all.push(Self::SwapsIndexes);
        all.extend([true, false].map(|is_row_first| Self::MovesTwice { is_row_first }));
        all.extend(wrong_moves().into_iter().map(Self::Moves));
        for order in orders().map(|order| order.map(|at| Direction::ALL[at])) {
            all.extend(
                [false, true].map(|counts_each_move| Self::RunsOn { order, counts_each_move }),
            );
        }
        all
    }

    pub fn is_one_wrong_move(self) -> bool {
        matches!(self, Self::Moves(moves) if wrong_letters(moves).len() == 1)
    }
}

/// The indexes of the letters that have a wrong move.
pub fn wrong_letters(moves: Moves) -> Vec<usize> {
    (0..moves.len()).filter(|&at| moves[at] != RIGHT_MOVES[at]).collect()
}

/// Any counts off by one, or one count off by two.
fn miscounts() -> impl Iterator<Item = [i64; 3]> {
    let errors = |number: i64| [number % 5 - 2, number / 5 % 5 - 2, number / 25 - 2];
    (0..125).map(errors).filter(|errors| {
        let wrong = errors.iter().filter(|&&error| error != 0).count();
        wrong == 1 || (wrong > 1 && errors.iter().all(|error| error.abs() <= 1))
    })
}

fn wrong_moves() -> Vec<Moves> {
    let mut tables = Vec::new();
    for letter in 0..4 {
        for number in 0..9 {
            let mut moves = RIGHT_MOVES;
            moves[letter] = (number / 3 - 1, number % 3 - 1);
            tables.push(moves);
        }
    }
    for order in orders() {
        // The letters are mixed up.
        tables.push(order.map(|letter| RIGHT_MOVES[letter]));
        // With no `break`, each case also makes the moves of all later ones.
        let (mut moves, mut sum) = (RIGHT_MOVES, (0, 0));
        for letter in order.into_iter().rev() {
            sum = (sum.0 + RIGHT_MOVES[letter].0, sum.1 + RIGHT_MOVES[letter].1);
            moves[letter] = sum;
        }
        tables.push(moves);
        // A test with `=` for `==` is always true, so it takes all later letters too.
        for test in 0..2 {
            let mut moves = RIGHT_MOVES;
            for &letter in &order[test..] {
                moves[letter] = RIGHT_MOVES[order[test]];
            }
            tables.push(moves);
        }
    }
    tables.sort_unstable();
    tables.dedup();
    tables
}

/// Each order of the four letters, by their indexes.
fn orders() -> impl Iterator<Item = [usize; 4]> {
    let digits = |number: usize| [number / 64, number / 16 % 4, number / 4 % 4, number % 4];
    (0..256).map(digits).filter(|order| (0..4).all(|letter| order.contains(&letter)))
}
