//! The card over the board that celebrates a win, or says what went wrong.

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{
    Align, Align2, Area, Context, EventFilter, Id, Key, LayerId, Layout, Margin, Order, Rect,
    Response, RichText, Sense, Stroke, Ui, Vec2, vec2,
};
use egui_phosphor::regular as icons;

use super::celebration::{self, Celebration};
use super::hidden::Hidden;
use super::next_step::arrows_nudge;
use super::{NOTE_FONT_SIZE, TASK_FONT_SIZE, hint_button_ui, map_button_ui};
use crate::catalog::{MAX_STARS, Miss, Puzzle};
use crate::game::action::{Edit, TimeAction};
use crate::game::document::{Document, DocumentId, Outcome, PuzzleState, Win};
use crate::game::input::Shortcut;
use crate::game::ui::buttons::{PILL, button_font};
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::game_state::GameState;
use crate::game::ui::hues::Hue;
use crate::game::ui::paint::ShapeGroup;
use crate::game::ui::stars::{GOLD, stars_size};
use crate::game::ui::state::Panels;
use crate::game::ui::style::{card_frame, text_on_primary_colour};
use crate::text::msg;

// All in points.
/// The cards' widths, and about how tall they come out.
const WIN_SIZE: Vec2 = vec2(420.0, 190.0);
const MISS_SIZE: Vec2 = vec2(330.0, 120.0);
const PADDING: Margin = Margin::symmetric(14, 12);
const BORDER_WIDTH: f32 = 1.5;
const BOARD_MARGIN: f32 = 10.0;
/// What the cell cursor's hint takes at the bottom of the board.
const BOTTOM_BAR_HEIGHT: f32 = 48.0;
const STAR_RADIUS: f32 = 20.0;
const PRAISE_FONT_SIZE: f32 = 20.0;
const BUTTON_HEIGHT: f32 = 30.0;
const BADGE_PADDING: Margin = Margin::symmetric(8, 1);
/// How far the card rises as it appears.
const RISE: f32 = 12.0;

/// The main button takes the keys only after this long, so that a Space that was meant to stop the
/// run doesn't press it.
const ENTRANCE_SECONDS: f32 = 0.35;
/// Where on the board the card may go, best first.
const PLACES: [Align2; 6] = [
    Align2::CENTER_BOTTOM,
    Align2::CENTER_TOP,
    Align2::RIGHT_BOTTOM,
    Align2::LEFT_BOTTOM,
    Align2::RIGHT_TOP,
    Align2::LEFT_TOP,
];

/// What is remembered about the card for as long as its outcome stands.
#[derive(Clone, Copy)]
pub struct OutcomeCard {
    document: DocumentId,
    place: Align2,
    has_taken_focus: bool,
    is_closed: bool,
}

/// Shows nothing unless the board is a puzzle whose run has been decided.
pub fn outcome_ui(
    egui_ctx: &Context,
    board: Rect,
    ctx: &mut UiContext,
    game: &GameState,
    panels: &mut Panels,
) {
    let kept = panels.puzzle.card.take();
    let Some(state) = game.grid.puzzle_state() else {
        return;
    };
    let Some(outcome) = state.outcome() else {
        return;
    };
    let room = room_on(board, game.grid);
    let mut card = placed_card(egui_ctx, kept, room, game.grid, outcome);
    if card.is_closed {
        panels.puzzle.card = Some(card);
        return;
    }

    let is_won = matches!(outcome, Outcome::Won(_));
    let id = Id::new(("puzzle outcome", is_won));
    let entrance = ctx.progress(egui_ctx, id.with("entrance"), ENTRANCE_SECONDS);
    let shown_share = easing::cubic_out(entrance);
    let area = Area::new(id)
        .pivot(card.place)
        .fixed_pos(card.place.pos_in_rect(&room) + Vec2::DOWN * RISE * (1.0 - shown_share))
        .constrain_to(board)
        .fade_in(false);
    let mut frame = card_frame(egui_ctx).inner_margin(PADDING);
    if is_won {
        frame = frame.stroke(Stroke::new(BORDER_WIDTH, GOLD));
    }
    area.show(egui_ctx, |ui| {
        let group = ShapeGroup::begin(ui.painter());
        let shown = frame.show(ui, |ui| {
            let width = size_of_card(outcome).x.min(room.width());
            ui.set_width((width - frame.total_margin().sum().x).max(0.0));
            match outcome {
                Outcome::Won(win) => {
                    praise_ui(ui, ctx, board, *win, &mut card);
                    win_words_ui(ui, ctx, state.puzzle(), *win);
                    win_buttons_ui(ui, ctx, game, panels, state, *win)
                }
                Outcome::Missed(miss) => miss_ui(ui, ctx, state, miss, &mut card),
            }
        });
        group.fade(shown_share);
        if !is_won && arrows_nudge(game, state) {
            pass_on_arrows(ui, ctx, &shown.inner);
        }
        let is_ready = entrance >= 1.0 && !ui.is_sizing_pass();
        if is_ready && !card.has_taken_focus && !egui_ctx.text_edit_focused() {
            card.has_taken_focus = true;
            shown.inner.request_focus();
        }
    });
    panels.puzzle.card = Some(card);
}

