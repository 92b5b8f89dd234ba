//! Who gets a row, and which file is the program.

use robot_kit::package::SOLUTION;

use super::{wrong, zip};
use crate::{folder, read, robot_in};

const PYTHON: &str = include_str!("../../solutions/languages/right.py");
const GENERATOR: &str = "#include <stdio.h>\nint main() { for (;;) puts(\"1 1 1 N\"); }";

fn broken() -> String {
    SOLUTION.replacen(';', "", 1)
}

/// Each row of a class as `solution|verdict|program|not_used`, and all that was printed.
fn rows(files: &[(&str, &str)]) -> (Vec<String>, String) {
    let folder = folder(&[]);
    let files: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    std::fs::write(folder.path().join("class.zip"), zip(&files)).unwrap();
    let output = robot_in(&folder, "test --class class.zip --report marks --budget 0.1", "");
    let table = read(&folder, "marks/results.csv");
    let row = |row: csv::StringRecord| [0, 1, 15, 16].map(|at| &row[at]).join("|");
    let records = csv::Reader::from_reader(table.as_bytes()).into_records();
    (records.map(|it| row(it.unwrap())).collect(), output.out + &output.err)
}

#[test]
fn sections_are_split_however_many_there_are() {
    let (rows, _) = rows(&[
        ("1/ann/main.c", SOLUTION),
        ("1/bob/main.c", &broken()),
        ("2/cy.c", SOLUTION),
        ("2/di.c", SOLUTION),
        ("2/ed.c", "int"),
        ("3/fay/main.c", "int main() { return 0; }"),
        ("3/gus/main.c", &broken()),
        ("model.c", SOLUTION),
    ]);
    let expected = [
        "1/ann|AC|1/ann/main.c|",
        "1/bob|CE|1/bob/main.c|",
        "2/cy.c|AC|2/cy.c|",
        "2/di.c|AC|2/di.c|",
        "2/ed.c|CE|2/ed.c|",
        "3/fay|WA|3/fay/main.c|",
        "3/gus|CE|3/gus/main.c|",
        "model.c|AC|model.c|",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn tests_and_helpers_are_no_programs_and_what_is_not_used_is_named() {
    let calling = format!("#include \"rule.h\"\n{}", SOLUTION.replace("met > 0", "is_loop(met)"));
    let (header, helper) = ("int is_loop(int);", "int is_loop(int met) { return met > 0; }");
    let (rows, printed) = rows(&[
        ("ann/src/main.c", &calling),
        ("ann/include/rule.h", header),
        ("ann/lib/rule.c", helper),
        ("ann/tests/check.c", "#include \"rule.h\"\n#include <no_such_library.h>"),
        ("ann/tools/gen.c", GENERATOR),
        ("bob/main.c", &broken()),
        ("bob/main_old.c", SOLUTION),
        ("cy/a.c", &calling),
        ("cy/b.c", &calling),
        ("cy/rule.c", helper),
        ("cy/rule.h", header),
    ]);
    let expected = [
        "ann|AC|ann/src/main.c|ann/tools/gen.c; ann/tests/check.c",
        "bob|AC|bob/main_old.c|bob/main.c",
        "cy/a.c|AC|cy/a.c|",
        "cy/b.c|AC|cy/b.c|",
    ];
    assert_eq!(rows, expected);
    for phrase in ["not used: bob/main.c", "2  a source was not used\n      ann, bob\n"] {
        assert!(printed.contains(phrase), "{printed}");
    }
}

/// Tests the folder `x`, and checks the verdict and which file was tested.
#[track_caller]
fn test(files: &[(&str, &str)], verdict: &str, program: &str) -> serde_json::Value {
    let files = folder(files);
    let output = robot_in(&files, "test x --json --budget 0.1", "");
    let report = output.status((verdict != "AC").into()).json().remove(0);
    assert!(report["verdict"] == verdict && report["program"] == program, "{report:#}");
    report
}

/// What lies beside a program never changes its verdict.
#[track_caller]
fn test_among_other_files(code: &str, verdict: &str) {
    let demo = "#include <stdio.h>\nint main() { puts(\"10 step(s) to exit\\n3 step(s) before a loop of 8 step(s)\"); }";
    let beside = [
        ("x/gen.c", GENERATOR),
        ("x/tempCodeRunnerFile.c", "rows > 0) {"),
        ("x/demo.c", demo),
        ("x/backup.zip", "PK"),
        ("x/html/search.js", "var searchData = [];"),
    ];
    test(&[&beside[..], &[("x/mine.c", code)]].concat(), verdict, "x/mine.c");
}

#[test]
fn a_right_program_is_found_among_other_files() {
    test_among_other_files(SOLUTION, "AC");
}

#[test]
fn a_wrong_program_is_found_among_other_files() {
    test_among_other_files(&wrong(), "WA");
}

#[test]
fn a_program_that_does_not_build_is_found_among_other_files() {
    test_among_other_files(&broken(), "CE");
}

#[test]
fn a_right_version_beats_a_wrong_one() {
    let half_written = SOLUTION.replace("met > 0", "0");
    let files = [("x/mine.c", SOLUTION), ("x/copy.c", SOLUTION), ("x/old.c", &half_written)];
    let report = test(&files, "AC", "x/copy.c");
    assert!(report["warnings"].to_string().contains("old.c was not tested"), "{report:#}");
}

#[test]
fn two_programs_that_both_answer_are_not_tested() {
    let files = folder(&[("x/a.c", SOLUTION), ("x/b.c", &wrong())]);
    robot_in(&files, "test x", "").status(2).says(&["two programs"]);
}

#[cfg(unix)]
#[test]
fn a_program_that_opens_its_input_again_still_reads_it() {
    let again = SOLUTION.replace("int rows,", "freopen(\"/dev/stdin\", \"r\", stdin); int rows,");
    test(&[("x/a.c", &again), ("x/old.c", &SOLUTION.replace("met > 0", "0"))], "AC", "x/a.c");
}

#[test]
#[ignore = "needs Python"]
fn a_test_that_imports_the_program_is_no_second_program() {
    test(&[("x/robot.py", PYTHON), ("x/test_robot.py", "import robot\n")], "AC", "x/robot.py");
    let stopped = "import no_such_library\nfrom robot import answer";
    for check in ["import robot", stopped] {
        let files = [("a/robot.py", PYTHON), ("a/tests/check.py", check), ("b.py", PYTHON)];
        assert_eq!(rows(&files).0, ["a|AC|a/robot.py|a/tests/check.py", "b.py|AC|b.py|"]);
    }
}
