use std::collections::BTreeSet;

use glidery::internals::*;
use rand::RngExt as _;

use crate::support::*;

#[test]
fn set_operations_agree_with_a_plain_set() {
    for seed in 0..200 {
        let random = &mut random(seed);
        let spread = [40, 5000, LIMIT - 200][seed as usize % 3];
        let mut area = || {
            Rect::sized(
                (
                    random.random_range(-spread..spread),
                    random.random_range(-spread..spread),
                ),
                70,
                45,
            )
        };
        let [a, b] = [area(), area()].map(|area| {
            soup(Rect::sized((3, 5), 70, 45), 20, seed ^ area.left as u64)
                .placed_at(area.corner())
                .unwrap()
        });
        let [set_a, set_b] =
            [&a, &b].map(|cells| cells.to_vec().into_iter().collect::<BTreeSet<_>>());
        let listed = |set: BTreeSet<Cell>| set.into_iter().collect::<Vec<_>>();
        assert_eq!(a.union(&b).to_vec(), listed(&set_a | &set_b));
        assert_eq!(a.without(&b).to_vec(), listed(&set_a - &set_b));
        assert_eq!(a.toggled(&b).to_vec(), listed(&set_a ^ &set_b));
        let window = a.bounds().unwrap().grown(-7);
        assert_eq!(
            a.union(&b).clipped(window).to_vec(),
            listed(
                (&set_a | &set_b)
                    .into_iter()
                    .filter(|&cell| window.contains(cell))
                    .collect()
            )
        );
        assert_eq!(a.bounds(), Rect::around(set_a.iter().copied()));
        assert!(
            window
                .cells()
                .all(|cell| a.contains(cell) == set_a.contains(&cell))
        );
        for turn in Orientation::all() {
            let expected: Cells = set_a.iter().map(|&cell| turn.apply(cell)).collect();
            assert_eq!(
                a.oriented(turn).placed_at((0, 0)),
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
        let shares = cells.density((-512, -512), shift, 1024 >> shift, 1024 >> shift);
        assert_eq!(
            (shares.iter().sum::<f32>() * 4f32.powi(shift as i32)).round() as u128,
            cells.population()
        );
    }
}

#[test]
fn a_builder_refuses_a_tree_with_too_many_nodes() {
    let builder = || {
        let mut builder = Builder::default();
        (0..500).for_each(|step| builder.add_bits((step * step * 977, step * 104_729 % 50_021), 1));
        builder
    };
    // The nodes above the first leaf, at most one a level, are not counted.
    let nodes = builder().build().tree().0.size().nodes as usize;
    assert!(
        builder().build_within(nodes).is_some() && builder().build_within(nodes - 64).is_none()
    );
}
