//! A trial run of a pattern, which can go back to any moment that it has passed.

use std::sync::Arc;

use super::Budget;
use super::orbit::MEMORY;
use super::survey::Surveyor;
use crate::life::{Cells, Kernel, Pattern, Tiles};

/// A pattern's future, one generation at a time. Times count from its start.
pub struct Trial<'a> {
    pub start: &'a Pattern,
    pub budget: &'a Budget<'a>,
    pub surveyor: Surveyor,
    pub populations: Vec<u32>,
    kernel: Arc<Kernel>,
    /// Times and cells to replay from.
    pub milestones: Vec<(u64, Cells)>,
}

impl<'a> Trial<'a> {
    pub fn new(start: &'a Pattern, budget: &'a Budget<'a>) -> Self {
        let (surveyor, kernel) = (Surveyor::new(start.rule), Arc::new(Kernel::new(start.rule)));
        Self {
            start,
            budget,
            surveyor,
            kernel,
            populations: Vec::new(),
            milestones: vec![(0, start.cells.clone())],
        }
    }

    pub fn is_odd(&self, time: u64) -> bool {
        self.start.is_odd() ^ (time % 2 == 1)
    }

    pub fn tiles_at(&self, time: u64) -> Option<Tiles> {
        let (mut now, cells) = self
            .milestones
            .iter()
            .rev()
            .find(|(then, _)| *then <= time)
            .cloned()?;
        let mut tiles =
            Tiles::new(&cells, Arc::clone(&self.kernel), self.is_odd(now), MEMORY).ok()?;
        while now < time {
            self.budget.go_on()?;
            let stride = (time - now).min(tiles.longest_stride().into());
            tiles
                .round(stride as u32, None)
                .ok()
                .filter(|()| !tiles.is_near_limit())?;
            now += stride;
        }
        Some(tiles)
    }

    pub fn cells_at(&self, time: u64) -> Option<Cells> {
        Some(self.tiles_at(time)?.cells())
    }
}
