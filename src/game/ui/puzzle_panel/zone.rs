//! How the boxes of a puzzle look, on the board and in small pictures alike. Each kind has a line
//! and an icon of its own, so none is told by its colour alone.

use bevy_egui::egui::{Color32, Painter, Rect, Shape, Stroke, StrokeKind, pos2, vec2};
use egui_phosphor::regular as icons;

use crate::catalog::BoxKind;
use crate::game::ui::hues::Hue;
use crate::game::ui::paint::{colour, faded};
use crate::picture::Colours;

/// How much of its colour a zone is washed with. Cells must still be easy to see through it.
const TINT: f32 = 0.09;
/// Of the lines that are there only for their pattern.
const FAINT_OPACITY: f32 = 0.35;

// All in widths of the zone's line.
const DASH_LENGTH: f32 = 4.0;
const DASH_GAP: f32 = 2.5;
const BRACKET_LENGTH: f32 = 8.0;
const BRACKET_WIDTH: f32 = 1.6;
/// From the cells to each of the two lines of a fence.
const FENCE_MARGINS: [f32; 2] = [1.0, 3.0];
const HATCH_PITCH: f32 = 6.0;
/// How far beyond the screen a zone is cut, so that the cut doesn't show.
const OVERHANG: f32 = 12.0;

pub fn zone_icon(kind: BoxKind) -> &'static str {
    match kind {
        BoxKind::Area => icons::HAMMER,
        BoxKind::Target => icons::TARGET,
        BoxKind::Unharmed => icons::SHIELD_CHECK,
        BoxKind::Quiet => icons::PROHIBIT,
    }
}

pub fn zone_colour(kind: BoxKind, colours: &Colours) -> Color32 {
    match kind {
        BoxKind::Area => colour(colours.accent),
        BoxKind::Target => Hue::Green.colour(colours.is_dark),
        BoxKind::Unharmed => Hue::Blue.colour(colours.is_dark),
        BoxKind::Quiet => Hue::Pink.colour(colours.is_dark),
    }
}

/// Paints a zone over `area`, with lines of about `line_width` points.
pub fn paint_zone(
    painter: &Painter,
    colours: &Colours,
    kind: BoxKind,
    area: Rect,
    line_width: f32,
) {
    // Each dash and hatch is a shape of its own, so only those near the screen are made.
    let area = area.intersect(painter.clip_rect().expand(OVERHANG * line_width));
    if !area.is_positive() {
        return;
    }
    let line = Stroke::new(line_width, zone_colour(kind, colours));
    let faint = Stroke::new(1.0, faded(line.color, FAINT_OPACITY, colours.is_dark));
    painter.rect_filled(area, 0.0, faded(line.color, TINT, colours.is_dark));
    match kind {
        BoxKind::Area => paint_dashes(painter, area, line),
        BoxKind::Target => paint_sights(painter, area, line, faint),
        BoxKind::Unharmed => paint_fence(painter, area, line, faint),
        BoxKind::Quiet => paint_hatching(painter, area, line, faint),
    }
}

fn paint_dashes(painter: &Painter, area: Rect, line: Stroke) {
    let path = [
        area.left_top(),
        area.right_top(),
        area.right_bottom(),
        area.left_bottom(),
        area.left_top(),
    ];
    let length = DASH_LENGTH * line.width;
    let gap = DASH_GAP * line.width;
    painter.extend(Shape::dashed_line(&path, line, length, gap));
}

/// A bracket at each corner, round the rings of a bull's eye.
fn paint_sights(painter: &Painter, area: Rect, line: Stroke, faint: Stroke) {
    let side = area.size().min_elem();
    painter.rect_stroke(area, 0.0, faint, StrokeKind::Outside);
    for radius in [side / 6.0, side / 3.0] {
        painter.circle_stroke(area.center(), radius, faint);
    }
    let length = (BRACKET_LENGTH * line.width).min(side / 3.0);
    let bracket = Stroke::new(BRACKET_WIDTH * line.width, line.color);
    for (x, across) in [(area.left(), length), (area.right(), -length)] {
        for (y, down) in [(area.top(), length), (area.bottom(), -length)] {
            let points = vec![pos2(x + across, y), pos2(x, y), pos2(x, y + down)];
            painter.line(points, bracket);
        }
    }
}

/// Two round lines, outside the box because the cells may fill it.
fn paint_fence(painter: &Painter, area: Rect, line: Stroke, faint: Stroke) {
    for (widths, stroke) in FENCE_MARGINS.into_iter().zip([line, faint]) {
        let margin = widths * line.width;
        painter.rect_stroke(
            area.expand(margin),
            2.0 * margin,
            stroke,
            StrokeKind::Outside,
        );
    }
}

fn paint_hatching(painter: &Painter, area: Rect, line: Stroke, faint: Stroke) {
    painter.rect_stroke(area, 0.0, line, StrokeKind::Outside);
    let inside = painter.with_clip_rect(area);
    let pitch = HATCH_PITCH * line.width;
    let count = ((area.width() + area.height()) / pitch) as usize;
    for index in 1..=count {
        let top = area.left_top() + vec2(index as f32 * pitch, 0.0);
        let bottom = top + vec2(-area.height(), area.height());
        inside.line_segment([top, bottom], faint);
    }
}
