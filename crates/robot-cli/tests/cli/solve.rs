use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use crate::{ANSWERS, SAMPLE, command, folder, robot, robot_in};

pub fn inputs(kind: &str) -> Vec<PathBuf> {
    let folder = format!("{}/tests/inputs/{kind}", env!("CARGO_MANIFEST_DIR"));
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    paths
}

#[test]
fn accepted_inputs_give_the_clean_answers_and_the_clean_layout() {
    for path in inputs("accepted") {
        let input = fs::read(&path).unwrap();
        let warnings =
            usize::from(path.file_name().unwrap().to_str().unwrap().starts_with("warn-"));
        let output = robot("", &input).status(0);
        assert_eq!(output.out, ANSWERS, "{path:?}");
        assert_eq!(output.err.matches("warning:").count(), warnings, "{path:?}");
        assert_eq!(output.err.is_empty(), warnings == 0, "{path:?}");
        assert_eq!(robot("fmt", &input).status(0).out, SAMPLE, "{path:?}");
    }
}

#[test]
fn rejected_inputs_name_place_and_cause() {
    let table = [
        ("answer-between", "5:1", 2, 1, "this line is an answer, pasted in with the input"),
        ("bad-letter", "7:3", 2, 1, "`X` is not one of N, S, E and W"),
        ("cut-off", "7:6", 2, 1, "says 4 rows, but the grid has 2"),
        ("entry-too-large", "1:5", 1, 0, "entry column is 7, but must be 1 to 6"),
        ("entry-zero", "1:5", 1, 0, "counted from 1"),
        ("extra-row", "5:1", 1, 1, "says 3 rows of 6 letters, but there is a row 4"),
        ("four-numbers", "1:7", 1, 0, "three numbers, separated"),
        ("full-width", "1:1", 1, 0, "`１` (U+FF11) is a full-width character, not the ASCII `1`"),
        ("glued-header", "1:1", 1, 0, "three numbers, separated"),
        ("huge-header", "1:1", 1, 0, "limit of 268435456 cells"),
        ("long-row", "3:7", 1, 0, "row 2 has 7 letters, but the header says 3 rows of 6"),
        ("missing-row", "4:1", 1, 0, "says 3 rows, but the grid has 2"),
        ("negative", "1:1", 1, 0, "the number of rows cannot be negative"),
        ("no-header", "1:1", 1, 0, "three numbers, separated"),
        ("note-after-row", "4:10", 1, 1, "text follows row 3"),
        ("other-letters", "2:1", 1, 0, "`R` is not one of"),
        ("shifted-rows", "2:6", 1, 0, "row 1 has 5 letters"),
        ("short-row", "3:6", 1, 0, "row 2 has 5 letters"),
        ("swapped-size", "2:4", 1, 0, "rows, then columns: did you mean `3 6`?"),
        ("zero-rows", "5:1", 2, 1, "the number of rows is 0"),
    ];
    let paths = inputs("rejected");
    assert_eq!(paths.len(), table.len());
    for (name, place, grid, answers, cause) in table {
        let output = robot_in(paths[0].parent().unwrap(), &format!("{name}.in"), "").status(1);
        assert!(output.out.lines().eq(ANSWERS.lines().take(answers)), "{name}");
        output.says(&[
            &format!("{name}.in:{place}\n"),
            &format!("error: grid {grid}: "),
            cause,
            "^",
        ]);
    }
}

#[test]
fn a_first_grid_among_other_text_is_answered_or_refused() {
    for path in inputs("read-or-refused") {
        let output = robot("", fs::read(&path).unwrap());
        let are_both_answered = output.status == 0 && output.out.lines().count() == 2;
        assert!(are_both_answered || output.status == 1, "{path:?}");
    }
}

#[test]
fn utf16_reads_in_either_order_with_or_without_a_mark() {
    for mark in ["", "\u{feff}"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<_> = format!("{mark}{SAMPLE}").encode_utf16().flat_map(order).collect();
            assert_eq!(robot("", &bytes).status(0).out, ANSWERS);
            robot("validate", &bytes).status(1).says(&["not as UTF-16", "1 fault"]);
        }
    }
}

#[test]
fn a_fault_in_utf16_shows_its_line_as_text() {
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}1 3 1\r\nNXS\r\n");
        let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        robot("", bytes).status(1).says(&["<stdin>:2:2\n", "2 | NXS\n  |  ^"]);
    }
}

#[test]
fn pasted_extras_are_named_as_what_they_are() {
    let bullet = robot("", format!("- {SAMPLE}")).status(0).says(&["was skipped"]);
    assert_eq!(bullet.out, ANSWERS);
    robot("", "1 1 1\nN\n- 1 1 1\nS\n").status(1).says(&["grid 2: there is a list bullet"]);
    robot("", "1 1 1\nN\nSample Output\n").status(1).says(&["the output's title"]);
    robot("", "Input:1 2 1 ew\n1 1 1\nN\n").status(1).says(&[":1:7", "a line of their own"]);
    let two_zeros = robot("", "1 1 1\nN\n0 0\nx").status(0).says(&["was ignored"]);
    assert!(!two_zeros.err.contains("0 0 0"));
}

