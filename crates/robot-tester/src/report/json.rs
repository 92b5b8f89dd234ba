//! A report for programs. `score`, `tests` and `output` have the names that Gradescope reads.

use robot_grade::card::{Check, Mark};
use robot_grade::verdict::Verdict;
use robot_kit::draw::terminal::Charset;
use robot_kit::generate::answer_text;
use robot_kit::locale::{Locale, Message};
use robot_kit::message;
use serde::Serialize;

use super::text::Sides;
use super::value::{Evidence, Report};
use crate::trial::Trial;

/// How many bytes of a compiler's message, or of standard error, are given.
const BYTES: usize = 4096;

#[derive(Serialize)]
struct Json<'a> {
    solution: &'a str,
    verdict: Option<&'static str>,
    grids: usize,
    warnings: Vec<String>,
    seed: u64,
    #[serde(flatten)]
    failure: Option<FailureFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    #[serde(flatten)]
    place: Option<PlaceFields<'a>>,
    program: Option<&'a str>,
    score: Option<usize>,
    max_score: usize,
    tests: Vec<Test>,
    not_used: &'a [String],
    /// The whole report for people.
    output: String,
    output_format: &'static str,
}

#[derive(Serialize)]
struct FailureFields {
    input: Option<String>,
    expected: String,
    actual: String,
    stderr: String,
}

#[derive(Serialize)]
struct PlaceFields<'a> {
    file: &'a str,
    line: usize,
}

#[derive(Serialize)]
struct Test {
    name: &'static str,
    score: u8,
    max_score: u8,
    output: String,
}

impl Report {
    pub fn json(&self, locale: Locale) -> impl Serialize {
        let failure = self.failure().map(|failure| FailureFields {
            input: self.input(),
            expected: answer_text(&failure.grids),
            actual: failure.run.output_start(),
            stderr: both_ends(failure.run.stderr.as_bytes()),
        });
        let message = match &self.evidence {
            Evidence::Untested(reason) => Some(locale.say(reason)),
            Evidence::Compiler { message, remark, .. } => {
                let remark = remark.as_ref().map(|it| locale.say(it)).unwrap_or_default();
                Some(both_ends(message.as_bytes()) + &remark)
            }
            _ => self.ending().map(|ending| locale.say(&ending)),
        };
        let first_place = self.hints().iter().find_map(|hint| hint.place.as_ref());
        let place = self.edited_place().or(first_place);
        Json {
            solution: &self.solution,
            verdict: self.verdict().map(Verdict::code),
            grids: self.grids,
            warnings: self.notes_and_warnings(locale),
            seed: self.seed,
            failure,
            message,
            hint: self.hint(locale),
            place: place.map(|place| PlaceFields { file: &place.file, line: place.line }),
            program: self.program.as_deref(),
            score: self.score(),
            max_score: self.card.max_score(),
            tests: self.tests(locale),
            not_used: &self.not_used,
            output: self.plain_text(Charset::Unicode, locale),
            output_format: "text",
        }
    }

    /// The first check that gets no point has the reason too.
    fn tests(&self, locale: Locale) -> Vec<Test> {
        let mut reason = self.reason(locale);
        let test = |(check, mark): (Check, Mark)| {
            let mut output = locale.say(&match mark {
                Mark::Passed => message!("test-passed", about = check.about()),
                Mark::Failed => message!("test-failed", about = check.about()),
                Mark::Untested => message!("test-untested"),
            });
            if let Evidence::Input { failures, .. } = &self.evidence
                && let Some(failure) =
                    failures.of_check(check, &self.card).filter(|_| mark == Mark::Failed)
            {
                output = format!("{output}\n{}", locale.say(&example(failure)));
            }
            if let Some(reason) = reason.take_if(|_| mark != Mark::Passed) {
                output = format!("{output}\n{reason}");
            }
            Test { name: check.name(), score: (mark == Mark::Passed).into(), max_score: 1, output }
        };
        self.card.marks().filter(|_| self.verdict().is_some()).map(test).collect()
    }
}

fn example(failure: &Trial) -> Message {
    let (grids, input) = (failure.grids.len(), failure.short_input());
    match failure.mismatch().filter(|_| failure.run.succeeded()).map(Sides::from) {
        Some(Sides { expected, actual }) => {
            message!(
                "test-example",
                grids = grids,
                input = input,
                expected = expected,
                actual = actual
            )
        }
        None => message!(
            "test-example-verdict",
            grids = grids,
            input = input,
            verdict = failure.verdict().name()
        ),
    }
}

fn both_ends(bytes: &[u8]) -> String {
    if bytes.len() <= BYTES {
        return String::from_utf8_lossy(bytes).into();
    }
    let ends = [&bytes[..BYTES / 2], b"\n...\n", &bytes[bytes.len() - BYTES / 2..]];
    String::from_utf8_lossy(&ends.concat()).into()
}
