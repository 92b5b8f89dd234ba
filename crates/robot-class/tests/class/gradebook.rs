//! A download and a sheet, together. Each program gets 0, so the marks show only where they land.

use std::path::Path;

use robot_class::download::{NameEncoding, read_class};
use robot_class::report_folder::{Results, Wording};
use robot_class::{Gradebook, Request, Solution};
use robot_kit::draw::terminal::Charset;
use robot_kit::error::Result;
use robot_kit::locale::{Locale, Message};
use robot_tester::{Evidence, Settings};

use crate::{Download, OneInEachFolder, open};

const CHINESE: &str = "序号,学号,姓名,Mark\n1,2023010110,张三,\n2,2023010111,李四,\n3,2023010112,王五,\n4,2023010113,赵六,\n";
const MOODLE: &str = "Identifier,Full name,Group,Mark\nParticipant 1,Bo Wu,Team B,\n\
    Participant 2,Ann Lee,Team A,\nParticipant 3,Ann Lee,Team A,\nParticipant 4,Cy Ng,Team B,\n";

fn request() -> Request<'static> {
    let (path, names) = (Path::new("sheet.csv"), NameEncoding::default());
    Request { path, column: "Mark", id_column: None, points: 10.0, replaces_marks: false, names }
}

#[derive(Debug)]
struct Marked {
    /// Each as `solution|sheet_row|mark`.
    results: Vec<String>,
    sheet: String,
    said: String,
}

impl Marked {
    #[track_caller]
    fn has(self, results: &[&str]) -> Self {
        assert_eq!(self.results, results, "{}", self.said);
        self
    }

    #[track_caller]
    fn says(self, phrase: &str) -> Self {
        assert!(self.said.contains(phrase), "no {phrase:?} in:\n{}", self.said);
        self
    }
}

/// A submission's first source is taken for its program, and the others are not used.
fn try_to_mark(files: &[&str], sheet: &str, request: &Request<'_>) -> Result<Marked> {
    let download = Download::zip(&files.iter().map(|name| (name, "")).collect::<Vec<_>>());
    let mut gradebook = Gradebook::new(sheet.as_bytes(), request)?;
    let class = read_class(&download.path, request.names, &gradebook.roster, &OneInEachFolder)?;
    let found = gradebook.find_rows(&class.submissions)?;

    let english = Locale::default();
    let wording = Wording { charset: Charset::Ascii, feedback: english, table: english };
    let mut results = Results::new(wording, Some(gradebook));
    for (nth, submission) in class.submissions.into_iter().enumerate() {
        let sources = open(&submission)?.files;
        let solution = Solution::Submission(submission);
        let mut tested = solution.untested(Message::untranslated(""), &Settings::default());
        if let [_, others @ ..] = &sources[..] {
            tested.report.evidence =
                Evidence::Compiler { message: String::new(), remark: None, hints: Vec::new() };
            tested.report.not_used = others.iter().map(|it| it.name.clone()).collect();
        }
        results.add(nth, &solution, &tested);
    }

    let files = results.for_the_teacher();
    let records =
        csv::Reader::from_reader(&files[0].bytes[..]).into_records().map(|it| it.unwrap());
    Ok(Marked {
        results: records.map(|row| [0, 17, 18].map(|at| &row[at]).join("|")).collect(),
        sheet: String::from_utf8(files[1].bytes.clone()).unwrap(),
        said: results.warnings().chain([&found]).map(|it| it.to_string() + "\n").collect(),
    })
}

fn mark(files: &[&str], sheet: &str) -> Marked {
    try_to_mark(files, sheet, &request()).unwrap()
}

fn mark_by(id_column: &str, files: &[&str], sheet: &str) -> Marked {
    try_to_mark(files, sheet, &Request { id_column: Some(id_column), ..request() }).unwrap()
}

#[test]
fn names_in_canvass_form_go_to_their_own_rows() {
    mark(&["01_2023010112_王五.c", "02_2023010110_张三.c"], CHINESE)
        .has(&["01_2023010112_王五.c|4|0", "02_2023010110_张三.c|2|0"])
        .says("matched 2 of 2 submissions to rows of sheet.csv, by `学号`, `姓名`\n")
        .says("sent nothing in this download: row 3 (2023010111 李四), row 5 (2023010113 赵六)\n");
}

