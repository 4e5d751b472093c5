//! The slider that goes to any generation that the board has been through. Once there is a run on
//! it, its ends are numbered, and a mark stands at each generation in which the board was edited.

use bevy_egui::egui::{Align2, FontId, Rangef, Response, Sense, Stroke, Ui, remap_clamp, vec2};
use num_traits::ToPrimitive as _;

use crate::game::action::TimeAction;
use crate::game::history::{GenerationOffset, Timeline};
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::widgets::{SLIDER_END_INSET, show_tooltip_above, slider_ui};
use crate::text::{grouped, msg};

const ROW_HEIGHT: f32 = 14.0;
const NUMBER_FONT: FontId = FontId::proportional(11.5);
/// The last generation has a fixed space, so that the slider stays in place while it counts.
const END_NUMBER_WIDTH: f32 = 56.0;
const MARK_WIDTH: f32 = 2.0;
const MARK_HEIGHT: f32 = 10.0;
/// The mouse goes to an edit from this many points away. On a long run it could never hit one.
const SNAP_DISTANCE: f32 = 3.0;

pub fn timeline_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let timeline = &game.grid.history().timeline;
    let start = timeline.start();
    // These count generations from the left end of the slider.
    let length = timeline.end - start;
    // During a jump the handle stays where the player put it, while the board catches up.
    let current = game.grid.destination().saturating_sub(start);
    let mut position = current.min(length) as f64 / (length as f64).max(1.0);

    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    ui.spacing_mut().slider_rail_height = 4.0;
    if length == 0 {
        ui.spacing_mut().slider_width = ui.available_width();
        ui.add_enabled_ui(false, |ui| slider_ui(ui, &mut position));
        return;
    }

    number_ui(ui, ctx, timeline, start, 0.0);
    let reserved = END_NUMBER_WIDTH + ui.spacing().item_spacing.x;
    ui.spacing_mut().slider_width = (ui.available_width() - reserved).max(ROW_HEIGHT);
    let slider = slider_ui(ui, &mut position);
    number_ui(ui, ctx, timeline, timeline.end, END_NUMBER_WIDTH);

    let rail = Rail::of(&slider, timeline);
    let stroke = Stroke::new(MARK_WIDTH, ctx.accent_colour());
    let heights = Rangef::point(slider.rect.center().y).expand(MARK_HEIGHT / 2.0);
    for edit in rail.edits() {
        ui.painter().vline(rail.x_of(edit), heights, stroke);
    }
    if let Some(pointer) = slider.hover_pos() {
        show_tooltip_above(&slider, || rail.describe(pointer.x, ctx));
    }

    let mouse = slider.interact_pointer_pos();
    let snapped = mouse.and_then(|mouse| rail.edit_near(mouse.x));
    let chosen = snapped.unwrap_or(rail.offset_at(position));
    if slider.changed() && chosen != start + current {
        ctx.send(TimeAction::GoTo(timeline.generation_at(chosen)));
    }
}

/// The generation at `offset`, in a space that is at least `min_width` points wide.
fn number_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    timeline: &Timeline,
    offset: GenerationOffset,
    min_width: f32,
) {
    let generation = timeline.generation_at(offset).to_f64().unwrap_or(f64::MAX);
    let colour = ui.visuals().weak_text_color();
    let text = ctx.rough_number(generation);
    let galley = ui.painter().layout_no_wrap(text, NUMBER_FONT, colour);
    let size = vec2(galley.size().x.max(min_width), ROW_HEIGHT);
    let (area, _) = ui.allocate_exact_size(size, Sense::hover());
    let place = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), area);
    ui.painter().galley(place.min, galley, colour);
}

/// Where the generations of a timeline are along its slider.
struct Rail<'a> {
    timeline: &'a Timeline,
    /// From the handle's leftmost place to its rightmost.
    span: Rangef,
}

impl<'a> Rail<'a> {
    fn of(slider: &Response, timeline: &'a Timeline) -> Self {
        let inset = slider.rect.height() * SLIDER_END_INSET;
        Self {
            timeline,
            span: slider.rect.x_range().shrink(inset),
        }
    }

    fn length(&self) -> GenerationOffset {
        self.timeline.end - self.timeline.start()
    }

    /// The edits after the start, which is always one.
    fn edits(&self) -> impl Iterator<Item = GenerationOffset> {
        let start = self.timeline.start();
        let offsets = self.timeline.edits().map(|edit| edit.offset);
        offsets.filter(move |&offset| offset > start)
    }

    fn x_of(&self, offset: GenerationOffset) -> f32 {
        let share = (offset - self.timeline.start()) as f64 / self.length() as f64;
        self.span.min + self.span.span() * share as f32
    }

    /// `position` is from 0 to 1.
    fn offset_at(&self, position: f64) -> GenerationOffset {
        let along = (position * self.length() as f64).round() as GenerationOffset;
        // A long timeline's length may be rounded up as a float.
        self.timeline.start() + along.min(self.length())
    }

    fn edit_near(&self, x: f32) -> Option<GenerationOffset> {
        let distance = |edit: GenerationOffset| (self.x_of(edit) - x).abs();
        self.edits()
            .filter(|&edit| distance(edit) <= SNAP_DISTANCE)
            .min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
    }

    /// Says where a click at `x` would go.
    fn describe(&self, x: f32, ctx: &UiContext) -> String {
        let generation_at = |offset| grouped(self.timeline.generation_at(offset));
        let place = match self.edit_near(x) {
            Some(edit) => msg!("edit-timeline-edit", generation = generation_at(edit)),
            None => {
                let position: f32 = remap_clamp(x, self.span, 0.0..=1.0);
                let offset = self.offset_at(f64::from(position));
                msg!("status-generation", generation = generation_at(offset))
            }
        };
        format!("{}\n{}", ctx.say(&place), ctx.word("timeline"))
    }
}
