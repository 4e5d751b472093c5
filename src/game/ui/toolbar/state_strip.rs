//! The row of named colours that picks the state to draw.
//!
//! Each state has its name beside it if they all fit. Otherwise the swatches stand alone and
//! scroll, and only the chosen one is named. For the keyboard the whole row is one stop, in which
//! the arrows choose, since nobody would Tab through 255 swatches.

use std::sync::Arc;

use bevy_egui::egui::{
    EventFilter, Galley, InputState, Key, Label, Response, ScrollArea, Sense, Stroke, StrokeKind,
    TextStyle, Ui, WidgetInfo, WidgetType, vec2,
};

use crate::game::action::ToolAction;
use crate::game::tools::Tool;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::paint::colour;
use crate::game::ui::style::WIDGET_HEIGHT;
use crate::game::ui::thumbnail::{SWATCH_SIDE, paint_swatch};
use crate::life::Rule;
use crate::picture::StatePalette;
use crate::text::msg;

/// The width of a button without a name, in points. A name adds its own width and `NAME_PADDING`.
const BUTTON_WIDTH: f32 = SWATCH_SIDE + 10.0;
const NAME_PADDING: f32 = 8.0;
const BUTTON_GAP: f32 = 2.0;
const CORNER_RADIUS: f32 = 6.0;
/// The points kept beside swatches that scroll, for the name of the chosen one.
const CHOSEN_NAME_WIDTH: f32 = 170.0;
/// With more states, the names aren't even measured: a row of them would be hard to scan.
const MAX_NAMED_STATES: u8 = 12;
/// The states up to this one are chosen by their digit's key.
const LAST_STATE_WITH_KEY: u8 = 9;

/// The state that a click draws, or `None` if the player has no choice.
pub fn chosen_state(game: &GameState) -> Option<u8> {
    let last = last_state(&game.grid.pattern().rule);
    if last < 2 || game.grid.current_puzzle().is_some() {
        return None;
    }
    Some(game.grid.tools.paint_state.clamp(1, last))
}

fn last_state(rule: &Rule) -> u8 {
    (rule.state_count() - 1) as u8
}

pub fn state_strip_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let Some(chosen) = chosen_state(game) else {
        return;
    };
    let row = ui.horizontal(|ui| row_ui(ui, ctx, &game.grid.pattern().rule, chosen));
    if let Some(state) = row.inner {
        // Whoever picks a colour means to draw with it, whatever was in hand.
        ctx.send(ToolAction::Choose(Tool::Draw));
        ctx.send(ToolAction::SetPaintState(state));
    }
}

/// Returns the state that the player has just picked.
fn row_ui(ui: &mut Ui, ctx: &UiContext, rule: &Rule, chosen: u8) -> Option<u8> {
    ui.spacing_mut().item_spacing.x = BUTTON_GAP;
    let id = ui.id().with("states");
    let area = ui.available_rect_before_wrap();
    let focus = ui.interact(area, id, Sense::focusable_noninteractive());
    let chosen_name = ctx.say(&rule.state_name(chosen));
    focus.widget_info(|| WidgetInfo::labeled(WidgetType::RadioGroup, true, &chosen_name));

    let shown_before = ui.data(|data| data.get_temp::<u8>(id));
    ui.data_mut(|data| data.insert_temp(id, chosen));
    let strip = Strip {
        ctx,
        rule,
        palette: StatePalette::new(rule, ctx.theme),
        chosen,
        has_focus: focus.has_focus(),
        reveals_chosen: shown_before != Some(chosen) || focus.gained_focus(),
    };
    let clicked = match names_if_they_fit(ui, ctx, rule) {
        Some(names) => strip.buttons_ui(ui, &names),
        None => strip.compact_ui(ui, chosen_name),
    };
    clicked.or(state_picked_by_key(ui, &focus, chosen, last_state(rule)))
}

/// The name of each state from 1 on, laid out.
fn names_if_they_fit(ui: &Ui, ctx: &UiContext, rule: &Rule) -> Option<Vec<Arc<Galley>>> {
    if last_state(rule) > MAX_NAMED_STATES {
        return None;
    }
    let font = TextStyle::Button.resolve(ui.style());
    let text_colour = ui.visuals().text_color();
    let mut names = Vec::new();
    let mut width = 0.0;
    for state in 1..=last_state(rule) {
        let name = ctx.say(&rule.state_name(state));
        let name = ui.painter().layout_no_wrap(name, font.clone(), text_colour);
        width += BUTTON_WIDTH + name.size().x + NAME_PADDING + BUTTON_GAP;
        names.push(name);
    }
    (width <= ui.available_width()).then_some(names)
}

