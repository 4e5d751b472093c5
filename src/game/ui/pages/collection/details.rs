//! The window that tells about one object.

use bevy_egui::egui::{Align, Context, Id, Layout, Modal, RichText, Sense, Ui, vec2};
use egui_phosphor::regular as icons;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Request;
use super::exhibit::Exhibit;
use super::head::ways_to_find_ui;
use crate::analysis::speed;
use crate::game::collection::{FindKey, FindRecord, Finds, Standing};
use crate::game::input::Shortcut;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::paint::colour;
use crate::game::ui::rule_picker::rule_name;
use crate::game::ui::thumbnail::thumbnail_colours;
use crate::text::{UserMessage, grouped, msg, quoted};

// All in points.
const WIDTH: f32 = 420.0;
const PICTURE_HEIGHT: f32 = 180.0;
const PICTURE_MARGIN: f32 = 14.0;
const PICTURE_CORNER_RADIUS: f32 = 10.0;

pub fn details_ui(
    egui_ctx: &Context,
    ctx: &UiContext,
    key: &FindKey,
    exhibit: &Exhibit,
    finds: &Finds,
    soups_tried: Option<u64>,
) -> Option<Request> {
    let record = finds.get(key);
    let standing = finds.standing(key);
    let shown = Modal::new(Id::new("find details")).show(egui_ctx, |ui| {
        ui.set_width(WIDTH);
        picture_ui(ui, ctx, exhibit, standing);
        let title = match record {
            Some(_) => ctx.say(&exhibit.specimen.name),
            None => ctx.word("finds-missing"),
        };
        ui.label(RichText::new(title).font(bold(20.0)));
        rarity_ui(ui, ctx, key, exhibit);
        ui.label(ctx.say(&facts_of(exhibit)));
        if let Some(record) = record {
            origin_ui(ui, ctx, key, record);
        }
        if standing == Standing::Sighted {
            let invitation = ctx.word("finds-only-sighted");
            ui.label(format!("{} {invitation}", icons::BINOCULARS));
        }
        ui.add_space(6.0);
        let row = ui.horizontal_wrapped(|ui| match record {
            Some(record) => buttons_ui(ui, ctx, key, record),
            None => ways_to_find_ui(ui, ctx, soups_tried),
        });
        let is_closed = ui.with_layout(Layout::top_down(Align::Max), |ui| {
            ctx.button(ui, "finds-close", Shortcut::Cancel).clicked()
        });
        row.inner.or(is_closed.inner.then_some(Request::Close))
    });
    if shown.should_close() {
        return Some(Request::Close);
    }
    shown.inner
}

fn picture_ui(ui: &mut Ui, ctx: &UiContext, exhibit: &Exhibit, standing: Standing) {
    let (area, _) = ui.allocate_exact_size(vec2(WIDTH, PICTURE_HEIGHT), Sense::hover());
    let painter = ui.painter_at(area);
    let ground = colour(thumbnail_colours(ctx).ground);
    painter.rect_filled(area, PICTURE_CORNER_RADIUS, ground);
    let inside = area.shrink(PICTURE_MARGIN);
    exhibit.paint(&painter, ctx, inside, standing, true);
}

/// Its tier and rarity, or else the rule that it belongs to.
fn rarity_ui(ui: &mut Ui, ctx: &UiContext, key: &FindKey, exhibit: &Exhibit) {
    let text = if let Some(rarity) = exhibit.rarity {
        ctx.say(&msg!(
            "finds-rank",
            tier = rarity.tier().name(),
            rarity = rarity.message(),
            rank = rarity.rank + 1
        ))
    } else if let Some(message) = exhibit.rarity_message() {
        ctx.say(&message)
    } else if key.is_life() {
        return;
    } else {
        rule_name(ctx, &exhibit.specimen.rule)
    };
    let ink = exhibit.hue.colour(ui.visuals().dark_mode);
    ui.label(RichText::new(text).font(bold(14.0)).color(ink));
}

fn facts_of(exhibit: &Exhibit) -> UserMessage {
    let orbit = &exhibit.specimen.orbit;
    let period = orbit.period();
    if orbit.moves() {
        let speed = speed(orbit.shift, period);
        msg!("finds-is-ship", speed = speed, period = period)
    } else if period > 1 {
        msg!("finds-is-oscillator", period = period)
    } else {
        msg!("finds-is-still", cells = orbit.phases[0].len())
    }
}

fn origin_ui(ui: &mut Ui, ctx: &UiContext, key: &FindKey, record: &FindRecord) {
    let found_at = Timestamp::from_second(record.found_at).unwrap_or_default();
    let date = TimeZone::system().to_datetime(found_at).date().to_string();
    let origin = if record.is_from_hunt {
        msg!("finds-from-hunt", date = date)
    } else {
        msg!("finds-from-run", date = date)
    };
    ui.weak(ctx.say(&origin));
    if record.board.is_none() {
        ui.weak(ctx.word("finds-no-board"));
    } else if let Some(appearance) = record.appearance {
        let generation = grouped(appearance.generations);
        ui.weak(ctx.say(&msg!("finds-appears", generation = generation)));
    }
    let code = ctx.say(&msg!("verbatim", text = quoted(&key.apgcode)));
    let copy = ui.small_button(format!("{} {}", icons::COPY, ctx.word("finds-copy-code")));
    if copy.on_hover_text(code).clicked() {
        ui.ctx().copy_text(key.apgcode.clone());
    }
}

fn buttons_ui(ui: &mut Ui, ctx: &UiContext, key: &FindKey, record: &FindRecord) -> Option<Request> {
    let mut request = None;
    if record.board.is_some()
        && ctx
            .primary_button(ui, "finds-watch", icons::PLAY, None)
            .clicked()
    {
        request = Some(Request::Watch(key.clone()));
    }
    if ctx
        .icon_button(ui, "finds-place", icons::STAMP, None)
        .clicked()
    {
        request = Some(Request::Place(key.clone()));
    }
    request
}
