use std::fs;

use crate::{SAMPLE, folder, robot, robot_in, solve};

#[test]
fn only_the_clean_input_is_valid() {
    for path in [solve::inputs("accepted"), solve::inputs("rejected")].concat() {
        let invalid = i32::from(!path.ends_with("clean.in"));
        robot("validate", fs::read(&path).unwrap()).status(invalid);
        robot("validate --kattis", fs::read(&path).unwrap()).status(42 + invalid);
    }
}

#[test]
fn all_faults_come_in_one_run_and_repeats_are_counted() {
    let input = "\u{feff}2 2 1\r\nNX \r\nss\r\n11 1 1\nN\n1 02 3\nNS\n0 0 0";
    let output = robot("validate", input).status(1).says(&[
        "BOM: ",
        "CRLF (3 times): a line must end with LF alone\n --> <stdin>:1:6",
        "trailing blank: ",
        "bad letter: `X`",
        "lower case (2 times)",
        "grid 2: size out of range",
        "missing row",
        "grid 3: leading zero",
        "bad entry column",
        "no final newline",
        "invalid, 10 faults",
    ]);
    assert_eq!(output.err.matches("CRLF").count(), 1);
    let utf16: Vec<_> = SAMPLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    robot("validate", utf16).status(1).says(&["UTF-16", "1 fault"]);
}

#[test]
fn every_file_is_checked_and_the_worst_status_wins() {
    let files = folder(&[("good.in", SAMPLE), ("bad.in", "0 0 0\n")]);
    robot_in(&files, "validate bad.in good.in", "")
        .status(1)
        .says(&["no grid", "good.in: valid, 2 grids"]);
    robot_in(&files, "validate --kattis gone.in bad.in", "")
        .status(2)
        .says(&["gone.in", "bad.in: invalid"]);
}
