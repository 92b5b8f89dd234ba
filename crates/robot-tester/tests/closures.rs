//! The plan, batching, narrowing, shrinking and hints, with closures for programs and no real clock.

use std::fmt::Write;
use std::time::Duration;

use robot_core::Outcome::{Exit, Loop};
use robot_core::{GridBuf, Outcome};
use robot_grade::card::{self, Check, Mark};
use robot_kit::generate::{JUDGE_GRIDS, Rng, input_text, suite, total_cells};
use robot_kit::locale::{Locale, Message};
use robot_run::{Crash, Ending, Limits, Run};
use robot_tester::Verdict::{self, *};
use robot_tester::{Report, Settings, test_program};

const MILLISECOND: Duration = Duration::from_millis(1);

/// A pretended run of a program.
struct Process {
    out: String,
    time: Duration,
    /// Set to end at once.
    ending: Option<Ending>,
    /// How many grids came before this one.
    nth: usize,
    /// Set to end well, with the rest of the input unread.
    has_returned: bool,
    /// Free for the program to use.
    counter: usize,
}

impl Process {
    fn print(&mut self, answer: Outcome) {
        writeln!(self.out, "{answer}").unwrap();
    }

    fn hang(&mut self) {
        self.time = Duration::from_secs(1000);
    }

    fn crash(&mut self) {
        self.ending = Some(Ending::Crashed(Crash {
            words: Message::untranslated("signal: 11 (SIGSEGV)"),
            fault: None,
        }));
    }
}

/// A run that was asked for.
struct Call {
    grids: Vec<GridBuf>,
    elapsed: Duration,
}

fn settings() -> Settings {
    Settings { budget: Duration::from_secs(20), seed: 1, ..Settings::default() }
}

fn skipping(checks: &[Check]) -> Settings {
    Settings { skipped: checks.into(), ..settings() }
}

/// The grids up to the first fault, as a forgiving program reads them.
fn parse(input: &str) -> Vec<GridBuf> {
    robot_core::grids(input).map_while(Result::ok).collect()
}

/// The checks that get no point.
fn lost(report: &Report) -> Vec<&'static str> {
    report.card.marks().filter(|(_, mark)| *mark != Mark::Passed).map(|it| it.0.name()).collect()
}

/// Tests a program that calls `each` for each grid, with the right answer.
fn test_with(
    settings: &Settings,
    mut each: impl FnMut(&mut Process, &GridBuf, Outcome),
) -> (Report, Vec<Call>) {
    let mut calls = Vec::new();
    let mut program = |input: &str, limits: Limits| {
        let grids = parse(input);
        let mut process = Process {
            out: String::new(),
            time: 2 * MILLISECOND,
            ending: None,
            nth: 0,
            has_returned: false,
            counter: 0,
        };
        for grid in &grids {
            if process.ending.is_none() && !process.has_returned && process.time <= limits.time {
                each(&mut process, grid, grid.outcome());
                process.nth += 1;
            }
        }
        let late = (process.time > limits.time).then_some(Ending::Stalled);
        let elapsed = process.time.min(limits.time);
        calls.push(Call { grids, elapsed });
        let ending = late.or(process.ending).unwrap_or(Ending::Exited(0));
        Ok(Run {
            ending,
            stdout: process.out.into(),
            stderr: String::new(),
            left_input: process.has_returned,
            elapsed,
        })
    };
    (test_program(&mut program, settings).unwrap(), calls)
}

fn test(each: impl FnMut(&mut Process, &GridBuf, Outcome)) -> Report {
    test_with(&settings(), each).0
}

/// Checks the verdict, the grids and cells of the failing input, and a phrase of the hint.
#[track_caller]
fn assert_fails(report: &Report, verdict: Verdict, size: (usize, usize), phrase: &str) {
    let failure = report.failure().expect("it fails");
    assert_eq!(
        (failure.verdict(), (failure.grids.len(), total_cells(&failure.grids))),
        (verdict, size)
    );
    let hint = report.hint(Locale::default()).unwrap_or_default();
    assert!(hint.contains(phrase) && hint.is_empty() == phrase.is_empty(), "{hint}");
}

