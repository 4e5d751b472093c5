//! The picture of a puzzle's goal, which must not give the answer away.
//!
//! It is made from how the stored solution ends. Where the goal is a shape, such as a mended still
//! life or what a crash must leave, the shape is shown by itself, with nothing to say where it lies.
//! Where the goal is about places, or the solution's pieces stay on as machinery (an eater, a gun,
//! copper), the whole board is shown, and whatever was built in the areas gives way to question marks.
//! If that would leave nothing to see, the pieces that must survive are shown as they come in the tray.

use bevy_egui::egui::{self, Align2, FontId, Painter, Sense, Stroke, Ui, Vec2, vec2};
use egui_phosphor::regular as icons;

use super::diagram::Diagram;
use super::tile::TILE_CORNER_RADIUS;
use crate::catalog::{BoxKind, Puzzle};
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::hues::Hue;
use crate::game::ui::paint::colour;
use crate::game::ui::thumbnail::thumbnail_colours;
use crate::life::{Cells, Rect, RuleKind};
use crate::text::{UserMessage, msg};

/// How many cells a working machine may reach out of its area.
const MACHINE_REACH: i64 = 1;
/// The picture of a board takes in what is up to this many cells beyond it, such as a gun's gliders.
const BOARD_REACH: i64 = 10;
/// The picture of a shape leaves out ships that have flown further than this many cells.
const SHAPE_REACH: i64 = 70;
/// The cells between two pieces that are pictured side by side.
const SURVIVOR_GAP: i64 = 3;

// All in points.
const PADDING: f32 = 5.0;
const CAPTION_HEIGHT: f32 = 14.0;
const CAPTION_FONT_SIZE: f32 = 11.5;
const EMPTY_GRID_PITCH: f32 = 12.0;
const EMPTY_FONT_SIZE: f32 = 15.0;

pub struct GoalPicture {
    /// `None` for an empty board.
    diagram: Option<Diagram>,
    caption: UserMessage,
}

impl GoalPicture {
    pub fn of(puzzle: &Puzzle) -> Self {
        if let Some(survivors) = lone_survivors(puzzle) {
            return Self {
                diagram: Diagram::of_shape(&survivors, &puzzle.rule),
                caption: msg!("solving-goal-survivors"),
            };
        }
        let diagram = if needs_whole_board(puzzle) {
            let ending = ending_without_answer(puzzle);
            let frame = frame_of(puzzle, &ending);
            Some(Diagram::of_ending(puzzle, &ending, frame))
        } else {
            let near = puzzle.frame().grown(SHAPE_REACH);
            Diagram::of_shape(&puzzle.goal_picture().clipped(near), &puzzle.rule)
        };
        Self {
            diagram,
            caption: caption_of(puzzle),
        }
    }

    pub fn ui(&self, ui: &mut Ui, ctx: &UiContext, size: Vec2, hue: Hue) {
        let (area, _) = ui.allocate_exact_size(size, Sense::hover());
        let painter = ui.painter();
        let ground = colour(thumbnail_colours(ctx).ground);
        painter.rect_filled(area, TILE_CORNER_RADIUS, ground);

        let mut inside = area.shrink(PADDING);
        let caption = ctx.say(&self.caption);
        painter.text(
            inside.min + vec2(PADDING / 2.0, -1.0),
            Align2::LEFT_TOP,
            format!("{} {caption}", icons::FLAG_CHECKERED),
            bold(CAPTION_FONT_SIZE),
            ui.visuals().weak_text_color(),
        );
        inside.min.y += CAPTION_HEIGHT;
        match &self.diagram {
            Some(diagram) => diagram.paint(painter, ctx, inside, hue),
            None => paint_empty_board(painter, ctx, inside.shrink(PADDING), hue),
        }
    }
}

/// It warns of a picture that is not to be copied cell for cell.
fn caption_of(puzzle: &Puzzle) -> UserMessage {
    if puzzle.goal.fate.len() > 1 {
        msg!("solving-goal-example")
    } else if puzzle.is_picture_turned {
        msg!("solving-goal-turned")
    } else if puzzle.is_picture_later() && !needs_whole_board(puzzle) {
        msg!("solving-goal-later")
    } else {
        msg!("solving-goal")
    }
}

fn paint_empty_board(painter: &Painter, ctx: &UiContext, room: egui::Rect, hue: Hue) {
    let colours = thumbnail_colours(ctx);
    let cells = (room.size() / EMPTY_GRID_PITCH).floor();
    let grid = egui::Rect::from_center_size(room.center(), cells * EMPTY_GRID_PITCH);
    let line = Stroke::new(1.0, colour(colours.lines));
    for column in 0..=cells.x as usize {
        let x = grid.left() + column as f32 * EMPTY_GRID_PITCH;
        painter.vline(x, grid.y_range(), line);
    }
    for row in 0..=cells.y as usize {
        let y = grid.top() + row as f32 * EMPTY_GRID_PITCH;
        painter.hline(grid.x_range(), y, line);
    }
    painter.text(
        grid.center(),
        Align2::CENTER_CENTER,
        format!("{} {}", icons::SPARKLE, ctx.word("solving-goal-empty")),
        FontId::proportional(EMPTY_FONT_SIZE),
        hue.colour(colours.is_dark),
    );
}

