//! What a student reads follows the system's language, or `--lang`.

use crate::{SAMPLE, folder, robot_in};

/// Asserts that the text has the phrases, and no English word but these.
#[track_caller]
fn is_chinese(words: &str, phrases: &[&str], english: &[&str]) {
    let files = folder(&[("in", SAMPLE), ("bad", "1 1 1\nN\n1 1 2\nN"), ("full/a", "text")]);
    let output = robot_in(&files, &format!("{words} --lang zh"), "").says(phrases);
    let text = output.out + &output.err;
    let answer = ["step", "exit", "before", "loop"];
    let is_word = |it: &&str| it.len() > 3 && !answer.contains(it) && !english.contains(it);
    assert_eq!(text.split(|c: char| !c.is_ascii_lowercase()).find(is_word), None, "{text}");
}

tests! {
    a_path: is_chinese("show in", &["第 2 组数据", "走出网格", "10 step(s) to exit"], &[]);
    a_map: is_chinese("map in", &["1 号环", "图例"], &[]);
    a_fault: is_chinese("bad", &["错误", "第 2 组数据：入口列是 2", "列号从 1 开始"], &[]);
    a_fault_in_fmt: is_chinese("fmt bad", &["入口列是 2"], &[]);
    a_fault_in_own_grids: is_chinese("test a.c --input bad", &["入口列是 2"], &[]);
    a_missing_file: is_chinese("show gone", &["无法读取 gone：文件或文件夹不存在"], &["gone"]);
    a_missing_grid: is_chinese("show in --grid 9", &["没有第 9 组数据"], &[]);
    a_full_folder: is_chinese("test a.c --report full", &["不是空的"], &["full"]);
    a_file_to_keep: is_chinese("test a.c --save full/a", &["不能用"], &["full"]);
}

/// Other systems do not keep their language in a variable.
#[cfg(target_os = "linux")]
#[test]
fn only_a_students_commands_follow_the_system() {
    let in_china =
        |words| crate::run(crate::command(words).env("LANGUAGE", "zh_CN"), "1 1 2\nN\n0 0 0\n");
    for words in ["", "show", "fmt"] {
        in_china(words).status(1).says(&["入口列是 2"]);
    }
    for words in ["show --lang en", "validate"] {
        assert!(in_china(words).status(1).err.is_ascii(), "{words}");
    }
}
