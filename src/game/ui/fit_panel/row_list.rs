//! The order of the panel's rows.
//!
//! A cleaner outcome may turn up at any moment, and belongs at the top. But that would push another
//! row under a pointer that is about to click. So the rows down to the one that is pointed at or
//! focused are *pinned*, and only those below are sorted. All are sorted once the player lets go.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::analysis::{Effect, Fit, FitFilter};
use crate::game::thumbnail::Thumbnail;

pub struct Row {
    pub fit: Fit,
    /// It is made when the row first comes into view.
    pub thumbnail: Option<Thumbnail>,
}

#[derive(Default)]
pub struct RowList {
    pub rows: Vec<Row>,
    /// What the rows were made from.
    source: Arc<[Fit]>,
    filter: FitFilter,
    /// How many rows must stay where they are, now and when the rows were made.
    pinned: usize,
    pinned_when_made: usize,
}

impl RowList {
    pub fn pin_up_to(&mut self, index: Option<usize>) {
        self.pinned = index.map_or(0, |index| index + 1);
    }

    /// Brings the rows up to date with `fits`, which are cleanest first.
    pub fn refresh(&mut self, fits: &Arc<[Fit]>, filter: &FitFilter) {
        let is_released = self.pinned == 0 && self.pinned_when_made > 0;
        if Arc::ptr_eq(fits, &self.source) && *filter == self.filter && !is_released {
            return;
        }
        let mut old: FxHashMap<Effect, (usize, Row)> = FxHashMap::default();
        for (index, row) in self.rows.drain(..).enumerate() {
            old.insert(row.fit.outcome.effect.clone(), (index, row));
        }
        let mut ranked = Vec::new();
        for fit in filter.narrow(fits) {
            let mut rank = self.pinned;
            let mut thumbnail = None;
            if let Some((index, row)) = old.remove(&fit.outcome.effect) {
                rank = rank.min(index);
                thumbnail = row.thumbnail.filter(|_| row.fit.picture == fit.picture);
            }
            let fit = fit.clone();
            ranked.push((rank, Row { fit, thumbnail }));
        }
        // The sort is stable, so the rows that aren't pinned stay cleanest first.
        ranked.sort_by_key(|(rank, _)| *rank);
        self.rows = ranked.into_iter().map(|(_, row)| row).collect();
        self.source = Arc::clone(fits);
        self.filter = filter.clone();
        self.pinned_when_made = self.pinned;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Prospect;
    use crate::life::Cells;

    /// Fits that are told apart by their periods.
    fn fits(periods: &[u64]) -> Arc<[Fit]> {
        let fit = |&period: &u64| Fit {
            outcome: Prospect {
                effect: Effect::Repeats { period },
                after: period,
                cells: Cells::default(),
                contact: None,
            },
            cells: Cells::default(),
            offset: (0, 0),
            count: 1,
            picture: Cells::default(),
        };
        periods.iter().map(fit).collect()
    }

    fn periods(list: &RowList) -> Vec<u64> {
        list.rows.iter().map(|row| row.fit.outcome.after).collect()
    }

    #[test]
    fn no_row_is_pushed_under_the_pointer() {
        let mut list = RowList::default();
        list.refresh(&fits(&[3, 5, 7]), &FitFilter::All);
        list.pin_up_to(Some(1));

        let more = fits(&[1, 3, 4, 5, 7, 8]);
        list.refresh(&more, &FitFilter::All);
        assert_eq!(periods(&list), [3, 5, 1, 4, 7, 8]);

        list.pin_up_to(None);
        list.refresh(&more, &FitFilter::All);
        assert_eq!(periods(&list), [1, 3, 4, 5, 7, 8]);
    }
}
