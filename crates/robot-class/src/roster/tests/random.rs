//! Random classes, whose students name their files as they like, and sometimes slip.

use std::fmt::Write;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{Match, find, sender};

/// Many begin or end like another.
const NAMES: [&str; 20] = [
    "张三",
    "张三丰",
    "李四",
    "李四光",
    "王明",
    "王明华",
    "高峰",
    "王高峰",
    "文静",
    "李文静",
    "Ann Lee",
    "Mary Ann Lee",
    "Anna Lee",
    "Ann Leeson",
    "Bo Wu",
    "Bo Wu-Chan",
    "Zoë Ng",
    "Will Long",
    "May Page",
    "José Díaz",
];
const USERNAMES: [&str; 6] = ["jsmith", "jsmith2", "jsmith23", "smith", "al4xk", "li_wei"];
const TASKS: [&str; 8] = ["hw3", "robot", "作业", "实验2", "3", "poj1573", "late", "补交"];

struct Random(Pcg32);

impl Random {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    fn pick<'a, T>(&mut self, all: &'a [T]) -> &'a T {
        &all[self.below(all.len())]
    }

    fn shuffle<T>(&mut self, all: &mut [T]) {
        for at in 1..all.len() {
            all.swap(at, self.below(at + 1));
        }
    }
}

struct Student {
    name: &'static str,
    id: String,
    username: String,
    class: usize,
}

/// One pair of them may have the same name.
fn students(random: &mut Random) -> Vec<Student> {
    let mut names = NAMES;
    random.shuffle(&mut names);
    if random.one_in(3) {
        names[1] = names[0];
    }
    let mut names = names[..4 + random.below(16)].to_vec();
    random.shuffle(&mut names);
    let start = *random.pick(&["20230101", "00412", "B230401"]);
    let student = |(nth, name): (usize, _)| Student {
        name,
        id: format!("{start}{nth:02}"),
        username: USERNAMES.get(nth).map_or(format!("user{nth}x"), |&it| it.to_owned()),
        class: 2301 + random.below(3),
    };
    names.into_iter().enumerate().map(student).collect()
}

fn sheet(random: &mut Random, students: &[Student]) -> String {
    let mut order = [0, 1, 2, 3, 4, 5, 6];
    random.shuffle(&mut order);
    let drops_zeros = random.one_in(2);
    let mut sheet = "A,B,C,D,E,F,G,Mark\n".to_owned();
    for (nth, student) in students.iter().enumerate() {
        let cells = [
            (nth + 1).to_string(),
            student.id.trim_start_matches(|c| c == '0' && drops_zeros).to_owned(),
            student.name.to_owned(),
            format!("{}@uni.edu", student.username),
            format!("计科{}", student.class),
            random.below(21).to_string(),
            format!("2025-03-{:02}", 1 + random.below(28)),
        ];
        writeln!(sheet, "{},", order.map(|at| cells[at].as_str()).join(",")).unwrap();
    }
    sheet
}

/// A path, and whether it leaves no doubt about its student.
fn path(random: &mut Random, students: &[Student], nth: usize) -> (String, bool) {
    let student = &students[nth];
    let has_namesake = students.iter().filter(|it| it.name == student.name).count() > 1;
    let (mut parts, mut is_clear) = match random.below(6) {
        0 => (vec![student.id.clone()], true),
        1 => (vec![student.username.clone()], true),
        2 => (vec![student.name.to_owned()], !has_namesake),
        3 => (vec![student.name.to_owned(), student.id.clone()], true),
        4 => (vec![student.name.to_owned(), student.id.replacen('1', "77", 1)], !has_namesake),
        _ => (vec![student.name.to_owned(), student.username.clone()], true),
    };
    if !has_namesake && parts.len() == 1 && parts[0] == student.name && random.one_in(3) {
        // Without a row, a student who gives another's id cannot be told from them.
        let other = if nth + 1 == students.len() { student } else { random.pick(students) };
        parts.push(other.id.clone());
        is_clear = false;
    }
    // A namesake who gives the other's row cannot be told from them.
    let row = if has_namesake || random.one_in(2) { nth } else { random.below(students.len()) };
    let task = *random.pick(&TASKS);
    let extras = [format!("{:02}", row + 1), student.class.to_string(), task.to_owned()];
    let is_number = |it: &String| it == "3" && has_namesake;
    parts.extend(extras.into_iter().filter(|it| random.one_in(2) && !is_number(it)));
    random.shuffle(&mut parts);
    let runs_together = !student.name.contains(' ') && random.one_in(3);
    let gap = if runs_together { "" } else { *random.pick(&["_", "-", " ", "/", " - "]) };
    is_clear &= !runs_together;
    let joined = parts.join(gap);
    (joined + *random.pick(&[".c", "/main.cpp", ".py.txt"]), is_clear)
}

#[test]
fn no_mark_reaches_another_row_and_a_clear_name_is_found() {
    let mut random = Random(Pcg32::new(1, 1));
    for _ in 0..100 {
        let students = students(&mut random);
        // The last student may be from another class.
        let is_unique =
            students.iter().filter(|it| it.name == students[students.len() - 1].name).count() == 1;
        let listed = students.len() - usize::from(is_unique && random.one_in(2));
        let sheet = sheet(&mut random, &students[..listed]);
        let around = *random.pick(&["", "王老师/", "Robot Motion 2025/"]);
        let some_in = *random.pick(&[1, 2, 8]);
        let senders: Vec<_> = (0..students.len()).filter(|_| random.one_in(some_in)).collect();
        let paths: Vec<_> = senders.iter().map(|&nth| path(&mut random, &students, nth)).collect();
        let class: Vec<_> =
            paths.iter().map(|(path, _)| sender(&format!("{around}{path}"))).collect();

        let matches = find(&sheet, None, &class);
        for ((nth, (path, is_clear)), found) in senders.into_iter().zip(&paths).zip(matches) {
            let is_right = match found {
                Match::Sure { row, .. } => row == nth,
                _ => !is_clear || nth >= listed,
            };
            assert!(is_right, "{path} of row {nth}: {found:?}\n{sheet}{paths:#?}");
        }
    }
}
