//! The head of the page: how much has been found, and how to find more.

use bevy_egui::egui::{Rect, RichText, Sense, Ui, vec2};
use egui_phosphor::regular as icons;

use super::Request;
use super::exhibit::hue_of;
use crate::catalog::Tier;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::pages::card::title_ui;
use crate::text::msg;

// All in points.
const BAR_HEIGHT: f32 = 14.0;
const SEGMENT_GAP: f32 = 2.0;
const SEGMENT_CORNER_RADIUS: f32 = 2.0;

/// A missing object's part of the bar still shows the colour of its tier.
const MISSING_OPACITY: f32 = 0.18;

/// `well_known` is the tier of each well-known object, and whether it has been found.
pub fn head_ui(ui: &mut Ui, ctx: &UiContext, well_known: &[(Tier, bool)]) -> Option<Request> {
    title_ui(ui, &ctx.word("page-collection"), &ctx.word("finds-how"));
    let request = ui.horizontal_wrapped(|ui| ways_to_find_ui(ui, ctx)).inner;
    if well_known.is_empty() {
        return request;
    }
    let found = well_known.iter().filter(|(_, is_found)| *is_found).count();
    let score = if found == well_known.len() {
        msg!("finds-score-all", total = found)
    } else {
        msg!("finds-score", found = found, total = well_known.len())
    };
    ui.add_space(10.0);
    ui.label(RichText::new(ctx.say(&score)).font(bold(20.0)));
    bar_ui(ui, well_known);
    request
}

pub fn ways_to_find_ui(ui: &mut Ui, ctx: &UiContext) -> Option<Request> {
    let soup = ctx.primary_button(ui, "finds-run-soup", icons::DICE_FIVE, "");
    let hunt = ctx.icon_button(ui, "finds-hunt", icons::BINOCULARS, "");
    if soup.clicked() {
        Some(Request::RunSoup)
    } else if hunt.clicked() {
        Some(Request::Hunt)
    } else {
        None
    }
}

/// One segment for each object, from the commonest to the rarest, so that the gaps show.
fn bar_ui(ui: &mut Ui, well_known: &[(Tier, bool)]) {
    let size = vec2(ui.available_width(), BAR_HEIGHT);
    let (bar, _) = ui.allocate_exact_size(size, Sense::hover());
    let pitch = (bar.width() + SEGMENT_GAP) / well_known.len() as f32;
    for (index, &(tier, is_found)) in well_known.iter().enumerate() {
        let corner = bar.min + vec2(index as f32 * pitch, 0.0);
        let segment = Rect::from_min_size(corner, vec2(pitch - SEGMENT_GAP, BAR_HEIGHT));
        let mut fill = hue_of(tier).colour(ui.visuals().dark_mode);
        if !is_found {
            fill = fill.gamma_multiply(MISSING_OPACITY);
        }
        ui.painter()
            .rect_filled(segment, SEGMENT_CORNER_RADIUS, fill);
    }
}
