//! The tile engine as two-state analysis uses it: on one thread, within a fixed memory cap.

use std::sync::Arc;

use super::budget::GaveUp;
use crate::life::{Cells, Kernel, Tiles};

/// The memory that one analysis may step with, in bytes.
pub const MAX_MEMORY: usize = 512 << 20;

/// Loads `cells` into a new engine. Gives up if they don't fit in memory.
pub fn new_tiles(cells: &Cells, kernel: &Arc<Kernel>, is_odd: bool) -> Result<Tiles, GaveUp> {
    Tiles::new(cells, Arc::clone(kernel), is_odd, MAX_MEMORY).map_err(|_| GaveUp)
}

/// Advances by one round of `generations`. Gives up if memory or the plane runs out.
pub fn advance(tiles: &mut Tiles, generations: u32) -> Result<(), GaveUp> {
    tiles.round(generations, None).map_err(|_| GaveUp)?;
    if tiles.is_near_limit() {
        return Err(GaveUp);
    }
    Ok(())
}
