//! The cards that show how far long work has got: a jump to a generation, or a job on a file.

use bevy_egui::egui::{Id, ProgressBar, Ui};

use super::card_stack::CardStack;
use crate::game::action::{Action, FileAction, TimeAction};
use crate::game::files::{Files, Job};
use crate::game::simulation::Jump;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::text::{UserMessage, grouped, msg};

/// The seconds before the cards appear. Work that ends sooner would only flash its card.
const SHOW_DELAY: f32 = 0.3;

/// One piece of work that is under way.
struct Work {
    label: UserMessage,
    /// From 0 to 1.
    fraction_done: f32,
    /// What the Cancel button sends, if the work can be cancelled.
    cancel_action: Option<Action>,
}

pub fn progress_ui(cards: &mut CardStack, ctx: &mut UiContext, game: &GameState, files: &Files) {
    let mut all_work: Vec<Work> = Vec::new();
    all_work.extend(jump_work(game));
    all_work.extend(files.jobs.iter().map(file_work));

    // The animation serves as a timer, which reaches 1 when there has been work for long enough.
    let egui_ctx = cards.egui_ctx;
    let is_working = !all_work.is_empty();
    let timer = egui_ctx.animate_bool_with_time(Id::new("working"), is_working, SHOW_DELAY);
    if timer < 1.0 {
        return;
    }
    for (index, work) in all_work.into_iter().enumerate() {
        cards.add_at_top(&format!("work {index}"), |ui| work_ui(ui, ctx, work));
    }
}

fn jump_work(game: &GameState) -> Option<Work> {
    let Jump {
        from: start,
        target,
    } = game.grid.simulation().jump()?;
    let timeline = &game.grid.history().timeline;
    let reached = game.grid.offset().min(target);
    let target_generation = timeline.generation_at(target);
    Some(Work {
        label: msg!("going-to", generation = grouped(target_generation)),
        fraction_done: reached.saturating_sub(start) as f32 / (target - start) as f32,
        cancel_action: Some(Action::from(TimeAction::Stop)),
    })
}

fn file_work(job: &Job) -> Work {
    let cancel_action = if job.is_optional {
        Some(Action::from(FileAction::Cancel))
    } else {
        None
    };
    Work {
        label: job.label.clone(),
        fraction_done: job.progress(),
        cancel_action,
    }
}

fn work_ui(ui: &mut Ui, ctx: &mut UiContext, work: Work) {
    ui.label(ctx.say(&work.label));
    ui.horizontal(|ui| {
        let bar = ProgressBar::new(work.fraction_done)
            .desired_width(200.0)
            .desired_height(8.0)
            .fill(ctx.primary_colour());
        ui.add(bar);
        if let Some(action) = work.cancel_action
            && ctx.button(ui, "cancel", None).clicked()
        {
            ctx.send(action);
        }
    });
}