#[test]
fn a_class_number_puts_no_students_together() {
    for start in ["", "cs_"] {
        let files = [
            "2301_2023010110_a.c",
            "2301_2023010111_b.c",
            "2302_2023010112_c.c",
            "2302_2023010113_d.c",
        ];
        let files = files.map(|name| format!("{start}{name}"));
        let marked = mark(&files.each_ref().map(String::as_str), CHINESE);
        assert_eq!(marked.sheet.matches(",0\n").count(), 4, "{marked:?}");
    }
}

#[test]
fn a_folder_with_two_students_is_split_whatever_the_builds_say() {
    mark(&["1班/2023010110.c", "1班/2023010111.c", "2班/王五.c", "2班/赵六.pdf"], CHINESE).has(&[
        "1班/2023010110.c|2|0",
        "1班/2023010111.c|3|0",
        "2班/王五.c|4|0",
        "2班/赵六.pdf|5|",
    ]);
}

#[test]
fn a_strangers_program_earns_nothing_for_the_file_beside_it() {
    mark(&["1班/unknown.c", "1班/张三.c", "李四.c"], CHINESE)
        .has(&["1班|2|", "李四.c|3|0"])
        .says("1班 would get 0, but row 2 (2023010110 张三) stays as it is");
}

#[test]
fn a_doubtful_submission_is_named_with_its_rows() {
    mark(&["2023010112_李四.c", "王五.c", "王五.pdf", "钱七.c"], CHINESE)
        .has(&["2023010112_李四.c||", "王五.c|4|0", "王五.pdf|4|", "钱七.c||"])
        .says("It fits row 3 (2023010111 李四), row 4 (2023010112 王五)\n")
        .says("add --id-column): 钱七.c\n");
}

#[test]
fn a_namesake_with_another_id_is_named() {
    mark(&["2021990000_张三.c", "李四.c"], CHINESE)
        .has(&["2021990000_张三.c||", "李四.c|3|0"])
        .says("It fits row 2 (2023010110 张三), but the rest of its path shows that it may be someone");
}

#[test]
fn one_canvas_students_files_are_one_row() {
    mark(
        &["leeann_101_7_a.c", "leeann_101_8_b.c"],
        "Student,ID,Mark\n\"Lee, Ann\",101,\n\"Wu, Bo\",102,\n",
    )
    .has(&["leeann_101|2|0"]);
}

#[test]
fn a_platforms_id_tells_namesakes_apart() {
    mark(&["Ann Lee_3_assignsubmission_file/2.c"], MOODLE)
        .has(&["Ann Lee_3_assignsubmission_file|4|0"]);
    let sheet = "Name,Username,Mark\nWei Li,weili,\nWei Li,weili2,\n";
    let file = "hw_weili_attempt_2026-03-11-10-00-00_a.c";
    mark(&[file], sheet).has(&[&format!("{file}|2|0")]);
}

#[test]
fn a_namesake_who_is_not_in_the_sheet_gets_no_mark() {
    let files =
        ["Ann Lee_2", "Bo Wu_1", "Cy Ng_99"].map(|it| format!("{it}_assignsubmission_file/a.c"));
    let marked = mark(&files.each_ref().map(String::as_str), MOODLE);
    assert_eq!(marked.results[2], "Cy Ng_99_assignsubmission_file||");
    marked.says("matched 2 of 3");
}

#[test]
fn a_groups_id_is_no_students() {
    let files = ["Cy Ng_4_assignsubmission_file/a.c", "Team A_1_assignsubmission_file/a.c"];
    let results = ["Cy Ng_4_assignsubmission_file|5|0", "Team A_1_assignsubmission_file||"];
    mark(&files, MOODLE).has(&results);
    mark_by("Identifier", &files, MOODLE).has(&results);
}

#[test]
fn anonymous_marking_goes_by_the_id() {
    let file = "Participant_2_assignsubmission_file";
    let sheet = "Identifier,Status,Mark\nParticipant 1,Draft,\nParticipant 2,Draft,\n";
    mark(&[&format!("{file}/a.c")], sheet).has(&[&format!("{file}|3|0")]);
}

