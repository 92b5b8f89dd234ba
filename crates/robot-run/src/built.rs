//! What came of building some sources, and the other builds that can be made from that.

use std::path::Path;
use std::time::Duration;

use robot_kit::error::{Error, Result};
use robot_kit::locale::Message;
use robot_kit::{message, text};

use crate::command::CommandLine;
use crate::compiled::{Compiled, Outcome};
use crate::executable::Executable;
use crate::files::Files;
use crate::language::{self, Language};
use crate::program::Program;
use crate::scratch::{BUILD_LIMITS, Scratch};
use crate::sources::{SourceFile, Sources};
use crate::{dialect, names, regex};

pub enum Build {
    Done(Built),
    Failed(Failed),
}

pub struct Built {
    pub language: &'static dyn Language,
    compiled: Compiled,
    command: CommandLine,
    scratch: Scratch,
}

pub struct Failed {
    language: &'static dyn Language,
    compiled: Compiled,
    scratch: Scratch,
}

impl Build {
    /// A file that the user has named by itself.
    pub fn named(path: &Path, files: &Files) -> Result<Self> {
        let language = language::of(&path.to_string_lossy());
        let extensions = language.map(|it| it.facts().useful_extensions()).unwrap_or_default();
        let sources = Sources::named(path, extensions)?;
        let language = language.ok_or_else(|| {
            let (file, languages) = (text::path(path), language::names());
            Error::refused(message!("build-not-a-source", file = file, languages = languages))
        })?;
        Self::new(language, &sources, files)
    }

    pub fn new(language: &'static dyn Language, sources: &Sources, files: &Files) -> Result<Self> {
        let main = sources.main();
        let is_fine = !language.needs_ascii_paths()
            && names::is_usable(&main.path)
            && main.has_extension(language.facts().extensions);
        let sources = if is_fine { sources.clone() } else { sources.with_plain_name(0)? };
        let scratch = Scratch::new(files, BUILD_LIMITS.time)?;
        let compiled = dialect::with_repaired_text(sources, |it| language.build(&scratch, it))?;
        Ok(Self::of(language, compiled, scratch))
    }

    fn of(language: &'static dyn Language, compiled: Compiled, scratch: Scratch) -> Self {
        match compiled.outcome.clone() {
            Outcome::Runs(command) => Self::Done(Built { language, compiled, command, scratch }),
            Outcome::Failed | Outcome::NoMain => {
                Self::Failed(Failed { language, compiled, scratch })
            }
        }
    }

    pub fn sources(&self) -> &Sources {
        let (Self::Done(Built { compiled, .. }) | Self::Failed(Failed { compiled, .. })) = self;
        &compiled.sources
    }

    /// The user's names of the files that are part of the program. A build that has failed may
    /// not have come to all of them.
    pub fn used_files(&self) -> Result<Vec<String>> {
        let (Self::Done(Built { language, compiled, scratch, .. })
        | Self::Failed(Failed { language, compiled, scratch })) = self;
        let sources = &compiled.sources;
        let mut used = sources.parts().to_vec();
        if sources.len() > 1 && !scratch.is_out_of_time() {
            used.extend(language.other_parts(scratch, compiled)?);
        }
        if let Outcome::Failed = compiled.outcome {
            used.extend(sources.named_in(&compiled.messages));
        }
        used.sort_unstable();
        used.dedup();
        Ok(used.into_iter().map(|index| sources[index].name.clone()).collect())
    }

    fn done(self) -> Option<Built> {
        match self {
            Self::Done(built) => Some(built),
            Self::Failed(_) => None,
        }
    }
}

impl Built {
    /// With any help that they got.
    pub fn sources(&self) -> &Sources {
        &self.compiled.sources
    }

    /// What the build has said, such as warnings.
    pub fn messages(&self) -> &str {
        &self.compiled.messages
    }

    /// It may be anyone's, so it is confined.
    pub fn program(&self) -> Executable {
        self.scratch.program(self.sources(), self.command.clone())
    }

    /// For C and C++, the file that the compiler has written.
    pub fn machine_code(&self) -> Option<&Path> {
        self.compiled.compiler.as_ref().map(|_| self.command.words[0].as_ref())
    }

