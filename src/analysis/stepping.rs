//! The tile engine as two-state analysis uses it: on one thread, within a fixed memory cap.

use std::sync::Arc;

use super::budget::{Budget, GaveUp};
use crate::life::{Cells, Kernel, Tiles};

/// The memory that one analysis may step with, in bytes.
pub const MAX_MEMORY: usize = 512 << 20;

/// Loads `cells` into a new engine. Gives up if they don't fit in memory.
pub fn new_tiles(cells: &Cells, kernel: &Arc<Kernel>, is_odd: bool) -> Result<Tiles, GaveUp> {
    Tiles::new(cells, Arc::clone(kernel), is_odd, MAX_MEMORY).map_err(|_| GaveUp)
}

/// Advances by a few `generations`. Gives up if memory or the plane runs out.
pub fn advance(tiles: &mut Tiles, generations: u32) -> Result<(), GaveUp> {
    let mut generations_left = generations;
    while generations_left > 0 {
        let stride = generations_left.min(tiles.longest_stride());
        tiles.round(stride, None).map_err(|_| GaveUp)?;
        if tiles.is_near_limit() {
            return Err(GaveUp);
        }
        generations_left -= stride;
    }
    Ok(())
}

/// Advances by any number of `generations`, for as long as the `budget` lasts.
pub fn advance_by(tiles: &mut Tiles, generations: u64, budget: &Budget) -> Result<(), GaveUp> {
    let stride = tiles.longest_stride();
    for _ in 0..generations / u64::from(stride) {
        budget.check()?;
        advance(tiles, stride)?;
    }
    budget.check()?;
    advance(tiles, (generations % u64::from(stride)) as u32)
}
