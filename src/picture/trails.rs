//! Ages and trails, worked out from the last few frames of the board.
//!
//! The engines keep no ages. Instead, each cell in view gets a *history*: a number whose bit `n` is
//! set if the cell was alive `n` frames ago. The run of equal bits at the low end says how long it
//! has been alive or dead, and a table gives the colour of every possible history.
//!
//! ```text
//! ...0000011   alive for two frames
//! ...0011000   dead for three frames
//! ```

use std::collections::VecDeque;

use super::{Colours, Rgb, StatePalette, mix};
use crate::life::{Cells, Rect};

/// How many frames are remembered, the present one included. The table of colours doubles in size
/// with each.
pub(super) const HISTORY_LENGTH: usize = 12;
/// How many frames a trail takes to fade.
const TRAIL_LENGTH: u32 = 7;
/// The age, in frames, at which a cell has the colour of grown cells.
const GROWN_AGE: u32 = 3;
/// An edit to a board with more occupied 32x32 squares than this forgets the past, which is cheaper
/// than correcting every frame of it.
const MAX_AMENDED_LEAVES: u64 = 500;

/// The history of a cell that has always been alive.
const FULL_HISTORY: u16 = (1 << HISTORY_LENGTH) - 1;
/// The history of a cell that has just reached [`GROWN_AGE`].
const GROWN_HISTORY: u16 = (1 << GROWN_AGE) - 1;

/// The last few boards that were shown.
#[derive(Default)]
pub struct RecentFrames {
    /// The newest first.
    frames: VecDeque<Cells>,
}

impl RecentFrames {
    /// Adds a frame, when time has moved on.
    pub fn push(&mut self, cells: Cells) {
        self.frames.truncate(HISTORY_LENGTH - 1);
        self.frames.push_front(cells);
    }

    /// Replaces the present frame, when it has been edited. Erased cells leave no trail.
    pub fn amend(&mut self, cells: Cells) {
        let has_past = self.frames.len() > 1;
        if !has_past || self.frames[0].leaf_count() > MAX_AMENDED_LEAVES {
            self.restart(cells);
            return;
        }
        let erased = self.frames[0].without(&cells);
        for past in self.frames.iter_mut().skip(1) {
            *past = past.without(&erased);
        }
        self.frames[0] = cells;
    }

    /// Forgets the past, when the board has jumped.
    pub fn restart(&mut self, cells: Cells) {
        self.frames = VecDeque::from([cells]);
    }

    /// The history of each cell of `area`, row by row. A board with a short past is taken to have
    /// been as it is for a little longer, so that it starts in the colour of grown cells.
    pub fn histories(&self, area: Rect) -> Vec<u16> {
        let width = area.width() as usize;
        let mut histories = vec![0; width * area.height() as usize];
        for (frames_ago, cells) in self.frames.iter().enumerate() {
            let is_oldest = frames_ago + 1 == self.frames.len();
            let bits: u16 = if is_oldest {
                (GROWN_HISTORY << frames_ago) & FULL_HISTORY
            } else {
                1 << frames_ago
            };
            cells.for_each_in(area, |(x, y)| {
                let row = (y - area.top) as usize;
                let column = (x - area.left) as usize;
                histories[row * width + column] |= bits;
            });
        }
        histories
    }

    /// The colour of each cell of `area`, row by row, averaged over the frames so that it cannot
    /// flicker. This is for rules with more than two states.
    pub fn average_colours(&self, area: Rect, palette: &StatePalette) -> Vec<Rgb> {
        let mut sums = vec![ColourSum::default(); area.area() as usize];
        for cells in &self.frames {
            for (sum, state) in sums.iter_mut().zip(cells.states_in(area)) {
                if state != 0 {
                    sum.add(palette.colour(state));
                }
            }
        }
        let ground = palette.colour(0);
        let average = |sum: ColourSum| sum.average(ground, self.frames.len());
        sums.into_iter().map(average).collect()
    }
}

/// The colours that a cell has had in the frames in which it was occupied.
#[derive(Clone, Copy, Default)]
struct ColourSum {
    channels: [u16; 3],
    count: u16,
}