    /// C or C++ again, with these flags in place of `-O2`. `None` for another language, or if the
    /// compiler refuses them.
    pub fn with_flags(&self, flags: &str) -> Result<Option<Self>> {
        self.compile_again(self.sources(), flags)
    }

    /// The program with another text for one of its files. `None` if that does not build.
    pub fn with_text(&self, index: usize, text: &str) -> Result<Option<Self>> {
        let sources = self.sources().with_text(index, text)?;
        match self.compiled.compiler {
            Some(_) => self.compile_again(&sources, "-O2"),
            None => Ok(Build::new(self.language, &sources, &self.scratch.files)?.done()),
        }
    }

    /// The program with each of many texts for its main file, or `None` where that does not build.
    /// These builds are quick and not quite the usual ones, so what they show must be confirmed with
    /// [`Self::with_text`].
    pub fn copies(&self, texts: &[String], time: Duration) -> Result<Vec<Option<Executable>>> {
        let scratch = Scratch::new(&self.scratch.files, time)?;
        let commands = self.language.copies(&scratch, &self.compiled, &self.command, texts)?;
        let program = |command| scratch.program(self.sources(), command);
        Ok(commands.into_iter().map(|it| it.map(program)).collect())
    }

    /// Fails if not even a trivial program builds and runs. Then this one is not to blame.
    pub fn check_computer(&self) -> Result<()> {
        check_toolchain(self.language)
    }

    fn compile_again(&self, sources: &Sources, flags: &str) -> Result<Option<Self>> {
        let Some(compiler) = &self.compiled.compiler else { return Ok(None) };
        let scratch = Scratch::new(&self.scratch.files, BUILD_LIMITS.time)?;
        let attempt = compiler.link_with(&scratch, sources, flags)?;
        let compiled = Compiled::of(attempt, compiler.runs(&scratch));
        let compiled = Compiled { compiler: Some(compiler.clone()), ..compiled };
        Ok(Build::of(self.language, compiled, scratch).done())
    }
}

impl Failed {
    /// As the user wrote them.
    pub fn sources(&self) -> &Sources {
        &self.compiled.sources
    }

    /// The compiler's.
    pub fn message(&self) -> &str {
        &self.compiled.messages
    }

    /// Whether it has no place to start, and so is at most a part of a program.
    pub fn lacks_main(&self) -> bool {
        matches!(self.compiled.outcome, Outcome::NoMain)
    }

    /// Why there is no program, where the compiler does not say it plainly.
    pub fn remark(&self) -> Option<Message> {
        if self.lacks_main() {
            return Some(message!("build-no-main"));
        }
        self.scratch.is_out_of_time().then(|| message!("build-stopped"))
    }

    /// Fails if this computer lacks a library, or if not even a trivial program builds and runs.
    /// Then the sources are not to blame.
    pub fn check_computer(&self) -> Result<()> {
        if let Some(name) = self.missing_library().filter(|_| !self.lacks_main()) {
            return Err(Error::refused(message!("build-no-library", name = text::path(name))));
        }
        check_toolchain(self.language)
    }

    /// What the toolchain could not find, unless it is one of the program's own files.
    fn missing_library(&self) -> Option<&str> {
        let found = regex(self.language.missing_library()?).captures(self.message())?;
        let name = found.iter().skip(1).flatten().next()?.as_str();
        let is_own = |it: &SourceFile| {
            Path::new(&it.name).file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name))
        };
        (!self.sources()[1..].iter().any(is_own)).then_some(name)
    }
}

fn check_toolchain(language: &dyn Language) -> Result<()> {
    let scratch = Scratch::new(&Files::default(), BUILD_LIMITS.time)?;
    let Compiled { sources, mut messages, outcome, .. } =
        language.build(&scratch, language.facts().trivial_program()?)?;
    if let Outcome::Runs(command) = outcome {
        // It is run as any program is, since a toolchain may fail only then.
        let run = scratch.program(&sources, command).run("", BUILD_LIMITS)?;
        if run.succeeded() && run.output().contains("ok") {
            return Ok(());
        }
        messages = scratch.restore_names(&sources, run.output().into_owned()) + &run.stderr;
    }
    let lines: Vec<_> = messages.lines().take(5).map(|line| text::escape(line, 300)).collect();
    Err(Error::refused(message!(
        "build-broken-toolchain",
        language = language.facts().name,
        command = text::path(language.tool()),
        output = lines.join(" "),
    )))
}
