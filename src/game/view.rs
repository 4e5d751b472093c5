//! Which cells are where on the screen. The centre is a whole cell plus a fraction, so the view is as
//! exact at the far end of the plane as at the origin.

use bevy::math::DVec2;
use bevy::prelude::{Rect as ScreenRect, Resource, Vec2};
use serde::{Deserialize, Serialize};

use crate::life::{Cell, LIMIT, Rect};

const ZOOMS: std::ops::RangeInclusive<f64> = 1e-17..=128.0;
/// Fitting a small pattern leaves room to play round it.
const CLOSEST_FIT: f64 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CameraPose {
    pub cell: Cell,
    pub fraction: [f64; 2],
    /// Logical pixels to a cell.
    pub zoom: f64,
    /// What to keep in frame as the window changes, until the player moves the view.
    pub frame: Option<Frame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub area: Rect,
    /// A whole board fills the view. A pattern gets a margin.
    pub fills: bool,
}

/// A spaceship that the view travels with.
#[derive(Clone, Debug, PartialEq)]
pub struct FollowTarget {
    pub from: Cell,
    pub since: num_bigint::BigUint,
    pub velocity: [f64; 2],
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct View {
    pub pose: CameraPose,
    /// The part of the window that shows the board, in logical pixels.
    pub viewport: ScreenRect,
    /// A zoom to glide to, and the point of the window that stays put meanwhile.
    pub glide: Option<(f64, Vec2)>,
    pub follow_target: Option<FollowTarget>,
}

impl Default for View {
    fn default() -> Self {
        let frame = Some(Frame {
            area: Rect::sized((-2, -6), 42, 32),
            fills: false,
        });
        let pose = CameraPose {
            cell: (0, 0),
            fraction: [0.0; 2],
            zoom: 16.0,
            frame,
        };
        Self {
            pose,
            viewport: ScreenRect::new(0.0, 0.0, 800.0, 600.0),
            glide: None,
            follow_target: None,
        }
    }
}

fn step(from: i64, by: f64) -> i64 {
    from.saturating_add(by.floor() as i64)
        .clamp(-LIMIT, LIMIT - 1)
}

pub fn allowed_zoom(zoom: f64) -> f64 {
    zoom.clamp(*ZOOMS.start(), *ZOOMS.end())
}

impl View {
    pub fn cell_at(&self, point: Vec2) -> Cell {
        let offset = (point - self.viewport.center()).as_dvec2() / self.pose.zoom
            + DVec2::from(self.pose.fraction);
        (
            step(self.pose.cell.0, offset.x),
            step(self.pose.cell.1, offset.y),
        )
    }

    /// In cells, from the middle of the view to the top-left corner of `cell`.
    pub fn offset_to(&self, (x, y): Cell) -> DVec2 {
        let along = |to: i64, from: i64| (i128::from(to) - i128::from(from)) as f64;
        DVec2::new(along(x, self.pose.cell.0), along(y, self.pose.cell.1))
            - DVec2::from(self.pose.fraction)
    }

    /// Where the top-left corner of `cell` is in the window. Far-off points are brought nearer, to suit `f32`.
    pub fn screen_from_cell(&self, cell: Cell) -> Vec2 {
        (self.offset_to(cell) * self.pose.zoom)
            .clamp(DVec2::splat(-1e5), DVec2::splat(1e5))
            .as_vec2()
            + self.viewport.center()
    }

    pub fn visible(&self) -> Rect {
        Rect::spanning(
            self.cell_at(self.viewport.min),
            self.cell_at(self.viewport.max),
        )
    }

    pub fn move_by_cells(&mut self, cells: DVec2) {
        let offset = DVec2::from(self.pose.fraction) + cells;
        self.pose.cell = (
            step(self.pose.cell.0, offset.x),
            step(self.pose.cell.1, offset.y),
        );
        self.pose.fraction = (offset - offset.floor()).into();
    }

    pub fn zoom_about(&mut self, zoom: f64, anchor: Vec2) {
        let (arm, zoom) = (
            (anchor - self.viewport.center()).as_dvec2(),
            allowed_zoom(zoom),
        );
        self.move_by_cells(arm / self.pose.zoom - arm / zoom);
        self.pose.zoom = zoom;
    }

    pub fn frame(&mut self, area: Rect, fills: bool) {
        (self.pose.frame, self.glide, self.follow_target) =
            (Some(Frame { area, fills }), None, None);
        self.refit();
    }

    pub fn zoom_to_fit(&self, Frame { area, fills }: Frame) -> f64 {
        let room = (self.viewport.size().as_dvec2() - 20.0).max(DVec2::splat(16.0));
        let tight = (room / DVec2::new(area.width() as f64, area.height() as f64)).min_element();
        allowed_zoom(if fills {
            tight
        } else {
            whole_pixels((tight * 0.85).min(CLOSEST_FIT))
        })
    }

    pub fn refit(&mut self) {
        if let Some(frame @ Frame { area, .. }) = self.pose.frame {
            let half = |side: u64| (side % 2) as f64 / 2.0;
            self.pose = CameraPose {
                cell: area.centre(),
                fraction: [half(area.width()), half(area.height())],
                zoom: self.zoom_to_fit(frame),
                ..self.pose
            };
        }
    }
}

/// Cells look sharpest when they are a whole number of pixels wide.
pub fn whole_pixels(zoom: f64) -> f64 {
    if zoom >= 5.0 { zoom.round() } else { zoom }
}
