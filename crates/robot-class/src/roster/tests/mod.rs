//! Classes and their sheets. A row is given by its place below the header.

mod random;

use super::{Match, Roster, Sender};
use crate::sheet::Sheet;

fn find(sheet: &str, id_column: Option<&str>, class: &[Sender]) -> Vec<Match> {
    let sheet = Sheet::read(sheet.as_bytes(), "Mark", None).unwrap();
    let id_column = id_column.map(|title| sheet.header.column(title).unwrap());
    Roster::new(&sheet, id_column).find(&sheet, &class.iter().collect::<Vec<_>>())
}

fn sender(path: &str) -> Sender {
    Sender { paths: vec![path.into()], has_code: true, ..Sender::default() }
}

/// Each line is a path, `=>`, and its row: `2` if it is sure, `2? 3?` if it is doubtful, or `none`.
#[track_caller]
fn together(sheet: &str, id_column: Option<&str>, lines: &[&str]) {
    let paths: Vec<_> = lines.iter().map(|it| it.split_once(" => ").unwrap().0).collect();
    let class: Vec<_> = paths.iter().copied().map(sender).collect();
    let line = |(path, found)| match found {
        Match::Sure { row, .. } => format!("{path} => {}", row + 1),
        Match::Shared(row) => format!("{path} => {}?", row + 1),
        Match::Doubtful(rows) if rows.is_empty() => format!("{path} => none"),
        Match::Doubtful(rows) => {
            let rows: Vec<_> = rows.iter().map(|row| format!("{}?", row + 1)).collect();
            format!("{path} => {}", rows.join(" "))
        }
    };
    let found: Vec<_> = paths.iter().zip(find(sheet, id_column, &class)).map(line).collect();
    assert_eq!(found, lines);
}

/// A test for each class. With `alone`, each path is a class of its own, as in a late pass.
macro_rules! classes {
    ($($name:ident: $sheet:expr, $how:ident $(by $ids:literal)? [$($line:literal),* $(,)?];)*) => {$(
        #[test]
        fn $name() {
            $how($sheet, None$(.or(Some($ids)))?, &[$($line),*]);
        }
    )*};
}

#[track_caller]
fn alone(sheet: &str, id_column: Option<&str>, lines: &[&str]) {
    for line in lines {
        together(sheet, id_column, &[line]);
    }
}

/// Each path by itself, in a class whose other students give their row, their id and their name.
#[track_caller]
fn beside_numbered(sheet: &str, id_column: Option<&str>, lines: &[&str]) {
    for line in lines {
        together(
            sheet,
            id_column,
            &["01_2023010110_张三.c => 1", "02_2023010111_李四.c => 2", line],
        );
    }
}

const CHINESE: &str = "序号,学号,姓名,班级,性别,教师,测验,备注,Mark
1,2023010110,张三,计科2301,男,王老师,3,,
2,2023010111,李　四,计科2301,女,王老师,7,,
3,2023010112,王五,计科2301,男,王老师,1,缓考,
4,2023010113,张三丰,计科2302,男,王老师,9,,
5,2023010114,高峰,计科2302,男,王老师,2,,
6,2023010115,张伟,计科2301,男,王老师,8,,
7,2023010116,张伟,计科2302,女,王老师,6,,
8,2022010101,欧阳娜娜,软工2201,女,王老师,5,重修,
";

const ENGLISH: &str = "Last,First,Username,Email,Id,Group,Status,Modified,Mark
Lee,Ann,alee,ann.lee@uni.edu,0041234,Team A,Submitted,2025-03-01 10:20,
Smith,John,jsmith,js@uni.edu,0041235,Team A,Submitted,2025-03-01 10:21,
Smith,Jane,jsmith2,jane@uni.edu,0041236,Team A,Late,2025-03-02 10:20,
Lee,Mary Ann,al4xk,mal@uni.edu,41237,Team B,Submitted,2025-03-03 10:20,
García,José,main,jg77@uni.edu,20250417.0,Team B,Submitted,2025-03-04 10:20,
Walker,May,tour,mw@uni.edu,B23040110,Team B,Submitted,2025-03-05 10:20,
O'Brien,Zoë,li_wei,zob@uni.edu,Q23040110,Team C,Overdue,2025-03-06 10:20,
";

