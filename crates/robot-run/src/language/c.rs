//! C and C++.

use std::collections::HashSet;
use std::env;
use std::path::{self, Path, PathBuf};

use robot_kit::error::{Error, Result};
use robot_kit::fault::RunFault;
use robot_kit::message;

use super::toolchain::{Facts, Language, Trace};
use crate::command::CommandLine;
use crate::compiled::{Compiled, Outcome};
use crate::compiler::Compiler;
use crate::dialect::Standards;
use crate::scratch::{Attempt, Scratch};
use crate::sources::{Help, Sources};
use crate::{copies, installed, regex};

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
        let words = self.programs().map(|all| all[0].words.clone()).unwrap_or_default();
        let names = words.iter().map(|word| Path::new(word).file_name().unwrap_or(word));
        names.map(|name| name.to_string_lossy()).collect::<Vec<_>>().join(" ")
    }

    fn needs_ascii_paths(&self) -> bool {
        true
    }

    fn build(&self, scratch: &Scratch, sources: Sources) -> Result<Compiled> {
        let (mut compiler, plain) = self.first_build(scratch, &sources)?;
        if self.variable == C.variable && regex(CPP_HEADER).is_match(&plain.messages) {
            return CPP.build(scratch, sources.with_help(Help::CppCompiler));
        }
        let attempt = self.standards.build(scratch, &mut compiler, plain)?;
        let lacks_main = Compiler::lacks_main(&attempt);
        let compiled = Compiled::of(attempt, compiler.runs(scratch));
        let outcome = if lacks_main { Outcome::NoMain } else { compiled.outcome };
        Ok(Compiled { outcome, compiler: Some(compiler), ..compiled })
    }

    fn other_parts(&self, scratch: &Scratch, compiled: &Compiled) -> Result<Vec<usize>> {
        let Compiled { sources, compiler: Some(compiler), .. } = compiled else {
            return Ok(Vec::new());
        };
        let read = compiler.files_read(scratch, sources)?;
        Ok(sources.indexes(|it| read.contains(&it.path)))
    }

    fn copies(
        &self,
        scratch: &Scratch,
        original: &Compiled,
        _: &CommandLine,
        texts: &[String],
    ) -> Result<Vec<Option<CommandLine>>> {
        copies::c::build(scratch, original, texts)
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
    /// The plain build. A compiler that fails on a trivial program too gives way to the next one.
    fn first_build(&self, scratch: &Scratch, sources: &Sources) -> Result<(Compiler, Attempt)> {
        let mut others = self.programs()?;
        let first = Compiler::new(others.remove(0), scratch)?;
        let attempt = first.build(scratch, sources)?;
        let works = |compiler: &Compiler| -> Result<bool> {
            Ok(compiler.link(scratch, &self.facts().trivial_program()?)?.succeeded)
        };
        if !attempt.succeeded && !others.is_empty() && !works(&first)? {
            for program in others {
                let compiler = Compiler::new(program, scratch)?;
                if works(&compiler)? {
                    let attempt = compiler.build(scratch, sources)?;
                    return Ok((compiler, attempt));
                }
            }
        }
        Ok((first, attempt))
    }

    /// The compiler that the user has chosen, or else each that is installed. There is at least one.
    fn programs(&self) -> Result<Vec<CommandLine>> {
        // The variable's value may be a path, or words such as `ccache gcc -m32`.
        let value = env::var(self.variable).unwrap_or_default();
        let programs = if Path::new(&value).is_file() {
            vec![CommandLine::new(value)]
        } else if value.trim().is_empty() {
            self.installed()?.into_iter().map(CommandLine::new).collect()
        } else {
            vec![CommandLine::default().flags(&value)]
        };
        Ok(programs.into_iter().map(with_environment).collect())
    }

    fn installed(&self) -> Result<Vec<PathBuf>> {
        let on_path = self.usual.into_iter().filter_map(|name| which::which(name).ok());
        let mut found: Vec<_> =
            on_path.chain(installed::find(installed::COMPILERS, &self.usual)).collect();
        // `c++` is most often a link to one of the others.
        let mut seen = HashSet::new();
        found.retain(|path| seen.insert(path.canonicalize().ok()));
        if !found.is_empty() {
            return Ok(found);
        }
        let (language, variable) = (self.facts().name, self.variable);
        Err(Error::refused(if cfg!(windows) {
            message!("build-no-compiler-windows", language = language, variable = variable)
        } else {
            message!("build-no-compiler", language = language, variable = variable)
        }))
    }
}

/// A compiler, with the environment that it and its programs need.
fn with_environment(mut program: CommandLine) -> CommandLine {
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
    program.env("LC_ALL", "C")
}
