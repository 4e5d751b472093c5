//! The soup hunt's panel: first the choices for a hunt, and then how it is going.

mod list;
mod row;

use bevy_egui::egui::{Align, ComboBox, Label, Layout, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icons;
use rand::RngExt as _;

use self::list::FindList;
use super::bar::{RANDOM_SEEDS, seed_field_ui};
use super::context::UiContext;
use super::game_state::GameState;
use super::rule_picker::rule_name;
use super::state::PanelState;
use super::widgets::caption_ui;
use crate::analysis::{SoupSource, SoupSymmetry};
use crate::game::hunt::Hunt;
use crate::life::Rule;
use crate::text::{UserMessage, grouped, msg};

/// The height of the open list of symmetries, in points. It fits the smallest window.
const SYMMETRY_LIST_HEIGHT: f32 = 320.0;
/// The space between the parts of the panel, in points.
const SECTION_GAP: f32 = 6.0;

/// What the panel remembers from one frame to the next.
#[derive(Default)]
pub struct HuntPanel {
    pub is_open: bool,
    symmetry: SoupSymmetry,
    /// `None` until it is shown, when one is picked at random.
    seed: Option<u64>,
    list: FindList,
}

pub fn hunt_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &mut PanelState) {
    let panel = &mut state.panels.hunt;
    let hunt: &mut Hunt = &mut state.hunt;
    heading_ui(ui, ctx, panel, hunt);
    match hunt.results().map(|(source, _)| source.clone()) {
        Some(source) => {
            controls_ui(ui, ctx, panel, hunt);
            progress_ui(ui, ctx, &source, hunt);
            ui.add_space(SECTION_GAP);
            panel
                .list
                .ui(ui, ctx, &source, hunt, state.collection.finds());
        }
        None => {
            let board_rule = &game.grid.pattern().rule;
            ScrollArea::vertical().show(ui, |ui| choices_ui(ui, ctx, board_rule, panel, hunt));
        }
    }
}

fn heading_ui(ui: &mut Ui, ctx: &UiContext, panel: &mut HuntPanel, hunt: &mut Hunt) {
    ui.horizontal(|ui| {
        ui.heading(ctx.word("hunt"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let close = ctx.bare_icon_button(ui, "hunt-close", icons::X, None);
            if close.clicked() {
                panel.is_open = false;
                // With the panel gone, nothing would say why the computer is busy.
                hunt.pause();
            }
        });
    });
}

fn choices_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    board_rule: &Rule,
    panel: &mut HuntPanel,
    hunt: &mut Hunt,
) {
    ui.label(ctx.word("hunt-about"));

    ui.add_space(SECTION_GAP);
    caption_ui(ui, &ctx.word("hunt-symmetry"));
    symmetry_ui(ui, ctx, &mut panel.symmetry);

    ui.add_space(SECTION_GAP);
    caption_ui(ui, &ctx.word("random-seed"));
    let random_seed = || rand::rng().random_range(RANDOM_SEEDS);
    let seed = panel.seed.get_or_insert_with(random_seed);
    seed_field_ui(ui, seed);
    let seed = *seed;

    ui.add_space(SECTION_GAP);
    caption_ui(ui, &ctx.word("hunt-rule"));
    ui.label(rule_name(ctx, board_rule));
    let (start, source) = match SoupSource::new(board_rule, panel.symmetry, seed) {
        Ok(source) => {
            ui.add_space(SECTION_GAP);
            let start = ctx.primary_button(ui, "hunt-start", icons::PLAY, None);
            (start, source)
        }
        Err(problem) => {
            ui.weak(ctx.say(&problem));
            ui.add_space(SECTION_GAP);
            let start = ctx.primary_button(ui, "hunt-start-in-life", icons::PLAY, None);
            let in_life = SoupSource {
                rule: Default::default(),
                symmetry: panel.symmetry,
                seed,
            };
            (start, in_life)
        }
    };
    if start.clicked() {
        panel.list = FindList::default();
        hunt.start(source);
    }
}

