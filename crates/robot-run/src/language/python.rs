//! Python 3, and Python 2 for a source that Python 3 refuses.

use std::path::PathBuf;
use std::{env, iter};

use robot_kit::error::{Error, Result};
use robot_kit::fault::RunFault;
use robot_kit::{message, text};

use super::toolchain::{Facts, Language, Trace, first_run};
use crate::command::CommandLine;
use crate::compiled::{Compiled, Outcome};
use crate::program::{Program, Run};
use crate::scratch::{BUILD_LIMITS, Scratch};
use crate::sources::{Help, SourceFile, Sources};
use crate::{copies, installed, regex};

pub struct Python;

struct Version {
    major: &'static str,
    commands: &'static [&'static str],
}

struct Interpreter {
    command: CommandLine,
    /// The names of the modules that are installed.
    modules: Vec<String>,
}

struct FirstRun {
    sources: Sources,
    /// As it is to be run from then on.
    command: CommandLine,
    run: Run,
}

const PYTHON_3: Version = Version {
    major: "3",
    commands: if cfg!(windows) { &["py -3", "python", "python3"] } else { &["python3", "python"] },
};
const PYTHON_2: Version = Version {
    major: "2",
    commands: if cfg!(windows) {
        &["py -2", "python2"]
    } else {
        &["python2", "python2.7", "pypy", "python"]
    },
};

/// Prints the version, the path, the folder of `pip install --user` and each module, one to a line.
const QUESTION: &str = "import os, site, sys; \
    modules = [n.split('.')[0] for p in sys.path if os.path.isdir(p) for n in os.listdir(p)]; \
    print('\\n'.join([sys.version[0], sys.executable, site.getuserbase()] + modules))";
const WATCHER: &str = include_str!("../../assets/sitecustomize.py");
/// A line that the watcher writes.
const LOADED: &str = r"robot loads .*\n";
/// With a dot in it, the name would be a mistake within a library that is there.
const NO_MODULE: &str = r"(?m)^\w+Error: No module named '?([^\s'.]+)'?\s*\z";
const SYNTAX_ERROR: &str = r"(?m)^(Syntax|Indentation|Tab)Error\b";
/// What Python 3 says of Python 2.
const OLD_CODE: &str = r"Missing parentheses in call|name '(raw_input|xrange)' is not defined";
/// Code that cannot work in Python 2. An old `print` beside it is only a mistake.
const NEW_CODE: &str = r#"\bf["']|\bprint\s*\(.*\b(end|sep)\s*=|\binput\s*\(\s*\)\s*\."#;

impl Language for Python {
    fn facts(&self) -> Facts {
        Facts { name: "Python", extensions: &["py"], helpers: &[], prints_ok: "print('ok')" }
    }

    fn tool(&self) -> String {
        PYTHON_3.commands[0].into()
    }

    fn build(&self, scratch: &Scratch, sources: Sources) -> Result<Compiled> {
        let plain = start(scratch, sources.clone(), &PYTHON_3)?;
        let is_old = regex(OLD_CODE).is_match(&plain.run.stderr) && !sources.main().has(NEW_CODE);
        if plain.has_loaded() && !is_old {
            return Ok(plain.into());
        }
        // Other old code is known only by running well in Python 2.
        match start(scratch, sources.with_help(Help::Standard("Python 2")), &PYTHON_2) {
            Ok(old) if is_old || old.run.succeeded() => Ok(old.into()),
            Err(error) if is_old || matches!(error, Error::Interrupted) => Err(error),
            _ => Ok(plain.into()),
        }
    }

    fn copies(
        &self,
        scratch: &Scratch,
        original: &Compiled,
        command: &CommandLine,
        texts: &[String],
    ) -> Result<Vec<Option<CommandLine>>> {
        // A copy lies in another folder than the modules that it imports.
        let folders = env::join_paths(original.sources.search_path()).unwrap_or_default();
        copies::of_script(
            scratch,
            &original.sources,
            &command.clone().env("PYTHONPATH", folders),
            texts,
        )
    }

    fn missing_library(&self) -> Option<&'static str> {
        Some(NO_MODULE)
    }

    fn trace(&self, stderr: &str) -> Option<Trace> {
        let faults = [
            ("^IndexError", RunFault::OutsideArray),
            ("^RecursionError|recursion depth", RunFault::StackOverflow),
            ("No such file", RunFault::MissingFile),
            ("invalid literal|values? to unpack", RunFault::UnexpectedInput),
            ("^EOFError", RunFault::EndOfInput),
            ("NoneType", RunFault::NoValue),
            ("^NameError|^UnboundLocalError", RunFault::UnsetVariable),
            ("^ZeroDivisionError", RunFault::DivisionByZero),
        ];
        // The error that stopped the program comes last, and so does the innermost call.
        let backwards = stderr.lines().rev().collect::<Vec<_>>().join("\n");
        Trace::find(&backwards, r"(?m)^([\w.]*(?:Error|Exception|Iteration)\b.*)", &faults)
    }
}

