//! A command line, as a plain value.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default)]
pub struct CommandLine {
    pub words: Vec<OsString>,
    pub env: Vec<(&'static str, OsString)>,
    /// Where it runs, if not in an empty folder of its own.
    pub folder: Option<PathBuf>,
    /// Whether its runtime takes the CR of each CRLF out of its input, as that of C does on Windows.
    pub drops_cr: bool,
}

impl CommandLine {
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        Self::default().arg(program)
    }

    #[must_use]
    pub fn arg(self, word: impl AsRef<OsStr>) -> Self {
        self.args([word])
    }

    #[must_use]
    pub fn args(mut self, words: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.words.extend(words.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    /// Adds each word of a line.
    #[must_use]
    pub fn flags(self, line: &str) -> Self {
        self.args(line.split_whitespace())
    }

    #[must_use]
    pub fn env(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.env.push((name, value.as_ref().to_owned()));
        self
    }

    #[must_use]
    pub fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), ..self }
    }
}
