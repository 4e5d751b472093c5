//! A pattern reduced to a few dots.

use crate::life::{Cell, Cells, Rect, Rule, RuleKind};

/// The most dots that a pattern's longer side is divided into.
const MAX_DOTS_PER_SIDE: u64 = 56;

/// A small picture of a pattern: a grid of dots, each of which stands for a square of cells. The
/// default is blank.
#[derive(Clone, Default)]
pub struct Thumbnail {
    pub columns: usize,
    pub rows: usize,
    pub dots: Vec<Dot>,
    /// It decides the colours and the shape of the dots.
    pub rule: Rule,
    /// Whether the empty parts of the grid belong to the picture, so that it holds still while the
    /// cells change.
    pub has_fixed_frame: bool,
}

/// A square of cells that isn't empty, and its place in a grid of such squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    pub column: u16,
    pub row: u16,
    /// The share of its cells that are occupied.
    pub density: f32,
    /// The state that is typical of those cells.
    pub state: u8,
}

impl Thumbnail {
    /// A picture of all of `cells`.
    pub fn of(cells: &Cells, rule: &Rule) -> Self {
        match cells.bounds() {
            Some(bounds) => Self {
                has_fixed_frame: false,
                ..Self::of_area(cells, rule, bounds)
            },
            None => Self::default(),
        }
    }

    /// A picture of `area`, whether or not the cells fill it.
    pub fn of_area(cells: &Cells, rule: &Rule, area: Rect) -> Self {
        Self::in_detail(cells, rule, area, MAX_DOTS_PER_SIDE)
    }

    /// The same with up to about `max_dots` along its longer side.
    pub fn in_detail(cells: &Cells, rule: &Rule, area: Rect, max_dots: u64) -> Self {
        // A dot is 2^`shift` cells wide, since the quadtree has populations for such squares.
        let min_cells_per_dot = area.longer_side().div_ceil(max_dots);
        let shift = min_cells_per_dot.next_power_of_two().ilog2();
        let columns = dots_along(area.width(), shift);
        let rows = dots_along(area.height(), shift);
        // A square that reaches into the area may have its centre up to half a dot outside.
        let half_dot = (1i64 << shift) / 2;
        let corner = (area.left - half_dot, area.top - half_dot);
        Self {
            columns,
            rows,
            dots: dots_of(cells, rule, corner, shift, columns, rows),
            rule: rule.clone(),
            has_fixed_frame: true,
        }
    }
}

/// The dots of a grid of `columns` by `rows` squares from `corner`, each 2^`shift` cells wide. The
/// cost follows the number of squares, however many cells they hold.
pub fn dots_of(
    cells: &Cells,
    rule: &Rule,
    corner: Cell,
    shift: u32,
    columns: usize,
    rows: usize,
) -> Vec<Dot> {
    let densities_of = |layer: &Cells| layer.density(corner, shift, columns, rows);
    let planes: Vec<Vec<f32>> = cells.planes().iter().map(densities_of).collect();

    let mut dots = Vec::new();
    for (index, density) in densities_of(cells).into_iter().enumerate() {
        if density > 0.0 {
            let bit_shares = planes.iter().map(|plane| plane[index] / density);
            dots.push(Dot {
                column: (index % columns) as u16,
                row: (index / columns) as u16,
                density,
                state: typical_state(rule, bit_shares),
            });
        }
    }
    dots
}

/// A state to stand for some cells, given the share of them that is in each plane. It is exact if
/// they are all in one state.
///
/// States of decay lie along a ramp, so their mean looks right. The mean of other states means
/// nothing, so there each bit goes with the majority, which finds any state that most cells are in.
fn typical_state(rule: &Rule, bit_shares: impl Iterator<Item = f32>) -> u8 {
    let is_ramp = matches!(
        rule.kind,
        RuleKind::Generations { .. } | RuleKind::Larger(_)
    );
    let mut state = 1.0f32;
    let mut bit_value = 1.0f32;
    for share in bit_shares {
        let weight = if is_ramp { share } else { share.round() };
        state += weight.min(1.0) * bit_value;
        bit_value *= 2.0;
    }
    state.round().min(f32::from(rule.state_count() - 1)) as u8
}

/// How many dots show a side of `length` cells, when a dot is 2^`shift` cells wide.
fn dots_along(length: u64, shift: u32) -> usize {
    let dots = length.div_ceil(1 << shift) as usize;
    // The quadtree's squares need not line up with dots of several cells. A square counts towards
    // the dot that holds its centre, which may be one past the last.
    if shift > 0 { dots + 1 } else { dots }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The state of the one dot that shows a row of cells in `states`.
    fn merged_state(rule: &str, states: &[u8]) -> u8 {
        let cells = Cells::from_states((0..).zip(states).map(|(x, &state)| ((x, 0), state)));
        let dots = dots_of(&cells, &rule.parse().unwrap(), (0, 0), 2, 1, 1);
        dots[0].state
    }

    #[test]
    fn a_dot_of_one_cell_has_its_state() {
        let cells = Cells::from_states([((5, 5), 1), ((6, 5), 6), ((7, 6), 3)]);
        let thumbnail = Thumbnail::of(&cells, &"LifeHistory".parse().unwrap());
        let dots = thumbnail.dots.iter();
        let shown: Vec<_> = dots.map(|dot| (dot.column, dot.row, dot.state)).collect();
        assert_eq!(shown, [(0, 0, 1), (1, 0, 6), (2, 1, 3)]);
    }

    #[test]
    fn a_thin_pattern_is_shown_wherever_it_lies_in_its_tree() {
        for y in 1..64 {
            let line = (0..2000).map(|x| (x, y));
            let with_origin: Cells = line.chain([(0, 0)]).collect();
            let cells = with_origin.without(&Cells::from_iter([(0, 0)]));
            assert!(
                !Thumbnail::of(&cells, &Rule::default()).dots.is_empty(),
                "{y}"
            );
        }
    }

    #[test]
    fn a_larger_dot_has_the_mean_of_a_ramp_and_otherwise_the_majority() {
        assert_eq!(merged_state("B2/S/C9", &[2, 2, 2, 6]), 3);
        assert_eq!(merged_state("LifeHistory", &[2, 2, 2, 6]), 2);
    }
}
