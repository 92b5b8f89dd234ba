use std::fs;
use std::path::{Path, PathBuf};

use robot_core::Policy;
use robot_kit::generate::answer_text;

use crate::{SAMPLE, folder, parse, read, robot, robot_in};

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = all.filter(|path| path.extension().unwrap() == extension).collect();
    paths.sort();
    paths
}

#[test]
fn pairs_are_the_sample_and_the_suite_in_small_files() {
    let root = folder(&[]);
    robot_in(&root, "export .", "").status(0);
    let mut all = Vec::new();
    for path in files(root.path(), "in") {
        let grids = parse(Policy::Strict, &fs::read_to_string(&path).unwrap());
        assert!(grids.len() <= 50);
        assert_eq!(fs::read_to_string(path.with_extension("out")).unwrap(), answer_text(&grids));
        all.extend(grids);
    }
    let suite = robot("gen --suite", "").out;
    assert!(all == [SAMPLE, &suite].map(|text| parse(Policy::Strict, text)).concat());
}

#[test]
fn a_folder_with_something_in_it_is_left_alone() {
    let root = folder(&[("notes", "mine")]);
    robot_in(&root, "export .", "").status(2).says(&["not empty"]);
    assert_eq!((read(&root, "notes"), root.path().read_dir().unwrap().count()), ("mine".into(), 1));
}

#[cfg(unix)]
#[test]
fn the_packages_programs_stand_alone_and_do_as_they_are_named() {
    use std::process::Command;

    let root = folder(&[]);
    robot_in(&root, "export robot --format kattis --per-file 20000", "").status(0);
    robot_in(&root, "export few --format kattis --essentials", "").status(0);
    let essentials = files(&root.path().join("few/data/secret"), "in");
    let package = root.path().join("robot");
    let (sample, secret) = (package.join("data/sample"), package.join("data/secret"));
    let [sample, secret] = [sample, secret].map(|data| files(&data, "in").remove(0));
    let program = root.path().join("program");
    let build = |source: &Path| {
        assert!(Command::new("cc").arg(source).arg("-o").arg(&program).status().unwrap().success());
    };
    let run = |input: &Path| {
        Command::new(&program).stdin(fs::File::open(input).unwrap()).output().unwrap()
    };
    let passes = |input: &Path| run(input).stdout == fs::read(input.with_extension("ans")).unwrap();

    build(&package.join("input_validators/validate.c"));
    assert_eq!(run(&secret).status.code(), Some(42));
    for path in ["accepted", "rejected"].into_iter().flat_map(crate::solve::inputs) {
        assert_eq!(
            run(&path).status.code(),
            Some(if path.ends_with("clean.in") { 42 } else { 43 }),
            "{path:?}"
        );
    }
    for (kind, count) in [("accepted", 1), ("wrong_answer", 4)] {
        let sources = files(&package.join("submissions").join(kind), "c");
        assert_eq!(sources.len(), count);
        for source in sources {
            build(&source);
            assert_eq!(
                (passes(&sample), passes(&secret)),
                (true, kind == "accepted"),
                "{source:?}"
            );
            assert_eq!(
                essentials.iter().all(|test| passes(test)),
                kind == "accepted",
                "{source:?}"
            );
        }
    }
}

#[test]
fn the_essentials_are_few_grids_in_few_tests() {
    let essentials = parse(Policy::Strict, &robot("gen --essentials", "").status(0).out);
    let root = folder(&[]);
    robot_in(&root, "export . --essentials", "").status(0);
    let tests = files(root.path(), "in");
    assert!(essentials.len() <= 100 && tests.len() <= 10);
    let read_grids = |path| parse(Policy::Strict, &fs::read_to_string(path).unwrap());
    assert_eq!(tests[1..].iter().flat_map(read_grids).collect::<Vec<_>>(), essentials);
}

#[test]
fn a_zip_has_what_domjudge_wants_at_its_top() {
    let root = folder(&[]);
    robot_in(&root, "export robot --zip --essentials", "").status(0).says(&["robot.zip"]);
    robot_in(&root, "export robot.zip --zip --essentials", "").status(0);
    let mut zip =
        zip::ZipArchive::new(fs::File::open(root.path().join("robot.zip")).unwrap()).unwrap();
    for (name, phrase) in [
        (".timelimit", "2"),
        ("domjudge-problem.ini", "timelimit=2"),
        ("problem.html", SAMPLE),
        ("problem.md", SAMPLE),
        ("problem.md", "## Output"),
        ("problem_statement/problem.en.tex", r"\section*{Output}"),
        ("problem.yaml", "uuid: "),
        ("data/sample/0-sample.ans", crate::ANSWERS),
    ] {
        assert!(
            std::io::read_to_string(zip.by_name(name).unwrap()).unwrap().contains(phrase),
            "{name}"
        );
    }
}
