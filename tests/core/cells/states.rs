//! Cells with states, against a plain map from each occupied cell to its state.

use std::collections::BTreeMap;

use glidery::internals::*;
use rand::RngExt as _;

use crate::support::*;

type Model = BTreeMap<Cell, u8>;

/// Cells, and the map that they should agree with.
struct Case {
    cells: Cells,
    model: Model,
}

/// A patch within `spread` of the origin. Its planes don't line up with its occupied cells.
fn random_case(random: &mut Random, spread: i64) -> Case {
    let max_state = [1u8, 2, 3, 7, 40, 255][random.random_range(0..6usize)];
    let left = random.random_range(-spread..spread);
    let top = random.random_range(-spread..spread);
    let mut model = Model::new();
    for cell in Rect::sized((left, top), 70, 45).cells() {
        if random.random_range(0..4u8) == 0 {
            model.insert(cell, random.random_range(1..=max_state));
        }
    }

    let occupied = misaligned(model.keys().copied(), random);
    let mut planes = Vec::new();
    for bit in 0..8 {
        let in_plane = model
            .iter()
            .filter(|&(_, &state)| ((state - 1) >> bit) & 1 == 1);
        planes.push(misaligned(in_plane.map(|(&cell, _)| cell), random));
    }
    Case {
        cells: Cells::from_planes(occupied, planes),
        model,
    }
}

/// `cells` in a tree whose leaves start at a random place.
fn misaligned(cells: impl Iterator<Item = Cell>, random: &mut Random) -> Cells {
    let dx = random.random_range(0..50i64);
    let dy = random.random_range(0..50i64);
    let moved: Cells = cells.map(|(x, y)| (x + dx, y + dy)).collect();
    moved.translated((-dx, -dy)).unwrap()
}

/// By turns the two are close together, some way apart, and anywhere on the plane.
fn random_pairs() -> Vec<(Case, Case)> {
    let spreads = [20, 5000, LIMIT - 200];
    let mut pairs = Vec::new();
    for seed in 0..90 {
        let mut random = random(seed);
        let spread = spreads[seed as usize % spreads.len()];
        let a = random_case(&mut random, spread);
        let b = random_case(&mut random, spread);
        pairs.push((a, b));
    }
    pairs
}

fn listed(model: &Model) -> Vec<(Cell, u8)> {
    model.iter().map(|(&cell, &state)| (cell, state)).collect()
}

/// The model with each cell moved or changed, and without those that end in state 0.
fn mapped(model: &Model, map: impl Fn(Cell, u8) -> (Cell, u8)) -> Model {
    let cells = model.iter().map(|(&cell, &state)| map(cell, state));
    cells.filter(|&(_, state)| state != 0).collect()
}

fn kept(model: &Model, is_kept: impl Fn(Cell) -> bool) -> Model {
    let mut kept = model.clone();
    kept.retain(|&cell, _| is_kept(cell));
    kept
}

#[track_caller]
fn assert_agrees(cells: &Cells, model: &Model) {
    assert_eq!(cells.to_state_vec(), listed(model));
    assert_eq!(*cells, Cells::from_states(listed(model)));

    let max_state = model.values().copied().max().unwrap_or(0);
    assert_eq!(cells.max_state(), max_state);
    assert_eq!(cells.has_states(), max_state > 1);

    let mut counts: BTreeMap<u8, u128> = BTreeMap::new();
    for &state in model.values() {
        *counts.entry(state).or_default() += 1;
    }
    assert_eq!(cells.state_counts(), Vec::from_iter(counts));
}

#[test]
fn set_operations_keep_the_states() {
    for (a, b) in random_pairs() {
        let only_a = kept(&a.model, |cell| !b.model.contains_key(&cell));
        assert_agrees(&a.cells.without(&b.cells), &only_a);

        let mut either = only_a.clone();
        either.extend(listed(&b.model));
        assert_agrees(&a.cells.union(&b.cells), &either);

        let mut just_one = kept(&b.model, |cell| !a.model.contains_key(&cell));
        just_one.extend(only_a);
        assert_agrees(&a.cells.toggled(&b.cells), &just_one);
    }
}

#[test]
fn clipping_moving_and_turning_keep_the_states() {
    for (Case { cells, model }, _) in random_pairs() {
        let area = cells.bounds().unwrap().grown(-7);
        let inside = kept(&model, |cell| area.contains(cell));
        assert_agrees(&cells.clipped(area), &inside);

        let moved = mapped(&model, |(x, y), state| ((x + 13, y - 70), state));
        assert_agrees(&cells.translated((13, -70)).unwrap(), &moved);

        for orientation in Orientation::all() {
            let turned = mapped(&model, |cell, state| (orientation.apply(cell), state));
            assert_eq!(
                cells.oriented(orientation).placed_at((0, 0)),
                Cells::from_states(turned).placed_at((0, 0))
            );
        }
    }
}

