//! Stand-ins for the headers and functions that Borland's and Microsoft's compilers had.

use robot_kit::error::Result;

use crate::build::{Workspace, regex};

const PRELUDE: &str = include_str!("../../assets/prelude.h");
/// Headers whose useful part is in the prelude, or in the standard ones.
const WINDOWS_HEADERS: &str = "alloc.h conio.h crtdbg.h direct.h dos.h intrin.h io.h malloc.h mem.h pch.h process.h sdkddkver.h stdafx.h targetver.h tchar.h vcl.h windows.h";
/// Headers from before namespaces, by the standard header's name.
const OLD_CPP_HEADERS: &str =
    "algorithm deque fstream iomanip iostream list map queue set stack vector";
const C_HEADERS: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
/// All of `std` would clash with the names of old programs, so `iostream.h` gets only its own.
const STREAM_NAMES: &str = "using std::cin; using std::cout; using std::cerr; using std::endl; \
    using std::flush; using std::ws; using std::ios; using std::istream; using std::ostream;";

/// Writes the prelude, and gives the flags that bring it and the headers in.
pub fn prelude(workspace: &Workspace) -> Result<[String; 4]> {
    let prelude = workspace.write("include/robot-prelude.h", PRELUDE)?;
    let [folder, prelude] = [workspace.path("include"), prelude].map(|it| it.display().to_string());
    Ok(["-idirafter".into(), folder, "-include".into(), prelude])
}

/// The names that the compiler's errors mention and the prelude has.
pub fn names_in(errors: &str) -> Vec<&'static str> {
    let offered = regex(r"USES_(\w+)");
    let offered = offered.captures_iter(PRELUDE).filter_map(|found| Some(found.get(1)?.as_str()));
    offered.filter(|name| regex(&format!(r#"(\b|"_){name}\b"#)).is_match(errors)).collect()
}

/// Writes a stand-in for the header that the compiler misses, and gives its name.
pub fn missing_header(workspace: &Workspace, errors: &str) -> Result<Option<String>> {
    let missing =
        regex(r"fatal error: '?(\w[\w+/\\-]*(?:\.\w+)?)(?:: No such file|' file not found)");
    let Some(found) = missing.captures(errors) else { return Ok(None) };
    let path = workspace.path("include").join(&found[1]);
    let Some(text) = header(workspace, &found[1]).filter(|_| !path.exists()) else {
        return Ok(None);
    };
    workspace.write(path, text)?;
    Ok(Some(found[1].to_owned()))
}

fn header(workspace: &Workspace, name: &str) -> Option<String> {
    // Windows does not mind the case of a name, or which way its slashes lean.
    let plain = name.to_ascii_lowercase().replace('\\', "/");
    let is_meant = |own: String| plain.rsplit('/').next() == Some(&own.to_ascii_lowercase());
    let stem = plain.strip_suffix(".h").unwrap_or_default();
    if let Some(own) = workspace.sources.iter().find(|it| is_meant(it.file_name())) {
        Some(format!("#include \"{}\"\n", own.path.display()))
    } else if WINDOWS_HEADERS.split(' ').any(|it| it == plain) {
        Some(C_HEADERS.into())
    } else if OLD_CPP_HEADERS.split(' ').any(|it| it == stem) {
        let names = if stem == "iostream" { STREAM_NAMES } else { "using namespace std;" };
        Some(format!("#include <{stem}>\n{C_HEADERS}{names}\n"))
    } else if name == "bits/stdc++.h" {
        Some("#define CPP_HEADERS\n#define USUAL_HEADERS\n#include <robot-prelude.h>\n".into())
    } else {
        (plain != name).then(|| format!("#include <{plain}>\n"))
    }
}
