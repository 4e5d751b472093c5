//! What is kept of a puzzle when it is left, and of wins.

use glidery::internals::*;

use super::{await_jobs, index_of, open, place, place_all, run_out, state, win_of};
use crate::harness::{Game, empty_folders};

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
