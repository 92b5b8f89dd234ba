//! Downloads as the course platforms deliver them, each as a zip and as a folder.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use robot_class::download::{Class, Contents, NameEncoding, Submission};
use robot_kit::error::Error;

use crate::{Download, open, read_class, said, zip};

const REPORT: &str = "\u{feff}solution,verdict,grids,hint,warnings,student,id,score\r\n";

fn paths(contents: &Contents) -> Vec<&str> {
    contents.files.iter().map(|it| it.path.as_str()).collect()
}

/// Each row as `name|student|id|files`.
fn rows(class: &Class) -> Vec<String> {
    let row = |it: &Submission| {
        let [student, id] = [&it.student, &it.id].map(|it| it.as_deref().unwrap_or(""));
        format!("{}|{student}|{id}|{}", it.name, paths(&open(it).unwrap()).join(","))
    };
    class.submissions.iter().map(row).collect()
}

#[track_caller]
fn check(names: &[&str], expected: &[&str]) -> Class {
    let files: Vec<_> = names.iter().map(|name| (*name, REPORT)).collect();
    assert_eq!(rows(&Download::folder(&files).class()), expected, "as a folder");
    let download = Download::zip(&files);
    assert_eq!(rows(&download.class()), expected, "as a zip");
    download.class()
}

#[test]
fn blackboard() {
    let class = check(
        &[
            "HW_3 b_li_wei_attempt_2026-03-11-10-00-00.txt",
            "HW_3 b_li_wei_attempt_2026-03-11-10-00-00_old.c",
            "HW_3 b_li_wei_attempt_2026-03-11-10-00-01.txt",
            "HW_3 b_li_wei_attempt_2026-03-11-10-00-01_a-1.c",
            "HW_3 b_li_wei_attempt_2026-03-11-10-00-01_b.c",
            "HW_3 b_wu_wei_attempt_2026-03-11-10-00-00.txt",
        ],
        &[
            "HW_3 b_li_wei|li_wei|li_wei|a-1.c,b.c",
            "HW_3 b_wu_wei_attempt_2026-03-11-10-00-00.txt|wu_wei|wu_wei|",
        ],
    );
    let note = class.submissions[0].notes[0].to_string();
    assert!(note.contains("latest of 2 attempts") && note.contains("old.c"), "{note}");
    check(
        &["hw_jo_attempt_2026-03-11-10-00-00.txt", "hw_jo_attempt_2026-03-11-10-00-00_a.c"],
        &["hw_jo_attempt_2026-03-11-10-00-00_a.c|jo|jo|a.c"],
    );
}

#[test]
fn brightspace() {
    check(
        &[
            "1-9 - Jo Li - Mar 9, 2026 1205 AM/old.c",
            "1-9 - Jo Li - Mar 9, 2026 905 AM/new.c",
            "2-9 - Jo Li - Mar 30, 2026 1159 PM - old.c",
            "2-9 - Jo Li - Apr 1, 2026 105 AM - new - copy.c",
            "3-9 - Team 1 - Al - 9 March, 2026 1259 PM/old.c",
            "3-9 - Team 1 - Bo - 9 March, 2026 100 PM/new.c",
            "index.html",
        ],
        &[
            "1-9 - Jo Li - Mar 9, 2026 905 AM|Jo Li|1|new.c",
            "2-9 - Jo Li - Apr 1, 2026 105 AM - new - copy.c|Jo Li|2|new - copy.c",
            "3-9 - Team 1 - Bo - 9 March, 2026 100 PM|Team 1 - Bo|3|new.c",
        ],
    );
}

