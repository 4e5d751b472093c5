//! Hensel's letters, which name the arrangements of a number of neighbours up to symmetry.

use std::sync::LazyLock;

use super::{ALL, CENTRE};
use crate::life::Orientation;

const NW: usize = 1;
const N: usize = 1 << 1;
const NE: usize = 1 << 2;
const E: usize = 1 << 5;
const SW: usize = 1 << 6;
const S: usize = 1 << 7;
const SE: usize = 1 << 8;

/// One arrangement for each letter of 1 to 4 neighbours. Those of 5 to 7 are their opposites.
const EXAMPLES: [(char, &[usize]); 13] = [
    ('a', &[N | NE, N | NE | E, N | NE | E | SE]),
    ('c', &[NE, NE | SE, NE | SE | SW, NE | SE | SW | NW]),
    ('e', &[N, N | E, N | E | S, 0b010_101_010]),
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

pub fn oriented(cells: usize, orientation: Orientation) -> usize {
    let moved = |bit: i64| {
        let (x, y) = orientation.apply((bit % 3 - 1, bit / 3 - 1));
        1 << (y * 3 + x + 4)
    };
    (0..9).filter(|bit| cells >> bit & 1 == 1).map(moved).sum()
}

/// The letter of a neighbourhood. None and all eight have no letter.
pub fn letter(cells: usize) -> Option<char> {
    static LETTERS: LazyLock<[Option<char>; 512]> = LazyLock::new(|| {
        let mut letters = [None; 512];
        for count in 1..=7 {
            for (letter, example) in arrangements(count) {
                Orientation::all().for_each(|turn| letters[oriented(example, turn)] = Some(letter));
            }
        }
        letters
    });
    LETTERS[cells & !CENTRE]
}

/// The letters of `count` neighbours, in order, each with one of its arrangements.
pub fn arrangements(count: u32) -> impl Iterator<Item = (char, usize)> {
    let (listed, flip) = if count <= 4 {
        (count, 0)
    } else {
        (8 - count, ALL ^ CENTRE)
    };
    EXAMPLES.iter().filter_map(move |&(letter, examples)| {
        Some((
            letter,
            examples
                .iter()
                .find(|example| example.count_ones() == listed)?
                ^ flip,
        ))
    })
}
