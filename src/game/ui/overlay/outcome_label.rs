//! The label by a ghost: an icon, the outcome in words, and when it comes.

use bevy_egui::egui::{Align2, FontId, Id, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::canvas::Canvas;
use crate::game::ui::capture::floating_areas;
use crate::game::ui::tone::Tone;

const TEXT_SIZE: f32 = 13.5;
const NOTE_SIZE: f32 = 11.5;
const ICON_SIZE: f32 = 17.0;
/// The points between the icon and the text.
const ICON_GAP: f32 = 6.0;
const PADDING: Vec2 = vec2(8.0, 5.0);
const CORNER_RADIUS: f32 = 8.0;
/// In points. Longer text wraps, so that the label stays near its ghost.
const MAX_TEXT_WIDTH: f32 = 270.0;
/// The points between the label and the ghost, which leave the mouse's arrow clear too.
const GHOST_GAP: f32 = 16.0;
/// The points between the label and the edge of the board or a card.
const MARGIN: f32 = 4.0;
/// The board shows through a little, since the label lies just where the player is looking.
const FILL_OPACITY: f32 = 0.93;
const BORDER_OPACITY: f32 = 0.55;
/// An empty label takes the size of one that was painted no more than this many seconds ago.
const SIZE_MEMORY: f64 = 0.4;

pub struct OutcomeLabel {
    pub tone: Tone,
    pub text: String,
    /// A second, smaller line.
    pub note: Option<String>,
    /// Whether there is little to tell, so that the label should draw no attention.
    pub is_quiet: bool,
}

impl OutcomeLabel {
    pub fn paint(self, canvas: &Canvas, ghost: Rect, prefers_above: bool) {
        let painter = &canvas.painter;
        let style = painter.ctx().global_style();
        let weak = style.visuals.weak_text_color();
        let (text_colour, border) = if self.is_quiet {
            (weak, style.visuals.window_stroke)
        } else {
            let border_colour = canvas.faded(self.tone.colour, BORDER_OPACITY);
            (style.visuals.text_color(), Stroke::new(1.0, border_colour))
        };

        let indent = ICON_SIZE + ICON_GAP;
        let room = painter.clip_rect().width() - indent - 2.0 * (PADDING.x + MARGIN);
        let width = room.min(MAX_TEXT_WIDTH);
        let mut lines = vec![painter.layout(
            self.text,
            FontId::proportional(TEXT_SIZE),
            text_colour,
            width,
        )];
        if let Some(note) = self.note {
            lines.push(painter.layout(note, FontId::proportional(NOTE_SIZE), weak, width));
        }
        let text_width = lines.iter().map(|line| line.size().x).fold(0.0, f32::max);
        let text_height: f32 = lines.iter().map(|line| line.size().y).sum();
        let size = vec2(indent + text_width, text_height) + 2.0 * PADDING;
        let now = painter.ctx().input(|input| input.time);
        painter
            .ctx()
            .data_mut(|data| data.insert_temp(size_id(), (size, now)));

        let content = paint_frame(canvas, size, ghost, prefers_above, border).shrink2(PADDING);
        painter.text(
            content.left_center(),
            Align2::LEFT_CENTER,
            self.tone.icon,
            FontId::proportional(ICON_SIZE),
            self.tone.colour,
        );
        let mut corner = content.min + vec2(indent, 0.0);
        for line in lines {
            let height = line.size().y;
            painter.galley(corner, line, text_colour);
            corner.y += height;
        }
    }
}

/// Keeps the last label's frame in sight between two answers, so that it doesn't blink as the
/// pointer moves. Its words are gone, since they were about another place.
pub fn paint_blank_label(canvas: &Canvas, ghost: Rect, prefers_above: bool) {
    let egui_ctx = canvas.painter.ctx();
    let now = egui_ctx.input(|input| input.time);
    let last = egui_ctx.data(|data| data.get_temp::<(Vec2, f64)>(size_id()));
    if let Some((size, painted_at)) = last
        && now - painted_at <= SIZE_MEMORY
    {
        let border = egui_ctx.global_style().visuals.window_stroke;
        paint_frame(canvas, size, ghost, prefers_above, border);
    }
}

fn size_id() -> Id {
    Id::new("outcome-label-size")
}

/// Finds the label a place, paints its frame there, and returns the place.
fn paint_frame(
    canvas: &Canvas,
    size: Vec2,
    ghost: Rect,
    prefers_above: bool,
    border: Stroke,
) -> Rect {
    let painter = &canvas.painter;
    let bounds = painter.clip_rect().shrink(MARGIN);
    let cards = painter.ctx().memory(floating_areas);
    let area = place(size, ghost, bounds, &cards, prefers_above);
    let fill = painter.ctx().global_style().visuals.window_fill;
    let fill = canvas.faded(fill, FILL_OPACITY);
    painter.rect(area, CORNER_RADIUS, fill, border, StrokeKind::Inside);
    area
}

/// A box of `size` within `bounds`, on the first side of `ghost` where it covers neither that nor
/// any of `cards`. If there is no such side, it is the one where it covers least.
fn place(size: Vec2, ghost: Rect, bounds: Rect, cards: &[Rect], prefers_above: bool) -> Rect {
    let clearing = ghost.intersect(bounds).expand(GHOST_GAP);
    let centred = clearing.center() - size / 2.0;
    let mut corners = vec![
        pos2(centred.x, clearing.bottom()),
        pos2(centred.x, clearing.top() - size.y),
        pos2(clearing.right(), centred.y),
        pos2(clearing.left() - size.x, centred.y),
    ];
    if prefers_above {
        corners.swap(0, 1);
    }
    // A ghost that is among the cards has no free side.
    let over_card = |card: &Rect| pos2(centred.x, card.top() - MARGIN - size.y);
    corners.extend(cards.iter().map(over_card));

    let covered = |area: &Rect| {
        let under_cards: f32 = cards.iter().map(|card| overlap(*area, *card)).sum();
        under_cards + overlap(*area, ghost)
    };
    let areas = corners.into_iter().map(|corner| {
        let inside = corner.min(bounds.max - size).max(bounds.min);
        Rect::from_min_size(inside.round(), size)
    });
    let best = areas.min_by(|a, b| covered(a).total_cmp(&covered(b)));
    best.unwrap_or(bounds)
}

fn overlap(a: Rect, b: Rect) -> f32 {
    let size = a.intersect(b).size().max(Vec2::ZERO);
    size.x * size.y
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Pos2;

    use super::*;

    #[test]
    fn a_label_stays_on_the_board_and_off_the_ghost_and_the_cards() {
        let bounds = Rect::from_min_size(Pos2::ZERO, vec2(400.0, 300.0));
        let cards = [Rect::from_min_max(pos2(40.0, 250.0), pos2(360.0, 295.0))];
        for x in 0..40u8 {
            for y in 0..30u8 {
                let corner = pos2(f32::from(x), f32::from(y)) * 10.0;
                let ghost = Rect::from_min_size(corner, Vec2::splat(30.0));
                for prefers_above in [false, true] {
                    let area = place(vec2(120.0, 36.0), ghost, bounds, &cards, prefers_above);
                    assert!(bounds.contains_rect(area), "{ghost:?}");
                    assert_eq!(overlap(area, ghost), 0.0, "{ghost:?}");
                    assert_eq!(overlap(area, cards[0]), 0.0, "{ghost:?}");
                }
            }
        }
    }
}
