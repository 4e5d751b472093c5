//! The geometry of drawing: shapes, and the symmetries that repeat them.

mod figure;
mod symmetry;

pub use self::figure::{Brush, Figure, MAX_FIGURE_SIDE, Sketch, line};
pub use self::symmetry::{Centre, PlacedSymmetry, Symmetry};
