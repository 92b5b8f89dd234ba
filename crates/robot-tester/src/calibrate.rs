//! The first few runs show how fast a program starts, which words it uses, and whether it stops.

use robot_grade::card::Card;
use robot_grade::output::Wording;
use robot_kit::error::Result;

use crate::plan;
use crate::runner::{Runner, Stopping};
use crate::settings::Settings;
use crate::trial::Trial;
use robot_run::Program;

/// An exit and a loop.
const FEW_EXAMPLES: usize = 2;

pub struct FirstRuns {
    /// Runs of one grid each, which gave an answer.
    pub examples: Vec<Trial>,
    /// The smallest such run, if the program never ends well after its answers.
    pub bad_ending: Option<Trial>,
}

/// Gives a runner that has the program's profile.
pub fn calibrate<'a>(
    program: &'a mut dyn Program,
    settings: &Settings,
) -> Result<(Runner<'a>, FirstRuns)> {
    let mut runner = Runner::new(program, settings.limits);
    let card = Card::new(&settings.skipped);
    let grids: Vec<_> = plan::examples().filter(|grid| card.allows(grid)).collect();
    let run_examples = |runner: &mut Runner<'_>, most: usize| -> Result<Vec<Trial>> {
        grids.chunks(1).take(most).map(|grid| runner.probe(grid)).collect()
    };

    // Until a run has ended, a timeout may only mean a slow start.
    let first = runner.probe(&[plan::smallest_exit()])?;
    let first = runner.confirm(first)?;

    let mut examples = run_examples(&mut runner, FEW_EXAMPLES)?;
    let has_other_words = |it: &Trial| it.output.answers.is_empty() && !it.run.stdout.is_empty();
    if examples.iter().any(has_other_words) {
        runner.profile.has_own_words = examples.iter().all(has_other_words);
        let all = run_examples(&mut runner, grids.len())?;
        let outputs: Vec<_> = all.iter().map(|it| it.run.output_start()).collect();
        runner.profile.wording = Wording::learn_from_runs(&grids, &outputs);
        examples = examples.into_iter().map(|it| runner.read(it.grids, it.run)).collect();
    }

    examples.retain(|trial| !trial.output.answers.is_empty());
    if let Some(once) = examples.first().filter(|_| !examples.iter().any(Trial::ends_well)) {
        // Extra answers that come with each grid have nothing to do with the end.
        let twice = runner.probe(&[&once.grids[..], &once.grids].concat())?;
        if !twice.run.succeeded() || twice.extra_answers() <= once.extra_answers() {
            runner.profile.stopping = Stopping::RunsOn;
        }
    } else if examples.is_empty() && !first.run.succeeded() {
        runner.profile.stopping = Stopping::NeedsEndOfFile;
        if !run_examples(&mut runner, 1)?.iter().any(Trial::ends_well) {
            runner.profile.stopping = Stopping::Ends;
        }
    }

    let mut bad_ending = None;
    if runner.profile.stopping != Stopping::Ends {
        bad_ending = first_bad_ending(&mut runner, [first].into_iter().chain(examples.clone()))?;
    }
    if bad_ending.is_none() {
        runner.profile.stopping = Stopping::Ends;
    }
    Ok((runner, FirstRuns { examples, bad_ending }))
}

/// `None` if the whole time limit clears it.
fn first_bad_ending(
    runner: &mut Runner<'_>,
    mut trials: impl Iterator<Item = Trial>,
) -> Result<Option<Trial>> {
    let is_bad = |trial: &Trial| !trial.run.succeeded() || trial.extra_answers() > 0;
    let confirmed = trials.find(is_bad).map(|trial| runner.confirm(trial)).transpose()?;
    Ok(confirmed.filter(is_bad))
}
