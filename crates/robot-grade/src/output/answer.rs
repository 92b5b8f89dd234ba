//! The numbers that a solution gave for a grid.

use std::fmt;

use robot_core::{GridBuf, Outcome};

/// Like an [`Outcome`], but a wrong solution may print any number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    Exit { steps: i64 },
    Loop { before: i64, length: i64 },
}

impl Answer {
    pub fn right_for(grid: &GridBuf) -> Self {
        match grid.outcome() {
            Outcome::Exit { steps } => Self::Exit { steps: signed(steps) },
            Outcome::Loop { before, length } => {
                Self::Loop { before: signed(before), length: signed(length) }
            }
        }
    }

    /// In the order of the judges' line.
    pub fn numbers(self) -> Vec<i64> {
        match self {
            Self::Exit { steps } => vec![steps],
            Self::Loop { before, length } => vec![before, length],
        }
    }

    /// Whether both tell of the same ending, with numbers that differ by one at most.
    pub(crate) fn is_near(self, other: Self) -> bool {
        let (own, others) = (self.numbers(), other.numbers());
        own.len() == others.len() && own.iter().zip(others).all(|(a, b)| a.abs_diff(b) <= 1)
    }

    /// The judges' lines for an exit and for a loop, with 0 for each number.
    pub(crate) fn blank_forms() -> [String; 2] {
        [Outcome::Exit { steps: 0 }, Outcome::Loop { before: 0, length: 0 }]
            .map(|it| it.to_string())
    }
}

pub(crate) fn signed(count: usize) -> i64 {
    i64::try_from(count).expect("no grid is that large")
}

/// The judges' line with these numbers. The words come from [`Outcome`].
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [exit, a_loop] = Self::blank_forms();
        let blank_form = if matches!(self, Self::Exit { .. }) { exit } else { a_loop };
        let words = blank_form.split('0').skip(1);
        self.numbers()
            .iter()
            .zip(words)
            .try_for_each(|(number, words)| write!(f, "{number}{words}"))
    }
}

/// A grid, and what a solution said about it.
#[derive(Clone, Debug)]
pub struct Observation {
    pub grid: GridBuf,
    pub reply: Reply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reply {
    Says(Answer),
    /// It went on until it was stopped.
    Hangs,
    /// It crashed, or did not print exactly one answer.
    Nothing,
}

impl Observation {
    pub fn right(grid: GridBuf) -> Self {
        Self { reply: Reply::Says(Answer::right_for(&grid)), grid }
    }

    pub fn is_right(&self) -> bool {
        self.reply == Reply::Says(Answer::right_for(&self.grid))
    }
}
