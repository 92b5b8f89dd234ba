//! What a student reads, in each human language. The sentences are in `locales/`, and the code names
//! them by their keys.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

macro_rules! sentences {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../locales/", $code, "/common.ftl")),
            include_str!(concat!("../locales/", $code, "/hints.ftl")),
            include_str!(concat!("../locales/", $code, "/run.ftl")),
            include_str!(concat!("../locales/", $code, "/class.ftl")),
            include_str!(concat!("../locales/", $code, "/page.ftl")),
        )
    };
}

/// Each language's code and its sentences. The first is the default.
const FILES: &[(&str, &str)] = &[("en", sentences!("en")), ("zh", sentences!("zh"))];

/// A human language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale(usize);

impl Locale {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    pub fn code(self) -> &'static str {
        FILES[self.0].0
    }

    /// The language of a tag such as `zh`, `zh-CN` or `zh_CN.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::all().find(|locale| locale.code().eq_ignore_ascii_case(code))
    }

    pub fn say(self, message: &Message) -> String {
        let (key, slots) = match message {
            Message::Verbatim(text) => return text.clone(),
            Message::Number(number) => return number.to_string(),
            Message::List(items) => {
                let items: Vec<_> = items.iter().map(|item| self.say(item)).collect();
                return items.join(&self.say(&crate::message!("list-separator")));
            }
            Message::Sentence { key, slots } => (key, slots),
        };
        let mut values = FluentArgs::new();
        for (name, value) in slots {
            match value {
                Message::Number(number) => values.set(&**name, *number),
                _ => values.set(&**name, self.say(value)),
            }
        }
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(key).and_then(|found| found.value()) else {
            debug_assert!(false, "no sentence has the key {key}");
            return key.to_string();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; FILES.len()] =
            [const { OnceLock::new() }; FILES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let (code, file) = FILES[self.0];
            let language = code.parse().expect("the code is valid");
            let sentences = FluentResource::try_new(file.into()).expect("the file is valid");
            let mut bundle = FluentBundle::new_concurrent(vec![language]);
            // The marks around each slot are for right-to-left text, and some terminals show them.
            bundle.set_use_isolating(false);
            bundle.add_resource(sentences).expect("no key comes twice");
            bundle
        })
    }
}

/// Words for people, whose language is chosen only when they are shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Made by [`message!`](crate::message).
    Sentence {
        key: Cow<'static, str>,
        slots: Vec<(Cow<'static, str>, Message)>,
    },
    /// The same in every language, such as a file's name. It is not escaped again.
    Verbatim(String),
    /// In a slot, it can choose between singular and plural.
    Number(i64),
    List(Vec<Message>),
}

/// A sentence by its key, with a value for each slot: `message!("fails-on", grids = 2, cells = 6)`.
#[macro_export]
macro_rules! message {
    ($key:literal $(, $slot:ident = $value:expr)* $(,)?) => {
        $crate::locale::Message::Sentence {
            key: $key.into(),
            slots: vec![$((stringify!($slot).into(), $crate::locale::Message::from($value))),*],
        }
    };
}

/// In English.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::default().say(self))
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.to_owned())
    }
}

impl From<i64> for Message {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Message {
    fn from(count: usize) -> Self {
        Self::Number(count.try_into().unwrap_or(i64::MAX))
    }
}

impl<T: Into<Message>> FromIterator<T> for Message {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
