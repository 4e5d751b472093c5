//! How soon foresight answers, and a search for fits lists. Run with
//! `cargo bench --bench foresight --no-default-features`.

use std::time::{Duration, Instant};

use glidery::internals::*;

/// A cell on the Gosper gun's stream, about 25 cells from the gun.
const ON_STREAM: Cell = (45, 31);
/// A cell from which a glider can hit one at the origin from the side.
const BESIDE_GLIDER: Cell = (24, 1);

fn main() {
    measure(
        "Eater by the Gosper gun",
        "gosper-glider-gun",
        "eater-1",
        ON_STREAM,
    );
    measure(
        "Buckaroo by the Gosper gun",
        "gosper-glider-gun",
        "buckaroo",
        ON_STREAM,
    );
    measure("Two gliders", "glider", "glider", BESIDE_GLIDER);
}

fn palette_cells(id: &str) -> Cells {
    let cells = &by_id(id).expect("a palette id").pattern().cells;
    cells.placed_at((0, 0)).expect("it is small")
}

fn measure(title: &str, board_id: &str, piece_id: &str, centre: Cell) {
    let board = Pattern::of(palette_cells(board_id));
    let control = JobControl::default();
    let budget = Budget::new(FORESIGHT_GENERATIONS, &control);
    let start = Instant::now();
    let foresight = Foresight::new(&board, &budget).expect("nothing cancels it");
    println!("{title}: prepared in {:.2?}", start.elapsed());

    let request = FitRequest {
        piece: palette_cells(piece_id),
        centre,
        radius: FIT_RADIUS,
    };
    time_outcomes(&foresight, &request, &budget);
    time_search(&foresight, &request);
}

fn time_outcomes(foresight: &Foresight, request: &FitRequest, budget: &Budget) {
    let mut hits = Vec::new();
    let mut misses = Vec::new();
    let mut undecided = 0;
    for piece in fit_placements(foresight, request) {
        let start = Instant::now();
        let outcome = foresight.outcome(&piece, budget);
        let time = start.elapsed();
        let effect = outcome.expect("nothing cancels it").effect;
        undecided += usize::from(effect == Effect::Changing);
        if effect == Effect::TouchesNothing {
            misses.push(time);
        } else {
            hits.push(time);
        }
    }
    report("all placements", [&hits[..], &misses[..]].concat());
    report("hits", hits);
    report("misses", misses);
    println!("  undecided: {undecided}");
}

fn time_search(foresight: &Foresight, request: &FitRequest) {
    let mut reports: Vec<(Duration, Effect)> = Vec::new();
    let start = Instant::now();
    let found = find_fits(foresight, request, &JobControl::default(), |fits| {
        reports.push((start.elapsed(), fits[0].outcome.effect.clone()));
    });
    let total = start.elapsed();
    let fits = found.expect("nothing cancels it");
    let best = &fits[0].outcome.effect;
    let first_with_best = reports.iter().find(|(_, leading)| leading == best);
    let (best_time, _) = first_with_best.expect("the last list is reported");
    let words = effect_message(best, &foresight.board().rule);
    println!("  first fit: {:.2?}", reports[0].0);
    println!("  cleanest fit ({words}): {best_time:.2?}");
    println!("  all {} fits: {total:.2?}", fits.len());
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let count = times.len();
    let median = times[count / 2];
    let worst = times[count - 1];
    println!("  {what}: median {median:.2?}, worst {worst:.2?} of {count}");
}
