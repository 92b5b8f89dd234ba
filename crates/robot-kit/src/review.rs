//! A card and causes from one pasted output, with no way to run the program again.
//!
//! Nobody can know who printed a pasted line. So only the exact output is accepted, and all other
//! text is shown as it is.

use std::convert::Infallible;

use robot_core::GridBuf;

use crate::card::{self, Card, Check};
use crate::explain::{self, Cause, Experiment, Hint, State};
use crate::output::{Difference, Observation, Output, Reply, Wording, without_echo};
use crate::text::{self, count};
use crate::verdict::Verdict;

#[derive(Debug, Default)]
pub struct Review {
    /// `None` if the text does not show what a judge would say.
    pub verdict: Option<Verdict>,
    pub summary: String,
    pub card: Card,
    pub example: Option<Example>,
    pub hints: Vec<Hint>,
    /// Each piece of the text that is not an answer, safe to show.
    pub other_text: Vec<String>,
    /// Whether the input was in the text too.
    pub has_input: bool,
}

/// A grid that was not answered rightly.
#[derive(Debug)]
pub struct Example {
    /// Its index among the grids.
    pub grid: usize,
    pub expected: String,
    pub actual: String,
}

/// The card's grids. One comes twice in a row at the start, which shows what is left over from a grid.
pub fn grids() -> Vec<GridBuf> {
    let mut grids = card::grids();
    let twice = grids.iter().find(|grid| grid.outcome().visited() > 1).cloned();
    grids.splice(0..0, twice.iter().chain(&twice).cloned());
    grids
}

pub fn review(grids: &[GridBuf], pasted: &str) -> Review {
    let pasted = pasted.replace("\r\n", "\n").replace('\r', "\n");
    let printed = without_echo(grids, &pasted);
    let has_input = printed.is_some();
    let printed = printed.unwrap_or(pasted);
    let output = Output::read(&printed, &Wording::learn(grids, &printed));
    let other_text = output.differences().filter_map(|difference| match difference {
        Difference::OtherText(other) => Some(text::escape(&other, 100)),
        _ => None,
    });
    let other_text = other_text.collect();
    Review { other_text, has_input, ..judge(grids, &output, has_input) }
}

fn judge(grids: &[GridBuf], output: &Output, has_input: bool) -> Review {
    let observe = |(grid, &answer): (&GridBuf, _)| Observation {
        grid: grid.clone(),
        reply: Reply::Says(answer),
    };
    let seen: Vec<_> = grids.iter().zip(&output.answers).map(observe).collect();
    let wrong: Vec<_> = (0..seen.len()).filter(|&at| !seen[at].is_right()).collect();
    let state = leftover_state(&seen);
    let overruns = output.answers.len() > grids.len() && wrong.is_empty();

    let mut card = Card::default();
    if state.is_some() || overruns {
        card.fail(Check::ManyGrids, String::new());
    }
    // With state left over, an answer says nothing about its own grid.
    let trusted = if state.is_some() { &[] } else { &seen[..] };
    let right: Vec<_> =
        trusted.iter().filter(|it| it.is_right()).map(|it| it.grid.clone()).collect();
    card.pass(&right);
    for observation in trusted.iter().filter(|it| !it.is_right()) {
        card.fail_grid(&observation.grid, String::new());
    }
    let is_exact = output.is_exact() && !has_input;
    if !is_exact {
        card.fail(Check::Wording, String::new());
    }

    let many_grids = state.map(Cause::KeepsState).or(overruns.then_some(Cause::DoesNotStop));
    let Ok(hints) = explain::causes(trusted, Some(output), |experiment| {
        let cause = many_grids.clone().filter(|_| experiment == Experiment::ManyGrids);
        Ok::<_, Infallible>(cause.into_iter().map(Hint::from).collect())
    });

    let all = count(grids.len(), "answer");
    let smallest = wrong.iter().copied().min_by_key(|&at| grids[at].as_grid().cells().len());
    let (verdict, summary) = match seen.len() {
        _ if !wrong.is_empty() => {
            (Some(Verdict::WrongAnswer), format!("Wrong: {} of {all}.", wrong.len()))
        }
        0 => (None, "There is no answer in this text.".into()),
        found if found < grids.len() => (None, format!("The output stops after {found} of {all}.")),
        _ if overruns => (Some(Verdict::WrongAnswer), format!("There are more than {all}.")),
        _ if is_exact => (Some(Verdict::Accepted), format!("Right: {} of {all}.", grids.len())),
        _ => (None, "The numbers are all right.".into()),
    };
    let unanswered = (1..grids.len()).contains(&seen.len()).then_some(seen.len());
    let example = smallest.or(unanswered).map(|at| Example {
        grid: at,
        expected: grids[at].outcome().to_string(),
        actual: text::escape(output.line_of(at).unwrap_or("(no answer)"), 100),
    });
    Review { verdict, summary, card, example, hints, ..Review::default() }
}

/// The same grid twice in a row, with two different answers.
fn leftover_state(seen: &[Observation]) -> Option<State> {
    let differs =
        |pair: &&[Observation]| pair[0].grid == pair[1].grid && pair[0].reply != pair[1].reply;
    let pair = seen.windows(2).find(differs)?;
    Some(State::from_repeat(pair[0].reply, pair[1].reply))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{answer_text, input_text};

    #[test]
    fn what_people_paste_is_understood_or_named() {
        let grids = grids();
        let right = answer_text(&grids);
        let late = right.replace("\n0 step(s) before", "\n1 step(s) before");
        let doubled = right.replacen("exit\n5 ", "exit\n10 ", 1);
        for (pasted, start, phrase) in [
            (right.replace('\n', " \r\n"), "AC", "Right"),
            (format!("step@pc$ ./a\n{}{right}", input_text(&grids)), "-", "numbers are all right"),
            (format!("{right}Program finished."), "-", "`Program finished.`"),
            (input_text(&grids), "-", "no answer"),
            (right[..18 * 4].into(), "-", "after 4 of"),
            (late.replace('\n', "\ndebug\n"), "WA", "first cell as visited"),
            (right.replace("step(s)", "steps"), "-", "`steps`, not `step(s)`"),
            (format!("{right}0 step(s) to exit"), "WA", "does not stop at `0 0 0`"),
            (doubled, "WA", "Set the count to 0"),
        ] {
            let Review { verdict, summary, hints, .. } = review(&grids, &pasted);
            let hints: Vec<_> = hints.iter().map(Hint::to_string).collect();
            let told = format!("{} {summary} {hints:?}", verdict.map_or("-", Verdict::code));
            assert!(told.starts_with(start) && told.contains(phrase), "{told}");
        }
    }
}
