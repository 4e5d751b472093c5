//! The census panel: a row for each kind of object on the board.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Label, Layout, Rect, RichText, ScrollArea, Sense, TextStyle, Ui, UiBuilder, Vec2, vec2,
};

use super::context::UiContext;
use super::game_state::GameState;
use super::paint::colour;
use super::thumbnail::{paint_thumbnail, thumbnail_colours};
use crate::analysis::Census;
use crate::catalog::{gun_name, gun_rows, object_name};
use crate::game::action::ViewAction;
use crate::game::thumbnail::Thumbnail;
use crate::life::{self, Cell, Cells, Pattern, Rule};
use crate::text::{grouped, msg, quoted};

/// In points. It has room for the name's lines and the count.
const ROW_HEIGHT: f32 = 56.0;
const PICTURE_SIZE: f32 = 36.0;
const MAX_NAME_LINES: usize = 2;
const CORNER_RADIUS: f32 = 6.0;

/// What a row shows about one kind of object.
struct CensusRow<'a> {
    /// What it is highlighted by: its apgcode, or the key of a row of guns.
    key: &'a str,
    name: String,
    /// The small print of its tooltip.
    detail: String,
    /// The cells of each of its objects.
    objects: Vec<&'a [Cell]>,
    thumbnail: Thumbnail,
}

/// `highlighted` is the key of the row that was clicked.
pub fn census_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    highlighted: &mut Option<String>,
) {
    ui.heading(ctx.word("census"));
    if game.grid.hides_answers() {
        ui.weak(ctx.word("judge-census-hidden"));
        return;
    }
    match &game.grid.analysis().census {
        Some((pattern, Ok(census))) => {
            summary_ui(ui, ctx, pattern, census);
            let visible = game.grid.view.visible();
            rows_ui(ui, ctx, &pattern.rule, census, visible, highlighted);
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
    ctx: &mut UiContext,
    rule: &Rule,
    census: &Census,
    visible: life::Rect,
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
                    objects: row.guns.iter().map(|gun| &gun.cells[..]).collect(),
                    thumbnail: thumbnail_of(&gun.cells, rule),
                }
            } else {
                let row = &census.rows[index - gun_rows.len()];
                let orbit = &row.objects[0].orbit;
                CensusRow {
                    key: &row.apgcode,
                    name: ctx.say(&object_name(&row.apgcode, orbit, rule)),
                    detail: ctx.say(&msg!("thing-code", code = quoted(&row.apgcode))),
                    objects: row.objects.iter().map(|object| &object.cells[..]).collect(),
                    thumbnail: thumbnail_of(&orbit.phases[0], rule),
                }
            };
            let was_chosen = row_ui(ui, ctx, &shown, highlighted);
            if was_chosen && let Some(cell) = nearest_if_none_shows(&shown.objects, visible) {
                ctx.send(ViewAction::GoTo(cell));
            }
        }
    });
}

/// The cell of `objects` that is nearest to the middle of the view, unless any is in view already.
fn nearest_if_none_shows(objects: &[&[Cell]], visible: life::Rect) -> Option<Cell> {
    let cells = || objects.iter().copied().flatten().copied();
    if cells().any(|cell| visible.contains(cell)) {
        return None;
    }
    let middle = visible.centre();
    cells().min_by_key(|&(x, y)| x.abs_diff(middle.0).max(y.abs_diff(middle.1)))
}

fn thumbnail_of(cells: &[Cell], rule: &Rule) -> Thumbnail {
    let cells: Cells = cells.iter().copied().collect();
    Thumbnail::of(&cells, rule)
}

/// Returns whether a click has just highlighted the row.
fn row_ui(ui: &mut Ui, ctx: &UiContext, row: &CensusRow, highlighted: &mut Option<String>) -> bool {
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let (area, response) = ui.allocate_exact_size(size, Sense::click());
    let is_highlighted = highlighted.as_deref() == Some(row.key);

    let painter = ui.painter();
    if is_highlighted {
        painter.rect_filled(area, CORNER_RADIUS, ui.visuals().selection.bg_fill);
    } else if response.hovered() || response.has_focus() {
        painter.rect_filled(area, CORNER_RADIUS, ui.visuals().faint_bg_color);
    }
    let picture = Rect::from_min_size(area.min + vec2(2.0, 3.0), Vec2::splat(PICTURE_SIZE));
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
    response.clicked() && !is_highlighted
}

fn name_and_count_ui(ui: &mut Ui, ctx: &UiContext, row: &CensusRow) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let font = TextStyle::Body.resolve(ui.style());
    let ink = ui.visuals().text_color();
    let mut job = LayoutJob::simple(row.name.clone(), font, ink, ui.available_width());
    job.wrap.max_rows = MAX_NAME_LINES;
    // The row takes the clicks, and has a tooltip of its own.
    let name = Label::new(job)
        .wrap()
        .selectable(false)
        .show_tooltip_when_elided(false);
    ui.add(name);
    let count = format!("× {}", ctx.language.number(row.objects.len()));
    ui.label(RichText::new(count).weak());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_goes_to_the_nearest_object_only_if_it_shows_none() {
        let visible = life::Rect::sized((0, 0), 10, 10);
        let far: &[Cell] = &[(-900, 5)];
        let near: &[Cell] = &[(41, 30), (40, 30)];
        let shown: &[Cell] = &[(9, 9), (10, 9)];
        assert_eq!(nearest_if_none_shows(&[far, near], visible), Some((40, 30)));
        assert_eq!(nearest_if_none_shows(&[far, shown], visible), None);
    }
}
