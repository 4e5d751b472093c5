//! Puzzles, played on the board. This file has the moves that the tests share.

mod judging;
mod keeping;
mod placing;

use glidery::internals::*;

use crate::harness::Game;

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
