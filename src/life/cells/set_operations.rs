//! Union, difference, symmetric difference and clipping.
//!
//! All four are one algorithm, with a different bitwise operator at the leaves:
//!
//! 1. Choose a frame: a square that covers the result, and has the root of one set as a node.
//! 2. Make a tree of each set in that frame. For the set that the frame lines up with, this only
//!    adds levels on top. The other is cut anew by [`Cells::window`].
//! 3. Walk the two trees side by side. Where one is empty, or both are the same node, the answer is
//!    either that node or nothing, and the walk need go no deeper.
//!
//! The walk remembers each pair of nodes that it has met, so its cost follows the number of
//! distinct nodes and not the population.
//!
//! That settles which cells are occupied. Each plane of states is then combined in the same way.

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::square::Square;
use super::tree::MAX_LEVEL;
use super::{Cells, LEAF_LEVEL, Tree};
use crate::life::Rect;

/// Combines two rows of cells bit by bit. It must give a dead cell where both are dead.
type Operator = fn(u32, u32) -> u32;

/// The result for each pair of nodes, by their identities.
type Memo = FxHashMap<[usize; 2], Tree>;

/// The two states of a cell, for asking an [`Operator`] what it does with them.
const DEAD: u32 = 0;
const ALIVE: u32 = 1;

impl Cells {
    /// The cells that are in either set. One that is in both has its state from `other`.
    pub fn union(&self, other: &Self) -> Self {
        let occupied = self.combined(other, |a, b| a | b);
        let planes = self.merge_planes(other, |own, others| own.without(other).union(others));
        Self::from_planes(occupied, planes)
    }

    /// The union with cells of which none is here, for a caller that must be able to give up.
    ///
    /// Two trees that don't line up can make as many nodes as the product of their own. So `check`
    /// is called before each new node, and its first error ends the work.
    pub fn try_join<E>(
        &self,
        other: &Self,
        mut check: impl FnMut() -> Result<(), E>,
    ) -> Result<Self, E> {
        let (Some(own_bounds), Some(other_bounds)) = (self.bounds(), other.bounds()) else {
            let only = if self.is_empty() { other } else { self };
            return Ok(only.clone());
        };
        // One frame for all the layers, so that none has to be cut anew to be walked with another.
        let frame = self.frame_around(own_bounds.union(other_bounds));
        let mut outcome: Result<(), E> = Ok(());
        let mut may_add = || {
            if outcome.is_ok() {
                outcome = check();
            }
            outcome.is_ok()
        };
        let mut join = |own: &Self, others: &Self| {
            let a = own.window_while(frame.level, frame.corner, &mut may_add);
            let b = others.window_while(frame.level, frame.corner, &mut may_add);
            let memo = &mut Memo::default();
            let root = combine(&a, &b, frame.level, |a, b| a | b, memo, &mut may_add);
            Self::trimmed(root, frame)
        };
        let occupied = join(self, other);
        let plane_count = self.planes().len().max(other.planes().len());
        let planes: Vec<Self> = (0..plane_count)
            .map(|index| join(&self.plane(index), &other.plane(index)))
            .collect();
        outcome?;
        Ok(Self::from_planes(occupied, planes))
    }

    /// The cells that are not in `other`, in whatever state.
    pub fn without(&self, other: &Self) -> Self {
        let occupied = self.combined(other, |a, b| a & !b);
        Self::from_planes(occupied, self.map_planes(|plane| plane.without(other)))
    }

    /// These cells, with those of `other` flipped between live and dead. A cell that is in just one
    /// of the sets keeps the state that it has there.
    pub fn toggled(&self, other: &Self) -> Self {
        let occupied = self.combined(other, |a, b| a ^ b);
        let planes = self.merge_planes(other, |own, others| {
            own.without(other).union(&others.without(self))
        });
        Self::from_planes(occupied, planes)
    }

    /// Whether `other` has all of these cells, in the same states.
    pub fn is_within(&self, other: &Self) -> bool {
        let has_states = self.has_states() || other.has_states();
        self.without(other).is_empty() && (!has_states || other.union(self) == *other)
    }

    /// Only the cells inside `area`.
    pub fn clipped(&self, area: Rect) -> Self {
        let Some(bounds) = self.bounds() else {
            return Self::default();
        };
        let Some(kept) = bounds.intersection(area) else {
            return Self::default();
        };
        if kept == bounds {
            return self.clone();
        }
        let occupied = self.combined(&Self::filled(kept), |a, b| a & b);
        Self::from_planes(occupied, self.map_planes(|plane| plane.clipped(area)))
    }

    /// Merges each plane of these cells with the same plane of `other`. Either may be empty.
    fn merge_planes(&self, other: &Self, merge: impl Fn(&Self, &Self) -> Self) -> Vec<Self> {
        let plane_count = self.planes().len().max(other.planes().len());
        (0..plane_count)
            .map(|index| merge(&self.plane(index), &other.plane(index)))
            .collect()
    }

