//! Foresight, Find a fit and the lanes, as they follow the board and what is in hand.

use std::time::Duration;

use super::{Document, Refusal};
use crate::analysis::{FIT_RADIUS, Fit, Lane};
use crate::game::background::JobPanicked;
use crate::game::building::{FitAction, FitSearch, Forecast, LaneSubject, Placement, Scene};
use crate::game::history::GenerationOffset;
use crate::game::paste::PasteMode;
use crate::life::{Cell, Cells, Pattern};

/// In generations. The lanes of a running board are found again this often, which is soon enough
/// for a ship's lane to go when the ship does.
const BOARD_LANE_INTERVAL: GenerationOffset = 16;
/// More lanes than this are a mesh that nothing can be lined up with.
const MAX_BOARD_LANES: usize = 12;

impl Document {
    /// Collects results and starts jobs. `elapsed` is the time since the last call.
    pub fn update_building(
        &mut self,
        wants_foresight: bool,
        elapsed: Duration,
    ) -> Result<(), JobPanicked> {
        let ghost_cell = self.pointed_cell().filter(|_| self.tools.held.is_some());
        self.building.resting_place.update(ghost_cell, elapsed);
        if self.fit_search().is_none() {
            self.building.search = None;
        }
        if let Some(search) = &mut self.building.search {
            search.collect()?;
        }
        self.update_lanes()?;
        self.update_forecast(wants_foresight, elapsed)
    }

    /// Whether foresight, Find a fit or the lanes will have more to show.
    pub fn is_building_busy(&self) -> bool {
        self.building.is_busy()
    }

    fn is_moving(&self) -> bool {
        self.simulation.is_running() || self.simulation.jump().is_some()
    }
}

// Foresight.
impl Document {
    /// What the held pattern or the dragged selection would do where it is. `None` if there is no
    /// such thing, or if that is for the player to work out.
    pub fn forecast(&self) -> Option<Forecast<'_>> {
        let (scene, placement) = self.pending_landing()?;
        if self.is_moving() {
            return Some(Forecast::Running);
        }
        Some(self.building.forecaster.forecast(&scene, &placement))
    }

    fn pending_landing(&self) -> Option<(Scene, Placement)> {
        if self.current_puzzle().is_some() {
            return None;
        }
        let mut scene = Scene {
            revision: self.revision,
            lifted: None,
        };
        if let Some(offset) = self.tools.drag_offset {
            let cells = self.selected_cells().filter(|cells| !cells.is_empty())?;
            scene.lifted = Some(cells.clone());
            let placement = Placement {
                offset,
                mode: PasteMode::Add,
                cells,
            };
            return Some((scene, placement));
        }
        let placement = Placement {
            offset: self.pointed_cell()?,
            mode: self.tools.paste_mode,
            cells: self.tools.held.as_ref()?.cells.clone(),
        };
        Some((scene, placement))
    }

    fn update_forecast(&mut self, is_wanted: bool, elapsed: Duration) -> Result<(), JobPanicked> {
        let landing = if is_wanted && !self.is_moving() {
            self.pending_landing()
        } else {
            None
        };
        let Some((scene, placement)) = landing else {
            self.building.forecaster.rest();
            return Ok(());
        };
        // It is taken out so that it can read the rest of the document.
        let mut forecaster = std::mem::take(&mut self.building.forecaster);
        let board = || match &scene.lifted {
            Some(lifted) => self.alone(self.cells_under(lifted)),
            None => self.alone(self.cells().clone()),
        };
        let result = forecaster.update(&scene, board, &placement, elapsed);
        self.building.forecaster = forecaster;
        result
    }

    /// `cells` with nothing else, under the board's rule and at its generation.
    fn alone(&self, cells: Cells) -> Pattern {
        Pattern {
            rule: self.board.pattern.rule.clone(),
            generation: self.board.pattern.generation.clone(),
            ..Pattern::of(cells)
        }
    }
}

// Find a fit.
impl Document {
    /// The search whose panel is open. It lasts until the board or the held pattern changes.
    pub fn fit_search(&self) -> Option<&FitSearch> {
        let held = self.tools.held.as_ref()?;
        let search = self.building.search.as_ref()?;
        search
            .is_about(self.revision, &held.cells)
            .then_some(search)
    }

    /// The fit whose row the player is pointing at.
    pub fn shown_fit(&self) -> Option<&Fit> {
        self.fit_search()?.shown.as_ref()
    }

