//! Stand-ins for the headers and names that other compilers have.

use robot_kit::error::Result;

use crate::compiler::Compiler;
use crate::regex;
use crate::scratch::Scratch;
use crate::sources::{Help, Sources};

const PRELUDE: &str = include_str!("../../assets/prelude.h");
const ALL_HEADERS: &str = include_str!("../../assets/stdc++.h");
const WINDOWS_HEADER: &str = include_str!("../../assets/windows.h");
const WINDOWS_HEADERS: &str = "alloc.h conio.h crtdbg.h direct.h dos.h intrin.h io.h malloc.h mem.h pch.h process.h sdkddkver.h stdafx.h targetver.h tchar.h vcl.h windows.h";
/// Headers from before namespaces, by the standard header's name.
const OLD_CPP_HEADERS: &str =
    "algorithm deque fstream iomanip iostream list map queue set stack vector";
/// All of `std` would clash with the names of old programs, so `iostream.h` gets only its own.
const STREAM_NAMES: &str = "using std::cin; using std::cout; using std::cerr; using std::endl; \
    using std::flush; using std::ws; using std::ios; using std::istream; using std::ostream;";

/// A part of the prelude.
pub struct StandIn {
    pub help: Help,
    pub code: &'static str,
    /// A pattern for the names that it gives.
    names: &'static str,
}

impl StandIn {
    /// For each name that the errors are about, the first stand-in that is not `in_use`.
    pub fn called_for(errors: &str, language: &str, in_use: impl Fn(&Help) -> bool) -> Vec<Self> {
        let mut names = names_in(errors);
        let mut offered = Self::all(language);
        offered.retain(|stand_in| {
            let gives = regex(&format!("^(?:{})$", stand_in.names));
            !in_use(&stand_in.help) && names.extract_if(.., |it| gives.is_match(it)).count() > 0
        });
        offered
    }

    fn all(language: &str) -> Vec<Self> {
        let read = |part: &'static str| {
            let (heading, code) = part.split_once('\n')?;
            let (languages, rest) = heading.trim().split_once(" | ")?;
            let (label, names) = rest.split_once(" | ")?;
            let help = match label {
                "line" => Help::MissingLine(code.trim().lines().last()?),
                "rename" => Help::OtherNames,
                name => Help::StandIn(name.into()),
            };
            languages.split(' ').any(|it| it == language).then_some(Self { help, code, names })
        };
        PRELUDE.split("\n//: ").filter_map(read).collect()
    }
}

/// Every compiler and linker quotes the name that an error is about before any other. Microsoft's
/// keywords confuse it into quoting their neighbour, so those count wherever they are.
fn names_in(errors: &str) -> Vec<&str> {
    let quoted = regex(r#"(?m)(?:error: [^'\n]*'|reference to `|symbol: |^ +"_)([^'"\n]+).*"#);
    // These are about a name that the program has defined itself.
    let is_own = regex("ambiguous|keyword|typedef");
    let lines = quoted.captures_iter(errors).filter(|line| !is_own.is_match(&line[0]));
    let mut names: Vec<_> = lines.filter_map(|line| Some(line.get(1)?.as_str())).collect();
    names.extend(regex(r"\b_\w+").find_iter(errors).map(|it| it.as_str()));
    names
}

/// Writes a stand-in for the header that the compiler misses, if there is one.
pub fn supply_header(
    scratch: &Scratch,
    sources: &Sources,
    errors: &str,
) -> Result<Option<Sources>> {
    let Some(name) = missing_header(errors) else { return Ok(None) };
    let path = scratch.path(Compiler::STAND_INS).join(name);
    let Some(text) = header(sources, name).filter(|_| !path.exists()) else { return Ok(None) };
    scratch.write(path, text)?;
    Ok(Some(sources.clone().with_help(Help::StandIn(name.into()))))
}

pub fn missing_header(errors: &str) -> Option<&str> {
    let missing =
        regex(r"fatal error: '?(\w[\w+/\\-]*(?:\.\w+)?)(?:: No such file|' file not found)");
    Some(missing.captures(errors)?.get(1)?.as_str())
}

fn header(sources: &Sources, name: &str) -> Option<String> {
    // Windows does not mind the case of a name, or which way its slashes lean.
    let plain = name.to_ascii_lowercase().replace('\\', "/");
    let is_meant = |own: String| plain.rsplit('/').next() == Some(&own.to_ascii_lowercase());
    let stem = plain.strip_suffix(".h").unwrap_or_default();
    if let Some(own) = sources.iter().find(|it| is_meant(it.file_name())) {
        // A later copy of the sources lies elsewhere, so the path is not a whole one.
        let top = sources.search_path().into_iter().find(|it| own.path.starts_with(it));
        let path = own.path.strip_prefix(top.unwrap_or_default()).ok()?;
        Some(format!("#include \"{}\"\n", path.display()))
    } else if WINDOWS_HEADERS.split(' ').any(|it| it == plain) {
        Some(WINDOWS_HEADER.into())
    } else if OLD_CPP_HEADERS.split(' ').any(|it| it == stem) {
        let names = if stem == "iostream" { STREAM_NAMES } else { "using namespace std;" };
        Some(format!("#include <{stem}>\n{WINDOWS_HEADER}{names}\n"))
    } else if name == "bits/stdc++.h" {
        Some(ALL_HEADERS.into())
    } else {
        (plain != name).then(|| format!("#include <{plain}>\n"))
    }
}
