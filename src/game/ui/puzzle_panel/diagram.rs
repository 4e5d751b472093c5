//! A small picture of a puzzle's board: some cells, with the puzzle's zones round them.

use bevy_egui::egui::{self, Align2, Painter, Stroke, vec2};

use super::zone::{paint_zone, zone_colour};
use crate::catalog::{BoxKind, Puzzle};
use crate::game::thumbnail::{Thumbnail, dots_of};
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::hues::Hue;
use crate::game::ui::paint::{ShapeGroup, colour};
use crate::game::ui::thumbnail::{dots_area, paint_tinted_thumbnail, thumbnail_colours};
use crate::life::{Cells, Rect, Rule};

/// The points kept free round the frame, for the lines that lie outside their zones.
const MARGIN: f32 = 4.0;
const ZONE_LINE_WIDTH: f32 = 1.0;
/// Of the cells that show how things began.
const START_OPACITY: f32 = 0.45;
/// A question mark fills most of its area's shorter side, within these sizes in points.
const QUESTION_SHARE: f32 = 0.8;
const MIN_QUESTION_SIZE: f32 = 10.0;
const MAX_QUESTION_SIZE: f32 = 26.0;
/// In an area that has cells, it is a small badge on the corner.
const BADGE_RADIUS: f32 = 7.0;

pub struct Diagram {
    frame: Rect,
    cells: Thumbnail,
    zones: Vec<(BoxKind, Rect)>,
    /// In a picture of an ending, the given cells. Its build areas then have question marks.
    start: Option<Thumbnail>,
    /// The build areas that have cells in the picture.
    crowded: Vec<Rect>,
}

impl Diagram {
    /// The puzzle before any piece is placed, with all of a gate's inputs.
    pub fn of_start(puzzle: &Puzzle) -> Self {
        let frame = puzzle.frame();
        Self {
            frame,
            cells: cell_for_cell(&puzzle.reserved(), &puzzle.rule, frame),
            zones: puzzle.boxes(puzzle.firing_case()),
            start: None,
            crowded: Vec::new(),
        }
    }

    /// `ending` on the puzzle's board, with the build areas left for the player to work out.
    pub(super) fn of_ending(puzzle: &Puzzle, ending: &Cells, frame: Rect) -> Self {
        let case = puzzle.firing_case();
        let given = puzzle.given(case);
        let mut crowded = puzzle.areas.clone();
        crowded.retain(|&area| given.has_any_in(area) || ending.has_any_in(area));
        Self {
            frame,
            cells: cell_for_cell(ending, &puzzle.rule, frame),
            zones: puzzle.boxes(case),
            start: Some(cell_for_cell(&given, &puzzle.rule, frame)),
            crowded,
        }
    }

    /// Cells with nothing to say where on the board they are. `None` if there are none.
    pub(super) fn of_shape(cells: &Cells, rule: &Rule) -> Option<Self> {
        let frame = cells.bounds()?;
        Some(Self {
            frame,
            cells: cell_for_cell(cells, rule, frame),
            zones: Vec::new(),
            start: None,
            crowded: Vec::new(),
        })
    }

    pub fn paint(&self, painter: &Painter, ctx: &UiContext, area: egui::Rect, hue: Hue) {
        let area = area.shrink(MARGIN);
        let colours = thumbnail_colours(ctx);
        let dots = dots_area(painter, area, &self.cells);
        for &(kind, cells) in &self.zones {
            let zone = self.place_of(cells, dots);
            paint_zone(painter, &colours, kind, zone, ZONE_LINE_WIDTH);
        }
        if let Some(start) = &self.start {
            let group = ShapeGroup::begin(painter);
            paint_tinted_thumbnail(painter, ctx, area, start, Some(hue));
            group.fade(START_OPACITY);
        }
        paint_tinted_thumbnail(painter, ctx, area, &self.cells, Some(hue));

        for &(kind, cells) in &self.zones {
            if kind == BoxKind::Area && self.start.is_some() {
                let zone = self.place_of(cells, dots);
                let ink = zone_colour(kind, &colours);
                let (centre, size) = if self.crowded.contains(&cells) {
                    painter.circle(
                        zone.min,
                        BADGE_RADIUS,
                        colour(colours.ground),
                        Stroke::new(ZONE_LINE_WIDTH, ink),
                    );
                    (zone.min, MIN_QUESTION_SIZE)
                } else {
                    let size = (zone.size().min_elem() * QUESTION_SHARE).round();
                    (
                        zone.center(),
                        size.clamp(MIN_QUESTION_SIZE, MAX_QUESTION_SIZE),
                    )
                };
                painter.text(centre, Align2::CENTER_CENTER, "?", bold(size), ink);
            }
        }
    }

    /// Where `cells` are on screen, if the whole frame is at `dots`.
    fn place_of(&self, cells: Rect, dots: egui::Rect) -> egui::Rect {
        let pitch = dots.width() / self.frame.width() as f32;
        let column = cells.left - self.frame.left;
        let row = cells.top - self.frame.top;
        let corner = dots.min + vec2(column as f32, row as f32) * pitch;
        let size = vec2(cells.width() as f32, cells.height() as f32) * pitch;
        egui::Rect::from_min_size(corner, size)
    }
}

/// A thumbnail that merges no cells, so that zones line up with it. Puzzles are small enough.
fn cell_for_cell(cells: &Cells, rule: &Rule, frame: Rect) -> Thumbnail {
    let columns = frame.width() as usize;
    let rows = frame.height() as usize;
    Thumbnail {
        columns,
        rows,
        dots: dots_of(cells, rule, frame.corner(), 0, columns, rows),
        rule: rule.clone(),
        has_fixed_frame: true,
    }
}
