//! A puzzle's zones on the board, each with a label where that hides nothing.

use bevy_egui::egui::{Align2, Color32, Id, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};
use egui_phosphor::regular as icons;

use crate::catalog::BoxKind;
use crate::game::document::PuzzleState;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::hues::Hue;
use crate::game::ui::overlay::Canvas;
use crate::game::ui::paint::ShapeGroup;
use crate::game::ui::puzzle_panel::{paint_zone, zone_colour, zone_icon};

// All in points.
const LINE_WIDTH: f32 = 1.8;
const LABEL_FONT_SIZE: f32 = 12.5;
/// Between a zone and its label.
const LABEL_GAP: Vec2 = vec2(9.0, 6.0);
/// How far the ring round a target spreads when it is hit.
const HIT_SPREAD: f32 = 22.0;
/// Between an input and its line.
const INPUT_MARGIN: f32 = 3.0;

/// Build areas step back while the board runs, since nothing can be built then.
const RUNNING_AREA_OPACITY: f32 = 0.35;
const HIT_OPACITY: f32 = 0.3;
const HIT_SECONDS: f32 = 0.5;
/// Of the line round an input that is off.
const OFF_OPACITY: f32 = 0.45;

pub fn paint_zones(canvas: &Canvas, ctx: &UiContext, state: &PuzzleState, has_run: bool) {
    let puzzle = state.puzzle();
    let zones = puzzle.boxes(state.case());
    // Labels avoid the cells of generation 0 only, so that they hold still during a run.
    let mut taken: Vec<Rect> = Vec::new();
    let visible = canvas.view.visible();
    puzzle
        .reserved()
        .for_each_in(visible, |cell| taken.push(canvas.ui_from_cell(cell)));
    taken.extend(zones.iter().map(|&(_, cells)| canvas.ui_from_cells(cells)));

    let painter = &canvas.painter;
    for (kind, cells) in zones {
        let group = ShapeGroup::begin(painter);
        let area = canvas.ui_from_cells(cells);
        paint_zone(painter, &canvas.colours, kind, area, LINE_WIDTH);

        let ink = zone_colour(kind, &canvas.colours);
        let mut icon = zone_icon(kind);
        if kind == BoxKind::Target && state.is_hit(cells) {
            icon = icons::CHECK_CIRCLE;
            let spread = ctx.progress(painter.ctx(), Id::new(("hit", cells)), HIT_SECONDS);
            light_up(canvas, area, ink, spread);
        }
        let texts = [
            format!("{icon} {}", ctx.say(&puzzle.box_label(kind, state.case()))),
            icon.to_owned(),
        ];
        let label = paint_label(painter, area, texts, ink, &taken);
        taken.extend(label);
        if kind == BoxKind::Area && has_run {
            group.fade(RUNNING_AREA_OPACITY);
        }
    }
    paint_inputs(canvas, state, &taken);
}

/// `spread` goes from 0 to 1 just after the hit.
fn light_up(canvas: &Canvas, target: Rect, ink: Color32, spread: f32) {
    let painter = &canvas.painter;
    painter.rect_filled(target, 0.0, canvas.faded(ink, HIT_OPACITY));
    let margin = spread * HIT_SPREAD;
    let line = Stroke::new(LINE_WIDTH, canvas.faded(ink, 1.0 - spread));
    painter.rect_stroke(target.expand(margin), margin, line, StrokeKind::Outside);
}

/// Marks where each of a gate's inputs starts, whether or not it comes in this case.
fn paint_inputs(canvas: &Canvas, state: &PuzzleState, taken: &[Rect]) {
    let ink = Hue::Blue.colour(canvas.colours.is_dark);
    for input in state.puzzle().inputs(state.case()) {
        let Some(bounds) = input.cells.bounds() else {
            continue;
        };
        let opacity = if input.is_on { 1.0 } else { OFF_OPACITY };
        let line = Stroke::new(1.0, canvas.faded(ink, opacity));
        canvas.outline(bounds, INPUT_MARGIN, line);
        if !input.is_on {
            input.cells.for_each_in(bounds, |cell| {
                canvas.ring(cell, 1.0, INPUT_MARGIN, line);
            });
        }
        let texts = [input.label(), input.name.to_string()];
        let area = canvas.ui_from_cells(bounds);
        paint_label(&canvas.painter, area, texts, ink, taken);
    }
}

/// Paints the first of `texts` for which there is room beside `zone`, and returns where.
fn paint_label(
    painter: &Painter,
    zone: Rect,
    texts: [String; 2],
    ink: Color32,
    taken: &[Rect],
) -> Option<Rect> {
    let is_free = |place: &Rect| {
        let is_in_view = painter.clip_rect().contains_rect(*place);
        is_in_view && !taken.iter().any(|other| other.intersects(*place))
    };
    for text in texts {
        let galley = painter.layout_no_wrap(text, bold(LABEL_FONT_SIZE), ink);
        if let Some(place) = places_beside(zone, galley.size()).into_iter().find(is_free) {
            painter.galley(place.min, galley, ink);
            return Some(place);
        }
    }
    None
}

/// Where a label of `size` could go, best first.
fn places_beside(zone: Rect, size: Vec2) -> [Rect; 6] {
    let tall = zone.expand2(vec2(0.0, LABEL_GAP.y));
    let wide = zone.expand2(vec2(LABEL_GAP.x, 0.0));
    [
        Align2::LEFT_BOTTOM.anchor_size(tall.left_top(), size),
        Align2::LEFT_TOP.anchor_size(tall.left_bottom(), size),
        Align2::RIGHT_BOTTOM.anchor_size(tall.right_top(), size),
        Align2::RIGHT_TOP.anchor_size(tall.right_bottom(), size),
        Align2::LEFT_CENTER.anchor_size(wide.right_center(), size),
        Align2::RIGHT_CENTER.anchor_size(wide.left_center(), size),
    ]
}
