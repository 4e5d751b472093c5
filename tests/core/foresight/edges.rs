//! Foresight and the search for fits on boards with edges.

use std::collections::BTreeSet;

use glidery::internals::*;

use super::{eater_on_stream, effect_of, foresee, gun, prepared, upright, with_piece};
use crate::support::{after, named, with_rule};

const WALLED: &str = "B3/S23:P60,60";
const TORUS: &str = "B3/S23:T60,60";

#[test]
fn a_reaction_that_keeps_clear_of_the_edges_is_told_as_on_the_plane() {
    let glider = upright("glider", (-10, -10));
    let on_plane = prepared(&Pattern::of(glider.clone()));
    let mut kinds = BTreeSet::new();
    for rule in [WALLED, TORUS] {
        let with_edges = prepared(&with_rule(rule, glider.clone()));
        for lane in -12..=12 {
            let block = upright("block", (lane, 0));
            let expected = foresee(&on_plane, &block);
            // The longer reactions reach an edge.
            if expected.1 < 60 {
                assert_eq!(foresee(&with_edges, &block), expected, "{rule} {lane}");
                kinds.insert(effect_message(&expected.0, &Rule::default()).to_string());
            }
        }
    }
    assert!(kinds.contains("Touches nothing") && kinds.contains("Both vanish"));
    assert!(kinds.iter().any(|kind| kind.starts_with("Leaves")));
}

#[test]
fn an_object_that_is_left_across_a_seam_is_named() {
    // Three cells in three corners of the board, and the fourth corner, make one block.
    let board = with_rule(TORUS, Cells::from_iter([(29, 29), (-30, 29)]));
    let effect = effect_of(&board, &Cells::from_iter([(29, -30)]));
    let words = effect_message(&effect, &Rule::default()).to_string();
    assert_eq!(words, "Leaves a block");
}

#[test]
fn a_machine_between_walls_is_told_by_its_period() {
    let board = with_rule("B3/S23:P120,120", gun().cells);
    let effect = effect_of(&board, &eater_on_stream(0));
    assert_eq!(effect, Effect::Repeats { period: 30 });
}

#[test]
fn a_search_between_walls_tells_objects_apart_and_lists_no_miss() {
    let board = with_rule("B3/S23:P30,30", upright("block", (0, 0)));
    let request = FitRequest {
        piece: named("glider").cells,
        centre: (-7, -7),
        radius: 3,
    };
    let fits = find_fits(&prepared(&board), &request, &JobControl::default(), |_| {}).unwrap();
    assert_eq!(fits[0].outcome.effect, Effect::BothVanish);
    assert!(objects_left(&fits).len() > 1);
    for fit in &fits {
        let late = |pattern: &Pattern| after(pattern, 2000).cells;
        let alone = Pattern {
            cells: fit.cells.clone(),
            ..board.clone()
        };
        let side_by_side = late(&board).union(&late(&alone));
        assert_ne!(late(&with_piece(&board, &fit.cells)), side_by_side);
    }
}

#[test]
fn only_filters_that_can_match_are_offered() {
    let filters = [
        FitFilter::StreamStopped,
        FitFilter::ShipSent,
        FitFilter::Object("xs4_33".to_owned()),
    ];
    for (rule, expected) in [
        ("B3/S23", [true, true, true]),
        (TORUS, [false, true, true]),
        (WALLED, [false, false, true]),
        ("B2/S/C3", [false, true, false]),
    ] {
        let board = with_rule(rule, upright("block", (0, 0)));
        let detail = ForesightDetail::of(&board);
        let can_match = |filter: &FitFilter| filter.can_match(detail, board.rule.topology);
        assert_eq!(filters.each_ref().map(can_match), expected, "{rule}");
    }
}
