//! Fates, censuses and reasons under rules with more states or a wider range.

use std::collections::BTreeMap;

use glidery::internals::*;

use super::{census, counts};
use crate::support::*;

const BRIANS_BRAIN: &str = "/2/3";
const BOSCO: &str = "R5,C0,M1,S34..58,B34..45,NM";
/// Each cell copies the one that is two to its left, so everything moves east at 2c.
const CONVEYOR: &str = "R2,C2,S1,B1,NW0000000000100000000000000";

/// Under Brian's Brain, this flies north at a cell a generation.
const BRAIN_SHIP: [&str; 2] = ["11", "22"];
/// Under WireWorld, one electron in a loop of eight cells.
const WIRE_LOOP: [&str; 3] = [".213.", "3...3", ".333."];

fn under(rule: &str, cells: Cells) -> Pattern {
    Pattern {
        rule: rule.parse().unwrap(),
        ..Pattern::of(cells)
    }
}

/// A pattern from the origin, with a digit for the state of each occupied cell.
fn drawn(rule: &str, rows: &[&str]) -> Pattern {
    let mut cells: Vec<(Cell, u8)> = Vec::new();
    for (y, row) in (0..).zip(rows) {
        for (x, symbol) in (0..).zip(row.chars()) {
            cells.push(((x, y), symbol.to_digit(10).unwrap_or(0) as u8));
        }
    }
    under(rule, Cells::from_states(cells))
}

fn verdict_within(pattern: &Pattern, generations: u64) -> Verdict {
    find_fate(pattern, &Budget::new(generations, &JobControl::default()))
}

fn census_error(pattern: &Pattern) -> String {
    let control = JobControl::default();
    let error = Census::of(pattern, &Budget::new(0, &control)).unwrap_err();
    error.id
}

fn reason(pattern: &Pattern, cell: Cell) -> String {
    CellForecast::of(pattern, cell).reason(pattern).to_string()
}

/// The fate of a finite board and its first generation, found by remembering every board.
fn fate_by_remembering(start: &Pattern, generations: u64) -> Option<(Fate, u64)> {
    let mut universe = Universe::new(start, Options::default());
    let mut times = BTreeMap::new();
    for time in 0..=generations {
        let cells = universe.cells();
        if cells.is_empty() {
            return Some((Fate::Extinct, time));
        }
        let is_inverted = start.rule.strobes() && time % 2 == 1;
        if let Some(onset) = times.insert((cells.to_state_vec(), is_inverted), time) {
            let fate = match time - onset {
                1 => Fate::Still,
                period => Fate::Oscillator { period },
            };
            return Some((fate, onset));
        }
        let control = JobControl::default();
        universe.advance(&1u8.into(), &control, None).unwrap();
    }
    None
}

#[test]
fn the_fates_of_soups_agree_with_remembering_every_board() {
    let rules = [
        "345/2/4:T10,10",
        "/2/3:T13,11",
        "12/34/3:P12,12",
        "23/3/5:K12*,10",
        "R2,C3,M1,S6..11,B5..8,NM:T12,12",
        "R2,C0,M0,S3..5,B0..2,NM:T8,8",
    ];
    let mut compared = 0;
    for rule in rules {
        for seed in 0..8 {
            let start = under(rule, soup(Rect::sized((-4, -4), 8, 8), 40, seed));
            let Some((fate, onset)) = fate_by_remembering(&start, 500) else {
                continue;
            };
            let verdict = verdict_within(&start, 600);
            assert_eq!(verdict.fate, fate, "{rule}, seed {seed}");
            assert_eq!(verdict.at, after(&start, onset), "{rule}, seed {seed}");
            compared += 1;
        }
    }
    assert!(compared >= 16, "only {compared} soups ended");
}

#[test]
fn a_board_is_not_extinct_until_its_last_cell_has_decayed() {
    assert_eq!(fate(&drawn("/2/256", &["1"])), (Fate::Extinct, 255));
    assert_eq!(fate(&drawn("/2/256", &[])), (Fate::Extinct, 0));
}

#[test]
fn a_ship_is_dated_from_when_it_is_alone() {
    let north = Fate::Spaceship {
        period: 1,
        shift: (0, -1),
    };
    assert_eq!(fate(&drawn(BRIANS_BRAIN, &BRAIN_SHIP)), (north, 0));
    let with_a_spark = drawn(BRIANS_BRAIN, &["11.....1", "22"]);
    assert_eq!(fate(&with_a_spark), (north, 2));
}

#[test]
fn a_ship_on_a_torus_is_an_oscillator() {
    let ship = drawn("/2/3:T20,331", &BRAIN_SHIP);
    assert_eq!(fate(&ship), (Fate::Oscillator { period: 331 }, 0));
}

#[test]
fn a_ship_may_move_further_than_its_period() {
    let ship = drawn(CONVEYOR, &["11", "1."]);
    let east = Fate::Spaceship {
        period: 1,
        shift: (2, 0),
    };
    assert_eq!(fate(&ship), (east, 0));
    assert_eq!(small_velocity(&ship.cells, &ship), Some(((2, 0), 1)));
}

#[test]
fn a_wire_repeats_only_when_its_states_do() {
    let clock = drawn("WireWorld", &WIRE_LOOP);
    assert_eq!(fate(&clock), (Fate::Oscillator { period: 8 }, 0));
    assert_eq!(fate(&drawn("WireWorld", &["2133"])), (Fate::Still, 4));
}

