//! In Java, each copy is a package.

use robot_kit::error::Result;

use super::{name, those_that_build};
use crate::command::CommandLine;
use crate::regex;
use crate::scratch::Scratch;
use crate::sources::Sources;

/// Gives the package of each copy that builds.
pub fn build(
    scratch: &Scratch,
    sources: &Sources,
    javac: &CommandLine,
    texts: &[String],
) -> Result<Vec<Option<String>>> {
    let (own_package, file_name) =
        (regex(r"(?m)^[ \t]*package\s[^;]*;"), sources.main().file_name());
    let path = |index| format!("{}/{file_name}", name(index));
    for (index, text) in texts.iter().enumerate() {
        let text = format!("package {}; {}", name(index), own_package.replace(text, ""));
        scratch.write(path(index), text)?;
    }
    let javac = javac.clone().flags("-nowarn -Xmaxerrs 9999").in_folder(&scratch.path(""));
    let built = those_that_build(texts.len(), |kept| {
        let files = kept.iter().map(|&index| path(index));
        scratch.compile(&Sources::default(), javac.clone().args(files))
    })?;
    Ok((0..texts.len()).map(|index| built.contains(&index).then(|| name(index))).collect())
}
