//! Opening, switching and closing tabs, and what each keeps to itself.

use bevy::prelude::KeyCode::{self, ControlLeft, ShiftLeft};
use glidery::internals::*;

use crate::harness::{Game, empty_folders};
use crate::playing::stamp;

/// Three tabs, with one, two and three cells. The last is on screen.
fn three_tabs(name: &str) -> Game {
    let mut game = Game::new(name);
    for count in 1..=3 {
        if count > 1 {
            game.press(&[ControlLeft, KeyCode::KeyT]);
        }
        for x in 0..count {
            game.click((x * 2, 0));
        }
    }
    game
}

fn populations(game: &Game) -> Vec<u128> {
    game.documents()
        .iter()
        .map(|document| document.cells().population())
        .collect()
}

#[test]
fn new_reuses_a_tab_only_while_it_is_untouched() {
    let mut game = Game::resume(&empty_folders("reuse"));
    game.act(TabAction::New(Some(Preset::Dots)));
    game.act(TabAction::New(None));
    assert_eq!(game.titles(), ["Untitled"]);
    game.click((0, 0));
    game.act(TabAction::New(None));
    game.act(TabAction::New(Some(Preset::Torus)));
    game.act(TabAction::Add);
    assert_eq!(game.titles(), ["Untitled", "Torus", "Untitled 2"]);
}

#[test]
fn the_keys_go_round_the_tabs_both_ways() {
    let mut game = three_tabs("cycle");
    let mut seen = Vec::new();
    for keys in [
        &[ControlLeft, KeyCode::Tab][..],
        &[ControlLeft, ShiftLeft, KeyCode::Tab],
    ] {
        for _ in 0..3 {
            game.press(keys);
            seen.push(game.cells().len());
        }
    }
    assert_eq!(seen, [1, 2, 3, 2, 1, 3]);
    assert_eq!(populations(&game), [1, 2, 3]);
}

#[test]
fn a_closed_tab_reopens_in_its_place_with_its_undo() {
    let mut game = three_tabs("reopen");
    game.act(TabAction::Previous);
    game.press(&[ControlLeft, KeyCode::KeyW]);
    assert_eq!(populations(&game), [1, 3]);
    assert_eq!(
        game.cells().len(),
        3,
        "the tab that was last on screen comes back"
    );
    game.press(&[ControlLeft, ShiftLeft, KeyCode::KeyT]);
    assert_eq!(populations(&game), [1, 2, 3]);
    game.act(Action::Undo);
    assert_eq!(populations(&game), [1, 1, 3]);
}

#[test]
fn closing_the_only_tab_leaves_an_empty_plane() {
    let mut game = Game::new("close-last");
    game.click((0, 0));
    game.act(TabAction::CloseShown);
    assert_eq!(populations(&game), [0]);
    game.act(TabAction::Reopen);
    assert_eq!(populations(&game), [1]);
}

#[test]
fn a_duplicate_has_the_run_so_far_and_then_a_life_of_its_own() {
    let mut game = Game::new("duplicate");
    stamp(&mut game, "r-pentomino", (0, 0));
    game.act(TimeAction::GoTo(10u8.into()));
    game.press(&[ControlLeft, KeyCode::KeyD]);
    assert_eq!(populations(&game), [11, 11]);
    game.act(TimeAction::Reset);
    assert_eq!(populations(&game), [11, 5]);
}

#[test]
fn each_tab_has_its_own_view_speed_and_look_and_only_the_shown_one_runs() {
    let mut game = Game::new("separate");
    stamp(&mut game, "glider", (0, 0));
    game.act(TimeAction::SetSpeed(30.0));
    game.act(ViewAction::Pan(bevy::math::Vec2::splat(100.0)));
    game.act(TimeAction::ToggleRun);
    let pose = game.grid().view.pose;
    game.act(TabAction::New(Some(Preset::Torus)));
    game.wait(1.0, 60);
    assert_eq!(game.generation(), 0);
    assert!(game.grid().look.click_only_adds);
    game.act(TabAction::Next);
    assert_eq!(game.generation(), 0);
    assert_eq!(game.grid().view.pose, pose);
    assert_eq!(game.grid().simulation().speed(), 30.0);
    assert_eq!(game.grid().look, Look::default());
}

#[test]
fn copy_and_paste_work_between_tabs_even_within_one_frame() {
    let mut game = Game::new("copy-between");
    stamp(&mut game, "glider", (0, 0));
    let glider = game.cells();
    game.act_together([
        ToolAction::SelectAll.into(),
        FileAction::Copy.into(),
        TabAction::Add.into(),
        FileAction::Paste.into(),
    ]);
    game.settle();
    game.click((0, 0));
    assert_eq!(game.cells(), glider);
    assert_eq!(populations(&game), [5, 5]);
}

#[test]
fn a_paste_goes_to_the_tab_that_asked_for_it() {
    let mut game = three_tabs("paste-target");
    game.act_together([
        ToolAction::SelectAll.into(),
        FileAction::Copy.into(),
        FileAction::Paste.into(),
        TabAction::Next.into(),
    ]);
    game.settle();
    let holding: Vec<_> = game
        .documents()
        .iter()
        .map(|document| document.tools.held.is_some())
        .collect();
    assert_eq!(holding, [false, false, true]);
}

#[test]
fn a_lesson_leaves_the_players_board_its_look() {
    let mut game = Game::new("lesson-look");
    game.act(TabAction::New(Some(Preset::Torus)));
    game.act(LookAction::ToggleFollow);
    let look = game.grid().look;
    game.act(LearnAction::Lesson(0));
    assert!(!game.grid().look.follow);
    game.act(LearnAction::Puzzle(0));
    assert_eq!(game.documents().len(), 2);
    game.act(LearnAction::Leave);
    assert_eq!(game.titles(), ["Torus"]);
    assert_eq!(game.grid().look, look);
    assert!(look.follow && look.click_only_adds);
}

#[test]
fn rewinding_past_a_change_of_edges_brings_back_the_classic_look() {
    let mut game = Game::new("rewind-preset");
    game.act(TabAction::New(Some(Preset::Torus)));
    let look = game.grid().look;
    game.act(TimeAction::GoTo(500u32.into()));
    game.settle();
    game.act(Edit::SetRule(Rule::default()));
    assert_eq!(game.grid().look, Look::default());
    for generation in [499u32, 0] {
        game.act(TimeAction::GoTo(generation.into()));
        game.settle();
        assert_eq!(game.grid().board().preset, Some(Preset::Torus));
        assert_eq!(game.grid().look, look);
    }
}

#[test]
fn the_strip_shows_only_with_several_tabs_and_a_click_switches() {
    let mut game = Game::with_panels("strip", 1280, 800);
    assert!(!game.shows("Untitled"));
    game.act(TabAction::Add);
    game.redraw();
    assert!(game.shows("Untitled 2"));
    game.click_on("Untitled");
    assert_eq!(game.cells().len(), 36);
    game.click_on("+");
    assert_eq!(game.titles(), ["Untitled", "Untitled 2", "Untitled 3"]);
}
