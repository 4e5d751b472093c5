//! The pictures on the scenes' cards. The stills are made in the background, one after another, and
//! the card under the pointer plays its scene from the start.

use std::time::Duration;

use num_bigint::BigUint;

use crate::catalog::{Scene, featured, scenes, small_universe};
use crate::game::background::Background;
use crate::game::thumbnail::Thumbnail;
use crate::job_control::JobControl;
use crate::life::{Cells, Universe};
use crate::text::UserMessage;

/// A card is about this many pixels wide, so finer dots would show nothing more.
const MAX_DOTS_PER_SIDE: u64 = 300;
/// An animation starts again after this long, before a growing scene can become costly.
const LOOP_SECONDS: f64 = 10.0;
/// The most of a frame that an animation takes. On a slow machine it falls behind instead.
const FRAME_BUDGET: Duration = Duration::from_millis(3);

#[derive(Default)]
pub(super) struct Pictures {
    /// In the order of the scenes, as far as they have been made.
    stills: Vec<Still>,
    job: Option<Background<Still>>,
    animation: Option<Animation>,
}

#[derive(Default)]
struct Still {
    thumbnail: Thumbnail,
    /// Found by the job, since that compiles the rule tables. Life goes without its name.
    rule_name: Option<UserMessage>,
}

struct Animation {
    index: usize,
    /// In seconds, on egui's clock.
    start_time: f64,
    universe: Universe,
    thumbnail: Thumbnail,
}

impl Pictures {
    pub(super) fn thumbnail(&self, index: usize) -> Option<&Thumbnail> {
        match &self.animation {
            Some(animation) if animation.index == index => Some(&animation.thumbnail),
            _ => self.stills.get(index).map(|still| &still.thumbnail),
        }
    }

    pub(super) fn rule_name(&self, index: usize) -> Option<&UserMessage> {
        self.stills.get(index)?.rule_name.as_ref()
    }

    /// Whether a later frame will have other pictures.
    pub(super) fn is_changing(&self) -> bool {
        self.job.is_some() || self.animation.is_some()
    }

    /// Call in each frame that shows the cards, with the scene to play.
    pub(super) fn update(&mut self, animated: Option<usize>, now: f64) {
        if let Some(still) = Background::take_result(&mut self.job) {
            // A card is still of use without its picture.
            self.stills.push(still.unwrap_or_default());
        }
        if self.job.is_none()
            && let Some(scene) = scenes().get(self.stills.len())
        {
            self.job = Some(Background::start(move |control| Still::of(scene, control)));
        }

        match (&mut self.animation, animated) {
            (Some(animation), Some(index)) if animation.is_playing(index, now) => {
                animation.advance_to(now);
            }
            _ => self.animation = animated.map(|index| Animation::start(index, now)),
        }
    }
}

impl Still {
    fn of(scene: &Scene, control: &JobControl) -> Self {
        let rule = scene.rule();
        let cells = scene.pictured_cells(control).unwrap_or_default();
        let named_rule = featured(rule).filter(|_| !rule.is_life());
        Self {
            thumbnail: scene_thumbnail(scene, &cells, scene.picture),
            rule_name: named_rule.map(|named| named.name()),
        }
    }
}

impl Animation {
    fn start(index: usize, now: f64) -> Self {
        let scene = &scenes()[index];
        let start = scene.start("");
        Self {
            index,
            start_time: now,
            universe: small_universe(&start),
            thumbnail: scene_thumbnail(scene, &start.cells, 0),
        }
    }

    fn is_playing(&self, index: usize, now: f64) -> bool {
        self.index == index && now - self.start_time < LOOP_SECONDS
    }

    fn advance_to(&mut self, now: f64) {
        let scene = &scenes()[self.index];
        let due = ((now - self.start_time) * scene.speed) as u64;
        let behind = due.saturating_sub(self.generation());
        if behind == 0 {
            return;
        }
        let control = JobControl::default();
        self.universe
            .advance(&BigUint::from(behind), &control, Some(FRAME_BUDGET))
            .expect("an animation is far from every limit");
        let cells = self.universe.cells();
        self.thumbnail = scene_thumbnail(scene, &cells, self.generation());
    }

    fn generation(&self) -> u64 {
        u64::try_from(self.universe.generation()).unwrap_or(u64::MAX)
    }
}

/// A picture of `cells`, which are those of `scene` at `generation`.
fn scene_thumbnail(scene: &Scene, cells: &Cells, generation: u64) -> Thumbnail {
    let area = scene.picture_area(generation);
    Thumbnail::in_detail(cells, scene.rule(), area, MAX_DOTS_PER_SIDE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::start_task_pools;

    #[test]
    fn every_card_gets_a_picture_and_then_the_page_rests() {
        start_task_pools();
        let mut pictures = Pictures::default();
        pictures.update(None, 0.0);
        while pictures.is_changing() {
            std::thread::yield_now();
            pictures.update(None, 0.0);
        }
        for (index, scene) in scenes().iter().enumerate() {
            let dots = &pictures.thumbnail(index).unwrap().dots;
            assert!(dots.len() > 100, "{}", scene.id);
        }
    }

    #[test]
    fn an_animation_keeps_its_scenes_speed_and_ends() {
        let index = scenes().iter().position(|scene| scene.id == "hearts");
        let index = index.unwrap();
        let mut animation = Animation::start(index, 50.0);
        // A frame advances by at least one generation, however slow the machine is.
        for _ in 0..20 {
            animation.advance_to(52.0);
        }
        assert_eq!(animation.generation(), 8);
        assert_eq!(animation.thumbnail.dots.len(), 8 * 27);
        assert!(animation.is_playing(index, 52.0));
        assert!(!animation.is_playing(index, 50.0 + LOOP_SECONDS));
    }
}
