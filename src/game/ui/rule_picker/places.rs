//! Where the controls under the gallery go.
//!
//! ```text
//! Rule           [B3/S23           ] [Apply]
//!                an error, a note or some names
//! Born with      0 1 2 3 4 5 6 7 8     States  [2]
//! Survives with  0 1 2 3 4 5 6 7 8     [ ] History
//! Edges          Endless Walls Torus   Size    [120] x [80]
//! ```
//!
//! In a narrow dialog the right column goes below the left.

use std::fmt::Debug;
use std::hash::Hash;

use bevy_egui::egui::{Align, Direction, Label, Layout, Rect, Response, Ui, UiBuilder, vec2};

use crate::game::ui::style::WIDGET_HEIGHT;

/// The points from the top of one row to the top of the next.
const ROW_PITCH: f32 = WIDGET_HEIGHT + 5.0;
const LEFT_ROW_COUNT: usize = 5;
const RIGHT_ROW_COUNT: usize = 3;
// The columns' widths, in points. The captions' are enough for every language.
const LEFT_WIDTH: f32 = 364.0;
const LEFT_CAPTION_WIDTH: f32 = 112.0;
const COLUMN_GAP: f32 = 18.0;
const RIGHT_WIDTH: f32 = 262.0;
const RIGHT_CAPTION_WIDTH: f32 = 80.0;
/// The points across of a field for a number, which is enough for eight digits.
pub const NUMBER_WIDTH: f32 = 82.0;
/// The points between the buttons of a set.
const BUTTON_GAP: f32 = 2.0;

/// The place of a control with a caption on its left.
#[derive(Clone, Copy)]
pub struct Row {
    caption: Rect,
    pub control: Rect,
}

impl Row {
    fn new(area: Rect, caption_width: f32) -> Self {
        let (caption, control) = area.split_left_right_at_x(area.left() + caption_width);
        Self { caption, control }
    }

    pub fn caption_ui(self, ui: &mut Ui, text: String) {
        line_at(ui, ("caption", &text), self.caption).add(Label::new(text).truncate());
    }

    /// The place of one of `count` buttons that share the control's place equally.
    pub fn button(self, index: usize, count: usize) -> Rect {
        let pitch = (self.control.width() + BUTTON_GAP) / count as f32;
        self.part(index as f32 * pitch, pitch - BUTTON_GAP)
    }

    /// A stretch of the control's place, which begins `offset` points into it.
    pub fn part(self, offset: f32, width: f32) -> Rect {
        let corner = self.control.min + vec2(offset, 0.0);
        Rect::from_min_size(corner, vec2(width.max(0.0), WIDGET_HEIGHT))
    }
}

/// The place of every control.
pub struct Places {
    pub spelling: Row,
    pub message: Rect,
    pub birth: Row,
    pub survival: Row,
    pub edges: Row,
    pub state_count: Row,
    pub history: Rect,
    pub size: Row,
}

impl Places {
    /// The points of height that the controls need in a dialog of this width.
    pub fn height(width: f32) -> f32 {
        let row_count = if has_two_columns(width) {
            LEFT_ROW_COUNT
        } else {
            LEFT_ROW_COUNT + RIGHT_ROW_COUNT
        };
        (row_count - 1) as f32 * ROW_PITCH + WIDGET_HEIGHT
    }

    pub fn within(area: Rect) -> Self {
        let row = |index: usize, indent: f32, width: f32| {
            let corner = area.min + vec2(indent, index as f32 * ROW_PITCH);
            Rect::from_min_size(corner, vec2(width.min(area.width()), WIDGET_HEIGHT))
        };
        let left = |index: usize, width: f32| Row::new(row(index, 0.0, width), LEFT_CAPTION_WIDTH);
        let (first_right_row, right_indent) = if has_two_columns(area.width()) {
            (LEFT_ROW_COUNT - RIGHT_ROW_COUNT, LEFT_WIDTH + COLUMN_GAP)
        } else {
            (LEFT_ROW_COUNT, 0.0)
        };
        let right = |index: usize| row(first_right_row + index, right_indent, RIGHT_WIDTH);
        Self {
            spelling: left(0, LEFT_WIDTH + COLUMN_GAP + RIGHT_WIDTH),
            message: left(1, area.width()).control,
            birth: left(2, LEFT_WIDTH),
            survival: left(3, LEFT_WIDTH),
            edges: left(4, LEFT_WIDTH),
            state_count: Row::new(right(0), RIGHT_CAPTION_WIDTH),
            history: right(1),
            size: Row::new(right(2), RIGHT_CAPTION_WIDTH),
        }
    }
}

fn has_two_columns(width: f32) -> bool {
    width >= LEFT_WIDTH + COLUMN_GAP + RIGHT_WIDTH
}

/// A `Ui` for widgets that go from left to right in `area`. Nothing in it moves anything outside.
pub fn line_at(ui: &mut Ui, id: impl Hash + Debug, area: Rect) -> Ui {
    child_at(ui, id, area, Layout::left_to_right(Align::Center))
}

/// A `Ui` for one widget that fills `area`. Nothing in it moves anything outside.
pub fn slot_at(ui: &mut Ui, id: impl Hash + Debug, area: Rect) -> Ui {
    let layout = Layout::centered_and_justified(Direction::TopDown);
    let mut slot = child_at(ui, id, area, layout);
    // The area gives a button its width, so padding could only make it overflow.
    slot.spacing_mut().button_padding.x = 2.0;
    slot
}

/// Its id doesn't depend on how many widgets came before, so it keeps the focus when that changes.
pub fn child_at(ui: &mut Ui, id: impl Hash + Debug, area: Rect, layout: Layout) -> Ui {
    let builder = UiBuilder::new()
        .id(ui.id().with(id))
        .max_rect(area)
        .layout(layout);
    ui.new_child(builder)
}

/// Whether the player has settled on a new number, by typing it or by ending a drag.
pub fn is_settled(field: &Response) -> bool {
    field.drag_stopped() || (field.changed() && !field.dragged())
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Pos2;

    use super::*;

    #[test]
    fn the_controls_fit_their_room_and_do_not_overlap() {
        for width in [330.0, 600.0, 650.0, 1200.0] {
            let area = Rect::from_min_size(Pos2::ZERO, vec2(width, Places::height(width)));
            let places = Places::within(area);
            let controls = [
                places.spelling.control,
                places.message,
                places.birth.control,
                places.survival.control,
                places.edges.control,
                places.state_count.control,
                places.history,
                places.size.control,
            ];
            for (index, &control) in controls.iter().enumerate() {
                assert!(area.contains_rect(control), "{width}: {index}");
                let mut earlier = controls[..index].iter();
                assert!(!earlier.any(|other| other.intersects(control)), "{width}");
            }
        }
    }
}
