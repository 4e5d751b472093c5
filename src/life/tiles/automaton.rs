//! What a tile holds, and how that is stepped.
//!
//! A tile is a stack of *planes*, each with one bit for every cell. The first has the live
//! cells, which are all that the kernel looks at. The others are the bits of the state less one,
//! just as in [`Cells::planes`](crate::life::Cells::planes). With two states there are no others.

use fearless_simd::{Simd, prelude::*, u64x4};

use crate::life::Topology;
use crate::life::kernel::{Block, Kernel, Quarter};

/// The cells of a tile, in `PLANES` bits each, with room round them for its halo.
pub type Patches<const PLANES: usize> = [Quarter; PLANES];
/// The patches of four tiles while they are being stepped.
pub type Planes<const PLANES: usize> = [Block; PLANES];

/// The index of the plane of live cells.
pub const LIVE: usize = 0;
/// The index of the plane with the lowest bit of the state less one. The higher bits follow it.
pub const FIRST_STATE_BIT: usize = 1;

/// A family of rules in which a two-state kernel decides who lives, and whose cells take `PLANES`
/// bits.
pub trait Automaton<const PLANES: usize>: Send + Sync + 'static {
    /// Advances `planes`, which are at an odd generation if `odd`. As in the kernel, each
    /// generation spoils one more cell on every side.
    fn step(&self, kernel: &Kernel, planes: &mut Planes<PLANES>, generations: u32, odd: bool);

    /// Leaves only the live cells in the first plane, which has every occupied cell after loading.
    fn narrow_to_live(planes: &mut Patches<PLANES>);

    /// Whether a copy of the cells over an edge stays true for more than one generation, given that
    /// it does for the kernel alone.
    fn unfolds_on(&self, _topology: Topology) -> bool {
        true
    }
}

/// Rules whose cells are only alive or dead, which need nothing but the kernel.
pub struct TwoStates;

impl Automaton<1> for TwoStates {
    #[inline(always)]
    fn step(&self, kernel: &Kernel, planes: &mut Planes<1>, generations: u32, odd: bool) {
        kernel.step_quarters(&mut planes[LIVE], generations, odd);
    }

    #[inline(always)]
    fn narrow_to_live(_planes: &mut Patches<1>) {}
}

#[inline(always)]
pub fn is_empty(planes: &[Quarter]) -> bool {
    planes.iter().all(|plane| *plane == Quarter::EMPTY)
}

/// Empties every cell that is not set in `mask`.
#[inline(always)]
pub fn keep(planes: &mut [Block], mask: &Block) {
    for plane in planes {
        plane.keep(mask);
    }
}

/// Clears the bits of `plane` that are set in `mask`.
pub fn remove(plane: &mut Quarter, mask: &Quarter) {
    for (word, mask_word) in plane.0.iter_mut().zip(mask.0) {
        *word &= !mask_word;
    }
}

/// One stripe of a plane, as a vector.
#[inline(always)]
pub fn load<S: Simd>(simd: S, plane: &Block, stripe: usize) -> u64x4<S> {
    u64x4::simd_from(simd, plane.0[stripe])
}

#[inline(always)]
pub fn store<S: Simd>(plane: &mut Block, stripe: usize, rows: u64x4<S>) {
    plane.0[stripe] = rows.into();
}
