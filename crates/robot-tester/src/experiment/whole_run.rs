//! What is wrong with a run as a whole, and not with the answer for some kind of grid.

use std::iter;

use robot_core::{GridBuf, Outcome, TERMINATOR};
use robot_grade::card::{Check, Mark};
use robot_grade::explain::{Cause, Hint, Leftover};
use robot_grade::output::{Answer, Observation, Output, Reply, Wording};
use robot_kit::error::Result;
use robot_kit::generate::input_text;

use super::code::Code;
use crate::plan;
use crate::runner::Runner;
use crate::search::{FEW_GRIDS, Findings};
use crate::trial::Trial;
use robot_run::Ending;
use robot_run::language::Stream;

/// So many grids are far more than any language reads ahead.
const PAST_BUFFERS: usize = 1000;

/// For a program that gives one grid no answer, or too many.
pub fn of_one_grid(
    findings: &Findings,
    seen: &[Observation],
    code: Option<Code<'_>>,
) -> Option<Hint> {
    let failure = findings.failures.alone.first()?;
    if failure.extra_answers() > 0 && !failure.ends_as_usual {
        return Some(Cause::ExtraAnswer.into());
    } else if !failure.run.succeeded() || seen.iter().any(|it| it.reply != Reply::Nothing) {
        return None;
    }
    let writer = code.and_then(|code| code.buffer(Stream::Output));
    Some(if !Output::read(&failure.run.stderr, &Wording::default()).answers.is_empty() {
        Cause::PrintsAsError.into()
    } else if !failure.run.stdout.is_empty() {
        Cause::NoAnswer.into()
    } else if writer.is_some() {
        Hint { cause: Cause::NotFlushed, place: writer }
    } else {
        Cause::PrintsNothing.into()
    })
}

pub fn of_many_grids(
    runner: &mut Runner<'_>,
    findings: &Findings,
    reruns: usize,
) -> Result<Vec<Cause>> {
    let failures = &findings.failures;
    let mut causes = Vec::new();
    if let Some(failure) = &failures.together
        && failure.run.ending != Ending::TooLargeFile
        && is_right_alone(runner, failure, reruns)?
    {
        // A mistake on one grid may affect the next too, so then only a known cause is a second one.
        let seen = seen_together(failure).filter(|_| failures.alone.is_empty());
        causes.extend(together(runner, failure)?.or(seen));
    }
    if let Some(failure) = &failures.stopping {
        causes.push(stopping(runner, failure)?);
    }
    Ok(causes)
}

/// The options that make a program pass, if it was written for a course that varies the problem:
/// it has sentences of its own, or it reads just one grid.
pub fn options_of_variant(
    runner: &mut Runner<'_>,
    findings: &Findings,
) -> Result<Option<Vec<String>>> {
    let mut options = Vec::new();
    for (check, _) in findings.card.marks().filter(|&(_, mark)| mark != Mark::Passed) {
        let is_meant = match (check, &findings.failures.together) {
            (Check::Wording, _) => runner.profile.has_own_words,
            (Check::ManyGrids, Some(failure)) => {
                failure.output.answers.len() == 1
                    && next_after(runner, &plan::smallest_exit())? == Next::Stops
                    && next_after(runner, &plan::smallest_loop())? == Next::Stops
            }
            _ => false,
        };
        if !is_meant {
            return Ok(None);
        }
        options.push(format!("--skip {}", check.name()));
    }
    Ok(Some(options))
}

fn stopping(runner: &mut Runner<'_>, failure: &Trial) -> Result<Cause> {
    let unended = input_text(&failure.grids).replace(TERMINATOR, "");
    let takes_it_for_a_grid =
        failure.extra_answers() > 0 || runner.probe_text(&failure.grids, &unended)?.ends_well();
    Ok(match failure.run.ending {
        _ if takes_it_for_a_grid => Cause::DoesNotStop,
        Ending::Exited(status) if failure.run.stderr.is_empty() => Cause::ExitStatus(status),
        _ => Cause::EndsBadly,
    })
}

