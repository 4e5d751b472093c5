//! Refuses each of HashLife's requests for memory in turn, and checks that the pattern survives.

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;

use super::StepError;
use super::tests::{MEMORY, loaded, next_generation, plain_step, rule, state_soup};
use crate::life::engine::HashEngine;
use crate::life::{Cells, Kernel, Rect, Rule, Tiles, Topology, soup};

thread_local! {
    static REQUESTS: Cell<usize> = const { Cell::new(0) };
    /// The numbers of the requests to refuse, from and up to.
    static REFUSED: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

/// Counts a request, and says whether it is one of those to refuse.
pub(super) fn is_refused() -> bool {
    let number = REQUESTS.replace(REQUESTS.get() + 1);
    let (first, end) = REFUSED.get();
    (first..end).contains(&number)
}

/// Does `work` with the requests in `refused` failing. Returns how many it made.
fn refusing(refused: Range<usize>, work: impl FnOnce()) -> usize {
    REQUESTS.set(0);
    REFUSED.set((refused.start, refused.end));
    work();
    REFUSED.set((0, 0));
    REQUESTS.get()
}

/// The cells at each generation that a check may reach, from the tiles or the rule's definition.
fn expected_run(rule: &Rule, start: &Cells) -> Vec<Cells> {
    let generations = if rule.topology.is_endless() { 160 } else { 5 };
    let mut run = vec![start.clone()];
    let Some(life) = rule.as_life() else {
        for generation in 0..generations {
            let next = next_generation(rule, &run[generation]);
            run.push(next);
        }
        return run;
    };
    let mut tiles = Tiles::new(start, Arc::new(Kernel::new(life)), false, MEMORY).unwrap();
    for _ in 0..generations {
        tiles.round(1, None).unwrap();
        run.push(tiles.cells());
    }
    run
}

fn step(engine: &mut dyn HashEngine, topology: Topology) -> Result<usize, StepError> {
    if topology.is_endless() {
        engine.step(&plain_step(5)).map(|()| 32)
    } else {
        engine.step(&plain_step(0)).map(|()| 1)
    }
}

/// Steps and collects by turns, going on whatever fails, as a universe does.
fn check_every_refusal(rule: &Rule, start: &Cells, refusals_in_a_row: usize) {
    let topology = rule.topology;
    let expected = expected_run(rule, start);
    for first_refused in 0.. {
        let mut engine = loaded(rule, start);
        let mut generation = 0;
        let requests = refusing(first_refused..first_refused + refusals_in_a_row, || {
            for keep_results in [true, false, true, false] {
                generation += step(engine.as_mut(), topology).unwrap_or(0);
                let _ = engine.collect(keep_results);
                assert_eq!(
                    engine.cells(),
                    expected[generation],
                    "request {first_refused}"
                );
            }
        });
        generation += step(engine.as_mut(), topology).unwrap();
        assert_eq!(
            engine.cells(),
            expected[generation],
            "request {first_refused}"
        );
        if first_refused >= requests {
            assert!(requests > 30, "only {requests} requests were seen");
            return;
        }
    }
}

fn check_bit_leaves(refusals_in_a_row: usize) {
    let start = soup(Rect::sized((-256, -256), 512, 512), 35, 1);
    for topology in [Topology::ENDLESS, Topology::torus(512, 512)] {
        check_every_refusal(&Rule::default().on(topology), &start, refusals_in_a_row);
    }
}

fn check_byte_leaves(refusals_in_a_row: usize) {
    let rule = rule("Immigration");
    let start = state_soup(&rule, Rect::sized((-16, -16), 32, 32), 1);
    for topology in [Topology::ENDLESS, Topology::torus(32, 32)] {
        check_every_refusal(&rule.on(topology), &start, refusals_in_a_row);
    }
}

#[test]
fn any_one_allocation_may_fail() {
    check_bit_leaves(1);
}

#[test]
fn memory_may_run_out_for_good_at_any_point() {
    check_bit_leaves(1 << 20);
}

#[test]
fn any_one_allocation_may_fail_with_byte_leaves() {
    check_byte_leaves(1);
}

#[test]
fn memory_may_run_out_for_good_with_byte_leaves() {
    check_byte_leaves(1 << 20);
}
