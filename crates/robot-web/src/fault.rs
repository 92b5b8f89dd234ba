//! What is wrong with an input, in parts that the page lays out.

use robot_kit::input::{Diagnostic, Excerpt};
use robot_kit::locale::Message;
use robot_kit::message;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::language::Language;

#[wasm_bindgen]
#[derive(Clone)]
pub struct Fault {
    title: Message,
    excerpt: Excerpt,
    help: Option<Message>,
}

#[wasm_bindgen]
impl Fault {
    /// Its place and its cause.
    pub fn title(&self, language: &Language) -> String {
        language.text(&self.title)
    }

    /// Its line in three parts: before the character at fault, that character, and after it.
    pub fn line(&self) -> Vec<String> {
        let Excerpt { text, mark } = &self.excerpt;
        [&text[..mark.start], &text[mark.clone()], &text[mark.end..]].map(String::from).into()
    }

    pub fn help(&self, language: &Language) -> Option<String> {
        self.help.as_ref().map(|help| language.text(help))
    }
}

impl Fault {
    pub(crate) fn error(found: &Diagnostic) -> Self {
        let (line, column) = (found.line as usize, found.column as usize);
        let title =
            message!("page-input-error", line = line, column = column, cause = found.cause());
        Self::at(found, title)
    }

    pub(crate) fn warning(found: &Diagnostic) -> Self {
        let line = found.line as usize;
        Self::at(found, message!("page-input-warning", line = line, cause = found.cause()))
    }

    pub(crate) fn without_place(title: Message) -> Self {
        Self { title, excerpt: Excerpt::default(), help: None }
    }

    fn at(found: &Diagnostic, title: Message) -> Self {
        Self { title, excerpt: found.excerpt.clone().unwrap_or_default(), help: found.help.clone() }
    }
}
