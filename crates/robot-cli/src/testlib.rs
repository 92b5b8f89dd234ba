//! What judges expect of a checker and a validator that were written with testlib.

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

use robot_kit::text::{BAD, GOOD};

/// Which test a judge is running. The problem has no subtasks, so it changes nothing.
#[derive(clap::Args)]
pub struct TestName {
    /// Ignored. Some judges pass the name of a set of tests
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    testset: Option<OsString>,
    /// Ignored. Some judges pass the name of a group of tests
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: Option<OsString>,
}

/// What else a judge may pass to a validator. Only the overview is written.
#[derive(clap::Args)]
pub struct ValidatorArgs {
    #[command(flatten)]
    test: TestName,
    #[arg(long = "testOverviewLogFileName", hide = true)]
    pub overview: Option<PathBuf>,
    #[arg(long = "testMarkupFileName", hide = true)]
    markup: Option<OsString>,
    #[arg(long = "testCase", hide = true)]
    case: Option<OsString>,
    #[arg(long = "testCaseFileName", hide = true)]
    case_file: Option<OsString>,
}

/// Turns `-appes` into `--appes`. With one dash, clap would take it for five short flags.
pub fn add_dash_to_appes(word: &mut OsString) {
    if word.eq_ignore_ascii_case("-appes") {
        *word = "--appes".into();
    }
}

/// How a checker ends, in each of the forms that a judge may read.
pub struct Status {
    pub code: u8,
    /// The first words of the message. Some judges read these, and not the code.
    words: &'static str,
    xml_name: &'static str,
}

pub const OK: Status = Status { code: 0, words: "ok", xml_name: "accepted" };
pub const WRONG: Status = Status { code: 1, words: "wrong answer", xml_name: "wrong-answer" };
pub const WRONG_FORMAT: Status =
    Status { code: 2, words: "wrong output format", xml_name: "presentation-error" };
/// The fault is not the solution's.
pub const FAIL: Status = Status { code: 3, words: "FAIL", xml_name: "fail" };

impl Status {
    /// The report that `-appes` asks for. It is ASCII, so the encoding that testlib declares holds.
    pub fn xml(&self, message: &str) -> String {
        let escape = |c: char| match c {
            '<' | '>' | '&' | '"' | '\u{7f}'.. => format!("&#{};", u32::from(c)),
            _ => c.to_string(),
        };
        let message: String = message.trim_end().chars().map(escape).collect();
        let declaration = r#"<?xml version="1.0" encoding="windows-1251"?>"#;
        format!("{declaration}<result outcome = \"{}\">{message}</result>\n", self.xml_name)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = if self.code == OK.code { GOOD } else { BAD };
        write!(f, "{style}{}{style:#}", self.words)
    }
}
