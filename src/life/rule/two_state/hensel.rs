//! Hensel's letters, which name the arrangements of a number of neighbours up to symmetry.
//!
//! Two neighbours, for example, can lie in six ways that no turn or flip makes equal:
//!
//! ```text
//!    2a      2c      2e      2i      2k      2n
//!   . o o   . . o   . o .   . o .   . o .   . . o
//!   . x .   . x .   . x o   . x .   . x .   . x .
//!   . . .   . . o   . . .   . o .   . . o   o . .
//! ```
//!
//! In a rule, `2ak` stands for just those two arrangements, and `2-ak` for all the others.

use std::sync::LazyLock;

use super::{ALL_NEIGHBOURS, CENTRE};
use crate::life::Orientation;

const NW: usize = 1;
const N: usize = 1 << 1;
const NE: usize = 1 << 2;
const W: usize = 1 << 3;
const E: usize = 1 << 5;
const SW: usize = 1 << 6;
const S: usize = 1 << 7;
const SE: usize = 1 << 8;

/// How many different letters there are.
pub const LETTER_COUNT: usize = 13;

/// One arrangement for each letter of 1 to 4 neighbours. Those of 5 to 7 are their opposites.
const EXAMPLES: [(char, &[usize]); LETTER_COUNT] = [
    ('a', &[N | NE, N | NE | E, N | NE | E | SE]),
    ('c', &[NE, NE | SE, NE | SE | SW, NE | SE | SW | NW]),
    ('e', &[N, N | E, N | E | S, N | E | S | W]),
    ('i', &[N | S, NE | E | SE, N | NE | SE | S]),
    ('j', &[N | E | SE, N | E | S | SW]),
    ('k', &[N | SE, N | E | SW, N | E | SE | SW]),
    ('n', &[NE | SW, N | NE | SE, NE | E | SE | SW]),
    ('q', &[N | NE | SW, N | NE | E | SW]),
    ('r', &[N | NE | S, N | NE | E | S]),
    ('t', &[N | SE | S | SW]),
    ('w', &[NE | E | S | SW]),
    ('y', &[N | SE | SW, N | NE | SE | SW]),
    ('z', &[N | NE | S | SW]),
];

/// `neighbourhood` turned or flipped about its centre.
pub fn oriented(neighbourhood: usize, orientation: Orientation) -> usize {
    let mut result = 0;
    for bit in 0..9i64 {
        if (neighbourhood >> bit) & 1 == 0 {
            continue;
        }
        let offset_from_centre = (bit % 3 - 1, bit / 3 - 1);
        let (x, y) = orientation.apply(offset_from_centre);
        let moved_bit = (y + 1) * 3 + (x + 1);
        result |= 1usize << moved_bit;
    }
    result
}

/// The letter of a neighbourhood. No neighbours and all eight have no letter.
pub fn letter(neighbourhood: usize) -> Option<char> {
    static LETTERS: LazyLock<[Option<char>; 512]> = LazyLock::new(letters_by_neighbourhood);
    LETTERS[neighbourhood & !CENTRE]
}

fn letters_by_neighbourhood() -> [Option<char>; 512] {
    let mut letters = [None; 512];
    for count in 1..=7 {
        for (letter, example) in arrangements(count) {
            for orientation in Orientation::all() {
                letters[oriented(example, orientation)] = Some(letter);
            }
        }
    }
    letters
}

/// The letters of `count` neighbours, in alphabetical order, each with one of its arrangements.
pub fn arrangements(count: u32) -> impl Iterator<Item = (char, usize)> {
    EXAMPLES.iter().filter_map(move |&(letter, examples)| {
        let example = example_with(count, examples)?;
        Some((letter, example))
    })
}

/// The arrangement of `count` neighbours, given the listed `examples` of one letter.
fn example_with(count: u32, examples: &[usize]) -> Option<usize> {
    if count > 4 {
        let opposite = example_with(8 - count, examples)?;
        return Some(opposite ^ ALL_NEIGHBOURS);
    }
    examples
        .iter()
        .copied()
        .find(|example| example.count_ones() == count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_count_has_its_known_number_of_letters() {
        let letters: Vec<usize> = (0..=8).map(|count| arrangements(count).count()).collect();
        assert_eq!(letters, [0, 2, 6, 10, 13, 10, 6, 2, 0]);
    }

    #[test]
    fn a_letter_holds_in_any_orientation_and_ignores_the_centre() {
        assert_eq!(letter(W | E), Some('i'));
        assert_eq!(letter(W | NW | CENTRE), Some('a'));
        assert_eq!(letter(ALL_NEIGHBOURS ^ SW), Some('c'));
        assert_eq!(letter(ALL_NEIGHBOURS), None);
    }
}
