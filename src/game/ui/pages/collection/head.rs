//! The head of the page: how much has been found, and how to find more.

use bevy_egui::egui::{Rect, RichText, Sense, Ui, vec2};
use egui_phosphor::regular as icons;

use super::Request;
use super::exhibit::hue_of;
use super::shelves::Shelves;
use crate::catalog::Tier;
use crate::game::collection::Standing;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::pages::card::title_ui;
use crate::game::ui::paint::faded;
use crate::text::{grouped, msg};

// All in points.
const BAR_HEIGHT: f32 = 14.0;
const SEGMENT_GAP: f32 = 2.0;
const SEGMENT_CORNER_RADIUS: f32 = 2.0;

/// A missing object's part of the bar still shows the colour of its tier.
const MISSING_OPACITY: f32 = 0.18;
/// How much of its part a sighted object fills, from the bottom up.
const SIGHTED_SHARE: f32 = 0.35;

pub fn head_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    shelves: &Shelves,
    soups_tried: Option<u64>,
) -> Option<Request> {
    title_ui(ui, &ctx.word("page-collection"), &ctx.word("finds-how"));
    let ways = ui.horizontal_wrapped(|ui| ways_to_find_ui(ui, ctx, soups_tried));
    let found = shelves.count(Standing::Complete);
    let sighted = shelves.count(Standing::Sighted);
    let total = shelves.well_known.len();
    let score = if found == total {
        msg!("finds-score-all", total = total)
    } else {
        msg!("finds-score", found = found, total = total)
    };
    ui.add_space(10.0);
    ui.label(RichText::new(ctx.say(&score)).font(bold(20.0)));
    bar_ui(ui, &shelves.well_known);
    if sighted > 0 {
        let invitation = ctx.say(&msg!("finds-score-sighted", sighted = sighted));
        ui.label(format!("{} {invitation}", icons::BINOCULARS));
    }
    ways.inner
}

/// `soups_tried` is `Some` while a search is under way.
pub fn ways_to_find_ui(ui: &mut Ui, ctx: &UiContext, soups_tried: Option<u64>) -> Option<Request> {
    let soup = ctx.primary_button(ui, "finds-run-soup", icons::DICE_FIVE, None);
    let request = match soups_tried {
        Some(soups) => search_ui(ui, ctx, soups),
        None => {
            let find = ctx.icon_button(ui, "finds-find-new", icons::MAGNIFYING_GLASS, None);
            find.clicked().then_some(Request::FindNew)
        }
    };
    soup.clicked().then_some(Request::RunSoup).or(request)
}

/// The count comes last, so that the button holds still as it grows.
fn search_ui(ui: &mut Ui, ctx: &UiContext, soups: u64) -> Option<Request> {
    let cancel = ctx.button(ui, "cancel", None);
    ui.spinner();
    ui.label(ctx.say(&msg!("finds-searching", soups = grouped(soups))));
    cancel.clicked().then_some(Request::CancelSearch)
}

/// One segment for each object, from the commonest to the rarest, so that the gaps show.
fn bar_ui(ui: &mut Ui, well_known: &[(Tier, Standing)]) {
    let size = vec2(ui.available_width(), BAR_HEIGHT);
    let (bar, _) = ui.allocate_exact_size(size, Sense::hover());
    let pitch = (bar.width() + SEGMENT_GAP) / well_known.len() as f32;
    let painter = ui.painter();
    for (index, &(tier, standing)) in well_known.iter().enumerate() {
        let corner = bar.min + vec2(index as f32 * pitch, 0.0);
        let segment = Rect::from_min_size(corner, vec2(pitch - SEGMENT_GAP, BAR_HEIGHT));
        let fill = hue_of(tier).colour(ui.visuals().dark_mode);
        let faint = faded(fill, MISSING_OPACITY, ui.visuals().dark_mode);
        painter.rect_filled(segment, SEGMENT_CORNER_RADIUS, faint);
        let filled = match standing {
            Standing::Missing => continue,
            Standing::Sighted => segment.with_min_y(segment.bottom() - BAR_HEIGHT * SIGHTED_SHARE),
            Standing::Complete => segment,
        };
        painter.rect_filled(filled, SEGMENT_CORNER_RADIUS, fill);
    }
}
