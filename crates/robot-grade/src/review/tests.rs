use robot_core::Outcome;
use robot_kit::generate::{answer_text, input_text, suite};

use super::Source::{File, Pasted};
use super::*;

/// All of a review as text. Each check is `+` if passed, `-` if failed, and `?` if in doubt.
fn told(grids: &[GridBuf], text: &str, source: Source) -> String {
    let Review { verdict, headline, summary, marks, example, causes, ending, other_text } =
        review(grids, text, source);
    let sign = |(_, mark): &(Check, Mark)| match mark {
        Mark::Passed => '+',
        Mark::Failed => '-',
        Mark::Untested => '?',
    };
    let marks: String = marks.iter().map(sign).collect();
    let code = verdict.map_or("", Verdict::code);
    let example = example.map(|it| format!("grid {}: {}", it.grid + 1, it.actual));
    let summary = Message::List(summary);
    let other: Vec<_> = other_text.iter().map(Message::to_string).collect();
    format!(
        "{code}[{marks}] {headline}. {summary} {example:?} causes {causes:?} ending {ending:?} other {other:?}"
    )
}

#[track_caller]
fn check_on(grids: &[GridBuf], source: Source, text: &str, start: &str, phrases: &[&str]) {
    let told = told(grids, text, source);
    assert!(told.starts_with(start) && phrases.iter().all(|it| told.contains(it)), "{told}");
}

#[track_caller]
fn check(source: Source, text: &str, start: &str, phrases: &[&str]) {
    check_on(&grids(), source, text, start, phrases);
}

/// What a program prints, given each grid's number and the grid.
fn printed(text: impl Fn(usize, &GridBuf) -> String) -> String {
    (1..).zip(&grids()).map(|(number, grid)| text(number, grid) + "\n").collect()
}

fn right() -> String {
    answer_text(&grids())
}

fn first_right(answers: usize) -> String {
    answer_text(&grids()[..answers])
}

/// The output of a program for which step 0 also means "not visited".
fn late(text: &str) -> String {
    text.replace("\n0 step(s) before", "\n1 step(s) before")
}

fn one_short(grid: &GridBuf) -> Outcome {
    match grid.outcome() {
        Outcome::Exit { steps } => Outcome::Exit { steps: steps - 1 },
        a_loop @ Outcome::Loop { .. } => a_loop,
    }
}

/// A Windows console shows each line of the input when the program reads it.
fn console(prompt: &str) -> String {
    let run = printed(|_, grid| format!("{prompt}{grid}{}", grid.outcome()));
    format!("C:\\step 2>a.exe\n{run}{prompt}0 0 0\n\nC:\\step 2>")
}

/// A fast paste on Linux: the answers fall into the echo, which is some bytes ahead of the program.
fn mixed(output: &str, ahead: usize) -> String {
    let input = input_text(&grids());
    let (mut window, mut read, mut shown) = (String::from("me@pc:~/step 1$ ./a\n"), 0, 0);
    for (grid, line) in grids().iter().zip(output.split_inclusive('\n')) {
        read += grid.to_string().len();
        let end = input.len().min(read + ahead);
        window.extend([&input[shown..end], line]);
        shown = end;
    }
    window + &input[shown..]
}

fn wrapped(text: &str, width: usize) -> String {
    let lines = text.lines().flat_map(|line| line.as_bytes().chunks(width));
    lines.flat_map(|line| [str::from_utf8(line).unwrap(), "\n"]).collect()
}

