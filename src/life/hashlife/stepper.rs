//! The recursion at the heart of HashLife: the future of a square's centre from those of smaller squares.

use fearless_simd::{Simd, dispatch, prelude::*, u32x4, u64x4};

use super::Failure;
use super::store::{EMPTY, Id, Leaf, RESERVATION, Store, UNKNOWN, hash_quarters};
use crate::life::LEAF_LEVEL;
use crate::life::kernel::{Block, Kernel, STRIPES};

/// Four leaves, which is one kernel block.
const BLOCK_LEVEL: u32 = LEAF_LEVEL + 1;

/// The stretches of work between checks of memory and cancellation. One adds at most 14 squares.
const CHECK_EVERY: u32 = (RESERVATION / 16) as u32;

pub struct Stepper<'a> {
    pub store: &'a mut Store,
    pub kernel: &'a Kernel,
    pub should_stop: &'a dyn Fn() -> bool,
    /// The step is 2^`exponent` generations.
    pub exponent: u32,
    /// Only a single generation may start from an odd one.
    pub odd: bool,
    pub until_check: u32,
}

impl Stepper<'_> {
    /// The centre of `node` after the step, or after a quarter of its side if that is less.
    pub fn of(&mut self, node: Id, level: u32) -> Result<Id, Failure> {
        if level - 2 <= self.exponent {
            return self.full(node, level);
        }
        if node == EMPTY {
            return Ok(EMPTY);
        }
        let key = (node, (self.exponent * 2) as u16 + u16::from(self.odd));
        if let Some(&known) = self.store.short_results.get(&key) {
            return Ok(known);
        }
        self.check()?;
        let result = if level == BLOCK_LEVEL {
            self.step_block(self.store.quarters(node), 1 << self.exponent)
        } else {
            let nine = self
                .nine(node)
                .map(|quarters| self.centre(quarters, level - 1));
            let mut four = self.join_all(overlapping_four(nine));
            for square in &mut four {
                *square = self.of(*square, level - 1)?;
            }
            self.check()?;
            self.store.join(four)
        };
        self.store.short_results.insert(key, result);
        Ok(result)
    }

    #[inline(always)]
    fn full(&mut self, node: Id, level: u32) -> Result<Id, Failure> {
        match self.store.nodes.get(node).result {
            UNKNOWN => self.compute_full(node, level),
            known => Ok(known),
        }
    }

    /// Two half steps: nine overlapping squares go forward, then the four that their results make.
    fn compute_full(&mut self, node: Id, level: u32) -> Result<Id, Failure> {
        self.check()?;
        let result = if level == BLOCK_LEVEL {
            self.step_block(self.store.quarters(node), 16)
        } else {
            let [nw, ne, sw, se] = self.store.quarters(node);
            let [_, north, _, west, centre, east, _, south, _] = self.nine(node);
            let [north, west, centre, east, south] =
                self.join_all([north, west, centre, east, south]);
            let mut nine = [nw, north, ne, west, centre, east, sw, south, se];
            for square in &mut nine {
                *square = self.full(*square, level - 1)?;
            }
            self.check()?;
            let mut four = self.join_all(overlapping_four(nine));
            for square in &mut four {
                *square = self.full(*square, level - 1)?;
            }
            self.check()?;
            self.store.join(four)
        };
        self.store.nodes.get_mut(node).result = result;
        Ok(result)
    }

    #[inline(always)]
    fn check(&mut self) -> Result<(), Failure> {
        if self.until_check == 0 {
            self.until_check = CHECK_EVERY;
            if (self.should_stop)() {
                return Err(Failure::Interrupted);
            }
            self.store.reserve()?;
        }
        self.until_check -= 1;
        Ok(())
    }

    /// The quarters of the nine half-size squares that overlap within `node`, in reading order.
    #[inline(always)]
    fn nine(&self, node: Id) -> [[Id; 4]; 9] {
        let [nw, ne, sw, se] = self.store.quarters(node);
        let [nw, ne, sw, se] = [
            self.store.quarters(nw),
            self.store.quarters(ne),
            self.store.quarters(sw),
            self.store.quarters(se),
        ];
        [
            nw,
            [nw[1], ne[0], nw[3], ne[2]],
            ne,
            [nw[2], nw[3], sw[0], sw[1]],
            [nw[3], ne[2], sw[1], se[0]],
            [ne[2], ne[3], se[0], se[1]],
            sw,
            [sw[1], se[0], sw[3], se[2]],
            se,
        ]
    }

    /// Joins several squares in stages, so that their cache misses overlap.
    #[inline(always)]
    fn join_all<const N: usize>(&mut self, squares: [[Id; 4]; N]) -> [Id; N] {
        let mut hashes = [0; N];
        for (hash, &quarters) in hashes.iter_mut().zip(&squares) {
            *hash = hash_quarters(quarters);
            self.store.nodes.prefetch(*hash);
        }
        hashes
            .iter()
            .for_each(|&hash| self.store.nodes.prefetch_item(hash));
        let mut ids = [EMPTY; N];
        for at in 0..N {
            ids[at] = self.store.join_hashed(squares[at], hashes[at]);
        }
        ids
    }

    /// The centre, as it is now, of the square of `level` with these quarters.
    fn centre(&mut self, quarters: [Id; 4], level: u32) -> Id {
        if quarters == [EMPTY; 4] {
            EMPTY
        } else if level == BLOCK_LEVEL {
            self.step_block(quarters, 0)
        } else {
            self.store.join(std::array::from_fn(|at| {
                self.store.quarters(quarters[at])[3 - at]
            }))
        }
    }

    fn step_block(&mut self, leaves: [Id; 4], generations: u32) -> Id {
        dispatch!(self.kernel.simd, simd => self.step_block_with(simd, leaves, generations))
    }

    #[inline(always)]
    fn step_block_with<S: Simd>(
        &mut self,
        simd: S,
        [nw, ne, sw, se]: [Id; 4],
        generations: u32,
    ) -> Id {
        let store = &*self.store;
        let (nw, ne, sw, se) = (
            &store.leaf(nw).0,
            &store.leaf(ne).0,
            &store.leaf(sw).0,
            &store.leaf(se).0,
        );
        let mut block = Block::EMPTY;
        for stripe in 0..STRIPES {
            let west: u32x4<S> = u32x4::simd_from(
                simd,
                bytemuck::must_cast::<_, [u32; 4]>([nw[stripe], sw[stripe]]),
            );
            let east: u32x4<S> = u32x4::simd_from(
                simd,
                bytemuck::must_cast::<_, [u32; 4]>([ne[stripe], se[stripe]]),
            );
            let rows: u64x4<S> = west.zip_low(east).combine(west.zip_high(east)).bitcast();
            block.0[stripe] = rows.into();
        }
        self.kernel.step(&mut block, generations, self.odd);
        let mut centre = Leaf([0; 16]);
        for (word, rows) in centre.0.iter_mut().zip(&block.0) {
            *word = (rows[1] >> 16) & 0xffff_ffff | (rows[2] >> 16) << 32;
        }
        self.store.intern_leaf(&centre)
    }
}

#[inline(always)]
fn overlapping_four([a, b, c, d, e, f, g, h, i]: [Id; 9]) -> [[Id; 4]; 4] {
    [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]
}
