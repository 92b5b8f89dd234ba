//! A text as its numbers, each with the words around it.

use anstream::adapter::strip_str;

/// Words are compared by their first letters, so `steps` is as good as `step(s)`.
const STEM: usize = 3;

/// Blanks, colours, single letters and most signs are no tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token {
    Word([char; STEM]),
    Number,
    /// Signs that follow a number. They part it from the next word, as in `print(n + 1, "step(s)")`.
    Signs,
    LineEnd,
}

/// The tokens just before and just after a number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NumberContext {
    pub before: Vec<Token>,
    pub after: Vec<Token>,
}

pub struct Number<'a> {
    pub value: i64,
    /// Counted from 0.
    pub line: usize,
    pub before: &'a [Token],
    pub after: &'a [Token],
}

impl Number<'_> {
    pub fn context(&self, before: usize, after: usize) -> NumberContext {
        let before = self.before[self.before.len() - before..].to_vec();
        NumberContext { before, after: self.after[..after].to_vec() }
    }

    pub fn stands_in(&self, context: &NumberContext) -> bool {
        self.before.ends_with(&context.before) && self.after.starts_with(&context.after)
    }
}

/// The tokens of a text, and the value of each [`Token::Number`].
pub struct Text {
    tokens: Vec<Token>,
    values: Vec<i64>,
}

impl Text {
    pub fn new(text: &str) -> Self {
        let mut read = Self { tokens: vec![Token::LineEnd], values: Vec::new() };
        for line in without_dash_of_prompt(text).lines() {
            // A header's numbers are never an answer, whether a terminal or the program shows them.
            let line = split_header(line).map_or(line, |(before, _)| before);
            read.add_line(&strip_str(line).to_string());
            read.tokens.push(Token::LineEnd);
        }
        read
    }

    fn add_line(&mut self, line: &str) {
        let chars: Vec<char> = line.chars().collect();
        let class = |c: &char| (c.is_ascii_digit(), c.is_alphabetic());
        let mut end = 0;
        for run in chars.chunk_by(|a, b| class(a) == class(b)) {
            let earlier = &chars[..end];
            end += run.len();
            let follows_number = self.tokens.last() == Some(&Token::Number);
            let is_point = run == ['.'] && chars.get(end).is_some_and(char::is_ascii_digit);
            if run[0].is_alphabetic() && run.len() > 1 {
                let letter = |at: usize| run.get(at).map_or(' ', char::to_ascii_lowercase);
                self.tokens.push(Token::Word(std::array::from_fn(letter)));
            } else if matches!(earlier, [.., '0'..='9', '.']) && run[0].is_ascii_digit() {
                // `3.0` is 3, but `3.5` is no count at all.
                self.tokens.extend(run.iter().any(|&digit| digit != '0').then_some(Token::Signs));
            } else if run[0].is_ascii_digit() {
                self.tokens.push(Token::Number);
                self.values.push(value(earlier, run));
            } else if follows_number && !is_point && run.iter().any(char::is_ascii_punctuation) {
                self.tokens.push(Token::Signs);
            }
        }
    }

    pub fn numbers(&self) -> Vec<Number<'_>> {
        let (mut numbers, mut line) = (Vec::new(), 0);
        for (at, token) in self.tokens.iter().enumerate().skip(1) {
            if *token == Token::Number {
                let (before, after) = (&self.tokens[..at], &self.tokens[at + 1..]);
                numbers.push(Number { value: self.values[numbers.len()], line, before, after });
            }
            line += usize::from(*token == Token::LineEnd);
        }
        numbers
    }
}

/// A prompt comes once more at the end, for `0 0 0`. That shows that its last dash is no minus.
fn without_dash_of_prompt(text: &str) -> String {
    let prompt = text.lines().last().and_then(|line| line.strip_suffix('-'));
    match prompt.filter(|words| words.contains(char::is_alphabetic)) {
        Some(words) => text.replace(&format!("{words}-"), &format!("{words} ")),
        None => text.to_owned(),
    }
}

/// `earlier` is the line before the digits.
fn value(earlier: &[char], digits: &[char]) -> i64 {
    let value = String::from_iter(digits).parse().unwrap_or(i64::MAX);
    match earlier {
        // In `exit-3` and `--3`, the sign is only a dash.
        [.., last, '-'] if last.is_ascii_alphanumeric() || *last == '-' => value,
        [.., '-'] => -value,
        _ => value,
    }
}

/// If a line ends with three numbers, as a grid's header does: the text before them, and they.
pub fn split_header(line: &str) -> Option<(&str, [usize; 3])> {
    let (mut before, mut header) = (line, [0; 3]);
    for number in header.iter_mut().rev() {
        let with_number = before.trim_end();
        before = with_number.trim_end_matches(|c: char| c.is_ascii_digit());
        *number = with_number[before.len()..].parse().ok()?;
    }
    Some((before, header))
}
