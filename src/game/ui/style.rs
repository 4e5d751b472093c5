//! How the panels look. They have a dark and a light scheme, and the board's theme picks one.

use bevy_egui::egui::style::{ScrollStyle, WidgetVisuals, Widgets};
use bevy_egui::egui::{
    self, Color32, CornerRadius, FontId, Frame, Margin, Shadow, Stroke, Style, TextStyle, Visuals,
    vec2,
};

use super::fonts::bold;
use super::paint::colour;
use crate::picture::{Rgb, mix};

/// The few colours that all the others are mixed from.
struct Scheme {
    panel: Rgb,
    text: Rgb,
    /// Mixed into the panel's colour to make a surface stand out from it.
    tint: Rgb,
    /// The Run button, and whatever is switched on.
    primary: Rgb,
    text_on_primary: Rgb,
    selected_text: Rgb,
    text_field: Rgb,
    shadow_alpha: u8,
}

const DARK: Scheme = Scheme {
    panel: [0x1a, 0x1e, 0x3a],
    text: [0xf0, 0xf2, 0xfc],
    tint: [0x98, 0xa2, 0xf5],
    primary: [0x5e, 0xea, 0xd4],
    text_on_primary: [0x06, 0x20, 0x1d],
    selected_text: [0x5e, 0xea, 0xd4],
    text_field: [0x10, 0x13, 0x27],
    shadow_alpha: 110,
};

const LIGHT: Scheme = Scheme {
    panel: [0xec, 0xec, 0xf7],
    text: [0x15, 0x18, 0x30],
    tint: [0x45, 0x48, 0x9a],
    primary: [0x0f, 0x76, 0x6e],
    text_on_primary: [0xff, 0xff, 0xff],
    selected_text: [0x06, 0x4e, 0x48],
    text_field: [0xff, 0xff, 0xff],
    shadow_alpha: 40,
};

/// Windows are lighter than panels, which the light scheme's dark tint can't give.
const LIGHT_WINDOW_FILL: Color32 = Color32::from_rgb(0xfc, 0xfc, 0xff);
/// How many times more tint a checkbox or a slider has than a button in the same state.
const STRONG_FILL_FACTOR: f32 = 1.4;
/// The height of a button or a row of a list, in points.
pub const WIDGET_HEIGHT: f32 = 24.0;

impl Scheme {
    fn of(is_dark: bool) -> &'static Self {
        if is_dark { &DARK } else { &LIGHT }
    }

    /// The panel's colour with a `share` of the tint, from 0 to 1.
    fn tinted(&self, share: f32) -> Color32 {
        colour(mix(self.panel, self.tint, share))
    }
}

/// The colour of the Run button and of whatever is switched on.
pub fn primary_colour(is_dark: bool) -> Color32 {
    colour(Scheme::of(is_dark).primary)
}

pub fn text_on_primary_colour(is_dark: bool) -> Color32 {
    colour(Scheme::of(is_dark).text_on_primary)
}

/// The frame for things that float over the board.
pub fn card_frame(egui_ctx: &egui::Context) -> Frame {
    Frame::window(&egui_ctx.global_style()).inner_margin(Margin::symmetric(10, 6))
}

/// Styles everything that egui draws from here on.
pub fn apply(egui_ctx: &egui::Context, is_dark: bool) {
    let theme = if is_dark {
        egui::Theme::Dark
    } else {
        egui::Theme::Light
    };
    egui_ctx.set_theme(theme);
    egui_ctx.global_style_mut(|style| {
        style.visuals = visuals(is_dark);
        style.interaction.selectable_labels = false;
        set_spacing(style);
        set_text_sizes(style);
    });
}

fn visuals(is_dark: bool) -> Visuals {
    let scheme = Scheme::of(is_dark);
    let mut visuals = if is_dark {
        Visuals::dark()
    } else {
        Visuals::light()
    };
    visuals.window_fill = if is_dark {
        scheme.tinted(0.05)
    } else {
        LIGHT_WINDOW_FILL
    };
    style_surfaces(&mut visuals, scheme);
    style_text(&mut visuals, scheme);
    style_widgets(&mut visuals.widgets, scheme);
    visuals.slider_trailing_fill = true;
    visuals
}

fn style_surfaces(visuals: &mut Visuals, scheme: &Scheme) {
    visuals.panel_fill = colour(scheme.panel);
    visuals.extreme_bg_color = colour(scheme.text_field);
    visuals.code_bg_color = scheme.tinted(0.2);
    visuals.faint_bg_color = scheme.tinted(0.1);
    visuals.window_stroke = Stroke::new(1.0, scheme.tinted(0.22));
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.window_shadow = Shadow {
        offset: [0, 4],
        blur: 18,
        spread: 0,
        color: Color32::from_black_alpha(scheme.shadow_alpha),
    };
    visuals.popup_shadow = visuals.window_shadow;
}

fn style_text(visuals: &mut Visuals, scheme: &Scheme) {
    visuals.selection.bg_fill = colour(mix(scheme.panel, scheme.primary, 0.28));
    visuals.selection.stroke = Stroke::new(1.0, colour(scheme.selected_text));
    visuals.hyperlink_color = colour(scheme.primary);
    visuals.weak_text_color = Some(colour(mix(scheme.panel, scheme.text, 0.7)));
    // The default for light themes makes this font spindly.
    visuals.text_options = Visuals::dark().text_options;
    // A blinking cursor would need the loop to wake for it.
    visuals.text_cursor.blink = false;
}

fn style_widgets(widgets: &mut Widgets, scheme: &Scheme) {
    style_widget(&mut widgets.noninteractive, scheme, 0.0);
    style_widget(&mut widgets.inactive, scheme, 0.14);
    style_widget(&mut widgets.hovered, scheme, 0.26);
    style_widget(&mut widgets.active, scheme, 0.36);
    style_widget(&mut widgets.open, scheme, 0.2);
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, scheme.tinted(0.16));
    // This is also how the keyboard's focus shows.
    widgets.active.bg_stroke = Stroke::new(1.0, colour(scheme.primary));
}

fn style_widget(widget: &mut WidgetVisuals, scheme: &Scheme, tint_share: f32) {
    widget.bg_fill = scheme.tinted(tint_share * STRONG_FILL_FACTOR);
    widget.weak_bg_fill = scheme.tinted(tint_share);
    widget.corner_radius = CornerRadius::same(8);
    widget.expansion = 0.0;
    widget.bg_stroke = Stroke::NONE;
    widget.fg_stroke.color = colour(scheme.text);
}

fn set_spacing(style: &mut Style) {
    let spacing = &mut style.spacing;
    spacing.button_padding = vec2(9.0, 4.0);
    spacing.item_spacing = vec2(6.0, 5.0);
    spacing.interact_size.y = WIDGET_HEIGHT;
    spacing.tooltip_width = 300.0;
    spacing.window_margin = Margin::same(12);
    spacing.scroll = ScrollStyle::thin();
    // The fade at a scrolled edge comes out as a grey smear on a light panel.
    spacing.scroll.fade.strength = 0.0;
}

fn set_text_sizes(style: &mut Style) {
    let fonts = &mut style.text_styles;
    fonts.insert(TextStyle::Body, FontId::proportional(14.0));
    fonts.insert(TextStyle::Button, FontId::proportional(14.0));
    fonts.insert(TextStyle::Small, FontId::proportional(11.5));
    fonts.insert(TextStyle::Heading, bold(16.5));
}