fn state_picked_by_key(ui: &Ui, focus: &Response, chosen: u8, last: u8) -> Option<u8> {
    if !focus.has_focus() {
        return None;
    }
    // egui would otherwise move the focus with these keys.
    let filter = EventFilter {
        horizontal_arrows: true,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(focus.id, filter));
    ui.input(|input| state_after_keys(input, chosen, last))
}

fn state_after_keys(input: &InputState, chosen: u8, last: u8) -> Option<u8> {
    if input.key_pressed(Key::ArrowLeft) {
        Some((chosen - 1).max(1))
    } else if input.key_pressed(Key::ArrowRight) {
        Some(chosen.saturating_add(1).min(last))
    } else if input.key_pressed(Key::Home) {
        Some(1)
    } else if input.key_pressed(Key::End) {
        Some(last)
    } else {
        None
    }
}

/// What the buttons of the row share for one frame. Its methods return the state that was clicked.
struct Strip<'a> {
    ctx: &'a UiContext,
    rule: &'a Rule,
    palette: StatePalette,
    chosen: u8,
    has_focus: bool,
    /// Whether to scroll to the chosen state, which a key may have picked out of sight.
    reveals_chosen: bool,
}

impl Strip<'_> {
    fn compact_ui(&self, ui: &mut Ui, chosen_name: String) -> Option<u8> {
        // Most mice have no wheel for going sideways.
        ui.style_mut().always_scroll_the_only_direction = true;
        let swatches = ScrollArea::horizontal()
            .id_salt("swatches")
            .max_width((ui.available_width() - CHOSEN_NAME_WIDTH).max(BUTTON_WIDTH))
            .show(ui, |ui| self.buttons_ui(ui, &[]));
        ui.add_space(NAME_PADDING);
        ui.add(Label::new(chosen_name).truncate());
        swatches.inner
    }

    /// `names` is empty, or has the name of each state from 1 on.
    fn buttons_ui(&self, ui: &mut Ui, names: &[Arc<Galley>]) -> Option<u8> {
        let mut clicked = None;
        for state in 1..=last_state(self.rule) {
            let name = names.get(usize::from(state) - 1);
            let response = self.button_ui(ui, state, name);
            if state == self.chosen && self.reveals_chosen && name.is_none() {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                clicked = Some(state);
            }
            response.on_hover_ui(|ui| self.tooltip_ui(ui, state));
        }
        clicked
    }

    fn button_ui(&self, ui: &mut Ui, state: u8, name: Option<&Arc<Galley>>) -> Response {
        let name_width = name.map_or(0.0, |name| name.size().x + NAME_PADDING);
        let size = vec2(BUTTON_WIDTH + name_width, WIDGET_HEIGHT);
        let (area, response) = ui.allocate_exact_size(size, Sense::CLICK);
        if !ui.is_rect_visible(area) {
            return response;
        }

        let visuals = ui.visuals();
        let painter = ui.painter();
        if state == self.chosen {
            let border_width = if self.has_focus { 2.5 } else { 1.0 };
            let border = Stroke::new(border_width, self.ctx.primary_colour());
            let fill = visuals.selection.bg_fill;
            painter.rect(area, CORNER_RADIUS, fill, border, StrokeKind::Inside);
        } else if response.hovered() {
            painter.rect_filled(area, CORNER_RADIUS, visuals.widgets.hovered.weak_bg_fill);
        }
        let swatch_centre = area.left_center() + vec2(BUTTON_WIDTH / 2.0, 0.0);
        paint_swatch(ui, swatch_centre, colour(self.palette.colour(state)));
        if let Some(name) = name {
            let corner = area.left_center() + vec2(BUTTON_WIDTH, -name.size().y / 2.0);
            painter.galley(corner, Arc::clone(name), visuals.text_color());
        }
        response
    }

    fn tooltip_ui(&self, ui: &mut Ui, state: u8) {
        let tip = msg!("draw-state", state = self.rule.state_name(state));
        ui.horizontal(|ui| {
            ui.label(self.ctx.say(&tip));
            if state <= LAST_STATE_WITH_KEY {
                ui.code(format!(" {state} "));
            }
        });
    }
}
