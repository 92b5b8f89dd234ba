//! Java.

use std::collections::HashSet;
use std::path::Path;
use std::{env, fs};

use robot_grade::explain::RunFault;
use robot_kit::error::Result;
use walkdir::WalkDir;

use super::toolchain::{Facts, Language, Stream, Trace};
use crate::build::{Build, CommandLine, Workspace, names, regex};

pub struct Java;

const JAVAC: &str = "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Duser.language=en \
    -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -Xlint:-options,fallthrough,empty -proc:none";
/// Java does not take its home and its temporary folder from the environment.
const JAVA: &str = "-XX:-UsePerfData -XX:+UseSerialGC -Xss64m -Xmx640m -DONLINE_JUDGE=true \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Duser.home=. -Djava.io.tmpdir=.";
/// With no locale, as in a container, Java can only open files whose names are ASCII.
const UTF8_LOCALE: &str = "C.UTF-8";
/// The workspace's folder for what `javac` writes.
const CLASSES: &str = "classes";
const HOME_CLASS: &str = "robot_tester/RobotHome";
const PRINTS_HOME: &str = r#"package robot_tester; class RobotHome {
    public static void main(String[] a) { System.out.println(System.getProperty("java.home")); } }"#;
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

    fn tool(&self) -> String {
        "javac".into()
    }

    fn takes_any_script(&self) -> bool {
        false
    }

    fn build(&self, workspace: &mut Workspace) -> Result<Build> {
        let mut renamed = HashSet::new();
        let mut attempt = workspace.compile(&javac(workspace)?)?;
        while !attempt.succeeded && follow_advice(workspace, &mut renamed, &attempt.messages)? {
            attempt = workspace.compile(&javac(workspace)?)?;
        }
        if !attempt.succeeded {
            return Ok(Build::Failed(attempt.messages));
        }
        let classes = workspace.path(CLASSES);
        let Some(main) = main_class(&classes, &workspace.main().file_name()) else {
            return Ok(Build::NoMain(String::new()));
        };
        Ok(Build::of(attempt, java(workspace)?.arg(main)))
    }

    fn other_parts(&self, workspace: &Workspace) -> Result<Vec<usize>> {
        let log = workspace.ask(javac(workspace)?.flags("-verbose -Xprefer:source"))?;
        Ok(workspace.sources_in(&log))
    }

    /// Only a package that is named as libraries are counts. `java.utils` is a mistake.
    fn missing_library(&self) -> Option<&'static str> {
        Some(
            r"error: package ((?:com|org|net|edu|io|javafx|javax|junit|lombok)\b\S*) does not exist\s+import\b",
        )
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

/// A version manager's shim needs the user's home, so this has the real path.
fn java(workspace: &Workspace) -> Result<CommandLine> {
    let with_options = |java: &Path| {
        let java = CommandLine::new(java).flags(JAVA).env("LC_ALL", UTF8_LOCALE);
        java.arg("-cp").arg(workspace.path(CLASSES))
    };
    let usual = with_options(Path::new("java"));
    let answer = workspace.ask(usual.clone().arg(HOME_CLASS))?;
    let real = answer.lines().map(|home| Path::new(home).join("bin")).find(|it| it.is_dir());
    Ok(real.map_or(usual, |folder| with_options(&folder.join("java"))))
}

fn javac(workspace: &Workspace) -> Result<CommandLine> {
    let mut folders = workspace.search_path();
    // The other packages of `package a.b;` are found from two folders up.
    if let Some(package) = regex(r"(?m)^\s*package\s+([^;]+);").captures(&workspace.main().text()) {
        let depth = package[1].split('.').count();
        let root = workspace.home.as_ref().and_then(|home| home.path.ancestors().nth(depth));
        folders.extend(root.filter(|it| names::is_plain(it)).map(Path::to_owned));
    }
    // Beside a `module-info.java`, every source must be on the source path.
    let home = workspace.write(format!("own/{HOME_CLASS}.java"), PRINTS_HOME)?;
    folders.push(workspace.path("own"));
    let classes = workspace.path(CLASSES);
    let javac = CommandLine::new("javac").flags(JAVAC).env("LC_ALL", UTF8_LOCALE);
    let javac = javac.arg("-d").arg(&classes).arg("-cp").arg(&classes);
    let javac = javac.arg("-sourcepath").arg(env::join_paths(folders).unwrap_or_default());
    Ok(javac.args(workspace.part_paths()).arg(home))
}

/// Gives a file the name that `javac` asks for, or adds the file of a class that it cannot find.
/// Says whether anything has changed.
fn follow_advice(
    workspace: &mut Workspace,
    renamed: &mut HashSet<usize>,
    errors: &str,
) -> Result<bool> {
    let misnamed = regex(r"(?m)^(.*?):\d+: error: (?:.* in a file named (.*)|bad file name)");
    if let Some(found) = misnamed.captures(errors)
        && let Some(&part) =
            workspace.parts.iter().find(|&&it| workspace.sources[it].name == found[1])
        && renamed.insert(part)
    {
        workspace.rename_source(part, found.get(2).map_or("Main.java", |it| it.as_str().trim()))?;
        return Ok(true);
    }
    let known = workspace.parts.len();
    for missing in
        regex(r"symbol: +(?:class|variable) (\w+)|import [\w.]+\.(\w+);").captures_iter(errors)
    {
        let class = missing.get(1).or(missing.get(2)).map_or("", |name| name.as_str());
        let declaration = format!(r"\b(class|enum|interface|record)\s+{class}\b");
        let mut sources = workspace.sources.iter();
        let file = sources.position(|it| it.has_extension(&["java"]) && it.has(&declaration));
        if let Some(file) = file.filter(|file| !workspace.parts.contains(file)) {
            workspace.give_plain_name(file)?;
            workspace.parts.push(file);
        }
    }
    Ok(workspace.parts.len() > known)
}

/// Of the classes that came from a file, one with a `main`: the one that is named like the file,
/// or else `Main`, or else the outermost.
fn main_class(classes: &Path, file_name: &str) -> Option<String> {
    let has_main = |path: &Path| {
        let class = String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned();
        class.contains(MAIN_IN_CLASS_FILE)
            && class.contains(file_name)
            && !class.contains(HOME_CLASS)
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