/// The solution's machines in a row, if nothing else is to be left.
fn lone_survivors(puzzle: &Puzzle) -> Option<Cells> {
    let is_all_that_is_left = puzzle.goal.census.is_some()
        && leaves_machinery(puzzle)
        && ending_without_answer(puzzle).is_empty();
    if !is_all_that_is_left {
        return None;
    }
    let kinds = puzzle
        .solution
        .iter()
        .map(|piece| &puzzle.kinds[piece.kind]);
    let mut row = Cells::default();
    for kind in kinds.filter(|kind| kind.is_machine()) {
        let left = row
            .bounds()
            .map_or(0, |bounds| bounds.right + 1 + SURVIVOR_GAP);
        row = row.union(&kind.cells().placed_at((left, 0))?);
    }
    Some(row)
}

fn needs_whole_board(puzzle: &Puzzle) -> bool {
    let zones = puzzle.boxes(puzzle.firing_case());
    let is_about_places = zones.iter().any(|&(kind, _)| kind != BoxKind::Area);
    is_about_places || leaves_machinery(puzzle)
}

/// Whether the solution's pieces are still at work where they were put, when the goal is reached.
fn leaves_machinery(puzzle: &Puzzle) -> bool {
    let is_shape_to_draw = puzzle.goal.by == Some(0);
    if is_shape_to_draw || puzzle.goal_picture().is_empty() {
        return false;
    }
    let has_lasting_cells = matches!(puzzle.rule.kind, RuleKind::Table(_));
    let is_complete_at_once = puzzle.par.generations == 0;
    puzzle.kinds.iter().any(|kind| match kind.stamp {
        Some(_) => kind.is_machine(),
        None => has_lasting_cells || is_complete_at_once,
    })
}

/// How the solution ends, with nothing in or next to the build areas but the given cells.
fn ending_without_answer(puzzle: &Puzzle) -> Cells {
    let given = puzzle.given(puzzle.firing_case());
    let mut ending = puzzle.goal_picture().clone();
    for area in &puzzle.areas {
        let built = ending.clipped(area.grown(MACHINE_REACH)).without(&given);
        ending = ending.without(&built);
    }
    ending
}

/// A run that is only watched is decided in the puzzle's own zones, so nothing beyond them matters.
fn frame_of(puzzle: &Puzzle, ending: &Cells) -> Rect {
    let frame = puzzle.frame();
    match ending.clipped(frame.grown(BOARD_REACH)).bounds() {
        Some(bounds) if puzzle.goal.until.is_none() => frame.union(bounds),
        _ => frame,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::{Piece, puzzles};

    fn puzzle(id: &str) -> &'static Puzzle {
        puzzles().iter().find(|puzzle| puzzle.id == id).unwrap()
    }

    #[test]
    fn machinery_is_left_out_of_the_picture() {
        for id in [
            "feed-eater",
            "plug-gun",
            "repair-gun",
            "roundabout",
            "tick-tock",
            "one-way",
        ] {
            let puzzle = puzzle(id);
            let answer = Piece::cells_of(&puzzle.solution);
            assert_ne!(answer.without(puzzle.goal_picture()), answer, "{id}");
            assert!(needs_whole_board(puzzle), "{id}");
            assert_eq!(
                answer.without(&ending_without_answer(puzzle)),
                answer,
                "{id}"
            );
        }
    }

    #[test]
    fn a_goal_that_is_a_shape_is_shown_by_itself() {
        for id in ["finish-block", "traffic-light", "two-gliders"] {
            assert!(!needs_whole_board(puzzle(id)), "{id}");
            assert!(GoalPicture::of(puzzle(id)).diagram.is_some(), "{id}");
        }
        assert!(GoalPicture::of(puzzle("head-on")).diagram.is_none());
    }

    #[test]
    fn an_eater_that_is_all_that_is_left_is_the_picture() {
        let survivors = lone_survivors(puzzle("feed-eater")).unwrap();
        assert_eq!(survivors.population(), 7);
        assert!(lone_survivors(puzzle("bodyguard")).is_none());
    }

    #[test]
    fn a_delivered_ship_stays_in_the_picture() {
        let puzzle = puzzle("periscope");
        let target = puzzle.goal.deliver[0].target;
        assert_eq!(
            ending_without_answer(puzzle).clipped(target).population(),
            5
        );
    }
}
