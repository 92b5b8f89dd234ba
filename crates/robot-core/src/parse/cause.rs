//! Each fault in words, with its figures.

use core::fmt::{self, Display, Formatter};

use super::fault::{Fault, FaultKind, Field};
use crate::{JUDGE_MAX_SIDE, MAX_CELLS};

impl Fault {
    /// What is wrong, in words and without the place. It is one line, and safe to print: a
    /// character that could upset a terminal is escaped.
    ///
    /// ```
    /// use robot_core::{Parser, Policy};
    ///
    /// let fault = Parser::new(Policy::Tolerant).feed(&mut &b"3 6 7\n"[..], &mut []).unwrap_err();
    /// assert_eq!(fault.cause().to_string(), "the entry column is 7, but must be 1 to 6");
    /// ```
    pub fn cause(self) -> impl Display {
        CauseText(self)
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (line, column) = (self.position.line(), self.position.column());
        write!(f, "line {line}, column {column}: {}", self.cause())
    }
}

impl core::error::Error for Fault {}

struct CauseText(Fault);

impl Display for CauseText {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        use FaultKind as K;
        let Fault { kind, is_warning, .. } = self.0;
        match kind {
            K::NoHeader => f.write_str("a header should be here"),
            K::HeaderLength { found: 4.. } => f.write_str("the header has more than three numbers"),
            K::HeaderLength { found } => {
                write!(f, "the header has only {}", Count(found, "number"))
            }
            K::BadNumber { field, found: '-' | '−' } => {
                write!(f, "{} cannot be negative", name(field))
            }
            K::BadNumber { field, found } => {
                write!(f, "{} has {} in it", name(field), Quoted(found))
            }
            K::Zero { field } => write!(f, "{} is 0, but must be at least 1", name(field)),
            K::TooLarge => {
                let power = MAX_CELLS.ilog2();
                write!(f, "the grid is over the size limit of {MAX_CELLS} cells (2^{power})")
            }
            K::Entry { entry, cols } => {
                write!(f, "the entry column is {entry}, but must be 1 to {cols}")
            }
            K::BadLetter { found } => write!(f, "{} is not one of N, S, E and W", Quoted(found)),
            K::RowLength { row, found, rows, cols } => {
                match found {
                    Some(found) => write!(f, "row {row} has {}", Count(found, "letter"))?,
                    None => write!(f, "row {row} has far too many letters")?,
                }
                let (height, width) = (Count(rows, "row"), Count(cols, "letter"));
                write!(f, ", but the header says {height} of {width}")
            }
            K::MissingRows { found, rows } => {
                write!(f, "the header says {}, but the grid has {found}", Count(rows, "row"))
            }
            K::ExtraRow { rows, cols } => {
                let (height, width) = (Count(rows, "row"), Count(cols, "letter"));
                write!(f, "the header says {height} of {width}, but there is a row {}", rows + 1)
            }
            K::NoGrid => f.write_str("the input has no grid in it"),
            K::FullWidth { found, meant } => {
                write!(f, "{} is a full-width character, not the ASCII `{meant}`", Quoted(found))
            }
            K::TextAfterRow { row } => write!(f, "text follows row {row} on its line"),
            K::AnswerLine => f.write_str("this line is an answer, pasted in with the input"),
            K::OutputTitle => f.write_str("this is the output's title, pasted in with the input"),
            K::Bullet => f.write_str("there is a list bullet before the header"),
            K::GridInTitle => f.write_str("this could be a grid, but it is mixed with other text"),
            K::Binary => f.write_str("the input has a NUL byte, so it is not plain text"),
            K::ExtraGrid => f.write_str("there should be one grid, but another follows"),
            K::Empty => f.write_str("the input is empty"),
            K::Title if is_warning => f.write_str("the text before the first header was skipped"),
            K::Title => f.write_str("there is text before the first header"),
            K::TextAfterEnd if is_warning => {
                f.write_str("the text after the zeros that end the input was ignored")
            }
            K::TextAfterEnd => f.write_str("nothing may follow the zeros that end the input"),
            K::OverJudgeLimit { field } => {
                write!(f, "{} must be 1 to {JUDGE_MAX_SIDE}", name(field))
            }
            K::LeadingZero => f.write_str("a number may not start with 0"),
            K::LowerCase => f.write_str("letters must be in upper case"),
            K::Bom => f.write_str("the file may not have a byte order mark"),
            K::Crlf | K::Cr => f.write_str("a line must end with LF alone"),
            K::Separator { found } => write!(f, "{} is not allowed", Quoted(found)),
            K::LeadingBlank => f.write_str("a line may not start with a blank"),
            K::TrailingBlank => f.write_str("a line may not end with a blank"),
            K::ExtraBlank => f.write_str("there must be only one blank between numbers"),
            K::BlankInRow => f.write_str("a row may not have a blank inside"),
            K::BlankLine => f.write_str("a line may not be empty"),
            K::SharedLine => f.write_str("each header and each row needs a line of its own"),
            K::SplitHeader => f.write_str("a header's three numbers must be on one line"),
            K::NoTerminator => f.write_str("the last line must be `0 0 0`"),
            K::NoFinalNewline => f.write_str("the last line must end with LF too"),
            K::Utf16 => f.write_str("the file must be saved as ASCII, not as UTF-16"),
        }
    }
}

fn name(field: Field) -> &'static str {
    match field {
        Field::Rows => "the number of rows",
        Field::Cols => "the number of columns",
        Field::Entry => "the entry column",
    }
}

/// Prints as `1 row` or `2 rows`.
struct Count(usize, &'static str);

impl Display for Count {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(count, noun) = *self;
        let ending = if count == 1 { "" } else { "s" };
        write!(f, "{count} {noun}{ending}")
    }
}

/// A character from the input. One that could pass for another gets its code point too.
struct Quoted(char);

impl Display for Quoted {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let c = self.0;
        let code = u32::from(c);
        match c {
            char::REPLACEMENT_CHARACTER => f.write_str("a byte that is not UTF-8"),
            '\t' => f.write_str("`\\t`"),
            _ if is_invisible(c) => write!(f, "`\\u{{{code:x}}}`"),
            _ if c.is_ascii() => write!(f, "`{c}`"),
            _ => write!(f, "`{c}` (U+{code:04X})"),
        }
    }
}

/// Whether `c` is a control character, a space, or a mark that changes the direction of text.
/// [`char::escape_debug`] knows these too, but cannot be proved not to panic.
fn is_invisible(c: char) -> bool {
    let is_mark = matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
    let is_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}');
    c.is_control() || c.is_whitespace() || is_mark || is_direction
}