#[test]
fn canvas() {
    let class = check(
        &[
            "lijo_1_10_a.c",
            "lijo_1_11_a-1.c",
            "lijo_1_12_poj-1573.c",
            "lijo_LATE_2_13_b.c-2.txt",
            "wu_3_text.html",
            "by mail.c",
            "grades.csv",
        ],
        &[
            "by mail.c|||by mail.c",
            "lijo_1|lijo|1|a.c,poj-1573.c",
            "lijo_LATE_2_13_b.c-2.txt|lijo|2|b.c.txt",
            "wu_3_text.html|wu|3|",
        ],
    );
    assert!(class.submissions[1].notes[0].to_string().ends_with("left out: lijo_1_10_a.c."));
    check(
        &["anon_x7Bq2_5_a.c", "anon_x7Bq2_6_1_b.c", "LATE_anon_12345_7_a.c"],
        &["LATE_anon_12345_7_a.c||anon_12345|a.c", "anon_x7Bq2||anon_x7Bq2|a.c,1_b.c"],
    );
    check(&["1_5_a.c", "1_6_b.c", "LATE_2_7_a.c"], &["1||1|a.c,b.c", "LATE_2_7_a.c||2|a.c"]);

    // A file's own name may be no more than its extension.
    let files = [("al_1_5_.zip", zip(&[("a.c", "")])), ("bo_2_6_b.c", Vec::new())];
    assert_eq!(rows(&Download::zip(&files).class())[0], "al_1_5_.zip|al|1|a.c");
}

#[test]
fn canvas_tells_a_students_own_number_from_its_own() {
    let download = Download::zip(&[
        ("al_1_10_main-1.c", ""),
        ("al_1_11_main-2.c", "#include \"part-1.c\"\n#include \"rule.c\""),
        ("al_1_12_part-1.c", ""),
        ("al_1_13_rule-1.c", ""),
        ("bo_2_14_a.c", ""),
    ]);
    let class = download.class();
    assert_eq!(rows(&class)[0], "al_1|al|1|main.c,part-1.c,rule.c");
    assert!(said(&class.submissions[0].notes)[0].ends_with("left out: al_1_10_main-1.c."));
    check(&["al_LATE_1_5_a.c", "al_LATE_1_6_b.c"], &["al_LATE_1|al|1|a.c,b.c"]);
}

#[test]
fn a_later_attempt_without_code_does_not_count() {
    let names = [
        "hw_jo_attempt_2026-03-10-10-00-00_old.c",
        "hw_jo_attempt_2026-03-11-10-00-00_new.c",
        "hw_jo_attempt_2026-03-12-10-00-00_report.pdf",
        "1-9 - Al - Mar 9, 2026 905 AM/a.c",
        "1-9 - Al - Mar 10, 2026 905 AM/report.pdf",
    ];
    let rows = [
        "1-9 - Al - Mar 9, 2026 905 AM|Al|1|a.c",
        "hw_jo_attempt_2026-03-11-10-00-00_new.c|jo|jo|new.c",
    ];
    let class = check(&names, &rows);
    assert!(said(&class.submissions[1].notes)[0].contains("report.pdf"));
}

#[test]
fn moodle() {
    check(
        &[
            "A-Jo Li_1_assignsubmission_file_/x/a.c",
            "A-Jo Li_1_assignsubmission_onlinetext_/onlinetext.html",
            "A-Jo Li_2_assignsubmission_file_a-1.c",
            "A-Jo Li_2_assignsubmission_file_b.c",
            "Default group_assignsubmission_file/a.c",
            "Participant_3_assignsubmission_onlinetext/onlinetext.html",
        ],
        &[
            "A-Jo Li_1_assignsubmission_file_|A-Jo Li|1|x/a.c",
            "A-Jo Li_2|A-Jo Li|2|a-1.c,b.c",
            "Default group_assignsubmission_file|Default group||a.c",
            "Participant_3_assignsubmission_onlinetext|Participant|3|",
        ],
    );
    check(
        &["hw/Jo_1_assignsubmission_file/a.c", "hw/Jo_1_assignsubmission_file/b.c"],
        &["Jo_1_assignsubmission_file|Jo|1|a.c,b.c"],
    );
}

#[test]
fn names_that_only_look_like_canvas_are_not_merged() {
    for names in [
        &["hw_3_1001_a.c", "hw_3_1002_b.pdf", "hw_3_1003_c.rar"][..],
        &["hw_3_1001_a.c", "hw_3_1002_b.pdf", "hw_4_1003_c.c"],
        &["hw_3_1001_a.c", "hw_3_1002_b.pdf", "lab_3_1003_c.c"],
        &["hw_3_1001_a.c", "hw_3_1002_b.pdf", "lab_4_1001_a.c"],
        &["hw_3_1001_a.c", "hw_3_1002_b.pdf", "lab_4_1003_c.c", "d.c", "e.c", "f.c", "g.c"],
    ] {
        let files: Vec<_> = names.iter().map(|name| (name, "")).collect();
        let submissions = Download::folder(&files).class().submissions;
        assert_eq!(submissions.len(), names.len(), "{names:?}");
        assert!(submissions.iter().all(|it| it.id.is_none()), "{names:?}");
    }
}

