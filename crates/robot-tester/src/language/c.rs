//! C and C++.

use std::env;
use std::path::{self, Path};

use robot_grade::explain::RunFault;
use robot_kit::error::{Error, Result};
use robot_kit::message;

use super::toolchain::{Facts, Language, Trace};
use crate::build::{
    Build, Built, CommandLine, Compiler, EXECUTABLE, Help, Workspace, installed, regex,
};
use crate::dialect::Standards;

pub struct Family {
    facts: fn() -> Facts,
    /// The environment variable that names a compiler.
    variable: &'static str,
    usual: [&'static str; 3],
    standards: Standards,
}

pub const C: Family = Family {
    facts: || Facts {
        name: "C",
        extensions: &["c"],
        helpers: Compiler::HEADERS,
        prints_ok: "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }",
    },
    variable: "CC",
    usual: ["cc", "gcc", "clang"],
    standards: Standards::C,
};

pub const CPP: Family = Family {
    facts: || Facts {
        name: "C++",
        extensions: Compiler::SOURCES,
        helpers: Compiler::HEADERS,
        prints_ok: "#include <cstdio>\nint main() { std::puts(\"ok\"); }",
    },
    variable: "CXX",
    usual: ["c++", "g++", "clang++"],
    standards: Standards::CPP,
};

/// The compiler's message for a C++ header in a file that is named as C.
const CPP_HEADER: &str = r"fatal error: '?(\w+|iostream\.h|bits/stdc\+\+\.h)(: No such|' file not)";

impl Language for Family {
    fn facts(&self) -> Facts {
        (self.facts)()
    }

    fn tool(&self) -> String {
        let words = self.program().map(|it| it.words).unwrap_or_default();
        let names = words.iter().map(|word| Path::new(word).file_name().unwrap_or(word));
        names.map(|name| name.to_string_lossy()).collect::<Vec<_>>().join(" ")
    }

    fn takes_any_script(&self) -> bool {
        false
    }

    fn build(&self, workspace: &mut Workspace) -> Result<Build> {
        let mut compiler = Compiler { program: self.program()?, flags: Vec::new() };
        let plain = compiler.build(workspace)?;
        if self.variable == C.variable && regex(CPP_HEADER).is_match(&plain.messages) {
            workspace.note_help(Help::CppCompiler);
            return CPP.build(workspace);
        }
        let attempt = self.standards.build(workspace, &mut compiler, plain)?;
        Ok(if attempt.succeeded {
            let words = vec![workspace.path(EXECUTABLE).into()];
            let command = CommandLine { words, ..compiler.program.clone() };
            Build::Done(Built {
                command,
                compiler: Some(compiler.command(workspace)),
                messages: attempt.messages,
            })
        } else if Compiler::lacks_main(&attempt) {
            Build::NoMain(attempt.messages)
        } else {
            Build::Failed(attempt.messages)
        })
    }

    fn other_parts(&self, workspace: &Workspace) -> Result<Vec<usize>> {
        let read =
            Compiler { program: self.program()?, flags: Vec::new() }.files_read(workspace)?;
        let all = 0..workspace.sources.len();
        Ok(all.filter(|&it| read.contains(&workspace.sources[it].path)).collect())
    }

    fn trace(&self, stderr: &str) -> Option<Trace> {
        let faults = [
            ("out_of_range", RunFault::OutsideArray),
            ("invalid_argument", RunFault::UnexpectedInput),
        ];
        let message = r"(?:after throwing an instance of|uncaught exception of type) (.*)";
        Trace::find(stderr, message, &faults)
    }
}

impl Family {
    /// The compiler, with the environment that it and its programs need.
    fn program(&self) -> Result<CommandLine> {
        // The variable's value may be a path, or words such as `ccache gcc -m32`.
        let value = env::var(self.variable).unwrap_or_default();
        let mut program = if Path::new(&value).is_file() {
            CommandLine::new(value)
        } else if value.trim().is_empty() {
            self.installed()?
        } else {
            CommandLine::default().flags(&value)
        };
        if Path::new(&program.words[0]).components().count() > 1
            && let Ok(absolute) = path::absolute(&program.words[0])
        {
            // On Windows, the libraries of the compiler and of what it builds lie beside it.
            let path = env::var_os("PATH").unwrap_or_default();
            let folders = absolute.parent().filter(|_| cfg!(windows)).map(Path::to_owned);
            let path = env::join_paths(folders.into_iter().chain(env::split_paths(&path)));
            program = program.env("PATH", path.unwrap_or_default());
            // The compiler runs in another folder.
            program.words[0] = absolute.into();
        }
        // Its messages are read, so they must be in English.
        Ok(program.env("LC_ALL", "C"))
    }

    fn installed(&self) -> Result<CommandLine> {
        let on_path = self.usual.into_iter().find_map(|name| which::which(name).ok());
        let found = on_path.or_else(|| installed::find(installed::COMPILERS, &self.usual));
        found.map(CommandLine::new).ok_or_else(|| {
            let (language, variable) = (self.facts().name, self.variable);
            Error::refused(if cfg!(windows) {
                message!("build-no-compiler-windows", language = language, variable = variable)
            } else {
                message!("build-no-compiler", language = language, variable = variable)
            })
        })
    }
}
