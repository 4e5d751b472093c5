//! The gallery of featured rules, each with something good to watch and a palette of its own.

use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;

use super::names::follows_conway;
use super::palette::gallery_entries;
use super::random_fill::Fill;
use super::{Entry, by_id, entries};
use crate::life::{Cell, Cells, Pattern, Rect, Rule, RuleKind, Topology, state_soup};
use crate::text::{UserMessage, msg};

/// The width and height of a thumbnail in cells: few enough that single cells can be made out.
const DEFAULT_PREVIEW_SIZE: [i64; 2] = [48, 36];

/// The section of the gallery that a rule belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleGroup {
    TwoState,
    Hexagonal,
    Generations,
    Larger,
    Table,
}

impl RuleGroup {
    /// In the order of the gallery.
    #[cfg(any(test, feature = "internals"))]
    pub const ALL: [Self; 5] = [
        Self::TwoState,
        Self::Hexagonal,
        Self::Generations,
        Self::Larger,
        Self::Table,
    ];

    pub fn title(self) -> UserMessage {
        match self {
            Self::TwoState => msg!("rule-group-two-state"),
            Self::Hexagonal => msg!("rule-group-hexagonal"),
            Self::Generations => msg!("rule-group-generations"),
            Self::Larger => msg!("rule-group-larger"),
            Self::Table => msg!("rule-group-table"),
        }
    }
}

/// One rule of the gallery. The fields are explained in `assets/gallery.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FeaturedRule {
    pub id: String,
    /// In generations a second, for both the start and the preview.
    pub speed: f64,
    /// How long the preview is worth running before it starts again.
    pub preview_generations: u64,
    spelling: String,
    start: Start,
    preview: Start,
    preview_size: Option<[i64; 2]>,
    pub(super) fill: Option<Fill>,
    /// Parsed when it is first needed, so that playing Life never builds a rule table.
    #[serde(skip)]
    rule: OnceLock<Rule>,
}

/// Where the first cells of a run come from.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum Start {
    Palette {
        pattern: String,
    },
    Soup {
        /// `[width, height]`.
        soup: [i64; 2],
        percent: u8,
        seed: u64,
        states: Option<Vec<u8>>,
    },
}

/// The contents of `gallery.toml`.
#[derive(Deserialize)]
struct Gallery {
    #[serde(rename = "rule")]
    rules: Vec<FeaturedRule>,
}

/// Every featured rule, in the order shown. Those of one group are together.
pub fn featured_rules() -> &'static [FeaturedRule] {
    static GALLERY: LazyLock<Gallery> = LazyLock::new(|| {
        let text = include_str!("../../assets/gallery.toml");
        toml::from_str(text).expect("the gallery is valid")
    });
    &GALLERY.rules
}

/// The gallery's entry for `rule`, whatever its edges. A rule with History counts as its base.
pub fn featured(rule: &Rule) -> Option<&'static FeaturedRule> {
    featured_rules()
        .iter()
        .find(|featured| featured.stands_for(rule))
}

/// The palette to offer under `rule`, which may be empty.
pub fn entries_for(rule: &Rule) -> &'static [Entry] {
    if follows_conway(rule) {
        return entries();
    }
    if let Some(featured) = featured(rule) {
        return gallery_entries(&featured.id);
    }
    match rule.kind {
        // Many of Life's patterns work in rules near it, and the rest are worth a try.
        RuleKind::Life(_) | RuleKind::History(_) => entries(),
        _ => &[],
    }
}

impl FeaturedRule {
    /// The rule, on the endless plane.
    pub fn rule(&self) -> &Rule {
        self.rule.get_or_init(|| {
            let parsed = self.spelling.parse::<Rule>();
            parsed.expect("the gallery's rules are valid")
        })
    }

    pub fn name(&self) -> UserMessage {
        msg!(format!("rule-name-{}", self.id))
    }

    /// One short line on what there is to see.
    pub fn about(&self) -> UserMessage {
        msg!(format!("rule-about-{}", self.id))
    }

    pub fn group(&self) -> RuleGroup {
        let rule = self.rule();
        match rule.kind {
            RuleKind::Generations { .. } => RuleGroup::Generations,
            RuleKind::Larger(_) => RuleGroup::Larger,
            RuleKind::Table(_) => RuleGroup::Table,
            _ if rule.is_hexagonal() => RuleGroup::Hexagonal,
            _ => RuleGroup::TwoState,
        }
    }

    /// What to put on an empty board: centred on the origin, for a view of about 128 by 80 cells.
    pub fn start(&self) -> Cells {
        self.start.cells()
    }

    /// A small run to loop in a thumbnail. It is on a torus, so it stays in view and stays cheap.
    pub fn preview(&self) -> Pattern {
        Pattern {
            rule: self.rule().on(self.preview_board()),
            ..Pattern::of(self.preview.cells())
        }
    }

    /// The cells that the thumbnail shows: all of the preview's board, whose sides are as 4 to 3.
    pub fn preview_area(&self) -> Rect {
        self.preview_board().area()
    }

    fn preview_board(&self) -> Topology {
        let [width, height] = self.preview_size.unwrap_or(DEFAULT_PREVIEW_SIZE);
        Topology::torus(width, height)
    }

    fn stands_for(&self, rule: &Rule) -> bool {
        match (&self.rule().kind, &rule.kind) {
            (RuleKind::Life(own), RuleKind::History(base)) => own == base,
            // A rule file, such as Golly's WireWorld, takes the place of the built-in table of its
            // name, and need not agree with it in every corner case.
            (RuleKind::Table(own), RuleKind::Table(table)) => {
                own.name().eq_ignore_ascii_case(table.name())
                    && own.state_count() == table.state_count()
            }
            (own, other) => own == other,
        }
    }
}

impl Start {
    /// The cells, centred on the origin.
    fn cells(&self) -> Cells {
        match self {
            Self::Palette { pattern } => {
                let entry = by_id(pattern).expect("the gallery's patterns are in the palette");
                centred(&entry.pattern().cells).expect("a palette pattern is small and has cells")
            }
            Self::Soup {
                soup: [width, height],
                percent,
                seed,
                states,
            } => {
                let area = Rect::sized(centring_corner(*width, *height), *width, *height);
                let states = states.as_deref().unwrap_or(&[1]);
                state_soup(area, *percent, *seed, states)
            }
        }
    }
}

fn centred(cells: &Cells) -> Option<Cells> {
    let bounds = cells.bounds()?;
    let corner = centring_corner(bounds.width() as i64, bounds.height() as i64);
    cells.placed_at(corner)
}

/// The top-left cell of a rectangle of this size that is centred on the origin.
fn centring_corner(width: i64, height: i64) -> Cell {
    (-(width / 2), -(height / 2))
}
