//! How results are shown.

use robot_kit::draw::terminal::Charset;
use robot_kit::locale::Locale;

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
