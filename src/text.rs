//! Everything Glidery says, as Fluent messages that can be shown in any of its languages.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// The most characters of outside text that a message repeats, so that it stays about a line long.
const MAX_QUOTED_CHARS: usize = 60;
pub const NO_BREAK_SPACE: char = '\u{a0}';

/// All the messages of one language.
type Bundle = FluentBundle<FluentResource>;

/// Builds a [`UserMessage`]: `msg!("id", name = value)`.
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::UserMessage::new($id)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use msg;

/// A language that Glidery is translated into. Its messages are in `assets/locales/<code>/`.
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

    /// The two-letter code of ISO 639-1.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Pl => "pl",
            Self::Ru => "ru",
            Self::Zh => "zh",
        }
    }

    /// The message in this language, or else in English. Failing that, its id.
    pub fn say(self, message: &UserMessage) -> String {
        self.lookup(message)
            .or_else(|| Self::En.lookup(message))
            .unwrap_or_else(|| message.id.clone())
    }

    /// The message in this language alone. An id of the form `id.attribute` picks an attribute.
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
        // After an error, such as a missing argument, Fluent still gives text that can be shown.
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        Some(text.into_owned())
    }

    /// A whole number with its thousands grouped.
    pub fn number(self, value: impl fmt::Display) -> String {
        let digits = value.to_string();
        let mut grouped = String::new();
        for (index, digit) in digits.char_indices() {
            let starts_group = (digits.len() - index).is_multiple_of(3);
            // No separator goes at the start, or after a minus sign.
            let follows_digit = grouped.ends_with(|last: char| last.is_ascii_digit());
            if starts_group && follows_digit {
                grouped.push(self.thousands_separator());
            }
            grouped.push(digit);
        }
        grouped
    }

    fn thousands_separator(self) -> char {
        match self {
            Self::En | Self::Zh => ',',
            Self::Pl | Self::Ru => NO_BREAK_SPACE,
        }
    }

    /// This language's messages, which are parsed when they are first needed.
    fn bundle(self) -> &'static Bundle {
        static EN: OnceLock<Bundle> = OnceLock::new();
        static PL: OnceLock<Bundle> = OnceLock::new();
        static RU: OnceLock<Bundle> = OnceLock::new();
        static ZH: OnceLock<Bundle> = OnceLock::new();
        let bundle = match self {
            Self::En => &EN,
            Self::Pl => &PL,
            Self::Ru => &RU,
            Self::Zh => &ZH,
        };
        bundle.get_or_init(|| self.load_bundle())
    }

    fn load_bundle(self) -> Bundle {
        let locale = self.code().parse().expect("language codes are valid");
        let mut bundle = Bundle::new_concurrent(vec![locale]);
        // Direction marks would show as boxes in labels.
        bundle.set_use_isolating(false);
        let Some(folder) = LOCALES.get_dir(self.code()) else {
            return bundle;
        };
        for file in folder.files() {
            let source = file.contents_utf8().unwrap_or_default().to_owned();
            // A file with a mistake in it still gives its other messages.
            let resource = match FluentResource::try_new(source) {
                Ok(resource) => resource,
                Err((partial, _errors)) => partial,
            };
            bundle.add_resource_overriding(resource);
        }
        bundle
    }
}

/// Something to tell the user, not yet put into a language. Displays in English.
#[derive(Clone, Debug, PartialEq)]
pub struct UserMessage {
    /// The Fluent id, or `id.attribute`.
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

    /// Adds the argument that the Fluent message calls `$name`.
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
    /// Shown as it is.
    Text(String),
    /// A number that chooses between plural forms.
    Count(u64),
    /// Digits of any length, shown with their thousands grouped.
    Grouped(String),
    /// Another message, shown in the same language.
    Nested(UserMessage),
}

/// A whole number as an argument, to be shown with its thousands grouped.
pub fn grouped(number: impl fmt::Display) -> Value {
    Value::Grouped(number.to_string())
}

/// Text from outside, shortened and with control characters escaped so that it is safe to print.
pub fn quoted(text: &str) -> Value {
    let mut shown = String::new();
    for character in text.chars().take(MAX_QUOTED_CHARS) {
        if character.is_control() {
            shown.extend(character.escape_debug());
        } else {
            shown.push(character);
        }
    }
    if text.chars().nth(MAX_QUOTED_CHARS).is_some() {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped_as_each_language_does() {
        assert_eq!(Language::En.number(999), "999");
        assert_eq!(Language::En.number(1_234_567), "1,234,567");
        assert_eq!(Language::En.number(-123_456), "-123,456");
        assert_eq!(Language::Pl.number(12_345), "12\u{a0}345");
    }

    #[test]
    fn quoted_text_has_no_control_characters() {
        assert_eq!(quoted("a\nb"), Value::from("a\\nb"));
    }

    #[test]
    fn quoted_text_is_cut_after_sixty_characters() {
        let sixty = "ż".repeat(60);
        assert_eq!(quoted(&sixty), Value::from(sixty.as_str()));
        assert_eq!(quoted(&"ż".repeat(61)), Value::from(format!("{sixty}…")));
    }
}
