//! The letters that name the arrangements of hexagonal neighbours, up to symmetry.
//!
//! The six neighbours form a ring. As in chemistry, two of them can be *ortho*, *meta* or *para*:
//!
//! ```text
//!     2o       2m       2p         3o       3m       3p
//!    o o      o .      o .        o o      o o      o .
//!   . x .    . x o    . x .      . x o    . x .    . x o
//!    . .      . .      . o        . .      . o      o .
//! ```
//!
//! Four neighbours take the letter of the two that are dead. Any other count has one arrangement.

use super::{ALL_ALIVE, Family};

/// The bits of the neighbours, clockwise from the north-west.
const RING: [usize; 6] = [1, 1 << 1, 1 << 5, 1 << 8, 1 << 7, 1 << 3];

/// The letter of a neighbourhood, if it has two, three or four live neighbours.
pub fn letter(neighbourhood: usize) -> Option<char> {
    let all_six = Family::Hexagonal.neighbours();
    let neighbours = neighbourhood & all_six;
    let side_by_side = pairs_apart(neighbours, 1);
    match neighbours.count_ones() {
        2 if side_by_side == 1 => Some('o'),
        2 if pairs_apart(neighbours, 2) == 1 => Some('m'),
        2 => Some('p'),
        3 if side_by_side == 2 => Some('o'),
        3 if side_by_side == 1 => Some('m'),
        3 => Some('p'),
        4 => letter(neighbours ^ all_six),
        _ => None,
    }
}

/// How many of `neighbours` have another one `steps` further round the ring.
fn pairs_apart(neighbours: usize, steps: usize) -> usize {
    let is_alive = |place: usize| neighbours & RING[place % RING.len()] != 0;
    (0..RING.len())
        .filter(|&place| is_alive(place) && is_alive(place + steps))
        .count()
}

/// The letters of `count` neighbours, each with one of its arrangements.
pub fn arrangements(count: u32) -> Vec<(char, usize)> {
    let all_six = Family::Hexagonal.neighbours();
    let mut found = Vec::new();
    for wanted in ['o', 'm', 'p'] {
        let example = (0..=ALL_ALIVE)
            .map(|neighbourhood| neighbourhood & all_six)
            .filter(|neighbours| neighbours.count_ones() == count)
            .find(|&neighbours| letter(neighbours) == Some(wanted));
        if let Some(example) = example {
            found.push((wanted, example));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_letter_has_its_known_number_of_arrangements() {
        let outside = !Family::Hexagonal.neighbours();
        let tally = |count: u32| {
            ['o', 'm', 'p'].map(|wanted| {
                (0..=ALL_ALIVE)
                    .filter(|&cells| cells & outside == 0 && cells.count_ones() == count)
                    .filter(|&cells| letter(cells) == Some(wanted))
                    .count()
            })
        };
        assert_eq!(tally(1), [0, 0, 0]);
        assert_eq!(tally(2), [6, 6, 3]);
        assert_eq!(tally(3), [6, 12, 2]);
        assert_eq!(tally(4), [6, 6, 3]);
    }

    #[test]
    fn north_and_east_are_side_by_side_but_north_and_west_are_not() {
        let north = 1 << 1;
        let west = 1 << 3;
        let east = 1 << 5;
        assert_eq!(letter(north | east), Some('o'));
        assert_eq!(letter(north | west), Some('m'));
        assert_eq!(letter(west | east), Some('p'));
    }
}
