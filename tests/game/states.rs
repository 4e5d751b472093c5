//! Playing with more than two states, on hexagons, and with rules that come from files.

use std::fs;
use std::io::Write as _;
use std::path::PathBuf;

use bevy::prelude::{KeyCode, MouseButton};
use glidery::internals::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::harness::Game;

/// Each occupied cell goes round the states 1, 2 and 3.
const CYCLE_RULE: &str = "@RULE Cycle\n@TABLE\nn_states:4\nneighborhood:vonNeumann\n\
    symmetries:none\nvar a={0,1,2,3}\nvar b={a}\nvar c={a}\nvar d={a}\n\
    1,a,b,c,d,2\n2,a,b,c,d,3\n3,a,b,c,d,1\n";

fn game_under(name: &str, rule: &str) -> Game {
    let mut game = Game::new(name);
    set_rule(&mut game, rule);
    game
}

fn set_rule(game: &mut Game, rule: &str) {
    game.act(Edit::SetRule(rule.parse().expect("a valid rule")));
}

fn paint(game: &mut Game, cell: Cell, state: u8) {
    game.act(ToolAction::SetPaintState(state));
    game.act(Edit::BeginStroke {
        at: cell,
        alive: Some(true),
    });
}

fn states(game: &Game) -> Vec<(Cell, u8)> {
    game.grid().cells().to_state_vec()
}

fn step(game: &mut Game) {
    game.act(TimeAction::Step);
    game.settle();
}

fn open(game: &mut Game, name: &str, bytes: &[u8]) -> PathBuf {
    let path = game.get::<Folders>().data.join(name);
    fs::write(&path, bytes).expect("the test folder works");
    game.act(FileAction::Chosen(Purpose::Open, path.clone()));
    game.settle();
    path
}

fn featured_rule(id: &str) -> &'static FeaturedRule {
    let found = featured_rules().iter().find(|featured| featured.id == id);
    found.expect("the gallery has it")
}

#[test]
fn a_click_paints_the_chosen_state_and_erases_only_that_state() {
    let mut game = game_under("states-click", "WireWorld");
    game.press(&[KeyCode::Digit3]);
    game.drag(MouseButton::Left, &[(0, 0), (2, 0)]);
    game.press(&[KeyCode::Digit1]);
    game.click((0, 0));
    assert_eq!(states(&game), [((0, 0), 1), ((1, 0), 3), ((2, 0), 3)]);

    // The rule has no state 9, so the choice stays.
    game.press(&[KeyCode::Digit9]);
    game.click((0, 0));
    assert_eq!(states(&game), [((1, 0), 3), ((2, 0), 3)]);
}

#[test]
fn a_drag_out_of_a_wire_draws_a_branch_and_one_along_it_erases() {
    let mut game = game_under("states-branch", "WireWorld");
    game.press(&[KeyCode::Digit3]);
    game.drag(MouseButton::Left, &[(0, 0), (3, 0)]);
    game.drag(MouseButton::Left, &[(0, 0), (0, 1)]);
    game.drag(MouseButton::Left, &[(2, 0), (3, 0), (4, 0)]);
    assert_eq!(states(&game), [((0, 0), 3), ((0, 1), 3), ((1, 0), 3)]);
}

#[test]
fn a_turned_ant_walks_the_turned_path() {
    let mut game = game_under("states-ant", "Langtons-Ant");
    let mut path_after_turns = |turns: usize| {
        game.act(Edit::Clear);
        paint(&mut game, (0, 0), 2);
        game.act(ToolAction::SelectAll);
        for _ in 0..turns {
            game.press(&[KeyCode::KeyR]);
        }
        game.act(TimeAction::GoTo(100u32.into()));
        game.settle();
        game.grid().cells().occupied()
    };
    let path = path_after_turns(0).to_vec();
    let turned_path: Cells = path.into_iter().map(|(x, y)| (-y, x)).collect();
    assert_eq!(path_after_turns(1), turned_path);
}

