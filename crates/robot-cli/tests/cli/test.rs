//! `robot test` on real programs: a right solution in C, with an edit for each way to go wrong.

use robot_core::Policy;
use robot_kit::package::SOLUTION;
use serde_json::Value;

use crate::{command, folder, parse, read, robot, robot_in, run, shell};

/// Places in [`SOLUTION`] to put a statement before.
const START: &str = "int rows, cols, entry;";
const EACH_GRID: &str = "memset(step_at, 0, sizeof step_at);";
const ANSWER: &str = "if (met > 0)";

fn edit(right: &str, wrong: &str) -> String {
    assert!(SOLUTION.contains(right), "{right}");
    let headers = "#include <signal.h>\n#include <stdlib.h>\n#include <unistd.h>\n";
    format!("{headers}{}", SOLUTION.replacen(right, wrong, 1))
}

fn insert(place: &str, statement: &str) -> String {
    edit(place, &format!("{statement}\n{place}"))
}

#[track_caller]
fn test_file(name: &str, code: &str, options: &str, verdict: &str) -> Value {
    let files = folder(&[(name, code)]);
    let output = robot_in(&files, &format!("test {name} --json --seed 1 {options}"), "");
    let report = output.status((verdict != "AC").into()).json().remove(0);
    assert_eq!(report["verdict"], verdict, "{report:#}");
    report
}

#[track_caller]
fn test(code: &str, options: &str, verdict: &str) -> Value {
    test_file("a.c", code, options, verdict)
}

/// The grids and the cells of a failing input, which must be strictly valid.
fn size(report: &Value) -> (usize, usize) {
    let grids = parse(Policy::Strict, report["input"].as_str().unwrap());
    (grids.len(), grids.iter().map(|grid| grid.as_grid().cells().len()).sum())
}

#[track_caller]
fn assert_has(report: &Value, field: &str, phrase: &str) {
    assert!(report[field].to_string().contains(phrase), "no {phrase:?} in {field}: {report:#}");
}

#[test]
fn wrong_answers_shrink_to_the_fewest_cells_with_a_hint_that_holds() {
    let full = "if (met && steps == rows * cols) met = 1;";
    for (code, cells, hint) in [
        (edit(ANSWER, "if (met > 1)"), 2, "starts on its loop"),
        (edit("row * cols + col", "row * rows + col"), 6, "row * rows + column"),
        (insert(ANSWER, "steps += col < 0;"), 1, "left side"),
        (edit("exit\\n\", steps)", "exit\\n\", steps - 1)"), 1, "1 too low"),
        (insert(START, "return 0;"), 1, "before it reads"),
        (insert(EACH_GRID, "return 0;"), 1, "prints nothing"),
        (
            insert(START, "\n#define printf(...) fprintf(stderr, __VA_ARGS__)"),
            1,
            "on standard error",
        ),
        (insert(ANSWER, full), 3, "every cell"),
        (insert(ANSWER, "if (met == 69) met = 0, steps++;"), 70, "68 steps"),
    ] {
        let report = test(&code, "", "WA");
        assert_eq!(size(&report), (1, cells), "{report:#}");
        assert_ne!(report["expected"], report["actual"]);
        assert_has(&report, "hint", hint);
    }
}

#[test]
fn leftover_state_keeps_two_grids() {
    let report = test(&edit(EACH_GRID, ""), "", "WA");
    assert_eq!(size(&report), (2, 2));
    assert_has(&report, "hint", "left over");
    let stale_letters = edit("row < rows &&", "(row < rows || grid[row][col]) &&");
    assert_eq!(size(&test(&stale_letters, "", "WA")), (2, 3));
}

