//! What is worth knowing about a solution, and does not change its verdict.

use robot_grade::explain::Hint;
use robot_grade::verdict::Verdict;
use robot_kit::generate::JUDGE_GRIDS;
use robot_kit::locale::Message;
use robot_kit::message;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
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
    Unconfirmed {
        hint: Hint,
    },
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
            Self::FailsLargeFile { verdict, grids } => {
                let (verdict, usual) = (verdict.code(), JUDGE_GRIDS);
                message!("warn-fails-large-file", verdict = verdict, grids = *grids, usual = usual)
            }
            _ => Message::of("warn", self),
        }
    }
}

#[cfg(test)]
mod tests {
    use robot_grade::explain::Cause;
    use robot_kit::locale::Locale;

    use super::*;

    /// The next variant, so that this does not compile if one is left out.
    fn after(warning: &Warning) -> Option<Warning> {
        let (verdict, input, hint) = (Verdict::TimeLimit, "1 1 1".into(), Cause::TooSlow.into());
        Some(match warning {
            Warning::NeededHelp(_) => Warning::EndsBadly(verdict),
            Warning::EndsBadly(_) => Warning::FailsLargeFile { verdict, grids: 99 },
            Warning::FailsLargeFile { .. } => Warning::MayShrinkFurther,
            Warning::MayShrinkFurther => Warning::NotDeterministic,
            Warning::NotDeterministic => Warning::BreaksOnCrLf(verdict),
            Warning::BreaksOnCrLf(_) => Warning::BreaksOnTrailingBlanks(verdict),
            Warning::BreaksOnTrailingBlanks(_) => Warning::PrintsTrailingBlanks,
            Warning::PrintsTrailingBlanks => Warning::Unconfirmed { hint },
            Warning::Unconfirmed { .. } => Warning::LuckyFault { input, hint },
            Warning::LuckyFault { .. } => Warning::WrongWithoutOptimising { input },
            Warning::WrongWithoutOptimising { .. } => return None,
        })
    }

    #[test]
    fn every_warning_has_its_sentence_and_its_slots_in_each_language() {
        let first = Warning::NeededHelp(vec![message!("help-utf8")]);
        for warning in std::iter::successors(Some(first), after) {
            for said in Locale::all().map(|locale| locale.say(&warning.message())) {
                assert!(said.ends_with(['.', '。']) && !said.contains("{$"), "{said}");
            }
        }
    }
}
