//! Writes a macrocell file.
//!
//! The tree is walked depth first, so that a node is written after its quadrants. Each 32x32 leaf
//! is cut into the format's 8x8 pictures. Squares with the same cells get the same number, and a
//! subtree that is shared in memory is walked only once.

use std::array::from_fn;
use std::collections::hash_map::Entry;
use std::fmt::Write as _;

use rustc_hash::FxHashMap;

use super::{MAX_FILE_NODES, PICTURE_LEVEL, PICTURE_SIDE, root_corner};
use crate::formats::notes::NotePrefixes;
use crate::formats::{MAX_BYTES, MAX_NODES, WriteError, Written};
use crate::life::{Cells, LEAF_LEVEL, Pattern, Rect, Rows, Tree};

/// The number that stands for an empty square of any level.
const EMPTY_NODE: usize = 0;
/// The least half-side of a root, in cells, since no tree is smaller than a leaf.
const MIN_ROOT_HALF_SIDE: i64 = 1 << (LEAF_LEVEL - 1);

/// The rows of a picture. The lowest bit is the leftmost.
type Picture = [u8; PICTURE_SIDE];

pub fn write(pattern: &Pattern) -> Result<Written, WriteError> {
    let mut writer = NodeWriter {
        text: header(pattern),
        ..NodeWriter::default()
    };
    writer.write_cells(&pattern.cells);
    if writer.share_of_largest_file() > 1.0 {
        return Err(WriteError::TooLargeToSave);
    }
    Ok(Written {
        text: writer.text,
        warnings: Vec::new(),
    })
}

/// How much of the largest file that can be read `cells` would take, by whichever limit is nearest.
pub fn share_of_largest_file(cells: &Cells) -> f64 {
    let mut writer = NodeWriter::default();
    writer.write_cells(cells);
    writer.share_of_largest_file()
}

fn header(pattern: &Pattern) -> String {
    let mut text = format!("[M2] (Glidery)\n#R {}\n", pattern.rule);
    if pattern.generation.bits() > 0 {
        text.push_str(&format!("#G {}\n", pattern.generation));
    }
    pattern.notes.write(&mut text, NotePrefixes::TAGGED);
    text
}

/// The level of the smallest root that holds `bounds`. Its quadrants meet above and to the left of
/// the cell (0, 1).
fn root_level(bounds: Rect) -> u32 {
    let west = -bounds.left;
    let east = bounds.right + 1;
    let north = 1 - bounds.top;
    let south = bounds.bottom;
    let reach = west.max(east).max(north).max(south);
    let half_side = (reach.max(MIN_ROOT_HALF_SIDE) as u64).next_power_of_two();
    half_side.ilog2() + 1
}

/// Appends nodes to a file's text. Each `write_` method writes whatever is new in its square, and
/// returns the square's node number.
#[derive(Default)]
struct NodeWriter {
    text: String,
    /// How many nodes have been written, which is also the number of the last.
    node_count: usize,
    /// The number of each picture, by its cells.
    pictures: FxHashMap<Picture, usize>,
    /// The number of each branch, by the numbers of its quadrants.
    branches: FxHashMap<[usize; 4], usize>,
    /// The number of each subtree that has been walked, by its identity.
    trees: FxHashMap<usize, usize>,
}

impl NodeWriter {
    fn share_of_largest_file(&self) -> f64 {
        let of_lines = self.node_count as f64 / MAX_FILE_NODES as f64;
        let of_tree_nodes = self.trees.len() as f64 / MAX_NODES as f64;
        let of_bytes = self.text.len() as f64 / MAX_BYTES as f64;
        of_lines.max(of_tree_nodes).max(of_bytes)
    }

    fn write_cells(&mut self, cells: &Cells) {
        if let Some(bounds) = cells.bounds() {
            let level = root_level(bounds);
            self.write_tree(&cells.window(level, root_corner(level)), level);
        }
    }

    fn write_tree(&mut self, tree: &Tree, level: u32) -> usize {
        if let Some(&number) = self.trees.get(&tree.identity()) {
            return number;
        }
        if self.text.len() > MAX_BYTES {
            // The file will be refused, so the rest would only waste time and memory.
            return EMPTY_NODE;
        }
        let number = match tree {
            Tree::Empty => EMPTY_NODE,
            Tree::Leaf(leaf) => self.write_leaf_part(&leaf.rows, 0, 0, level),
            Tree::Branch(branch) => {
                let mut children = [EMPTY_NODE; 4];
                for (child, quadrant) in children.iter_mut().zip(&branch.quarters) {
                    *child = self.write_tree(quadrant, level - 1);
                }
                self.write_branch(level, children)
            }
        };
        self.trees.insert(tree.identity(), number);
        number
    }

    /// Writes the square of `level` whose top-left cell is at `(x, y)` within a leaf.
    fn write_leaf_part(&mut self, rows: &Rows, x: usize, y: usize, level: u32) -> usize {
        if level == PICTURE_LEVEL {
            let picture: Picture = from_fn(|row| (rows[y + row] >> x) as u8);
            return self.write_picture(picture);
        }
        let half: usize = 1 << (level - 1);
        let north_west = self.write_leaf_part(rows, x, y, level - 1);
        let north_east = self.write_leaf_part(rows, x + half, y, level - 1);
        let south_west = self.write_leaf_part(rows, x, y + half, level - 1);
        let south_east = self.write_leaf_part(rows, x + half, y + half, level - 1);
        self.write_branch(level, [north_west, north_east, south_west, south_east])
    }

    fn write_picture(&mut self, picture: Picture) -> usize {
        let Some(last_row) = picture.iter().rposition(|&row| row != 0) else {
            return EMPTY_NODE;
        };
        match self.pictures.entry(picture) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                push_picture_line(&mut self.text, &picture[..=last_row]);
                self.node_count += 1;
                entry.insert(self.node_count);
                self.node_count
            }
        }
    }

    fn write_branch(&mut self, level: u32, children: [usize; 4]) -> usize {
        if children == [EMPTY_NODE; 4] {
            return EMPTY_NODE;
        }
        match self.branches.entry(children) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                let [nw, ne, sw, se] = children;
                writeln!(self.text, "{level} {nw} {ne} {sw} {se}")
                    .expect("a string takes any text");
                self.node_count += 1;
                entry.insert(self.node_count);
                self.node_count
            }
        }
    }
}

/// Appends each row as far as its last live cell.
#[inline(always)]
fn push_picture_line(text: &mut String, rows: &[u8]) {
    for &row in rows {
        let width = u8::BITS - row.leading_zeros();
        for x in 0..width {
            let is_alive = (row >> x) & 1 == 1;
            text.push(if is_alive { '*' } else { '.' });
        }
        text.push('$');
    }
    text.push('\n');
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_squares_are_written_once() {
        let cells = Cells::from_iter([(1, 1), (9, 9)]);
        let written = write(&Pattern::of(cells)).unwrap();
        assert_eq!(
            written.text,
            "[M2] (Glidery)\n#R B3/S23\n.*$\n4 1 0 0 1\n5 0 0 0 2\n"
        );
    }

    #[test]
    fn the_smallest_root_reaches_one_row_further_down_than_up() {
        assert_eq!(root_level(Rect::spanning((-16, -15), (15, 16))), 5);
        for outside in [(-17, 0), (16, 0), (0, -16), (0, 17)] {
            assert_eq!(root_level(Rect::of_cell(outside)), 6);
        }
    }
}
