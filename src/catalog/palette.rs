//! The palette's patterns and the facts about them.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::unnamed;
use crate::formats;
use crate::job_control::JobControl;
use crate::life::{Cell, Pattern};
use crate::text::{Language, UserMessage, msg};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/patterns");

/// The section of the palette that a pattern belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    StillLife,
    Oscillator,
    Spaceship,
    Gun,
    Methuselah,
    Growth,
    Other,
}

impl Kind {
    /// Its name in the index, in JSON output and in message ids.
    pub fn id(self) -> &'static str {
        match self {
            Self::StillLife => "still-life",
            Self::Oscillator => "oscillator",
            Self::Spaceship => "spaceship",
            Self::Gun => "gun",
            Self::Methuselah => "methuselah",
            Self::Growth => "growth",
            Self::Other => "other",
        }
    }
}

/// One pattern of the palette. The fields are explained in `assets/patterns/index.toml`.
#[derive(Debug, Deserialize)]
pub struct Entry {
    pub id: String,
    pub kind: Kind,
    pub period: Option<u64>,
    pub lifespan: Option<u64>,
    pub discoverer: Option<String>,
    pub year: Option<u32>,
    dx: Option<i64>,
    dy: Option<i64>,
    /// It has no messages of its own, and is named and described from its facts.
    #[serde(default)]
    unnamed: bool,
    /// Read from `<id>.rle` when it is first needed.
    #[serde(skip)]
    pattern: OnceLock<Pattern>,
}

/// The contents of `index.toml`.
#[derive(Deserialize)]
struct Index {
    #[serde(rename = "pattern")]
    entries: Vec<Entry>,
}

/// The contents of `gallery/index.toml`: the entries of each featured rule, by that rule's id.
type GalleryIndex = BTreeMap<String, Vec<Entry>>;

/// Every entry of Conway's Life, in the order of the index.
pub fn entries() -> &'static [Entry] {
    static INDEX: LazyLock<Index> = LazyLock::new(|| {
        let text = include_str!("../../assets/patterns/index.toml");
        toml::from_str(text).expect("the index is valid")
    });
    &INDEX.entries
}

/// The entries of the featured rule with this id. Life's are in [`entries`] instead.
pub(super) fn gallery_entries(rule_id: &str) -> &'static [Entry] {
    gallery_index().get(rule_id).map_or(&[], Vec::as_slice)
}

fn gallery_index() -> &'static GalleryIndex {
    static INDEX: LazyLock<GalleryIndex> = LazyLock::new(|| {
        let text = include_str!("../../assets/patterns/gallery/index.toml");
        toml::from_str(text).expect("the gallery's index is valid")
    });
    &INDEX
}

/// The entry with this id, under any rule.
pub fn by_id(id: &str) -> Option<&'static Entry> {
    // Looking for the file first spares reading an index on the way to opening something else.
    if FILES.contains(life_path(id)) {
        entries().iter().find(|entry| entry.id == id)
    } else if FILES.contains(gallery_path(id)) {
        let mut entries = gallery_index().values().flatten();
        entries.find(|entry| entry.id == id)
    } else {
        None
    }
}

fn life_path(id: &str) -> String {
    format!("{id}.rle")
}

fn gallery_path(id: &str) -> String {
    format!("gallery/{id}.rle")
}

impl Entry {
    pub fn pattern(&self) -> &Pattern {
        self.pattern.get_or_init(|| self.read_pattern())
    }

    fn read_pattern(&self) -> Pattern {
        let file = FILES
            .get_file(life_path(&self.id))
            .or_else(|| FILES.get_file(gallery_path(&self.id)))
            .expect("every entry has a file");
        let loaded = formats::read(file.contents(), &JobControl::default())
            .expect("the palette's files are valid");
        let mut pattern = loaded.pattern;
        pattern.notes.author = self.discoverer.clone().unwrap_or_default();
        pattern
    }

    /// How far it moves in a period, if it does.
    pub fn shift(&self) -> Option<Cell> {
        let dx = self.dx.unwrap_or(0);
        let dy = self.dy.unwrap_or(0);
        if dx == 0 && dy == 0 {
            return None;
        }
        Some((dx, dy))
    }

    pub fn name(&self) -> UserMessage {
        self.message("")
    }

    /// A short description.
    pub fn about(&self) -> UserMessage {
        self.message(".about")
    }

    /// Its message, or the attribute of that message that `suffix` names.
    fn message(&self, suffix: &str) -> UserMessage {
        if self.unnamed {
            return unnamed::message(self, suffix);
        }
        msg!(format!("pattern-{}{suffix}", self.id))
    }

    /// Its id, and its names and kind in every language, in lower case and one to a line.
    pub fn search_terms(&self) -> String {
        let other_names = msg!(format!("pattern-{}.aka", self.id));
        let kind = msg!(format!("kind-{}", self.kind.id()));
        let messages = [self.name(), other_names, kind];

        let mut terms = self.id.clone();
        for language in Language::ALL {
            for message in &messages {
                if let Some(text) = language.lookup(message) {
                    terms.push('\n');
                    terms.push_str(&text.to_lowercase());
                }
            }
        }
        terms
    }
}
