//! How one rule looks in the gallery: a picture, with its name and its line below.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Color32, FontId, Pos2, Rect, Response, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
    vec2,
};

use crate::catalog::FeaturedRule;
use crate::game::thumbnail::Thumbnail;
use crate::game::ui::context::UiContext;
use crate::game::ui::paint::colour;
use crate::game::ui::thumbnail::{paint_thumbnail, thumbnail_colours};

/// The points round the picture and beside the text.
const PADDING: f32 = 4.0;
const CORNER_RADIUS: f32 = 8.0;
/// A row of text takes about this many times its font's size.
const ROW_HEIGHT_FACTOR: f32 = 1.2;
const MAX_NAME_ROWS: usize = 2;

/// The measures of a card, in points.
#[derive(Clone, Copy)]
pub struct CardStyle {
    /// Most previews have 48 by 36 cells, and fill this with a whole number of points to each.
    picture: Vec2,
    /// Enough for the name and the line in every language.
    text_height: f32,
    name_size: f32,
    line_size: f32,
}

impl CardStyle {
    pub const SMALL: Self = Self {
        picture: vec2(144.0, 108.0),
        text_height: 62.0,
        name_size: 13.5,
        line_size: 11.0,
    };
    pub const LARGE: Self = Self {
        picture: vec2(192.0, 144.0),
        text_height: 56.0,
        name_size: 14.0,
        line_size: 12.0,
    };

    pub fn size(self) -> Vec2 {
        self.picture + vec2(2.0 * PADDING, 2.0 * PADDING + self.text_height)
    }
}

/// One card, for one frame.
pub struct Card<'a> {
    pub featured: &'a FeaturedRule,
    pub response: &'a Response,
    pub style: CardStyle,
    /// Whether the board has this rule.
    pub is_current: bool,
}

impl Card<'_> {
    /// Tells screen readers about the card, which need not be in view.
    pub fn describe(&self, ctx: &UiContext) {
        self.response.widget_info(|| {
            let name = ctx.say(&self.featured.name());
            WidgetInfo::selected(WidgetType::Button, true, self.is_current, name)
        });
    }

    pub fn paint(&self, ui: &Ui, ctx: &UiContext, thumbnail: &Thumbnail) {
        let area = self.response.rect;
        let painter = ui.painter();
        painter.rect_filled(area, CORNER_RADIUS, self.fill(ui));

        let picture = Rect::from_min_size(area.min + Vec2::splat(PADDING), self.style.picture);
        let ground = colour(thumbnail_colours(ctx).ground);
        painter.rect_filled(picture.expand(1.0), CORNER_RADIUS / 2.0, ground);
        paint_thumbnail(painter, ctx, picture, thumbnail);
        self.paint_text(ui, ctx, area.with_min_y(picture.bottom()).shrink(PADDING));

        if self.is_current || self.response.hovered() || self.response.has_focus() {
            let width: f32 = if self.is_current { 2.0 } else { 1.0 };
            let border = Stroke::new(width, ctx.primary_colour());
            painter.rect_stroke(area, CORNER_RADIUS, border, StrokeKind::Inside);
        }
    }

    fn fill(&self, ui: &Ui) -> Color32 {
        let visuals = ui.visuals();
        if self.response.hovered() || self.response.has_focus() {
            visuals.widgets.hovered.weak_bg_fill
        } else if self.is_current {
            visuals.selection.bg_fill
        } else {
            visuals.faint_bg_color
        }
    }

    /// The line gets the rows that the name leaves.
    fn paint_text(&self, ui: &Ui, ctx: &UiContext, area: Rect) {
        let visuals = ui.visuals();
        let wrapped = |text: String, size: f32, ink: Color32, max_rows: usize| {
            let mut job = LayoutJob::simple(text, FontId::proportional(size), ink, area.width());
            job.wrap.max_rows = max_rows;
            ui.painter().layout_job(job)
        };
        let (name_ink, line_ink) = if self.is_current {
            (visuals.selection.stroke.color, visuals.text_color())
        } else {
            (visuals.text_color(), visuals.weak_text_color())
        };

        let name = ctx.say(&self.featured.name());
        let name = wrapped(name, self.style.name_size, name_ink, MAX_NAME_ROWS);
        let line_corner = Pos2::new(area.left(), area.top() + name.size().y + 1.0);
        let room = area.bottom() - line_corner.y;
        let line_rows = (room / (self.style.line_size * ROW_HEIGHT_FACTOR)).round() as usize;
        let line = ctx.say(&self.featured.about());
        let line = wrapped(line, self.style.line_size, line_ink, line_rows.max(1));
        ui.painter().galley(area.min, name, name_ink);
        ui.painter().galley(line_corner, line, line_ink);
    }
}
