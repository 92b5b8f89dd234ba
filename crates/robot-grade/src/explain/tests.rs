//! Small solutions that have a mistake, written apart from the model.

use std::collections::HashMap;

use robot_core::{Cell, Direction, GridBuf};

use super::*;
use crate::card;
use crate::output::{Answer, Reply, signed};

/// A row and a column.
type Point = (i64, i64);

/// The parts of a solution that a test replaces.
struct Solution {
    start: fn(i64) -> Point,
    inside: fn(Point, i64, i64) -> bool,
    mark: fn(Point, i64) -> Option<Point>,
    step: fn(&dyn Fn(Point) -> char, &mut Point),
    print: fn(Answer) -> Answer,
}

const RIGHT: Solution = Solution {
    start: |entry| (0, entry - 1),
    inside: |(row, col), rows, cols| (0..rows).contains(&row) && (0..cols).contains(&col),
    mark: |at, _| Some(at),
    step: |letter, at| match letter(*at) {
        'N' => at.0 -= 1,
        'S' => at.0 += 1,
        'E' => at.1 += 1,
        _ => at.1 -= 1,
    },
    print: |answer| answer,
};

impl Solution {
    fn answer(&self, grid: &GridBuf) -> Option<Answer> {
        let grid = grid.as_grid();
        let letter = |(row, col): Point| {
            let cell = row.try_into().ok().zip(col.try_into().ok());
            cell.and_then(|(row, col)| grid.get(Cell { row, col })).map_or(' ', Direction::letter)
        };
        let mut at = (self.start)(signed(grid.entry().col) + 1);
        let mut marks = HashMap::new();
        for steps in 0..1000 {
            if !(self.inside)(at, signed(grid.rows()), signed(grid.cols())) {
                return Some((self.print)(Answer::Exit { steps }));
            }
            if let Some(before) = (self.mark)(at, steps).and_then(|mark| marks.insert(mark, steps))
            {
                return Some((self.print)(Answer::Loop { before, length: steps - before }));
            }
            (self.step)(&letter, &mut at);
        }
        None
    }
}

fn observe(grid: GridBuf, answer: impl Fn(&GridBuf) -> Option<Answer>) -> Observation {
    Observation { reply: answer(&grid).map_or(Reply::Hangs, Reply::Says), grid }
}

fn hints(answer: impl Fn(&GridBuf) -> Option<Answer>) -> Vec<String> {
    let seen: Vec<_> = card::grids().into_iter().map(|grid| observe(grid, &answer)).collect();
    from_answers(&seen).iter().map(|cause| cause.message().to_string()).collect()
}

#[track_caller]
fn assert_causes(solution: &Solution, phrases: &[&str]) {
    let hints = hints(|grid| solution.answer(grid));
    assert_eq!(hints.len(), phrases.len(), "{hints:?}");
    assert!(hints.iter().zip(phrases).all(|(hint, it)| hint.contains(it)), "{hints:?}");
}

fn missing_break(letter: &dyn Fn(Point) -> char, at: &mut Point) {
    let runs_on = letter(*at) == 'S';
    (RIGHT.step)(letter, at);
    at.1 += i64::from(runs_on);
}

fn one_short(answer: Answer) -> Answer {
    match answer {
        Answer::Exit { steps } => Answer::Exit { steps: steps - 1 },
        Answer::Loop { .. } => answer,
    }
}

#[test]
fn a_right_solution_has_no_cause() {
    assert_causes(&RIGHT, &[]);
}

#[test]
fn a_side_that_no_grid_has_tried_gets_a_grid() {
    let solution = Solution {
        inside: |(row, col), rows, cols| row < rows && (0..cols).contains(&col),
        step: |letter, at| {
            if letter(*at) != ' ' {
                (RIGHT.step)(letter, at);
            }
        },
        mark: |at, _| (at.0 >= 0).then_some(at),
        ..RIGHT
    };
    let run = |grid| observe(grid, |grid| solution.answer(grid));
    // None of these leaves by the bottom.
    let known = "1 1 1 N  1 2 1 EN  1 3 1 EEN  1 1 1 W  1 1 1 E  1 2 1 EW";
    let mut seen: Vec<_> = robot_core::grids(known).flatten().map(run).collect();
    assert_eq!(Fit::of(&seen).shared(), []);
    seen.extend(Fit::of(&seen).separating_grid().map(run));
    assert_eq!(Fit::of(&seen).shared(), [Mistake::WalksPast(&[Direction::North])]);
}

#[test]
fn wrong_moves_are_named() {
    assert_causes(
        &Solution { step: missing_break, ..RIGHT },
        &["On S your robot moves down and also right"],
    );
    let no_else = |letter: &dyn Fn(Point) -> char, at: &mut Point| {
        at.1 += i64::from(letter(*at) == 'E');
        at.1 -= i64::from(letter(*at) == 'W');
        at.0 += i64::from(letter(*at) == 'S');
        at.0 -= i64::from(letter(*at) == 'N');
    };
    assert_causes(&Solution { step: no_else, ..RIGHT }, &["tests the new cell in the same step"]);
    let looks_twice = |letter: &dyn Fn(Point) -> char, at: &mut Point| {
        at.0 += i64::from(letter(*at) == 'S') - i64::from(letter(*at) == 'N');
        at.1 += i64::from(letter(*at) == 'E') - i64::from(letter(*at) == 'W');
    };
    assert_causes(&Solution { step: looks_twice, ..RIGHT }, &["both the row and the column"]);
    assert_causes(&Solution { step: |_, at| at.0 -= 1, ..RIGHT }, &["same answer"]);
    assert_causes(&Solution { step: |_, at| at.1 -= 1, ..RIGHT }, &["moves left on every letter"]);
}

