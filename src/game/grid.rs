//! The grid: the board as it is now.

use bevy::prelude::*;

use crate::catalog::{self, Preset};
use crate::life::{Cells, Pattern, Topology};

pub const CLASSROOM_SIDES: std::ops::RangeInclusive<i64> = 10..=200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub pattern: Pattern,
    /// Cells that a smaller board has left out. They are nobody's neighbours, and return when it grows.
    pub frozen: Cells,
    pub preset: Option<Preset>,
}

#[derive(Resource, Clone, Deref, DerefMut)]
pub struct Grid {
    #[deref]
    pub board: Board,
    /// Counts the times that the board was replaced by one that didn't evolve from it.
    pub jumps: u64,
}

impl Default for Grid {
    /// What a new player sees.
    fn default() -> Self {
        let gun = catalog::by_id("gosper-glider-gun").expect("the palette has the gun");
        Self { board: Board::of(Pattern::of(gun.pattern().cells.clone())), jumps: 0 }
    }
}

impl Board {
    pub fn of(pattern: Pattern) -> Self {
        Self { pattern, ..Self::default() }
    }

    pub fn topology(&self) -> Topology {
        self.pattern.rule.topology
    }

    /// Changes the edges and loses no cell. Between finite boards, cells keep their place from the top left.
    pub fn reshape(&mut self, topology: Topology) {
        let (old, new) = (self.topology().area(), topology.area());
        let all = self.pattern.cells.union(&self.frozen);
        let offset = match all.bounds() {
            _ if self.topology().is_finite() && topology.is_finite() => (new.left - old.left, new.top - old.top),
            // A pattern from the endless plane may be anywhere, so bring it to the board.
            Some(bounds) if self.topology().is_endless() && !new.encloses(bounds) => {
                (-bounds.centre().0, -bounds.centre().1)
            }
            _ => (0, 0),
        };
        let all = all.translated(offset).unwrap_or(all);
        self.pattern.cells = all.clipped(new);
        self.frozen = all.without(&self.pattern.cells);
        self.pattern.rule.topology = topology;
    }
}
