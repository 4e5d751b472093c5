//! The foot of the panel: a line that says what to do now, and the way to a hint or onwards.

use std::sync::Arc;

use bevy_egui::egui::{Align2, FontId, Galley, Sense, Ui, vec2};
use egui_phosphor::regular as icons;

use super::controls::send_on_click;
use super::hint_button_ui;
use crate::game::action::TimeAction;
use crate::game::document::{Outcome, PuzzleState};
use crate::game::input::Shortcut;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::style::WIDGET_HEIGHT;
use crate::text::{UserMessage, msg};

// All in points.
const FONT_SIZE: f32 = 13.5;
const ICON_SIZE: f32 = 17.0;
const ICON_WIDTH: f32 = 24.0;
/// The line keeps room for two rows, so that the button under it stays put.
const MIN_LINE_HEIGHT: f32 = 32.0;

/// It is laid out before what is above it, which gets the height that is left.
pub struct NextStep {
    icon: &'static str,
    text: Arc<Galley>,
}

impl NextStep {
    pub fn new(ui: &Ui, ctx: &UiContext, game: &GameState, state: &PuzzleState) -> Self {
        let (icon, advice) = advice(game, state);
        let font = FontId::proportional(FONT_SIZE);
        let width = ui.available_width() - ICON_WIDTH;
        let text = ui
            .painter()
            .layout(ctx.say(&advice), font, ctx.primary_colour(), width);
        Self { icon, text }
    }

    fn line_height(&self) -> f32 {
        self.text.size().y.max(MIN_LINE_HEIGHT)
    }

    /// With the gaps above its two parts.
    pub fn height(&self, ui: &Ui) -> f32 {
        self.line_height() + WIDGET_HEIGHT + 2.0 * ui.spacing().item_spacing.y
    }

    pub fn ui(self, ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &PuzzleState) {
        let size = vec2(ui.available_width(), self.line_height());
        let (line, _) = ui.allocate_exact_size(size, Sense::hover());
        let ink = ctx.primary_colour();
        let painter = ui.painter();
        let font = FontId::proportional(ICON_SIZE);
        painter.text(
            line.left_center(),
            Align2::LEFT_CENTER,
            self.icon,
            font,
            ink,
        );
        let corner = line.left_center() + vec2(ICON_WIDTH, -self.text.size().y / 2.0);
        painter.galley(corner, self.text, ink);

        ui.horizontal(|ui| {
            onward_button_ui(ui, ctx, game, state);
            hint_button_ui(ui, ctx, state);
        });
    }
}

/// Try again is always here, wherever the card has had to go. After a win, Next takes its place.
fn onward_button_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &PuzzleState) {
    if matches!(state.outcome(), Some(Outcome::Won(_))) {
        let next = ctx.icon_button(ui, "solving-next", icons::ARROW_RIGHT, None);
        send_on_click(
            ctx,
            &next,
            game.progress.next_after(state.source()).action(),
        );
        return;
    }
    let scope = ui.add_enabled_ui(game.grid.offset() > 0, |ui| {
        ctx.icon_button(ui, "retry", icons::ARROW_COUNTER_CLOCKWISE, Shortcut::Reset)
    });
    send_on_click(ctx, &scope.inner, TimeAction::Reset);
}

pub fn arrows_nudge(game: &GameState, state: &PuzzleState) -> bool {
    state.pieces_placed() > 0 && game.grid.tools.cursor.is_none()
}

/// An icon, and what to do.
fn advice(game: &GameState, state: &PuzzleState) -> (&'static str, UserMessage) {
    let is_running = game.grid.simulation().is_running();
    match state.outcome() {
        Some(Outcome::Won(_)) => (icons::TROPHY, msg!("solving-do-go-on")),
        Some(Outcome::Missed(_)) if arrows_nudge(game, state) => {
            (icons::ARROWS_OUT_CARDINAL, msg!("solving-do-nudge"))
        }
        Some(Outcome::Missed(_)) => (icons::ARROW_COUNTER_CLOCKWISE, msg!("solving-do-change")),
        None if state.is_hurrying() => (icons::FAST_FORWARD, msg!("solving-do-wait")),
        None if is_running => (icons::EYE, msg!("solving-do-watch")),
        None if game.grid.offset() > 0 => (icons::PLAY, msg!("solving-do-resume")),
        None if state.pieces_placed() == 0 => (icons::HAND_POINTING, first_move(game, state)),
        None => (icons::PLAY, later_move(state)),
    }
}

fn first_move(game: &GameState, state: &PuzzleState) -> UserMessage {
    match game.grid.chosen_kind() {
        Some(kind) if state.puzzle().kinds[kind].stamp.is_some() => msg!("solving-do-place"),
        Some(_) => msg!("solving-do-draw"),
        None => msg!("solving-do-choose"),
    }
}

fn later_move(state: &PuzzleState) -> UserMessage {
    let mut kinds = 0..state.puzzle().kinds.len();
    if kinds.any(|kind| state.pieces_left(kind) > 0) {
        msg!("solving-do-more")
    } else {
        msg!("solving-do-run")
    }
}
