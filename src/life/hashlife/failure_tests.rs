//! Refuses each of HashLife's requests for memory in turn, and checks that the pattern survives.

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;

use super::{HashLife, StepError};
use crate::life::{Cells, Kernel, Rect, Rule, Tiles, Topology, soup};

const MEMORY: usize = 64 << 20;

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

/// The cells at each of the first generations, from the other engine.
fn expected_run(kernel: &Arc<Kernel>, start: &Cells, generations: usize) -> Vec<Cells> {
    let mut tiles = Tiles::new(start, Arc::clone(kernel), false, MEMORY).unwrap();
    let mut run = vec![start.clone()];
    for _ in 0..generations {
        tiles.round(1, None).unwrap();
        run.push(tiles.cells());
    }
    run
}

fn step(engine: &mut HashLife, topology: Topology) -> Result<usize, StepError> {
    if topology.is_endless() {
        engine.step(5, false, &|| false).map(|()| 32)
    } else {
        engine.step_bounded(false, &|| false).map(|()| 1)
    }
}

/// Steps and collects by turns, going on whatever fails, as a universe does.
fn check_every_refusal(topology: Topology, refusals_in_a_row: usize) {
    let kernel = Arc::new(Kernel::new(Rule::default().on(topology)));
    let start = soup(Rect::sized((-256, -256), 512, 512), 35, 1);
    let expected = expected_run(&kernel, &start, if topology.is_endless() { 160 } else { 5 });
    for first_refused in 0.. {
        let mut engine = HashLife::new(Arc::clone(&kernel), MEMORY).unwrap();
        engine.load(&start).unwrap();
        let mut generation = 0;
        let requests = refusing(first_refused..first_refused + refusals_in_a_row, || {
            for keep_results in [true, false, true, false] {
                generation += step(&mut engine, topology).unwrap_or(0);
                let _ = engine.collect(keep_results);
                assert_eq!(
                    engine.cells(),
                    expected[generation],
                    "request {first_refused}"
                );
            }
        });
        generation += step(&mut engine, topology).unwrap();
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

#[test]
fn any_one_allocation_may_fail() {
    check_every_refusal(Topology::ENDLESS, 1);
    check_every_refusal(Topology::torus(512, 512), 1);
}

#[test]
fn memory_may_run_out_for_good_at_any_point() {
    check_every_refusal(Topology::ENDLESS, 1 << 20);
    check_every_refusal(Topology::torus(512, 512), 1 << 20);
}
