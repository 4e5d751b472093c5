//! Selects, counts and changes cells by their state, at a cost that follows the distinct nodes.
//!
//! A cell's state is spread over all the layers. So the layers are cut to line up, and are then
//! walked side by side as a *stack* of nodes that cover the same square. Equal stacks hold equal
//! states, so each is worked on once.
//!
//! At a leaf, each plane splits the cells into those that it holds and the rest. After the last
//! plane every part is of one state. Empty parts are dropped on the way, so that the work follows
//! the states that are present.

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::state_leaf::{MAX_PLANES, planes_needed, planes_of};
use super::tree::occupied_columns;
use super::{Cells, LEAF_LEVEL, LEAF_SIDE, Rows, Tree};

/// The occupied cells, and the most planes.
const MAX_LAYERS: usize = 1 + MAX_PLANES;
/// How many states there can be, counting state 0.
const MAX_STATES: usize = 1 << MAX_PLANES;

/// The identities of a stack's nodes.
type StackKey = [usize; MAX_LAYERS];
/// The nodes that a stack has been mapped to.
type Mapped = [Tree; MAX_LAYERS];

impl Cells {
    /// The cells that are in `state`, as a two-state set. For state 0 it is empty.
    pub fn in_state(&self, state: u8) -> Self {
        if state == 0 || planes_needed(state) > self.planes().len() {
            return Self::default();
        }
        let mut cells = self.occupied();
        // The high planes are usually the smallest, so they narrow the choice soonest.
        for (index, plane) in self.planes().iter().enumerate().rev() {
            cells = if ((state - 1) >> index) & 1 == 1 {
                plane.combined(&cells, |a, b| a & b)
            } else {
                cells.without(plane)
            };
        }
        cells
    }

    /// The highest state of any cell, or 0 if there are none.
    pub fn max_state(&self) -> u8 {
        let Some((top_plane, lower_planes)) = self.planes().split_last() else {
            return u8::from(!self.is_empty());
        };
        // From the highest bit down, only the cells that have it stay in the running, if any do.
        let mut leaders = top_plane.clone();
        let mut bits = 1u8 << lower_planes.len();
        for (index, plane) in lower_planes.iter().enumerate().rev() {
            let with_bit = leaders.combined(plane, |a, b| a & b);
            if !with_bit.is_empty() {
                leaders = with_bit;
                bits |= 1 << index;
            }
        }
        bits + 1
    }

    /// Each state that some cell is in, from the lowest, with the number of its cells.
    pub fn state_counts(&self) -> Vec<(u8, u128)> {
        let trees = self.aligned(self.square.level, self.square.corner);
        let counts = count_states(Stack::of(&trees), self.square.level);
        let by_state = (0..=u8::MAX).zip(counts);
        by_state.filter(|&(_, count)| count > 0).collect()
    }

    /// These cells with each state replaced. `map` is asked only about the states of occupied
    /// cells, and empties a cell by giving 0.
    pub fn map_states(&self, map: impl Fn(u8) -> u8) -> Self {
        if self.is_empty() {
            return Self::default();
        }
        if !self.has_states() {
            return self.painted(map(1));
        }
        let trees = self.aligned(self.square.level, self.square.corner);
        let mut memo = FxHashMap::default();
        let mapped = map_stack(Stack::of(&trees), self.square.level, &map, &mut memo);
        let [occupied, planes @ ..] = mapped.map(|root| Self::trimmed(root, self.square));
        Self::from_planes(occupied, Vec::from(planes))
    }
}

/// The nodes that cover one square: that of the occupied cells, and then that of each plane.
#[derive(Clone, Copy)]
struct Stack<'a>([&'a Tree; MAX_LAYERS]);

impl<'a> Stack<'a> {
    fn of(trees: &'a [Tree]) -> Self {
        Self(from_fn(|layer| trees.get(layer).unwrap_or(&Tree::Empty)))
    }

    fn occupied(self) -> &'a Tree {
        self.0[0]
    }

    fn has_states(self) -> bool {
        self.0[1..].iter().any(|plane| !plane.is_empty())
    }

    fn key(self) -> StackKey {
        self.0.map(Tree::identity)
    }

    fn quarter(self, quadrant: usize) -> Self {
        Self(self.0.map(|tree| tree.quarter(quadrant)))
    }

    /// Calls `visit` with each state in a stack of leaves, and with the cells that are in it.
    fn for_each_state(self, mut visit: impl FnMut(u8, &Rows)) {
        split_by_planes(self.occupied().rows(), &self.0[1..], 1, &mut visit);
    }
}

