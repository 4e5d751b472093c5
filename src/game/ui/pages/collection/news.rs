//! What the collection shows away from its page: the notice of new finds, the dot on the top bar,
//! and the outline round a find that is being replayed.

use bevy_egui::egui::{
    Align2, CursorIcon, Id, Label, RichText, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icons;

use super::exhibit::{Exhibit, OTHER_HUE};
use crate::game::collection::{Collection, Standing};
use crate::game::document::Document;
use crate::game::ui::buttons::PILL;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::{bold, with_line_rules};
use crate::game::ui::overlay::Canvas;
use crate::game::ui::pages::Page;
use crate::game::ui::paint::{ShapeGroup, colour};
use crate::game::ui::state::PanelState;
use crate::game::ui::thumbnail::thumbnail_colours;
use crate::text::msg;

// All in points.
const PICTURE_SIZE: Vec2 = Vec2::splat(40.0);
const MAX_TEXT_WIDTH: f32 = 230.0;
const DOT_RADIUS: f32 = 4.0;
/// From the top left of whatever follows a button to the dot on that button's corner.
const DOT_OFFSET: Vec2 = vec2(-7.0, 6.0);
const OUTLINE_WIDTH: f32 = 2.0;
const TAG_PADDING: Vec2 = vec2(9.0, 3.0);
const TAG_GAP: f32 = 8.0;

const FADE_IN_SECONDS: f32 = 0.25;

/// The contents of the notice. A click on it goes to the rarest of them on the Collection page.
pub fn news_ui(ui: &mut Ui, ctx: &UiContext, state: &mut PanelState) {
    let Some(news) = state.collection.news() else {
        return;
    };
    let exhibits = &mut state.panels.collection.exhibits;
    let shown: Vec<_> = news
        .rarest
        .iter()
        .filter_map(|key| exhibits.get(key))
        .collect();
    let Some(rarest) = shown.first() else {
        return;
    };
    let (standing, icon, heading) = if news.is_complete {
        let heading = msg!("finds-news", count = news.count);
        (Standing::Complete, icons::SPARKLE, heading)
    } else {
        let heading = msg!("finds-news-sighted", count = news.count);
        (Standing::Sighted, icons::BINOCULARS, heading)
    };
    let heading = ctx.say(&heading);
    let announced = news.rarest.first().cloned();
    let name = ctx.say(&rarest.specimen.name);
    let mut caption = format!("{icon} {heading}");
    if let Some(rarity) = rarest.rarity {
        caption = format!("{caption} · {}", ctx.say(&rarity.tier().name()));
        caption = with_line_rules(ctx.language, caption);
    }
    let ink = rarest.hue.colour(ui.visuals().dark_mode);

    let group = ShapeGroup::begin(ui.painter());
    let row = ui.horizontal(|ui| {
        for exhibit in &shown {
            picture_ui(ui, ctx, exhibit, standing);
        }
        ui.vertical(|ui| {
            ui.set_max_width(MAX_TEXT_WIDTH.min(ui.available_width()));
            ui.spacing_mut().item_spacing.y = 2.0;
            let caption = RichText::new(caption).size(12.5).color(ink);
            ui.add(Label::new(caption).truncate());
            ui.add(Label::new(RichText::new(name).font(bold(14.0))).truncate());
        });
    });
    group.fade(ctx.progress(ui.ctx(), Id::new("finds news"), FADE_IN_SECONDS));
    // The keyboard's way to the page is the top bar, so Tab need not stop here.
    let response = ui.interact(row.response.rect, ui.id().with("open"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &heading));
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    if response.hovered() {
        state.collection.prolong_news();
    }
    if response.clicked() {
        state.panels.page = Page::Collection;
        state.panels.collection.announced = announced;
        ui.ctx().request_repaint();
    }
}

fn picture_ui(ui: &mut Ui, ctx: &UiContext, exhibit: &Exhibit, standing: Standing) {
    let (area, _) = ui.allocate_exact_size(PICTURE_SIZE, Sense::hover());
    let ground = colour(thumbnail_colours(ctx).ground);
    ui.painter().rect_filled(area, 6.0, ground);
    exhibit.paint(ui.painter(), ctx, area.shrink(4.0), standing, false);
}

/// Marks the button that `ui` has just been given, if the page has finds that it has yet to show.
pub fn paint_unseen_dot(ui: &Ui, collection: &Collection) {
    if collection.unseen() > 0 {
        let fill = OTHER_HUE.colour(ui.visuals().dark_mode);
        let centre = ui.cursor().left_top() + DOT_OFFSET;
        ui.painter().circle_filled(centre, DOT_RADIUS, fill);
    }
}

/// Outlines the place where a replayed find will appear, and names the find once it is there.
pub fn paint_replay(canvas: &Canvas, ctx: &UiContext, grid: &Document, collection: &Collection) {
    let Some(replay) = collection
        .replay()
        .filter(|replay| replay.is_showing_on(grid))
    else {
        return;
    };
    let place = replay.place.grown(1);
    let accent = canvas.accent_colour();
    let stroke = Stroke::new(OUTLINE_WIDTH, accent);
    let words = if replay.has_arrived_on(grid) {
        canvas.outline(place, 0.0, stroke);
        ctx.say(&replay.name)
    } else {
        canvas.dashed_outline(place, stroke);
        ctx.word("finds-watch-here")
    };

    let ink = colour(canvas.colours.ground);
    let text = canvas.painter.layout_no_wrap(words, bold(14.0), ink);
    let anchor = canvas.ui_from_cells(place).center_top() - vec2(0.0, TAG_GAP);
    let tag = Align2::CENTER_BOTTOM.anchor_size(anchor, text.size() + 2.0 * TAG_PADDING);
    canvas.painter.rect_filled(tag, PILL, accent);
    canvas.painter.galley(tag.min + TAG_PADDING, text, ink);
}
