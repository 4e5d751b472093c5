//! What a puzzle adds to the window: the panel beside the board, and the card that tells how a run
//! ended. The map of puzzles and the marks on the board borrow its pictures and its zones.

mod celebration;
mod controls;
mod diagram;
mod goal;
mod hidden;
mod next_step;
mod outcome;
mod rule;
mod shape;
mod tile;
mod tray;
mod truth_table;
mod zone;

use bevy_egui::egui::{
    Align, Frame, Label, Layout, Margin, RichText, ScrollArea, Sense, Ui, Vec2, vec2,
};
use egui_phosphor::regular as icons;

use self::controls::{lens_ui, send_on_click, turn_buttons_ui};
pub use self::diagram::Diagram;
use self::goal::GoalPicture;
use self::next_step::NextStep;
use self::outcome::OutcomeCard;
pub use self::outcome::outcome_ui;
use self::rule::rule_ui;
use self::shape::ShapePicture;
pub use self::tile::{TILE_CORNER_RADIUS, tile_ui};
use self::tray::tray_ui;
use self::truth_table::{TABLE_WIDTH, table_height, truth_table_ui};
pub use self::zone::{paint_zone, zone_colour, zone_icon};
use super::buttons::button_width;
use super::context::UiContext;
use super::fonts::bold;
use super::game_state::GameState;
use super::hues::Hue;
use super::pages::Page;
use super::paint::faded;
use super::stars::{stars_size, stars_ui};
use super::state::Panels;
use crate::catalog::{Chapter, Puzzle, Recipe};
use crate::game::action::LearnAction;
use crate::game::document::{Outcome, PuzzleSource, PuzzleState};
use crate::game::input::Shortcut;
use crate::text::msg;

// All in points.
const TITLE_FONT_SIZE: f32 = 19.0;
const TASK_FONT_SIZE: f32 = 14.5;
const NOTE_FONT_SIZE: f32 = 12.5;
const STAR_RADIUS: f32 = 9.0;
/// What the rest of a typical puzzle's panel takes. The goal's picture gets the height that is left.
const HEIGHT_WITHOUT_GOAL: f32 = 370.0;
/// What the words on a rule other than Life add to that.
const RULE_HEIGHT: f32 = 110.0;
const MIN_GOAL_HEIGHT: f32 = 84.0;
const MAX_GOAL_HEIGHT: f32 = 180.0;
const CLUE_SIZE: Vec2 = vec2(72.0, 60.0);
const HINT_PADDING: Margin = Margin::symmetric(8, 6);

const HINT_TINT: f32 = 0.14;
/// Hints have this hue in the panel and on the board.
pub const HINT_HUE: Hue = Hue::Violet;

/// What the puzzles' screens remember from one frame to the next.
#[derive(Default)]
pub struct PuzzlePanel {
    /// The puzzle that was on screen last, until the map has brought its card into view.
    pub came_from: Option<PuzzleSource>,
    pictures: Option<Pictures>,
    card: Option<OutcomeCard>,
    /// How many hints the last frame showed, to notice a new one.
    hints_shown: usize,
}

/// The pictures of one puzzle, made when it opens or when a piece is turned.
struct Pictures {
    puzzle_id: String,
    goal: GoalPicture,
    /// One for each kind of piece.
    kinds: Vec<ShapePicture>,
    clue: ShapePicture,
}

impl PuzzlePanel {
    fn pictures_of(&mut self, puzzle: &Puzzle) -> &mut Pictures {
        self.pictures.take_if(|kept| kept.puzzle_id != puzzle.id);
        self.pictures.get_or_insert_with(|| {
            let kinds = puzzle.kinds.iter();
            Pictures {
                puzzle_id: puzzle.id.clone(),
                goal: GoalPicture::of(puzzle),
                kinds: kinds.map(|_| ShapePicture::default()).collect(),
                clue: ShapePicture::default(),
            }
        })
    }
}

pub fn chapter_hue(chapter: Chapter) -> Hue {
    Hue::nth(chapter as usize)
}

