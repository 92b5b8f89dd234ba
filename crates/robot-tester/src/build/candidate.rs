//! A file that may be the program, and what came of building it.

use std::path::Path;

use robot_kit::error::{Error, Result};
use robot_kit::locale::Message;
use robot_kit::{message, text};

use super::compile::{BUILD_LIMITS, Build};
use super::files::Files;
use super::names;
use super::source::regex;
use super::workspace::Workspace;
use crate::dialect;
use crate::download::File;
use crate::language::{self, Language};
use crate::program::Program;

pub struct Candidate {
    pub language: &'static dyn Language,
    pub workspace: Workspace,
    pub build: Build,
}

impl Candidate {
    pub fn named(path: &Path, files: &Files) -> Result<Self> {
        let language = language::of(&path.to_string_lossy());
        let extensions = language.map(|it| it.facts().useful_extensions()).unwrap_or_default();
        let workspace = Workspace::in_place(path, extensions, files)?;
        let language = language.ok_or_else(|| {
            let (file, languages) = (text::path(path), language::names());
            Error::refused(message!("build-not-a-source", file = file, languages = languages))
        })?;
        Self::build(language, workspace)
    }

    pub fn build(language: &'static dyn Language, mut workspace: Workspace) -> Result<Self> {
        let main = workspace.main();
        let is_fine = language.takes_any_script()
            && names::is_usable(&main.path)
            && main.has_extension(language.facts().extensions);
        if !is_fine {
            workspace.give_plain_name(0)?;
        }
        let build = dialect::build_with_repairs(&mut workspace, |it| language.build(it))?;
        Ok(Self { language, workspace, build })
    }

    /// Why there is no program, where the compiler does not say it plainly.
    pub fn remark(&self) -> Option<Message> {
        match self.build {
            Build::NoMain(_) => Some(message!("build-no-main")),
            Build::Failed(_) if self.workspace.is_out_of_time() => Some(message!("build-stopped")),
            _ => None,
        }
    }

    /// The user's names of the sources that are part of the program. A build that has failed may
    /// not have come to all of them.
    pub fn used_files(&self) -> Result<Vec<String>> {
        let Self { language, workspace, build } = self;
        let mut used = workspace.parts.clone();
        if workspace.sources.len() > 1 && !workspace.is_out_of_time() {
            used.extend(language.other_parts(workspace)?);
        }
        if let Build::Failed(message) = build {
            used.extend(workspace.sources_in(message));
        }
        used.sort_unstable();
        used.dedup();
        Ok(used.into_iter().map(|index| workspace.sources[index].name.clone()).collect())
    }

    /// Fails if this computer lacks a library, or if not even a trivial program builds and runs.
    /// Then the solution is not to blame.
    pub fn check_toolchain(&self) -> Result<()> {
        if let Some(name) = self.missing_library() {
            return Err(Error::refused(message!("build-no-library", name = text::path(name))));
        }
        let facts = self.language.facts();
        let name = format!("Main.{}", facts.extensions[0]);
        let file = File { path: name.clone(), name, bytes: facts.prints_ok.into() };
        let mut workspace = Workspace::with_copies([file].iter(), &Files::default())?;
        let message = match self.language.build(&mut workspace)? {
            Build::Failed(message) | Build::NoMain(message) => message,
            Build::Done(built) => {
                // It is run as a solution is, since a toolchain may fail only then.
                let run = workspace.solution(built.command).run("", BUILD_LIMITS)?;
                if run.succeeded() && run.output().contains("ok") {
                    return Ok(());
                }
                workspace.restore_names(run.output().into_owned()) + &run.stderr
            }
        };
        let lines: Vec<_> = message.lines().take(5).map(|line| text::escape(line, 300)).collect();
        Err(Error::refused(message!(
            "build-broken-toolchain",
            language = facts.name,
            command = text::path(self.language.tool()),
            output = lines.join(" "),
        )))
    }

    /// What the toolchain could not find, unless it is one of the solution's own files.
    fn missing_library(&self) -> Option<&str> {
        let Build::Failed(message) = &self.build else { return None };
        let found = regex(self.language.missing_library()?).captures(message)?;
        let name = found.iter().skip(1).flatten().next()?.as_str();
        let is_own = |it: &super::SourceFile| {
            Path::new(&it.name).file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name))
        };
        (!self.workspace.sources[1..].iter().any(is_own)).then_some(name)
    }
}
