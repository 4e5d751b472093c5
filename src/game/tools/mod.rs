//! What the player has in hand: the tool, a held pattern, the selection and the cell cursor.

mod held;
mod landing;

use bevy::prelude::Vec2;

pub use self::held::{Held, centred_on};
pub use self::landing::Landing;
use super::drawing::{Brush, Centre, Figure, Sketch, Symmetry};
use super::paste::PasteMode;
use super::view::View;
use crate::life::{Cell, Cells, Rect, Rule};

/// In pixels to a cell. Further out, a stroke would change cells that can't be seen.
const MIN_DRAWING_ZOOM: f64 = 1.0;

/// What dragging with the left button does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Paints cells.
    #[default]
    Draw,
    /// Selects a box.
    Select,
    /// Pans the view.
    Hand,
}

/// What a drag does in the place of the tool's usual work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecialDrag {
    /// The cells are too small to draw on.
    Pan,
    /// The symmetry's centre has been picked up.
    MoveCentre,
}

/// The state of the player's editing: all that is in hand or marked, but is not part of the board.
pub struct Tools {
    pub tool: Tool,
    /// The state that strokes paint. It is one of the rule's, and never 0.
    pub paint_state: u8,
    pub brush: Brush,
    pub fills_shapes: bool,
    /// The shape that is being dragged.
    pub sketch: Option<Sketch>,
    pub symmetry: Symmetry,
    /// `None` for the middle of the board, whatever its size.
    pub symmetry_centre: Option<Centre>,
    /// Whether the next click sets that centre.
    pub is_placing_centre: bool,
    /// The pattern that the next click stamps.
    pub held: Option<Held>,
    pub paste_mode: PasteMode,
    /// The generations that Shift+N and Shift+B go, once the player has named a number.
    pub stride: Option<u64>,
    /// The box round what is selected.
    pub selection: Option<Rect>,
    /// If Shift and the arrows made the selection: the corner that stays, and the one that moves.
    pub keyed_corners: Option<(Cell, Cell)>,
    /// The cells of the selection, if it is one object and not all that is in its box.
    pub object: Option<Cells>,
    /// Cells that a moved selection is lying on. They come back if it moves on.
    pub covered: Cells,
    /// How far the selection is being dragged.
    pub drag_offset: Option<Cell>,
    /// Where the mouse is in the window, if it is over the board.
    pub pointer: Option<Vec2>,
    /// The cell cursor, which is the keyboard's stand-in for the pointer.
    pub cursor: Option<Cell>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            tool: Tool::default(),
            paint_state: 1,
            brush: Brush::default(),
            fills_shapes: false,
            sketch: None,
            symmetry: Symmetry::default(),
            symmetry_centre: None,
            is_placing_centre: false,
            held: None,
            paste_mode: PasteMode::default(),
            stride: None,
            selection: None,
            keyed_corners: None,
            object: None,
            covered: Cells::default(),
            drag_offset: None,
            pointer: None,
            cursor: None,
        }
    }
}

impl Tools {
    /// Makes what is in hand fit `rule`, which has taken the place of `old`.
    pub fn adapt_to(&mut self, rule: &Rule, old: &Rule) {
        self.paint_state = 1;
        self.sketch = None;
        if let Some(held) = &mut self.held {
            held.convert(rule, old);
        }
        self.held.take_if(|held| held.cells.is_empty());
    }

    /// Takes up `tool`, and puts down whatever was in hand.
    pub fn choose(&mut self, tool: Tool) {
        self.tool = tool;
        self.held = None;
        self.sketch = None;
        self.is_placing_centre = false;
    }

    /// Whether the Draw tool drags out shapes, and does not paint the pointer's path.
    pub fn draws_shapes(&self) -> bool {
        self.tool == Tool::Draw && self.brush != Brush::Free
    }

    /// Begins a shape that is so far only `cell`.
    pub fn begin_sketch(&mut self, cell: Cell, erases: bool) {
        self.sketch = Some(Sketch::new(Figure {
            brush: self.brush,
            from: cell,
            to: cell,
            is_filled: self.fills_shapes,
            erases,
        }));
    }

    /// What the left button does on `cell`, with nothing held, if it isn't the tool's usual work.
    pub fn special_drag(&self, cell: Cell, view: &View) -> Option<SpecialDrag> {
        if self.is_placing_centre {
            return Some(SpecialDrag::MoveCentre);
        }
        let would_draw = self.tool == Tool::Draw && !self.is_in_selection(cell);
        (would_draw && !can_draw_in(view)).then_some(SpecialDrag::Pan)
    }

    pub fn is_in_selection(&self, cell: Cell) -> bool {
        self.selection.is_some_and(|area| area.contains(cell))
    }

    /// Selects everything in `area`, or nothing.
    pub fn select(&mut self, area: Option<Rect>) {
        self.selection = area;
        self.keyed_corners = None;
        self.object = None;
        self.covered = Cells::default();
    }

    /// Those of the board's `cells` that are selected. A selected object counts only while all of
    /// it is still on the board. After that, everything in its box is selected.
    pub fn selected(&self, cells: &Cells) -> Option<Cells> {
        let area = self.selection?;
        if let Some(object) = &self.object
            && object.without(cells).is_empty()
        {
            if !cells.has_states() && !object.has_states() {
                return Some(object.clone());
            }
            // Its cells may have changed state since it was selected.
            return Some(within(cells, object));
        }
        Some(cells.clipped(area))
    }
}

/// Whether cells are large enough for the mouse to draw on.
pub fn can_draw_in(view: &View) -> bool {
    view.pose.zoom >= MIN_DRAWING_ZOOM
}

/// Those of `cells` that lie where `mask` has a cell, in their own states.
pub fn within(cells: &Cells, mask: &Cells) -> Cells {
    let Some(bounds) = mask.bounds() else {
        return Cells::default();
    };
    let near = cells.clipped(bounds);
    near.without(&near.without(mask))
}
