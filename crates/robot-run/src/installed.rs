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

/// From each of some folders, the first program that has one of some names.
pub fn find(folders: &[&str], names: &[&str]) -> Vec<PathBuf> {
    let roots = ROOTS.into_iter().filter(|_| cfg!(windows)).filter_map(|(variable, rest)| {
        Some(glob::Pattern::escape(&env::var(variable).ok()?) + rest)
    });
    find_under(&roots.collect::<Vec<_>>(), folders, names)
}

fn find_under(roots: &[String], folders: &[&str], names: &[&str]) -> Vec<PathBuf> {
    let patterns =
        folders.iter().flat_map(|it| roots.iter().map(move |root| format!("{root}/{it}")));
    let any_case = glob::MatchOptions { case_sensitive: false, ..glob::MatchOptions::new() };
    let found = patterns.flat_map(|it| glob::glob_with(&it, any_case)).flatten().flatten();
    let program_in = |folder: PathBuf| {
        names.iter().map(|name| folder.join(format!("{name}.exe"))).find(|it| it.is_file())
    };
    found.filter_map(program_in).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::folder::TemporaryFolder;

    #[test]
    fn the_case_of_a_folder_does_not_matter() {
        let root = TemporaryFolder::new().unwrap();
        let compiler = root.write("RedPanda-Cpp/MinGW64/bin/g++.exe", "").unwrap();
        let roots = [glob::Pattern::escape(&root.path("").to_string_lossy())];
        assert_eq!(find_under(&roots, COMPILERS, &["c++", "g++"]), [compiler]);
    }
}
