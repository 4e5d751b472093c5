//! The automaton: rules, edges, patterns, and the engines that advance them.
//!
//! A [`Pattern`] is a set of [`Cells`] with a [`Rule`], whose [`Topology`] gives the shape of the
//! board. A [`Universe`] advances a pattern with one of two kinds of engine, tiles or HashLife.
//! For two states, both step their cells with the same [`Kernel`].

mod byte_tiles;
mod cells;
mod engine;
mod generations;
mod geometry;
mod hashlife;
mod kernel;
mod pattern;
mod prefetch;
mod rule;
mod soup;
mod table_rule;
mod team;
mod tiles;
mod topology;
mod universe;

pub use cells::{
    Builder, Cells, LEAF_LEVEL, LEAF_SIDE, Rows, StateBuilder, StateLeaf, Tree, leaf_planes,
    leaf_states,
};
pub use generations::{MAX_GENERATION_BITS, parse_generations};
pub use geometry::{Cell, LIMIT, Orientation, Rect};
#[cfg(feature = "internals")]
pub use kernel::simd_levels;
pub use kernel::{Kernel, requested_simd_level};
pub use pattern::{Notes, Pattern};
#[cfg(feature = "internals")]
pub use rule::NAMED_RULES;
pub use rule::{
    CENTRE, LargerRule, LifeRule, RULE_ALIASES, Rule, RuleKind, WeightedRun, history, is_table_name,
};
pub use soup::{soup, state_soup};
pub use table_rule::{TableNeighbourhood, TableRule, built_in_table};
pub use tiles::Tiles;
pub use topology::Topology;
pub use universe::{EngineChoice, Halt, Options, Universe};

/// What tiles are made of, for the soup search, which keeps its own.
pub mod tile_parts {
    pub use super::kernel::{Block, STRIPES};
    pub use super::tiles::{DIRECTIONS, load};
}
