//! Many solutions at once, with each result handed on as soon as it is there.

mod printer;
mod style;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
pub use printer::Printer;
use rayon::{ThreadPool, ThreadPoolBuilder};
use robot_class::{Solution, Tested};
use robot_kit::error::{Error, Result};
use robot_kit::locale::{Locale, Message};
use robot_kit::message;
use robot_tester::{Report, Settings, ShowEarly};
pub use style::Style;

/// Tests one solution on each core. `finished` gets each report with its solution's index, and a
/// solution that cannot be tested gets a report that says why.
pub fn test_all(
    solutions: &[Solution],
    mut settings: Settings,
    style: Style,
    mut finished: impl FnMut(usize, Tested) -> Result<()>,
) -> Result<()> {
    let line = message!("progress-testing", done = "{pos}", all = "{len}", time = "{elapsed}");
    let progress = progress_bar(&line, solutions.len(), style.text);
    if let [solution] = solutions
        && !style.json
        && !style.class
    {
        settings.show_early = Some(show_early(solution.name(), style, progress.clone()));
    }
    let settings = &settings;
    let mut hand_on = |nth: usize, result| {
        let report = match result {
            Ok(report) => report,
            Err(Error::Refused(reason)) => solutions[nth].untested(reason, settings),
            Err(error) => return Err(error),
        };
        progress.inc(1);
        progress.suspend(|| finished(nth, report))
    };
    let outcome = match robot_run::threads().min(solutions.len()) {
        1 => solutions.iter().enumerate().try_for_each(|(nth, it)| hand_on(nth, it.test(settings))),
        threads => test_in_parallel(solutions, settings, threads, hand_on),
    };
    progress.finish_and_clear();
    outcome
}

/// Prints the card and the failing input, so that nobody waits for the hints to see those.
fn show_early(name: String, style: Style, progress: ProgressBar) -> ShowEarly {
    Box::new(move |report| {
        let report = Report { solution: name.clone(), ..report };
        progress
            .set_style(progress_style(&message!("progress-hints", time = "{elapsed}"), style.text));
        progress.suspend(|| {
            report.write_result(&mut anstream::stdout().lock(), style.charset, style.text)
        })
    })
}

/// After an error no more tests start, but those under way are still handed on.
fn test_in_parallel(
    solutions: &[Solution],
    settings: &Settings,
    threads: usize,
    mut hand_on: impl FnMut(usize, Result<Tested>) -> Result<()>,
) -> Result<()> {
    let pool = start(ThreadPoolBuilder::new().num_threads(threads))?;
    let given_up = &AtomicBool::new(false);
    let (sender, results) = mpsc::channel();
    pool.in_place_scope_fifo(|scope| {
        for (nth, solution) in solutions.iter().enumerate() {
            let sender = sender.clone();
            scope.spawn_fifo(move |_| {
                if !given_up.load(Relaxed) {
                    let _ = sender.send((nth, robot_run::undisturbed(|| solution.test(settings))));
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

pub fn start(threads: ThreadPoolBuilder) -> Result<ThreadPool> {
    threads.build().map_err(|error| Error::refused(message!("no-thread", why = error.to_string())))
}

/// It shows only on a terminal.
pub fn progress_bar(template: &Message, steps: usize, locale: Locale) -> ProgressBar {
    let bar = ProgressBar::new(steps as u64).with_style(progress_style(template, locale));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(500));
    }
    bar
}

fn progress_style(template: &Message, locale: Locale) -> ProgressStyle {
    ProgressStyle::with_template(&locale.say(template)).expect("the template is valid")
}
