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
//! A *short step* advances by less. If that is no more than half of a full step, its first half lets
//! no time pass, and just takes the centres of the nine squares as they are. Otherwise it is the
//! second half that is short. The recursion ends at four leaves, which are stepped directly.
//!
//! Several threads can work on one step, with no queue of tasks. Each runs this same recursion from
//! the root, and *claims* a square before it computes it. A thread passes over a square that is
//! claimed, and comes back to it when the others of the nine or four are done. If the answer is
//! still missing, it goes into that square too, and finds work there that is not yet claimed. So no
//! thread ever waits. At worst two compute the same thing, and then interning gives them the same id.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::interner::Full;
use super::items::{CLAIMED, EMPTY, Id, UNKNOWN, opposite};
use super::leaf_kind::LeafKind;
use super::squares::Squares;
use crate::life::engine::StepSize;

/// The squares that are computed from one look at whether to stop to the next.
const SQUARES_PER_CHECK: u32 = 64;

/// Why a stepper stopped before it had the answer. All that it found on the way is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Asked,
    Full,
}

impl From<Full> for Pause {
    fn from(_: Full) -> Self {
        Self::Full
    }
}

/// One thread's part in one step of a whole pattern.
pub struct Stepper<'a, K: LeafKind> {
    squares: Squares<'a, K::Leaf>,
    kind: &'a K,
    should_stop: &'a dyn Fn() -> bool,
    /// Whether the step starts from an odd generation. Only a single generation may.
    odd: bool,
    /// How far through any list of squares this thread starts, in 256ths, to keep out of the way of
    /// the others.
    head_start: usize,
    squares_until_check: u32,
}

impl<'a, K: LeafKind> Stepper<'a, K> {
    /// The level of a block, which is a square of four leaves.
    const BLOCK_LEVEL: u32 = K::LEVEL + 1;
    /// The generations in a block's full step, which is a quarter of its side.
    const BLOCK_GENERATIONS: u32 = 1 << (Self::BLOCK_LEVEL - 2);

