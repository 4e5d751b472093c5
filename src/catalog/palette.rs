//! The palette's patterns and the facts about them.

use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use crate::formats;
use crate::job_control::JobControl;
use crate::life::{Cell, Pattern};
use crate::text::{Language, UserMessage, msg};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/patterns");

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
    pub fn id(self) -> &'static str {
        [
            "still-life",
            "oscillator",
            "spaceship",
            "gun",
            "methuselah",
            "growth",
            "other",
        ][self as usize]
    }
}

/// The fields are explained in `assets/patterns/index.toml`.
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
    #[serde(skip)]
    pattern: OnceLock<Pattern>,
}

pub fn entries() -> &'static [Entry] {
    #[derive(Deserialize)]
    struct Index {
        pattern: Vec<Entry>,
    }
    static INDEX: LazyLock<Index> = LazyLock::new(|| {
        toml::from_str(include_str!("../../assets/patterns/index.toml"))
            .expect("the index is valid")
    });
    &INDEX.pattern
}

pub fn by_id(id: &str) -> Option<&'static Entry> {
    // Looking for the file first spares reading the index on the way to opening something else.
    FILES
        .get_file(format!("{id}.rle"))
        .and_then(|_| entries().iter().find(|entry| entry.id == id))
}

impl Entry {
    pub fn pattern(&self) -> &Pattern {
        self.pattern.get_or_init(|| {
            let file = FILES
                .get_file(format!("{}.rle", self.id))
                .expect("every entry has a file");
            let mut pattern = formats::read(file.contents(), &JobControl::default())
                .expect("the palette's files are valid")
                .pattern;
            pattern.notes.author = self.discoverer.clone().unwrap_or_default();
            pattern
        })
    }

    /// How far it moves in a period, if it does.
    pub fn shift(&self) -> Option<Cell> {
        Some((self.dx.unwrap_or(0), self.dy.unwrap_or(0))).filter(|&shift| shift != (0, 0))
    }

    pub fn name(&self) -> UserMessage {
        msg!(format!("pattern-{}", self.id))
    }

    pub fn about(&self) -> UserMessage {
        msg!(format!("pattern-{}.about", self.id))
    }

    /// Its id and its names in every language, in lower case.
    pub fn search_terms(&self) -> String {
        let messages = [
            self.name(),
            msg!(format!("pattern-{}.aka", self.id)),
            msg!(format!("kind-{}", self.kind.id())),
        ];
        let names = Language::ALL
            .iter()
            .flat_map(|language| messages.iter().filter_map(|name| language.lookup(name)));
        names.fold(self.id.clone(), |terms, name| {
            terms + "\n" + &name.to_lowercase()
        })
    }
}
