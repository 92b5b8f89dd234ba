//! Java.

use std::collections::HashSet;
use std::path::Path;
use std::{env, fs};

use robot_grade::explain::RunFault;
use robot_kit::error::Result;
use walkdir::WalkDir;

use super::{Facts, Language, Stream, Trace};
use crate::build::{Attempt, Build, CommandLine, Workspace, regex};

pub struct Java;

const JAVAC: &str = "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Duser.language=en -encoding UTF-8 -nowarn -proc:none";
const JAVA: &str = "-XX:-UsePerfData -XX:+UseSerialGC -Xss64m -Xmx640m -DONLINE_JUDGE=true";
/// How a class file holds the name `main`: its length, and then its letters.
const MAIN_IN_CLASS_FILE: &str = "\0\x04main";

impl Language for Java {
    fn facts(&self) -> Facts {
        Facts {
            name: "Java",
            extensions: &["java"],
            helpers: &[],
            prints_ok: r#"class Main { public static void main(String[] a) { System.out.println("ok"); } }"#,
        }
    }

    fn build(&self, workspace: &mut Workspace) -> Result<Build> {
        let (mut units, mut renamed) = (vec![0], HashSet::new());
        let mut attempt = javac(workspace, &units)?;
        while !attempt.succeeded
            && follow_advice(workspace, &mut units, &mut renamed, &attempt.messages)?
        {
            attempt = javac(workspace, &units)?;
        }
        let classes = workspace.path("classes");
        let main = main_class(&classes, &workspace.main().file_name());
        if attempt.succeeded && main.is_none() {
            return Ok(Build::NoMain("error: no class in this file has a `main` method".into()));
        }
        Ok(Build::of(
            attempt,
            CommandLine::new("java").flags(JAVA).arg("-cp").arg(classes).args(main),
        ))
    }

    fn trace(&self, stderr: &str) -> Option<Trace> {
        let faults = [
            ("IndexOutOfBounds", RunFault::OutsideArray),
            ("StackOverflow", RunFault::StackOverflow),
            ("FileNotFound|NoSuchFile", RunFault::MissingFile),
            ("InputMismatch|NumberFormat", RunFault::UnexpectedInput),
            ("NoSuchElementException($|: No line)", RunFault::EndOfInput),
            ("NullPointer", RunFault::NoValue),
            ("by zero", RunFault::DivisionByZero),
        ];
        let message = r#"(?m)^(?:Exception in thread "[^"]*" )?([\w.$]*(?:Exception|Error)\b.*)"#;
        Trace::find(stderr, message, &faults)
    }

    fn buffer(&self, stream: Stream) -> Option<&'static str> {
        Some(match stream {
            Stream::Input => r"^[^/]*new\s+[\w.]+\s*\(\s*System\.in\b",
            Stream::Output => r"^[^/]*new\s+[\w.]+\s*\(\s*System\.out\s*\)",
        })
    }
}

fn javac(workspace: &mut Workspace, units: &[usize]) -> Result<Attempt> {
    let mut folders = workspace.search_path();
    // The other packages of `package a.b;` are found from two folders up.
    if let Some(package) = regex(r"(?m)^\s*package\s+([^;]+);").captures(&workspace.main().text()) {
        let root = folders[0].ancestors().nth(package[1].split('.').count());
        folders.extend(root.map(Path::to_owned));
    }
    let classes = workspace.path("classes");
    workspace.write("classes/empty", "")?;
    let javac =
        CommandLine::new("javac").flags(JAVAC).arg("-d").arg(&classes).arg("-cp").arg(&classes);
    let javac = javac.arg("-sourcepath").arg(env::join_paths(folders).unwrap_or_default());
    workspace.compile(&javac.args(units.iter().map(|&unit| &workspace.sources[unit].path)))
}

/// Gives a file the name that `javac` asks for, or adds the file of a class that it cannot find.
/// Says whether anything has changed.
fn follow_advice(
    workspace: &mut Workspace,
    units: &mut Vec<usize>,
    renamed: &mut HashSet<usize>,
    errors: &str,
) -> Result<bool> {
    let misnamed = regex(r"(?m)^(.*?):\d+: error: (?:.* in a file named (.*)|bad file name)");
    if let Some(found) = misnamed.captures(errors)
        && let Some(&unit) = units.iter().find(|&&it| workspace.sources[it].name == found[1])
    {
        let wanted = found.get(2).map_or("Main.java", |name| name.as_str().trim());
        if renamed.insert(unit) {
            workspace.move_source(unit, wanted)?;
            return Ok(true);
        }
    }
    let known = units.len();
    for missing in
        regex(r"symbol: +(?:class|variable) (\w+)|import [\w.]+\.(\w+);").captures_iter(errors)
    {
        let class = missing.get(1).or(missing.get(2)).map_or("", |name| name.as_str());
        let declaration = format!(r"\b(class|enum|interface|record)\s+{class}\b");
        let mut sources = workspace.sources.iter();
        let file = sources.position(|it| it.has_extension(&["java"]) && it.has(&declaration));
        units.extend(file.filter(|file| !units.contains(file)));
    }
    Ok(units.len() > known)
}

/// Of the classes that came from a file, one with a `main`: the one that is named like the file,
/// or else `Main`, or else the outermost.
fn main_class(classes: &Path, file_name: &str) -> Option<String> {
    let has_main = |path: &Path| {
        let class = String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned();
        class.contains(MAIN_IN_CLASS_FILE) && class.contains(file_name)
    };
    let files = WalkDir::new(classes).into_iter().flatten().map(walkdir::DirEntry::into_path);
    let rank = |path: &Path| {
        let is_not = |name: &str| path.file_stem() != Path::new(name).file_stem();
        (is_not(file_name), is_not("Main"), path.as_os_str().len())
    };
    let file =
        files.filter(|path| has_main(path)).min_by_key(|path| rank(path))?.with_extension("");
    Some(file.strip_prefix(classes).ok()?.to_string_lossy().replace(['/', '\\'], "."))
}
