//! A prompt that runs into the answer after it, as in `Size:-5 step(s) to exit` or
//! `Grid 15 step(s) to exit`. Only the right answer can show where such a prompt ends.

use robot_core::GridBuf;

use super::{Answer, Output, Wording};

impl Output {
    /// Reads the output for some grids. A line that is a prompt and then its grid's right line has
    /// the right numbers, whatever the prompt ends with.
    pub fn read_for(grids: &[GridBuf], printed: &str, wording: &Wording) -> Self {
        let mut output = Self::read(printed, wording);
        let right: Vec<_> = grids.iter().map(Answer::right_for).collect();
        if output.answers != right
            && let Some(found) = output.answers_after_prompts(&right)
        {
            (output.answers, output.places) = found.into_iter().unzip();
        }
        output
    }

    /// Each answer with its line. `None` if the output shows a prompt that does not run into a
    /// number: then the `11` of `Size? 11` is the program's number, also where `1` is right.
    fn answers_after_prompts(&self, right: &[Answer]) -> Option<Vec<(Answer, usize)>> {
        let right_lines: Vec<_> = right.iter().map(Answer::to_string).collect();
        let mut found = Vec::new();
        for (place, line) in self.lines.iter().enumerate() {
            let due = right_lines.get(found.len());
            let prompt = due.and_then(|due| line.strip_suffix(due)).unwrap_or_default();
            let words = prompt.trim_end_matches(is_in_number);
            if words.chars().all(|c| is_in_number(c) || c.is_whitespace()) {
                found.extend(self.answers_on(place).iter().map(|&answer| (answer, place)));
            } else if words == prompt || self.lines.last()? == words.trim_end() {
                return None;
            } else {
                found.push((right[found.len()], place));
            }
        }
        Some(found)
    }
}

fn is_in_number(c: char) -> bool {
    matches!(c, '0'..='9' | '-' | '.')
}
