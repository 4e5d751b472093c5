//! Choosing a tool, holding a pattern, and selecting cells and editing them.

use std::time::Duration;

use super::editing::MAX_SOUP_SIDE;
use super::{Document, Refusal};
use crate::analysis::Budget;
use crate::game::action::ToolAction;
use crate::game::live_analysis::{cluster_at, find_object_at};
use crate::game::paste::toggled;
use crate::game::tools::{Held, Landing, Tool, within};
use crate::game::turning::turned;
use crate::game::view::Frame;
use crate::job_control::JobControl;
use crate::life::{Cell, Cells, Orientation, Rect, Rule};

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
            ToolAction::Choose(tool) => self.tools.choose(tool),
            ToolAction::Set(option) => self.set_draw_option(option),
            // In a puzzle, the digits count the kinds of piece.
            ToolAction::SetPaintState(digit @ 1..) if self.current_puzzle().is_some() => {
                self.choose_kind(usize::from(digit) - 1);
            }
            ToolAction::SetPaintState(state) => {
                if state > 0 && self.board.pattern.rule.has_state(state) {
                    self.tools.paint_state = state;
                    self.use_tool(ToolAction::Choose(Tool::Draw));
                }
            }
            ToolAction::Pick(entry) => self.hold(Held::from_palette(entry)),
            ToolAction::Hold(held) => self.hold(held),
            ToolAction::Drop if self.tools.sketch.is_some() => self.tools.sketch = None,
            ToolAction::Drop if self.tools.is_placing_centre => {
                self.tools.is_placing_centre = false
            }
            ToolAction::Drop if self.fit_search().is_some() => self.building.search = None,
            ToolAction::Drop if self.tools.held.is_some() => self.tools.held = None,
            ToolAction::Drop if self.tools.selection.is_some() => self.tools.select(None),
            ToolAction::Drop => self.tools.cursor = None,
            ToolAction::Select(area) => {
                let board = self.topology().area();
                self.tools
                    .select(area.and_then(|area| area.intersection(board)));
            }
            ToolAction::ExtendSelection { from, to } => self.extend_selection(from, to),
            ToolAction::SelectAll => self.tools.select(self.board.pattern.cells.bounds()),
            ToolAction::SelectObject(cell) => self.select_object(cell),
        }
    }

    fn hold(&mut self, mut held: Held) {
        let rule = &self.board.pattern.rule;
        let own_rule = held.entry.map_or(rule, |entry| &entry.pattern().rule);
        held.convert(rule, own_rule);
        let tool = match self.tools.tool {
            Tool::Hand => Tool::Draw,
            other => other,
        };
        self.tools.choose(tool);
        self.tools.held = Some(held);
        self.tools.select(None);
        self.show_all_of_held();
    }

    /// A ghost larger than the view could be all off screen.
    pub(super) fn show_all_of_held(&mut self) {
        if let Some(held) = &self.tools.held
            && let Some(area) = held.cells.bounds()
            && !self.topology().is_finite()
        {
            let zoom = self.view.zoom_to_fit(Frame { area, fills: true });
            if zoom < self.view.pose.zoom {
                self.view.glide = Some((zoom * HELD_SHARE_OF_VIEW, self.view.viewport.center()));
                self.view.pose.frame = None;
            }
        }
    }

    /// The box goes on from its fixed corner only if nothing has changed it, or moved the cursor,
    /// since its last step.
    fn extend_selection(&mut self, from: Cell, to: Cell) {
        let anchor = match self.tools.keyed_corners {
            Some((anchor, moving)) if moving == from => anchor,
            _ => from,
        };
        self.use_tool(ToolAction::Select(Some(Rect::spanning(anchor, to))));
        self.tools.keyed_corners = Some((anchor, to));
    }

    fn select_object(&mut self, cell: Cell) {
        let control = JobControl::default();
        let budget = Budget::new(0, &control).within(SELECT_OBJECT_TIME);
        let pattern = &self.board.pattern;
        let found = match find_object_at(pattern, cell, &budget) {
            Some(object) => object.cells,
            None if pattern.rule.as_life().is_none() => cluster_at(pattern, cell),
            None => Vec::new(),
        };
        let object = Cells::from_iter(found);
        self.tools.select(object.bounds());
        self.tools.object = Some(object);
    }

    /// The live cells of the selection, if there is one.
    pub fn selected_cells(&self) -> Option<Cells> {
        self.tools.selected(self.cells())
    }

    /// The board with the selection lifted off it, which uncovers whatever that was lying on.
    pub fn cells_under(&self, selected: &Cells) -> Cells {
        let uncovered = within(&self.tools.covered, selected);
        self.cells().without(selected).union(&uncovered)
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
        let ink = Cells::filled(area).painted(self.tools.paint_state);
        let inverted = toggled(self.cells(), &ink, &self.board.pattern.rule);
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
        let fill = self.make_soup(area, percent, seed)?;
        let rest = self.cells().without(&self.cells().clipped(area));
        let replaces_all = rest.is_empty();
        if replaces_all {
            self.keep_drawing();
        }
        self.set_cells(rest.union(&fill), None)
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
        let rule = &self.board.pattern.rule;
        let placed = if rule.is_hexagonal() && turn != Orientation::default() {
            place_turned_hexagons(&selected, area, turn, rule)?
        } else {
            let (shift, area) = place_turned(area, turn, offset).ok_or(Refusal::DoesNotFit)?;
            let cells = turned(&selected, turn, rule).ok_or(Refusal::TooLargeToTurn)?;
            Placed { cells, shift, area }
        };
        let landing = Landing::of(&placed.cells, placed.shift, topology);
        if !landing.lost.is_empty() {
            return Err(Refusal::DoesNotFit);
        }
        let area = placed.area.intersection(topology.area());
        self.replace_selected(&selected, landing.fits, area)
    }

    /// Puts `cells` on the board in the place of `selected`, and selects them in the box `area`.
    pub(super) fn replace_selected(
        &mut self,
        selected: &Cells,
        cells: Cells,
        area: Option<Rect>,
    ) -> Result<(), Refusal> {
        let rest = self.cells_under(selected);
        self.set_cells(rest.union(&cells), None)?;
        self.tools.select(area);
        // Cells that the selection has landed on stay out of it, and come back when it moves on.
        self.tools.covered = within(&rest, &cells);
        self.tools.object = Some(cells);
        Ok(())
    }
}

