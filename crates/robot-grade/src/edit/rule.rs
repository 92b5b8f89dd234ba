//! How a rule of the table is read, and the edits that it gives.

use std::ops::Range;

use regex_lite::Regex;

use super::source::Line;
use super::{ChangedLine, Edit};

/// A pattern, and what to write. If the pattern has groups, only the first is replaced, and the
/// rest says what must be around it. What is replaced is always whole tokens.
///
/// In a pattern, a blank stands for any number of blanks, and these words for their [`PARTS`].
pub type Rewrite<'a> = (&'a str, &'a str);

const PARTS: [(&str, &str); 10] = [
    // What stands before a value that is set or returned.
    ("SET", r"(?:[^-+=!<>]=|return\b)"),
    // What stands before a number that is printed, after it, and between a loop's two numbers.
    ("OPEN", "(?:<<|[{(,%])"),
    ("CLOSE", r#"(?:<< "|[}),]|$)"#),
    ("BETWEEN", r#" , | (?:<<|[+,]) ["'][^"']*loop[^"']*["'] (?:<<|[+,]) |\}[^{}]*\{"#),
    // `steps - seen[r][c] + 1`
    ("SUM", r"TERM(?: [-+] (?:TERM|\d+))*"),
    // A sum that does not end in a number.
    ("VALUE", r"(?:(?:TERM|\d+) [-+] )*TERM"),
    // `steps`, `seen[r][c]`, `path.size()` or `(a - b)`
    ("TERM", r"(?:[A-Za-z_]\w*|\(INSIDE\))(?:\.\w+|\[[^\[\]]*\]|\(INSIDE\))*"),
    // Code in which each bracket is closed.
    ("INSIDE", r#"(?:[^()"]|\([^()]*\))*"#),
    ("LETTER", r#"['"][NSEW]['"]"#),
    (" ", r"\s*"),
];

/// How many of the places that fit a rule are changed in one edit.
#[derive(Clone, Copy)]
pub enum Reach {
    Place,
    Line,
    /// A line, and the next one that has such a place.
    TwoLines,
    AllButFirstLine,
    Everywhere,
}

pub struct Rule {
    reaches: &'static [Reach],
    rewrites: Vec<(Regex, String)>,
    /// A line must have one of these texts, if there are any.
    needs: Vec<String>,
}

/// A part of a line, and what to write there.
#[derive(Clone)]
pub struct Replacement {
    pub part: Range<usize>,
    pub text: String,
}

/// All that a rule would replace on a line, from left to right.
pub struct Fits<'a> {
    pub line: &'a Line<'a>,
    pub replacements: Vec<Replacement>,
}

impl Rule {
    pub fn new(reaches: &'static [Reach], rewrites: &[Rewrite<'_>]) -> Self {
        let compile = |&(pattern, text): &Rewrite<'_>| {
            let pattern =
                PARTS.iter().fold(pattern.to_owned(), |it, (word, part)| it.replace(word, part));
            (Regex::new(&pattern).expect("the pattern is valid"), text.to_owned())
        };
        Self { reaches, rewrites: rewrites.iter().map(compile).collect(), needs: Vec::new() }
    }

    pub fn only_with(self, texts: &[&str]) -> Self {
        Self { needs: texts.iter().map(|&text| text.to_owned()).collect(), ..self }
    }

    pub fn edits(&self, lines: &[Line<'_>]) -> Vec<Edit> {
        let fits = self.fits(lines);
        let mut edits = Vec::new();
        for reach in self.reaches {
            match reach {
                Reach::Place => {
                    edits.extend(fits.iter().flat_map(Fits::each).map(|it| edit(&[it])));
                }
                Reach::Line => edits.extend(fits.chunks(1).map(edit)),
                Reach::TwoLines => edits.extend(fits.windows(2).map(edit)),
                Reach::AllButFirstLine => edits.extend(fits.get(1..).map(edit)),
                Reach::Everywhere => edits.push(edit(&fits)),
            }
        }
        edits.retain(|edit| edit.0.iter().any(|line| line.new != line.old));
        edits
    }

    /// The lines that have a place for it.
    pub fn fits<'a>(&self, lines: &'a [Line<'a>]) -> Vec<Fits<'a>> {
        let is_meant = |line: &&Line<'_>| {
            self.needs.is_empty() || self.needs.iter().any(|text| line.code().contains(text))
        };
        let fits = lines
            .iter()
            .filter(is_meant)
            .map(|line| Fits { line, replacements: self.replacements(line) });
        fits.filter(|it| !it.replacements.is_empty()).collect()
    }

    fn replacements(&self, line: &Line<'_>) -> Vec<Replacement> {
        let (code, mut replacements) = (line.code(), Vec::new());
        for (pattern, template) in &self.rewrites {
            // What is around one place may be part of the next, so matches may overlap.
            let mut from = 0;
            while let Some(found) = pattern.captures_at(code, from) {
                let whole = found.get(0).expect("the whole match is a group");
                let part = found.get(1).unwrap_or(whole).range();
                if line.has_tokens_at(&part) {
                    let mut text = String::new();
                    found.expand(template, &mut text);
                    replacements.push(Replacement { part, text });
                }
                from = whole.start() + whole.as_str().chars().next().map_or(1, char::len_utf8);
            }
        }
        replacements.sort_by_key(|it| it.part.start);
        replacements
    }
}

impl Fits<'_> {
    pub fn each(&self) -> impl Iterator<Item = Self> {
        self.replacements.iter().map(|it| Self { line: self.line, replacements: vec![it.clone()] })
    }

    fn changed(&self) -> ChangedLine {
        let old = self.line.text;
        let (mut new, mut copied) = (String::new(), 0);
        for Replacement { part, text } in &self.replacements {
            // Of two that overlap, the first counts.
            if let Some(between) = old.get(copied..part.start) {
                new.extend([between, text]);
                copied = part.end;
            }
        }
        new += &old[copied..];
        ChangedLine { number: self.line.number, old: old.to_owned(), new, is_added: false }
    }
}

pub fn edit(fits: &[Fits<'_>]) -> Edit {
    Edit(fits.iter().map(Fits::changed).collect())
}
