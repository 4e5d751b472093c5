//! Puzzles, played on the board.

use bevy::prelude::{KeyCode, MouseButton};
use glidery::internals::*;

use crate::harness::{Game, empty_folders};

/// A puzzle's run that lasts longer than this, in seconds of game time, has failed to hurry or to stop.
const MAX_RUN_SECONDS: f64 = 12.0;
const FRAME_SECONDS: f64 = 0.05;

fn index_of(id: &str) -> usize {
    let index = puzzles().iter().position(|puzzle| puzzle.id == id);
    index.expect("a puzzle's id")
}

fn open(game: &mut Game, id: &str) -> &'static Puzzle {
    game.act(LearnAction::Puzzle(index_of(id)));
    &puzzles()[index_of(id)]
}

fn state(game: &Game) -> &PuzzleState {
    game.grid().puzzle_state().expect("a puzzle is on screen")
}

fn await_jobs(game: &mut Game) {
    game.until(|game| !state(game).is_busy());
}

fn toggle(game: &mut Game, at: Cell) {
    game.act(Edit::BeginStroke { at, alive: None });
}

fn corner_of(cells: &Cells) -> Cell {
    cells.bounds().expect("a piece has cells").corner()
}

/// Takes a piece of the right kind, turns and steps it until it matches, and puts it down.
fn place(game: &mut Game, piece: &Piece) {
    game.act(LearnAction::ChooseKind(piece.kind));
    let (x, y) = corner_of(&piece.cells);
    for tries in 1..=32 {
        let Some(held) = game.grid().tools.held.clone() else {
            toggle(game, (x, y));
            return;
        };
        if held.cells.placed_at((x, y)).as_ref() == Some(&piece.cells) {
            let (left, top) = corner_of(&held.cells);
            game.act(Edit::Stamp((x - left, y - top)));
            return;
        }
        game.act(match (tries % 8, tries % 4) {
            (0, _) => Edit::StepPhase(PhaseStep::Next),
            (_, 0) => Edit::Orient(Orientation::MIRROR_X),
            _ => Edit::Orient(Orientation::CLOCKWISE),
        });
    }
    panic!("{piece:?} can't be had");
}

fn place_all(game: &mut Game, pieces: &[Piece]) {
    for piece in pieces {
        place(game, piece);
    }
    assert_eq!(state(game).placed_cells(), Piece::cells_of(pieces));
}

/// Presses Run, and waits for the outcome. Returns the cases that it showed.
fn run_out(game: &mut Game) -> Vec<usize> {
    game.act(TimeAction::ToggleRun);
    await_jobs(game);
    let mut cases = Vec::new();
    let mut seconds = 0.0;
    while state(game).outcome().is_none() {
        assert!(seconds < MAX_RUN_SECONDS, "{}", state(game).puzzle().id);
        cases.push(state(game).case());
        game.wait(FRAME_SECONDS, 20);
        game.settle();
        seconds += FRAME_SECONDS;
    }
    game.act(TimeAction::Stop);
    cases.dedup();
    cases
}

fn win_of(game: &Game) -> Win {
    match state(game).outcome() {
        Some(&Outcome::Won(win)) => win,
        other => panic!("{}: {other:?}", state(game).puzzle().id),
    }
}

fn miss_of(game: &Game) -> Miss {
    match state(game).outcome() {
        Some(Outcome::Missed(miss)) => miss.clone(),
        other => panic!("{}: {other:?}", state(game).puzzle().id),
    }
}

#[test]
fn the_whole_campaign_can_be_played_to_three_stars_without_a_long_wait() {
    let mut game = Game::new("campaign");
    for (index, puzzle) in puzzles().iter().enumerate() {
        assert_eq!(game.get::<Progress>().suggested(), Some(index));
        game.act(LearnAction::Puzzle(index));
        assert_eq!(game.grid().pattern().rule, puzzle.rule);
        assert!(
            game.grid().view.shows_all_of(puzzle.frame()),
            "{}",
            puzzle.id
        );
        let speed = game.grid().simulation().speed();
        place_all(&mut game, &puzzle.solution);
        let cases = run_out(&mut game);
        assert_eq!(cases.len(), puzzle.case_count(), "{}", puzzle.id);
        assert_eq!(win_of(&game).score, puzzle.par, "{}", puzzle.id);
        assert_eq!(game.grid().simulation().speed(), speed, "{}", puzzle.id);
    }
    let progress = game.get::<Progress>();
    assert_eq!(progress.total_stars(), 3 * puzzles().len());
    let next = progress.next_after(PuzzleSource::Campaign(0));
    assert!(matches!(next, PuzzleSource::Generated(_)));
}

