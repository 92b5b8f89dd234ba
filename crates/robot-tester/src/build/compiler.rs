//! A compiler of C or C++, and the search for the files that it must link.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use robot_kit::error::Result;

use super::command::CommandLine;
use super::compile::{Attempt, EXECUTABLE};
use super::source::{SourceFile, regex};
use super::workspace::Workspace;

const FLAGS: &str = "-O2 -Wmain -Wno-unused-result -o";
/// On Unix a program inherits our large stack, and on Windows its size is built in. The second flag
/// makes GCC find [`MANIFEST`].
const ON_WINDOWS: &str = "-Wl,--stack,67108864 -Bmanifest/";
/// MinGW cannot link its own file of this name from a folder with a blank, such as `Program Files`.
/// An empty one does as well.
const MANIFEST: &str = "manifest/default-manifest.o";
const UNDEFINED: &str = "undefined reference|Undefined symbols|undefined symbol";
const NO_MAIN: &str =
    r#"undefined reference to .(Win)?[mM]ain\b|"_main", referenced|symbol: (Win)?[mM]ain\b"#;

pub struct Compiler {
    pub program: CommandLine,
    pub flags: Vec<String>,
}

impl Compiler {
    pub const HEADERS: &[&str] = &["h", "hpp", "hh", "hxx", "inc", "inl", "tpp"];
    pub const SOURCES: &[&str] = &["cpp", "cc", "cxx", "c++", "C", "c"];
    /// The workspace's folder for headers that stand in for missing ones.
    pub const STAND_INS: &str = "include";

    pub fn lacks_main(attempt: &Attempt) -> bool {
        regex(NO_MAIN).is_match(&attempt.messages)
    }

    /// With the program's files, but with no name for what it writes.
    pub fn command(&self, workspace: &Workspace) -> CommandLine {
        self.command_with(workspace, &workspace.parts)
    }

    fn command_with(&self, workspace: &Workspace, units: &[usize]) -> CommandLine {
        let mut folders = workspace.search_path();
        // A header may be named with its folder, as in `robot/grid.h`.
        for header in workspace.own_sources().iter().filter(|it| it.has_extension(Self::HEADERS)) {
            folders.extend(header.folder().ancestors().take(2).map(Path::to_owned));
        }
        folders.push(workspace.path(Self::STAND_INS));
        let mut seen = HashSet::new();
        let mut command = self.program.clone().args(&self.flags).in_folder(&workspace.path(""));
        if cfg!(windows) {
            command = command.flags(ON_WINDOWS);
        }
        for folder in folders.iter().filter(|&folder| seen.insert(folder)) {
            command = command.arg("-iquote").arg(folder).arg("-idirafter").arg(folder);
        }
        let units = units.iter().map(|&unit| &workspace.sources[unit].path);
        command.args(units).flags("-DONLINE_JUDGE -lm")
    }

    /// Builds, and adds files for as long as the linker misses something.
    pub fn build(&self, workspace: &mut Workspace) -> Result<Attempt> {
        workspace.write(MANIFEST, "")?;
        loop {
            let attempt = self.link(workspace)?;
            if !regex(UNDEFINED).is_match(&attempt.messages) || Self::lacks_main(&attempt) {
                return Ok(attempt);
            }
            let mut more = self.sources_of_headers(workspace)?;
            if more.is_empty() && workspace.home.is_none() {
                more = self.nearest_sources_without_main(workspace)?;
            }
            if more.is_empty() {
                return Ok(attempt);
            }
            for index in more {
                workspace.give_plain_name(index)?;
                workspace.parts.push(index);
            }
        }
    }

    /// Builds once. If that fails, the program that was built before stays.
    pub fn link(&self, workspace: &mut Workspace) -> Result<Attempt> {
        let output = workspace.path("robot_new.exe");
        let attempt = workspace.compile(&self.command(workspace).flags(FLAGS).arg(&output))?;
        let is_kept = attempt.succeeded && fs::rename(output, workspace.path(EXECUTABLE)).is_ok();
        Ok(Attempt { succeeded: is_kept, ..attempt })
    }

    /// The real paths of all files that the compiler reads.
    pub fn files_read(&self, workspace: &Workspace) -> Result<Vec<PathBuf>> {
        // The answer is a rule for `make`, which has escapes.
        let rule = workspace.ask(self.command(workspace).flags("-M -MG"))?;
        let (word, escape) = (regex(r"(?:\\ |\S)+"), regex(r"\\([ #])|\$(\$)"));
        let paths = word.find_iter(&rule).map(|it| escape.replace_all(it.as_str(), "$1$2"));
        Ok(paths.filter_map(|path| dunce::canonicalize(&*path).ok()).collect())
    }

    /// `walk.c` for `walk.h`, if the compiler says that `walk.h` is used.
    fn sources_of_headers(&self, workspace: &mut Workspace) -> Result<Vec<usize>> {
        if !workspace.parts.iter().any(|&it| workspace.sources[it].has(r#"#\s*include\s*""#)) {
            return Ok(Vec::new());
        }
        let read = self.files_read(workspace)?;
        for header in &read {
            let mut beside = Self::SOURCES.iter().map(|extension| header.with_extension(extension));
            if let Some(source) = beside.find(|it| it.is_file()) {
                workspace.add_source(header.clone());
                workspace.add_source(source);
            }
        }
        let is_used_header =
            |it: &&SourceFile| it.has_extension(Self::HEADERS) && read.contains(&it.path);
        let headers: Vec<_> = workspace.sources.iter().filter(is_used_header).collect();
        let mut unused = unused(workspace);
        unused.retain(|&index| {
            let path = &workspace.sources[index].path;
            headers.iter().any(|it| it.path.file_stem() == path.file_stem()) && !read.contains(path)
        });
        Ok(unused)
    }

    /// The files that compile but are no program by themselves, in the nearest folder that has any.
    fn nearest_sources_without_main(&self, workspace: &mut Workspace) -> Result<Vec<usize>> {
        let mut found: Vec<usize> = Vec::new();
        for index in unused(workspace) {
            let folder = |index: usize| workspace.sources[index].folder();
            if found.first().is_none_or(|&first| folder(first) == folder(index)) {
                workspace.give_plain_name(index)?;
                let alone = self.command_with(workspace, &[index]).flags(FLAGS);
                if Self::lacks_main(&workspace.compile(&alone.arg(workspace.path("alone.exe")))?) {
                    found.push(index);
                }
            }
        }
        Ok(found)
    }
}

/// The sources that are not linked yet. Of a file and its backup in another folder, one is enough.
fn unused(workspace: &Workspace) -> Vec<usize> {
    let name = |index: usize| workspace.sources[index].file_name();
    let mut names: HashSet<_> = workspace.parts.iter().map(|&it| name(it)).collect();
    let all = 0..workspace.sources.len();
    let units = all.filter(|&it| workspace.sources[it].has_extension(Compiler::SOURCES));
    units.filter(|&it| names.insert(name(it))).collect()
}
