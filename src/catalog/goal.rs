//! What a lesson or puzzle asks of a board. The engine judges it, so any valid answer wins.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};

use crate::analysis::{Budget, Census, Verdict};
use crate::job_control::JobControl;
use crate::life::Rect;

/// A number of objects for each apgcode.
type ObjectCounts = BTreeMap<String, usize>;

/// Conditions on a board's future. All that are given must hold. See `docs/lessons-and-puzzles.md`.
///
/// Lessons have only those on the fate, which [`is_met`](Self::is_met) tests. The rest need the run
/// itself, and are for a puzzle's judge.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Goal {
    /// The kinds of fate that are accepted. With none, any is.
    pub fate: Vec<String>,
    pub period: Option<u64>,
    /// Whether the task gives that period, so that a miss may speak of it.
    pub tells_period: bool,
    /// The most generations that the fate may take to begin.
    pub by: Option<u64>,
    /// The fewest generations that the fate may take to begin.
    pub after: Option<u64>,
    /// Exactly the objects that must be left.
    pub census: Option<ObjectCounts>,
    /// Objects that must be among those left.
    pub contains: ObjectCounts,
    /// The apgcodes of objects that must not be left.
    pub without: Vec<String>,
    /// If this is given, no fate is sought, and the run is watched for so many generations.
    pub until: Option<u64>,
    /// Boxes whose given cells must end as they would have alone.
    #[serde(deserialize_with = "rects")]
    pub unharmed: Vec<Rect>,
    pub deliver: Vec<Delivery>,
    /// Boxes in which no cell may ever change.
    #[serde(deserialize_with = "rects")]
    pub quiet: Vec<Rect>,
}

/// Something that must arrive in a box.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Delivery {
    #[serde(deserialize_with = "rect")]
    pub target: Rect,
    /// The palette id of a ship that the box must hold, with nothing else.
    pub ship: Option<String>,
    /// Without a ship: a state that some cell of the box must take.
    pub state: Option<u8>,
}

impl Goal {
    /// `lifespan` is the number of generations from the answer to its fate.
    pub fn is_met(&self, verdict: &Verdict, lifespan: u64) -> bool {
        let fate = verdict.fate;
        let has_period = self.period.is_none() || self.period == fate.period();
        let is_soon_enough = self.by.is_none_or(|by| lifespan <= by);
        let is_late_enough = self.after.is_none_or(|after| lifespan >= after);
        // The census comes last because it is the only costly test.
        self.accepts(fate.kind())
            && has_period
            && is_soon_enough
            && is_late_enough
            && self.has_right_objects(verdict)
    }

    /// Whether a fate of this kind will do.
    pub(super) fn accepts(&self, kind: &str) -> bool {
        if self.fate.is_empty() {
            return kind != "unknown";
        }
        self.fate.iter().any(|accepted| accepted == kind)
    }

    /// The apgcode of an object that must be left, and that `census` has too few of.
    pub(super) fn missing_from(&self, census: &Census) -> Option<&str> {
        let mut wanted = self.census.iter().flatten().chain(&self.contains);
        let (apgcode, _) = wanted.find(|(apgcode, count)| count_of(census, apgcode) < **count)?;
        Some(apgcode.as_str())
    }

    /// How many of `count` objects with this apgcode are too many.
    pub(super) fn excess(&self, apgcode: &str, count: usize) -> usize {
        if self.without.iter().any(|banned| banned == apgcode) {
            return count;
        }
        match &self.census {
            Some(wanted) => count.saturating_sub(wanted.get(apgcode).copied().unwrap_or(0)),
            None => 0,
        }
    }

    fn has_right_objects(&self, verdict: &Verdict) -> bool {
        if self.census.is_none() && self.contains.is_empty() && self.without.is_empty() {
            return true;
        }
        let control = JobControl::default();
        let Ok(census) = Census::after(verdict, &Budget::new(0, &control)) else {
            return false;
        };
        let mut rows = census.rows.iter();
        let has_excess = rows.any(|row| self.excess(&row.apgcode, row.objects.len()) > 0);
        let has_strays = self.census.is_some() && census.restless > 0;
        !has_excess && !has_strays && self.missing_from(&census).is_none()
    }
}

fn count_of(census: &Census, apgcode: &str) -> usize {
    let row = census.rows.iter().find(|row| row.apgcode == apgcode);
    row.map_or(0, |row| row.objects.len())
}

/// The box that the files write as `[x, y, width, height]`.
pub(super) fn written_rect([x, y, width, height]: [i64; 4]) -> Rect {
    Rect::sized((x, y), width, height)
}

fn rect<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rect, D::Error> {
    <[i64; 4]>::deserialize(deserializer).map(written_rect)
}

pub(super) fn rects<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Rect>, D::Error> {
    let written = Vec::<[i64; 4]>::deserialize(deserializer)?;
    Ok(written.into_iter().map(written_rect).collect())
}
