//! Changes to old C and C++ that no flag can make. Each gives new sources, if it is called for.

use std::fs;

use robot_kit::error::Result;

use crate::regex;
use crate::scratch::{EXECUTABLE, Scratch};
use crate::sources::{Help, Sources, places_in};

/// A `main` that returns nothing leaves the exit status to chance, so this one calls it.
const REAL_MAIN: &str = "\n\
    int main(int argc, char **argv) { ((void (*)(int, char **))void_main)(argc, argv); return 0; }\n";

pub fn wrap_void_main(sources: &Sources, messages: &str) -> Result<Option<Sources>> {
    let mut text = sources.main().text();
    // With no type at all it returns an `int`, which is only a problem if it gives none.
    let untyped = regex(r"(?m)((?:^#.*\n|[;}])\s*)(main\s*\([^)]*\)\s*\{)");
    if text.ends_with(REAL_MAIN) {
        return Ok(None);
    } else if regex("with no value|should return a value").is_match(messages)
        && untyped.is_match(&text)
    {
        text = untyped.replace(&text, "${1}void $2").into_owned();
    } else if !regex(r"main' must return 'int'|return type of 'main").is_match(messages) {
        return Ok(None);
    }
    let renamed = regex(r"\b(_t)?main(\s*\()").replace_all(&text, "void_main$2").into_owned();
    Ok(Some(sources.with_text(0, &(renamed + REAL_MAIN))?.with_help(Help::VoidMain)))
}

/// `%I64d` builds anywhere, but works only on Windows.
pub fn replace_wide_formats(scratch: &Scratch, sources: &Sources) -> Result<Option<Sources>> {
    let built = fs::read(scratch.path(EXECUTABLE)).unwrap_or_default();
    let wide = regex(r"(%[-+ #0-9.*]*)I64([diouxX])");
    for &unit in sources.parts().iter().filter(|_| cfg!(unix)) {
        let text = sources[unit].text();
        if wide.find_iter(&text).any(|it| String::from_utf8_lossy(&built).contains(it.as_str())) {
            let text = wide.replace_all(&text, "${1}ll$2");
            return Ok(Some(sources.with_text(unit, &text)?.with_help(Help::WideFormat)));
        }
    }
    Ok(None)
}

/// In old C++, `for (int i` declared `i` for the code after the loop too.
pub fn declare_loop_variable(sources: &Sources, errors: &str) -> Result<Option<Sources>> {
    // Only the first, since one edit may fix the later errors too.
    if let Some(error) = regex(r"(?m)^.*error: [^'\n]*'(\w+)'.*")
        .captures_iter(errors)
        .find(|it| it[0].contains("declared"))
        && let Some(place) = places_in(&error[0], sources).pop()
        && let Some(index) = sources.iter().position(|it| it.name == place.file)
        && let Some(text) = declare_before_loop(&sources[index].text(), place.line, &error[1])
    {
        return Ok(Some(sources.with_text(index, &text)?.with_help(Help::LoopVariable)));
    }
    Ok(None)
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
