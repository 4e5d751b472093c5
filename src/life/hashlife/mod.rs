//! The engine for structure: Gosper's HashLife.
//!
//! The plane is a quadtree in which equal squares are the same node. The centre of a square is fixed by
//! the square for a quarter of its side in generations, so each node can remember that future, and a
//! pattern that repeats itself in space or time is computed only once. Leaves are 32x32: below that,
//! the SIMD kernel is quicker than looking things up.
//!
//! A step is all or nothing. One that is interrupted or runs out of memory leaves the pattern as it
//! was but keeps what it learnt, so collection never has to happen inside the recursion.

mod arena;
mod pool;
mod stepper;
mod store;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::arena::Refused;
use self::stepper::Stepper;
use self::store::{EMPTY, Id, Store};
use super::{Cells, Kernel, LEAF_LEVEL, LIMIT, Rect};

/// Roots are kept large enough that their grandchildren are nodes.
const MIN_LEVEL: u32 = LEAF_LEVEL + 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Interrupted,
    OutOfMemory,
    OutOfRange,
}

impl From<Refused> for Failure {
    fn from(_: Refused) -> Self {
        Self::OutOfMemory
    }
}

/// A square round the engine's centre.
#[derive(Clone, Copy)]
struct Root {
    id: Id,
    level: u32,
}

pub struct HashLife {
    store: Store,
    kernel: Arc<Kernel>,
    root: Root,
    centre: (i128, i128),
}

impl HashLife {
    pub fn new(kernel: Arc<Kernel>, memory: usize) -> Result<Self, Failure> {
        Ok(Self {
            store: Store::new(memory)?,
            kernel,
            root: Root {
                id: EMPTY,
                level: MIN_LEVEL,
            },
            centre: (0, 0),
        })
    }

    /// Replaces the pattern, keeping all that is known about squares.
    pub fn load(&mut self, cells: &Cells) -> Result<(), Failure> {
        let (tree, level, corner) = cells.tree();
        let (level, corner) = if level < 62 {
            (level.max(MIN_LEVEL), corner)
        } else {
            (63, (-i128::from(LIMIT), -i128::from(LIMIT)))
        };
        let tree = if (level, corner) == (cells.tree().1, cells.tree().2) {
            tree.clone()
        } else {
            cells.window(level, corner)
        };
        self.root.id = EMPTY;
        let id = self
            .store
            .import(&tree, &mut FxHashMap::default())
            .or_else(|Refused| {
                self.store.collect(EMPTY, false)?;
                self.store.import(&tree, &mut FxHashMap::default())
            })?;
        self.root = Root { id, level };
        self.centre = (corner.0 + (1 << (level - 1)), corner.1 + (1 << (level - 1)));
        Ok(())
    }

    pub fn cells(&self) -> Cells {
        self.export(self.root)
            .expect("steps that leave the plane are refused")
    }

    fn export(&self, Root { id, level }: Root) -> Option<Cells> {
        let export = |id: Id, level: u32, (x, y): (i128, i128)| {
            let tree = self.store.export(id, level, &mut FxHashMap::default());
            Cells::from_tree(tree, level, (self.centre.0 + x, self.centre.1 + y))
        };
        match level {
            ..=64 => export(id, level, (-1 << (level - 1), -1 << (level - 1))),
            // Trees stop at level 64, but the plane can reach further than that from our centre.
            65 => self.store.quarters(id).into_iter().zip(0..).try_fold(
                Cells::default(),
                |all, (quarter, at)| {
                    Some(all.union(&export(
                        quarter,
                        64,
                        ((at % 2 - 1) << 64, (at / 2 - 1) << 64),
                    )?))
                },
            ),
            _ => None,
        }
    }

    /// Counts occupied leaves, repeats included, but no further than `limit`.
    pub fn has_fewer_leaves_than(&self, limit: u64) -> bool {
        fn spend(store: &Store, id: Id, level: u32, budget: u64) -> Option<u64> {
            match (id, level) {
                (EMPTY, _) => Some(budget),
                (_, LEAF_LEVEL) => budget.checked_sub(1),
                _ => store
                    .quarters(id)
                    .into_iter()
                    .try_fold(budget, |left, part| spend(store, part, level - 1, left)),
            }
        }
        spend(&self.store, self.root.id, self.root.level, limit).is_some_and(|left| left > 0)
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }

