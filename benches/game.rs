//! What the game's own systems cost, measured headless. Run with `cargo bench --bench game`.
//!
//! `cargo bench --bench game -- FILE:GENERATIONS ...` only runs those files flat out and steps back.
//! The generations are written as for `glidery run`, such as `gemini.mc.gz:2^17`.

#[expect(dead_code, reason = "the tests use more of the harness than this does")]
#[path = "../tests/game/harness.rs"]
mod harness;
#[expect(dead_code, reason = "the harness needs only one layout")]
#[path = "../tests/game/layouts.rs"]
mod layouts;

use std::time::{Duration, Instant};

use glidery::internals::*;
use harness::Game;
use num_bigint::BigUint;

/// The length of a frame at 60 a second.
const FRAME: Duration = Duration::from_nanos(16_666_667);
/// How many pairs of runs are compared. It is odd, so that one of them is the median.
const RATE_PAIRS: usize = 11;
/// The soup that is run flat out when no file is given: its side, and how far it runs.
const LARGE_SOUP_SIDE: i64 = 4096;
const LARGE_SOUP_GENERATIONS: u32 = 10_000;
/// How often Back is pressed after the first time.
const FURTHER_BACKS: usize = 10;

fn main() {
    // Cargo adds a flag of its own.
    let arguments = std::env::args().skip(1);
    let runs: Vec<_> = arguments.filter(|word| !word.starts_with("--")).collect();
    if runs.is_empty() {
        frame_cost();
        step_back();
        stopping();
        analysis();
        rate_with_analysis();
        let name = format!("{LARGE_SOUP_SIDE}x{LARGE_SOUP_SIDE} soup");
        let pattern = Pattern::of(square_soup(LARGE_SOUP_SIDE));
        flat_out_and_back(&name, &pattern, &LARGE_SOUP_GENERATIONS.into());
    }
    for run in &runs {
        let (path, generations) = run.rsplit_once(':').expect("FILE:GENERATIONS");
        let generations = parse_generations(generations).expect("a number of generations");
        let bytes = std::fs::read(path).expect("a file that can be read");
        let loaded = read(&bytes, &JobControl::default()).expect("a pattern");
        flat_out_and_back(path, &loaded.pattern, &generations);
    }
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let count = times.len();
    let median = times[count / 2];
    let worst = times[count - 1];
    println!("{what}: median {median:.2?}, worst {worst:.2?} of {count}");
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// A square round the origin in which half the cells are alive. It is the same in every run.
fn square_soup(side: i64) -> Cells {
    let area = Topology::walled(side, side).area();
    soup(area, 50, 1)
}

fn soup_game(side: i64, topology: Topology) -> Game {
    let mut game = Game::new("bench");
    let pattern = Pattern {
        rule: Rule::default().on(topology),
        ..Pattern::of(square_soup(side))
    };
    game.act(TabAction::Open(Box::new(Board::of(pattern))));
    game
}

/// Runs frames at 60 a second of real time. Returns how long each took.
fn play(game: &mut Game, frames: usize) -> Vec<Duration> {
    let mut times = Vec::with_capacity(frames);
    for _ in 0..frames {
        let time = timed(|| game.frame(FRAME));
        std::thread::sleep(FRAME.saturating_sub(time));
        times.push(time);
    }
    times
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

/// Starts a jump in time, and waits until the game has arrived.
fn travel(game: &mut Game, action: TimeAction) {
    game.act(action);
    game.until(|game| game.grid().simulation().jump().is_none());
}

fn step_back() {
    let mut game = soup_game(512, Topology::ENDLESS);
    travel(&mut game, TimeAction::GoTo(100_000u32.into()));
    let mut times = Vec::new();
    for _ in 0..300 {
        times.push(timed(|| travel(&mut game, TimeAction::Back)));
    }
    report("one step back, 512x512 soup at generation 100,000", times);
}

fn stopping() {
    let mut game = soup_game(2048, Topology::ENDLESS);
    game.act(TimeAction::SetSpeed(f64::INFINITY));
    let mut times = Vec::new();
    for _ in 0..20 {
        game.act(TimeAction::ToggleRun);
        play(&mut game, 10);
        times.push(timed(|| game.act(TimeAction::Stop)));
    }
    report("Stop, 2048x2048 soup flat out", times);
}

fn find_fate_and_census(pattern: &Pattern) {
    let control = JobControl::default();
    let verdict = find_fate(pattern, &Budget::new(100_000, &control));
    Census::after(&verdict, &Budget::new(0, &control)).expect("a soup can be counted");
}

fn analysis() {
    let r_pentomino = by_id("r-pentomino")
        .expect("it is in the palette")
        .pattern();
    let mut pentomino_times = Vec::new();
    for _ in 0..20 {
        pentomino_times.push(timed(|| find_fate_and_census(r_pentomino)));
    }
    report("fate and census, R-pentomino", pentomino_times);

    let mut soup_times = Vec::new();
    for seed in 0..200 {
        let pattern = Pattern::of(soup(Rect::sized((0, 0), 16, 16), 50, seed));
        soup_times.push(timed(|| find_fate_and_census(&pattern)));
    }
    report("fate and census, 16x16 soups", soup_times);
}

/// Runs `pattern` flat out for three seconds, and returns the generation that it reaches.
fn generations_flat_out(pattern: &Pattern, with_analysis: bool) -> u64 {
    let mut game = Game::new("bench");
    game.change(|settings: &mut Settings| settings.show_census = with_analysis);
    game.act(TabAction::Open(Box::new(Board::of(pattern.clone()))));
    if !with_analysis {
        game.change(|grid: &mut Grid| grid.abandon_fate());
    }
    game.act(TimeAction::SetSpeed(f64::INFINITY));
    game.act(TimeAction::ToggleRun);
    play(&mut game, 180);
    game.generation()
}

/// How much the live analysis slows a run down.
fn rate_with_analysis() {
    // This rule never settles, so every run has the same work to do.
    let pattern = Pattern {
        rule: "B34/S34:T1024,1024".parse().expect("a valid rule"),
        ..Pattern::of(square_soup(1024))
    };

    // Runs are compared in pairs, since a shared machine's speed drifts by more than the effect.
    let mut percent_changes = Vec::new();
    for _ in 0..RATE_PAIRS {
        let with_analysis = generations_flat_out(&pattern, true) as f64;
        let without_analysis = generations_flat_out(&pattern, false) as f64;
        percent_changes.push((with_analysis / without_analysis - 1.0) * 100.0);
    }

    percent_changes.sort_by(f64::total_cmp);
    let min = percent_changes[0];
    let median = percent_changes[RATE_PAIRS / 2];
    let max = percent_changes[RATE_PAIRS - 1];
    println!(
        "rate flat out with fate and census on: median {median:+.1}%, \
         from {min:+.1}% to {max:+.1}% in {RATE_PAIRS} pairs"
    );
}

/// Runs frames in real time until `is_done`, and sleeps between them as the window would.
fn play_until(game: &mut Game, is_done: impl Fn(&Document) -> bool) {
    let mut last_frame = Instant::now();
    while !is_done(game.grid()) {
        let gap = game.grid().simulation().frame_gap().unwrap_or(FRAME);
        std::thread::sleep(gap.saturating_sub(last_frame.elapsed()));
        let length = last_frame.elapsed();
        last_frame += length;
        game.frame(length);
    }
}

/// The time from a press of Back to the frame that shows its generation.
fn time_back(game: &mut Game) -> Duration {
    timed(|| {
        game.act(TimeAction::Back);
        play_until(game, |grid| grid.simulation().jump().is_none());
    })
}

/// The time that the command line's one call takes.
fn time_unwatched(pattern: &Pattern, generations: &BigUint) -> Duration {
    let mut universe = Universe::new(pattern, Options::default());
    timed(|| {
        let outcome = universe.advance(generations, &JobControl::default(), None);
        outcome.expect("the game got that far");
        std::hint::black_box(universe.cells());
    })
}

/// Runs flat out past `generations`, and presses Back at once and then as soon as each has shown.
fn flat_out_and_back(name: &str, pattern: &Pattern, generations: &BigUint) {
    let mut game = Game::new("bench");
    game.act(TabAction::Open(Box::new(Board::of(pattern.clone()))));
    game.act(TimeAction::SetSpeed(f64::INFINITY));
    let goal = &pattern.generation + generations;
    let in_game = timed(|| {
        game.act(TimeAction::ToggleRun);
        play_until(&mut game, |grid| {
            assert!(grid.simulation().is_running(), "the run ended early");
            grid.pattern().generation >= goal
        });
    });
    let reached = &game.grid().pattern().generation - &pattern.generation;
    game.act(TimeAction::Stop);
    let first_back = time_back(&mut game);
    let further_backs = (0..FURTHER_BACKS).map(|_| time_back(&mut game)).collect();
    // Its engine and its jobs must not weigh on the runs that it is compared with.
    drop(game);

    // The game overshoots. A round number takes HashLife fewer steps, so that is timed too.
    let unwatched = time_unwatched(pattern, &reached);
    let unwatched_to_goal = time_unwatched(pattern, generations);
    let percent = unwatched.div_duration_f64(in_game) * 100.0;
    println!("{name}, {reached} generations:");
    println!("  flat out {in_game:.2?}, unwatched {unwatched:.2?}: {percent:.0}% of the rate");
    println!("  unwatched, just the {generations} asked for: {unwatched_to_goal:.2?}");
    println!("  first Back: {first_back:.2?}");
    report("  further Backs", further_backs);
}
