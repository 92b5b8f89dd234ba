//! Finds a tool where Windows' installers put it. They leave `PATH` alone.

use std::env;
use std::path::PathBuf;

/// The folders of C and C++ compilers. Those that come with a newer compiler are first.
pub const COMPILERS: &[&str] = &[
    "msys64/ucrt64/bin",
    "msys64/mingw64/bin",
    "msys64/clang64/bin",
    "JetBrains/CLion*/bin/mingw/bin",
    "CLion*/bin/mingw/bin",
    "RedPanda-Cpp/*mingw*/bin",
    "CodeBlocks/MinGW/bin",
    "Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
    "Dev-Cpp/MinGW*/bin",
];
pub const PYTHONS: &[&str] = &["Python/Python3*", "Python3*"];

/// Where programs are installed: a variable of Windows, and what follows its value.
const ROOTS: [(&str, &str); 4] = [
    ("ProgramFiles", ""),
    ("ProgramFiles(x86)", ""),
    ("LOCALAPPDATA", "/Programs"),
    ("SystemDrive", ""),
];

/// The first program with one of some names, in the first of some folders that has one.
pub fn find(folders: &[&str], names: &[&str]) -> Option<PathBuf> {
    let roots = ROOTS.into_iter().filter(|_| cfg!(windows)).filter_map(|(variable, rest)| {
        Some(glob::Pattern::escape(&env::var(variable).ok()?) + rest)
    });
    let roots: Vec<_> = roots.collect();
    let patterns =
        folders.iter().flat_map(|it| roots.iter().map(move |root| format!("{root}/{it}")));
    let mut found =
        patterns.flat_map(|pattern| glob::glob(&pattern).into_iter().flatten().flatten());
    found.find_map(|folder| {
        names.iter().map(|name| folder.join(format!("{name}.exe"))).find(|it| it.is_file())
    })
}
