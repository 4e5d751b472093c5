//! The choices that an export offers.

use serde::{Deserialize, Serialize};

/// The length, speed and size of an export. The game stores it, so fields may be added but never
/// changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExportOptions {
    /// The length of a GIF. `None` is one period, where there is one.
    pub frames: Option<u32>,
    /// Frames of a GIF a second. `None` is slower for a short loop, which would flicker.
    pub frame_rate: Option<u8>,
    pub size: PictureSize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PictureSize {
    Small,
    #[default]
    Medium,
    Large,
}

/// What a [`PictureSize`] comes to, in pixels.
#[derive(Clone, Copy)]
pub(super) struct PixelLimits {
    /// A picture aims for this many on its longer side.
    pub target_side: u64,
    /// No picture has more a side. An area with more cells is shaded by density.
    pub max_side: u64,
    /// The most across one cell, so that a tiny pattern gets a small picture.
    pub max_cell_side: u64,
}

impl PictureSize {
    pub(super) fn limits(self) -> PixelLimits {
        match self {
            Self::Small => PixelLimits {
                target_side: 400,
                max_side: 512,
                max_cell_side: 12,
            },
            Self::Medium => PixelLimits {
                target_side: 800,
                max_side: 2048,
                max_cell_side: 24,
            },
            Self::Large => PixelLimits {
                target_side: 1600,
                max_side: 4096,
                max_cell_side: 48,
            },
        }
    }
}
