//! The table of edits, for all languages. A row that is meant for one language finds no place in the
//! others. Rows are tried in order, so of two edits that both work, the earlier one is shown.

use super::rule::Reach::{self, AllButFirstLine, Everywhere, Line, Place, TwoLines};
use super::rule::{Rewrite, Rule};

/// How many places one edit changes, and the rewrites that it makes there.
type Row = (&'static [Reach], &'static [Rewrite<'static>]);

#[rustfmt::skip]
const READING: &[Row] = &[
    // The end of a line is read as a cell, or as a row.
    (&[Everywhere], &[(r#""%c""#, r#"" %c""#)]),
    (&[Everywhere], &[(r"getline \( ((?:std::)?cin)", "$1 >> std::ws")]),
    (&[Everywhere], &[(r"(cin)\.get(?:line)? \(", "(cin >> std::ws)")]),
    (&[Place], &[("nextLine", "next")]),
    (&[Place], &[(r"(f?gets \( ([^,()]+)INSIDE\))", r#"scanf("%s", $2)"#)]),
    (&[Place], &[(r"((TERM) = getchar \( \))", r#"scanf(" %c", &$2)"#)]),
    // A row is taken for one cell.
    (&[Place], &[(r"[(\[=] (input\(\)(?:\.strip\(\))?\.split\([^)]*\))", "list(input())")]),
];

#[rustfmt::skip]
const STATEMENTS: &[Row] = &[
    // All rows are the same list.
    (&[Place], &[(r"(\[(\[.*\] \*.+)\] \* (TERM|\d+))", "[$2 for _ in range($3)]")]),
    // An array is cleared only in part.
    (&[Place], &[(r"(memset \( (\w+) ,([^,]+),INSIDE\))", "memset($2,$3, sizeof $2)")]),
    // Java compares two texts by their addresses.
    (&[Everywhere], &[(r#"((TERM) == ("[NSEW]"))"#, "$2.equals($3)")]),
    // No `else` is between the tests of the letters.
    (&[AllButFirstLine], &[(r"^ (if)\b.*LETTER[^:]*$", "else if"), (r"^ (if)\b.*LETTER.*:", "elif")]),
    // A comparison for its neighbour.
    (&[Place, Line, TwoLines], &[(">", ">=")]),
    (&[Place, Line, TwoLines], &[(">=", ">")]),
    (&[Place, Line, TwoLines], &[("<", "<=")]),
    (&[Place, Line, TwoLines], &[("<=", "<")]),
    // A `+ 1` or a `- 1` too many.
    (&[Place, Line], &[(r"((\w+|[)\]]) [-+] 1)\b", "$2")]),
    // A count starts at the wrong number.
    (&[Place], &[("[^-+=!<>]= (0)", "1"), ("[^-+=!<>]= (1)", "0")]),
    // A value is off by one where it is set.
    (&[Place], &[("SET (VALUE) (?:[;,]|$)", "$1 - 1")]),
    (&[Place], &[("SET (VALUE) (?:[;,]|$)", "$1 + 1")]),
    // A move goes the wrong way.
    (&[Place, TwoLines], &[(r"(\+\+) \w* [;,]", "--"), (r"(--) \w* [;,]", "++"), (r"\+=", "-="), ("-=", "+=")]),
];

/// Only for the lines that print an answer.
#[rustfmt::skip]
const PRINTING: &[Row] = &[
    // A number is off by one.
    (&[Place, Line], &[("OPEN (VALUE) CLOSE", "$1 - 1"), (r#"(?:\(|" \+) (TERM) \+ ""#, "($1 - 1)")]),
    (&[Place, Line], &[("OPEN (VALUE) CLOSE", "$1 + 1"), (r#"(?:\(|" \+) (TERM) \+ ""#, "($1 + 1)")]),
    // A sum with no brackets is joined on as text.
    (&[Line], &[(r#"" \+ (SUM [-+] \w+) \+ ""#, "($1)")]),
    // A loop's two numbers are in the wrong order, or one of them has all the steps.
    (&[Place], &[("OPEN ((SUM)(BETWEEN)(SUM))", "$4$3$2")]),
    (&[Place], &[("OPEN ((SUM)(BETWEEN)(SUM))", "$2 - $4$3$4")]),
    (&[Place], &[("OPEN ((SUM)(BETWEEN)(SUM))", "$2$3($4 - $2)")]),
    // The step that enters the loop is counted on the wrong side.
    (&[Place], &[("OPEN ((SUM)(BETWEEN)(SUM))", "$2 - 1$3($4 + 1)")]),
    (&[Place], &[("OPEN ((SUM)(BETWEEN)(SUM))", "$2 + 1$3($4 - 1)")]),
    // The walk goes on after its answer.
    (&[Place], &[("(;)$", "; break;")]),
];

#[rustfmt::skip]
const TESTS_AND_LIMITS: &[Row] = &[
    // `&&` for `||`, or the other way round.
    (&[Line, Place], &[("&&", "||"), ("and", "or")]),
    (&[Line, Place], &[(r"\|\|", "&&"), ("or", "and")]),
    // A cell is tested before the edge is.
    (&[Place], &[(r"(?:if|while) \(? ((!?\w+\[[^&|]*?)( (?:&&|\band\b) )(INSIDE))[):]", "$4$3$2")]),
    // A line counts from 0 and the rest from 1, or the other way round.
    (&[Line, TwoLines], &[("0", "1"), (r"\D (<) [A-Za-z]", "<="), ("(>=) [A-Za-z]", ">")]),
    (&[Line, TwoLines], &[("1", "0"), (r"\D (<=) [A-Za-z]", "<"), ("(>) [A-Za-z]", ">=")]),
    // An array or a limit is too small.
    (&[Line, TwoLines], &[("9", "10"), ("10", "11")]),
    (&[Line, TwoLines], &[(r"[1-9]\d|100", "200")]),
];

#[rustfmt::skip]
const RARE: &[Row] = &[
    // A missing `break`, or a `;` in place of a body. Old compilers warn of neither.
    (&[Place, Everywhere], &[(r"\bcase\b[^;]*(;) (?:case|$)", "; break;")]),
    (&[Place], &[(r"^ TERM (?:\+\+|--|[-+]= 1) (;)$", "; break;")]),
    (&[Place], &[(r"^ (?:if|for|while) \(INSIDE\) (;)$", "")]),
    // A sign.
    (&[Place, TwoLines], &[(r"[\w)\]] (\+) [\w(]", "-"), (r"[\w)\]] (-) [\w(]", "+")]),
    (&[Line], &[(r"[{\[(,=] (1)", "-1"), (r"[{\[(,=] (-1)", "1")]),
    // An argument is off by one.
    (&[Place], &[(r"[(,] (0) [,)]", "1"), (r"[(,] (1) [,)]", "0")]),
    (&[Place], &[(r"(?:\w\(|,) (VALUE) (?:\)|,.*\)|$)", "$1 - 1")]),
    (&[Place], &[(r"(?:\w\(|,) (VALUE) (?:\)|,.*\)|$)", "$1 + 1")]),
    // A step is counted too early, too late, or once too often.
    (&[Place], &[(r"[=(,] ((\w+)\+\+)", "++$2"), (r"[=(,] (\+\+(\w+))", "$2++")]),
    (&[Place], &[(r"^ ((?:\w+ \+\+|\+\+\w+|\w+ \+= 1) ;?)$", "")]),
    // Any other small number.
    (&[Place, Line], &[("[=<>] (0)", "-1"), ("[=<>(,] (-1)", "0")]),
    (&[Place, Line], &[("[=<>] (0)", "1"), ("[=<>] (1)", "0")]),
    (&[Place], &[("[-+=] (1)", "2"), ("2", "1")]),
    // A test or a flag is the wrong way round.
    (&[Place], &[(r#"(==) [^'"\s]"#, "!="), ("!=", "=="), (r"(!(\w+))", "$2")]),
    (&[Place], &[("= (true)", "false"), ("= (false)", "true"), ("= (True)", "False"), ("= (False)", "True")]),
    // The wrong thing is ended.
    (&[Place], &[("continue", "break"), ("^ (break)", "continue"), ("return 0", "break")]),
    // Steps are stored in an array that holds only 0 and 1.
    (&[Place], &[(r"(bool) \w+\[", "int")]),
];

/// Only for a program that is right up to `0 0 0`.
#[rustfmt::skip]
const STOPPING: &[Row] = &[
    (&[Place], &[(r"while \( (cin >> (\w+)[^()&,]*)\)", "$1 && $2 != 0")]),
    (&[Place], &[(r"while \( (~? scanf \([^&]*& (\w+)[^()]*\)[^()&,]*)\)", "$1 && $2 != 0")]),
    (&[Place], &[("return (-?1)", "0"), ("continue", "break")]),
];

pub fn stopping() -> impl Iterator<Item = Rule> {
    rules(STOPPING)
}

pub fn common() -> impl Iterator<Item = Rule> {
    let printing = rules(PRINTING).map(|rule| rule.only_with(&["exit", "loop"]));
    rules(READING).chain(rules(STATEMENTS)).chain(printing).chain(rules(TESTS_AND_LIMITS))
}

pub fn rare() -> impl Iterator<Item = Rule> {
    rules(RARE)
}

fn rules(rows: &'static [Row]) -> impl Iterator<Item = Rule> {
    rows.iter().map(|(reaches, rewrites)| Rule::new(reaches, rewrites))
}
