use robot_core::{Grid, GridBuf};

use super::*;
use crate::card;
use robot_kit::check::{self, Origin};
use robot_kit::generate::{Rng, answer_text, input_text, suite};

fn right_answers(grids: &[GridBuf]) -> Vec<Answer> {
    grids.iter().map(Answer::right_for).collect()
}

/// An output in which `K` is the grid's number, and `A` and `B` are the answer's.
fn print(answers: &[Answer], exit: &str, a_loop: &str) -> String {
    let line = |(nth, answer): (usize, &Answer)| {
        let (form, a, b) = match *answer {
            Answer::Exit { steps } => (exit, steps, 0),
            Answer::Loop { before, length } => (a_loop, before, length),
        };
        let form = form.replace('K', &(nth + 1).to_string());
        form.replace('A', &a.to_string()).replace('B', &b.to_string())
    };
    answers.iter().enumerate().map(line).collect()
}

#[test]
fn the_numbers_are_found_in_any_wording_even_if_they_are_miscounted() {
    let grids = card::grids();
    let right = right_answers(&grids);
    let miscount = |answer: &Answer| match *answer {
        Answer::Exit { steps } => Answer::Exit { steps: steps + 1 },
        Answer::Loop { before, length } => Answer::Loop { before: before - 1, length },
    };
    let miscounted: Vec<_> = right.iter().map(miscount).collect();
    for (exit, a_loop) in [
        ("A steps to exit\n", "A Steps before a loop of B steps.\n"),
        ("Case K: A step(s) to exit", "Case K: A step(s) before a loop of B step(s)"),
        ("step 1\nat 2 3\nA step(s) to exit\n", "step 1\nA setp(s) befor a loop for B step(s)\n"),
        ("A\n", "A B\n"),
        ("#K: A\n", "#K: A B\n"),
        ("steps=A loop=0\n", "steps=A loop=B\n"),
        ("\x1b[32mA.0\x1b[0m step(s) to exit\n", "\x1b[1mA step(s) before a loop of B.0 step(s)\n"),
        (
            "Size (1-10)? Out after A moves.\n",
            "Size (1-10)? Circles every B moves, after A moves.\n",
        ),
        ("(A, 'step(s) to exit')\n", "(A, 'step(s) before a loop of', B, 'step(s)')\n"),
        ("Size? 3 3 1\nNSE\nA\n", "Size? 3 3 1\nNSE\nA B\n"),
        ("Grid K\nSteps: A\n", "Grid K\nSteps: A\nLoop: B\n"),
        ("第K组：走了A步离开\n", "第K组：走了A步进入长度为B的环\n"),
    ] {
        for answers in [&right, &miscounted] {
            let printed = print(answers, exit, a_loop);
            let output = Output::read(&printed, &Wording::learn(&grids, &printed));
            assert_eq!(output.answers, *answers, "{exit}");
            assert!(!output.is_exact(), "{exit}");
        }
    }
}

#[test]
fn a_dash_is_no_minus_and_no_steps_before_a_loop_may_be_left_out() {
    let grids = card::grids();
    let right = right_answers(&grids);
    let dashes = print(&right, "exit-A\n", "loop-A-B\n");
    let short = print(&right, "Out after A moves\n", "After A moves, a cycle of B\n");
    for printed in [dashes, short.replace("After 0 moves,", "Starts in")] {
        assert_eq!(Output::read(&printed, &Wording::learn(&grids, &printed)).answers, right);
    }
}

fn learnt_answers(grids: &[GridBuf], printed: &str) -> Vec<Answer> {
    Output::read(printed, &Wording::learn(grids, printed)).answers
}

