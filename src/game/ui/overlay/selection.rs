//! What the player has picked out: the selection, and the objects of a census row.

use bevy_egui::egui::Stroke;

use super::canvas::Canvas;
use super::editing::{paint_axes, paint_measurements, paint_replaced_box};
use super::ghost::paint_ghost;
use crate::catalog::gun_rows;
use crate::game::tools::Landing;
use crate::game::ui::game_state::GameState;

const OUTLINE_WIDTH: f32 = 1.5;
const SELECTION_OPACITY: f32 = 0.1;
/// The points between an object and its outline.
const OBJECT_MARGIN: f32 = 3.0;

/// Paints the selection, and the other marks of editing that lie under the pointer's ghost.
pub fn paint_selection(canvas: &Canvas, game: &GameState) {
    paint_axes(canvas, game);
    paint_replaced_box(canvas, game);
    paint_selected_box(canvas, game);
    if let Some(sketch) = &game.grid.tools.sketch {
        paint_measurements(canvas, sketch.figure().area(), None);
    }
}

/// Paints the selection's box and, while it is being dragged, where its cells would land.
fn paint_selected_box(canvas: &Canvas, game: &GameState) {
    let Some(area) = game.grid.tools.selection else {
        return;
    };
    let accent = canvas.accent_colour();
    canvas.fill(area, canvas.faded(accent, SELECTION_OPACITY));
    canvas.outline(area, 0.0, Stroke::new(OUTLINE_WIDTH, accent));

    if let Some(offset) = game.grid.tools.drag_offset
        && let Some(cells) = game.grid.tools.selected(&game.grid.pattern().cells)
    {
        let landing = Landing::of(&cells, offset, game.grid.topology());
        paint_ghost(canvas, &landing, &game.grid.pattern().rule);
    }
    paint_measurements(canvas, area, game.grid.tools.drag_offset);
}

/// Outlines each object in view that the census lists under `apgcode`, or the guns with that key.
pub fn outline_census_objects(canvas: &Canvas, game: &GameState, apgcode: &str) {
    let Some((pattern, Ok(census))) = &game.grid.analysis().census else {
        return;
    };
    let visible = canvas.view.visible();
    let stroke = Stroke::new(OUTLINE_WIDTH, canvas.accent_colour());
    for row in gun_rows(&census.guns, &pattern.rule) {
        if row.key != apgcode {
            continue;
        }
        for gun in row.guns {
            if gun.bounds().intersection(visible).is_some() {
                canvas.outline(gun.bounds(), OBJECT_MARGIN, stroke);
            }
        }
    }
    for row in &census.rows {
        if row.apgcode != apgcode {
            continue;
        }
        for object in &row.objects {
            let bounds = object.bounds();
            if bounds.intersection(visible).is_some() {
                canvas.outline(bounds, OBJECT_MARGIN, stroke);
            }
        }
    }
}
