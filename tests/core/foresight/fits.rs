//! The search for fits.

use std::collections::{BTreeMap, BTreeSet};

use glidery::internals::*;

use super::{
    eater_on_stream, effect_of, foresee, gun, prepared, stops_stream_cleanly, upright, with_piece,
};
use crate::support::{fate, named, with_rule};

/// Two gliders that start as near as these do have met by this generation, if they ever will.
const LAST_MEETING: usize = 80;

type Live = BTreeSet<Cell>;

fn step_naively(live: &Live) -> Live {
    let mut counts: BTreeMap<Cell, u8> = BTreeMap::new();
    for &cell in live {
        for neighbour in Rect::of_cell(cell).grown(1).cells() {
            *counts.entry(neighbour).or_default() += 1;
        }
    }
    // Each count includes the cell itself.
    counts.retain(|cell, count| *count == 3 || (*count == 4 && live.contains(cell)));
    counts.into_keys().collect()
}

/// What two gliders look like just before they first affect each other, the same in every position
/// and orientation.
fn collision(first: &Cells, second: &Cells) -> Vec<Cell> {
    let mut first: Live = first.to_vec().into_iter().collect();
    let mut second: Live = second.to_vec().into_iter().collect();
    for _ in 0..LAST_MEETING {
        let both = &first | &second;
        first = step_naively(&first);
        second = step_naively(&second);
        if step_naively(&both) != &first | &second {
            let cells: Cells = both.into_iter().collect();
            let forms = Orientation::all().map(|turn| cells.oriented(turn).placed_at((0, 0)));
            return forms.map(|form| form.unwrap().to_vec()).min().unwrap();
        }
    }
    panic!("the gliders never meet");
}

fn request(id: &str, centre: Cell, radius: i64) -> FitRequest {
    FitRequest {
        piece: named(id).cells,
        centre,
        radius,
    }
}

fn search(foresight: &Foresight, request: &FitRequest) -> Vec<Fit> {
    find_fits(foresight, request, &JobControl::default(), |_| {}).unwrap()
}

#[test]
fn two_gliders_give_the_published_table() {
    let board = Pattern::of(upright("glider", (0, 0)));
    let foresight = prepared(&board);
    let mut results: BTreeMap<Vec<Cell>, String> = BTreeMap::new();
    // From ahead, and from the side.
    for centre in [(20, 20), (24, 1)] {
        let request = request("glider", centre, FIT_RADIUS);
        let mut unclaimed = search(&foresight, &request);
        for piece in fit_placements(&foresight, &request) {
            let (effect, ..) = foresee(&foresight, &piece);
            if effect == Effect::TouchesNothing {
                continue;
            }
            let mut fits = unclaimed.iter_mut();
            fits.find(|fit| fit.outcome.effect == effect).unwrap().count -= 1;
            let result = match effect.tallies() {
                [] => format!("{effect:?}"),
                [only] if only.count == 1 => object_label(&only.apgcode, &board.rule).to_string(),
                _ => "Several".to_owned(),
            };
            let earlier = results.insert(collision(&board.cells, &piece), result.clone());
            assert!(earlier.is_none_or(|earlier| earlier == result), "{piece:?}");
        }
        assert!(unclaimed.iter().all(|fit| fit.count == 0));
    }

    assert_eq!(results.len(), 71);
    for (result, expected) in [
        ("BothVanish", 28),
        ("Block", 6),
        ("Blinker", 3),
        ("Pond", 2),
        ("Glider", 2),
        ("Beehive", 1),
        ("Boat", 1),
        ("Loaf", 1),
        ("Eater 1", 1),
    ] {
        let count = results.values().filter(|&found| found == result).count();
        assert_eq!(count, expected, "{result}");
    }
}

#[test]
fn the_eater_that_stops_a_stream_comes_first_and_works() {
    let board = gun();
    let foresight = prepared(&board);
    let centre = eater_on_stream(10).bounds().unwrap().centre();
    let request = request("eater-1", (centre.0 + 3, centre.1), 3);
    let control = JobControl::default();
    let mut last_reported: usize = 0;
    let fits = find_fits(&foresight, &request, &control, |fits| {
        last_reported = fits.iter().map(|fit| fit.count).sum();
    })
    .unwrap();

    assert_eq!(fits[0].outcome.effect, stops_stream_cleanly());
    let (built, _) = fate(&with_piece(&board, &fits[0].cells));
    assert_eq!(built, Fate::Oscillator { period: 30 });
    assert!(FitFilter::StreamStopped.accepts(&fits[0].outcome.effect));
    assert!(FitFilter::NothingLeft.accepts(&fits[0].outcome.effect));
    assert!(!FitFilter::ShipSent.accepts(&fits[0].outcome.effect));
    assert!(control.fraction() > 0.999);

    // The search's shortcuts lose nothing that foresight finds for each placement by itself.
    let placements = fit_placements(&foresight, &request);
    let listed = placements.iter().filter(|piece| {
        let (effect, ..) = foresee(&foresight, piece);
        !matches!(effect, Effect::TouchesNothing | Effect::Changing)
    });
    assert_eq!(listed.count(), last_reported);
}

