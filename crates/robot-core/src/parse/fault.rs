//! What can be wrong with the input, as plain data.

pub(super) type Result<T, E = Fault> = core::result::Result<T, E>;

/// A place in the input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    // All count from 0.
    pub(super) line: u64,
    pub(super) column: u64,
    pub(super) offset: u64,
}

impl Position {
    /// The line, counted from 1. LF, CRLF and CR each end one.
    pub const fn line(self) -> u64 {
        self.line + 1
    }

    /// The character within its line, counted from 1.
    pub const fn column(self) -> u64 {
        self.column + 1
    }

    /// How many bytes come before it.
    pub const fn offset(self) -> u64 {
        self.offset
    }
}

/// One of a header's three numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// The first: how many rows.
    Rows,
    /// The second: how many columns.
    Cols,
    /// The third: the entry column.
    Entry,
}

impl Field {
    pub(super) const ALL: [Self; 3] = [Self::Rows, Self::Cols, Self::Entry];
}

/// What is wrong with the input. Numbers are as the text has them, so they count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// Something else stands where a header should begin.
    NoHeader,
    /// A header has other than three numbers.
    HeaderLength {
        /// How many it has; 4 stands for more too.
        found: usize,
    },
    /// A header's number has a sign or some other character in it.
    BadNumber {
        /// Which number.
        field: Field,
        /// The character.
        found: char,
    },
    /// A size is 0, in a header that is not all zeros.
    Zero {
        /// Which size.
        field: Field,
    },
    /// The grid has more than [`MAX_CELLS`](crate::MAX_CELLS), or a number overflows 64 bits.
    TooLarge,
    /// The entry is not one of the grid's columns.
    Entry {
        /// The header's entry column.
        entry: u64,
        /// The header's columns.
        cols: usize,
    },
    /// A row holds something other than N, S, E and W.
    BadLetter {
        /// The character: U+FFFD for bytes that are not UTF-8.
        found: char,
    },
    /// A row is too short or too long.
    RowLength {
        /// Which row.
        row: usize,
        /// Its letters, or `None` if it runs on so far that counting was given up.
        found: Option<usize>,
        /// The header's rows.
        rows: usize,
        /// The header's columns.
        cols: usize,
    },
    /// A number or the end of the input came before a grid's last row.
    MissingRows {
        /// The rows that came.
        found: usize,
        /// The header's rows.
        rows: usize,
    },
    /// Letters follow a grid's last row.
    ExtraRow {
        /// The header's rows.
        rows: usize,
        /// The header's columns.
        cols: usize,
    },
    /// The input has text but no grid. The tolerant policy lets a lone terminator pass.
    NoGrid,
    /// A digit, letter or separator is in its full-width form, as East Asian keyboards type it.
    FullWidth {
        /// The character.
        found: char,
        /// The ASCII character that it stands for.
        meant: char,
    },
    /// Other text follows a whole row on its line.
    TextAfterRow {
        /// Which row.
        row: usize,
    },
    /// An answer, such as `10 step(s) to exit`, stands where a header should.
    AnswerLine,
    /// A title such as `Sample Output` stands where a header should.
    OutputTitle,
    /// A list's bullet or number stands before a header other than the first.
    Bullet,
    /// Text before the first header can be neither read as a grid nor safely skipped.
    GridInTitle,
    /// A NUL byte stands before the first header. Reading stops there.
    Binary,
    /// Another grid follows, in text that is parsed as a single one.
    ExtraGrid,

    /// Warning: the input is empty or blank.
    Empty,
    /// Warning: text before the first header was skipped.
    Title,
    /// Warning: text after the terminator was ignored.
    TextAfterEnd,

    /// Strict: a size is over [`JUDGE_MAX_SIDE`](crate::JUDGE_MAX_SIDE).
    OverJudgeLimit {
        /// Which size.
        field: Field,
    },
    /// Strict: a number has a leading zero.
    LeadingZero,
    /// Strict: a letter is in lower case.
    LowerCase,
    /// Strict: a byte order mark.
    Bom,
    /// Strict: a line ends with CRLF.
    Crlf,
    /// Strict: a line ends with CR alone.
    Cr,
    /// Strict: a tab, a comma or any other separator but a blank.
    Separator {
        /// The character.
        found: char,
    },
    /// Strict: a line starts with a blank.
    LeadingBlank,
    /// Strict: a line ends with a blank.
    TrailingBlank,
    /// Strict: more than one blank stands between two numbers.
    ExtraBlank,
    /// Strict: a row has a blank inside.
    BlankInRow,
    /// Strict: a line is empty or blank.
    BlankLine,
    /// Strict: a header or a row does not start a line.
    SharedLine,
    /// Strict: a header goes over more than one line.
    SplitHeader,
    /// Strict: the terminator is missing, or has fewer than three zeros.
    NoTerminator,
    /// Strict: the last line has no line end.
    NoFinalNewline,
    /// Strict: the input is UTF-16, with or without a byte order mark. Reading stops there.
    Utf16,
}