#[track_caller]
fn assert_passes(report: &Report, warnings: &[&str]) {
    assert_eq!(
        (report.verdict(), report.warnings.len()),
        (Some(Accepted), warnings.len()),
        "{:?}",
        report.warnings
    );
    assert_eq!(report.card.score(), report.card.max_score());
    assert!(
        report
            .warnings
            .iter()
            .zip(warnings)
            .all(|(it, phrase)| it.message().to_string().contains(phrase))
    );
}

#[test]
fn a_right_program_gets_own_grids_first_and_then_everything_in_growing_batches() {
    let own: Vec<GridBuf> = vec!["2 1 1 S E".parse().unwrap()];
    let (report, calls) =
        test_with(&Settings { own: own.clone(), ..settings() }, |it, _, right| it.print(right));
    assert_passes(&report, &[]);
    // Three runs of one grid each show its pace and its wording.
    assert_eq!(calls[3].grids, own);
    assert_eq!(calls[4].grids, suite::sample());
    assert!(card::grids().starts_with(&calls[5].grids));
    assert!(
        report.grids > 17_000
            && calls.len() < 30
            && report.summary(Locale::default()).contains("whole suite")
    );
}

#[test]
fn a_slow_program_keeps_to_the_budget_and_still_meets_every_size() {
    let (report, calls) = test_with(&settings(), |it, _, right| {
        it.time += 30 * MILLISECOND;
        it.print(right);
    });
    assert_passes(&report, &[]);
    assert!(calls.iter().map(|it| it.elapsed).sum::<Duration>() <= settings().budget);
    let sizes =
        calls.iter().flat_map(|it| &it.grids).map(|it| (it.as_grid().rows(), it.as_grid().cols()));
    assert!(sizes.collect::<std::collections::HashSet<_>>().len() > 70);
    assert!(report.summary(Locale::default()).contains("--budget"));
}

#[test]
fn neither_a_slow_start_nor_a_slow_kind_of_grid_nor_one_stall_is_blamed() {
    let slow_start = test(|it, _, right| {
        it.time = 1500 * MILLISECOND;
        it.print(right);
    });
    assert_passes(&slow_start, &[]);
    let slow_loops = test(|it, _, right| {
        it.time += if matches!(right, Loop { length: 100, .. }) {
            120 * MILLISECOND
        } else {
            Duration::ZERO
        };
        it.print(right);
    });
    assert_passes(&slow_loops, &[]);
    let mut stalls = 2;
    let unlucky = test(|it, _, right| {
        if stalls > 0 {
            stalls -= 1;
            it.hang();
        }
        it.print(right);
    });
    assert_passes(&unlucky, &[]);
}

#[test]
fn a_hang_is_shrunk_before_it_is_confirmed() {
    let (report, calls) = test_with(&settings(), |it, _, right| match right {
        Loop { before: 0, .. } => it.hang(),
        _ => it.print(right),
    });
    assert_fails(&report, TimeLimit, (1, 2), "");
    assert_eq!(lost(&report), ["start-on-loop"]);
    assert_eq!(calls.iter().filter(|it| it.elapsed == Limits::default().time).count(), 2);
    assert_fails(&test(|it, _, _| it.hang()), TimeLimit, (1, 1), "");
}

#[test]
fn a_program_too_slow_for_a_judge_is_said_to_be_slow() {
    let report = test(|it, _, right| {
        it.time += 300 * MILLISECOND;
        it.print(right);
    });
    assert_eq!(
        (report.verdict(), &*report.kinds(Locale::default())[0]),
        (Some(TimeLimit), "is too slow")
    );
}

