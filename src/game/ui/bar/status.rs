//! The status line: generation, population, speed reached, fate, rule, zoom and the pointer's cell.

use bevy_egui::egui::{Align, FontId, Label, Layout, RichText, Ui};

use super::population::state_counts_ui;
use crate::catalog::featured;
use crate::game::document::LessonState;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::view::coordinate_origin;
use crate::life::{Cell, Rule, RuleKind, Topology};
use crate::text::{UserMessage, Value, grouped, msg};

/// A number with more digits wouldn't fit, so it is shown with an exponent.
const MAX_DIGITS: usize = 15;
/// How many digits of such a number are shown.
const SIGNIFICANT_DIGITS: usize = 5;
/// Below this share of the speed that was asked for, the line says that it isn't being kept up.
const MIN_SHARE_OF_SPEED: f64 = 0.85;
/// With fewer points left, the rule is left out to make room for the fate.
const MIN_WIDTH_FOR_RULE: f32 = 320.0;
/// A rule's spelling can be far longer than the line, so it is cut to this many characters.
const MAX_RULE_LENGTH: usize = 28;
/// And to this many in its tooltip.
const MAX_RULE_TOOLTIP_LENGTH: usize = 200;
/// With fewer points left, the state of the pointer's cell is left out.
const MIN_WIDTH_FOR_STATE: f32 = 180.0;
/// With fewer points left, the zoom is left out.
const MIN_WIDTH_FOR_ZOOM: f32 = 300.0;

pub fn status_ui(ui: &mut Ui, ctx: &UiContext, game: &GameState) {
    ui.spacing_mut().item_spacing.x = 14.0;
    ui.style_mut().override_font_id = Some(FontId::proportional(13.0));

    let generation = game.grid.pattern().generation.to_string();
    let label = msg!("status-generation", generation = abbreviated(&generation));
    count_ui(ui, ctx, &label, &generation);

    population_ui(ui, ctx, game);
    rate_ui(ui, ctx, game);

    // The right end is laid out first, so that the fate can be cut to the space that is left.
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        // A puzzle needs no zoom, and its fate is the answer.
        let is_puzzle = game.grid.current_puzzle().is_some();
        if !is_puzzle {
            zoom_ui(ui, ctx, game.grid.view.pose.zoom);
        }
        coordinates_ui(ui, game);
        rule_ui(ui, ctx, &game.grid.pattern().rule);
        pointed_state_ui(ui, ctx, game);
        if !is_puzzle {
            fate_ui(ui, ctx, game);
        }
    });
}

fn population_ui(ui: &mut Ui, ctx: &UiContext, game: &GameState) {
    let pattern = game.grid.pattern();
    let population = pattern.cells.population().to_string();
    let label = msg!("status-population", population = abbreviated(&population));
    if pattern.rule.state_count() > 2 {
        let response = ui.label(ctx.say(&label));
        response.on_hover_ui(|ui| state_counts_ui(ui, ctx, pattern));
    } else {
        count_ui(ui, ctx, &label, &population);
    }
}

/// A label that shows all of its number's digits in a tooltip.
fn count_ui(ui: &mut Ui, ctx: &UiContext, label: &UserMessage, digits: &str) {
    let response = ui.label(ctx.say(label));
    response.on_hover_text(ctx.language.number(digits));
}

/// Every digit while they fit, and otherwise the first few and a power of ten.
fn abbreviated(digits: &str) -> Value {
    if digits.len() <= MAX_DIGITS {
        return grouped(digits);
    }
    let units = &digits[..1];
    let decimals = &digits[1..SIGNIFICANT_DIGITS];
    let exponent = digits.len() - 1;
    Value::from(format!("{units}.{decimals}e{exponent}"))
}

fn rate_ui(ui: &mut Ui, ctx: &UiContext, game: &GameState) {
    let Some(rate) = game.grid.simulation().rate() else {
        return;
    };
    let mut message = msg!("rate", rate = ctx.rough_number(rate));
    if rate < game.grid.simulation().speed() * MIN_SHARE_OF_SPEED {
        message = msg!("status-reached", rate = message);
    }
    ui.weak(ctx.say(&message));
}

