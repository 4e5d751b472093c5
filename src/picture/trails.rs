//! Ages and trails, worked out from the last few pictures of the board.

use std::collections::VecDeque;

use super::{Colours, Rgb, mix};
use crate::life::{Cells, Rect};

/// How many pictures are remembered, the present one included.
const DEPTH: usize = 12;
const TRAIL_LENGTH: u32 = 7;

/// The newest first.
#[derive(Default)]
pub struct RecentFrames(VecDeque<Cells>);

/// A colour for every history that a cell can have: bit `n` is set if it was alive `n` pictures ago.
#[derive(Clone, Copy, PartialEq)]
pub struct Shading {
    pub colours: Colours,
    pub by_age: bool,
    pub trails: bool,
    /// Shows how often a cell has been alive lately, which cannot flicker.
    pub averaged: bool,
}

impl RecentFrames {
    /// Time has moved on.
    pub fn push(&mut self, cells: Cells) {
        self.0.truncate(DEPTH - 1);
        self.0.push_front(cells);
    }

    /// The present has been edited. Erased cells leave no trail.
    pub fn amend(&mut self, cells: Cells) {
        const MAX_LEAVES: u64 = 500;
        let Some(old) = self
            .0
            .front()
            .filter(|old| self.0.len() > 1 && old.leaf_count() <= MAX_LEAVES)
        else {
            return self.restart(cells);
        };
        let erased = old.without(&cells);
        self.0
            .iter_mut()
            .skip(1)
            .for_each(|past| *past = past.without(&erased));
        self.0[0] = cells;
    }

    /// The board has jumped, and has no past.
    pub fn restart(&mut self, cells: Cells) {
        self.0 = VecDeque::from([cells]);
    }

    /// The history of each cell of `area`, row by row. A board with a short past is taken to have been as
    /// it is for a little longer, so that it starts in the colour of grown cells.
    pub fn histories(&self, area: Rect) -> Vec<u16> {
        let width = area.width() as usize;
        let mut histories = vec![0; width * area.height() as usize];
        for (age, cells) in self.0.iter().enumerate() {
            let bits = if age + 1 == self.0.len() {
                (0b111 << age) & ((1 << DEPTH) - 1)
            } else {
                1 << age
            };
            cells.for_each_in(area, |(x, y)| {
                histories[(y - area.top) as usize * width + (x - area.left) as usize] |= bits
            });
        }
        histories
    }
}

impl Shading {
    pub fn table(&self) -> Vec<Rgb> {
        (0..1 << DEPTH)
            .map(|history| self.colour(history))
            .collect()
    }

    fn colour(&self, history: u16) -> Rgb {
        let Colours {
            ground,
            trail,
            ages: [young, grown, old],
            ..
        } = self.colours;
        if self.averaged {
            return mix(
                ground,
                grown,
                (history.count_ones() as f32 / DEPTH as f32).sqrt(),
            );
        }
        match (history.trailing_ones(), history.trailing_zeros()) {
            (0, gone) if self.trails && gone <= TRAIL_LENGTH => mix(
                trail,
                ground,
                ((gone - 1) as f32 / TRAIL_LENGTH as f32).sqrt(),
            ),
            (0, _) => ground,
            _ if !self.by_age => grown,
            (age @ ..=3, _) => mix(young, grown, (age - 1) as f32 / 2.0),
            (age, _) => mix(grown, old, (age - 3) as f32 / (DEPTH - 3) as f32),
        }
    }
}
