//! A full-width character that stops a build, in any language.

use robot_grade::explain::{Cause, Hint, Slip};

use super::code::LITERAL;
use robot_run::{Sources, places_in, regex};

const COMMENT: &str = r"//.*|/\*.*?(?:\*/|$)|#(?:[^a-z].*|$)";
/// The full-width forms of `!` to `~` stand this far above them.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;
/// What else a Chinese keyboard types in place of a sign.
const SIGNS: [(char, char); 9] = [
    ('。', '.'),
    ('【', '['),
    ('】', ']'),
    ('《', '<'),
    ('》', '>'),
    ('“', '"'),
    ('”', '"'),
    ('‘', '\''),
    ('’', '\''),
];

/// Looks at the code on the lines that a compiler's message names.
pub fn foreign_character(message: &str, sources: &Sources) -> Option<Hint> {
    places_in(message, sources).into_iter().find_map(|place| {
        let source = sources.iter().find(|source| source.name == place.file)?;
        let slip = slip_in(source.text().lines().nth(place.line - 1)?)?;
        Some(Hint { cause: Cause::Slip(slip), place: Some(place) })
    })
}

fn slip_in(line: &str) -> Option<Slip> {
    let code = regex(&format!("{LITERAL}|{COMMENT}")).replace_all(line, "");
    // Many languages take a name in Chinese.
    let is_foreign = |&c: &char| ascii_twin(c).is_some() || !(c.is_ascii() || c.is_alphanumeric());
    let found = code.chars().find(is_foreign)?;
    Some(ascii_twin(found).map_or(Slip::NotAscii, |wanted| Slip::FullWidth { found, wanted }))
}

fn ascii_twin(c: char) -> Option<char> {
    let narrow = u32::from(c).checked_sub(FULL_WIDTH_OFFSET).and_then(char::from_u32);
    let sign = SIGNS.into_iter().find_map(|(wide, narrow)| (wide == c).then_some(narrow));
    narrow.filter(char::is_ascii_graphic).or(sign)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_character_in_the_code_counts() {
        assert_eq!(slip_in("n = 0； // 步数"), Some(Slip::FullWidth { found: '；', wanted: ';' }));
        assert_eq!(slip_in("g【r】"), Some(Slip::FullWidth { found: '【', wanted: '[' }));
        assert_eq!(slip_in("n = 0\u{fffd}\u{fffd}"), Some(Slip::NotAscii));
        for line in ["puts(\"好，\") // 少了；", "步数 = 0  # 清零。", "x /* 行， */ y"]
        {
            assert_eq!(slip_in(line), None, "{line}");
        }
    }
}
