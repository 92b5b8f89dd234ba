use robot_core::Outcome;

use super::*;
use robot_kit::generate::{answer_text, input_text};

/// All of a review as text. Each check is `+` if passed, `-` if failed, and `?` if in doubt.
fn told(pasted: &str) -> String {
    let Review { verdict, headline, summary, marks, example, hints, other_text } =
        review(&grids(), pasted);
    let sign = |(_, mark): &(Check, Mark)| match mark {
        Mark::Passed => '+',
        Mark::Failed => '-',
        Mark::Untested => '?',
    };
    let marks: String = marks.iter().map(sign).collect();
    let code = verdict.map_or("", Verdict::code);
    let example = example.map(|it| format!("grid {}: {}", it.grid + 1, it.actual));
    let hints: Vec<_> = hints.iter().map(|it| it.message().to_string()).collect();
    let summary = summary.join(" ");
    format!(
        "{code}[{marks}] {headline}. {summary} {example:?} hints {hints:?} other {other_text:?}"
    )
}

#[track_caller]
fn check(pasted: &str, start: &str, phrases: &[&str]) {
    let told = told(pasted);
    assert!(told.starts_with(start) && phrases.iter().all(|it| told.contains(it)), "{told}");
}

/// What a program prints, given each grid's number and its outcome.
fn printed(line: impl Fn(usize, Outcome) -> String) -> String {
    (1..).zip(grids()).map(|(number, grid)| line(number, grid.outcome()) + "\n").collect()
}

fn right() -> String {
    answer_text(&grids())
}

fn first_right(answers: usize) -> String {
    answer_text(&grids()[..answers])
}

fn one_short(outcome: Outcome) -> Outcome {
    match outcome {
        Outcome::Exit { steps } => Outcome::Exit { steps: steps - 1 },
        Outcome::Loop { .. } => outcome,
    }
}

#[test]
fn only_the_exact_output_is_accepted() {
    for exact in [right(), right().replace('\n', " \r\n"), right().trim_end().into()] {
        check(&exact, "AC[+++++++] Accepted", &["hints [] other []"]);
    }
    let (right, input) = (right(), input_text(&grids()));
    for (pasted, other) in [
        (format!("{right}Program finished."), "Program finished."),
        (format!("--------\n{right}"), "--------"),
        (format!("3 steps@pc:~/step 1$ ./a\n{right}"), "3 steps@pc:~/step 1$ ./a"),
        (right.replace('\n', "\n\n"), "(an empty line)"),
        (format!("{input}{right}"), "(the input)"),
        (format!("{input}{right}").replace('\n', "      \r\n"), "(the input)"),
        (printed(|number, it| format!("Case {number}: {it}")), "Case 1: "),
    ] {
        let only_that = format!("hints [] other [{other:?}]");
        check(&pasted, "[++++++?] The numbers are all right", &[&only_that]);
    }
}

#[test]
fn a_command_line_is_neither_input_nor_an_answer() {
    let pasted = format!("step(s)$ python3 solution.py\n{}{}$", input_text(&grids()), right());
    check(&pasted, "[++++++?]", &[r#"other ["(the input)", "step(s)$ python3 solution.py", "$"]"#]);
}

#[test]
fn other_words_within_the_answers_are_the_programs() {
    let pasted = right().replace("step(s)", "steps");
    check(&pasted, "[++++++-] The numbers are all right", &["`steps`, not `step(s)`"]);
}

#[test]
fn other_text_does_not_hide_a_mistake() {
    let miscounted = printed(|number, it| format!("Case {number}: {}", one_short(it)));
    check(&miscounted, "WA[-+++++?]", &["Case 1: ", "grid 3: Case 3: 0 step", "1 too low"]);
    let late = right().replace("\n0 step(s) before", "\n1 step(s) before");
    check(&late.replace('\n', "\nSize? "), "WA[++-+++?]", &["first cell as visited", "Size?"]);
}

#[test]
fn state_that_is_left_over_costs_only_many_grids() {
    let doubled = right().replacen("exit\n5 ", "exit\n10 ", 1);
    check(&doubled, "WA[?????-?]", &["Set the count to 0", "grid 2: 10 step"]);
    // After the first loop, a flag stays set.
    let first_loop = 19;
    let flagged = printed(|number, it| match it {
        Outcome::Exit { steps } if number > first_loop => {
            Outcome::Loop { before: 0, length: steps }.to_string()
        }
        _ => it.to_string(),
    });
    check(&flagged, "WA[?++??-+]", &["left over"]);
}

#[test]
fn a_crash_or_control_c_is_named_with_its_grid() {
    for message in [
        "Segmentation fault (core dumped)",
        "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: -1",
        "Process exited after 0.5 seconds with return value 3221225477",
        "Traceback (most recent call last):\n    print(steps + 1 + \" step(s) to exit\")\nTypeError",
    ] {
        let pasted = format!("{}{message}\n$ ", first_right(7));
        check(&pasted, "RE[-", &["at grid 8 of 68 with a crash message", "grid 8: (no answer)"]);
    }
    check("Segmentation fault", "RE[] The program crashed", &["at grid 1 of"]);
    check(&(right() + "Aborted"), "RE[+++++??]", &["after the last grid"]);
    // People press Ctrl-C to copy, too.
    check(&(right() + "$ ^C"), "[+++++??] The numbers are all right", &["with Ctrl-C"]);
    let stuck = first_right(18) + "^CTraceback (most recent call last):\nKeyboardInterrupt";
    check(
        &stuck,
        "[?-?????] The program was stopped with Ctrl-C",
        &["19 of 68 (the first with a loop)"],
    );
}

#[test]
fn right_answers_with_a_part_missing_or_added_get_no_verdict() {
    let right = right();
    // Every cut within an exit's line, and within the line of a loop of 10 steps.
    let grids = grids();
    let within = |answer: usize| first_right(answer - 1).len()..first_right(answer).len();
    for len in within(12).chain(within(24)) {
        let review = review(&grids, &right[..len]);
        assert_eq!((review.verdict, review.headline), (None, "Some answers are missing"), "{len}");
    }
    check(&(first_right(4) + "Killed"), "[???????]", &["stops at grid 5 of 68", "Killed"]);
    check(&right[first_right(4).len()..], "[", &["first ones are missing", "64 of 64"]);
    check(&format!("10 step(s) to exit\n{right}"), "[+++++?+] Too many", &["earlier run"]);
    check(&right.repeat(2), "[+++++?+] Too many", &["136 answers for 68 grids"]);
    for nothing in ["\n", &input_text(&grids)] {
        check(nothing, "[] No answer found", &["None"]);
    }
}

#[test]
fn an_answer_for_the_last_line_is_named() {
    for times in [1, 500] {
        let pasted = right() + &"0 step(s) to exit\n".repeat(times);
        check(&pasted, "WA[+++++-+]", &["does not stop at `0 0 0`"]);
    }
}

#[test]
fn answers_after_a_missing_or_an_extra_one_are_not_blamed() {
    let silent =
        printed(
            |_, it| if it.to_string().starts_with("0 ") { String::new() } else { it.to_string() },
        );
    check(&silent, "WA[?+-????]", &["Answer 29 is the first wrong one", "hints []"]);
    let both = printed(|_, it| match it {
        Outcome::Loop { .. } => format!("{}\n{it}", Outcome::Exit { steps: it.visited() }),
        Outcome::Exit { .. } => it.to_string(),
    });
    check(&both, "WA[?-????+]", &["Answer 19 is the first wrong one", "hints []"]);
}
