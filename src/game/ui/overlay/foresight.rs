//! What a placement would do: its outcome on the board, and the label that tells it.

use bevy_egui::egui::Stroke;
use egui_phosphor::regular as icons;

use super::canvas::Canvas;
use super::ghost::{paint_ghost, paint_outcome};
use super::outcome_label::{OutcomeLabel, paint_blank_label};
use crate::analysis::{Effect, Prospect};
use crate::catalog::effect_message;
use crate::game::building::Forecast;
use crate::game::tools::Landing;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::tone::Tone;
use crate::life::{Cells, Rect};
use crate::text::msg;

const REGION_OPACITY: f32 = 0.06;
const REGION_OUTLINE_WIDTH: f32 = 1.5;
/// The ring round the point of contact is this many cells in radius, within these limits in points.
const CONTACT_RADIUS: f32 = 1.2;
const MIN_CONTACT_RADIUS: f32 = 5.0;
const MAX_CONTACT_RADIUS: f32 = 16.0;
const CONTACT_OPACITY: f32 = 0.7;

/// The answer that is on show, and the ghost that it is about.
pub struct Preview<'a> {
    forecast: Forecast<'a>,
    ghost: Rect,
    /// Whether the ghost is heading down, so that its arrow and its outcome are below it.
    is_heading_down: bool,
}

impl<'a> Preview<'a> {
    /// That of the fit that is pointed at, or else that of what is in hand.
    pub fn of(ctx: &UiContext, game: &GameState<'a>) -> Option<Self> {
        let grid = game.grid;
        if let Some(fit) = grid.shown_fit() {
            let ghost = fit.cells.bounds()?;
            let outcome = fit.outcome.cells.bounds();
            return Some(Self {
                forecast: Forecast::Known(&fit.outcome),
                ghost,
                is_heading_down: outcome.is_some_and(|area| area.bottom > ghost.bottom),
            });
        }
        if !ctx.settings.foresight {
            return None;
        }
        let forecast = grid.forecast()?;
        let (cells, offset, heading) = match grid.tools.drag_offset {
            Some(offset) => (grid.selected_cells()?, offset, None),
            None => {
                let held = grid.tools.held.as_ref()?;
                (held.cells.clone(), grid.pointed_cell()?, held.heading)
            }
        };
        let ghost = cells.translated(offset)?.bounds()?;
        // Wholly beyond a wall, nothing would land.
        ghost.intersection(grid.topology().area())?;
        Some(Self {
            forecast,
            ghost,
            is_heading_down: heading.is_some_and(|(_, dy)| dy > 0),
        })
    }

    /// Paints what will be left, and rings the place where the reaction begins.
    pub fn paint_outcome(&self, canvas: &Canvas, game: &GameState) {
        let Forecast::Known(outcome) = self.forecast else {
            return;
        };
        paint_outcome(canvas, &outcome.cells, &game.grid.pattern().rule);
        // A ring on the ghost itself would only hide it.
        if let Some(contact) = outcome.contact
            && !self.ghost.grown(2).contains(contact)
        {
            let radius =
                (canvas.cell_size * CONTACT_RADIUS).clamp(MIN_CONTACT_RADIUS, MAX_CONTACT_RADIUS);
            let stroke = Stroke::new(1.5, canvas.faded(canvas.accent_colour(), CONTACT_OPACITY));
            let centre = canvas.centre_of(contact);
            canvas.painter.circle_stroke(centre, radius, stroke);
        }
    }

    pub fn paint_label(&self, canvas: &Canvas, ctx: &UiContext, game: &GameState) {
        let egui_ctx = canvas.painter.ctx();
        let style = egui_ctx.global_style();
        let remark = |icon: &'static str, text: String| OutcomeLabel {
            tone: Tone::quiet(icon, &style.visuals),
            text,
            note: None,
            is_quiet: true,
        };
        let ghost = canvas.ui_from_cells(self.ghost);
        let label = match self.forecast {
            Forecast::Known(outcome) => OutcomeLabel {
                tone: Tone::of(&outcome.effect, ctx, &style.visuals),
                text: ctx.say(&effect_message(&outcome.effect, &game.grid.pattern().rule)),
                note: delay_note(ctx, outcome),
                is_quiet: outcome.effect == Effect::TouchesNothing,
            },
            Forecast::Running => remark(icons::PAUSE, ctx.word("foresight-running")),
            Forecast::TooHard => remark(icons::QUESTION, ctx.word("foresight-too-hard")),
            Forecast::Pending { is_late: true } => {
                remark(icons::HOURGLASS_MEDIUM, ctx.word("foresight-looking"))
            }
            Forecast::Pending { is_late: false } => {
                // The answer is probably a frame away, which is sooner than a sleeping window looks.
                egui_ctx.request_repaint();
                paint_blank_label(canvas, ghost, self.is_heading_down);
                return;
            }
        };
        label.paint(canvas, ghost, self.is_heading_down);
    }
}

/// When the outcome is reached, unless that is at once or isn't known.
fn delay_note(ctx: &UiContext, outcome: &Prospect) -> Option<String> {
    if outcome.after == 0 || outcome.effect == Effect::Changing {
        return None;
    }
    Some(ctx.say(&msg!("foresight-after", count = outcome.after)))
}

/// Outlines the region of Find a fit.
pub fn paint_fit_region(canvas: &Canvas, game: &GameState) {
    let Some(search) = game.grid.fit_search() else {
        return;
    };
    let accent = canvas.accent_colour();
    canvas.fill(search.region(), canvas.faded(accent, REGION_OPACITY));
    canvas.dashed_outline(search.region(), Stroke::new(REGION_OUTLINE_WIDTH, accent));
}

/// Paints the ghost of the fit that is pointed at.
pub fn paint_shown_fit(canvas: &Canvas, game: &GameState) {
    if let Some(fit) = game.grid.shown_fit() {
        let landing = Landing {
            fits: fit.cells.clone(),
            lost: Cells::default(),
        };
        paint_ghost(canvas, &landing, &game.grid.pattern().rule);
    }
}
