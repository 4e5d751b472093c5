//! The census and the population graph.

use bevy_egui::egui::{self, Label, Layout, RichText, Sense, Ui, vec2};
use egui_plot::{Line, Plot, VLine};

use super::context::{UiContext, colour, tip_above};
use super::game_state::GameState;
use super::style::primary;
use crate::catalog::by_apgcode;
use crate::game::action::TimeAction;
use crate::game::thumbnail::Thumbnail;
use crate::text::{grouped, msg};

const ROW_HEIGHT: f32 = 40.0;

pub fn census_ui(ui: &mut Ui, ctx: &UiContext, game: &GameState, highlighted: &mut Option<String>) {
    ui.heading(ctx.word("census"));
    let (pattern, census) = match &game.analysis.census {
        Some((pattern, Ok(census))) => (pattern, census),
        Some((_, Err(problem))) => {
            ui.weak(ctx.say(problem));
            return;
        }
        None => {
            ui.weak(ctx.word("census-counting"));
            return;
        }
    };
    ui.weak(ctx.say(&msg!(
        "status-generation",
        generation = grouped(&pattern.generation)
    )));
    if census.restless > 0 {
        ui.weak(ctx.say(&msg!("census-changing", count = grouped(census.restless))));
    } else if census.rows.is_empty() {
        ui.weak(ctx.word("census-empty"));
    }
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        ROW_HEIGHT,
        census.rows.len(),
        |ui, range| {
            for row in &census.rows[range] {
                let (place, response) =
                    ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
                let is_chosen = highlighted.as_ref() == Some(&row.apgcode);
                if is_chosen || response.hovered() || response.has_focus() {
                    ui.painter().rect_filled(
                        place,
                        6.0,
                        if is_chosen {
                            ui.visuals().selection.bg_fill
                        } else {
                            ui.visuals().faint_bg_color
                        },
                    );
                }
                let picture =
                    egui::Rect::from_min_size(place.min, vec2(ROW_HEIGHT, ROW_HEIGHT)).shrink(2.0);
                ui.painter()
                    .rect_filled(picture, 6.0, colour(ctx.thumbnail_colours().ground));
                ctx.thumbnail(
                    ui.painter(),
                    picture.shrink(3.0),
                    &Thumbnail::of(&row.objects[0].orbit.phases[0].iter().copied().collect()),
                );
                let text = egui::UiBuilder::new().max_rect(
                    place
                        .with_min_x(picture.right() + 8.0)
                        .shrink2(vec2(0.0, 3.0)),
                );
                let text = &mut ui.new_child(text.layout(Layout::top_down(egui::Align::Min)));
                text.spacing_mut().item_spacing.y = 0.0;
                let name = by_apgcode(&row.apgcode, &pattern.rule)
                    .map_or(row.apgcode.clone(), |entry| ctx.say(&entry.name()));
                text.add(Label::new(name).truncate().show_tooltip_when_elided(false));
                text.label(
                    RichText::new(format!("× {}", ctx.language.number(row.objects.len()))).weak(),
                );
                if response.on_hover_text(&row.apgcode).clicked() {
                    *highlighted = (!is_chosen).then(|| row.apgcode.clone());
                }
            }
        },
    );
}

pub fn graph_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let timeline = &game.history.timeline;
    let first = num_traits::ToPrimitive::to_f64(&timeline.generation_at(0)).unwrap_or(0.0);
    // Far out, every label would round to the same number, so they count from the start instead.
    let (first, sign) = if first < 1e7 { (first, "") } else { (0.0, "+") };
    let (start, end, now) = (
        timeline.start(),
        timeline.end,
        timeline.offset_of(&game.grid),
    );
    let points: Vec<[f64; 2]> = timeline
        .samples
        .iter()
        .filter(|sample| sample[0] >= start as f64)
        .map(|&[offset, cells]| [first + offset, cells])
        .collect();
    let label = |sign: &str, value: f64| {
        if value >= 0.0 && value.fract() == 0.0 {
            format!("{sign}{}", ctx.rough(value))
        } else {
            String::new()
        }
    };
    let plot = Plot::new("population")
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .show_x(false)
        .show_y(false);
    let plot = plot
        .include_y(0.0)
        .include_x(first + end.max(start + 10) as f64)
        .x_axis_formatter(|mark, _| label(sign, mark.value))
        .y_axis_formatter(|mark, _| label("", mark.value))
        .y_axis_min_width(36.0);
    // The usual marks are too far apart for a plot this low to label any but 0.
    let heights = |input: egui_plot::GridInput| {
        let top = input.bounds.1.max(1.0);
        let power = 10f64.powf((top / 2.0).log10().floor());
        let gap = ((top / 2.0 / power).floor() * power).max(1.0);
        (0..4)
            .map(|step| egui_plot::GridMark {
                value: gap * f64::from(step),
                step_size: top * 0.6,
            })
            .collect()
    };
    let shown = plot
        .y_grid_spacer(heights)
        .show_grid([false, true])
        .show(ui, |plot| {
            plot.line(
                Line::new("", points)
                    .color(primary(ctx.colours.is_dark).0)
                    .width(1.5)
                    .fill(0.0),
            );
            plot.vline(VLine::new("", first + now as f64).color(colour(ctx.colours.accent)));
            plot.pointer_coordinate()
        });
    let Some(pointed) = shown.inner.map(|point| (point.x - first).round()) else {
        return;
    };
    if shown.response.clicked() || shown.response.dragged() {
        ctx.send(TimeAction::GoTo(
            timeline.generation_at((pointed as u128).clamp(start, end)),
        ));
    }
    if let Some(&[offset, cells]) = timeline.samples.iter().find(|sample| sample[0] >= pointed) {
        tip_above(&shown.response, || {
            let generation = msg!(
                "status-generation",
                generation = grouped(timeline.generation_at(offset as u128))
            );
            format!(
                "{}\n{}",
                ctx.say(&generation),
                ctx.say(&msg!("status-population", population = grouped(cells)))
            )
        });
    }
}
