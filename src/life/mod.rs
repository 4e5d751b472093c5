//! The automaton: rules, edges, patterns, and the engines that advance them.
//!
//! A [`Pattern`] is a set of [`Cells`] with a [`Rule`], whose [`Topology`] gives the shape of the
//! board. A [`Universe`] advances a pattern with one of two engines, tiles or HashLife. Both step
//! their cells with the same [`Kernel`].

mod cells;
mod generations;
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
pub use generations::{MAX_GENERATION_BITS, parse_generations};
pub use geometry::{Cell, LIMIT, Orientation, Rect};
pub use kernel::Kernel;
#[cfg(feature = "internals")]
pub use kernel::simd_levels;
pub use pattern::{Notes, Pattern};
pub use rule::{CENTRE, NAMED_RULES, Rule};
pub use soup::soup;
pub use tiles::Tiles;
pub use topology::Topology;
pub use universe::{EngineChoice, Halt, Options, Universe};
