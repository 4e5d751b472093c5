//! The picture of a piece, the way round that it is to be placed.

use bevy_egui::egui::{Painter, Rect, vec2};

use super::tile::TILE_CORNER_RADIUS;
use crate::game::thumbnail::Thumbnail;
use crate::game::ui::context::UiContext;
use crate::game::ui::paint::{ShapeGroup, colour, paint_arrowhead};
use crate::game::ui::thumbnail::{paint_thumbnail, thumbnail_colours};
use crate::life::{Cell, Cells, Rule};

// All in points.
const PADDING: f32 = 4.0;
/// A ship leaves room for its arrow.
const SHIP_PADDING: f32 = 7.0;
const ARROW_LENGTH: f32 = 7.0;
const ARROW_INSET: f32 = 2.0;

#[derive(Default)]
pub struct ShapePicture {
    cells: Cells,
    heading: Option<Cell>,
    thumbnail: Thumbnail,
}

impl ShapePicture {
    /// Makes the picture again only if the shape has changed.
    pub fn update(&mut self, cells: Cells, heading: Option<Cell>, rule: &Rule) {
        self.heading = heading;
        if cells != self.cells {
            self.thumbnail = Thumbnail::of(&cells, rule);
            self.cells = cells;
        }
    }

    pub fn paint(&self, painter: &Painter, ctx: &UiContext, place: Rect, opacity: f32) {
        let colours = thumbnail_colours(ctx);
        painter.rect_filled(place, TILE_CORNER_RADIUS - PADDING, colour(colours.ground));
        let group = ShapeGroup::begin(painter);
        if let Some((dx, dy)) = self.heading {
            paint_thumbnail(painter, ctx, place.shrink(SHIP_PADDING), &self.thumbnail);
            let side = vec2(dx.signum() as f32, dy.signum() as f32);
            let tip = place.center() + side * place.shrink(ARROW_INSET).size() / 2.0;
            let ink = colour(colours.accent);
            paint_arrowhead(painter, tip, side.normalized(), ARROW_LENGTH, ink);
        } else {
            paint_thumbnail(painter, ctx, place.shrink(PADDING), &self.thumbnail);
        }
        group.fade(opacity);
    }
}
