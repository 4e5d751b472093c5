//! Reads the states of cells, and puts cells together from their layers.

use std::iter::once;
use std::sync::Arc;

use super::square::Corner;
use super::state_leaf::{add_layer, planes_needed, planes_of};
use super::{Cells, LEAF_SIDE, Rows, StateBuilder, StateLeaf, Tree, leaf_states};
use crate::life::{Cell, Rect};

impl Cells {
    /// The `occupied` cells, with the states that `planes` give them. The planes have two states
    /// and lie within `occupied`. Any of them may be empty.
    pub fn from_planes(mut occupied: Self, mut planes: Vec<Self>) -> Self {
        while planes.last().is_some_and(Self::is_empty) {
            planes.pop();
        }
        occupied.planes = if planes.is_empty() {
            None
        } else {
            Some(Arc::from(planes))
        };
        occupied
    }

    /// Cells in state 0 or outside the plane are left out. A cell that is given more than once gets
    /// the last of its states.
    pub fn from_states(cells: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        let mut sorted: Vec<(Cell, u8)> = cells.into_iter().collect();
        // The sort is stable, so the states of one cell stay in their order.
        sorted.sort_by_key(|&((x, y), _)| (y, x));
        let mut builder = StateBuilder::default();
        for repeats in sorted.chunk_by(|a, b| a.0 == b.0) {
            if let Some(&(cell, state)) = repeats.last()
                && Rect::PLANE.contains(cell)
            {
                builder.add_cell(cell, state);
            }
        }
        builder.build()
    }

    /// The reverse of [`aligned`](Self::aligned). Returns `None` if a cell would lie outside the
    /// plane.
    pub fn from_aligned(trees: Vec<Tree>, level: u32, corner: Corner) -> Option<Self> {
        let mut trees = trees.into_iter();
        let occupied = Self::from_tree(trees.next().unwrap_or_default(), level, corner)?;
        let mut planes = Vec::new();
        for tree in trees {
            planes.push(Self::from_tree(tree, level, corner)?);
        }
        Some(Self::from_planes(occupied, planes))
    }

    /// The same [`window`](Self::window) on the occupied cells and then on each plane, so that the
    /// trees can be walked side by side.
    pub fn aligned(&self, level: u32, corner: Corner) -> Vec<Tree> {
        let layers = once(self).chain(self.planes());
        layers.map(|layer| layer.window(level, corner)).collect()
    }

    /// Whether any cell is in a state above 1.
    pub fn has_states(&self) -> bool {
        self.planes.is_some()
    }

    /// The same cells, all in state 1.
    pub fn occupied(&self) -> Self {
        Self::two_state(self.root.clone(), self.square)
    }

    /// Plane `i` holds the cells in which bit `i` of `state - 1` is set. The last is never empty.
    #[inline]
    pub fn planes(&self) -> &[Self] {
        self.planes.as_deref().unwrap_or_default()
    }

    /// One of the planes. Those after the last are empty.
    pub(super) fn plane(&self, index: usize) -> Self {
        self.planes().get(index).cloned().unwrap_or_default()
    }

    pub(super) fn map_planes(&self, map: impl Fn(&Self) -> Self) -> Vec<Self> {
        self.planes().iter().map(map).collect()
    }

    /// The same cells, all in `state`. In state 0 there are none.
    pub fn painted(&self, state: u8) -> Self {
        if state == 0 {
            return Self::default();
        }
        let mut planes = vec![Self::default(); planes_needed(state)];
        for index in planes_of(state) {
            planes[index] = self.occupied();
        }
        Self::from_planes(self.occupied(), planes)
    }

    pub fn state_at(&self, cell: Cell) -> u8 {
        if !self.contains(cell) {
            return 0;
        }
        let mut state = 1;
        for (index, plane) in self.planes().iter().enumerate() {
            state += u8::from(plane.contains(cell)) << index;
        }
        state
    }

    /// Every occupied leaf with its corner, as lazily as [`leaves`](Self::leaves).
    pub fn state_leaves(&self) -> impl Iterator<Item = (Cell, StateLeaf)> {
        self.leaves()
            .map(move |(corner, rows)| (corner, self.states_of_leaf(corner, rows)))
    }

    /// Calls `visit` with the corner and the states of each occupied leaf that reaches into `area`.
    pub fn for_each_state_leaf(&self, area: Rect, mut visit: impl FnMut(Cell, &StateLeaf)) {
        self.for_each_leaf(area, |corner, rows| {
            visit(corner, &self.states_of_leaf(corner, rows));
        });
    }

    /// The states of the leaf at `corner`, whose `occupied` cells are known.
    fn states_of_leaf(&self, corner: Cell, occupied: &Rows) -> StateLeaf {
        let mut states = leaf_states(&[occupied]);
        for (index, plane) in self.planes().iter().enumerate() {
            add_layer(&mut states, &plane.rows_at(corner), index);
        }
        states
    }

    /// The state of every cell of `area`, row by row. The caller keeps the area small.
    pub fn states_in(&self, area: Rect) -> Vec<u8> {
        let width = area.width() as usize;
        let mut states = vec![0; width * area.height() as usize];
        self.for_each_state_leaf(area, |corner, leaf| {
            let square = Rect::sized(corner, LEAF_SIDE as i64, LEAF_SIDE as i64);
            let Some(overlap) = square.intersection(area) else {
                return;
            };
            let length = overlap.width() as usize;
            let column_in_leaf = (overlap.left - square.left) as usize;
            let column_in_area = (overlap.left - area.left) as usize;
            for y in overlap.top..=overlap.bottom {
                let source = &leaf[(y - square.top) as usize][column_in_leaf..];
                let start = (y - area.top) as usize * width + column_in_area;
                states[start..start + length].copy_from_slice(&source[..length]);
            }
        });
        states
    }

    /// Every occupied cell with its state, sorted. The caller checks that they can be listed.
    pub fn to_state_vec(&self) -> Vec<(Cell, u8)> {
        let mut cells = Vec::new();
        for ((left, top), leaf) in self.state_leaves() {
            for (y, row) in (top..).zip(&leaf) {
                let occupied = (left..).zip(row).filter(|&(_, &state)| state != 0);
                cells.extend(occupied.map(|(x, &state)| ((x, y), state)));
            }
        }
        cells.sort_unstable();
        cells
    }
}
