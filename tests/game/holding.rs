//! The held pattern's phases and paste modes, advancing a selection, and making room.

use bevy::prelude::KeyCode::{self, Comma, Period};
use glidery::internals::*;

use crate::harness::{Game, empty_folders};
use crate::playing::stamp;

fn pick(game: &mut Game, id: &str) {
    game.act(ToolAction::Pick(by_id(id).expect("a palette id")));
}

fn held(game: &Game) -> Cells {
    let held = game.grid().tools.held.as_ref();
    held.expect("something is held").cells.clone()
}

/// Presses a key, and waits for any job that it starts.
fn press(game: &mut Game, key: KeyCode) {
    game.press(&[key]);
    game.settle();
}

/// The next generation of Life, cell by cell.
fn next_of(cells: &Cells) -> Cells {
    let is_alive_next = |&cell: &Cell| {
        let square = Rect::of_cell(cell).grown(1).cells();
        let count = square.filter(|&near| cells.contains(near)).count();
        count == 3 || (count == 4 && cells.contains(cell))
    };
    let bounds = cells.bounds().expect("there are cells");
    bounds.grown(1).cells().filter(is_alive_next).collect()
}

#[test]
fn a_held_glider_goes_round_its_cycle_both_ways_and_keeps_its_place() {
    for rule in ["Life", "LifeHistory"] {
        let mut game = Game::new("phases");
        game.act(Edit::SetRule(rule.parse().unwrap()));
        pick(&mut game, "glider");
        let mut phases = vec![held(&game)];
        for index in 0..3 {
            phases.push(next_of(&phases[index]));
        }
        for (key, order) in [(Period, [1, 2, 3, 0]), (Comma, [3, 2, 1, 0])] {
            for phase in order {
                press(&mut game, key);
                assert_eq!(held(&game), phases[phase], "{rule}");
            }
        }
        assert_eq!(game.generation(), 0);
    }
}

#[test]
fn a_held_gun_goes_round_its_own_phases_both_ways() {
    let mut game = Game::new("phases-gun");
    pick(&mut game, "gosper-glider-gun");
    let mut phases = vec![held(&game)];
    for index in 0..29 {
        phases.push(next_of(&phases[index]));
    }
    for phase in phases.iter().rev() {
        press(&mut game, Comma);
        assert_eq!(held(&game), *phase);
    }
    for step in 1..=31 {
        press(&mut game, Period);
        assert_eq!(held(&game), phases[step % 30]);
    }
}

#[test]
fn a_turned_pattern_stays_in_its_phase() {
    let mut game = Game::new("phases-turned");
    pick(&mut game, "acorn");
    press(&mut game, KeyCode::KeyR);
    let first = held(&game);

    pick(&mut game, "acorn");
    for key in [Period, Period, KeyCode::KeyR] {
        press(&mut game, key);
    }
    assert_eq!(held(&game), next_of(&next_of(&first)));
    for _ in 0..3 {
        press(&mut game, Comma);
    }
    assert_eq!(held(&game), first);
    assert_eq!(game.notices(), ["edit-no-earlier-phase"]);
}

#[test]
fn a_huge_pattern_is_stepped_by_a_job() {
    let mut game = Game::new("phases-huge");
    let blinkers = |cells: [Cell; 3]| -> Cells {
        let places = Rect::sized((0, 0), 120, 120).cells();
        let at = |(column, row): Cell| cells.map(|(x, y)| (column * 32 + x, row * 32 + y));
        places.flat_map(at).collect()
    };
    let lying = blinkers([(0, 1), (1, 1), (2, 1)]);
    let standing = blinkers([(1, 0), (1, 1), (1, 2)]);
    game.act(ToolAction::Hold(Held::new(&lying, None)));
    let (left, top) = held(&game).bounds().unwrap().corner();
    press(&mut game, Period);
    assert_eq!(Some(held(&game)), standing.placed_at((left + 1, top - 1)));

    // An answer for a pattern that has been put away must not reach the next one.
    let glider = by_id("glider").unwrap();
    let step = Edit::StepPhase(PhaseStep::Next);
    game.act_together([step.into(), ToolAction::Pick(glider).into()]);
    game.settle();
    assert_eq!(held(&game).population(), 5);
}

