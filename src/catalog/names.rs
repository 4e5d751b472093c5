//! Names Life's still lifes, oscillators and spaceships, in any phase and orientation: those of the
//! palette, and the others that soups often leave.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::{Entry, Kind, entries};
use crate::analysis::Orbit;
use crate::life::{Kernel, LifeRule, Rule, RuleKind};
use crate::text::{UserMessage, msg};

type EntriesByCode = FxHashMap<String, &'static Entry>;

/// The palette's entry with this apgcode. The names are those of Conway's Life, with or without
/// History, so other rules have none.
pub fn by_apgcode(code: &str, rule: &Rule) -> Option<&'static Entry> {
    static ENTRIES: LazyLock<EntriesByCode> = LazyLock::new(index_by_apgcode);
    if !follows_conway(rule) {
        return None;
    }
    ENTRIES.get(code).copied()
}

/// The name of the object with this apgcode, whether or not it is in the palette.
pub fn known_name(code: &str, rule: &Rule) -> Option<UserMessage> {
    static IDS: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
        let text = include_str!("../../assets/object-names.toml");
        toml::from_str(text).expect("the list of names is valid")
    });
    if let Some(entry) = by_apgcode(code, rule) {
        return Some(entry.name());
    }
    if !follows_conway(rule) {
        return None;
    }
    let id = IDS.get(code)?;
    Some(msg!(format!("named-{id}")))
}

/// Whether the live cells follow Conway's rule, as they do in Life and LifeHistory on any board.
pub(super) fn follows_conway(rule: &Rule) -> bool {
    match &rule.kind {
        RuleKind::Life(base) | RuleKind::History(base) => base.is_life(),
        _ => false,
    }
}

/// Works out the code of each entry that repeats. Of entries that share a code, the first is kept.
fn index_by_apgcode() -> EntriesByCode {
    let kernel = Arc::new(Kernel::new(LifeRule::default()));
    let mut index = EntriesByCode::default();
    for entry in entries() {
        // These have a period too, but never repeat as a whole.
        if matches!(entry.kind, Kind::Gun | Kind::Growth) {
            continue;
        }
        let Some(period) = entry.period else {
            continue;
        };
        let cells = entry.pattern().cells.to_vec();
        if let Some(orbit) = Orbit::find(&cells, &kernel, false, period) {
            index.entry(orbit.apgcode(&kernel.rule)).or_insert(entry);
        }
    }
    index
}
