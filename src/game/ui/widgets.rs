//! egui's widgets as the panels use them. Nothing here knows about the game.

use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::text::CCursorRange;
use bevy_egui::egui::{
    self, Align, Button, Color32, CornerRadius, Frame, InputState, Key, Label, Layout, Pos2,
    RectAlign, Response, RichText, Slider, TextEdit, Tooltip, Ui, Vec2, vec2,
};

use super::fonts::bold;

/// Rounded like a button, a box this small would look like a radio button.
const CHECKBOX_CORNER_RADIUS: CornerRadius = CornerRadius::same(3);
/// How far short of each end a slider's handle stops, as a share of the slider's height.
pub const SLIDER_END_INSET: f32 = 0.3;
/// The points between a group's buttons and the edge of their track.
pub const GROUP_MARGIN: f32 = 2.0;
const GROUP_CORNER_RADIUS: u8 = 10;
const CAPTION_FONT_SIZE: f32 = 12.5;
/// The points that an arrow key scrolls by.
const SCROLL_LINE: f32 = 60.0;
/// More points than anything that scrolls is long.
const SCROLL_TO_END: f32 = 1e6;
const TEXT_FIELD_MARGIN: Vec2 = vec2(6.0, 4.0);

/// A row of buttons on one rounded track, which shows that they belong together.
pub fn group_ui<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let track = Frame::new()
        .fill(ui.visuals().widgets.inactive.weak_bg_fill)
        .corner_radius(GROUP_CORNER_RADIUS)
        .inner_margin(GROUP_MARGIN);
    let shown = track.show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
        let size = vec2(0.0, ui.spacing().interact_size.y);
        let row = Layout::left_to_right(Align::Center);
        ui.allocate_ui_with_layout(size, row, contents).inner
    });
    shown.inner
}

/// A line of a menu, with a note such as a shortcut on the right.
pub fn menu_row_ui(ui: &mut Ui, label: String, note: &str) -> Response {
    let response = ui.add(Button::new(label).shortcut_text(note));
    // A menu closes itself after a click, but not after Enter.
    if response.clicked() {
        ui.close();
        response.surrender_focus();
    }
    response
}

pub fn square_checkbox_ui(ui: &mut Ui, is_checked: &mut bool, label: String) -> Response {
    let scope = ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.corner_radius = CHECKBOX_CORNER_RADIUS;
        widgets.hovered.corner_radius = CHECKBOX_CORNER_RADIUS;
        widgets.active.corner_radius = CHECKBOX_CORNER_RADIUS;
        ui.checkbox(is_checked, label)
    });
    scope.inner
}

/// A slider from 0 to 1 with no number on it.
pub fn slider_ui(ui: &mut Ui, position: &mut f64) -> Response {
    let slider = Slider::new(position, 0.0..=1.0)
        .show_value(false)
        .smart_aim(false);
    let mut response = ui.add(slider);
    // egui's slider misses a tap that begins and ends within one frame.
    if let Some(tap) = ui.input(quick_tap)
        && response.hovered()
    {
        let inset = response.rect.height() * SLIDER_END_INSET;
        let rail = response.rect.x_range().shrink(inset);
        let share: f32 = egui::remap_clamp(tap.x, rail, 0.0..=1.0);
        *position = f64::from(share);
        response.mark_changed();
    }
    response
}

/// Where the primary button was pressed and released, if both happened in this frame.
fn quick_tap(input: &InputState) -> Option<Pos2> {
    if input.pointer.primary_pressed() && input.pointer.primary_released() {
        input.pointer.interact_pos()
    } else {
        None
    }
}

/// Shows a tooltip above the pointer, where it hides none of the buttons below.
pub fn show_tooltip_above(response: &Response, text: impl FnOnce() -> String) {
    let mut tooltip = Tooltip::for_enabled(response).at_pointer();
    tooltip.popup = tooltip.popup.align(RectAlign::TOP);
    tooltip.show(|ui| ui.add(Label::new(text()).extend()));
}

/// A line of text. If `takes_focus`, typing starts at once and replaces what is there.
pub fn text_field_ui(ui: &mut Ui, text: &mut String, takes_focus: bool, width: f32) -> Response {
    let mut output = TextEdit::singleline(text)
        .desired_width(width)
        .margin(TEXT_FIELD_MARGIN)
        .show(ui);
    let response: Response = output.response.response.clone();
    if takes_focus {
        response.request_focus();
        let whole_text = CCursorRange::select_all(&output.galley);
        output.state.cursor.set_char_range(Some(whole_text));
        output.state.store(ui.ctx(), response.id);
    }
    response
}

/// Whether the player has just pressed Enter in a text field.
pub fn is_submitted(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// Whether `key` has just been pressed with no modifier, which would make it a shortcut.
pub fn is_pressed_alone(ui: &Ui, key: Key) -> bool {
    ui.input(|input| input.key_pressed(key) && input.modifiers.is_none())
}

/// Whether any widget has the keyboard's focus.
pub fn is_anything_focused(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_some())
}

/// The heading of a group within a panel.
pub fn caption_ui(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text).font(bold(CAPTION_FONT_SIZE)).weak())
}

/// Lets the keys scroll the area that `ui` is in. The arrows do so only while nothing has the focus.
pub fn scroll_by_keys(ui: &Ui) {
    if ui.ctx().text_edit_focused() {
        return;
    }
    let page = ui.clip_rect().height() - SCROLL_LINE;
    let mut distances = vec![
        (Key::PageUp, page),
        (Key::PageDown, -page),
        (Key::Home, SCROLL_TO_END),
        (Key::End, -SCROLL_TO_END),
    ];
    if !is_anything_focused(ui) {
        distances.extend([(Key::ArrowUp, SCROLL_LINE), (Key::ArrowDown, -SCROLL_LINE)]);
    }
    for (key, distance) in distances {
        if is_pressed_alone(ui, key) {
            ui.scroll_with_delta_animation(vec2(0.0, distance), ScrollAnimation::none());
        }
    }
}