#[test]
fn cells_keep_to_the_rules_and_the_last_one_moves() {
    let mut game = Game::new("puzzle-cells");
    let puzzle = open(&mut game, "finish-block");
    toggle(&mut game, (0, 0));
    toggle(&mut game, (50, 50));
    game.act(Edit::Random {
        percent: 50,
        seed: 1,
    });
    let refusals = [
        "puzzle-given-cells",
        "puzzle-outside-area",
        "not-while-learning",
    ];
    assert_eq!(game.notices(), refusals);
    assert_eq!(*game.grid().cells(), puzzle.board);

    game.click((2, 1));
    game.click((2, 2));
    assert_eq!(state(&game).placed_cells().to_vec(), [(2, 2)]);
    game.click((2, 2));
    assert_eq!(state(&game).pieces_left(0), 1);
    game.drag(MouseButton::Left, &[(2, 0), (2, 1), (2, 2)]);
    assert_eq!(state(&game).placed_cells().to_vec(), [(2, 0)]);
}

#[test]
fn a_placed_piece_is_picked_up_as_it_lies_and_undo_follows() {
    let mut game = Game::new("puzzle-pieces");
    let puzzle = open(&mut game, "rook-and-bishop");
    place_all(&mut game, &puzzle.solution);
    assert!(game.grid().tools.held.is_none());

    let glider = &puzzle.solution[0];
    game.click(glider.cells.to_vec()[0]);
    assert_eq!([0, 1].map(|kind| state(&game).pieces_left(kind)), [1, 0]);
    assert_eq!(game.grid().chosen_kind(), Some(0));
    let held = game.grid().tools.held.clone().unwrap();
    assert_eq!(
        held.cells.placed_at(corner_of(&glider.cells)).unwrap(),
        glider.cells
    );
    assert_eq!(held.heading, Some((1, 1)));
    assert!(!game.grid().may_step_phase());

    game.act(Action::Undo);
    assert_eq!(state(&game).pieces_placed(), 2);
    game.act(Action::Undo);
    assert_eq!([0, 1].map(|kind| state(&game).pieces_left(kind)), [0, 1]);
    game.act(Action::Redo);
    assert_eq!(
        state(&game).placed_cells(),
        Piece::cells_of(&puzzle.solution)
    );
}

/// Opens Honey farm, whose area has room to spare, with its glider placed round `middle`.
fn glider_at(name: &str, middle: Cell) -> (Game, Cells) {
    let mut game = Game::new(name);
    open(&mut game, "honey-farm");
    game.click(middle);
    let glider = state(&game).placed_cells();
    assert_eq!(glider.population(), 5);
    (game, glider)
}

#[test]
fn a_dragged_piece_is_dropped_or_goes_back() {
    let (mut game, glider) = glider_at("puzzle-drag", (4, 10));
    game.drag(MouseButton::Left, &[(5, 11), (6, 11), (7, 12)]);
    let moved = glider.translated((2, 1)).unwrap();
    assert_eq!(state(&game).placed_cells(), moved);
    assert!(game.grid().tools.held.is_none());

    game.drag(MouseButton::Left, &[(6, 11), (15, 11)]);
    assert_eq!(state(&game).placed_cells(), moved);
    assert_eq!(game.notices(), ["puzzle-outside-area"]);
}

