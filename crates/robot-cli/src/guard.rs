//! No command writes to a file that it reads.

use std::io;
use std::path::Path;

use robot_kit::error::{Error, Result};
use robot_kit::locale::Message;
use robot_kit::{message, text};
use same_file::Handle;

/// As an input, standard input; as an output, standard output.
pub const STREAM: &str = "-";

/// Refuses an output that is one of the inputs, under any name or link.
pub fn apart(output: &Path, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<()> {
    let Some(written) = regular_file(output, Handle::stdout) else { return Ok(()) };
    for input in inputs {
        let input = input.as_ref();
        if regular_file(input, Handle::stdin).is_some_and(|read| read == written) {
            let output = name(output, message!("standard-output"));
            let input = name(input, message!("standard-input"));
            return Err(Error::refused(message!("save-same-file", output = output, input = input)));
        }
    }
    Ok(())
}

/// Only a regular file is opened, since opening a pipe can block.
pub fn open_regular(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

/// The regular file that `path` names, or for `-` the one behind `stream`. A terminal does not
/// count: it is both input and output, and loses nothing by that.
fn regular_file(path: &Path, stream: fn() -> io::Result<Handle>) -> Option<Handle> {
    if path != Path::new(STREAM) {
        return open_regular(path);
    }
    stream().ok().filter(|handle| handle.as_file().metadata().is_ok_and(|it| it.is_file()))
}

fn name(path: &Path, stream: Message) -> Message {
    if path == Path::new(STREAM) { stream } else { Message::untranslated(text::path(path)) }
}
