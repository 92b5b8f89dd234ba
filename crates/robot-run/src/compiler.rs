//! A compiler of C or C++, and the search for the files that it must link.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use robot_kit::error::Result;

use crate::command::CommandLine;
use crate::folder::TemporaryFolder;
use crate::regex;
use crate::scratch::{Attempt, EXECUTABLE, Scratch};
use crate::sources::{SourceFile, Sources};

const FLAGS: &str = "-O2 -Wmain -Wno-unused-result";
/// On Unix a program inherits our large stack, and on Windows its size is built in. The second flag
/// makes GCC find [`MANIFEST`].
const ON_WINDOWS: &str = "-Wl,--stack,67108864 -Bmanifest/";
/// MinGW cannot link its own file of this name from a folder with a blank, such as `Program Files`.
/// An empty one does as well.
const MANIFEST: &str = "manifest/default-manifest.o";
const UNDEFINED: &str = "undefined reference|Undefined symbols|undefined symbol";
const NO_MAIN: &str =
    r#"undefined reference to .(Win)?[mM]ain\b|"_main", referenced|symbol: (Win)?[mM]ain\b"#;

#[derive(Clone)]
pub struct Compiler {
    pub program: CommandLine,
    pub flags: Vec<String>,
    /// It runs in this folder, which has the stand-ins.
    pub folder: Arc<TemporaryFolder>,
}

impl Compiler {
    pub const HEADERS: &[&str] = &["h", "hpp", "hh", "hxx", "inc", "inl", "tpp"];
    /// `C` is last, since on Windows that name also finds a `.c` file, and would make it C++.
    pub const SOURCES: &[&str] = &["cpp", "cc", "cxx", "c++", "c", "C"];
    /// The folder for headers that stand in for missing ones.
    pub const STAND_INS: &str = "include";

    pub fn new(program: CommandLine, scratch: &Scratch) -> Result<Self> {
        scratch.write(MANIFEST, "")?;
        Ok(Self { program, flags: Vec::new(), folder: scratch.folder.clone() })
    }

    pub fn lacks_main(attempt: &Attempt) -> bool {
        regex(NO_MAIN).is_match(&attempt.messages)
    }

    /// The command that runs what it has built.
    pub fn runs(&self, scratch: &Scratch) -> CommandLine {
        let words = vec![scratch.path(EXECUTABLE).into()];
        CommandLine { words, drops_cr: cfg!(windows), ..self.program.clone() }
    }

