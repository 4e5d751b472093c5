//! A spaceship's speed and heading, in words.

use std::cmp::Ordering;

use super::math::gcd;
use crate::life::Cell;
use crate::text::{UserMessage, msg};

/// The speed of a ship that moves by `(dx, dy)` in each `period`, as a fraction of one cell a
/// generation: `c/4`, `2c/5`, or `(2,1)c/6` for a ship that goes neither straight nor diagonally.
pub fn speed((dx, dy): Cell, period: u64) -> String {
    let major = dx.unsigned_abs().max(dy.unsigned_abs());
    let minor = dx.unsigned_abs().min(dy.unsigned_abs());
    let divisor = gcd(gcd(major, minor), period);
    let major = major / divisor;
    let minor = minor / divisor;
    let period = period / divisor;

    let is_oblique = minor != 0 && minor != major;
    let distance = if is_oblique {
        format!("({major},{minor})")
    } else if major == 1 {
        String::new()
    } else {
        major.to_string()
    };
    if period == 1 {
        format!("{distance}c")
    } else {
        format!("{distance}c/{period}")
    }
}

/// The point of the compass for a movement by `(dx, dy)`. North is up, where `y` is less.
pub fn heading((dx, dy): Cell) -> UserMessage {
    let vertical = match dy.cmp(&0) {
        Ordering::Less => "-north",
        Ordering::Equal => "",
        Ordering::Greater => "-south",
    };
    let horizontal = match dx.cmp(&0) {
        Ordering::Less => "-west",
        Ordering::Equal => "",
        Ordering::Greater => "-east",
    };
    msg!(format!("heading{vertical}{horizontal}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speeds_are_in_lowest_terms() {
        assert_eq!(speed((1, 1), 4), "c/4");
        assert_eq!(speed((-2, 0), 4), "c/2");
        assert_eq!(speed((0, 2), 5), "2c/5");
        assert_eq!(speed((-1, -2), 6), "(2,1)c/6");
        assert_eq!(speed((3, 0), 3), "c");
    }

    #[test]
    fn a_wider_range_allows_more_than_a_cell_a_generation() {
        assert_eq!(speed((5, 0), 1), "5c");
        assert_eq!(speed((-6, 6), 4), "3c/2");
    }

    #[test]
    fn south_is_down() {
        assert_eq!(heading((1, 1)).to_string(), "south-east");
        assert_eq!(heading((0, -2)).to_string(), "north");
        assert_eq!(heading((-2, 0)).to_string(), "west");
    }
}
