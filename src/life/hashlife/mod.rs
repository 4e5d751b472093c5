//! The engine for structure: Gosper's HashLife.
//!
//! The plane is a quadtree in which equal squares are the same node. A node of level `n` is a
//! square of side 2^n. Nothing travels faster than one cell a generation, so the square alone
//! decides what its centre half will be a quarter of its side in generations later. Each node can
//! therefore remember that future, its *result*, and a pattern that repeats itself in space or time
//! is computed only once.
//!
//! The recursion ends at leaves, of which there are three kinds: `bit_leaves` and `small_leaves` for
//! two states, and `byte_leaves` for more. All the rest is generic over `leaf_kind`, and is compiled
//! for each.
//!
//! A step is all or nothing. One that is interrupted or runs out of memory leaves the pattern as it
//! was but keeps the results that it found, so garbage never has to be collected inside the
//! recursion.
//!
//! `stepper` holds the recursion, and `sharing` runs it on a team of threads. `store` has the
//! `items`, in a `pool` for each sort, and each thread adds to them through its own `squares`.
//! `collect` frees the nodes that are no longer needed, and `bounded` steps boards with edges.

mod arena;
mod bit_leaves;
mod bounded;
mod byte_leaves;
mod collect;
#[cfg(test)]
mod failure_tests;
mod index;
mod interner;
mod items;
mod leaf_kind;
mod pool;
mod sharing;
mod small_leaves;
mod squares;
mod stepper;
mod store;
#[cfg(test)]
mod tests;
mod trees;

use std::sync::Arc;

use fearless_simd::Level;

pub use self::arena::AllocError;
use self::bit_leaves::BitLeaves;
use self::byte_leaves::{ByteLeaves, LifeLike};
use self::items::{EMPTY, Id, opposite};
use self::leaf_kind::LeafKind;
use self::small_leaves::SmallLeaves;
use self::store::Store;
use super::engine::{HashEngine, Step, StepSize};
use super::{Cells, Kernel, LEAF_LEVEL, LIMIT, Rule, RuleKind, Topology};

/// Roots are kept large enough that their grandchildren are nodes, with any kind of leaf.
const MIN_ROOT_LEVEL: u32 = LEAF_LEVEL + 3;
/// The level of a square that is exactly the plane, whose side is twice [`LIMIT`].
const PLANE_LEVEL: u32 = 63;
/// The highest level that a [`Tree`](super::Tree) can have.
const MAX_TREE_LEVEL: u32 = 64;

/// Why a step was not taken. The pattern is then as it was before the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    #[error("the step was interrupted")]
    Interrupted,
    #[error("the step needs more memory than HashLife may use")]
    OutOfMemory,
    #[error("the step would carry cells off the plane")]
    OutOfRange,
}

impl From<AllocError> for StepError {
    fn from(_: AllocError) -> Self {
        Self::OutOfMemory
    }
}

/// An empty pattern under `rule`, whose nodes may take up to `memory` bytes.
///
/// # Panics
///
/// If the rule is Larger than Life. The recursion needs a range of one cell.
pub fn new_hash_engine(
    rule: &Rule,
    simd: Level,
    memory: usize,
) -> Result<Box<dyn HashEngine>, AllocError> {
    let topology = rule.topology;
    let life_like = match &rule.kind {
        RuleKind::Life(life) => {
            let kernel = Kernel::with_simd(life.on(topology), simd);
            if kernel.is_tabular() {
                return boxed(SmallLeaves::new(kernel), topology, memory);
            }
            return boxed(BitLeaves::new(kernel), topology, memory);
        }
        RuleKind::Table(table) => {
            let kind = ByteLeaves::new(Arc::clone(table), rule.state_count());
            return boxed(kind, topology, memory);
        }
        RuleKind::Generations { base, states } => LifeLike::generations(base, *states),
        RuleKind::History(base) => LifeLike::history(base, &rule.neighbour_offsets()),
        RuleKind::Larger(_) => panic!("Larger than Life runs only on tiles"),
    };
    boxed(
        ByteLeaves::new(life_like, rule.state_count()),
        topology,
        memory,
    )
}

