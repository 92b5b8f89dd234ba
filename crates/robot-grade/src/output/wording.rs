//! Which numbers in a text are answers. A number is known by the words around it.
//!
//! Those are the judges' words, unless the solution has its own. Its own words are the ones that
//! stand around the right numbers.

use std::collections::BTreeMap;

use anstream::adapter::strip_str;
use robot_core::GridBuf;

use super::answer::Answer;

/// How many tokens on each side of a number are looked at.
const REACH: usize = 3;
/// Words are compared by their first letters, so `steps` is as good as `step(s)`.
const STEM: usize = 3;
/// How many percent of a context's numbers must be the right ones.
const LEAST_FIT: usize = 51;
/// How many percent better a context must fit for each token that it is longer.
const TOKEN_COST: usize = 6;

/// Blanks, signs, colours and single letters are no tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Token {
    Word([char; STEM]),
    Number,
    LineEnd,
}

/// The tokens just before and just after a number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct NumberContext {
    before: Vec<Token>,
    after: Vec<Token>,
}

/// A number in a text.
struct Number<'a> {
    value: i64,
    /// Counted from 0.
    line: usize,
    before: &'a [Token],
    after: &'a [Token],
}

/// The context of each of the three counts.
#[derive(Clone, Debug)]
pub struct Wording {
    steps: NumberContext,
    before: NumberContext,
    length: NumberContext,
}

/// The judges' wording.
impl Default for Wording {
    fn default() -> Self {
        let exit = Text::new(&Answer::Exit { steps: 1 }.to_string());
        let a_loop = Text::new(&Answer::Loop { before: 1, length: 2 }.to_string());
        let (exit, a_loop) = (exit.numbers(), a_loop.numbers());
        Self {
            steps: exit[0].context(0, REACH),
            before: a_loop[0].context(0, REACH),
            length: a_loop[1].context(REACH, 0),
        }
    }
}

impl Wording {
    /// The wording of an output for some grids. The output may have some wrong numbers.
    pub fn learn(grids: &[GridBuf], output: &str) -> Self {
        Self::learn_from_runs(grids, &[output])
    }

    /// The same for the outputs of several runs. No context reaches from one into the next.
    pub fn learn_from_runs(grids: &[GridBuf], outputs: &[impl AsRef<str>]) -> Self {
        let (mut exits, mut lead_ins, mut lengths) = (Vec::new(), Vec::new(), Vec::new());
        for grid in grids {
            match Answer::right_for(grid) {
                Answer::Exit { steps } => exits.push(steps),
                Answer::Loop { before, length } => {
                    lead_ins.push(before);
                    lengths.push(length);
                }
            }
        }
        let texts: Vec<_> = outputs.iter().map(|output| Text::new(output.as_ref())).collect();
        let numbers: Vec<_> = texts.iter().flat_map(Text::numbers).collect();
        let judges = Self::default();
        let (taken, others): (Vec<_>, Vec<_>) = numbers.iter().partition(|it| judges.knows(it));
        let choose = |judges: NumberContext, right: &[i64]| {
            let is_used = numbers.iter().any(|it| it.stands_in(&judges));
            if is_used { judges } else { best_context(&others, &taken, right).unwrap_or(judges) }
        };
        Self {
            steps: choose(judges.steps, &exits),
            before: choose(judges.before, &lead_ins),
            length: choose(judges.length, &lengths),
        }
    }

    /// Each answer in an output, with the index of the line where it starts.
    pub(super) fn find(&self, output: &str) -> Vec<(Answer, usize)> {
        let text = Text::new(output);
        let mut numbers = text.numbers().into_iter().filter(|it| self.knows(it)).peekable();
        let mut answers = Vec::new();
        while let Some(first) = numbers.next() {
            let answer = if first.stands_in(&self.length) {
                // The steps before the loop may follow on this line. If they are 0, they may be left out.
                let follows = |it: &Number<'_>| it.line == first.line && it.stands_in(&self.before);
                let before = numbers.next_if(follows).map_or(0, |it| it.value);
                Answer::Loop { before, length: first.value }
            } else {
                let is_length =
                    |it: &Number<'_>| first.stands_in(&self.before) && it.stands_in(&self.length);
                match numbers.next_if(is_length).map(|it| it.value) {
                    // Some print a loop of 0 steps for an exit.
                    None | Some(0) if first.stands_in(&self.steps) => {
                        Answer::Exit { steps: first.value }
                    }
                    Some(length) => Answer::Loop { before: first.value, length },
                    None => continue,
                }
            };
            answers.push((answer, first.line));
        }
        answers
    }