    /// Compiles some `units`, which may include any of the sources. It names no file to write.
    pub fn command<'a>(
        &self,
        sources: &Sources,
        units: impl IntoIterator<Item = &'a Path>,
    ) -> CommandLine {
        let mut folders = sources.search_path();
        // A header may be named with its folder, as in `robot/grid.h`.
        for header in sources.own().iter().filter(|it| it.has_extension(Self::HEADERS)) {
            folders.extend(header.folder().ancestors().take(2).map(Path::to_owned));
        }
        folders.push(self.folder.path(Self::STAND_INS));
        let mut seen = HashSet::new();
        let mut command = self.program.clone().args(&self.flags).in_folder(&self.folder.path(""));
        if cfg!(windows) {
            command = command.flags(ON_WINDOWS);
        }
        for folder in folders.iter().filter(|&folder| seen.insert(folder)) {
            command = command.arg("-iquote").arg(folder).arg("-idirafter").arg(folder);
        }
        command.args(units).flags("-DONLINE_JUDGE -lm")
    }

    /// Builds, and adds files for as long as the linker misses something.
    pub fn build(&self, scratch: &Scratch, sources: &Sources) -> Result<Attempt> {
        let attempt = self.link(scratch, sources)?;
        if !regex(UNDEFINED).is_match(&attempt.messages) || Self::lacks_main(&attempt) {
            return Ok(attempt);
        }
        let mut more = self.with_sources_of_headers(scratch, sources)?;
        if more.parts() == sources.parts() && sources.user_folder().is_none() {
            more = self.with_nearest_sources_without_main(scratch, sources)?;
        }
        if more.parts() == sources.parts() { Ok(attempt) } else { self.build(scratch, &more) }
    }

    pub fn link(&self, scratch: &Scratch, sources: &Sources) -> Result<Attempt> {
        self.link_with(scratch, sources, FLAGS)
    }

    /// Builds once. If that fails, the program that was built before stays.
    pub fn link_with(&self, scratch: &Scratch, sources: &Sources, flags: &str) -> Result<Attempt> {
        let output = scratch.path("robot_new.exe");
        let command = self.command(sources, sources.part_paths()).flags(flags);
        let attempt = scratch.compile(sources, command.arg("-o").arg(&output))?;
        let is_kept = attempt.succeeded && fs::rename(output, scratch.path(EXECUTABLE)).is_ok();
        Ok(Attempt { succeeded: is_kept, ..attempt })
    }

    /// The real paths of all files that the compiler reads.
    pub fn files_read(&self, scratch: &Scratch, sources: &Sources) -> Result<Vec<PathBuf>> {
        // The answer is a rule for `make`, which has escapes.
        let rule =
            scratch.ask(sources, self.command(sources, sources.part_paths()).flags("-M -MG"))?;
        let (word, escape) = (regex(r"(?:\\ |\S)+"), regex(r"\\([ #])|\$(\$)"));
        let paths = word.find_iter(&rule).map(|it| escape.replace_all(it.as_str(), "$1$2"));
        Ok(paths.filter_map(|path| dunce::canonicalize(&*path).ok()).collect())
    }

    /// `walk.c` for `walk.h`, if the compiler says that `walk.h` is used.
    fn with_sources_of_headers(&self, scratch: &Scratch, sources: &Sources) -> Result<Sources> {
        let mut sources = sources.clone();
        if !sources.parts().iter().any(|&it| sources[it].has(r#"#\s*include\s*""#)) {
            return Ok(sources);
        }
        let read = self.files_read(scratch, &sources)?;
        for header in &read {
            let mut beside = Self::SOURCES.iter().map(|extension| header.with_extension(extension));
            if let Some(source) = beside.find(|it| it.is_file()) {
                sources = sources.with_file(header.clone()).with_file(source);
            }
        }
        let is_used_header =
            |it: &&SourceFile| it.has_extension(Self::HEADERS) && read.contains(&it.path);
        let headers: Vec<_> = sources.iter().filter(is_used_header).collect();
        let mut needed = unused(&sources);
        needed.retain(|&index| {
            let path = &sources[index].path;
            headers.iter().any(|it| it.path.file_stem() == path.file_stem()) && !read.contains(path)
        });
        let add = |it: Sources, index| Ok(it.with_plain_name(index)?.with_parts([index]));
        needed.into_iter().try_fold(sources, add)
    }

    /// The files that compile but are no program by themselves, in the nearest folder that has any.
    fn with_nearest_sources_without_main(
        &self,
        scratch: &Scratch,
        sources: &Sources,
    ) -> Result<Sources> {
        let (mut more, mut nearest) = (sources.clone(), None);
        for index in unused(sources) {
            let folder = sources[index].folder();
            if nearest.is_none_or(|nearest| nearest == folder) {
                let plain = more.with_plain_name(index)?;
                let alone =
                    self.command(&plain, [&*plain[index].path]).flags(FLAGS).flags("-o alone.exe");
                if Self::lacks_main(&scratch.compile(&plain, alone)?) {
                    (more, nearest) = (plain.with_parts([index]), Some(folder));
                }
            }
        }
        Ok(more)
    }
}

/// The sources that are not linked yet. Of a file and its backup in another folder, one is enough.
fn unused(sources: &Sources) -> Vec<usize> {
    let name = |index: usize| sources[index].file_name();
    let mut names: HashSet<_> = sources.parts().iter().map(|&it| name(it)).collect();
    let mut units = sources.indexes(|it| it.has_extension(Compiler::SOURCES));
    units.retain(|&it| names.insert(name(it)));
    units
}