/// The zoom as pixels to cells, like the scale of a map.
fn zoom_ui(ui: &mut Ui, ctx: &UiContext, zoom: f64) {
    if ui.available_width() < MIN_WIDTH_FOR_ZOOM {
        return;
    }
    let ratio = if zoom >= 1.0 {
        format!("{}:1", ctx.rough_number(zoom))
    } else {
        format!("1:{}", ctx.rough_number(zoom.recip()))
    };
    let label = ui.weak(ctx.say(&msg!("edit-zoom", ratio = ratio)));
    ctx.with_tooltip(label, "edit-zoom", None);
}

/// The cell under the pointer, if it is on the board.
fn pointed_board_cell(game: &GameState) -> Option<Cell> {
    let board = game.grid.topology().area();
    game.grid
        .pointed_cell()
        .filter(|&cell| board.contains(cell))
}

fn coordinates_ui(ui: &mut Ui, game: &GameState) {
    let Some((x, y)) = pointed_board_cell(game) else {
        return;
    };
    let (origin_x, origin_y) = coordinate_origin(game.grid.topology());
    ui.weak(format!("{}, {}", x - origin_x, y - origin_y));
}

fn pointed_state_ui(ui: &mut Ui, ctx: &UiContext, game: &GameState) {
    let pattern = game.grid.pattern();
    if pattern.rule.state_count() > 2
        && ui.available_width() > MIN_WIDTH_FOR_STATE
        && let Some(cell) = pointed_board_cell(game)
    {
        let name = pattern.rule.state_name(pattern.cells.state_at(cell));
        ui.add(Label::new(ctx.say(&name)).truncate());
    }
}

fn rule_ui(ui: &mut Ui, ctx: &UiContext, rule: &Rule) {
    if *rule == Rule::default() || ui.available_width() <= MIN_WIDTH_FOR_RULE {
        return;
    }
    let Some(name) = gallery_name(rule) else {
        ui.weak(spelling_of(rule, MAX_RULE_LENGTH));
        return;
    };
    ui.weak(ctx.say(&name)).on_hover_ui(|ui| {
        ui.label(spelling_of(rule, MAX_RULE_TOOLTIP_LENGTH));
    });
}

/// Life goes without its name. It is only shown on a board with edges, which are named instead.
fn gallery_name(rule: &Rule) -> Option<UserMessage> {
    if rule.is_life() {
        return edges_name(rule.topology);
    }
    let name = featured(rule)?.name();
    match rule.kind {
        RuleKind::History(_) => Some(msg!("status-with-history", rule = name)),
        _ => Some(name),
    }
}

/// Such as "Torus, 80 × 60". Rarer edges are left to the rule's spelling.
fn edges_name(topology: Topology) -> Option<UserMessage> {
    let edges = if !topology.is_finite() {
        return None;
    } else if topology.has_walls() {
        msg!("edges-walls")
    } else if topology.is_plain_torus() {
        msg!("edges-torus")
    } else {
        return None;
    };
    let size = msg!(
        "board-size",
        width = topology.width as u64,
        height = topology.height as u64
    );
    Some(msg!("status-edges", edges = edges, size = size))
}

fn spelling_of(rule: &Rule, max_length: usize) -> String {
    rule.to_string().chars().take(max_length).collect()
}

fn fate_ui(ui: &mut Ui, ctx: &UiContext, game: &GameState) {
    if game
        .grid
        .lesson_state()
        .is_some_and(LessonState::is_guessing)
    {
        return;
    }
    let fate = RichText::new(ctx.say(&fate_message(game))).color(ctx.primary_colour());
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(fate).truncate());
    });
}

fn fate_message(game: &GameState) -> UserMessage {
    match &game.grid.analysis().verdict {
        Some(verdict) => {
            let last_edit = game.grid.last_edit();
            let start = &last_edit.board.pattern.generation;
            verdict.message(start, &game.grid.pattern().generation)
        }
        None if game.grid.simulation().is_running() || !game.grid.analysis().is_seeking_fate() => {
            msg!("fate-unknown")
        }
        None => msg!("fate-working"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fifteen_digits_are_shown_in_full_and_sixteen_are_not() {
        assert_eq!(abbreviated("123456789012345"), grouped("123456789012345"));
        assert_eq!(abbreviated("1234567890123456"), Value::from("1.2345e15"));
    }
}
