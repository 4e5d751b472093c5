//! Builds the nodes of a macrocell file into trees, for a rule whose states are kept.
//!
//! Such a file goes down to squares of 2x2 cells, so most of its nodes are far smaller than a tree's
//! leaf. Each is therefore only noted as it is read. The trees are built at the end, from the root
//! down and once for each node: one tree of the occupied cells, and one for each plane of states.

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::nodes::{MAX_TREE_LEVEL, parse_branch, parse_picture};
use super::{MAX_FILE_NODES, PICTURE_LEVEL, PICTURE_SIDE, root_corner};
use crate::formats::states::States;
use crate::formats::{MAX_NODES, ReadError, Warning};
use crate::job_control::JobControl;
use crate::life::{Cells, LEAF_LEVEL, StateLeaf, Tree, leaf_planes};
use crate::text::quoted;

/// The cells of a node.
#[derive(Clone, Copy)]
enum Square {
    Empty,
    /// The states of 2x2 cells, in reading order.
    Cells([u8; 4]),
    /// The rows of 8x8 cells in state 1. The lowest bit is the leftmost.
    Picture([u8; PICTURE_SIDE]),
    /// The numbers of four nodes, of which at least one has cells.
    Quadrants([u32; 4]),
}

struct Node {
    level: u32,
    square: Square,
    /// Whether a later node has this one as a quadrant.
    is_used: bool,
}

/// The nodes that a file has defined so far.
pub struct StateNodeTable {
    pub warnings: Vec<Warning>,
    states: States,
    /// Node number `n` is at index `n - 1`.
    nodes: Vec<Node>,
    max_state: u8,
}

impl StateNodeTable {
    pub fn new(states: States) -> Self {
        Self {
            warnings: Vec::new(),
            states,
            nodes: Vec::new(),
            max_state: 1,
        }
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Whether any node but the last is part of no later one.
    pub fn has_unused_node(&self) -> bool {
        self.nodes.iter().rev().skip(1).any(|node| !node.is_used)
    }

    /// Adds the node that `line` defines.
    pub fn read_node(&mut self, line: &str) -> Result<(), ReadError> {
        if self.nodes.len() >= MAX_FILE_NODES {
            return Err(ReadError::TooManyNodes);
        }
        let malformed = || ReadError::BadNode { text: quoted(line) };
        let (level, square) = if line.starts_with(['.', '*', '$']) {
            let rows = parse_picture(line).ok_or_else(malformed)?;
            (PICTURE_LEVEL, picture_square(from_fn(|y| rows[y] as u8)))
        } else {
            match parse_branch(line).ok_or_else(malformed)? {
                (1, numbers) => (1, self.read_cells(numbers)?),
                (level, numbers) => (level, self.join(level, numbers)?),
            }
        };
        self.nodes.push(Node {
            level,
            square,
            is_used: false,
        });
        Ok(())
    }

    fn read_cells(&mut self, numbers: [usize; 4]) -> Result<Square, ReadError> {
        if numbers == [0; 4] {
            return Ok(Square::Empty);
        }
        let mut states = [0; 4];
        for (state, number) in states.iter_mut().zip(numbers) {
            *state = self.states.state_of(number as u64, &mut self.warnings)?;
            self.max_state = self.max_state.max(*state);
        }
        Ok(Square::Cells(states))
    }

    /// Makes a square of `level` from four earlier nodes, and marks those as used.
    fn join(&mut self, level: u32, numbers: [usize; 4]) -> Result<Square, ReadError> {
        let mut has_cells = false;
        for number in numbers.into_iter().filter(|&number| number != 0) {
            let Some(node) = self.nodes.get_mut(number - 1) else {
                return Err(ReadError::NodeNotDefined { node: number });
            };
            if node.level != level - 1 {
                return Err(ReadError::NodeWrongLevel {
                    node: number,
                    found: node.level,
                    wanted: level - 1,
                });
            }
            node.is_used = true;
            has_cells |= !matches!(node.square, Square::Empty);
        }
        if has_cells {
            Ok(Square::Quadrants(numbers.map(|number| number as u32)))
        } else {
            Ok(Square::Empty)
        }
    }

    /// The square of the node with this number. Number 0 is the empty square.
    #[inline(always)]
    fn square(&self, number: u32) -> Square {
        match number.checked_sub(1) {
            Some(index) => self.nodes[index as usize].square,
            None => Square::Empty,
        }
    }

    /// Draws a node of `level` into a leaf, with its top-left cell at `(left, top)`.
    fn draw(&self, leaf: &mut StateLeaf, number: u32, level: u32, (left, top): (usize, usize)) {
        match self.square(number) {
            Square::Empty => {}
            Square::Cells(states) => {
                leaf[top][left..left + 2].copy_from_slice(&states[..2]);
                leaf[top + 1][left..left + 2].copy_from_slice(&states[2..]);
            }
            Square::Picture(rows) => {
                for (row, bits) in leaf[top..].iter_mut().zip(rows) {
                    let states: [u8; PICTURE_SIDE] = from_fn(|x| (bits >> x) & 1);
                    row[left..left + PICTURE_SIDE].copy_from_slice(&states);
                }
            }
            Square::Quadrants(children) => {
                let half: usize = 1 << (level - 1);
                for (index, child) in children.into_iter().enumerate() {
                    let corner = (left + index % 2 * half, top + index / 2 * half);
                    self.draw(leaf, child, level - 1, corner);
                }
            }
        }
    }

    /// The pattern that has the node with this number as its root.
    pub fn cells_of_root(&self, number: usize, control: &JobControl) -> Result<Cells, ReadError> {
        let root = number
            .checked_sub(1)
            .and_then(|index| self.nodes.get(index));
        let Some(root) = root else {
            return Ok(Cells::default());
        };
        let mut builder = TreeBuilder {
            table: self,
            control,
            plane_count: (u8::BITS - (self.max_state - 1).leading_zeros()) as usize,
            built: FxHashMap::default(),
            tree_node_count: 0,
        };
        builder.cells_at(number as u32, root.level, root_corner(root.level))
    }
}

fn picture_square(rows: [u8; PICTURE_SIDE]) -> Square {
    if rows == [0; PICTURE_SIDE] {
        Square::Empty
    } else {
        Square::Picture(rows)
    }
}

/// Makes the trees of a file's nodes.
struct TreeBuilder<'a> {
    table: &'a StateNodeTable,
    control: &'a JobControl,
    plane_count: usize,
    /// By the number of a node: the tree of its occupied cells, and then that of each plane.
    built: FxHashMap<u32, Vec<Tree>>,
    tree_node_count: usize,
}

