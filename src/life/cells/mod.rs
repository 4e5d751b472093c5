//! A set of live cells, of any size, each with a state.
//!
//! The cells are held in a quadtree. A square of side 2^level is cut into four quarters, and those
//! again, down to leaves that are 32x32 bitmaps. An empty square takes no memory at any level.
//!
//! A node is never changed, and it knows neither its position nor its level. Any number of parents
//! can therefore point to it, in one tree or in several. An edit builds new nodes only along the
//! paths to the cells that change, and shares the rest with the tree that it started from:
//!
//! ```text
//!    before      after
//!     /   \      /   \
//!    A     shared     A'
//! ```
//!
//! Only the root has a position, so moving a pattern changes two numbers. The price is that the
//! squares of two trees need not line up, and `window` must then cut one of them to fit the other.
//!
//! A tree with a few hundred distinct nodes can stand for more cells than could ever be listed. The
//! operations that build trees keep a memo by node address, so that their cost follows the number
//! of distinct nodes and not the population.
//!
//! # More than two states
//!
//! The tree says only which cells are *occupied*, that is, not in state 0. Their states are in
//! *planes*, which are two-state sets themselves. Plane `i` holds the cells in which bit `i` of
//! `state - 1` is set:
//!
//! ```text
//!   state      0  1  2  3  4  5
//!   occupied   .  o  o  o  o  o
//!   plane 0    .  .  o  .  o  .
//!   plane 1    .  .  .  o  o  .
//!   plane 2    .  .  .  .  .  o
//! ```
//!
//! So two states need no plane, and moving, turning or clipping does the same to each *layer*: the
//! occupied cells and every plane. The layers' trees need not line up with each other.

mod builder;
mod by_state;
mod density;
mod fill;
mod memory;
mod orient;
mod query;
mod set_operations;
mod square;
mod state_builder;
mod state_leaf;
mod states;
mod tree;
mod window;

use std::fmt;
use std::sync::Arc;

pub use builder::Builder;
pub use state_builder::StateBuilder;
pub use state_leaf::{StateLeaf, leaf_planes, leaf_states};
pub use tree::{LEAF_LEVEL, LEAF_SIDE, Rows, Tree};

use self::square::{Corner, Square};
use super::{Cell, Rect};

/// The most cells that `Debug` lists. A larger set is summarised, to keep the output readable.
const MAX_DEBUG_CELLS: u128 = 200;

/// A set of live cells on the plane, each in a state from 1 to 255.
///
/// It is cheap to clone and to move about, and is never changed in place. The same value therefore
/// serves as the picture on screen, an undo step and a rewind checkpoint.
///
/// Whatever counts or finds cells takes all of those states as alive. Whatever makes new cells out
/// of these keeps their states.
#[derive(Clone)]
pub struct Cells {
    /// The occupied cells.
    root: Tree,
    /// The part of the plane that `root` covers.
    square: Square,
    /// `None` if no state is above 1. Otherwise the last plane is not empty.
    planes: Option<Arc<[Cells]>>,
}

impl Default for Cells {
    fn default() -> Self {
        let square = Square {
            level: LEAF_LEVEL,
            corner: (0, 0),
        };
        Self::two_state(Tree::Empty, square)
    }
}

impl Cells {
    #[inline(always)]
    fn two_state(root: Tree, square: Square) -> Self {
        Self {
            root,
            square,
            planes: None,
        }
    }

    /// The cells of a tree of side 2^`level` whose top-left cell is at `corner`. Returns `None` if
    /// a live cell would lie outside the plane.
    pub fn from_tree(root: Tree, level: u32, corner: Corner) -> Option<Self> {
        let cells = Self::trimmed(root, Square { level, corner });
        if cells.is_within_plane() {
            Some(cells)
        } else {
            None
        }
    }

