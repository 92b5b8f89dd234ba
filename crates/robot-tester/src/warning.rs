//! What is worth knowing about a solution, and does not change its verdict.

use robot_grade::explain::Hint;
use robot_grade::verdict::Verdict;
use robot_kit::generate::JUDGE_GRIDS;
use robot_kit::locale::Message;
use robot_kit::message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// What the source needed, to build or to run.
    NeededHelp(Vec<Message>),
    /// With `many-grids` skipped.
    EndsBadly(Verdict),
    FailsLargeFile {
        verdict: Verdict,
        grids: usize,
    },
    MayShrinkFurther,
    NotDeterministic,
    BreaksOnCrLf(Verdict),
    BreaksOnTrailingBlanks(Verdict),
    PrintsTrailingBlanks,
    /// A flaw of a program that fails. No run has shown that it does harm.
    Unconfirmed(Hint),
    /// A fault of a program that passes, with the input on one line.
    LuckyFault {
        input: String,
        hint: Hint,
    },
    WrongWithoutOptimising {
        input: String,
    },
}

impl Warning {
    pub fn message(&self) -> Message {
        match self {
            Self::NeededHelp(help) => {
                message!("warn-needed-help", help = Message::List(help.clone()))
            }
            Self::EndsBadly(verdict) => message!("warn-ends-badly", verdict = verdict.code()),
            Self::FailsLargeFile { verdict, grids } => {
                message!(
                    "warn-large-file",
                    verdict = verdict.code(),
                    grids = *grids,
                    usual = JUDGE_GRIDS
                )
            }
            Self::MayShrinkFurther => message!("warn-may-shrink"),
            Self::NotDeterministic => message!("warn-not-deterministic"),
            Self::BreaksOnCrLf(verdict) => message!("warn-crlf", verdict = verdict.code()),
            Self::BreaksOnTrailingBlanks(verdict) => {
                message!("warn-blanks-in-input", verdict = verdict.code())
            }
            Self::PrintsTrailingBlanks => message!("warn-blanks-in-output"),
            Self::Unconfirmed(hint) => message!("warn-unconfirmed", hint = hint.message()),
            Self::LuckyFault { input, hint } => {
                message!("warn-lucky-fault", input = &**input, hint = hint.message())
            }
            Self::WrongWithoutOptimising { input } => {
                message!("warn-unoptimised", input = &**input)
            }
        }
    }
}
