//! What a lesson or puzzle asks of a board. The engine judges it, so any valid answer wins.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::analysis::{Budget, Census, Verdict};
use crate::job_control::JobControl;

/// The fields are explained in `docs/lessons-and-puzzles.md`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    fate: Vec<String>,
    period: Option<u64>,
    by: Option<u64>,
    pub after: Option<u64>,
    census: Option<BTreeMap<String, usize>>,
}

impl Goal {
    /// `lasted` is the number of generations from the answer to its fate.
    pub fn is_met(&self, verdict: &Verdict, lasted: u64) -> bool {
        let has_objects = |wanted: &BTreeMap<String, usize>| {
            Census::after(verdict, &Budget::new(0, &JobControl::default())).is_ok_and(|census| {
                let found: BTreeMap<_, _> = census
                    .rows
                    .into_iter()
                    .map(|row| (row.apgcode, row.objects.len()))
                    .collect();
                census.restless == 0 && found == *wanted
            })
        };
        self.fate.iter().any(|kind| kind == verdict.fate.kind())
            && self
                .period
                .is_none_or(|period| verdict.fate.period() == Some(period))
            && self.by.is_none_or(|by| lasted <= by)
            && self.after.is_none_or(|after| lasted >= after)
            && self.census.as_ref().is_none_or(has_objects)
    }
}
