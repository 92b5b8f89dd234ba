//! Each cause that `robot test` can name, with a real program that has the mistake.

use serde_json::Value;

use crate::robot_in;
use crate::test::{ANSWER, EACH_GRID, START, assert_has, edit, insert, size, test, test_file};

const READ_ROW: &str = r#"if (scanf("%15s", grid[i]) != 1) return 1;"#;
const HEADER: &str = r#"scanf("%d %d %d", &rows, &cols, &entry) == 3"#;
const EXIT_COUNT: &str = r#"exit\n", steps)"#;
const ALL_KINDS: &str = "exits loops start-on-loop shapes long-paths";
const PASSES: &str = "With this change, your program passes.";
/// The first leaves no time to search for a fix, and the second is more than any computer needs.
const QUICK: &str = "--budget 0.001";
const UNHURRIED: &str = "--budget 600";

/// A module with a named test for each case. Each calls one function with its own arguments.
macro_rules! cases {
    ($module:ident, $check:ident: $($(#[$attribute:meta])* $name:ident($($argument:expr),* $(,)?);)*) => {
        mod $module {
            use super::*;
            $(#[test] $(#[$attribute])* fn $name() { $check($($argument),*); })*
        }
    };
}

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
fn failing(name: &str, code: &str, options: &str) -> Value {
    let files = crate::folder(&[(name, code)]);
    let output = robot_in(&files, &format!("test {name} --json --seed 1 {options}"), "");
    assert_eq!(crate::read(&files, name), code);
    output.status(1).json().remove(0)
}

fn kept(path: &str, options: &str) -> Value {
    let kept = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions");
    robot_in(kept, &format!("test {path} --json --seed 1 {options}"), "").json().remove(0)
}

fn shrinks_to(code: &str, grids_and_cells: (usize, usize), hint: &str) {
    let report = test(code, QUICK, "WA");
    assert_eq!(size(&report), grids_and_cells, "{report:#}");
    assert_ne!(report["expected"], report["actual"]);
    assert_hints(&report, &[hint]);
}

cases! { smallest_input, shrinks_to:
    start_on_loop(&edit(ANSWER, "if (met > 1)"), (1, 2), "starts on its loop");
    cells_by_rows(&edit("row * cols + col", "row * rows + col"), (1, 6), "row * rows + column");
    cells_by_sum(&edit("row * cols + col", "row + col"), (1, 4), "`row + column`");
    left_side(&insert(ANSWER, "steps += col < 0;"), (1, 1), "leaves by these sides: left.");
    one_short(&edit(EXIT_COUNT, r#"exit\n", steps - 1)"#), (1, 1), "1 too low");
    no_output(&insert(START, "return 0;"), (1, 1), "Is your code ever called");
    no_answer(&insert(EACH_GRID, "puts(\"ok\"); continue;"), (1, 1), "nothing like an answer");
    wrong_stream(&insert(START, "\n#define printf(...) fprintf(stderr, __VA_ARGS__)"), (1, 1), "on standard error");
    one_answer(&insert(ANSWER, "met = steps = 0;"), (1, 1), "same answer for every grid");
    full_grid(&insert(ANSWER, "if (met && steps == rows * cols) met = 1;"), (1, 3), "every cell");
    letter_code(&insert(ANSWER, "if (met == 69) met = 0, steps++;"), (1, 70), "68 steps");
    old_marks(&edit(EACH_GRID, ""), (2, 2), "where an earlier robot has walked");
    old_border(&edit("row < rows &&", "(row < rows || grid[row][col]) &&"), (2, 3), "after a larger grid");
}

fn has_only_hint(code: &str, hint: &str) {
    assert_hints(&failing("a.c", code, QUICK), &[hint]);
}

fn each_cell(read: &str) -> String {
    edit(READ_ROW, &format!("for (int j = 0; j < cols; j++) {read};"))
}

const KEEPS_ROWS: &str =
    r#"{ char row[16]; scanf("%15s", row); if (!grid[i][0]) strcpy(grid[i], row); }"#;
const LINE_EACH: &str = r#"!scanf(" ") && fgets(grid[0], 16, stdin)
    && (rows = atoi(grid[0]), fgets(grid[0], 16, stdin))
    && (cols = atoi(grid[0]), fgets(grid[0], 16, stdin)) && (entry = atoi(grid[0]))"#;
const UNUSED_FILE: &str =
    "\n#ifndef ONLINE_JUDGE\nfreopen(\"mine.txt\", \"r\", stdin);\n#endif\nreturn 0;";

cases! { only_hint, has_only_hint:
    old_rows(&edit(READ_ROW, KEEPS_ROWS), "letters of that");
    some_old_marks(&edit("sizeof step_at", "16 * sizeof(int)"), "where an earlier robot has walked");
    one_grid(&insert(ANSWER, "static int done; if (done++) continue;"), "one answer for many grids");
    answers_the_zeros(&edit(" && rows > 0", ""), "does not stop at `0 0 0`");
    line_end_as_cell(&each_cell("grid[i][j] = getchar()"), "end of a line as a cell");
    line_end_as_row(&edit(READ_ROW, r#"{ scanf("%*[ ]"); fgets(grid[i], 16, stdin); }"#), "takes it for the first row");
    wants_blanks(&each_cell(r#"{ char word[16] = ""; scanf("%15s", word); grid[i][j] = word[0]; }"#), "expects blanks");
    swaps_size(&edit("&rows, &cols", "&cols, &rows"), "mixes up rows and columns");
    wants_three_lines(&edit(HEADER, LINE_EACH), "on its own line");
    wants_number_of_grids(&insert(START, r#"int grids; scanf("%d", &grids);"#), "number of grids first");
    wants_commas(&edit("%d %d %d", "%d,%d,%d"), "expects commas");
    // On Windows, a C program never sees a CR.
    #[cfg(unix)]
    wants_crlf(&edit(READ_ROW, "{ getchar(); getchar(); for (int j = 0; j < cols; j++) grid[i][j] = getchar(); }"), "(CRLF)");
    file_elsewhere(&insert(START, r#"freopen("D:/mine/in.txt", "r", stdin);"#), "uses a file");
    unused_file(&insert(START, UNUSED_FILE), "prints nothing");
}

/// `line` is a part of the line that the report must give.
fn names_slip(code: &str, line: &str, hints: &[&str]) {
    let report = failing("a.c", code, QUICK);
    assert_hints(&report, hints);
    let found = code.lines().position(|it| it.contains(line));
    assert_eq!(report["line"].as_u64(), found.map(|at| at as u64 + 1), "{report:#}");
}

cases! { slip, names_slip:
    assignment(&insert(ANSWER, "if (met = 0) steps = steps;"), "(met = 0)", &["Only `==` compares", PASSES]);
    ampersand(&edit("&entry", "entry"), "scanf", &["no `&` before it", PASSES]);
    format(&edit(EXIT_COUNT, r#"exit\n", &steps)"#), "&steps", &["does not fit the values"]);
    two_breaks(&edit("row--; break;", "row--;").replace("row++; break;", "row++;"), "case 'N'", &["no `break`", PASSES]);
    semicolon_after_if(&insert(ANSWER, "if (met < 0);\nmet = 0;"), "met < 0", &["The `;` after", PASSES]);
    semicolon_after_for(
        &edit("i < rows; i++)", "i < rows; i++);").replace("for (int i", "int i;\n        for (i"),
        "for (i",
        &["The `;` after", PASSES],
    );
    chain(&edit("col >= 0 && col < cols", "0 <= col < cols"), "0 <= col", &["two tests with `&&`", PASSES]);
    no_effect(&edit("row++;", "row + 1;"), "row + 1", &["changes nothing", PASSES]);
    quotes(&edit("case 'W'", "case 'W '"), "'W '", &["quotes", PASSES]);
    memset(&edit("0, sizeof step_at", "sizeof step_at, 0"), "memset", &["whole array"]);
    hidden_variable(
        &edit("if ((met = step_at[cell])) break;", "if (step_at[cell]) {\nint met = step_at[cell];\nbreak; }"),
        "int met",
        &["declares `met` again"],
    );
    one_of_two_mistakes(
        &edit("&entry", "entry").replace(EXIT_COUNT, r#"exit\n", steps + 1)"#),
        "scanf",
        &["no `&` before it", "does better, but it still fails"],
    );
}

#[test]
fn a_harmless_warning_does_not_hide_the_cause() {
    let harmless = "int steps, rows;\nint sign(int n) { if (n < 0) return -1; else if (n >= 0) return 1; }\n\
                    int unused = 'no';\nstatic char";
    let code =
        edit(EXIT_COUNT, r#"exit\n", steps + sign(steps))"#).replace("static char", harmless);
    assert_hints(&test_file("a.cpp", &code, QUICK, "WA"), &["1 too high"]);
}

fn names_character(name: &str, code: &str, hints: &[&str]) {
    let report = test_file(name, code, "", "CE");
    assert_hints(&report, hints);
    assert_eq!(report["line"].as_u64(), hints.first().map(|_| 2));
}

cases! { full_width, names_character:
    c("a.c", "int main() {\n    return 0；\n}", &["`；`"]);
    only_in_a_comment("a.c", "int main() {\n    return 0 // 结束；\n}", &[]);
    #[ignore = "needs Python"]
    python("a.py", "# 注释，\nprint（1)", &["`（`"]);
    #[ignore = "needs a JDK"]
    java("A.java", "class A {\n    int a，b;\n}", &["`，`"]);
}

#[test]
#[ignore = "needs Python"]
fn a_file_is_the_cause_only_if_nothing_else_stops_the_program() {
    let report = failing("a.py", "log = open('log.txt', 'w')\n1 / 0", QUICK);
    assert_hints(&report, &["divides by zero"]);
}

#[test]
#[ignore = "needs Python"]
fn a_write_that_is_denied_is_explained() {
    let elsewhere = crate::folder(&[]);
    let code = format!("open({:?}, 'w')", elsewhere.path().join("log.txt"));
    let said = failing("a.py", &code, QUICK)["hint"].to_string();
    assert_eq!(
        said.contains("only in the program's own folder"),
        robot_run::is_confined(),
        "{said}"
    );
}

#[test]
fn a_program_that_logs_too_much_gets_the_limit_and_no_guess() {
    let log = r#"static FILE *log; static char page[1 << 20];
        if (!log) log = fopen("log", "w");
        if (steps > 50) for (int i = 0; i < 17; i++) fwrite(page, 1, sizeof page, log);"#;
    let report = test(&insert(ANSWER, log), QUICK, "RE");
    assert_has(&report, "message", "16 MiB");
    assert_hints(&report, &[]);
}

#[test]
fn debug_text_is_shown_for_the_grid_that_is_shown() {
    let debug = r#"fprintf(stderr, "met %d\n", met); printf("last column: %d\n", cols - 1);"#;
    let report = test(&edit(ANSWER, &format!("{debug} if (met > 1)")), QUICK, "WA");
    assert_has(&report, "output", "standard error:\\n  | met 1\\n");
    assert_hints(&report, &["starts on its loop", "`last column: 1`"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_warns_of_a_missing_break_too() {
    let code = include_str!("../solutions/wrong/second-scanner.java");
    let code = code.replace("Scanner kb = new Scanner(System.in)", "Scanner kb = input");
    let report = failing("a.java", &code.replace("row++; break;", "row++;"), QUICK);
    assert_hints(&report, &["no `break`", "moves down and also right", PASSES]);
    assert_eq!(report["line"], 27);
}

#[test]
#[ignore = "needs a JDK"]
fn a_writer_that_is_not_flushed_is_pointed_at() {
    let code = include_str!("../solutions/languages/right.java");
    let code = code.replace("System.out.", "new java.io.PrintWriter(System.out).");
    assert_hints(&failing("a.java", &code, QUICK), &["until you flush"]);
}

/// `lost` has the checks that get no point.
fn gets_its_cause(name: &str, hints: &[&str], line: Option<u64>, lost: &str) {
    let report = kept(&format!("wrong/{name}"), QUICK);
    assert_hints(&report, hints);
    assert_eq!(report["line"].as_u64(), line, "{report:#}");
    let tests = report["tests"].as_array().unwrap().iter().filter(|test| test["score"] == 0);
    let names = tests.map(|test| test["name"].as_str().unwrap()).collect::<Vec<_>>().join(" ");
    // A mistake that touches every kind of grid, or is undefined, may cost the last two as well.
    let is_open_ended = lost == ALL_KINDS || lost.is_empty();
    assert!(if is_open_ended { names.starts_with(lost) } else { names == lost }, "{report:#}");
}

cases! { wrong, gets_its_cause:
    assignment_in_test("assignment-in-test.cpp", &["Only `==`", PASSES], Some(9), ALL_KINDS);
    byte_order_mark("byte-order-mark.c", &["U+FEFF"], None, "wording");
    case_prefix("case-prefix.c", &["`Case 1: `"], Some(16), "wording");
    #[ignore = "needs Python"]
    chained_exception("chained-exception.py", &["NameError"], Some(15), ALL_KINDS);
    comment_swallows_line("comment-swallows-line.c", &["the next line is a comment too", PASSES], Some(9), "many-grids");
    debug_print("debug-print.c", &["`at 0 0`"], None, "wording");
    exit_taken_for_loop("exit-taken-for-loop.c", &["every exit as a loop"], None, "exits");
    flag_never_set("flag-never-set.cpp", &["`found` is used before"], Some(10), "");
    full_width_semicolon("full-width-semicolon.cpp", &["full-width"], Some(13), ALL_KINDS);
    getline_after_cin("getline-after-cin.cpp", &["takes it for the first row"], Some(11), ALL_KINDS);
    hidden_globals("hidden-globals.cpp", &["declares `n, m` again"], Some(27), ALL_KINDS);
    history_overflows("history-overflows.c", &["builds up"], None, "many-grids");
    huge_local_array("huge-local-array.c", &["local array that is too large"], None, ALL_KINDS);
    if_without_else("if-without-else.c", &["tests the new cell in the same step"], None, ALL_KINDS);
    live_freopen("live-freopen.c", &["uses a file", "--files in.txt,out.txt"], Some(4), ALL_KINDS);
    missing_break("missing-break.cpp", &["no `break`", "On S your robot moves down and also right", PASSES], Some(14), ALL_KINDS);
    #[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
    missing_return("missing-return.cpp", &["`int load()` must return a value"], Some(8), ALL_KINDS);
    #[ignore = "needs Python"]
    never_sees_loop("never-sees-loop.py", &["never notices a loop"], None, "loops start-on-loop");
    newline_as_cell("newline-as-cell.c", &["end of a line as a cell"], Some(10), ALL_KINDS);
    #[ignore = "needs Python"]
    prompt_and_late("prompt-and-late.py", &["not visited", "`Size and start? `"], Some(4), "start-on-loop wording");
    #[ignore = "needs Python"]
    prompt("prompt.py", &["`Enter rows, columns and start: `"], Some(12), "wording");
    #[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
    read_before_bounds("read-before-bounds.cpp", &["outside an array"], Some(11), "exits");
    #[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
    recursion_without_return("recursion-without-return.cpp", &["must return a value"], Some(13), "");
    #[ignore = "needs a JDK"]
    scanner_per_grid("scanner-per-grid.java", &["second Scanner"], Some(18), "many-grids");
    #[ignore = "needs a JDK"]
    second_scanner("second-scanner.java", &["second Scanner"], Some(7), ALL_KINDS);
    separate_ifs("separate-ifs.cpp", &["`else` missing"], None, ALL_KINDS);
    #[ignore = "needs Python"]
    shared_rows("shared-rows.py", &["marks the whole column"], None, ALL_KINDS);
    south_goes_up("south-goes-up.c", &["On S your robot moves up, not down."], None, ALL_KINDS);
    steps_among_letters("steps-among-letters.cpp", &["69 is the code of `E`"], None, "long-paths");
    stops_after_a_loop("stops-after-a-loop.c", &["stops after the first grid that has a loop"], None, "many-grids");
}

#[test]
fn a_program_that_never_walks_gets_no_point() {
    assert_eq!(kept("wrong/never-walks.c", QUICK)["score"], 0);
}

#[test]
fn a_slow_program_gets_the_points_of_a_quick_one_and_no_guess() {
    let report = kept("wrong/slow-and-wrong.c", QUICK);
    assert_eq!(report["score"], 2);
    assert_hints(&report, &[]);
}

#[test]
fn one_lucky_run_proves_no_cause() {
    let said = kept("wrong/reads-beyond-the-grid.c", QUICK)["hint"].to_string();
    assert!(!said.contains("end of a line") && !said.contains("right alone"), "{said}");
}

/// `new` is a part of the line that is tested in place of line `line`.
fn is_fixed(report: &Value, hints: &[&str], line: u64, new: &str) {
    assert_hints(report, hints);
    assert_eq!(report["line"], line, "{report:#}");
    let mut lines = report["output"].as_str().unwrap().lines();
    assert!(lines.any(|it| it.contains(" + ") && it.contains(new)), "{report:#}");
}

fn searched(name: &str) -> Value {
    kept(&format!("wrong/{name}"), UNHURRIED)
}

cases! { fix, is_fixed:
    and_for_or(&searched("and-for-or.cpp"), &[PASSES], 29, "y2 != y || x2 != x");
    meant_assignment(&searched("meant-assignment.cpp"), &["one step late", PASSES], 23, "pre = 0");
    meant_fall_through(&searched("meant-fall-through.cpp"), &["1 too low", PASSES], 24, "lam = 1");
    newline_as_cell(&searched("newline-as-cell.c"), &["as a cell", PASSES], 10, r#"" %c""#);
    old_marks(&failing("a.c", &edit(EACH_GRID, ""), UNHURRIED), &["earlier robot", PASSES], 13, "memset(step_at");
    never_stops(&failing("a.c", &edit(" && rows > 0", ""), UNHURRIED), &["does not stop", PASSES], 13, "&& rows != 0");
    with_other_words(
        &failing("a.c", &edit("entry - 1", "entry").replace("step(s) to", "steps to"), UNHURRIED),
        &["too far right", "numbers are right", "`steps`"],
        18,
        "col = entry - 1",
    );
    #[ignore = "needs Python"]
    edge_off_by_one(&searched("edge-off-by-one.py"), &["outside an array", "bottom, right", PASSES], 8, "row >= len(table) or col >= len");
    #[ignore = "needs a JDK"]
    java(
        &failing("A.java", &include_str!("../solutions/languages/right.java").replace("before >= 0", "before > 0"), UNHURRIED),
        &["starts on its loop", PASSES],
        18,
        "before >= 0",
    );
}

fn passes_with(path: &str, option: &str, points: u64) {
    assert_has(&kept(path, "--budget 1"), "hint", &format!("`{option}`"));
    let report = kept(path, &format!("--budget 1 {option}"));
    assert!(report["verdict"] == "AC" && report["score"] == points, "{report:#}");
    assert_eq!(report["max_score"], points);
}

cases! { variant, passes_with:
    #[ignore = "needs Python"]
    own_wording("variants/own-wording.py", "--skip wording", 6);
    one_grid("variants/one-grid.c", "--skip many-grids", 6);
    files("wrong/live-freopen.c", "--files in.txt,out.txt", 7);
}

/// MinGW has no sanitizers.
#[cfg(unix)]
mod sanitizer {
    use super::*;

    fn with_harmless_fault(count: &str) -> String {
        insert(ANSWER, "volatile char peek = grid[row][0];").replace(EXIT_COUNT, count)
    }

    #[test]
    fn a_fault_of_a_right_program_is_a_warning() {
        let report = test(&with_harmless_fault(EXIT_COUNT), QUICK, "AC");
        assert_has(&report, "warnings", "index -1 out of bounds");
        assert_has(&report, "warnings", "1 1 1 / N");
    }

    #[test]
    fn a_harmless_fault_does_not_hide_a_model() {
        let report = test(&with_harmless_fault(r#"exit\n", steps + 1)"#), QUICK, "WA");
        assert_hints(&report, &["1 too high"]);
    }

    #[test]
    fn a_fault_that_does_not_fit_the_failures_is_marked_as_unsure() {
        let report = test(&with_harmless_fault(r#"exit\n", steps + steps % 2)"#), QUICK, "WA");
        assert_hints(&report, &[]);
        assert_has(&report, "warnings", "may not be the cause");
    }

    #[test]
    fn a_wide_format_is_named() {
        let wide = edit(HEADER, r#"scanf("%d %d %ld", &h.rows, &h.cols, &h.entry) == 3 && h.rows"#)
            .replace(" && rows > 0", "")
            .replace(START, "struct { int entry, rows, cols; } h;")
            .replace("for (int i", "int rows = h.rows, cols = h.cols, entry = h.entry; for (int i");
        assert_hints(&test(&wide, QUICK, "WA"), &["does not fit the values"]);
    }

    #[test]
    fn an_array_that_is_not_set_is_named() {
        let unset =
            edit(EACH_GRID, "volatile int step_at[256];").replace("static int step_at[256];", "");
        assert_hints(&test(&unset, QUICK, "WA"), &["`step_at` is used before"]);
    }
}
