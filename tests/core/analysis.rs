use glidery::internals::*;

use crate::support::*;

fn census(pattern: &Pattern) -> Vec<(String, usize)> {
    let census = Census::of(pattern, &Budget::new(0, &JobControl::default())).unwrap();
    assert_eq!(census.restless, 0, "{:?}", pattern.cells);
    let name = |code: &String| {
        by_apgcode(code, &pattern.rule).map_or(code.clone(), |entry| entry.id.clone())
    };
    census
        .rows
        .iter()
        .map(|row| (name(&row.apgcode), row.objects.len()))
        .collect()
}

fn counts(expected: &[(&str, usize)]) -> Vec<(String, usize)> {
    expected
        .iter()
        .map(|&(name, count)| (name.to_owned(), count))
        .collect()
}

fn with(pattern: Pattern, id: &str, corner: Cell) -> Pattern {
    Pattern {
        cells: pattern
            .cells
            .union(&named(id).cells.translated(corner).unwrap()),
        ..pattern
    }
}

#[test]
fn published_fates() {
    assert_eq!(fate(&named("diehard")), (Fate::Extinct, 130));
    assert_eq!(
        fate(&named("r-pentomino")),
        (
            Fate::Settled {
                ships: 6,
                all_gliders: true
            },
            1103
        )
    );
    assert_eq!(
        fate(&named("glider")),
        (
            Fate::Spaceship {
                period: 4,
                shift: (1, 1)
            },
            0
        )
    );
    assert_eq!(
        fate(&named("gosper-glider-gun")),
        (Fate::Growing { period: 30 }, 0)
    );
    assert_eq!(fate(&Preset::Torus.pattern()), (Fate::Still, 977));
    assert_eq!(
        fate(&Pattern {
            rule: Preset::Torus.pattern().rule,
            ..named("glider")
        }),
        (Fate::Oscillator { period: 960 }, 0)
    );
    assert_eq!(
        fate(&parsed("x = 1, y = 1, rule = B0/S\no!")),
        (Fate::Oscillator { period: 2 }, 0)
    );
}

#[test]
fn published_censuses() {
    let expected = [
        ("block", 8),
        ("glider", 6),
        ("blinker", 4),
        ("beehive", 4),
        ("boat", 1),
        ("ship", 1),
        ("loaf", 1),
    ];
    assert_eq!(
        census(&after(&named("r-pentomino"), 1103)),
        counts(&expected)
    );
    assert_eq!(
        census(&after(&parsed("3o$bo!"), 20)),
        counts(&[("blinker", 4)])
    );
    assert_eq!(census(&parsed("2ob2o$2ob2o!")), counts(&[("block", 2)]));
    let over_the_seam = parsed("#CXRLE Pos=-4,0\nx = 8, y = 1, rule = B3/S23:T8,8\n2o5bo!");
    assert_eq!(census(&over_the_seam), counts(&[("blinker", 1)]));
}

#[test]
fn no_claim_is_made_before_a_distant_collision() {
    let (ending, generation) = fate(&with(named("glider"), "block", (500, 500)));
    assert!(
        generation > 1900 && ending != Fate::Unknown,
        "{ending:?} at {generation}"
    );
    let (ending, generation) = fate(&with(named("gosper-glider-gun"), "beehive", (513, 500)));
    assert!(generation > 1900, "{ending:?} at {generation}");
    assert_eq!(
        fate(&with(named("glider"), "block", (500, 400))),
        (
            Fate::Settled {
                ships: 1,
                all_gliders: true
            },
            0
        )
    );
}

#[test]
fn a_settled_soup_never_changes_again() {
    for seed in 0..40 {
        let start = Pattern::of(soup(Rect::sized((0, 0), 16, 16), 50, seed));
        let (ending, generation) = fate(&start);
        assert!(
            !matches!(ending, Fate::Unknown | Fate::Growing { .. }),
            "seed {seed}"
        );
        let settled = after(&start, generation);
        assert_eq!(
            settled.cells.population(),
            after(&settled, 120_000).cells.population(),
            "seed {seed}"
        );
    }
}

#[test]
fn every_repeating_palette_entry_is_named_in_any_phase_and_orientation() {
    for entry in entries().iter().filter(|entry| {
        matches!(
            entry.kind,
            Kind::StillLife | Kind::Oscillator | Kind::Spaceship
        )
    }) {
        for (time, turn) in Orientation::all().enumerate() {
            let turned = Pattern::of(after(entry.pattern(), time as u64 * 3).cells.oriented(turn));
            assert_eq!(
                census(&turned),
                counts(&[(&entry.id, 1)]),
                "phase {}",
                time * 3
            );
        }
    }
    let gun = after(&named("gosper-glider-gun"), 107);
    assert_eq!(
        gun_at(&gun, gun.cells.to_vec()[0]).unwrap().0.id,
        "gosper-glider-gun"
    );
}

#[test]
fn look_alikes_are_not_named() {
    let gun = named("gosper-glider-gun");
    let spoilt = Pattern::of(gun.cells.union(&Cells::from_iter([(5, 5)])));
    assert!(gun_at(&spoilt, gun.cells.to_vec()[0]).is_none());
    assert!(
        gun_at(
            &Pattern::of(Cells::filled(Rect::sized((0, 0), 99, 99))),
            (50, 50)
        )
        .is_none()
    );
    let lapping = Pattern {
        rule: "B3/S23:T8,8".parse().unwrap(),
        ..named("glider")
    };
    assert_eq!(
        find_fate(&lapping, &Budget::new(999, &JobControl::default())).apgcode(),
        None
    );
}
