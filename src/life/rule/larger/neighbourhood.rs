//! Which cells a Larger than Life rule counts: the part of its spelling after `N`.

use std::fmt;

use crate::life::Cell;
use crate::life::rule::error::{RuleError, Unsupported};

const BITS_PER_DIGIT: usize = 4;

/// Cells side by side in a neighbourhood, all with the same weight, which is not 0. Positions are
/// offsets from the middle cell, and both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeightedRun {
    pub dy: i32,
    pub first_dx: i32,
    pub last_dx: i32,
    pub weight: i32,
}

impl WeightedRun {
    /// The offset of each cell.
    pub fn offsets(self) -> impl Iterator<Item = Cell> {
        (self.first_dx..=self.last_dx).map(move |dx| (i64::from(dx), i64::from(self.dy)))
    }

    /// What the run adds to a sum if all its cells are alive.
    pub fn total(self) -> i32 {
        (self.last_dx - self.first_dx + 1) * self.weight
    }
}

/// A neighbourhood that is named by one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Moore,
    VonNeumann,
    Circular,
    Euclidean,
    Checkerboard,
    AlignedCheckerboard,
    Cross,
    Saltire,
    Star,
    Hash,
    Hexagonal,
}

impl Shape {
    const ALL: [Self; 11] = [
        Self::Moore,
        Self::VonNeumann,
        Self::Circular,
        Self::Euclidean,
        Self::Checkerboard,
        Self::AlignedCheckerboard,
        Self::Cross,
        Self::Saltire,
        Self::Star,
        Self::Hash,
        Self::Hexagonal,
    ];

    fn symbol(self) -> &'static str {
        match self {
            Self::Moore => "M",
            Self::VonNeumann => "N",
            Self::Circular => "C",
            Self::Euclidean => "2",
            Self::Checkerboard => "B",
            Self::AlignedCheckerboard => "D",
            Self::Cross => "+",
            Self::Saltire => "X",
            Self::Star => "*",
            Self::Hash => "#",
            Self::Hexagonal => "H",
        }
    }

    /// Whether the shape holds an offset that lies within the square of `range`.
    fn holds(self, range: i32, x: i32, y: i32) -> bool {
        let is_on_axis = x == 0 || y == 0;
        let is_on_diagonal = x.abs() == y.abs();
        match self {
            Self::Moore => true,
            Self::VonNeumann => x.abs() + y.abs() <= range,
            // Nearer than half a cell beyond the range.
            Self::Circular => x * x + y * y <= range * range + range,
            Self::Euclidean => x * x + y * y <= range * range,
            Self::Checkerboard => (x + y) % 2 != 0,
            Self::AlignedCheckerboard => (x + y) % 2 == 0,
            Self::Cross => is_on_axis,
            Self::Saltire => is_on_diagonal,
            Self::Star => is_on_axis || is_on_diagonal,
            Self::Hash => x.abs() == 1 || y.abs() == 1,
            Self::Hexagonal => (x - y).abs() <= range,
        }
    }
}

/// The hex digits that spell a neighbourhood out, cell by cell in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digits {
    values: Vec<u32>,
    /// Whether an `H` follows them. It changes only how the cells are drawn.
    is_hexagonal: bool,
}

impl Digits {
    /// Reads upper-case text.
    fn parse(text: &str) -> Result<Self, RuleError> {
        if text.ends_with('L') {
            return Err(RuleError::Unsupported(Unsupported::Triangular));
        }
        let is_hexagonal = text.ends_with('H');
        let mut values = Vec::new();
        for digit in text.strip_suffix('H').unwrap_or(text).chars() {
            values.push(digit.to_digit(16).ok_or(RuleError::MalformedLarger)?);
        }
        Ok(Self {
            values,
            is_hexagonal,
        })
    }

    /// One bit, counted from the highest bit of the first digit.
    fn bit(&self, index: usize) -> bool {
        let mask = 0b1000u32 >> (index % BITS_PER_DIGIT);
        self.values[index / BITS_PER_DIGIT] & mask != 0
    }

    /// The number at `index`, if each has `width` digits whose top bit is a minus sign.
    fn signed_number(&self, index: usize, width: usize) -> i32 {
        let mut bits = 0u32;
        for &digit in &self.values[index * width..][..width] {
            bits = (bits << BITS_PER_DIGIT) | digit;
        }
        let sign_bit = 1u32 << (width * BITS_PER_DIGIT - 1);
        let size = (bits & !sign_bit) as i32;
        if bits & sign_bit == 0 { size } else { -size }
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for value in &self.values {
            write!(f, "{value:X}")?;
        }
        if self.is_hexagonal {
            f.write_str("H")?;
        }
        Ok(())
    }
}

/// The weight of each cell in the square round a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Neighbourhood {
    Named(Shape),
    /// One bit for each cell but the middle.
    Custom(Digits),
    /// One or two digits for each cell, the middle included.
    Weighted(Digits),
}

