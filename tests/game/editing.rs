use bevy::prelude::KeyCode::{self, ControlLeft};
use bevy::prelude::MouseButton;
use glidery::internals::*;

use crate::harness::Game;
use crate::playing::stamp;

#[test]
fn a_selection_moves_turns_and_travels_by_the_clipboard() {
    let mut game = Game::new("selection");
    game.drag(MouseButton::Left, &[(0, 0), (3, 0), (3, 1)]);
    let start = game.cells();
    game.press(&[ControlLeft, KeyCode::KeyA]);
    game.press(&[KeyCode::KeyR]);
    assert_eq!(game.cells(), [(1, 2), (2, -1), (2, 0), (2, 1), (2, 2)]);
    (0..3).for_each(|_| game.press(&[KeyCode::KeyR]));
    assert_eq!(game.cells(), start);
    game.drag(MouseButton::Left, &[(0, 0), (5, 5)]);
    assert_eq!(game.cells()[0], (5, 5));
    game.act(Edit::InvertSelection);
    assert_eq!(game.cells(), [(5, 6), (6, 6), (7, 6)]);
    game.press(&[ControlLeft, KeyCode::KeyX]);
    game.settle();
    assert_eq!(game.cells(), []);
    game.press(&[ControlLeft, KeyCode::KeyV]);
    game.settle();
    game.click((0, 0));
    assert_eq!(game.cells(), [(-1, 0), (0, 0), (1, 0)]);
}

#[test]
fn a_selection_can_join_the_palette() {
    let mut game = Game::new("keep");
    stamp(&mut game, "glider", (0, 0));
    game.act(ToolAction::SelectAll);
    game.act(FileAction::KeepSelection("../my\nglider".into()));
    game.settle();
    let path = game.get::<Library>().shelves[0].sections[0]
        .matching("my-glider")
        .next()
        .unwrap();
    assert_eq!(
        read_path(path, &JobControl::default())
            .unwrap()
            .pattern
            .notes
            .name,
        "../my glider"
    );
}

#[test]
fn cells_that_undo_brings_back_live_on() {
    let mut game = Game::new("undo");
    stamp(&mut game, "blinker", (0, 0));
    game.press(&[KeyCode::KeyN]);
    game.act(Edit::Clear);
    game.press(&[KeyCode::KeyN]);
    (0..2).for_each(|_| game.press(&[ControlLeft, KeyCode::KeyZ]));
    game.press(&[KeyCode::KeyN]);
    assert_eq!(
        (game.cells(), game.generation()),
        (vec![(-1, 0), (0, 0), (1, 0)], 2)
    );
}

#[test]
fn rewind_reaches_every_generation_and_an_edit_starts_a_new_future() {
    let mut game = Game::new("rewind");
    stamp(&mut game, "acorn", (0, 0));
    let start = game.get::<Grid>().pattern.clone();
    let expected = |generation: u64| {
        let mut universe = Universe::new(&start, Options::default());
        universe
            .advance(&generation.into(), &JobControl::default(), None)
            .unwrap();
        universe.cells().to_vec()
    };
    for generation in [100_000, 777, 99_999, 3, 5000] {
        game.act(TimeAction::GoTo(generation.into()));
        game.settle();
        game.press(&[KeyCode::KeyB]);
        game.settle();
        assert_eq!(
            (game.generation(), game.cells()),
            (generation - 1, expected(generation - 1))
        );
    }
    game.click((9, 9));
    assert_eq!(game.get::<History>().timeline.end, 4999);
    game.act(Action::Undo);
    assert_eq!(
        (game.get::<History>().timeline.end, game.cells()),
        (100_000, expected(4999))
    );
    game.press(&[ControlLeft, KeyCode::KeyR]);
    assert_eq!((game.generation(), game.cells()), (0, expected(0)));
}

#[test]
fn rewind_replays_what_was_drawn_during_a_run() {
    let mut game = Game::new("replay");
    game.press(&[KeyCode::Space]);
    game.wait(1.0, 60);
    stamp(&mut game, "block", (0, 0));
    game.wait(40.0, 20);
    for (generation, population) in [(5u32, 0), (300, 4)] {
        game.act(TimeAction::GoTo(generation.into()));
        game.settle();
        assert_eq!(game.cells().len(), population);
    }
}

#[test]
fn a_selection_stays_whole_over_other_cells_and_over_a_seam() {
    let mut game = Game::new("nudging");
    game.act(Edit::SetRule("B3/S23:T20,20".parse().unwrap()));
    stamp(&mut game, "block", (5, 0));
    stamp(&mut game, "blinker", (0, 0));
    let start = game.cells();
    game.act(ToolAction::SelectObject((0, 0)));
    for step in [1, -1] {
        (0..10).for_each(|_| game.act(Edit::MoveSelection((step, 0))));
        assert_eq!(game.cells().len(), 7);
    }
    assert_eq!(game.cells(), start);
}

#[test]
fn a_smaller_board_keeps_a_pattern_that_fits() {
    let mut game = Game::new("shrink");
    game.act(ToolAction::Pick(by_id("gosper-glider-gun").unwrap()));
    game.act(Edit::Stamp((30, 20)));
    for topology in [
        Topology::torus(120, 80),
        Topology::torus(40, 12),
        Topology::walled(10, 10),
        Topology::walled(36, 9),
    ] {
        game.act(Edit::SetRule(Rule::default().on(topology)));
        assert_eq!(game.cells().len() == 36, topology.width >= 36, "{topology}");
    }
}

#[test]
fn reset_keeps_the_classrooms_size_and_undo_its_speed() {
    let mut game = Game::new("reset-size");
    game.act(Edit::New(Some(Preset::Classroom)));
    game.act(Action::Undo);
    assert_eq!(game.get::<Simulation>().speed, 15.0);
    game.act(Action::Redo);
    stamp(&mut game, "blinker", (0, 0));
    game.act(TimeAction::Step);
    game.act(Edit::ResizeClassroom(34));
    game.act(TimeAction::Reset);
    assert_eq!(
        (
            game.generation(),
            game.get::<Grid>().topology().width,
            game.cells().len()
        ),
        (0, 34, 3)
    );
}

#[test]
fn a_long_jump_leaves_no_trail_and_reset_finds_the_pattern_again() {
    let mut game = Game::new("long-jump");
    stamp(&mut game, "glider", (0, 0));
    let home = game.cells()[0];
    game.act(TimeAction::GoTo(1_000_000u32.into()));
    game.settle();
    let sprite = game.get::<CellSprites>().sprite_of(home).unwrap();
    assert_eq!(
        game.app.world().get(sprite),
        Some(&bevy::prelude::Visibility::Hidden)
    );
    game.act(ViewAction::Zoom(1e-4, None));
    game.wait(2.0, 20);
    game.act(TimeAction::Reset);
    assert!(game.get::<View>().pose.zoom > 1.0);
}
