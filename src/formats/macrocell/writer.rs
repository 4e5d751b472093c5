//! Writes a macrocell file.
//!
//! The tree is walked depth first, so that a node is written after its quadrants. Each 32x32 leaf
//! is cut into the format's 8x8 pictures. Squares with the same cells get the same number, and a
//! subtree that is shared in memory is walked only once.
//!
//! For a rule with states, the tree of the occupied cells and those of the planes are walked side by
//! side, and a leaf is cut into squares of 2x2 cells.

use std::array::from_fn;
use std::collections::hash_map::Entry;
use std::fmt::Write as _;

use rustc_hash::FxHashMap;

use super::{MAX_FILE_NODES, PICTURE_LEVEL, PICTURE_SIDE, root_corner};
use crate::formats::notes::NotePrefixes;
use crate::formats::{MAX_BYTES, MAX_NODES, WriteError, Written, embedded_rule};
use crate::life::{Cells, LEAF_LEVEL, Pattern, Rect, Rows, RuleKind, StateLeaf, Tree, leaf_states};

/// The number that stands for an empty square of any level.
const EMPTY_NODE: usize = 0;
/// The least half-side of a root, in cells, since no tree is smaller than a leaf.
const MIN_ROOT_HALF_SIDE: i64 = 1 << (LEAF_LEVEL - 1);

/// The rows of a picture. The lowest bit is the leftmost.
type Picture = [u8; PICTURE_SIDE];

/// The most trees that cells have: one of the occupied cells, and a plane for each bit of a state.
const MAX_TREES: usize = 1 + u8::BITS as usize;

/// What the smallest nodes of a file are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Pictures,
    States,
}

impl Form {
    /// The form that holds `cells`. A pattern can be saved if it fits in this one.
    fn needed_by(cells: &Cells) -> Self {
        if cells.has_states() {
            Self::States
        } else {
            Self::Pictures
        }
    }
}

pub fn write(pattern: &Pattern) -> Result<Written, WriteError> {
    let needed = Form::needed_by(&pattern.cells);
    // Golly reads pictures only under the plain two-state rules. It has no macrocells at all for
    // Larger than Life.
    let is_any_form_good = matches!(pattern.rule.kind, RuleKind::Life(_) | RuleKind::Larger(_));
    if needed == Form::Pictures
        && !is_any_form_good
        && let Ok(written) = write_in_form(pattern, Form::States)
    {
        return Ok(written);
    }
    write_in_form(pattern, needed)
}

fn write_in_form(pattern: &Pattern, form: Form) -> Result<Written, WriteError> {
    let mut writer = NodeWriter {
        text: header(pattern),
        ..NodeWriter::default()
    };
    writer.write_cells(&pattern.cells, form);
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
    writer.write_cells(cells, Form::needed_by(cells));
    writer.share_of_largest_file()
}

fn header(pattern: &Pattern) -> String {
    let mut text = format!("[M2] (Glidery)\n#R {}\n", pattern.rule);
    if pattern.generation.bits() > 0 {
        text.push_str(&format!("#G {}\n", pattern.generation));
    }
    pattern.notes.write(&mut text, NotePrefixes::TAGGED);
    embedded_rule::write_as_comments(&mut text, &pattern.rule);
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
    /// The number of each square of 2x2 cells, by their states.
    state_squares: FxHashMap<[u8; 4], usize>,
    /// The number of each set of subtrees that has been walked side by side, by their identities.
    state_trees: FxHashMap<[usize; MAX_TREES], usize>,
    /// How many nodes a reader would need for those, at most.
    state_tree_nodes: usize,
}

impl NodeWriter {
    fn share_of_largest_file(&self) -> f64 {
        let of_lines = self.node_count as f64 / MAX_FILE_NODES as f64;
        let of_tree_nodes = (self.trees.len() + self.state_tree_nodes) as f64 / MAX_NODES as f64;
        let of_bytes = self.text.len() as f64 / MAX_BYTES as f64;
        of_lines.max(of_tree_nodes).max(of_bytes)
    }

    fn write_cells(&mut self, cells: &Cells, form: Form) {
        let Some(bounds) = cells.bounds() else {
            return;
        };
        let level = root_level(bounds);
        let corner = root_corner(level);
        if form == Form::Pictures {
            self.write_tree(&cells.window(level, corner), level);
        } else {
            let trees = cells.aligned(level, corner);
            let empty = Tree::Empty;
            let roots = from_fn(|index| trees.get(index).unwrap_or(&empty));
            self.write_state_trees(roots, trees.len(), level);
        }
    }

    /// The first `count` of `trees` are that of the occupied cells, and those of the planes.
    fn write_state_trees(&mut self, trees: [&Tree; MAX_TREES], count: usize, level: u32) -> usize {
        if trees[0].is_empty() {
            return EMPTY_NODE;
        }
        let identities = trees.map(Tree::identity);
        if let Some(&number) = self.state_trees.get(&identities) {
            return number;
        }
        if self.share_of_largest_file() > 1.0 {
            // The file will be refused, so the rest would only waste time and memory.
            return EMPTY_NODE;
        }
        let number = if level == LEAF_LEVEL {
            let states = leaf_states(&trees.map(Tree::rows)[..count]);
            self.write_state_part(&states, 0, 0, level)
        } else {
            let children = from_fn(|quadrant| {
                let quarters = trees.map(|tree| tree.quarter(quadrant));
                self.write_state_trees(quarters, count, level - 1)
            });
            self.write_branch(level, children)
        };
        self.state_trees.insert(identities, number);
        self.state_tree_nodes += trees.iter().filter(|tree| !tree.is_empty()).count();
        number
    }

    /// Writes the square of `level` whose top-left cell is at `(x, y)` within a leaf of states.
    fn write_state_part(&mut self, leaf: &StateLeaf, x: usize, y: usize, level: u32) -> usize {
        if level == 1 {
            return self.write_state_square(from_fn(|index| leaf[y + index / 2][x + index % 2]));
        }
        let half: usize = 1 << (level - 1);
        let children = from_fn(|quadrant| {
            let left = x + quadrant % 2 * half;
            let top = y + quadrant / 2 * half;
            self.write_state_part(leaf, left, top, level - 1)
        });
        self.write_branch(level, children)
    }

    fn write_state_square(&mut self, states: [u8; 4]) -> usize {
        if states == [0; 4] {
            return EMPTY_NODE;
        }
        *self.state_squares.entry(states).or_insert_with(|| {
            let [nw, ne, sw, se] = states;
            writeln!(self.text, "1 {nw} {ne} {sw} {se}").expect("a string takes any text");
            self.node_count += 1;
            self.node_count
        })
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
    fn a_rule_with_states_has_no_pictures_even_if_its_cells_have_none() {
        let pattern = Pattern {
            rule: "/2/3".parse().unwrap(),
            ..Pattern::of(Cells::from_iter([(1, 1)]))
        };
        let nodes = "1 0 1 0 0\n2 1 0 0 0\n3 2 0 0 0\n4 3 0 0 0\n5 0 0 0 4\n";
        assert!(write(&pattern).unwrap().text.ends_with(nodes));
    }

    #[test]
    fn the_smallest_root_reaches_one_row_further_down_than_up() {
        assert_eq!(root_level(Rect::spanning((-16, -15), (15, 16))), 5);
        for outside in [(-17, 0), (16, 0), (0, -16), (0, 17)] {
            assert_eq!(root_level(Rect::of_cell(outside)), 6);
        }
    }
}
