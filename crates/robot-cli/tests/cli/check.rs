use crate::{ANSWERS, SAMPLE, folder, robot_in};

#[test]
fn statuses_are_testlibs() {
    let files = folder(&[("in", SAMPLE)]);
    let edit = |from, to| ANSWERS.replace(from, to);
    for (output, status, message) in [
        (ANSWERS.to_owned(), 0, "ok: 2 grids"),
        (edit("\n", " \t\r\n") + "\n \n", 0, "ok"),
        (format!("\u{feff}{}{}", ANSWERS.trim_end(), " ".repeat(9000)), 0, "ok"),
        (edit("step(s)", "steps"), 2, "2 of 2 grids wrong: this one and 1 more"),
        (edit("3 s", " 3  s"), 2, "grid 2, at line 2"),
        (edit("\n", "\n\n"), 2, "(a blank line)"),
        (edit("8", "9"), 1, "loop of 8 step(s)\nactual:   3 step(s) before a loop of 9"),
        (edit("3", "-3"), 1, "[4S]"),
        (edit("8", "9").replace("to exit", "to leave"), 1, "wrong answer: grid 2"),
        (edit("\n", " "), 1, "grid 1"),
        (edit("exit", &format!("exit{}7", " ".repeat(9000))), 1, "..."),
        ("10 step(s) to exit\n".into(), 1, "(no line)"),
        (String::new(), 1, "2 of 2"),
        (
            format!("{ANSWERS}\x1b[2J\n"),
            1,
            "actual:   \\u{1b}[2J\n0 of 2 grids wrong; 1 extra line",
        ),
    ] {
        robot_in(&files, "check in -", output).status(status).says(&[message]);
    }
}

#[test]
fn faults_that_are_not_the_solutions_are_status_3() {
    let files = folder(&[("in", SAMPLE), ("ans", ANSWERS), ("bad", "1 1 1\nX\n"), ("empty", "")]);
    robot_in(&files, "check in ans ans", "").status(0);
    robot_in(&files, "check in ans bad", "").status(3).says(&["bad is itself wrong"]);
    robot_in(&files, "check bad ans", "").status(3).says(&["bad:2:1"]);
    for words in ["check empty empty", "check in gone", "check in", "check - -"] {
        robot_in(&files, words, "").status(3);
    }
}