    /// Drops the levels at the top of the tree that have a single occupied quarter.
    fn trimmed(mut root: Tree, mut square: Square) -> Self {
        if root.is_empty() {
            return Self::default();
        }
        while square.level > LEAF_LEVEL {
            let Some(quadrant) = root.only_occupied_quadrant() else {
                break;
            };
            root = root.quarter(quadrant).clone();
            square = square.quarter(quadrant);
        }
        Self::two_state(root, square)
    }

    fn is_within_plane(&self) -> bool {
        let Some(extent) = self.root.extent() else {
            return true;
        };
        let plane = i128::from(Rect::PLANE.left)..=i128::from(Rect::PLANE.right);
        let (x, y) = self.square.corner;
        let sides = [
            x + i128::from(extent.left),
            y + i128::from(extent.top),
            x + i128::from(extent.right),
            y + i128::from(extent.bottom),
        ];
        sides.iter().all(|side| plane.contains(side))
    }

    /// The root of the occupied cells, its level, and the position of its top-left cell.
    pub fn tree(&self) -> (&Tree, u32, Corner) {
        (&self.root, self.square.level, self.square.corner)
    }

    pub fn is_empty(&self) -> bool {
        self.root.is_empty()
    }

    pub fn population(&self) -> u128 {
        self.root.population()
    }

    /// How many 32x32 squares hold a live cell: a measure of the work to step them one by one.
    pub fn leaf_count(&self) -> u64 {
        self.root.size().leaves
    }

    /// The smallest rectangle that holds every live cell, if there are any.
    pub fn bounds(&self) -> Option<Rect> {
        self.square.bounds_of(&self.root)
    }

    /// These cells moved by `offset`. Returns `None` if that takes a cell outside the plane.
    pub fn translated(&self, offset: Cell) -> Option<Self> {
        let x = self.square.corner.0 + i128::from(offset.0);
        let y = self.square.corner.1 + i128::from(offset.1);
        let occupied = Self::from_tree(self.root.clone(), self.square.level, (x, y))?;
        let mut planes = Vec::new();
        for plane in self.planes() {
            planes.push(plane.translated(offset)?);
        }
        Some(Self::from_planes(occupied, planes))
    }

    /// These cells moved so that the corner of their bounds is at `corner`, if they fit there.
    pub fn placed_at(&self, corner: Cell) -> Option<Self> {
        let Some(bounds) = self.bounds() else {
            return Some(Self::default());
        };
        let offset_x = corner.0.checked_sub(bounds.left)?;
        let offset_y = corner.1.checked_sub(bounds.top)?;
        self.translated((offset_x, offset_y))
    }

    /// How far these cells must move to become `other`, if they can. No cells have no place to move.
    pub fn shift_to(&self, other: &Self) -> Option<Cell> {
        let from = self.bounds()?;
        let to = other.bounds()?;
        let shift = (to.left - from.left, to.top - from.top);
        (self.translated(shift)? == *other).then_some(shift)
    }

    /// Whether these are the very same value, which is known without looking at the cells.
    pub fn is_same(&self, other: &Self) -> bool {
        let mut plane_pairs = self.planes().iter().zip(other.planes());
        self.root.identity() == other.root.identity()
            && self.square.corner == other.square.corner
            && self.planes().len() == other.planes().len()
            && plane_pairs.all(|(own, others)| own.is_same(others))
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        if self.is_same(other) {
            return true;
        }
        // The roots know their populations and bounds, so most differences show without a walk.
        self.population() == other.population()
            && self.bounds() == other.bounds()
            && self.planes() == other.planes()
            && self.combined(other, |a, b| a ^ b).is_empty()
    }
}

/// The cells are in state 1. Those outside the plane are left out.
impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut builder = Builder::default();
        for cell in cells {
            if Rect::PLANE.contains(cell) {
                builder.add_bits(cell, 1);
            }
        }
        builder.build()
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.population() > MAX_DEBUG_CELLS {
            write!(f, "{} cells in {:?}", self.population(), self.bounds())
        } else if self.has_states() {
            self.to_state_vec().fmt(f)
        } else {
            self.to_vec().fmt(f)
        }
    }
}
