//! The themes' colours. Live and dead always differ in lightness, so no theme depends on telling
//! hues apart.

use serde::{Deserialize, Serialize};

/// A cell narrower than this, in pixels, has no room for round corners or grid lines.
pub(super) const MIN_DETAILED_CELL_SIDE: usize = 5;
/// The gap between a round cell and the grid's lines, as a share of the cell's side.
pub(super) const CELL_INSET: f32 = 0.04;
/// How far towards the cell colour a pixel is shaded if it has any live cell at all.
const MIN_DENSITY_SHADE: f32 = 0.38;
/// How fast the shade rises with the square root of the density. It is full at about a third alive.
const DENSITY_GAIN: f32 = 1.1;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// A colour from `0xRRGGBB`.
pub(super) const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

/// The colour that lies `share` of the way from one colour to another.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|channel| {
        let from = f32::from(from[channel]);
        let to = f32::from(to[channel]);
        (from + (to - from) * share).round() as u8
    })
}

/// A named look for the board. The last three belong to the classic boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
    Contrast,
    Classroom,
    Dots,
    Torus,
}

impl Theme {
    pub const ALL: [Self; 6] = [
        Self::Dark,
        Self::Light,
        Self::Contrast,
        Self::Classroom,
        Self::Dots,
        Self::Torus,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
            Self::Contrast => "contrast",
            Self::Classroom => "classroom",
            Self::Dots => "dots",
            Self::Torus => "torus",
        }
    }

    pub fn colours(self) -> Colours {
        match self {
            Self::Dark => DARK,
            Self::Light => LIGHT,
            Self::Contrast => CONTRAST,
            Self::Classroom => CLASSROOM,
            Self::Dots => DOTS,
            Self::Torus => TORUS,
        }
    }
}

/// Everything that a theme decides about how the board is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colours {
    /// The background, which is the colour of dead cells.
    pub ground: Rgb,
    /// Beyond the board's edges.
    pub outside: Rgb,
    /// The grid's lines.
    pub lines: Rgb,
    /// Newborn, grown and old cells.
    pub ages: [Rgb; 3],
    /// Cells that have just died.
    pub trail: Rgb,
    /// Ghosts, selections and edges.
    pub accent: Rgb,
    /// Cells about to be born. Births and deaths are blue and orange, which all common kinds of
    /// colour blindness tell apart.
    pub birth: Rgb,
    /// Cells about to die.
    pub death: Rgb,
    /// How round a cell is, from 0 for a square to 1 for a dot.
    pub roundness: f32,
    pub is_dark: bool,
}

const DARK: Colours = Colours {
    ground: rgb(0x0e131f),
    outside: rgb(0x06080e),
    lines: rgb(0x1b2336),
    ages: [rgb(0xe6fff7), rgb(0x5eead4), rgb(0x5b9cf6)],
    trail: rgb(0x3b3479),
    accent: rgb(0xfcd34d),
    birth: rgb(0x56b4e9),
    death: rgb(0xe8590c),
    roundness: 0.36,
    is_dark: true,
};

const LIGHT: Colours = Colours {
    ground: rgb(0xfbfaf6),
    outside: rgb(0xd9d9e8),
    lines: rgb(0xe6e3da),
    ages: [rgb(0x14b8a6), rgb(0x0f766e), rgb(0x1e3a8a)],
    trail: rgb(0xcfe3f5),
    accent: rgb(0xb45309),
    birth: rgb(0x0072b2),
    death: rgb(0xf59e0b),
    is_dark: false,
    ..DARK
};

const CONTRAST: Colours = Colours {
    ground: rgb(0x000000),
    outside: rgb(0x1c1c1c),
    lines: rgb(0x383838),
    ages: [rgb(0xffffff), rgb(0xffffff), rgb(0xf0e442)],
    trail: rgb(0x003a5c),
    accent: rgb(0x56b4e9),
    roundness: 0.0,
    ..DARK
};

// The classic themes show neither ages nor trails: all ages have one colour, and a trail has the
// colour of the ground.

const CLASSROOM: Colours = Colours {
    // A silver dark enough for white cells and a blue ghost to stand out on a projector.
    ground: rgb(0x8a8f98),
    lines: rgb(0x000000),
    ages: [rgb(0xffffff); 3],
    trail: rgb(0x8a8f98),
    accent: rgb(0x0a1f9c),
    birth: rgb(0x00306e),
    death: rgb(0xd55e00),
    roundness: 0.0,
    ..LIGHT
};

const DOTS: Colours = Colours {
    ground: rgb(0xffffff),
    lines: rgb(0x555555),
    ages: [rgb(0xe01010); 3],
    trail: rgb(0xffffff),
    accent: rgb(0x0072b2),
    death: rgb(0x111111),
    roundness: 1.0,
    ..LIGHT
};

const TORUS: Colours = Colours {
    ground: rgb(0xffffff),
    lines: rgb(0xa8a8a8),
    ages: [rgb(0x000000); 3],
    trail: rgb(0xffffff),
    roundness: 0.0,
    ..LIGHT
};

impl Colours {
    /// The colour of a live cell whose age isn't shown.
    pub fn cell(&self) -> Rgb {
        let [_, grown, _] = self.ages;
        grown
    }

    /// For a pixel in which `share` of the cells are alive. Even a lone cell stays visible.
    pub fn by_density(&self, share: f32) -> Rgb {
        if share <= 0.0 {
            return self.ground;
        }
        let shade = MIN_DENSITY_SHADE + share.sqrt() * DENSITY_GAIN;
        mix(self.ground, self.cell(), shade.min(1.0))
    }

    /// How much of the pixel at `(x, y)` a cell covers, from 0 to 1, in a square of `side` pixels
    /// whose first row and column are the grid's lines.
    pub fn coverage(&self, x: usize, y: usize, side: usize) -> f32 {
        if self.roundness == 0.0 || side < MIN_DETAILED_CELL_SIDE {
            return 1.0;
        }
        // A rounded square is everything within `radius` of a smaller square, its core.
        let inset = (side as f32 * CELL_INSET).floor();
        let half_side = (side - 1) as f32 / 2.0 - inset;
        let radius = half_side * self.roundness;
        let half_core = half_side - radius;

        let centre = side as f32 / 2.0;
        let x_beyond_core = ((x as f32 - centre).abs() - half_core).max(0.0);
        let y_beyond_core = ((y as f32 - centre).abs() - half_core).max(0.0);
        let distance = x_beyond_core.hypot(y_beyond_core);
        // A pixel whose centre is on the outline is half covered.
        (0.5 + radius - distance).clamp(0.0, 1.0)
    }
}
