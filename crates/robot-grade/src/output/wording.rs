//! Which numbers in a text are answers. A number is known by the words around it.
//!
//! Those are the judges' words, unless the solution has its own. Its own words are the ones that
//! stand around the right numbers, grid after grid.

use std::collections::BTreeMap;

use robot_core::GridBuf;

use super::answer::Answer;
use super::tokens::{Number, NumberContext, Text};

/// How many tokens on each side of a number are looked at.
const REACH: usize = 3;
/// Any text may have a few right numbers by chance. A wording is learnt only from so many or more.
const LEAST_NUMBERS: usize = 3;

/// The context of each of the three counts.
#[derive(Clone, Debug)]
pub struct Wording {
    steps: NumberContext,
    before: NumberContext,
    length: NumberContext,
}

/// The judges' wording.
impl Default for Wording {
    fn default() -> Self {
        let exit = Text::new(&Answer::Exit { steps: 1 }.to_string());
        let a_loop = Text::new(&Answer::Loop { before: 1, length: 2 }.to_string());
        let (exit, a_loop) = (exit.numbers(), a_loop.numbers());
        Self {
            steps: exit[0].context(0, REACH),
            before: a_loop[0].context(0, REACH),
            length: a_loop[1].context(REACH, 0),
        }
    }
}

impl Wording {
    /// The wording of an output for some grids. The output may have some wrong numbers.
    pub fn learn(grids: &[GridBuf], output: &str) -> Self {
        Self::learn_from_runs(grids, &[output])
    }

    /// The same for the outputs of several runs. No context reaches from one into the next.
    pub fn learn_from_runs(grids: &[GridBuf], outputs: &[impl AsRef<str>]) -> Self {
        let right: Vec<_> = grids.iter().map(|grid| Answer::right_for(grid).numbers()).collect();
        let due =
            |pick: fn(&[i64]) -> Option<i64>| right.iter().filter_map(|it| pick(it)).collect();
        let exits = due(|answer| answer.first().copied().filter(|_| answer.len() == 1));
        let lead_ins: Vec<_> = due(|answer| answer.first().copied().filter(|_| answer.len() == 2));
        let lengths = due(|answer| answer.get(1).copied());
        // A solution may have the same words for exits and loops, with a length of 0 for an exit.
        // And it may leave out a lead-in of 0.
        let firsts: Vec<_> = due(|answer| answer.first().copied());
        let seconds = due(|answer| answer.get(1).copied().or(Some(0)));
        let long_lead_ins = lead_ins.iter().copied().filter(|&steps| steps > 0).collect();

        let texts: Vec<_> = outputs.iter().map(|output| Text::new(output.as_ref())).collect();
        let numbers: Vec<_> = texts.iter().flat_map(Text::numbers).collect();
        let choose = |judges: &NumberContext, due: &[Vec<i64>]| {
            let is_used = numbers.iter().any(|number| number.stands_in(judges));
            let is_needless = due[0].is_empty();
            let own = if is_used || is_needless { None } else { best_context(&numbers, due) };
            own.unwrap_or_else(|| judges.clone())
        };
        let judges = Self::default();
        let learnt = Self {
            steps: choose(&judges.steps, &[exits, firsts.clone()]),
            before: choose(&judges.before, &[lead_ins, long_lead_ins, firsts]),
            length: choose(&judges.length, &[lengths, seconds]),
        };
        let gained = numbers.iter().filter(|number| learnt.knows(number) && !judges.knows(number));
        if gained.count() >= LEAST_NUMBERS { learnt } else { judges }
    }

    /// Each answer in a text, with the index of the line where it starts.
    pub(super) fn find(&self, text: &Text) -> Vec<(Answer, usize)> {
        let mut numbers = text.numbers().into_iter().filter(|it| self.knows(it)).peekable();
        let mut answers = Vec::new();
        while let Some(first) = numbers.next() {
            let answer = if first.stands_in(&self.length) {
                // The steps before the loop may follow on this line. If they are 0, they may be left out.
                let follows = |it: &Number<'_>| it.line == first.line && it.stands_in(&self.before);
                let before = numbers.next_if(follows).map_or(0, |it| it.value);
                Answer::Loop { before, length: first.value }
            } else {
                let is_length =
                    |it: &Number<'_>| first.stands_in(&self.before) && it.stands_in(&self.length);
                match numbers.next_if(is_length).map(|it| it.value) {
                    // Some print a loop of 0 steps for an exit.
                    None | Some(0) if first.stands_in(&self.steps) => {
                        Answer::Exit { steps: first.value }
                    }
                    Some(length) => Answer::Loop { before: first.value, length },
                    None => continue,
                }
            };
            answers.push((answer, first.line));
        }
        answers
    }

    fn knows(&self, number: &Number<'_>) -> bool {
        [&self.steps, &self.before, &self.length].into_iter().any(|it| number.stands_in(it))
    }
}

/// The shortest context whose numbers are one of the `due` lists, or else as much of one as can be.
fn best_context(numbers: &[Number<'_>], due: &[Vec<i64>]) -> Option<NumberContext> {
    let mut printed = BTreeMap::<NumberContext, Vec<i64>>::new();
    for number in numbers {
        for before in 0..=REACH.min(number.before.len()) {
            for after in 0..=REACH.min(number.after.len()) {
                printed.entry(number.context(before, after)).or_default().push(number.value);
            }
        }
    }
    let best_for = |due: &Vec<i64>| {
        let fitting = printed.iter().filter(|(_, values)| fits(values, due));
        let gaps = fitting.map(|(context, values)| (values.len().abs_diff(due.len()), context));
        gaps.min_by_key(|&(gap, context)| (gap, context.before.len() + context.after.len()))
    };
    let (_, context) = due.iter().filter_map(best_for).min_by_key(|&(gap, _)| gap)?;
    Some(context.clone())
}

/// Whether two lists have the same number in most places. A solution may miscount all its numbers by
/// one, but one number alone cannot show that. Numbers that only count up are those of the grids.
fn fits(values: &[i64], due: &[i64]) -> bool {
    // Much else is 0 too, so those places count only if there are no others.
    let has_others = due.iter().any(|&number| number != 0);
    let places =
        (0..values.len().max(due.len())).filter(|&at| !has_others || due.get(at) != Some(&0));
    let errors: Vec<_> = places.map(|at| values.get(at)?.checked_sub(*due.get(at)?)).collect();
    let times = |error| errors.iter().filter(|&&it| it == Some(error)).count();
    let miscounted = (times(-1) + times(1)).saturating_sub(1);
    let counts_up = values.len() > 1 && values.iter().zip(1..).all(|(&value, nth)| value == nth);
    2 * times(0).max(miscounted) > errors.len() && !counts_up
}
