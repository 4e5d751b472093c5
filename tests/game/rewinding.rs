//! Back on a board that is too large to step within a frame.

use glidery::internals::*;

use crate::harness::Game;

/// Where the tests go before they turn back. It leaves no checkpoint one generation earlier.
const FAR: u64 = 32;

/// Scattered small soups, which fill many squares but are quick to run.
fn wide_pattern() -> Pattern {
    let mut cells = Vec::new();
    for index in 0..3600i64 {
        let corner = (index % 60 * 64, index / 60 * 64);
        cells.extend(soup(Rect::sized(corner, 6, 6), 50, index as u64).to_vec());
        // A block beside each keeps the board from thinning out.
        let (x, y) = (corner.0 + 40, corner.1 + 40);
        cells.extend([(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]);
    }
    Pattern::of(Cells::from_iter(cells))
}

/// What the tiles alone make of `pattern`, with no game and no checkpoints.
fn cells_after(pattern: &Pattern, generations: u64) -> Cells {
    let options = Options {
        engine: EngineChoice::Tiles,
        ..Options::default()
    };
    let mut universe = Universe::new(pattern, options);
    universe
        .advance(&generations.into(), &JobControl::default(), None)
        .expect("the pattern is small");
    universe.cells()
}

fn game_on(name: &str, pattern: &Pattern) -> Game {
    let mut game = Game::new(name);
    game.act(TabAction::Open(Box::new(Board::of(pattern.clone()))));
    game
}

fn go_far(game: &mut Game) {
    game.act(TimeAction::GoTo(FAR.into()));
    game.until(|game| game.generation() == FAR);
}

fn await_preparation(game: &mut Game) {
    game.until(|game| !game.grid().simulation().is_preparing());
}

#[track_caller]
fn assert_at(game: &Game, pattern: &Pattern, generation: u64) {
    assert_eq!(game.generation(), generation);
    assert!(*game.grid().cells() == cells_after(pattern, generation));
}

#[test]
fn after_a_run_flat_out_back_needs_no_wait() {
    let pattern = wide_pattern();
    let mut game = game_on("back-prepared", &pattern);
    game.act(TimeAction::SetSpeed(f64::INFINITY));
    game.act(TimeAction::ToggleRun);
    game.wait(0.05, 60);
    game.until(|game| game.generation() >= FAR);
    game.act(TimeAction::Stop);
    let stopped_at = game.generation();

    await_preparation(&mut game);
    assert_eq!(game.generation(), stopped_at);
    for presses in 1..=3 {
        game.act(TimeAction::Back);
        assert_at(&game, &pattern, stopped_at - presses);
    }
}

#[test]
fn presses_that_come_faster_than_the_replays_all_count() {
    let pattern = wide_pattern();
    let mut game = game_on("back-hurried", &pattern);
    go_far(&mut game);
    game.act_together(std::array::from_fn::<_, 12, _>(|_| TimeAction::Back.into()));
    game.act(TimeAction::Step);
    game.act(TimeAction::Back);
    game.act(TimeAction::Back);
    game.settle();
    assert_at(&game, &pattern, FAR - 13);

    game.act(Action::Undo);
    assert_at(&game, &pattern, 0);
}

#[test]
fn an_edit_calls_the_preparation_off() {
    let pattern = wide_pattern();
    let mut game = game_on("back-cleared", &pattern);
    go_far(&mut game);
    game.act(Edit::Clear);
    assert!(!game.grid().simulation().is_preparing());

    game.act(TimeAction::GoTo((FAR - 1).into()));
    game.settle();
    assert_eq!(game.cells(), []);
}

#[test]
fn a_small_board_prepares_nothing() {
    let glider = by_id("glider").unwrap().pattern().clone();
    let mut game = game_on("back-small", &glider);
    go_far(&mut game);
    await_preparation(&mut game);
    let timeline = &game.grid().history().timeline;
    assert_eq!(timeline.nearest(u128::from(FAR) - 1).offset, 0);
}
