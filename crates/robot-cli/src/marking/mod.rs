//! Many solutions at once, with each result handed on as soon as it is there.

mod folder;
mod printer;
mod style;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;

pub use folder::{RESULTS, ReportFolder};
use indicatif::{ProgressBar, ProgressStyle};
pub use printer::Printer;
use robot_tester::{Report, Settings, Solution};
pub use style::Style;

use robot_kit::error::{Error, Result};

/// Tests one solution on each core. `finished` gets each report with its solution's index, and a
/// solution that cannot be tested gets a report that says why.
pub fn test_all(
    solutions: &[Solution],
    settings: &Settings,
    mut finished: impl FnMut(usize, Report) -> Result<()>,
) -> Result<()> {
    let progress = progress_bar(solutions.len());
    let mut hand_on = |nth: usize, result| {
        let report = match result {
            Ok(report) => report,
            Err(Error::Refused(reason)) => solutions[nth].untested(reason, settings),
            Err(error) => return Err(error),
        };
        progress.inc(1);
        progress.suspend(|| finished(nth, report))
    };
    let outcome = match robot_tester::threads().min(solutions.len()) {
        1 => solutions.iter().enumerate().try_for_each(|(nth, it)| hand_on(nth, it.test(settings))),
        threads => test_in_parallel(solutions, settings, threads, hand_on),
    };
    progress.finish_and_clear();
    outcome
}

/// After an error no more tests start, but those under way are still handed on.
fn test_in_parallel(
    solutions: &[Solution],
    settings: &Settings,
    threads: usize,
    mut hand_on: impl FnMut(usize, Result<Report>) -> Result<()>,
) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| Error::refused(format!("cannot start a thread: {error}")))?;
    let given_up = &AtomicBool::new(false);
    let (sender, results) = mpsc::channel();
    pool.in_place_scope_fifo(|scope| {
        for (nth, solution) in solutions.iter().enumerate() {
            let sender = sender.clone();
            scope.spawn_fifo(move |_| {
                if !given_up.load(Relaxed) {
                    let _ = sender.send((nth, solution.test(settings)));
                }
            });
        }
        drop(sender);

        let mut outcome = Ok(());
        for (nth, result) in results {
            outcome = outcome.and(hand_on(nth, result));
            given_up.store(outcome.is_err(), Relaxed);
        }
        outcome
    })
}

/// It shows only on a terminal.
fn progress_bar(solutions: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("testing: {pos} of {len} done ({elapsed})");
    let bar = ProgressBar::new(solutions as u64).with_style(style.expect("the template is valid"));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(500));
    }
    bar
}
