//! Why a solution fails, and how that is said.

use std::fmt;

use super::mistake::Mistake;
use super::threshold::Threshold;
use crate::output::Difference;
use robot_kit::text;

/// How many characters of a solution's output, or of a message, are quoted.
const QUOTED: usize = 60;
const QUOTED_MESSAGE: usize = 160;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    UsesFiles,
    Misreads(Misreading),
    Walks(Mistake),
    Threshold(Threshold),
    /// With the words of the language or of the sanitizer, where they say more.
    Fault(RunFault, Option<String>),
    NoAnswer,
    NeverReads,
    PrintsAsError,
    NotFlushed,
    DoesNotStop,
    ExitStatus(i32),
    AnswersOneGrid,
    KeepsState(State),
    TooSlow,
    ExtraAnswer,
    Prints(Difference),
    /// The compiler's own words. No experiment has shown that this is the cause.
    CompilerWarning(String),
    /// The options of `robot test` for a course that asks for what the solution does.
    PassesWith(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// What went wrong while a solution ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunFault {
    OutsideArray,
    StackOverflow,
    LargeArray,
    EndOfInput,
    UnexpectedInput,
    NoValue,
    UnsetVariable,
    NoReturn,
    FreedMemory,
    BadAddress,
    DivisionByZero,
    Assertion,
    MissingFile,
    Other,
}

/// What one grid leaves behind for the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Counter,
    Marks,
    /// It takes so many grids to go wrong.
    BuildsUp(usize),
    Unknown,
}

/// A cause in words. Text from outside is escaped in them.
pub struct Description {
    /// A few words, the same for all causes of a kind, to count a class by.
    pub kind: &'static str,
    /// Whole sentences, for the student.
    pub text: String,
}

pub(super) fn describe(kind: &'static str, text: impl Into<String>) -> Description {
    Description { kind, text: text.into() }
}

impl Cause {
    pub fn describe(&self) -> Description {
        match self {
            Self::UsesFiles => describe(
                "uses files",
                "Your program uses a file, but a judge has only standard input and standard output.",
            ),
            Self::Misreads(misreading) => describe("misreads the input", misreading.text()),
            Self::Walks(mistake) => mistake.describe(),
            Self::Threshold(threshold) => threshold.describe(),
            Self::Fault(fault, message) => {
                let quoted = |message| format!(" ({})", text::escape(message, QUOTED_MESSAGE));
                let message = message.as_deref().map(quoted).unwrap_or_default();
                describe(fault.words(), format!("Your program {}{message}.", fault.words()))
            }
            Self::NoAnswer => describe(
                "prints no answer",
                "Your program prints nothing like an answer, for any grid that was tried.",
            ),
            Self::NeverReads => describe(
                "never reads its input",
                "Your program ends before it reads any input. Is your code ever called?",
            ),
            Self::PrintsAsError => describe(
                "prints on standard error",
                "Your program prints its answer on standard error, where a judge does not look.",
            ),
            Self::NotFlushed => describe(
                "does not flush its output",
                "Your program prints nothing. This writer keeps its text until you flush or close it.",
            ),
            Self::DoesNotStop => describe(
                "does not stop at 0 0 0",
                "Your program does not stop at `0 0 0`. After that line it must read nothing more, \
                 and print nothing more.",
            ),
            Self::ExitStatus(status) => describe(
                "ends with a status other than 0",
                format!("Your program ends with exit status {status}, but a judge wants 0."),
            ),
            Self::AnswersOneGrid => describe(
                "stops after the first grid",
                "Your program prints one answer for many grids. It must go on until `0 0 0`.",
            ),
            Self::KeepsState(state) => describe("keeps state between grids", state.text()),
            Self::TooSlow => describe(
                "is too slow",
                "Your program is slow, not stuck: it finishes in time with fewer grids.",
            ),
            Self::ExtraAnswer => describe(
                "prints too many answers",
                "Your program prints more than one answer for this grid.",
            ),
            Self::Prints(difference) => describe_difference(difference),
            Self::PassesWith(options) => describe(
                "solves a variant",
                format!("Does your course vary the problem? With `{options}` your program passes."),
            ),
            Self::CompilerWarning(words) => describe(
                "has a compiler's warning",
                format!(
                    "The compiler warns: {}.",
                    text::escape(words.trim_end_matches('.'), QUOTED_MESSAGE)
                ),
            ),
        }
    }
}

