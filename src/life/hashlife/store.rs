//! HashLife's squares, each stored once.

use super::arena::AllocError;
use super::interner::{Full, Item};
use super::items::{Id, LEAF_BIT, Node, opposite};
use super::pool::Pool;
use super::squares::Squares;
use crate::life::team::Team;

/// The least room that [`Store::reserve`] makes in each pool, in items. It is several leases.
const RESERVATION: usize = 1024;
/// The pools that divide what is left of the memory cap between them.
const POOL_COUNT: usize = 3;
/// A thread may work on the store only if the cap has this many bytes for it. Its leases then take
/// a few hundredths of those at most, so more threads don't make a pattern run out of memory.
const MIN_BYTES_PER_THREAD: usize = 1 << 20;

/// Every square that HashLife has met since its last collection, and the results that it has found.
pub struct Store<Leaf> {
    pub nodes: Pool<Node>,
    pub leaves: Pool<Leaf>,
    /// A node has room only for the result of its full step. Those of shorter steps are here, in
    /// entries whose "children" are the node and the size of the step.
    pub short_steps: Pool<Node>,
    max_bytes: usize,
}

impl<Leaf: Item> Store<Leaf> {
    pub fn new(max_bytes: usize) -> Result<Self, AllocError> {
        Ok(Self {
            nodes: Pool::new(max_bytes)?,
            leaves: Pool::new(max_bytes)?,
            short_steps: Pool::new(max_bytes)?,
            max_bytes,
        })
    }

    /// The memory in use, with what the next reservation will take.
    pub fn bytes(&self) -> usize {
        self.nodes.bytes_with(RESERVATION)
            + self.leaves.bytes_with(RESERVATION)
            + self.short_steps.bytes_with(RESERVATION)
    }

    pub fn max_threads(&self) -> usize {
        self.max_bytes / MIN_BYTES_PER_THREAD
    }

    /// What the memory cap leaves for work outside the store.
    pub fn spare_bytes(&self) -> usize {
        self.max_bytes.saturating_sub(self.bytes())
    }

    /// Makes more room in every pool, if the memory cap allows it.
    pub fn reserve(&mut self, team: Team) -> Result<(), AllocError> {
        let spare_bytes = self.max_bytes.checked_sub(self.bytes()).ok_or(AllocError)?;
        let share = spare_bytes / POOL_COUNT;
        self.nodes.reserve(RESERVATION, share, team)?;
        self.leaves.reserve(RESERVATION, share, team)?;
        self.short_steps.reserve(RESERVATION, share, team)
    }

    /// The squares as the calling thread sees them, and as each helper does among so many `threads`.
    #[inline(always)]
    pub fn share(
        &mut self,
        threads: usize,
    ) -> (Squares<'_, Leaf>, impl Iterator<Item = Squares<'_, Leaf>>) {
        let nodes = self.nodes.share(threads);
        let leaves = self.leaves.share(threads);
        let short_steps = self.short_steps.share(threads);
        let mut views = nodes
            .zip(leaves)
            .zip(short_steps)
            .map(|((nodes, leaves), short_steps)| Squares {
                nodes,
                leaves,
                short_steps,
            });
        let own = views.next().expect("the caller is one of the threads");
        (own, views)
    }

    /// Lets `add` add squares on this thread alone. Whenever the store is full, it is made larger
    /// and `add` starts again.
    pub fn with_room<T>(
        &mut self,
        mut add: impl FnMut(&mut Squares<'_, Leaf>) -> Result<T, Full>,
    ) -> Result<T, AllocError> {
        loop {
            if let Ok(added) = add(&mut self.share(1).0) {
                return Ok(added);
            }
            self.reserve(Team::ALONE)?;
        }
    }

    /// The id of the node with these children, which is added if it is new.
    pub fn join(&mut self, children: [Id; 4]) -> Result<Id, AllocError> {
        self.with_room(|squares| squares.join(children))
    }

    #[inline(always)]
    pub fn children(&self, node: Id) -> [Id; 4] {
        self.nodes.get(node).children
    }

    /// The four grandchildren that meet in the middle of `node`.
    pub fn inner_grandchildren(&self, node: Id) -> [Id; 4] {
        let children = self.children(node);
        std::array::from_fn(|quadrant| self.children(children[quadrant])[opposite(quadrant)])
    }

    #[inline(always)]
    pub fn leaf(&self, leaf: Id) -> &Leaf {
        self.leaves.get(leaf & !LEAF_BIT)
    }
}
