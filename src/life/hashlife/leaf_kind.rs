//! All that differs from one kind of leaf to another.

use super::arena::AllocError;
use super::interner::{Full, Item};
use super::items::Id;
use super::squares::Squares;
use super::store::Store;
use crate::life::Cells;

/// A way to hold the smallest squares, together with the rule that steps them.
pub trait LeafKind: Send + Sync {
    /// A leaf's cells. All zeros is empty space.
    type Leaf: Item;
    /// A leaf's side is 2 to this power. It is no larger than a leaf of [`Cells`].
    const LEVEL: u32;

    /// The centre of a square of four leaves after `generations`, which are at most half a leaf's
    /// side and start from an odd one if `odd`.
    fn step_block(
        &self,
        squares: &mut Squares<Self::Leaf>,
        leaves: [Id; 4],
        generations: u32,
        odd: bool,
    ) -> Result<Id, Full>;

    /// Adds the square of `cells` that has side 2^`level` and its top-left cell at `corner`.
    fn import(
        &self,
        store: &mut Store<Self::Leaf>,
        cells: &Cells,
        level: u32,
        corner: (i128, i128),
    ) -> Result<Id, AllocError>;

    /// The square `id` placed at `corner`, or `None` if any of its cells is then outside the plane.
    fn export(
        &self,
        store: &Store<Self::Leaf>,
        id: Id,
        level: u32,
        corner: (i128, i128),
    ) -> Option<Cells>;
}
