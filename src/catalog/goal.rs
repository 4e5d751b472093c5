//! What a lesson or puzzle asks of a board. The engine judges it, so any valid answer wins.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::analysis::{Budget, Census, Verdict};
use crate::job_control::JobControl;

/// A number of objects for each apgcode.
type ObjectCounts = BTreeMap<String, usize>;

/// Conditions on a board's fate. All that are given must hold. See `docs/lessons-and-puzzles.md`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    /// The kinds of fate that are accepted.
    fate: Vec<String>,
    period: Option<u64>,
    /// The most generations that the fate may take to begin.
    by: Option<u64>,
    /// The fewest generations that the fate may take to begin.
    pub after: Option<u64>,
    /// Exactly the objects that must be left.
    census: Option<ObjectCounts>,
}

impl Goal {
    /// `lifespan` is the number of generations from the answer to its fate.
    pub fn is_met(&self, verdict: &Verdict, lifespan: u64) -> bool {
        let fate = verdict.fate;
        let has_kind = self.fate.iter().any(|kind| kind == fate.kind());
        let has_period = self.period.is_none() || self.period == fate.period();
        let is_soon_enough = self.by.is_none_or(|by| lifespan <= by);
        let is_late_enough = self.after.is_none_or(|after| lifespan >= after);
        if !(has_kind && has_period && is_soon_enough && is_late_enough) {
            return false;
        }
        // The census comes last because it is the only costly test.
        match &self.census {
            Some(wanted) => leaves_exactly(verdict, wanted),
            None => true,
        }
    }
}

/// Whether the board ends as the `wanted` objects and nothing else.
fn leaves_exactly(verdict: &Verdict, wanted: &ObjectCounts) -> bool {
    let control = JobControl::default();
    let Ok(census) = Census::after(verdict, &Budget::new(0, &control)) else {
        return false;
    };
    let mut found = ObjectCounts::new();
    for row in census.rows {
        found.insert(row.apgcode, row.objects.len());
    }
    census.restless == 0 && found == *wanted
}
