//! What all the wrong answers have in common, where no model gives them.

use robot_core::{GridBuf, Outcome};
use serde::Serialize;

use super::mistake::Count;
use crate::output::{Answer, Observation, Reply};

/// How many answers must show a pattern, and how many must lie below a threshold.
const ENOUGH: usize = 3;
/// Below this, a threshold only says that nearly every grid is wrong.
const SMALLEST_LIMIT: usize = 6;
/// What a solution may add to a step's number before it stores that in the grid.
const OFFSETS: [u8; 5] = [0, 1, 2, b'0', b'1'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    #[serde(skip)]
    SameAnswer(Answer),
    /// The first wrong loop begins after so many steps, and that is stored as the code of `E`.
    LetterCode(usize),
    /// All grids below this value are right, and all above it are wrong.
    Threshold {
        measure: Measure,
        least: usize,
    },
    ExitsAsLoops,
    LoopsAsExits,
    /// Of a loop's two numbers. Exits are right.
    OnlyWrong(Count),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Path,
    LeadIn,
    LoopLength,
    Rows,
    Columns,
    /// The larger of those two.
    Side,
    Entry,
}

impl Pattern {
    pub fn of(seen: &[Observation]) -> Option<Self> {
        [same_answer, letter_code, threshold, wrong_part].into_iter().find_map(|find| find(seen))
    }
}

fn same_answer(seen: &[Observation]) -> Option<Pattern> {
    let Reply::Says(answer) = seen.first()?.reply else { return None };
    let is_same = seen.iter().all(|it| it.reply == Reply::Says(answer));
    (is_same && wrong(seen).count() >= ENOUGH).then_some(Pattern::SameAnswer(answer))
}

/// Step numbers that are stored in the grid, and later read back as letters.
fn letter_code(seen: &[Observation]) -> Option<Pattern> {
    let (least, right) = Measure::LeadIn.split(seen)?;
    let offset = OFFSETS.into_iter().find(|&it| least + usize::from(it) == usize::from(b'E'))?;
    // A small array ends near 20 too. But then no later step is right again.
    let is_only_a_letter = offset < b'0' || right.iter().any(|&value| value > least);
    (right.contains(&(least - 1)) && is_only_a_letter).then_some(Pattern::LetterCode(least))
}

fn threshold(seen: &[Observation]) -> Option<Pattern> {
    use Measure::{Columns, Entry, LeadIn, LoopLength, Path, Rows, Side};

    let wrong = wrong(seen).count();
    [Path, LeadIn, LoopLength, Rows, Columns, Side, Entry].into_iter().find_map(|measure| {
        let (least, right) = measure.split(seen)?;
        // At the threshold itself, an answer may be right by luck, but not often.
        let (below, others): (Vec<_>, Vec<_>) = right.into_iter().partition(|&value| value < least);
        let is_exact = others.iter().all(|&value| value == least) && 4 * others.len() < wrong;

        (is_exact && least >= SMALLEST_LIMIT && wrong.min(below.len()) >= ENOUGH)
            .then_some(Pattern::Threshold { measure, least })
    })
}

/// The same part of each wrong answer is wrong. For the ending, no answer with that ending is right.
fn wrong_part(seen: &[Observation]) -> Option<Pattern> {
    let parts: Vec<_> = wrong(seen).map(part_of).collect::<Option<_>>()?;
    let part = *parts.first()?;
    let is_exit = |it: &Observation| matches!(it.grid.outcome(), Outcome::Exit { .. });
    let is_whole = match part {
        Pattern::ExitsAsLoops => !seen.iter().any(|it| is_exit(it) && it.is_right()),
        Pattern::LoopsAsExits => !seen.iter().any(|it| !is_exit(it) && it.is_right()),
        _ => true,
    };
    (is_whole && parts.len() >= ENOUGH && parts.iter().all(|&it| it == part)).then_some(part)
}

fn part_of(wrong: &Observation) -> Option<Pattern> {
    use Answer::{Exit, Loop};

    let Reply::Says(said) = wrong.reply else { return None };
    match (Answer::right_for(&wrong.grid), said) {
        (Exit { .. }, Loop { .. }) => Some(Pattern::ExitsAsLoops),
        (Loop { .. }, Exit { .. }) => Some(Pattern::LoopsAsExits),
        (Loop { before: right, .. }, Loop { before, .. }) if before == right => {
            Some(Pattern::OnlyWrong(Count::LoopLength))
        }
        (Loop { length: right, .. }, Loop { length, .. }) if length == right => {
            Some(Pattern::OnlyWrong(Count::LeadIn))
        }
        _ => None,
    }
}

fn wrong(seen: &[Observation]) -> impl Iterator<Item = &Observation> {
    seen.iter().filter(|it| !it.is_right())
}

impl Measure {
    fn of(self, grid: &GridBuf) -> Option<usize> {
        match (self, grid.outcome()) {
            (Self::Path, outcome) => Some(outcome.visited()),
            (Self::LeadIn, Outcome::Loop { before, .. }) => Some(before),
            (Self::LoopLength, Outcome::Loop { length, .. }) => Some(length),
            (Self::LeadIn | Self::LoopLength, Outcome::Exit { .. }) => None,
            (Self::Rows, _) => Some(grid.as_grid().rows()),
            (Self::Columns, _) => Some(grid.as_grid().cols()),
            (Self::Side, _) => Some(grid.as_grid().rows().max(grid.as_grid().cols())),
            (Self::Entry, _) => Some(grid.as_grid().entry().col + 1),
        }
    }

    /// The least value of a wrong grid, and the values of the right ones.
    fn split(self, seen: &[Observation]) -> Option<(usize, Vec<usize>)> {
        let (right, wrong): (Vec<_>, Vec<_>) = seen.iter().partition(|it| it.is_right());
        // `None` sorts first, so one wrong grid without a value rules the measure out.
        let least = wrong.iter().map(|it| self.of(&it.grid)).min().flatten()?;
        Some((least, right.iter().filter_map(|it| self.of(&it.grid)).collect()))
    }
}
