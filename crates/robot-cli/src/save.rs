//! Files that appear whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::error::{Context, Result};

/// Replaces or makes the file that the user named.
pub fn file(path: &Path, text: &str) -> Result<()> {
    replace(path, text).cannot("write", path)
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is written to, not replaced.
        return fs::write(path, text);
    }
    // A link keeps pointing at the file.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let create = |temp: &Path| fs::File::create_new(temp);
    let mut temp = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create)?;
    temp.write_all(text.as_bytes())?;
    if let Some(old) = old {
        temp.as_file().set_permissions(old.permissions())?;
    }
    temp.persist(path)?;
    Ok(())
}
