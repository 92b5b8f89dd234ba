//! What is tried after the untouched source has failed to build. No edit adds or removes a line
//! above the user's last, so messages keep their line numbers.

mod characters;
mod edits;
mod stand_ins;
mod standards;

use robot_kit::error::Result;
pub use standards::Standards;

use crate::build::{Attempt, Build, CommandLine, Help, Workspace};

/// Builds, and repairs the sources' text if that fails. A build that fails in the end leaves the
/// sources as the user wrote them.
pub fn build_with_repairs(
    workspace: &mut Workspace,
    build: impl Fn(&mut Workspace) -> Result<Build>,
) -> Result<Build> {
    let mut outcome = build(workspace)?;
    // The message about a file in another encoding says nothing of its code, so it is replaced.
    while let Build::Failed(message) = &outcome
        && characters::turn_into_utf8(workspace, message)?
    {
        outcome = build(workspace)?;
    }
    if let Build::Failed(message) = &outcome {
        let mut message = message.clone();
        while characters::remove_pasted(workspace, &message)? {
            match build(workspace)? {
                Build::Failed(next) => message = next,
                repaired => {
                    outcome = repaired;
                    break;
                }
            }
        }
    }
    if !matches!(outcome, Build::Done(_)) {
        workspace.undo_edits()?;
    }
    Ok(outcome)
}

/// Builds with each line of flags in turn. The first is the usual one, and gives the message.
pub fn try_flags(
    workspace: &mut Workspace,
    compiler: &CommandLine,
    lines: &[&'static str],
) -> Result<Attempt> {
    let plain = workspace.compile(&compiler.clone().flags(lines[0]))?;
    for flags in lines[1..].iter().filter(|_| !plain.succeeded) {
        let attempt = workspace.compile(&compiler.clone().flags(flags))?;
        if attempt.succeeded {
            workspace.note_help(Help::Flags(flags));
            return Ok(attempt);
        }
    }
    Ok(plain)
}