fn symmetry_ui(ui: &mut Ui, ctx: &UiContext, chosen: &mut SoupSymmetry) {
    // Only their codes tell some entries of the list apart.
    let label = |symmetry: SoupSymmetry| format!("{} ({symmetry})", ctx.say(&in_words(symmetry)));
    let combo_box = ComboBox::from_id_salt("hunt-symmetry")
        .width(ui.available_width())
        .truncate()
        .height(SYMMETRY_LIST_HEIGHT)
        .selected_text(ctx.say(&in_words(*chosen)));
    combo_box.show_ui(ui, |ui| {
        for symmetry in SoupSymmetry::ALL {
            ui.selectable_value(chosen, symmetry, label(symmetry));
        }
    });
}

/// What a symmetry looks like. The rest of its name only says where the centre is.
fn in_words(symmetry: SoupSymmetry) -> UserMessage {
    let group = symmetry.name().trim_end_matches(['1', '2', '4']);
    match group {
        "C2_" => msg!("hunt-half-turn"),
        "C4_" => msg!("hunt-quarter-turn"),
        "D2_+" => msg!("hunt-mirror"),
        "D2_x" => msg!("hunt-diagonal"),
        "D4_+" => msg!("hunt-two-mirrors"),
        "D4_x" => msg!("hunt-two-diagonals"),
        "D8_" => msg!("hunt-kaleidoscope"),
        _ => msg!("hunt-no-symmetry"),
    }
}

fn controls_ui(ui: &mut Ui, ctx: &UiContext, panel: &mut HuntPanel, hunt: &mut Hunt) {
    ui.horizontal(|ui| {
        if hunt.is_running() {
            let pause = ctx.primary_button(ui, "hunt-pause", icons::PAUSE, None);
            if pause.clicked() {
                hunt.pause();
            }
        } else {
            let resume = ctx.primary_button(ui, "hunt-resume", icons::PLAY, None);
            if resume.clicked() {
                hunt.resume();
            }
        }
        let new = ctx.icon_button(ui, "hunt-new", icons::ARROW_COUNTER_CLOCKWISE, None);
        if new.clicked() {
            hunt.discard();
            panel.seed = None;
        }
    });
}

/// There are always as many lines, and none wraps, so that the list below them holds still.
fn progress_ui(ui: &mut Ui, ctx: &UiContext, source: &SoupSource, hunt: &Hunt) {
    let report = hunt.report();
    let tally = &report.tally;
    let soups = msg!("hunt-soups", count = grouped(tally.soups));
    let pace = if hunt.is_running() {
        let rate = ctx.rough_number(report.soups_per_second);
        msg!("hunt-rate", rate = rate)
    } else {
        msg!("hunt-paused")
    };
    let settings = msg!(
        "hunt-settings",
        rule = rule_name(ctx, &source.rule.into()),
        symmetry = in_words(source.symmetry)
    );
    let codes = msg!(
        "hunt-codes",
        symmetry = source.symmetry.name(),
        seed = source.seed.to_string()
    );
    let unsettled = msg!("hunt-unsettled", count = grouped(tally.unsettled));

    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let line = |message: &UserMessage| RichText::new(ctx.say(message));
        ui.add(Label::new(line(&soups).strong()).truncate());
        ui.add(Label::new(line(&pace).weak()).truncate());
        let label = ui.add(Label::new(line(&unsettled).weak()).truncate());
        ctx.with_tooltip(label, "hunt-unsettled", None);
        let label = ui.add(Label::new(line(&settings).weak()).truncate());
        label.on_hover_text(ctx.say(&codes));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_c1_is_said_to_have_no_symmetry() {
        for symmetry in SoupSymmetry::ALL {
            let has_none = in_words(symmetry) == msg!("hunt-no-symmetry");
            assert_eq!(has_none, symmetry.name() == "C1", "{symmetry}");
        }
    }
}
