//! The map, the panel and the cards of the puzzles, played with the real panels.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode;
use glidery::internals::*;

use crate::harness::Game;

/// The one cell that wins the first puzzle, and one in its area that doesn't.
const MISSING_CORNER: Cell = (1, 1);
const WRONG_CELL: Cell = (-1, -1);
/// A minute of play, which is far more than any run here needs.
const MAX_WAITS: usize = 600;

fn index_of(id: &str) -> usize {
    puzzles()
        .iter()
        .position(|puzzle| puzzle.id == id)
        .expect("there is such a puzzle")
}

fn game_in_puzzle(name: &str, id: &str) -> Game {
    let mut game = Game::with_panels(name, 800, 600);
    game.act(LearnAction::Puzzle(index_of(id)));
    game.redraw();
    game
}

fn state(game: &Game) -> &PuzzleState {
    game.grid().puzzle_state().expect("a puzzle is open")
}

fn shows(game: &Game, message: &UserMessage) -> bool {
    game.shows(&message.to_string())
}

/// Lets a run go on to its outcome, and the card make its entrance.
fn await_card(game: &mut Game) {
    for _ in 0..MAX_WAITS {
        game.wait(0.1, 60);
        game.until(|game| !state(game).is_busy());
        if state(game).outcome().is_some() {
            game.wait(3.0, 30);
            return;
        }
    }
    panic!("the run was never decided");
}

fn type_key(game: &mut Game, code: KeyCode, legend: Key) {
    game.tap_key(code, legend);
    game.redraw();
}

fn type_character(game: &mut Game, code: KeyCode, character: &str) {
    type_key(game, code, Key::Character(character.into()));
}

fn open_map_by_keys(game: &mut Game) {
    let (code, legend) = if cfg!(target_os = "macos") {
        (KeyCode::SuperLeft, Key::Super)
    } else {
        (KeyCode::ControlLeft, Key::Control)
    };
    game.key(code, legend.clone(), ButtonState::Pressed);
    game.tap_key(KeyCode::Digit3, Key::Character("3".into()));
    game.key(code, legend, ButtonState::Released);
    game.redraw();
}

fn steer_cursor_to(game: &mut Game, target: Cell) {
    let (x, y) = game.grid().tools.cursor.expect("the solution has a piece");
    let arrows = [
        (target.0 - x, KeyCode::ArrowRight, Key::ArrowRight),
        (x - target.0, KeyCode::ArrowLeft, Key::ArrowLeft),
        (target.1 - y, KeyCode::ArrowDown, Key::ArrowDown),
        (y - target.1, KeyCode::ArrowUp, Key::ArrowUp),
    ];
    for (steps, code, legend) in arrows {
        for _ in 0..steps {
            type_key(game, code, legend.clone());
        }
    }
}

#[test]
fn clicks_lead_from_the_map_to_a_win_and_on_to_the_next_puzzle() {
    let mut game = Game::with_panels("screens-by-clicks", 1280, 800);
    let first = &puzzles()[0];
    game.click_on("Puzzles");
    assert!(game.shows("Start here"));
    game.click_on(&first.title().to_string());
    assert!(shows(&game, &first.task()));
    assert!(game.shows("1 of 1 left"));

    game.click(MISSING_CORNER);
    game.redraw();
    assert!(game.shows("0 of 1 left"));
    assert!(!shows(&game, &first.moral()));
    game.click_on("Run");
    await_card(&mut game);
    assert!(game.shows("Perfect!"));
    assert!(shows(&game, &first.moral()));

    game.click_on("Next");
    assert_eq!(state(&game).source(), PuzzleSource::Campaign(1));
    assert!(!game.shows("Perfect!"));
    game.click_on("Map");
    assert!(game.shows(&format!("3 / {}", 3 * puzzles().len())));
    assert!(game.shows("Up next"));
}

#[test]
fn the_keyboard_alone_does_the_same_with_or_without_motion() {
    for is_calm in [false, true] {
        let mut game = Game::with_panels("screens-by-keys", 800, 600);
        game.change(|settings: &mut Settings| settings.calm = is_calm);
        open_map_by_keys(&mut game);
        type_key(&mut game, KeyCode::Enter, Key::Enter);
        assert_eq!(state(&game).source(), PuzzleSource::Campaign(0));

        type_character(&mut game, KeyCode::KeyK, "k");
        steer_cursor_to(&mut game, MISSING_CORNER);
        type_character(&mut game, KeyCode::KeyD, "d");
        type_key(&mut game, KeyCode::Space, Key::Space);
        await_card(&mut game);
        assert!(game.shows("Perfect!"));

        type_key(&mut game, KeyCode::Enter, Key::Enter);
        assert_eq!(state(&game).source(), PuzzleSource::Campaign(1));
        assert_eq!(game.generation(), 0, "Enter also reached the board");
    }
}

