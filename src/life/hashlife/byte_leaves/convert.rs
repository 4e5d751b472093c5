//! Converts between nodes with byte leaves and the trees of [`Cells`](crate::life::Cells).
//!
//! Cells with states are several trees, here called layers: the occupied cells, and then a plane
//! for each bit of the state. They are walked together down to their 32x32 leaves, each of which is
//! a small tree of nodes. Both directions keep a memo, so their cost follows the distinct squares.

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::{Leaf, SIDE, leaf_at, put_leaf, quadrant_offset};
use crate::life::hashlife::arena::AllocError;
use crate::life::hashlife::interner::Full;
use crate::life::hashlife::items::{EMPTY, Id};
use crate::life::hashlife::squares::Squares;
use crate::life::hashlife::store::Store;
use crate::life::{LEAF_LEVEL, LEAF_SIDE, StateLeaf, Tree, leaf_planes, leaf_states};

/// The occupied cells, and a plane for each bit of a byte.
const MAX_LAYERS: usize = 9;

/// Adds the square whose layers are `trees`. A cell in a state that the rule doesn't have is left
/// out, so that the rule never has to look one up.
pub fn import(
    store: &mut Store<Leaf>,
    trees: &[Tree],
    level: u32,
    state_count: u16,
) -> Result<Id, AllocError> {
    let mut importer = Importer {
        store,
        layer_count: trees.len(),
        max_state: (state_count - 1) as u8,
        imported: FxHashMap::default(),
    };
    let empty = Tree::Empty;
    importer.square(from_fn(|layer| trees.get(layer).unwrap_or(&empty)), level)
}

/// The layers of the square `id`, with as many planes as `state_count` needs.
pub fn export(store: &Store<Leaf>, id: Id, level: u32, state_count: u16) -> Vec<Tree> {
    // The planes hold a state less one, which is at most the count less two.
    let plane_count = (u16::BITS - (state_count - 2).leading_zeros()) as usize;
    let mut exporter = Exporter {
        store,
        plane_count,
        exported: FxHashMap::default(),
    };
    exporter.square(id, level)[..=plane_count].to_vec()
}

struct Importer<'a> {
    store: &'a mut Store<Leaf>,
    /// The layers after these are empty.
    layer_count: usize,
    max_state: u8,
    /// The squares that are done, by the identities of their layers.
    imported: FxHashMap<[usize; MAX_LAYERS], Id>,
}

impl Importer<'_> {
    fn square(&mut self, layers: [&Tree; MAX_LAYERS], level: u32) -> Result<Id, AllocError> {
        let [occupied, ..] = layers;
        if occupied.is_empty() {
            return Ok(EMPTY);
        }
        let key = layers.map(Tree::identity);
        if let Some(&id) = self.imported.get(&key) {
            return Ok(id);
        }
        let id = if level == LEAF_LEVEL {
            let states = self.states(layers);
            self.store
                .with_room(|squares| intern_part(squares, &states, (0, 0), LEAF_SIDE))?
        } else {
            let mut children = [EMPTY; 4];
            for (quadrant, child) in children.iter_mut().enumerate() {
                let quarters = layers.map(|layer| layer.quarter(quadrant));
                *child = self.square(quarters, level - 1)?;
            }
            self.store.join(children)?
        };
        self.imported.insert(key, id);
        Ok(id)
    }

    /// The states in a square whose layers are leaves.
    fn states(&self, layers: [&Tree; MAX_LAYERS]) -> StateLeaf {
        let rows = layers.map(Tree::rows);
        let mut states = leaf_states(&rows[..self.layer_count]);
        for state in states.as_flattened_mut() {
            *state = if *state <= self.max_state { *state } else { 0 };
        }
        states
    }
}

/// Adds the square of this `side` that starts in column `x` and row `y` of `states`.
fn intern_part(
    squares: &mut Squares<Leaf>,
    states: &StateLeaf,
    (x, y): (usize, usize),
    side: usize,
) -> Result<Id, Full> {
    if side == SIDE {
        return squares.intern_leaf(&leaf_at(states, x, y));
    }
    let mut children = [EMPTY; 4];
    for (quadrant, child) in children.iter_mut().enumerate() {
        let (dx, dy) = quadrant_offset(quadrant, side / 2);
        *child = intern_part(squares, states, (x + dx, y + dy), side / 2)?;
    }
    squares.join(children)
}

struct Exporter<'a> {
    store: &'a Store<Leaf>,
    plane_count: usize,
    /// The squares that are done, so that equal squares are shared in the trees too.
    exported: FxHashMap<Id, [Tree; MAX_LAYERS]>,
}

impl Exporter<'_> {
    fn square(&mut self, id: Id, level: u32) -> [Tree; MAX_LAYERS] {
        let mut layers: [Tree; MAX_LAYERS] = Default::default();
        if id == EMPTY {
            return layers;
        }
        if let Some(known) = self.exported.get(&id) {
            return known.clone();
        }
        if level == LEAF_LEVEL {
            let mut states = [[0; LEAF_SIDE]; LEAF_SIDE];
            self.put_part(&mut states, 0, 0, LEAF_SIDE, id);
            for (layer, rows) in layers
                .iter_mut()
                .zip(leaf_planes(&states, self.plane_count))
            {
                *layer = Tree::leaf(rows);
            }
        } else {
            let children = self.store.children(id);
            let mut quarters = children.map(|child| self.square(child, level - 1));
            for (index, layer) in layers[..=self.plane_count].iter_mut().enumerate() {
                let subtrees = quarters
                    .each_mut()
                    .map(|quarter| std::mem::take(&mut quarter[index]));
                *layer = Tree::branch(level, subtrees);
            }
        }
        self.exported.insert(id, layers.clone());
        layers
    }

    /// Copies the square `id`, which has this `side`, to column `x` and row `y` of `states`.
    fn put_part(&self, states: &mut StateLeaf, x: usize, y: usize, side: usize, id: Id) {
        if id == EMPTY {
            return;
        }
        if side == SIDE {
            put_leaf(states, x, y, self.store.leaf(id));
            return;
        }
        for (quadrant, child) in self.store.children(id).into_iter().enumerate() {
            let (dx, dy) = quadrant_offset(quadrant, side / 2);
            self.put_part(states, x + dx, y + dy, side / 2, child);
        }
    }
}
