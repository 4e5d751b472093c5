//! Growth that can be trusted, and guns in the census.

use glidery::internals::*;

use crate::support::*;

/// Fires a lightweight spaceship every 46 generations.
const LWSS_GUN: &str = "\
    23b2o$23bo$17b2ob2obo$15bo2bobobo$15b2o4bo13bo$33b3o$32bo$32b2o2$12b2o$11bobo5b2ob2o7b2o$10b\
    o7b2o3b2o6b2o$9bo9b2ob2o$9b2o9b3o$21bo$3b2o$4bo$2bo$2b2o2$2b2o7bobo2bobo11bo2bo$2bobo6bo2bo3\
    bo15bo$3bo5b2o3bobobo11bo3bo$3o7b3obo16b4o$o6b2o5b2o$7b2o4b2o$7b2o3bo$7b2obobo$7b2obobo2$24b\
    3o8b2o$10b2o12bobo8b2o$6b2o2b2o5b2o5bobo$5bobo8bobo$5bo10bo19b2o$4b2o9b2o19bo$37b3o$19b2o4bo\
    13bo$19bo2bobobo$21b2ob2obo$27bo$27b2o!";
/// Stretches a boat by two cells every four generations.
const WICKSTRETCHER: &str = "\
    8b2o$7b2o$9bo$11b2o$10bo2b2$9bo2bo$b2o5b2o$2o5bo$2bo4bobo$4b2o2bo$4b2o$8bo$7bobo$8bo!";
/// Gains cells by a formula for tens of thousands of generations, and then loses them all again.
const SAWTOOTH: &str = "\
    49b2o$49b2o2$23b2o5b2o$23b2o5b2o5$43bo5bo$42b3o3b3o$41b2obo3bob2o3$23bo7bo12bo3bo$22bo2bo3bo\
    2bo11bo3bo$26bobo$26bobo$26bobo$22bo2bo3bo2bo$23b3o3b3o7$43bo$43bobo$43b2o$30b2o$30b2o2$10b2\
    o$8b2ob2o8bobo$8bo2bo10bo$8bo2bo$9b2o33b2obo3bob2o$32bo11bo2bo3bo2bo$9b2o20bo13b3o3b3o$8bo2b\
    o19b3o$2o6bo2bo$2o6b2ob2o$10b2o9bobo$21b2o$22bo2$45b2o$45b2o2$20bo$20bobo$20b2o2$25b2o$25b2o\
    $6b4o15b2o$4b2o4b2o13bo$4b2o5bo12bobo$6b2obobo12bob2o$11bo$7bo3bo$7bo4bo12b2o$9b3o3bo9b2o$9b\
    2o4bo$15b2o$17bo$17b3o3$20bo$19bob5o$18b2o5bo$18b2o3bo2bo$26bo$20b2obo2bo$23bo2bo$24b2o$24b2\
    o!";

/// Enough for any growth here to be confirmed, and far too few for a sawtooth to be seen falling.
const SHORT_SEARCH: u64 = 6000;

fn verdict_on(pattern: &Pattern) -> Verdict {
    find_fate(pattern, &Budget::new(SHORT_SEARCH, &JobControl::default()))
}

fn census_of(pattern: &Pattern) -> Census {
    Census::with_guns(pattern, &Budget::new(0, &JobControl::default())).unwrap()
}

/// The rows of a census, in English, with their counts.
fn rows_of(census: &Census) -> Vec<String> {
    let rule = Rule::default();
    let mut rows = Vec::new();
    for row in gun_rows(&census.guns, &rule) {
        rows.push(format!(
            "{} {}",
            row.guns.len(),
            gun_name(row.guns[0], &rule)
        ));
    }
    for row in &census.rows {
        let name = object_name(&row.apgcode, &row.objects[0].orbit, &rule);
        rows.push(format!("{} {name}", row.objects.len()));
    }
    rows
}

/// The Gosper gun, with the palette's pattern `id` at `corner`.
fn gun_and(id: &str, corner: Cell) -> Pattern {
    let other = named(id).cells.placed_at(corner).unwrap();
    Pattern::of(named("gosper-glider-gun").cells.union(&other))
}

#[test]
fn a_gun_of_orthogonal_ships_grows() {
    let verdict = verdict_on(&parsed(LWSS_GUN));
    assert_eq!(verdict.fate, Fate::Growing { period: 46 });
    let gun = Some(GunTiming {
        period: 46,
        cycle: 46,
    });
    assert_eq!(verdict.growth, Some(Growth::Linear { gain: 9, gun }));
}

#[test]
fn a_gun_goes_by_its_own_period_whatever_that_of_the_ships() {
    // A loafer's population has a period of 7.
    let verdict = verdict_on(&gun_and("loafer", (-40, -40)));
    assert_eq!(verdict.fate, Fate::Growing { period: 210 });
    let generation = &verdict.at.generation;
    let said = verdict.message(generation, generation).to_string();
    assert_eq!(said, "Growing for ever, period 30");
    assert_eq!(verdict_on(&named("space-rake")).gun(), None);
}

#[test]
fn a_wickstretcher_grows() {
    let verdict = verdict_on(&parsed(WICKSTRETCHER));
    assert_eq!(verdict.fate, Fate::Growing { period: 4 });
    assert_eq!(verdict.growth, Some(Growth::Linear { gain: 2, gun: None }));
}

