//! A source as lines of tokens. One set of tokens is close enough for all the languages.

use std::ops::Range;

use regex_lite::Regex;

/// The first that fits counts.
const TOKEN: &str = r#"(?x)
    (?<comment> //.* | /\*(?s:.*?)\*/ | \#(?:[^d\n].*|d[^e].*|de[^f].*)?$ )
    | (?<formatted> f"[^"\n]*" | f'[^'\n]*' | `[^`\n]*` )
    | """(?s:.*?)""" | '''(?s:.*?)''' | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
    | \w+
    | <<=? | >>=? | [=!]==? | && | \|\| | \+\+ | -- | -> | :: | [-+*/%<>:|&]=
    | <(?:[\w:\[\]<>]|,\ ?)*>(?:\ >)*  # the types in `vector<int>`
    | \S"#;
/// A longer line is a table or the like, and would be slow to search.
pub const LONGEST_LINE: usize = 400;

pub struct Source<'a> {
    pub(super) lines: Vec<Line<'a>>,
}

pub(super) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
    /// A comment is no token.
    tokens: Vec<Range<usize>>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let pattern = Regex::new(&format!("(?m){TOKEN}")).expect("the pattern is valid");
        let mut tokens = tokens(&pattern, text, 0..text.len()).into_iter().peekable();
        let (mut lines, mut start) = (Vec::new(), 0);
        for (number, whole) in (1..).zip(text.split_inclusive('\n')) {
            let mut line = Line { number, text: whole.trim_end(), tokens: Vec::new() };
            while let Some(token) = tokens.next_if(|token| token.start < start + whole.len()) {
                if token.end <= start + line.text.len() && whole.len() <= LONGEST_LINE {
                    line.tokens.push(token.start - start..token.end - start);
                }
            }
            lines.push(line);
            start += whole.len();
        }
        Self { lines }
    }
}

/// The code between the braces of a formatted string has tokens too.
fn tokens(pattern: &Regex, text: &str, part: Range<usize>) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for token in pattern.captures_iter(&text[part.clone()]) {
        let range = token.get(0).expect("the whole match is a group").range();
        let range = part.start + range.start..part.start + range.end;
        if token.name("formatted").is_some() {
            for (at, _) in token[0].match_indices('{') {
                let length = token[0][at..].find('}').unwrap_or(0);
                found.extend(tokens(pattern, text, range.start + at..range.start + at + length));
            }
        } else if token.name("comment").is_none() {
            found.push(range);
        }
    }
    found
}

impl<'a> Line<'a> {
    /// Without a comment at its end.
    pub fn code(&self) -> &'a str {
        &self.text[..self.tokens.last().map_or(0, |token| token.end)]
    }

    pub fn words(&self) -> Vec<&'a str> {
        self.tokens.iter().map(|token| &self.text[token.clone()]).collect()
    }

    pub fn indentation(&self) -> &'a str {
        &self.text[..self.text.len() - self.text.trim_start().len()]
    }

    /// Whether a part of the line is made of whole tokens.
    pub fn has_tokens_at(&self, part: &Range<usize>) -> bool {
        self.tokens.iter().any(|token| token.start == part.start)
            && self.tokens.iter().any(|token| token.end == part.end)
    }
}
