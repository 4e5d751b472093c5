//! Builds the nodes of a macrocell file into a two-state tree, one line at a time.
//!
//! The file's nodes may be both smaller and larger than those of a [`Tree`], so a node is held in
//! one of three ways. Below a tree's 32x32 leaf it is a small bitmap, which its parent copies. From
//! there to level 64 it is a tree, which its parents share. Above that it keeps only the numbers of
//! its quadrants, and the trees within it are put together once the root's position is known.

use std::array::from_fn;

use super::{MAX_FILE_NODES, PICTURE_LEVEL, PICTURE_SIDE, root_corner};
use crate::formats::lines::is_blank;
use crate::formats::states::States;
use crate::formats::{MAX_NODES, ReadError, Warning};
use crate::life::{Cells, LEAF_LEVEL, Rows, Tree};
use crate::text::quoted;

/// The highest level that a [`Tree`] can have.
pub const MAX_TREE_LEVEL: u32 = 64;
/// The highest level in a file. It keeps the corner of every square well within an `i128`.
const MAX_LEVEL: u32 = 120;

/// The rows of a square of up to 16x16 cells. The lowest bit is the leftmost.
type SmallRows = [u16; 16];

/// The cells of a node.
#[derive(Clone)]
enum Square {
    /// Smaller than a tree's leaf.
    Small(SmallRows),
    Large(Tree),
    /// Too large for a tree, so it holds the numbers of its quadrants. It can only be a frame of
    /// empty space round the pattern.
    Huge([usize; 4]),
}

impl Square {
    fn is_empty_tree(&self) -> bool {
        matches!(self, Self::Large(Tree::Empty))
    }

    fn into_tree(self) -> Tree {
        match self {
            Self::Large(tree) => tree,
            Self::Small(_) | Self::Huge(_) => Tree::Empty,
        }
    }
}

struct Node {
    level: u32,
    square: Square,
    /// Whether a later node has this one as a quadrant.
    is_used: bool,
}

/// The nodes that a file has defined so far.
#[derive(Default)]
pub struct NodeTable {
    /// What the numbers in a node of level 1 mean. They are never kept as states.
    pub states: States,
    pub warnings: Vec<Warning>,
    /// Node number `n` is at index `n - 1`.
    nodes: Vec<Node>,
    /// How many of the nodes are the size of a tree's leaf or larger.
    tree_count: usize,
}

impl NodeTable {
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Whether any node but the last is part of no later one.
    pub fn has_unused_node(&self) -> bool {
        let Some((_, earlier)) = self.nodes.split_last() else {
            return false;
        };
        earlier.iter().any(|node| !node.is_used)
    }

    /// Adds the node that `line` defines.
    pub fn read_node(&mut self, line: &str) -> Result<(), ReadError> {
        if self.nodes.len() >= MAX_FILE_NODES || self.tree_count >= MAX_NODES {
            return Err(ReadError::TooManyNodes);
        }
        let malformed = || ReadError::BadNode { text: quoted(line) };
        if line.starts_with(['.', '*', '$']) {
            let rows = parse_picture(line).ok_or_else(malformed)?;
            self.push(PICTURE_LEVEL, Square::Small(rows));
        } else {
            let (level, children) = parse_branch(line).ok_or_else(malformed)?;
            let square = self.join(level, children)?;
            self.push(level, square);
        }
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, level: u32, square: Square) {
        if level >= LEAF_LEVEL {
            self.tree_count += 1;
        }
        self.nodes.push(Node {
            level,
            square,
            is_used: false,
        });
    }

    /// Makes a square of `level` from the four numbers on its line.
    fn join(&mut self, level: u32, children: [usize; 4]) -> Result<Square, ReadError> {
        let mut quadrants: [Square; 4] = from_fn(|_| Square::Large(Tree::Empty));
        for (quadrant, number) in quadrants.iter_mut().zip(children) {
            if number == 0 {
                continue;
            }
            *quadrant = if level == 1 {
                self.single_cell(number as u64)?
            } else {
                self.use_node(number, level - 1)?
            };
        }

        let square = if level < LEAF_LEVEL {
            let rows = join_bitmaps(level, &quadrants);
            Square::Small(from_fn(|y| rows[y] as u16))
        } else if level == LEAF_LEVEL {
            Square::Large(Tree::leaf(join_bitmaps(level, &quadrants)))
        } else if level <= MAX_TREE_LEVEL {
            Square::Large(Tree::branch(level, quadrants.map(Square::into_tree)))
        } else if quadrants.iter().all(Square::is_empty_tree) {
            Square::Large(Tree::Empty)
        } else {
            Square::Huge(children)
        };
        Ok(square)
    }

    #[inline(always)]
    fn single_cell(&mut self, state: u64) -> Result<Square, ReadError> {
        let mut rows: SmallRows = [0; 16];
        rows[0] = self.states.state_of(state, &mut self.warnings)?.into();
        Ok(Square::Small(rows))
    }