/// Shows nothing unless the board is a puzzle.
pub fn puzzle_panel_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    let Some(state) = game.grid.puzzle_state() else {
        return;
    };
    panels.puzzle.came_from = Some(state.source());
    let puzzle = state.puzzle();
    let mut spare_height = ui.available_height() - HEIGHT_WITHOUT_GOAL;
    if !puzzle.rule.is_life() {
        spare_height -= RULE_HEIGHT;
    }
    let goal_height = spare_height.clamp(MIN_GOAL_HEIGHT, MAX_GOAL_HEIGHT);

    ui.horizontal(|ui| {
        map_button_ui(ui, ctx, panels);
        skip_button_ui(ui, ctx, game, state);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            stars_ui(ui, best_stars(game, state), STAR_RADIUS);
        });
    });
    if state.is_preparing() {
        preparing_ui(ui, ctx, state.puzzle());
        return;
    }

    // What to do next never scrolls out of sight.
    let next_step = NextStep::new(ui, ctx, game, state);
    let scroll_area = ScrollArea::vertical()
        .id_salt(&state.puzzle().id)
        .auto_shrink([false, true])
        .max_height(ui.available_height() - next_step.height(ui));
    scroll_area.show(ui, |ui| {
        words_ui(ui, ctx, state);
        let has_new_hint = panels.puzzle.hints_shown != state.hints_shown();
        panels.puzzle.hints_shown = state.hints_shown();
        let pictures = panels.puzzle.pictures_of(puzzle);
        // In a short panel the newest hint takes the goal's place, between the task and the pieces.
        let has_hint_on_top = goal_height < MAX_GOAL_HEIGHT && state.hints_shown() > 0;
        if has_hint_on_top {
            let newest = state.hints_shown() - 1;
            hints_ui(ui, ctx, state, newest, &mut pictures.clue, has_new_hint);
        } else {
            goal_ui(ui, ctx, state, &pictures.goal, goal_height);
        }
        tray_ui(ui, ctx, game, state, &mut pictures.kinds);
        turn_buttons_ui(ui, ctx, puzzle);
        if puzzle.is_of_single_cells() {
            lens_ui(ui, ctx, game.grid.look.lens);
        }
        if has_hint_on_top {
            goal_ui(ui, ctx, state, &pictures.goal, goal_height);
        }
        if !puzzle.rule.is_life() {
            rule_ui(ui, ctx, &puzzle.rule);
        }
        scores_ui(ui, ctx, game, puzzle);
        if !has_hint_on_top {
            hints_ui(ui, ctx, state, 0, &mut pictures.clue, has_new_hint);
        }
    });
    next_step.ui(ui, ctx, game, state);
}

fn map_button_ui(ui: &mut Ui, ctx: &UiContext, panels: &mut Panels) {
    let button = ctx.icon_button(ui, "solving-map", icons::MAP_TRIFOLD, Shortcut::Puzzles);
    if button.clicked() {
        button.surrender_focus();
        panels.page = Page::Puzzles;
    }
}

/// Nobody has to stay stuck. It keeps its label if that leaves room for the stars.
fn skip_button_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &PuzzleState) {
    let icon = icons::SKIP_FORWARD;
    let width = button_width(ui, icon, &ctx.word("solving-skip"));
    let button = if width + stars_size(STAR_RADIUS).x <= ui.available_width() {
        ctx.icon_button(ui, "solving-skip", icon, None)
    } else {
        ctx.bare_icon_button(ui, "solving-skip", icon, None)
    };
    send_on_click(
        ctx,
        &button,
        game.progress.next_after(state.source()).action(),
    );
}

/// The button that takes the next hint.
fn hint_button_ui(ui: &mut Ui, ctx: &mut UiContext, state: &PuzzleState) {
    let scope = ui.add_enabled_ui(state.has_more_hints(), |ui| {
        ctx.icon_button(ui, "hint", icons::LIGHTBULB, Shortcut::Hint)
    });
    send_on_click(ctx, &scope.inner, LearnAction::NextHint);
}

/// A numbered puzzle keeps no stars, so it has only those of the win on screen.
fn best_stars(game: &GameState, state: &PuzzleState) -> u8 {
    match (state.source(), state.outcome()) {
        (PuzzleSource::Campaign(_), _) => game.progress.stars(state.puzzle()),
        (PuzzleSource::Generated(Recipe::Daily(day)), _) => game.progress.daily_stars(day),
        (_, Some(Outcome::Won(win))) => win.stars,
        _ => 0,
    }
}

fn preparing_ui(ui: &mut Ui, ctx: &UiContext, stand_in: &Puzzle) {
    ui.label(RichText::new(ctx.say(&stand_in.title())).font(bold(TITLE_FONT_SIZE)));
    ui.horizontal_wrapped(|ui| {
        if !ctx.settings.calm {
            ui.spinner();
        }
        ui.weak(ctx.say(&stand_in.task()));
    });
}

