//! C and C++.

use std::collections::HashSet;
use std::env;
use std::path::{self, Path, PathBuf};

use robot_grade::explain::RunFault;
use robot_kit::error::Result;

use super::{Facts, Language, Trace};
use crate::build::{
    Attempt, BUILD_LIMITS, Build, Built, CommandLine, EXECUTABLE, SourceFile, Workspace, regex,
};
use crate::dialect::OldC;
use crate::program::Program;

pub struct Family {
    facts: fn() -> Facts,
    /// The environment variable that names a compiler.
    variable: &'static str,
    usual: [&'static str; 3],
}

const HEADERS: &[&str] = &["h", "hpp", "hh", "hxx", "inc", "inl", "tpp"];
const SOURCES: &[&str] = &["cpp", "cc", "cxx", "c++", "C", "c"];

pub const C: Family = Family {
    facts: || Facts {
        name: "C",
        extensions: &["c"],
        helpers: HEADERS,
        prints_ok: "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }",
    },
    variable: "CC",
    usual: ["cc", "gcc", "clang"],
};

pub const CPP: Family = Family {
    facts: || Facts {
        name: "C++",
        extensions: SOURCES,
        helpers: HEADERS,
        prints_ok: "#include <cstdio>\nint main() { std::puts(\"ok\"); }",
    },
    variable: "CXX",
    usual: ["c++", "g++", "clang++"],
};

const FLAGS: &str = "-O2 -Wmain -Wno-unused-result -fmax-errors=5 -o";
/// On Unix a program inherits our large stack. On Windows its size is built in.
const STACK: &str = if cfg!(windows) { "-Wl,--stack,67108864" } else { "" };
const UNDEFINED: &str = "undefined reference|Undefined symbols|undefined symbol";
const NO_MAIN: &str =
    r#"undefined reference to .(Win)?[mM]ain\b|"_main", referenced|symbol: main\b"#;
/// The compiler's message for a C++ header in a file that is named as C.
const CPP_HEADER: &str = r"fatal error: '?(\w+|iostream\.h|bits/stdc\+\+\.h)(: No such|' file not)";

impl Language for Family {
    fn facts(&self) -> Facts {
        (self.facts)()
    }

    fn build(&self, workspace: &mut Workspace) -> Result<Build> {
        let is_c = self.variable == C.variable;
        let mut compiler = Compiler { program: self.program(), units: vec![0], flags: Vec::new() };
        let plain = compiler.build(workspace)?;
        if is_c && regex(CPP_HEADER).is_match(&plain.messages) {
            workspace.note_dialect("a C++ compiler, though the file is named as C");
            return CPP.build(workspace);
        }
        let dialects = if is_c { OldC::C } else { OldC::CPP };
        let Attempt { succeeded, messages } = dialects.build(workspace, &mut compiler, plain)?;
        Ok(if succeeded {
            let command = CommandLine::new(workspace.path(EXECUTABLE));
            Build::Done(Built { command, compiler: Some(compiler.command(workspace)) })
        } else if regex(NO_MAIN).is_match(&messages) {
            Build::NoMain(messages)
        } else {
            Build::Failed(messages)
        })
    }

    fn trace(&self, stderr: &str) -> Option<Trace> {
        let faults =
            [("out_of_range", RunFault::OutsideArray), ("stoi", RunFault::UnexpectedInput)];
        Trace::find(stderr, r"terminate called after throwing an instance of (.*)", &faults)
    }
}

impl Family {
    /// The variable's value may be a path, or words such as `ccache gcc -m32`.
    fn program(&self) -> CommandLine {
        let value = env::var(self.variable).unwrap_or_default();
        let mut program = if Path::new(&value).is_file() {
            CommandLine::new(value)
        } else if value.trim().is_empty() {
            let installed = self.usual.into_iter().find(|name| which::which(name).is_ok());
            CommandLine::new(installed.unwrap_or(self.usual[0]))
        } else {
            CommandLine::default().flags(&value)
        };
        // The compiler runs in another folder.
        if Path::new(&program.words[0]).components().count() > 1
            && let Ok(absolute) = path::absolute(&program.words[0])
        {
            program.words[0] = absolute.into();
        }
        // Its messages are read, so they must be in English.
        program.env("LC_ALL", "C")
    }
}

/// A compiler, with the files that it links.
#[derive(Clone)]
pub struct Compiler {
    program: CommandLine,
    /// Indexes of the workspace's sources.
    pub units: Vec<usize>,
    pub flags: Vec<String>,
}

impl Compiler {
    fn command(&self, workspace: &Workspace) -> CommandLine {
        let headers = workspace.sources.iter().filter(|it| it.has_extension(HEADERS));
        let mut folders = workspace.search_path();
        // A header may be named with its folder, as in `robot/grid.h`.
        let levels = if workspace.home.is_some() { 1 } else { 2 };
        folders.extend(
            headers.flat_map(|it| it.folder().ancestors().take(levels)).map(Path::to_owned),
        );
        let mut seen = HashSet::new();
        folders.retain(|folder| seen.insert(folder.clone()));
        let mut command = self.program.clone().args(&self.flags).flags(STACK);
        for folder in folders {
            command = command.arg("-iquote").arg(&folder).arg("-idirafter").arg(&folder);
        }
        let units = self.units.iter().map(|&unit| &workspace.sources[unit].path);
        command.args(units).flags("-DONLINE_JUDGE -lm")
    }

