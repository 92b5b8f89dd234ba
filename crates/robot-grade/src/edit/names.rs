//! The rules that are made from a source's own variables, and from the four letters.

use super::rule::Reach::{Everywhere, Line, Place, TwoLines};
use super::rule::{Rewrite, Rule};
use super::source::Source;

/// Ways to mix up the letters. Each becomes the letter that stands in its place in `NSEW`.
const MIXED_LETTERS: [&str; 9] =
    ["SNEW", "NSWE", "SNWE", "WESN", "EWNS", "ESNW", "WSEN", "NESW", "NWES"];
/// Words that stand where a variable could.
const KEYWORDS: &str = "std endl break continue return true false True False None int void str";

/// 0 is a step, and also means "not visited". These make that -1, in the variable `NAME`.
const NONE_AS_MINUS_ONE: [Rewrite<'static>; 4] = [
    (r"\bNAME(?:(?:\[\w+\])* [=!]?=| = \[\[| ,| \(.*,) (0)", "-1"),
    (r"\bNAME(?:\[\w+\])* (>) 0", ">="),
    (r"(! (NAME(?:\[\w+\])*))", "$2 < 0"),
    (r"if \( (NAME(?:\[\w+\])*) \)", "$1 >= 0"),
];

struct Variable<'a> {
    name: &'a str,
    /// The one that declares it.
    line: usize,
    is_array: bool,
    uses: usize,
}

pub fn rules<'a>(source: &Source<'a>) -> impl Iterator<Item = Rule> + use<'a> {
    let variables = variables(source);
    let swaps = neighbours(&variables).into_iter().map(|[first, second]| {
        Rule::new(&[Place, Line, TwoLines], &[(first, second), (second, first)])
    });
    let marks = variables.into_iter().map(|Variable { name, .. }| {
        let patterns =
            NONE_AS_MINUS_ONE.map(|(pattern, text)| (pattern.replace("NAME", name), text));
        Rule::new(&[Everywhere], &patterns.each_ref().map(|(it, text)| (&**it, *text)))
            .only_with(&[name])
    });
    MIXED_LETTERS.into_iter().map(mix_letters).chain(marks).chain(swaps)
}

fn mix_letters(mixed: &str) -> Rule {
    let changes = "NSEW".chars().zip(mixed.chars()).filter(|(old, new)| old != new);
    let rewrite = |(old, new)| (format!(r#"((['"]){old}['"])"#), format!("${{2}}{new}$2"));
    let rewrites: Vec<_> = changes.map(rewrite).collect();
    Rule::new(
        &[Everywhere],
        &rewrites.iter().map(|(old, new)| (&**old, &**new)).collect::<Vec<_>>(),
    )
}

/// In the order in which they are declared. With no parser, a variable is a word that is used more
/// than once, and at first stands before a sign that can follow a declaration.
fn variables<'a>(source: &Source<'a>) -> Vec<Variable<'a>> {
    let mut variables = Vec::<Variable<'a>>::new();
    for line in &source.lines {
        let words = line.words();
        for (at, &name) in words.iter().enumerate() {
            let next = words.get(at + 1).copied().unwrap_or_default();
            if let Some(known) = variables.iter_mut().find(|it| it.name == name) {
                known.uses += 1;
                known.is_array |= next == "[";
            } else if is_name(name) && ["=", ",", ";", ")", "[", "in"].contains(&next) {
                variables.push(Variable {
                    name,
                    line: line.number,
                    is_array: next == "[",
                    uses: 1,
                });
            }
        }
    }
    variables.retain(|it| it.uses > 1);
    variables
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !KEYWORDS.split(' ').any(|keyword| keyword == word)
}

/// Arrays that are declared side by side, and other variables that are. The pairs with the fewest
/// uses come first, since they are the quickest to try.
fn neighbours<'a>(variables: &[Variable<'a>]) -> Vec<[&'a str; 2]> {
    let (arrays, others): (Vec<_>, Vec<_>) = variables.iter().partition(|it| it.is_array);
    let mut pairs: Vec<_> = others.windows(2).chain(arrays.windows(2)).collect();
    pairs.retain(|pair| pair[1].line <= pair[0].line + 1);
    pairs.sort_by_key(|pair| pair[0].uses + pair[1].uses);
    pairs.into_iter().map(|pair| [pair[0].name, pair[1].name]).collect()
}