    pub fn control_fit(&mut self, action: FitAction) -> Result<(), Refusal> {
        match action {
            FitAction::Find => {
                let centre = self.pointed_cell().unwrap_or_else(|| self.rested_cell());
                self.find_fit(centre, FIT_RADIUS)?;
            }
            FitAction::FindWhereRested => self.find_fit(self.rested_cell(), FIT_RADIUS)?,
            FitAction::Widen => {
                if let Some(search) = self.fit_search()
                    && let Some(radius) = search.wider_radius()
                {
                    self.find_fit(search.centre, radius)?;
                }
            }
            FitAction::Show(fit) => {
                if let Some(search) = &mut self.building.search {
                    search.shown = fit.map(|fit| *fit);
                }
            }
            FitAction::Place(fit) => self.place_fit(&fit)?,
            FitAction::Close => self.building.search = None,
        }
        Ok(())
    }

    /// Where the ghost last stood still if that is in sight, and otherwise the middle of the view.
    fn rested_cell(&self) -> Cell {
        let rested = self.tools.cursor.or(self.building.resting_place.cell);
        rested
            .filter(|&cell| self.view.visible().contains(cell))
            .unwrap_or(self.view.pose.cell)
    }

    fn find_fit(&mut self, centre: Cell, radius: i64) -> Result<(), Refusal> {
        if self.current_puzzle().is_some() {
            return Err(Refusal::NotInExercise);
        }
        let held = self.tools.held.as_ref().ok_or(Refusal::NothingToFit)?;
        self.simulation.set_running(false);
        let board = &self.board.pattern;
        let search = FitSearch::start(board, self.revision, &held.cells, centre, radius);
        self.building.search = Some(search);
        Ok(())
    }

    fn place_fit(&mut self, fit: &Fit) -> Result<(), Refusal> {
        // The board may have changed in the frame between the click and its action.
        if self.fit_search().is_none() {
            return Ok(());
        }
        let cells = fit.cells.clipped(self.topology().area());
        self.set_cells(self.cells().union(&cells), None)?;
        self.building.search = None;
        self.tell_lesson_of_stamp();
        Ok(())
    }
}

// Lanes.
impl Document {
    /// The lanes of the held ship or gun, where it is now.
    pub fn held_lanes(&self) -> Vec<Lane> {
        let Some((x, y)) = self.pointed_cell() else {
            return Vec::new();
        };
        let moved = |lane: &Lane| Lane {
            origin: (
                lane.origin.0.saturating_add(x),
                lane.origin.1.saturating_add(y),
            ),
            ..*lane
        };
        self.building.held_lanes.lanes.iter().map(moved).collect()
    }

    /// The lanes of the ship or gun under the pointer.
    pub fn pointed_lanes(&self) -> &[Lane] {
        &self.building.pointed_lanes.lanes
    }

    /// The lanes of the board's ships and guns, while there is something to line up with them.
    pub fn board_lanes(&self) -> &[Lane] {
        let lanes = &self.building.board_lanes.lanes;
        if lanes.len() > MAX_BOARD_LANES {
            return &[];
        }
        lanes
    }

    fn update_lanes(&mut self) -> Result<(), JobPanicked> {
        let held = self.tools.held.as_ref().map(|held| LaneSubject {
            pattern: self.alone(held.cells.clone()),
            moment: None,
        });
        // A fast run would leave any lane behind.
        let shows_board = self.current_puzzle().is_none() && !self.simulation.has_worker();
        let is_placing = held.is_some() || self.tools.drag_offset.is_some();
        let on_board = |cells: Cells| LaneSubject {
            pattern: self.alone(cells),
            moment: Some((self.last_edit().serial, self.offset())),
        };
        let board = match self.puzzle_state() {
            // Where the given ships are heading is part of the question. What the answer does is not.
            Some(puzzle) => {
                (self.offset() == 0).then(|| on_board(self.cells().without(&puzzle.placed_cells())))
            }
            None => (shows_board && is_placing).then(|| on_board(self.cells().clone())),
        };
        let object = self.analysis.pointed_object();
        let pointed = object
            .filter(|_| shows_board && !is_placing)
            .map(|object| on_board(object.cells.iter().copied().collect()));
        let interval = if self.is_moving() {
            BOARD_LANE_INTERVAL
        } else {
            0
        };
        self.building.held_lanes.update(held, 0)?;
        self.building.pointed_lanes.update(pointed, 0)?;
        self.building.board_lanes.update(board, interval)
    }
}
