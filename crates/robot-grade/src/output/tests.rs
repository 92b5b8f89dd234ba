use robot_core::GridBuf;

use super::*;
use crate::card;
use robot_kit::check::{self, Origin};
use robot_kit::generate::{Rng, answer_text, input_text};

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

#[test]
fn numbers_that_are_not_the_answers_are_not_taken_for_them() {
    let grids = card::grids();
    let counting = print(&right_answers(&grids), "Grid K\n", "Grid K\n");
    for printed in [input_text(&grids), counting, "C:\\2 steps\\step 3> a.exe".into()] {
        assert_eq!(Output::read(&printed, &Wording::learn(&grids, &printed)).answers, []);
    }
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

/// Mixes the input with an output as a terminal may. The output comes in pieces that each end
/// where `ends_piece` says.
fn mix(rng: &mut Rng, input: &str, output: &str, ends_piece: fn(&u8, &u8) -> bool) -> String {
    let (mut window, mut input) = (Vec::from("me@pc:~/step 1$ ./a\n"), input.as_bytes());
    for piece in output.as_bytes().chunk_by(|a, b| !ends_piece(a, b)) {
        if rng.below(3) > 0 {
            let (typed, rest) = input.split_at(rng.within(5..=40).min(input.len()));
            window.extend(typed);
            input = rest;
        }
        window.extend(piece);
    }
    window.extend(input);
    String::from_utf8(window).unwrap()
}

#[test]
fn a_terminals_echo_is_taken_out_wherever_it_cuts_in() {
    let grids = card::grids();
    let (input, right) = (input_text(&grids), answer_text(&grids));
    let by_line: fn(&u8, &u8) -> bool = |last, _| *last == b'\n';
    let like_printf: fn(&u8, &u8) -> bool =
        |last, next| last.is_ascii_digit() != next.is_ascii_digit() || *next == b'\n';
    let wrong = right.replacen("1 step(s) to", "11 step(s) to", 1);
    let asking = right.replace('\n', "\nSize? ");
    let numbered: String = (1..)
        .zip(right.lines())
        .flat_map(|(nth, it)| [format!("Case {nth}: {it}"), "\n".into()])
        .collect();
    for seed in 0..10 {
        let is_right = |output: &str, pieces| {
            let window = mix(&mut Rng::new(seed), &input, output, pieces);
            // Copying drops the blanks at the end of a line.
            let printed = without_echo(&grids, &window.replace(" \n", "\n")).unwrap();
            Output::read(&printed, &Wording::default()).answers == right_answers(&grids)
        };
        assert!(is_right(&right, by_line) && is_right(&right, like_printf), "seed {seed}");
        assert!(is_right(&numbered, by_line) && is_right(&asking, by_line), "seed {seed}");
        assert!(!is_right(&wrong, by_line), "seed {seed}");
    }
    assert_eq!(without_echo(&grids, &right), None);
}

#[test]
fn the_echo_is_found_again_after_a_terminal_has_lost_some_of_it() {
    let grids = card::grids();
    let right = answer_text(&grids);
    let echo = grids[0].to_string() + &input_text(&grids[grids.len() - 5..]);
    // The last answer lands right after a digit of the last header.
    let (echo_start, echo_end) = echo.split_at(echo.rfind("10 9 ").unwrap() + "10 9".len());
    let (answers, last) = right.split_at(answer_text(&grids[..grids.len() - 1]).len());
    let printed = without_echo(&grids, &[answers, echo_start, last, echo_end].concat()).unwrap();
    assert_eq!(Output::read(&printed, &Wording::default()).answers, right_answers(&grids));
}
