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
//! the nine squares as they are. The recursion ends at four leaves, which are stepped
//! directly.

use super::StepError;
use super::leaf_kind::LeafKind;
use super::store::{EMPTY, Id, RESERVATION, ShortStep, Store, UNKNOWN, hash_children};

/// The calls to [`Stepper::poll`] from one real check of memory and cancellation to the next. At
/// most 14 squares are added between two calls, so one reservation lasts until the next check.
const POLLS_PER_CHECK: u32 = (RESERVATION / 16) as u32;

/// One step of a whole pattern, while it is being computed.
pub struct Stepper<'a, K: LeafKind> {
    store: &'a mut Store<K::Leaf>,
    kind: &'a K,
    should_stop: &'a dyn Fn() -> bool,
    /// The step is 2^`exponent` generations.
    exponent: u32,
    /// Whether the step starts from an odd generation. Only a single generation may.
    odd: bool,
    polls_until_check: u32,
}

impl<'a, K: LeafKind> Stepper<'a, K> {
    /// The level of a block, which is a square of four leaves.
    const BLOCK_LEVEL: u32 = K::LEVEL + 1;
    /// The generations in a block's full step, which is a quarter of its side.
    const BLOCK_GENERATIONS: u32 = 1 << (Self::BLOCK_LEVEL - 2);

    pub fn new(
        store: &'a mut Store<K::Leaf>,
        kind: &'a K,
        exponent: u32,
        odd: bool,
        should_stop: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            store,
            kind,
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
        if level == Self::BLOCK_LEVEL {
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
        let result = if level == Self::BLOCK_LEVEL {
            let leaves = self.store.children(node);
            self.step_block(leaves, Self::BLOCK_GENERATIONS)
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
        if level == Self::BLOCK_LEVEL {
            return self.step_block(children, 0);
        }
        let inner = self.store.inner_grandchildren(children);
        self.store.join(inner)
    }

    /// The centre of a square of four leaves, after `generations`.
    #[inline(always)]
    fn step_block(&mut self, leaves: [Id; 4], generations: u32) -> Id {
        self.kind
            .step_block(self.store, leaves, generations, self.odd)
    }
}

/// Groups a 3x3 grid of squares into the children of the four 2x2 squares that overlap within it.
#[inline(always)]
fn overlapping_four([a, b, c, d, e, f, g, h, i]: [Id; 9]) -> [[Id; 4]; 4] {
    [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]
}
