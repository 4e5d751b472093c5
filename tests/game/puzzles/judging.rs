//! Runs, their outcomes, and hints.

use glidery::internals::*;

use super::{await_jobs, miss_of, open, place, place_all, run_out, state, toggle, win_of};
use crate::harness::Game;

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