#[test]
fn a_search_stops_at_its_budget() {
    let ship = drawn("/2/3:T20,331", &BRAIN_SHIP);
    let verdict = verdict_within(&ship, 300);
    assert_eq!(verdict.fate, Fate::Unknown);
    assert_eq!(verdict.at, after(&ship, 300));

    let control = JobControl::default();
    control.cancel();
    let cancelled = find_fate(&ship, &Budget::new(1000, &control));
    assert_eq!(cancelled.fate, Fate::Unknown);
}

#[test]
fn a_huge_board_is_left_as_still_changing() {
    let square = Cells::filled(Rect::sized((0, 0), 1 << 40, 1 << 40));
    let huge = under(BRIANS_BRAIN, square.painted(2));
    assert_eq!(fate(&huge), (Fate::Unknown, 0));
    assert_eq!(small_velocity(&huge.cells, &huge), None);
}

#[test]
fn history_is_analysed_by_its_live_cells() {
    let glider = after(&under("LifeHistory", named("glider").cells.painted(5)), 20);
    assert!(glider.cells.has_states());

    let verdict = verdict_within(&glider, 100);
    assert_eq!(verdict.apgcode().as_deref(), Some("xq4_153"));
    assert_eq!(verdict.at.rule, Rule::default());
    assert_eq!(verdict.at.cells, after(&named("glider"), 20).cells);
    assert_eq!(small_velocity(&glider.cells, &glider), Some(((1, 1), 4)));
    assert_eq!(census(&verdict.at), counts(&[("glider", 1)]));

    let control = JobControl::default();
    let with_marks = Census::of(&glider, &Budget::new(0, &control)).unwrap();
    assert_eq!((with_marks.rows.len(), with_marks.restless), (1, 0));
}

#[test]
fn history_with_walls_is_analysed_with_all_its_states() {
    let walled = drawn("LifeHistory", &["116", "11."]);
    assert_eq!(fate(&walled), (Fate::Still, 2));
    assert_eq!(census_error(&walled), "census-walls");
}

#[test]
fn what_needs_two_states_is_refused_under_other_rules() {
    let ship = drawn(BRIANS_BRAIN, &BRAIN_SHIP);
    assert_eq!(census_error(&ship), "census-two-states-only");
    assert_eq!(
        census_error(&drawn(BOSCO, &["1"])),
        "census-two-states-only"
    );
    assert_eq!(verdict_within(&ship, 10).apgcode(), None);
    assert!(Orbit::of_small(&ship.cells, &ship).is_none());
}

#[test]
fn only_a_ship_has_a_velocity() {
    let ship = drawn("/2/3:T20,20", &BRAIN_SHIP);
    assert_eq!(small_velocity(&ship.cells, &ship), Some(((0, -1), 1)));
    for pattern in [drawn("WireWorld", &WIRE_LOOP), named("blinker")] {
        assert_eq!(small_velocity(&pattern.cells, &pattern), None);
    }
}

#[test]
fn generations_are_explained() {
    let ship = drawn(BRIANS_BRAIN, &BRAIN_SHIP);
    assert_eq!(reason(&ship, (0, -1)), "2 neighbours: is born");
    assert_eq!(reason(&ship, (0, 2)), "0 neighbours: stays empty");
    assert_eq!(
        reason(&ship, (0, 1)),
        "Is dying, and can't be born until it is empty, in 1 generation"
    );

    let row = drawn("23/3/5", &["111"]);
    assert_eq!(reason(&row, (1, 0)), "2 neighbours: survives");
    assert_eq!(
        reason(&row, (0, 0)),
        "1 neighbour: begins to die of loneliness"
    );
}

#[test]
fn larger_than_life_is_explained() {
    let square = under(BOSCO, Cells::filled(Rect::sized((0, 0), 6, 6)));
    assert_eq!(
        reason(&square, (0, 0)),
        "36 alive in range, counting itself: survives (survival needs 34–58)"
    );
    assert_eq!(
        reason(&square, (-1, 0)),
        "30 alive in range: stays empty (birth needs 34–45)"
    );
}

#[test]
fn a_reason_looks_over_the_edge_of_a_torus() {
    let at_the_edge = under(
        &format!("{BOSCO}:T20,20"),
        Cells::filled(Rect::sized((5, 0), 5, 7)),
    );
    assert_eq!(
        reason(&at_the_edge, (-10, 3)),
        "35 alive in range: is born (birth needs 34–45)"
    );
}

#[test]
fn history_is_explained() {
    let walled = drawn("LifeHistory", &["136", "514"]);
    assert_eq!(reason(&walled, (0, 0)), "3 neighbours: survives");
    assert_eq!(
        reason(&walled, (1, 0)),
        "3 neighbours: can't live beside a wall"
    );
    assert!(reason(&walled, (2, 0)).starts_with("A wall"));
}

#[test]
fn a_table_names_the_next_state() {
    let clock = drawn("WireWorld", &WIRE_LOOP);
    let wire = clock.rule.state_name(3);
    let head = clock.rule.state_name(1);
    assert_eq!(reason(&clock, (3, 0)), format!("{wire}: becomes {head}"));
    assert_eq!(reason(&clock, (2, 2)), format!("{wire}: stays as it is"));
}
