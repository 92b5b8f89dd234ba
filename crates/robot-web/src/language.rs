//! The kit's sentences, for the script.

use robot_kit::locale::{Locale, Message};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Language {
    pub(crate) locale: Locale,
}

#[wasm_bindgen]
impl Language {
    pub fn all() -> Vec<Language> {
        Locale::all().map(|locale| Self { locale }).collect()
    }

    /// The language of the first tag that has one, such as `zh-CN`, or else the default.
    pub fn first_of(tags: Vec<String>) -> Language {
        Self { locale: tags.into_iter().find_map(|tag| Locale::of_tag(&tag)).unwrap_or_default() }
    }

    pub fn code(&self) -> String {
        self.locale.code().into()
    }

    /// Each of the slots has a value, which is a whole number or a string.
    pub fn sentence(&self, key: String, slots: Vec<String>, values: Vec<JsValue>) -> String {
        let values = values.into_iter().map(|value| match value.as_f64() {
            Some(number) => Message::Number(number as i64),
            None => Message::Verbatim(value.as_string().unwrap_or_default()),
        });
        let slots = slots.into_iter().map(Into::into).zip(values).collect();
        self.text(&Message::Sentence { key: key.into(), slots })
    }
}

impl Language {
    pub(crate) fn text(&self, message: &Message) -> String {
        self.locale.say(message)
    }
}
