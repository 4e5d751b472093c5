//! Buttons for guessing how a lesson's board will end, and whether the guess was right.

use bevy_egui::egui::{Id, RichText, Ui};
use egui_phosphor::regular as icons;

use crate::catalog::Ending;
use crate::game::action::TimeAction;
use crate::game::document::{Document, DocumentId, LessonState};
use crate::game::ui::context::UiContext;

/// Each answer, with its message and its icon.
const ANSWERS: [(Ending, &str, &str); 4] = [
    (Ending::Extinct, "guess-extinct", icons::WIND),
    (Ending::Still, "guess-still", icons::SQUARES_FOUR),
    (
        Ending::Oscillator,
        "guess-oscillator",
        icons::ARROWS_CLOCKWISE,
    ),
    (Ending::Settled, "guess-settled", icons::PAPER_PLANE_TILT),
];

/// Where egui keeps the guess for a step. It is only for show, so it needn't outlast the game.
fn guess_id(document: DocumentId, step: usize) -> Id {
    Id::new(("guess", document, step))
}

/// A guess also starts the run. It can be made only before that.
pub fn guess_buttons_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    document: &Document,
    state: &LessonState,
) {
    let id = guess_id(document.id(), state.step);
    let guess: Option<Ending> = ui.data(|data| data.get_temp(id));
    let has_run = document.offset() > 0 || document.simulation().is_running();
    ui.horizontal_wrapped(|ui| {
        for (ending, label, icon) in ANSWERS {
            if has_run {
                if guess == Some(ending) {
                    ui.weak(format!("{icon}  {}?", ctx.word(label)));
                }
                continue;
            }
            let button = ctx.icon_button(ui, label, icon, None);
            if button.clicked() {
                button.surrender_focus();
                ui.data_mut(|data| data.insert_temp(id, ending));
                ctx.send(TimeAction::ToggleRun);
            }
        }
    });
}

/// Says how the guess of the step before went, if there was one.
pub fn guess_result_ui(ui: &mut Ui, ctx: &UiContext, document: &Document, state: &LessonState) {
    let Some(step) = state.step.checked_sub(1) else {
        return;
    };
    let guess: Option<Ending> = ui.data(|data| data.get_temp(guess_id(document.id(), step)));
    if guess.is_none() {
        return;
    }
    if guess == state.lesson().steps[step].guess {
        let praise = format!("{} {}", icons::STAR, ctx.word("guess-right"));
        ui.label(RichText::new(praise).heading().color(ctx.accent_colour()));
    } else {
        ui.label(RichText::new(ctx.word("guess-wrong")).heading());
    }
}