    fn knows(&self, number: &Number<'_>) -> bool {
        [&self.steps, &self.before, &self.length].into_iter().any(|it| number.stands_in(it))
    }
}

/// A short context whose numbers are most like the right ones, and not `taken`.
fn best_context(
    numbers: &[&Number<'_>],
    taken: &[&Number<'_>],
    right: &[i64],
) -> Option<NumberContext> {
    let mut values = BTreeMap::<NumberContext, Vec<i64>>::new();
    for number in numbers {
        for before in 0..=REACH.min(number.before.len()) {
            for after in 0..=REACH.min(number.after.len()) {
                values.entry(number.context(before, after)).or_default().push(number.value);
            }
        }
    }
    let fits = values.into_iter().map(|(context, values)| (fit(&values, right), context));
    let is_free = |context: &NumberContext| !taken.iter().any(|number| number.stands_in(context));
    let good_fits = fits.filter(|(fit, context)| *fit >= LEAST_FIT && is_free(context));
    // A long context may fit a little better by chance, and then miss an answer.
    let best =
        good_fits.max_by_key(|(fit, it)| fit - TOKEN_COST * (it.before.len() + it.after.len()));
    best.map(|(_, context)| context)
}

/// How many percent of two lists are the same numbers. A solution may miscount all of them by one.
fn fit(values: &[i64], right: &[i64]) -> usize {
    let shared = |error: i64| {
        let mut unused = BTreeMap::<i64, usize>::new();
        for value in values {
            *unused.entry(*value).or_default() += 1;
        }
        let mut take = |value: i64| {
            let left = unused.get_mut(&value).filter(|left| **left > 0);
            left.map(|left| *left -= 1).is_some()
        };
        right.iter().filter(|&value| take(value + error)).count()
    };
    let most_shared = shared(0).max(shared(-1)).max(shared(1));
    200 * most_shared / (values.len() + right.len())
}

impl Number<'_> {
    fn context(&self, before: usize, after: usize) -> NumberContext {
        let before = self.before[self.before.len() - before..].to_vec();
        NumberContext { before, after: self.after[..after].to_vec() }
    }

    fn stands_in(&self, context: &NumberContext) -> bool {
        self.before.ends_with(&context.before) && self.after.starts_with(&context.after)
    }
}

/// A text as tokens, and the value of each [`Token::Number`].
struct Text {
    tokens: Vec<Token>,
    values: Vec<i64>,
}

impl Text {
    fn new(text: &str) -> Self {
        let (mut tokens, mut values) = (vec![Token::LineEnd], Vec::new());
        let class = |c: &char| (c.is_ascii_digit(), c.is_alphabetic());
        for line in strip_str(text).to_string().lines() {
            let chars: Vec<char> = line.chars().collect();
            let mut start = 0;
            for run in chars.chunk_by(|a, b| class(a) == class(b)) {
                let earlier = &chars[..start];
                start += run.len();
                if run[0].is_alphabetic() && run.len() > 1 {
                    let letter = |at: usize| run.get(at).map_or(' ', char::to_ascii_lowercase);
                    tokens.push(Token::Word(std::array::from_fn(letter)));
                } else if let Some(value) = number(earlier, run) {
                    tokens.push(Token::Number);
                    values.push(value);
                }
            }
            tokens.push(Token::LineEnd);
        }
        Self { tokens, values }
    }

    fn numbers(&self) -> Vec<Number<'_>> {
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

/// The value of a run of digits. `earlier` is the line before it.
fn number(earlier: &[char], run: &[char]) -> Option<i64> {
    let digits = run[0].is_ascii_digit().then(|| String::from_iter(run))?;
    let value = digits.parse().unwrap_or(i64::MAX);
    match earlier {
        // `3.0` is one number.
        [.., '0'..='9', '.'] if value == 0 => None,
        // In `exit-3` and `--3`, the sign is only a dash.
        [.., last, '-'] if last.is_ascii_alphanumeric() || *last == '-' => Some(value),
        [.., '-'] => Some(-value),
        _ => Some(value),
    }
}