#[test]
fn a_miss_says_what_went_wrong_and_offers_a_hint_and_another_try() {
    let mut game = game_in_puzzle("screens-miss", "finish-block");
    game.click(WRONG_CELL);
    game.click_on("Run");
    await_card(&mut game);
    let Some(Outcome::Missed(miss)) = state(&game).outcome() else {
        panic!("the wrong cell won");
    };
    assert!(shows(&game, &miss.message));
    assert!(game.shows("0 of 1 left"));

    game.click_on("Hint");
    assert_eq!(state(&game).hints_shown(), 1);
    game.click_on("Try again");
    assert_eq!(game.generation(), 0);
    assert!(game.cells().contains(&WRONG_CELL));
    assert!(state(&game).outcome().is_none());
}

#[test]
fn an_arrow_nudges_the_piece_while_the_card_has_the_keys() {
    let mut game = game_in_puzzle("screens-nudge", "finish-block");
    game.click(WRONG_CELL);
    game.click_on("Run");
    await_card(&mut game);
    type_key(&mut game, KeyCode::ArrowRight, Key::ArrowRight);
    game.redraw();
    assert_eq!(game.generation(), 0);
    assert_eq!(state(&game).placed_cells().to_vec(), [(0, -1)]);
}

#[test]
fn the_panel_has_the_controls_and_the_rule_that_a_puzzle_needs() {
    let mut game = Game::with_panels("screens-controls", 1280, 800);
    game.act(LearnAction::Puzzle(index_of("head-on")));
    game.redraw();
    game.click_on("Turn");
    assert_eq!(state(&game).next_shape(0).1, Some((-1, 1)));

    game.act(LearnAction::Puzzle(index_of("one-way")));
    game.redraw();
    assert!(game.shows("Electron head"));
    assert!(shows(&game, &UserMessage::new("solving-rule-wireworld")));
    game.click_on("Why");
    assert!(game.grid().look.lens);
}

#[test]
fn hints_come_one_at_a_time_and_each_scrolls_into_view() {
    let mut game = game_in_puzzle("screens-hints", "rook-and-bishop");
    for hint in state(&game).puzzle().hints() {
        assert!(!shows(&game, &hint));
        type_character(&mut game, KeyCode::KeyH, "h");
        game.wait(1.0, 30);
        assert!(shows(&game, &hint));
    }
}

#[test]
fn a_piece_is_chosen_by_its_digit_or_its_tile() {
    let mut game = game_in_puzzle("screens-tray", "rook-and-bishop");
    type_character(&mut game, KeyCode::Digit2, "2");
    assert_eq!(game.grid().chosen_kind(), Some(1));
    game.click_on("Glider");
    assert_eq!(game.grid().chosen_kind(), Some(0));
}

#[test]
fn a_row_of_a_truth_table_puts_its_inputs_on_the_board() {
    let mut game = game_in_puzzle("screens-table", "nor-gate");
    // It opens on the case that fires.
    assert!(game.cells().is_empty());
    game.click_on("1 1");
    assert_eq!(game.cells().len(), 10);
    game.click_on("0 1");
    assert_eq!(game.cells().len(), 5);
    assert!(game.shows("A = 0") && game.shows("B = 1"));
    game.click_on("0 0");
    assert!(game.cells().is_empty());
}

#[test]
fn the_map_comes_back_with_the_last_puzzles_card_in_view() {
    let mut game = game_in_puzzle("screens-return", "one-way");
    let title = state(&game).puzzle().title();
    game.click_on("Map");
    game.redraw();
    assert!(game.shows(&format!("{}. {title}", index_of("one-way") + 1)));
    assert!(!game.shows("Start here"));
}

#[test]
fn the_endless_puzzles_need_no_scrolling_in_a_small_window() {
    let mut game = Game::with_panels("screens-endless", 800, 600);
    game.click_on("Puzzles");
    game.click_on(&Level::Easy.about().to_string());
    game.until(|game| !state(game).is_preparing());
    game.redraw();
    let first_easy = Recipe::Seeded {
        level: Level::Easy,
        seed: 1,
    };
    assert_eq!(state(&game).source(), PuzzleSource::Generated(first_easy));
    assert!(shows(&game, &state(&game).puzzle().task()));
}

#[test]
fn an_answer_is_neither_duplicated_nor_exported_until_it_has_been_run() {
    let mut game = game_in_puzzle("screens-peeking", "finish-block");
    let path = game.get::<Folders>().config.join("answer.gif");
    game.click(MISSING_CORNER);
    for is_revealed in [false, true] {
        game.act(FileAction::Chosen(Purpose::Gif, path.clone()));
        game.settle();
        assert_eq!(path.exists(), is_revealed);
        game.act(TabAction::Duplicate);
        assert_eq!(game.grid().exercise().is_none(), is_revealed);
        if !is_revealed {
            game.act(TimeAction::ToggleRun);
            await_card(&mut game);
        }
    }
}