#[test]
fn numbers_that_are_not_the_answers_are_not_taken_for_them() {
    // The answers of these are 1, 2 and 3, and so are their numbers of rows.
    let columns = robot_core::grids("1 1 1 S 2 1 1 S S 3 1 1 S S S 0 0 0");
    let columns: Vec<_> = columns.map(Result::unwrap).collect();
    for grids in [&card::grids()[..], &columns, &columns[..1]] {
        let for_each = |line: fn(Grid<'_>) -> String| {
            grids.iter().map(|grid| line(grid.as_grid()) + "\n").collect()
        };
        for printed in [
            input_text(grids),
            print(&right_answers(grids), "Grid K\n", "Grid K\n"),
            for_each(|grid| format!("rows={} cols={}", grid.rows(), grid.cols())),
            for_each(|grid| format!("bash: {}: command not found", grid.rows())),
            "C:\\2 steps\\step 3> a.exe".into(),
            "    print(steps + 1, 'step(s) to exit')".into(),
            "2.5 step(s) to exit".into(),
        ] {
            assert_eq!(learnt_answers(grids, &printed), [], "{printed}");
        }
    }
}

#[test]
fn text_after_a_crash_is_not_taken_for_the_answers_that_never_came() {
    let grids = card::grids();
    let (exits, unread) = grids.split_at(16);
    let complaint = |grid: &GridBuf| format!("sh: {}: not found\n", grid.as_grid().rows());
    let after_crash: String = unread.iter().map(complaint).collect();
    for exit in ["A step(s) to exit\n", "Out after A moves\n"] {
        let printed = print(&right_answers(exits), exit, "") + &after_crash;
        assert_eq!(learnt_answers(&grids, &printed), right_answers(exits), "{exit}");
    }
}

#[test]
fn a_zero_beside_each_answer_is_no_loop() {
    let grids = card::grids();
    for grids in [&grids[..16], &grids[..18]] {
        let right = right_answers(grids);
        let printed = print(&right, "row 0\nOut after A\n", "row 0\nA, then a cycle of B\n");
        assert_eq!(learnt_answers(grids, &printed), right);
    }
}

#[test]
fn debug_output_is_not_taken_for_a_kind_of_answer_that_no_grid_has() {
    let loops = &card::grids()[16..26];
    let right = right_answers(loops);
    let printed = print(&right, "", "first=A\nA step(s) before a loop of B step(s)\n");
    assert_eq!(learnt_answers(loops, &printed), right);
}

#[test]
fn the_sample_is_enough_to_learn_a_wording_from() {
    let grids = suite::sample();
    let printed = "Out after 10 moves\nAfter 3 moves, a cycle of 8\n";
    assert_eq!(learnt_answers(&grids, printed), right_answers(&grids));
}

#[test]
fn a_number_that_is_too_long_is_a_wrong_answer_and_no_fault_of_the_wording() {
    let output = Output::read(&("1".repeat(30) + " step(s) to exit"), &Wording::default());
    assert!(output.answers.len() == 1 && output.is_exact());
}

#[test]
fn an_output_is_exact_and_right_just_when_the_checker_accepts_it() {
    let grids = &card::grids()[14..18];
    let rng = &mut Rng::new(1);
    let mut accepted = 0;
    for _ in 0..3000 {
        let mut printed = answer_text(grids);
        for _ in 0..=rng.below(2) {
            let inserts = [" ", "\t", "\r", "\n", "0", "-", "x", "\0", "\u{a0}", "\u{feff}"];
            let at = rng.below(printed.len() + 1);
            if printed.is_char_boundary(at) {
                printed.insert_str(at, inserts[rng.below(inserts.len())]);
            }
        }
        let output = Output::read(&printed, &Wording::default());
        let is_accepted =
            check::compare(grids, printed.as_bytes(), Origin::Printed).flaw().is_none();
        let is_right = output.is_exact() && output.answers == right_answers(grids);
        assert_eq!(is_right, is_accepted, "{printed:?}");
        accepted += usize::from(is_accepted);
    }
    assert!(accepted > 100);
}

