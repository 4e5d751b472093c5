//! The player's requests to move the view.

use super::Document;
use crate::analysis::small_velocity;
use crate::game::action::ViewAction;
use crate::game::view::{FollowTarget, allowed_zoom, whole_pixels};
use crate::life::{Cell, Rect};

/// In cells. A board with a longer side is framed by its pattern, which would be lost in it.
const MAX_FRAMED_BOARD: u64 = 2048;
/// What an empty plane shows: room to draw, with cells large enough for a child to hit.
const EMPTY_FRAME: Rect = Rect {
    left: -20,
    top: -15,
    right: 19,
    bottom: 14,
};
/// A zoom by less than this share isn't rounded to whole pixels, which would swallow a pinch.
const MIN_ROUNDED_ZOOM_STEP: f64 = 0.15;

impl Document {
    pub fn steer_view(&mut self, action: ViewAction) {
        match action {
            ViewAction::Fit => self.fit_view(),
            ViewAction::Zoom(factor, anchor) => {
                let view = &mut self.view;
                // Notches that come during a glide add up.
                let from = view.glide.map_or(view.pose.zoom, |(target, _)| target);
                let mut zoom = allowed_zoom(from * factor);
                if (factor - 1.0).abs() > MIN_ROUNDED_ZOOM_STEP {
                    zoom = whole_pixels(zoom);
                }
                view.glide = Some((zoom, anchor.unwrap_or(view.viewport.center())));
                view.pose.frame = None;
            }
            ViewAction::Pan(pixels) => {
                self.view.move_by_pixels(pixels);
                self.view.pose.frame = None;
                self.view.follow_target = None;
                self.look.follow = false;
            }
            ViewAction::GoTo(cell) => {
                self.view.centre_on(cell);
                self.look.follow = false;
                self.tools.cursor = self.tools.cursor.and(Some(cell));
            }
            ViewAction::FollowSelection => self.follow_selection(),
        }
    }

    pub(super) fn fit_view(&mut self) {
        if self.frame_puzzle() || self.frame_lesson_marks() {
            return;
        }
        let board = self.topology().area();
        if board.longer_side() <= MAX_FRAMED_BOARD {
            self.view.frame(board, true);
        } else {
            self.view
                .frame(self.cells().bounds().unwrap_or(EMPTY_FRAME), false);
        }
    }

    fn follow_selection(&mut self) {
        let (Some(area), Some(cells)) = (self.tools.selection, self.selected_cells()) else {
            return;
        };
        let ((dx, dy), period) = small_velocity(&cells, self.pattern()).unwrap_or(((0, 0), 1));
        self.view.follow_target = Some(FollowTarget {
            from: area.centre(),
            since: self.board.pattern.generation.clone(),
            velocity: [dx as f64 / period as f64, dy as f64 / period as f64],
        });
        self.view.pose.frame = None;
        self.look.follow = false;
        self.tools.select(None);
    }

    /// The cell that the keyboard's cursor or the pointer is on.
    pub fn pointed_cell(&self) -> Option<Cell> {
        let under_pointer = self.tools.pointer.map(|point| self.view.cell_at(point));
        self.tools.cursor.or(under_pointer)
    }
}