#[test]
fn a_piece_turns_where_it_stands_and_comes_back_that_way_round() {
    let (mut game, glider) = glider_at("puzzle-turn", (4, 10));
    game.press(&[KeyCode::KeyR]);
    let turned = glider.oriented(Orientation::CLOCKWISE);
    let turned = turned.placed_at(corner_of(&glider)).unwrap();
    assert_eq!(state(&game).placed_cells(), turned);

    game.act(Edit::Clear);
    game.act(ToolAction::Drop);
    game.act(LearnAction::ChooseKind(0));
    assert_eq!(
        game.grid().tools.held.as_ref().unwrap().heading,
        Some((-1, 1))
    );
    game.click((4, 10));
    assert_eq!(state(&game).placed_cells(), turned);
}

#[test]
fn after_a_miss_an_arrow_or_a_click_sets_up_the_next_try_and_each_is_kept_once() {
    let (mut game, glider) = glider_at("puzzle-nudge", (4, 10));
    run_out(&mut game);
    game.press(&[KeyCode::ArrowRight]);
    assert_eq!(game.generation(), 0);
    assert_eq!(
        state(&game).placed_cells(),
        glider.translated((1, 0)).unwrap()
    );

    run_out(&mut game);
    toggle(&mut game, (4, 10));
    assert_eq!(state(&game).placed_cells(), glider);
    run_out(&mut game);
    let trials = state(&game).trials();
    let middles: Vec<Cell> = trials.iter().map(|trial| trial.piece.middle()).collect();
    assert_eq!(middles, [(4, 10), (5, 10)]);
    assert_eq!(trials[0].heading, Some((1, 1)));
    assert_eq!(trials[0].miss.message, miss_of(&game).message);
}

#[test]
fn the_outline_costs_a_star_until_the_puzzle_is_solved_afresh() {
    let mut game = Game::new("puzzle-guided");
    let puzzle = open(&mut game, "break-block");
    for _ in puzzle.hints() {
        game.act(LearnAction::NextHint);
    }
    // Clearing the board before a win is no way round the cost.
    game.act(Edit::Clear);
    for stars in [2, 3] {
        place_all(&mut game, &puzzle.solution);
        run_out(&mut game);
        assert_eq!(win_of(&game).stars, stars);
        let mut merged = Progress::default();
        merged.merge(game.get::<Progress>().clone());
        assert_eq!(merged.stars(puzzle), stars);
        game.act(Edit::Clear);
        assert_eq!(state(&game).hints_shown(), 0);
    }
}

#[test]
fn a_win_that_repeats_runs_on_for_a_while_unless_the_game_is_calm() {
    for is_calm in [false, true] {
        let mut game = Game::new("puzzle-encore");
        game.change(|settings: &mut Settings| settings.calm = is_calm);
        let puzzle = open(&mut game, "make-blinker");
        place_all(&mut game, &puzzle.solution);
        game.act(TimeAction::ToggleRun);
        await_jobs(&mut game);
        game.wait(5.0, 20);
        assert_eq!(win_of(&game).stars, 3);
        assert_eq!(game.grid().simulation().is_running(), !is_calm);
        game.wait(20.0, 20);
        assert!(!game.grid().simulation().is_running());
    }
}

#[test]
fn a_delivery_stops_with_the_ship_in_its_lit_target() {
    let mut game = Game::new("puzzle-delivery");
    let puzzle = open(&mut game, "special-delivery");
    let target = puzzle.goal.deliver[0].target;
    place_all(&mut game, &puzzle.solution);
    game.act(TimeAction::ToggleRun);
    await_jobs(&mut game);
    assert!(!state(&game).is_hit(target));
    game.wait(5.0, 20);
    assert!(state(&game).is_hit(target));
    assert_eq!(game.grid().cells().clipped(target).population(), 5);
    game.act(TimeAction::Reset);
    assert!(!state(&game).is_hit(target));
}

#[test]
fn nothing_is_given_away_before_the_deciding_generation() {
    let mut game = Game::new("puzzle-secret");
    game.change(|settings: &mut Settings| {
        settings.show_census = true;
        settings.stop_when_done = true;
    });
    let puzzle = open(&mut game, "feed-eater");
    place_all(&mut game, &puzzle.solution);
    game.act(TimeAction::GoTo((puzzle.par.generations - 1).into()));
    game.settle();
    await_jobs(&mut game);
    game.await_analysis();
    assert_eq!(state(&game).outcome(), None);
    assert!(game.grid().analysis().verdict.is_none());
    assert!(game.grid().analysis().census.is_none());
    assert!(game.get::<Progress>().best_scores.is_empty());

    game.act(TimeAction::Step);
    assert_eq!(win_of(&game).stars, 3);
    assert_eq!(game.get::<Progress>().best_scores[&puzzle.id], puzzle.par);
}

