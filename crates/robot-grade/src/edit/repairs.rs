//! The edit that a compiler's warning asks for.

use super::rule::{Fits, Reach, Rule, edit};
use super::source::Source;
use super::{ChangedLine, Edit};
use crate::explain::Slip;

/// A local variable that is declared with no value.
pub struct Unset {
    pub name: String,
    /// It gives the variable the value 0.
    pub edit: Edit,
}

impl Source<'_> {
    /// Repairs a slip at each of some lines, or at the last line before it that can have it. `None` if there
    /// is no one way to do that.
    pub fn repair(&self, slip: &Slip, numbers: &[usize]) -> Option<Edit> {
        if *slip == Slip::CommentTakesLine {
            let ended = |&number: &usize| {
                let old = self.lines.get(number - 1)?.text.to_owned();
                Some(ChangedLine { number, new: format!("{old} ."), old, is_added: false })
            };
            return numbers.iter().map(ended).collect::<Option<_>>().map(Edit);
        }
        let mut fits = repair_rule(slip)?.fits(&self.lines);
        let nearest =
            |&number: &usize| fits.iter().map(|it| it.line.number).rfind(|&it| it <= number);
        let wanted: Vec<_> = numbers.iter().filter_map(nearest).collect();
        fits.retain(|it| wanted.contains(&it.line.number));
        (!fits.is_empty()).then(|| edit(&fits))
    }

    /// Without those that get their value from the input.
    pub fn unset_variables(&self) -> Vec<Unset> {
        let words: Vec<_> = self.lines.iter().flat_map(super::source::Line::words).collect();
        let is_read =
            |name| words.windows(2).any(|it| matches!(it[0], ">>" | "&") && it[1] == name);
        let rewrites = [
            (r"(?:int|bool|,) (\w+) (?:;|,[^()]*;)", "$1 = 0"),
            (r"(?:int|bool|,) (\w+(?:\[\w+\])+) (?:;|,[^()]*;)", "$1 = {0}"),
        ];
        let mut unset = Vec::new();
        for rewrite in rewrites {
            let fits = Rule::new(&[], &[rewrite]).fits(&self.lines);
            for place in
                fits.iter().filter(|it| !it.line.indentation().is_empty()).flat_map(Fits::each)
            {
                let declared = &place.line.text[place.replacements[0].part.clone()];
                let name = declared.split('[').next().unwrap_or(declared);
                if !is_read(name) {
                    unset.push(Unset { name: name.to_owned(), edit: edit(&[place]) });
                }
            }
        }
        unset
    }
}

fn repair_rule(slip: &Slip) -> Option<Rule> {
    let rewrites: &[_] = match slip {
        Slip::AssignmentInTest => &[(r"(?:(?:if|while) \(|&&|\|\|) TERM (=)", "==")],
        Slip::MissingAmpersand => &[(r", (TERM) [,)]", "&$1")],
        Slip::MissingBreak => &[(r"(;) (?:case|default|\}? $)", "; break;")],
        Slip::StraySemicolon => &[(r"(?:(?:if|for|while) \(INSIDE\)|else) (;)", "")],
        Slip::ChainedComparison => {
            &[(r"[<>]=? (TERM) [<>]", "$1 && $1"), ("== (TERM) ==", "$1 && $1")]
        }
        Slip::NoEffect => &[
            (r"(?:^|[;:)]|else) TERM (==)[^()]*;", "="),
            (r"(?:^|[;:)]|else) TERM ([-+]) \w+ ;", "$1="),
        ],
        Slip::WrongQuotes => &[(r#"(['"] ([NSEW]) ['"])"#, "'$2'")],
        Slip::HiddenVariable(names) => return Some(unhide(names)),
        _ => return None,
    };
    Some(Rule::new(&[Reach::Line], rewrites))
}

/// Gives the new variable another name, so that the old one is used: `int n = 0;` becomes
/// `int n_ = n = 0;`. A name in brackets, such as a parameter, stays.
fn unhide(names: &[String]) -> Rule {
    let names = names.join("|");
    let with_value = format!(r"\b({names}) =INSIDE$");
    let without = format!(r"\b({names}) [\[,;]INSIDE$");
    Rule::new(&[Reach::Line], &[(&with_value, "${1}_ = $1"), (&without, "${1}_")])
}