#[test]
fn a_folder_around_the_class_is_opened_and_a_students_own_is_not() {
    let class = check(
        &["x/hw/a/m.c", "x/hw/.net b/m.c", "x/grades.csv", ".git/HEAD", "__MACOSX/x/._a"],
        &[".net b|||m.c", "a|||m.c"],
    );
    assert_eq!(
        said(&class.warnings),
        [
            ".git is left out: a tool made it",
            "x/grades.csv is left out: it is no source file, and nothing says whose it is"
        ]
    );
    check(&["hw/a/m.c", "hw/b/m.c", "mine.c"], &["hw/a|||m.c", "hw/b|||m.c", "mine.c|||mine.c"]);
    check(&["a/m.c", "b.pdf"], &["a|||m.c", "b.pdf|||"]);
    check(&["a/m.c", "a/n.c", "b.c"], &["a|||m.c,n.c", "b.c|||b.c"]);
    check(&["a/src/m.c", "a/report.pdf"], &["a|||src/m.c"]);
    check(
        &["1/a/m.c", "1/b/m.c", "1/c/c.pdf", "1/list.csv", "2/x/d/m.c", "2/x/e/m.c"],
        &["1/a|||m.c", "1/b|||m.c", "1/c|||", "2/d|||m.c", "2/e|||m.c"],
    );

    let inner = zip(&[("a.c", ""), ("b.c", "")]);
    let download = Download::folder(&[("cs_101_2026_hw.zip", inner)]);
    assert_eq!(rows(&download.class()), ["a.c|||a.c", "b.c|||b.c"]);
}

#[test]
fn an_earlier_report_is_no_student_and_no_source() {
    let report =
        ["results.csv", "a.c.txt", "gradebook.csv", "feedback.zip"].map(|it| format!("marks/{it}"));
    let names: Vec<_> = report.iter().map(String::as_str).chain(["a.c"]).collect();
    let class = check(&names, &["a.c|||a.c"]);
    assert_eq!(said(&class.warnings), ["marks is left out: it is an earlier report"]);
    let files = [("a.c", ""), ("marks/results.csv", REPORT), ("marks/a.c.txt", "")];
    assert_eq!(paths(&Download::folder(&files).contents()), ["a.c"]);
    let own_table = [("a.c", ""), ("b/results.csv", "1,2"), ("b/b.c.txt", "")];
    assert_eq!(Download::folder(&own_table).class().submissions.len(), 2);
}

#[test]
fn a_name_that_occurs_twice_keeps_both_files() {
    let download = Download::zip(&[("a.c", "1"), ("a.c", "2"), ("b/m.c", "3"), ("b/m.c", "4")]);
    let class = download.class();
    assert_eq!(rows(&class), ["a.c|||a.c", "a.c (2)|||a.c", "b|||m.c,m.c (2)/m.c"]);
    let opened: Vec<_> = class.submissions.iter().map(|it| open(it).unwrap()).collect();
    let bytes: Vec<_> = opened.iter().flat_map(|it| &it.files).map(|it| it.bytes[0]).collect();
    assert_eq!(bytes, b"1234");
    assert!(opened[2].left_out[0].to_string().starts_with("b/m.c occurs twice"));
}

#[test]
fn names_in_other_encodings_stay_apart() {
    let names: [&[u8]; 5] = [
        b"\xb3\\\xa5\\/a.c",
        b"\xb3\\\xbb\\\\a.c",
        b"\xb3\\\xbb\\\\b.c",
        b"\x82/a.c",
        b"\xc3\xa9/a.c",
    ];
    let download = Download::zip(&names.map(|name| (name, "")));
    assert_eq!(
        rows(&download.class()),
        ["é|||a.c", "é (2)|||a.c", "│\\Ñ\\|||a.c", "│\\╗\\|||a.c,b.c"]
    );
    let class = read_class(&download.path, "big5".parse().unwrap()).unwrap();
    assert_eq!(rows(&class)[2..], ["許功|||a.c", "許蓋|||a.c,b.c"]);
    assert!("utf-16".parse::<NameEncoding>().is_err());
}