#[test]
fn a_miss_stops_where_it_shows_and_a_touch_tries_again() {
    let mut game = Game::new("puzzle-miss");
    let puzzle = open(&mut game, "stop-glider");
    let lonely = puzzle.areas[0].corner();
    toggle(&mut game, lonely);
    game.act(TimeAction::SetSpeed(500.0));
    run_out(&mut game);
    let miss = miss_of(&game);
    assert_eq!(miss.message.to_string(), "A glider escaped.");
    assert_eq!(miss.places, [game.grid().cells().bounds().unwrap()]);
    assert!(game.grid().view.shows_all_of(miss.places[0]));

    game.act(TimeAction::Step);
    assert!(miss_of(&game).places.is_empty());
    toggle(&mut game, lonely);
    assert_eq!(game.generation(), 0);
    assert_eq!(state(&game).outcome(), None);
    assert_eq!(state(&game).pieces_placed(), 1);
}

#[test]
fn only_a_win_that_beats_an_earlier_one_is_a_new_best() {
    let mut game = Game::new("puzzle-best");
    let puzzle = open(&mut game, "break-block");
    let slow = Score {
        generations: 99,
        ..puzzle.par
    };
    game.change(|progress: &mut Progress| progress.record(&puzzle.id, slow));
    assert_eq!(game.get::<Progress>().stars(puzzle), 2);
    place_all(&mut game, &puzzle.solution);
    for is_new_best in [true, false] {
        run_out(&mut game);
        assert_eq!(win_of(&game).is_new_best, is_new_best);
        game.act(TimeAction::Reset);
    }
}

#[test]
fn a_gate_plays_on_from_the_chosen_case_and_stops_at_a_wrong_one() {
    let mut game = Game::new("puzzle-gate");
    let gate = open(&mut game, "either-wire");
    // With no wire, only the last case, which has no input, is right.
    toggle(&mut game, gate.areas[0].corner());
    game.act(LearnAction::ShowCase(3));
    assert_eq!(run_out(&mut game), [3, 0]);
    let results = [0, 1, 2, 3].map(|case| state(&game).case_result(case));
    assert_eq!(results, [Some(false), None, None, Some(true)]);
    assert_eq!(miss_of(&game).message.id, "judge-case-silent");

    game.act(Edit::Clear);
    assert_eq!(state(&game).case_result(3), None);
    assert_eq!(*game.grid().cells(), gate.given(0));
}

#[test]
fn the_last_hint_outlines_a_piece_that_is_still_to_place() {
    let mut game = Game::new("puzzle-hints");
    let puzzle = open(&mut game, "queen-bee");
    for shown in [0, 1, 2, 3] {
        assert_eq!(state(&game).clue().is_some(), shown == 3);
        assert_eq!(state(&game).hints_shown(), shown);
        assert_eq!(state(&game).outlined_piece(), None);
        game.act(LearnAction::NextHint);
    }
    for piece in &puzzle.solution {
        assert_eq!(state(&game).outlined_piece().as_ref(), Some(&piece.cells));
        place(&mut game, piece);
    }
    game.act(LearnAction::NextHint);
    assert_eq!(state(&game).hints_shown(), 4);
}

#[test]
fn an_answer_comes_back_from_an_autosave_that_has_only_its_cells() {
    let folders = empty_folders("puzzle-restart");
    let mut game = Game::resume(&folders);
    let puzzle = open(&mut game, "queen-bee");
    place_all(&mut game, &puzzle.solution);
    game.act(TimeAction::Step);
    game.kill();
    // This is how the first release stored a puzzle.
    for entry in std::fs::read_dir(folders.autosaves()).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "tab") {
            let text = std::fs::read_to_string(&path).unwrap();
            let mut tab: serde_json::Value = serde_json::from_str(&text).unwrap();
            if !tab["exercise"].is_null() {
                tab["exercise"] = serde_json::json!({ "puzzle": { "id": "queen-bee" } });
                std::fs::write(&path, tab.to_string()).unwrap();
            }
        }
    }

    let mut game = Game::resume(&folders);
    assert_eq!(state(&game).pieces_placed(), 2);
    game.act(TimeAction::Reset);
    run_out(&mut game);
    assert_eq!(win_of(&game).score, puzzle.par);
}

