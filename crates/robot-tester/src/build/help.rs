//! What a source needed that another judge may not give.

use robot_kit::locale::Message;
use robot_kit::{message, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Help {
    Utf8,
    PastedCharacters,
    /// For a header or a name that another compiler has.
    StandIn(String),
    /// Such as an `#include`.
    MissingLine(&'static str),
    /// For the program's own names that Unix's headers also use.
    OtherNames,
    VoidMain,
    WideFormat,
    LoopVariable,
    LooseRules,
    /// A version of the language, by its name.
    Standard(&'static str),
    NewerStandard,
    Flags(&'static str),
    CppCompiler,
}

impl Help {
    /// A noun phrase.
    pub fn message(&self) -> Message {
        match self {
            Self::Utf8 => message!("help-utf8"),
            Self::PastedCharacters => message!("help-pasted-characters"),
            Self::StandIn(name) => message!("help-stand-in", name = text::path(name)),
            Self::MissingLine(line) => message!("help-missing-line", line = *line),
            Self::OtherNames => message!("help-other-names"),
            Self::VoidMain => message!("help-void-main"),
            Self::WideFormat => message!("help-wide-format"),
            Self::LoopVariable => message!("help-loop-variable"),
            Self::LooseRules => message!("help-loose-rules"),
            Self::Standard(name) => (*name).into(),
            Self::NewerStandard => message!("help-newer-standard"),
            Self::Flags(flags) => message!("help-flags", flags = *flags),
            Self::CppCompiler => message!("help-cpp-compiler"),
        }
    }
}