    /// The stepper of one `thread` among so many `threads`.
    pub fn new(
        squares: Squares<'a, K::Leaf>,
        kind: &'a K,
        odd: bool,
        (thread, threads): (usize, usize),
        should_stop: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            squares,
            kind,
            should_stop,
            odd,
            head_start: 256 * thread / threads,
            squares_until_check: 0,
        }
    }

    /// The centre of `node` after a step of `size`, which is at most its full step.
    pub fn step(&mut self, node: Id, level: u32, size: StepSize) -> Result<Id, Pause> {
        let [result] = self.step_all([node], level, size)?;
        Ok(result)
    }

    fn step_all<const N: usize>(
        &mut self,
        nodes: [Id; N],
        level: u32,
        size: StepSize,
    ) -> Result<[Id; N], Pause> {
        if size == StepSize::power(level - 2) {
            return self.full_step_all(nodes, level);
        }
        // Empty space has no entry among the short steps. It stays empty in a step of any size.
        let mut results = [self.squares.full_result(EMPTY); N];
        for (result, node) in results.iter_mut().zip(nodes) {
            if node != EMPTY {
                let key = [node, size.count(), size.exponent(), u32::from(self.odd)];
                *result = self.squares.short_result(key)?;
            }
        }
        self.find_all(results, |stepper, index| {
            stepper.compute_short_step(nodes[index], level, size)
        })
    }

    #[inline(always)]
    fn full_step_all<const N: usize>(
        &mut self,
        nodes: [Id; N],
        level: u32,
    ) -> Result<[Id; N], Pause> {
        let mut results = [self.squares.full_result(EMPTY); N];
        for (result, node) in results.iter_mut().zip(nodes) {
            *result = self.squares.full_result(node);
        }
        self.find_all(results, |stepper, index| {
            stepper.compute_full_step(nodes[index], level)
        })
    }

    /// What is kept in each of `results`. For one that is missing, `compute` is given its index.
    #[inline(always)]
    fn find_all<const N: usize>(
        &mut self,
        results: [&AtomicU32; N],
        compute: impl Fn(&mut Self, usize) -> Result<Id, Pause>,
    ) -> Result<[Id; N], Pause> {
        let mut ids = [EMPTY; N];
        // A bit for each result. Which are known is hard to predict, so this doesn't branch.
        let mut missing = 0u32;
        for index in 0..N {
            ids[index] = results[index].load(Acquire);
            missing |= u32::from(ids[index] >= CLAIMED) << index;
        }
        // Turn `t` is for square `(first + t) % N`, so the bits are rotated. A claimed square is put
        // off until turn `t + N`.
        let first = N * self.head_start / 256;
        let mut turns = ((missing | (missing << N)) >> first) & ((1 << N) - 1);
        while turns != 0 {
            let turn = turns.trailing_zeros() as usize;
            turns &= turns - 1;
            let index = (first + turn) % N;
            let result = results[index];
            match result.load(Acquire) {
                CLAIMED if turn < N => turns |= 1 << (turn + N),
                CLAIMED | UNKNOWN => {
                    // If this overwrites a result that has only just come, it is computed again.
                    result.store(CLAIMED, Relaxed);
                    ids[index] = compute(self, index)?;
                    result.store(ids[index], Release);
                }
                known => ids[index] = known,
            }
        }
        Ok(ids)
    }

    /// The centre of `node` after a quarter of its side in generations.
    fn compute_full_step(&mut self, node: Id, level: u32) -> Result<Id, Pause> {
        self.check_for_stop()?;
        if level == Self::BLOCK_LEVEL {
            let leaves = self.squares.children(node);
            return self.step_block(leaves, Self::BLOCK_GENERATIONS);
        }
        let nine = self.first_half_step(node, level)?;
        let four = self.squares.join_all(overlapping_four(nine))?;
        let four = self.full_step_all(four, level - 1)?;
        Ok(self.squares.join(four)?)
    }

    fn compute_short_step(&mut self, node: Id, level: u32, size: StepSize) -> Result<Id, Pause> {
        self.check_for_stop()?;
        if level == Self::BLOCK_LEVEL {
            let leaves = self.squares.children(node);
            return self.step_block(leaves, size.count() << size.exponent());
        }
        let half_step_exponent = level - 3;
        let (nine, size_left) = match size.after_power(half_step_exponent) {
            Some(size_left) => (self.first_half_step(node, level)?, size_left),
            None => (self.nine_centres(node, level)?, size),
        };
        let four = self.squares.join_all(overlapping_four(nine))?;
        let four = self.step_all(four, level - 1, size_left)?;
        Ok(self.squares.join(four)?)
    }

    /// The full steps of the nine overlapping squares within `node`.
    #[inline(always)]
    fn first_half_step(&mut self, node: Id, level: u32) -> Result<[Id; 9], Pause> {
        // The four corner squares are the node's own children, so only five need to be joined.
        let [nw, ne, sw, se] = self.squares.children(node);
        let [_, north, _, west, centre, east, _, south, _] = self.overlapping_nine(node);
        let [north, west, centre, east, south] =
            self.squares.join_all([north, west, centre, east, south])?;
        let nine = [nw, north, ne, west, centre, east, sw, south, se];
        self.full_step_all(nine, level - 1)
    }

    /// The centres of the nine overlapping squares within `node`, with no time passing.
    fn nine_centres(&mut self, node: Id, level: u32) -> Result<[Id; 9], Pause> {
        let mut nine = self.overlapping_nine(node);
        if level - 1 > Self::BLOCK_LEVEL {
            for children in &mut nine {
                for (quadrant, child) in children.iter_mut().enumerate() {
                    *child = self.squares.children(*child)[opposite(quadrant)];
                }
            }
            return Ok(self.squares.join_all(nine)?);
        }
        let mut centres = [EMPTY; 9];
        for (centre, leaves) in centres.iter_mut().zip(nine) {
            if leaves != [EMPTY; 4] {
                *centre = self.step_block(leaves, 0)?;
            }
        }
        Ok(centres)
    }

    #[inline(always)]
    fn check_for_stop(&mut self) -> Result<(), Pause> {
        if self.squares_until_check == 0 {
            self.squares_until_check = SQUARES_PER_CHECK;
            if (self.should_stop)() {
                return Err(Pause::Asked);
            }
        }
        self.squares_until_check -= 1;
        Ok(())
    }

    /// The children of the nine half-size squares that overlap within `node`, in reading order.
    #[inline(always)]
    fn overlapping_nine(&self, node: Id) -> [[Id; 4]; 9] {
        let [nw, ne, sw, se] = self.squares.children(node);
        let nw = self.squares.children(nw);
        let ne = self.squares.children(ne);
        let sw = self.squares.children(sw);
        let se = self.squares.children(se);

        let north = [nw[1], ne[0], nw[3], ne[2]];
        let west = [nw[2], nw[3], sw[0], sw[1]];
        let centre = [nw[3], ne[2], sw[1], se[0]];
        let east = [ne[2], ne[3], se[0], se[1]];
        let south = [sw[1], se[0], sw[3], se[2]];
        [nw, north, ne, west, centre, east, sw, south, se]
    }

    /// The centre of a square of four leaves, after `generations`.
    #[inline(always)]
    fn step_block(&mut self, leaves: [Id; 4], generations: u32) -> Result<Id, Pause> {
        Ok(self
            .kind
            .step_block(&mut self.squares, leaves, generations, self.odd)?)
    }
}

/// Groups a 3x3 grid of squares into the children of the four 2x2 squares that overlap within it.
#[inline(always)]
fn overlapping_four([a, b, c, d, e, f, g, h, i]: [Id; 9]) -> [[Id; 4]; 4] {
    [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]
}
