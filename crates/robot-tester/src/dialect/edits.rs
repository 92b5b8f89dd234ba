//! Changes to old C and C++ that no flag can make. Each says whether it has changed a file.

use std::fs;

use robot_kit::error::Result;

use crate::build::{EXECUTABLE, Help, Workspace, places_in, regex};

/// A `main` that returns nothing leaves the exit status to chance, so this one calls it.
const REAL_MAIN: &str = "\n\
    int main(int argc, char **argv) { ((void (*)(int, char **))void_main)(argc, argv); return 0; }\n";

pub fn wrap_void_main(workspace: &mut Workspace, messages: &str) -> Result<bool> {
    let mut text = workspace.main().text();
    // With no type at all it returns an `int`, which is only a problem if it gives none.
    let untyped = regex(r"(?m)((?:^#.*\n|[;}])\s*)(main\s*\([^)]*\)\s*\{)");
    if text.ends_with(REAL_MAIN) {
        return Ok(false);
    } else if regex("with no value|should return a value").is_match(messages)
        && untyped.is_match(&text)
    {
        text = untyped.replace(&text, "${1}void $2").into_owned();
    } else if !regex(r"main' must return 'int'|return type of 'main").is_match(messages) {
        return Ok(false);
    }
    let renamed = regex(r"\b(_t)?main(\s*\()").replace_all(&text, "void_main$2").into_owned();
    workspace.edit_source(0, &(renamed + REAL_MAIN), Help::VoidMain)?;
    Ok(true)
}

/// `%I64d` builds anywhere, but works only on Windows.
pub fn replace_wide_formats(workspace: &mut Workspace) -> Result<bool> {
    let built = fs::read(workspace.path(EXECUTABLE)).unwrap_or_default();
    let wide = regex(r"(%[-+ #0-9.*]*)I64([diouxX])");
    let mut changed = false;
    for unit in workspace.parts.clone().into_iter().filter(|_| cfg!(unix)) {
        let text = workspace.sources[unit].text();
        if wide.find_iter(&text).any(|it| String::from_utf8_lossy(&built).contains(it.as_str())) {
            workspace.edit_source(unit, &wide.replace_all(&text, "${1}ll$2"), Help::WideFormat)?;
            changed = true;
        }
    }
    Ok(changed)
}

/// In old C++, `for (int i` declared `i` for the code after the loop too.
pub fn declare_loop_variable(workspace: &mut Workspace, errors: &str) -> Result<bool> {
    // Only the first, since one edit may fix the later errors too.
    if let Some(error) = regex(r"(?m)^.*error: [^'\n]*'(\w+)'.*")
        .captures_iter(errors)
        .find(|it| it[0].contains("declared"))
        && let Some(place) = places_in(&error[0], &workspace.sources).pop()
        && let Some(index) = workspace.sources.iter().position(|it| it.name == place.file)
        && let Some(text) =
            declare_before_loop(&workspace.sources[index].text(), place.line, &error[1])
    {
        workspace.edit_source(index, &text, Help::LoopVariable)?;
        return Ok(true);
    }
    Ok(false)
}

/// Moves the declaration out of the last such `for` above a line. A `for` that is the body of another
/// statement is left alone.
fn declare_before_loop(text: &str, line: usize, name: &str) -> Option<String> {
    let above: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
    let declaring = format!(r"[;{{}}](?:\s|//.*)*(for\s*\(\s*([a-z][\w ]*\s{name}\s*=[^;]*);)");
    let found = regex(&declaring).captures_iter(&text[..above]).last()?;
    let mut text = text.to_owned();
    text.replace_range(found.get(1)?.range(), &format!("{}; for (;", &found[2]));
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_variable_is_declared_only_if_an_earlier_loop_had_it() {
        let text = "{\nfor (long i = 0;;) for (int j = 0;;);\ni = j;";
        let edited = "{\nlong i = 0; for (;;) for (int j = 0;;);\ni = j;";
        assert_eq!(declare_before_loop(text, 3, "i").unwrap(), edited);
        assert_eq!(declare_before_loop(text, 3, "j"), None);
    }
}