    pub fn collect(&mut self, keep_results: bool) -> Result<(), Failure> {
        self.root.id = self.store.collect(self.root.id, keep_results)?;
        Ok(())
    }

    /// Advances 2^`exponent` generations on the endless plane, from an odd generation if `odd`.
    pub fn step(
        &mut self,
        exponent: u32,
        odd: bool,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(), Failure> {
        // The pattern must be able to spread at the speed of light without leaving the result.
        let mut root = self.root;
        while root.level < exponent + 1 {
            root = self.grown(root)?;
        }
        root = self.grown(root)?;
        root = self.grown(root)?;
        let mut stepper = Stepper {
            store: &mut self.store,
            kernel: &self.kernel,
            should_stop,
            exponent,
            odd,
            until_check: 0,
        };
        let id = stepper.of(root.id, root.level)?;
        let root = self.shrunk(Root {
            id,
            level: root.level - 1,
        })?;
        let reach = self.centre.0.abs().max(self.centre.1.abs()) + (1 << (root.level.min(65) - 1));
        if reach > LIMIT.into() && self.export(root).is_none() {
            return Err(Failure::OutOfRange);
        }
        self.root = root;
        Ok(())
    }

    /// One generation on a board with edges: copy in what is seen over them, step, and cut them off.
    pub fn step_bounded(
        &mut self,
        odd: bool,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(), Failure> {
        let (before, topology) = (self.cells(), self.kernel.rule.topology);
        let board = topology.area();
        let outside = |cell| {
            Rect::of_cell(cell)
                .grown(1)
                .cells()
                .filter(move |&near| !board.contains(near))
        };
        let mut ghosts = Vec::new();
        let (corner, far) = (board.corner(), (board.right, board.bottom));
        let (top_right, bottom_left) = ((board.right, board.top), (board.left, board.bottom));
        for (from, to) in [
            (corner, top_right),
            (corner, bottom_left),
            (far, top_right),
            (far, bottom_left),
        ] {
            before.for_each_in(Rect::spanning(from, to), |cell| {
                // Whoever this cell sees over an edge sees it too.
                let watchers = outside(cell).filter_map(|near| topology.wrap(near));
                ghosts.extend(
                    watchers
                        .flat_map(outside)
                        .filter(|&ghost| topology.wrap(ghost) == Some(cell)),
                );
            });
        }
        let stepped = self
            .load(&before.union(&ghosts.into_iter().collect()))
            .and_then(|()| self.step(0, odd, should_stop));
        let after = if stepped.is_ok() {
            self.cells().clipped(board)
        } else {
            before.clone()
        };
        self.load(&after)
            .or_else(|failure| self.load(&before).and(Err(failure)))
            .and(stepped)
    }

    fn grown(&mut self, Root { id, level }: Root) -> Result<Root, Failure> {
        self.store.reserve()?;
        let quarters = self.store.quarters(id);
        let padded = std::array::from_fn(|at| {
            self.store.join(std::array::from_fn(|part| {
                if part == 3 - at { quarters[at] } else { EMPTY }
            }))
        });
        Ok(Root {
            id: self.store.join(padded),
            level: level + 1,
        })
    }

    fn shrunk(&mut self, mut root: Root) -> Result<Root, Failure> {
        while root.level > MIN_LEVEL {
            let parts = self
                .store
                .quarters(root.id)
                .map(|quarter| self.store.quarters(quarter));
            if (0..4).any(|at| (0..4).any(|part| part != 3 - at && parts[at][part] != EMPTY)) {
                break;
            }
            self.store.reserve()?;
            root = Root {
                id: self.store.join(std::array::from_fn(|at| parts[at][3 - at])),
                level: root.level - 1,
            };
        }
        Ok(root)
    }
}
