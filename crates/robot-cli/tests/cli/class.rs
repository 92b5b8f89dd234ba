//! `robot test --class`, on submissions as course platforms deliver them.

mod gradebook;
mod rows;

use std::fs;
use std::io::{Cursor, Write};

use robot_kit::package::SOLUTION;

#[cfg(unix)]
use crate::shell;
use crate::{folder, read, robot_in};

/// It misses a start on the loop, and gets 6 of 7.
fn wrong() -> String {
    SOLUTION.replace("met > 0", "met > 1")
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn every_submission_gets_a_row_and_feedback() {
    let (right, wrong) = (SOLUTION.as_bytes(), wrong());
    let class = zip(&[
        ("hw/=1+1.c", wrong.as_bytes()),
        ("hw/Zoë_1_assignsubmission_file/robot.c.txt", right),
        ("hw/Zoë_1_assignsubmission_file/a.out", b"\x7fELF"),
        ("hw/broken.zip", b"PK"),
        ("hw/kotlin/Main.kt", b""),
        ("hw/no_2_3_build-1.c", b"int main( {"),
        ("hw/report.pdf", b""),
        ("hw/two_2_assignsubmission_file/a.c", right),
        ("hw/two_2_assignsubmission_file/b.c", wrong.as_bytes()),
        ("hw/王.zip", &zip(&[("x/src/../../../m.c", wrong.as_bytes())])),
        ("hw/.DS_Store", b""),
        ("__MACOSX/hw/._report.pdf", b""),
    ]);
    let files = folder(&[]);
    fs::write(files.path().join("class.zip"), class).unwrap();
    let output =
        robot_in(&files, "test --class class.zip --json --report marks --budget 1", "").status(1);
    let output = output.says(&[
        "8 submissions (seed ",
        "4 not tested, 2 WA, 1 AC, 1 CE",
        "2  misses a start on the loop\n      =1+1.c, 王.zip\n",
        "4  not tested\n      broken.zip, kotlin, report.pdf, two (2)\n",
        "3  exits\n",
        "1  start-on-loop\n",
    ]);
    let reports = output.json();
    let seed = &reports[0]["seed"];
    assert!(reports.iter().all(|it| it["seed"] == *seed) && output.err.contains(&seed.to_string()));
    assert_eq!(
        reports.iter().filter(|it| it["verdict"].is_null() && it["message"].is_string()).count(),
        4
    );

    let table = read(&files, "marks/results.csv");
    let rows = table.strip_prefix("\u{feff}solution,verdict,grids,hint,warnings,student,id,score,exits,loops,start-on-loop,shapes,long-paths,many-grids,wording,program,not_used,sheet_row,mark\r\n").unwrap();
    let expected = [
        ("'=1+1.c,WA,", "starts on its loop"),
        ("Zoë_1_assignsubmission_file,AC,", ",Zoë,1,7,1,1,1,1,1,1,1"),
        ("broken.zip,,0,", "cannot read"),
        ("kotlin,,0,", "It has hw/kotlin/Main.kt"),
        ("no_2_3_build-1.c,CE,0,", "no_2_3_build-1.c:1:"),
        ("report.pdf,,0,", "no source"),
        ("two_2_assignsubmission_file,,0,", "two programs"),
        ("王.zip,WA,", "starts on its loop"),
    ];
    assert_eq!(rows.lines().count(), expected.len());
    for (row, (start, phrase)) in rows.lines().zip(expected) {
        assert!(row.starts_with(start) && row.contains(phrase), "{row}");
    }
    let feedback = read(&files, "marks/王.zip.txt");
    assert!(
        ["1 2 1\nEW\n", "[1E]", "hint: "].iter().all(|it| feedback.contains(it))
            && !feedback.contains('\x1b')
    );
    assert_eq!(files.path().join("marks").read_dir().unwrap().count(), 2 + expected.len());
    robot_in(&files, "test --class class.zip --report marks", "").status(2).says(&["not empty"]);
}

#[cfg(unix)]
#[test]
fn a_missing_compiler_stops_nobody_but_a_missing_class_does() {
    let files = folder(&[("class/a.c", SOLUTION), ("class/b.pdf", ""), ("no.zip", "text")]);
    shell(&files, "CC=no-such-cc robot test --class class")
        .status(1)
        .says(&["no-such-cc", "2 not tested"]);
    for path in ["gone", "no.zip"] {
        robot_in(&files, &format!("test --class {path}"), "").status(2).says(&["cannot read"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_keeps_what_is_finished_and_nohup_outlasts_a_hang_up() {
    let waits = "#include <unistd.h>\nint main() { sleep(60); }";
    let files = folder(&[
        ("class/a.pdf", ""),
        ("class/b.c", waits),
        ("other/a.pdf", ""),
        ("other/b.c", SOLUTION),
    ]);
    let signal_once_a_is_done = |class: &str, signal: &str| {
        let line = format!(
            "nohup robot test --class {class} --time-limit 100 --budget 1 --report {signal} &
            while kill -0 $! && ! grep -qs a.pdf {signal}/results.csv; do :; done; kill -{signal} $!; wait $!"
        );
        shell(&files, &line)
    };
    signal_once_a_is_done("class", "INT").status(130).says(&["1 of 2 submissions"]);
    assert_eq!(read(&files, "INT/results.csv").lines().count(), 2);
    signal_once_a_is_done("other", "HUP").status(1).says(&["1 AC"]);
}

#[test]
fn a_platforms_ids_and_the_attempt_that_counts_reach_the_row() {
    let wrong = wrong();
    let files = folder(&[
        ("class/11-7 - Ann Lee - Mar 9, 2026 905 AM/a.c", &wrong),
        ("class/11-7 - Ann Lee - Mar 10, 2026 105 PM/a.c", SOLUTION),
        ("class/12-7 - Ann Lee - Mar 9, 2026 906 AM/a.c", &wrong),
        ("class/index.html", ""),
    ]);
    let output =
        robot_in(&files, "test --class class --json --budget 1 --skip shapes", "").status(1);
    let mut reports = output.json();
    reports.sort_by_key(|it| it["id"].to_string());
    let fields = |it: &serde_json::Value| {
        ["student", "id", "verdict", "score"].map(|field| it[field].to_string()).join(" ")
    };
    assert_eq!(
        reports.iter().map(fields).collect::<Vec<_>>(),
        [r#""Ann Lee" "11" "AC" 6"#, r#""Ann Lee" "12" "WA" 5"#]
    );
    assert!(reports[0]["warnings"].to_string().contains("latest"), "{}", reports[0]);
}

#[test]
fn text_follows_the_language_and_data_only_the_option() {
    let files = folder(&[("class/王.pdf", ""), ("class/ab.c.pdf", "")]);
    let output = robot_in(&files, "test --class class --report zh --lang zh", "").status(1);
    output.says(&["王.pdf    -", "ab.c.pdf  -", "2 份未测试"]);
    assert!(read(&files, "zh/results.csv").contains("没有源文件"));
    robot_in(&files, "test --class zh --lang zh", "").status(2).says(&["没有任何提交"]);
    #[cfg(target_os = "linux")]
    {
        let line = "LANGUAGE=zh_CN robot test --class class --report system --json";
        let output = shell(&files, line).says(&["2 份未测试"]);
        assert!(output.json()[0]["message"].as_str().unwrap().contains("no source"));
        assert!(read(&files, "system/results.csv").contains("no source"));
        assert!(read(&files, "system/王.pdf.txt").contains("没有源文件"));
    }
}

#[cfg(unix)]
#[test]
fn feedback_has_none_of_the_teachers_paths() {
    let telling = r#"#include <stdio.h>
        #include <stdlib.h>
        int main() {
            printf("%s %s\n", getenv("PWD"), getenv("PATH"));
            fprintf(stderr, "%s\n%s\n", getenv("PATH"), __FILE__);
            return 1;
        }"#;
    let files = folder(&[
        ("teacher/class/a.c", telling),
        ("teacher/class/b.c", "int"),
        ("teacher/class/c.zip", "PK"),
        ("scratch/empty", ""),
    ]);
    let line = "TMPDIR=$PWD/scratch HOME=$PWD/teacher PATH=$PWD/teacher/bin:$PATH \
        robot test --class $PWD/teacher/class --report marks --budget 0.1";
    shell(&files, line).status(1);
    let feedback =
        ["a.c", "b.c", "c.zip"].map(|it| read(&files, &format!("marks/{it}.txt"))).concat();
    let own_folder = files.path().file_name().unwrap().to_str().unwrap();
    assert!(feedback.contains("~/bin:") && !feedback.contains(own_folder), "{feedback}");
}

/// Runs the script of `docs/teachers.md` on one file. Its folders are moved into a temporary one,
/// and the user stays the same, since only root can change that.
#[cfg(unix)]
fn autograde(name: &str, code: &str) -> serde_json::Value {
    let manual = include_str!("../../../../docs/teachers.md");
    let script = manual.split("```").find(|block| block.contains("/autograder/results")).unwrap();
    let script = script
        .trim_start_matches("sh")
        .replace("runuser -u nobody -- /autograder/source/", "")
        .replace("/autograder/", "");
    let submission = format!("submission/{name}");
    let files = folder(&[(&submission, code), ("results/empty", ""), ("run", &script)]);
    shell(&files, "sh run").status(0);
    serde_json::from_str(&read(&files, "results/results.json")).unwrap()
}

#[cfg(unix)]
#[track_caller]
fn check_for_gradescope(code: &str, score: i64, phrase: &str) {
    let results = autograde("a.c", code);
    assert!(results["score"] == score && results["output_format"] == "text", "{results}");
    assert!(results["output"].as_str().unwrap().contains(phrase), "{results}");
    let tests = results["tests"].as_array().unwrap();
    assert_eq!(tests.iter().map(|it| it["score"].as_i64().unwrap()).sum::<i64>(), score);
    assert_eq!(
        tests.iter().filter(|it| it["max_score"] == 1 && it["output"].is_string()).count(),
        7
    );
}

#[cfg(unix)]
#[test]
fn the_manuals_autograder_scores_a_right_program() {
    check_for_gradescope(SOLUTION, 7, "AC");
}

#[cfg(unix)]
#[test]
fn the_manuals_autograder_scores_a_wrong_program() {
    check_for_gradescope(&wrong(), 6, "hint");
}

#[cfg(unix)]
#[test]
fn the_manuals_autograder_scores_a_program_that_does_not_build() {
    check_for_gradescope("int", 0, "a.c:1");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn the_manuals_autograder_says_why_a_submission_is_not_tested() {
    let results = autograde("my \"work\".pdf", "");
    assert!(results["score"] == 0 && results["output_format"] == "text", "{results}");
    assert!(results["output"].as_str().unwrap().contains("no source file"), "{results}");
}
