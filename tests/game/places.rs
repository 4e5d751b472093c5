//! Getting about: the top bar, the pages, and a lesson's bubble.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::{KeyCode, MouseButton};
use glidery::internals::*;

use crate::harness::Game;
use crate::screen::Painted;

#[test]
fn a_lesson_is_two_clicks_away_and_the_sandbox_one() {
    let mut game = Game::with_panels("places", 800, 600);
    let gun = game.cells();
    game.click_on("Lessons");
    game.click_on("2. Still lifes");
    assert_eq!(game.grid().lesson_state().unwrap().index, 1);

    game.click_on("Sandbox");
    assert!(game.grid().exercise().is_none());
    assert_eq!(game.cells(), gun);
}

#[test]
fn a_page_keeps_clicks_and_keys_from_the_board_under_it() {
    let mut game = Game::with_panels("page-covers", 1280, 800);
    game.click_on("Run");
    game.click_on("Lessons");
    assert!(!game.grid().simulation().is_running());
    let cells = game.cells();

    // The margin beside the cards is over the board.
    game.tap(bevy_egui::egui::pos2(1240.0, 400.0));
    game.tap_key(KeyCode::KeyN, Key::Character("n".into()));
    game.redraw();
    assert_eq!(game.cells(), cells);

    game.tap_key(KeyCode::Escape, Key::Escape);
    game.redraw();
    assert!(game.shows("Search patterns"));
}

#[test]
fn a_board_that_opens_under_a_page_comes_to_the_front() {
    let mut game = Game::with_panels("page-yields", 1280, 800);
    game.click_on("Lessons");
    game.act(TabAction::Add);
    game.redraw();
    assert!(game.shows("Search patterns"));
}

#[test]
fn a_lessons_words_sit_by_the_button_that_they_name() {
    let mut game = Game::with_panels("bubble", 1280, 800);
    game.act(LearnAction::Lesson(0));
    game.redraw();
    for cell in lessons()[0].steps[0].marks.to_vec() {
        game.click(cell);
    }
    game.redraw();

    let step = UserMessage::new("lesson-rules.step2").with("keyStep", "N");
    let words = game.place_of(&step.to_string());
    let button = game.place_of("Step");
    assert!(words.x_range().contains(button.center().x));
    assert!((0.0..110.0).contains(&(button.top() - words.bottom())));
}

#[test]
fn every_step_that_names_a_button_points_at_it() {
    for lesson in lessons() {
        for (index, step) in lesson.steps.iter().enumerate() {
            let id = format!("lesson-{}.step{}", lesson.id, index + 1);
            let text = UserMessage::new(&id).to_string();
            for (word, button) in [("Run", "run"), ("Step", "step"), ("Back", "back")] {
                let is_pointed_at = step.named_control() == Some(button);
                assert_eq!(text.contains(word), is_pointed_at, "{id}");
            }
        }
    }
}

#[test]
fn a_picture_under_a_resting_pointer_plays_and_then_lets_the_window_sleep() {
    for (place, picture) in [("Sandbox", "Pulsar"), ("Gallery", "The great race")] {
        let mut game = Game::with_panels("resting-pointer", 1280, 800);
        let context = game.context();
        game.click_on(place);
        let middle = game.place_of(picture).center();
        game.point_to(bevy::prelude::Vec2::new(middle.x, middle.y));
        game.wait(5.0, 5);
        assert!(context.has_requested_repaint(), "{picture}");
        game.wait(20.0, 5);
        // The cards' still pictures may be on their way yet.
        game.until(|_| !context.has_requested_repaint());
    }
}

#[test]
fn opening_the_file_that_is_under_a_page_shows_it() {
    let mut game = Game::with_panels("page-same-file", 1280, 800);
    let path = game.get::<Folders>().config.join("block.rle");
    std::fs::write(&path, "2o$2o!").unwrap();
    for _ in 0..2 {
        game.click_on("Lessons");
        assert!(!game.shows("Search patterns"));
        game.act(FileAction::Chosen(Purpose::Open, path.clone()));
        game.settle();
        game.redraw();
        assert!(game.shows("Search patterns"));
    }
    assert_eq!(game.documents().len(), 1);
}

#[test]
fn the_file_menu_does_not_close_a_board_that_a_page_hides() {
    let mut game = Game::with_panels("page-file-menu", 1280, 800);
    let board = game.grid().id();
    game.click_on("Lessons");
    game.click_on("File");
    game.click_on("Close tab");
    assert_eq!(game.grid().id(), board);
}

