//! What floats over the board: the selection's buttons, hints, notices, progress, and the arrow to lost cells.

use std::time::Instant;

use bevy_egui::egui::{self, Align2, Area, Context, Rect, RichText, Sense, Ui, vec2};

use super::bar::run_label;
use super::context::{UiContext, arrowhead, colour};
use super::game_state::GameState;
use super::menus::selection_actions;
use super::state::PanelState;
use super::style::{card, primary};
use crate::game::action::{Action, FileAction, LearnAction, TimeAction, ViewAction};
use crate::game::view::View;
use crate::text::{UserMessage, grouped, msg};

const MARGIN: f32 = 8.0;

/// Shows `contents` on a card inside `room`, and returns the height that it took.
fn pinned(
    egui_ctx: &Context,
    id: &str,
    room: Rect,
    align: Align2,
    contents: impl FnOnce(&mut Ui),
) -> f32 {
    let area = Area::new(egui::Id::new(id))
        .pivot(align)
        .fixed_pos(align.pos_in_rect(&room))
        .movable(false)
        .fade_in(false);
    let shown = area.show(egui_ctx, |ui| {
        card(egui_ctx).show(ui, |ui| {
            ui.set_max_width((room.width() - 24.0).clamp(40.0, 640.0));
            contents(ui);
        })
    });
    shown.response.rect.height() + 6.0
}

pub fn floating_ui(
    egui_ctx: &Context,
    board: Rect,
    ctx: &mut UiContext,
    game: &GameState,
    state: &mut PanelState,
    view: &View,
) {
    let mut room = board.shrink(MARGIN);
    if game.tools.selection.is_some() {
        room.max.y -= pinned(egui_ctx, "selection", room, Align2::CENTER_BOTTOM, |ui| {
            ui.horizontal_wrapped(|ui| {
                selection_actions()
                    .into_iter()
                    .for_each(|(id, key, action)| ctx.send_if(&ctx.button(ui, id, key), action));
                if ctx.button(ui, "keep", "").clicked() {
                    state.panels.keep_as = Some(String::new());
                }
            });
        });
    }
    for (is_shown, id) in [
        (game.tools.held.is_some(), "hint-held"),
        (game.tools.cursor.is_some(), "hint-cursor"),
    ] {
        if is_shown {
            room.max.y -= pinned(egui_ctx, id, room, Align2::CENTER_BOTTOM, |ui| {
                ui.label(ctx.word(id));
            });
        }
    }
    if !ctx.settings.has_played && game.tools.held.is_none() {
        room.max.y -= pinned(egui_ctx, "welcome", room, Align2::CENTER_BOTTOM, |ui| {
            ui.label(
                RichText::new(ctx.say(&msg!("first-hint", button = msg!(run_label(game)))))
                    .size(16.0),
            );
            ctx.send_if(&ui.link(ctx.word("offer-lessons")), LearnAction::Lesson(0));
        });
    }
    notices_ui(egui_ctx, room, ctx, game, state);
    lost_cells_ui(egui_ctx, board, ctx, game, view);
}

fn notices_ui(
    egui_ctx: &Context,
    mut room: Rect,
    ctx: &mut UiContext,
    game: &GameState,
    state: &mut PanelState,
) {
    let timeline = &game.history.timeline;
    let jump = game.simulation.jump.map(|(from, target)| {
        let done = timeline
            .offset_of(&game.grid)
            .min(target)
            .saturating_sub(from) as f32
            / (target - from) as f32;
        (
            msg!(
                "going-to",
                generation = grouped(timeline.generation_at(target))
            ),
            done,
            Some(TimeAction::Stop.into()),
        )
    });
    let jobs = state.files.jobs.iter().map(|job| {
        (
            job.label.clone(),
            job.progress(),
            job.is_optional.then(|| FileAction::Cancel.into()),
        )
    });
    let work: Vec<(UserMessage, f32, Option<Action>)> = jump.into_iter().chain(jobs).collect();
    // Work that ends in a moment would only flash its card.
    let is_slow =
        egui_ctx.animate_bool_with_time(egui::Id::new("working"), !work.is_empty(), 0.3) >= 1.0;
    for (index, (label, done, cancel)) in work.into_iter().enumerate().filter(|_| is_slow) {
        room.min.y += pinned(
            egui_ctx,
            &format!("work {index}"),
            room,
            Align2::CENTER_TOP,
            |ui| {
                ui.label(ctx.say(&label));
                ui.horizontal(|ui| {
                    ui.add(
                        egui::ProgressBar::new(done)
                            .desired_width(200.0)
                            .desired_height(8.0)
                            .fill(primary(ctx.colours.is_dark).0),
                    );
                    cancel
                        .into_iter()
                        .for_each(|cancel| ctx.send_if(&ctx.button(ui, "cancel", ""), cancel));
                });
            },
        );
    }
    let mut index = 0;
    state.notices.0.retain(|notice| {
        let mut stays = notice
            .expires
            .is_none_or(|expires| Instant::now() < expires);
        index += 1;
        room.min.y += pinned(
            egui_ctx,
            &format!("notice {index} {}", notice.text.id),
            room,
            Align2::CENTER_TOP,
            |ui| {
                let is_problem = notice.expires.is_none();
                ui.colored_label(
                    if is_problem {
                        colour(ctx.colours.accent)
                    } else {
                        ui.visuals().text_color()
                    },
                    ctx.say(&notice.text),
                );
                stays &= !(is_problem && ctx.button(ui, "dismiss", "").clicked());
            },
        );
        stays
    });
}

fn lost_cells_ui(
    egui_ctx: &Context,
    board: Rect,
    ctx: &mut UiContext,
    game: &GameState,
    view: &View,
) {
    let cells = &game.grid.pattern.cells;
    let Some(bounds) = cells.bounds().filter(|_| !cells.has_any_in(view.visible())) else {
        return;
    };
    let offset = view
        .offset_to(if view.visible().contains(bounds.centre()) {
            bounds.corner()
        } else {
            bounds.centre()
        })
        .normalize_or_zero();
    let towards = vec2(offset.x as f32, offset.y as f32);
    let reach = (board.size() / 2.0 - vec2(30.0, 30.0)) / towards.abs().max(vec2(1e-6, 1e-6));
    let area = Area::new(egui::Id::new("lost"))
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(board.center() + towards * reach.min_elem());
    area.movable(false).show(egui_ctx, |ui| {
        let (place, response) = ui.allocate_exact_size(vec2(38.0, 38.0), Sense::click());
        ui.painter().circle(
            place.center(),
            18.0,
            ui.visuals().window_fill,
            ui.visuals().window_stroke,
        );
        arrowhead(
            ui.painter(),
            place.center() + towards * 11.0,
            towards,
            16.0,
            colour(ctx.colours.accent),
        );
        ctx.send_if(
            &response.on_hover_text(ctx.word("off-screen")),
            ViewAction::Fit,
        );
    });
}
