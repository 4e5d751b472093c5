//! The graph of population against generation. A click on it goes to that generation.

use bevy_egui::egui::{Response, Ui};
use egui_plot::{GridInput, GridMark, Line, Plot, VLine};
use num_traits::ToPrimitive as _;

use super::context::UiContext;
use super::game_state::GameState;
use super::widgets::show_tooltip_above;
use crate::game::action::TimeAction;
use crate::game::history::GenerationOffset;
use crate::text::{grouped, msg};

/// From this generation on, the labels would all round to the same number, so they count from the
/// start of the timeline instead.
const MIN_RELATIVE_GENERATION: f64 = 1e7;
/// The fewest generations across the graph, so that a new timeline has an axis to show.
const MIN_GENERATIONS_SHOWN: GenerationOffset = 10;
/// The population's marks, counting the one at zero. That is enough to reach the top.
const POPULATION_MARK_COUNT: u32 = 4;
/// The spacing that egui_plot is told the marks have, as a share of the graph's height. It hides
/// the labels of marks that it takes to be close together.
const POPULATION_MARK_STEP: f64 = 0.6;

/// How the timeline's offsets are shown along the bottom.
#[derive(Clone, Copy)]
struct GenerationAxis {
    /// The value on the axis at offset 0.
    origin: f64,
    /// Put before each label.
    prefix: &'static str,
}

impl GenerationAxis {
    fn of(game: &GameState) -> Self {
        let first_generation = game.grid.history().timeline.generation_at(0);
        let origin = first_generation.to_f64().unwrap_or(0.0);
        if origin < MIN_RELATIVE_GENERATION {
            Self { origin, prefix: "" }
        } else {
            Self {
                origin: 0.0,
                prefix: "+",
            }
        }
    }
}

pub fn graph_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let timeline = &game.grid.history().timeline;
    let axis = GenerationAxis::of(game);
    let last_offset = timeline.end.max(timeline.start() + MIN_GENERATIONS_SHOWN);
    let max_x = axis.origin + last_offset as f64;
    let current_x = axis.origin + game.grid.offset() as f64;

    let population_line = Line::new("", population_points(game, axis))
        .color(ctx.primary_colour())
        .width(1.5)
        .fill(0.0);
    let current_line = VLine::new("", current_x).color(ctx.accent_colour());
    let shown = empty_plot(ctx, axis, max_x).show(ui, move |plot| {
        plot.line(population_line);
        plot.vline(current_line);
        plot.pointer_coordinate()
    });

    let Some(pointer) = shown.inner else {
        return;
    };
    let pointed_offset = (pointer.x - axis.origin).round();
    if shown.response.clicked() || shown.response.dragged() {
        let offset = (pointed_offset as GenerationOffset).clamp(timeline.start(), timeline.end);
        ctx.send(TimeAction::GoTo(timeline.generation_at(offset)));
    }
    show_sample_tooltip(&shown.response, ctx, game, pointed_offset);
}

fn population_points(game: &GameState, axis: GenerationAxis) -> Vec<[f64; 2]> {
    let timeline = &game.grid.history().timeline;
    let start = timeline.start() as f64;
    let mut points = Vec::new();
    for &[offset, population] in timeline.samples.points().iter() {
        if offset >= start {
            points.push([axis.origin + offset, population]);
        }
    }
    points
}

/// A plot with its axes set up, which the player can't pan or zoom.
fn empty_plot(ctx: &UiContext, axis: GenerationAxis, max_x: f64) -> Plot<'_> {
    Plot::new("population")
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .show_x(false)
        .show_y(false)
        .include_y(0.0)
        .include_x(max_x)
        .x_axis_formatter(move |mark, _| axis_label(ctx, axis.prefix, mark.value))
        .y_axis_formatter(move |mark, _| axis_label(ctx, "", mark.value))
        .y_axis_min_width(36.0)
        .y_grid_spacer(population_marks)
        .show_grid([false, true])
}

/// Generations and populations are whole and never negative, so other marks get no label.
fn axis_label(ctx: &UiContext, prefix: &str, value: f64) -> String {
    if value >= 0.0 && value.fract() == 0.0 {
        format!("{prefix}{}", ctx.rough_number(value))
    } else {
        String::new()
    }
}

/// egui_plot's own marks are too far apart for a plot this low to label any but 0.
fn population_marks(input: GridInput) -> Vec<GridMark> {
    let (_, max_y) = input.bounds;
    let max_population = max_y.max(1.0);
    let gap = gap_between_marks(max_population);
    (0..POPULATION_MARK_COUNT)
        .map(|index| GridMark {
            value: gap * f64::from(index),
            step_size: max_population * POPULATION_MARK_STEP,
        })
        .collect()
}

/// Half of the graph's height, rounded down to one significant figure, and at least one cell.
fn gap_between_marks(max_population: f64) -> f64 {
    let half = max_population / 2.0;
    let power_of_ten = 10f64.powf(half.log10().floor());
    let first_figure = (half / power_of_ten).floor();
    (first_figure * power_of_ten).max(1.0)
}

/// Gives the figures of the first sample at or after the pointer.
fn show_sample_tooltip(plot: &Response, ctx: &UiContext, game: &GameState, pointed_offset: f64) {
    let timeline = &game.grid.history().timeline;
    let mut samples = timeline.samples.points().iter().copied();
    let Some([offset, population]) = samples.find(|&[offset, _]| offset >= pointed_offset) else {
        return;
    };
    show_tooltip_above(plot, || {
        let generation = timeline.generation_at(offset as GenerationOffset);
        let first_line = msg!("status-generation", generation = grouped(generation));
        let second_line = msg!("status-population", population = grouped(population));
        format!("{}\n{}", ctx.say(&first_line), ctx.say(&second_line))
    });
}

#[cfg(test)]
mod tests {
    use super::gap_between_marks;

    #[test]
    fn population_marks_are_round_numbers() {
        assert_eq!(gap_between_marks(1.0), 1.0);
        assert_eq!(gap_between_marks(9.0), 4.0);
        assert_eq!(gap_between_marks(750.0), 300.0);
    }
}
