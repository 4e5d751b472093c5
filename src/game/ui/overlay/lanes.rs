//! Thin lines along the paths of ships and of guns' streams.

use bevy::math::DVec2;
use bevy_egui::egui::Stroke;

use super::canvas::Canvas;
use crate::analysis::Lane;
use crate::game::ui::game_state::GameState;
use crate::game::ui::paint::{colour, paint_arrowhead};
use crate::life::Rect;

const LINE_WIDTH: f32 = 1.3;
/// An arrowhead shows the way that a lane runs, this many cells along it.
const ARROW_DISTANCE: f32 = 5.0;
const ARROW_LENGTH: f32 = 11.0;
/// Of the lanes of what is held or pointed at.
const OWN_OPACITY: f32 = 0.6;
/// Of the board's other lanes, which are only there to aim at.
const BOARD_OPACITY: f32 = 0.45;
/// Of every lane in a light theme, where a thin line is far harder to see.
const LIGHT_OPACITY: f32 = 0.85;

/// The player's own lanes have the ghost's colour, and the board's have that of its cells.
pub fn paint_lanes(canvas: &Canvas, game: &GameState) {
    let board = game.grid.topology().area();
    let Some(area) = canvas.view.visible().intersection(board) else {
        return;
    };
    let paint_all = |lanes: &[Lane], stroke: Stroke| {
        for lane in lanes {
            paint_lane(canvas, lane, area, stroke);
        }
    };
    let (own_opacity, board_opacity) = if canvas.colours.is_dark {
        (OWN_OPACITY, BOARD_OPACITY)
    } else {
        (LIGHT_OPACITY, LIGHT_OPACITY)
    };
    let board_colour = canvas.faded(colour(canvas.colours.cell()), board_opacity);
    paint_all(
        game.grid.board_lanes(),
        Stroke::new(LINE_WIDTH, board_colour),
    );

    let own_colour = canvas.faded(canvas.accent_colour(), own_opacity);
    let own_stroke = Stroke::new(LINE_WIDTH, own_colour);
    paint_all(game.grid.pointed_lanes(), own_stroke);
    if game.grid.shown_fit().is_none() {
        paint_all(&game.grid.held_lanes(), own_stroke);
    }
}

/// Paints the part of `lane` that crosses `area`. It is cut in cells, counted from the middle of
/// the view, so that a lane from far away keeps its slope and its place.
fn paint_lane(canvas: &Canvas, lane: &Lane, area: Rect, stroke: Stroke) {
    let view = canvas.view;
    let to_middle_of_cell = 0.5;
    let start = view.offset_to(lane.origin) + DVec2::from(lane.start) + to_middle_of_cell;
    let direction = DVec2::new(lane.shift.0 as f64, lane.shift.1 as f64);
    let min = view.offset_to(area.corner());
    let max = view.offset_to((area.right, area.bottom)) + 1.0;
    let length = lane.length.unwrap_or(f64::INFINITY);
    let Some(ends) = clip_ray(start, direction, length, min, max) else {
        return;
    };
    let base = canvas.top_left_of(view.pose.cell);
    let points = ends.map(|end| {
        let scaled = (end + DVec2::from(view.pose.fraction)) * f64::from(canvas.cell_size);
        base + canvas.on_lattice(scaled.into())
    });
    canvas.painter.line_segment(points, stroke);

    let along = points[1] - points[0];
    let distance = ARROW_DISTANCE * canvas.cell_size + ARROW_LENGTH;
    if along.length() > distance {
        let direction = along.normalized();
        let tip = points[0] + direction * distance;
        paint_arrowhead(&canvas.painter, tip, direction, ARROW_LENGTH, stroke.color);
    }
}

/// The ends of the first `length` of a ray, as far as that is in the box from `min` to `max`.
fn clip_ray(
    start: DVec2,
    direction: DVec2,
    length: f64,
    min: DVec2,
    max: DVec2,
) -> Option<[DVec2; 2]> {
    let mut enters = 0.0f64;
    let mut leaves = length / direction.length();
    for axis in 0..2 {
        if direction[axis] != 0.0 {
            let to_min = (min[axis] - start[axis]) / direction[axis];
            let to_max = (max[axis] - start[axis]) / direction[axis];
            enters = enters.max(to_min.min(to_max));
            leaves = leaves.min(to_min.max(to_max));
        } else if !(min[axis]..=max[axis]).contains(&start[axis]) {
            return None;
        }
    }
    (enters < leaves).then(|| [start + direction * enters, start + direction * leaves])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clipped(start: [f64; 2], direction: [f64; 2]) -> Option<[[f64; 2]; 2]> {
        let max = DVec2::splat(10.0);
        let ends = clip_ray(
            start.into(),
            direction.into(),
            f64::INFINITY,
            DVec2::ZERO,
            max,
        )?;
        Some(ends.map(|end| end.to_array()))
    }

    #[test]
    fn a_ray_is_cut_to_the_box_and_never_drawn_backwards() {
        assert_eq!(
            clipped([4.0, 4.0], [-1.0, -2.0]),
            Some([[4.0, 4.0], [2.0, 0.0]])
        );
        assert_eq!(
            clipped([-1e9, 3.0], [2.0, 0.0]),
            Some([[0.0, 3.0], [10.0, 3.0]])
        );
        assert_eq!(clipped([11.0, 3.0], [2.0, 0.0]), None);
        assert_eq!(clipped([-5.0, 12.0], [2.0, 0.0]), None);
    }
}
