//! The verdict, and the sentences under it.

use robot_core::{GridBuf, Outcome};

use super::findings::Findings;
use super::pairs::AnswerCount;
use super::pasted::{QUOTED, Stop};
use crate::verdict::Verdict;
use robot_kit::text::{self, count};

pub fn verdict(findings: &Findings<'_>) -> (Option<Verdict>, &'static str) {
    let answer_count = findings.pairs.answer_count;
    let is_wrong = !findings.wrong.is_empty() || answer_count == AnswerCount::RunsOn;
    match (&findings.stop, answer_count) {
        (Some(Stop::Crash(_)), _) => (Some(Verdict::RuntimeError), "The program crashed"),
        _ if is_wrong => (Some(Verdict::WrongAnswer), "Wrong answer"),
        (Some(Stop::ControlC), AnswerCount::NoEnd) => (None, "The program was stopped with Ctrl-C"),
        _ if findings.pairs.seen.is_empty() => (None, "No answer found"),
        (_, AnswerCount::NoEnd | AnswerCount::NoStart) => (None, "Some answers are missing"),
        (_, AnswerCount::TooMany | AnswerCount::EarlierAnswers) => (None, "Too many answers"),
        _ if findings.pasted.is_exact() => (Some(Verdict::Accepted), "Accepted"),
        _ => (None, "The numbers are all right"),
    }
}

pub fn sentences(findings: &Findings<'_>) -> Vec<String> {
    let all = [about_numbers(findings), about_count(findings), about_stop(findings)];
    all.into_iter().flatten().collect()
}

fn about_numbers(findings: &Findings<'_>) -> Option<String> {
    let found = findings.pairs.seen.len();
    let all = count(found, "answer");
    Some(match findings.wrong[..] {
        _ if found == 0 => return None,
        [] => format!("Right numbers: {found} of {all}."),
        [first] if findings.may_be_shifted => {
            format!("Answer {} is the first wrong one.", first + 1)
        }
        _ => format!("Wrong numbers: {} of {all}.", findings.wrong.len()),
    })
}

/// Where there are more answers than grids, or fewer and the text does not say why.
fn about_count(findings: &Findings<'_>) -> Option<String> {
    let answers = findings.pasted.output.answers.len();
    let advice = match findings.pairs.answer_count {
        AnswerCount::Whole => return None,
        AnswerCount::NoEnd if findings.stop.is_some() => return None,
        AnswerCount::NoEnd if answers == 0 => "Paste all that your program printed.",
        AnswerCount::NoEnd if findings.wrong.is_empty() => {
            let place = place_of_stop(findings);
            &format!("It stops {place}. The program ended or was stuck there, or the text was cut.")
        }
        AnswerCount::NoStart => {
            "The first ones are missing. Save the output in a file to get them all."
        }
        AnswerCount::EarlierAnswers => {
            "The last ones were checked. Is the rest from an earlier run?"
        }
        _ => "Did the program read these grids, and print one answer for each?",
    };
    let (answers, grids) = (count(answers, "answer"), count(findings.grids.len(), "grid"));
    Some(format!("The text has {answers} for {grids}. {advice}"))
}

fn about_stop(findings: &Findings<'_>) -> Option<String> {
    let ending = match findings.stop.as_ref()? {
        Stop::Crash(line) => format!("a crash message: `{}`", text::escape(line, QUOTED)),
        Stop::ControlC => "Ctrl-C. If the program was still running, it was stuck there.".into(),
    };
    Some(format!("The output ends {} with {ending}", place_of_stop(findings)))
}

fn place_of_stop(findings: &Findings<'_>) -> String {
    let Some(at) = findings.unanswered() else { return "after the last grid".into() };
    let loops = |grid: &GridBuf| matches!(grid.outcome(), Outcome::Loop { .. });
    let is_first_loop = findings.grids.iter().position(loops) == Some(at);
    let remark = if is_first_loop { " (the first with a loop)" } else { "" };
    format!("at grid {} of {}{remark}", at + 1, findings.grids.len())
}
