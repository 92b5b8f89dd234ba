//! The review of a text that has one answer for each grid.

use robot_core::GridBuf;
use robot_kit::message;

use super::reading::{Reading, Source};
use super::{Example, Review, other_text, quote};
use crate::card::{Card, Check, Mark};
use crate::explain::{self, Cause};
use crate::output::{Difference, Observation, Reply};
use crate::verdict::Verdict;

pub fn review(grids: &[GridBuf], reading: &Reading) -> Review {
    let observe = |(grid, &answer): (&GridBuf, _)| Observation {
        grid: grid.clone(),
        reply: Reply::Says(answer),
    };
    let seen: Vec<_> = grids.iter().zip(&reading.answers).map(observe).collect();
    let wrong: Vec<_> = (0..seen.len()).filter(|&at| !seen[at].is_right()).collect();
    let is_file = reading.source == Source::File;

    let (verdict, headline) = if !wrong.is_empty() {
        (Some(Verdict::WrongAnswer), message!("review-wrong-answer"))
    } else if reading.output.is_exact() {
        (Some(Verdict::Accepted), message!("review-accepted"))
    } else {
        (is_file.then_some(Verdict::PresentationError), message!("review-right-numbers"))
    };
    let mut summary = vec![match wrong.len() {
        0 => message!("review-all-right", answers = seen.len()),
        wrong => message!("review-some-wrong", wrong = wrong, all = seen.len()),
    }];
    if is_file && reading.output.has_trailing_blanks() {
        summary.push(message!("review-trailing-blanks"));
    }

    let mut causes = Vec::new();
    let mut shown = wrong.iter().copied().min_by_key(|&at| grids[at].as_grid().cells().len());
    let mut judged = &seen[..];
    if depends_on_earlier_grids(&seen) {
        causes.push(Cause::WrongAfterAnother);
        // Any of the wrong grids may well be right by itself.
        (shown, judged) = (Some(wrong[0]), &seen[..wrong[0]]);
    } else if !wrong.is_empty() {
        causes = explain::from_answers(&seen);
    }
    causes.extend(wording_causes(reading));
    let example =
        shown.and_then(|grid| Some(Example { grid, actual: quote(reading.output.line_of(grid)?) }));
    let marks = marks(judged, reading);
    let other_text = other_text(reading);
    Review { verdict, headline, summary, marks, example, causes, ending: Vec::new(), other_text }
}

/// `judged` are the answers that earlier grids have not changed. A check passes only if that is all
/// of them, since any other might have failed it.
fn marks(judged: &[Observation], reading: &Reading) -> Vec<(Check, Mark)> {
    let mut card = Card::default();
    let (right, wrong): (Vec<_>, Vec<_>) = judged.iter().partition(|it| it.is_right());
    card.pass(&right.iter().map(|it| it.grid.clone()).collect::<Vec<_>>());
    for observation in wrong {
        card.fail_grid(&observation.grid);
    }
    let has_others = judged.len() < reading.answers.len();
    if has_others {
        card.fail(Check::ManyGrids);
    }
    if !wording_causes(reading).is_empty() {
        card.fail(Check::Wording);
    }
    let is_in_doubt = |check| has_others || (check == Check::Wording && !reading.output.is_exact());
    let settle = |(check, mark)| match mark {
        Mark::Passed if is_in_doubt(check) => (check, Mark::Untested),
        _ => (check, mark),
    };
    card.marks().map(settle).collect()
}

/// In a pasted text, only a difference within the answers is surely the program's.
fn wording_causes(reading: &Reading) -> Vec<Cause> {
    let mut causes = explain::of_wording(&reading.output);
    if reading.source == Source::Pasted {
        let is_within = |cause: &Cause| {
            matches!(cause, Cause::Prints(Difference::Words { .. } | Difference::NoLineEnd))
        };
        causes.retain(|cause| is_within(cause) && !reading.window.has_broken_lines);
    }
    causes
}

/// Whether the first grid is right, and is wrong when it comes again.
fn depends_on_earlier_grids(seen: &[Observation]) -> bool {
    let [first, later @ ..] = seen else { return false };
    first.is_right() && later.iter().any(|again| again.grid == first.grid && !again.is_right())
}
