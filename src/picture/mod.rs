//! How cells look: the themes, ages and trails, and export as PNG or GIF.

mod animation;
mod canvas;
mod export;
mod indexed;
mod theme;
mod trails;

pub use animation::MAX_FRAMES;
pub use export::{ExportRequest, export};
pub use theme::{Colours, Rgb, Theme, mix};
pub use trails::{RecentFrames, Shading};
