//! The census panel: a row for each kind of object on the board.

use bevy_egui::egui::{
    Align, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2,
};

use super::context::UiContext;
use super::game_state::GameState;
use super::paint::colour;
use super::thumbnail::{paint_thumbnail, thumbnail_colours};
use crate::analysis::Census;
use crate::catalog::{gun_name, gun_rows, object_name};
use crate::game::thumbnail::Thumbnail;
use crate::life::{Cell, Cells, Pattern, Rule};
use crate::text::{grouped, msg, quoted};

const ROW_HEIGHT: f32 = 40.0;
const CORNER_RADIUS: f32 = 6.0;

/// What a row shows about one kind of object.
struct CensusRow<'a> {
    /// What it is highlighted by: its apgcode, or the key of a row of guns.
    key: &'a str,
    name: String,
    /// The small print of its tooltip.
    detail: String,
    count: usize,
    thumbnail: Thumbnail,
}

/// `highlighted` is the key of the row that was clicked.
pub fn census_ui(ui: &mut Ui, ctx: &UiContext, game: &GameState, highlighted: &mut Option<String>) {
    ui.heading(ctx.word("census"));
    if game.grid.hides_answers() {
        ui.weak(ctx.word("judge-census-hidden"));
        return;
    }
    match &game.grid.analysis().census {
        Some((pattern, Ok(census))) => {
            summary_ui(ui, ctx, pattern, census);
            rows_ui(ui, ctx, &pattern.rule, census, highlighted);
        }
        Some((_, Err(problem))) => {
            ui.weak(ctx.say(problem));
        }
        None => {
            ui.weak(ctx.word("census-counting"));
        }
    }
}

fn summary_ui(ui: &mut Ui, ctx: &UiContext, pattern: &Pattern, census: &Census) {
    let generation = grouped(&pattern.generation);
    ui.weak(ctx.say(&msg!("status-generation", generation = generation)));
    if census.restless > 0 {
        ui.weak(ctx.say(&msg!("census-changing", count = grouped(census.restless))));
    } else if census.rows.is_empty() && census.guns.is_empty() {
        ui.weak(ctx.word("census-empty"));
    }
}

fn rows_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    rule: &Rule,
    census: &Census,
    highlighted: &mut Option<String>,
) {
    let gun_rows = gun_rows(&census.guns, rule);
    let row_count = gun_rows.len() + census.rows.len();
    let scroll_area = ScrollArea::vertical().auto_shrink(false);
    scroll_area.show_rows(ui, ROW_HEIGHT, row_count, |ui, visible_rows| {
        for index in visible_rows {
            // Guns come first, since they make the rest.
            let shown = if let Some(row) = gun_rows.get(index) {
                let gun = row.guns[0];
                CensusRow {
                    key: &row.key,
                    name: ctx.say(&gun_name(gun, rule)),
                    detail: ctx.say(&msg!("thing-fires", period = grouped(gun.period))),
                    count: row.guns.len(),
                    thumbnail: thumbnail_of(&gun.cells, rule),
                }
            } else {
                let row = &census.rows[index - gun_rows.len()];
                let orbit = &row.objects[0].orbit;
                CensusRow {
                    key: &row.apgcode,
                    name: ctx.say(&object_name(&row.apgcode, orbit, rule)),
                    detail: ctx.say(&msg!("thing-code", code = quoted(&row.apgcode))),
                    count: row.objects.len(),
                    thumbnail: thumbnail_of(&orbit.phases[0], rule),
                }
            };
            row_ui(ui, ctx, &shown, highlighted);
        }
    });
}

fn thumbnail_of(cells: &[Cell], rule: &Rule) -> Thumbnail {
    let cells: Cells = cells.iter().copied().collect();
    Thumbnail::of(&cells, rule)
}

fn row_ui(ui: &mut Ui, ctx: &UiContext, row: &CensusRow, highlighted: &mut Option<String>) {
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let (area, response) = ui.allocate_exact_size(size, Sense::click());
    let is_highlighted = highlighted.as_deref() == Some(row.key);

    let painter = ui.painter();
    if is_highlighted {
        painter.rect_filled(area, CORNER_RADIUS, ui.visuals().selection.bg_fill);
    } else if response.hovered() || response.has_focus() {
        painter.rect_filled(area, CORNER_RADIUS, ui.visuals().faint_bg_color);
    }
    let picture = Rect::from_min_size(area.min, Vec2::splat(ROW_HEIGHT)).shrink(2.0);
    let background = colour(thumbnail_colours(ctx).ground);
    painter.rect_filled(picture, CORNER_RADIUS, background);
    paint_thumbnail(painter, ctx, picture.shrink(3.0), &row.thumbnail);

    let beside_picture = area.with_min_x(picture.right() + 8.0);
    let builder = UiBuilder::new()
        .max_rect(beside_picture.shrink2(vec2(0.0, 3.0)))
        .layout(Layout::top_down(Align::Min));
    let mut text_column = ui.new_child(builder);
    name_and_count_ui(&mut text_column, ctx, row);

    let response = response.on_hover_ui(|ui| {
        ui.label(row.name.as_str());
        ui.weak(row.detail.as_str());
    });
    if response.clicked() {
        *highlighted = if is_highlighted {
            None
        } else {
            Some(row.key.to_owned())
        };
    }
}

fn name_and_count_ui(ui: &mut Ui, ctx: &UiContext, row: &CensusRow) {
    ui.spacing_mut().item_spacing.y = 0.0;
    // The row has a tooltip of its own.
    let name = Label::new(row.name.as_str())
        .truncate()
        .show_tooltip_when_elided(false);
    ui.add(name);
    let count = format!("× {}", ctx.language.number(row.count));
    ui.label(RichText::new(count).weak());
}