#[test]
fn each_difference_is_named() {
    let words = |printed: &str, wanted: &str| Difference::Words {
        printed: printed.into(),
        wanted: wanted.into(),
    };
    for (printed, difference) in [
        ("Size? 1 step(s) to exit", Difference::OtherText("Size? ".into())),
        ("1 step(s) to exit\nBye", Difference::OtherText("Bye".into())),
        ("1 steps to exit", words("steps", "step(s)")),
        ("1  step(s) to exit", words("1  step(s) to exit", "1 step(s) to exit")),
        ("\n1 step(s) to exit", Difference::BlankLine),
        (" 1 step(s) to exit", Difference::BlankBefore),
        ("1 step(s) to exit1 step(s) to exit", Difference::NoLineEnd),
    ] {
        let output = Output::read(printed, &Wording::default());
        assert_eq!(output.differences().collect::<Vec<_>>(), [difference]);
    }
}

#[test]
fn a_blank_after_an_answer_is_noticed_but_is_no_difference() {
    let read = |printed| Output::read(printed, &Wording::default());
    for printed in ["1 step(s) to exit \r\n", "1 step(s) to exit\n2 step(s) to exit\t"] {
        assert!(read(printed).has_trailing_blanks() && read(printed).is_exact());
    }
    assert!(!read("Size? \n1 step(s) to exit\r\n \n").has_trailing_blanks());
}

fn answers_for(grids: &[GridBuf], printed: &str) -> Vec<Answer> {
    Output::read_for(grids, printed, &Wording::default()).answers
}

/// The numbers after a prompt are right, in a run of many grids and of one, and the prompt is named.
fn check_prompt(prompt: &str) {
    let grids = card::grids();
    let exit = format!("{prompt}A step(s) to exit\n");
    let a_loop = format!("{prompt}A step(s) before a loop of B step(s)\n");
    for grids in grids.chunks(1).chain([&grids[..]]) {
        let right = right_answers(grids);
        let output = Output::read_for(grids, &print(&right, &exit, &a_loop), &Wording::default());
        assert_eq!(output.answers, right);
        let first_prompt = Difference::OtherText(prompt.replace('K', "1"));
        assert_eq!(output.differences().next(), Some(first_prompt));
    }
}

macro_rules! prompts {
    ($($name:ident: $prompt:literal,)*) => {$(
        #[test]
        fn $name() {
            check_prompt($prompt);
        }
    )*};
}

prompts! {
    a_prompt_may_end_in_a_dash: "Enter the size:-",
    a_prompt_may_end_in_a_blank_and_a_dash: "Enter the size -",
    a_prompt_may_end_in_a_digit: "To stop, enter 0 0 0",
    a_prompt_may_end_in_the_number_of_its_grid: "Grid K",
    a_prompt_may_end_in_a_number_and_a_point: "Grid K.",
}

#[test]
fn a_prompt_may_come_only_once() {
    let grids = card::grids();
    let printed = format!("Enter the grids:-{}", answer_text(&grids));
    assert_eq!(answers_for(&grids, &printed), right_answers(&grids));
}

#[test]
fn a_wrong_number_that_ends_in_the_right_one_stays_wrong() {
    let grids = &card::grids()[..2];
    for (printed, steps) in [
        ("11 step(s) to exit\n", 11),
        ("-1 step(s) to exit\n", -1),
        ("Size? 11 step(s) to exit\nSize? ", 11),
        ("Case 1: -1 step(s) to exit\nCase 2: 1 step(s) to exit\n", -1),
    ] {
        assert_eq!(answers_for(grids, printed)[0], Answer::Exit { steps }, "{printed}");
    }
}

#[test]
fn a_wrong_number_after_a_prompt_gets_no_minus_from_it() {
    let printed = "Size:-2 step(s) to exit\nSize:-";
    assert_eq!(answers_for(&card::grids()[..1], printed), [Answer::Exit { steps: 2 }]);
}