#[test]
fn chinese_names_are_read_without_the_option() {
    for (encoding, names) in [
        (encoding_rs::GBK, &["张三.c"][..]),
        (encoding_rs::GBK, &["2023010110_李四.c", "2023010111_王五.c"]),
        // The bytes of the last name are valid UTF-8 too.
        (encoding_rs::GBK, &["张三.c", "李四.c", "郑伟.c"]),
        (encoding_rs::BIG5, &["林志豪.c", "許功蓋.c", "陳怡君.c"]),
    ] {
        let files: Vec<_> = names.iter().map(|name| (encoding.encode(name).0, "")).collect();
        let class = Download::zip(&files).class();
        assert_eq!(class.submissions.iter().map(|it| &it.name).collect::<Vec<_>>(), names);
        assert!(said(&class.warnings)[0].contains("--name-encoding"));
    }
}

#[test]
fn a_name_marked_as_utf8_is_not_decoded_again() {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    writer.start_file("张三.c", zip::write::SimpleFileOptions::default()).unwrap();
    let download = Download::folder(&[("hw.zip", writer.finish().unwrap().into_inner())]);
    let class = read_class(&download.path.join("hw.zip"), "gbk".parse().unwrap()).unwrap();
    assert_eq!(class.submissions[0].name, "张三.c");
}

#[cfg(target_os = "linux")]
#[test]
fn odd_names_and_links_on_disk_merge_nobody() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};

    let download = Download::folder(&[("a/m.c", "")]);
    for name in [b"\xd5\xc5.c", b"\xc0\xee.c"] {
        std::fs::write(download.path.join(std::ffi::OsStr::from_bytes(name)), "").unwrap();
    }
    symlink("..", download.path.join("a/up")).unwrap();
    assert_eq!(download.class().submissions[0].name, r"\xc0\xee.c");
    let class = read_class(&download.path, "gbk".parse().unwrap()).unwrap();
    assert_eq!(rows(&class), ["a|||m.c", "张.c|||张.c", "李.c|||李.c"]);
}

#[test]
fn paths_are_safe_and_differ_in_more_than_case() {
    let names = ["../../a.c", "/etc/b.c", r"C:\x\..\c.c", "A.c", "ETC/b.c", ".. /d.c"];
    assert_eq!(
        paths(&Download::zip(&names.map(|name| (name, ""))).contents()),
        ["A.c", "a.c (2)/a.c", "_/d.c", "ETC/b.c", "etc (2)/b.c", "C_/x/c.c"]
    );
}

#[test]
fn clutter_and_damage_beside_a_program_cost_nothing() {
    let inner = zip(&[("x/in.c", "")]);
    let large = vec![b' '; (16 << 20) + 1];
    let files: [(_, &[u8]); 10] = [
        ("m.c", b""),
        ("backup.zip", b"PK"),
        ("large.c", &large),
        ("more.ZIP", &inner),
        ("node_modules/x/n.c", b""),
        (".history/m.c", b""),
        ("env/pyvenv.cfg", b""),
        ("env/bin/e.c", b""),
        ("venv/Lib/v.c", b""),
        ("venv/own.c", b""),
    ];
    for download in [Download::folder(&files), Download::zip(&files)] {
        let contents = download.contents();
        assert_eq!(paths(&contents), ["m.c", "venv/own.c", "more.ZIP/x/in.c"]);
        let [broken, too_large] = &said(&contents.left_out)[..] else { panic!("{contents:?}") };
        assert!(broken.contains("backup.zip") && too_large.contains("larger than 16 MiB"));
    }
}

#[test]
fn a_limit_or_a_broken_zip_costs_only_its_row() {
    let mut files: Vec<_> = (0..=50_000).map(|nth| (format!("many/{nth}.c"), "")).collect();
    files.extend(["fine.c", "broken.zip"].map(|name| (name.to_owned(), "")));
    files.push(("deep/".repeat(40) + "m.c", ""));
    let download = Download::zip(&files);
    let outcomes = download.class().submissions.into_iter().map(|it| match open(&it) {
        Err(Error::Refused(reason)) => reason.to_string(),
        other => paths(&other.unwrap()).concat(),
    });
    let expected = ["cannot read broken.zip", "32 folders deep", "fine.c", "50000 files"];
    let outcomes: Vec<_> = outcomes.collect();
    assert_eq!(outcomes.len(), expected.len());
    for (outcome, phrase) in outcomes.iter().zip(expected) {
        assert!(outcome.contains(phrase), "{outcome}");
    }
}

