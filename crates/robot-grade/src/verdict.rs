//! What a judge says of a solution.

use robot_kit::locale::Message;
use robot_kit::message;
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    RuntimeError,
    TimeLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Accepted => message!("verdict-accepted"),
            Self::WrongAnswer => message!("verdict-wrong-answer"),
            Self::PresentationError => message!("verdict-presentation-error"),
            Self::RuntimeError => message!("verdict-runtime-error"),
            Self::TimeLimit => message!("verdict-time-limit"),
            Self::OutputLimit => message!("verdict-output-limit"),
            Self::CompileError => message!("verdict-compile-error"),
        }
    }
}

/// In a sentence's slot, a verdict is its code.
impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.code().serialize(serializer)
    }
}