fn size_of_card(outcome: &Outcome) -> Vec2 {
    match outcome {
        Outcome::Won(_) => WIN_SIZE,
        Outcome::Missed(_) => MISS_SIZE,
    }
}

/// The part of the board that is clear of the cell cursor's hint.
fn room_on(board: Rect, document: &Document) -> Rect {
    let mut room = board.shrink(BOARD_MARGIN);
    if document.tools.cursor.is_some() {
        room.max.y -= BOTTOM_BAR_HEIGHT;
    }
    room
}

/// A button with the focus keeps the arrows from the board, so it passes them on.
fn pass_on_arrows(ui: &Ui, ctx: &mut UiContext, button: &Response) {
    if !ui.memory(|memory| memory.has_focus(button.id)) {
        return;
    }
    let filter = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(button.id, filter));
    for (key, step) in [
        (Key::ArrowLeft, (-1, 0)),
        (Key::ArrowRight, (1, 0)),
        (Key::ArrowUp, (0, -1)),
        (Key::ArrowDown, (0, 1)),
    ] {
        if ui.input(|input| input.key_pressed(key)) {
            ctx.send(Edit::MoveSelection(step));
        }
    }
}

/// A new card goes where it hides least. After that, it moves only to uncover a place of a miss.
fn placed_card(
    egui_ctx: &Context,
    kept: Option<OutcomeCard>,
    room: Rect,
    document: &Document,
    outcome: &Outcome,
) -> OutcomeCard {
    let hidden_at = |place: Align2| {
        let card = place.align_size_within_rect(size_of_card(outcome), room);
        Hidden::under(card, egui_ctx.zoom_factor(), document, outcome)
    };
    let best = PLACES.into_iter().min_by_key(|&place| hidden_at(place));
    let best = best.unwrap_or(PLACES[0]);
    match kept.filter(|card| card.document == document.id()) {
        Some(card) if hidden_at(best).places < hidden_at(card.place).places => OutcomeCard {
            place: best,
            ..card
        },
        Some(card) => card,
        None => OutcomeCard {
            document: document.id(),
            place: best,
            has_taken_focus: false,
            is_closed: false,
        },
    }
}

/// The stars, a word of praise, and whether it is a record.
fn praise_ui(ui: &mut Ui, ctx: &UiContext, board: Rect, win: Win, card: &mut OutcomeCard) {
    let progress = ctx.progress(ui.ctx(), Id::new("celebration"), celebration::SECONDS);
    let size = vec2(ui.available_width(), stars_size(STAR_RADIUS).y);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        let (stars, _) = ui.allocate_exact_size(stars_size(STAR_RADIUS), Sense::hover());
        let celebration = Celebration {
            centre: stars.center(),
            radius: STAR_RADIUS,
            earned: win.stars,
            time: progress * celebration::SECONDS,
        };
        celebration.paint_stars(ui.painter(), ui.visuals().dark_mode);
        // This layer is over the card, and takes no clicks from it or from the board.
        let layer = LayerId::new(Order::Tooltip, Id::new("confetti"));
        let sky = ui.ctx().layer_painter(layer).with_clip_rect(board);
        celebration.paint_confetti(&sky, ctx.colours.is_dark);

        let praise = if win.stars == MAX_STARS {
            ctx.word("solving-perfect")
        } else {
            ctx.word("puzzle-won")
        };
        ui.label(RichText::new(praise).font(bold(PRAISE_FONT_SIZE)));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            close_button_ui(ui, ctx, card);
            if win.is_new_best {
                new_best_ui(ui, ctx);
            }
        });
    });
}