impl Misreading {
    fn text(self) -> &'static str {
        match self {
            Self::LineEndAsCell => {
                "Your program reads the end of a line as a cell. Read each row as one word."
            }
            Self::LineEndAsRow => {
                "After the three numbers, the end of their line is still unread. Your program \
                 takes it for the first row, or for the first cell. Read each row as one word."
            }
            Self::WantsBlanks => {
                "Your program expects blanks between the letters of a row, but there are none."
            }
            Self::SwapsSize => {
                "Your program mixes up rows and columns. The first number is the number of rows."
            }
            Self::WantsHeaderOnThreeLines => {
                "Your program expects each of the three numbers on its own line, but they are on one line."
            }
            Self::WantsNumberOfGrids => {
                "Your program expects the number of grids first, but the input does not have it."
            }
            Self::WantsCommas => {
                "Your program expects commas between the three numbers, but there are only blanks."
            }
            Self::WantsCrLf => {
                "Your program skips two characters (CRLF) at the end of a line, but there is only one."
            }
            Self::SecondReader => {
                "Your program makes a second Scanner or reader, and loses the input that the first \
                 one had taken. Make only one."
            }
        }
    }
}

impl RunFault {
    fn words(self) -> &'static str {
        match self {
            Self::OutsideArray => "reads or writes outside an array",
            Self::StackOverflow => "overflows the stack with calls that go too deep or never end",
            Self::LargeArray => "overflows the stack with a local array that is too large",
            Self::EndOfInput => "reads when there is no input left",
            Self::UnexpectedInput => "reads something else than it expects",
            Self::NoValue => "uses a value that is not there",
            Self::UnsetVariable => "uses a variable before setting it",
            Self::NoReturn => "has a function that must return a value, but ends without `return`",
            Self::FreedMemory => "uses memory that has been freed",
            Self::BadAddress => "uses an address that is not its own",
            Self::DivisionByZero => "divides by zero",
            Self::Assertion => "fails one of its own assertions",
            Self::MissingFile => "opens a file that is not there",
            Self::Other => "stops with an error",
        }
    }
}

impl State {
    fn text(self) -> String {
        let advice = match self {
            Self::Counter => {
                "The steps are counted on from the last grid. Set the count to 0 again."
            }
            Self::Marks => "Cells still count as visited. Clear the marks before each grid.",
            Self::BuildsUp(grids) => &format!(
                "It builds up, and takes {grids} grids to go wrong. Look for a counter or a list \
                 that only grows."
            ),
            Self::Unknown => {
                "Look for an array or a flag that is not reset, a cell beyond this grid's edge, or \
                 input that was not read."
            }
        };
        format!("Something is left over from the grid before. {advice}")
    }
}

fn describe_difference(difference: &Difference) -> Description {
    let quote = |text: &str| format!("`{}`", text::escape(text, QUOTED));
    let spacing = |text| describe("has wrong spacing", text);
    match difference {
        Difference::OtherText(other) => {
            let mut text = format!("Your program also prints {}.", quote(other));
            if let Some(unseen) = other.chars().find(|&c| c != '\t' && text::is_invisible(c)) {
                text = format!("{text} U+{:04X} is an invisible character.", u32::from(unseen));
            }
            describe("prints other text", text + " A judge wants only the answers.")
        }
        Difference::Words { printed, wanted } => {
            let mut text =
                format!("Your program prints {}, not {}.", quote(printed), quote(wanted));
            if let Some(foreign) = printed.chars().find(|c| !c.is_ascii()) {
                text = format!("{text} U+{:04X} is not an ASCII character.", u32::from(foreign));
            }
            describe("has wrong wording", text)
        }
        Difference::BlankLine => spacing("Your program prints an empty line before an answer."),
        Difference::BlankBefore => spacing("Your program prints a blank before an answer."),
        Difference::NoLineEnd => spacing("Your program does not end the line after an answer."),
    }
}

/// A line of the solution's source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// The line itself, safe to show.
    pub code: String,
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

/// All of it on one line.
impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause.describe().text)?;
        let Some(Place { file, line, code }) = &self.place else { return Ok(()) };
        write!(f, " See {}:{line}: `{code}`", text::path(file))
    }
}