impl ColourSum {
    fn add(&mut self, colour: Rgb) {
        for (sum, value) in self.channels.iter_mut().zip(colour) {
            *sum += u16::from(value);
        }
        self.count += 1;
    }

    /// The mean colour, which is fainter the fewer of the frames the cell was occupied in.
    fn average(self, ground: Rgb, frame_count: usize) -> Rgb {
        if self.count == 0 {
            return ground;
        }
        let mean = self.channels.map(|sum| (sum / self.count) as u8);
        let share = f32::from(self.count) / frame_count as f32;
        mix(ground, mean, share.sqrt())
    }
}

/// How a cell's history decides its colour.
#[derive(Clone, Copy, PartialEq)]
pub struct Shading {
    pub colours: Colours,
    /// Whether live cells are coloured by their age.
    pub by_age: bool,
    /// Whether cells that have just died leave a trail.
    pub trails: bool,
    /// Shows instead how often a cell has been alive lately, which cannot flicker.
    pub averaged: bool,
}

impl Shading {
    /// The colour of every history that a cell can have, with the history as its index.
    pub fn table(&self) -> Vec<Rgb> {
        (0..=FULL_HISTORY)
            .map(|history| self.colour(history))
            .collect()
    }

    fn colour(&self, history: u16) -> Rgb {
        let is_alive = history & 1 != 0;
        if self.averaged {
            self.average_colour(history.count_ones())
        } else if is_alive {
            self.live_colour(history.trailing_ones())
        } else {
            self.dead_colour(history.trailing_zeros())
        }
    }

    fn average_colour(&self, frames_alive: u32) -> Rgb {
        let share = frames_alive as f32 / HISTORY_LENGTH as f32;
        mix(self.colours.ground, self.colours.cell(), share.sqrt())
    }

    /// A newborn cell has an `age` of 1.
    fn live_colour(&self, age: u32) -> Rgb {
        let [newborn, grown, old] = self.colours.ages;
        if !self.by_age {
            grown
        } else if age <= GROWN_AGE {
            let share = (age - 1) as f32 / (GROWN_AGE - 1) as f32;
            mix(newborn, grown, share)
        } else {
            let share = (age - GROWN_AGE) as f32 / (HISTORY_LENGTH as u32 - GROWN_AGE) as f32;
            mix(grown, old, share)
        }
    }

    /// A cell that has just died has `frames_dead` of 1.
    fn dead_colour(&self, frames_dead: u32) -> Rgb {
        if !self.trails || frames_dead > TRAIL_LENGTH {
            return self.colours.ground;
        }
        let faded = (frames_dead - 1) as f32 / TRAIL_LENGTH as f32;
        mix(self.colours.trail, self.colours.ground, faded.sqrt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Theme;

    /// The first three cells of row 0.
    fn row() -> Rect {
        Rect::sized((0, 0), 3, 1)
    }

    fn alive_at(columns: &[i64]) -> Cells {
        columns.iter().map(|&x| (x, 0)).collect()
    }

    #[test]
    fn the_oldest_frame_counts_as_three() {
        let mut recent = RecentFrames::default();
        recent.restart(alive_at(&[0, 1]));
        recent.push(alive_at(&[1, 2]));
        assert_eq!(recent.histories(row()), [0b1110, 0b1111, 0b0001]);
    }

    #[test]
    fn an_erased_cell_leaves_no_trail() {
        let mut recent = RecentFrames::default();
        recent.restart(alive_at(&[0, 1]));
        recent.push(alive_at(&[1, 2]));
        recent.amend(alive_at(&[2]));
        assert_eq!(recent.histories(row()), [0b1110, 0b0000, 0b0001]);
    }

    #[test]
    fn a_cell_passes_through_each_of_the_theme_colours() {
        let colours = Theme::Dark.colours();
        let shading = Shading {
            colours,
            by_age: true,
            trails: true,
            averaged: false,
        };
        let table = shading.table();
        assert_eq!([table[0b1], table[0b111], table[0xfff]], colours.ages);
        assert_eq!(table[0b10], colours.trail);
        assert_eq!(table[0], colours.ground);
    }
}
