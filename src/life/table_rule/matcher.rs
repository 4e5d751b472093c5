//! Finds the first matching transition by searching the table, 64 transitions at a time.
//!
//! This is for the few tables that are short but whose decision diagram would be huge, because
//! their result depends on the exact states of many cells at once. The transitions are taken in
//! blocks of 64. For each cell and state, a block has a mask of the transitions that accept that
//! state there. The first bit that is set in all the cells' masks is the match.

use std::hash::BuildHasher as _;

use rustc_hash::FxBuildHasher;

use super::neighbourhood::MIDDLE;
use super::stages::LANES;
use super::state_set::SetId;
use super::table::{Table, Transition};

const BLOCK: usize = u64::BITS as usize;

/// See the module's description.
#[derive(Clone)]
pub struct Matcher {
    state_count: usize,
    /// The cells in the order of a transition's inputs.
    cells: &'static [usize],
    /// By block, then input, then state.
    masks: Vec<u64>,
    outputs: Vec<u8>,
    /// For each state of the middle cell, the blocks with a transition from that state.
    blocks_by_middle: Vec<Vec<usize>>,
}

impl Matcher {
    /// How many transitions there are to search, with every permutation written out.
    pub fn length_for(table: &Table) -> u64 {
        if !table.is_permuted {
            return table.transitions.len() as u64;
        }
        let cell_count = table.cell_count();
        let transitions = table.transitions.iter();
        transitions
            .map(|transition| order_count(&transition.inputs[1..cell_count]))
            .sum()
    }

    /// Time and memory follow [`Self::length_for`], which the caller checks first.
    pub fn new(table: &Table) -> Self {
        let state_count = table.state_count;
        let cell_count = table.cell_count();
        let transitions = written_out(table);
        let mut masks: Vec<u64> = Vec::new();
        let mut blocks_by_middle = vec![Vec::new(); state_count];
        for (number, block) in transitions.chunks(BLOCK).enumerate() {
            let start = masks.len();
            for input in 0..cell_count {
                masks.extend(masks_by_state(table, block, input));
            }
            for (blocks, &mask) in blocks_by_middle.iter_mut().zip(&masks[start..]) {
                if mask != 0 {
                    blocks.push(number);
                }
            }
        }
        Self {
            state_count,
            cells: table.neighbourhood.cells(),
            masks,
            outputs: transitions
                .iter()
                .map(|transition| transition.output)
                .collect(),
            blocks_by_middle,
        }
    }

    /// A number that is the same for tables with the same transitions in the same order.
    pub fn fingerprint(&self) -> u128 {
        u128::from(FxBuildHasher.hash_one((&self.masks, &self.outputs)))
    }

    pub fn next_state(&self, cells: &[u8; 9]) -> u8 {
        let middle = cells[MIDDLE];
        let masks_per_block = self.cells.len() * self.state_count;
        for &block in &self.blocks_by_middle[usize::from(middle)] {
            let masks = &self.masks[block * masks_per_block..];
            let mut matches = u64::MAX;
            for (input, &cell) in self.cells.iter().enumerate() {
                matches &= masks[input * self.state_count + usize::from(cells[cell])];
            }
            if matches != 0 {
                return self.outputs[block * BLOCK + matches.trailing_zeros() as usize];
            }
        }
        middle
    }

    /// Steps eight neighbourhoods. Each word holds one cell of them all, the first in its low byte.
    pub fn next_states(&self, words: [u64; 9]) -> [u8; LANES] {
        std::array::from_fn(|lane| self.next_state(&words.map(|word| word.to_le_bytes()[lane])))
    }
}

/// For each state, the transitions of `block` that accept it as their `input`.
fn masks_by_state(table: &Table, block: &[Transition], input: usize) -> Vec<u64> {
    // Most transitions accept anything in most places, so those are set all at once.
    let mut accepting_all = 0_u64;
    let mut masks = vec![0_u64; table.state_count];
    for (bit, transition) in block.iter().enumerate() {
        let set = transition.inputs[input];
        if set == table.sets.all() {
            accepting_all |= 1 << bit;
            continue;
        }
        for state in table.sets.get(set).states() {
            masks[state] |= 1 << bit;
        }
    }
    for mask in &mut masks {
        *mask |= accepting_all;
    }
    masks
}

fn written_out(table: &Table) -> Vec<Transition> {
    let mut transitions = Vec::new();
    for mut transition in table.transitions.iter().copied() {
        transitions.push(transition);
        while table.is_permuted && next_order(&mut transition.inputs[1..table.cell_count()]) {
            transitions.push(transition);
        }
    }
    transitions
}

/// How many different orders the `sorted` sets have.
fn order_count(sorted: &[SetId]) -> u64 {
    let factorial = |number: usize| (1..=number as u64).product::<u64>();
    let runs = sorted.chunk_by(|first, second| first == second);
    let repeats: u64 = runs.map(|run| factorial(run.len())).product();
    factorial(sorted.len()) / repeats
}

/// Rearranges `sets` into the next order, as in a dictionary. Returns false after the last.
fn next_order(sets: &mut [SetId]) -> bool {
    let Some(pivot) = sets.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        return false;
    };
    sets[pivot + 1..].reverse();
    let not_larger = sets[pivot + 1..].partition_point(|&set| set <= sets[pivot]);
    sets.swap(pivot, pivot + 1 + not_larger);
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_order_of_repeated_sets_comes_once() {
        let mut sets = [1, 1, 2, 3];
        let mut orders = vec![sets];
        while next_order(&mut sets) {
            orders.push(sets);
        }
        assert_eq!(orders.len(), 12);
        assert_eq!(order_count(&[1, 1, 2, 3]), 12);
        assert!(orders.is_sorted_by(|first, second| first < second));
    }
}