#[test]
fn wrong_answers_and_crashes_shrink_to_the_fewest_cells() {
    let late = test(|it, _, right| match right {
        Loop { before: 0, length } => it.print(Loop { before: 1, length }),
        _ => it.print(right),
    });
    assert_fails(&late, WrongAnswer, (1, 2), "does not count the first cell");
    let letters = test(|it, _, right| match right {
        Loop { before: 69 | 78 | 83 | 87, .. } => it.crash(),
        _ => it.print(right),
    });
    assert_fails(&letters, RuntimeError, (1, 72), "code of `E`");
    let wide = test(
        |it, grid, right| if grid.as_grid().cols() == 10 { it.crash() } else { it.print(right) },
    );
    assert_fails(&wide, RuntimeError, (1, 10), "first wrong with 10 columns");
}

#[test]
fn state_from_earlier_grids_keeps_those_grids() {
    let leftover =
        test(|it, _, right| it.print(if it.nth > 0 { Exit { steps: 0 } } else { right }));
    assert_fails(&leftover, WrongAnswer, (2, 2), "in one input, an answer is wrong");
    let only_one = test(|it, _, right| {
        if it.nth == 0 {
            it.print(right);
        }
    });
    assert_fails(&only_one, WrongAnswer, (2, 2), "prints one answer");
    // These read on, so they were not written for a course with one grid in each input.
    assert!([leftover, only_one].iter().all(|it| it.hints().len() == 1));
    let counted = test(|it, _, right| if it.nth < 9 { it.print(right) } else { it.crash() });
    assert_fails(&counted, RuntimeError, (10, 10), "builds up");
}

#[test]
fn more_runs_show_what_a_wrong_answer_after_another_grid_depends_on() {
    let stops_after_loop = test(|it, _, right| {
        it.print(right);
        it.has_returned = matches!(right, Loop { .. });
    });
    assert_fails(
        &stops_after_loop,
        WrongAnswer,
        (2, 3),
        "stops after the first grid that has a loop",
    );
    let stops_after_exit = test(|it, _, right| {
        it.print(right);
        it.has_returned = matches!(right, Exit { .. });
    });
    assert_fails(
        &stops_after_exit,
        WrongAnswer,
        (2, 2),
        "stops after the first grid that the robot leaves",
    );
    let silent_after_loop = test(|it, _, right| {
        if it.counter == 0 {
            it.print(right);
        }
        it.counter += usize::from(matches!(right, Loop { .. }));
    });
    assert_fails(&silent_after_loop, WrongAnswer, (2, 3), "an answer is missing");
    let flag = test(|it, _, right| {
        it.print(if it.counter > 0 { Loop { before: 0, length: 0 } } else { right });
        it.counter += usize::from(matches!(right, Loop { .. }));
    });
    assert_fails(&flag, WrongAnswer, (2, 3), "after a grid that has a loop");
    let mut marks = Vec::new();
    let stale_marks = test(|it, grid, right| {
        if it.nth == 0 {
            marks.clear();
        }
        let meets_one = grid.as_grid().path().any(|cell| marks.contains(&cell));
        it.print(if meets_one { Loop { before: 0, length: 0 } } else { right });
        marks.extend(grid.as_grid().path());
    });
    assert_fails(&stale_marks, WrongAnswer, (2, 2), "where an earlier robot has walked");
}

#[test]
fn looking_for_causes_never_changes_the_score() {
    let score = |pause: u32| {
        let report = test(|it, grid, right| {
            it.time += pause * MILLISECOND;
            it.print(if grid.as_grid().entry().col == 0 {
                Loop { before: 0, length: 1 }
            } else {
                right
            });
        });
        report.score()
    };
    assert_eq!([0, 30, 100].map(score), [Some(2); 3]);
}

#[test]
fn a_known_hang_does_not_turn_a_slow_answer_into_a_failure() {
    let report = test(|it, _, right| {
        match right {
            Exit { .. } => it.hang(),
            Loop { before: 0, .. } => it.time += 100 * MILLISECOND,
            Loop { .. } => {}
        }
        it.print(right);
    });
    assert_eq!(lost(&report), ["exits"]);
}