impl FaultKind {
    /// A short name for people, the same for all faults of a kind.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoHeader => "no header",
            Self::HeaderLength { .. } => "bad header",
            Self::BadNumber { .. } => "bad number",
            Self::Zero { .. } => "zero size",
            Self::TooLarge => "grid too large",
            Self::Entry { .. } => "bad entry column",
            Self::BadLetter { .. } => "bad letter",
            Self::RowLength { .. } => "wrong row length",
            Self::MissingRows { .. } => "missing row",
            Self::ExtraRow { .. } => "extra row",
            Self::NoGrid => "no grid",
            Self::FullWidth { .. } => "full-width character",
            Self::TextAfterRow { .. } => "text after a row",
            Self::AnswerLine => "answer in the input",
            Self::OutputTitle => "output in the input",
            Self::Bullet => "list bullet",
            Self::GridInTitle => "grid in a title",
            Self::Binary => "not text",
            Self::ExtraGrid => "extra grid",
            Self::Empty => "empty input",
            Self::Title => "title",
            Self::TextAfterEnd => "text after the end",
            Self::OverJudgeLimit { .. } => "size out of range",
            Self::LeadingZero => "leading zero",
            Self::LowerCase => "lower case",
            Self::Bom => "BOM",
            Self::Crlf => "CRLF",
            Self::Cr => "lone CR",
            Self::Separator { .. } => "wrong separator",
            Self::LeadingBlank => "leading blank",
            Self::TrailingBlank => "trailing blank",
            Self::ExtraBlank => "extra blank",
            Self::BlankInRow => "blank inside a row",
            Self::BlankLine => "blank line",
            Self::SharedLine => "missing line break",
            Self::SplitHeader => "split header",
            Self::NoTerminator => "no terminator",
            Self::NoFinalNewline => "no final newline",
            Self::Utf16 => "UTF-16",
        }
    }

    /// The parser adds the grid's number when it reports the fault.
    pub(crate) const fn at(self, position: Position) -> Fault {
        Fault { kind: self, position, grid: None, is_warning: false }
    }
}

/// What is wrong with the input, and where. It prints as its place and its [cause](Self::cause).
///
/// ```
/// use robot_core::{Direction, FaultKind, Parser, Policy};
///
/// let mut cells = [Direction::North; 4];
/// let mut input = &b"2 2 1\nNE\nSX\n"[..];
/// let fault = Parser::new(Policy::Tolerant).feed(&mut input, &mut cells).unwrap_err();
/// assert_eq!(fault.kind(), FaultKind::BadLetter { found: 'X' });
/// assert_eq!((fault.position().line(), fault.grid()), (3, Some(1)));
/// assert_eq!(fault.to_string(), "line 3, column 2: `X` is not one of N, S, E and W");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) kind: FaultKind,
    pub(crate) position: Position,
    pub(crate) grid: Option<u64>,
    pub(crate) is_warning: bool,
}

impl Fault {
    /// What is wrong.
    pub const fn kind(self) -> FaultKind {
        self.kind
    }

    /// Where it is.
    pub const fn position(self) -> Position {
        self.position
    }

    /// The grid that it is in or next to, counted from 1. `None` from the terminator on.
    pub const fn grid(self) -> Option<u64> {
        self.grid
    }
}
