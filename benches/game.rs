//! What the game's own systems cost, measured headless. Run with `cargo bench --bench game`.

#[expect(dead_code, reason = "the tests use more of the harness than this does")]
#[path = "../tests/game/harness.rs"]
mod harness;

use std::time::{Duration, Instant};

use glidery::internals::*;
use harness::Game;

const FRAME: Duration = Duration::from_nanos(16_666_667);

fn main() {
    frame_cost();
    step_back();
    stopping();
    analysis();
    rate_with_analysis();
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    println!(
        "{what}: median {:.2?}, worst {:.2?} of {}",
        times[times.len() / 2],
        times[times.len() - 1],
        times.len()
    );
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn soup_game(side: i64, topology: Topology) -> Game {
    let mut game = Game::new("bench");
    let pattern = Pattern {
        rule: Rule::default().on(topology),
        ..Pattern::of(soup(Topology::walled(side, side).area(), 50, 1))
    };
    game.act(Edit::Load(Box::new(Board::of(pattern))));
    game
}

/// Frames at 60 a second of real time. Returns how long each took.
fn play(game: &mut Game, frames: usize) -> Vec<Duration> {
    let frame = |_| {
        let took = timed(|| game.frame(FRAME));
        std::thread::sleep(FRAME.saturating_sub(took));
        took
    };
    (0..frames).map(frame).collect()
}

fn frame_cost() {
    let mut game = soup_game(200, Topology::torus(200, 200));
    game.act(TimeAction::SetSpeed(60.0));
    game.act(TimeAction::ToggleRun);
    report(
        "a frame of a running 200x200 soup, a sprite for each cell",
        play(&mut game, 300),
    );
}

fn step_back() {
    let mut game = soup_game(512, Topology::ENDLESS);
    let mut travel = |action: TimeAction| {
        game.act(action);
        game.until(|game| game.get::<Simulation>().jump.is_none());
    };
    travel(TimeAction::GoTo(100_000u32.into()));
    report(
        "one step back, 512x512 soup at generation 100,000",
        (0..300)
            .map(|_| timed(|| travel(TimeAction::Back)))
            .collect(),
    );
}

fn stopping() {
    let mut game = soup_game(2048, Topology::ENDLESS);
    game.act(TimeAction::SetSpeed(f64::INFINITY));
    let stop = |_| {
        game.act(TimeAction::ToggleRun);
        play(&mut game, 10);
        timed(|| game.act(TimeAction::Stop))
    };
    report("Stop, 2048x2048 soup flat out", (0..20).map(stop).collect());
}

fn analysis() {
    let examine = |pattern: &Pattern| {
        timed(|| {
            let control = JobControl::default();
            let verdict = find_fate(pattern, &Budget::new(100_000, &control));
            Census::after(&verdict, &Budget::new(0, &control)).expect("a soup can be counted");
        })
    };
    let r_pentomino = by_id("r-pentomino")
        .expect("it is in the palette")
        .pattern();
    report(
        "fate and census, R-pentomino",
        (0..20).map(|_| examine(r_pentomino)).collect(),
    );
    report(
        "fate and census, 16x16 soups",
        (0..200)
            .map(|seed| examine(&Pattern::of(soup(Rect::sized((0, 0), 16, 16), 50, seed))))
            .collect(),
    );
}

/// A rule that never settles, so that every run has the same work to do.
fn rate_with_analysis() {
    let cells = soup(Topology::walled(1024, 1024).area(), 50, 1);
    let pattern = Pattern {
        rule: "B34/S34:T1024,1024".parse().expect("a valid rule"),
        ..Pattern::of(cells)
    };
    let generations = |is_on: bool| {
        let mut game = Game::new("bench");
        game.change(|settings: &mut Settings| settings.show_census = is_on);
        game.act(Edit::Load(Box::new(Board::of(pattern.clone()))));
        if !is_on {
            game.change(LiveAnalysis::abandon_fate);
        }
        game.act(TimeAction::SetSpeed(f64::INFINITY));
        game.act(TimeAction::ToggleRun);
        play(&mut game, 180);
        game.generation()
    };
    // In pairs, since a shared machine's speed drifts by more than the effect.
    let mut changes: Vec<f64> = (0..11)
        .map(|_| (generations(true) as f64 / generations(false) as f64 - 1.0) * 100.0)
        .collect();
    changes.sort_by(f64::total_cmp);
    println!(
        "rate flat out with fate and census on: median {:+.1}%, from {:+.1}% to {:+.1}% in 11 pairs",
        changes[5], changes[0], changes[10]
    );
}
