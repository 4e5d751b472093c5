//! The recursion at the heart of HashLife: the future of a square's centre, from the futures of
//! smaller squares.
//!
//! A *full step* advances a square by a quarter of its side in generations. It has two halves.
//! First, nine overlapping squares of half the side each take their own full step, and their
//! results tile the middle of the square. Then those results are grouped into four overlapping
//! squares, which take a full step too. Their four results make up the centre.
//!
//! ```text
//!    the square         nine results         four results
//! +-------------+     +-------------+      +-------------+
//! |  nw  |  ne  |     |   a  b  c   |      |    p   q    |     p comes from a b d e,
//! |------+------| ->  |   d  e  f   |  ->  |             |     q from b c e f,
//! |  sw  |  se  |     |   g  h  i   |      |    r   s    |     and so on.
//! +-------------+     +-------------+      +-------------+
//! ```
//!
//! A *short step* advances by less. Its first half lets no time pass, and just takes the centres of
//! the nine squares as they are. The recursion ends at four leaves, which the kernel steps.

use fearless_simd::{Simd, dispatch, prelude::*, u32x4, u64x4};

use super::StepError;
use super::store::{EMPTY, Id, Leaf, RESERVATION, ShortStep, Store, UNKNOWN, hash_children};
use crate::life::LEAF_LEVEL;
use crate::life::kernel::{Block, Kernel, STRIPES};

/// The level of a square of four leaves, which is one kernel block.
const BLOCK_LEVEL: u32 = LEAF_LEVEL + 1;
/// The generations in a block's full step, which is a quarter of its side.
const BLOCK_GENERATIONS: u32 = 16;

/// The calls to [`Stepper::poll`] from one real check of memory and cancellation to the next. At
/// most 14 squares are added between two calls, so one reservation lasts until the next check.
const POLLS_PER_CHECK: u32 = (RESERVATION / 16) as u32;

/// One step of a whole pattern, while it is being computed.
pub struct Stepper<'a> {
    store: &'a mut Store,
    kernel: &'a Kernel,
    should_stop: &'a dyn Fn() -> bool,
    /// The step is 2^`exponent` generations.
    exponent: u32,
    /// Whether the step starts from an odd generation. Only a single generation may.
    odd: bool,
    polls_until_check: u32,
}