#[test]
fn a_program_that_never_notices_a_loop_takes_one_whole_time_limit() {
    let (report, calls) = test_with(&settings(), |it, _, right| match right {
        Loop { .. } => it.hang(),
        Exit { .. } => it.print(right),
    });
    assert_eq!(lost(&report), ["loops", "start-on-loop"]);
    let whole: Vec<_> = calls.iter().filter(|it| it.elapsed == Limits::default().time).collect();
    // These programs wait and do not compute, so their one hang is run twice.
    assert!(whole.len() == 2 && whole[0].grids == whole[1].grids);
}

#[test]
fn a_hang_on_exits_leaves_loops_the_whole_time_limit() {
    let (report, _) = test_with(&skipping(&[Check::ManyGrids]), |it, _, right| {
        if matches!(right, Exit { .. }) {
            return it.hang();
        }
        it.time += 1500 * MILLISECOND;
        it.print(right);
    });
    assert_eq!(lost(&report), ["exits"]);
}

#[test]
fn a_grid_that_is_wrong_by_chance_is_not_called_right_alone() {
    for seed in 0..10 {
        let mut rng = Rng::new(seed);
        let report = test(|it, _, right| {
            let is_unlucky = matches!(right, Exit { .. }) && rng.below(4) == 0;
            it.print(if is_unlucky { Exit { steps: 0 } } else { right });
        });
        assert_eq!(lost(&report), ["exits"], "seed {seed}");
        assert_eq!(report.failure().unwrap().grids.len(), 1, "seed {seed}");
    }
}

#[test]
fn only_sentences_of_its_own_get_the_offer_to_skip_wording() {
    let prompt = test(|it, _, right| writeln!(it.out, "Size? {right}").unwrap());
    assert_eq!((prompt.verdict(), prompt.hints().len()), (Some(PresentationError), 1));
    let blank = test(|it, _, right| writeln!(it.out, "{right} ").unwrap());
    assert_passes(&blank, &["blank after an answer"]);
}

#[test]
fn state_that_builds_up_fails_only_if_a_judge_sized_file_shows_it() {
    let overflows_at = |steps| {
        test(move |it, _, right| {
            it.counter += right.visited();
            if it.counter > steps { it.crash() } else { it.print(right) }
        })
    };
    let most = 100 * JUDGE_GRIDS;
    let report = overflows_at(most - 1);
    assert_fails(&report, RuntimeError, (JUDGE_GRIDS, most), "builds up");
    assert_passes(&overflows_at(most), &["It gets RE on a file of"]);
    assert_passes(
        &test(|it, _, right| if it.nth < 100 { it.print(right) } else { it.hang() }),
        &[],
    );
}

#[test]
fn a_program_that_is_not_deterministic_gets_no_hint() {
    let mut runs = 0;
    let report = test(|it, _, _| {
        runs += 1;
        it.print(Exit { steps: 1000 + runs });
    });
    assert_fails(&report, WrongAnswer, (1, 1), "");
    assert!(report.notes_and_warnings(Locale::default())[0].contains("not deterministic"));
}

