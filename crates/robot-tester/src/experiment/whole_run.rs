//! What is wrong with a run as a whole, and not with the answer for some kind of grid.

use robot_core::TERMINATOR;
use robot_grade::explain::{Cause, Hint, State};
use robot_grade::output::{Output, Reply, Wording};
use robot_kit::error::Result;
use robot_kit::generate::input_text;

use super::Lab;
use crate::language::Stream;
use crate::program::Ending;
use crate::search::{FEW_GRIDS, Trial, plan};

impl Lab<'_, '_> {
    pub(super) fn whole_run(&self) -> Vec<Hint> {
        let Some(failure) = &self.search.failures.alone else { return Vec::new() };
        let never_answers =
            failure.run.succeeded() && self.seen.iter().all(|it| it.reply == Reply::Nothing);
        let writer = self.code.and_then(|code| code.buffer(Stream::Output));
        if failure.extra_answers() > 0 && !failure.ends_as_usual {
            vec![Cause::ExtraAnswer.into()]
        } else if !never_answers {
            Vec::new()
        } else if !Output::read(&failure.run.stderr, &Wording::default()).answers.is_empty() {
            vec![Cause::PrintsAsError.into()]
        } else if !failure.run.read_input {
            vec![Cause::NeverReads.into()]
        } else if writer.is_some() && failure.run.stdout.is_empty() {
            vec![Hint { cause: Cause::NotFlushed, place: writer }]
        } else {
            vec![Cause::NoAnswer.into()]
        }
    }

    pub(super) fn many_grids(&mut self) -> Result<Vec<Hint>> {
        let mut causes = Vec::new();
        if let Some(together) = self.search.failures.together.clone() {
            causes.push(self.together(&together)?);
        }
        if let Some(trial) = self.search.failures.stopping.clone() {
            causes.extend(self.stopping(&trial)?);
        }
        Ok(causes.into_iter().map(Hint::from).collect())
    }

    fn stopping(&mut self, failure: &Trial) -> Result<Option<Cause>> {
        let unended = input_text(&failure.grids).replace(TERMINATOR, "");
        let takes_it_for_a_grid = failure.extra_answers() > 0
            || self.search.runner.probe_text(&failure.grids, &unended)?.ends_well();
        Ok(match failure.run.ending {
            _ if takes_it_for_a_grid => Some(Cause::DoesNotStop),
            Ending::Exited(status) if failure.run.stderr.is_empty() => {
                Some(Cause::ExitStatus(status))
            }
            // It may have stopped, and crashed only on its way out.
            Ending::Crashed(_) => None,
            _ => Some(Cause::DoesNotStop),
        })
    }

    fn together(&mut self, failure: &Trial) -> Result<Cause> {
        let runner = &mut self.search.runner;
        let grids = failure.grids.len();
        if failure.is_timeout() {
            // A program that gets stuck on the last grid is quick without it.
            let a_third = runner.deadline(runner.limits.time / 3);
            runner.run(&failure.grids[..grids - 1])?;
            if runner.is_past(a_third) {
                return Ok(Cause::TooSlow);
            }
        }
        let exit: Vec<_> = plan::examples().take(1).collect();
        let twice = runner.probe(&[exit.clone(), exit].concat())?;
        let answers = &twice.output.answers;
        Ok(if twice.run.succeeded() && answers.len() == 1 {
            Cause::AnswersOneGrid
        } else if let [first, second, ..] = answers[..]
            && first != second
        {
            Cause::KeepsState(State::from_repeat(Reply::Says(first), Reply::Says(second)))
        } else if grids > FEW_GRIDS && self.search.failures.alone.is_none() {
            Cause::KeepsState(State::BuildsUp(grids))
        } else {
            Cause::KeepsState(State::Unknown)
        })
    }
}
