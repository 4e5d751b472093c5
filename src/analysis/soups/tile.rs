//! The soup search's tiles, of 48x48 cells. With its halo, each fills one of the kernel's blocks, so
//! that a whole object can be stepped and examined in one piece.
//!
//! A block is stored as the kernel wants it, with row `y` in lane `y / 16` of stripe `y % 16`. The
//! tile's own cells are in rows and columns 8 to 55.
//!
//! ```text
//!                  lane 0        lane 1       lane 2       lane 3
//! stripes 0-7      north halo    rows 16-23   rows 32-39   rows 48-55
//! stripes 8-15     rows 8-15     rows 24-31   rows 40-47   south halo
//! ```
//!
//! A tile's side is three whole lanes. So the north neighbour's last rows are in the very stripes
//! that need them as a halo, only three lanes along, and likewise the south neighbour's first rows.
//! Gathering a block therefore takes only shifts and slides of whole vectors.

use fearless_simd::{Simd, prelude::*, u64x4};

use crate::life::tile_parts::{Block, STRIPES, load};

/// The side of a tile, in cells.
pub const SIDE: i64 = 48;
/// The margin round a tile in its block, in cells, and so the most generations in a visit.
pub const HALO: usize = 8;

/// The bits of a block's row that are the tile's own cells.
const OWN_COLUMNS: u64 = ((1 << SIDE) - 1) << HALO;

/// The tile's own cells within its block.
pub const OWN_CELLS: Block = {
    let mut stripes = [[0, OWN_COLUMNS, OWN_COLUMNS, OWN_COLUMNS]; STRIPES];
    let mut stripe = HALO;
    while stripe < STRIPES {
        stripes[stripe] = [OWN_COLUMNS, OWN_COLUMNS, OWN_COLUMNS, 0];
        stripe += 1;
    }
    Block(stripes)
};

/// Fills `block` with a tile's `own` cells, and its halo from the tiles in each of the
/// [`DIRECTIONS`](crate::life::tile_parts::DIRECTIONS).
#[inline(always)]
pub fn gather_block<S: Simd>(simd: S, own: &Block, around: [&Block; 8], block: &mut Block) {
    let [nw, north, ne, west, east, sw, south, se] = around;
    for stripe in 0..HALO {
        let above = join_stripe(simd, stripe, [nw, north, ne]);
        let middle = join_stripe(simd, stripe, [west, own, east]);
        // The last lane of the tiles above becomes the first lane here.
        block.0[stripe] = (middle | above.slide::<3>(u64x4::splat(simd, 0))).into();
    }
    for stripe in HALO..STRIPES {
        let below = join_stripe(simd, stripe, [sw, south, se]);
        let middle = join_stripe(simd, stripe, [west, own, east]);
        // The first lane of the tiles below becomes the last lane here.
        block.0[stripe] = (middle | u64x4::splat(simd, 0).slide::<1>(below)).into();
    }
}

/// One stripe of three tiles side by side, as the middle one sees it. The shifts leave just the
/// nearest columns of the other two, in the middle one's halo.
#[inline(always)]
fn join_stripe<S: Simd>(simd: S, stripe: usize, [west, middle, east]: [&Block; 3]) -> u64x4<S> {
    let west = load(simd, west, stripe);
    let middle = load(simd, middle, stripe);
    let east = load(simd, east, stripe);
    (west >> SIDE as u32) | middle | (east << SIDE as u32)
}

/// The columns of a block in which a cell has changed, with a bit for each column.
pub struct ChangedColumns {
    /// In the tile's first eight rows, which are the halo of the tiles above.
    top: u64,
    /// In its last eight rows, which are the halo of the tiles below.
    bottom: u64,
    pub anywhere: u64,
}

impl ChangedColumns {
    #[inline(always)]
    pub fn between(new: &Block, old: &Block) -> Self {
        // Each lane of each half of the stripes is a band of eight rows.
        let mut bands = [[0u64; 4]; 2];
        for stripe in 0..STRIPES {
            for (lane, changed) in bands[stripe / HALO].iter_mut().enumerate() {
                *changed |= new.0[stripe][lane] ^ old.0[stripe][lane];
            }
        }
        let anywhere = bands.as_flattened().iter().fold(0, |all, band| all | band);
        Self {
            top: bands[1][0],
            bottom: bands[0][3],
            anywhere,
        }
    }

    /// The changes that matter to the neighbour in each direction, in reading order.
    #[inline(always)]
    pub fn seen_by_neighbours(&self) -> [u64; 8] {
        let west = ((1u64 << HALO) - 1) << HALO;
        let east = west << (SIDE as usize - HALO);
        [
            self.top & west,
            self.top,
            self.top & east,
            self.anywhere & west,
            self.anywhere & east,
            self.bottom & west,
            self.bottom,
            self.bottom & east,
        ]
    }
}