impl<'a> Stepper<'a> {
    pub fn new(
        store: &'a mut Store,
        kernel: &'a Kernel,
        exponent: u32,
        odd: bool,
        should_stop: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            store,
            kernel,
            should_stop,
            exponent,
            odd,
            polls_until_check: 0,
        }
    }

    /// The centre of `node` after the step, or after its full step if that is shorter.
    pub fn step(&mut self, node: Id, level: u32) -> Result<Id, StepError> {
        let full_step_exponent = level - 2;
        if full_step_exponent <= self.exponent {
            return self.full_step(node, level);
        }
        if node == EMPTY {
            return Ok(EMPTY);
        }
        let key = ShortStep::new(node, self.exponent, self.odd);
        if let Some(&known) = self.store.short_results.get(&key) {
            return Ok(known);
        }
        let result = self.compute_short_step(node, level)?;
        self.store.short_results.insert(key, result);
        Ok(result)
    }

    #[inline(always)]
    fn compute_short_step(&mut self, node: Id, level: u32) -> Result<Id, StepError> {
        self.poll()?;
        if level == BLOCK_LEVEL {
            let leaves = self.store.children(node);
            return Ok(self.step_block(leaves, 1 << self.exponent));
        }
        let nine = self
            .overlapping_nine(node)
            .map(|children| self.centre(children, level - 1));
        let mut four = self.join_all(overlapping_four(nine));
        for square in &mut four {
            *square = self.step(*square, level - 1)?;
        }
        self.poll()?;
        Ok(self.store.join(four))
    }

    /// The centre of `node` after a quarter of its side in generations.
    #[inline(always)]
    fn full_step(&mut self, node: Id, level: u32) -> Result<Id, StepError> {
        match self.store.nodes.get(node).result {
            UNKNOWN => self.compute_full_step(node, level),
            known => Ok(known),
        }
    }

    fn compute_full_step(&mut self, node: Id, level: u32) -> Result<Id, StepError> {
        self.poll()?;
        let result = if level == BLOCK_LEVEL {
            let leaves = self.store.children(node);
            self.step_block(leaves, BLOCK_GENERATIONS)
        } else {
            self.two_half_steps(node, level)?
        };
        self.store.nodes.get_mut(node).result = result;
        Ok(result)
    }

    /// Advances nine overlapping squares, and then the four that their results make.
    #[inline(always)]
    fn two_half_steps(&mut self, node: Id, level: u32) -> Result<Id, StepError> {
        // The four corner squares are the node's own children, so only five need to be joined.
        let [nw, ne, sw, se] = self.store.children(node);
        let [_, north, _, west, centre, east, _, south, _] = self.overlapping_nine(node);
        let [north, west, centre, east, south] = self.join_all([north, west, centre, east, south]);
        let mut nine = [nw, north, ne, west, centre, east, sw, south, se];
        for square in &mut nine {
            *square = self.full_step(*square, level - 1)?;
        }
        self.poll()?;

        let mut four = self.join_all(overlapping_four(nine));
        for square in &mut four {
            *square = self.full_step(*square, level - 1)?;
        }
        self.poll()?;
        Ok(self.store.join(four))
    }

    /// Must come before each stretch of work that adds squares. Now and then it looks for
    /// cancellation and reserves more room.
    #[inline(always)]
    fn poll(&mut self) -> Result<(), StepError> {
        if self.polls_until_check == 0 {
            self.polls_until_check = POLLS_PER_CHECK;
            if (self.should_stop)() {
                return Err(StepError::Interrupted);
            }
            self.store.reserve()?;
        }
        self.polls_until_check -= 1;
        Ok(())
    }

    /// The children of the nine half-size squares that overlap within `node`, in reading order.
    #[inline(always)]
    fn overlapping_nine(&self, node: Id) -> [[Id; 4]; 9] {
        let [nw, ne, sw, se] = self.store.children(node);
        let nw = self.store.children(nw);
        let ne = self.store.children(ne);
        let sw = self.store.children(sw);
        let se = self.store.children(se);

        let north = [nw[1], ne[0], nw[3], ne[2]];
        let west = [nw[2], nw[3], sw[0], sw[1]];
        let centre = [nw[3], ne[2], sw[1], se[0]];
        let east = [ne[2], ne[3], se[0], se[1]];
        let south = [sw[1], se[0], sw[3], se[2]];
        [nw, north, ne, west, centre, east, sw, south, se]
    }

    /// Joins several squares in stages, so that their cache misses overlap.
    #[inline(always)]
    fn join_all<const N: usize>(&mut self, squares: [[Id; 4]; N]) -> [Id; N] {
        let mut hashes = [0; N];
        for (hash, &children) in hashes.iter_mut().zip(&squares) {
            *hash = hash_children(children);
            self.store.nodes.prefetch_slot(*hash);
        }
        for &hash in &hashes {
            self.store.nodes.prefetch_item(hash);
        }
        let mut ids = [EMPTY; N];
        for index in 0..N {
            ids[index] = self.store.join_hashed(squares[index], hashes[index]);
        }
        ids
    }

    /// The centre of the square of `level` with these children, with no time passing.
    fn centre(&mut self, children: [Id; 4], level: u32) -> Id {
        if children == [EMPTY; 4] {
            return EMPTY;
        }
        if level == BLOCK_LEVEL {
            return self.step_block(children, 0);
        }
        let inner = self.store.inner_grandchildren(children);
        self.store.join(inner)
    }

    /// The centre of a square of four leaves, after `generations`.
    fn step_block(&mut self, leaves: [Id; 4], generations: u32) -> Id {
        dispatch!(self.kernel.simd, simd => self.step_block_with(simd, leaves, generations))
    }

    #[inline(always)]
    fn step_block_with<S: Simd>(&mut self, simd: S, leaves: [Id; 4], generations: u32) -> Id {
        let [nw, ne, sw, se] = leaves;
        let nw = &self.store.leaf(nw).0;
        let ne = &self.store.leaf(ne).0;
        let sw = &self.store.leaf(sw).0;
        let se = &self.store.leaf(se).0;

        // A word of a north leaf and one of a south leaf hold one half of each of a stripe's four
        // rows. Interleaving the west halves with the east halves makes the whole rows.
        let mut block = Block::EMPTY;
        for stripe in 0..STRIPES {
            let west = half_rows(simd, nw[stripe], sw[stripe]);
            let east = half_rows(simd, ne[stripe], se[stripe]);
            let rows: u64x4<S> = west.zip_low(east).combine(west.zip_high(east)).bitcast();
            block.0[stripe] = rows.into();
        }

        self.kernel.step(&mut block, generations, self.odd);
        self.store.intern_leaf(&centre_leaf(&block))
    }
}

/// The four rows of 32 cells that two words of leaves hold, as a vector.
#[inline(always)]
fn half_rows<S: Simd>(simd: S, north: u64, south: u64) -> u32x4<S> {
    let rows: [u32; 4] = bytemuck::must_cast([north, south]);
    u32x4::simd_from(simd, rows)
}

/// Rows and columns 16 to 47 of `block`. Those rows are lanes 1 and 2 of its stripes.
#[inline(always)]
fn centre_leaf(block: &Block) -> Leaf {
    let mut leaf = Leaf::EMPTY;
    for (word, rows) in leaf.0.iter_mut().zip(&block.0) {
        let upper_row = (rows[1] >> 16) & 0xffff_ffff;
        let lower_row = rows[2] >> 16;
        *word = upper_row | (lower_row << 32);
    }
    leaf
}

/// Groups a 3x3 grid of squares into the children of the four 2x2 squares that overlap within it.
#[inline(always)]
fn overlapping_four([a, b, c, d, e, f, g, h, i]: [Id; 9]) -> [[Id; 4]; 4] {
    [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]
}
