//! What every page is made of: a title, sections, and a grid of cards with pictures.

use bevy_egui::egui::{
    Align, Color32, CursorIcon, FontId, Painter, Pos2, Rect, Response, RichText, Sense, Stroke,
    StrokeKind, Ui, Vec2, Visuals, WidgetInfo, WidgetType, vec2,
};

use crate::game::ui::buttons::PILL;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::paint::{ShapeGroup, colour, paint_rows};
use crate::game::ui::stars::{paint_stars, stars_size};
use crate::game::ui::style::text_on_primary_colour;
use crate::game::ui::thumbnail::thumbnail_colours;

// All in points.
const CARD_GAP: f32 = 12.0;
const CARD_CORNER_RADIUS: f32 = 12.0;
/// Between the card's edge and its picture.
const PICTURE_INSET: f32 = 5.0;
/// Between the card's edge and its text.
const TEXT_INSET: f32 = 10.0;
const TITLE_FONT_SIZE: f32 = 13.5;
const TITLE_HEIGHT: f32 = 22.0;
const NOTE_FONT_SIZE: f32 = 12.5;
const NOTE_ROW_HEIGHT: f32 = 15.0;
const STAR_RADIUS: f32 = 7.5;
const STARS_HEIGHT: f32 = 20.0;
const BOTTOM_PADDING: f32 = 7.0;
const BADGE_PADDING: Vec2 = vec2(7.0, 1.0);
/// How far a card rises under the pointer.
const LIFT: f32 = 3.0;

/// The height of a picture, as a share of its width.
const PICTURE_ASPECT: f32 = 2.0 / 3.0;
const DIM_OPACITY: f32 = 0.6;

/// The head of a page.
pub fn title_ui(ui: &mut Ui, title: &str, subtitle: &str) {
    ui.add_space(12.0);
    ui.label(RichText::new(title).font(bold(28.0)));
    if !subtitle.is_empty() {
        ui.label(RichText::new(subtitle).size(15.0).weak());
    }
    ui.add_space(8.0);
}

/// The head of a group of cards.
pub fn section_ui(ui: &mut Ui, title: &str, note: &str) {
    ui.add_space(10.0);
    ui.label(RichText::new(title).font(bold(18.0)));
    if !note.is_empty() {
        ui.weak(note);
    }
    ui.add_space(4.0);
}

/// Lays `count` cards out in rows that fill the width. `card_ui` gets each index, and a width of at
/// least `min_width`.
pub fn card_grid_ui(
    ui: &mut Ui,
    count: usize,
    min_width: f32,
    mut card_ui: impl FnMut(&mut Ui, usize, f32),
) {
    let room = ui.available_width() + CARD_GAP;
    let columns = ((room / (min_width + CARD_GAP)) as usize).max(1);
    let width = (room / columns as f32 - CARD_GAP).floor();
    for first in (0..count).step_by(columns) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = CARD_GAP;
            for index in first..count.min(first + columns) {
                card_ui(ui, index, width);
            }
        });
        ui.add_space(CARD_GAP - ui.spacing().item_spacing.y);
    }
}

/// The `min_width` that gives [`card_grid_ui`] the first of `column_counts` whose cards would be at
/// least `min_width` wide. Counts that divide the number of cards leave no card alone on a row.
pub fn width_for_columns(ui: &Ui, column_counts: &[u8], min_width: f32) -> f32 {
    let room = ui.available_width() + CARD_GAP;
    let widths = column_counts
        .iter()
        .map(|&count| (room / f32::from(count) - CARD_GAP).floor());
    let mut widths = widths.filter(|&width| width >= min_width);
    widths.next().unwrap_or(min_width)
}

/// Something to pick, shown as a picture with words under it.
#[derive(Default)]
pub struct Card {
    pub title: String,
    pub note: String,
    /// The lines kept for the note, so that the cards of a row are equally tall.
    pub note_rows: usize,
    /// A small label on the picture's corner.
    pub badge: String,
    pub stars: Option<u8>,
    /// Whether it is the one to try next.
    pub is_suggested: bool,
    pub is_dim: bool,
}

impl Card {
    /// `paint_picture` is called only if the card is on screen.
    pub fn ui(
        &self,
        ui: &mut Ui,
        ctx: &UiContext,
        width: f32,
        paint_picture: impl FnOnce(&Painter, Rect),
    ) -> Response {
        let picture_size = vec2(1.0, PICTURE_ASPECT) * (width - 2.0 * PICTURE_INSET);
        let height = 2.0 * PICTURE_INSET + picture_size.y.round() + self.text_height();
        let (place, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &self.title));
        if response.gained_focus() {
            response.scroll_to_me(Some(Align::Center));
        }
        if response.clicked() {
            // What the card opens needs the keys.
            response.surrender_focus();
        }
        if !ui.is_rect_visible(place) {
            return response;
        }