#[test]
fn a_layout_is_a_warning_if_it_breaks_twice_and_a_cause_if_it_helps() {
    let test_text = |mut is_wrong: Box<dyn FnMut(&str) -> bool>| {
        let mut program = |input: &str, _| {
            let grids = parse(input);
            let ending = Ending::Exited(is_wrong(input).into());
            let stdout = robot_kit::generate::answer_text(&grids).into();
            Ok(Run {
                ending,
                stdout,
                stderr: String::new(),
                left_input: false,
                elapsed: MILLISECOND,
            })
        };
        test_program(&mut program, &settings()).unwrap()
    };
    assert_passes(&test_text(Box::new(|it| it.contains('\r'))), &["breaks on CRLF line ends (RE)"]);
    let mut once = true;
    assert_passes(
        &test_text(Box::new(move |it| it.contains('\r') && std::mem::take(&mut once))),
        &[],
    );
    assert_passes(&test_text(Box::new(|it| !it.contains("0 0 0"))), &[]);
    assert_fails(
        &test_text(Box::new(|it| it.ends_with(&input_text([])))),
        RuntimeError,
        (1, 1),
        "does not stop at `0 0 0`",
    );
    assert_fails(&test_text(Box::new(|_| true)), RuntimeError, (1, 1), "exit status 1");
}

#[test]
fn a_mistake_costs_the_checks_that_it_touches_and_no_others() {
    let one_short = test(|it, _, right| match right {
        Exit { steps } => it.print(Exit { steps: steps - 1 }),
        Loop { .. } => it.print(right),
    });
    assert_eq!(lost(&one_short), ["exits"]);
    let counts_on = test(|it, _, right| {
        it.counter += right.visited();
        it.print(if matches!(right, Exit { .. }) { Exit { steps: it.counter } } else { right });
    });
    assert_eq!(lost(&counts_on), ["many-grids"]);
    assert_fails(&counts_on, WrongAnswer, (2, 2), "count set to 0");
    let never_notices =
        test(|it, _, right| if matches!(right, Loop { .. }) { it.hang() } else { it.print(right) });
    assert_eq!(lost(&never_notices), ["loops", "start-on-loop"]);
    assert_fails(&never_notices, TimeLimit, (1, 2), "never notices a loop");
    let prompt_and_narrow = test(|it, grid, right| {
        it.out += "Size? ";
        let is_wide = grid.as_grid().cols() > grid.as_grid().rows();
        it.print(if is_wide { Exit { steps: 0 } } else { right });
    });
    assert_eq!(lost(&prompt_and_narrow), ["shapes", "wording"]);
}

#[test]
fn only_right_answers_get_points() {
    let silent = test(|_, _, _| {});
    let constant = test(|it, _, _| it.print(Exit { steps: 1 }));
    let the_samples = test(|it, _, _| it.out = robot_kit::generate::answer_text(&suite::sample()));
    let rows = test(|it, grid, _| it.print(Exit { steps: grid.as_grid().rows() }));
    assert_eq!([silent, constant, the_samples, rows].map(|it| it.score()), [Some(0); 4]);
}

#[test]
fn the_card_runs_in_full_without_a_budget_and_a_rare_failure_costs_its_own_check() {
    let no_budget = Settings { budget: Duration::ZERO, ..settings() };
    let (slow, _) = test_with(&no_budget, |it, _, right| {
        it.time += 100 * MILLISECOND;
        it.print(if right.visited() > 90 { Exit { steps: 0 } } else { right });
    });
    assert_eq!(lost(&slow), ["long-paths"]);

    let rare = Loop { before: 7, length: 14 };
    assert!(card::grids().iter().all(|grid| grid.outcome() != rare));
    let report = test(|it, grid, right| {
        let is_square = grid.as_grid().cols() == grid.as_grid().rows();
        it.print(if right == rare && !is_square { Exit { steps: 0 } } else { right });
    });
    assert_eq!((report.verdict(), lost(&report)), (Some(WrongAnswer), vec!["shapes"]));
}

#[test]
fn a_skipped_check_leaves_the_score_and_the_verdict() {
    let variant = |it: &mut Process, _: &GridBuf, right| {
        match right {
            Exit { steps } => writeln!(it.out, "Grid 1: out after {steps} moves").unwrap(),
            Loop { before, length } => {
                writeln!(it.out, "Grid 1: circle of {length} after {before}").unwrap();
            }
        }
        it.has_returned = true;
    };
    let hint = test(variant).hint(Locale::default()).unwrap();
    assert!(hint.contains("`--skip many-grids --skip wording`"), "{hint}");
    let (report, calls) = test_with(&skipping(&[Check::ManyGrids, Check::Wording]), variant);
    assert_passes(&report, &[]);
    assert!(report.score() == Some(5) && calls.iter().all(|call| call.grids.len() == 1));

    let (report, _) = test_with(&skipping(&[Check::StartOnLoop]), |it, _, right| match right {
        Loop { before: 0, .. } => it.hang(),
        _ => it.print(right),
    });
    assert_passes(&report, &[]);
}

