//! The reader of outputs. It finds each grid's numbers in whatever was printed, and keeps them apart
//! from the wording and from other text.

mod answer;
mod prompt;
mod tokens;
mod wording;

pub(crate) use answer::signed;
pub use answer::{Answer, Observation, Reply};
use tokens::Text;
pub(crate) use tokens::split_header;
pub use wording::Wording;

#[derive(Clone, Debug, Default)]
pub struct Output {
    /// In the order in which they were printed.
    pub answers: Vec<Answer>,
    /// For each answer, the index of its line.
    pub(crate) places: Vec<usize>,
    /// Without the blanks and the blank lines at the end, which judges ignore.
    pub(crate) lines: Vec<String>,
    has_trailing_blanks: bool,
}

/// A way in which an output is not the judges' lines for its own numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    OtherText(String),
    Words { printed: String, wanted: String },
    BlankLine,
    BlankBefore,
    NoLineEnd,
}

impl Output {
    pub fn read(printed: &str, wording: &Wording) -> Self {
        let printed = printed.replace('\r', "");
        let (answers, places): (_, Vec<_>) = wording.find(&Text::new(&printed)).into_iter().unzip();
        let ends_in_blank = printed.lines().map(|line| line.ends_with([' ', '\t']));
        let has_trailing_blanks =
            ends_in_blank.enumerate().any(|(at, ends)| ends && places.binary_search(&at).is_ok());
        let lines = printed.trim_end_matches([' ', '\t', '\n']).lines();
        let lines = lines.map(|line| line.trim_end_matches([' ', '\t']).to_owned()).collect();
        Self { answers, places, lines, has_trailing_blanks }
    }

    /// Whether an answer's line ends in a blank or a tab. Only a strict judge refuses that.
    pub fn has_trailing_blanks(&self) -> bool {
        self.has_trailing_blanks
    }

    /// The line that has an answer.
    pub fn line_of(&self, answer: usize) -> Option<&str> {
        Some(&self.lines[*self.places.get(answer)?])
    }

    /// Takes the lines from an index on to have no answers.
    pub(crate) fn forget_answers_from(&mut self, line: usize) {
        self.places.retain(|&place| place < line);
        self.answers.truncate(self.places.len());
    }

    /// Whether a judge would accept it, if its numbers are right.
    pub fn is_exact(&self) -> bool {
        self.differences().next().is_none()
    }

    pub fn differences(&self) -> impl Iterator<Item = Difference> {
        self.lines.iter().enumerate().flat_map(|(at, line)| differences(line, self.answers_on(at)))
    }

    fn answers_on(&self, line: usize) -> &[Answer] {
        let first = self.places.partition_point(|&place| place < line);
        let end = self.places.partition_point(|&place| place <= line);
        &self.answers[first..end]
    }
}

fn differences(line: &str, answers: &[Answer]) -> Vec<Difference> {
    let answer = match answers {
        [] if line.is_empty() => return vec![Difference::BlankLine],
        [] => return vec![Difference::OtherText(line.to_owned())],
        // Its number was too long to read, so there is no judges' line to compare with.
        [answer] if answer.numbers().iter().any(|it| it.abs() == i64::MAX) => return Vec::new(),
        [answer] => answer.to_string(),
        _ => return vec![Difference::NoLineEnd],
    };
    let Some((start, end)) = line.split_once(&answer) else {
        return vec![differing_words(line, &answer)];
    };
    let beside = [start, end].into_iter().filter(|text| !text.is_empty());
    let difference = |text: &str| match text.trim_matches([' ', '\t']) {
        "" => Difference::BlankBefore,
        _ => Difference::OtherText(text.to_owned()),
    };
    beside.map(difference).collect()
}

/// Both lines without the words that they start and end with in common, if some word is left of each.
fn differing_words(line: &str, right: &str) -> Difference {
    let printed: Vec<_> = line.split(' ').collect();
    let wanted: Vec<_> = right.split(' ').collect();
    let start = printed.iter().zip(&wanted).take_while(|(a, b)| a == b).count();
    let (printed, wanted) = (&printed[start..], &wanted[start..]);
    let end = printed.iter().rev().zip(wanted.iter().rev()).take_while(|(a, b)| a == b).count();
    let [printed, wanted] = [printed, wanted].map(|words| words[..words.len() - end].join(" "));
    if printed.trim().is_empty() || wanted.is_empty() {
        return Difference::Words { printed: line.to_owned(), wanted: right.to_owned() };
    }
    Difference::Words { printed, wanted }
}

#[cfg(test)]
mod tests;
