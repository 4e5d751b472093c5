//! Choosing a tool, holding a pattern, and selecting cells and editing them.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::editing::MAX_SOUP_SIDE;
use super::{Document, Refusal};
use crate::analysis::Budget;
use crate::game::action::ToolAction;
use crate::game::live_analysis::find_object_at;
use crate::game::tools::{Held, Landing, Tool};
use crate::game::view::Frame;
use crate::job_control::JobControl;
use crate::life::{Cell, Cells, Orientation, Rect, soup};

/// Selecting an object is done within the frame, and this much of a pause goes unnoticed.
const SELECT_OBJECT_TIME: Duration = Duration::from_millis(60);
/// A held pattern that is too large for the view is shown at this share of it.
const HELD_SHARE_OF_VIEW: f64 = 0.8;
const MAX_FILLED_CELLS: u128 = (MAX_SOUP_SIDE * MAX_SOUP_SIDE) as u128;
/// A long, thin fill needs far more tree nodes than a square with as many cells.
const MAX_FILLED_SIDE: u64 = 100_000;

impl Document {
    pub fn use_tool(&mut self, action: ToolAction) {
        match action {
            ToolAction::Choose(tool) => {
                self.tools.tool = tool;
                self.tools.held = None;
            }
            ToolAction::Pick(entry) => self.hold(Held::from_palette(entry)),
            ToolAction::Hold(held) => self.hold(held),
            ToolAction::Drop if self.tools.held.is_some() => self.tools.held = None,
            ToolAction::Drop if self.tools.selection.is_some() => self.tools.select(None),
            ToolAction::Drop => self.tools.cursor = None,
            ToolAction::Select(area) => {
                let board = self.topology().area();
                self.tools
                    .select(area.and_then(|area| area.intersection(board)));
            }
            ToolAction::SelectAll => self.tools.select(self.board.pattern.cells.bounds()),
            ToolAction::SelectObject(cell) => self.select_object(cell),
        }
    }

    fn hold(&mut self, held: Held) {
        // A ghost larger than the view could be all off screen.
        if let Some(area) = held.cells.bounds()
            && !self.topology().is_finite()
        {
            let zoom = self.view.zoom_to_fit(Frame { area, fills: true });
            if zoom < self.view.pose.zoom {
                self.view.glide = Some((zoom * HELD_SHARE_OF_VIEW, self.view.viewport.center()));
                self.view.pose.frame = None;
            }
        }
        self.tools.held = Some(held);
        self.tools.select(None);
        if self.tools.tool == Tool::Hand {
            self.tools.tool = Tool::Draw;
        }
    }

    fn select_object(&mut self, cell: Cell) {
        let control = JobControl::default();
        let never_gives_way = AtomicBool::new(false);
        let budget = Budget::new(0, &control).in_background(SELECT_OBJECT_TIME, &never_gives_way);
        let found = find_object_at(&self.board.pattern, cell, &budget);
        let object: Cells = found.into_iter().flat_map(|object| object.cells).collect();
        self.tools.select(object.bounds());
        self.tools.object = Some(object);
    }

    /// The live cells of the selection, if there is one.
    pub fn selected_cells(&self) -> Option<Cells> {
        self.tools.selected(self.cells())
    }

    /// The board with the selection lifted off it, which uncovers whatever that was lying on.
    fn cells_under(&self, selected: &Cells) -> Cells {
        self.cells().without(&selected.without(&self.tools.covered))
    }

    pub(super) fn delete_selection(&mut self) -> Result<(), Refusal> {
        let Some(selected) = self.selected_cells() else {
            return Ok(());
        };
        let rest = self.cells_under(&selected);
        if rest.is_empty() {
            // Deleting everything is Clear by another name.
            self.keep_drawing();
        }
        self.set_cells(rest, None)
    }

    pub(super) fn invert_selection(&mut self) -> Result<(), Refusal> {
        let Some(area) = self.tools.selection else {
            return Ok(());
        };
        let inverted = self.cells().toggled(&Cells::filled(area));
        self.set_cells(inverted.clipped(self.topology().area()), None)
    }

    pub(super) fn fill_selection(
        &mut self,
        area: Rect,
        percent: u8,
        seed: u64,
    ) -> Result<(), Refusal> {
        if area.area() > MAX_FILLED_CELLS || area.longer_side() > MAX_FILLED_SIDE {
            return Err(Refusal::SelectionTooLarge {
                max_cells: MAX_FILLED_CELLS,
            });
        }
        let rest = self.cells().without(&self.cells().clipped(area));
        let replaces_all = rest.is_empty();
        if replaces_all {
            self.keep_drawing();
        }
        self.set_cells(rest.union(&soup(area, percent, seed)), None)
    }

    /// Turns the selection about its centre, and then moves it by `offset`.
    pub(super) fn transform_selection(
        &mut self,
        turn: Orientation,
        offset: Cell,
    ) -> Result<(), Refusal> {
        let (Some(area), Some(selected)) = (self.tools.selection, self.selected_cells()) else {
            return Ok(());
        };
        let topology = self.topology();
        let (shift, new_area) = place_turned(area, turn, offset).ok_or(Refusal::DoesNotFit)?;
        let landing = Landing::of(&selected.oriented(turn), shift, topology);
        if !landing.lost.is_empty() {
            return Err(Refusal::DoesNotFit);
        }
        let rest = self.cells_under(&selected);
        self.set_cells(rest.union(&landing.fits), None)?;
        // Cells that the selection has landed on stay out of it, and come back when it moves on.
        self.tools.covered = landing.fits.without(&landing.fits.without(&rest));
        self.tools.selection = new_area.intersection(topology.area());
        self.tools.object = Some(landing.fits);
        Ok(())
    }
}

/// `Cells::oriented` turns about the origin. Returns the shift that then brings `area` back to its own
/// centre and on by `offset`, and where it ends up. `None` if that is outside the plane.
fn place_turned(area: Rect, turn: Orientation, offset: Cell) -> Option<(Cell, Rect)> {
    let corners = Cells::from_iter([area.corner(), (area.right, area.bottom)]).oriented(turn);
    let turned = corners.bounds()?;
    let centring = |old_side: u64, new_side: u64| (i128::from(old_side) - i128::from(new_side)) / 2;
    let left =
        i128::from(area.left) + centring(area.width(), turned.width()) + i128::from(offset.0);
    let top =
        i128::from(area.top) + centring(area.height(), turned.height()) + i128::from(offset.1);
    let shift = (
        i64::try_from(left - i128::from(turned.left)).ok()?,
        i64::try_from(top - i128::from(turned.top)).ok()?,
    );
    Some((shift, corners.translated(shift)?.bounds()?))
}
