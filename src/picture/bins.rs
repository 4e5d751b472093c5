//! Colours a zoomed-out picture of a rule with more than two states.
//!
//! The plane is cut into square *bins*. Each shows one state that is typical of it, and shows it
//! more faintly if few of its cells are occupied. Averaging the colours instead would turn a busy
//! board grey, and averaging the states would invent some.
//!
//! The typical state is found by a vote on each bit of the state, from the highest down. The cells
//! that lose a vote take no part in the later ones, so the winner is a state that is really there,
//! and a state that most cells have always wins. A vote is a count of bits in a few rows.
//!
//! A bin larger than a leaf is judged by one leaf, reached by going down into the fullest quarter
//! each time. So the cost follows the bins and the distinct nodes, and not the population.
//!
//! Under History, nearly every occupied cell is trail. There, only live cells vote in a bin that has
//! any, so that they show at every zoom.

use std::array::from_fn;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Rgb, StatePalette, mix};
use crate::life::{Cell, Cells, LEAF_LEVEL, LEAF_SIDE, Rect, Rows, Tree};

/// The occupied cells, and the eight planes that 256 states need.
const MAX_LAYERS: usize = 9;

/// How far from the ground towards its state's colour a bin with a lone cell is shaded. It is more
/// than for two states, because some states are faint to begin with.
const MIN_SHADE: f32 = 0.65;
/// The share of occupied cells at which a bin has the full colour.
const FULL_SHADE_DENSITY: f32 = 1.0 / 3.0;
/// The shades of each state. So few fit a table, and look no coarser.
const SHADE_COUNT: usize = 12;

/// A grid of bins, each 2^`shift` cells wide, whose first begins at `corner`.
#[derive(Clone, Copy, Debug)]
pub struct Bins {
    pub corner: Cell,
    pub shift: u32,
    pub columns: usize,
    pub rows: usize,
}

impl Bins {
    /// The colour of each bin, row by row. Bins of one cell have exactly its colour.
    pub fn colours(self, cells: &Cells, palette: &StatePalette) -> Vec<Rgb> {
        if self.shift == 0 {
            let area = Rect::sized(self.corner, self.columns as i64, self.rows as i64);
            let states = cells.states_in(area).into_iter();
            return states.map(|state| palette.colour(state)).collect();
        }
        let (_, level, corner) = cells.tree();
        let layers = cells.aligned(level, corner);
        let stack = Stack {
            layers: from_fn(|layer| layers.get(layer).unwrap_or(&Tree::Empty)),
            layer_count: layers.len(),
        };
        let mut painter = Painter::new(self, palette);
        let x = corner.0 - i128::from(self.corner.0);
        let y = corner.1 - i128::from(self.corner.1);
        painter.paint(stack, level, x, y);
        painter.colours
    }
}

/// The nodes that cover one square: that of the occupied cells, and then that of each plane.
#[derive(Clone, Copy)]
struct Stack<'a> {
    layers: [&'a Tree; MAX_LAYERS],
    /// Those after these are empty.
    layer_count: usize,
}

impl<'a> Stack<'a> {
    fn occupied(&self) -> &'a Tree {
        self.layers[0]
    }

    fn planes(&self) -> &[&'a Tree] {
        &self.layers[1..self.layer_count]
    }

    /// The first plane holds the even states, which under History are the dead ones.
    fn even_states(&self) -> &'a Tree {
        self.layers[1]
    }

    fn quarter(&self, quadrant: usize) -> Self {
        Self {
            layers: self.layers.map(|tree| tree.quarter(quadrant)),
            layer_count: self.layer_count,
        }
    }
}

/// Walks the trees and colours the bins. Positions are in cells from the corner of the bins.
struct Painter {
    bins: Bins,
    is_history: bool,
    /// For each state, its colours from a nearly empty bin to a full one.
    shades: Vec<[Rgb; SHADE_COUNT]>,
    /// What each occupied cell adds to the number of a bin's shade.
    shades_per_cell: f32,
    /// The typical state of each stack that fills a bin, by the identities of its nodes.
    memo: FxHashMap<[usize; MAX_LAYERS], u8>,
    /// The cells that are still voting. It is kept here so as not to be cleared for every bin.
    voters: Rows,
    colours: Vec<Rgb>,
}

impl Painter {
    fn new(bins: Bins, palette: &StatePalette) -> Self {
        let ground = palette.colour(0);
        let shades_of = |state: u8| -> [Rgb; SHADE_COUNT] {
            from_fn(|shade| {
                let fullness = shade as f32 / (SHADE_COUNT - 1) as f32;
                let share = MIN_SHADE + (1.0 - MIN_SHADE) * fullness.sqrt();
                mix(ground, palette.colour(state), share)
            })
        };
        let cell_share = 0.25f32.powi(bins.shift as i32);
        Self {
            bins,
            is_history: palette.is_history(),
            shades: (0..=u8::MAX).map(shades_of).collect(),
            shades_per_cell: cell_share * SHADE_COUNT as f32 / FULL_SHADE_DENSITY,
            memo: FxHashMap::default(),
            voters: [0; LEAF_SIDE],
            colours: vec![ground; bins.columns * bins.rows],
        }
    }

