//! `--gradebook` and `feedback.zip`.

use std::fs;
use std::io::Read;

use robot_kit::package::SOLUTION;
use tempfile::TempDir;

use super::wrong;
use crate::{Output, command, folder, read, robot_in, run};

/// It does not build, so it gets its 0 at once.
const BROKEN: &str = "int";

fn mark(class: &[(&str, &str)], sheet: &[u8], column: &str) -> (TempDir, Output) {
    let (class, work) = (folder(class), folder(&[]));
    fs::write(work.path().join("sheet.csv"), sheet).unwrap();
    let mut robot = command("test --report marks --gradebook sheet.csv --points 10 --budget 0.1");
    robot.args(["--column", column, "--class"]).arg(class.path()).current_dir(&work);
    let output = run(&mut robot, "");
    (work, output)
}

/// In `sheet`, `{old>new}` is a cell before and after.
#[track_caller]
fn check_as(
    class: &[(&str, &str)],
    sheet: &str,
    column: &str,
    save: fn(&str) -> Vec<u8>,
) -> Output {
    let changes = regex_lite::Regex::new(r"\{(.*?)>(.*?)\}").unwrap();
    let [before, after] = ["$1", "$2"].map(|it| save(&changes.replace_all(sheet, it)));
    let (work, output) = mark(class, &before, column);
    let written = fs::read(work.path().join("marks/gradebook.csv")).expect(&output.err);
    assert_eq!(written.escape_ascii().to_string(), after.escape_ascii().to_string());
    output
}

#[track_caller]
fn check(class: &[(&str, &str)], sheet: &str, column: &str) -> Output {
    check_as(class, sheet, column, |text| text.into())
}

#[test]
fn moodles_sheet_keeps_its_form() {
    let wrong = wrong();
    let class = [
        ("Ann Lee_31_assignsubmission_file/a.c", SOLUTION),
        ("Ann Lee_3_assignsubmission_file/a.c", &wrong),
        ("Bo Wu_4_assignsubmission_file/a.pdf", ""),
        ("Cy Ng_99_assignsubmission_file/a.c", BROKEN),
    ];
    let sheet = "\u{feff}Identifier,\"Full name\",Seat,Grade,Comment\r\n\
        \"Participant 310\",\"Cy Ng\",31,,\r\n\
        \"Participant 31\",\"Ann Lee\",1,{>10},\"two\r\nlines, \"\"quoted\"\"\"\r\n\
        \"Participant 3\",\"Ann Lee\",2,{\"\">\"8.57\"},\r\n\r\n\
        \"Participant 4\",\"Bo Wu\",5,2,";
    check(&class, sheet, "Grade")
        .says(&["matched 3 of 4", "Cy Ng_99_assignsubmission_file gets no mark"]);
}

#[test]
fn the_options_reach_the_sheet() {
    let files = folder(&[
        ("late/Cy Ng_10_assignsubmission_file/a.c", BROKEN),
        ("sheet.csv", "Nummer;Grade\nTeilnehmer/in10;3\nTeilnehmer/in31;10\n"),
    ]);
    let late_pass = |words: &str| {
        let start = "test --class late --report marks --gradebook sheet.csv --column grade";
        robot_in(&files, &format!("{start} {words}"), "")
    };
    late_pass("").status(2).says(&["--points"]);
    late_pass("--points 10").status(2).says(&["--id-column"]);
    assert!(!files.path().join("marks").exists());
    late_pass("--points 10 --id-column Nummer --replace-marks").status(1);
    assert!(read(&files, "marks/gradebook.csv").ends_with("in10;0\nTeilnehmer/in31;10\n"));
    assert!(read(&files, "marks/results.csv").ends_with(",2,0\r\n"));
}

#[test]
fn canvass_sheet_keeps_its_form() {
    let canvas = [("leeann_101_7_a.c", BROKEN), ("wubo_LATE_102_8_a.c", BROKEN)];
    let sheet = "Student,ID,SIS User ID,Robot (5)\n    Points Possible,,,10.00\n\
        \"Lee, Ann\",101,102,{>0}\n\"Wu, Bo\",102,0077,{>0}\n";
    check(&canvas, sheet, "Robot");
}

#[test]
fn a_mark_has_the_sheets_decimal_sign() {
    let wrong = wrong();
    let canvas = [("leeann_101_7_a.c", &*wrong), ("wubo_LATE_102_8_a.c", BROKEN)];
    check(&canvas, "Name;Note\rAnn Lee;{>8,57}\rBo Wu{>;0}\r", "Note");
    check(&canvas, "Name,Most,Note\nAnn Lee,\"10,00\",{>\"8,57\"}\n", "Note");
}

#[test]
fn blackboards_sheet_stays_in_utf16() {
    let blackboard = [("HW_3_li_wei_attempt_2026-03-11-10-00-00_a.c", BROKEN)];
    let sheet = "\u{feff}\"Name\"\t\"Username\"\t\"HW |7\"\n\"李\"\t\"li_wei\"\t{\"\">\"0\"}\n";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    check_as(&blackboard, sheet, "HW |7", utf16);
}

#[test]
fn brightspaces_students_are_found_by_name() {
    let brightspace = [("11-7 - Mary Ann Lee - Mar 9, 2026 905 AM/a.c", BROKEN)];
    let sheet = "Id,Last,First,HW,End\n#11,Lee,Ann,,#\n#52,Lee,Mary Ann,{>0},#\n";
    check(&brightspace, sheet, "HW");
}

#[test]
fn a_teachers_own_list_is_matched_by_what_is_in_the_names() {
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let sheet =
        "成绩,,,\n序号,学号,姓名,成绩\n1,002601,张三,{>0}\n2,002602,李四,{>0}\n3,002603,张三丰,\n";
    check_as(&[("002601.c", BROKEN), ("hw_1_002602/a.c", BROKEN)], sheet, "成绩", gbk);
    check_as(&[("张三作业/张三.c", BROKEN), ("1-李四.c", BROKEN)], sheet, "成绩", gbk);
    let class = [("ann_lee_hw3.c", BROKEN), ("Zoe\u{308} Wu hw3/a.c", BROKEN)];
    check(&class, "Name,Mark\n\"Wu, Zoë\",{>0}\nAnn Lee,{>0}\nAnn Lee Smith,\n", "Mark");
}

#[test]
fn feedback_goes_back_under_the_platforms_names() {
    let moodle = ["Al_1_assignsubmission_file_a.c", "Bo Wu_2_assignsubmission_file_/b.c"];
    let to_moodle =
        ["Al_1_assignsubmission_file_/feedback.txt", "Bo Wu_2_assignsubmission_file_/feedback.txt"];
    let canvas = ["al_1_70_a.c", "wubo_LATE_2_80_b-1.c"];
    let to_canvas = ["al_1_70_feedback.txt", "wubo_LATE_2_80_feedback.txt"];
    for (sent, returned) in [(moodle, to_moodle), (canvas, to_canvas)] {
        let (work, _) = mark(&sent.map(|name| (name, BROKEN)), b"Name,Mark\nAl,\nBo Wu,\n", "Mark");
        let file = fs::File::open(work.path().join("marks/feedback.zip")).unwrap();
        let mut zip = zip::ZipArchive::new(file).unwrap();
        assert_eq!(zip.len(), 2);
        for (sent, returned) in sent.iter().zip(returned) {
            let mut text = String::new();
            zip.by_name(returned).unwrap().read_to_string(&mut text).unwrap();
            assert!(text.contains(&format!("{sent}:1")), "{text}");
        }
    }
}
