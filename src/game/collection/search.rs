//! "Find me a new one": runs soups out of sight until one leaves something that is still missing.
//! Unlike a hunt it keeps only that one, so that the rest are still there to be discovered.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::finds::{FindKey, FindRecord, Finds, Standing};
use super::gather::Gatherer;
use super::{Collection, rarest_first};
use crate::analysis::{SoupSearch, SoupSource, SoupSymmetry};
use crate::catalog::well_known_objects;
use crate::game::background::{Background, JobPanicked};
use crate::job_control::JobControl;
use crate::life::{LifeRule, Options};

/// The soups between looks at the tally: enough to occupy every core, and too few to wait for.
const BATCH_SOUPS: u64 = 256;

pub struct Search {
    job: Background<Option<(FindKey, FindRecord)>>,
    soups_tried: Arc<AtomicU64>,
}

impl Collection {
    /// The commonest sighted find that can be watched. If there is none, a search begins.
    pub fn find_new(&mut self, seed: u64) -> Option<FindKey> {
        let waiting = self.finds.iter().filter(|(key, record)| {
            !record.is_complete && can_be_watched(record) && key.specimen().is_some()
        });
        if let Some(key) = waiting
            .map(|(key, _)| key)
            .max_by_key(|key| rarest_first(key))
        {
            return Some(key.clone());
        }
        let gatherer = Gatherer {
            finds: Arc::clone(&self.finds),
            give_way: Arc::default(),
        };
        let soups_tried = Arc::new(AtomicU64::new(0));
        let counter = Arc::clone(&soups_tried);
        let job = Background::start(move |control| seek(&gatherer, seed, &counter, control));
        self.search = Some(Search { job, soups_tried });
        None
    }

    /// `None` unless a search is under way.
    pub fn soups_tried(&self) -> Option<u64> {
        Some(self.search.as_ref()?.soups_tried.load(Relaxed))
    }

    pub fn cancel_search(&mut self) {
        self.search = None;
    }

    /// If the search has ended, adds its find as sighted, and returns it to be watched. It gets no
    /// notice until it has appeared.
    pub(in crate::game) fn finish_search(&mut self) -> Result<Option<FindKey>, JobPanicked> {
        let Some(result) = self.search.as_mut().and_then(|search| search.job.result()) else {
            return Ok(None);
        };
        self.search = None;
        let Some((key, mut record)) = result? else {
            return Ok(None);
        };
        record.is_seen = true;
        Arc::make_mut(&mut self.finds).add(key.clone(), record);
        let has_board = self.finds.get(&key).is_some_and(can_be_watched);
        Ok(has_board.then_some(key))
    }
}

/// Without its appearance, a replay would not complete a find, and each click would offer it again.
fn can_be_watched(record: &FindRecord) -> bool {
    record.board.is_some() && record.appearance.is_some()
}

fn has_all_well_known(finds: &Finds) -> bool {
    well_known_objects().all(|code| finds.standing(&FindKey::in_life(code)) != Standing::Missing)
}

/// `None` only if it is cancelled.
fn seek(
    gatherer: &Gatherer,
    seed: u64,
    soups_tried: &AtomicU64,
    control: &JobControl,
) -> Option<(FindKey, FindRecord)> {
    let takes_any = has_all_well_known(&gatherer.finds);
    let is_wanted = |key: &FindKey| gatherer.finds.wants(key) && (takes_any || key.is_well_known());
    let mut source = SoupSource {
        rule: LifeRule::default(),
        symmetry: SoupSymmetry::default(),
        seed,
    };
    let threads = Options::default().threads;
    let mut search = SoupSearch::new(source.clone(), threads);
    while !control.is_cancelled() {
        search.run(BATCH_SOUPS, control);
        soups_tried.fetch_add(BATCH_SOUPS, Relaxed);
        let finds = search.tally().commonest_first().into_iter();
        let keyed = finds.map(|find| (FindKey::in_life(&find.apgcode), find));
        let mut wanted: Vec<_> = keyed.filter(|(key, _)| is_wanted(key)).collect();
        if wanted.is_empty() {
            continue;
        }
        wanted.sort_by_cached_key(|(key, _)| rarest_first(key));
        for (key, find) in wanted.into_iter().rev() {
            let record = gatherer.record_from_soup(&source, find, control);
            if can_be_watched(&record) {
                return Some((key, record));
            }
        }
        // A tally keeps only each kind's first soup, so another try needs other soups.
        source.seed = source.seed.wrapping_add(1);
        search = SoupSearch::new(source.clone(), threads);
    }
    None
}