#[test]
fn states_are_read_by_cell_and_by_area() {
    for (Case { cells, model }, _) in random_pairs() {
        let bounds = cells.bounds().unwrap();
        let area = Rect::sized((bounds.left - 9, bounds.top + 5), 60, 50);
        let in_model = |cell: Cell| model.get(&cell).copied().unwrap_or(0);
        let expected: Vec<u8> = area.cells().map(in_model).collect();
        let one_by_one: Vec<u8> = area.cells().map(|cell| cells.state_at(cell)).collect();
        assert_eq!(one_by_one, expected);
        assert_eq!(cells.states_in(area), expected);
    }
}

#[test]
fn states_are_selected_and_changed() {
    let maps: [fn(u8) -> u8; 4] = [
        |state| state,
        |state| state % 2,
        |state| state.wrapping_mul(6),
        |state| 255 - state,
    ];
    for (Case { cells, model }, _) in random_pairs() {
        for map in maps {
            let expected = mapped(&model, |cell, state| (cell, map(state)));
            assert_agrees(&cells.map_states(map), &expected);
        }
        for chosen in [0u8, 1, 2, 6, 255] {
            let mask = mapped(&model, |cell, state| (cell, u8::from(state == chosen)));
            assert_agrees(&cells.in_state(chosen), &mask);
            let painted = mapped(&model, |cell, _| (cell, chosen));
            assert_agrees(&cells.painted(chosen), &painted);
        }
    }
}

#[test]
fn cells_come_back_from_aligned_trees() {
    for (Case { cells, model }, _) in random_pairs() {
        let bounds = cells.bounds().unwrap();
        let corner = (i128::from(bounds.left) - 3, i128::from(bounds.top) - 100);
        let mut trees = cells.aligned(8, corner);
        trees.push(Tree::Empty);
        assert_agrees(&Cells::from_aligned(trees, 8, corner).unwrap(), &model);
    }
}

#[test]
fn cells_come_back_from_their_rows() {
    for (Case { cells, model }, _) in random_pairs() {
        let area = cells.bounds().unwrap();
        let states = cells.states_in(area);
        let mut builder = StateBuilder::default();
        for (y, row) in (area.top..).zip(states.chunks(area.width() as usize)) {
            builder.add_row((area.left, y), row);
        }
        assert_agrees(&builder.build(), &model);
    }
}

#[test]
fn a_cell_that_is_given_twice_gets_its_last_state() {
    let cells = Cells::from_states([((0, 0), 2), ((1, 0), 4), ((0, 0), 3), ((1, 0), 0)]);
    assert_eq!(cells.to_state_vec(), [((0, 0), 3)]);
}

#[test]
fn a_change_of_one_state_is_a_difference_that_costs_little_memory() {
    let before = state_soup(Rect::sized((0, 0), 512, 512), 100, 1, &[1, 2, 3]);
    let after = before.union(&Cells::from_states([((100, 100), 4)]));
    assert_eq!(before.occupied(), after.occupied());
    assert_ne!(before, after);
    assert!(!before.is_same(&before.occupied()));
    assert!(before.is_same(&before.clone()));
    assert_eq!(before.heap_bytes(), 3 * before.occupied().heap_bytes());
    assert!(before.bytes_not_shared_with(&after) <= 15 * Tree::NODE_BYTES);
}

#[test]
fn huge_sets_with_states_stay_trees() {
    let square = Cells::filled(Rect::sized((-7, 3), 1 << 50, 1 << 50)).painted(3);
    let stripe = Cells::filled(Rect::sized((1001, 77), 1 << 40, 3)).painted(200);
    let both = square.union(&stripe);
    let in_stripe = 3u128 << 40;
    let elsewhere = (1u128 << 100) - in_stripe;

    assert_eq!(both.state_counts(), [(3, elsewhere), (200, in_stripe)]);
    assert_eq!(both.max_state(), 200);
    assert_eq!(both.in_state(200), stripe.occupied());
    let swapped = both.map_states(|state| 203 - state);
    assert_eq!(swapped.state_counts(), [(3, in_stripe), (200, elsewhere)]);
    assert_eq!(both.state_leaves().take(10).count(), 10);
}

#[test]
fn a_soup_with_states_occupies_the_same_cells_as_one_without() {
    let area = Rect::sized((-50, 7), 150, 100);
    let plain = soup(area, 40, 5);
    assert_eq!(state_soup(area, 40, 5, &[1]), plain);

    let mixed = state_soup(area, 40, 5, &[1, 4, 9]);
    assert_eq!(mixed.occupied(), plain);
    // Each state should have a third of about 6000 cells.
    for state in [1, 4, 9] {
        assert!((1800..2200).contains(&mixed.in_state(state).population()));
    }
    assert_eq!(mixed.state_counts().len(), 3);
}
