//! The released interface. If a test here fails, fix the product: add to these, and change nothing.
//!
//! The whole JSON of `solve`, `show` and `map`, and most statuses, are pinned with their commands.

use std::fs;
use std::path::Path;

use clap::CommandFactory;

use crate::{ANSWERS, SAMPLE, folder, read, robot, robot_in};

#[test]
fn commands_keep_their_flags_and_defaults() {
    let released = [
        ("solve", "json"),
        ("test", "time-limit=2 budget=20 seed= save= ascii json input= class= report="),
        ("show", "grid= ascii svg= json from="),
        ("map", "grid= ascii svg= json"),
        ("gen", "count=1 rows=1-10 cols=1-10 shape=path exit= loop= seed= suite essentials"),
        ("validate", "kattis testset= group="),
        ("fmt", ""),
        ("check", "appes testset= group="),
        ("export", "format=pairs per-file=50 essentials zip"),
        ("completions", ""),
    ];
    let cli = robot_cli::commands::Cli::command();
    for (name, flags) in released {
        let command = cli.find_subcommand(name).expect(name);
        let present: Vec<_> = command.get_arguments().filter_map(describe).collect();
        for flag in flags.split_whitespace() {
            assert!(present.iter().any(|it| it == flag), "{name} has {present:?}, but no {flag}");
        }
        robot(&format!("{name} -h"), "").status(0);
        robot(&format!("help {name}"), "").status(0);
    }
    for flag in ["-V", "--version"] {
        robot(flag, "").status(0).says(&[concat!("robot ", env!("CARGO_PKG_VERSION"))]);
    }
}

/// `name` for a switch, and `name=default` for a flag that takes a value.
fn describe(arg: &clap::Arg) -> Option<String> {
    let name = arg.get_long()?;
    if !arg.get_action().takes_values() {
        return Some(name.to_owned());
    }
    let default = arg.get_default_values().first().and_then(|value| value.to_str());
    Some(format!("{name}={}", default.unwrap_or_default()))
}

#[test]
fn readers_keep_their_statuses() {
    let files = folder(&[("good", SAMPLE), ("bad", "1 1 1\nX\n")]);
    for command in ["", "solve", "show", "map", "fmt", "validate"] {
        for (words, status) in [("good", 0), ("-", 0), ("bad", 1), ("gone.in", 2), ("--no", 2)] {
            robot_in(&files, &format!("{command} {words}"), SAMPLE).status(status);
        }
    }
    for words in ["test", "test gone.c", "export", "export x --per-file 2", "gen --count 0"] {
        robot_in(&files, words, "").status(2);
    }
}

#[test]
fn a_file_may_have_any_name_that_is_no_command() {
    let files = folder(&[("shwo", SAMPLE), ("tests", SAMPLE), ("show", SAMPLE)]);
    for words in ["shwo", "tests", "solve show", "./show", "-- show"] {
        assert_eq!(robot_in(&files, words, "").status(0).out, ANSWERS, "{words}");
    }
}

#[cfg(unix)]
#[test]
fn test_keeps_its_json_fields() {
    let files = folder(&[("a.c", "int main( {")]);
    let report = robot_in(&files, "test --json --seed 7 --save bad.in -- false", "").status(1);
    let report = report.json().remove(0);
    let released = serde_json::json!({
        "solution": "false", "verdict": "RE", "grids": 2, "warnings": [], "seed": 7,
        "input": "1 1 1\nN\n0 0 0\n", "expected": "1 step(s) to exit\n", "actual": "",
    });
    for (field, value) in released.as_object().unwrap() {
        assert_eq!(&report[field], value, "{field}");
    }
    assert!(report["message"].is_string());
    assert_eq!(report["input"], read(&files, "bad.in"));

    let report = robot("test --json -- echo 1", "").status(1).json().remove(0);
    assert!(report["verdict"] == "WA" && report["hint"].is_string());
    let report = robot_in(&files, "test --json a.c", "").status(1).json().remove(0);
    assert!(report["verdict"] == "CE" && report["grids"] == 0 && report["message"].is_string());
    // A file that cannot be tested gets no line.
    assert_eq!(robot_in(&files, "test --json a.c gone.c", "").status(2).json().len(), 1);
}