#[test]
fn only_the_exact_output_is_accepted() {
    for source in [File, Pasted] {
        for exact in [right(), right().replace('\n', "\r\n"), right().trim_end().into()] {
            check(source, &exact, "AC[+++++++] Accepted", &["causes [] ending [] other []"]);
        }
    }
    let (right, input) = (right(), input_text(&grids()));
    for (text, other) in [
        (format!("{right}Program finished."), "Program finished."),
        (format!("{right}1"), "1"),
        (format!("3 steps@pc:~/step 1$ ./a\n{right}"), "3 steps@pc:~/step 1$ ./a"),
        (right.replace('\n', "\n\n"), "(an empty line)"),
        (format!("{input}{right}").replace('\n', "      \r\n"), "(the input)"),
        (printed(|number, it| format!("Case {number}: {}", it.outcome())), "Case 1: "),
    ] {
        let only_that = format!("causes [] ending [] other [{other:?}]");
        check(Pasted, &text, "[++++++?] The numbers are all right", &[&only_that]);
    }
}

#[test]
fn all_other_text_in_a_file_is_the_programs() {
    let rows = |grid: &GridBuf| grid.to_string().split_once('\n').unwrap().1.to_owned();
    for text in [
        printed(|_, it| format!("Size? {}", it.outcome())),
        printed(|_, it| format!("{it}{}", it.outcome())),
        printed(|_, it| format!("{}{}", rows(it), it.outcome())),
        printed(|number, it| format!("at {number} 0\n{}", it.outcome())),
    ] {
        check(File, &text, "PE[++++++-] The numbers are all right", &["OtherText", "other []"]);
        check(Pasted, &text, "[++++++?] The numbers are all right", &["causes []"]);
    }
}

#[test]
fn a_blank_after_an_answer_is_told_of_only_in_a_file() {
    let text = right().replace('\n', " \n");
    check(File, &text, "AC", &["strict judge"]);
    assert!(!told(&grids(), &text, Pasted).contains("strict judge"));
}