#[test]
fn a_reflector_sends_the_stream_another_way() {
    let foresight = prepared(&gun());
    // Here it works in one of its 30 phases, which is not the palette's.
    let fits = search(&foresight, &request("buckaroo", (62, 44), 0));
    let mut effects = fits.iter().map(|fit| &fit.outcome.effect);
    let sending = effects.find(|effect| FitFilter::ShipSent.accepts(effect));
    let Some(Effect::SendsStream { shift, leftovers }) = sending else {
        panic!("{sending:?}");
    };
    assert_eq!(shift.0 * shift.1, -1);
    assert!(leftovers.tallies.is_empty());
}

#[test]
fn a_reflection_is_reported_before_the_wrecks() {
    let foresight = prepared(&gun());
    let control = JobControl::default();
    let is_sent = |fit: &Fit| matches!(fit.outcome.effect, Effect::SendsStream { .. });
    let mut wrecks_before = 0;
    let request = request("buckaroo", (62, 44), 0);
    let fits = find_fits(&foresight, &request, &control, |fits| {
        if !fits.iter().any(is_sent) {
            wrecks_before = fits.len();
        }
    })
    .unwrap();
    assert!(
        wrecks_before * 2 < fits.len(),
        "{wrecks_before} of {}",
        fits.len()
    );

    let worst_first: Vec<Fit> = fits.into_iter().rev().collect();
    assert!(is_sent(FitFilter::ShipSent.narrow(&worst_first)[0]));
}

#[test]
fn turning_a_stream_away_from_its_eater_breaks_nothing() {
    let board = with_piece(&gun(), &eater_on_stream(80));
    let fits = search(&prepared(&board), &request("buckaroo", (62, 44), 0));
    let mut effects = fits.iter().map(|fit| &fit.outcome.effect);
    let is_turned = |shift: Cell| shift.0 * shift.1 == -1;
    assert!(
        effects
            .any(|effect| matches!(effect, Effect::SendsStream { shift, .. } if is_turned(*shift)))
    );
}

#[test]
fn a_search_always_gives_the_same_list_and_its_filters_narrow_it() {
    let board = Pattern::of(upright("glider", (0, 0)));
    let foresight = prepared(&board);
    let request = request("glider", (24, 1), 4);
    let summary = |fits: &[Fit]| -> Vec<(Effect, Cells, usize)> {
        let row = |fit: &Fit| (fit.outcome.effect.clone(), fit.cells.clone(), fit.count);
        fits.iter().map(row).collect()
    };
    let fits = search(&foresight, &request);
    assert_eq!(summary(&fits), summary(&search(&foresight, &request)));
    assert_eq!(fits[0].outcome.effect, Effect::BothVanish);
    for fit in &fits {
        assert_eq!(effect_of(&board, &fit.cells), fit.outcome.effect);
    }

    let count_accepted = |filter: FitFilter| {
        let accepted = fits
            .iter()
            .filter(|fit| filter.accepts(&fit.outcome.effect));
        accepted.count()
    };
    assert_eq!(count_accepted(FitFilter::All), fits.len());
    assert_eq!(count_accepted(FitFilter::NothingLeft), 1);
    assert_eq!(count_accepted(FitFilter::StreamStopped), 0);
    assert!(objects_left(&fits).contains(&"xs4_33".to_owned()));
    for apgcode in objects_left(&fits) {
        assert!((1..fits.len()).contains(&count_accepted(FitFilter::Object(apgcode))));
    }
}

#[test]
fn every_distinct_orientation_and_phase_is_tried_once() {
    let foresight = prepared(&Pattern::default());
    for (id, expected) in [
        ("block", 1),
        ("blinker", 2),
        ("eater-1", 8),
        ("glider", 16),
        ("gosper-glider-gun", 240),
    ] {
        let placements = fit_placements(&foresight, &request(id, (0, 0), 0));
        assert_eq!(placements.len(), expected, "{id}");
    }
    // Hexagons have three directions in which two cells can be neighbours.
    let hexagons = prepared(&with_rule("B/S1H", Cells::default()));
    let pair = FitRequest {
        piece: Cells::from_iter([(0, 0), (1, 0)]),
        centre: (0, 0),
        radius: 0,
    };
    assert_eq!(fit_placements(&hexagons, &pair).len(), 3);
}

#[test]
fn placements_that_already_touch_are_left_out() {
    let foresight = prepared(&Pattern::of(upright("block", (0, 0))));
    let placements = fit_placements(&foresight, &request("block", (1, 1), 4));
    // Only the outermost ring of the 9x9 positions leaves two empty cells between the blocks.
    assert_eq!(placements.len(), 9 * 9 - 7 * 7);
}

#[test]
fn a_search_can_be_cancelled_when_it_has_a_first_fit() {
    let foresight = prepared(&gun());
    let control = JobControl::default();
    let request = request("eater-1", (45, 31), FIT_RADIUS);
    let found = find_fits(&foresight, &request, &control, |_| control.cancel());
    assert!(found.is_err());
}