#[test]
fn a_rule_with_fewer_states_converts_the_board_and_undo_restores_it() {
    let mut game = game_under("states-convert", "LifeHistory");
    for (x, state) in (0..).zip([1, 2, 3, 4]) {
        paint(&mut game, (x, 0), state);
    }
    let marked = states(&game);

    set_rule(&mut game, "B3/S23");
    assert_eq!(states(&game), [((0, 0), 1), ((2, 0), 1)]);
    assert_eq!(game.grid().tools.paint_state, 1);
    assert_eq!(game.notices(), ["states-dropped-by-rule"]);
    game.await_autosave();
    let earlier = game.get::<Folders>().earlier_boards();
    assert_eq!(fs::read_dir(earlier).unwrap().count(), 1);

    game.act(Action::Undo);
    assert_eq!(states(&game), marked);
}

#[test]
fn a_moved_selection_keeps_its_states_and_uncovers_those_under_it() {
    let mut game = game_under("states-move", "WireWorld:T10,10");
    paint(&mut game, (3, 0), 2);
    paint(&mut game, (4, 0), 3);
    game.act(ToolAction::Select(Some(Rect::of_cell((3, 0)))));

    game.act(Edit::MoveSelection((1, 0)));
    assert_eq!(states(&game), [((4, 0), 2)]);

    // Round the edge of the torus.
    game.act(Edit::MoveSelection((1, 0)));
    assert_eq!(states(&game), [((-5, 0), 2), ((4, 0), 3)]);
}

#[test]
fn states_pass_through_the_clipboard_and_fit_the_board_that_gets_them() {
    let mut game = game_under("states-clipboard", "LifeHistory");
    for (x, state) in (0..).zip([3, 4, 5]) {
        paint(&mut game, (x, 0), state);
    }
    game.act(ToolAction::SelectAll);
    game.act(FileAction::Cut);
    game.act(FileAction::Paste);
    game.settle();
    game.act(Edit::Stamp((1, 5)));
    assert_eq!(states(&game), [((0, 5), 3), ((1, 5), 4), ((2, 5), 5)]);

    game.act(TabAction::Add);
    paint(&mut game, (9, 9), 1);
    game.act(FileAction::Paste);
    game.settle();
    game.act(Edit::Stamp((1, 5)));
    assert_eq!(states(&game), [((0, 5), 1), ((2, 5), 1), ((9, 9), 1)]);
    assert!(game.notices().contains(&"states-dropped-by-board"));
}

#[test]
fn a_refused_format_is_no_longer_complained_of_once_the_board_is_saved() {
    let mut game = game_under("states-save", "WireWorld");
    paint(&mut game, (0, 0), 3);
    for (name, notice) in [("wire.cells", "cannot-save"), ("wire.rle", "saved")] {
        let path = game.get::<Folders>().data.join(name);
        game.act(FileAction::Chosen(Purpose::Save, path));
        game.settle();
        assert_eq!(game.notices(), [notice]);
    }
}

#[test]
fn a_wire_can_be_selected_as_an_object() {
    let mut game = game_under("states-object", "WireWorld");
    for (cell, state) in [((0, 0), 1), ((1, 1), 3), ((2, 1), 3), ((2, 3), 3)] {
        paint(&mut game, cell, state);
    }
    game.act(ToolAction::SelectObject((2, 1)));
    let selected = game.grid().selected_cells().unwrap();
    assert_eq!(
        selected.to_state_vec(),
        [((0, 0), 1), ((1, 1), 3), ((2, 1), 3)]
    );
}

#[test]
fn going_back_brings_back_the_states() {
    let mut game = game_under("states-rewind", "Star Wars");
    game.act(Edit::Random {
        percent: 40,
        seed: 1,
    });
    let mut seen = Vec::new();
    for _ in 0..8 {
        seen.push(states(&game));
        step(&mut game);
    }
    assert_eq!(game.grid().cells().max_state(), 3);

    for expected in seen.iter().rev() {
        game.act(TimeAction::Back);
        game.settle();
        assert_eq!(states(&game), *expected);
    }
}

#[test]
fn clicks_land_on_hexagons_and_six_turns_go_round() {
    let mut game = game_under("states-hexagons", "B2/S34H");
    assert_eq!(game.grid().view.lattice, Lattice::Hexagonal);
    let drawn = [(-3, -7), (2, 0), (4, 9)];
    for cell in drawn {
        game.click(cell);
    }
    assert_eq!(game.cells(), drawn);

    game.act(ToolAction::SelectAll);
    for _ in 0..5 {
        game.press(&[KeyCode::KeyR]);
        assert_ne!(game.cells(), drawn);
    }
    game.press(&[KeyCode::KeyR]);
    assert_eq!(game.cells(), drawn);
}

