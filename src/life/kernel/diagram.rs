//! Rules that care where the neighbours are, as a reduced binary decision diagram.
//!
//! Any rule can be written as a tree of questions: is the centre alive, then is the north-west
//! alive, and so on for all nine cells, with the next state at the bottom. That tree has 511
//! questions. It is reduced to a much smaller diagram by dropping each question whose two answers
//! lead to the same place, and by keeping equal subtrees only once.
//!
//! A single cell would follow one path from the top. A block can't, as its cells all take different
//! paths. So the diagram is worked out from the bottom up, for every cell at once. Each choice
//! makes a plane, with one bit for each cell, by selecting between two earlier planes. For "north
//! or south, but not both":
//!
//! ```text
//!   plane 11 = if south { DEAD } else { ALIVE }
//!   plane 12 = if north { plane 11 } else { south }      the result
//! ```

use std::cell::RefCell;

use fearless_simd::{Simd, prelude::*};

use super::stripes::Stripes;
use super::{Block, STRIPES};
use crate::life::rule::Table;

/// Orders in which to ask about the nine cells. Which gives the smallest diagram depends on the
/// rule. They go round the ring, or take the sides first, or the corners first, and each of those
/// asks about the centre either first or last.
const ORDERS: [[usize; 9]; 6] = [
    [4, 0, 1, 2, 5, 8, 7, 6, 3],
    [0, 1, 2, 5, 8, 7, 6, 3, 4],
    [4, 1, 7, 3, 5, 0, 8, 2, 6],
    [1, 7, 3, 5, 0, 8, 2, 6, 4],
    [4, 0, 8, 2, 6, 1, 7, 3, 5],
    [0, 8, 2, 6, 1, 7, 3, 5, 4],
];

// Planes 0 to 8 hold the nine cells of the neighbourhood, in reading order. Then come the two
// constants, and then one plane for each choice.
const DEAD: usize = 9;
const ALIVE: usize = 10;
const FIRST_CHOICE: usize = 11;

/// A rule as a list of choices, each of which uses only the planes before its own.
#[derive(Debug)]
pub struct Diagram {
    choices: Vec<Choice>,
    /// The plane that holds the next generation.
    result: usize,
}

/// A node of the diagram. Each field is the index of a plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Choice {
    /// The cell of the neighbourhood to ask about.
    cell: usize,
    if_dead: usize,
    if_alive: usize,
}

thread_local! {
    /// Working memory, kept between steps so that they don't allocate. Nothing writes to the `DEAD`
    /// plane, so it stays empty.
    static PLANES: RefCell<Vec<Block>> = const { RefCell::new(Vec::new()) };
}

impl Diagram {
    /// The smallest diagram that any of the orders gives.
    pub fn new(table: Table) -> Self {
        ORDERS
            .iter()
            .map(|order| Self::in_order(&table, order))
            .min_by_key(|diagram| diagram.choices.len())
            .expect("there are orders")
    }

    fn in_order(table: &Table, order: &[usize; 9]) -> Self {
        let mut choices = Vec::new();
        let result = add_choices(table, order, 0, &mut choices);
        Self { choices, result }
    }

    /// The vector operations that it takes for each vector of cells.
    pub fn cost(&self) -> u32 {
        self.plane_count() as u32
    }

    #[inline(always)]
    fn plane_count(&self) -> usize {
        FIRST_CHOICE + self.choices.len()
    }

    #[inline(always)]
    pub fn run<S: Simd, B: Stripes<S>>(&self, simd: S, block: &mut B, generations: u32) {
        let mut planes = PLANES.take();
        if planes.len() < self.plane_count() {
            planes.resize(self.plane_count(), Block::EMPTY);
        }
        planes[ALIVE] = Block([[u64::MAX; 4]; STRIPES]);
        for _ in 0..generations {
            fill_neighbour_planes(block, &mut planes);
            for (index, &choice) in self.choices.iter().enumerate() {
                let (earlier, later) = planes.split_at_mut(FIRST_CHOICE + index);
                choice.evaluate::<S, B>(simd, earlier, &mut later[0]);
            }
            for stripe in 0..B::COUNT {
                block.set(stripe, load(simd, &planes[self.result], stripe));
            }
        }
        PLANES.set(planes);
    }
}

