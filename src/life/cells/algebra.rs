//! New sets of cells from old ones. Each operation remembers the subtrees it has met, so its cost
//! follows the number of distinct nodes and not the population.

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::{Cells, Corner, LEAF_LEVEL, LEAF_SIDE, Rows, Tree, quarter_corner};
use crate::life::{LIMIT, Orientation, Rect};

/// The square that is exactly the plane.
const PLANE_FRAME: (u32, Corner) = (63, (-LIMIT as i128, -LIMIT as i128));

impl Cells {
    pub fn union(&self, other: &Self) -> Self {
        self.combined(other, |a, b| a | b)
    }

    pub fn without(&self, other: &Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }

    /// With the cells of `other` flipped between live and dead.
    pub fn toggled(&self, other: &Self) -> Self {
        self.combined(other, |a, b| a ^ b)
    }

    /// Only the cells inside `area`.
    pub fn clipped(&self, area: Rect) -> Self {
        match self
            .bounds()
            .map(|bounds| (bounds, bounds.intersection(area)))
        {
            Some((bounds, Some(kept))) if kept == bounds => self.clone(),
            Some((_, Some(kept))) => self.combined(&Self::filled(kept), |a, b| a & b),
            _ => Self::default(),
        }
    }

    /// Every cell of `area`, which lies within the plane.
    pub fn filled(area: Rect) -> Self {
        fn fill(
            level: u32,
            width: u64,
            height: u64,
            memo: &mut FxHashMap<(u32, u64, u64), Tree>,
        ) -> Tree {
            if width == 0 || height == 0 {
                return Tree::Empty;
            }
            if let Some(known) = memo.get(&(level, width, height)) {
                return known.clone();
            }
            let tree = if level == LEAF_LEVEL {
                Tree::leaf(from_fn(|y| {
                    if (y as u64) < height {
                        u32::MAX >> (32 - width)
                    } else {
                        0
                    }
                }))
            } else {
                let half = 1 << (level - 1);
                let part = |side: u64, far: usize| {
                    if far == 0 {
                        side.min(half)
                    } else {
                        side.saturating_sub(half)
                    }
                };
                Tree::branch(
                    level,
                    from_fn(|at| fill(level - 1, part(width, at & 1), part(height, at >> 1), memo)),
                )
            };
            memo.insert((level, width, height), tree.clone());
            tree
        }
        let level = area
            .longer_side()
            .next_power_of_two()
            .ilog2()
            .max(LEAF_LEVEL);
        let root = fill(
            level,
            area.width(),
            area.height(),
            &mut FxHashMap::default(),
        );
        Self {
            root,
            level,
            corner: (area.left.into(), area.top.into()),
        }
    }

    /// Turned or flipped about the point where cells (-1,-1) and (0,0) meet, which keeps them in the plane.
    pub fn oriented(&self, orientation: Orientation) -> Self {
        fn orient(
            tree: &Tree,
            level: u32,
            turn: Orientation,
            memo: &mut FxHashMap<usize, Tree>,
        ) -> Tree {
            if tree.is_empty() {
                return Tree::Empty;
            }
            if let Some(known) = memo.get(&tree.identity()) {
                return known.clone();
            }
            let oriented = if level == LEAF_LEVEL {
                Tree::leaf(orient_rows(*tree.rows(), turn))
            } else {
                let source = |index: usize| {
                    let (x, y) = (
                        (index & 1) ^ usize::from(turn.mirror_x),
                        (index >> 1) ^ usize::from(turn.mirror_y),
                    );
                    if turn.transpose { x * 2 + y } else { y * 2 + x }
                };
                Tree::branch(
                    level,
                    from_fn(|index| orient(tree.quarter(source(index)), level - 1, turn, memo)),
                )
            };
            memo.insert(tree.identity(), oriented.clone());
            oriented
        }
        let (x, y) = if orientation.transpose {
            (self.corner.1, self.corner.0)
        } else {
            self.corner
        };
        let mirrored = |start: i128, mirror: bool| {
            if mirror {
                -start - (1 << self.level)
            } else {
                start
            }
        };
        let corner = (
            mirrored(x, orientation.mirror_x),
            mirrored(y, orientation.mirror_y),
        );
        Self::trimmed(
            orient(
                &self.root,
                self.level,
                orientation,
                &mut FxHashMap::default(),
            ),
            self.level,
            corner,
        )
    }

    /// `merge` must give dead where both are dead.
    fn combined(&self, other: &Self, merge: fn(u32, u32) -> u32) -> Self {
        let Some(needed) = [self.bounds(), other.bounds()]
            .into_iter()
            .flatten()
            .reduce(Rect::union)
        else {
            return Self::default();
        };
        // Only the tree that is not aligned with the frame is rebuilt, so let that be the smaller one.
        let anchor = if self.leaf_count() >= other.leaf_count() || merge(0, 1) == 0 {
            self
        } else {
            other
        };
        let (level, corner) = anchor.frame_around(needed);
        let (a, b) = (self.window(level, corner), other.window(level, corner));
        Self::trimmed(
            combine(&a, &b, level, merge, &mut FxHashMap::default()),
            level,
            corner,
        )
    }

