//! The collection: every kind of object that has arisen by itself in the player's runs and hunts.
//! A hunt meets dozens of kinds in seconds, so those are only sighted until the player sees them arise.
//!
//! The [`lookout`] copies the board now and then, and has a job [`gather`] what is new on it. The
//! [`finds`] are shared with that job and with the autosave, and are copied only when they change.

mod finds;
mod gather;
mod lookout;
mod replay;
mod requests;
mod search;

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

pub use self::finds::{Appearance, FindKey, FindRecord, Finds, Standing};
use self::gather::Gathered;
use self::lookout::Lookout;
use self::replay::Replay;
pub use self::requests::CollectionAction;
use self::search::Search;
use super::action::Action;
use super::document::{Document, DocumentId};
use super::frame::FrameSystems;
use super::grid::Grid;
use super::hunt::Hunt;
use super::notices::Notices;
use super::settings::Settings;
use super::tabs::Tabs;
use crate::catalog::known_name;
use crate::life::Rule;

/// Long enough to notice, read and click.
const NEWS_TIME: Duration = Duration::from_secs(7);
/// A longer frame was a sleep, in which nothing was waiting.
const MAX_FRAME_TIME: Duration = Duration::from_millis(500);
/// The finds that a notice shows. It only counts the others.
const MAX_NEWS_PICTURES: usize = 3;

pub fn plugin(app: &mut App) {
    let systems = (apply_requests, advance_replay, update_collection).chain();
    app.add_systems(Update, systems.in_set(FrameSystems::React));
}

/// The latest finds, which share one notice.
#[derive(Default)]
pub struct News {
    pub count: usize,
    /// Whether they are complete. If not, they are all only sighted.
    pub is_complete: bool,
    /// A few of them, from the rarest down, with those that have names first. It is never empty.
    pub rarest: Vec<FindKey>,
    time_left: Duration,
}

#[derive(Resource, Default)]
pub struct Collection {
    finds: Arc<Finds>,
    news: Option<News>,
    /// Whether a lesson or a puzzle is on screen. The news waits until it isn't.
    holds_news: bool,
    lookout: Lookout,
    search: Option<Search>,
    replay: Option<Replay>,
    /// The tabs that the page last opened, which it uses again.
    replay_tab: Option<DocumentId>,
    soup_tab: Option<DocumentId>,
}

impl Collection {
    pub fn of(finds: Arc<Finds>) -> Self {
        Self {
            finds,
            ..Self::default()
        }
    }

    pub fn finds(&self) -> &Arc<Finds> {
        &self.finds
    }

    /// How many finds the page has yet to show.
    pub fn unseen(&self) -> usize {
        self.finds.unseen().count()
    }

    /// For the page: the finds that it has not shown before. They need no notice after this.
    pub fn take_unseen(&mut self) -> Vec<FindKey> {
        self.news = None;
        let unseen: Vec<FindKey> = self.finds.unseen().cloned().collect();
        if !unseen.is_empty() {
            Arc::make_mut(&mut self.finds).mark_all_seen();
        }
        unseen
    }

    /// What the notice should tell, if there should be one.
    pub fn news(&self) -> Option<&News> {
        self.news.as_ref().filter(|_| !self.holds_news)
    }

    /// Keeps the notice from going while the player points at it.
    pub fn prolong_news(&mut self) {
        if let Some(news) = &mut self.news {
            news.time_left = NEWS_TIME;
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// Whether work is under way or due, so that the game must not sleep yet.
    pub fn is_busy(&self) -> bool {
        self.lookout.is_busy()
            || self.search.is_some()
            || self.replay().is_some_and(Replay::is_skipping)
    }

    fn add(&mut self, found: Gathered) {
        for (key, record) in found {
            let is_complete = record.is_complete;
            let finds = Arc::make_mut(&mut self.finds);
            let was_completed = is_complete && finds.complete(&key);
            if was_completed || finds.add(key.clone(), record) {
                self.announce(key, is_complete);
            }
        }
    }

    /// Completes the find that a replay has just shown. A look at the board could pass it over, as
    /// it does an object whose cells all happened to be alive in the soup.
    fn complete_replayed(&mut self, grid: &Document) {
        let Some(replay) = self.replay() else {
            return;
        };
        if replay.has_arrived_on(grid) && self.finds.standing(&replay.key) == Standing::Sighted {
            let key = replay.key.clone();
            Arc::make_mut(&mut self.finds).complete(&key);
            self.announce(key, true);
        }
    }

    /// News of complete finds replaces news of sightings, and does not give way to it.
    fn announce(&mut self, key: FindKey, is_complete: bool) {
        let news = self.news.get_or_insert_default();
        if is_complete && !news.is_complete {
            *news = News {
                is_complete,
                ..News::default()
            };
        }
        if news.is_complete != is_complete {
            return;
        }
        news.count += 1;
        news.time_left = NEWS_TIME;
        news.rarest.push(key);
        news.rarest
            .sort_by_cached_key(|key| (!is_named(key), rarest_first(key)));
        news.rarest.truncate(MAX_NEWS_PICTURES);
    }

    fn age_news(&mut self, elapsed: Duration) {
        if self.holds_news {
            return;
        }
        if let Some(news) = &mut self.news {
            news.time_left = news.time_left.saturating_sub(elapsed);
        }
        self.news.take_if(|news| news.time_left.is_zero());
    }
}

fn is_named(key: &FindKey) -> bool {
    key.is_life() && known_name(&key.apgcode, &Rule::default()).is_some()
}

/// A key to sort by. What is too rare to have been measured comes before all that has been.
fn rarest_first(key: &FindKey) -> Reverse<usize> {
    Reverse(key.rarity().map_or(usize::MAX, |rarity| rarity.rank))
}

fn apply_requests(
    mut actions: MessageReader<Action>,
    mut collection: ResMut<Collection>,
    mut tabs: ResMut<Tabs>,
    mut grid: ResMut<Grid>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    for action in actions.read() {
        if let Action::Collection(action) = action {
            settings.has_played = true;
            notices.report(collection.apply(action, &mut tabs, &mut grid));
        }
    }
}

fn advance_replay(
    mut collection: ResMut<Collection>,
    mut grid: ResMut<Grid>,
    mut notices: ResMut<Notices>,
) {
    if let Some(replay) = &mut collection.replay {
        notices.report(replay.advance(&mut grid));
    }
    collection.complete_replayed(&grid);
}

fn update_collection(
    mut collection: ResMut<Collection>,
    mut notices: ResMut<Notices>,
    grid: Res<Grid>,
    hunt: Res<Hunt>,
    time: Res<Time<Real>>,
) {
    let elapsed = time.delta().min(MAX_FRAME_TIME);
    collection.holds_news = grid.exercise().is_some();
    collection.age_news(elapsed);
    match collection.lookout.collect() {
        Ok(found) => collection.add(found),
        Err(panicked) => notices.warn(panicked.into()),
    }
    let Collection { lookout, finds, .. } = &mut *collection;
    lookout.update(&grid, &hunt, finds, elapsed);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_news_leads_with_the_rarest_find_that_has_a_name() {
        let mut collection = Collection::default();
        for code in ["xs9_1", "xs4_33", "xs7_2596"] {
            collection.announce(FindKey::in_life(code), true);
        }
        let rarest = collection.news().unwrap().rarest.iter();
        let codes: Vec<&str> = rarest.map(|key| key.apgcode.as_str()).collect();
        assert_eq!(codes, ["xs7_2596", "xs4_33", "xs9_1"]);
    }
}
