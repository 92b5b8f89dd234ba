//! C and C++ that other compilers took. Each change is made only when the compiler's message calls
//! for it, so a plain syntax error costs no second build.

use std::fs;

use robot_kit::error::Result;

use super::stand_ins;
use crate::build::{Attempt, EXECUTABLE, Workspace, places_in, regex};
use crate::language::Compiler;

pub struct OldC {
    /// Flags that forgive what old compilers did.
    loose: &'static str,
    standards: &'static [Standard],
}

struct Standard {
    /// A pattern for the first error.
    needed_if: &'static str,
    flags: &'static str,
    gives: &'static str,
}

const fn standard(needed_if: &'static str, flags: &'static str, gives: &'static str) -> Standard {
    Standard { needed_if, flags, gives }
}

const SYNTAX: &str =
    r"error: (expected|stray|missing terminating|extraneous|extended|'else' with)|out of time";
const MISSING_NAME: &str = r"not declared|undeclared|not name a type|not a member|no member|no template|unknown type|incomplete type|undefined template|-std=|C\+\+[12]";
/// Each standard takes new names, such as `visit` and `move`, that older code has for its own.
const TAKEN_NAME: &str = r"ambiguous|redeclar|conflict|redefinition|no match|ISO C\+\+1|before '(nullptr|constexpr|decltype)";
const NEW_KEYWORD: &str = "restrict|inline|typeof";
/// A `main` that returns nothing leaves the exit status to chance, so this one calls it.
const REAL_MAIN: &str = "\n\
    int main(int argc, char **argv) { ((void (*)(int, char **))void_main)(argc, argv); return 0; }\n";

impl OldC {
    pub const C: Self = Self {
        loose: "-std=gnu11 -fgnu89-inline -fcommon -Wno-implicit-function-declaration \
                -Wno-implicit-int -Wno-int-conversion -Wno-return-type -fpermissive",
        standards: &[
            standard(MISSING_NAME, "-DUSUAL_HEADERS", "headers that it does not include"),
            standard(TAKEN_NAME, "-DUSUAL_HEADERS", "other names than those of Unix's headers"),
            standard(MISSING_NAME, "-std=gnu2x -DUSUAL_HEADERS -DC23_WORDS", "the keywords of C23"),
            standard(NEW_KEYWORD, "-Drestrict=restrict_ -Dinline=inline_ -Dtypeof=typeof_", "C89"),
        ],
    };

    pub const CPP: Self = Self {
        loose: "-fpermissive -Wno-narrowing -Wno-register",
        standards: &[
            standard(TAKEN_NAME, "-std=gnu++11", "C++11"),
            standard(
                MISSING_NAME,
                "-std=gnu++17 -DUSUAL_HEADERS",
                "C++17, and the usual C headers",
            ),
            standard(TAKEN_NAME, "-std=gnu++11 -DUSUAL_HEADERS", "C++11, and the usual C headers"),
            standard(TAKEN_NAME, "-std=gnu++98 -DUSUAL_HEADERS", "C++98"),
            standard(
                MISSING_NAME,
                "-std=gnu++2b -DUSUAL_HEADERS -DCPP_HEADERS",
                "C++23, and the usual headers",
            ),
            standard(
                TAKEN_NAME,
                "-std=gnu++98 -DUSUAL_HEADERS -DCPP_HEADERS",
                "C++98, and the usual headers",
            ),
        ],
    };

    /// Goes on from the plain build, for as long as the messages call for a change.
    pub fn build(
        &self,
        workspace: &mut Workspace,
        compiler: &mut Compiler,
        plain: Attempt,
    ) -> Result<Attempt> {
        let mut standards = self.standards.iter();
        let mut chosen: Option<&Standard> = None;
        // Errors under another standard would only confuse, so they are not shown.
        let (mut attempt, mut shown) = (plain.clone(), plain);
        let mut flags = Vec::new();
        loop {
            let error = first_error(&attempt.messages);
            let changed = change_sources(workspace, compiler, &attempt, &mut flags)?;
            let is_first_change = compiler.flags.is_empty();
            if !changed && attempt.succeeded {
                break;
            } else if !changed && is_first_change && !regex(SYNTAX).is_match(&error) {
                // The looser rules alone may be enough.
            } else if !changed {
                chosen = standards.find(|it| regex(it.needed_if).is_match(&error));
                if chosen.is_none() {
                    return Ok(shown);
                }
            }
            let lines = [self.loose, chosen.map_or("", |it| it.flags)];
            compiler.flags =
                lines.into_iter().flat_map(str::split_whitespace).map(Into::into).collect();
            compiler.flags.extend(stand_ins::prelude(workspace)?.into_iter().chain(flags.clone()));
            attempt = compiler.build(workspace)?;
            if chosen.is_none() && changed {
                shown = attempt.clone();
            }
        }
        if let Some(standard) = chosen {
            workspace.note_dialect(standard.gives);
        } else if workspace.dialect_notes.is_empty() && !compiler.flags.is_empty() {
            workspace.note_dialect("the looser rules of an old compiler");
        }
        Ok(attempt)
    }
}

