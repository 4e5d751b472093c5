//! Looking at cells, at a cost that follows what is looked at.

use rustc_hash::FxHashSet;

use super::{Cells, Corner, LEAF_LEVEL, LEAF_SIDE, Rows, Tree, quarter_corner};
use crate::life::{Cell, Rect};

impl Cells {
    pub fn contains(&self, (x, y): Cell) -> bool {
        let (x, y) = (i128::from(x) - self.corner.0, i128::from(y) - self.corner.1);
        if (x | y) >> self.level != 0 {
            return false;
        }
        let quarter = |level: u32| ((y >> level & 1) * 2 + (x >> level & 1)) as usize;
        let leaf = (LEAF_LEVEL..self.level)
            .rev()
            .fold(&self.root, |tree, level| tree.quarter(quarter(level)));
        leaf.rows()[(y & 31) as usize] >> (x & 31) & 1 == 1
    }

    /// The nine cells round `cell` as a rule sees them, each looked up through `wrap`.
    pub fn neighbourhood(&self, cell: Cell, wrap: impl Fn(Cell) -> Option<Cell>) -> usize {
        let around = Rect::of_cell(cell).grown(1).cells().enumerate();
        around
            .map(|(bit, at)| usize::from(wrap(at).is_some_and(|at| self.contains(at))) << bit)
            .sum()
    }

    /// Calls `visit` with each occupied square of `level` that reaches into `area`, and its corner.
    fn for_each_square<'a>(
        &'a self,
        area: Rect,
        level: u32,
        visit: &mut impl FnMut(Corner, &'a Tree),
    ) {
        fn descend<'a>(
            (tree, level, corner): (&'a Tree, u32, Corner),
            (area, wanted): (Rect, u32),
            visit: &mut impl FnMut(Corner, &'a Tree),
        ) {
            let Some([left, top, right, bottom]) = tree.extent() else {
                return;
            };
            let at = |origin: i128, offset: u64| (origin as i64).wrapping_add_unsigned(offset);
            if at(corner.0, left) > area.right
                || at(corner.0, right) < area.left
                || at(corner.1, top) > area.bottom
                || at(corner.1, bottom) < area.top
            {
                return;
            }
            if level <= wanted {
                return visit(corner, tree);
            }
            for index in 0..4 {
                descend(
                    (
                        tree.quarter(index),
                        level - 1,
                        quarter_corner(corner, level, index),
                    ),
                    (area, wanted),
                    visit,
                );
            }
        }
        descend(self.tree(), (area, level), visit);
    }

    /// Calls `visit` with each occupied leaf that reaches into `area`, and its corner.
    pub fn for_each_leaf<'a>(&'a self, area: Rect, mut visit: impl FnMut(Cell, &'a Rows)) {
        self.for_each_square(area, LEAF_LEVEL, &mut |(x, y), leaf| {
            visit((x as i64, y as i64), leaf.rows())
        });
    }

    /// Calls `visit` with each live cell in `area`, in no particular order.
    pub fn for_each_in(&self, area: Rect, mut visit: impl FnMut(Cell)) {
        self.for_each_leaf(area, |(left, top), rows| {
            for (y, mut row) in (top..).zip(rows.iter().copied()) {
                while row != 0 {
                    let cell = (left + i64::from(row.trailing_zeros()), y);
                    if area.contains(cell) {
                        visit(cell);
                    }
                    row &= row - 1;
                }
            }
        });
    }

    pub fn has_any_in(&self, area: Rect) -> bool {
        fn search(tree: &Tree, level: u32, corner: Corner, area: Rect) -> bool {
            let part = Cells {
                root: tree.clone(),
                level,
                corner,
            };
            match part
                .bounds()
                .filter(|bounds| bounds.intersection(area).is_some())
            {
                None => false,
                Some(bounds) if area.encloses(bounds) => true,
                Some(_) if level == LEAF_LEVEL => !part.clipped(area).is_empty(),
                Some(_) => (0..4).any(|at| {
                    search(
                        tree.quarter(at),
                        level - 1,
                        quarter_corner(corner, level, at),
                        area,
                    )
                }),
            }
        }
        search(&self.root, self.level, self.corner, area)
    }

    /// Every live cell, sorted. The caller checks that the population can be listed.
    pub fn to_vec(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.for_each_in(Rect::PLANE, |cell| cells.push(cell));
        cells.sort_unstable();
        cells
    }

    /// The share of live cells in each square of side 2^`shift`, for `columns` by `rows` squares from
    /// `corner`, row by row. A square of the tree counts towards the square that holds its centre.
    pub fn density(&self, corner: Cell, shift: u32, columns: usize, rows: usize) -> Vec<f32> {
        let mut shares = vec![0.0; columns * rows];
        let far = |from: i64, count: usize| {
            (i128::from(from) + ((count as i128) << shift) - 1).min(i64::MAX.into())
        };
        let area = Rect::spanning(
            corner,
            (far(corner.0, columns) as i64, far(corner.1, rows) as i64),
        );
        let per_cell = 0.25f32.powi(shift as i32).max(f32::MIN_POSITIVE);
        let half = (1i128 << shift.min(self.level)) / 2;
        self.for_each_square(area, shift.max(LEAF_LEVEL), &mut |(x, y), tree| {
            let column = ((x + half - i128::from(corner.0)) >> shift) as i64;
            let row = ((y + half - i128::from(corner.1)) >> shift) as i64;
            let mut add = |across: i64, down: i64, population: f32| {
                let (column, row) = ((column + across) as usize, (row + down) as usize);
                if column < columns && row < rows {
                    shares[row * columns + column] += population * per_cell;
                }
            };
            if shift >= LEAF_LEVEL {
                return add(0, 0, tree.population() as f32);
            }
            let side = 1 << shift;
            for (down, band) in tree.rows().chunks(side).enumerate() {
                let mut used = band.iter().fold(0, |all, row| all | row);
                while used != 0 {
                    let across = used.trailing_zeros() >> shift;
                    let mask = u32::MAX >> (LEAF_SIDE - side) << (across << shift);
                    let population: u32 = band.iter().map(|row| (row & mask).count_ones()).sum();
                    add(across.into(), down as i64, population as f32);
                    used &= !mask;
                }
            }
        });
        shares
    }

    /// The memory that these cells hold, counting a shared subtree once where that matters. A very large
    /// tree is judged by a part of it, to keep this within a frame.
    pub fn heap_bytes(&self) -> usize {
        const MAX_VISITED: usize = 150_000;
        /// Returns how many nodes, repeats included, it has accounted for.
        fn visit(tree: &Tree, seen: &mut FxHashSet<usize>) -> f64 {
            match () {
                () if tree.is_empty() || seen.len() >= MAX_VISITED => 0.0,
                () if seen.insert(tree.identity()) => {
                    1.0 + (0..4).map(|at| visit(tree.quarter(at), seen)).sum::<f64>()
                }
                () => tree.size().nodes as f64,
            }
        }
        let mut nodes = self.root.size().nodes as f64;
        if nodes > 16_384.0 {
            let mut seen = FxHashSet::default();
            let covered = visit(&self.root, &mut seen);
            // A part that is mostly repeats says little about the rest, which mostly repeats it.
            let is_plain = covered < 2.0 * MAX_VISITED as f64;
            let rest = if seen.len() < MAX_VISITED {
                1.0
            } else {
                (nodes / covered).min(if is_plain { 1000.0 } else { 4.0 })
            };
            nodes = seen.len() as f64 * rest;
        }
        (nodes as usize).saturating_mul(Tree::NODE_BYTES)
    }
}
