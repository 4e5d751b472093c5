//! The background work that turns a run, or a hunt's report, into finds.

use std::slice;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::finds::{Appearance, FindKey, FindRecord, Finds, MAX_BOARD_BYTES, Standing};
use crate::analysis::{
    Budget, Find, Sighting, SoupSource, SoupTally, live_pattern, sight_in_ash, sight_objects,
    trace_appearances,
};
use crate::formats::{self, Format};
use crate::job_control::JobControl;
use crate::life::Pattern;

/// The work for one look at a running board, which will have another soon.
const QUICK_LOOK: Duration = Duration::from_millis(300);
/// The work for the one look at a board that has stopped.
const THOROUGH_LOOK: Duration = Duration::from_secs(5);
/// The work for replaying a board, to learn when its new finds appeared.
const REPLAY_TIME: Duration = Duration::from_secs(2);
/// A hunt's soups have all settled long before this generation.
const SOUP_GENERATIONS: u64 = 300_000;
/// A hunt's finds are handed over in batches of this many, so that the first show soon.
const HUNT_BATCH: usize = 16;

pub type Gathered = Vec<(FindKey, FindRecord)>;

/// A board that the player has run, and the edit from which it follows.
pub struct RunCopy {
    /// The serial number of that edit.
    pub edit: u64,
    pub start: Pattern,
    pub now: Pattern,
    pub is_running: bool,
}

/// What every job is given.
pub struct Gatherer {
    pub finds: Arc<Finds>,
    /// Set while the player's own run needs the processor.
    pub give_way: Arc<AtomicBool>,
}

impl Gatherer {
    /// See [`sight_objects`] for `next_window`.
    pub fn look_at(
        &self,
        run: &RunCopy,
        next_window: &mut usize,
        control: &JobControl,
    ) -> Gathered {
        let (Some(start), Some(now)) = (live_pattern(&run.start), live_pattern(&run.now)) else {
            return Vec::new();
        };
        let Some(rule) = now.rule.as_life() else {
            return Vec::new();
        };
        let time = if run.is_running {
            QUICK_LOOK
        } else {
            THOROUGH_LOOK
        };
        let is_wanted = |code: &str| {
            let key = FindKey::new(rule, code);
            self.finds.wants(&key) || self.finds.standing(&key) == Standing::Sighted
        };
        let budget = self.budget(time, control);
        let mut sightings = sight_objects(&start, &now, is_wanted, next_window, &budget);
        if sightings.is_empty() {
            return Vec::new();
        }

        let board = text_of(&start);
        if board.is_some() {
            trace_appearances(&start, &mut sightings, &self.budget(REPLAY_TIME, control));
        }
        let find_of = |sighting: &Sighting| {
            let key = FindKey::new(rule, &sighting.apgcode);
            let record = FindRecord {
                is_complete: true,
                ..record_of(board.clone(), Some(sighting))
            };
            (key, record)
        };
        sightings.iter().map(find_of).collect()
    }

    /// Some of the hunt's kinds that are new, the commonest first. It is empty once none is left.
    pub fn take_from_hunt(
        &self,
        source: &SoupSource,
        tally: &SoupTally,
        control: &JobControl,
    ) -> Gathered {
        let mut gathered = Vec::new();
        for find in tally.commonest_first() {
            let key = FindKey::new(source.rule, &find.apgcode);
            if !self.finds.wants(&key) {
                continue;
            }
            gathered.push((key, self.record_from_soup(source, find, control)));
            if gathered.len() == HUNT_BATCH {
                break;
            }
        }
        gathered
    }

    /// The record of `find` as sighted in the first soup that left it.
    pub fn record_from_soup(
        &self,
        source: &SoupSource,
        find: &Find,
        control: &JobControl,
    ) -> FindRecord {
        let soup = source.pattern(find.first_soup);
        let budget = self.budget(REPLAY_TIME, control);
        let mut sighting = sight_in_ash(&soup, &find.apgcode, &budget);
        if let Some(sighting) = &mut sighting {
            trace_appearances(&soup, slice::from_mut(sighting), &budget);
        }
        FindRecord {
            is_from_hunt: true,
            ..record_of(text_of(&soup), sighting.as_ref())
        }
    }

    fn budget<'a>(&'a self, time: Duration, control: &'a JobControl) -> Budget<'a> {
        Budget::new(SOUP_GENERATIONS, control).in_background(time, &self.give_way)
    }
}

/// The board as RLE, if that is short enough to keep.
fn text_of(board: &Pattern) -> Option<Arc<str>> {
    // Only writing it shows its length, but a board with more cells than that is seldom shorter.
    if board.cells.population() > MAX_BOARD_BYTES as u128 {
        return None;
    }
    let text = formats::write(board, Format::Rle).ok()?.text;
    (text.len() <= MAX_BOARD_BYTES).then(|| text.into())
}

fn record_of(board: Option<Arc<str>>, sighting: Option<&Sighting>) -> FindRecord {
    let appearance = sighting.and_then(|sighting| {
        Some(Appearance {
            generations: sighting.since,
            place: sighting.place()?,
        })
    });
    FindRecord {
        found_at: jiff::Timestamp::now().as_second(),
        board,
        appearance,
        ..FindRecord::default()
    }
}
