//! Each cause that `robot test` can name, with a real program that has the mistake.

use serde_json::Value;

use crate::robot_in;
use crate::test::{ANSWER, EACH_GRID, START, assert_has, edit, insert, size, test, test_file};

const READ_ROW: &str = r#"if (scanf("%15s", grid[i]) != 1) return 1;"#;
const HEADER: &str = r#"scanf("%d %d %d", &rows, &cols, &entry) == 3"#;
const EXIT_COUNT: &str = r#"exit\n", steps)"#;
const ALL_KINDS: &str = "exits loops start-on-loop shapes long-paths";

/// Checks that the report has these hints in this order, and no others.
#[track_caller]
fn assert_hints(report: &Value, phrases: &[&str]) {
    let lines = report["output"].as_str().unwrap().lines();
    let hints: Vec<_> = lines.filter(|line| line.starts_with("hint: ")).collect();
    let fits = hints.len() == phrases.len()
        && hints.iter().zip(phrases).all(|(hint, it)| hint.contains(it));
    assert!(fits, "not {phrases:?}: {}", report["output"].as_str().unwrap());
}

/// The report of a program that fails in any way.
fn failing(name: &str, code: &str) -> Value {
    let files = crate::folder(&[(name, code)]);
    robot_in(&files, &format!("test {name} --json --seed 1"), "").status(1).json().remove(0)
}

fn kept(path: &str, options: &str) -> Value {
    let kept = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions");
    robot_in(kept, &format!("test {path} --json --seed 1 {options}"), "").json().remove(0)
}

