//! How the panels look.

use bevy_egui::egui::{
    self, Color32, CornerRadius, FontId, Frame, Margin, Shadow, Stroke, TextStyle, Visuals, vec2,
};

use super::context::colour;
use crate::picture::mix;

/// The colour of the Run button and of whatever is switched on, and of text on it.
pub fn primary(is_dark: bool) -> (Color32, Color32) {
    if is_dark {
        (
            Color32::from_rgb(0x5e, 0xea, 0xd4),
            Color32::from_rgb(0x06, 0x20, 0x1d),
        )
    } else {
        (Color32::from_rgb(0x0f, 0x76, 0x6e), Color32::WHITE)
    }
}

pub fn apply(egui_ctx: &egui::Context, is_dark: bool) {
    let (panel, ink) = if is_dark {
        ([0x15, 0x1b, 0x2b], [0xe4, 0xe9, 0xf4])
    } else {
        ([0xf2, 0xf0, 0xe9], [0x1b, 0x22, 0x33])
    };
    let tint = if is_dark {
        [0x8f, 0xa6, 0xe0]
    } else {
        [0x4a, 0x46, 0x38]
    };
    let (raised, bright) = (
        |share: f32| colour(mix(panel, tint, share)),
        primary(is_dark).0,
    );
    let mut visuals = if is_dark {
        Visuals::dark()
    } else {
        Visuals::light()
    };
    (visuals.panel_fill, visuals.window_fill) = (
        colour(panel),
        if is_dark {
            raised(0.05)
        } else {
            Color32::from_rgb(0xfd, 0xfc, 0xf9)
        },
    );
    visuals.extreme_bg_color = if is_dark {
        Color32::from_rgb(0x0b, 0x0f, 0x19)
    } else {
        Color32::WHITE
    };
    (
        visuals.window_stroke,
        visuals.code_bg_color,
        visuals.faint_bg_color,
    ) = (Stroke::new(1.0, raised(0.22)), raised(0.2), raised(0.1));
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(10), CornerRadius::same(8));
    visuals.window_shadow = Shadow {
        offset: [0, 4],
        blur: 18,
        spread: 0,
        color: Color32::from_black_alpha(if is_dark { 110 } else { 40 }),
    };
    visuals.popup_shadow = visuals.window_shadow;
    visuals.selection.bg_fill = colour(mix(panel, [bright.r(), bright.g(), bright.b()], 0.28));
    visuals.selection.stroke = Stroke::new(
        1.0,
        if is_dark {
            bright
        } else {
            Color32::from_rgb(0x06, 0x4e, 0x48)
        },
    );
    (visuals.hyperlink_color, visuals.slider_trailing_fill) = (bright, true);
    visuals.weak_text_color = Some(colour(mix(panel, ink, 0.66)));
    // The default for light themes makes this font spindly.
    visuals.text_options = Visuals::dark().text_options;
    // A blinking cursor would need the loop to wake for it.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, 0.0),
        (&mut widgets.inactive, 0.14),
        (&mut widgets.hovered, 0.26),
        (&mut widgets.active, 0.36),
        (&mut widgets.open, 0.2),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (raised(fill * 1.4), raised(fill));
        (widget.corner_radius, widget.expansion, widget.bg_stroke) =
            (CornerRadius::same(6), 0.0, Stroke::NONE);
        widget.fg_stroke.color = colour(ink);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, raised(0.16));
    // This is also how the keyboard's focus shows.
    widgets.active.bg_stroke = Stroke::new(1.0, bright);
    egui_ctx.set_theme(if is_dark {
        egui::Theme::Dark
    } else {
        egui::Theme::Light
    });
    egui_ctx.global_style_mut(|style| {
        style.visuals = visuals;
        style.spacing.button_padding = vec2(9.0, 4.0);
        style.spacing.item_spacing = vec2(6.0, 5.0);
        (style.spacing.interact_size.y, style.spacing.tooltip_width) = (24.0, 300.0);
        style.spacing.window_margin = Margin::same(12);
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.selectable_labels = false;
        for (text, size) in [
            (TextStyle::Body, 14.0),
            (TextStyle::Button, 14.0),
            (TextStyle::Small, 11.5),
            (TextStyle::Heading, 17.0),
        ] {
            style.text_styles.insert(text, FontId::proportional(size));
        }
    });
}

/// For things that float over the board.
pub fn card(egui_ctx: &egui::Context) -> Frame {
    Frame::window(&egui_ctx.global_style()).inner_margin(Margin::symmetric(10, 6))
}