fn boxed<K: LeafKind + 'static>(
    kind: K,
    topology: Topology,
    memory: usize,
) -> Result<Box<dyn HashEngine>, AllocError> {
    Ok(Box::new(HashLife::new(kind, topology, memory)?))
}

/// A square whose middle is at the engine's centre.
#[derive(Clone, Copy)]
struct Root {
    id: Id,
    level: u32,
}

/// A pattern as a quadtree of shared nodes, with all that is known about their futures.
struct HashLife<K: LeafKind> {
    store: Store<K::Leaf>,
    kind: K,
    topology: Topology,
    root: Root,
    /// Where the middle of the root is on the plane. Growing, shrinking and stepping keep it there.
    centre: (i128, i128),
}

impl<K: LeafKind> HashEngine for HashLife<K> {
    fn load(&mut self, cells: &Cells) -> Result<(), AllocError> {
        if self.load_without_collecting(cells).is_ok() {
            return Ok(());
        }
        self.collect(false)?;
        self.load_without_collecting(cells)
    }

    fn cells(&self) -> Cells {
        self.export(self.root)
            .expect("steps that leave the plane are refused")
    }

    fn has_fewer_leaves_than(&self, limit: u64) -> bool {
        let spare = self.subtract_leaves(self.root.id, self.root.level, limit);
        spare.is_some_and(|spare| spare > 0)
    }

    fn bytes(&self) -> usize {
        self.store.bytes()
    }

    fn collect(&mut self, keep_results: bool) -> Result<(), AllocError> {
        self.root.id = self.store.collect(self.root.id, keep_results)?;
        Ok(())
    }

    fn step(&mut self, step: &Step) -> Result<(), StepError> {
        if self.topology.is_endless() {
            self.step_on_plane(step)
        } else {
            self.step_with_border(step)
        }
    }
}

impl<K: LeafKind> HashLife<K> {
    fn new(kind: K, topology: Topology, memory: usize) -> Result<Self, AllocError> {
        Ok(Self {
            store: Store::new(memory)?,
            kind,
            topology,
            root: Root {
                id: EMPTY,
                level: MIN_ROOT_LEVEL,
            },
            centre: (0, 0),
        })
    }

    fn step_on_plane(&mut self, step: &Step) -> Result<(), StepError> {
        let padded = self.padded_for_step(step.size)?;
        let result = Root {
            id: self.compute(padded, step)?,
            level: padded.level - 1,
        };
        let root = self.shrunk(result)?;
        if !self.is_on_plane(root) {
            return Err(StepError::OutOfRange);
        }
        self.root = root;
        Ok(())
    }

    fn load_without_collecting(&mut self, cells: &Cells) -> Result<(), AllocError> {
        let (_, tree_level, tree_corner) = cells.tree();
        let mut level = tree_level.max(MIN_ROOT_LEVEL);
        let mut corner = tree_corner;
        if tree_level >= PLANE_LEVEL - 1 {
            // A tree this large may reach far outside the plane, so the plane itself is the root.
            level = PLANE_LEVEL;
            corner = (-i128::from(LIMIT), -i128::from(LIMIT));
        }

        let id = self.kind.import(&mut self.store, cells, level, corner)?;
        self.root = Root { id, level };
        let half_side = 1i128 << (level - 1);
        self.centre = (corner.0 + half_side, corner.1 + half_side);
        Ok(())
    }

