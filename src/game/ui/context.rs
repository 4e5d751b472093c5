//! What every panel is made from: words in the player's language, and widgets that send actions.

use std::borrow::Cow;

use bevy_egui::egui::{
    self, Button, Color32, CornerRadius, Key, Painter, Rect, Response, RichText, TextEdit, Ui,
    pos2, vec2,
};

use crate::game::action::Action;
use crate::game::settings::Settings;
use crate::game::thumbnail::Thumbnail;
use crate::picture::{Colours, Rgb, Theme};
use crate::text::{Language, UserMessage, msg};

pub fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub struct UiContext {
    pub language: Language,
    pub colours: Colours,
    /// A copy for the panels to change.
    pub settings: Settings,
    pub actions: Vec<Action>,
}

fn on_this_system(keys: &str) -> Cow<'_, str> {
    if cfg!(target_os = "macos") {
        keys.replace("Ctrl", "Cmd").into()
    } else {
        keys.into()
    }
}

impl UiContext {
    pub fn say(&self, message: &UserMessage) -> String {
        self.language.say(message)
    }

    pub fn word(&self, id: &str) -> String {
        self.say(&msg!(id))
    }

    /// A label that opens a window, as that window's title.
    pub fn title(&self, id: &str) -> String {
        self.word(id).trim_end_matches('…').to_owned()
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    pub fn send_if(&mut self, response: &Response, action: impl Into<Action>) {
        if response.clicked() {
            self.send(action);
        }
    }

    /// Adds the message's tooltip and its key.
    pub fn explain(&self, response: Response, id: &str, key: &str) -> Response {
        let tip = self.language.lookup(&msg!(format!("{id}.tip")));
        if tip.is_none() && key.is_empty() {
            return response;
        }
        response.on_hover_ui(|ui| {
            ui.horizontal_wrapped(|ui| {
                if let Some(tip) = tip {
                    ui.label(tip);
                }
                if !key.is_empty() {
                    ui.label(RichText::new(format!(" {} ", on_this_system(key))).code());
                }
            });
        })
    }

    pub fn button(&self, ui: &mut Ui, id: &str, key: &str) -> Response {
        self.explain(ui.button(self.word(id)), id, key)
    }

    /// A line of a menu.
    pub fn item(&self, ui: &mut Ui, id: &str, key: &str) -> Response {
        menu_row(ui, self.word(id), &on_this_system(key))
    }

    /// A button that stays lit while its setting is on.
    pub fn switch(
        &mut self,
        ui: &mut Ui,
        id: &str,
        key: &str,
        setting: fn(&mut Settings) -> &mut bool,
    ) {
        let label = self.word(id);
        let response = ui.toggle_value(setting(&mut self.settings), label);
        self.explain(response, id, key);
    }

    pub fn checkbox(&mut self, ui: &mut Ui, id: &str, setting: fn(&mut Settings) -> &mut bool) {
        let label = self.word(id);
        let square = |ui: &mut Ui| {
            // Rounded like a button, a box this small would look like a radio button.
            let widgets = &mut ui.visuals_mut().widgets;
            for widget in [
                &mut widgets.inactive,
                &mut widgets.hovered,
                &mut widgets.active,
            ] {
                widget.corner_radius = CornerRadius::same(3);
            }
            ui.checkbox(setting(&mut self.settings), label)
        };
        let response = ui.scope(square).inner;
        self.explain(response, id, "");
    }

    pub fn keys(&self, keys: &str) -> String {
        self.language
            .lookup(&msg!(keys))
            .unwrap_or_else(|| on_this_system(keys).into_owned())
    }

    /// `15`, `0.5`, `2,400` or `3.1e9`.
    pub fn rough(&self, value: f64) -> String {
        match value {
            ..9.95 => format!("{value:.1}").trim_end_matches(".0").to_owned(),
            ..1e7 => self.language.number(value.round()),
            _ => format!("{value:.1e}").replace(".0e", "e"),
        }
    }

    /// The classroom's white on silver is too faint at a thumbnail's size.
    pub fn thumbnail_colours(&self) -> Colours {
        if self.settings.theme == Theme::Classroom {
            Theme::Light.colours()
        } else {
            self.colours
        }
    }

    pub fn thumbnail(&self, painter: &Painter, area: Rect, thumbnail: &Thumbnail) {
        let (pixel, colours) = (1.0 / painter.pixels_per_point(), self.thumbnail_colours());
        let room = (area.width() / thumbnail.columns.max(1) as f32)
            .min(area.height() / thumbnail.rows.max(1) as f32)
            .min(9.0);
        let side = if room >= 2.0 * pixel {
            (room / pixel).floor() * pixel
        } else {
            room
        };
        let corner = ((area.center()
            - vec2(thumbnail.columns as f32, thumbnail.rows as f32) * side / 2.0)
            / pixel)
            .round()
            * pixel;
        let dot = if side >= 3.5 {
            side - pixel
        } else {
            side.max(pixel)
        };
        let mut mesh = egui::Mesh::default();
        for &(column, row, share) in &thumbnail.dots {
            let place = Rect::from_min_size(
                corner + vec2(column.into(), row.into()) * side,
                vec2(dot, dot),
            );
            let shade = colour(colours.by_density(share));
            if side >= 6.0 {
                painter.rect_filled(
                    place,
                    CornerRadius::same((dot * colours.roundness / 2.0).round() as u8),
                    shade,
                );
            } else {
                mesh.add_colored_rect(place, shade);
            }
        }
        painter.add(mesh);
    }
}

pub fn menu_row(ui: &mut Ui, label: String, note: &str) -> Response {
    let response = ui.add(Button::new(label).shortcut_text(note));
    // A menu closes itself after a click, but not after Enter.
    if response.clicked() {
        ui.close();
        response.surrender_focus();
    }
    response
}

/// A slider from 0 to 1 with no number on it.
pub fn slider_ui(ui: &mut Ui, place: &mut f64) -> Response {
    let mut response = ui.add(
        egui::Slider::new(place, 0.0..=1.0)
            .show_value(false)
            .smart_aim(false),
    );
    // egui's slider misses a tap that begins and ends within one frame.
    let tap = ui.input(|input| {
        input
            .pointer
            .interact_pos()
            .filter(|_| input.pointer.primary_pressed() && input.pointer.primary_released())
    });
    if let Some(tap) = tap.filter(|_| response.hovered()) {
        *place = egui::remap_clamp(
            tap.x,
            response.rect.x_range().shrink(response.rect.height() * 0.3),
            0.0..=1.0,
        )
        .into();
        response.mark_changed();
    }
    response
}

/// A tooltip above the pointer, where it hides none of the buttons below.
pub fn tip_above(response: &Response, text: impl FnOnce() -> String) {
    let mut tip = egui::Tooltip::for_enabled(response).at_pointer();
    tip.popup = tip.popup.align(egui::RectAlign::TOP);
    tip.show(|ui| ui.add(egui::Label::new(text()).extend()));
}

pub fn is_submitted(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// A line of text. If `takes_focus`, typing starts at once and replaces what is there.
pub fn field_ui(ui: &mut Ui, text: &mut String, takes_focus: bool, width: f32) -> Response {
    let mut output = TextEdit::singleline(text)
        .desired_width(width)
        .margin(egui::vec2(6.0, 4.0))
        .show(ui);
    let response: Response = output.response.response.clone();
    if takes_focus {
        response.request_focus();
        output
            .state
            .cursor
            .set_char_range(Some(egui::text::CCursorRange::select_all(&output.galley)));
        output.state.store(ui.ctx(), response.id);
    }
    response
}

/// A filled arrowhead at `tip`, pointing along the unit vector `towards`.
pub fn arrowhead(
    painter: &Painter,
    tip: egui::Pos2,
    towards: egui::Vec2,
    size: f32,
    colour: Color32,
) {
    let (back, side) = (tip - towards * size, towards.rot90() * size * 0.6);
    painter.add(egui::Shape::convex_polygon(
        vec![tip, back + side, back - side],
        colour,
        egui::Stroke::NONE,
    ));
}

pub fn to_egui(point: bevy::math::Vec2, scale: f32) -> egui::Pos2 {
    pos2(point.x, point.y) / scale
}
