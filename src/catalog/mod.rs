//! What ships with the game, embedded from `assets/`: the palette, the gallery of rules, the
//! classic boards, scenes, lessons and puzzles.

mod asset_files;
mod effects;
mod gallery;
mod goal;
mod guns;
mod lessons;
mod names;
mod palette;
mod presets;
mod puzzles;
mod random_fill;
mod rarity;
mod scenes;
mod small_universe;
mod specimen;
mod unnamed;
mod wording;

use std::path::Path;

pub use effects::{effect_message, object_label};
pub use gallery::{FeaturedRule, RuleGroup, entries_for, featured, featured_rules};
pub use goal::Goal;
pub use guns::{by_gun, gun_at};
pub use lessons::{Ending, Lesson, Step, lessons};
pub use names::{by_apgcode, known_name};
pub use palette::{Entry, Kind, by_id, entries};
pub use presets::Preset;
pub use puzzles::{
    BoxKind, Chapter, Clue, Day, Judgement, Level, MAX_STARS, Miss, Piece, PieceKind, Puzzle,
    Recipe, Score, puzzles,
};
pub use random_fill::random_fill;
pub use rarity::{Rarity, Tier, well_known_objects};
pub use scenes::{Lettering, MAX_MESSAGE_CHARS, Scene, SceneGroup, scenes};
pub use small_universe::small_universe;
pub use specimen::Specimen;
pub use wording::{gun_name, gun_rows, object_name};

use crate::formats::{self, Loaded, ReadOptions, apgcode, cannot_open};
use crate::job_control::JobControl;
use crate::text::UserMessage;

/// Opens what a command line names: a file, `-` for standard input, a palette id or an apgcode.
pub fn open_source(
    source: &Path,
    options: &ReadOptions,
    control: &JobControl,
) -> Result<Loaded, UserMessage> {
    // A file that exists comes before any other meaning of its name.
    let name = match source.to_str() {
        Some(name) if !source.is_file() => name,
        _ => "",
    };
    let failed = |cause: UserMessage| cannot_open(source, cause);
    if name == "-" {
        formats::read_stream(std::io::stdin().lock(), options, control).map_err(failed)
    } else if let Some(entry) = by_id(name) {
        Ok(Loaded::new(entry.pattern().clone(), Vec::new()))
    } else if apgcode::is_code(name) && !name.contains('.') {
        // With a dot, it is the name of a missing file, and is reported as that below.
        formats::read_with(name.as_bytes(), options, control).map_err(failed)
    } else {
        formats::read_path_with(source, options, control)
    }
}
