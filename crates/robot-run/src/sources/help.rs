//! What a source needed that another judge may not give.

use robot_kit::locale::Message;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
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
        Message::of("help", self)
    }
}
