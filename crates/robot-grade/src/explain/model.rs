//! One model of a robot, with mistakes as its parameters. A mistake is named only if the model then
//! gives all of the solution's answers, the right ones and the wrong ones.

use std::collections::HashSet;

use robot_core::Direction::{self, East, North, South, West};
use robot_core::{Cell, Grid, JUDGE_MAX_SIDE};

use super::Cause;
use super::mistake::{EdgeTest, Mistake, Move, RIGHT_MOVES};
use crate::output::{Answer, Observation, Reply, signed};

/// How many wrong answers the mistakes must explain.
const ENOUGH_WRONG: usize = 3;
/// Of two mistakes, each must be needed for so many answers.
const ENOUGH_NEEDED: usize = 2;
const CELLS: usize = JUDGE_MAX_SIDE * JUDGE_MAX_SIDE;

/// A row and a column, which may be outside the grid.
type Point = (i64, i64);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prediction {
    Says(Answer),
    Hangs,
    /// After so many steps it uses a cell that is not there. What follows depends on the language.
    Lost(i64),
    /// It starts on a cell that is not there.
    Unknown,
}

/// Mistakes that give all the answers.
pub struct Fit {
    pub mistakes: Vec<Mistake>,
    /// How many answers were only found to be wrong, and not predicted.
    pub unpredicted: usize,
}

/// The one mistake that fits best, or else the two.
pub fn fit(seen: &[Observation]) -> Option<Fit> {
    let seen = judge_sized_wrong_first(seen)?;
    let all = Mistake::all();
    let is_needed = |other: Mistake| {
        let robot = Robot(&[other]);
        seen.iter().filter(|it| !agrees(robot.walk(it.grid.as_grid()), it)).count() >= ENOUGH_NEEDED
    };
    let pairs = (0..all.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let pairs = pairs.filter_map(|(first, second)| try_fit(&[all[first], all[second]], &seen));
    let best_pair = || {
        let pairs = pairs.filter(|fit| fit.mistakes.iter().all(|&it| is_needed(it)));
        pairs.min_by_key(|fit| fit.unpredicted)
    };
    let singles = all.iter().filter_map(|&mistake| try_fit(&[mistake], &seen));
    singles.min_by_key(|fit| fit.unpredicted).or_else(best_pair)
}

/// The one mistake that predicts the answers to an input in another layout. The answers must vary,
/// since a layout that does not suit a solution can make it give the same few, as some mistakes do.
pub fn mistake_behind_misreading(seen: &[Observation]) -> Option<Vec<Cause>> {
    let different: HashSet<_> = seen.iter().map(|it| it.reply).collect();
    let fit = fit(seen).filter(|fit| fit.unpredicted == 0 && 2 * different.len() > seen.len())?;
    let [mistake] = fit.mistakes[..] else { return None };
    // Swapping the header's numbers turns one mistake about the size into another, not into two.
    let is_about_size =
        matches!(mistake, Mistake::SwapsSize | Mistake::RowsForColumns | Mistake::ColumnsForRows);
    Some(if is_about_size { Vec::new() } else { vec![Cause::Walks(mistake)] })
}

/// With the wrong answers first, most mistakes are ruled out by the first grid.
fn judge_sized_wrong_first(seen: &[Observation]) -> Option<Vec<&Observation>> {
    let small = seen.iter().filter(|it| robot_kit::draw::fits(it.grid.as_grid(), JUDGE_MAX_SIDE));
    let (right, wrong): (Vec<_>, Vec<_>) = small.partition(|it| it.is_right());
    (wrong.len() >= ENOUGH_WRONG).then(|| [wrong, right].concat())
}

fn try_fit(mistakes: &[Mistake], seen: &[&Observation]) -> Option<Fit> {
    let (mut exits, mut loops, mut unknown, mut lost, mut lost_but_right) = (0, 0, 0, 0, 0);
    for observation in seen {
        let prediction = Robot(mistakes).walk(observation.grid.as_grid());
        match prediction {
            _ if !agrees(prediction, observation) => return None,
            Prediction::Says(Answer::Exit { .. }) => exits += 1,
            Prediction::Says(Answer::Loop { .. }) => loops += 1,
            Prediction::Hangs => {}
            Prediction::Lost(_) => {
                lost += 1;
                lost_but_right += usize::from(observation.is_right());
            }
            Prediction::Unknown => unknown += 1,
        }
    }
    // A robot that hardly ever answers would fit anything, and a lost one is seldom right.
    let is_telling = 4 * (exits + loops) >= seen.len() && 5 * lost_but_right <= lost;
    // If every exit is wrong, the fault may as well be in how an exit is printed.
    let is_telling = is_telling && (lost == 0 || exits > 0);
    is_telling.then(|| Fit { mistakes: mistakes.to_vec(), unpredicted: lost + unknown })
}

fn agrees(prediction: Prediction, observation: &Observation) -> bool {
    match (prediction, observation.reply) {
        (Prediction::Says(answer), said) => said == Reply::Says(answer),
        (Prediction::Hangs, said) => said == Reply::Hangs,
        (Prediction::Lost(so_far), Reply::Says(Answer::Exit { steps })) => steps >= so_far,
        (Prediction::Lost(_) | Prediction::Unknown, _) => true,
    }
}

struct Robot<'a>(&'a [Mistake]);

impl Robot<'_> {
    fn has(&self, mistake: Mistake) -> bool {
        self.0.contains(&mistake)
    }

    fn walk(&self, grid: Grid<'_>) -> Prediction {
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
            Mistake::NumbersCellsByRows => Some(row * signed(grid.rows()) + col),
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
        let wrong = self.0.iter().find_map(|mistake| match mistake {
            Mistake::Moves(moves) if moves[index] != RIGHT_MOVES[index] => Some(moves[index]),
            _ => None,
        });
        wrong.unwrap_or(RIGHT_MOVES[index])
    }

    /// What it prints when it has found `answer`.
    fn print(&self, grid: Grid<'_>, answer: Answer) -> Answer {
        self.0.iter().fold(answer, |answer, mistake| match (*mistake, answer) {
            (Mistake::Miscounts(errors), _) => each_count(answer, |at, count| count + errors[at]),
            (Mistake::CountsTwice, _) => each_count(answer, |_, count| 2 * count),
            (Mistake::JoinsDigits(joined), _) => {
                each_count(
                    answer,
                    |at, count| if at == joined { 10 * (count - 1) + 1 } else { count },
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
        Mistake::LoopAsExit => Answer::Exit { steps },
        Mistake::FullGridAsLoop if steps == signed(grid.cells().len()) => {
            Answer::Loop { before: 0, length: steps }
        }
        _ => Answer::Loop { before, length },
    }
}

/// `change` gets a count's index, as in [`Mistake::Miscounts`], and its value.
fn each_count(answer: Answer, change: impl Fn(usize, i64) -> i64) -> Answer {
    match answer {
        Answer::Exit { steps } => Answer::Exit { steps: change(0, steps) },
        Answer::Loop { before, length } => {
            Answer::Loop { before: change(1, before), length: change(2, length) }
        }
    }
}

fn letter_at(grid: Grid<'_>, (row, col): Point) -> Option<Direction> {
    grid.get(Cell { row: row.try_into().ok()?, col: col.try_into().ok()? })
}

fn add((row, col): Point, (down, right): Move) -> Point {
    (row + down, col + right)
}
