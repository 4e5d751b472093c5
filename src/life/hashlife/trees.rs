//! From the tree of two-state [`Cells`] to HashLife's squares, and back.

use rustc_hash::FxHashMap;

use super::arena::AllocError;
use super::interner::Full;
use super::items::{EMPTY, Id};
use super::leaf_kind::LeafKind;
use super::squares::Squares;
use super::store::Store;
use crate::life::{Cells, LEAF_LEVEL, Rows, Tree};

/// How a kind of leaf holds one leaf of a [`Tree`].
pub trait TreeLeaves: LeafKind {
    fn import_rows(squares: &mut Squares<Self::Leaf>, rows: &Rows) -> Result<Id, Full>;

    fn export_rows(store: &Store<Self::Leaf>, id: Id) -> Rows;
}

/// Does [`LeafKind::import`].
pub fn import_cells<K: TreeLeaves>(
    store: &mut Store<K::Leaf>,
    cells: &Cells,
    level: u32,
    corner: (i128, i128),
) -> Result<Id, AllocError> {
    let tree = cells.window(level, corner);
    import_tree::<K>(store, &tree, &mut FxHashMap::default())
}

/// Does [`LeafKind::export`].
pub fn export_cells<K: TreeLeaves>(
    store: &Store<K::Leaf>,
    id: Id,
    level: u32,
    corner: (i128, i128),
) -> Option<Cells> {
    let tree = export_tree::<K>(store, id, level, &mut FxHashMap::default());
    Cells::from_tree(tree, level, corner)
}

/// Adds the squares of `tree`. `imported` remembers subtrees by their identity, so that a shared
/// one is walked only once.
fn import_tree<K: TreeLeaves>(
    store: &mut Store<K::Leaf>,
    tree: &Tree,
    imported: &mut FxHashMap<usize, Id>,
) -> Result<Id, AllocError> {
    if let Some(&id) = imported.get(&tree.identity()) {
        return Ok(id);
    }
    let id = match tree {
        Tree::Empty => return Ok(EMPTY),
        Tree::Leaf(leaf) => store.with_room(|squares| K::import_rows(squares, &leaf.rows))?,
        Tree::Branch(branch) => {
            let mut children = [EMPTY; 4];
            for (child, subtree) in children.iter_mut().zip(&branch.quarters) {
                *child = import_tree::<K>(store, subtree, imported)?;
            }
            store.join(children)?
        }
    };
    imported.insert(tree.identity(), id);
    Ok(id)
}

/// The square `id` as a tree. `exported` remembers the squares that are done, so that equal squares
/// are shared in the tree too.
fn export_tree<K: TreeLeaves>(
    store: &Store<K::Leaf>,
    id: Id,
    level: u32,
    exported: &mut FxHashMap<Id, Tree>,
) -> Tree {
    if id == EMPTY {
        return Tree::Empty;
    }
    if let Some(tree) = exported.get(&id) {
        return tree.clone();
    }
    let tree = if level == LEAF_LEVEL {
        Tree::leaf(K::export_rows(store, id))
    } else {
        let subtrees = store
            .children(id)
            .map(|child| export_tree::<K>(store, child, level - 1, exported));
        Tree::branch(level, subtrees)
    };
    exported.insert(id, tree.clone());
    tree
}
