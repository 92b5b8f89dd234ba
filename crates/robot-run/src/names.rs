//! The names of files and folders that every toolchain takes.

use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Component, Path};

use crate::regex;

/// A path without the `.txt` that an editor or a course platform may have added, and with its
/// extension in lower case. Only `.C` means something else than that.
pub fn with_true_extension(path: &str) -> String {
    let Some((stem, extension)) = path.rsplit_once('.') else { return path.to_owned() };
    match extension.to_ascii_lowercase() {
        _ if extension == "C" => path.to_owned(),
        lower if lower == "txt" && stem.contains('.') => with_true_extension(stem),
        lower => format!("{stem}.{lower}"),
    }
}

pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let name = with_true_extension(name);
    name.rsplit_once('.').is_some_and(|(_, own)| extensions.contains(&own))
}

/// Whether a path survives a command line, a list of folders and an `#include`.
pub fn is_usable(path: &Path) -> bool {
    let is_odd = |c: char| c.is_control() || r#":;"\"#.contains(c);
    path.components().all(|part| match part {
        Component::Normal(name) => name.to_str().is_some_and(|name| !name.contains(is_odd)),
        _ => true,
    })
}

/// Whether it is also usable by a tool that reads its arguments in Windows' old code page.
pub fn is_plain(path: &Path) -> bool {
    is_usable(path) && (cfg!(unix) || path.as_os_str().is_ascii())
}

/// The name itself, or a plain one with the same extension that stands for it.
pub fn plain(name: &OsStr) -> OsString {
    if is_plain(name.as_ref()) {
        return name.to_owned();
    }
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(name);
    let extension =
        regex(r"\.[\w+]+$").find(&name.to_string_lossy()).map(|it| it.as_str().to_owned());
    format!("n{hash:x}{}", extension.unwrap_or_default()).into()
}
