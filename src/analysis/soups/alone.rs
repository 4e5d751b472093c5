//! Runs a patch alone for one round, to see whether it is a ship or is several separate things.
//!
//! Ash has a few dozen common objects, but they lie side by side in endlessly many ways, and the
//! general census is slow to learn each. Most such clusters come apart by a quick test. Take a
//! connected piece of the cluster's envelope, and run the cells in it alone. Nothing in the piece
//! has a live neighbour outside it. So if the cells never leave the piece, they do alone just what
//! they do in company.

use super::clusters::unite;
use super::patch::{Outline, PATCH_SIDE, Patch, set_bits};
use super::plane::ROUND;
use crate::life::tile_parts::Block;
use crate::life::{Cell, Kernel, Rect};

/// The side of a block, in cells.
const BLOCK_SIDE: usize = u64::BITS as usize;
/// A patch is put this far inside a block, which leaves it room to spread for a round.
const MARGIN: usize = (BLOCK_SIDE - PATCH_SIDE) / 2;

/// What a ship does in a round.
#[derive(Clone, Copy)]
pub struct Motion {
    pub shift: Cell,
    /// A box round all its phases, counted from the corner of its patch.
    pub path: Rect,
}

/// One round in a block with nothing else in it.
struct LoneRun {
    start: Block,
    end: Block,
    /// Every cell that is alive in any generation before the end.
    envelope: Block,
}

impl LoneRun {
    fn of_patch(patch: &Patch, kernel: &Kernel) -> Self {
        let mut block = Block::EMPTY;
        for (y, &row) in patch.rows.iter().enumerate() {
            *block.row_mut(MARGIN + y) = u64::from(row) << MARGIN;
        }
        Self::of_block(&block, kernel)
    }

    fn of_block(start: &Block, kernel: &Kernel) -> Self {
        let mut run = Self {
            start: *start,
            end: *start,
            envelope: Block::EMPTY,
        };
        for generation in 0..ROUND {
            unite(&mut run.envelope, &run.end);
            kernel.step(&mut run.end, 1, generation % 2 == 1);
        }
        run
    }
}

/// How a patch moves, if after a round it is the same but somewhere else.
pub fn motion_of(patch: &Patch, kernel: &Kernel) -> Option<Motion> {
    let run = LoneRun::of_patch(patch, kernel);
    let from = bounds_in_patch(&run.start)?;
    let to = bounds_in_patch(&run.end)?;
    let dx = to.left - from.left;
    let dy = to.top - from.top;
    if (dx, dy) == (0, 0) || to.height() != from.height() {
        return None;
    }
    for y in from.top..=from.bottom {
        let start_row = run.start.row((MARGIN as i64 + y) as usize);
        let end_row = run.end.row((MARGIN as i64 + y + dy) as usize);
        // A rotation is a shift in either direction, since it counts modulo 64.
        if end_row != start_row.rotate_left(dx as u32) {
            return None;
        }
    }
    Some(Motion {
        shift: (dx, dy),
        path: bounds_in_patch(&run.envelope)?,
    })
}

/// The pieces of a cluster, if it has several and each does the same alone.
pub fn separate(cluster: &Patch, kernel: &Kernel) -> Option<Vec<Patch>> {
    let whole = LoneRun::of_patch(cluster, kernel);
    let mut rest: [u64; BLOCK_SIDE] = std::array::from_fn(|y| whole.envelope.row(y));
    let mut pieces = Vec::new();
    while let Some(envelope) = take_connected(&mut rest) {
        let mut cells = whole.start;
        cells.keep(&envelope);
        let run = LoneRun::of_block(&cells, kernel);
        if run.end != run.start || run.envelope != envelope {
            return None;
        }
        pieces.push(Patch::of(&listed(&cells))?);
    }
    (pieces.len() > 1).then_some(pieces)
}

/// Takes the first cell out of `rows`, with all that are connected to it by sides or corners. The
/// first and the last row must be empty.
fn take_connected(rows: &mut [u64; BLOCK_SIDE]) -> Option<Block> {
    let top = rows.iter().position(|&row| row != 0)?;
    let bottom = rows.iter().rposition(|&row| row != 0)?;
    let mut taken = [0u64; BLOCK_SIDE];
    taken[top] = 1 << rows[top].trailing_zeros();
    let mut has_grown = true;
    while has_grown {
        has_grown = false;
        for y in top..=bottom {
            let columns = taken[y - 1] | taken[y] | taken[y + 1];
            let reached = ((columns << 1) | columns | (columns >> 1)) & rows[y];
            has_grown |= reached != 0;
            taken[y] |= reached;
            rows[y] ^= reached;
        }
    }
    let mut block = Block::EMPTY;
    for (y, row) in taken.into_iter().enumerate() {
        *block.row_mut(y) = row;
    }
    Some(block)
}

fn listed(block: &Block) -> Vec<Cell> {
    let mut cells = Vec::new();
    for y in 0..BLOCK_SIDE {
        cells.extend(set_bits(block.row(y)).map(|x| (x, y as i64)));
    }
    cells
}

/// The box round a block's cells, counted from the corner of the patch that was put in it.
fn bounds_in_patch(block: &Block) -> Option<Rect> {
    let mut outline = Outline::default();
    for y in 0..BLOCK_SIDE {
        outline.include(y, block.row(y));
    }
    let margin = MARGIN as i64;
    outline.bounds((-margin, -margin))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::cells_of;
    use crate::life::LifeRule;

    fn patch(body: &str) -> Patch {
        Patch::of(&cells_of(body).unwrap().to_vec()).unwrap()
    }

    #[test]
    fn only_what_comes_back_elsewhere_is_a_ship() {
        let kernel = Kernel::new(LifeRule::default());
        let shift = |body: &str| motion_of(&patch(body), &kernel).map(|motion| motion.shift);
        assert_eq!(shift("bo$2bo$3o!"), Some((2, 2)));
        assert_eq!(shift("bo2bo$o$o3bo$4o!"), Some((-4, 0)));
        assert_eq!(shift("3o!"), None);
        assert_eq!(shift("b2o$2o$bo!"), None);
    }

    #[test]
    fn two_blocks_come_apart_but_a_table_keeps_its_block() {
        let kernel = Kernel::new(LifeRule::default());
        let block = patch("2o$2o!");
        let pieces = |body: &str| separate(&patch(body), &kernel);
        assert_eq!(pieces("2ob2o$2ob2o!"), Some(vec![block, block]));
        assert_eq!(pieces("2o$2o2$4o$o2bo!"), None);
        assert_eq!(pieces("2o$2o!"), None);
    }
}