#[test]
fn a_scene_has_the_whole_window_until_the_player_tinkers_with_it() {
    let mut game = Game::with_panels("watching", 1280, 800);
    game.click((0, 8));
    let drawing = game.cells();
    game.act(TabAction::Scene(2, String::new()));
    game.redraw();
    assert!(!game.shows("Search patterns"));

    game.click_on("Sandbox");
    assert_eq!(game.cells(), drawing);
    assert_eq!(game.documents().len(), 1);

    game.act(TabAction::Scene(2, String::new()));
    game.redraw();
    game.click_on("Tinker");
    assert!(game.shows("Search patterns"));
    assert!(game.grid().scene().is_some());
}

#[test]
fn the_status_line_keeps_quiet_while_a_lesson_asks_for_a_guess() {
    let mut game = Game::with_panels("guess", 1280, 800);
    let index = lessons().iter().position(|lesson| lesson.id == "endings");
    game.act(LearnAction::Lesson(index.unwrap()));
    game.await_analysis();
    game.redraw();
    let fate = "Dies out at generation 3";
    assert!(!game.shows(fate));

    game.act(TabAction::Duplicate);
    game.await_analysis();
    game.redraw();
    assert!(game.shows(fate));
}

#[test]
fn a_drag_on_the_board_puts_a_popup_away() {
    let mut game = Game::with_panels("popup-drag", 1280, 800);
    game.click_on("Random");
    assert!(game.shows("Density"));
    game.point_at((0, 0));
    game.button(MouseButton::Left, ButtonState::Pressed);
    game.redraw();
    assert!(!game.shows("Density"));
}

#[test]
fn the_sandbox_is_one_click_from_a_puzzle_that_followed_a_scene() {
    let mut game = Game::with_panels("scene-then-puzzle", 1280, 800);
    game.click((0, 8));
    let drawing = game.cells();
    game.act(TabAction::Scene(2, String::new()));
    game.act(LearnAction::Puzzle(0));
    game.redraw();
    game.click_on("Sandbox");
    assert_eq!(game.cells(), drawing);
}

#[test]
fn an_arrow_brings_the_cursor_to_where_a_lesson_wants_a_cell() {
    let mut game = Game::new("lesson-arrows");
    game.act(LearnAction::Lesson(1));
    game.press(&[KeyCode::ArrowRight]);
    game.press(&[KeyCode::KeyD]);
    let marks = lessons()[1].steps[0].marks.to_vec();
    assert_eq!(game.cells(), marks[..1]);
}

#[test]
fn the_keys_scroll_a_page_and_the_help() {
    let mut game = Game::with_panels("scroll-keys", 800, 600);
    let pose = game.grid().view.pose;
    game.act(Action::ToggleHelp);
    game.redraw();
    let last_line = UserMessage::new("control-focus").to_string();
    assert!(!game.shows(&last_line));
    for _ in 0..25 {
        game.tap_key(KeyCode::ArrowDown, Key::ArrowDown);
        game.redraw();
    }
    assert!(game.shows(&last_line));
    assert_eq!(game.grid().view.pose, pose);

    game.act(Action::ToggleHelp);
    game.redraw();
    game.click_on("Lessons");
    game.tap_key(KeyCode::End, Key::End);
    game.redraw();
    assert!(game.shows("6. Guns and endless growth"));
}

#[test]
fn a_guess_runs_the_board_and_is_marked() {
    let mut game = Game::with_panels("guess-buttons", 1280, 800);
    let index = lessons().iter().position(|lesson| lesson.id == "endings");
    game.act(LearnAction::Lesson(index.unwrap()));
    game.redraw();
    for result in [" You guessed it!", "Surprise!"] {
        game.click_on("It dies out");
        game.wait(6.0, 20);
        let labels = &game.get::<Painted>().0;
        assert!(
            labels.iter().any(|label| label.text.ends_with(result)),
            "{result}"
        );
    }
}

#[test]
fn the_answer_to_every_guess_is_the_boards_fate() {
    let control = JobControl::default();
    let steps = lessons().iter().flat_map(|lesson| &lesson.steps);
    for step in steps.filter(|step| step.guess.is_some()) {
        let board = Pattern::of(step.board.clone().unwrap());
        let fate = find_fate(&board, &Budget::new(10_000, &control)).fate;
        let answer = format!("{:?}", step.guess.unwrap()).to_lowercase();
        assert_eq!(fate.kind(), answer);
    }
}

#[test]
fn a_double_click_on_a_card_is_one_click_unless_the_mouse_moves_on() {
    for (slip, is_second_seen) in [(2.0, false), (40.0, true)] {
        let mut game = Game::with_panels("card-twice", 1280, 800);
        game.click_on("Lessons");
        let point = game.place_of("2. Still lifes").center();
        game.click_on("2. Still lifes");
        game.point_to(bevy::prelude::Vec2::new(point.x + slip, point.y));
        game.button(MouseButton::Left, ButtonState::Pressed);
        game.redraw();
        let is_down = game.context().input(|input| input.pointer.any_down());
        assert_eq!(is_down, is_second_seen, "{slip}");
    }
}
