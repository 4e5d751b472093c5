//! The slider for the size of the classroom's board.

use bevy_egui::egui::{Label, Ui, Vec2, vec2};

use crate::game::action::Edit;
use crate::game::board::CLASSROOM_SIDES;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::widgets::slider_ui;
use crate::text::msg;

const MIN_SIDE: f64 = *CLASSROOM_SIDES.start() as f64;
const MAX_SIDE: f64 = *CLASSROOM_SIDES.end() as f64;
const SLIDER_WIDTH: f32 = 190.0;
/// The size in figures has a fixed space, so that the timeline beside it stays in place.
const READOUT_SIZE: Vec2 = vec2(76.0, 18.0);

pub fn board_size_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let side = game.grid.topology().width;
    ui.weak(ctx.word("board-side"));

    ui.spacing_mut().slider_width = SLIDER_WIDTH;
    let mut position = position_of(side);
    if slider_ui(ui, &mut position).changed() {
        let is_by_mouse =
            ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        let exact_side = side_at(position);
        let new_side = if is_by_mouse {
            exact_side.round() as i64
        } else {
            round_away_from(side, exact_side)
        };
        ctx.send(Edit::ResizeClassroom(new_side));
    }

    let size = msg!("board-size", width = side as u64, height = side as u64);
    ui.add_sized(READOUT_SIZE, Label::new(ctx.say(&size)));
}

/// The slider is logarithmic, to give the small sizes that teaching uses their share of it.
fn position_of(side: i64) -> f64 {
    (side as f64 / MIN_SIDE).log(MAX_SIDE / MIN_SIDE)
}

fn side_at(position: f64) -> f64 {
    MIN_SIDE * (MAX_SIDE / MIN_SIDE).powf(position)
}

/// An arrow key may move the slider by less than a cell, and must still count.
fn round_away_from(old_side: i64, exact_side: f64) -> i64 {
    if exact_side > old_side as f64 {
        exact_side.ceil() as i64
    } else {
        exact_side.floor() as i64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_side_comes_back_from_its_position() {
        for side in CLASSROOM_SIDES {
            assert_eq!(side_at(position_of(side)).round() as i64, side);
        }
    }

    #[test]
    fn a_nudge_changes_the_side_by_a_whole_cell() {
        assert_eq!(round_away_from(20, 20.1), 21);
        assert_eq!(round_away_from(20, 19.9), 19);
    }
}
