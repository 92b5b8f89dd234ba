//! What a student reads, in each human language. The sentences are in `locales/`, and the code names
//! them by their keys.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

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
    /// Made by [`message!`](crate::message) or [`Message::of`].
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

/// A sentence by its key, with a value for each slot: `message!("report-for-grid", number = 2_usize)`.
#[macro_export]
macro_rules! message {
    ($key:literal $(, $slot:ident = $value:expr)* $(,)?) => {
        $crate::locale::Message::Sentence {
            key: $key.into(),
            slots: vec![$((stringify!($slot).into(), $crate::locale::Slot::fill($value))),*],
        }
    };
}

impl Message {
    /// Text that every reader gets as it is, such as the system's own words for an error.
    pub fn untranslated(text: impl Into<String>) -> Self {
        Self::Verbatim(text.into())
    }

    /// The sentence for a variant of an enum. Its key is `prefix-variant`, and its slots are the
    /// variant's fields. A field with no name fills the slot `value`.
    pub fn of(prefix: &str, variant: &impl Serialize) -> Self {
        Self::of_variant(prefix, serde_json::to_value(variant).expect("it is plain data"))
    }

    fn of_variant(prefix: &str, variant: Value) -> Self {
        let (name, fields) = match variant {
            Value::String(name) => (name, Map::new()),
            Value::Object(variant) => match variant.into_iter().next().expect("it has a name") {
                (name, Value::Object(fields)) => (name, fields),
                (name, value) => (name, Map::from_iter([("value".into(), value)])),
            },
            _ => unreachable!("it is an enum"),
        };
        let key = if prefix.is_empty() { name } else { format!("{prefix}-{name}") };
        let slots = fields.into_iter().map(|(slot, value)| (slot.into(), Self::of_field(value)));
        Self::Sentence { key: key.into(), slots: slots.collect() }
    }

    fn of_field(field: Value) -> Self {
        match field {
            Value::String(text) => Self::Verbatim(text),
            Value::Array(items) => items.into_iter().map(Self::of_field).collect(),
            Value::Object(_) => Self::of_variant("", field),
            _ => field.as_i64().map_or_else(|| Self::Verbatim(field.to_string()), Self::Number),
        }
    }
}

/// A sentence looks like a variant, so that it can be a named field of one.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Sentence { key, slots } => {
                let slots: BTreeMap<_, _> = slots.iter().cloned().collect();
                serializer.collect_map([(key, slots)])
            }
            Self::Verbatim(text) => text.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
        }
    }
}

/// In English.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::default().say(self))
    }
}

/// What can stand inside a sentence or a list. A string there is a name or a quotation. It is no
/// message by itself, so English cannot get into another language's report unmarked.
pub trait Slot {
    fn fill(self) -> Message;
}

impl Slot for Message {
    fn fill(self) -> Message {
        self
    }
}

impl Slot for String {
    fn fill(self) -> Message {
        Message::Verbatim(self)
    }
}

impl Slot for &str {
    fn fill(self) -> Message {
        Message::Verbatim(self.to_owned())
    }
}

impl Slot for i64 {
    fn fill(self) -> Message {
        Message::Number(self)
    }
}

impl Slot for usize {
    fn fill(self) -> Message {
        Message::Number(self.try_into().unwrap_or(i64::MAX))
    }
}

impl<T: Slot> FromIterator<T> for Message {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Slot::fill).collect())
    }
}
