//! How cells look: the themes, states, hexagons, ages and trails, and export as PNG or GIF.

mod animation;
mod bins;
mod canvas;
mod export;
mod indexed;
mod lattice;
mod lightness;
mod options;
mod palette;
mod preview;
mod theme;
mod trails;

pub use animation::MAX_FRAMES;
pub use bins::Bins;
pub use export::{ExportRequest, export};
pub use lattice::Lattice;
pub use options::{ExportOptions, PictureSize};
pub use palette::StatePalette;
pub use preview::Preview;
pub use theme::{Colours, Rgb, Theme, mix};
pub use trails::{RecentFrames, Shading};
