//! One model of a robot, with mistakes as its parameters.

use robot_core::Direction::{self, East, North, South, West};
use robot_core::{Cell, Grid, JUDGE_MAX_SIDE};

use super::mistake::{Count, EdgeTest, Mistake, Move, Moves, RIGHT_MOVES};
use crate::output::{Answer, signed};

const CELLS: usize = JUDGE_MAX_SIDE * JUDGE_MAX_SIDE;

/// A row and a column, which may be outside the grid.
type Point = (i64, i64);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prediction {
    Says(Answer),
    Hangs,
    /// After so many steps it uses a cell that is not there. What follows depends on the language.
    Lost(i64),
    /// It starts on a cell that is not there.
    Unknown,
}

pub struct Robot<'a>(pub &'a [Mistake]);

impl Robot<'_> {
    fn has(&self, mistake: Mistake) -> bool {
        self.0.contains(&mistake)
    }

    pub fn walk(&self, grid: Grid<'_>) -> Prediction {
        let mut at = self.start(grid);
        if letter_at(grid, at).is_none() {
            return Prediction::Unknown;
        }
        let mut marks = [None; CELLS];
        let (mut steps, mut last_letter) = (0, None);
        for _ in 0..=2 * CELLS {
            if self.is_outside(grid, at, last_letter) {
                return Prediction::Says(self.print(grid, Answer::Exit { steps }));
            }
            let read = if self.has(Mistake::SwapsIndexes) { (at.1, at.0) } else { at };
            let Some(letter) = letter_at(grid, at).and(letter_at(grid, read)) else {
                return Prediction::Lost(steps);
            };
            let mark = &mut marks[self.mark_index(grid, at)];
            if let Some(before) = *mark
                && (steps - before == 2 || !self.has(Mistake::MarksOnlyLastCell))
            {
                let answer = Answer::Loop { before, length: steps - before };
                return Prediction::Says(self.print(grid, answer));
            }
            let forgets =
                if steps == 0 { Mistake::FirstCellNotMarked } else { Mistake::MarksOnlyStart };
            if !self.has(forgets) && !self.has(Mistake::MarksNothing) {
                *mark = Some(steps);
            }
            steps += self.step(grid, &mut at, letter);
            last_letter = Some(letter);
        }
        Prediction::Hangs
    }

    fn start(&self, grid: Grid<'_>) -> Point {
        let entry = signed(grid.entry().col);
        self.0.iter().fold((0, entry), |start, mistake| match *mistake {
            Mistake::StartsBeside(offset) => add(start, offset),
            Mistake::StartsInCorner => (0, 0),
            Mistake::StartsOnLeftSide => (entry, 0),
            _ => start,
        })
    }

    fn is_outside(&self, grid: Grid<'_>, (row, col): Point, last: Option<Direction>) -> bool {
        let (mut rows, mut cols) = (signed(grid.rows()), signed(grid.cols()));
        let (mut early, mut late): (Vec<Direction>, Vec<Direction>) = Default::default();
        for mistake in self.0 {
            match *mistake {
                Mistake::SwapsSize => (rows, cols) = (cols, rows),
                Mistake::RowsForColumns => cols = rows,
                Mistake::ColumnsForRows => rows = cols,
                Mistake::StopsEarly { sides, test } => {
                    early.extend(sides.iter().filter(|&&side| match test {
                        EdgeTest::BeforeEachMove => true,
                        EdgeTest::AfterEachMove => last.is_some(),
                        EdgeTest::AfterMovingThatWay => last == Some(side),
                    }));
                }
                Mistake::WalksPast(sides) => late.extend(sides),
                _ => {}
            }
        }
        let distances =
            [(North, row), (South, rows - 1 - row), (East, cols - 1 - col), (West, col)];
        distances.into_iter().any(|(side, distance)| {
            !late.contains(&side) && distance < i64::from(early.contains(&side))
        })
    }

    fn mark_index(&self, grid: Grid<'_>, (row, col): Point) -> usize {
        let index = self.0.iter().find_map(|mistake| match mistake {
            Mistake::MarksColumn => Some(col),
            Mistake::MarksRow => Some(row),
            Mistake::MarksEveryCell => Some(0),
            Mistake::NumbersCellsByRows => Some(row * signed(grid.rows()) + col),
            Mistake::NumbersCellsBySum => Some(row + col),
            _ => None,
        });
        index.unwrap_or(row * signed(grid.cols()) + col).unsigned_abs() as usize
    }

    /// Moves the robot, and gives the steps that it counts for that.
    fn step(&self, grid: Grid<'_>, at: &mut Point, letter: Direction) -> i64 {
        for mistake in self.0 {
            if let Mistake::RunsOn { order, counts_each_move } = *mistake {
                let mut moves = 0;
                for tested in order {
                    if letter_at(grid, *at) == Some(tested) {
                        *at = add(*at, self.move_for(tested));
                        moves += 1;
                    }
                }
                return if counts_each_move { moves } else { 1 };
            } else if let Mistake::MovesTwice { is_row_first } = *mistake {
                for changes_row in [is_row_first, !is_row_first] {
                    let (down, right) = letter_at(grid, *at).map_or((0, 0), |it| self.move_for(it));
                    *at = add(*at, if changes_row { (down, 0) } else { (0, right) });
                }
                return 1;
            }
        }
        *at = add(*at, self.move_for(letter));
        if self.has(Mistake::OneLongRow) {
            let cols = signed(grid.cols());
            *at = (at.0 + at.1.div_euclid(cols), at.1.rem_euclid(cols));
        }
        1
    }

    fn move_for(&self, letter: Direction) -> Move {
        let index = Direction::ALL.iter().position(|&it| it == letter).unwrap_or_default();
        self.moves()[index]
    }

    pub fn moves(&self) -> Moves {
        std::array::from_fn(|letter| {
            let wrong = self.0.iter().find_map(|mistake| match mistake {
                Mistake::Moves(moves) if moves[letter] != RIGHT_MOVES[letter] => {
                    Some(moves[letter])
                }
                _ => None,
            });
            wrong.unwrap_or(RIGHT_MOVES[letter])
        })
    }

    /// What it prints when it has found `answer`.
    fn print(&self, grid: Grid<'_>, answer: Answer) -> Answer {
        self.0.iter().fold(answer, |answer, mistake| match (*mistake, answer) {
            (Mistake::Miscounts(errors), _) => {
                each_count(answer, |count, value| value + errors[count as usize])
            }
            (Mistake::CountsTwice, _) => each_count(answer, |_, value| 2 * value),
            (Mistake::JoinsDigits(joined), _) => {
                each_count(
                    answer,
                    |count, value| if count == joined { 10 * (value - 1) + 1 } else { value },
                )
            }
            (mistake, Answer::Loop { before, length }) => print_loop(mistake, grid, before, length),
            (_, Answer::Exit { .. }) => answer,
        })
    }
}