/// FNV-1a.
fn digest(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn the_bytes_for_a_seed_never_change() {
    let pins: [(&str, u64); _] = [
        ("--seed 1 --count 300", 0x1dd5_9c4b_29e6_3350),
        ("--seed 18446744073709551615 --count 20 --rows 30-60 --cols 30-60", 0x7ff3_7d20_4b88_8573),
        ("--seed 2 --count 300 --shape uniform", 0xbe0b_3909_00d6_33d9),
        ("--seed 3 --count 99 --shape snake", 0x1768_6069_1d74_d247),
        ("--seed 4 --count 99 --shape spiral", 0x1d28_5382_1db9_a08b),
        ("--seed 5 --count 50 --exit 37", 0x92fe_afc0_2de8_157d),
        ("--seed 6 --count 50 --loop 3,8", 0xa634_816a_e5ac_965f),
        ("--seed 7 --count 9 --loop 700,1300 --rows 45-50 --cols 45-50", 0x34fa_2a8c_f968_9b41),
        ("--suite", 0x5ec9_bdad_0cfb_2a60),
        ("--essentials", 0x43c9_3d96_4173_9119),
        ("--seed 0", 0x2b15_6ab8_35e7_bd11),
        ("--seed 8 --count 40 --rows 1 --cols 1-40", 0xfaea_32a5_d749_f49c),
        ("--seed 9 --count 40 --rows 1-40 --cols 1 --shape path", 0x57ea_5193_1958_f6eb),
        ("--seed 10 --count 9 --rows 20-70 --cols 33 --shape uniform", 0x6df2_018b_4bb7_527f),
        ("--seed 11 --count 9 --rows 33 --cols 20-70 --shape snake", 0x82df_1d8c_93a0_c2b7),
        ("--seed 12 --count 9 --rows 20-70 --cols 20-70 --shape spiral", 0xeecf_1c4d_cd1e_1595),
        ("--seed 13 --count 9 --exit 1500 --rows 30-50 --cols 30-50", 0x1ab4_bb11_90e8_2791),
        ("--seed 14 --count 9 --loop 1500,2 --rows 30-50 --cols 30-50", 0xda18_d594_70e3_b01f),
        ("--seed 15 --count 60 --loop 9,1030 --rows 33-50 --cols 33-50", 0xac48_ea56_ea10_5441),
        ("--seed 16 --count 20 --loop 0,100", 0xb161_4ead_67c7_80b6),
    ];
    let actual = pins
        .map(|(options, _)| (options, digest(&robot(&format!("gen {options}"), "").status(0).out)));
    assert_eq!(actual, pins);
}

#[test]
fn the_exported_tests_never_change() {
    let pins: [(&str, &str, u64); _] = [
        ("", ".", 0xd1a5_1f26_6003_2fc5),
        ("--format pairs --per-file 3", ".", 0x7285_8504_4dbe_cb72),
        ("--format kattis", "data", 0x6368_671a_deb0_bb05),
    ];
    for (options, data, pin) in pins {
        let root = folder(&[]);
        robot_in(&root, &format!("export . {options}"), "").status(0);
        assert_eq!(digest(&listing(&root.path().join(data), "")), pin, "{options}");
        if data == "data" {
            for file in KATTIS_FILES {
                assert_ne!(read(&root, file), "");
            }
        }
    }
}

const KATTIS_FILES: [&str; 8] = [
    "problem.yaml",
    "problem_statement/problem.en.tex",
    "input_validators/validate.c",
    "submissions/accepted/solution.c",
    "submissions/wrong_answer/misses_a_loop_from_the_start.c",
    "submissions/wrong_answer/numbers_cells_by_rows.c",
    "submissions/wrong_answer/clears_too_few_marks.c",
    "submissions/wrong_answer/walks_past_the_east_edge.c",
];

/// Each file's name and text, in order of name.
fn listing(folder: &Path, prefix: &str) -> String {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let describe = |path: &Path| {
        let name = format!("{prefix}{}", path.file_name().unwrap().display());
        if path.is_dir() {
            listing(path, &format!("{name}/"))
        } else {
            format!("{name}\n{}", fs::read_to_string(path).unwrap())
        }
    };
    paths.iter().map(|path| describe(path)).collect()
}