/// With the line of code that follows it.
fn first_error(messages: &str) -> String {
    let error = regex(r"(?m)^.*error: .*\n?.*").find(messages);
    error.map_or(messages, |error| error.as_str()).to_owned()
}

/// Makes each change that an attempt calls for, and says whether there was one. `flags` gets the
/// macros that those need.
fn change_sources(
    workspace: &mut Workspace,
    compiler: &Compiler,
    attempt: &Attempt,
    flags: &mut Vec<String>,
) -> Result<bool> {
    let Attempt { succeeded, messages } = attempt;
    let mut notes = Vec::new();
    if !succeeded {
        notes.extend(stand_ins::missing_header(workspace, messages)?.map(|it| format!("`{it}`")));
        for name in stand_ins::names_in(messages) {
            let flag = format!("-DUSES_{name}");
            if !flags.contains(&flag) {
                flags.push(flag);
                notes.push(format!("`{name}`"));
            }
        }
        notes.extend(declare_loop_variables(workspace, messages)?);
    } else if !cfg!(windows) {
        notes.extend(replace_wide_formats(workspace, compiler)?);
    }
    notes.extend(wrap_void_main(workspace, messages)?);
    let changed = !notes.is_empty();
    for note in notes {
        workspace.note_dialect(note);
    }
    Ok(changed)
}

fn wrap_void_main(workspace: &mut Workspace, messages: &str) -> Result<Option<String>> {
    let mut text = workspace.main().text();
    // With no type at all it returns an `int`, which is only a problem if it gives none.
    let untyped = regex(r"(?m)((?:^#.*\n|[;}])\s*)(main\s*\([^)]*\)\s*\{)");
    if regex("with no value|should return a value").is_match(messages) && untyped.is_match(&text) {
        text = untyped.replace(&text, "${1}void $2").into_owned();
    } else if !regex(r"main' must return 'int'|return type of 'main").is_match(messages) {
        return Ok(None);
    }
    let renamed = regex(r"\b(_t)?main(\s*\()").replace_all(&text, "void_main$2").into_owned();
    if text.ends_with(REAL_MAIN) {
        return Ok(None);
    }
    workspace.edit_source(0, &(renamed + REAL_MAIN))?;
    Ok(Some("`void main`".into()))
}

/// `%I64d` builds anywhere, but works only on Windows.
fn replace_wide_formats(workspace: &mut Workspace, compiler: &Compiler) -> Result<Option<String>> {
    let built = fs::read(workspace.path(EXECUTABLE)).unwrap_or_default();
    let wide = regex(r"(%[-+ #0-9.*]*)I64([diouxX])");
    let mut note = None;
    for &unit in &compiler.units {
        let text = workspace.sources[unit].text();
        if wide.find_iter(&text).any(|it| String::from_utf8_lossy(&built).contains(it.as_str())) {
            workspace.edit_source(unit, &wide.replace_all(&text, "${1}ll$2"))?;
            note = Some("`%I64d`".into());
        }
    }
    Ok(note)
}

/// In old C++, `for (int i` declared `i` for the code after the loop too.
fn declare_loop_variables(workspace: &mut Workspace, errors: &str) -> Result<Option<String>> {
    let undeclared = regex(r"(?m)^.*(?:'(\w+)' was not declared|undeclared identifier '(\w+)')");
    // One edit may mend the later errors too.
    if let Some(error) = undeclared.captures(errors)
        && let Some(name) = error.get(1).or(error.get(2))
        && let Some(place) = places_in(&error[0], &workspace.sources).pop()
        && let Some(index) = workspace.sources.iter().position(|it| it.name == place.file)
        && let Some(text) =
            declare_before_loop(&workspace.sources[index].text(), place.line, name.as_str())
    {
        workspace.edit_source(index, &text)?;
        return Ok(Some("a loop's variable that outlives its `for`".into()));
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