#[test]
fn a_generated_puzzle_survives_a_restart_and_is_counted_once() {
    let folders = empty_folders("puzzle-generated");
    let mut game = Game::resume(&folders);
    // This seed's template has a glider whose phase must be chosen.
    let level = Level::Hard;
    let recipe = Recipe::Seeded { level, seed: 3 };
    game.act(LearnAction::Generated(recipe));
    await_jobs(&mut game);
    assert!(game.grid().may_step_phase());
    let solution = state(&game).puzzle().solution.clone();
    place_all(&mut game, &solution);
    game.act(LearnAction::NextHint);
    game.kill();

    let mut game = Game::resume(&folders);
    await_jobs(&mut game);
    assert_eq!(state(&game).source(), PuzzleSource::Generated(recipe));
    assert_eq!(state(&game).placed_cells(), Piece::cells_of(&solution));
    assert_eq!(state(&game).hints_shown(), 1);
    for _ in 0..2 {
        run_out(&mut game);
        assert_eq!(win_of(&game).stars, 3);
        game.act(TimeAction::Reset);
    }
    let progress = game.get::<Progress>();
    assert_eq!(progress.generated_wins(level), 1);
    assert_eq!(
        progress.next_recipe(level),
        Recipe::Seeded { level, seed: 4 }
    );
    assert!(progress.best_scores.is_empty());
}

#[test]
fn two_windows_wins_add_up_however_often_they_are_merged() {
    let day = Day {
        year: 2027,
        month: 3,
        day: 1,
    };
    let level = Level::Easy;
    let window = |seeds: [u32; 2], stars: u8| {
        // Progress from before there were generated puzzles.
        let old = r#"{ "lessons": ["rules"], "best_scores": {} }"#;
        let mut progress: Progress = serde_json::from_str(old).unwrap();
        let win = Win {
            score: puzzles()[0].par,
            stars,
            is_new_best: false,
            is_guided: false,
        };
        progress.record_win(PuzzleSource::Generated(Recipe::Daily(day)), win);
        for seed in seeds {
            progress.record_win(PuzzleSource::Generated(Recipe::Seeded { level, seed }), win);
        }
        progress
    };
    let mut merged = window([1, 2], 3);
    for _ in 0..2 {
        merged.merge(window([2, 5], 1));
    }
    assert_eq!(merged.generated_wins(level), 3);
    assert_eq!((merged.daily_wins(), merged.daily_stars(day)), (1, 3));
}

#[test]
fn a_puzzle_waits_as_it_was_left_by_any_way_out() {
    let mut game = Game::new("puzzle-waits");
    let puzzle = open(&mut game, "queen-bee");
    place(&mut game, &puzzle.solution[0]);
    game.act(LearnAction::NextHint);
    let ways_out: [Action; 6] = [
        LearnAction::Puzzle(index_of("queen-bee")).into(),
        LearnAction::Puzzle(0).into(),
        LearnAction::Lesson(0).into(),
        LearnAction::Leave.into(),
        TabAction::CloseShown.into(),
        TabAction::Previous.into(),
    ];
    for way_out in ways_out {
        game.act(TimeAction::Step);
        game.act(way_out);
        open(&mut game, "queen-bee");
        assert_eq!(game.generation(), 0);
        assert_eq!(state(&game).placed_cells(), puzzle.solution[0].cells);
        assert_eq!(state(&game).hints_shown(), 1);
        assert_eq!(game.documents().len(), 2);
        assert!(!game.get::<Tabs>().can_reopen());
    }

    // Another puzzle takes its tab even while that is hidden.
    game.act(TabAction::Previous);
    open(&mut game, "finish-block");
    assert_eq!(game.documents().len(), 2);
}