    /// Applies `operator` to the occupied cells of both sets. The result has two states.
    pub(super) fn combined(&self, other: &Self, operator: Operator) -> Self {
        let joint_bounds = match (self.bounds(), other.bounds()) {
            (Some(first), Some(second)) => first.union(second),
            (Some(only), None) | (None, Some(only)) => only,
            (None, None) => return Self::default(),
        };

        // Only the tree that is not aligned with the frame is rebuilt, so let that be the smaller
        // one. A result that is a subset of `self` stays aligned with it, and shares its nodes.
        // It also needs no more of `other` than lies in the square of `self`.
        let is_subset_of_self = operator(DEAD, ALIVE) == DEAD;
        let frame = if is_subset_of_self {
            self.square
        } else if self.leaf_count() >= other.leaf_count() {
            self.frame_around(joint_bounds)
        } else {
            other.frame_around(joint_bounds)
        };

        let a = self.window(frame.level, frame.corner);
        let b = other.window(frame.level, frame.corner);
        let memo = &mut Memo::default();
        let root = combine(&a, &b, frame.level, operator, memo, &mut || true);
        Self::trimmed(root, frame)
    }

    /// A square that covers `area` and has this tree's root as one of its nodes. If that would be
    /// too large for a tree, it is the plane itself.
    fn frame_around(&self, area: Rect) -> Square {
        let mut frame = self.square;
        while !frame.encloses(area) {
            if frame.level == MAX_LEVEL {
                return Square::PLANE;
            }
            frame = frame.doubled_towards(area);
        }
        frame
    }
}

/// Applies `operator` to two trees of `level` that cover the same square. `may_add` is asked before
/// each new node, and those that it refuses are left empty.
fn combine(
    a: &Tree,
    b: &Tree,
    level: u32,
    operator: Operator,
    memo: &mut Memo,
    may_add: &mut impl FnMut() -> bool,
) -> Tree {
    if b.is_empty() {
        return all_or_nothing(a, operator(ALIVE, DEAD));
    }
    if a.is_empty() {
        return all_or_nothing(b, operator(DEAD, ALIVE));
    }
    if a.identity() == b.identity() {
        return all_or_nothing(a, operator(ALIVE, ALIVE));
    }

    let key = [a.identity(), b.identity()];
    if let Some(known) = memo.get(&key) {
        return known.clone();
    }
    if !may_add() {
        return Tree::Empty;
    }
    let tree = if level == LEAF_LEVEL {
        Tree::leaf(from_fn(|y| operator(a.rows()[y], b.rows()[y])))
    } else {
        let quarters = from_fn(|quadrant| {
            let a_quarter = a.quarter(quadrant);
            let b_quarter = b.quarter(quadrant);
            combine(a_quarter, b_quarter, level - 1, operator, memo, may_add)
        });
        Tree::branch(level, quarters)
    };
    memo.insert(key, tree.clone());
    tree
}

/// What is left of `tree` when every one of its live cells ends in the same `state`.
fn all_or_nothing(tree: &Tree, state: u32) -> Tree {
    if state == DEAD {
        Tree::Empty
    } else {
        tree.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_shares_the_nodes_that_it_leaves_alone() {
        let before = Cells::from_iter([(0, 0), (40, 0)]);
        let after = before.union(&Cells::from_iter([(41, 1)]));

        assert_eq!(after.to_vec(), [(0, 0), (40, 0), (41, 1)]);
        assert_eq!(
            after.root.quarter(0).identity(),
            before.root.quarter(0).identity()
        );
    }

    #[test]
    fn a_join_keeps_the_states_and_ends_at_the_first_error() {
        let here = [((0, 0), 3), ((90, 0), 1)];
        let there = [((7, 1), 2), ((-300, 5), 6)];
        let first = Cells::from_states(here);
        let second = Cells::from_states(there);
        let joined = first.try_join(&second, || Ok::<(), u32>(()));
        assert_eq!(
            joined,
            Ok(Cells::from_states(here.into_iter().chain(there)))
        );

        let mut checks = 0u32;
        let refused = first.try_join(&second, || {
            checks += 1;
            if checks < 2 { Ok(()) } else { Err(checks) }
        });
        assert_eq!(refused, Err(2));
    }

    #[test]
    fn a_union_can_span_the_plane() {
        let first = Rect::PLANE.corner();
        let last = (Rect::PLANE.right, Rect::PLANE.bottom);
        let both = Cells::from_iter([last]).union(&Cells::from_iter([first]));
        assert_eq!(both.bounds(), Some(Rect::PLANE));
        assert_eq!(both.population(), 2);
    }
}
