//! What could be a row, in the text of a title.

use super::line::leading;
use super::triple::Triple;
use crate::parse::lexer::is_arrow;

/// So many arrows together are a row under any header. A whole row may not fit in a line's memory.
const SURE_ROW: usize = 20;

/// A word with more small letters than this that are no arrows is not a mistyped row.
const MAX_TYPOS: usize = 2;

/// The least number that could be a header without its blanks.
const LEAST_GLUED_HEADER: u64 = 111;

/// Whether a line is arrows and no prose. `News:` is a title, but `| NEWS |` is a row.
pub(super) fn fills(line: &[char]) -> bool {
    let has_prose = line.iter().any(|&c| is_letter(c) && !is_arrow(c));
    let has_symbols = line.iter().any(|&c| is_symbol(c));
    let is_row = |word| !has_prose && (!has_symbols || is_capital_row(word));
    words(line).any(|word| is_arrows(word) && (is_row(word) || word.len() >= SURE_ROW))
}

/// Whether `cols` arrows stand anywhere in a line, with at most blanks between them, or the line
/// starts with a drawn row.
pub(super) fn is_hidden(line: &[char], cols: usize) -> bool {
    let arrows = |run: &[char]| run.iter().filter(|&&c| is_arrow(c)).count();
    line.split(|&c| c != ' ' && !is_arrow(c)).any(|run| arrows(run) >= cols.min(SURE_ROW))
        || is_drawn(line, cols)
}

/// Whether `cols` capital arrows stand together in `text`. A single one must be a whole word.
pub(super) fn is_in_capitals(text: &[char], cols: usize) -> bool {
    let mut runs = text.split(|&c| !c.is_ascii_uppercase() || !is_arrow(c));
    runs.any(|run| run.len() >= cols.clamp(2, SURE_ROW))
        || words(text).any(|word| is_capitals(word) && word.len() == cols)
}

/// Whether what comes next after some numbers could be a row of theirs.
pub(super) fn follows(triple: &Triple<'_>) -> bool {
    let on_same_line = leading(triple.after, |c| c != '\n');
    if follows_any_numbers(triple, on_same_line) {
        return true;
    }
    let Some(cols) = triple.cols() else { return false };
    let mut later_rows = words(on_same_line).filter(|word| is_arrows(word) && word.len() == cols);
    // No word is next once prose in another alphabet has come.
    let mut next_words = words(leading(triple.after, |c| c.is_ascii() || !is_letter(c)));
    if triple.together >= 3 {
        let is_next = next_words.next().is_some_and(|word| is_mistyped_row(word, cols));
        let after_blank = triple.after.splitn(2, |c| c.is_whitespace()).nth(1).unwrap_or_default();
        return is_next || later_rows.next().is_some() || is_drawn(after_blank, cols);
    }
    // `1s` is a time, not a row of one letter.
    let is_unit = cols == 1 && triple.after.first() == Some(&'s');
    let letters = next_words.take_while(|word| is_arrows(word) && [1, cols].contains(&word.len()));
    (add_up_to(cols, letters) && !is_unit) || later_rows.any(is_capital_row)
}

/// Whether arrows follow numbers, whatever their values. The header may be the broken part.
fn follows_any_numbers(triple: &Triple<'_>, on_same_line: &[char]) -> bool {
    let [_, earlier, latest] = triple.values;
    let next = first_word(on_same_line);
    match triple.together {
        // `2 new grids` and `Time limit: 1 S` are prose, but `365 NEESWE` and `111 N` are not.
        ..=1 => is_capital_row(next) || (is_capitals(next) && latest >= LEAST_GLUED_HEADER),
        // A statement quotes the terminator.
        _ if earlier == 0 && latest == 0 => false,
        _ => {
            let mut later = words(on_same_line).chain([first_word(triple.after)]);
            is_arrows(next) || later.any(is_capital_row)
        }
    }
}

/// Whether a word is a row but for its length, or but for a few letters.
fn is_mistyped_row(word: &[char], cols: usize) -> bool {
    let typos = word.iter().filter(|&&c| c.is_ascii_lowercase() && !is_arrow(c)).count();
    let starts_as_row = leading(word, is_arrow).len() >= cols.min(word.len());
    starts_as_row || (word.len() == cols && typos <= MAX_TYPOS)
}

/// Whether `text` starts with `cols` symbols, as in `^>>v<<`.
fn is_drawn(text: &[char], cols: usize) -> bool {
    let has_only_symbols = |part: &&[char]| part.iter().all(|&c| is_symbol(c) || c == 'v');
    add_up_to(cols, text.split(|c| c.is_whitespace()).take_while(has_only_symbols))
}

/// Whether the first few of `parts` have exactly `cols` characters together.
fn add_up_to<'a>(cols: usize, mut parts: impl Iterator<Item = &'a [char]>) -> bool {
    let mut total = 0;
    parts.any(|part| {
        total += part.len();
        total == cols
    })
}

/// Each run of the letters A to Z.
fn words(text: &[char]) -> impl Iterator<Item = &[char]> {
    text.split(|c| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

/// The word that `text` starts with, after any blanks. It is empty if something else comes first.
fn first_word(text: &[char]) -> &[char] {
    let blanks = leading(text, char::is_whitespace).len();
    leading(text.get(blanks..).unwrap_or_default(), |c| c.is_ascii_alphabetic())
}

fn is_arrows(word: &[char]) -> bool {
    !word.is_empty() && word.iter().all(|&c| is_arrow(c))
}

fn is_capitals(word: &[char]) -> bool {
    is_arrows(word) && word.iter().all(char::is_ascii_uppercase)
}

/// Whether a word is written as the statement writes a row of several columns.
fn is_capital_row(word: &[char]) -> bool {
    is_capitals(word) && word.len() > 1
}

/// Whether `c` is a letter of any alphabet, or of an unknown encoding.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

fn is_symbol(c: char) -> bool {
    !is_letter(c) && !c.is_ascii_digit() && !c.is_whitespace()
}
