//! What a placement does, and the search for fits, against known results and plain simulation.

mod edges;
mod fits;

use std::collections::{BTreeMap, BTreeSet};

use glidery::internals::*;
use rand::RngExt as _;
use rand::seq::IndexedRandom as _;

use crate::support::{after, fate, named, random, with_rule};

/// The palette's pattern, flipped or turned, with its corner at `corner`.
fn placed(id: &str, orientation: Orientation, corner: Cell) -> Cells {
    let cells = named(id).cells.oriented(orientation);
    cells.placed_at(corner).unwrap()
}

fn upright(id: &str, corner: Cell) -> Cells {
    placed(id, Orientation::default(), corner)
}

/// A gun whose gliders fly south-east, along the line where x - y is about 14.
fn gun() -> Pattern {
    Pattern::of(upright("gosper-glider-gun", (0, 0)))
}

/// An eater in the way of the gun's stream, `distance` cells further down than (34, 20).
fn eater_on_stream(distance: i64) -> Cells {
    upright("eater-1", (34 + distance, 20 + distance))
}

fn prepared(board: &Pattern) -> Foresight {
    let control = JobControl::default();
    Foresight::new(board, &Budget::new(FORESIGHT_GENERATIONS, &control)).unwrap()
}

/// The effect, the generation at which it is reached, and the cells that are shown.
fn foresee(foresight: &Foresight, piece: &Cells) -> (Effect, u64, Cells) {
    let control = JobControl::default();
    let budget = Budget::new(FORESIGHT_GENERATIONS, &control);
    let outcome = foresight.outcome(piece, &budget).unwrap();
    (outcome.effect, outcome.after, outcome.cells)
}

fn effect_of(board: &Pattern, piece: &Cells) -> Effect {
    foresee(&prepared(board), piece).0
}

fn with_piece(board: &Pattern, piece: &Cells) -> Pattern {
    Pattern {
        cells: board.cells.union(piece),
        ..board.clone()
    }
}

fn stops_stream_cleanly() -> Effect {
    Effect::StopsStream {
        period: 30,
        leftovers: Leftovers::default(),
    }
}

#[test]
fn an_eater_stops_the_stream_however_far_down_and_however_old() {
    for age in [0, 7, 600] {
        let foresight = prepared(&after(&gun(), age));
        for distance in [200, 201, 900] {
            let (effect, ..) = foresee(&foresight, &eater_on_stream(distance));
            assert_eq!(effect, stops_stream_cleanly(), "{age} {distance}");
        }
    }
    assert_eq!(
        effect_of(&gun(), &eater_on_stream(0)),
        stops_stream_cleanly()
    );
}

#[test]
fn an_eater_beside_the_stream_or_behind_the_gun_touches_nothing() {
    let foresight = prepared(&gun());
    for corner in [(60, 25), (500, 470), (-30, -44), (1 << 40, 0)] {
        let (effect, ..) = foresee(&foresight, &upright("eater-1", corner));
        assert_eq!(effect, Effect::TouchesNothing, "{corner:?}");
    }
}

#[test]
fn what_is_out_of_reach_is_never_said_to_touch_nothing() {
    assert_eq!(
        effect_of(&gun(), &eater_on_stream(1 << 30)),
        Effect::Changing
    );
}

#[test]
fn a_gun_can_be_aimed_at_an_eater() {
    let board = Pattern::of(eater_on_stream(20));
    assert_eq!(effect_of(&board, &gun().cells), stops_stream_cleanly());
}

#[test]
fn a_board_with_a_second_stream_is_not_said_to_repeat() {
    let board = with_piece(&gun(), &upright("gosper-glider-gun", (0, 100)));
    let effect = effect_of(&board, &eater_on_stream(0));
    let leftovers = Leftovers::default();
    assert_eq!(effect, Effect::StopsOneStream { leftovers });
    assert!(!effect.is_clean());
    assert!(FitFilter::StreamStopped.accepts(&effect));
}

#[test]
fn a_stream_that_is_set_free_by_a_wreck_is_told_as_damage() {
    let board = with_piece(&gun(), &eater_on_stream(30));
    let glider = upright("glider", (54, 42));
    // The glider and the eater destroy each other.
    let late = after(&with_piece(&board, &glider), 300);
    assert_eq!(late.cells, after(&gun(), 300).cells);
    let effect = effect_of(&board, &glider);
    assert!(matches!(effect, Effect::BreaksBoard { .. }), "{effect:?}");
}

#[test]
fn an_eater_between_a_gun_and_its_reflector_stops_the_stream() {
    let reflector = after(&Pattern::of(upright("buckaroo", (53, 42))), 1).cells;
    let board = with_piece(&gun(), &reflector);
    let turning = after(&board, 600);
    assert!(board.cells.without(&turning.cells).is_empty());

    let eater = eater_on_stream(0);
    let closed = after(&with_piece(&board, &eater), 600);
    assert!(board.cells.without(&closed.cells).is_empty());
    assert_eq!(after(&closed, 30).cells, closed.cells);
    assert_eq!(effect_of(&board, &eater), stops_stream_cleanly());
}

