//! Cuts the ash on a sleeping [`Plane`] into clusters that have nothing to do with each other.
//!
//! Cells that are apart now may touch in another phase. So the cutting goes by the *envelope*, which
//! is every cell that is alive in any generation of a round. Where the envelope has a gap of two
//! cells, no cell ever has live neighbours on both sides, and each side would do the same alone.

use fearless_simd::dispatch;

use super::areas::{Layer, OWN_ROWS, for_each_overlap};
use super::patch::{Patch, set_bits};
use super::plane::{Place, Plane, ROUND, block_origin};
use super::tile::OWN_CELLS;
use crate::analysis::group::TOUCHING_DISTANCE;
use crate::life::tile_parts::Block;
use crate::life::{Cell, Rect};

/// A cluster is too large for a patch.
pub struct TooLarge;

/// Adds the clusters of a plane that is asleep to `clusters`. The plane's cells stay as they are.
pub fn cut(plane: &mut Plane, clusters: &mut Vec<Patch>) -> Result<(), TooLarge> {
    for tile in 0..plane.places.len() {
        let place = plane.places[tile];
        let spare = plane.spare_index(place);
        plane.blocks[spare] = envelope_of(plane, place);
    }
    for tile in 0..plane.places.len() {
        let place = plane.places[tile];
        for y in OWN_ROWS {
            while let Some(seed) = first_in_envelope(plane, place, y) {
                let island = plane.island_round(Layer::Spare, seed, TOUCHING_DISTANCE);
                clusters.push(take_cluster(plane, island.ok_or(TooLarge)?));
            }
        }
    }
    Ok(())
}

fn envelope_of(plane: &Plane, place: Place) -> Block {
    let level = plane.kernel.simd;
    dispatch!(level, simd => {
        let mut phase = Block::EMPTY;
        plane.gather(simd, place, &mut phase);
        let mut envelope = phase;
        if phase != Block::EMPTY {
            for generation in 0..ROUND - 1 {
                plane.kernel.step(&mut phase, 1, generation % 2 == 1);
                unite(&mut envelope, &phase);
            }
        }
        envelope.keep(&OWN_CELLS);
        envelope
    })
}

/// Adds the cells of `other` to `block`.
#[inline(always)]
pub fn unite(block: &mut Block, other: &Block) {
    let rows = block.0.as_flattened_mut();
    for (row, other_row) in rows.iter_mut().zip(other.0.as_flattened()) {
        *row |= other_row;
    }
}

/// The leftmost cell that is left of the envelope in row `y` of a tile's block.
#[inline(always)]
fn first_in_envelope(plane: &Plane, place: Place, y: usize) -> Option<Cell> {
    let x = set_bits(plane.blocks[plane.spare_index(place)].row(y)).next()?;
    let (left, top) = block_origin(place);
    Some((left + x, top + y as i64))
}

/// Rubs out what is left of the envelope in `area`, and returns the live cells that were under it.
/// Any others there belong to a cluster that has been taken already.
fn take_cluster(plane: &mut Plane, area: Rect) -> Patch {
    let mut patch = Patch::EMPTY;
    for_each_overlap(area, |overlap| {
        let cells = plane.cells_index(overlap.place);
        let envelope = plane.spare_index(overlap.place);
        for y in overlap.rows.clone() {
            let taken = plane.blocks[envelope].row(y) & overlap.columns;
            *plane.blocks[envelope].row_mut(y) ^= taken;
            overlap.copy_to(&mut patch, y, plane.blocks[cells].row(y) & taken);
        }
    });
    patch
}