/// A selection that has been turned about the origin.
struct Placed {
    cells: Cells,
    /// What brings the cells to where they belong.
    shift: Cell,
    /// The selection's box after that.
    area: Rect,
}

/// Turns hexagons about the one in the middle of `area`. The new box has that same middle, so six
/// turns bring the cells back to where they were.
fn place_turned_hexagons(
    selected: &Cells,
    area: Rect,
    turn: Orientation,
    rule: &Rule,
) -> Result<Placed, Refusal> {
    let (x, y) = area.centre();
    let centred = selected.translated((-x, -y)).ok_or(Refusal::DoesNotFit)?;
    let cells = turned(&centred, turn, rule).ok_or(Refusal::TooLargeToTurn)?;
    let area = cells.bounds().map_or(area, |bounds| {
        let reach_x = bounds.right.max(-bounds.left);
        let reach_y = bounds.bottom.max(-bounds.top);
        Rect::spanning(
            (x.saturating_sub(reach_x), y.saturating_sub(reach_y)),
            (x.saturating_add(reach_x), y.saturating_add(reach_y)),
        )
    });
    // Cells that land off the plane would vanish.
    if !Rect::PLANE.encloses(area) {
        return Err(Refusal::DoesNotFit);
    }
    Ok(Placed {
        cells,
        shift: (x, y),
        area,
    })
}

/// Cells turn about the origin. Returns the shift that then brings `area` back to its own centre and
/// on by `offset`, and where it ends up. `None` if that is outside the plane.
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
