//! `robot test` on ordinary programs, against building one and running it once on the suite.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::race::{Run, race};
use super::{FEW_ROUNDS, Targets, ms, print_heading};

/// The most that a right and a wrong program may take to get their cards, over a plain build and run.
const RIGHT_LIMIT: f64 = 5.0;
const WRONG_LIMIT: f64 = 7.0;
/// The most that the hints and the search for a fix may take after that.
const SEARCH_LIMIT: f64 = 15.0;
/// A program that hangs may take this much longer than any other wrong one: one time limit.
const TIME_LIMIT: f64 = 2.0;

struct Language {
    name: &'static str,
    file: &'static str,
    source: &'static str,
    /// A line of shell that builds the file and runs it.
    plain: &'static str,
    /// With this text replaced by that, it never notices a loop.
    hang: (&'static str, &'static str),
    /// With this one, each grid is right only by itself.
    many_grids: (&'static str, &'static str),
}

/// With this, a start on the loop is taken for an exit.
const WRONG: (&str, &str) = ("before >= 0", "before > 0");

const LANGUAGES: [Language; 3] = [
    Language {
        name: "C++",
        file: "a.cpp",
        source: include_str!("../../../crates/robot-cli/tests/solutions/languages/right.cpp"),
        plain: "c++ -O2 a.cpp -o a && ./a",
        hang: ("reached[row][col] = steps++", "steps = !steps, cerr.flush()"),
        many_grids: (
            "vector<vector<int>> reached(rows, vector<int>(cols",
            "static vector<vector<int>> reached(10, vector<int>(10",
        ),
    },
    Language {
        name: "Java",
        file: "AnyName.java",
        source: include_str!("../../../crates/robot-cli/tests/solutions/languages/right.java"),
        plain: "javac -d . AnyName.java && java contest.AnyName",
        hang: ("path.add(at)", "path.add(999); if (path.size() > 100) path.clear()"),
        many_grids: ("rows = in.", "rows = (in = new Scanner(System.in))."),
    },
    Language {
        name: "Python",
        file: "a.py",
        source: include_str!("../../../crates/robot-cli/tests/solutions/languages/right.py"),
        plain: "python3 a.py",
        hang: ("path.append(at)", "path = (path + [None])[:100]"),
        many_grids: ("1, []", "1, globals().get('path', [])"),
    },
];

pub fn run(robot: &Path, targets: &mut Targets) -> Result<()> {
    fs::write("suite", Command::new(robot).args(["gen", "--suite"]).output()?.stdout)?;
    print_heading(&[
        "`robot test`",
        "Build and run",
        "Right",
        "Wrong",
        "Fails `many-grids`",
        "Hang, less one time limit",
    ]);
    let mut searches = Vec::new();
    for Language { name, file, source, plain, hang, many_grids } in LANGUAGES {
        fs::write("plain.sh", plain)?;
        fs::write(file, source)?;
        let test = |folder: &str, source: String, status| -> Result<Run> {
            fs::create_dir_all(folder)?;
            fs::write(Path::new(folder).join(file), source)?;
            Ok(Run::new(robot, &format!("test --seed 1 {folder}/{file}"), "suite")
                .ending_with(status)
                .read())
        };
        let runs = [
            Run::new("sh", "plain.sh", "suite"),
            test("right", source.into(), 0)?,
            test("wrong", source.replace(WRONG.0, WRONG.1), 1)?,
            test("many", source.replace(many_grids.0, many_grids.1), 1)?,
            test("hang", source.replace(hang.0, hang.1), 1)?,
        ];
        let [plain, right, wrong, many, hang] = race(runs.each_ref(), FEW_ROUNDS)?;
        let (plain, right) = (plain.wall, right.wall);
        let after_card =
            [("wrong", wrong), ("many grids", many), ("hang", hang)].map(|(kind, cost)| {
                let ratio = (cost.wall - cost.first_output) / plain;
                targets.hold(&format!("{name}, {kind}, search"), ratio, SEARCH_LIMIT)
            });
        searches.push(format!("| {name} | {} |", after_card.join(" | ")));
        let [wrong, many, hang] = [wrong, many, hang].map(|cost| cost.first_output);
        let right = targets.hold(&format!("{name}, right"), right / plain, RIGHT_LIMIT);
        let wrong = targets.hold(&format!("{name}, wrong"), wrong / plain, WRONG_LIMIT);
        let many = targets.hold(&format!("{name}, many grids"), many / plain, WRONG_LIMIT);
        let hang = targets.hold(&format!("{name}, hang"), (hang - TIME_LIMIT) / plain, WRONG_LIMIT);
        println!("| {name} | {} | {right} | {wrong} | {many} | {hang} |", ms(plain));
    }
    print_heading(&["The hints and the search for a fix", "Wrong", "Fails `many-grids`", "Hang"]);
    println!("{}", searches.join("\n"));
    Ok(())
}