/// Whether the last few grids of a failure are each right alone, and not just once by luck.
fn is_right_alone(runner: &mut Runner<'_>, failure: &Trial, reruns: usize) -> Result<bool> {
    for grid in failure.grids.rchunks(1).take(FEW_GRIDS).flat_map(|it| iter::repeat_n(it, reruns)) {
        if !runner.run(grid)?.passed {
            return Ok(false);
        }
    }
    Ok(true)
}

/// What the failure itself shows.
fn seen_together(failure: &Trial) -> Option<Cause> {
    let is_missing = failure.first_wrong()? >= failure.output.answers.len();
    Some(if is_missing { Cause::MissingAnswer } else { Cause::WrongAfterAnother })
}

/// What more runs show.
fn together(runner: &mut Runner<'_>, failure: &Trial) -> Result<Option<Cause>> {
    let grids = failure.grids.len();
    if failure.is_timeout() {
        // A program that gets stuck on the last grid is quick without it.
        let a_third = runner.deadline(runner.limits.time / 3);
        if runner.run(&failure.grids[..grids - 1])?.passed && runner.is_past(a_third) {
            return Ok(Some(Cause::TooSlow));
        }
    } else if failure.run.succeeded() && failure.output.answers.len() == 1 {
        let after_exit = next_after(runner, &plan::smallest_exit())?;
        return Ok(match (after_exit, next_after(runner, &plan::smallest_loop())?) {
            (Next::GoesOn, Next::Stops) => Some(Cause::StopsAfterLoop),
            (Next::Stops, Next::GoesOn) => Some(Cause::StopsAfterExit),
            (Next::GoesOn, _) | (_, Next::GoesOn) => None,
            _ => Some(Cause::AnswersOneGrid),
        });
    }
    Ok(leftover(runner, &failure.grids)?.map(Cause::Leftover))
}

/// What a program does after its first answer.
#[derive(PartialEq, Eq)]
enum Next {
    GoesOn,
    /// It leaves the rest of the input unread.
    Stops,
    ReadsOnSilently,
}

fn next_after(runner: &mut Runner<'_>, first: &GridBuf) -> Result<Next> {
    let others = plan::paths_apart().into_iter().cycle().take(PAST_BUFFERS);
    let grids: Vec<_> = [first.clone()].into_iter().chain(others).collect();
    // If it goes on, it need not finish.
    let trial = runner.probe_text(&grids[..FEW_GRIDS], &runner.input(&grids))?;
    Ok(if !trial.run.succeeded() || trial.output.answers.len() != 1 {
        Next::GoesOn
    } else if trial.run.left_input {
        Next::Stops
    } else {
        Next::ReadsOnSilently
    })
}

/// Runs two paths that share no cell, and then both again.
fn leftover(runner: &mut Runner<'_>, failure: &[GridBuf]) -> Result<Option<Leftover>> {
    if failure.len() > FEW_GRIDS {
        return Ok(Some(Leftover::BuildsUp(failure.len())));
    }
    let apart = plan::paths_apart();
    let trial = runner.probe(&[apart.clone(), apart.clone()].concat())?;
    let steps = apart.iter().map(|grid| grid.outcome().visited()).sum::<usize>();
    let both = Answer::Exit { steps: steps.try_into().expect("the grids are small") };
    let [first, second] = apart.each_ref().map(GridBuf::as_grid);
    let on_old_letters = GridBuf::new(first.cells().to_vec(), first.cols(), second.entry().col);
    let on_old_letters = on_old_letters.as_ref().map(Answer::right_for).ok();
    let second_answer = trial.output.answers.get(1).copied();
    let [before, after] = failure else { return Ok(None) };
    let (earlier, later) = (before.as_grid(), after.as_grid());
    let is_larger = earlier.rows() > later.rows() || earlier.cols() > later.cols();
    Ok(match trial.first_wrong() {
        Some(1) if second_answer == Some(both) => Some(Leftover::Counter),
        Some(1) if second_answer == on_old_letters => Some(Leftover::Letters),
        Some(2 | 3) => Some(Leftover::Marks),
        Some(_) => None,
        // The kind of the grid before matters only if the last grid is right when it comes twice.
        None if !runner.probe(&[after.clone(), after.clone()])?.passed => None,
        None if matches!(before.outcome(), Outcome::Loop { .. }) => Some(Leftover::AfterLoop),
        None => is_larger.then_some(Leftover::AfterLargerGrid),
    })
}
