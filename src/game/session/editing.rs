//! Edits to the cells, the rule and the board as a whole.

use super::{Session, Stroke};
use crate::catalog::Preset;
use crate::game::action::{Edit, LearnAction};
use crate::game::camera;
use crate::game::grid::{Board, CLASSROOM_SIDES};
use crate::game::history::{Origin, Streak};
use crate::game::simulation::DEFAULT_SPEED;
use crate::game::tools::{Landing, Tool};
use crate::life::{Cell, Cells, Orientation, Pattern, Rect, Topology, soup};
use crate::picture::Theme;
use crate::text::{grouped, msg};

/// A random fill is made within a frame or two, which limits its side.
const LARGEST_SOUP: i64 = 2048;
/// When zoomed far out, one move of the mouse crosses more cells than anyone means to draw.
const LONGEST_LINE: u64 = 20_000;

impl Session<'_, '_> {
    pub(super) fn edit(&mut self, edit: Edit) {
        if !matches!(edit, Edit::ExtendStroke(_)) {
            *self.stroke = None;
        }
        if matches!(edit, Edit::New(_) | Edit::Load(_)) {
            self.teach(LearnAction::Leave);
        }
        if let (Edit::Orient(turn), Some(held)) = (&edit, &mut self.tools.held) {
            return held.orient(*turn);
        }
        if self.learn.activity.is_some() && self.intercept(&edit) {
            return;
        }
        let (cells, topology) = (self.grid.pattern.cells.clone(), self.grid.topology());
        match edit {
            Edit::BeginStroke { at, alive } => {
                *self.stroke = Some(Stroke {
                    last: at,
                    alive: alive.unwrap_or(!cells.contains(at)),
                    is_remembered: false,
                });
                self.tools.select(None);
                self.paint_to(at);
            }
            Edit::ExtendStroke(to) => self.paint_to(to),
            Edit::Stamp(at) => {
                if let Some(held) = &self.tools.held {
                    self.change_cells(cells.union(&Landing::of(&held.cells, at, topology).fits));
                }
            }
            Edit::Clear => {
                self.simulation.set_running(false);
                self.start_afresh(Cells::default());
            }
            Edit::Random { percent, seed } => self.fill_randomly(percent, seed),
            Edit::SetRule(rule) if rule != self.grid.pattern.rule => {
                self.change_board(None, |board| {
                    board.reshape(rule.topology);
                    board.pattern.rule = rule;
                    board.preset = board.preset.filter(|_| rule.topology == topology);
                })
            }
            Edit::ResizeClassroom(side) if self.grid.preset == Some(Preset::Classroom) => {
                let side = side.clamp(*CLASSROOM_SIDES.start(), *CLASSROOM_SIDES.end());
                if side != topology.width {
                    self.change_board(Some(Streak::Resize), |board| {
                        board.resize(Topology::walled(side, side))
                    });
                }
            }
            Edit::SetRule(_) | Edit::ResizeClassroom(_) => {}
            Edit::SetNotes(notes) => {
                self.history.remember(&self.grid, Some(Streak::Notes));
                self.grid.pattern.notes = notes;
            }
            Edit::New(preset) => {
                self.tools.tool = Tool::Draw;
                self.open(Board {
                    preset,
                    ..Board::of(preset.map(Preset::pattern).unwrap_or_default())
                });
                self.simulation
                    .set_speed(preset.map_or(DEFAULT_SPEED, Preset::speed));
            }
            Edit::Load(board) => self.open(*board),
            Edit::DeleteSelection
            | Edit::InvertSelection
            | Edit::MoveSelection(_)
            | Edit::Orient(_) => self.edit_selection(&edit),
        }
    }

    pub(super) fn change_cells(&mut self, cells: Cells) {
        if cells != self.grid.pattern.cells {
            self.history.remember(&self.grid, None);
            self.grid.pattern.cells = cells;
            self.start_new_future();
        }
    }

    fn start_new_future(&mut self) {
        (self.tools.object, self.tools.covered) = (None, Cells::default());
        self.simulation.abandon_work();
        self.history.edited(
            &self.grid,
            if self.simulation.is_running {
                Origin::EditedWhileRunning
            } else {
                Origin::SetUp
            },
        );
        self.view.follow_target = None;
    }

    fn change_board(&mut self, streak: Option<Streak>, change: impl FnOnce(&mut Board)) {
        let (mut board, edges) = (self.grid.board.clone(), self.grid.topology());
        self.history.remember(&board, streak);
        change(&mut board);
        self.adopt_preset(board.preset);
        self.grid.board = board;
        self.grid.jumps += 1;
        self.start_new_future();
        if self.grid.topology() != edges {
            self.tools.select(None);
            camera::fit(&mut self.view, &self.grid);
        }
    }

    /// Replaces the board, with a timeline of its own.
    pub(super) fn replace(&mut self, board: Board) {
        self.simulation.abandon_work();
        self.grid.board = board;
        self.grid.jumps += 1;
        self.history.restart_timeline(&self.grid);
        self.tools.select(None);
        self.view.follow_target = None;
    }

    fn open(&mut self, board: Board) {
        self.history.remember(&self.grid, None);
        self.simulation.set_running(false);
        self.adopt_preset(board.preset);
        self.replace(board);
        camera::fit(&mut self.view, &self.grid);
    }