#[test]
fn wrong_answers_shrink_to_the_fewest_cells_with_a_hint_that_holds() {
    let full = "if (met && steps == rows * cols) met = 1;";
    let as_error = "\n#define printf(...) fprintf(stderr, __VA_ARGS__)";
    for (code, cells, hint) in [
        (edit(ANSWER, "if (met > 1)"), 2, "starts on its loop"),
        (edit("row * cols + col", "row * rows + col"), 6, "row * rows + column"),
        (edit("row * cols + col", "row + col"), 4, "`row + column`"),
        (insert(ANSWER, "steps += col < 0;"), 1, "leaves by these sides: left."),
        (edit(EXIT_COUNT, r#"exit\n", steps - 1)"#), 1, "1 too low"),
        (insert(START, "return 0;"), 1, "Is your code ever called"),
        (insert(EACH_GRID, "puts(\"ok\"); continue;"), 1, "nothing like an answer"),
        (insert(START, as_error), 1, "on standard error"),
        (insert(ANSWER, "met = steps = 0;"), 1, "same answer for every grid"),
        (insert(ANSWER, full), 3, "every cell"),
        (insert(ANSWER, "if (met == 69) met = 0, steps++;"), 70, "68 steps"),
    ] {
        let report = test(&code, "", "WA");
        assert_eq!(size(&report), (1, cells), "{report:#}");
        assert_ne!(report["expected"], report["actual"]);
        assert_hints(&report, &[hint]);
    }
}

#[test]
fn leftover_state_keeps_two_grids_and_gets_no_offer_to_skip() {
    let report = test(&edit(EACH_GRID, ""), "", "WA");
    assert_eq!(size(&report), (2, 2));
    assert_hints(&report, &["where an earlier robot has walked"]);
    let report = test(&edit("row < rows &&", "(row < rows || grid[row][col]) &&"), "", "WA");
    assert_eq!(size(&report), (2, 3));
    assert_hints(&report, &["after a larger grid"]);
    let keeps_rows = r#"char row[16]; scanf("%15s", row); if (!grid[i][0]) strcpy(grid[i], row);"#;
    assert_hints(
        &failing("a.c", &edit(READ_ROW, &format!("{{ {keeps_rows} }}"))),
        &["letters of that"],
    );
    let report = test(&edit("sizeof step_at", "16 * sizeof(int)"), "", "WA");
    assert_hints(&report, &["where an earlier robot has walked"]);
    let report = test(&insert(ANSWER, "static int done; if (done++) continue;"), "", "WA");
    assert_hints(&report, &["one answer for many grids"]);
}

#[test]
fn an_answer_for_the_last_line_is_the_only_cause() {
    let code = edit(" && rows > 0", "");
    assert_hints(&test(&code, "", "WA"), &["does not stop at `0 0 0`"]);
}

#[test]
fn each_misreading_is_named() {
    let each_cell = |read: &str| edit(READ_ROW, &format!("for (int j = 0; j < cols; j++) {read};"));
    let word_each = r#"{ char word[16] = ""; scanf("%15s", word); grid[i][j] = word[0]; }"#;
    let line_each = r#"!scanf(" ") && fgets(grid[0], 16, stdin)
        && (rows = atoi(grid[0]), fgets(grid[0], 16, stdin))
        && (cols = atoi(grid[0]), fgets(grid[0], 16, stdin)) && (entry = atoi(grid[0]))"#;
    let after_crlf =
        "{ getchar(); getchar(); for (int j = 0; j < cols; j++) grid[i][j] = getchar(); }";
    for (code, hint) in [
        (each_cell("grid[i][j] = getchar()"), "end of a line as a cell"),
        (
            edit(READ_ROW, r#"{ scanf("%*[ ]"); fgets(grid[i], 16, stdin); }"#),
            "takes it for the first row",
        ),
        (each_cell(word_each), "expects blanks"),
        (edit("&rows, &cols", "&cols, &rows"), "mixes up rows and columns"),
        (edit(HEADER, line_each), "on its own line"),
        (insert(START, r#"int grids; scanf("%d", &grids);"#), "number of grids first"),
        (edit("%d %d %d", "%d,%d,%d"), "expects commas"),
        (edit(READ_ROW, after_crlf), "(CRLF)"),
    ] {
        assert_hints(&failing("a.c", &code), &[hint]);
    }
}

#[test]
#[ignore = "needs GCC 7 or later"]
fn each_slip_is_said_once_with_its_line() {
    let no_breaks = edit("row--; break;", "row--;").replace("row++; break;", "row++;");
    for (code, line, hint) in [
        (edit(ANSWER, "if (met = 0)"), "met = 0)", "To compare, write `==`"),
        (edit("&entry", "entry"), "scanf", "Write `&`"),
        (edit(EXIT_COUNT, r#"exit\n", &steps)"#), "&steps", "does not fit the values"),
        (no_breaks, "case 'N'", "Write `break;`"),
        (insert(ANSWER, "if (met < 0);\nmet = 0;"), "met < 0", "Delete that `;`"),
        (
            edit("i < rows; i++)", "i < rows; i++);")
                .replace("for (int i", "int i;\n        for (i"),
            "for (i",
            "Delete that `;`",
        ),
        (edit("col >= 0 && col < cols", "0 <= col < cols"), "0 <= col", "two tests with `&&`"),
        (edit("row++;", "row + 1;"), "row + 1", "changes nothing"),
        (edit("case 'W'", "case 'W '"), "'W '", "quotes"),
        (edit("0, sizeof step_at", "sizeof step_at, 0"), "memset", "whole array"),
        (
            edit(
                "if ((met = step_at[cell])) break;",
                "if (step_at[cell]) {\nint met = step_at[cell];\nbreak; }",
            ),
            "int met",
            "declares `met` again",
        ),
    ] {
        let report = failing("a.c", &code);
        assert_hints(&report, &[hint]);
        let found = code.lines().position(|it| it.contains(line));
        assert_eq!(report["line"].as_u64(), found.map(|at| at as u64 + 1), "{report:#}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_harmless_warning_does_not_hide_the_cause() {
    let harmless = "int steps, rows;\nint sign(int n) { if (n < 0) return -1; else if (n >= 0) return 1; }\nstatic char";
    let code =
        edit(EXIT_COUNT, r#"exit\n", steps + sign(steps))"#).replace("static char", harmless);
    let report = test_file("a.cpp", &code, "", "WA");
    assert_hints(&report, &["1 too high"]);
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_full_width_character_is_named_in_any_language() {
    for (name, code, hint) in [
        ("a.c", "int main() {\n    return 0；\n}", "`；`"),
        ("a.py", "# 注释，\nprint（1)", "`（`"),
        ("A.java", "class A {\n    int a，b;\n}", "`，`"),
    ] {
        let report = test_file(name, code, "", "CE");
        assert_hints(&report, &[hint]);
        assert_eq!(report["line"], 2);
    }
    assert_hints(&test("int main() {\n    return 0 // 结束；\n}", "", "CE"), &[]);
}

#[test]
#[ignore = "needs Python"]
fn a_file_is_the_cause_only_if_nothing_else_stops_the_program() {
    assert_hints(&failing("a.py", "log = open('log.txt', 'w')\n1 / 0"), &["divides by zero"]);
    let elsewhere = insert(START, r#"freopen("D:/mine/in.txt", "r", stdin);"#);
    assert_hints(&failing("a.c", &elsewhere), &["uses a file"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_warns_of_a_missing_break_too() {
    let code = include_str!("../solutions/wrong/second-scanner.java");
    let code = code.replace("Scanner kb = new Scanner(System.in)", "Scanner kb = input");
    let report = failing("a.java", &code.replace("row++; break;", "row++;"));
    assert_hints(&report, &["no `break`", "moves down and also right"]);
    assert_eq!(report["line"], 28);
}

#[test]
#[ignore = "needs a JDK"]
fn a_writer_that_is_not_flushed_is_pointed_at() {
    let code = include_str!("../solutions/languages/right.java");
    let report =
        failing("a.java", &code.replace("System.out.", "new java.io.PrintWriter(System.out)."));
    assert_hints(&report, &["until you flush"]);
}

#[test]
#[ignore = "needs g++ with its sanitizers, a JDK and Python"]
fn each_kind_of_wrong_program_gets_its_cause_and_no_other() {
    // `lost` is the start of the list of checks that get no point.
    for (name, hints, line, lost) in [
        ("assignment-in-test.cpp", &["write `==`"][..], Some(9), ALL_KINDS),
        ("byte-order-mark.c", &["U+FEFF"], None, "wording"),
        ("case-prefix.c", &["`Case 1: `"], Some(16), "wording"),
        ("chained-exception.py", &["NameError"], Some(15), ALL_KINDS),
        ("comment-swallows-line.c", &["the next line is a comment too"], Some(9), "many-grids"),
        ("debug-print.c", &["`at 0 0`"], None, "wording"),
        ("exit-taken-for-loop.c", &["every exit as a loop"], None, "exits"),
        ("full-width-semicolon.cpp", &["full-width"], Some(13), ALL_KINDS),
        ("getline-after-cin.cpp", &["takes it for the first row"], Some(11), ALL_KINDS),
        ("hidden-globals.cpp", &["declares `n, m` again"], Some(27), ALL_KINDS),
        ("history-overflows.c", &["builds up"], None, "many-grids"),
        ("huge-local-array.c", &["local array that is too large"], None, ALL_KINDS),
        ("if-without-else.c", &["tests the new cell in the same step"], None, ALL_KINDS),
        ("live-freopen.c", &["uses a file", "--files in.txt,out.txt"], Some(4), ALL_KINDS),
        (
            "missing-break.cpp",
            &["no `break`", "On S your robot moves down and also right"],
            Some(14),
            ALL_KINDS,
        ),
        ("missing-return.cpp", &["`int load()` must return a value"], Some(8), ALL_KINDS),
        ("never-sees-loop.py", &["never notices a loop"], None, "loops start-on-loop"),
        ("newline-as-cell.c", &["end of a line as a cell"], Some(10), ALL_KINDS),
        (
            "prompt-and-late.py",
            &["not visited", "`Size and start? `"],
            Some(4),
            "start-on-loop wording",
        ),
        ("prompt.py", &["`Enter rows, columns and start: `"], Some(12), "wording"),
        ("read-before-bounds.cpp", &["outside an array"], Some(11), "exits"),
        ("recursion-without-return.cpp", &["must return a value"], Some(13), ""),
        ("scanner-per-grid.java", &["second Scanner"], Some(18), "many-grids"),
        ("second-scanner.java", &["second Scanner"], Some(7), ALL_KINDS),
        ("separate-ifs.cpp", &["`else` missing"], None, ALL_KINDS),
        ("shared-rows.py", &["marks the whole column"], None, ALL_KINDS),
        ("slow-and-wrong.c", &[], None, ALL_KINDS),
        ("south-goes-up.c", &["On S your robot moves up, not down."], None, ALL_KINDS),
        ("steps-among-letters.cpp", &["69 is the code of `E`"], None, "long-paths"),
        (
            "stops-after-a-loop.c",
            &["stops after the first grid that has a loop"],
            None,
            "many-grids",
        ),
    ] {
        let report = kept(&format!("wrong/{name}"), "");
        assert_hints(&report, hints);
        assert_eq!(report["line"].as_u64(), line, "{report:#}");
        let tests = report["tests"].as_array().unwrap().iter().filter(|test| test["score"] == 0);
        let names = tests.map(|test| test["name"].as_str().unwrap()).collect::<Vec<_>>().join(" ");
        // A mistake that touches every kind of grid, or is undefined, may cost the last two as well.
        let is_open_ended = lost == ALL_KINDS || lost.is_empty();
        assert!(if is_open_ended { names.starts_with(lost) } else { names == lost }, "{report:#}");
    }
    assert_eq!(kept("wrong/never-walks.c", "")["score"], 0);
    assert_eq!(kept("wrong/slow-and-wrong.c", "")["score"], 2);
}

#[test]
#[ignore = "needs Python"]
fn a_variant_fails_with_the_option_that_makes_it_pass() {
    for (path, option, points) in [
        ("variants/own-wording.py", "--skip wording", 6),
        ("variants/one-grid.c", "--skip many-grids", 6),
        ("wrong/live-freopen.c", "--files in.txt,out.txt", 7),
    ] {
        assert_has(&kept(path, "--budget 1"), "hint", &format!("`{option}`"));
        let report = kept(path, &format!("--budget 1 {option}"));
        assert!(report["verdict"] == "AC" && report["score"] == points, "{report:#}");
        assert_eq!(report["max_score"], points);
    }
}

#[test]
#[ignore = "needs the compiler's sanitizers"]
fn a_fault_is_the_cause_only_if_it_fits_the_failures() {
    let harmless = insert(ANSWER, "volatile char peek = grid[row][0];");
    let report = test(&harmless, "", "AC");
    assert_has(&report, "warnings", "index -1 out of bounds");
    assert_has(&report, "warnings", "1 1 1 / N");
    let report = test(&harmless.replace(EXIT_COUNT, r#"exit\n", steps + 1)"#), "", "WA");
    assert_hints(&report, &["1 too high"]);
    let report = test(&harmless.replace(EXIT_COUNT, r#"exit\n", steps + steps % 2)"#), "", "WA");
    assert_hints(&report, &[]);
    assert_has(&report, "warnings", "may not be the cause");

    let unused_file =
        "\n#ifndef ONLINE_JUDGE\nfreopen(\"mine.txt\", \"r\", stdin);\n#endif\nreturn 0;";
    assert_hints(&test(&insert(START, unused_file), "", "WA"), &["prints nothing"]);
    let wide = edit(HEADER, r#"scanf("%d %d %ld", &h.rows, &h.cols, &h.entry) == 3 && h.rows"#)
        .replace(" && rows > 0", "")
        .replace(START, "struct { int entry, rows, cols; } h;")
        .replace("for (int i", "int rows = h.rows, cols = h.cols, entry = h.entry; for (int i");
    assert_hints(&test(&wide, "", "WA"), &["does not fit the values"]);
    let unset =
        edit(EACH_GRID, "volatile int step_at[256];").replace("static int step_at[256];", "");
    assert_hints(&test(&unset, "", "WA"), &["before setting it"]);
}
