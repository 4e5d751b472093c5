//! Fates, censuses and names, against published values and long runs.

mod states;

use glidery::internals::*;

use crate::support::*;

/// Each kind of object with its count, the commonest first. A kind is a palette id or an apgcode.
type Counts = Vec<(String, usize)>;

/// The census of a board on which nothing may still be changing.
fn census(pattern: &Pattern) -> Counts {
    let control = JobControl::default();
    let census = Census::of(pattern, &Budget::new(0, &control)).unwrap();
    assert_eq!(census.restless, 0, "{:?}", pattern.cells);
    let mut counts = Counts::new();
    for row in census.rows {
        let name = match by_apgcode(&row.apgcode, &pattern.rule) {
            Some(entry) => entry.id.clone(),
            None => row.apgcode,
        };
        counts.push((name, row.objects.len()));
    }
    counts
}

fn counts(expected: &[(&str, usize)]) -> Counts {
    expected
        .iter()
        .map(|&(name, count)| (name.to_owned(), count))
        .collect()
}

/// Two palette patterns on one board, the second moved by `offset`.
fn pair(first_id: &str, second_id: &str, offset: Cell) -> Pattern {
    let mut pattern = named(first_id);
    let second = named(second_id).cells.translated(offset).unwrap();
    pattern.cells = pattern.cells.union(&second);
    pattern
}

#[test]
fn diehard_dies_at_generation_130() {
    assert_eq!(fate(&named("diehard")), (Fate::Extinct, 130));
}

#[test]
fn the_r_pentomino_settles_at_generation_1103_with_six_gliders() {
    let settled = Fate::Settled {
        ships: 6,
        all_gliders: true,
    };
    assert_eq!(fate(&named("r-pentomino")), (settled, 1103));
}

#[test]
fn a_glider_is_a_spaceship() {
    let spaceship = Fate::Spaceship {
        period: 4,
        shift: (1, 1),
    };
    assert_eq!(fate(&named("glider")), (spaceship, 0));
}

#[test]
fn the_gosper_gun_grows_with_period_30() {
    let growing = Fate::Growing { period: 30 };
    assert_eq!(fate(&named("gosper-glider-gun")), (growing, 0));
}

#[test]
fn the_classic_torus_is_still_from_generation_977() {
    assert_eq!(fate(&Preset::Torus.pattern()), (Fate::Still, 977));
}

#[test]
fn a_glider_on_a_torus_is_an_oscillator() {
    let glider = Pattern {
        rule: Preset::Torus.pattern().rule,
        ..named("glider")
    };
    assert_eq!(fate(&glider), (Fate::Oscillator { period: 960 }, 0));
}

#[test]
fn a_strobing_rule_gives_an_even_period() {
    let cell = parsed("x = 1, y = 1, rule = B0/S\no!");
    assert_eq!(fate(&cell), (Fate::Oscillator { period: 2 }, 0));
}

#[test]
fn the_r_pentomino_leaves_its_published_census() {
    let expected = [
        ("block", 8),
        ("glider", 6),
        ("blinker", 4),
        ("beehive", 4),
        ("boat", 1),
        ("ship", 1),
        ("loaf", 1),
    ];
    let settled = after(&named("r-pentomino"), 1103);
    assert_eq!(census(&settled), counts(&expected));
}

#[test]
fn a_traffic_light_is_four_blinkers() {
    let traffic_light = after(&parsed("3o$bo!"), 20);
    assert_eq!(census(&traffic_light), counts(&[("blinker", 4)]));
}

#[test]
fn a_bi_block_is_two_blocks() {
    assert_eq!(census(&parsed("2ob2o$2ob2o!")), counts(&[("block", 2)]));
}

#[test]
fn an_object_across_a_seam_is_counted_whole() {
    let over_the_seam = parsed("#CXRLE Pos=-4,0\nx = 8, y = 1, rule = B3/S23:T8,8\n2o5bo!");
    assert_eq!(census(&over_the_seam), counts(&[("blinker", 1)]));
}

#[test]
fn a_board_is_not_settled_before_a_distant_collision() {
    let (ending, generation) = fate(&pair("glider", "block", (500, 500)));
    assert!(generation > 1900, "{ending:?} at {generation}");
    assert_ne!(ending, Fate::Unknown, "at {generation}");
}

#[test]
fn a_gun_is_not_growing_before_a_distant_collision() {
    let (ending, generation) = fate(&pair("gosper-glider-gun", "beehive", (513, 500)));
    assert!(generation > 1900, "{ending:?} at {generation}");
}

#[test]
fn a_glider_that_will_miss_has_settled_from_the_start() {
    let settled = Fate::Settled {
        ships: 1,
        all_gliders: true,
    };
    assert_eq!(fate(&pair("glider", "block", (500, 400))), (settled, 0));
}

#[test]
fn a_settled_soup_never_changes_again() {
    for seed in 0..40 {
        let start = Pattern::of(soup(Rect::sized((0, 0), 16, 16), 50, seed));
        let (ending, generation) = fate(&start);
        let has_ended = !matches!(ending, Fate::Unknown | Fate::Growing { .. });
        assert!(has_ended, "seed {seed}");

        let settled = after(&start, generation);
        let much_later = after(&settled, 120_000);
        assert_eq!(
            settled.cells.population(),
            much_later.cells.population(),
            "seed {seed}"
        );
    }
}

#[test]
fn every_repeating_palette_entry_is_named_in_any_phase_and_orientation() {
    let repeating_kinds = [Kind::StillLife, Kind::Oscillator, Kind::Spaceship];
    for entry in entries() {
        if !repeating_kinds.contains(&entry.kind) {
            continue;
        }
        let expected = counts(&[(entry.id.as_str(), 1)]);
        for (index, orientation) in Orientation::all().enumerate() {
            let phase = index as u64 * 3;
            let cells = after(entry.pattern(), phase).cells.oriented(orientation);
            assert_eq!(census(&Pattern::of(cells)), expected, "phase {phase}");
        }
    }
}

#[test]
fn a_gun_is_named_while_it_fires() {
    let gun = after(&named("gosper-glider-gun"), 107);
    let first_cell = gun.cells.to_vec()[0];
    let (entry, _) = gun_at(&gun, first_cell).unwrap();
    assert_eq!(entry.id, "gosper-glider-gun");
}

#[test]
fn a_gun_with_an_extra_cell_is_not_named() {
    let gun = named("gosper-glider-gun");
    let first_cell = gun.cells.to_vec()[0];
    let spoilt = Pattern::of(gun.cells.union(&Cells::from_iter([(5, 5)])));
    assert!(gun_at(&spoilt, first_cell).is_none());
}

#[test]
fn a_solid_square_holds_no_gun() {
    let square = Pattern::of(Cells::filled(Rect::sized((0, 0), 99, 99)));
    assert!(gun_at(&square, (50, 50)).is_none());
}

#[test]
fn a_glider_that_laps_a_torus_has_no_apgcode() {
    let lapping = Pattern {
        rule: "B3/S23:T8,8".parse().unwrap(),
        ..named("glider")
    };
    let control = JobControl::default();
    let verdict = find_fate(&lapping, &Budget::new(999, &control));
    assert_eq!(verdict.apgcode(), None);
}
