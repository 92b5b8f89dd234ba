//! `robot test` on real programs: a right solution in C, with an edit for each way to go wrong.

use robot_core::Policy;
use robot_kit::package::SOLUTION;
use serde_json::Value;

use crate::{command, folder, parse, robot_in, run};

/// Places in [`SOLUTION`] to put a statement before.
pub const START: &str = "int rows, cols, entry;";
pub const EACH_GRID: &str = "memset(step_at, 0, sizeof step_at);";
pub const ANSWER: &str = "if (met > 0)";

pub fn edit(right: &str, wrong: &str) -> String {
    assert!(SOLUTION.contains(right), "{right}");
    let headers = "#include <signal.h>\n#include <stdlib.h>\n#include <unistd.h>\n";
    format!("{headers}{}", SOLUTION.replacen(right, wrong, 1))
}

pub fn insert(place: &str, statement: &str) -> String {
    edit(place, &format!("{statement}\n{place}"))
}

#[track_caller]
pub fn test_file(name: &str, code: &str, options: &str, verdict: &str) -> Value {
    let files = folder(&[(name, code)]);
    let output = robot_in(&files, &format!("test {name} --json --seed 1 {options}"), "");
    let report = output.status((verdict != "AC").into()).json().remove(0);
    assert_eq!(report["verdict"], verdict, "{report:#}");
    report
}

#[track_caller]
pub fn test(code: &str, options: &str, verdict: &str) -> Value {
    test_file("a.c", code, options, verdict)
}

/// The grids and the cells of a failing input, which must be strictly valid.
pub fn size(report: &Value) -> (usize, usize) {
    let grids = parse(Policy::Strict, report["input"].as_str().unwrap());
    (grids.len(), grids.iter().map(|grid| grid.as_grid().cells().len()).sum())
}

#[track_caller]
pub fn assert_has(report: &Value, field: &str, phrase: &str) {
    assert!(report[field].to_string().contains(phrase), "no {phrase:?} in {field}: {report:#}");
}

#[cfg(unix)]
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
    crate::robot("test --time-limit 0.05 -- sleep 60", "").status(1).says(&["TLE", "after 0.05 s"]);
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

#[cfg(unix)]
#[test]
fn what_is_not_the_solutions_fault_is_status_2() {
    let full = "echo 'fatal error: error writing to x.s: No space left on device' >&2; exit 1";
    let files = folder(&[("a.c", SOLUTION), ("vast.c", &" ".repeat(17 << 20)), ("cc.sh", full)]);
    robot_in(&files, "test vast.c", "").status(2).says(&["too large", "16 MiB"]);
    crate::shell(&files, "TMPDIR=gone robot test a.c").status(2).says(&["cannot write gone"]);
    crate::shell(&files, r#"CC="sh $PWD/cc.sh" robot test a.c"#).status(2).says(&["No space left"]);
}

#[test]
fn the_report_is_in_the_chosen_language_and_its_columns_line_up() {
    let files = folder(&[("a.c", &edit(ANSWER, "if (met > 1)"))]);
    let report = robot_in(&files, "test a.c --lang zh", "").status(1);
    let report = report.says(&[
        "WA，答案错误",
        "  loops          通过        机",
        "  start-on-loop  未通过      起",
        "提示：起点就在环上时",
    ]);
    assert!(!report.out.contains(" the ") && !report.out.contains("grid "), "{}", report.out);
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

#[cfg(unix)]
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
    assert_eq!(crate::read(&files, "bad.in"), "1 2 1\nEW\n0 0 0\n");
    robot_in(&files, "test c.txt b.c", "").status(2).says(&["c.txt is not", "b.c: RE"]);
    let mut no_compiler = command("test a.c");
    run(no_compiler.current_dir(&files).env("CC", "no-such-cc"), "")
        .status(2)
        .says(&["`no-such-cc`"]);
}

#[cfg(unix)]
#[test]
fn any_command_can_be_tested() {
    run(command("test --budget 3 --").arg(env!("CARGO_BIN_EXE_robot")), "").status(0).says(&["AC"]);
    crate::robot("test -- echo 1", "").status(1).says(&["WA, wrong answer, 0 of 7"]);
    crate::robot("test -- cat", "").status(1).says(&["WA"]);
    crate::robot("test -- no-such-program", "").status(2).says(&["no-such-program"]);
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