fn pick<'a>(random: &mut Pcg32, choices: &[&'a str]) -> &'a str {
    choices[random.next_u32() as usize % choices.len()]
}

/// A class's files. Each source holds `STUDENT FILE`, and has a name that no other has.
fn random_class(random: &mut Pcg32, students: u32) -> Vec<(String, Vec<u8>)> {
    let forms = ["blackboard", "brightspace", "canvas", "moodle", "folders", "look-alike"];
    let form = pick(random, &forms);
    let wrapper = pick(random, &["", "hw/", "term 1/hw/"]);
    let mut files = Vec::new();
    for student in 0..students {
        // Students share names, but the first has one of their own.
        let name = if student == 0 { "al" } else { pick(random, &["jo", "li_wei", ".net b"]) };
        let after = pick(random, &["/", ""]);
        let count =
            if ["folders", "look-alike"].contains(&form) { 1 } else { 1 + random.next_u32() % 3 };
        for _ in 0..count {
            let (nth, day) = (files.len(), 10 + random.next_u32() % 2);
            let start = match (form, after) {
                ("blackboard", _) => format!("h_1_{name}{student}_attempt_2026-03-{day}-10-00-00_"),
                ("brightspace", "/") => format!("{student}-7 - {name} - Mar {day}, 2026 905 AM/"),
                ("brightspace", _) => format!("{student}-7 - {name} - Mar {day}, 2026 905 AM - "),
                ("canvas", _) => format!("{name}_{student}_{nth}_"),
                ("moodle", "/") => format!("{name}_{student}_assignsubmission_file/"),
                ("moodle", _) => format!("{name}_{student}_assignsubmission_file_"),
                ("folders", _) => format!("{name}{student}/"),
                _ => format!("hw_3_{student}_"),
            };
            let text = format!("{student} f{nth}.c").into_bytes();
            files.push(match pick(random, &["plain", "plain", "zipped"]) {
                "plain" => (format!("{wrapper}{start}f{nth}.c"), text),
                _ => (format!("{wrapper}{start}f{nth}.c.zip"), zip(&[("p/m.c", text)])),
            });
        }
    }
    let stray = pick(random, &["grades.csv", "index.html", ".git/HEAD", "marks/results.csv"]);
    if !wrapper.is_empty() || !["folders", "look-alike"].contains(&form) {
        files.push((stray.into(), REPORT.into()));
    }
    files
}

#[test]
fn each_source_is_in_its_students_one_row_or_is_named_as_left_out() {
    let mut random = Pcg32::new(1, 1);
    for round in 0..300 {
        let students = 4 + random.next_u32() % 4;
        let files = random_class(&mut random, students);
        let names: Vec<_> = files.iter().map(|(name, _)| name).collect();
        let download =
            if round % 2 == 0 { Download::zip(&files) } else { Download::folder(&files) };
        let class = download.class();
        assert_eq!(class.submissions.len(), students as usize, "{names:#?}");

        let mut rows_of_file = BTreeMap::<_, usize>::new();
        for submission in &class.submissions {
            let mut owners = BTreeSet::new();
            for file in open(submission).unwrap().files {
                let text = String::from_utf8(file.bytes).unwrap();
                let (student, name) = text.split_once(' ').unwrap();
                owners.insert(student.to_owned());
                *rows_of_file.entry(name.to_owned()).or_default() += 1;
            }
            assert_eq!(owners.len(), 1, "{} of {names:#?}", submission.name);
        }
        let notes: String = class.submissions.iter().map(|it| said(&it.notes).concat()).collect();
        for (nth, path) in names.iter().enumerate() {
            let name = format!("f{nth}.c");
            // A note names an earlier attempt's file, or its folder.
            let is_named = path.split('/').any(|part| part.len() > 8 && notes.contains(part));
            let places = rows_of_file.get(&name).unwrap_or(&0) + usize::from(is_named);
            assert_eq!(places, usize::from(path.contains(&name)), "{path} of {names:#?}");
        }
    }
}
