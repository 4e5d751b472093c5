//! Moves the view by itself: gliding to a zoom, and following a pattern or a spaceship.

use bevy::math::DVec2;
use bevy::prelude::{App, IntoScheduleConfigs as _, Real, Res, ResMut, Time, Update};
use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive as _;

use super::frame::FrameSystems;
use super::grid::Grid;
use super::settings::Settings;
use super::view::{FollowTarget, Frame, View, allowed_zoom};
use crate::life::{Rect, Topology};

/// How fast a zoom closes on its target, in e-foldings a second. It arrives in about a fifth of one.
const GLIDE_RATE: f64 = 24.0;
/// The same for Follow, which is gentle so that a pattern's flicker doesn't shake the view.
const FOLLOW_RATE: f64 = 3.0;
/// A glide ends when the zoom is within this share of its target.
const GLIDE_TOLERANCE: f64 = 0.01;
/// In seconds. A frame that follows a sleep counts as no longer than this, or easing would jump.
const MAX_EASED_FRAME: f64 = 0.1;
/// In cells. Moving by less than this is rounding, and would keep the window awake.
const MIN_MOVE: f64 = 1e-6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (glide, follow).chain().in_set(FrameSystems::Camera));
}

/// The share of the way that an easing covers in this frame.
fn eased_share(time: &Time<Real>, rate: f64) -> f64 {
    1.0 - (-time.delta_secs_f64().min(MAX_EASED_FRAME) * rate).exp()
}

fn glide(mut grid: ResMut<Grid>, time: Res<Time<Real>>, settings: Res<Settings>) {
    let view = &mut grid.view;
    let Some((target, anchor)) = view.glide else {
        return;
    };
    let target = allowed_zoom(target);
    let zoom = view.pose.zoom * (target / view.pose.zoom).powf(eased_share(&time, GLIDE_RATE));
    if settings.calm || (zoom / target - 1.0).abs() < GLIDE_TOLERANCE {
        view.zoom_about(target, anchor);
        view.glide = None;
    } else {
        view.zoom_about(zoom, anchor);
    }
}

fn follow(mut grid: ResMut<Grid>, time: Res<Time<Real>>) {
    if let Some(target) = &grid.view.follow_target {
        let travelled = distance_travelled(target, &grid.pattern().generation, grid.topology());
        let to_middle_of_cell = 0.5;
        let offset = grid.view.offset_to(target.from) + travelled + to_middle_of_cell;
        if offset.length() > MIN_MOVE {
            grid.view.move_by_cells(offset);
        }
    } else if grid.look.follow
        && let Some(bounds) = grid.cells().bounds()
    {
        if !grid.view.shows_all_of(bounds) {
            // Easing would fall behind a pattern that outruns it.
            move_towards(&mut grid.view, bounds, 1.0);
        } else if grid.simulation().is_running() {
            move_towards(&mut grid.view, bounds, eased_share(&time, FOLLOW_RATE));
        }
    }
}

/// How far a followed spaceship is from where it set out, allowing for edges that join.
fn distance_travelled(target: &FollowTarget, generation: &BigUint, topology: Topology) -> DVec2 {
    let elapsed = BigInt::from(generation.clone()) - BigInt::from(target.since.clone());
    let distance = DVec2::from(target.velocity) * elapsed.to_f64().unwrap_or(0.0);
    DVec2::new(
        wrapped_distance(distance.x, target.from.0, topology.width),
        wrapped_distance(distance.y, target.from.1, topology.height),
    )
}

/// `distance` from `start`, along an axis whose ends join after `side` cells. A side of 0 is endless.
fn wrapped_distance(distance: f64, start: i64, side: i64) -> f64 {
    if side == 0 {
        return distance;
    }
    let start = start as f64;
    let side = side as f64;
    let end = (start + distance + side / 2.0).rem_euclid(side) - side / 2.0;
    end - start
}

/// Goes `share` of the way to centring `area`, zooming out if it doesn't fit.
fn move_towards(view: &mut View, area: Rect, share: f64) {
    view.move_by_cells(view.offset_to(area.centre()) * share);
    let zoom = view.zoom_to_fit(Frame { area, fills: false });
    if zoom < view.pose.zoom {
        view.pose.zoom *= (zoom / view.pose.zoom).powf(share);
    }
    view.pose.frame = None;
}
