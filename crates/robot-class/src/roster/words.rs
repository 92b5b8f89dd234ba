//! Paths and cells as words, so that `Lee, Zoë`, `LEE_ZOE` and `LeeZoe` can be compared.

use std::mem;

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

/// A number with fewer digits may as well be a row, a class, a task or a score.
pub const LONG_NUMBER: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Script {
    Digits,
    Letters,
    /// Chinese, Japanese or Korean. Nothing shows where a word ends, so each character is one.
    Wide,
}

#[derive(Debug)]
pub struct Word {
    /// In lower case, and without accents.
    pub text: String,
    script: Script,
    pub is_capitalised: bool,
    /// The blanks and signs before it.
    pub gap: String,
}

impl Script {
    fn of(c: char) -> Option<Self> {
        match c {
            '0'..='9' => Some(Self::Digits),
            _ if !c.is_alphanumeric() => None,
            _ if c.width() == Some(2) => Some(Self::Wide),
            _ => Some(Self::Letters),
        }
    }
}

impl Word {
    pub fn is_number(&self) -> bool {
        self.script == Script::Digits
    }

    pub fn is_long_number(&self) -> bool {
        self.is_number() && self.text.len() >= LONG_NUMBER
    }

    pub fn is_wide(&self) -> bool {
        self.script == Script::Wide
    }

    pub fn is_letters(&self) -> bool {
        self.script == Script::Letters
    }

    /// Whether this word and the next are written as two parts of a person's name are.
    pub fn may_share_name(&self, next: &Self) -> bool {
        self.is_wide() && next.is_wide() && next.gap.is_empty()
            || self.is_capitalised && next.is_capitalised
    }

    /// Whether it is the first in a file's or a folder's name, or in a part of one.
    pub fn starts_name(&self) -> bool {
        self.gap.contains('/') || self.gap == " - "
    }
}

pub fn is_short_number(words: &[Word]) -> bool {
    let digits: usize = words.iter().map(|it| it.text.len()).sum();
    words.iter().all(Word::is_number) && digits < LONG_NUMBER
}

pub fn words(text: &str) -> Vec<Word> {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let chars: Vec<_> = text.nfkd().filter(|c| !is_accent(c)).nfc().collect();
    let is_one_word = |&a: &char, &b: &char| {
        let starts_word =
            Script::of(b) == Some(Script::Wide) || a.is_lowercase() && b.is_uppercase();
        Script::of(a) == Script::of(b) && !starts_word
    };
    let mut words = Vec::new();
    let mut gap = String::new();
    for run in chars.chunk_by(is_one_word) {
        let text = String::from_iter(run).to_lowercase();
        let is_capitalised = run[0].is_uppercase();
        match Script::of(run[0]) {
            Some(script) => {
                words.push(Word { text, script, is_capitalised, gap: mem::take(&mut gap) });
            }
            None => gap = text,
        }
    }
    words
}

/// One spelling for all the ways to write these words. `ann_lee` is `annlee`, but `lee_2` is not
/// `lee2`. A number loses the zeros at its start, as it does in a spreadsheet.
pub fn key(words: &[Word]) -> String {
    let mut key = String::new();
    for (at, word) in words.iter().enumerate() {
        if at > 0 && !word.gap.is_empty() && (word.is_number() || words[at - 1].is_number()) {
            key.push(' ');
        }
        let without_zeros = word.text.trim_start_matches('0');
        let is_in_word = at > 0 && word.gap.is_empty();
        key += if is_in_word || without_zeros.is_empty() { &word.text } else { without_zeros };
    }
    key
}

pub fn key_of(text: &str) -> String {
    key(&words(text))
}
