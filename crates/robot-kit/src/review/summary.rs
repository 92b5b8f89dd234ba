//! The verdict, and the sentences under it.

use robot_core::{GridBuf, Outcome};

use super::evidence::Evidence;
use super::pairs::Coverage;
use super::pasted::{QUOTED, Stop};
use crate::text::{self, count};
use crate::verdict::Verdict;

pub fn verdict(evidence: &Evidence<'_>) -> (Option<Verdict>, &'static str) {
    let coverage = evidence.pairs.coverage;
    let is_wrong = !evidence.wrong.is_empty() || coverage == Coverage::RunsOn;
    match (&evidence.stop, coverage) {
        (Some(Stop::Crash(_)), _) => (Some(Verdict::RuntimeError), "The program crashed"),
        _ if is_wrong => (Some(Verdict::WrongAnswer), "Wrong answer"),
        (Some(Stop::ControlC), Coverage::NoEnd) => (None, "The program was stopped with Ctrl-C"),
        _ if evidence.pairs.seen.is_empty() => (None, "No answer found"),
        (_, Coverage::NoEnd | Coverage::NoStart) => (None, "Some answers are missing"),
        (_, Coverage::TooMany | Coverage::EarlierAnswers) => (None, "Too many answers"),
        _ if evidence.pasted.is_exact() => (Some(Verdict::Accepted), "Accepted"),
        _ => (None, "The numbers are all right"),
    }
}

pub fn sentences(evidence: &Evidence<'_>) -> Vec<String> {
    let all = [about_numbers(evidence), about_count(evidence), about_stop(evidence)];
    all.into_iter().flatten().collect()
}

fn about_numbers(evidence: &Evidence<'_>) -> Option<String> {
    let found = evidence.pairs.seen.len();
    let all = count(found, "answer");
    Some(match evidence.wrong[..] {
        _ if found == 0 => return None,
        [] => format!("Right numbers: {found} of {all}."),
        [first] if evidence.may_be_shifted => {
            format!("Answer {} is the first wrong one.", first + 1)
        }
        _ => format!("Wrong numbers: {} of {all}.", evidence.wrong.len()),
    })
}

/// Where there are more answers than grids, or fewer and the text does not say why.
fn about_count(evidence: &Evidence<'_>) -> Option<String> {
    let answers = evidence.pasted.output.answers.len();
    let advice = match evidence.pairs.coverage {
        Coverage::Whole => return None,
        Coverage::NoEnd if evidence.stop.is_some() => return None,
        Coverage::NoEnd if answers == 0 => "Paste all that your program printed.",
        Coverage::NoEnd if evidence.wrong.is_empty() => {
            let place = place_of_stop(evidence);
            &format!("It stops {place}. The program ended or was stuck there, or the text was cut.")
        }
        Coverage::NoStart => {
            "The first ones are missing. Save the output in a file to get them all."
        }
        Coverage::EarlierAnswers => "The last ones were checked. Is the rest from an earlier run?",
        _ => "Did the program read these grids, and print one answer for each?",
    };
    let (answers, grids) = (count(answers, "answer"), count(evidence.grids.len(), "grid"));
    Some(format!("The text has {answers} for {grids}. {advice}"))
}

fn about_stop(evidence: &Evidence<'_>) -> Option<String> {
    let ending = match evidence.stop.as_ref()? {
        Stop::Crash(line) => format!("a crash message: `{}`", text::escape(line, QUOTED)),
        Stop::ControlC => "Ctrl-C. If the program was still running, it was stuck there.".into(),
    };
    Some(format!("The output ends {} with {ending}", place_of_stop(evidence)))
}

fn place_of_stop(evidence: &Evidence<'_>) -> String {
    let Some(at) = evidence.unanswered() else { return "after the last grid".into() };
    let loops = |grid: &GridBuf| matches!(grid.outcome(), Outcome::Loop { .. });
    let is_first_loop = evidence.grids.iter().position(loops) == Some(at);
    let remark = if is_first_loop { " (the first with a loop)" } else { "" };
    format!("at grid {} of {}{remark}", at + 1, evidence.grids.len())
}
