use crate::{ANSWERS, SAMPLE, folder, read, robot, robot_in};

#[test]
fn statuses_are_testlibs() {
    let files = folder(&[("in", SAMPLE)]);
    let edit = |from, to| ANSWERS.replace(from, to);
    for (output, status, message) in [
        (ANSWERS.to_owned(), 0, "ok 2 grids"),
        (edit("\n", " \t\r\n") + "\n \n", 0, "ok"),
        (format!("\u{feff}{}{}", ANSWERS.trim_end(), " ".repeat(9000)), 0, "ok"),
        (edit("step(s)", "steps"), 2, "2 of 2 grids wrong: this one and 1 more"),
        (edit("3 s", " 3  s"), 2, "grid 2, at line 2"),
        (edit("\n", "\n\n"), 2, "(a blank line)"),
        (edit("8", "9"), 1, "loop of 8 step(s)\nactual:   3 step(s) before a loop of 9"),
        (edit("3", "-3"), 1, "[4S]"),
        (edit("8", "9").replace("to exit", "to leave"), 1, "wrong answer grid 2"),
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
    for words in ["check empty empty", "check in .", "check gone ans", "check in", "check - -"] {
        assert!(robot_in(&files, words, "").status(3).err.starts_with("FAIL "), "{words}");
    }
}

#[test]
fn a_judge_gets_testlibs_words_and_report() {
    let (titled, wrong, spaced) =
        (format!("Sample\n{SAMPLE}"), ANSWERS.replace("10", "<é"), ANSWERS.replace(' ', "  "));
    let files =
        folder(&[("in", &titled), ("ans", ANSWERS), ("wrong", &wrong), ("spaced", &spaced)]);
    for (names, status, words, outcome) in [
        ("in ans ans", 0, "ok ", "accepted"),
        ("in wrong ans", 1, "wrong answer ", "wrong-answer"),
        ("in spaced ans", 2, "wrong output format ", "presentation-error"),
        ("in gone ans", 2, "wrong output format ", "presentation-error"),
        ("in gone wrong", 3, "FAIL ", "fail"),
        ("ans ans ans", 3, "FAIL ", "fail"),
    ] {
        let err = robot_in(&files, &format!("check --testset tests {names} report --group 1"), "")
            .status(status)
            .err;
        assert!(err.starts_with(&format!("{words}{}", read(&files, "report").trim_end())), "{err}");
        robot_in(&files, &format!("check {names} report -appes"), "").status(status);
        let xml = read(&files, "report");
        assert!(xml.contains(&format!("<result outcome = \"{outcome}\">")) && xml.is_ascii());
        assert_eq!(xml.matches('<').count(), 3, "{xml}");
    }
    robot_in(&files, "check in wrong ans ans", "").status(3);
    assert_eq!(read(&files, "ans"), ANSWERS);
    robot_in(&files, "check in report ans report", "").status(3).says(&["is being read"]);
}

#[test]
fn a_right_output_is_right_however_it_was_saved() {
    let files = folder(&[("in", SAMPLE)]);
    for mark in ["", "\u{feff}"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let text = format!("{mark}{}", ANSWERS.replace('\n', "\r\n"));
            robot_in(&files, "check in -", text.encode_utf16().flat_map(order).collect::<Vec<_>>())
                .status(0);
        }
    }
}

#[test]
fn a_validator_takes_testlibs_arguments() {
    let files = folder(&[]);
    let logs =
        "--testOverviewLogFileName log --testMarkupFileName a --testCase 1 --testCaseFileName b";
    robot_in(&files, &format!("validate --testset tests --group 2 {logs}"), SAMPLE).status(0);
    assert_eq!(read(&files, "log"), "");
    robot("validate --group 2", "1 1 1 N").status(1);
}