#[test]
fn a_featured_rule_brings_its_start_but_never_replaces_a_drawing() {
    let mut game = Game::new("states-featured");
    for id in ["brians-brain", "wireworld"] {
        let featured = featured_rule(id);
        game.act(Edit::ChooseFeatured(featured));
        assert!(game.grid().simulation().is_running());
        assert_eq!(
            game.grid().last_edit().board.pattern.cells,
            featured.start()
        );
    }

    game.act(Edit::Clear);
    paint(&mut game, (0, 0), 1);
    game.act(Edit::ChooseFeatured(featured_rule("bugs")));
    assert_eq!(game.grid().pattern().rule.range(), 5);
    assert_eq!(game.cells(), [(0, 0)]);
    assert!(!game.grid().simulation().is_running());
}

#[test]
fn a_board_too_small_for_the_range_is_refused() {
    let mut game = Game::new("states-range");
    game.act(TabAction::New(Some(Preset::Classroom)));
    game.act(Edit::ResizeClassroom(40));
    let topology = game.grid().topology();
    let globe = featured_rule("globe").rule().on(topology);
    game.act(Edit::SetRule(globe.clone()));

    game.act(Edit::ResizeClassroom(10));

    assert_eq!(game.grid().pattern().rule, globe);
    assert_eq!(game.notices(), ["unsuitable-board"]);
}

#[test]
fn an_opened_rule_is_installed_and_its_boards_outlive_it() {
    let mut game = Game::new("states-table");
    let folders = game.get::<Folders>().clone();
    let rule_file = open(&mut game, "download.rule", CYCLE_RULE.as_bytes());
    assert_eq!(game.notices(), ["rules-installed"]);
    fs::remove_file(rule_file).unwrap();

    open(&mut game, "row.rle", b"x = 30, y = 1, rule = Cycle\nA28.C!");
    // This freezes both cells, which an autosave keeps apart from the rest.
    let rule = game.grid().pattern().rule.clone();
    game.act(Edit::SetRule(rule.on(Topology::walled(10, 10))));
    paint(&mut game, (0, 0), 2);
    let board = game.grid().board().clone();
    assert_eq!(board.frozen.max_state(), 3);
    game.kill();
    fs::remove_dir_all(folders.rules()).unwrap();

    let mut game = Game::resume(&folders);
    assert_eq!(*game.grid().board(), board);
    step(&mut game);
    assert_eq!(states(&game), [((0, 0), 3)]);
}

#[test]
fn a_rule_inside_a_pattern_does_not_replace_the_players_own() {
    let mut game = Game::new("states-own-rule");
    open(&mut game, "mine.rule", CYCLE_RULE.as_bytes());
    let installed = game.get::<Folders>().rules().join("Cycle.rule");
    let own_text = fs::read(&installed).unwrap();

    let other_rule = CYCLE_RULE.replace("1,a,b,c,d,2", "1,a,b,c,d,3");
    let text = format!("x = 1, y = 1, rule = Cycle\nA!\n{other_rule}");
    open(&mut game, "old.rle", text.as_bytes());
    step(&mut game);

    assert_eq!(game.grid().cells().max_state(), 3);
    assert_eq!(fs::read(&installed).unwrap(), own_text);
}

#[test]
fn an_archive_of_patterns_joins_the_palette_once() {
    let mut writer = ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in [
        ("set/a.rle", "x = 1, y = 1, rule = Cycle\nB!"),
        ("../b.rle", "x = 3, y = 1\n3o!"),
        ("Cycle.rule", CYCLE_RULE),
    ] {
        let options = SimpleFileOptions::default();
        writer.start_file(name, options).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    let bytes = writer.finish().unwrap().into_inner();
    let mut game = Game::new("states-archive");

    open(&mut game, "set.zip", &bytes);
    let [folder] = &game.get::<Settings>().folders.clone()[..] else {
        panic!("one folder joins the palette");
    };
    assert!(folder.starts_with(game.get::<Folders>().archives()));
    assert!(folder.join("a.rle").is_file());

    fs::write(folder.join("b.rle"), "edited").unwrap();
    open(&mut game, "set.zip", &bytes);
    assert_eq!(game.get::<Settings>().folders.len(), 1);
    assert_eq!(fs::read_to_string(folder.join("b.rle")).unwrap(), "edited");
}