#[test]
fn solve_is_the_bare_command_for_files_json_and_errors() {
    let files = folder(&[("a.in", SAMPLE)]);
    for solve in ["", "solve"] {
        let output = robot_in(&files, &format!("{solve} a.in - a.in"), "1 1 1 N").status(0);
        assert_eq!(output.out, format!("{ANSWERS}1 step(s) to exit\n{ANSWERS}"));
        let json = "{\"outcome\":\"exit\",\"steps\":10}\n{\"outcome\":\"loop\",\"before\":3,\"length\":8}\n";
        assert_eq!(robot(&format!("{solve} --json"), SAMPLE).status(0).out, json);
        let missing = robot_in(&files, &format!("{solve} a.in b.in"), "").status(2);
        assert_eq!(missing.says(&["cannot read b.in"]).out, ANSWERS);
    }
}

#[test]
fn empty_input_warns_and_prose_is_an_error() {
    robot("", "").status(0).says(&["warning: the input is empty"]);
    robot("", "hello\n").status(1).says(&["no grid"]);
    assert_eq!(robot("", "0 0 0\n").status(0).err, "");
}

#[test]
fn a_fault_deep_in_a_long_line_is_cut_escaped_and_placed() {
    let input = format!("1 300000 1\n{}\x1b{}", "E".repeat(200_000), "W".repeat(99_999));
    let err = robot("", input).status(1).says(&["<stdin>:2:200001", "EEE\\u{1b}WWW"]).err;
    assert!(err.len() < 400 && !err.contains('\x1b'), "{err}");
}

#[test]
fn answers_come_promptly_and_the_terminator_ends_an_open_pipe() {
    let mut child = command("").spawn().unwrap();
    let (mut stdin, mut stdout) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    for grid in ["1 2 1\nEE\n", "1 2 1\nEE\n", "1 2 1\r\nEE\r", "\n1 2 1 EE "] {
        stdin.write_all(grid.as_bytes()).unwrap();
        let mut line = String::new();
        stdout.read_line(&mut line).unwrap();
        assert_eq!(line, "2 step(s) to exit\n");
    }
    stdin.write_all(b"0 0 0\n").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn endless_lines_are_refused_without_waiting_for_their_end() {
    for (start, endless) in
        [("", "9"), ("", "N"), ("", "\0"), ("2 2 1\n", "N"), ("99999 99999 1\n", "N")]
    {
        let mut child = command("").spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(start.as_bytes()).unwrap();
        let mut pieces = std::iter::repeat_n(endless.repeat(4096), 1000);
        assert!(pieces.any(|piece| stdin.write_all(piece.as_bytes()).is_err()), "{endless:?}");
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn the_first_header_must_come_within_16_mib() {
    let prose = |bytes: usize| "Just a line of common prose, 32\n".repeat(bytes / 32);
    let files = folder(&[("late", &(prose(17 << 20) + SAMPLE)), ("out", ANSWERS)]);
    for (words, status) in [("late", 1), ("validate --kattis late", 43), ("check late out", 3)] {
        robot_in(&files, words, "").status(status).says(&["no header in the first 16 MiB"]);
    }

    // This grid starts just in time, and ends far later.
    let grid = format!("1 999999 1\n{}\n", "E".repeat(999_999));
    let output = robot("", prose((16 << 20) - 32) + &grid).status(0);
    assert_eq!(output.out, "999999 step(s) to exit\n");
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut child = command("gen --count 100000000 --seed 1").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for words in ["", "show", "map --json", "fmt", "gen --seed 1", "validate"] {
        let full = fs::File::create("/dev/full").unwrap();
        crate::run(command(words).stdout(full), SAMPLE).status(2).says(&["No space left"]);
    }
}

/// A large file takes the fast path on two threads, and a pipe on one. Blanks before each line keep
/// the same grids from the fast path altogether.
#[test]
fn the_fast_path_changes_no_answer_and_no_place() {
    let clean = robot("gen --count 90000 --shape uniform --seed 1", "").out;
    let clean = robot("gen --suite", "").out.replace("0 0 0\n", &clean);
    let block = 1 << 18;
    for (line_end, at, extra) in [
        ("\n", usize::MAX, ""),
        ("\r\n", usize::MAX, ""),
        ("\n", 7 * block - 1, "X"),
        ("\n", 8 * block, "\n"),
        ("\r\n", 9 * block + 1, "\n1"),
        ("\n", 10 * block + 70, "NS"),
        ("\n", 2 * block, "0 0 0\n"),
    ] {
        let mut input = clean.replace('\n', line_end);
        input.insert_str(at.min(input.len()), extra);
        let general = robot("", input.replace('\n', "\n "));
        let place = |err: &str| {
            err.lines().take(2).collect::<String>().rsplit_once(':').map(|it| it.0.to_owned())
        };

        let files = folder(&[("in", &input)]);
        let from_file =
            command("").stdin(fs::File::open(files.path().join("in")).unwrap()).output().unwrap();
        let piped = robot("", &input);
        assert!(piped.out == general.out && from_file.stdout == general.out.as_bytes(), "{at}");
        assert_eq!((piped.status, place(&piped.err)), (general.status, place(&general.err)));
        assert_eq!(String::from_utf8(from_file.stderr).unwrap(), piped.err);
    }
    assert!(robot("--json", &clean).out == robot("--json", clean.replace('\n', " ")).out);
}