    /// Paints a stack of `level` whose corner is at `x` and `y`.
    fn paint(&mut self, stack: Stack<'_>, level: u32, x: i128, y: i128) {
        let shift = self.bins.shift;
        let side = 1i128 << level;
        let is_in_view = x + side > 0
            && y + side > 0
            && x < ((self.bins.columns as i128) << shift)
            && y < ((self.bins.rows as i128) << shift);
        if !is_in_view || stack.occupied().is_empty() {
            return;
        }
        // A tree need not line up with the bins. Each square goes to the bin that holds its centre.
        let half_bin = (1i128 << shift.min(level)) / 2;
        let column = ((x + half_bin) >> shift) as i64;
        let row = ((y + half_bin) >> shift) as i64;
        if level <= shift {
            let state = self.typical_state(stack, level);
            self.set(column, row, state, stack.occupied().population() as f32);
        } else if level == LEAF_LEVEL {
            self.paint_leaf(&stack, column, row);
        } else {
            for quadrant in 0..4 {
                let quarter_x = x + (side / 2) * (quadrant % 2) as i128;
                let quarter_y = y + (side / 2) * (quadrant / 2) as i128;
                self.paint(stack.quarter(quadrant), level - 1, quarter_x, quarter_y);
            }
        }
    }

    /// Paints leaves that span several bins, from the bin at `first_column` and `first_row`.
    fn paint_leaf(&mut self, stack: &Stack<'_>, first_column: i64, first_row: i64) {
        let shift = self.bins.shift;
        let side = 1usize << shift;
        let first_bin_mask = (1u32 << side) - 1;
        for (bins_down, band) in stack.occupied().rows().chunks(side).enumerate() {
            let top = bins_down * side;
            let mut remaining = band.iter().fold(0u32, |columns, row| columns | row);
            while remaining != 0 {
                let bins_across = remaining.trailing_zeros() >> shift;
                let mask = first_bin_mask << (bins_across << shift);
                let state = self.vote(stack, top..top + side, mask);
                let population: u32 = band.iter().map(|row| (row & mask).count_ones()).sum();
                let column = first_column + i64::from(bins_across);
                self.set(
                    column,
                    first_row + bins_down as i64,
                    state,
                    population as f32,
                );
                remaining &= !mask;
            }
        }
    }

    /// The typical state of a whole stack of `level`, which has some occupied cell.
    fn typical_state(&mut self, mut stack: Stack<'_>, level: u32) -> u8 {
        let key = stack.layers.map(Tree::identity);
        if let Some(&state) = self.memo.get(&key) {
            return state;
        }
        for _ in LEAF_LEVEL..level {
            let fullest = (0..4).max_by_key(|&quadrant| self.fullness(&stack, quadrant));
            stack = stack.quarter(fullest.unwrap_or(0));
        }
        let state = self.vote(&stack, 0..LEAF_SIDE, u32::MAX);
        self.memo.insert(key, state);
        state
    }

    /// What ranks the quarters of a stack: History's live cells, and then the occupied ones.
    fn fullness(&self, stack: &Stack<'_>, quadrant: usize) -> (u128, u128) {
        let occupied = stack.occupied().quarter(quadrant).population();
        if !self.is_history {
            return (0, occupied);
        }
        let dead = stack.even_states().quarter(quadrant).population();
        (occupied.saturating_sub(dead), occupied)
    }

    /// The typical state in some `rows` of a stack of leaves, within the columns of `mask`. A tie
    /// goes to the lower state.
    #[inline(always)]
    fn vote(&mut self, stack: &Stack<'_>, rows: Range<usize>, mask: u32) -> u8 {
        let voters = &mut self.voters[rows.clone()];
        let occupied = &stack.occupied().rows()[rows.clone()];
        let mut voter_count = 0;
        for (voter, row) in voters.iter_mut().zip(occupied) {
            *voter = row & mask;
            voter_count += voter.count_ones();
        }
        if self.is_history {
            let dead = &stack.even_states().rows()[rows.clone()];
            let dead_count = count_common(voters, dead);
            if dead_count < voter_count {
                keep_voters(voters, dead, false);
                voter_count -= dead_count;
            }
        }

        let mut state = 1;
        for (index, plane) in stack.planes().iter().enumerate().rev() {
            let plane = &plane.rows()[rows.clone()];
            let ayes = count_common(voters, plane);
            let has_bit = 2 * ayes > voter_count;
            keep_voters(voters, plane, has_bit);
            voter_count = if has_bit { ayes } else { voter_count - ayes };
            state += u8::from(has_bit) << index;
        }
        state
    }

