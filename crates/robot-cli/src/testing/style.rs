//! How results are shown.

use robot_kit::draw::terminal::Charset;
use robot_kit::locale::{Locale, Message};
use robot_kit::message;
use robot_kit::text::{self, WARN};

use crate::message::tell;

#[derive(Clone, Copy)]
pub struct Style {
    pub json: bool,
    pub class: bool,
    pub charset: Charset,
    /// The language of text for people.
    pub text: Locale,
    /// The language of JSON and CSV.
    pub data: Locale,
}

impl Style {
    /// A line for standard error.
    pub fn tell(self, message: &Message) {
        tell(self.text.say(message));
    }

    pub fn warn(self, warning: &Message) {
        let warning = self.text.say(warning);
        tell(text::labelled(WARN, &message!("report-warning"), &warning, self.text));
    }
}
