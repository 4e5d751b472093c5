//! What the Random button puts on the board under each rule.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};
use serde::Deserialize;

use super::featured;
use crate::life::{Cells, Rect, Rule, RuleKind, soup, state_soup};

/// The room that each rare cell gets. Langton's ant roams about 50 by 50 cells before its highway.
const AREA_PER_RARE_CELL: u128 = 2_500;
/// The eye cannot follow more ants than this, however large the board.
const MAX_RARE_CELLS: u128 = 12;

/// The mix of states that suits a rule table. The fields are explained in `assets/gallery.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fill {
    states: Vec<u8>,
    #[serde(default)]
    rare: Vec<u8>,
}

/// Fills about `percent` cells in a hundred of `area`. Under a rule table they get a mix of its
/// states. Under any other rule they are all plainly alive.
pub fn random_fill(rule: &Rule, area: Rect, percent: u8, seed: u64) -> Cells {
    if !matches!(rule.kind, RuleKind::Table(_)) {
        return soup(area, percent, seed);
    }
    match featured(rule).and_then(|featured| featured.fill.as_ref()) {
        Some(fill) => {
            let common = state_soup(area, percent, seed, &fill.states);
            common.union(&scatter(area, seed, &fill.rare))
        }
        None => {
            let states: Vec<u8> = (1..rule.state_count()).map(|state| state as u8).collect();
            state_soup(area, percent, seed, &states)
        }
    }
}

/// A few cells at random places in `area`, which take `states` in turn.
fn scatter(area: Rect, seed: u64, states: &[u8]) -> Cells {
    let count = (area.area() / AREA_PER_RARE_CELL).clamp(1, MAX_RARE_CELLS);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut cells = Cells::default();
    for &state in states.iter().cycle().take(count as usize) {
        let x = area.left + (random.next_u64() % area.width()) as i64;
        let y = area.top + (random.next_u64() % area.height()) as i64;
        cells = cells.union(&Cells::from_states([((x, y), state)]));
    }
    cells
}