/// Where the puzzle belongs, its title and its task.
fn words_ui(ui: &mut Ui, ctx: &UiContext, state: &PuzzleState) {
    let puzzle = state.puzzle();
    let place = match state.source() {
        PuzzleSource::Campaign(index) => msg!(
            "solving-place",
            chapter = puzzle.chapter.title(),
            number = index + 1
        ),
        PuzzleSource::Generated(recipe) => recipe.label(),
    };
    let hue = chapter_hue(puzzle.chapter).colour(ui.visuals().dark_mode);
    let place = RichText::new(ctx.say(&place)).font(bold(NOTE_FONT_SIZE));
    ui.add(Label::new(place.color(hue)).truncate());
    // The two lines are one heading.
    ui.add_space(-ui.spacing().item_spacing.y);
    ui.label(RichText::new(ctx.say(&puzzle.title())).font(bold(TITLE_FONT_SIZE)));
    ui.label(RichText::new(ctx.say(&puzzle.task())).size(TASK_FONT_SIZE));
}

/// A gate's truth table is part of its goal. It stands beside the picture if the panel is short.
fn goal_ui(ui: &mut Ui, ctx: &mut UiContext, state: &PuzzleState, goal: &GoalPicture, height: f32) {
    let puzzle = state.puzzle();
    let hue = chapter_hue(puzzle.chapter);
    let width = ui.available_width();
    if puzzle.cases.is_empty() {
        goal.ui(ui, ctx, vec2(width, height), hue);
    } else if height < MAX_GOAL_HEIGHT {
        ui.horizontal_top(|ui| {
            let width = width - TABLE_WIDTH - ui.spacing().item_spacing.x;
            let height = table_height(puzzle).max(MIN_GOAL_HEIGHT);
            goal.ui(ui, ctx, vec2(width, height), hue);
            truth_table_ui(ui, ctx, state, TABLE_WIDTH);
        });
    } else {
        goal.ui(ui, ctx, vec2(width, height), hue);
        truth_table_ui(ui, ctx, state, width);
    }
}

fn scores_ui(ui: &mut Ui, ctx: &UiContext, game: &GameState, puzzle: &Puzzle) {
    let note = |text: String| RichText::new(text).size(NOTE_FONT_SIZE).weak();
    let par = msg!("solving-par", score = puzzle.score_message(puzzle.par));
    ui.label(note(ctx.say(&par)));
    if let Some(&best) = game.progress.best_scores.get(&puzzle.id) {
        let best = msg!("puzzle-best", score = puzzle.score_message(best));
        ui.label(note(ctx.say(&best)));
    }
}

/// The hints that have been taken, from number `first` on. A new one scrolls into view.
fn hints_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    state: &PuzzleState,
    first: usize,
    picture: &mut ShapePicture,
    has_new_hint: bool,
) {
    let hue = HINT_HUE.colour(ui.visuals().dark_mode);
    let frame = Frame::new()
        .fill(faded(hue, HINT_TINT, ui.visuals().dark_mode))
        .corner_radius(TILE_CORNER_RADIUS)
        .inner_margin(HINT_PADDING);
    let hints = state.puzzle().hints();
    for (index, hint) in hints
        .iter()
        .enumerate()
        .take(state.hints_shown())
        .skip(first)
    {
        let is_newest = index + 1 == state.hints_shown();
        let title = msg!("solving-hint", number = index + 1, total = hints.len());
        let shown = frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 0.0;
            let title = format!("{} {}", icons::LIGHTBULB, ctx.say(&title));
            ui.label(RichText::new(title).font(bold(NOTE_FONT_SIZE)).color(hue));
            ui.label(ctx.say(hint));
            if is_newest {
                clue_ui(ui, ctx, state, picture);
            }
        });
        if is_newest && has_new_hint {
            shown.response.scroll_to_me(None);
        }
    }
}

/// If the newest hint is the clue: its piece, and what the next hint will cost.
fn clue_ui(ui: &mut Ui, ctx: &UiContext, state: &PuzzleState, picture: &mut ShapePicture) {
    let Some(clue) = state.clue() else {
        return;
    };
    let puzzle = state.puzzle();
    ui.add_space(HINT_PADDING.topf());
    ui.horizontal_top(|ui| {
        if puzzle.kinds[clue.kind].stamp.is_some() {
            let (place, _) = ui.allocate_exact_size(CLUE_SIZE, Sense::hover());
            picture.update(clue.shape, clue.heading, &puzzle.rule);
            picture.paint(ui.painter(), ctx, place, 1.0);
        }
        let cost = RichText::new(ctx.word("solving-hint-cost")).size(NOTE_FONT_SIZE);
        ui.add(Label::new(cost.weak()).wrap());
    });
}