    /// New cells at generation 0, under the same rule.
    fn start_afresh(&mut self, cells: Cells) {
        self.history.remember(&self.grid, None);
        self.replace(Board {
            preset: self.grid.preset,
            ..Board::of(Pattern {
                rule: self.grid.pattern.rule,
                ..Pattern::of(cells)
            })
        });
    }

    /// Call before the grid takes a board with this preset. A classic board brings its look and manners.
    pub(super) fn adopt_preset(&mut self, preset: Option<Preset>) {
        if preset == self.grid.preset {
            return;
        }
        self.settings.theme = match preset {
            None => self.settings.own_theme,
            Some(Preset::Classroom) => Theme::Classroom,
            Some(Preset::Dots) => Theme::Dots,
            Some(Preset::Torus) => Theme::Torus,
        };
        self.settings.click_only_adds = preset == Some(Preset::Torus);
    }

    fn paint_to(&mut self, to: Cell) {
        let Some(Stroke {
            last,
            alive,
            is_remembered,
        }) = *self.stroke
        else {
            return;
        };
        let ink = line(last, to).clipped(self.grid.topology().area());
        let cells = &self.grid.pattern.cells;
        let painted = if alive {
            cells.union(&ink)
        } else {
            cells.without(&ink)
        };
        let is_painted = painted.population() != cells.population() && self.is_allowed(&painted);
        *self.stroke = Some(Stroke {
            last: to,
            alive,
            is_remembered: is_remembered || is_painted,
        });
        if is_painted {
            // The whole stroke is one undo step.
            if !is_remembered {
                self.history.remember(&self.grid, None);
            }
            self.grid.pattern.cells = painted;
            self.start_new_future();
        }
    }

    fn fill_randomly(&mut self, percent: u8, seed: u64) {
        if let Some(area) = self.tools.selection {
            if area.area() > (LARGEST_SOUP * LARGEST_SOUP) as u128 || area.longer_side() > 100_000 {
                return self.notices.tell(msg!(
                    "selection-too-large",
                    limit = grouped(LARGEST_SOUP * LARGEST_SOUP)
                ));
            }
            let cells = &self.grid.pattern.cells;
            self.change_cells(
                cells
                    .without(&cells.clipped(area))
                    .union(&soup(area, percent, seed)),
            );
            return;
        }
        // The area must not depend on the window, or one seed would not give one soup everywhere.
        let board = self.grid.topology();
        let side = |side: i64, endless: i64| {
            if side == 0 {
                endless
            } else {
                side.min(LARGEST_SOUP)
            }
        };
        let area = Topology::walled(side(board.width, 128), side(board.height, 80)).area();
        self.start_afresh(soup(area, percent, seed));
        camera::fit(&mut self.view, &self.grid);
    }

    fn edit_selection(&mut self, edit: &Edit) {
        let (cells, topology) = (self.grid.pattern.cells.clone(), self.grid.topology());
        let Some((area, selected)) = self.tools.selection.zip(self.tools.selected(&cells)) else {
            return;
        };
        let rest = cells.without(&selected.without(&self.tools.covered));
        let (turn, offset) = match *edit {
            Edit::DeleteSelection => return self.change_cells(rest),
            Edit::InvertSelection => {
                return self
                    .change_cells(cells.toggled(&Cells::filled(area)).clipped(topology.area()));
            }
            Edit::MoveSelection(offset) => (Orientation::default(), offset),
            Edit::Orient(turn) => (turn, (0, 0)),
            _ => return,
        };
        // The frame's corners go through the same moves as the cells. It turns about its centre.
        let frame = [area.corner(), (area.right, area.bottom)]
            .into_iter()
            .collect::<Cells>()
            .oriented(turn);
        let moves = frame.bounds().and_then(|turned| {
            let along = |start: i64, old: u64, new: u64, from: i64, by: i64| {
                i64::try_from(
                    i128::from(start) + (i128::from(old) - i128::from(new)) / 2 - i128::from(from)
                        + i128::from(by),
                )
                .ok()
            };
            let by = (
                along(
                    area.left,
                    area.width(),
                    turned.width(),
                    turned.left,
                    offset.0,
                )?,
                along(
                    area.top,
                    area.height(),
                    turned.height(),
                    turned.top,
                    offset.1,
                )?,
            );
            Some((by, frame.translated(by)?.bounds()?))
        });
        let landed =
            moves.map(|(by, frame)| (Landing::of(&selected.oriented(turn), by, topology), frame));
        let Some((landing, frame)) = landed.filter(|(landing, _)| landing.lost.is_empty()) else {
            return self.notices.tell(msg!("does-not-fit"));
        };
        self.change_cells(rest.union(&landing.fits));
        self.tools.covered = landing.fits.without(&landing.fits.without(&rest));
        // Cells that the frame has landed on stay out of the selection.
        (self.tools.selection, self.tools.object) =
            (frame.intersection(topology.area()), Some(landing.fits));
    }
}

/// The cells from `from` to `to`, each touching the one before.
fn line(from: Cell, to: Cell) -> Cells {
    let steps = i128::from(Rect::spanning(from, to).longer_side() - 1).max(1);
    let along = |from: i64, to: i64, step: i128| {
        from + ((i128::from(to - from) * step * 2 + steps).div_euclid(steps * 2)) as i64
    };
    if steps > LONGEST_LINE.into() {
        return Cells::from_iter([to]);
    }
    (0..=steps)
        .map(|step| (along(from.0, to.0, step), along(from.1, to.1, step)))
        .collect()
}
