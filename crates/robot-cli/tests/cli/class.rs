//! `robot test --class`, on submissions as course platforms deliver them.

use std::fs;
use std::io::{Cursor, Write};

use robot_kit::package::SOLUTION;

use crate::{folder, read, robot_in, shell};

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
    let (right, wrong) = (SOLUTION.as_bytes(), SOLUTION.replace("met > 0", "met > 1"));
    let class = zip(&[
        ("hw/=1+1.c", wrong.as_bytes()),
        ("hw/Zoë_1_assignsubmission_file/robot.c.txt", right),
        ("hw/Zoë_1_assignsubmission_file/a.out", b"\x7fELF"),
        ("hw/broken.zip", b"PK"),
        ("hw/kotlin/Main.kt", b""),
        ("hw/no_2_3_build-1.c", b"int main( {"),
        ("hw/report.pdf", b""),
        ("hw/two/a.c", right),
        ("hw/two/b.c", wrong.as_bytes()),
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
        "2  misses a start on the loop",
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
    let rows = table.strip_prefix("\u{feff}solution,verdict,grids,hint,warnings,student,id,score,exits,loops,start-on-loop,shapes,long-paths,many-grids,wording\r\n").unwrap();
    let expected = [
        ("'=1+1.c,WA,", "starts on its loop"),
        ("Zoë_1_assignsubmission_file,AC,", ",Zoë,1,7,1,1,1,1,1,1,1"),
        ("broken.zip,,0,", "cannot read"),
        ("kotlin,,0,", "It has hw/kotlin/Main.kt"),
        ("no_2_3_build-1.c,CE,0,", "no_2_3_build-1.c:1:"),
        ("report.pdf,,0,", "no source"),
        ("two,,0,", "two programs"),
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
    assert_eq!(files.path().join("marks").read_dir().unwrap().count(), 1 + expected.len());
    robot_in(&files, "test --class class.zip --report marks", "").status(2).says(&["not empty"]);
}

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
    let wrong = SOLUTION.replace("met > 0", "met > 1");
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

/// Runs the script of `docs/teachers.md`, with its folders moved into a temporary one.
#[test]
fn the_manuals_autograder_writes_what_gradescope_reads() {
    let manual = include_str!("../../../../docs/teachers.md");
    let script = manual.split("```").find(|block| block.contains("/autograder/results")).unwrap();
    let script = script
        .trim_start_matches("sh")
        .replace("/autograder/source/", "")
        .replace("/autograder/", "");
    let wrong = SOLUTION.replace("met > 0", "met > 1");
    for (name, code, score, tests) in
        [("a.c", SOLUTION, 7, 7), ("a.c", &wrong, 6, 7), ("a.c", "int", 0, 7), ("a.pdf", "", 0, 0)]
    {
        let files = folder(&[
            (&format!("submission/{name}"), code),
            ("results/empty", ""),
            ("run", &script),
        ]);
        shell(&files, "sh run").status(0);
        let results: serde_json::Value =
            serde_json::from_str(&read(&files, "results/results.json")).unwrap();
        assert_eq!(results["score"], score, "{results}");
        let listed = results["tests"].as_array().cloned().unwrap_or_default();
        assert_eq!(listed.iter().map(|it| it["score"].as_i64().unwrap()).sum::<i64>(), score);
        assert_eq!(
            listed.iter().filter(|it| it["max_score"] == 1 && it["output"].is_string()).count(),
            tests
        );
    }
}
