//! The automaton: rules, edges, patterns, and the engines that advance them.

mod cells;
mod geometry;
mod hashlife;
mod kernel;
mod pattern;
mod rule;
mod soup;
mod tiles;
mod topology;
mod universe;

pub use cells::{Builder, Cells, LEAF_LEVEL, Rows, Tree};
pub use geometry::{Cell, LIMIT, Orientation, Rect};
pub use kernel::Kernel;
#[cfg(feature = "internals")]
pub use kernel::simd_levels;
pub use pattern::{Notes, Pattern, parse_generations};
pub use rule::{CENTRE, NAMED_RULES, Rule};
pub use soup::soup;
pub use tiles::Tiles;
pub use topology::Topology;
pub use universe::{EngineChoice, Halt, Options, Universe};
