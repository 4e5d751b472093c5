//! Rules that care where the neighbours are, as a reduced binary decision diagram evaluated on whole blocks.

use std::cell::RefCell;

use fearless_simd::{Simd, prelude::*};

use super::stripes::Stripes;
use super::{Block, STRIPES};
use crate::life::rule::Table;

/// Orders to ask about the nine cells in. Which gives the smallest diagram depends on the rule.
const ORDERS: [[usize; 9]; 6] = [
    [4, 0, 1, 2, 5, 8, 7, 6, 3],
    [0, 1, 2, 5, 8, 7, 6, 3, 4],
    [4, 1, 7, 3, 5, 0, 8, 2, 6],
    [1, 7, 3, 5, 0, 8, 2, 6, 4],
    [4, 0, 8, 2, 6, 1, 7, 3, 5],
    [0, 8, 2, 6, 1, 7, 3, 5, 4],
];

/// Planes 0 to 8 hold the nine cells, then come the constants, then one plane for each choice.
const DEAD: usize = 9;
const ALIVE: usize = 10;
const FIRST_CHOICE: usize = 11;

#[derive(Debug)]
pub struct Diagram {
    /// The planes of the cell to ask about, the answer if it is dead, and the answer if it is alive.
    choices: Vec<[usize; 3]>,
    result: usize,
}

thread_local! {
    static PLANES: RefCell<Vec<Block>> = const { RefCell::new(Vec::new()) };
}

impl Diagram {
    pub fn new(table: Table) -> Self {
        let in_order = |order: &[usize; 9]| {
            let mut choices = Vec::new();
            let result = decide(&table, order, 0, &mut choices);
            Self { choices, result }
        };
        ORDERS
            .iter()
            .map(in_order)
            .min_by_key(|diagram| diagram.choices.len())
            .expect("there are orders")
    }

    /// The vector operations that it takes for each vector of cells.
    pub fn cost(&self) -> u32 {
        (FIRST_CHOICE + self.choices.len()) as u32
    }

    #[inline(always)]
    pub fn run<S: Simd, B: Stripes<S>>(&self, simd: S, block: &mut B, generations: u32) {
        let mut planes = PLANES.take();
        planes.resize(
            planes.len().max(FIRST_CHOICE + self.choices.len()),
            Block::EMPTY,
        );
        planes[ALIVE] = Block([[u64::MAX; 4]; STRIPES]);
        for _ in 0..generations {
            spread(block, &mut planes);
            for (index, &[asked, if_dead, if_alive]) in self.choices.iter().enumerate() {
                let (known, rest) = planes.split_at_mut(FIRST_CHOICE + index);
                let (asked, if_dead, if_alive) = (&known[asked], &known[if_dead], &known[if_alive]);
                for stripe in 0..B::COUNT {
                    let dead: B::Vector = load(simd, if_dead, stripe);
                    let difference = dead ^ load::<S, B::Vector>(simd, if_alive, stripe);
                    store(
                        &mut rest[0],
                        stripe,
                        dead ^ (difference & load::<S, B::Vector>(simd, asked, stripe)),
                    );
                }
            }
            for stripe in 0..B::COUNT {
                block.set(stripe, load(simd, &planes[self.result], stripe));
            }
        }
        PLANES.set(planes);
    }
}

/// A plane is only storage, and holds vectors of any width one after another.
#[inline(always)]
fn load<S: Simd, V: SimdInt<S, Element = u64>>(simd: S, plane: &Block, stripe: usize) -> V {
    V::from_slice(simd, &plane.0.as_flattened()[stripe * V::LEN..][..V::LEN])
}

#[inline(always)]
fn store<S: Simd, V: SimdInt<S, Element = u64>>(plane: &mut Block, stripe: usize, rows: V) {
    rows.store_slice(&mut plane.0.as_flattened_mut()[stripe * V::LEN..][..V::LEN]);
}

/// The plane that answers for the cells in `order`, given those already `known`.
fn decide(table: &Table, order: &[usize], known: usize, choices: &mut Vec<[usize; 3]>) -> usize {
    let Some((&cell, rest)) = order.split_first() else {
        return if table.get(known) { ALIVE } else { DEAD };
    };
    let choice = [
        cell,
        decide(table, rest, known, choices),
        decide(table, rest, known | 1 << cell, choices),
    ];
    match choice {
        [_, if_dead, if_alive] if if_dead == if_alive => if_dead,
        [_, DEAD, ALIVE] => cell,
        _ => {
            FIRST_CHOICE
                + choices
                    .iter()
                    .position(|&other| other == choice)
                    .unwrap_or_else(|| {
                        choices.push(choice);
                        choices.len() - 1
                    })
        }
    }
}

/// Fills the first nine planes with each cell's view of its neighbourhood.
#[inline(always)]
fn spread<S: Simd, B: Stripes<S>>(block: &B, planes: &mut [Block]) {
    let (first, last) = block.ends();
    for stripe in 0..B::COUNT {
        let above = if stripe == 0 {
            first
        } else {
            block.get(stripe - 1)
        };
        let below = if stripe + 1 == B::COUNT {
            last
        } else {
            block.get(stripe + 1)
        };
        for (row, cells) in [above, block.get(stripe), below].into_iter().enumerate() {
            store(&mut planes[row * 3], stripe, cells << 1);
            store(&mut planes[row * 3 + 1], stripe, cells);
            store(&mut planes[row * 3 + 2], stripe, cells >> 1);
        }
    }
}
