//! The row of tabs. It is shown only while more than one board is open.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align, Button, CornerRadius, FontId, Id, Layout, Rect, Response, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, scroll_area::ScrollBarVisibility, vec2,
};

use super::context::UiContext;
use super::game_state::GameState;
use super::paint::colour;
use super::thumbnail::{paint_thumbnail, thumbnail_colours};
use crate::game::action::TabAction;
use crate::game::document::{Document, DocumentId};
use crate::game::input::Shortcut;
use crate::game::thumbnail::Thumbnail;

// All in points.
const TAB_HEIGHT: f32 = 27.0;
/// Tabs share the row between these widths. At the least, the row scrolls.
const MIN_TAB_WIDTH: f32 = 104.0;
const MAX_TAB_WIDTH: f32 = 180.0;
const TAB_GAP: f32 = 2.0;
const TEXT_INSET: f32 = 10.0;
const CROSS_SIDE: f32 = 18.0;
const DOT_RADIUS: f32 = 3.5;
const ADD_BUTTON_WIDTH: f32 = 30.0;
const TOOLTIP_PICTURE: Vec2 = vec2(150.0, 100.0);
const TAB_CORNERS: CornerRadius = CornerRadius::same(8);

/// `last_shown` is the tab that was on screen in the last frame.
pub fn tab_strip_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    last_shown: Option<DocumentId>,
) {
    let room = ui.available_width() - ADD_BUTTON_WIDTH;
    // A narrower row may have lost the shown tab from sight, so it counts as newly shown.
    let room_id = ui.id().with("room");
    let last_room = ui.data(|data| data.get_temp::<f32>(room_id));
    ui.data_mut(|data| data.insert_temp(room_id, room));
    let last_shown = last_shown.filter(|_| last_room == Some(room));
    let pitch = (room / game.tabs.count() as f32)
        .floor()
        .clamp(MIN_TAB_WIDTH, MAX_TAB_WIDTH);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), TAB_HEIGHT),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            // An ordinary wheel scrolls the row too.
            ui.style_mut().always_scroll_the_only_direction = true;
            let scroll_area = ScrollArea::horizontal()
                .max_width(room)
                .animated(false)
                .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
            scroll_area.show(ui, |ui| row_ui(ui, ctx, game, pitch, last_shown));
            let add = ui.add(
                Button::new("+")
                    .frame_when_inactive(false)
                    .min_size(vec2(ADD_BUTTON_WIDTH - 2.0, 0.0)),
            );
            if ctx.with_tooltip(add, "new-tab", Shortcut::NewTab).clicked() {
                ctx.send(TabAction::Add);
            }
        },
    );
}

fn row_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    pitch: f32,
    last_shown: Option<DocumentId>,
) {
    let (row, _) = ui.allocate_exact_size(
        vec2(pitch * game.tabs.count() as f32, TAB_HEIGHT),
        Sense::hover(),
    );
    for (position, document) in game.tabs.all(game.grid).enumerate() {
        let corner = row.min + vec2(pitch * position as f32, 0.0);
        let area = Rect::from_min_size(corner, vec2(pitch - TAB_GAP, TAB_HEIGHT));
        let is_shown = document.id() == game.grid.id();
        if is_shown && last_shown != Some(document.id()) {
            ui.scroll_to_rect(area, None);
        }
        let tab = tab_ui(ui, ctx, document, area, is_shown);
        if tab.dragged()
            && let Some(pointer) = tab.interact_pointer_pos()
        {
            let wanted = (((pointer.x - row.left()) / pitch) as usize).min(game.tabs.count() - 1);
            if wanted != position || !is_shown {
                ctx.send(TabAction::Move(document.id(), wanted));
            }
        }
    }
}

