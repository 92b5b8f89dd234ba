//! Java.

use std::collections::HashSet;
use std::path::Path;
use std::{env, fs};

use robot_kit::error::Result;
use robot_kit::fault::RunFault;
use walkdir::WalkDir;

use super::toolchain::{Facts, Language, Stream, Trace};
use crate::command::CommandLine;
use crate::compiled::{Compiled, Outcome};
use crate::scratch::Scratch;
use crate::sources::Sources;
use crate::{copies, names, regex};

pub struct Java;

const JAVAC: &str = "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Duser.language=en \
    -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -J-Dsun.stderr.encoding=UTF-8 \
    -encoding UTF-8 -Xlint:-options,fallthrough,empty -proc:none";
/// Java does not take its home and its temporary folder from the environment. Before version 19,
/// the names of the streams' encodings start with `sun.`.
const JAVA: &str = "-XX:-UsePerfData -XX:+UseSerialGC -Xss64m -Xmx640m -DONLINE_JUDGE=true \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
    -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8 -Duser.home=. -Djava.io.tmpdir=.";
/// With no locale, as in a container, Java can only open files whose names are ASCII.
const UTF8_LOCALE: &str = "C.UTF-8";
/// The scratch folder for what `javac` writes.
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

    fn needs_ascii_paths(&self) -> bool {
        true
    }

    fn build(&self, scratch: &Scratch, mut sources: Sources) -> Result<Compiled> {
        let mut renamed = HashSet::new();
        let attempt = loop {
            let attempt =
                scratch.compile(&sources, javac(scratch, &sources)?.args(sources.part_paths()))?;
            if attempt.succeeded {
                break attempt;
            }
            match follow_advice(&sources, &mut renamed, &attempt.messages)? {
                Some(advised) => sources = advised,
                None => return Ok(Compiled::new(sources, attempt.messages, Outcome::Failed)),
            }
        };
        Ok(match main_class(&scratch.path(CLASSES), &sources.main().file_name()) {
            Some(main) => Compiled::of(attempt, java(scratch, &sources)?.arg(main)),
            None => Compiled::new(sources, String::new(), Outcome::NoMain),
        })
    }

    fn other_parts(
        &self,
        scratch: &Scratch,
        Compiled { sources, .. }: &Compiled,
    ) -> Result<Vec<usize>> {
        let verbose = javac(scratch, sources)?.flags("-verbose -Xprefer:source");
        Ok(sources.named_in(&scratch.ask(sources, verbose.args(sources.part_paths()))?))
    }

    fn copies(
        &self,
        scratch: &Scratch,
        original: &Compiled,
        command: &CommandLine,
        texts: &[String],
    ) -> Result<Vec<Option<CommandLine>>> {
        let sources = &original.sources;
        let built = copies::java::build(scratch, sources, &javac(scratch, sources)?, texts)?;
        let (java, class) =
            (java(scratch, sources)?, command.words.last().cloned().unwrap_or_default());
        let class = class.to_string_lossy().rsplit('.').next().unwrap_or_default().to_owned();
        // A copy runs too briefly to gain from the optimising compiler.
        let java = java.flags("-XX:TieredStopAtLevel=1");
        let run = |package| java.clone().arg(format!("{package}.{class}"));
        Ok(built.into_iter().map(|package| package.map(run)).collect())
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
fn java(scratch: &Scratch, sources: &Sources) -> Result<CommandLine> {
    let with_options = |java: &Path| {
        let java = CommandLine::new(java).flags(JAVA).env("LC_ALL", UTF8_LOCALE);
        java.arg("-cp").arg(scratch.path(CLASSES))
    };
    let usual = with_options(Path::new("java"));
    let answer = scratch.ask(sources, usual.clone().arg(HOME_CLASS))?;
    let real = answer.lines().map(|home| Path::new(home).join("bin")).find(|it| it.is_dir());
    Ok(real.map_or(usual, |folder| with_options(&folder.join("java"))))
}

fn javac(scratch: &Scratch, sources: &Sources) -> Result<CommandLine> {
    let mut folders = sources.search_path();
    // The other packages of `package a.b;` are found from two folders up.
    if let Some(package) = regex(r"(?m)^\s*package\s+([^;]+);").captures(&sources.main().text()) {
        let depth = package[1].split('.').count();
        let root = sources.user_folder().and_then(|folder| folder.ancestors().nth(depth));
        folders.extend(root.filter(|it| names::is_plain(it)).map(Path::to_owned));
    }
    // Beside a `module-info.java`, every source must be on the source path.
    let prints_home = scratch.write(format!("own/{HOME_CLASS}.java"), PRINTS_HOME)?;
    folders.push(scratch.path("own"));
    let classes = scratch.path(CLASSES);
    let javac = CommandLine::new("javac").flags(JAVAC).env("LC_ALL", UTF8_LOCALE);
    let javac = javac.arg("-d").arg(&classes).arg("-cp").arg(&classes);
    let javac = javac.arg("-sourcepath").arg(env::join_paths(folders).unwrap_or_default());
    Ok(javac.arg(prints_home))
}

/// Gives a file the name that `javac` asks for, or adds the file of a class that it cannot find.
fn follow_advice(
    sources: &Sources,
    renamed: &mut HashSet<usize>,
    errors: &str,
) -> Result<Option<Sources>> {
    let misnamed = regex(r"(?m)^(.*?):\d+: error: (?:.* in a file named (.*)|bad file name)");
    if let Some(found) = misnamed.captures(errors)
        && let Some(&part) = sources.parts().iter().find(|&&it| sources[it].name == found[1])
        && renamed.insert(part)
    {
        let name = found.get(2).map_or("Main.java", |it| it.as_str().trim());
        return sources.with_file_name(part, name).map(Some);
    }
    let mut more = sources.clone();
    for missing in
        regex(r"symbol: +(?:class|variable) (\w+)|import [\w.]+\.(\w+);").captures_iter(errors)
    {
        let class = missing.get(1).or(missing.get(2)).map_or("", |name| name.as_str());
        let declaration = format!(r"\b(class|enum|interface|record)\s+{class}\b");
        let file =
            sources.iter().position(|it| it.has_extension(&["java"]) && it.has(&declaration));
        if let Some(file) = file.filter(|file| !more.parts().contains(file)) {
            more = more.with_plain_name(file)?.with_parts([file]);
        }
    }
    Ok((more.parts() != sources.parts()).then_some(more))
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
