//! A speech bubble that sits by what it speaks of, with its tail pointing there.

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{
    Align2, Area, Context, Id, LayerId, Margin, Order, Pos2, Rect, Shape, Stroke, StrokeKind, Ui,
    Vec2, pos2,
};

use crate::game::ui::context::UiContext;
use crate::game::ui::style::card_frame;

// All in points.
const MAX_TEXT_WIDTH: f32 = 380.0;
const PADDING: Margin = Margin::symmetric(14, 10);
/// Between the bubble and the edges of the board.
const BOARD_MARGIN: f32 = 10.0;
const TAIL_LENGTH: f32 = 14.0;
const TAIL_HALF_WIDTH: f32 = 9.0;
/// The tail stays this far from the bubble's round corners.
const TAIL_INSET: f32 = 24.0;
/// Between the tail's tip and cells, which need room for their neighbours to be seen.
const CELL_CLEARANCE: f32 = 34.0;
/// How far the ring round a control spreads before it fades.
const PULSE_REACH: f32 = 12.0;

/// The ring pulses this often and then rests, so that the window can sleep.
const PULSES: f32 = 3.0;
const PULSE_SECONDS: f32 = 0.9;
const FADE_IN_SECONDS: f32 = 0.2;

/// What a bubble speaks of.
#[derive(Clone, Copy)]
pub enum Subject {
    /// A button or a tile, below the board or to its left.
    Control(Rect),
    /// Cells on the board.
    Cells(Rect),
    /// Nothing in particular.
    Board,
}

/// Where a bubble goes: the point `anchor` of it is at `position`.
struct Placement {
    anchor: Align2,
    position: Pos2,
    /// The way that the tail points, or zero for no tail.
    towards: Vec2,
}

impl Subject {
    fn placement(self, room: Rect) -> Placement {
        match self {
            Self::Control(control) if control.top() > room.bottom() => Placement {
                anchor: Align2::LEFT_BOTTOM,
                position: pos2(control.left() - TAIL_INSET, room.bottom()),
                towards: Vec2::DOWN,
            },
            Self::Control(control) => Placement {
                anchor: Align2::LEFT_CENTER,
                position: pos2(room.left() + TAIL_LENGTH, control.center().y),
                towards: Vec2::LEFT,
            },
            Self::Cells(cells) => Placement {
                anchor: Align2::CENTER_BOTTOM,
                position: cells.center_top() + Vec2::UP * (CELL_CLEARANCE + TAIL_LENGTH),
                towards: Vec2::DOWN,
            },
            Self::Board => Placement {
                anchor: Align2::CENTER_TOP,
                position: room.center_top(),
                towards: Vec2::ZERO,
            },
        }
    }

    fn centre(self) -> Option<Pos2> {
        match self {
            Self::Control(area) | Self::Cells(area) => Some(area.center()),
            Self::Board => None,
        }
    }
}

/// Shows `contents` in a bubble within `board`. It fades in whenever `id` is new.
pub fn bubble_ui(
    egui_ctx: &Context,
    ctx: &mut UiContext,
    id: Id,
    board: Rect,
    subject: Subject,
    contents: impl FnOnce(&mut Ui, &mut UiContext),
) {
    let room = board.shrink(BOARD_MARGIN);
    let placement = subject.placement(room);
    let opacity = ctx.progress(egui_ctx, id.with("fade"), FADE_IN_SECONDS);
    let border = Stroke::new(1.5, ctx.primary_colour());
    let frame = card_frame(egui_ctx).inner_margin(PADDING).stroke(border);
    let area = Area::new(Id::new("lesson bubble"))
        .pivot(placement.anchor)
        .fixed_pos(placement.position)
        .constrain_to(room)
        .fade_in(false);
    area.show(egui_ctx, |ui| {
        ui.set_opacity(opacity);
        let shown = frame.show(ui, |ui| {
            let free_width = room.width() - PADDING.sum().x - 2.0 * TAIL_LENGTH;
            ui.set_max_width(free_width.clamp(0.0, MAX_TEXT_WIDTH));
            contents(ui, ctx);
        });
        if let Some(target) = subject.centre() {
            let tail = tail(shown.response.rect, placement.towards, target);
            let mut painter = ui.painter().clone();
            painter.set_clip_rect(egui_ctx.viewport_rect());
            painter.add(Shape::convex_polygon(tail, border.color, Stroke::NONE));
        }
    });
}

/// The corners of a tail on the side of `bubble` that faces `towards`, as near `target` as it fits.
fn tail(bubble: Rect, towards: Vec2, target: Pos2) -> Vec<Pos2> {
    let inset = Vec2::splat(TAIL_INSET).min(bubble.size() / 2.0);
    let nearest = bubble.shrink2(inset).clamp(target);
    let base = if towards == Vec2::DOWN {
        pos2(nearest.x, bubble.bottom() - 1.0)
    } else {
        pos2(bubble.left() + 1.0, nearest.y)
    };
    let across = towards.rot90() * TAIL_HALF_WIDTH;
    vec![base + across, base + towards * TAIL_LENGTH, base - across]
}

/// Rings `control`, with a few pulses whenever `id` is new.
pub fn ring_control(egui_ctx: &Context, ctx: &UiContext, id: Id, control: Rect) {
    let painter = egui_ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("lesson ring")));
    let ink = ctx.accent_colour();
    let ring = control.expand(2.0);
    painter.rect_stroke(ring, 10.0, Stroke::new(2.5, ink), StrokeKind::Outside);

    let progress = ctx.progress(egui_ctx, id.with("pulse"), PULSES * PULSE_SECONDS);
    if progress < 1.0 {
        let pulse = (progress * PULSES).fract();
        let spread = easing::cubic_out(pulse) * PULSE_REACH;
        let stroke = Stroke::new(2.0, ink.gamma_multiply(1.0 - pulse));
        painter.rect_stroke(
            ring.expand(spread),
            10.0 + spread,
            stroke,
            StrokeKind::Outside,
        );
    }
}