fn tab_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    document: &Document,
    area: Rect,
    is_shown: bool,
) -> Response {
    let id = document.id();
    let title = ctx.say(&document.title());
    let tab = ui.interact(area, Id::new(("tab", id)), Sense::click_and_drag());
    tab.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_shown, &title));
    let is_pointed_at = ui.rect_contains_pointer(area);
    paint_background(ui, &tab, is_shown, is_pointed_at);

    let cross_centre = pos2(area.right() - CROSS_SIDE / 2.0 - 4.0, area.center().y);
    let cross_area = Rect::from_center_size(cross_centre, Vec2::splat(CROSS_SIDE));
    paint_title(ui, &title, area.with_max_x(cross_area.left()), is_shown);
    // Under the pointer the dot gives way to the cross, and the tooltip says what it meant.
    if document.has_unsaved_changes() && !is_pointed_at {
        ui.painter()
            .circle_filled(cross_centre, DOT_RADIUS, ctx.accent_colour());
    } else if is_shown || is_pointed_at {
        paint_cross(ui, cross_area);
    }
    // The keyboard has a shortcut for this, so the focus needn't stop here.
    let cross = ui.interact(cross_area, tab.id.with("close"), Sense::CLICK);

    let cross = ctx.with_tooltip(cross, "close-tab", Shortcut::CloseTab);
    if cross.clicked() || tab.middle_clicked() {
        ctx.send(TabAction::Close(id));
    } else if tab.clicked() {
        tab.surrender_focus();
        ctx.send(TabAction::Show(id));
    }
    tab.context_menu(|ui| menu_ui(ui, ctx, document));
    tab.on_hover_ui(|ui| tooltip_ui(ui, ctx, document, &title, is_shown))
}

fn paint_background(ui: &Ui, tab: &Response, is_shown: bool, is_pointed_at: bool) {
    let painter = ui.painter();
    let visuals = ui.visuals();
    if is_shown {
        painter.rect_filled(tab.rect, TAB_CORNERS, visuals.widgets.hovered.weak_bg_fill);
    } else if is_pointed_at {
        painter.rect_filled(tab.rect, TAB_CORNERS, visuals.faint_bg_color);
    } else {
        let divider = tab.rect.y_range().shrink(7.0);
        painter.vline(
            tab.rect.right() + TAB_GAP / 2.0,
            divider,
            visuals.window_stroke,
        );
    }
    if tab.has_focus() {
        painter.rect_stroke(
            tab.rect,
            TAB_CORNERS,
            visuals.widgets.active.bg_stroke,
            StrokeKind::Inside,
        );
    }
}

fn paint_title(ui: &Ui, title: &str, area: Rect, is_shown: bool) {
    let ink = if is_shown {
        ui.visuals().text_color()
    } else {
        ui.visuals().weak_text_color()
    };
    let mut job = LayoutJob::simple_singleline(title.to_owned(), FontId::proportional(13.0), ink);
    job.wrap = TextWrapping::truncate_at_width(area.width() - TEXT_INSET);
    let galley = ui.painter().layout_job(job);
    let corner = pos2(
        area.left() + TEXT_INSET,
        area.center().y - galley.size().y / 2.0,
    );
    ui.painter().galley(corner, galley, ink);
}

fn paint_cross(ui: &Ui, area: Rect) {
    if ui.rect_contains_pointer(area) {
        ui.painter()
            .rect_filled(area, 4.0, ui.visuals().widgets.hovered.weak_bg_fill);
    }
    let arms = area.shrink(5.5);
    let stroke = Stroke::new(1.3, ui.visuals().weak_text_color());
    ui.painter()
        .line_segment([arms.left_top(), arms.right_bottom()], stroke);
    ui.painter()
        .line_segment([arms.right_top(), arms.left_bottom()], stroke);
}

fn menu_ui(ui: &mut Ui, ctx: &mut UiContext, document: &Document) {
    let id = document.id();
    ui.add_enabled_ui(!document.hides_answers(), |ui| {
        if ctx
            .item(ui, "duplicate-tab", Shortcut::DuplicateTab)
            .clicked()
        {
            ctx.send(TabAction::Show(id));
            ctx.send(TabAction::Duplicate);
        }
    });
    if ctx.item(ui, "close-tab", Shortcut::CloseTab).clicked() {
        ctx.send(TabAction::Close(id));
    }
}

fn tooltip_ui(ui: &mut Ui, ctx: &UiContext, document: &Document, title: &str, is_shown: bool) {
    ui.label(title);
    if let Some(path) = document.path() {
        ui.weak(path.display().to_string());
    }
    if document.has_unsaved_changes() {
        ui.colored_label(ctx.accent_colour(), ctx.word("tab-unsaved"));
    }
    if !is_shown && !document.cells().is_empty() {
        let (picture, _) = ui.allocate_exact_size(TOOLTIP_PICTURE, Sense::hover());
        ui.painter()
            .rect_filled(picture, 6.0, colour(thumbnail_colours(ctx).ground));
        paint_thumbnail(
            ui.painter(),
            ctx,
            picture.shrink(6.0),
            &Thumbnail::of(document.cells(), &document.pattern().rule),
        );
    }
}
