//! What the player has in hand: the tool, a held pattern, the selection and the cell cursor.

use bevy::prelude::*;
use rustc_hash::FxHashMap;

use super::drawing::{Brush, Centre, Figure, Sketch, Symmetry};
use super::paste::PasteMode;
use super::phases::{Phase, Phases};
use super::turning::{turned, turned_offset};
use super::view::View;
use crate::catalog::Entry;
use crate::life::{Cell, Cells, Orientation, Rect, Rule, Topology};
use crate::picture::Lattice;

/// The most cells that are wrapped round a board's edges. Wrapping goes cell by cell, so a larger
/// overhang is cut off instead.
const MAX_WRAPPED_CELLS: u128 = 300_000;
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

/// A pattern that follows the pointer, ready to be stamped on the board.
#[derive(Clone, Debug)]
pub struct Held {
    /// Its cells in the present phase. The first phase is centred on the origin.
    pub cells: Cells,
    /// The direction that it travels in, if that is known.
    pub heading: Option<Cell>,
    /// The palette's entry for it, if it came from there.
    pub entry: Option<&'static Entry>,
    pub phases: Phases,
}

impl Held {
    pub fn new(cells: &Cells, heading: Option<Cell>) -> Self {
        Self {
            cells: centred_on(cells, (0, 0)),
            heading,
            entry: None,
            phases: Phases::default(),
        }
    }

    pub fn from_palette(entry: &'static Entry) -> Self {
        Self {
            entry: Some(entry),
            ..Self::new(&entry.pattern().cells, entry.shift())
        }
    }

    /// Turns or flips the pattern, and its heading with it. `None` if it is too large for that.
    pub fn turned(&self, turn: Orientation, rule: &Rule) -> Option<Self> {
        let turn_heading = |heading| turned_offset(heading, turn, Lattice::of(rule));
        let first = turned(self.first_phase(), turn, rule)?;
        let mut held = Self {
            entry: self.entry,
            ..Self::new(&first, self.heading.map(turn_heading))
        };
        if self.phase() > 0 {
            // A later phase keeps its place beside the first, which has just been centred.
            let from = first.bounds()?;
            let to = held.cells.bounds()?;
            let centring = (to.left - from.left, to.top - from.top);
            held.set_phase(Phase {
                number: self.phase(),
                cells: turned(&self.cells, turn, rule)?.translated(centring)?,
            });
        }
        Some(held)
    }

    /// Makes its cells, which followed `old`, fit `rule`. Its phases begin again from there.
    pub fn convert(&mut self, rule: &Rule, old: &Rule) {
        self.cells = rule.convert(&self.cells, old);
        self.phases = Phases::default();
    }
}

/// Those of `cells` that lie where `mask` has a cell, in their own states.
pub fn within(cells: &Cells, mask: &Cells) -> Cells {
    let Some(bounds) = mask.bounds() else {
        return Cells::default();
    };
    let near = cells.clipped(bounds);
    near.without(&near.without(mask))
}

/// Where cells end up when they are put on a board.
pub struct Landing {
    /// The cells on the board, including those that wrapped round an edge.
    pub fits: Cells,
    /// The cells that fall off the board.
    pub lost: Cells,
}

impl Landing {
    /// Moves `cells` by `offset` and puts them on a board of this `topology`. If the move takes any
    /// cell off the plane, nothing lands.
    pub fn of(cells: &Cells, offset: Cell, topology: Topology) -> Self {
        let moved = cells.translated(offset).unwrap_or_default();
        let inside = moved.clipped(topology.area());
        let overhang = if inside.is_same(&moved) {
            Cells::default()
        } else {
            moved.without(&inside)
        };

        if !wraps_patterns(topology) || overhang.population() > MAX_WRAPPED_CELLS {
            return Self {
                fits: inside,
                lost: overhang,
            };
        }
        // A pattern that is wider than the board lands on itself, and the last cell there wins.
        let wrapped: FxHashMap<Cell, u8> = overhang
            .to_state_vec()
            .into_iter()
            .filter_map(|(cell, state)| Some((topology.wrap(cell)?, state)))
            .collect();
        Self {
            fits: Cells::from_states(wrapped).union(&inside),
            lost: Cells::default(),
        }
    }
}

/// Whether a pattern that hangs over an edge comes in at another. It does on a torus or a Klein
/// bottle, which unfold into the plane, but not on a cross-surface or a sphere.
fn wraps_patterns(topology: Topology) -> bool {
    // Only the board's shape matters here, so the rule is taken to be one that lets it unfold.
    let rule_is_mirror_symmetric = true;
    !topology.has_walls() && topology.unfolds(rule_is_mirror_symmetric)
}

/// Moves `cells` so that the middle of their bounding box is at `centre`. They stay where they are
/// if that would take any off the plane.
pub fn centred_on(cells: &Cells, centre: Cell) -> Cells {
    let Some(bounds) = cells.bounds() else {
        return cells.clone();
    };
    let left = centre.0.saturating_sub((bounds.width() / 2) as i64);
    let top = centre.1.saturating_sub((bounds.height() / 2) as i64);
    cells
        .placed_at((left, top))
        .unwrap_or_else(|| cells.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Lands a row of three cells with its middle at (4, 0), which is in the last column of a board
    /// that is 10 cells wide.
    fn land_row(topology: Topology) -> Landing {
        let row = Cells::from_iter([(-1, 0), (0, 0), (1, 0)]);
        Landing::of(&row, (4, 0), topology)
    }

    #[test]
    fn everything_lands_on_the_endless_plane() {
        let landing = land_row(Topology::ENDLESS);
        assert_eq!(landing.fits.to_vec(), [(3, 0), (4, 0), (5, 0)]);
        assert!(landing.lost.is_empty());
    }

    #[test]
    fn cells_beyond_a_wall_are_lost() {
        let landing = land_row(Topology::walled(10, 10));
        assert_eq!(landing.fits.to_vec(), [(3, 0), (4, 0)]);
        assert_eq!(landing.lost.to_vec(), [(5, 0)]);
    }

    #[test]
    fn cells_wrap_round_a_torus() {
        let landing = land_row(Topology::torus(10, 10));
        assert_eq!(landing.fits.to_vec(), [(-5, 0), (3, 0), (4, 0)]);
        assert!(landing.lost.is_empty());
    }

    #[test]
    fn cells_are_mirrored_over_the_twisted_edge_of_a_klein_bottle() {
        let landing = land_row(Topology::parse("K10,10*").unwrap());
        assert_eq!(landing.fits.to_vec(), [(-5, -1), (3, 0), (4, 0)]);
        assert!(landing.lost.is_empty());
    }

    #[test]
    fn cells_do_not_wrap_round_a_sphere() {
        let landing = land_row(Topology::parse("S10").unwrap());
        assert_eq!(landing.fits.to_vec(), [(3, 0), (4, 0)]);
        assert_eq!(landing.lost.to_vec(), [(5, 0)]);
    }

    #[test]
    fn a_huge_overhang_is_cut_off_even_on_a_torus() {
        let square = Cells::filled(Rect::sized((0, 0), 600, 600));
        let landing = Landing::of(&square, (0, 0), Topology::torus(10, 10));
        assert_eq!(landing.fits.population(), 25);
        assert_eq!(landing.lost.population(), 359_975);
    }
}