    /// A square that covers `area` and has this tree's root as one of its nodes, if there is one.
    fn frame_around(&self, area: Rect) -> (u32, Corner) {
        let (mut level, (mut x, mut y)) = (self.level, self.corner);
        let covers = |start: i128, level: u32, low: i64, high: i64| {
            start <= low.into() && i128::from(high) < start + (1 << level)
        };
        while !(covers(x, level, area.left, area.right) && covers(y, level, area.top, area.bottom))
        {
            if level == 64 {
                return PLANE_FRAME;
            }
            x -= i128::from(i128::from(area.left) < x) << level;
            y -= i128::from(i128::from(area.top) < y) << level;
            level += 1;
        }
        (level, (x, y))
    }

    /// The square of side 2^`level` at any `corner`, as a tree.
    pub fn window(&self, level: u32, corner: Corner) -> Tree {
        let (x, y) = (corner.0 - self.corner.0, corner.1 - self.corner.1);
        // A window far larger than the tree is mostly empty: find the part of it that is not.
        if level > self.level {
            let quarter = |index: usize| {
                let (left, top) = quarter_corner((x, y), level, index);
                let touches =
                    |start: i128| start < 1 << self.level && start + (1 << (level - 1)) > 0;
                let part = || self.window(level - 1, quarter_corner(corner, level, index));
                if touches(left) && touches(top) {
                    part()
                } else {
                    Tree::Empty
                }
            };
            return Tree::branch(level, from_fn(quarter));
        }
        let covering = from_fn(|index| {
            let (column, row) = (
                (x >> level) + (index as i128 & 1),
                (y >> level) + (index as i128 >> 1),
            );
            let depth = self.level - level;
            if (column | row) >> depth != 0 {
                return &Tree::Empty;
            }
            let quarter = |bit: u32| ((row >> bit & 1) * 2 + (column >> bit & 1)) as usize;
            (0..depth)
                .rev()
                .fold(&self.root, |tree, bit| tree.quarter(quarter(bit)))
        });
        shifted(
            covering,
            level,
            (x as u64, y as u64),
            &mut FxHashMap::default(),
        )
    }
}

fn orient_rows(mut rows: Rows, turn: Orientation) -> Rows {
    if turn.transpose {
        rows = from_fn(|x| (0..LEAF_SIDE).map(|y| (rows[y] >> x & 1) << y).sum());
    }
    if turn.mirror_y {
        rows.reverse();
    }
    if turn.mirror_x {
        rows.map(u32::reverse_bits)
    } else {
        rows
    }
}

/// The square of `level` that starts at `offset`, modulo its side, within four such squares.
fn shifted(
    four: [&Tree; 4],
    level: u32,
    offset: (u64, u64),
    memo: &mut FxHashMap<[usize; 4], Tree>,
) -> Tree {
    let within = u64::MAX >> (64 - level);
    let (x, y) = (offset.0 & within, offset.1 & within);
    if (x, y) == (0, 0) {
        return four[0].clone();
    }
    // Squares that the window doesn't reach would only spoil the memo.
    let reached = |index: usize| (x != 0 || index & 1 == 0) && (y != 0 || index < 2);
    let four: [&Tree; 4] = from_fn(|index| {
        if reached(index) {
            four[index]
        } else {
            &Tree::Empty
        }
    });
    let key = four.map(Tree::identity);
    if key == [0; 4] {
        return Tree::Empty;
    }
    if let Some(known) = memo.get(&key) {
        return known.clone();
    }
    let tree = if level == LEAF_LEVEL {
        Tree::leaf(from_fn(|row| {
            let row = row + y as usize;
            let half =
                |east: usize| u64::from(four[row / LEAF_SIDE * 2 + east].rows()[row % LEAF_SIDE]);
            ((half(0) | half(1) << LEAF_SIDE) >> x) as u32
        }))
    } else {
        let piece = |column: usize, row: usize| {
            four[row / 2 * 2 + column / 2].quarter(row % 2 * 2 + column % 2)
        };
        let (column, row) = ((x >> (level - 1)) as usize, (y >> (level - 1)) as usize);
        let quarter = |at: usize| {
            let pieces = from_fn(|part| {
                piece(
                    column + (at & 1) + (part & 1),
                    row + (at >> 1) + (part >> 1),
                )
            });
            shifted(pieces, level - 1, offset, memo)
        };
        Tree::branch(level, from_fn(quarter))
    };
    memo.insert(key, tree.clone());
    tree
}

fn combine(
    a: &Tree,
    b: &Tree,
    level: u32,
    merge: fn(u32, u32) -> u32,
    memo: &mut FxHashMap<[usize; 2], Tree>,
) -> Tree {
    let kept = |tree: &Tree, merged: u32| {
        if merged & 1 == 1 {
            tree.clone()
        } else {
            Tree::Empty
        }
    };
    let key = [a.identity(), b.identity()];
    match key {
        [_, 0] => return kept(a, merge(1, 0)),
        [0, _] => return kept(b, merge(0, 1)),
        [first, second] if first == second => return kept(a, merge(1, 1)),
        _ => {}
    }
    if let Some(known) = memo.get(&key) {
        return known.clone();
    }
    let tree = if level == LEAF_LEVEL {
        Tree::leaf(from_fn(|y| merge(a.rows()[y], b.rows()[y])))
    } else {
        Tree::branch(
            level,
            from_fn(|index| combine(a.quarter(index), b.quarter(index), level - 1, merge, memo)),
        )
    };
    memo.insert(key, tree.clone());
    tree
}
