//! MAP rules, which spell out a whole table in base 64.
//!
//! The code has one bit for each neighbourhood, six to a digit, with the highest bit first. Its
//! length tells which cells it looks at.

use super::{ALL_ALIVE, CENTRE, Family, Table};

const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_PER_DIGIT: usize = 6;

/// The length of a code for 9 cells, which have 512 neighbourhoods.
const MOORE_DIGITS: usize = 86;
/// The length of a code for 7 cells, which have 128 neighbourhoods.
const HEXAGONAL_DIGITS: usize = 22;
/// The length of a code for 5 cells, which have 32 neighbourhoods.
const VON_NEUMANN_DIGITS: usize = 6;

/// Reads what follows `MAP`, with or without padding.
pub fn decode(code: &str) -> Option<Table> {
    let code = code.trim_end_matches('=');
    let family = match code.len() {
        MOORE_DIGITS => Family::Moore,
        HEXAGONAL_DIGITS => Family::Hexagonal,
        VON_NEUMANN_DIGITS => Family::VonNeumann,
        _ => return None,
    };
    let mut digits = Vec::with_capacity(code.len());
    for byte in code.bytes() {
        digits.push(BASE64.iter().position(|&symbol| symbol == byte)?);
    }
    Some(Table::from_fn(|neighbourhood| {
        let index = bit_index(neighbourhood, family);
        digits[index / BITS_PER_DIGIT] & mask_in_digit(index) != 0
    }))
}

/// The code of `table`, always for all nine cells and without padding.
pub fn encode(table: &Table) -> String {
    let mut digits = [0usize; MOORE_DIGITS];
    for neighbourhood in 0..=ALL_ALIVE {
        if table.get(neighbourhood) {
            let index = bit_index(neighbourhood, Family::Moore);
            digits[index / BITS_PER_DIGIT] |= mask_in_digit(index);
        }
    }
    digits
        .iter()
        .map(|&digit| char::from(BASE64[digit]))
        .collect()
}

/// Which bit of a code stands for `neighbourhood`. MAP rules number their neighbourhoods with the
/// first cell as the highest bit, and skip the cells that they don't look at.
fn bit_index(neighbourhood: usize, family: Family) -> usize {
    let used_cells = family.neighbours() | CENTRE;
    let mut index = 0usize;
    for cell in 0..9 {
        if (used_cells >> cell) & 1 == 1 {
            index = (index << 1) | ((neighbourhood >> cell) & 1);
        }
    }
    if family != Family::Hexagonal {
        return index;
    }
    // Golly numbers a hexagonal neighbourhood with its top and bottom rows swapped.
    let top_row = index >> 5;
    let middle_row = (index >> 2) & 0b111;
    let bottom_row = index & 0b11;
    (bottom_row << 5) | (middle_row << 2) | top_row
}

/// Selects bit `index` of a code within the digit that holds it.
fn mask_in_digit(index: usize) -> usize {
    0b10_0000 >> (index % BITS_PER_DIGIT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_cell_is_the_highest_bit_of_the_index() {
        // The first 16 bits are clear and the last 16 are set. North is the first of five cells.
        let copies_north = Table::from_fn(|neighbourhood| neighbourhood & 0b10 != 0);
        assert_eq!(decode("AAD//w=="), Some(copies_north));
    }

    #[test]
    fn a_code_starts_with_the_empty_neighbourhood() {
        let table = Table::from_fn(|neighbourhood| neighbourhood == 0);
        assert_eq!(encode(&table), format!("g{}", "A".repeat(85)));
    }

    #[test]
    fn a_wrong_length_or_digit_is_refused() {
        assert_eq!(decode("AAAAA"), None);
        assert_eq!(decode("AAAAA!"), None);
    }
}
