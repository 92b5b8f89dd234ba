//! Which answer is for which grid, in a text that may have too few answers or too many.

use std::cmp::Ordering;

use robot_core::GridBuf;

use crate::output::{Answer, Observation, Reply};

/// How the answers compare with the grids in number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerCount {
    Whole,
    /// The last grids have no answers.
    NoEnd,
    /// The first grids have no answers, as when a console keeps only its last lines.
    NoStart,
    /// One more answer follows the last grid's, once or again and again.
    RunsOn,
    /// There are answers before the first grid's, as from an earlier run in the same window.
    EarlierAnswers,
    TooMany,
}

pub struct Pairs {
    pub answer_count: AnswerCount,
    /// The indexes of the first pair's grid and of its answer.
    pub first_grid: usize,
    pub first_answer: usize,
    pub seen: Vec<Observation>,
}

impl Pairs {
    pub fn new(grids: &[GridBuf], answers: &[Answer]) -> Self {
        let right: Vec<_> = grids.iter().map(Answer::right_for).collect();
        let len = right.len().min(answers.len());
        let matches = |grid: usize, answer: usize| {
            right[grid..].iter().zip(&answers[answer..]).filter(|(a, b)| a == b).count()
        };
        let (spare_grids, spare_answers) = (right.len() - len, answers.len() - len);
        let at_end = matches(spare_grids, spare_answers);
        let fits_the_end = at_end > matches(0, 0) && at_end > len.div_ceil(2);

        let answer_count = match answers.len().cmp(&right.len()) {
            Ordering::Equal => AnswerCount::Whole,
            Ordering::Less if fits_the_end => AnswerCount::NoStart,
            Ordering::Less => AnswerCount::NoEnd,
            Ordering::Greater if fits_the_end => AnswerCount::EarlierAnswers,
            Ordering::Greater if answers[len..].iter().all(|&it| it == answers[len]) => {
                AnswerCount::RunsOn
            }
            Ordering::Greater => AnswerCount::TooMany,
        };
        let (first_grid, first_answer) =
            if fits_the_end { (spare_grids, spare_answers) } else { (0, 0) };
        let pairs = grids[first_grid..].iter().zip(&answers[first_answer..]);
        let seen =
            pairs.map(|(grid, &it)| Observation { grid: grid.clone(), reply: Reply::Says(it) });
        Self { answer_count, first_grid, first_answer, seen: seen.collect() }
    }
}