    /// Marks a node as used and returns its square, which must be of `level`. The number is not 0.
    #[inline(always)]
    fn use_node(&mut self, number: usize, level: u32) -> Result<Square, ReadError> {
        let Some(node) = self.nodes.get_mut(number - 1) else {
            return Err(ReadError::NodeNotDefined { node: number });
        };
        if node.level != level {
            return Err(ReadError::NodeWrongLevel {
                node: number,
                found: node.level,
                wanted: level,
            });
        }
        node.is_used = true;
        Ok(node.square.clone())
    }

    /// The node with this number, or `None` for the empty square, which is number 0.
    fn node(&self, number: usize) -> Option<&Node> {
        let index = number.checked_sub(1)?;
        self.nodes.get(index)
    }

    /// The pattern that has the node with this number as its root.
    pub fn cells_of_root(&self, number: usize) -> Result<Cells, ReadError> {
        let Some(root) = self.node(number) else {
            return Ok(Cells::default());
        };
        self.cells_at(root, root_corner(root.level))
            .ok_or(ReadError::OutOfRange)
    }

    /// A node's cells, with its top-left corner at `(x, y)`. `None` if any lie outside the plane.
    fn cells_at(&self, node: &Node, (x, y): (i128, i128)) -> Option<Cells> {
        match &node.square {
            Square::Small(small_rows) => {
                let mut rows: Rows = [0; 32];
                for (row, &bits) in rows.iter_mut().zip(small_rows) {
                    *row = u32::from(bits);
                }
                Cells::from_tree(Tree::leaf(rows), LEAF_LEVEL, (x, y))
            }
            Square::Large(tree) => Cells::from_tree(tree.clone(), node.level, (x, y)),
            Square::Huge(children) => {
                let half = 1i128 << (node.level - 1);
                let corners = [(x, y), (x + half, y), (x, y + half), (x + half, y + half)];
                let mut cells = Cells::default();
                for (&number, corner) in children.iter().zip(corners) {
                    if let Some(child) = self.node(number) {
                        cells = cells.union(&self.cells_at(child, corner)?);
                    }
                }
                Some(cells)
            }
        }
    }
}

/// Copies four small quadrants into the bitmap of a square of `level`, at most a leaf's.
#[inline(always)]
fn join_bitmaps(level: u32, quadrants: &[Square; 4]) -> Rows {
    let half: usize = 1 << (level - 1);
    let mut rows: Rows = [0; 32];
    for (index, quadrant) in quadrants.iter().enumerate() {
        let Square::Small(quadrant_rows) = quadrant else {
            continue;
        };
        let left = index % 2 * half;
        let top = index / 2 * half;
        for (row, &bits) in rows[top..].iter_mut().zip(&quadrant_rows[..half]) {
            *row |= u32::from(bits) << left;
        }
    }
    rows
}

/// Reads an 8x8 picture such as `.*$..*$***$`.
pub fn parse_picture(line: &str) -> Option<SmallRows> {
    let mut rows: SmallRows = [0; 16];
    let mut x = 0;
    let mut y = 0;
    for character in line.chars() {
        match character {
            '$' => {
                x = 0;
                y += 1;
            }
            '.' => x += 1,
            '*' if x < PICTURE_SIDE && y < PICTURE_SIDE => {
                rows[y] |= 1 << x;
                x += 1;
            }
            blank if is_blank(blank) => {}
            _ => return None,
        }
    }
    Some(rows)
}

/// Reads a level and the numbers of four quadrants. Anything after them is ignored.
#[inline(always)]
pub fn parse_branch(line: &str) -> Option<(u32, [usize; 4])> {
    let mut words = line.split(is_blank).filter(|word| !word.is_empty());
    let level: u32 = words.next()?.parse().ok()?;
    if !(1..=MAX_LEVEL).contains(&level) {
        return None;
    }
    let mut children = [0; 4];
    for child in &mut children {
        *child = words.next()?.parse::<usize>().ok()?;
    }
    Some((level, children))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_at_most_eight_cells_each_way() {
        let rows = parse_picture(".*$$.......*$").unwrap();
        assert_eq!(rows[..4], [0b10, 0, 0b1000_0000, 0]);
        assert_eq!(parse_picture("........*$"), None);
        assert_eq!(parse_picture("$$$$$$$$*$"), None);
    }

    #[test]
    fn a_branch_has_a_level_and_four_quadrants() {
        assert_eq!(parse_branch("4 1 0  0 2"), Some((4, [1, 0, 0, 2])));
        assert_eq!(parse_branch("4 1 0 0"), None);
        assert_eq!(parse_branch("0 1 0 0 2"), None);
        assert_eq!(parse_branch("121 1 0 0 2"), None);
    }
}
