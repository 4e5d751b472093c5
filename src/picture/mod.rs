//! How cells look: the themes, and pictures to keep.

mod export;
mod theme;
mod trails;

pub use export::{ExportRequest, MAX_FRAMES, export};
pub use theme::{Colours, Rgb, Theme, mix};
pub use trails::{RecentFrames, Shading};
