//! What is tried after the untouched source has failed to build. No edit adds or removes a line
//! above the user's last, so messages keep their line numbers.

mod characters;
mod edits;
mod stand_ins;
mod standards;

use robot_kit::error::Result;
pub use standards::Standards;

use crate::command::CommandLine;
use crate::compiled::{Compiled, Outcome};
use crate::scratch::{Attempt, Scratch};
use crate::sources::{Help, Sources};

/// Builds, and repairs the sources' text if that fails. A build that fails in the end has the
/// sources as the user wrote them.
pub fn with_repaired_text(
    sources: Sources,
    build: impl Fn(Sources) -> Result<Compiled>,
) -> Result<Compiled> {
    let mut compiled = build(sources.clone())?;
    // The message about a file in another encoding says nothing of its code, so it is replaced.
    while let Some(repaired) = characters::in_utf8(&compiled)? {
        compiled = build(repaired)?;
    }
    let first_message = compiled.messages.clone();
    while let Some(repaired) = characters::without_pasted(&compiled)? {
        compiled = build(repaired)?;
    }
    if let Outcome::Failed = compiled.outcome {
        let known_parts = compiled.sources.parts().iter().filter(|&&it| it < sources.len());
        let parts: Vec<_> = known_parts.copied().collect();
        return Ok(Compiled {
            sources: sources.with_parts(parts),
            messages: first_message,
            ..compiled
        });
    }
    Ok(compiled)
}

/// Builds with each line of flags in turn. The first is the usual one, and gives the message.
pub fn try_flags(
    scratch: &Scratch,
    sources: &Sources,
    compiler: &CommandLine,
    lines: &[&'static str],
) -> Result<Attempt> {
    let plain = scratch.compile(sources, compiler.clone().flags(lines[0]))?;
    for flags in lines[1..].iter().filter(|_| !plain.succeeded) {
        let helped = sources.clone().with_help(Help::Flags(flags));
        let attempt = scratch.compile(&helped, compiler.clone().flags(flags))?;
        if attempt.succeeded {
            return Ok(attempt);
        }
    }
    Ok(plain)
}
