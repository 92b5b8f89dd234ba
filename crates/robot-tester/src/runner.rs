//! Grids in, a trial out, at the program's own pace.

use std::time::Duration;

use robot_core::{GridBuf, TERMINATOR};
use robot_grade::output::{Output, Wording};
use robot_kit::error::Result;
use robot_kit::generate::{JUDGE_GRIDS, input_text};

use crate::trial::Trial;
use robot_run::{Ending, Limits, Program, Run};

const MAX_BATCH: usize = 4096;
/// Bytes of output that each grid adds to the limit.
const OUTPUT_PER_GRID: usize = 256;
/// How much of an endless output is read, besides each grid's bytes. All of it would take long.
const FLOOD_START: usize = 64 << 10;
/// What a start is taken to cost until one has been seen.
const USUAL_STARTUP: Duration = Duration::from_millis(50);
/// What a probe allows for the machine's hiccups.
const HICCUP: Duration = Duration::from_millis(50);

/// Whether a program ends at `0 0 0`. If it never does, its answers are judged all the same.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Stopping {
    #[default]
    Ends,
    /// After its answers it always crashes, hangs or prints more.
    RunsOn,
    /// Even its answers are lost, unless the input ends without `0 0 0`.
    NeedsEndOfFile,
}

/// What must be known of a program, to run it and to read its output.
#[derive(Clone, Default)]
pub struct Profile {
    pub wording: Wording,
    /// Whether neither of its sentences is like the judges'.
    pub has_own_words: bool,
    pub stopping: Stopping,
}

/// A moment on a runner's clock, which moves only while the program runs.
#[derive(Clone, Copy)]
pub struct Deadline(Duration);

pub struct Runner<'a> {
    program: &'a mut dyn Program,
    pub limits: Limits,
    pub profile: Profile,
    clock: Duration,
    /// The quickest run that ended by itself.
    startup: Option<Duration>,
    per_grid: Duration,
    /// Multiplies the time limit of each probe.
    slack: u32,
    /// The last timeout that was confirmed, since that takes long.
    hang: Option<Trial>,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a mut dyn Program, limits: Limits) -> Self {
        let (profile, clock, startup, per_grid, hang) = Default::default();
        Self { program, limits, profile, clock, startup, per_grid, slack: 1, hang }
    }

    /// A runner for another build of the same program.
    pub fn for_build<'b>(&self, program: &'b mut dyn Program) -> Runner<'b> {
        let (profile, startup, per_grid) = (self.profile.clone(), self.startup, self.per_grid);
        Runner { profile, startup, per_grid, ..Runner::new(program, self.limits) }
    }

    /// Runs a judge-sized input under the whole time limit.
    pub fn run(&mut self, grids: &[GridBuf]) -> Result<Trial> {
        if let Some(hang) = self.hang.as_ref().filter(|hang| hang.grids == grids) {
            return Ok(hang.clone());
        }
        let trial = self.run_within(grids, self.limits.time)?;
        if trial.is_timeout() {
            self.hang = Some(trial.clone());
        }
        Ok(trial)
    }

    /// A stall may be the machine's fault, so it must come twice.
    pub fn run_within(&mut self, grids: &[GridBuf], time: Duration) -> Result<Trial> {
        let input = self.input(grids);
        let trial = self.run_text(grids, &input, time)?;
        if trial.run.ending == Ending::Stalled {
            return self.run_text(grids, &input, time);
        }
        Ok(trial)
    }

    /// Turns a probe into a result that a judge would get too.
    pub fn confirm(&mut self, probe: Trial) -> Result<Trial> {
        if probe.is_timeout() { self.run(&probe.grids) } else { Ok(probe) }
    }

    /// Runs any input for a few times as long as it should take. A timeout is only a suspicion.
    pub fn probe(&mut self, grids: &[GridBuf]) -> Result<Trial> {
        self.probe_text(grids, &self.input(grids))
    }

    /// As [`Self::probe`], with the grids written in some other way.
    pub fn probe_text(&mut self, grids: &[GridBuf], text: &str) -> Result<Trial> {
        self.run_text(grids, text, self.probe_time(grids.len()))
    }

    pub fn probe_time(&self, grids: usize) -> Duration {
        let ample = (3 * self.expected(grids) + HICCUP) * self.slack;
        let allowed = self.limits.time * grids.div_ceil(JUDGE_GRIDS).max(1) as u32;
        ample.min(allowed)
    }

    pub fn run_text(&mut self, grids: &[GridBuf], text: &str, time: Duration) -> Result<Trial> {
        let output = self.limits.output + OUTPUT_PER_GRID * grids.len();
        let mut run = self.program.run(text, Limits { time, output, ..self.limits })?;
        if run.ending == Ending::TooMuchOutput {
            run.stdout.truncate(FLOOD_START + OUTPUT_PER_GRID * grids.len());
        }
        self.learn_pace(grids.len(), &run);
        Ok(self.read(grids.to_vec(), run))
    }

    /// The one reading of an output. The card, the verdict and the causes all come from it.
    pub fn read(&self, grids: Vec<GridBuf>, run: Run) -> Trial {
        let printed = run.output();
        // A program that was stopped may have printed half a line.
        let whole = if run.succeeded() { printed.len() } else { printed.rfind('\n').unwrap_or(0) };
        let output = Output::read_for(&grids, &printed[..whole], &self.profile.wording);
        let mut trial = Trial { grids, run, output, ends_as_usual: false, passed: false };
        trial.ends_as_usual = trial.ends_well() || self.profile.stopping != Stopping::Ends;
        trial.passed = trial.ends_as_usual && trial.first_wrong().is_none();
        trial
    }

    pub fn input(&self, grids: &[GridBuf]) -> String {
        let input = input_text(grids);
        if self.profile.stopping == Stopping::NeedsEndOfFile {
            input.replace(TERMINATOR, "")
        } else {
            input
        }
    }

    pub fn deadline(&self, within: Duration) -> Deadline {
        Deadline(self.clock + within)
    }

    pub fn left(&self, deadline: Deadline) -> Duration {
        deadline.0.saturating_sub(self.clock)
    }

    pub fn is_past(&self, deadline: Deadline) -> bool {
        self.left(deadline).is_zero()
    }

    /// How long so many grids should take.
    pub fn expected(&self, grids: usize) -> Duration {
        self.startup.unwrap_or(USUAL_STARTUP) + self.per_grid * grids as u32
    }

    /// For when a probe has given up too soon.
    pub fn wait_longer(&mut self) {
        self.slack = (3 * self.slack).min(1000);
    }

    /// The size of the batch after one of `last` grids: larger, while that saves start-ups and
    /// fits in the time that is `left`.
    pub fn next_batch(&self, last: usize, left: Duration) -> usize {
        let worthwhile = (2 * self.expected(0)).max(Duration::from_millis(500));
        let affordable = worthwhile.min(left).as_nanos() / self.per_grid.as_nanos().max(1);
        match (affordable as usize).min(4 * last).min(MAX_BATCH) {
            size if size < 2 * JUDGE_GRIDS => JUDGE_GRIDS,
            size => size,
        }
    }

    fn learn_pace(&mut self, grids: usize, run: &Run) {
        self.clock += run.elapsed;
        if run.was_stopped() {
            return;
        }
        let startup = self.startup.map_or(run.elapsed, |startup| startup.min(run.elapsed));
        self.startup = Some(startup);
        if run.succeeded() && grids > JUDGE_GRIDS / 2 {
            self.per_grid = run.elapsed.saturating_sub(startup) / grids as u32;
        }
    }
}