    /// The cells of `root`, or `None` if any of them is outside the plane.
    fn export(&self, root: Root) -> Option<Cells> {
        if root.level > MAX_TREE_LEVEL + 1 {
            return None;
        }
        let half_side = 1i128 << (root.level - 1);
        if root.level <= MAX_TREE_LEVEL {
            return self.export_square(root.id, root.level, (-half_side, -half_side));
        }

        // The plane can reach further from our centre than the largest tree does, so a root of one
        // level more is exported a quadrant at a time.
        let offsets = [
            (-half_side, -half_side),
            (0, -half_side),
            (-half_side, 0),
            (0, 0),
        ];
        let mut cells = Cells::default();
        for (child, offset) in self.store.children(root.id).into_iter().zip(offsets) {
            let quadrant = self.export_square(child, MAX_TREE_LEVEL, offset)?;
            cells = cells.union(&quadrant);
        }
        Some(cells)
    }

    /// The cells of the square whose top-left corner is at `offset` from the centre.
    fn export_square(&self, id: Id, level: u32, offset: (i128, i128)) -> Option<Cells> {
        let corner = (self.centre.0 + offset.0, self.centre.1 + offset.1);
        self.kind.export(&self.store, id, level, corner)
    }

    /// `allowance` less the occupied 32x32 squares within a square, or `None` if it has more.
    fn subtract_leaves(&self, id: Id, level: u32, mut allowance: u64) -> Option<u64> {
        if id == EMPTY {
            return Some(allowance);
        }
        if level == LEAF_LEVEL {
            return allowance.checked_sub(1);
        }
        for child in self.store.children(id) {
            allowance = self.subtract_leaves(child, level - 1, allowance)?;
        }
        Some(allowance)
    }

    /// The root with so much empty space round it that the pattern can spread at the speed of light
    /// for a step of `size` without leaving the centre half, which is all that a step
    /// returns.
    fn padded_for_step(&mut self, size: StepSize) -> Result<Root, AllocError> {
        let mut root = self.root;
        // Half of the root's side must be at least the step.
        let min_level = size.log2() + 1 + u32::from(size.count() > 1);
        while root.level < min_level {
            root = self.grown(root)?;
        }
        // The first doubling is room to spread into, and the second is what the step cuts off.
        root = self.grown(root)?;
        self.grown(root)
    }

    /// Whether every live cell of `root` is on the plane.
    fn is_on_plane(&self, root: Root) -> bool {
        // Capping the level keeps the shift in range. A root that large overhangs the plane anyway.
        let half_side = 1i128 << (root.level.min(MAX_TREE_LEVEL + 1) - 1);
        let reach = self.centre.0.abs().max(self.centre.1.abs()) + half_side;
        // Exporting is slow, so the cells are looked at only if the square itself overhangs.
        reach <= i128::from(LIMIT) || self.export(root).is_some()
    }

    /// The same cells in the middle of a square of twice the side.
    fn grown(&mut self, root: Root) -> Result<Root, AllocError> {
        let [nw, ne, sw, se] = self.store.children(root.id);
        let children = [
            self.store.join([EMPTY, EMPTY, EMPTY, nw])?,
            self.store.join([EMPTY, EMPTY, ne, EMPTY])?,
            self.store.join([EMPTY, sw, EMPTY, EMPTY])?,
            self.store.join([se, EMPTY, EMPTY, EMPTY])?,
        ];
        Ok(Root {
            id: self.store.join(children)?,
            level: root.level + 1,
        })
    }

    /// The same cells in the smallest root that holds them.
    fn shrunk(&mut self, mut root: Root) -> Result<Root, AllocError> {
        while root.level > MIN_ROOT_LEVEL && self.has_empty_border(root.id) {
            let inner = self.store.inner_grandchildren(root.id);
            root = Root {
                id: self.store.join(inner)?,
                level: root.level - 1,
            };
        }
        Ok(root)
    }

    /// Whether the twelve grandchildren round the outside of `node` are all empty.
    fn has_empty_border(&self, node: Id) -> bool {
        for (quadrant, child) in self.store.children(node).into_iter().enumerate() {
            let mut outer = self.store.children(child);
            outer[opposite(quadrant)] = EMPTY;
            if outer != [EMPTY; 4] {
                return false;
            }
        }
        true
    }
}
