//! The themes' colours. Live and dead always differ in lightness, so no theme depends on telling hues apart.

use serde::{Deserialize, Serialize};

pub type Rgb = [u8; 3];

const fn rgb(hex: u32) -> Rgb {
    [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8]
}

pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|at| {
        (f32::from(from[at]) + (f32::from(to[at]) - f32::from(from[at])) * share).round() as u8
    })
}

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colours {
    pub ground: Rgb,
    /// Beyond the board's edges.
    pub outside: Rgb,
    pub lines: Rgb,
    /// Newborn, grown and old cells.
    pub ages: [Rgb; 3],
    pub trail: Rgb,
    /// Ghosts, selections and edges.
    pub accent: Rgb,
    /// Blue and orange, which all common kinds of colour blindness tell apart.
    pub birth: Rgb,
    pub death: Rgb,
    /// How round a cell is, from 0 for a square to 1 for a dot.
    pub roundness: f32,
    pub is_dark: bool,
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
        ["dark", "light", "contrast", "classroom", "dots", "torus"][self as usize]
    }

    pub fn colours(self) -> Colours {
        let dark = Colours {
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
        let light = Colours {
            ground: rgb(0xfbfaf6),
            outside: rgb(0xdedcd4),
            lines: rgb(0xe6e3da),
            ages: [rgb(0x14b8a6), rgb(0x0f766e), rgb(0x1e3a8a)],
            trail: rgb(0xcfe3f5),
            accent: rgb(0xb45309),
            birth: rgb(0x0072b2),
            death: rgb(0xf59e0b),
            is_dark: false,
            ..dark
        };
        let classic = |cell: u32, ground: u32, lines: u32, roundness: f32| {
            let (cell, ground) = (rgb(cell), rgb(ground));
            Colours {
                ground,
                lines: rgb(lines),
                ages: [cell; 3],
                trail: ground,
                roundness,
                ..light
            }
        };
        match self {
            Self::Dark => dark,
            Self::Light => light,
            Self::Contrast => Colours {
                ground: rgb(0x000000),
                outside: rgb(0x1c1c1c),
                lines: rgb(0x383838),
                ages: [rgb(0xffffff), rgb(0xffffff), rgb(0xf0e442)],
                trail: rgb(0x003a5c),
                accent: rgb(0x56b4e9),
                roundness: 0.0,
                ..dark
            },
            Self::Classroom => Colours {
                death: rgb(0xd55e00),
                ..classic(0xffffff, 0xc0c0c0, 0x000000, 0.0)
            },
            Self::Dots => Colours {
                death: rgb(0x111111),
                accent: rgb(0x0072b2),
                ..classic(0xe01010, 0xffffff, 0x555555, 1.0)
            },
            Self::Torus => classic(0x000000, 0xffffff, 0xa8a8a8, 0.0),
        }
    }
}

impl Colours {
    pub fn cell(&self) -> Rgb {
        self.ages[1]
    }

    /// For a pixel in which `share` of the cells are alive. Even a lone cell stays visible.
    pub fn by_density(&self, share: f32) -> Rgb {
        if share <= 0.0 {
            self.ground
        } else {
            mix(
                self.ground,
                self.cell(),
                (0.38 + share.sqrt() * 1.1).min(1.0),
            )
        }
    }

    /// How much of the pixel at `(x, y)` a cell covers, in a square of `side` pixels whose first row and
    /// column are the grid's lines.
    pub fn coverage(&self, x: usize, y: usize, side: usize) -> f32 {
        if self.roundness == 0.0 || side < 5 {
            return 1.0;
        }
        let half = (side - 1) as f32 / 2.0 - (side as f32 * 0.04).floor();
        let radius = half * self.roundness;
        let [dx, dy] = [x, y].map(|at| (at as f32 - side as f32 / 2.0).abs() - (half - radius));
        (0.5 + radius - dx.max(0.0).hypot(dy.max(0.0))).clamp(0.0, 1.0)
    }
}
