//! How cells look: the themes, and pictures to keep.

mod export;
mod recent;
mod theme;

pub use export::{MOST_FRAMES, Shot, export};
pub use recent::{Recent, Shading};
pub use theme::{Colours, Rgb, Theme, mix};
