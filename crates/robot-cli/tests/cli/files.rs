//! What the commands write, and what they leave alone.
#![cfg(unix)]

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;

use crate::{ANSWERS, SAMPLE, folder, read, robot, shell};

const SMALLEST: &str = "1 1 1\nN\n0 0 0\n";

#[test]
fn a_file_that_is_read_is_never_written_to() {
    let kept = [("in.txt", SAMPLE), ("a.in", SAMPLE), ("a.c", "int x;"), ("b.c", ""), ("run", "")];
    let files = folder(&kept);
    shell(&files, "ln in.txt hard && ln -s in.txt soft && ln -s a.c code").status(0);
    for line in [
        "robot show in.txt --svg in.txt",
        "robot show in.txt --svg ./hard",
        "robot map soft --svg in.txt",
        "robot map --svg soft < in.txt",
        "robot show in.txt --svg - >> in.txt",
        "robot fmt in.txt >> hard",
        "robot < in.txt >> in.txt",
        "robot a.in in.txt >> in.txt",
        "robot test --save a.c a.c",
        "robot test --save code a.c",
        "robot test --save b.c b.c",
        "robot test --save soft --input in.txt a.c",
        "robot validate run --testOverviewLogFileName run",
        "robot test --save run -- sh run",
    ] {
        shell(&files, line).status(2).says(&["will not write to", "is being read"]);
        for (name, text) in kept {
            assert_eq!(read(&files, name), text, "{line}");
        }
    }
}

/// Each way to write a file. Its name goes at the end.
const SAVE: &str = "robot test a.c --save";
const SHOW: &str = "robot show in --svg";
const MAP: &str = "robot map in --svg";
const CHECK: &str = "robot check in ans ans";
const EXPORT: &str = "robot export --essentials --zip";
const VALIDATE: &str = "robot validate in --testOverviewLogFileName";
const WRITERS: [&str; 6] = [SAVE, SHOW, MAP, CHECK, EXPORT, VALIDATE];

/// A folder with what the writers read.
fn inputs() -> tempfile::TempDir {
    folder(&[("in", SAMPLE), ("ans", ANSWERS), ("a.c", "int main(void) { return 0; }")])
}

/// Only `owners` replace the file that `make` writes. The other writers refuse it by name.
#[track_caller]
fn check_owners(files: &tempfile::TempDir, make: &str, owners: &[&str]) {
    // `export` would add this ending to any other name.
    let path = files.path().join("file.zip");
    shell(files, &format!("rm -f file.zip; {make} file.zip"));
    let before = fs::read(&path).unwrap();
    for writer in WRITERS {
        fs::write(&path, &before).unwrap();
        let output = shell(files, &format!("{writer} file.zip"));
        if owners.contains(&writer) {
            assert_eq!(output.status, i32::from(writer == SAVE), "{make}, {writer}: {output:?}");
            assert!(writer == VALIDATE || !fs::read(&path).unwrap().is_empty());
        } else {
            assert!(fs::read(&path).unwrap() == before, "{make}, {writer}");
            assert_eq!(output.out, "", "{make}, {writer}");
            output.status(if writer == CHECK { 3 } else { 2 }).says(&["will not replace file.zip"]);
        }
    }
}

#[test]
fn an_option_replaces_an_empty_file_and_its_own_kind() {
    let files = inputs();
    check_owners(&files, "touch", &WRITERS);
    for make in [SAVE, "robot gen --suite >", r"printf '1 2 1\r\nEW\r\n' >"] {
        check_owners(&files, make, &[SAVE]);
    }
    for make in [SHOW, MAP] {
        check_owners(&files, make, &[SHOW, MAP]);
    }
    for make in [EXPORT, "robot export --zip --format pairs --per-file 999"] {
        check_owners(&files, make, &[EXPORT]);
    }
}

#[test]
fn the_checker_replaces_each_of_its_reports() {
    let files = inputs();
    shell(&files, "cat ans ans > twice").status(0);
    for names in [
        "in ans ans",
        "in a.c ans",
        "in twice ans",
        "in gone ans",
        "in ans a.c",
        "a.c ans ans",
        "gone ans ans",
        "in a.c ans --appes",
    ] {
        check_owners(&files, &format!("robot check {names}"), &[CHECK]);
    }
}

#[test]
fn no_option_replaces_anything_else() {
    let files = inputs();
    for text in [
        ANSWERS,
        "int main() {}",
        "2 grids\nare enough, I think\n",
        "error: expected `;`\n --> main.rs:1:1\n",
        "error: cannot read gone: No such file\n",
        "<?xml version=\"1.0\"?><marks/>",
        "<svg xmlns=\"http://www.w3.org/2000/svg\"><title>Robot Motion</title></svg>",
        "\0\0\0\0",
        &format!("My hardest grids\n{SAMPLE}"),
        &format!("{SAMPLE}The second one has a loop.\n"),
    ] {
        fs::write(files.path().join("mine"), text).unwrap();
        check_owners(&files, "cp mine", &[]);
    }
}

