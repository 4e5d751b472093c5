//! The buttons that have icons. Each kind has one meaning, so that a player can tell a command from
//! a choice, and both from a switch.

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{
    Align, Button, Color32, CornerRadius, FontId, Response, Stroke, TextStyle, Ui, WidgetInfo,
    WidgetType,
};

use super::context::UiContext;
use super::fonts::bold;
use super::style::text_on_primary_colour;
use crate::game::input::Shortcut;

/// An icon is this many times the size of its label, which makes the two look alike in weight.
const ICON_SCALE: f32 = 1.2;
/// The spaces between an icon and its label.
const ICON_GAP: &str = "  ";
/// Enough for the ends of any button to be half circles.
pub const PILL: CornerRadius = CornerRadius::same(u8::MAX);

/// An icon and then a label, either of which may be empty. They take the colour of their widget.
pub fn with_icon(icon: &str, label: &str, font: FontId) -> LayoutJob {
    let format = |font_id| TextFormat {
        font_id,
        color: Color32::PLACEHOLDER,
        valign: Align::Center,
        ..TextFormat::default()
    };
    let icon_font = FontId::new(font.size * ICON_SCALE, font.family.clone());
    let mut job = LayoutJob::default();
    if !icon.is_empty() {
        job.append(icon, 0.0, format(icon_font));
    }
    if !icon.is_empty() && !label.is_empty() {
        job.append(ICON_GAP, 0.0, format(FontId::proportional(font.size)));
    }
    if !label.is_empty() {
        job.append(label, 0.0, format(font));
    }
    job
}

/// The same text, all in one colour.
pub fn coloured(mut job: LayoutJob, colour: Color32) -> LayoutJob {
    for section in &mut job.sections {
        section.format.color = colour;
    }
    job
}

pub fn button_font(ui: &Ui) -> FontId {
    TextStyle::Button.resolve(ui.style())
}

/// How many points a button with this icon and label takes of a row, with the gap after it.
pub fn button_width(ui: &Ui, icon: &str, label: &str) -> f32 {
    let text = ui
        .painter()
        .layout_job(with_icon(icon, label, button_font(ui)));
    let spacing = ui.spacing();
    text.size().x + 2.0 * spacing.button_padding.x + spacing.item_spacing.x
}

impl UiContext {
    /// A command, with the label and tooltip of message `id`.
    pub fn icon_button(
        &self,
        ui: &mut Ui,
        id: &str,
        icon: &str,
        shortcut: impl Into<Option<Shortcut>>,
    ) -> Response {
        let text = with_icon(icon, &self.word(id), button_font(ui));
        let response = ui.add(Button::new(text));
        self.with_tooltip(response, id, shortcut)
    }

    /// The one command of a panel that the player is most likely to want.
    pub fn primary_button(
        &self,
        ui: &mut Ui,
        id: &str,
        icon: &str,
        shortcut: impl Into<Option<Shortcut>>,
    ) -> Response {
        let button = self.primary(icon, &self.word(id), button_font(ui).size);
        self.with_tooltip(ui.add(button), id, shortcut)
    }

    /// What [`primary_button`](Self::primary_button) shows, for a caller that sizes it.
    pub fn primary(&self, icon: &str, label: &str, font_size: f32) -> Button<'static> {
        let text = with_icon(icon, label, bold(font_size));
        let text = coloured(text, text_on_primary_colour(self.colours.is_dark));
        Button::new(text).fill(self.primary_colour())
    }

    /// A command that has no room for its label, which goes in the tooltip.
    pub fn bare_icon_button(
        &self,
        ui: &mut Ui,
        id: &str,
        icon: &str,
        shortcut: impl Into<Option<Shortcut>>,
    ) -> Response {
        let response = ui.add(Button::new(with_icon(icon, "", button_font(ui))));
        self.with_label_in_tooltip(response, id, shortcut)
    }

    /// One of a set, of which exactly one is chosen.
    pub fn choice_button(
        &self,
        ui: &mut Ui,
        id: &str,
        icon: &str,
        shortcut: impl Into<Option<Shortcut>>,
        is_chosen: bool,
    ) -> Response {
        let text = with_icon(icon, &self.word(id), button_font(ui));
        let response = ui.add(Button::selectable(is_chosen, text));
        self.with_tooltip(response, id, shortcut)
    }

    /// Something that is on or off whatever the others are: a pill, outlined and lit while it is on.
    pub fn switch_button(&self, ui: &mut Ui, switch: Switch, has_label: bool) -> Response {
        let visuals = ui.visuals();
        let (text_colour, border) = if switch.is_on {
            let lit = self.accent_colour();
            (lit, Stroke::new(1.0, lit))
        } else {
            (visuals.text_color(), visuals.window_stroke)
        };
        self.shrinkable(switch.id, switch.shortcut, has_label, |label| {
            let text = with_icon(switch.icon, label, button_font(ui));
            let scope = ui.scope(|ui| {
                let widgets = &mut ui.visuals_mut().widgets;
                widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
                widgets.inactive.bg_stroke = border;
                widgets.hovered.bg_stroke = border;
                ui.add(Button::new(coloured(text, text_colour)).corner_radius(PILL))
            });
            scope.inner
        })
    }

    /// A widget that may have no room for the label of message `id`. Then `add` is given an empty
    /// one, and the label goes in the tooltip.
    pub fn shrinkable(
        &self,
        id: &str,
        shortcut: impl Into<Option<Shortcut>>,
        has_label: bool,
        add: impl FnOnce(&str) -> Response,
    ) -> Response {
        if has_label {
            self.with_tooltip(add(&self.word(id)), id, shortcut)
        } else {
            self.with_label_in_tooltip(add(""), id, shortcut)
        }
    }

    /// For a widget that shows only an icon.
    pub fn with_label_in_tooltip(
        &self,
        response: Response,
        id: &str,
        shortcut: impl Into<Option<Shortcut>>,
    ) -> Response {
        let label = self.title(id);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
        let response = response.on_hover_text(label);
        self.with_tooltip(response, id, shortcut)
    }
}

/// What a [switch's button](UiContext::switch_button) shows.
#[derive(Clone, Copy)]
pub struct Switch {
    /// The message that labels it.
    pub id: &'static str,
    pub icon: &'static str,
    pub shortcut: Option<Shortcut>,
    pub is_on: bool,
}
