//! The causes that can be named. Each says no more than its test shows.

pub use robot_kit::fault::{Place, RunFault};
use serde::Serialize;

use super::mistake::Mistake;
use super::pattern::Pattern;
use crate::edit::Edit;
use crate::output::Difference;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Slip(Slip),
    /// With the words of the language or of the sanitizer, where they say more.
    Fault(RunFault, Option<String>),
    UsesFiles,
    /// The system has refused it a file outside its own folder.
    WritesElsewhere,
    Misreads(Misreading),
    Walks(Mistake),
    Pattern(Pattern),
    NoAnswer,
    PrintsNothing,
    PrintsAsError,
    NotFlushed,
    ExtraAnswer,
    /// It takes `0 0 0` for a grid.
    DoesNotStop,
    /// It crashes or hangs only after the last answer.
    EndsBadly,
    ExitStatus(i32),
    AnswersOneGrid,
    StopsAfterLoop,
    StopsAfterExit,
    /// Each grid is right alone, and an answer is missing when they are together.
    MissingAnswer,
    /// Each grid is right alone, and an answer is wrong when they are together.
    WrongAfterAnother,
    /// The same, and more runs have shown what it depends on.
    Leftover(Leftover),
    TooSlow,
    #[serde(skip)]
    Prints(Difference),
    /// A copy with this edit has been built and run.
    #[serde(skip)]
    Edited(Gain, Edit),
    /// The options of `robot test` for a course that asks for what the solution does.
    PassesWith(String),
}

/// How a copy with an edit has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gain {
    Passes,
    /// It fails only `wording`.
    RightNumbers,
    /// It still fails, but does better than the program.
    Better,
}

/// A mistake that the compiler sees on a line of the source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    AssignmentInTest,
    MissingAmpersand,
    WrongFormat,
    MissingBreak,
    MissingReturn,
    /// With the function's first line.
    MissingReturnIn(String),
    /// With the names of all that the line hides.
    HiddenVariable(Vec<String>),
    /// With the variable's name.
    UnsetVariable(String),
    CommentTakesLine,
    StraySemicolon,
    MissingBraces,
    ChainedComparison,
    CommaAsOperator,
    NoEffect,
    WrongQuotes,
    WrongMemset,
    ConstantTest,
    /// A full-width character, and the ASCII one that looks like it.
    FullWidth {
        found: char,
        wanted: char,
    },
    /// A character of an unknown encoding, or with no twin in ASCII.
    NotAscii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Misreading {
    LineEndAsCell,
    LineEndAsRow,
    WantsBlanks,
    SwapsSize,
    WantsHeaderOnThreeLines,
    WantsNumberOfGrids,
    WantsCommas,
    WantsCrLf,
    SecondReader,
}

/// How a wrong answer depends on the grids before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Leftover {
    /// The steps of the grid before are added to it.
    Counter,
    /// It is wrong only where an earlier robot has walked.
    Marks,
    /// It is the answer for the letters of the grid before.
    Letters,
    AfterLoop,
    AfterLargerGrid,
    /// It takes so many grids to go wrong.
    BuildsUp(usize),
}

/// A cause, with its line where that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cause: Cause,
    pub place: Option<Place>,
}

impl From<Cause> for Hint {
    fn from(cause: Cause) -> Self {
        Self { cause, place: None }
    }
}
