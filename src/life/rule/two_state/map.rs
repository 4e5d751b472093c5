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

/// How a code for seven cells lists the rows of the neighbourhood. Golly has both ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HexagonalRows {
    /// As in a rule that ends in a number of states.
    TopFirst,
    /// As in a rule that doesn't.
    BottomFirst,
}

/// Reads what follows `MAP`, with or without padding.
pub fn decode(code: &str, rows: HexagonalRows) -> Option<Table> {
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
    let swaps_rows = family == Family::Hexagonal && rows == HexagonalRows::BottomFirst;
    Some(Table::from_fn(|neighbourhood| {
        let mut index = bit_index(neighbourhood, family);
        if swaps_rows {
            index = with_rows_swapped(index);
        }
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
    index
}

/// The index of a hexagonal neighbourhood with its top and bottom rows swapped.
fn with_rows_swapped(index: usize) -> usize {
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
        let table = decode("AAD//w==", HexagonalRows::BottomFirst);
        assert_eq!(table, Some(copies_north));
    }

    #[test]
    fn a_hexagonal_code_starts_from_either_row() {
        // The first 64 bits are clear and the last 64 are set, so the first cell is copied.
        let code = "AAAAAAAAAAD//////////w";
        let copies = |cell: usize| Table::from_fn(|neighbourhood| (neighbourhood >> cell) & 1 == 1);
        let north_west = 0;
        let south = 7;
        assert_eq!(
            decode(code, HexagonalRows::TopFirst),
            Some(copies(north_west))
        );
        assert_eq!(
            decode(code, HexagonalRows::BottomFirst),
            Some(copies(south))
        );
    }

    #[test]
    fn a_code_starts_with_the_empty_neighbourhood() {
        let table = Table::from_fn(|neighbourhood| neighbourhood == 0);
        assert_eq!(encode(&table), format!("g{}", "A".repeat(85)));
    }

    #[test]
    fn a_wrong_length_or_digit_is_refused() {
        assert_eq!(decode("AAAAA", HexagonalRows::TopFirst), None);
        assert_eq!(decode("AAAAA!", HexagonalRows::TopFirst), None);
    }
}
