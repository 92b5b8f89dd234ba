//! The mistakes that the model of a robot can make, and how each is said.

use robot_core::Direction::{self, East, North, South, West};

use super::cause::{Description, describe};

/// Rows down and columns to the right.
pub type Move = (i64, i64);
/// The moves for N, S, E and W.
pub type Moves = [Move; 4];
pub const RIGHT_MOVES: Moves = [(-1, 0), (1, 0), (0, 1), (0, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Moves(Moves),
    /// Four `if`s with no `else`, in this order, so that each tests the cell that the last moved to.
    RunsOn {
        order: [Direction; 4],
        counts_each_move: bool,
    },
    /// The outermost cells on these sides are taken to be outside.
    StopsEarly {
        sides: &'static [Direction],
        test: EdgeTest,
    },
    /// The cells just beyond these sides are taken to be inside.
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
    NumbersCellsByRows,
    MarksNothing,
    MarksOnlyStart,
    MarksOnlyLastCell,
    /// What is added to the steps to exit, the steps before a loop, and its length.
    Miscounts([i64; 3]),
    /// Which of those three has a `+ 1` that is joined on as text.
    JoinsDigits(usize),
    CountsTwice,
    SwapsCounts,
    AllStepsAsLength,
    AllStepsAsLeadIn,
    NoLeadIn,
    StartOnLoopAsExit,
    LoopAsExit,
    FullGridAsLoop,
}

/// When a solution tests whether the robot is beyond a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeTest {
    BeforeEachMove,
    AfterEachMove,
    AfterMovingThatWay,
}

const SIDES: [&[Direction]; 7] =
    [&[North], &[South], &[East], &[West], &[North, West], &[South, East], &Direction::ALL];
const COUNTS: [&str; 3] =
    ["the number of steps to exit", "the number of steps before the loop", "the loop's length"];

impl Mistake {
    /// Of two that give the same answers, the likelier one comes first.
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::FirstCellNotMarked, Self::MarksColumn, Self::MarksRow];
        all.extend([Self::MarksNothing, Self::MarksOnlyStart, Self::MarksOnlyLastCell]);
        all.extend([Self::NumbersCellsByRows, Self::StartOnLoopAsExit, Self::LoopAsExit]);
        all.extend([Self::CountsTwice, Self::SwapsCounts, Self::FullGridAsLoop, Self::NoLeadIn]);
        all.extend([Self::AllStepsAsLength, Self::AllStepsAsLeadIn]);
        all.extend([0, 1, 2].map(Self::JoinsDigits));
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
        all.extend(wrong_moves().into_iter().map(Self::Moves));
        for order in orders().map(|order| order.map(|at| Direction::ALL[at])) {
            all.extend(
                [false, true].map(|counts_each_move| Self::RunsOn { order, counts_each_move }),
            );
        }
        all
    }

    pub fn describe(self) -> Description {
        let moving = |text: &str| describe("moves the wrong way", text);
        let edge = |text: &str| describe("has a wrong test for the edge", text);
        let start = |text: &str| describe("starts in the wrong cell", text);
        let first = |text: &str| describe("misses a start on the loop", text);
        let marking = |text: &str| describe("marks the wrong cells", text);
        let unnoticed = |text: &str| describe("does not notice a loop", text);
        let counting = |text: &str| describe("miscounts the steps", text);
        match self {
            Self::Moves(moves) => moving(&describe_moves(moves)),
            Self::RunsOn { .. } => moving(
                "After a move, your program tests the new cell in the same step, and may move \
                 again. Use `else if`.",
            ),
            Self::StopsEarly { sides, .. } => edge(&format!(
                "Your program takes the {} to be outside the grid. Check the test for the edge.",
                list(sides, ["first row", "last row", "last column", "first column"])
            )),
            Self::WalksPast(sides) => edge(&format!(
                "Your program does not stop when the robot steps off the {} side. Check the test \
                 for the edge, and do it before you use the cell.",
                list(sides, ["top", "bottom", "right", "left"])
            )),
            Self::SwapsSize => edge("Your program mixes up rows and columns."),
            Self::SwapsIndexes => {
                moving("Your program reads `grid[column][row]`, and not `grid[row][column]`.")
            }
            Self::RowsForColumns => {
                edge("Your program uses the number of rows for the columns too.")
            }
            Self::ColumnsForRows => {
                edge("Your program uses the number of columns for the rows too.")
            }
            Self::OneLongRow => edge("At the end of a row, your robot goes on in the next row."),
            Self::StartsBeside(offset) => start(&format!(
                "Your robot starts in the wrong cell: too far {}. It must start in the top row, \
                 and the input counts columns from 1.",
                describe_move(offset)
            )),
            Self::StartsInCorner => start("Your robot always starts in the first column."),
            Self::StartsOnLeftSide => start("Your program takes the entry column for a row."),
            Self::FirstCellNotMarked => first(
                "Your program does not count the first cell as visited, so it is one step late \
                 when the robot starts on its loop. Does step 0 also mean \"not visited\"?",
            ),
            Self::StartOnLoopAsExit => first(
                "Your program prints an exit when the robot starts on its loop. Does 0 steps \
                 before the loop also mean \"no loop\"?",
            ),
            Self::MarksColumn => marking(
                "When your program marks a cell as visited, it marks the whole column. Are all \
                 rows the same list?",
            ),
            Self::MarksRow => marking("Marking a cell as visited marks its whole row."),
            Self::NumbersCellsByRows => marking(
                "Your program numbers the cells as `row * rows + column`, so two cells can share \
                 a number. Multiply by the number of columns.",
            ),
            Self::MarksNothing => unnoticed(
                "Your program never notices a loop, and walks forever. Mark each cell that the \
                 robot visits, and stop at a marked cell.",
            ),
            Self::MarksOnlyStart => {
                unnoticed("Your program notices only a loop back to the start.")
            }
            Self::MarksOnlyLastCell => unnoticed("Your program notices only a loop of 2 steps."),
            Self::LoopAsExit => unnoticed("Your program finds the loop, but prints an exit."),
            Self::Miscounts(errors) => counting(&describe_miscounts(errors)),
            Self::JoinsDigits(count) => counting(&format!(
                "In {}, `+ 1` joins the digit 1 on as text. Put the sum in brackets.",
                COUNTS[count]
            )),
            Self::CountsTwice => counting("Your program counts each step twice."),
            Self::SwapsCounts => {
                counting("Your program prints a loop's two numbers in the wrong order.")
            }
            Self::AllStepsAsLength => counting(
                "Your program prints all its steps as the loop's length. Take off the steps \
                 before the loop.",
            ),
            Self::AllStepsAsLeadIn => counting(
                "Your program prints all its steps as the steps before the loop. Take off the \
                 loop's length.",
            ),
            Self::NoLeadIn => counting("Your program always prints 0 steps before the loop."),
            Self::FullGridAsLoop => counting(
                "When the robot has visited every cell, your program prints a loop from step 0.",
            ),
        }
    }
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

