//! What the player has in hand: the tool, a held pattern, the selection and the cell cursor.

use bevy::prelude::*;

use crate::catalog::Entry;
use crate::life::{Cell, Cells, Orientation, Rect, Topology};

/// Wrapping goes cell by cell, so a larger overhang is cut off instead.
const MAX_WRAPPED: u128 = 300_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Draw,
    Select,
    Hand,
}

#[derive(Resource, Default)]
pub struct Tools {
    pub tool: Tool,
    pub held: Option<Held>,
    pub selection: Option<Rect>,
    /// The cells of the selection, if it is one object and not all that is in its box.
    pub object: Option<Cells>,
    /// Cells that a moved selection is lying on. They come back if it moves on.
    pub covered: Cells,
    /// How far the selection is being dragged.
    pub drag_offset: Option<Cell>,
    /// Where the mouse is in the window, if it is over the board.
    pub pointer: Option<Vec2>,
    /// The keyboard's stand-in for the pointer.
    pub cursor: Option<Cell>,
}

impl Tools {
    pub fn select(&mut self, area: Option<Rect>) {
        (self.selection, self.object, self.covered) = (area, None, Cells::default());
    }

    pub fn selected(&self, cells: &Cells) -> Option<Cells> {
        let area = self.selection?;
        Some(
            self.object
                .clone()
                .filter(|object| object.without(cells).is_empty())
                .unwrap_or_else(|| cells.clipped(area)),
        )
    }
}

/// A pattern on its way to the board.
#[derive(Clone, Debug)]
pub struct Held {
    /// Centred on the origin.
    pub cells: Cells,
    pub heading: Option<Cell>,
    pub entry: Option<&'static Entry>,
}

/// Where cells end up on a board, and those that don't fit.
pub struct Landing {
    pub fits: Cells,
    pub lost: Cells,
}

impl Landing {
    pub fn of(cells: &Cells, offset: Cell, topology: Topology) -> Self {
        let moved = cells.translated(offset).unwrap_or_default();
        let fits = moved.clipped(topology.area());
        let lost = if fits.is_same(&moved) {
            Cells::default()
        } else {
            moved.without(&fits)
        };
        if topology.has_walls() || !topology.unfolds(true) || lost.population() > MAX_WRAPPED {
            return Self { fits, lost };
        }
        let wrapped: Cells = lost
            .to_vec()
            .into_iter()
            .filter_map(|cell| topology.wrap(cell))
            .collect();
        Self {
            fits: fits.union(&wrapped),
            lost: Cells::default(),
        }
    }
}

pub fn centred_on(cells: &Cells, (x, y): Cell) -> Cells {
    let corner = |bounds: Rect| {
        (
            x.saturating_sub((bounds.width() / 2) as i64),
            y.saturating_sub((bounds.height() / 2) as i64),
        )
    };
    cells
        .bounds()
        .and_then(|bounds| cells.placed_at(corner(bounds)))
        .unwrap_or_else(|| cells.clone())
}

impl Held {
    pub fn new(cells: &Cells, heading: Option<Cell>) -> Self {
        Self {
            cells: centred_on(cells, (0, 0)),
            heading,
            entry: None,
        }
    }

    pub fn from_palette(entry: &'static Entry) -> Self {
        Self {
            entry: Some(entry),
            ..Self::new(&entry.pattern().cells, entry.shift())
        }
    }

    pub fn orient(&mut self, turn: Orientation) {
        self.cells = centred_on(&self.cells.oriented(turn), (0, 0));
        self.heading = self.heading.map(|heading| turn.apply(heading));
    }
}
