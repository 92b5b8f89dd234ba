//! In C and C++, all copies are in one file, after the original, which has the headers. An argument
//! chooses the copy to run.

use std::collections::BTreeSet;
use std::fmt::Write;

use robot_kit::error::Result;

use super::{name, those_that_build};
use crate::command::CommandLine;
use crate::compiled::Compiled;
use crate::regex;
use crate::scratch::{EXECUTABLE, Scratch};
use crate::sources::{Help, Sources};

/// It comes first, since the program's own macros may change any word.
const START: &str = "typedef int (*robot_start)(int, char **);
extern robot_start robot_copies[];
int main(int count, char **words) {
    int index = 0;
    const char *digit = words[--count];
    while (*digit) index = 10 * index + *digit++ - '0';
    return robot_copies[index](count, words);
}
#define main robot_main
";
/// A brace, or a comment or a text that may have one in it.
const BRACE: &str = r#"[{}]|//.*|(?s:/\*.*?\*/)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
const DEFINED_TWICE: &str =
    r"error: (?:nested )?(?:redefinition|redeclaration|conflicting)[^'\n]*'(?:\w+ )?(\w+)'";

pub fn build(
    scratch: &Scratch,
    original: &Compiled,
    texts: &[String],
) -> Result<Vec<Option<CommandLine>>> {
    let Compiled { sources, compiler: Some(compiler), .. } = original else {
        return Ok(Vec::new());
    };
    let compile = |code: String, flags: &str| {
        let file = scratch.write(format!("copies/{}", sources.main().file_name()), code)?;
        let units = [&*file].into_iter().chain(sources.part_paths().skip(1));
        let command = compiler.command(sources, units).flags("-O0 -w").flags(flags);
        scratch.compile(&Sources::default(), command.arg("-o").arg(scratch.path(EXECUTABLE)))
    };
    let is_cpp = !sources.main().has_extension(&["c"]) || sources.has_help(&Help::CppCompiler);
    let text = sources.main().text();
    let start = format!("{START}{text}\n");

    // C has no namespaces. There each copy gets its own names for what cannot be defined twice.
    let mut own_names = BTreeSet::new();
    if !is_cpp {
        let twice = compile(start.clone() + &body(&text), "-fsyntax-only")?.messages;
        own_names.extend(regex(DEFINED_TWICE).captures_iter(&twice).map(|it| it[1].to_owned()));
    }

    let bodies: Vec<_> = texts.iter().map(|text| body(text)).collect();
    let built = those_that_build(texts.len(), |kept| {
        let (mut code, mut table) = (start.clone(), String::new());
        for &index in kept {
            let (copy, body) = (name(index), &bodies[index]);
            let body = format!("#line 1 \"{copy}\"\n{body}\n#line 1 \"between\"\n");
            if is_cpp {
                let _ = writeln!(code, "namespace {copy} {{\n{body}}}");
                let _ = write!(table, "(robot_start) {copy}::robot_main, ");
            } else {
                let rename = |own: &String| format!("#undef {own}\n#define {own} {copy}_{own}\n");
                code.extend(own_names.iter().map(rename).chain([body]));
                let _ = write!(table, "(robot_start) {copy}_robot_main, ");
            }
        }
        compile(format!("{code}robot_start robot_copies[] = {{{table}}};\n"), "")
    })?;
    let command = |index| {
        let place = built.iter().position(|&it| it == index)?;
        Some(compiler.runs(scratch).arg(place.to_string()))
    };
    Ok((0..texts.len()).map(command).collect())
}

/// A program without its headers. Only the real `main` may end with no `return`, so it gets one.
fn body(text: &str) -> String {
    let mut text = regex(r"(?m)^[ \t]*#\s*include\b.*").replace_all(text, "").into_owned();
    if let Some(end) = end_of_main(&text) {
        text.insert_str(end, ";return 0;");
    }
    text
}

fn end_of_main(text: &str) -> Option<usize> {
    let start = regex(r"\bmain\s*\([^()]*\)[^;{]*\{").find_iter(text).last()?.end();
    let mut depth = 1;
    let closes_main = |token: &regex_lite::Match<'_>| {
        depth += i32::from(token.as_str() == "{") - i32::from(token.as_str() == "}");
        depth == 0
    };
    Some(start + regex(BRACE).find_iter(&text[start..]).find(closes_main)?.start())
}