#[test]
fn of_models_that_tie_only_what_they_share_is_said() {
    // This robot never leaves the top row, so no grid shows whether it moves sideways on S.
    let south_goes_up = |letter: &dyn Fn(Point) -> char, at: &mut Point| {
        at.0 -= 2 * i64::from(letter(*at) == 'S');
        (RIGHT.step)(&|(_, col)| letter((0, col)), at);
    };
    assert_causes(
        &Solution { step: south_goes_up, ..RIGHT },
        &["On S your robot moves up, not down."],
    );
}

#[test]
fn a_separating_grid_rules_out_a_model() {
    let solution = Solution { print: one_short, ..RIGHT };
    let observe =
        |grid: GridBuf| Observation { reply: Reply::Says(solution.answer(&grid).unwrap()), grid };
    // With no loop among these, its loops may be miscounted too.
    let mut seen: Vec<_> = card::grids().into_iter().take(16).map(observe).collect();
    assert_eq!(Fit::of(&seen).shared(), []);
    for _ in 0..8 {
        seen.extend(Fit::of(&seen).separating_grid().map(observe));
    }
    assert_eq!(Fit::of(&seen).shared(), [Mistake::Miscounts([-1, 0, 0])]);
}

#[test]
fn without_a_model_only_the_wrong_part_is_named() {
    let exit_as_loop = |answer| match answer {
        Answer::Exit { steps } => Answer::Loop { before: 0, length: steps },
        Answer::Loop { .. } => answer,
    };
    assert_causes(&Solution { print: exit_as_loop, ..RIGHT }, &["every exit as a loop"]);
    let negative = |answer| match answer {
        Answer::Loop { before, length } => Answer::Loop { before, length: -length },
        Answer::Exit { .. } => answer,
    };
    assert_causes(&Solution { print: negative, ..RIGHT }, &["Only the loop's length"]);
}

#[test]
fn wrong_edges_and_starts_are_named() {
    let early = |(row, col), rows, cols| (RIGHT.inside)((row, col), rows - 1, cols - 1);
    assert_causes(
        &Solution { inside: early, ..RIGHT },
        &["outside the grid, on these sides: bottom, right."],
    );
    let late = |(row, col), rows, cols| (RIGHT.inside)((row, col), rows + 1, cols);
    assert_causes(&Solution { inside: late, ..RIGHT }, &["leaves by these sides: bottom."]);
    let swapped = |at, rows, cols| (RIGHT.inside)(at, cols, rows);
    assert_causes(&Solution { inside: swapped, ..RIGHT }, &["mixes up rows and columns"]);
    assert_causes(&Solution { start: |entry| (0, entry), ..RIGHT }, &["too far right"]);
}

#[test]
fn wrong_marks_and_counts_are_named() {
    assert_causes(&Solution { mark: |at, _| Some((0, at.1)), ..RIGHT }, &["whole column"]);
    assert_causes(&Solution { mark: |_, _| Some((0, 0)), ..RIGHT }, &["takes any cell"]);
    assert_causes(&Solution { step: |_, _| {}, ..RIGHT }, &["never moves"]);
    assert_causes(&Solution { mark: |_, _| None, ..RIGHT }, &["never notices a loop"]);
    assert_causes(&Solution { print: one_short, ..RIGHT }, &["steps to exit is 1 too low"]);
}

#[test]
fn two_mistakes_are_both_named() {
    let late = |at, steps| (steps > 0).then_some(at);
    assert_causes(
        &Solution { mark: late, print: one_short, ..RIGHT },
        &["first cell", "1 too low"],
    );
    let both = Solution { step: missing_break, print: one_short, ..RIGHT };
    assert_causes(&both, &["1 too low", "and also right"]);
}

#[test]
fn only_an_exact_threshold_is_named() {
    let wrong_if = |is_wrong: fn(&GridBuf) -> bool| {
        hints(|grid| (!is_wrong(grid)).then(|| Answer::right_for(grid))).concat()
    };
    assert!(
        wrong_if(|it| it.outcome().visited() >= 19).contains("first wrong with a path of 19 cells")
    );
    let has_ten = |it: &GridBuf| it.as_grid().rows() == 10 || it.as_grid().cols() == 10;
    assert!(wrong_if(has_ten).contains("10 rows or columns"));
    let letters =
        |it: &GridBuf| matches!(Answer::right_for(it), Answer::Loop { before: 69 | 78, .. });
    assert!(wrong_if(letters).contains("69 is the code of `E`"));
    assert_eq!(wrong_if(|it| it.outcome().visited() % 3 == 0), "");
    assert_eq!(wrong_if(|_| true), "");
}

#[test]
fn a_crash_on_every_exit_or_on_every_loop_is_not_put_down_to_the_walk() {
    for crashes_on_exits in [true, false] {
        let observe = |grid: GridBuf| match Answer::right_for(&grid) {
            answer if matches!(answer, Answer::Exit { .. }) == crashes_on_exits => {
                Observation { grid, reply: Reply::Nothing }
            }
            _ => Observation::right(grid),
        };
        let seen: Vec<_> = card::grids().into_iter().map(observe).collect();
        assert_eq!(from_answers(&seen), []);
    }
}
