//! Python 3, and Python 2 for a source that Python 3 refuses.

use std::env;

use robot_grade::explain::RunFault;
use robot_kit::error::{Error, Result};

use super::{Facts, Language, Trace};
use crate::build::{Attempt, BUILD_LIMITS, Build, CommandLine, Workspace, regex};
use crate::program::{Limits, Program, Run};

pub struct Python;

const PYTHON_3: &[&str] =
    if cfg!(windows) { &["py -3", "python", "python3"] } else { &["python3", "python"] };
const PYTHON_2: &[&str] =
    if cfg!(windows) { &["py -2", "python2"] } else { &["python2", "python2.7", "pypy", "python"] };

/// Enough input for a program to load its modules and use the names that it reads with.
const FIRST_INPUT: &str = "1 1 1\nN\n0 0 0\n";
const SYNTAX_ERROR: &str = r"(?m)^(Syntax|Indentation|Tab)Error\b";
/// What Python 3 says of Python 2.
const OLD_CODE: &str = r"Missing parentheses in call|name '(raw_input|xrange)' is not defined";
/// Code that cannot work in Python 2. An old `print` beside it is only a mistake.
const NEW_CODE: &str = r#"\bf["']|\bprint\s*\(.*\b(end|sep)\s*=|\binput\s*\(\s*\)\s*\."#;

impl Language for Python {
    fn facts(&self) -> Facts {
        Facts { name: "Python", extensions: &["py"], helpers: &[], prints_ok: "print('ok')" }
    }

    fn build(&self, workspace: &mut Workspace) -> Result<Build> {
        let (command, run) = start(workspace, PYTHON_3, '3')?;
        let is_old = regex(OLD_CODE).is_match(&run.stderr) && !workspace.main().has(NEW_CODE);
        let plain = syntax(run);
        if plain.succeeded && !is_old {
            return Ok(Build::of(plain, command));
        }
        // Other old syntax is known only by running well in Python 2.
        match start(workspace, PYTHON_2, '2') {
            Ok((command, run)) if is_old || run.succeeded() => {
                workspace.note_dialect("Python 2");
                Ok(Build::of(syntax(run), command))
            }
            Err(error) if is_old || matches!(error, Error::Interrupted) => Err(error),
            _ => Ok(Build::of(plain, command)),
        }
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
        Trace::find(&backwards, r"(?m)^(\w*(?:Error|Exception|Iteration)\b.*)", &faults)
    }
}

/// Runs the program once. That is how Python finds its modules, and their syntax errors.
fn start(workspace: &mut Workspace, choices: &[&str], major: char) -> Result<(CommandLine, Run)> {
    let mut folders = workspace.search_path();
    let file_name = workspace.main().file_name();
    let module = regex_lite::escape(file_name.trim_end_matches(".py"));
    // A `random.py` that imports `random` means Python's own.
    if workspace.main().has(&format!(r"(?m)^\s*(from|import( [\w., ]*,)?)\s*{module}\b")) {
        workspace.sources[0].path =
            workspace.write("alone/robot_main.py", workspace.main().text())?;
        folders.clear();
    }
    // Python finds the file's own folder by itself, and only after it has started up.
    let main = workspace.main().clone();
    folders.retain(|folder| folder != main.folder());
    let python = interpreter(workspace, choices, major)?.arg("-B");
    let with_path =
        |folders| python.clone().env("PYTHONPATH", env::join_paths(folders).unwrap_or_default());
    let limits = Limits { time: Limits::default().time / 2, ..Limits::default() };
    let mut command = with_path(folders).arg(&main.path);
    let mut run = workspace.solution(command.clone()).run(FIRST_INPUT, limits)?;
    // A file that imports from `.` must be run as a part of its package.
    if run.stderr.contains("relative import with no known parent")
        && let (Some(above), Some(package)) = (main.folder().parent(), main.folder().file_name())
    {
        let module = format!("{}.{}", package.display(), file_name.trim_end_matches(".py"));
        command = with_path(vec![above.to_owned()]).args(["-m", &module]);
        run = workspace.solution(command.clone()).run(FIRST_INPUT, limits)?;
    }
    Ok((command, run))
}

/// A syntax error in a text that the program gave to `eval` is not the source's.
fn syntax(run: Run) -> Attempt {
    let is_refused =
        regex(SYNTAX_ERROR).is_match(&run.stderr) && !run.stderr.contains("\"<string>\"");
    Attempt { succeeded: run.succeeded() || !is_refused, messages: run.stderr }
}

/// The first that works, by its real path: a version manager's shim is slow, and may be hollow.
fn interpreter(workspace: &Workspace, choices: &[&str], major: char) -> Result<CommandLine> {
    let question = "import sys; print(sys.version[0] + sys.executable)";
    let mut complaint = String::new();
    for choice in choices {
        let ask = CommandLine::default().flags(choice).args(["-c", question]);
        match workspace.tool(ask).run("", BUILD_LIMITS) {
            Err(Error::Refused(_)) => {}
            Err(error) => return Err(error),
            Ok(run) => match run.output().trim().strip_prefix(major) {
                Some(path) => return Ok(CommandLine::new(path)),
                None if complaint.is_empty() => complaint = run.stderr,
                None => {}
            },
        }
    }
    let complaint = robot_kit::text::escape(complaint.lines().next().unwrap_or_default(), 300);
    let name = choices[0];
    Err(Error::refused(format!(
        "it needs Python {major}, and no working `{name}` is on PATH. {complaint}"
    )))
}
