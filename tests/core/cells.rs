mod states;

use std::collections::BTreeSet;

use glidery::internals::*;
use rand::RngExt as _;

use crate::support::*;

/// Two soups at random places. By turns they are close together, some way apart, and anywhere on
/// the plane.
fn random_pairs() -> Vec<(Cells, Cells)> {
    let spreads = [40, 5000, LIMIT - 200];
    let mut pairs = Vec::new();
    for seed in 0..200 {
        let mut random = random(seed);
        let spread = spreads[seed as usize % spreads.len()];
        let a = random_soup(&mut random, spread, seed);
        let b = random_soup(&mut random, spread, seed);
        pairs.push((a, b));
    }
    pairs
}

/// A soup whose corner is within `spread` cells of the origin on both axes.
fn random_soup(random: &mut Random, spread: i64, seed: u64) -> Cells {
    let left = random.random_range(-spread..spread);
    let top = random.random_range(-spread..spread);
    let cells = soup(Rect::sized((3, 5), 70, 45), 20, seed ^ left as u64);
    cells.placed_at((left, top)).unwrap()
}

fn plain_set(cells: &Cells) -> BTreeSet<Cell> {
    cells.to_vec().into_iter().collect()
}

fn sorted(set: BTreeSet<Cell>) -> Vec<Cell> {
    set.into_iter().collect()
}

/// A rectangle that leaves out some of the cells on every side.
fn inner_area(cells: &Cells) -> Rect {
    cells.bounds().unwrap().grown(-7)
}

#[test]
fn set_operations_agree_with_a_plain_set() {
    for (a, b) in random_pairs() {
        let set_a = plain_set(&a);
        let set_b = plain_set(&b);
        assert_eq!(a.union(&b).to_vec(), sorted(&set_a | &set_b));
        assert_eq!(a.without(&b).to_vec(), sorted(&set_a - &set_b));
        assert_eq!(a.toggled(&b).to_vec(), sorted(&set_a ^ &set_b));
    }
}

#[test]
fn clipping_agrees_with_a_plain_set() {
    for (a, b) in random_pairs() {
        let area = inner_area(&a);
        let mut expected = &plain_set(&a) | &plain_set(&b);
        expected.retain(|&cell| area.contains(cell));
        assert_eq!(a.union(&b).clipped(area).to_vec(), sorted(expected));
    }
}

#[test]
fn bounds_and_membership_agree_with_a_plain_set() {
    for (cells, _) in random_pairs() {
        let set = plain_set(&cells);
        assert_eq!(cells.bounds(), Rect::around(set.iter().copied()));
        for cell in inner_area(&cells).cells() {
            assert_eq!(cells.contains(cell), set.contains(&cell), "{cell:?}");
        }
    }
}

#[test]
fn turning_a_set_agrees_with_turning_each_cell() {
    for (cells, _) in random_pairs() {
        let set = plain_set(&cells);
        for orientation in Orientation::all() {
            let expected: Cells = set.iter().map(|&cell| orientation.apply(cell)).collect();
            assert_eq!(
                cells.oriented(orientation).placed_at((0, 0)),
                expected.placed_at((0, 0))
            );
        }
    }
}

#[test]
fn huge_sets_stay_trees() {
    let square = Cells::filled(Rect::sized((-7, 3), 1 << 50, (1 << 50) + 1));
    let hole = Cells::filled(Rect::sized((1001, 77), 1 << 40, 3));
    assert_eq!(
        square.without(&hole).population(),
        (1 << 100) + (1 << 50) - (3 << 40)
    );
}

#[test]
fn density_accounts_for_every_cell() {
    let cells = soup(Rect::sized((-100, -70), 200, 150), 30, 1);
    for shift in 0..8 {
        let bins_per_side = 1024 >> shift;
        let shares = cells.density((-512, -512), shift, bins_per_side, bins_per_side);
        let cells_per_bin = 4f32.powi(shift as i32);
        let counted = shares.iter().sum::<f32>() * cells_per_bin;
        assert_eq!(counted.round() as u128, cells.population());
    }
}

fn scattered_builder() -> Builder {
    let mut builder = Builder::default();
    for step in 0..500 {
        builder.add_bits((step * step * 977, step * 104_729 % 50_021), 1);
    }
    builder
}

#[test]
fn a_builder_refuses_a_tree_with_too_many_nodes() {
    let cells = scattered_builder().build();
    let (root, _, _) = cells.tree();
    let nodes = root.size().nodes as usize;

    assert!(scattered_builder().build_within(nodes).is_some());
    // The nodes above the first leaf, at most one a level, are not counted.
    assert!(scattered_builder().build_within(nodes - 64).is_none());
}

#[test]
fn a_chain_of_links_stops_at_a_longer_gap() {
    let cells = Cells::from_iter([(29, 30), (31, 32), (33, 31), (33, 34)]);
    let linked = |link: i64| Cells::from_iter(cells.linked_to(vec![(28, 30)], link)).to_vec();
    assert_eq!(linked(1), [(29, 30)]);
    assert_eq!(linked(2), cells.to_vec());
    assert_eq!(cells.linked_to(vec![(33, 31)], 2).count(), 4);
    assert_eq!(cells.linked_to(vec![(26, 30)], 2).count(), 0);
}
