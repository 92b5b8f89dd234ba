//! A pasted output's review, in fields that the script can read.

use robot_kit::review::{Review, review};
use robot_kit::verdict::Verdict;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::input::Input;

#[wasm_bindgen(getter_with_clone)]
pub struct Checked {
    /// Such as `WA`. `None` if the output is not all there.
    pub code: Option<String>,
    pub verdict: Option<String>,
    pub summary: String,
    /// The index of a grid that was not answered rightly, and its two lines.
    pub grid: Option<usize>,
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub cause: Option<String>,
    pub notes: Vec<String>,
}

#[wasm_bindgen]
impl Input {
    pub fn check(&self, output: &str) -> Checked {
        let Review { verdict, summary, example, hints, other_text, .. } =
            review(&self.grids, output);
        Checked {
            code: verdict.map(Verdict::code).map(Into::into),
            verdict: verdict.map(Verdict::name).map(Into::into),
            summary,
            grid: example.as_ref().map(|it| it.grid),
            expected: example.as_ref().map(|it| it.expected.clone()),
            actual: example.map(|it| it.actual),
            cause: hints.first().map(ToString::to_string),
            notes: other_text,
        }
    }
}
