//! A board that came from a scene of the gallery. It is an ordinary board that knows its origin.

use num_bigint::BigUint;

use super::Document;
use crate::catalog::{Scene, scenes};
use crate::game::board::Board;
use crate::game::view::FollowTarget;
use crate::life::Rect;

/// The caption lies over the top of the board, so a scene is framed with one part in this many of
/// its height free above it.
const CAPTION_ROOM_DIVISOR: i64 = 7;

/// Which scene a board came from.
#[derive(Clone, Copy)]
pub(super) struct SceneLink {
    index: usize,
    /// The timeline that began with the scene. After Clear or Random the board is another.
    timeline: u64,
}

impl Document {
    /// The scene at `index` with its view and speed, if there is one. See [`Scene::start`] for `text`.
    pub fn of_scene(index: usize, text: &str) -> Option<Self> {
        let scene = scenes().get(index)?;
        let mut document = Self::opened(Board::of(scene.start(text)));
        document.link_to_scene(index);
        let view = scene.view_of(document.pattern());
        document.view.frame(with_caption_room(view), true);
        document.view.follow_target = follow_target(scene);
        document.look.follow = scene.zooms_out;
        document.simulation.set_speed(scene.speed);
        Some(document)
    }

    /// A scene that this version doesn't have leaves an ordinary board.
    pub(super) fn resume_scene(&mut self, id: &str) {
        let Some(index) = scenes().iter().position(|scene| scene.id == id) else {
            return;
        };
        self.link_to_scene(index);
        let scene = &scenes()[index];
        let framed = self.view.pose.frame.map(|frame| frame.area);
        if self.is_unedited_scene() && framed == Some(framed_area(scene)) {
            self.view.follow_target = follow_target(scene);
        }
    }

    fn link_to_scene(&mut self, index: usize) {
        let timeline = self.history.timeline.identity;
        self.scene = Some(SceneLink { index, timeline });
        self.start_timeline = Some(timeline);
    }

    /// The place in [`scenes`] of the one that this board came from, edited or not.
    pub fn scene_index(&self) -> Option<usize> {
        let link = self.scene?;
        (link.timeline == self.history.timeline.identity).then_some(link.index)
    }

    /// The scene that this board came from, edited or not.
    pub fn scene(&self) -> Option<&'static Scene> {
        scenes().get(self.scene_index()?)
    }

    /// Whether it is a scene that has the whole window, with a caption and no tools.
    pub fn is_watched_scene(&self) -> bool {
        self.scene().is_some() && !self.look.tinkering
    }

    /// Whether it is a scene that has only been watched, so that nothing is lost if it goes.
    pub fn is_unedited_scene(&self) -> bool {
        self.scene_index().is_some() && self.is_only_watched()
    }
}

fn framed_area(scene: &Scene) -> Rect {
    with_caption_room(scene.view())
}

fn with_caption_room(view: Rect) -> Rect {
    Rect {
        top: view.top - view.height() as i64 / CAPTION_ROOM_DIVISOR,
        ..view
    }
}

fn follow_target(scene: &Scene) -> Option<FollowTarget> {
    Some(FollowTarget {
        from: framed_area(scene).centre(),
        since: BigUint::default(),
        velocity: scene.view_velocity()?,
    })
}
