//! A pasted output's review, in fields that the script can read.

use robot_grade::card::Mark;
use robot_grade::review::review;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::input::Input;

#[wasm_bindgen(getter_with_clone)]
pub struct Checked {
    /// Such as `WA`. `None` if the text does not show what a judge would say.
    pub code: Option<String>,
    pub headline: String,
    pub summary: String,
    pub card: Vec<CardRow>,
    /// The index of a grid that has a wrong answer or none, and what was printed for it.
    pub grid: Option<usize>,
    pub actual: Option<String>,
    pub causes: Vec<String>,
    pub other_text: Vec<String>,
}

#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct CardRow {
    pub name: String,
    pub about: String,
    /// `None` if the text leaves it in doubt.
    pub passed: Option<bool>,
}

#[wasm_bindgen]
impl Input {
    pub fn check(&self, output: &str) -> Checked {
        let review = review(&self.grids, output);
        let card = review.marks.iter().map(|&(check, mark)| CardRow {
            name: check.name().into(),
            about: check.about().to_string(),
            passed: (mark != Mark::Untested).then_some(mark == Mark::Passed),
        });
        Checked {
            code: review.verdict.map(|verdict| verdict.code().into()),
            headline: review.headline.into(),
            summary: review.summary.join(" "),
            card: card.collect(),
            grid: review.example.as_ref().map(|example| example.grid),
            actual: review.example.map(|example| example.actual),
            causes: review.hints.iter().map(|it| it.message().to_string()).collect(),
            other_text: review.other_text,
        }
    }
}