impl Choice {
    /// Makes this choice for every cell of a block.
    #[inline(always)]
    fn evaluate<S: Simd, B: Stripes<S>>(self, simd: S, planes: &[Block], output: &mut Block) {
        let cell_plane = &planes[self.cell];
        let dead_plane = &planes[self.if_dead];
        let alive_plane = &planes[self.if_alive];
        for stripe in 0..B::COUNT {
            let if_dead = load::<S, B::Vector>(simd, dead_plane, stripe);
            let if_alive = load::<S, B::Vector>(simd, alive_plane, stripe);
            let difference = if_dead ^ if_alive;
            let is_alive = load::<S, B::Vector>(simd, cell_plane, stripe);
            // Where the cell is alive, this flips the first answer into the second.
            store::<S, B::Vector>(output, stripe, if_dead ^ (difference & is_alive));
        }
    }
}

/// Adds the choices that ask about the cells in `order`, and returns the plane with their answer.
/// `neighbourhood` has the live cells among those that have been asked about already.
fn add_choices(
    table: &Table,
    order: &[usize],
    neighbourhood: usize,
    choices: &mut Vec<Choice>,
) -> usize {
    let Some((&cell, rest)) = order.split_first() else {
        let lives = table.get(neighbourhood);
        return if lives { ALIVE } else { DEAD };
    };
    let if_dead = add_choices(table, rest, neighbourhood, choices);
    let if_alive = add_choices(table, rest, neighbourhood | (1 << cell), choices);

    // The cell makes no difference.
    if if_dead == if_alive {
        return if_dead;
    }
    // The answer is the cell itself, which has a plane already.
    if if_dead == DEAD && if_alive == ALIVE {
        return cell;
    }
    let choice = Choice {
        cell,
        if_dead,
        if_alive,
    };
    if let Some(index) = choices.iter().position(|&known| known == choice) {
        return FIRST_CHOICE + index;
    }
    choices.push(choice);
    FIRST_CHOICE + choices.len() - 1
}

/// Fills the first nine planes with each cell's view of its neighbourhood.
#[inline(always)]
fn fill_neighbour_planes<S: Simd, B: Stripes<S>>(block: &B, planes: &mut [Block]) {
    let ends = block.ends();
    for stripe in 0..B::COUNT {
        let above = if stripe == 0 {
            ends.above_first
        } else {
            block.get(stripe - 1)
        };
        let below = if stripe + 1 == B::COUNT {
            ends.below_last
        } else {
            block.get(stripe + 1)
        };
        for (row, cells) in [above, block.get(stripe), below].into_iter().enumerate() {
            // The west, middle and east cells of this row of the neighbourhood.
            store(&mut planes[row * 3], stripe, cells << 1);
            store(&mut planes[row * 3 + 1], stripe, cells);
            store(&mut planes[row * 3 + 2], stripe, cells >> 1);
        }
    }
}

/// A plane is only storage, and holds vectors of any width one after another.
#[inline(always)]
fn load<S: Simd, V: SimdInt<S, Element = u64>>(simd: S, plane: &Block, stripe: usize) -> V {
    let rows = plane.0.as_flattened();
    V::from_slice(simd, &rows[stripe * V::LEN..][..V::LEN])
}

#[inline(always)]
fn store<S: Simd, V: SimdInt<S, Element = u64>>(plane: &mut Block, stripe: usize, vector: V) {
    let rows = plane.0.as_flattened_mut();
    vector.store_slice(&mut rows[stripe * V::LEN..][..V::LEN]);
}

#[cfg(test)]
mod tests {
    use super::{ALIVE, Choice, DEAD, Diagram, Table};

    const NORTH: usize = 1;
    const SOUTH: usize = 7;

    fn is_alive(neighbourhood: usize, cell: usize) -> bool {
        (neighbourhood >> cell) & 1 == 1
    }

    #[test]
    fn copying_a_neighbour_takes_no_choice() {
        let diagram = Diagram::new(Table::from_fn(|cells| is_alive(cells, NORTH)));
        assert!(diagram.choices.is_empty());
        assert_eq!(diagram.result, NORTH);
    }

    #[test]
    fn north_or_south_but_not_both_takes_two_choices() {
        let table = Table::from_fn(|cells| is_alive(cells, NORTH) != is_alive(cells, SOUTH));
        let diagram = Diagram::new(table);

        let not_south = Choice {
            cell: SOUTH,
            if_dead: ALIVE,
            if_alive: DEAD,
        };
        let result = Choice {
            cell: NORTH,
            if_dead: SOUTH,
            if_alive: 11,
        };
        assert_eq!(diagram.choices, [not_south, result]);
        assert_eq!(diagram.result, 12);
    }
}