#[test]
fn only_the_selection_advances_and_its_box_follows() {
    let mut game = Game::new("advance");
    stamp(&mut game, "glider", (0, 0));
    let mut glider = game.grid().cells().clone();
    stamp(&mut game, "blinker", (12, -8));
    let blinker = game.grid().cells().without(&glider);
    game.act(ToolAction::Select(glider.bounds()));

    let mut before = Cells::default();
    for _ in 0..9 {
        before = game.grid().cells().clone();
        press(&mut game, KeyCode::KeyA);
        glider = next_of(&glider);
    }
    assert_eq!(*game.grid().cells(), glider.union(&blinker));
    assert_eq!(game.grid().tools.selection, glider.bounds());
    assert_eq!(game.generation(), 0);
    game.act(Action::Undo);
    assert_eq!(*game.grid().cells(), before);
}

#[test]
fn a_paste_adds_replaces_or_toggles_even_across_a_seam() {
    let mut game = Game::new("paste-modes");
    game.act(Edit::SetRule("B3/S23:T10,10".parse().unwrap()));
    for cell in [(-5, 0), (0, 0), (3, 0)] {
        game.click(cell);
    }
    // Its ends land on (3, 0) and, over the edge, on (-4, 0).
    let ends = Cells::from_iter([(0, 0), (3, 0)]);
    game.act(ToolAction::Hold(Held::new(&ends, None)));
    for expected in [
        vec![(-5, 0), (-4, 0), (0, 0), (3, 0)],
        vec![(-4, 0), (0, 0), (3, 0)],
        vec![(-5, 0), (-4, 0), (0, 0)],
    ] {
        game.act(Edit::Stamp((5, 0)));
        assert_eq!(game.cells(), expected);
        game.act(Action::Undo);
        game.press(&[KeyCode::KeyV]);
    }
}

#[test]
fn toggling_and_inverting_take_a_trail_for_empty() {
    let mut game = Game::new("paste-trail");
    game.act(Edit::SetRule("LifeHistory".parse().unwrap()));
    stamp(&mut game, "block", (0, 0));
    stamp(&mut game, "glider", (10, 0));
    game.act(TimeAction::GoTo(40u64.into()));
    game.settle();
    let before = game.grid().cells().clone();
    assert!(!before.in_state(history::ONCE_ALIVE).is_empty());
    let area = before.bounds().unwrap();
    let expected = Cells::filled(area).without(&before.in_state(history::ALIVE));

    game.act(ToolAction::Select(Some(area)));
    game.act(Edit::InvertSelection);
    assert_eq!(*game.grid().cells(), expected);
    game.act(Action::Undo);
    assert_eq!(*game.grid().cells(), before);

    game.act(ToolAction::Hold(Held::new(&Cells::filled(area), None)));
    game.act(DrawOption::PasteMode(PasteMode::Toggle));
    game.act(Edit::Stamp(area.centre()));
    assert_eq!(*game.grid().cells(), expected);
}

#[test]
fn the_classroom_grows_for_a_gun_and_does_not_chop_it() {
    let mut game = Game::new("enlarge");
    game.act(TabAction::New(Some(Preset::Classroom)));
    pick(&mut game, "glider");
    assert_eq!(game.grid().offered_board(), None);

    pick(&mut game, "gosper-glider-gun");
    game.click((0, 0));
    assert_eq!(game.cells(), []);
    assert_eq!(game.grid().offered_board(), Some(Topology::walled(50, 50)));
    game.act(Edit::EnlargeClassroom);
    game.click((0, 0));
    assert_eq!(game.cells().len(), 36);

    let too_long = Cells::from_iter([(0, 0), (300, 0)]);
    game.act(ToolAction::Hold(Held::new(&too_long, None)));
    game.act(Edit::EnlargeClassroom);
    assert!(game.grid().topology().is_endless());
    assert_eq!(game.cells().len(), 36);
}

#[test]
fn a_pattern_opened_in_the_classroom_is_offered_room() {
    let launch = Launch {
        source: Some("gosper-glider-gun".into()),
        preset: Some(Preset::Classroom),
        ..Launch::default()
    };
    let mut game = Game::launch(&launch, &empty_folders("enlarge-opened"));
    game.settle();
    assert!(game.grid().offered_board().is_some());
    game.act(Edit::EnlargeClassroom);
    assert_eq!(game.cells().len(), 36);
    assert_eq!(game.grid().roomier_board(), None);
}