#[test]
fn short_numbers_are_ids_only_if_the_teacher_says_so() {
    let sheet = "Name,Quiz,Mark\nAnn Lee,2,\nBo Wu,1,\n";
    let refusal = try_to_mark(&["1.c", "2.c"], sheet, &request()).unwrap_err();
    assert!(refusal.to_string().contains("--id-column"));
    mark_by("quiz", &["1.c", "2.c"], sheet).has(&["1.c|3|0", "2.c|2|0"]);
}

#[test]
fn a_cell_with_something_in_it_is_kept() {
    let files = ["Al.c", "Bo.c", "Cy.c"];
    let sheet = "Name,Mark\nAl,EX\nBo,Needs Grading\nCy,7.5\nDi,3\n";
    let marked = mark(&files, sheet).has(&["Al.c|2|", "Bo.c|3|0", "Cy.c|4|"]);
    assert_eq!(marked.sheet, "Name,Mark\nAl,EX\nBo,0\nCy,7.5\nDi,3\n");
    let marked =
        marked.says("Al.c would get 0, but row 2 (Al) stays as it is: its cell already has `EX`");
    assert!(!marked.said.contains("sent nothing"));

    let replaced = try_to_mark(&files, sheet, &Request { replaces_marks: true, ..request() });
    assert_eq!(replaced.unwrap().sheet, "Name,Mark\nAl,0\nBo,0\nCy,0\nDi,3\n");
}

#[test]
fn a_row_with_too_many_cells_costs_only_its_own_mark() {
    mark(&["100001.c", "100002.c"], "Id,Name,Mark\n100001,Lee, Al,\n100002,Bo,\n")
        .has(&["100001.c|2|", "100002.c|3|0"])
        .says("more cells than the header");
}

#[test]
fn rows_are_numbered_as_in_a_spreadsheet() {
    for line_end in ["\n", "\r\n", "\r"] {
        let sheet = "\nTitle\nName,Note,Mark\nAl,\"two\nlines\",\n\nBo,,".replace('\n', line_end);
        mark(&["Al.c", "Bo.c"], &sheet).has(&["Al.c|4|0", "Bo.c|6|0"]);
    }
}

#[test]
fn a_title_is_found_as_a_teacher_would_type_it() {
    let sheet =
        "Name,HW 1 (88),HW 10 <MaxPoints:7>,Lab [Total Pts: 7] |5,lab 2,Lab 2,成 绩\nAl,,,,,,\n";
    for (column, row) in [
        ("hw1", "0,,,,,"),
        ("hw 10", ",0,,,,"),
        ("Lab", ",,0,,,"),
        ("Lab 2", ",,,,0,"),
        ("成绩", ",,,,,0"),
    ] {
        let marked = try_to_mark(&["Al.c"], sheet, &Request { column, ..request() }).unwrap();
        assert!(marked.sheet.ends_with(&format!("\nAl,{row}\n")), "{column}: {}", marked.sheet);
    }
}

macro_rules! refused {
    ($($name:ident: $sheet:literal => $cause:literal;)*) => {$(
        #[test]
        fn $name() {
            let refusal = try_to_mark(&["Al.c"], $sheet, &request()).unwrap_err().to_string();
            assert!(refusal.contains($cause), "{refusal}");
        }
    )*};
}

refused! {
    a_missing_column_is_refused: "Name,Marks\nAl,\n" => "no column `Mark`. Its columns are `Name`, `Marks`";
    a_title_that_fits_twice_is_refused: "Name,Mark (1),Mark (2)\nAl,,\n" => "`Mark (1)`, `Mark (2)`";
    another_classs_sheet_is_refused: "Name,Mark\nBo,\n" => "One of them is Al.c";
    an_open_quote_is_refused: "Name,Mark\nAl,\"\nBo,\n" => "row 2 is not closed";
    a_workbook_is_refused: "PK\x03\x04\0\0" => "Save it as CSV";
    an_empty_sheet_is_refused: "" => "empty";
}