impl Neighbourhood {
    /// Reads the upper-case text after `N`.
    pub fn parse(text: &str, range: i32) -> Result<Self, RuleError> {
        if let Some(code) = text.strip_prefix('@') {
            return Self::parse_custom(code, range);
        }
        if let Some(code) = text.strip_prefix('W') {
            return Self::parse_weighted(code, range);
        }
        if let Some(shape) = Shape::ALL.into_iter().find(|shape| shape.symbol() == text) {
            return Ok(Self::Named(shape));
        }
        Err(match text {
            "A" => RuleError::Unsupported(Unsupported::Asterisk),
            "3" => RuleError::Unsupported(Unsupported::Tripod),
            "L" => RuleError::Unsupported(Unsupported::Triangular),
            "G" => RuleError::Unsupported(Unsupported::Gaussian),
            _ => RuleError::UnknownNeighbourhood,
        })
    }

    fn parse_custom(code: &str, range: i32) -> Result<Self, RuleError> {
        let digits = Digits::parse(code)?;
        let expected = (cell_count(range) - 1) / BITS_PER_DIGIT;
        if digits.values.len() != expected {
            return Err(RuleError::CustomLength { expected });
        }
        Ok(Self::Custom(digits))
    }

    fn parse_weighted(code: &str, range: i32) -> Result<Self, RuleError> {
        // Golly takes a weight for each state after a comma.
        if code.contains(',') {
            return Err(RuleError::Unsupported(Unsupported::StateWeights));
        }
        let digits = Digits::parse(code)?;
        let cells = cell_count(range);
        if ![cells, 2 * cells].contains(&digits.values.len()) {
            return Err(RuleError::WeightedLength { cells });
        }
        Ok(Self::Weighted(digits))
    }

    pub fn is_hexagonal(&self) -> bool {
        match self {
            Self::Named(shape) => *shape == Shape::Hexagonal,
            Self::Custom(digits) | Self::Weighted(digits) => digits.is_hexagonal,
        }
    }

    /// The weight at an offset within `range`. Only a weighted neighbourhood gives the middle one.
    pub fn weight(&self, range: i32, x: i32, y: i32) -> i32 {
        let index = ((y + range) * (2 * range + 1) + (x + range)) as usize;
        let middle = cell_count(range) / 2;
        match self {
            Self::Weighted(digits) => {
                let width = digits.values.len() / cell_count(range);
                digits.signed_number(index, width)
            }
            _ if index == middle => 0,
            Self::Custom(digits) => i32::from(digits.bit(index - usize::from(index > middle))),
            Self::Named(shape) => i32::from(shape.holds(range, x, y)),
        }
    }

    /// The cells that count, in reading order. `adds_middle` gives the middle a weight of 1.
    pub fn runs(&self, range: i32, adds_middle: bool) -> Vec<WeightedRun> {
        let mut runs: Vec<WeightedRun> = Vec::new();
        for dy in -range..=range {
            for dx in -range..=range {
                let weight = if adds_middle && dx == 0 && dy == 0 {
                    1
                } else {
                    self.weight(range, dx, dy)
                };
                if weight == 0 {
                    continue;
                }
                match runs.last_mut() {
                    Some(run) if run.dy == dy && run.last_dx == dx - 1 && run.weight == weight => {
                        run.last_dx = dx;
                    }
                    _ => runs.push(WeightedRun {
                        dy,
                        first_dx: dx,
                        last_dx: dx,
                        weight,
                    }),
                }
            }
        }
        runs
    }
}

/// How many cells the square of `range` has, with its middle.
fn cell_count(range: i32) -> usize {
    let side = (2 * range + 1) as usize;
    side * side
}

/// Writes what follows `N`.
impl fmt::Display for Neighbourhood {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(shape) => f.write_str(shape.symbol()),
            Self::Custom(digits) => write!(f, "@{digits}"),
            Self::Weighted(digits) => write!(f, "W{digits}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The weights of the whole square in reading order, as the runs give them.
    fn weights(text: &str, range: i32) -> Vec<i32> {
        let mut square = vec![0; cell_count(range)];
        let neighbourhood = Neighbourhood::parse(text, range).unwrap();
        for run in neighbourhood.runs(range, false) {
            for dx in run.first_dx..=run.last_dx {
                let index = (run.dy + range) * (2 * range + 1) + dx + range;
                square[index as usize] = run.weight;
            }
        }
        square
    }

    #[test]
    fn each_shape_has_its_known_number_of_cells_at_range_three() {
        let sizes = Shape::ALL.map(|shape| weights(shape.symbol(), 3).iter().sum::<i32>());
        assert_eq!(sizes, [48, 24, 36, 28, 24, 24, 12, 12, 24, 24, 36]);
    }

    #[test]
    fn a_hexagon_leaves_out_the_north_east_and_the_south_west() {
        assert_eq!(weights("H", 1), [1, 1, 0, 1, 0, 1, 0, 1, 1]);
    }

    #[test]
    fn custom_bits_start_at_the_top_left_and_skip_the_middle() {
        assert_eq!(weights("@C9", 1), [1, 1, 0, 0, 0, 1, 0, 0, 1]);
    }

    #[test]
    fn the_top_bit_of_a_weight_is_its_sign() {
        assert_eq!(weights("W1279F8003", 1), [1, 2, 7, -1, -7, 0, 0, 0, 3]);
        assert_eq!(
            weights("W010F7F81FF80000010", 1),
            [1, 15, 127, -1, -127, 0, 0, 0, 16]
        );
    }
}