fn print_loop(mistake: Mistake, grid: Grid<'_>, before: i64, length: i64) -> Answer {
    let steps = before + length;
    match mistake {
        Mistake::SwapsCounts => Answer::Loop { before: length, length: before },
        Mistake::AllStepsAsLength => Answer::Loop { before, length: steps },
        Mistake::AllStepsAsLeadIn => Answer::Loop { before: steps, length },
        Mistake::NoLeadIn => Answer::Loop { before: 0, length },
        Mistake::StartOnLoopAsExit if before == 0 => Answer::Exit { steps },
        Mistake::FullGridAsLoop if steps == signed(grid.cells().len()) => {
            Answer::Loop { before: 0, length: steps }
        }
        _ => Answer::Loop { before, length },
    }
}

fn each_count(answer: Answer, change: impl Fn(Count, i64) -> i64) -> Answer {
    match answer {
        Answer::Exit { steps } => Answer::Exit { steps: change(Count::StepsToExit, steps) },
        Answer::Loop { before, length } => Answer::Loop {
            before: change(Count::LeadIn, before),
            length: change(Count::LoopLength, length),
        },
    }
}

fn letter_at(grid: Grid<'_>, (row, col): Point) -> Option<Direction> {
    grid.get(Cell { row: row.try_into().ok()?, col: col.try_into().ok()? })
}

fn add((row, col): Point, (down, right): Move) -> Point {
    (row + down, col + right)
}
