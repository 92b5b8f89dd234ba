//! A pasted output's review, in fields that the script can read.

use robot_grade::card::Mark;
use robot_grade::review::{Source, review};
use robot_kit::locale::Message;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::input::Input;
use crate::language::Language;

#[wasm_bindgen(getter_with_clone)]
pub struct Checked {
    /// Such as `WA`. `None` if the text does not show what a judge would say.
    pub code: Option<String>,
    pub headline: String,
    pub summary: Vec<String>,
    pub card: Vec<CardRow>,
    /// The index of a grid that has a wrong answer or none, and what was printed for it.
    pub grid: Option<usize>,
    pub actual: Option<String>,
    pub causes: Vec<String>,
    pub ending: Vec<String>,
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
    pub fn check(&self, output: &str, is_file: bool, language: &Language) -> Checked {
        let source = if is_file { Source::File } else { Source::Pasted };
        let review = review(&self.grids, output, source);
        let texts = |messages: &[Message]| messages.iter().map(|it| language.text(it)).collect();
        let card = review.marks.iter().map(|&(check, mark)| CardRow {
            name: check.name().into(),
            about: language.text(&check.about()),
            passed: (mark != Mark::Untested).then_some(mark == Mark::Passed),
        });
        Checked {
            code: review.verdict.map(|verdict| verdict.code().into()),
            headline: language.text(&review.headline),
            summary: texts(&review.summary),
            card: card.collect(),
            grid: review.example.as_ref().map(|example| example.grid),
            actual: review.example.map(|example| language.text(&example.actual)),
            causes: review.causes.iter().map(|cause| language.text(&cause.message())).collect(),
            ending: review.ending,
            other_text: texts(&review.other_text),
        }
    }
}