impl TreeBuilder<'_> {
    /// The cells of a node of `level`, with its top-left corner at `(x, y)`.
    fn cells_at(
        &mut self,
        number: u32,
        level: u32,
        (x, y): (i128, i128),
    ) -> Result<Cells, ReadError> {
        match self.table.square(number) {
            Square::Empty => Ok(Cells::default()),
            // Too large for a tree, so it can only be a frame of empty space round the pattern.
            Square::Quadrants(children) if level > MAX_TREE_LEVEL => {
                let half = 1i128 << (level - 1);
                let corners = [(x, y), (x + half, y), (x, y + half), (x + half, y + half)];
                let mut cells = Cells::default();
                for (child, corner) in children.into_iter().zip(corners) {
                    cells = cells.union(&self.cells_at(child, level - 1, corner)?);
                }
                Ok(cells)
            }
            _ => {
                let trees = self.trees(number, level)?;
                Cells::from_aligned(trees, level.max(LEAF_LEVEL), (x, y))
                    .ok_or(ReadError::OutOfRange)
            }
        }
    }

    /// A node that is smaller than a leaf gives leaves that have it in their top-left corner.
    fn trees(&mut self, number: u32, level: u32) -> Result<Vec<Tree>, ReadError> {
        if let Some(trees) = self.built.get(&number) {
            return Ok(trees.clone());
        }
        if self.control.is_cancelled() {
            return Err(ReadError::Cancelled);
        }
        let trees = match self.table.square(number) {
            Square::Empty => vec![Tree::Empty; 1 + self.plane_count],
            Square::Quadrants(children) if level > LEAF_LEVEL => self.branches(children, level)?,
            _ => self.leaves(number, level),
        };
        self.tree_node_count += trees.iter().filter(|tree| !tree.is_empty()).count();
        if self.tree_node_count > MAX_NODES {
            return Err(ReadError::TooManyNodes);
        }
        self.built.insert(number, trees.clone());
        Ok(trees)
    }

    fn branches(&mut self, children: [u32; 4], level: u32) -> Result<Vec<Tree>, ReadError> {
        let mut quadrants: [Vec<Tree>; 4] = Default::default();
        for (trees, child) in quadrants.iter_mut().zip(children) {
            *trees = self.trees(child, level - 1)?;
        }
        let branches = (0..=self.plane_count).map(|index| {
            let quarters = from_fn(|quadrant| quadrants[quadrant][index].clone());
            Tree::branch(level, quarters)
        });
        Ok(branches.collect())
    }

    fn leaves(&self, number: u32, level: u32) -> Vec<Tree> {
        let mut leaf = StateLeaf::default();
        self.table.draw(&mut leaf, number, level, (0, 0));
        let planes = leaf_planes(&leaf, self.plane_count);
        planes.into_iter().map(Tree::leaf).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Cell;

    fn cells_of(lines: &str) -> Result<Vec<(Cell, u8)>, ReadError> {
        let mut table = StateNodeTable::new(States::Many { count: 200 });
        for line in lines.lines() {
            table.read_node(line)?;
        }
        let cells = table.cells_of_root(table.node_count(), &JobControl::default())?;
        Ok(cells.to_state_vec())
    }

    #[test]
    fn a_root_may_be_smaller_than_a_leaf() {
        let expected = vec![((-2, -1), 1), ((-1, 0), 199), ((0, 1), 1), ((1, 2), 199)];
        assert_eq!(cells_of("1 1 0 0 199\n2 1 0 0 1"), Ok(expected));
        assert_eq!(cells_of("1 200 0 0 0"), Err(ReadError::BadState(200)));
    }

    #[test]
    fn a_picture_is_in_state_one() {
        assert_eq!(cells_of("$.*$\n4 0 0 0 1"), Ok(vec![((1, 2), 1)]));
    }

    #[test]
    fn a_root_may_be_larger_than_the_plane_if_its_cells_are_not() {
        let mut lines = String::from("1 7 0 0 0\n");
        for level in 2..70 {
            lines.push_str(&format!("{level} {} 0 0 0\n", level - 1));
        }
        let near = cells_of(&format!("{lines}70 0 0 0 69"));
        assert_eq!(near, Ok(vec![((0, 1), 7)]));
        let far = cells_of(&format!("{lines}70 69 0 0 0"));
        assert_eq!(far, Err(ReadError::OutOfRange));
    }
}