        let mut card = place;
        if !ctx.settings.calm {
            let is_hovered = response.hovered();
            let lift = ui.ctx().animate_bool_responsive(response.id, is_hovered) * LIFT;
            card = card.translate(vec2(0.0, -lift.round()));
        }
        let painter = ui.painter();
        let group = ShapeGroup::begin(painter);
        let fill = card_fill(ui.visuals(), response.hovered());
        let border = self.border(ui.visuals(), ctx, response.has_focus());
        painter.rect(card, CARD_CORNER_RADIUS, fill, border, StrokeKind::Inside);

        let corner = card.min + Vec2::splat(PICTURE_INSET);
        let picture = Rect::from_min_size(corner, picture_size.round());
        let ground = colour(thumbnail_colours(ctx).ground);
        painter.rect_filled(picture, CARD_CORNER_RADIUS - 4.0, ground);
        let inside = picture.shrink(PICTURE_INSET);
        paint_picture(&painter.with_clip_rect(inside), inside);
        self.paint_badge(ui, ctx, painter, inside.min);
        self.paint_text(ui, painter, card, picture.bottom() + PICTURE_INSET);
        if self.is_dim {
            group.fade(DIM_OPACITY);
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    fn text_height(&self) -> f32 {
        let stars_height = if self.stars.is_some() {
            STARS_HEIGHT
        } else {
            0.0
        };
        TITLE_HEIGHT + self.note_rows as f32 * NOTE_ROW_HEIGHT + stars_height + BOTTOM_PADDING
    }

    /// The pointer gives no border, so that it is always plain which card Enter would pick.
    fn border(&self, visuals: &Visuals, ctx: &UiContext, has_focus: bool) -> Stroke {
        if has_focus {
            Stroke::new(2.0, visuals.text_color())
        } else if self.is_suggested {
            Stroke::new(2.0, ctx.primary_colour())
        } else {
            Stroke::NONE
        }
    }

    fn paint_badge(&self, ui: &Ui, ctx: &UiContext, painter: &Painter, corner: Pos2) {
        if self.badge.is_empty() {
            return;
        }
        let visuals = ui.visuals();
        let (fill, ink) = if self.is_suggested {
            (
                ctx.primary_colour(),
                text_on_primary_colour(visuals.dark_mode),
            )
        } else {
            (visuals.widgets.inactive.bg_fill, visuals.text_color())
        };
        let text = painter.layout_no_wrap(self.badge.clone(), bold(11.5), ink);
        let badge = Rect::from_min_size(corner, text.size() + 2.0 * BADGE_PADDING);
        painter.rect_filled(badge, PILL, fill);
        painter.galley(corner + BADGE_PADDING, text, ink);
    }

    /// The title, the note and the stars, from `top` down.
    fn paint_text(&self, ui: &Ui, painter: &Painter, card: Rect, top: f32) {
        let mut room = card.shrink2(vec2(TEXT_INSET, 0.0)).with_min_y(top);
        let ink = ui.visuals().text_color();
        let font = bold(title_font_size(painter, &self.title, room.width()));
        paint_rows(painter, &mut room, self.title.clone(), font, ink, 1);
        // Each part keeps its full height, so that the cards of a row line up.
        room.min.y = top + TITLE_HEIGHT;
        if self.note_rows > 0 {
            let font = FontId::proportional(NOTE_FONT_SIZE);
            let ink = ui.visuals().weak_text_color();
            paint_rows(
                painter,
                &mut room,
                self.note.clone(),
                font,
                ink,
                self.note_rows,
            );
        }
        room.min.y = top + TITLE_HEIGHT + self.note_rows as f32 * NOTE_ROW_HEIGHT;
        if let Some(earned) = self.stars {
            let centre = room.min + vec2(stars_size(STAR_RADIUS).x, STARS_HEIGHT) / 2.0;
            paint_stars(painter, centre, earned, STAR_RADIUS);
        }
    }
}

/// Under the pointer, a card lights up as a button does.
fn card_fill(visuals: &Visuals, is_hovered: bool) -> Color32 {
    if is_hovered {
        visuals.widgets.hovered.weak_bg_fill
    } else {
        visuals.faint_bg_color
    }
}

/// A long title is set smaller before any of it is cut off.
fn title_font_size(painter: &Painter, title: &str, width: f32) -> f32 {
    const SMALLER_SIZES: [f32; 2] = [12.0, 10.5];
    let mut size = TITLE_FONT_SIZE;
    for smaller in SMALLER_SIZES {
        let text = painter.layout_no_wrap(title.to_owned(), bold(size), Color32::PLACEHOLDER);
        if text.size().x <= width {
            break;
        }
        size = smaller;
    }
    size
}
