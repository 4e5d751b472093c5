//! Everything Glidery says, as Fluent messages that can be shown in any of its languages.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// Builds a [`UserMessage`]: `msg!("id", name = value)`.
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::UserMessage::new($id)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use msg;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Pl,
    Ru,
    Zh,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::En, Self::Pl, Self::Ru, Self::Zh];

    pub fn code(self) -> &'static str {
        ["en", "pl", "ru", "zh"][self as usize]
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 4] =
            [const { OnceLock::new() }; 4];
        BUNDLES[self as usize].get_or_init(|| {
            let locale = self.code().parse().expect("language codes are valid");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Direction marks would show as boxes in labels.
            bundle.set_use_isolating(false);
            for file in LOCALES
                .get_dir(self.code())
                .into_iter()
                .flat_map(Dir::files)
            {
                let source = file.contents_utf8().unwrap_or_default().to_owned();
                let resource =
                    FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }

    /// The message in this language alone. `id.attribute` picks an attribute.
    pub fn lookup(self, message: &UserMessage) -> Option<String> {
        let bundle = self.bundle();
        let pattern = match message.id.split_once('.') {
            Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(&message.id)?.value()?,
        };
        let mut args = FluentArgs::new();
        for (name, value) in &message.args {
            match value {
                Value::Text(text) => args.set(*name, text.as_str()),
                Value::Count(count) => args.set(*name, *count),
                Value::Grouped(digits) => args.set(*name, self.number(digits)),
                Value::Nested(inner) => args.set(*name, self.say(inner)),
            }
        }
        Some(
            bundle
                .format_pattern(pattern, Some(&args), &mut Vec::new())
                .into_owned(),
        )
    }

    /// The message in this language, or else in English.
    pub fn say(self, message: &UserMessage) -> String {
        self.lookup(message)
            .or_else(|| Self::En.lookup(message))
            .unwrap_or_else(|| message.id.clone())
    }

    /// A whole number with its thousands grouped.
    pub fn number(self, value: impl fmt::Display) -> String {
        let separator = if matches!(self, Self::Pl | Self::Ru) {
            '\u{a0}'
        } else {
            ','
        };
        let digits = value.to_string();
        let mut grouped = String::new();
        for (index, digit) in digits.char_indices() {
            let follows_digit = grouped.ends_with(|last: char| last.is_ascii_digit());
            if follows_digit && (digits.len() - index).is_multiple_of(3) {
                grouped.push(separator);
            }
            grouped.push(digit);
        }
        grouped
    }
}

/// Something to tell the user, not yet put into a language. Displays in English.
#[derive(Clone, Debug, PartialEq)]
pub struct UserMessage {
    pub id: String,
    args: Vec<(&'static str, Value)>,
}

impl UserMessage {
    pub fn new(id: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            args: Vec::new(),
        }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.args.push((name, value.into()));
        self
    }
}

impl fmt::Display for UserMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::En.say(self))
    }
}

impl std::error::Error for UserMessage {}

/// An argument of a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    /// Chooses plural forms.
    Count(u64),
    /// Digits of any length, shown with their thousands grouped.
    Grouped(String),
    Nested(UserMessage),
}

pub fn grouped(number: impl fmt::Display) -> Value {
    Value::Grouped(number.to_string())
}

/// Text from outside, shortened and with control characters escaped so that it is safe to print.
pub fn quoted(text: &str) -> Value {
    const LONGEST: usize = 60;
    let mut shown = String::new();
    for character in text.chars().take(LONGEST) {
        if character.is_control() {
            shown.extend(character.escape_debug());
        } else {
            shown.push(character);
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    Value::Text(shown)
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<u64> for Value {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<UserMessage> for Value {
    fn from(message: UserMessage) -> Self {
        Self::Nested(message)
    }
}