#[test]
fn a_wrecked_oscillator_is_told_as_damage() {
    let board = Pattern::of(upright("pentadecathlon", (0, 0)));
    let glider = upright("glider", (-10, -12));
    let late = after(&with_piece(&board, &glider), 300);
    assert_eq!(late.cells.population(), 10);
    assert_eq!(after(&late, 2).cells, late.cells);
    let effect = effect_of(&board, &glider);
    assert!(matches!(effect, Effect::BreaksBoard { .. }), "{effect:?}");
    assert_eq!(effect.tallies().len(), 2);

    // On this lane the pentadecathlon eats the glider.
    let eaten = upright("glider", (0, -12));
    assert_eq!(after(&with_piece(&board, &eaten), 300).cells, board.cells);
    assert_eq!(effect_of(&board, &eaten), Effect::PieceVanishes);
}

#[test]
fn a_ship_meets_a_distant_block_as_it_does_a_near_one() {
    let foresight = prepared(&Pattern::of(upright("glider", (0, 0))));
    let far = 1_000_000_000;
    let mut hits = 0;
    for lane in -9..=9 {
        let (near_effect, near_time, _) = foresee(&foresight, &upright("block", (20 + lane, 20)));
        let far_block = upright("block", (20 + far + lane, 20 + far));
        let (far_effect, far_time, _) = foresee(&foresight, &far_block);
        assert_eq!(far_effect, near_effect, "lane {lane}");
        if near_effect != Effect::TouchesNothing {
            assert_eq!(far_time, near_time + 4 * far as u64, "lane {lane}");
            hits += 1;
        }
    }
    // A glider can hit a block in six ways, and in their mirror images.
    assert_eq!(hits, 12);
}

#[test]
fn what_is_unchanged_elsewhere_is_not_listed() {
    let glider = upright("glider", (0, 0));
    let scenery = upright("pulsar", (200, -300)).union(&upright("block", (-90, 400)));
    let bare = prepared(&Pattern::of(glider.clone()));
    let furnished = prepared(&Pattern::of(glider.union(&scenery)));
    for lane in -7..=7 {
        let block = upright("block", (20 + lane, 20));
        assert_eq!(foresee(&furnished, &block), foresee(&bare, &block));
    }
}

#[test]
fn an_eater_survives_a_single_glider_where_the_mark_says() {
    let control = JobControl::default();
    let budget = Budget::new(FORESIGHT_GENERATIONS, &control);
    let stream = after(&gun(), 60)
        .cells
        .clipped(Rect::sized((26, 14), 20, 20));
    assert_eq!(stream.population(), 5);
    let eater = eater_on_stream(30);
    let foresight = prepared(&Pattern::of(stream));
    let outcome = foresight.outcome(&eater, &budget).unwrap();
    assert_eq!(outcome.effect, Effect::PieceSurvives);
    let surroundings = eater.bounds().unwrap().grown(3);
    assert!(surroundings.contains(outcome.contact.unwrap()));
}

/// How many of each object a board ends with.
fn final_counts(pattern: &Pattern) -> BTreeMap<String, usize> {
    let control = JobControl::default();
    let budget = Budget::new(0, &control);
    let census = Census::of(&after(pattern, 2 * FORESIGHT_GENERATIONS), &budget).unwrap();
    let rows = census.rows.into_iter();
    rows.map(|row| (row.apgcode, row.objects.len())).collect()
}

#[test]
fn collisions_agree_with_the_fate_and_census_of_the_whole_board() {
    let mut random = random(11);
    let orientations: Vec<Orientation> = Orientation::all().collect();
    let targets = ["block", "beehive", "blinker", "boat", "eater-1", "toad"];
    let mut kinds = BTreeSet::new();
    for case in 0..120 {
        let rule = ["B3/S23", "B3/S238"][case % 2];
        let ship = with_rule(rule, upright("glider", (0, 0)));
        let board = after(&ship, random.random_range(0..4));
        let corner = (random.random_range(8..24), 16);
        let orientation = *orientations.choose(&mut random).unwrap();
        let piece = placed(targets.choose(&mut random).unwrap(), orientation, corner);
        let alone = Pattern {
            cells: piece.clone(),
            ..board.clone()
        };
        let both = with_piece(&board, &piece);

        let (effect, time, cells) = foresee(&prepared(&board), &piece);
        let (_, settled_at) = fate(&both);
        if effect == Effect::Changing && settled_at > FORESIGHT_GENERATIONS / 2 {
            continue;
        }
        let late = |pattern: &Pattern| after(pattern, 2000).cells;
        let is_untouched = late(&both) == late(&board).union(&late(&alone));
        assert_eq!(effect == Effect::TouchesNothing, is_untouched, "{both:?}");
        match &effect {
            Effect::TouchesNothing => continue,
            Effect::BothVanish => assert!(late(&both).is_empty(), "{both:?}"),
            Effect::PieceSurvives => assert_eq!(late(&both), late(&alone)),
            Effect::PieceVanishes => assert_eq!(late(&both), late(&board)),
            Effect::Leaves { .. } => {
                let mut counts: BTreeMap<String, usize> = BTreeMap::new();
                for tally in effect.tallies() {
                    *counts.entry(tally.apgcode.clone()).or_default() += tally.count;
                }
                // A piece that is left as it was is not listed.
                let expected = final_counts(&both);
                if counts != expected {
                    for (apgcode, count) in final_counts(&alone) {
                        *counts.entry(apgcode).or_default() += count;
                    }
                }
                assert_eq!(counts, expected, "{both:?}");
                assert!(cells.without(&after(&both, time).cells).is_empty());
            }
            other => panic!("{other:?} for {both:?}"),
        }
        let start = u64::try_from(&board.generation).unwrap();
        assert_eq!(start + time, settled_at, "{both:?}");
        kinds.insert(effect_message(&effect, &board.rule).to_string());
    }
    assert!(kinds.len() > 8, "{kinds:?}");
}

