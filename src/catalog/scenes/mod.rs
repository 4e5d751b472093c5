//! Scenes: boards that are made to be watched. `docs/gallery.md` explains their files.

mod lettering;
mod part;
mod symmetry;

use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde::de::IgnoredAny;

pub use self::lettering::{Lettering, MAX_MESSAGE_CHARS};
use self::part::Part;
use self::symmetry::{Pivot, Symmetry};
use super::asset_files::numbered_files;
use super::goal::written_rect;
use super::small_universe::small_universe;
use crate::job_control::JobControl;
use crate::life::{Cell, Cells, Halt, Pattern, Rect, Rule};
use crate::text::{UserMessage, msg};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/scenes");

/// The cells from the end of a long message to its beginning, as it comes round again.
const MESSAGE_GAP: i64 = 100;
/// The most cells of a message that are in view at once. Its ships would be specks in a wider view.
const MAX_MESSAGE_VIEW: i64 = 640;

/// The section of the gallery that a scene belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SceneGroup {
    Flight,
    Machines,
    Growth,
    Kaleidoscopes,
    Worlds,
}

impl SceneGroup {
    /// In the order of the gallery.
    pub const ALL: [Self; 5] = [
        Self::Flight,
        Self::Machines,
        Self::Growth,
        Self::Kaleidoscopes,
        Self::Worlds,
    ];

    pub fn title(self) -> UserMessage {
        match self {
            Self::Flight => msg!("scenes-flight"),
            Self::Machines => msg!("scenes-machines"),
            Self::Growth => msg!("scenes-growth"),
            Self::Kaleidoscopes => msg!("scenes-kaleidoscopes"),
            Self::Worlds => msg!("scenes-worlds"),
        }
    }

    pub fn about(self) -> UserMessage {
        msg!(format!("{}.about", self.title().id))
    }
}

/// A board, with the view and the speed at which it is best seen.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    /// Comes from the file's name.
    #[serde(skip)]
    pub id: String,
    pub group: SceneGroup,
    /// In generations a second.
    pub speed: f64,
    /// Whether the view draws back to keep all of the pattern in sight.
    #[serde(default)]
    pub zooms_out: bool,
    /// Whether it spells the player's own words.
    #[serde(default)]
    pub takes_text: bool,
    /// Whether trails are left out, whatever the settings say.
    #[serde(default)]
    pub hides_trails: bool,
    /// The generation that its card shows.
    pub picture: u64,
    #[serde(rename = "rule")]
    spelling: Option<String>,
    /// `[x, y, width, height]`, like `picture_view`.
    view: [i64; 4],
    picture_view: Option<[i64; 4]>,
    /// `[dx, dy, period]`: how the view travels.
    follow: Option<[i64; 3]>,
    /// The generations that are run before the one that counts as 0.
    #[serde(default)]
    head_start: u64,
    #[serde(default)]
    symmetry: Symmetry,
    #[serde(default)]
    pivot: Pivot,
    #[serde(rename = "part")]
    parts: Vec<Part>,
    /// Only the tests read these.
    #[serde(rename = "facts")]
    _facts: IgnoredAny,
    /// Parsed when it is first needed, since a table must be compiled.
    #[serde(skip)]
    rule: OnceLock<Rule>,
}

/// Every scene, in the order shown. Those of one group are together.
pub fn scenes() -> &'static [Scene] {
    static SCENES: LazyLock<Vec<Scene>> = LazyLock::new(read_scenes);
    &SCENES
}

fn read_scenes() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for file in numbered_files::<Scene>(&FILES) {
        scenes.push(Scene {
            id: file.id,
            ..file.contents
        });
    }
    scenes
}

impl Scene {
    pub fn title(&self) -> UserMessage {
        msg!(format!("scene-{}", self.id))
    }

    /// A sentence or two on what there is to see.
    pub fn caption(&self) -> UserMessage {
        msg!(format!("scene-{}.caption", self.id))
    }