#[test]
fn each_verdict_is_told_apart_and_shrunk() {
    for (code, verdict, cells, message) in [
        (edit("step(s) to exit", "steps to exit"), "PE", 1, "null"),
        (insert(ANSWER, "if (met == 2) raise(SIGSEGV);"), "RE", 3, "SIGSEGV"),
        (edit("return 0;", "return 7;"), "RE", 1, "status: 7"),
        (insert(ANSWER, "while (met) puts(\"again\");"), "OLE", 2, "output"),
    ] {
        let report = test(&code, "", verdict);
        assert_eq!(size(&report), (1, cells), "{report:#}");
        assert_has(&report, "message", message);
    }
    robot("test --time-limit 0.05 -- sleep 60", "").status(1).says(&["TLE", "after 0.05 s"]);
    assert_has(&test("\nint main( {", "", "CE"), "message", "a.c:2:");
}

#[test]
fn a_right_program_runs_everything_without_a_warning() {
    let report = test(SOLUTION, "--budget 200", "AC");
    assert!(report["grids"].as_u64().unwrap() > 17_000);
    assert_eq!(report["warnings"], serde_json::json!([]));
}

#[test]
fn own_grids_run_first_unless_no_judge_would_have_them() {
    let only_this = insert(ANSWER, "steps += rows == 1 && !strcmp(grid[0], \"NEWSNEWSNE\");");
    let own = [
        ("a.c", &*only_this),
        ("a.in", "1 11 1 EEEEEEEEEEE"),
        ("b.in", "1 10 1 newsnewsne"),
        ("bad.in", "1 1 1 X"),
    ];
    let files = folder(&own);
    robot_in(&files, "test a.c --input a.in --input b.in", "").status(1).says(&[
        "left out 1 grid of a.in",
        "WA",
        "NEWSNEWSNE",
    ]);
    robot_in(&files, "test a.c --input bad.in", "").status(1).says(&["bad.in:1:7"]);
    robot_in(&files, "test a.c --input b.in --save b.in", "").status(2);
}

#[test]
fn a_program_may_be_a_folder_or_a_file_with_helpers() {
    let main = edit("if (met > 0)", "if (is_loop(met))")
        .replace("static char", "#include \"lib/walk.h\"\nstatic char");
    let files = folder(&[
        ("x/my main.c", &main),
        ("x/lib/walk.h", "int is_loop(int met);"),
        ("x/lib/walk.c", "int is_loop(int met) { return met > 1; }"),
        ("x/notes.pdf", ""),
    ]);
    robot_in(&files, "test x", "").status(1).says(&["x: WA"]);
    std::fs::write(files.path().join("x/other.c"), "int main() {").unwrap();
    run(command("test").arg("x/my main.c").current_dir(&files), "").status(1).says(&["WA"]);
}