    /// Colours a bin, if the grid has that bin.
    #[inline(always)]
    fn set(&mut self, column: i64, row: i64, state: u8, population: f32) {
        // A negative number becomes a very large one, so this tests all four sides.
        let column = column as usize;
        let row = row as usize;
        if column < self.bins.columns && row < self.bins.rows {
            let shade = ((population * self.shades_per_cell) as usize).min(SHADE_COUNT - 1);
            self.colours[row * self.bins.columns + column] = self.shades[usize::from(state)][shade];
        }
    }
}

#[inline(always)]
fn count_common(a: &[u32], b: &[u32]) -> u32 {
    a.iter().zip(b).map(|(a, b)| (a & b).count_ones()).sum()
}

/// Keeps the voters that are in `plane`, or else those that are not.
#[inline(always)]
fn keep_voters(voters: &mut [u32], plane: &[u32], is_in_plane: bool) {
    let flip = if is_in_plane { 0 } else { u32::MAX };
    for (voter, row) in voters.iter_mut().zip(plane) {
        *voter &= row ^ flip;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Theme;
    use crate::picture::lightness::contrast;

    fn palette(rule: &str, theme: Theme) -> StatePalette {
        StatePalette::new(&rule.parse().unwrap(), theme)
    }

    /// The colours of the four by four bins round the origin.
    fn colours_round_origin(cells: &Cells, shift: u32, palette: &StatePalette) -> Vec<Rgb> {
        let bins = Bins {
            corner: (-2 << shift, -2 << shift),
            shift,
            columns: 4,
            rows: 4,
        };
        bins.colours(cells, palette)
    }

    /// A square that reaches well beyond those bins.
    fn field(shift: u32, state: u8) -> Cells {
        let corner = (-4 << shift, -4 << shift);
        Cells::filled(Rect::sized(corner, 8 << shift, 8 << shift)).painted(state)
    }

    #[test]
    fn bins_of_one_cell_show_its_state() {
        let palette = palette("345/2/4", Theme::Dark);
        let cells = Cells::from_states([((-2, -2), 3), ((0, -2), 1), ((1, -2), 2)]);
        let colours = colours_round_origin(&cells, 0, &palette);
        assert_eq!(
            colours[..4],
            [3, 0, 1, 2].map(|state| palette.colour(state))
        );
    }

    #[test]
    fn the_state_of_most_cells_wins_at_every_zoom() {
        let palette = palette("23/34/200", Theme::Dark);
        for shift in [1, 2, 4, 5, 6, 20, 55] {
            let cells = field(shift, 150).union(&Cells::from_states([((0, 0), 1)]));
            let colours = colours_round_origin(&cells, shift, &palette);
            assert_eq!(colours, [palette.colour(150); 16], "at shift {shift}");
        }
    }

    #[test]
    fn the_same_bins_are_lit_as_for_two_states() {
        let palette = palette("345/2/4", Theme::Dark);
        let spiral = (0..60).map(|step| ((step * 7 % 41 - 20, step * 11 % 53 - 26), 3));
        let cells = Cells::from_states(spiral).translated((3, 1)).unwrap();
        for shift in 1..9 {
            let densities = cells.density((-2 << shift, -2 << shift), shift, 4, 4);
            let colours = colours_round_origin(&cells, shift, &palette);
            for (density, colour) in densities.into_iter().zip(colours) {
                assert_eq!(density > 0.0, colour != palette.colour(0));
            }
        }
    }

    #[test]
    fn one_live_cell_stands_out_from_the_trail_at_every_zoom() {
        for theme in Theme::ALL {
            let palette = palette("LifeHistory", theme);
            for shift in [0, 1, 3, 5, 9, 55] {
                let cells = field(shift, 2).union(&Cells::from_states([((0, 0), 1)]));
                let mut colours = colours_round_origin(&cells, shift, &palette);
                colours.retain(|&colour| colour != palette.colour(2));
                assert_eq!(colours, [palette.colour(1)], "at shift {shift}");
            }
        }
    }

    #[test]
    fn a_lone_live_cell_is_not_mistaken_for_trail() {
        let cells = Cells::from_states([((0, 0), 1)]);
        for theme in Theme::ALL {
            let palette = palette("LifeHistory", theme);
            let mut colours = colours_round_origin(&cells, 30, &palette);
            colours.retain(|&colour| colour != palette.colour(0));
            assert!(contrast(colours[0], palette.colour(2)) > 1.9, "{theme:?}");
        }
    }
}
