//! Files that appear whole or not at all, and never in place of something else.

mod content;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use content::Content;
use robot_kit::error::{Context, Error, Result};
use robot_kit::{message, package, text};
use same_file::Handle;

use crate::{guard, interrupt};

/// How many links are followed. Linux gives up after as many.
const MAX_LINKS: usize = 40;

/// A place that the user named for an output, and where writing loses nothing.
pub struct Destination {
    pub path: PathBuf,
    target: Target,
}

enum Target {
    Stdout,
    Stderr,
    /// A device, a pipe or an open descriptor such as `/dev/fd/3`. It is added to.
    Stream,
    /// The regular file at the end of any links. It is made or replaced.
    File(PathBuf),
}

impl Destination {
    /// The one rule for every command: a file is replaced only if it is none of the `inputs`, and
    /// is empty or already holds this kind of `content`. Call this before any work.
    pub fn new(
        path: &Path,
        content: Content,
        inputs: impl IntoIterator<Item: AsRef<Path>>,
    ) -> Result<Self> {
        guard::apart(path, inputs)?;
        let target = Target::of(path);
        if let Target::File(file) = &target
            && file.metadata().is_ok_and(|old| old.len() > 0)
            && !content.is_in(File::open(file).cannot_read(path)?)
        {
            return Err(Error::refused(message!(
                "save-other-content",
                path = text::path(path),
                content = content.name()
            )));
        }
        Ok(Self { path: path.to_owned(), target })
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        match &self.target {
            Target::Stdout => {
                io::stdout().write_all(bytes)?;
                Ok(io::stdout().flush()?)
            }
            Target::Stderr => io::stderr().write_all(bytes).cannot_write(&self.path),
            Target::Stream => {
                let stream = File::options().append(true).open(&self.path);
                stream.and_then(|mut stream| stream.write_all(bytes)).cannot_write(&self.path)
            }
            Target::File(file) => {
                interrupt::catch()?;
                replace(file, bytes).cannot_write(&self.path)?;
                interrupt::check()
            }
        }
    }
}

impl Target {
    fn of(path: &Path) -> Self {
        let stdout_names = [guard::STREAM, "/dev/stdout", "/dev/fd/1"].map(Path::new);
        let file = guard::open_regular(path);
        let is_open_as = |stream: io::Result<Handle>| file.is_some() && file == stream.ok();
        if stdout_names.contains(&path) || is_open_as(Handle::stdout()) {
            Self::Stdout
        } else if is_open_as(Handle::stderr()) {
            Self::Stderr
        } else {
            follow_links(path).map_or(Self::Stream, Self::File)
        }
    }
}

/// Replaces or makes a file in a folder of our own.
pub fn whole(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).cannot_write(path)
}

/// The file that a path leads to, whether or not that exists yet. `None` for a stream.
fn follow_links(path: &Path) -> Option<PathBuf> {
    if path.exists() && !path.is_file() {
        return None;
    }
    let mut path = std::path::absolute(path).ok()?;
    for _ in 0..MAX_LINKS {
        let folder = path.parent()?.canonicalize().ok()?;
        if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
            return None;
        }
        match path.read_link() {
            Ok(target) => path = folder.join(target),
            Err(_) => return Some(path),
        }
    }
    None
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming would succeed even over a read-only file, so the right to write is asked for first.
    let old = match File::options().write(true).open(path) {
        Ok(old) => Some(old.metadata()?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let folder = path.parent().unwrap_or(path);
    let mut temp = match tempfile::Builder::new().make_in(folder, |temp| File::create_new(temp)) {
        // A file may be writable in a folder that is not.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
            return fs::write(path, bytes);
        }
        temp => temp?,
    };
    temp.write_all(bytes)?;
    if let Some(old) = old {
        temp.as_file().set_permissions(old.permissions())?;
    }
    temp.persist(path)?;
    Ok(())
}

/// Makes a folder, unless it is there and empty.
pub fn empty_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).cannot_write(path)?;
    if fs::read_dir(path).cannot_read(path)?.next().is_some() {
        let name = text::path(path);
        return Err(Error::refused(message!("save-not-empty", name = name)));
    }
    Ok(())
}

/// Fills a folder that is empty or not there yet. A failure or Ctrl-C leaves it empty, because the
/// files are written in a temporary folder inside it, and moved up at the end.
pub fn folder(path: &Path, files: &[package::File]) -> Result<()> {
    empty_folder(path)?;
    interrupt::catch()?;
    let temp = tempfile::tempdir_in(path).cannot_write(path)?;
    for package::File { path: name, text } in files {
        interrupt::check()?;
        let file = temp.path().join(name);
        fs::create_dir_all(file.parent().unwrap_or(temp.path())).cannot_write(path)?;
        fs::write(file, text).cannot_write(path)?;
    }
    let written = fs::read_dir(temp.path()).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    for entry in written.cannot_write(path)? {
        fs::rename(entry.path(), path.join(entry.file_name())).cannot_write(path)?;
    }
    Ok(())
}