#[test]
fn what_is_not_the_solutions_fault_is_status_2() {
    let full = "echo 'fatal error: error writing to x.s: No space left on device' >&2; exit 1";
    let files = folder(&[("a.c", SOLUTION), ("vast.c", &" ".repeat(17 << 20)), ("cc.sh", full)]);
    robot_in(&files, "test vast.c", "").status(2).says(&["too large", "16 MiB"]);
    shell(&files, "TMPDIR=gone robot test a.c").status(2).says(&["cannot make a folder"]);
    shell(&files, r#"CC="sh $PWD/cc.sh" robot test a.c"#).status(2).says(&["No space left"]);
}

#[test]
fn a_failed_build_is_tried_again_only_if_that_can_help() {
    let files = folder(&[
        ("a.c", "void gone(void); int main() { gone(); }"),
        ("b.c", "int main() { return 0 }"),
        ("cc.sh", r#"echo >> "$0.log"; cc "$@""#),
    ]);
    shell(&files, r#"CC="sh $PWD/cc.sh" robot test a.c"#).status(1).says(&["CE", "gone"]);
    // The plain build, the old rules, which may mend a link, and the trivial program.
    assert_eq!(read(&files, "cc.sh.log").lines().count(), 3);
    shell(&files, r#"rm cc.sh.log; CC="sh $PWD/cc.sh" robot test b.c"#).status(1).says(&["b.c:1:"]);
    assert_eq!(read(&files, "cc.sh.log").lines().count(), 2);
}

#[test]
fn fragile_reading_is_a_warning() {
    let code = edit("scanf(\"%15s\", grid[i]) != 1", "(i == 0 && !getchar()) || !gets(grid[i])");
    let report = test(&code.replace("== 3 &&", "&&"), "--budget 3", "AC");
    for layout in ["CRLF", "trailing blanks"] {
        assert_has(&report, "warnings", layout);
    }
    assert!(!report["warnings"].to_string().contains("blank lines"));
}

#[test]
fn a_class_gets_a_table_and_a_failure_can_be_saved() {
    let crash = insert(ANSWER, "if (met) fputs(\"oh \\033[2Jno\\n\", stderr), abort();");
    let files = folder(&[("a.c", SOLUTION), ("b.c", &crash), ("c.txt", "")]);
    let class = robot_in(&files, "test a.c b.c", "").status(1);
    class.says(&[
        "a.c  AC   7/7",
        "b.c  RE   5/7",
        "1 2 1\nEW\n0 0 0\n",
        "[1E]",
        "SIGABRT",
        "oh \\u{1b}[2Jno",
    ]);
    robot_in(&files, "test b.c --save bad.in", "").status(1);
    assert_eq!(read(&files, "bad.in"), "1 2 1\nEW\n0 0 0\n");
    robot_in(&files, "test c.txt b.c", "").status(2).says(&["c.txt is not", "b.c: RE"]);
    let mut no_compiler = command("test a.c");
    run(no_compiler.current_dir(&files).env("CC", "no-such-cc"), "")
        .status(2)
        .says(&["`no-such-cc`"]);
}

#[test]
fn any_command_can_be_tested() {
    run(command("test --budget 3 --").arg(env!("CARGO_BIN_EXE_robot")), "").status(0).says(&["AC"]);
    robot("test -- cat", "").status(1).says(&["WA"]);
    robot("test -- no-such-program", "").status(2).says(&["no-such-program"]);
}

/// The solution passes, and fails on two cells once it misses a loop from the start.
fn check_language(name: &str, right: &str) {
    test_file(name, right, "--budget 5", "AC");
    assert_eq!(
        size(&test_file(name, &right.replace("before >= 0", "before > 0"), "", "WA")),
        (1, 2)
    );
    assert_has(&test_file(name, &format!(") ( {right}"), "", "CE"), "message", name);
}

/// A crash is put down to the user's own line, which is the one that `fault` is put on.
#[track_caller]
fn check_fault(name: &str, right: &str, before: &str, fault: &str, phrase: &str) {
    let line = right[..right.find(before).unwrap()].matches('\n').count() + 1;
    let report =
        test_file(name, &right.replacen(before, &format!("{fault} {before}"), 1), "", "RE");
    assert_eq!((&report["file"], &report["line"]), (&name.into(), &line.into()), "{report:#}");
    assert_has(&report, "hint", phrase);
    assert!(
        !report.to_string().contains("robot_main") && !report.to_string().contains("/robot-"),
        "{report:#}"
    );
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    check_language("a.cpp", include_str!("../solutions/languages/right.cpp"));
}

#[test]
fn rust() {
    let right = include_str!("../solutions/languages/right.rs");
    check_language("1573-a.rs", right);
    check_fault("a.rs", right, "println!", "vec![0][std::env::args().len()];", "outside an array");
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let right = include_str!("../solutions/languages/right.java");
    check_language("1573.java", right);
    check_fault("a.java", right, "if (before >= 0", "(new int[1])[1]++;", "outside an array");
}

#[test]
#[ignore = "needs Python"]
fn python() {
    check_language("a.py", include_str!("../solutions/languages/right.py"));
    check_fault(
        "random.py",
        "import random\ndef f():\n    pass\nf()",
        "pass",
        "f();",
        "overflows the stack",
    );
}

#[test]
#[ignore = "needs Node.js, Go and Free Pascal"]
fn other_languages() {
    check_language("a.js", include_str!("../solutions/languages/right.js"));
    check_language("a.go", include_str!("../solutions/languages/right.go"));
    check_language("a.pas", include_str!("../solutions/languages/right.pas"));
}

fn test_kept(path: &str, options: &str) -> Value {
    let kept = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions");
    robot_in(kept, &format!("test {path} --json --seed 1 {options}"), "").json().remove(0)
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn a_right_program_in_any_dialect_passes_with_one_warning_for_its_help() {
    for (path, help) in [
        ("old-borland.cpp", Some("`iostream.h`")),
        ("visual-studio.cpp", Some("`scanf_s`")),
        ("old-names.cpp", Some("")),
        ("pasted-from-a-page.c", Some("pasted")),
        ("text-block.java", None),
        ("two-classes", None),
        ("two-classes/Main.java", None),
        ("two-modules", None),
        ("two-modules/main.py", None),
        ("void-main-in-namespace.cpp", None),
        ("constant-like-a-neighbour", None),
        ("constant-like-a-neighbour/Main.java", None),
        ("with-unit-tests", None),
    ] {
        let report = test_kept(&format!("right/{path}"), "--budget 1");
        assert_eq!(report["verdict"], "AC", "{report:#}");
        let warnings = report["warnings"].to_string();
        assert_eq!(
            warnings.matches("needed help").count(),
            usize::from(help.is_some()),
            "{report:#}"
        );
        assert_has(&report, "warnings", help.unwrap_or_default());
    }
    // Whether this needs help depends on the compiler's age.
    assert_eq!(test_kept("right/c23-bool.c", "--budget 1")["verdict"], "AC");

    let files = folder(&[("a.py", include_str!("../solutions/right/python-2.py"))]);
    let has_python_2 = shell(&files, "python2 -c '' || python2.7 -c '' || pypy -c ''").status == 0;
    robot_in(&files, "test a.py --budget 1", "")
        .status(if has_python_2 { 0 } else { 2 })
        .says(&["Python 2"]);
}

#[test]
#[ignore = "needs g++ with its sanitizers, a JDK and Python"]
fn each_kind_of_wrong_program_gets_its_cause() {
    // `None` for the checks means that the mistake touches every kind of grid.
    for (name, causes, line, lost) in [
        ("steps-among-letters.cpp", &["69 is the code of `E`"][..], None, Some("long-paths")),
        ("read-before-bounds.cpp", &["outside an array"], Some(11), Some("exits")),
        ("missing-return.cpp", &["must return a value", "`int load()`"], Some(8), None),
        ("huge-local-array.c", &["overflows the stack"], None, None),
        (
            "live-freopen.c",
            &["live-freopen.c:4: `freopen(", "--files in.txt,out.txt"],
            Some(4),
            None,
        ),
        ("prompt.py", &["`Enter rows, columns and start: `"], None, Some("wording")),
        ("case-prefix.c", &["`Case 1: `"], None, Some("wording")),
        ("debug-print.c", &["`at 0 0`"], None, Some("wording")),
        ("byte-order-mark.c", &["U+FEFF"], None, Some("wording")),
        ("scanner-per-grid.java", &["second Scanner"], Some(18), Some("many-grids")),
        ("history-overflows.c", &["builds up"], None, Some("many-grids")),
        ("newline-as-cell.c", &["end of a line as a cell"], None, None),
        ("getline-after-cin.cpp", &["takes it for the first row"], None, None),
        (
            "missing-break.cpp",
            &["On S your robot moves down and also right", "fall through"],
            Some(14),
            None,
        ),
        ("if-without-else.c", &["tests the new cell in the same step"], None, None),
        ("shared-rows.py", &["marks the whole column"], None, None),
        ("never-sees-loop.py", &["never notices a loop"], None, Some("loops start-on-loop")),
        (
            "prompt-and-late.py",
            &["not visited", "`Size and start? `"],
            None,
            Some("start-on-loop wording"),
        ),
        ("chained-exception.py", &["NameError"], Some(15), None),
    ] {
        let report = test_kept(&format!("wrong/{name}"), "");
        for cause in causes {
            assert_has(&report, "hint", cause);
        }
        assert!(report["line"].as_u64() == line && report["stderr"].is_string(), "{report:#}");
        let all = "exits loops start-on-loop shapes long-paths";
        assert!(
            lost.map_or(lost_checks(&report).starts_with(all), |it| lost_checks(&report) == it),
            "{report:#}"
        );
    }
}

fn lost_checks(report: &Value) -> String {
    let lost = report["tests"].as_array().unwrap().iter().filter(|test| test["score"] == 0);
    lost.map(|test| test["name"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs Python"]
fn a_variant_fails_with_the_option_that_makes_it_pass() {
    for (path, option, points) in [
        ("variants/own-wording.py", "--skip wording", 6),
        ("variants/one-grid.c", "--skip many-grids", 6),
        ("wrong/live-freopen.c", "--files in.txt,out.txt", 7),
    ] {
        assert_has(&test_kept(path, "--budget 1"), "hint", &format!("`{option}`"));
        let report = test_kept(path, &format!("--budget 1 {option}"));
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
    let report = test(&harmless.replace("exit\\n\", steps)", "exit\\n\", steps + 1)"), "", "WA");
    assert_has(&report, "hint", "1 too high");
    assert!(!report["hint"].to_string().contains("outside an array"), "{report:#}");
    let report =
        test(&harmless.replace("exit\\n\", steps)", "exit\\n\", steps + steps % 2)"), "", "WA");
    assert!(report["hint"].is_null(), "{report:#}");
    assert_has(&report, "warnings", "may not be the cause");

    let unused_file = insert(
        START,
        "\n#ifndef ONLINE_JUDGE\nfreopen(\"mine.txt\", \"r\", stdin);\n#endif\nreturn 0;",
    );
    assert_has(&test(&unused_file, "", "WA"), "hint", "before it reads");
    let wide = edit("%d %d %d\", &rows", "%d %d %ld\", &rows")
        .replace(START, "struct { int entry, rows, cols; } h;");
    let wide = wide
        .replace("&rows, &cols, &entry) == 3 &&", "&h.rows, &h.cols, &h.entry) == 3 && h.")
        .replace("for (int i", "int rows = h.rows, cols = h.cols, entry = h.entry; for (int i");
    assert_has(&test(&wide, "", "WA"), "hint", "format '%ld' expects");
    let unset = edit(EACH_GRID, "volatile int step_at[256];");
    assert_has(&test(&unset, "", "WA"), "hint", "before setting it");
}

#[cfg(target_os = "linux")]
mod control {
    use std::time::Duration;
    use std::{fs, thread};

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// Processes whose program is in `folder`.
    fn running_in(folder: &tempfile::TempDir) -> usize {
        let programs = fs::read_dir("/proc")
            .unwrap()
            .filter_map(|it| fs::read_link(it.ok()?.path().join("exe")).ok());
        programs.filter(|program| program.starts_with(folder)).count()
    }

    /// Leaves a child in its group, and a grandchild that has left the group.
    const LINGER: &str = "if (!fork()) { if (!fork()) setsid(); sleep(60); _exit(0); }";

    #[test]
    fn no_child_and_no_file_outlives_a_test() {
        let (files, temp) = (folder(&[("a.c", &insert(START, LINGER))]), folder(&[]));
        run(command("test a.c --budget 3").current_dir(&files).env("TMPDIR", temp.path()), "")
            .status(0);
        assert_eq!((running_in(&temp), temp.path().read_dir().unwrap().count()), (0, 0));
    }

    #[test]
    fn nor_ctrl_c() {
        let (files, temp) =
            (folder(&[("a.c", &insert(START, &format!("{LINGER} pause();")))]), folder(&[]));
        let mut robot = command("test a.c --time-limit 100");
        let mut robot = robot.current_dir(&files).env("TMPDIR", temp.path()).spawn().unwrap();
        while running_in(&temp) < 3 {
            assert!(robot.try_wait().unwrap().is_none());
            thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&robot), Signal::INT).unwrap();
        assert_eq!(robot.wait().unwrap().code(), Some(130));
        assert_eq!((running_in(&temp), temp.path().read_dir().unwrap().count()), (0, 0));
    }
}