#[test]
fn other_words_within_the_answers_are_the_programs() {
    for text in [right(), console("Size? ").replace("Size? ", "")] {
        let text = text.replace("step(s)", "steps");
        check(Pasted, &text, "[++++++-] The numbers are all right", &[r#"printed: "steps""#]);
    }
}

#[test]
fn other_text_does_not_hide_a_mistake() {
    let miscounted = printed(|number, it| format!("Case {number}: {}", one_short(it)));
    check(Pasted, &miscounted, "WA[-", &["Case 1: ", "grid 3: Case 3: 0 step", "Walks"]);
    for text in [console(""), console("Size? "), input_text(&grids()) + &right()] {
        check(Pasted, &late(&text), "WA[++-+++?]", &["Walks", "(the input)"]);
    }
}

#[test]
fn a_right_programs_window_is_read_however_it_is_mixed_or_wrapped() {
    let numbered = printed(|number, it| format!("Case {number}: {}", it.outcome()));
    let mut windows = vec![console(""), console("Enter the rows, the columns and the entry: ")];
    windows.extend((0..9).flat_map(|ahead| [mixed(&right(), ahead), mixed(&numbered, ahead)]));
    for window in windows {
        for width in [17, 27, 28, 45, 80] {
            let text = wrapped(&window, width);
            check(Pasted, &text, "[++++++?] The numbers are all right", &["causes []"]);
        }
    }
    for width in 8..36 {
        let only_that = ["causes [] ending [] other []"];
        check(Pasted, &wrapped(&right(), width), "[++++++?] The numbers are all right", &only_that);
    }
}

#[test]
fn a_wrong_answer_among_broken_lines_is_neither_passed_nor_blamed() {
    for (wrong, right_before) in [
        (late(&right()), "The first 28 "),
        (right().replacen("\n1 step(s) to", "\n11 step(s) to", 1), "The first "),
        (right().replacen("\n1 step(s) to", "\n-1 step(s) to", 1), "The first 2 "),
    ] {
        for text in [mixed(&wrong, 1), mixed(&wrong, 3), mixed(&wrong, 4), wrapped(&wrong, 28)] {
            check(Pasted, &text, "[] This text cannot be read", &[right_before, "None causes []"]);
        }
    }
}

#[test]
fn after_a_crash_the_right_answers_are_counted_and_the_text_there_is_shown() {
    let unread = input_text(&grids()[19..]);
    let complaint = |line: &str| {
        format!("$ {line}\nbash: {}: command not found\n", line.split(' ').next().unwrap())
    };
    let shell: String = unread.lines().map(complaint).collect();
    for crash in [
        "Segmentation fault (core dumped)",
        "Process exited after 0.5 seconds with return value 3221225477",
        "^C",
        "    print(steps + 1 + \" step(s) to exit\")",
    ] {
        let ending = format!("causes [] ending [{crash:?}");
        let phrases = ["All 18 answers", "stop at grid 19", "grid 19: (no answer)", &ending];
        let whole_lines = input_text(&grids()) + &first_right(18);
        for start in [first_right(18), whole_lines, mixed(&first_right(18), 3)] {
            let text = format!("{start}{crash}\n{shell}");
            check(Pasted, &text, "[] Some answers are missing", &phrases);
        }
    }
}

#[test]
fn a_text_with_no_answer_is_not_taken_for_a_crash() {
    let source_code = include_str!("../../../robot-kit/assets/kattis/solution.c");
    for text in [source_code, &input_text(&grids()), "Killed"] {
        for source in [File, Pasted] {
            check(source, text, "[] No answer found", &["not its source code or `robot.in`"]);
            assert!(!told(&grids(), text, source).contains("crash"));
        }
    }
    check(Pasted, "Killed", "[]", &[r#"ending ["Killed"]"#]);
    check(Pasted, &input_text(&grids()), "[]", &["ending []"]);
}

#[test]
fn after_only_one_answer_the_review_asks_about_the_last_line() {
    for source in [File, Pasted] {
        check(source, &first_right(1), "[] Some answers", &["until it reads `0 0 0`?", "grid 2: "]);
        assert!(!told(&grids(), &first_right(1), source).contains("crash"));
    }
}

#[test]
fn a_text_that_is_cut_only_lacks_answers() {
    let (grids, right) = (grids(), right());
    // Every cut within an exit's line, within that of a loop of 10 steps, and within the last.
    let within = |answer: usize| first_right(answer - 1).len()..first_right(answer).len() - 1;
    for len in within(12).chain(within(24)).chain(within(68)) {
        for source in [File, Pasted] {
            check_on(&grids, source, &right[..len], "[", &["answers are missing", "causes []"]);
        }
    }
}

/// The text gets no verdict, card or cause. Its answers are counted, those at its start are called
/// right, and its next line is shown.
#[track_caller]
fn check_not_judged(text: &str, answers: usize, right: usize) {
    let next = text.lines().nth(right).unwrap();
    let count = format!("found {answers} answers for 68 grids");
    let first = if right > 0 { format!("first {right} answers") } else { String::new() };
    let place = format!("Nothing from line {} on", right + 1);
    let rest = format!("causes [] ending [{next:?}");
    for source in [File, Pasted] {
        check(source, text, "[] ", &[&count, &first, &place, &rest]);
    }
}

macro_rules! not_judged {
    ($($name:ident: $text:expr => $answers:literal answers, $right:literal right;)*) => {$(
        #[test]
        fn $name() {
            check_not_judged(&$text, $answers, $right);
        }
    )*};
}

fn right_after(answers: usize) -> String {
    answer_text(&grids()[answers..])
}

/// The output of a program that also prints an exit for each loop.
fn both_endings() -> String {
    printed(|_, it| match it.outcome() {
        exit @ Outcome::Exit { .. } => exit.to_string(),
        a_loop => format!("{}\n{a_loop}", Outcome::Exit { steps: a_loop.visited() }),
    })
}

not_judged! {
    a_cut_output_and_then_the_whole: first_right(30) + &right() => 98 answers, 30 right;
    a_lost_line: first_right(30) + &right_after(31) => 67 answers, 30 right;
    a_repeated_line: first_right(31) + &right_after(30) => 69 answers, 31 right;
    a_lost_start: right_after(4) => 64 answers, 0 right;
    two_runs: right() + &right() => 136 answers, 68 right;
    a_wrong_run_and_a_right_one: late(&right()) + &right() => 136 answers, 28 right;
    the_samples_answers_too: right() + &answer_text(&suite::sample()) => 70 answers, 68 right;
    only_the_samples_answers: answer_text(&suite::sample()) => 2 answers, 0 right;
    an_answer_for_the_last_line: right() + "0 step(s) to exit\n" => 69 answers, 68 right;
    a_wrong_answer_before_a_cut: late(&first_right(40)) => 40 answers, 28 right;
    two_answers_for_each_loop: both_endings() => 108 answers, 18 right;
}

#[test]
fn the_grid_of_the_first_answer_that_differs_is_shown() {
    check(File, &both_endings(), "[] Too many answers", &["grid 19: 3 step(s) to exit"]);
}

#[test]
fn other_words_are_no_cause_in_a_text_that_lacks_answers() {
    let text = first_right(30).replace("step(s)", "steps");
    check(File, &text, "[] Some answers are missing", &["All 30 answers", "causes []"]);
}

#[test]
fn a_window_with_several_runs_is_not_judged() {
    let (right, wrong) = (right(), late(&right()));
    for text in [
        format!("$ ./a\n{wrong}$ ./a\n{}", first_right(5)),
        late(&console("")) + &console(""),
        mixed(&right, 3) + &mixed(&wrong, 3),
    ] {
        check(Pasted, &text, "[] Too many answers", &["of one run", "causes []"]);
    }
    let crashes = format!("$ ./a\n{}Aborted\n", first_right(18)).repeat(2);
    check(Pasted, &crashes, "[] Some answers", &["The first 18", r#"ending ["Aborted""#]);
}

#[test]
fn a_prompt_that_runs_into_the_answers_is_only_other_text() {
    let dashes = printed(|_, it| format!("Size:-{}", it.outcome()));
    let digits = printed(|number, it| format!("Grid {number}{}", it.outcome()));
    for text in [dashes, digits] {
        check(File, &text, "PE[++++++-] The numbers are all right", &["OtherText"]);
        // Among broken lines, nobody can tell where such a prompt ends.
        check(Pasted, &wrapped(&text, 28), "[] This text cannot be read", &["causes []"]);
        for window in [input_text(&grids()) + &text, text] {
            check(Pasted, &window, "[++++++?] The numbers are all right", &["causes []"]);
        }
    }
}

#[test]
fn a_grid_that_is_wrong_only_after_others_costs_only_many_grids() {
    let doubled = right().replacen("exit\n5 ", "exit\n10 ", 1);
    check(Pasted, &doubled, "WA[?????-", &["WrongAfterAnother", "grid 2: 10 step"]);
    // After the first loop, a flag stays set.
    let flagged = printed(|number, it| match it.outcome() {
        Outcome::Exit { steps } if number > 19 => {
            Outcome::Loop { before: 0, length: steps }.to_string()
        }
        right => right.to_string(),
    });
    check(Pasted, &flagged, "WA[?????-?]", &["causes [WrongAfterAnother]"]);
}

#[test]
fn the_zeros_of_the_last_line_are_not_taken_for_an_answer() {
    let own = ["1 1 1 E".parse().unwrap()];
    check_on(
        &own,
        Pasted,
        "1 1 1\nE\n10 0 step(s) to exit\n 0\n",
        "[+",
        &["all right", "causes []"],
    );
    check_on(&own, Pasted, "1 1 1\nE\n2 step(s) to exit\n", "WA", &[]);
}

#[test]
fn a_grid_of_ones_own_fails_the_check_of_its_ending() {
    let own = ["1 2 1 EW".parse().unwrap()];
    check_on(&own, Pasted, "1 step(s) before a loop of 2 step(s)", "WA[??-????]", &[]);
}
