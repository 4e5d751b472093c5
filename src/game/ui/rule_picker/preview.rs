//! The little run that loops on a rule's card.

use num_bigint::BigUint;

use crate::catalog::{FeaturedRule, small_universe};
use crate::game::thumbnail::Thumbnail;
use crate::job_control::JobControl;
use crate::life::{Pattern, Universe};

/// Pictures a second. Any faster, a wall of cards would flicker.
const MAX_PICTURE_RATE: f64 = 12.0;
/// A run with more generations than this, such as an ant's, takes several to a picture.
const MAX_PICTURES: u64 = 300;
/// A card first shows a third of its run, or at most this many pictures, already played. Every soup
/// looks alike at the start, and a card that stands still must show what its rule does.
const MAX_HEAD_START: u64 = 40;

/// A featured rule's preview. It moves only while it is played, and starts again when it is over.
pub struct Preview {
    featured: &'static FeaturedRule,
    start: Pattern,
    universe: Universe,
    /// How many pictures have come since the start.
    position: u64,
    /// Whether no cell is left, or the engine has halted.
    has_died: bool,
    /// When the next picture is due, in seconds on egui's clock.
    due: f64,
    thumbnail: Thumbnail,
}

impl Preview {
    pub fn new(featured: &'static FeaturedRule) -> Self {
        let start = featured.preview();
        let mut preview = Self {
            featured,
            universe: small_universe(&start),
            start,
            position: 0,
            has_died: false,
            due: 0.0,
            thumbnail: Thumbnail::default(),
        };
        preview.advance((preview.picture_count() / 3).min(MAX_HEAD_START));
        preview
    }

    pub fn thumbnail(&self) -> &Thumbnail {
        &self.thumbnail
    }

    /// Goes on to the next picture if that is due. It never catches up, so a slow machine or a
    /// spell out of view costs nothing.
    pub fn play(&mut self, now: f64) {
        if now < self.due {
            return;
        }
        let interval = 1.0 / self.featured.speed.min(MAX_PICTURE_RATE);
        let is_far_behind = now - self.due > interval;
        self.due = interval + if is_far_behind { now } else { self.due };

        if self.has_died || self.position >= self.picture_count() {
            self.universe.load(&self.start);
            self.position = 0;
            self.advance(0);
        } else {
            self.advance(1);
        }
    }

    fn advance(&mut self, pictures: u64) {
        let generations = BigUint::from(pictures * self.generations_per_picture());
        let control = JobControl::default();
        let has_halted = self.universe.advance(&generations, &control, None).is_err();
        let cells = self.universe.cells();
        self.position += pictures;
        self.has_died = has_halted || cells.is_empty();
        self.thumbnail = Thumbnail::of_area(&cells, &self.start.rule, self.featured.preview_area());
    }

    fn generations_per_picture(&self) -> u64 {
        let generations = self.featured.preview_generations;
        generations.div_ceil(MAX_PICTURES).max(1)
    }

    fn picture_count(&self) -> u64 {
        self.featured.preview_generations / self.generations_per_picture()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::featured_rules;

    fn life() -> Preview {
        Preview::new(&featured_rules()[0])
    }

    #[test]
    fn a_preview_keeps_its_pace_and_does_not_catch_up() {
        let mut preview = life();
        let first = preview.position;
        for frame in 0..59 {
            preview.play(100.0 + f64::from(frame) / 60.0);
        }
        assert_eq!(preview.position, first + 12);
        preview.play(200.0);
        assert_eq!(preview.position, first + 13);
    }

    #[test]
    fn a_preview_starts_again_when_it_is_over() {
        let mut preview = life();
        preview.advance(preview.picture_count());
        preview.play(1.0);
        assert_eq!(preview.position, 0);
        assert!(preview.universe.cells() == preview.start.cells);
    }
}
