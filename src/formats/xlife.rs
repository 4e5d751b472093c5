//! XLife's named blocks, which its files add to what is otherwise Life 1.05 or 1.06.
//!
//! ```text
//! #B square          starts a block, which is not drawn where it stands
//! #P
//! **
//! **
//! #E                 ends it
//! #I :square 10 0    draws it: name, x, y, clockwise quarter turns, -1 to flip y first, delay
//! ```
//!
//! A block may include others. A name without the colon is another file's. That is never opened, and
//! nor is an include with a delay drawn, since the pattern has only one generation.

use rustc_hash::{FxHashMap, FxHashSet};

use super::canvas::Canvas;
use super::{ReadError, Warning};
use crate::life::{Cell, Cells, Orientation, Rect};

/// Further blocks are left out.
const MAX_BLOCKS: usize = 10_000;
/// How deep blocks may include one another. It also ends a block that includes itself.
const MAX_DEPTH: usize = 32;
/// The work that includes may take, in cells moved. A few lines that each double a block would
/// otherwise take for ever.
const MAX_WORK: usize = 10_000_000;
/// What one include costs, apart from its cells.
const WORK_PER_INCLUDE: usize = 100;

/// An `#I` line.
pub struct Include<'a> {
    line: &'a str,
    /// With its colon.
    name: &'a str,
    offset: Cell,
    quarter_turns: i64,
    is_flipped: bool,
    delay: i64,
}

impl<'a> Include<'a> {
    /// `None` for any other line, such as a remark that starts with "I".
    pub fn parse(line: &'a str) -> Option<Self> {
        let mut words = line.strip_prefix("#I ")?.split_whitespace();
        let name = words.next()?;
        let mut numbers = [0i64; 5];
        for (number, word) in numbers.iter_mut().zip(words) {
            *number = word.parse().ok()?;
        }
        let [x, y, turns, flip, delay] = numbers;
        Some(Self {
            line,
            name,
            offset: (x, y),
            quarter_turns: turns.rem_euclid(4),
            is_flipped: flip == -1,
            delay,
        })
    }

    fn place(&self, mut cell: Cell) -> Option<Cell> {
        if self.is_flipped {
            cell = Orientation::MIRROR_Y.apply(cell);
        }
        for _ in 0..self.quarter_turns {
            cell = Orientation::CLOCKWISE.apply(cell);
        }
        let x = cell.0.checked_add(self.offset.0)?;
        let y = cell.1.checked_add(self.offset.1)?;
        Rect::PLANE.contains((x, y)).then_some((x, y))
    }
}

struct Block<'a> {
    cells: Cells,
    includes: Vec<Include<'a>>,
}

/// The blocks of a file.
#[derive(Default)]
pub struct Blocks<'a> {
    by_name: FxHashMap<&'a str, Block<'a>>,
    /// In the file's order.
    names: Vec<&'a str>,
    /// The first block that was not kept.
    first_dropped: Option<&'a str>,
}

impl<'a> Blocks<'a> {
    /// Of two blocks with one name, the first counts.
    pub fn add(&mut self, name: &'a str, cells: Cells, includes: Vec<Include<'a>>) {
        if self.names.len() >= MAX_BLOCKS || self.by_name.contains_key(name) {
            self.first_dropped.get_or_insert(name);
            return;
        }
        self.names.push(name);
        self.by_name.insert(name, Block { cells, includes });
    }

    /// Draws what `includes` name. Returns a warning if an include or a block was left out.
    pub fn draw(
        &self,
        includes: &[Include<'a>],
        canvas: &mut Canvas,
    ) -> Result<Option<Warning>, ReadError> {
        let mut expansion = Expansion {
            blocks: self,
            work_left: MAX_WORK,
            used: FxHashSet::default(),
            first_skipped: None,
        };
        for include in includes {
            for cell in expansion.cells_of(include, 0) {
                canvas.add_bits(cell, 1)?;
            }
        }
        if let Some(line) = expansion.first_skipped {
            return Ok(Some(Warning::include_ignored(line)));
        }
        let unused = self
            .names
            .iter()
            .find(|&name| !expansion.used.contains(name));
        let left_out = unused.copied().or(self.first_dropped);
        Ok(left_out.map(|name| Warning::cells_ignored(&format!("#B {name}"))))
    }
}

struct Expansion<'a, 'b> {
    blocks: &'b Blocks<'a>,
    work_left: usize,
    used: FxHashSet<&'a str>,
    first_skipped: Option<&'a str>,
}

impl<'a> Expansion<'a, '_> {
    fn cells_of(&mut self, include: &Include<'a>, depth: usize) -> Vec<Cell> {
        let cells = self.expand(include, depth);
        if cells.is_none() {
            self.first_skipped.get_or_insert(include.line);
        }
        cells.unwrap_or_default()
    }

    fn expand(&mut self, include: &Include<'a>, depth: usize) -> Option<Vec<Cell>> {
        let blocks = self.blocks;
        let name = include.name.strip_prefix(':')?;
        let block = blocks.by_name.get(name)?;
        if include.delay > 0 || depth >= MAX_DEPTH {
            return None;
        }
        let population = usize::try_from(block.cells.population()).ok()?;
        self.spend(population + WORK_PER_INCLUDE * (1 + block.includes.len()))?;
        self.used.insert(name);
        let mut cells = block.cells.to_vec();
        for inner in &block.includes {
            let inner_cells = self.cells_of(inner, depth + 1);
            self.spend(inner_cells.len())?;
            cells.extend(inner_cells);
        }
        cells.into_iter().map(|cell| include.place(cell)).collect()
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_block_of_one_name_is_reported() {
        let mut blocks = Blocks::default();
        blocks.add("twin", Cells::default(), Vec::new());
        blocks.add("twin", Cells::default(), Vec::new());
        let include = Include::parse("#I :twin 0 0").unwrap();
        let warning = blocks.draw(&[include], &mut Canvas::default()).unwrap();
        assert_eq!(warning, Some(Warning::cells_ignored("#B twin")));
    }
}
