//! Rules as files from elsewhere name them. The populations are from other steppers.

use crate::support::*;

const BODY: &str = "2obo$ob2o$b2o!";

fn populations(rule: &str, generations: &[u64]) -> Vec<u128> {
    let pattern = parsed(&format!("x = 4, y = 3, rule = {rule}\n{BODY}"));
    let population = |&count: &u64| after(&pattern, count).cells.population();
    generations.iter().map(population).collect()
}

#[test]
fn a_common_name_that_looks_like_a_size_is_a_rule() {
    let pattern = parsed(&format!("x = 4, y = 3, rule = 2x2\n{BODY}"));
    assert_eq!(pattern.rule.to_string(), "B36/S125");
    assert_eq!(populations("2x2", &[0, 2, 6]), [8, 8, 10]);
}

#[test]
fn an_isotropic_hexagonal_rule_runs() {
    assert_eq!(
        populations("B2o3m/S2mp3o4opH", &[0, 1, 2, 3]),
        [8, 11, 7, 3]
    );
}

#[test]
fn history_after_a_map_rule_has_its_odd_states_alive() {
    let pattern = parsed("x = 3, y = 2, rule = MAPAAD//wHistory\nABC$DEA!");
    assert_eq!(pattern.cells.population(), 4);
    assert!(pattern.rule.to_string().starts_with("MAP"));
}
