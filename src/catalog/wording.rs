//! What to call the things that a census finds: a name if there is one, or else plain words.

use std::cmp::Reverse;

use super::guns::by_gun;
use super::names::known_name;
use crate::analysis::{Gun, Orbit, speed};
use crate::life::Rule;
use crate::text::{UserMessage, grouped, msg};

/// The object's name, or else words such as "Oscillator, period 30, 22 cells". Never a code.
pub fn object_name(apgcode: &str, orbit: &Orbit, rule: &Rule) -> UserMessage {
    known_name(apgcode, rule).unwrap_or_else(|| description(orbit))
}

fn description(orbit: &Orbit) -> UserMessage {
    // By custom, an object's size is that of its smallest phase.
    let count = orbit.phases.iter().map(Vec::len).min().unwrap_or(0) as u64;
    let cells = msg!("thing-cells", count = count);
    let period = orbit.period();
    if orbit.moves() {
        let speed = speed(orbit.shift, period);
        msg!(
            "thing-ship",
            speed = speed,
            period = grouped(period),
            cells = cells
        )
    } else if period == 1 {
        msg!("thing-still", cells = cells)
    } else {
        msg!("thing-oscillator", period = grouped(period), cells = cells)
    }
}

/// The gun's name in the palette, or else words such as "Gun, period 46".
pub fn gun_name(gun: &Gun, rule: &Rule) -> UserMessage {
    match by_gun(gun, rule) {
        Some(entry) => entry.name(),
        None => msg!("thing-gun", period = grouped(gun.period)),
    }
}

/// The guns that go by one name.
pub struct GunRow<'a> {
    /// Tells this row from the others, and from any apgcode.
    pub key: String,
    /// There is at least one.
    pub guns: Vec<&'a Gun>,
}

/// Sorts a census's guns by name, the commonest first.
pub fn gun_rows<'a>(guns: &'a [Gun], rule: &Rule) -> Vec<GunRow<'a>> {
    let mut rows: Vec<GunRow> = Vec::new();
    for gun in guns {
        let key = match by_gun(gun, rule) {
            Some(entry) => entry.id.clone(),
            None => format!("gun-{}", gun.period),
        };
        match rows.iter_mut().find(|row| row.key == key) {
            Some(row) => row.guns.push(gun),
            None => rows.push(GunRow {
                key,
                guns: vec![gun],
            }),
        }
    }
    rows.sort_by_cached_key(|row| (Reverse(row.guns.len()), row.key.clone()));
    rows
}