fn describe_moves(moves: Moves) -> String {
    if moves.iter().all(|&it| it == moves[0]) {
        return format!(
            "Your answers are those of a robot that moves {} on every letter.",
            describe_move(moves[0])
        );
    }
    let wrong = (0..4).filter(|&letter| moves[letter] != RIGHT_MOVES[letter]);
    let sentence = |at: usize| {
        let (letter, right) = (Direction::ALL[at].letter(), describe_move(RIGHT_MOVES[at]));
        let also = (moves[at].0 - RIGHT_MOVES[at].0, moves[at].1 - RIGHT_MOVES[at].1);
        if moves[at] == (0, 0) {
            format!("On {letter} your robot does not move, or two moves undo each other.")
        } else if RIGHT_MOVES.contains(&also) {
            format!("On {letter} your robot moves {right} and also {}.", describe_move(also))
        } else {
            format!("On {letter} your robot moves {}, not {right}.", describe_move(moves[at]))
        }
    };
    wrong.map(sentence).collect::<Vec<_>>().join(" ")
}

fn describe_move((down, right): Move) -> String {
    let ways = [(down < 0, "up"), (down > 0, "down"), (right > 0, "right"), (right < 0, "left")];
    let ways: Vec<_> = ways.into_iter().filter_map(|(goes, way)| goes.then_some(way)).collect();
    ways.join(" and ")
}

fn describe_miscounts(errors: [i64; 3]) -> String {
    let wrong = COUNTS.into_iter().zip(errors).filter(|&(_, error)| error != 0);
    let clause = |(count, error): (&str, i64)| {
        format!("{count} is {} too {}", error.abs(), if error > 0 { "high" } else { "low" })
    };
    format!("In your answers, {}.", wrong.map(clause).collect::<Vec<_>>().join(", and "))
}

/// `names` are for N, S, E and W.
fn list(sides: &[Direction], names: [&str; 4]) -> String {
    let named = Direction::ALL.into_iter().zip(names).filter(|(side, _)| sides.contains(side));
    named.map(|(_, name)| name).collect::<Vec<_>>().join(" and the ")
}