/// Runs the program once. That is how Python finds its modules, and their syntax errors.
fn start(scratch: &Scratch, mut sources: Sources, version: &Version) -> Result<FirstRun> {
    let Interpreter { command: python, modules } = version.interpreter(scratch, &sources)?;
    // A `random.py` would be imported in place of Python's own.
    if modules.contains(&module_name(sources.main())) {
        sources = sources.with_file_name(0, "robot_main.py")?;
    }
    let main = sources.main();
    // Python finds the file's own folder by itself, and only after it has started up.
    let mut above = sources.search_path();
    above.retain(|folder| folder != main.folder() && sources.user_folder().is_none());
    let first = watch(scratch, &sources, &python.clone().arg(&main.path), above)?;
    // A file that imports from `.` must be run as a part of its package.
    if first.run.stderr.contains("relative import with no known parent")
        && let (Some(above), Some(package)) = (main.folder().parent(), main.folder().file_name())
    {
        let module = format!("{}.{}", package.display(), module_name(main));
        return watch(scratch, &sources, &python.args(["-m", &module]), vec![above.to_owned()]);
    }
    Ok(first)
}

/// Notes the modules that a run loads.
fn watch(
    scratch: &Scratch,
    sources: &Sources,
    command: &CommandLine,
    mut folders: Vec<PathBuf>,
) -> Result<FirstRun> {
    folders.extend(env::var_os("PYTHONPATH").iter().flat_map(env::split_paths));
    let with_path = |folders: &[PathBuf]| {
        command.clone().env("PYTHONPATH", env::join_paths(folders).unwrap_or_default())
    };
    scratch.write("watch/sitecustomize.py", WATCHER)?;
    let watched = with_path(&[&[scratch.path("watch")], &folders[..]].concat());
    let mut run = first_run(scratch, sources, watched)?;
    let sources = sources.clone().with_parts(sources.named_in(&run.stderr));
    run.stderr = regex(LOADED).replace_all(&run.stderr, "").into_owned();
    Ok(FirstRun { sources, command: with_path(&folders), run })
}

fn module_name(source: &SourceFile) -> String {
    source.file_name().trim_end_matches(".py").to_owned()
}

impl FirstRun {
    /// A syntax error in a text that the program gave to `eval` is not the source's.
    fn has_loaded(&self) -> bool {
        let has = |pattern| regex(pattern).is_match(&self.run.stderr);
        let is_refused = has(SYNTAX_ERROR) && !has("\"<string>\"") || has(NO_MODULE);
        self.run.succeeded() || !is_refused
    }
}

impl From<FirstRun> for Compiled {
    fn from(first: FirstRun) -> Self {
        let outcome =
            if first.has_loaded() { Outcome::Runs(first.command) } else { Outcome::Failed };
        Self::new(first.sources, first.run.stderr, outcome)
    }
}

impl Version {
    /// The first that works, by its real path: a version manager's shim is slow, needs the user's
    /// home, and may have no Python behind it.
    fn interpreter(&self, scratch: &Scratch, sources: &Sources) -> Result<Interpreter> {
        let named = self.commands.iter().map(|words| CommandLine::default().flags(words));
        let installed = iter::once_with(|| installed::find(installed::PYTHONS, &["python"]));
        let mut complaint = String::new();
        for python in named.chain(installed.flatten().map(CommandLine::new)) {
            let question = in_utf8(python).args(["-c", QUESTION]);
            let run = match scratch.tool(sources, question).run("", BUILD_LIMITS) {
                Err(Error::Refused(_)) => continue,
                run => run?,
            };
            if let [major, path, user_base, modules @ ..] =
                &run.output().lines().collect::<Vec<_>>()[..]
                && *major == self.major
            {
                let command = in_utf8(CommandLine::new(path)).env("PYTHONUSERBASE", user_base);
                let modules = modules.iter().map(|&it| it.to_owned()).collect();
                return Ok(Interpreter { command: command.arg("-B"), modules });
            } else if complaint.is_empty() {
                complaint = text::escape(run.stderr.lines().next().unwrap_or_default(), 300);
            }
        }
        let (version, command) = (self.major, self.commands[0]);
        Err(Error::refused(message!(
            "build-no-python",
            version = version,
            command = command,
            output = complaint
        )))
    }
}

/// On Windows, Python would write to a pipe in the old code page, and fail on other characters.
fn in_utf8(python: CommandLine) -> CommandLine {
    python.env("PYTHONUTF8", "1").env("PYTHONIOENCODING", "utf-8:backslashreplace")
}