/// Splits `cells` by the last of `planes`, and then each part by the others. `state` is what the
/// cells would have if they were in none of these planes.
fn split_by_planes(cells: &Rows, planes: &[&Tree], state: u8, visit: &mut impl FnMut(u8, &Rows)) {
    if occupied_columns(cells) == 0 {
        return;
    }
    let Some(index) = planes.iter().rposition(|plane| !plane.is_empty()) else {
        visit(state, cells);
        return;
    };
    let plane = planes[index].rows();
    let outside: Rows = from_fn(|y| cells[y] & !plane[y]);
    let inside: Rows = from_fn(|y| cells[y] & plane[y]);
    split_by_planes(&outside, &planes[..index], state, visit);
    // No cell is in all eight planes, so the sum wraps only for a part that is empty.
    let state_inside = state.wrapping_add(1 << index);
    split_by_planes(&inside, &planes[..index], state_inside, visit);
}

/// How many cells are in each state. This goes down a level at a time, and keeps each distinct
/// stack of a level once, with the number of its copies.
fn count_states(root: Stack<'_>, root_level: u32) -> [u128; MAX_STATES] {
    let mut counts = [0u128; MAX_STATES];
    let mut stacks = vec![(root, 1u128)];
    for level in (LEAF_LEVEL..=root_level).rev() {
        let mut below: FxHashMap<StackKey, (Stack<'_>, u128)> = FxHashMap::default();
        for (stack, copies) in stacks {
            if !stack.has_states() {
                counts[1] += copies * stack.occupied().population();
            } else if level == LEAF_LEVEL {
                stack.for_each_state(|state, rows| {
                    let population: u32 = rows.iter().map(|row| row.count_ones()).sum();
                    counts[usize::from(state)] += copies * u128::from(population);
                });
            } else {
                for quadrant in 0..4 {
                    let quarter = stack.quarter(quadrant);
                    below.entry(quarter.key()).or_insert((quarter, 0)).1 += copies;
                }
            }
        }
        stacks = below.into_values().collect();
    }
    counts
}

/// Applies `map` to a stack of `level`. A node that comes out as it was is shared, not copied.
fn map_stack(
    stack: Stack<'_>,
    level: u32,
    map: &impl Fn(u8) -> u8,
    memo: &mut FxHashMap<StackKey, Mapped>,
) -> Mapped {
    if stack.occupied().is_empty() {
        return Mapped::default();
    }
    if let Some(known) = memo.get(&stack.key()) {
        return known.clone();
    }
    let mapped: Mapped = if level == LEAF_LEVEL {
        let rows = map_rows(stack, map);
        from_fn(|layer| leaf_or_same(rows[layer], stack.0[layer]))
    } else {
        let mut parts: [Mapped; 4] =
            from_fn(|quadrant| map_stack(stack.quarter(quadrant), level - 1, map, memo));
        from_fn(|layer| {
            let quarters = from_fn(|quadrant| std::mem::take(&mut parts[quadrant][layer]));
            branch_or_same(level, quarters, stack.0[layer])
        })
    };
    memo.insert(stack.key(), mapped.clone());
    mapped
}

/// The rows of each layer, once `map` has been applied to a stack of leaves.
fn map_rows(stack: Stack<'_>, map: &impl Fn(u8) -> u8) -> [Rows; MAX_LAYERS] {
    let mut layers = [[0; LEAF_SIDE]; MAX_LAYERS];
    stack.for_each_state(|state, cells| {
        let new_state = map(state);
        if new_state == 0 {
            return;
        }
        add_rows(&mut layers[0], cells);
        for index in planes_of(new_state) {
            add_rows(&mut layers[1 + index], cells);
        }
    });
    layers
}

fn add_rows(rows: &mut Rows, added: &Rows) {
    for (row, bits) in rows.iter_mut().zip(added) {
        *row |= bits;
    }
}

fn leaf_or_same(rows: Rows, old: &Tree) -> Tree {
    if rows == *old.rows() {
        old.clone()
    } else {
        Tree::leaf(rows)
    }
}

fn branch_or_same(level: u32, quarters: [Tree; 4], old: &Tree) -> Tree {
    let is_same =
        |quadrant: usize| quarters[quadrant].identity() == old.quarter(quadrant).identity();
    if (0..4).all(is_same) {
        old.clone()
    } else {
        Tree::branch(level, quarters)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_states_shares_the_tree_of_occupied_cells() {
        let before = Cells::from_states([((0, 0), 2), ((100, 7), 3)]);
        let after = before.map_states(|state| state + 1);
        assert_eq!(after.to_state_vec(), [((0, 0), 3), ((100, 7), 4)]);
        assert!(after.occupied().is_same(&before.occupied()));
    }
}
