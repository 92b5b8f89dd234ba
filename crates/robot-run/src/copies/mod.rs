//! Many changed copies of one program, built at once. The compiler starts only once, and reads the
//! headers or the library only once, so that is far faster than a build for each.

pub mod c;
pub mod java;

use robot_kit::error::Result;

use crate::command::CommandLine;
use crate::regex;
use crate::scratch::{Attempt, Scratch};
use crate::sources::Sources;

/// A script needs no build, so each copy is just a file.
pub fn of_script(
    scratch: &Scratch,
    sources: &Sources,
    command: &CommandLine,
    texts: &[String],
) -> Result<Vec<Option<CommandLine>>> {
    let main = sources.main();
    let Some(at) = command.words.iter().position(|word| *word == main.path) else {
        return Ok(Vec::new());
    };
    let copy = |(index, text)| {
        let mut command = command.clone();
        command.words[at] =
            scratch.write(format!("{}/{}", name(index), main.file_name()), text)?.into();
        Ok(Some(command))
    };
    texts.iter().enumerate().map(copy).collect()
}

/// How a compiler's message names a copy.
fn name(index: usize) -> String {
    format!("robot_copy_{index}")
}

/// Builds the copies of some indexes, and leaves out those with an error until the rest build.
/// Gives the indexes of the rest.
fn those_that_build(
    count: usize,
    build: impl Fn(&[usize]) -> Result<Attempt>,
) -> Result<Vec<usize>> {
    let error = regex(r"robot_copy_(\d+)\S*:\d+:.*(?:error|required from)");
    let mut kept: Vec<_> = (0..count).collect();
    while !kept.is_empty() {
        let attempt = build(&kept)?;
        if attempt.succeeded {
            break;
        }
        let named = error.captures_iter(&attempt.messages).filter_map(|it| it[1].parse().ok());
        let broken: Vec<usize> = named.filter(|index| kept.contains(index)).collect();
        kept.retain(|index| !broken.is_empty() && !broken.contains(index));
    }
    Ok(kept)
}