    pub fn rule(&self) -> &Rule {
        self.rule.get_or_init(|| match &self.spelling {
            Some(spelling) => spelling.parse().expect("the scenes' rules are valid"),
            None => Rule::default(),
        })
    }

    /// The cells that should be in sight when it opens.
    pub fn view(&self) -> Rect {
        written_rect(self.view)
    }

    /// The same for a board that began as `start`, which a long message has widened.
    pub fn view_of(&self, start: &Pattern) -> Rect {
        let view = self.view();
        if !self.takes_text {
            return view;
        }
        let width = start.rule.topology.width.min(MAX_MESSAGE_VIEW);
        Rect::sized((-width / 2, view.top), width, view.height() as i64)
    }

    /// How fast the view travels, if it does, in cells a generation across and down.
    pub fn view_velocity(&self) -> Option<[f64; 2]> {
        let [dx, dy, period] = self.follow?;
        Some([dx as f64 / period as f64, dy as f64 / period as f64])
    }

    /// The cells that its card shows at `generation`.
    pub fn picture_area(&self, generation: u64) -> Rect {
        let [x, y, width, height] = self.picture_view.unwrap_or(self.view);
        let [dx, dy, period] = self.follow.unwrap_or([0, 0, 1]);
        let travelled = |shift: i64| shift * generation as i64 / period;
        written_rect([x + travelled(dx), y + travelled(dy), width, height])
    }

    /// The board as it opens. A scene that takes text spells `text`, unless none of it can be spelt.
    pub fn start(&self, text: &str) -> Pattern {
        let message = Lettering::of(text);
        let is_spelt = self.takes_text && !message.pixels.is_empty();
        let mut placed = Vec::new();
        for part in &self.parts {
            placed.extend(part.cells(self.rule(), is_spelt.then_some(&message)));
        }
        let mut placed = self.symmetry.completed(&placed, self.pivot);

        let rule = self.rule_to_hold(&placed);
        if self.takes_text {
            bring_into_view(&mut placed);
        }
        let wrapped = placed
            .into_iter()
            .filter_map(|(cell, state)| Some((rule.topology.wrap(cell)?, state)));
        let cells = Cells::from_states(wrapped);
        let mut pattern = Pattern {
            rule,
            ..Pattern::of(cells)
        };
        pattern.cells = cells_after(&pattern, self.head_start, &JobControl::default())
            .expect("a head start is far from every limit");
        pattern
    }

    /// Its rule, on a board that is widened if a message needs that.
    fn rule_to_hold(&self, placed: &[(Cell, u8)]) -> Rule {
        let mut rule = self.rule().clone();
        if self.takes_text
            && let Some(bounds) = Rect::around(placed.iter().map(|&(cell, _)| cell))
        {
            let needed = bounds.width() as i64 + MESSAGE_GAP;
            rule.topology.width = rule.topology.width.max(needed);
        }
        rule
    }

    /// The cells at the generation that its card shows.
    pub fn pictured_cells(&self, control: &JobControl) -> Result<Cells, Halt> {
        cells_after(&self.start(""), self.picture, control)
    }
}

/// Centres a message, or puts its beginning in view if it is too long for that.
fn bring_into_view(placed: &mut [(Cell, u8)]) {
    let Some(bounds) = Rect::around(placed.iter().map(|&(cell, _)| cell)) else {
        return;
    };
    let shown_width = (bounds.width() as i64).min(MAX_MESSAGE_VIEW - MESSAGE_GAP);
    let shift = -shown_width / 2 - bounds.left;
    for ((x, _), _) in placed {
        *x += shift;
    }
}

fn cells_after(pattern: &Pattern, generations: u64, control: &JobControl) -> Result<Cells, Halt> {
    if generations == 0 {
        return Ok(pattern.cells.clone());
    }
    let mut universe = small_universe(pattern);
    universe.advance(&generations.into(), control, None)?;
    Ok(universe.cells())
}