#[test]
fn an_exported_zip_with_a_program_added_is_kept() {
    let files = inputs();
    shell(&files, &format!("{EXPORT} mine.zip")).status(0);
    let file = fs::File::options().read(true).write(true).open(files.path().join("mine.zip"));
    let mut zip = zip::ZipWriter::new_append(file.unwrap()).unwrap();
    zip.start_file("main.c", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(b"int main() {}").unwrap();
    zip.finish().unwrap();
    check_owners(&files, "cp mine.zip", &[]);
}

#[test]
fn a_wildcard_in_place_of_a_name_loses_nothing() {
    let kept = [
        ("tests/1.in", SAMPLE),
        ("tests/1.out", ANSWERS),
        ("tests/2.in", SMALLEST),
        ("tests/2.out", "1 step(s) to exit\n"),
        ("ann.zip", "PK"),
        ("bob.zip", "PK"),
        ("a.txt", SAMPLE),
        ("b.txt", SMALLEST),
    ];
    let files = folder(&kept);
    shell(&files, "robot check tests/*").status(3).says(&["will not replace tests/2.out"]);
    shell(&files, "robot test --save *.zip").status(2).says(&["will not replace ann.zip"]);
    shell(&files, "robot show --svg *.txt").status(2).says(&["will not replace a.txt"]);
    for (name, text) in kept {
        assert_eq!(read(&files, name), text);
    }
}

#[test]
fn a_log_that_is_open_keeps_what_it_had() {
    for end in [
        "/dev/stdout -- true >>",
        "/dev/stderr -- true 2>>",
        "/dev/fd/3 -- true 3>>",
        "log -- true >>",
    ] {
        let files = folder(&[("log", "earlier\n")]);
        shell(&files, &format!("robot test --save {end} log")).status(1);
        let log = read(&files, "log");
        assert!(log.starts_with("earlier\n") && log.contains(SMALLEST), "{end}: {log}");
    }
}

#[test]
fn links_devices_and_permissions_are_as_for_a_shell() {
    let files = folder(&[("in", SAMPLE), ("private.svg", ""), ("locked.svg", "")]);
    shell(&files, "ln -s new.svg link; chmod 600 private.svg; chmod 400 locked.svg").status(0);
    for name in ["link", "private.svg", "/dev/null"] {
        shell(&files, &format!("robot show in --svg {name}")).status(0);
    }
    assert!(files.path().join("link").is_symlink() && read(&files, "new.svg").starts_with("<svg"));
    let mode = fs::metadata(files.path().join("private.svg")).unwrap().permissions().mode();
    assert_eq!((mode & 0o777, read(&files, "private.svg")), (0o600, read(&files, "new.svg")));

    // Root may write anywhere, and so may its shell.
    let may_write = shell(&files, "true >> locked.svg").status == 0;
    shell(&files, "robot show in --svg locked.svg").status(if may_write { 0 } else { 2 });
    assert_eq!(read(&files, "locked.svg").is_empty(), !may_write);
}

#[test]
fn an_svg_can_be_printed_and_outlasts_a_closed_pipe() {
    let files = folder(&[("in", &robot("gen --count 2000 --seed 1", "").out)]);
    shell(&files, "robot show in --svg a.png").status(0).says(&["a.png will hold SVG"]);
    shell(&files, "robot show in --svg b.svg | head -1").status(0);
    let printed = shell(&files, "robot show in --svg -").status(0).out;
    assert!(printed == read(&files, "a.png") && printed == read(&files, "b.svg"));
    robot("map --svg - --json", SAMPLE).status(2);
}

#[test]
fn ctrl_c_leaves_no_half_of_an_export() {
    let files = folder(&[]);
    let line = r#"robot export out --per-file 3 &
        while kill -0 $! && [ -z "$(ls -A out)" ]; do :; done 2> /dev/null; kill -INT $!; wait $!"#;
    let finished = shell(&files, line).status == 0;
    let left = shell(&files, "ls -A out").out;
    assert!(!left.contains(".tmp") && left.is_empty() != finished, "{left}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_grid_too_large_for_memory_gets_a_message() {
    let files = folder(&[("out", "")]);
    let limited = |words: &str| format!("(ulimit -v 65536; robot {words})");
    for shape in ["path", "uniform", "snake", "spiral"] {
        let line = limited(&format!("gen --rows 16384 --cols 16384 --shape {shape}"));
        shell(&files, &line).status(2).says(&["not enough memory"]);
    }
    shell(&files, &limited("test -- cat")).status(1).says(&["WA"]);
    let vast = r"(echo 1 99999999 1; head -c 99999999 /dev/zero | tr '\0' N)";
    for (words, status) in [("solve", 2), ("map", 2), ("check - out", 3)] {
        shell(&files, &format!("{vast} | {}", limited(words))).status(status).says(&["memory"]);
    }
}