#[test]
fn a_wording_that_is_learnt_from_single_grids_holds_for_many() {
    let settings = Settings { skipped: vec![Check::Wording], ..settings() };
    for (exit, a_loop) in [
        ("steps=A loop=0\n", "steps=A loop=B\n"),
        ("Result: out\nSteps: A\n\n", "Result: loop\nSteps: A\nLength: B\n\n"),
        ("Steps: A\n", "Steps: A\nLoop: B\n"),
        ("A\n", "A B\n"),
    ] {
        let (report, _) = test_with(&settings, |it, _, right| {
            it.out += &match right {
                Exit { steps } => exit.replace('A', &steps.to_string()),
                Loop { before, length } => {
                    a_loop.replace('A', &before.to_string()).replace('B', &length.to_string())
                }
            };
        });
        assert_passes(&report, &[]);
    }
}

#[test]
fn an_answer_too_many_is_the_grids_fault_only_if_it_comes_with_the_grid() {
    let twice = test(|it, _, right| {
        it.print(right);
        it.print(right);
    });
    assert_fails(&twice, WrongAnswer, (1, 1), "more than one answer");
    let mut at_the_end = |input: &str, _| {
        let stdout =
            (robot_kit::generate::answer_text(&parse(input)) + "0 step(s) to exit\n").into();
        let (ending, stderr) = (Ending::Exited(0), String::new());
        Ok(Run { ending, stdout, stderr, left_input: false, elapsed: MILLISECOND })
    };
    let report = test_program(&mut at_the_end, &settings()).unwrap();
    assert_fails(&report, WrongAnswer, (1, 1), "does not stop at `0 0 0`");
    assert_eq!(lost(&report), ["many-grids"]);
}

#[test]
fn a_slip_in_one_sentence_costs_its_point_even_if_every_kind_of_grid_fails() {
    let report = test(|it, grid, right| match right {
        _ if grid.as_grid().entry().col == 0 => it.print(Loop { before: 0, length: 1 }),
        Exit { .. } => writeln!(it.out, "{right}.").unwrap(),
        Loop { .. } => it.print(right),
    });
    assert_eq!(report.score(), Some(1));
    assert_eq!(report.card.mark(Check::ManyGrids), Mark::Passed);
}

#[test]
fn a_grid_that_makes_the_next_wrong_costs_only_its_own_check() {
    // A wide grid is misread. That makes its own answer wrong only if it has several rows.
    let report = test(|it, grid, right| {
        let (rows, cols) = (grid.as_grid().rows(), grid.as_grid().cols());
        let is_wrong = it.counter > 0 || (rows > 1 && cols > rows);
        it.counter += usize::from(cols > rows);
        it.print(if is_wrong { Exit { steps: 0 } } else { right });
    });
    assert_eq!(lost(&report), ["shapes"]);
}

#[test]
fn a_failure_on_any_second_grid_is_shrunk_in_a_few_runs() {
    let (report, calls) = test_with(&settings(), |process, _, answer| {
        if process.nth == 0 { process.print(answer) } else { process.crash() }
    });
    assert_eq!(lost(&report), ["many-grids"]);
    let is_tiny_pair = |call: &Call| call.grids.len() == 2 && total_cells(&call.grids) == 2;
    let runs_before = calls.iter().position(is_tiny_pair).unwrap();
    assert!(runs_before < 12, "{runs_before}");
}