#[test]
fn whatever_is_said_of_a_stream_is_seen_in_a_long_run() {
    let mut random = random(12);
    let orientations: Vec<Orientation> = Orientation::all().collect();
    let board = gun();
    let foresight = prepared(&board);
    // It is a multiple of the gun's period, and of any that debris is likely to have.
    let period = 120;
    let end = 100 * period;
    let undisturbed = after(&board, end).cells;
    let mut broken_guns = 0;
    for _ in 0..60 {
        let corner = (random.random_range(28..44), 22);
        let piece = placed(
            "eater-1",
            *orientations.choose(&mut random).unwrap(),
            corner,
        );
        let (effect, ..) = foresee(&foresight, &piece);
        let late = after(&with_piece(&board, &piece), end);
        let later = after(&late, period);
        let has_grown = later.cells.population() > late.cells.population();
        let has_gun = board.cells.without(&late.cells).population() < 5;
        let is_untouched = late.cells == undisturbed.union(&piece);
        assert_eq!(effect == Effect::TouchesNothing, is_untouched, "{piece:?}");
        match effect {
            Effect::StopsStream { .. } => assert!(has_gun && !has_grown, "{piece:?}"),
            Effect::Leaves { breaks_gun, .. } => {
                assert_eq!(
                    (has_gun, has_grown),
                    (!breaks_gun, !breaks_gun),
                    "{piece:?}"
                );
                broken_guns += usize::from(breaks_gun);
            }
            Effect::PieceVanishes | Effect::BothVanish => {
                assert!(has_gun && late.cells.without(&undisturbed).is_empty());
            }
            _ => {}
        }
    }
    assert!(broken_guns > 0);
}

#[test]
fn other_boards_get_the_fate_of_the_whole() {
    let brain = with_rule("B2/S/C3", Cells::default());
    let spark = Cells::from_iter([(0, 0)]);
    assert_eq!(effect_of(&brain, &spark), Effect::DiesOut);
}

#[test]
fn a_cancelled_look_has_no_answer() {
    let foresight = prepared(&gun());
    let control = JobControl::default();
    control.cancel();
    let budget = Budget::new(FORESIGHT_GENERATIONS, &control);
    assert!(foresight.outcome(&eater_on_stream(0), &budget).is_err());
    assert!(Foresight::new(&gun(), &budget).is_err());
}

fn leaves(tallies: &[(&str, usize, Cell)]) -> UserMessage {
    let tallies = tallies.iter().map(|&(apgcode, count, shift)| Tally {
        apgcode: apgcode.to_owned(),
        count,
        period: if shift == (0, 0) { 1 } else { 4 },
        shift,
    });
    let effect = Effect::Leaves {
        leftovers: Leftovers {
            tallies: tallies.collect(),
        },
        breaks_gun: false,
    };
    effect_message(&effect, &Rule::default())
}

#[test]
fn leftovers_are_told_in_words() {
    let still = (0, 0);
    let pair = leaves(&[("xs6_696", 1, still), ("xq4_153", 1, (1, -1))]);
    assert_eq!(
        pair.to_string(),
        "Leaves a beehive and a glider heading north-east"
    );
    let eater = leaves(&[("xs7_178c", 1, still)]);
    assert_eq!(eater.to_string(), "Leaves an eater");
    let mess = leaves(&[
        ("xs7_2596", 3, still),
        ("xs10_g8o652z01", 2, still),
        ("xs4_33", 2, still),
        ("xs5_253", 1, still),
    ]);
    assert_eq!(
        mess.to_string(),
        "Leaves 3 loaves, 2 boat-ties and 3 other objects"
    );
    let unnamed = leaves(&[("xs9_31248go", 1, still)]);
    assert_eq!(unnamed.to_string(), "Leaves a still life of 9 cells");
    let label = object_label("xs9_31248go", &Rule::default());
    assert_eq!(label.to_string(), "Still life of 9 cells");
    for language in Language::ALL {
        for message in [&pair, &mess, &unnamed, &label] {
            let text = language.say(message);
            assert!(!text.contains(['{', '_']), "{text}");
        }
    }
}
