//! A row of buttons at the bottom of the board. It never wraps: in a narrow window its buttons give
//! up their labels, the least important first.

use bevy_egui::egui::{
    Context, Id, Label, LayerId, Order, Pos2, Rect, Response, RichText, TextWrapMode, Ui,
    UiBuilder, Vec2, vec2,
};

use super::card_stack::CardStack;
use crate::game::input::Shortcut;
use crate::game::ui::buttons::Switch;
use crate::game::ui::context::UiContext;

const CARD_ID: &str = "editing-bar";
const BUTTON_HEIGHT: f32 = 28.0;
/// The points between two buttons, and those between a button's icon and its sides.
const BUTTON_GAP: f32 = 3.0;
const BUTTON_PADDING: f32 = 7.0;
const TIGHT_BUTTON_GAP: f32 = 1.0;
const TIGHT_BUTTON_PADDING: f32 = 4.0;
/// The points that a readout has with its words, and as a bare number. They are fixed, so that the
/// buttons beside it stay under the mouse as it counts.
const READOUT_WIDTH: f32 = 64.0;
const BARE_READOUT_WIDTH: f32 = 20.0;
/// A row is measured this many points off the screen, where the mouse can't meet it.
const MEASURING_DISTANCE: f32 = 10_000.0;

/// How much of its words a bar has room for, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Density {
    AllLabels,
    MainLabels,
    Icons,
    TightIcons,
}

/// What a bar's buttons are added to.
pub struct Bar<'a> {
    ui: &'a mut Ui,
    density: Density,
}

impl Bar<'_> {
    /// A button that keeps its label for as long as any does.
    pub fn button(
        &mut self,
        ctx: &UiContext,
        id: &str,
        icon: &str,
        shortcut: impl Into<Option<Shortcut>>,
    ) -> Response {
        self.add_button(ctx, id, icon, shortcut, self.has_main_labels())
    }

    /// A button whose icon nearly speaks for itself, and so is the first to lose its label.
    pub fn minor_button(
        &mut self,
        ctx: &UiContext,
        id: &str,
        icon: &str,
        shortcut: impl Into<Option<Shortcut>>,
    ) -> Response {
        self.add_button(ctx, id, icon, shortcut, self.density == Density::AllLabels)
    }

    /// A button whose label is always in its tooltip.
    pub fn bare_button(
        &mut self,
        ctx: &UiContext,
        id: &str,
        icon: &str,
        shortcut: impl Into<Option<Shortcut>>,
    ) -> Response {
        self.add_button(ctx, id, icon, shortcut, false)
    }

    fn add_button(
        &mut self,
        ctx: &UiContext,
        id: &str,
        icon: &str,
        shortcut: impl Into<Option<Shortcut>>,
        has_label: bool,
    ) -> Response {
        if has_label {
            ctx.icon_button(self.ui, id, icon, shortcut)
        } else {
            ctx.bare_icon_button(self.ui, id, icon, shortcut)
        }
    }

    fn has_main_labels(&self) -> bool {
        self.density <= Density::MainLabels
    }

    pub fn switch(
        &mut self,
        ctx: &UiContext,
        id: &'static str,
        icon: &'static str,
        shortcut: Option<Shortcut>,
        is_on: bool,
    ) -> Response {
        let switch = Switch {
            id,
            icon,
            shortcut,
            is_on,
        };
        let has_label = self.has_main_labels();
        ctx.switch_button(self.ui, switch, has_label)
    }

    /// Shows `words`, or only the `number` in them if there is no room for more.
    pub fn readout(&mut self, words: String, number: u64) {
        let (text, width) = if self.has_main_labels() {
            (words, READOUT_WIDTH)
        } else {
            (number.to_string(), BARE_READOUT_WIDTH)
        };
        let label = Label::new(RichText::new(text).weak());
        self.ui.add_sized(vec2(width, BUTTON_HEIGHT), label);
    }

    pub fn separator(&mut self) {
        if self.density != Density::TightIcons {
            self.ui.separator();
        }
    }
}

/// Shows the bar that `contents` fills, with as many labels as fit. `contents` is also called to
/// measure the row, with buttons that can't be clicked.
pub fn bar_ui(cards: &mut CardStack, mut contents: impl FnMut(&mut Bar)) {
    let room = cards.content_width();
    cards.add_at_bottom(CARD_ID, |ui| {
        let density = [Density::AllLabels, Density::MainLabels, Density::Icons]
            .into_iter()
            .find(|&density| width_of_row(ui, density, &mut contents) <= room);
        // The card shrinks to the row, whatever width a card of text would have.
        ui.set_max_width(room);
        row_ui(ui, density.unwrap_or(Density::TightIcons), &mut contents);
    });
}

fn width_of_row(ui: &mut Ui, density: Density, contents: &mut impl FnMut(&mut Bar)) -> f32 {
    let corner = Pos2::new(-MEASURING_DISTANCE, -MEASURING_DISTANCE);
    let area = Rect::from_min_size(corner, Vec2::splat(MEASURING_DISTANCE / 2.0));
    let unseen = UiBuilder::new().id_salt(density).max_rect(area).invisible();
    row_ui(&mut ui.new_child(unseen), density, contents).width()
}

fn row_ui(ui: &mut Ui, density: Density, contents: &mut impl FnMut(&mut Bar)) -> Rect {
    let (gap, padding) = match density {
        Density::TightIcons => (TIGHT_BUTTON_GAP, TIGHT_BUTTON_PADDING),
        _ => (BUTTON_GAP, BUTTON_PADDING),
    };
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    let spacing = ui.spacing_mut();
    spacing.interact_size = vec2(0.0, BUTTON_HEIGHT);
    spacing.item_spacing.x = gap;
    spacing.button_padding.x = padding;
    let row = ui.horizontal(|ui| contents(&mut Bar { ui, density }));
    row.response.rect
}

/// Where the bar is, if one is showing. Popups and windows keep clear of it.
pub fn bar_area(egui_ctx: &Context) -> Option<Rect> {
    let layer = LayerId::new(Order::Middle, Id::new(CARD_ID));
    egui_ctx.memory(|memory| {
        let is_shown = memory.areas().is_visible(&layer);
        memory.area_rect(layer.id).filter(|_| is_shown)
    })
}
