//! A speech bubble that sits by what it speaks of, with its tail pointing there.

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{
    Align2, Area, Color32, Context, FontId, Id, LayerId, Margin, Order, Pos2, Rect, Shape, Stroke,
    StrokeKind, Ui, Vec2, pos2,
};

use crate::game::ui::context::UiContext;
use crate::game::ui::paint::{ShapeGroup, faded};
use crate::game::ui::style::card_frame;

// All in points.
const MAX_TEXT_WIDTH: f32 = 380.0;
/// A bubble beside some cells may be this narrow.
const MIN_TEXT_WIDTH: f32 = 190.0;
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
    Cells {
        all: Rect,
        /// Those that the player must be able to click, or else all.
        marks: Rect,
        /// The most that the bubble may need, at its full width.
        height: f32,
    },
    /// Nothing in particular.
    Board,
}

/// Where a bubble goes: the point `anchor` of it is at `position`.
struct Placement {
    anchor: Align2,
    position: Pos2,
    /// The way that the tail points and what it points at, if there is one.
    tail: Option<(Vec2, Pos2)>,
    text_width: f32,
}

impl Subject {
    fn placement(self, room: Rect) -> Placement {
        let text_width = full_text_width(room);
        match self {
            Self::Control(control) if control.top() > room.bottom() => Placement {
                anchor: Align2::LEFT_BOTTOM,
                position: pos2(control.left() - TAIL_INSET, room.bottom()),
                tail: Some((Vec2::DOWN, control.center())),
                text_width,
            },
            Self::Control(control) => Placement {
                anchor: Align2::LEFT_CENTER,
                position: pos2(room.left() + TAIL_LENGTH, control.center().y),
                tail: Some((Vec2::LEFT, control.center())),
                text_width,
            },
            Self::Cells { all, marks, height } => Placement::near(all, marks, height, room),
            Self::Board => Placement {
                anchor: Align2::CENTER_TOP,
                position: room.center_top(),
                tail: None,
                text_width,
            },
        }
    }
}

impl Placement {
    /// Above the cells if it fits there, or else below or beside them. If they leave no room, it
    /// may cover some of them to keep off the marks.
    fn near(all: Rect, marks: Rect, height: f32, room: Rect) -> Self {
        let distance = CELL_CLEARANCE + TAIL_LENGTH;
        let above = Self {
            anchor: Align2::CENTER_BOTTOM,
            position: all.center_top() + Vec2::UP * distance,
            tail: Some((Vec2::DOWN, all.center())),
            text_width: full_text_width(room),
        };
        // The edge of the room may push it into the clearance, but no further.
        if all.top() - room.top() >= height + TAIL_LENGTH {
            return above;
        }
        if room.bottom() - all.bottom() >= height + TAIL_LENGTH {
            return Self {
                anchor: Align2::CENTER_TOP,
                position: all.center_bottom() + Vec2::DOWN * distance,
                tail: Some((Vec2::UP, all.center())),
                ..above
            };
        }
        let beside = Self::beside(all, room).or_else(|| Self::beside(marks, room));
        beside.unwrap_or(above)
    }

    /// On the wider side of `cells`, if that is wide enough.
    fn beside(cells: Rect, room: Rect) -> Option<Self> {
        let distance = CELL_CLEARANCE + TAIL_LENGTH;
        let on_left = cells.left() - room.left();
        let on_right = room.right() - cells.right();
        let text_width = on_left.max(on_right) - distance - PADDING.sum().x;
        if text_width < MIN_TEXT_WIDTH {
            return None;
        }
        let (anchor, edge, towards) = if on_left > on_right {
            (Align2::RIGHT_CENTER, cells.left_center(), Vec2::RIGHT)
        } else {
            (Align2::LEFT_CENTER, cells.right_center(), Vec2::LEFT)
        };
        Some(Self {
            anchor,
            position: edge - towards * distance,
            tail: Some((towards, cells.center())),
            text_width: text_width.min(full_text_width(room)),
        })
    }
}

fn full_text_width(room: Rect) -> f32 {
    let free_width = room.width() - PADDING.sum().x - 2.0 * TAIL_LENGTH;
    free_width.clamp(0.0, MAX_TEXT_WIDTH)
}

/// The height of a bubble of full width that holds only `text`.
pub fn bubble_height(egui_ctx: &Context, board: Rect, text: String, font: FontId) -> f32 {
    let width = full_text_width(board.shrink(BOARD_MARGIN));
    let galley = egui_ctx.fonts_mut(|fonts| fonts.layout(text, font, Color32::PLACEHOLDER, width));
    galley.size().y + PADDING.sum().y
}

/// Whether a bubble of `height` at the foot of `board` would come too near `cells`.
pub fn reaches_from_foot(board: Rect, height: f32, cells: Rect) -> bool {
    board.bottom() - BOARD_MARGIN - height < cells.bottom() + TAIL_LENGTH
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
        let group = ShapeGroup::begin(ui.painter());
        let shown = frame.show(ui, |ui| {
            ui.set_max_width(placement.text_width);
            contents(ui, ctx);
        });
        if let Some((towards, target)) = placement.tail {
            let tail = tail(shown.response.rect, towards, target);
            let mut painter = ui.painter().clone();
            painter.set_clip_rect(egui_ctx.viewport_rect());
            painter.add(Shape::convex_polygon(tail, border.color, Stroke::NONE));
        }
        group.fade(opacity);
    });
}

/// The corners of a tail on the side of `bubble` that faces `towards`, as near `target` as it fits.
fn tail(bubble: Rect, towards: Vec2, target: Pos2) -> Vec<Pos2> {
    let inset = Vec2::splat(TAIL_INSET).min(bubble.size() / 2.0);
    let nearest = bubble.shrink2(inset).clamp(target);
    // It starts a point inside the bubble, so that no seam shows.
    let base = bubble.shrink(1.0).clamp(nearest + towards * bubble.size());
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
        let stroke = Stroke::new(2.0, faded(ink, 1.0 - pulse, ctx.colours.is_dark));
        painter.rect_stroke(
            ring.expand(spread),
            10.0 + spread,
            stroke,
            StrokeKind::Outside,
        );
    }
}