fn new_best_ui(ui: &mut Ui, ctx: &UiContext) {
    let ink = text_on_primary_colour(true);
    let font = bold(NOTE_FONT_SIZE);
    let text = ui
        .painter()
        .layout_no_wrap(ctx.word("solving-new-best"), font, ink);
    let (badge, _) = ui.allocate_exact_size(text.size() + BADGE_PADDING.sum(), Sense::hover());
    ui.painter().rect_filled(badge, PILL, GOLD);
    ui.painter()
        .galley(badge.min + BADGE_PADDING.left_top(), text, ink);
}

fn close_button_ui(ui: &mut Ui, ctx: &UiContext, card: &mut OutcomeCard) {
    if ctx
        .bare_icon_button(ui, "solving-close", icons::X, None)
        .clicked()
    {
        card.is_closed = true;
    }
}

fn win_words_ui(ui: &mut Ui, ctx: &UiContext, puzzle: &Puzzle, win: Win) {
    ui.label(RichText::new(ctx.say(&puzzle.moral())).size(TASK_FONT_SIZE));
    let score = puzzle.score_message(win.score);
    let comparison = if win.score == puzzle.par {
        msg!("solving-on-par", score = score)
    } else {
        msg!(
            "solving-against-par",
            score = score,
            par = puzzle.score_message(puzzle.par)
        )
    };
    ui.label(
        RichText::new(ctx.say(&comparison))
            .size(NOTE_FONT_SIZE)
            .weak(),
    );
    let advice = if win.is_guided {
        Some(msg!("solving-guided"))
    } else {
        puzzle.next_star(win.score)
    };
    if let Some(advice) = advice {
        let advice = format!("{} {}", icons::STAR, ctx.say(&advice));
        let ink = Hue::Amber.colour(ctx.colours.is_dark);
        ui.label(RichText::new(advice).font(bold(NOTE_FONT_SIZE)).color(ink));
    }
}

/// Returns the main button.
fn win_buttons_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    panels: &mut Panels,
    state: &PuzzleState,
    win: Win,
) -> Response {
    ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
    let row = ui.horizontal(|ui| {
        map_button_ui(ui, ctx, panels);
        let again = if win.is_guided {
            ctx.icon_button(ui, "solving-afresh", icons::ARROW_COUNTER_CLOCKWISE, None)
        } else if win.stars < MAX_STARS {
            ctx.icon_button(ui, "solving-improve", icons::TREND_UP, Shortcut::Reset)
        } else {
            ctx.icon_button(
                ui,
                "solving-replay",
                icons::ARROW_COUNTER_CLOCKWISE,
                Shortcut::Reset,
            )
        };
        if again.clicked() && win.is_guided {
            ctx.send(Edit::Clear);
        } else if again.clicked() {
            ctx.send(TimeAction::Reset);
        }
        let label = ctx.word("solving-next");
        let button = ctx.primary(icons::ARROW_RIGHT, &label, button_font(ui).size);
        let next = ui.add_sized(vec2(ui.available_width(), BUTTON_HEIGHT), button);
        if next.clicked() {
            ctx.send(game.progress.next_after(state.source()).action());
        }
        ctx.with_tooltip(next, "solving-next", Shortcut::Confirm)
    });
    row.inner
}

/// Returns the main button.
fn miss_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    state: &PuzzleState,
    miss: &Miss,
    card: &mut OutcomeCard,
) -> Response {
    ui.horizontal(|ui| {
        let title = format!("{} {}", icons::MAGNIFYING_GLASS, ctx.word("solving-missed"));
        ui.label(RichText::new(title).heading());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            close_button_ui(ui, ctx, card);
        });
    });
    ui.label(RichText::new(ctx.say(&miss.message)).size(TASK_FONT_SIZE));
    ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
    let row = ui.horizontal(|ui| {
        let retry = ctx.primary_button(
            ui,
            "retry",
            icons::ARROW_COUNTER_CLOCKWISE,
            Shortcut::Confirm,
        );
        if retry.clicked() {
            ctx.send(TimeAction::Reset);
        }
        hint_button_ui(ui, ctx, state);
        retry
    });
    row.inner
}
