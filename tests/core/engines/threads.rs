//! Both engines on several threads, against the tiles on one.

use std::time::Duration;

use glidery::internals::*;
use num_bigint::BigUint;
use rand::RngExt as _;

use super::{cells_after, random_spellings, run};
use crate::support::*;

const THREAD_COUNTS: [usize; 4] = [1, 2, 3, 7];

fn on_threads(engine: EngineChoice, threads: usize) -> Options {
    Options {
        threads,
        ..on_engine(engine)
    }
}

/// A soup that is large enough for either engine to call in its helpers.
fn large_soup(rule: &str, seed: u64) -> Pattern {
    with_rule(rule, soup(Rect::sized((-320, -320), 640, 640), 35, seed))
}

#[test]
fn threads_change_nothing_under_any_family_of_rules() {
    let random = &mut random(1);
    let mut rules = random_spellings(random).to_vec();
    rules.extend(["B36/S23:T700,650", "B013/S2", "B3/S23History"].map(String::from));
    for (seed, rule) in (0..).zip(rules) {
        let pattern = large_soup(&rule, seed);
        let generations = random.random_range(70..130).to_string();
        let expected = cells_after(&pattern, &generations, on_threads(EngineChoice::Tiles, 1));
        for threads in THREAD_COUNTS {
            for engine in ENGINES {
                let cells = cells_after(&pattern, &generations, on_threads(engine, threads));
                assert!(cells == expected, "{rule}, {engine:?} on {threads} threads");
            }
        }
    }
}

#[test]
fn threads_share_a_cap_that_forces_collections() {
    let pattern = large_soup("B3/S23", 2);
    let expected = cells_after(&pattern, "1500", on_threads(EngineChoice::Tiles, 1));
    for threads in [2, 7, 64] {
        let options = Options {
            memory: 8 << 20,
            ..on_threads(EngineChoice::Hashlife, threads)
        };
        let mut ended = run(&pattern, "1500", options);
        assert_eq!(ended.outcome, Ok(()), "{threads} threads");
        assert!(ended.universe.cells() == expected, "{threads} threads");
    }
}

/// Where the cancellation lands depends on timing, but the cells must not.
#[test]
fn a_run_that_is_cancelled_and_collected_again_and_again_ends_the_same() {
    let pattern = large_soup("B36/S23", 3);
    let target = BigUint::from(700u32);
    let expected = cells_after(&pattern, "700", on_threads(EngineChoice::Tiles, 1));
    for engine in [EngineChoice::Tiles, EngineChoice::Hashlife] {
        for threads in THREAD_COUNTS {
            let mut universe = Universe::new(&pattern, on_threads(engine, threads));
            let mut wait = Duration::from_micros(100);
            let mut keep_results = false;
            while *universe.generation() < target {
                let control = JobControl::default();
                let left = &target - universe.generation();
                let outcome = std::thread::scope(|scope| {
                    scope.spawn(|| {
                        std::thread::sleep(wait);
                        control.cancel();
                    });
                    universe.advance(&left, &control, None)
                });
                assert!(matches!(outcome, Ok(()) | Err(Halt::Cancelled)));
                universe.disturb(engine, keep_results);
                keep_results = !keep_results;
                wait += wait / 2;
            }
            assert!(
                universe.cells() == expected,
                "{engine:?} on {threads} threads"
            );
        }
    }
}