    /// Builds, and adds files for as long as the linker misses something.
    pub fn build(&mut self, workspace: &mut Workspace) -> Result<Attempt> {
        loop {
            let attempt = self.link(workspace)?;
            let misses_a_part = regex(UNDEFINED).is_match(&attempt.messages)
                && !regex(NO_MAIN).is_match(&attempt.messages);
            if !misses_a_part {
                return Ok(attempt);
            }
            let mut more = self.sources_of_headers(workspace)?;
            if more.is_empty() && workspace.home.is_none() {
                more = self.sources_without_main(workspace)?;
            }
            if more.is_empty() {
                return Ok(attempt);
            }
            self.units.extend(more);
        }
    }

    fn link(&self, workspace: &mut Workspace) -> Result<Attempt> {
        workspace.compile(&self.command(workspace).flags(FLAGS).arg(workspace.path(EXECUTABLE)))
    }

    /// `walk.c` for `walk.h`, if the compiler says that `walk.h` is used.
    fn sources_of_headers(&self, workspace: &mut Workspace) -> Result<Vec<usize>> {
        if !self.units.iter().any(|&unit| workspace.sources[unit].has(r#"#\s*include\s*""#)) {
            return Ok(Vec::new());
        }
        let list = self.command(workspace).arg("-MM");
        let list = workspace.tool(list).run("", BUILD_LIMITS)?;
        let paths = regex(r"(?:\\ |\S)+");
        let used: Vec<PathBuf> = paths
            .find_iter(&list.output())
            .map(|it| it.as_str().replace("\\ ", " ").into())
            .collect();
        for header in &used {
            let beside = SOURCES.iter().map(|extension| header.with_extension(extension));
            if let Some(source) = beside.into_iter().find(|it| it.is_file()) {
                workspace.add_source(source);
            }
        }
        let belongs = |source: &SourceFile| {
            let is_named_so = |path: &PathBuf| path.file_stem() == source.path.file_stem();
            let is_header =
                |path: &&PathBuf| HEADERS.iter().any(|&it| path.extension() == Some(it.as_ref()));
            used.iter().filter(is_header).any(is_named_so) && !used.contains(&source.path)
        };
        // Of a file and its backup in another folder, one is enough.
        let mut unused = self.unused(workspace);
        let mut names: Vec<_> =
            self.units.iter().map(|&it| workspace.sources[it].file_name()).collect();
        unused.retain(|&index| {
            let source = &workspace.sources[index];
            let is_new = belongs(source) && !names.contains(&source.file_name());
            names.push(source.file_name());
            is_new
        });
        Ok(unused)
    }

    /// The files that compile, but are no program by themselves.
    fn sources_without_main(&self, workspace: &mut Workspace) -> Result<Vec<usize>> {
        let mut parts = Vec::new();
        for index in self.unused(workspace) {
            let alone = Self { units: vec![index], ..self.clone() }.link(workspace)?;
            if regex(NO_MAIN).is_match(&alone.messages) {
                parts.push(index);
            }
        }
        Ok(parts)
    }

    fn unused(&self, workspace: &Workspace) -> Vec<usize> {
        let is_unused = |index: &usize| {
            workspace.sources[*index].has_extension(SOURCES) && !self.units.contains(index)
        };
        (0..workspace.sources.len()).filter(is_unused).collect()
    }
}