const MIDDLE_NAMES: &str = r#"Name,Mark
"Johnson, Emily Rose",
"King, Martin Jr.",
Maria Jose Garcia,
Maria Garcia Lopez,
"Smith, John A.",
"Smith, John",
"#;

const NAMESAKES: &str =
    "Name,Login,Mark\nJo Smith,jsmith,\nJo Smith,jsmith2,\nJo Smith,js4xk,\nBo Wu,bwu,\n";

const SHORT_IDS: &str = "No,Name,Quiz,Mark\n1,Al,2,\n2,Bo,1,\n3,Cy,12,\n12,Di,3,\n";

classes! {
    a_row_or_class_number_is_no_id: CHINESE, together [
        "01_2023010112_王五.c => 3", "02_2023010110_张三.c => 1", "2301_李四_7.c => 2", "1.c => none",
        "2302/4.c => none",
    ];
    a_chinese_name_is_found_among_ordinary_words: CHINESE, alone [
        "张三补交/3.cpp => 1", "作业张三.c => 1", "1班张三的机器人.c => 1", "张三第3次作业.c => 1",
        "2023010110张三随便.c => 1", "李四robot.c => 2", "李 四.c => 2", "欧阳娜娜作业.c => 8",
        "２０２３０１０１１０.c => 1",
    ];
    a_chinese_name_within_a_longer_one_does_not_count: CHINESE, alone [
        "张三丰.c => 4", "张三丰作业.c => 4", "李四光.c => 2?", "李四光作业.c => 2?", "王高峰.c => 5?",
        "张三_丰富.c => 4?",
    ];
    words_that_the_whole_class_adds_are_no_part_of_a_name: CHINESE, together [
        "张三寻路.c => 1", "李四寻路.c => 2", "王五寻路.c => 3", "高峰华寻路.c => 5?",
    ];
    a_class_or_a_remark_is_nobodys: CHINESE, alone [
        "软工2201/赵六.c => none", "赵六_重修.c => none", "王老师/赵六.c => none", "软工2201_重修_李四.c => 2",
    ];
    a_contradiction_costs_only_its_own_mark: CHINESE, together [
        "2023010112_李四_robot.c => 2? 3?", "2023010112_王五.c => 3", "2023010199_张三.c => 1",
        "高峰_张三丰.c => 4? 5?",
    ];
    two_programs_for_one_row_are_both_doubtful: CHINESE, together [
        "张三.c => 1?", "2023010110.c => 1?", "李四.c => 2",
    ];
    a_namesake_from_another_class_costs_no_mark: CHINESE, together [
        "2023010110_张三.c => 1", "2021990000_张三.c => 1?", "2023010111_李四.c => 2", "2023010199_李四.c => 2?",
    ];
    an_id_that_is_no_slip_is_a_strangers: CHINESE, alone [
        "2022030517_王五_重修.c => 3?", "2023011012_王五.c => 3", "202301112_王五.c => 3", "王五_20250417.c => 3",
        "2023010112_王五_1380013800.c => 3",
    ];
    a_date_that_most_give_is_no_strangers_id: "Id,Name,Mark\n20231001,Ann Lee,\n20231002,Bo Wu,\n", together [
        "ann_lee_20250417.c => 1", "bo_wu_20250418.c => 2",
    ];
    a_name_that_is_no_slip_is_a_strangers: CHINESE, beside_numbered [
        "2023010112_周杰.c => 3?", "2023010112_王伍.c => 3", "2023010112_WangWu.c => 3", "2023010112_最终版.c => 3",
        "2023010112/未命名1.cpp => 3",
    ];
    an_english_name_may_be_a_strangers_too: ENGLISH, together [
        "0041234_Ann_Lee.c => 1", "0041235_John_Smith.c => 2", "0041236_Priya_Shah.c => 3?",
    ];
    where_few_give_a_name_any_word_may_be_beside_an_id: CHINESE, together [
        "2023010110_模拟.c => 1", "2023010111.c => 2",
    ];
    namesakes_are_told_apart_by_id: CHINESE, together ["张伟2023010116.c => 7", "张伟.c => 6? 7?"];
    namesakes_are_told_apart_only_by_a_whole_username: NAMESAKES, alone [
        "Jo Smith(jsmith).c => 1", "Jo Smith(jsmith2).c => 2", "Jo Smith(jsmith22).c => 1? 2? 3?", "js4xk Jo Smith.c => 3",
    ];
    namesakes_are_told_apart_by_row: CHINESE, together ["06_张伟.c => 6", "07_张伟.c => 7", "01_张三.c => 1"];
    namesakes_are_told_apart_by_class: CHINESE, together ["2302张伟.c => 7", "2301张伟.c => 6"];
    namesakes_are_not_told_apart_by_a_task: CHINESE, together [
        "张伟_6.c => 6? 7?", "01_张三_6.c => 1", "02_李四_6.c => 2",
    ];
    namesakes_are_not_told_apart_by_a_number_of_something_else: CHINESE, beside_numbered [
        "6班_张伟.c => 6? 7?", "实验6_张伟.c => 6? 7?", "张伟(6).c => 6? 7?", "张伟_6.c => 6? 7?",
        "6号张伟.c => 6", "实验6_7张伟.c => 7",
    ];
    a_class_is_not_taken_for_a_row: "序号,班级,姓名,Mark\n1,1班,李娜,\n2,1班,王伟,\n3,2班,陈晨,\n4,2班,王伟,\n", together [
        "1班_李娜_实验2.c => 1", "1班/王伟.c => 2", "2班_陈晨.c => 3", "2班王伟.c => 4",
    ];
    namesakes_are_not_told_apart_by_one_number: CHINESE, alone ["张伟_7.c => 6? 7?", "张伟/8.c => 6? 7?"];
    a_student_who_collects_the_files_is_in_every_path: CHINESE, together [
        "王五收/张三.c => 1", "王五收/李四.c => 2", "王五收/赵六.c => 3?",
    ];
    a_name_is_found_in_any_order_and_spelling: ENGLISH, alone [
        "ann_lee_hw3.c => 1", "Lee, Ann/a.c => 1", "AnnLeeRobot.java => 1", "leeann_101_7_a.c => 1",
        "hw3-ann-lee-anything.c => 1", "jose garcia.c => 5", "GARCI\u{301}A_JOSE\u{301}.c => 5",
        "zoe_obrien.py => 7", "Ann Lee Homework 3.c => 1", "Ann Lee/src/Walker.java => 1",
        "11-7 - Ann Lee - May 9, 2026 905 AM/a.c => 1",
    ];
    a_name_within_a_longer_one_does_not_count: ENGLISH, alone [
        "mary_ann_lee.c => 4", "Sue Ann Lee.c => 1?", "Ann Lee-Chan.c => 1?", "JoAnn Lee.c => 1?",
        "joann_lee.c => none", "ann_chan.c => 1?", "zed/Jane.java => 3?",
        "john_ann_lee.c => 1?",
    ];
    a_middle_name_may_be_left_out: MIDDLE_NAMES, alone [
        "Emily Johnson.c => 1", "king_martin.c => 2", "Emily Rose.c => none", "maria_garcia.c => 3? 4?",
        "John Smith.c => 5? 6?", "john_a_smith.c => 5",
    ];
    a_middle_name_may_share_the_first_names_cell: ENGLISH, alone ["mary_lee.c => 4"];
    a_nickname_proves_nothing: "姓名,昵称,Mark\n张三,周杰,\n李四,robot,\n", alone ["周杰.c => none", "李四.c => 2"];
    a_student_further_along_the_line_has_another_cell: "姓名,Mark,姓名,得分\n张三,,王五,\n李四,,赵六,\n", together [
        "李四.c => 2", "王五.c => none",
    ];
    a_student_earlier_in_the_line_has_another_cell: "姓名,得分,姓名,Mark\n张三,,王五,\n李四,,赵六,\n", together [
        "李四.c => none", "王五.c => 1",
    ];
    a_username_is_a_whole_word: ENGLISH, alone [
        "robot-jsmith2/robot.c => 3", "robot-jsmith/robot.c => 2", "jsmith_2.c => 2", "jsmith3.c => 2?",
        "jsmith23.c => 2?", "jsmith02.c => 2?", "jsmith2x.c => 3?", "kalee.c => none", "Lee, Mary Ann(al4xk)/a.c => 4",
        "HW_3_li_wei_attempt_2026-03-11-10-00-00_a.c => 7", "jg77@uni.edu.c => 5", "zed.js => none",
    ];
    a_username_may_be_an_ordinary_word: ENGLISH, together [
        "alee/main.c => 1", "zed/main.c => 5?", "tour-jsmith/a.c => 2", "tour-jsmith2/a.c => 3",
        "tour-zed/a.c => 6?",
    ];
    an_id_is_found_as_a_spreadsheet_saved_it: ENGLISH, alone [
        "0041234.c => 1", "041235.c => 2", "0041237.c => 4", "20250417_x.c => 5", "s20250417.c => 5",
        "202504170.c => none",
    ];
    an_ids_letter_counts: "Id,Mark\nB23040110,\nQ23040110,\nB23040111,\nB23040112,\n", alone [
        "B23040110_hw3.c => 1", "q23040110_a.c => 2", "23040110.c => 1? 2?", "23040111.c => 3",
        "Q23040111.c => 3?",
    ];
    a_first_name_contradicts_an_id: ENGLISH, alone ["0041235_ann.c => 1? 2?", "0041234_ann.c => 1"];
    a_group_a_status_or_a_date_is_nobodys: ENGLISH, alone [
        "Team C/a.c => none", "zed_overdue.c => none", "zed/2025-03-02 10:20/a.c => none",
        "Ann Lee - alee/2025-03-02-10-20-00/a.c => 1",
    ];
    a_class_is_nobodys_even_in_a_small_sheet: "班级,姓名,Team,Mark\n一班,张三,Red,\n二班,李四,Blue,\n", together [
        "一班/王五.c => none", "一班/李四.c => 2", "blue.c => none",
    ];
    a_sheet_may_have_first_names_only: SHORT_IDS, alone ["Al.c => 1", "hw3_bo/solver.c => 2", "1.c => none"];
    a_name_does_not_reach_into_a_date: "Name,Mark\nMin Wang,\nMay Wang,\n", alone [
        "1-7 - Min Wang - May 9, 2026 905 AM/a.c => 1",
    ];
    a_cell_may_have_both_name_and_id: "Student,Mark\nAnn Lee (alee),\n2023010110 张三,\nBo Wu <bwu@x.edu>,\n", alone [
        "alee.c => 1", "bo_wu.c => 3", "张三.c => 2",
    ];
    a_partner_is_not_taken_for_the_student: "Buddy,Name,Id,Mark\nBo Wu,Ann Lee,100001,\nAnn Lee,Bo Wu,100002,\n", alone [
        "ann_lee.c => 1? 2?", "100001_ann_lee.c => 1",
    ];
    the_teacher_may_name_a_column_of_short_ids: SHORT_IDS, alone by "no" [
        "1.c => 1", "02/a.c => 2", "hw3_12.c => 4", "1班/12号.c => 4", "hw3.c => 3?", "2_Al.c => 1? 2?",
        "3_12.c => 3? 4?", "实验3_吴九.c => 3?", "robot (2).c => 2?",
    ];
    the_number_in_a_username_is_no_short_id: ENGLISH, alone by "Username" ["2.c => none", "al4xk.c => 4"];
    a_tasks_number_is_no_short_id: SHORT_IDS, together by "No" [
        "lab_3_1.c => 1", "lab_3_2.c => 2", "lab_3_99.c => 3?",
    ];
}
