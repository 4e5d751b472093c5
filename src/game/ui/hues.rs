//! The six colours that tell the game's places, lessons and chapters apart. They only decorate:
//! nothing is said by a hue alone.

use bevy_egui::egui::Color32;

use super::paint::colour;
use crate::picture::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Teal,
    Blue,
    Amber,
    Pink,
    Violet,
    Green,
}

impl Hue {
    const ALL: [Self; 6] = [
        Self::Teal,
        Self::Blue,
        Self::Amber,
        Self::Pink,
        Self::Violet,
        Self::Green,
    ];

    /// The hue of item number `index` in a list. Neighbours always differ.
    pub fn nth(index: usize) -> Self {
        Self::ALL[index % Self::ALL.len()]
    }

    /// Pale on a dark background and deep on a light one, so that it also serves for text.
    pub fn rgb(self, is_dark: bool) -> Rgb {
        let (on_dark, on_light) = match self {
            Self::Teal => ([0x5e, 0xea, 0xd4], [0x0f, 0x76, 0x6e]),
            Self::Blue => ([0x8c, 0xc4, 0xff], [0x1d, 0x4e, 0xd8]),
            Self::Amber => ([0xfc, 0xd3, 0x4d], [0xb4, 0x53, 0x09]),
            Self::Pink => ([0xf9, 0xa8, 0xd4], [0xbe, 0x18, 0x5d]),
            Self::Violet => ([0xc4, 0xb5, 0xfd], [0x6d, 0x28, 0xd9]),
            Self::Green => ([0xa3, 0xe6, 0x6b], [0x3f, 0x72, 0x12]),
        };
        if is_dark { on_dark } else { on_light }
    }

    pub fn colour(self, is_dark: bool) -> Color32 {
        colour(self.rgb(is_dark))
    }
}
