//! A puzzle's zones on the board, each with a label where that hides nothing.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Vec2, vec2};

use crate::catalog::BoxKind;
use crate::game::document::PuzzleState;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::overlay::Canvas;
use crate::game::ui::puzzle_panel::{paint_zone, zone_colour, zone_icon};

// All in points.
const LINE_WIDTH: f32 = 1.8;
const LABEL_FONT_SIZE: f32 = 12.5;
/// Between a zone and its label.
const LABEL_GAP: Vec2 = vec2(9.0, 6.0);

/// Build areas step back while the board runs, since nothing can be built then.
const RUNNING_AREA_OPACITY: f32 = 0.35;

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

    for (kind, cells) in zones {
        let mut painter = canvas.painter.clone();
        if kind == BoxKind::Area && has_run {
            painter.multiply_opacity(RUNNING_AREA_OPACITY);
        }
        let area = canvas.ui_from_cells(cells);
        paint_zone(&painter, &canvas.colours, kind, area, LINE_WIDTH);

        let icon = zone_icon(kind);
        let texts = [
            format!("{icon} {}", ctx.say(&kind.label())),
            icon.to_owned(),
        ];
        let ink = zone_colour(kind, &canvas.colours);
        let label = paint_label(&painter, area, texts, ink, &taken);
        taken.extend(label);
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