#[test]
fn a_sawtooth_is_not_said_to_grow() {
    let sawtooth = parsed(SAWTOOTH);
    assert_eq!(after(&sawtooth, 88_320).cells.population(), 201);
    assert_eq!(verdict_on(&sawtooth).fate, Fate::Unknown);
}

#[test]
fn growth_is_judged_alike_in_another_phase_and_direction() {
    let cases = [
        (LWSS_GUN, Fate::Growing { period: 46 }),
        (WICKSTRETCHER, Fate::Growing { period: 4 }),
        (SAWTOOTH, Fate::Unknown),
    ];
    let turn = Orientation::all().last().unwrap();
    for (body, expected) in cases {
        let cells = after(&parsed(body), 13).cells.oriented(turn);
        assert_eq!(verdict_on(&Pattern::of(cells)).fate, expected);
    }
}

#[test]
fn a_spacefiller_grows_quadratically() {
    let verdict = verdict_on(&named("spacefiller"));
    assert_eq!(verdict.fate, Fate::Growing { period: 4 });
    let [first, second, third] = [400, 404, 408].map(|time| after(&verdict.at, time).cells);
    let difference = first.population() + third.population() - 2 * second.population();
    let acceleration = u64::try_from(difference).unwrap();
    assert_eq!(verdict.growth, Some(Growth::Quadratic { acceleration }));

    let generation = &verdict.at.generation;
    let said = verdict.message(generation, generation).to_string();
    assert!(said.contains("quadratic"), "{said}");
}

#[test]
fn a_gun_grows_only_if_nothing_lies_in_its_way() {
    let in_the_way = gun_and("eater-1", (1_000_014, 1_000_000));
    assert_eq!(verdict_on(&in_the_way).fate, Fate::Unknown);
    let aside = gun_and("eater-1", (1_000_114, 1_000_000));
    assert_eq!(verdict_on(&aside).fate, Fate::Growing { period: 30 });
}

#[test]
fn each_palette_gun_is_one_object_in_any_phase_and_orientation() {
    for entry in entries().iter().filter(|entry| entry.kind == Kind::Gun) {
        for (index, orientation) in Orientation::all().enumerate() {
            let time = index as u64 * 37;
            let cells = after(entry.pattern(), time).cells.oriented(orientation);
            let census = census_of(&Pattern::of(cells));
            let context = format!("{} at {time}: {:?}", entry.id, rows_of(&census));
            assert_eq!(
                rows_of(&census)[0],
                format!("1 {}", entry.name()),
                "{context}"
            );
            assert_eq!((census.guns.len(), census.restless), (1, 0), "{context}");
            for row in &census.rows {
                assert_eq!(row.apgcode, "xq4_153", "{context}");
            }
        }
    }
}

#[test]
fn a_guns_ships_and_neighbours_are_counted_apart() {
    let firing = after(&gun_and("beehive", (0, 20)), 300);
    let expected = ["1 Gosper glider gun", "10 Glider", "1 Beehive"];
    assert_eq!(rows_of(&census_of(&firing)), expected);
}

#[test]
fn a_gun_without_a_name_goes_by_its_period() {
    let census = census_of(&after(&parsed(LWSS_GUN), 141));
    assert_eq!(rows_of(&census)[0], "1 Gun, period 46");
    assert_eq!((census.rows.len(), census.restless), (1, 0));
    assert_eq!(census.rows[0].apgcode, "xq4_6frc");
}

#[test]
fn a_gun_is_found_although_its_stream_is_eaten_far_away() {
    let stopped = after(&gun_and("eater-1", (234, 220)), 1020);
    assert_eq!(rows_of(&census_of(&stopped))[0], "1 Gosper glider gun");
}

#[test]
fn a_gun_on_a_large_board_is_found_once_its_timing_is_known() {
    let block_at = |(column, row): Cell| Rect::sized((1000 + 32 * column, 32 * row - 2000), 2, 2);
    let places = Rect::sized((0, 0), 110, 110).cells();
    let blocks: Cells = places.map(block_at).flat_map(Rect::cells).collect();
    let gun = named("simkin-glider-gun");
    let board = Pattern::of(gun.cells.union(&blocks));

    let control = JobControl::default();
    let timing = verdict_on(&gun).gun();
    let census = Census::with_known_gun(&board, timing, &Budget::new(0, &control)).unwrap();
    assert_eq!(rows_of(&census), ["1 Simkin glider gun", "12100 Block"]);
    assert_eq!(census.restless, 0);
}

#[test]
fn chaos_and_rakes_hold_no_gun() {
    for (id, time) in [("r-pentomino", 200), ("space-rake", 40)] {
        let census = census_of(&after(&named(id), time));
        assert!(census.guns.is_empty() && census.restless > 0, "{id}");
    }
}

#[test]
fn an_object_without_a_name_is_described_in_words() {
    let stopped = after(&gun_and("eater-1", (34, 20)), 300);
    assert_eq!(
        rows_of(&census_of(&stopped)),
        ["1 Oscillator, period 30, 53 cells"]
    );
}

#[test]
fn a_cancelled_census_says_so() {
    let control = JobControl::default();
    control.cancel();
    let error = Census::of(&named("glider"), &Budget::new(0, &control)).unwrap_err();
    assert_eq!(error.id, "cancelled");
}
