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
        advance_one_round(tiles, stride)?;
        generations_left -= stride;
    }
    Ok(())
}

fn advance_one_round(tiles: &mut Tiles, stride: u32) -> Result<(), GaveUp> {
    tiles.round(stride, None).map_err(|_| GaveUp)?;
    if tiles.is_near_limit() {
        return Err(GaveUp);
    }
    Ok(())
}

/// Advances by any number of `generations`, in the longest rounds that the tiles allow.
pub fn advance_by(tiles: &mut Tiles, generations: u64, budget: &Budget) -> Result<(), GaveUp> {
    let mut generations_left = generations;
    while generations_left > 0 {
        budget.check()?;
        let stride = generations_left.min(u64::from(tiles.longest_stride()));
        advance_one_round(tiles, stride as u32)?;
        generations_left -= stride;
    }
    Ok(())
}
