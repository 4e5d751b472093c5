//! Converts a 32x32 square between a byte for each cell and a bitmap for each layer.
//!
//! Both directions take eight cells at a time, as the eight bytes of a `u64`.

use super::{LEAF_SIDE, Rows};

/// The most planes that cells can have, since a state is a byte.
pub const MAX_PLANES: usize = 8;

/// The lowest bit of each byte.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;
/// Bit `i` of byte `i`, for each `i`.
const RISING_BITS: u64 = 0x8040_2010_0804_0201;
/// Multiplying by this copies the lowest bit of byte `i` to bit `i` of the top byte.
const GATHERING_FACTOR: u64 = 0x0102_0408_1020_4080;

/// The states of one row of a leaf, from the left.
pub type StateRow = [u8; LEAF_SIDE];
/// The states of a 32x32 square, as `[y][x]`.
pub type StateLeaf = [StateRow; LEAF_SIDE];

/// The states of a square, from the rows of its occupied cells and then of each plane.
pub fn leaf_states(rows: &[&Rows]) -> StateLeaf {
    let mut states = [[0; LEAF_SIDE]; LEAF_SIDE];
    if let Some((occupied, planes)) = rows.split_first() {
        add_layer(&mut states, occupied, 0);
        for (index, plane) in planes.iter().enumerate() {
            add_layer(&mut states, plane, index);
        }
    }
    states
}

/// The rows of a square's occupied cells, and then of `plane_count` planes.
pub fn leaf_planes(states: &StateLeaf, plane_count: usize) -> Vec<Rows> {
    let mut layers = vec![[0; LEAF_SIDE]; 1 + plane_count];
    for (y, row) in states.iter().enumerate() {
        let occupied = occupied_bits(row);
        if occupied == 0 {
            continue;
        }
        layers[0][y] = occupied;
        for (index, plane) in layers[1..].iter_mut().enumerate() {
            plane[y] = plane_bits(row, index);
        }
    }
    layers
}

/// The indices of the planes that hold a cell in `state`.
#[inline(always)]
pub fn planes_of(state: u8) -> impl Iterator<Item = usize> {
    let bits = state.saturating_sub(1);
    (0..planes_needed(state)).filter(move |&index| (bits >> index) & 1 == 1)
}

/// How many planes it takes to hold the states up to `max_state`.
#[inline(always)]
pub fn planes_needed(max_state: u8) -> usize {
    (u8::BITS - max_state.saturating_sub(1).leading_zeros()) as usize
}

/// Adds 2^`exponent` to the state of each cell of `rows`.
#[inline(always)]
pub fn add_layer(states: &mut StateLeaf, rows: &Rows, exponent: usize) {
    for (state_row, &row) in states.iter_mut().zip(rows) {
        if row == 0 {
            continue;
        }
        let (groups, _) = state_row.as_chunks_mut::<8>();
        for (group, bits) in groups.iter_mut().zip(row.to_le_bytes()) {
            let sums = u64::from_le_bytes(*group).wrapping_add(spread(bits) << exponent);
            *group = sums.to_le_bytes();
        }
    }
}

/// A bit for each cell of `row` that is not in state 0.
#[inline(always)]
pub fn occupied_bits(row: &StateRow) -> u32 {
    gather(&row.map(|state| u8::from(state != 0)), 0)
}

/// A bit for each cell of `row` that is in the plane of this `index`.
#[inline(always)]
pub fn plane_bits(row: &StateRow, index: usize) -> u32 {
    gather(&row.map(|state| state.saturating_sub(1)), index)
}

/// Eight bits as eight bytes of 0 or 1.
#[inline(always)]
fn spread(bits: u8) -> u64 {
    // Each byte gets a copy of all the bits, and keeps its own.
    let own_bits = (u64::from(bits) * LOW_BITS) & RISING_BITS;
    // Adding 127 sets the top bit of each byte that is not zero.
    ((own_bits + 127 * LOW_BITS) >> 7) & LOW_BITS
}

/// The same `bit` of every byte, with that of the first byte lowest.
#[inline(always)]
fn gather(bytes: &[u8; LEAF_SIDE], bit: usize) -> u32 {
    let (groups, _) = bytes.as_chunks::<8>();
    let mut gathered = [0; 4];
    for (byte, group) in gathered.iter_mut().zip(groups) {
        let low_bits = (u64::from_le_bytes(*group) >> bit) & LOW_BITS;
        *byte = (low_bits.wrapping_mul(GATHERING_FACTOR) >> 56) as u8;
    }
    u32::from_le_bytes(gathered)
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;

    #[test]
    fn the_planes_hold_the_bits_of_one_less_than_the_state() {
        let mut states = [[0; LEAF_SIDE]; LEAF_SIDE];
        states[3][..6].copy_from_slice(&[0, 1, 2, 3, 4, 5]);
        let layers = leaf_planes(&states, 3);
        let row_by_layer: Vec<u32> = layers.iter().map(|rows| rows[3]).collect();
        assert_eq!(row_by_layer, [0b111110, 0b010100, 0b011000, 0b100000]);
    }

    #[test]
    fn every_state_comes_back_from_its_planes() {
        let states: StateLeaf = from_fn(|y| from_fn(|x| (y * 37 + x * 101) as u8));
        let layers = leaf_planes(&states, MAX_PLANES);
        let rows: Vec<&Rows> = layers.iter().collect();
        assert_eq!(leaf_states(&rows), states);
    }

    #[test]
    fn each_plane_doubles_the_states() {
        let max_states = [0, 1, 2, 3, 4, 5, 128, 129, 255];
        assert_eq!(max_states.map(planes_needed), [0, 0, 1, 2, 2, 3, 7, 8, 8]);
    }
}
