//! The verdict, and the sentences under it.

use robot_kit::locale::Message;
use robot_kit::message;

use super::findings::Findings;
use super::reading::{Reading, Source};
use crate::verdict::Verdict;

pub fn verdict_and_headline(findings: &Findings<'_>) -> (Option<Verdict>, Message) {
    let &Reading { found, source, ref answers, ref output, .. } = findings.reading;
    let is_wrong = !findings.wrong.is_empty() || findings.has_extra_answers();
    let is_file = source == Source::File;
    match findings.unanswered() {
        _ if is_wrong => (Some(Verdict::WrongAnswer), message!("review-wrong-answer")),
        Some(0) => (None, message!("review-no-answers")),
        Some(_) => (None, message!("review-too-few")),
        None if found > findings.grids.len() => (None, message!("review-too-many")),
        None if answers.len() < found => (None, message!("review-unclear")),
        None if output.is_exact() => (Some(Verdict::Accepted), message!("review-accepted")),
        None => (is_file.then_some(Verdict::PresentationError), message!("review-right-numbers")),
    }
}

pub fn sentences(findings: &Findings<'_>) -> Vec<Message> {
    let &Reading { found, source, is_clear, ref answers, ref output, .. } = findings.reading;
    let (grids, sure) = (findings.grids.len(), answers.len());
    let count = (found != grids).then(|| message!("review-count", answers = found, grids = grids));
    let numbers = match findings.wrong.len() {
        _ if sure == 0 => None,
        0 if sure == found => Some(message!("review-all-right", answers = sure)),
        0 => Some(message!("review-first-right", answers = sure)),
        wrong if sure == found => Some(message!("review-some-wrong", wrong = wrong, all = sure)),
        _ => Some(message!("review-first-wrong", answer = findings.wrong[0] + 1)),
    };
    let reason = match findings.unanswered() {
        Some(_) if source == Source::File => Some(message!("review-file-stops")),
        Some(0) => Some(message!("review-paste-all")),
        Some(at) => Some(message!("review-text-stops", grid = at + 1)),
        None if found == grids => (sure < found).then(|| message!("review-tangled")),
        None if is_clear => Some(message!("review-one-each")),
        None => Some(message!("review-unplaced")),
    };
    let has_blanks = source == Source::File && output.has_trailing_blanks();
    let blanks = has_blanks.then(|| message!("review-trailing-blanks"));
    [count, numbers, reason, blanks].into_iter().flatten().collect()
}
