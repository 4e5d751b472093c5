//! Moves the view: panning, gliding zoom, fitting and following.

use bevy::math::DVec2;
use bevy::prelude::{
    App, IntoScheduleConfigs as _, MessageReader, Real, Res, ResMut, Time, Update,
};
use num_bigint::BigInt;
use num_traits::ToPrimitive as _;

use super::action::{Action, ViewAction};
use super::frame::FrameSystems;
use super::grid::{Board, Grid};
use super::settings::Settings;
use super::simulation::Simulation;
use super::tools::Tools;
use super::view::{FollowTarget, Frame, View, allowed_zoom, whole_pixels};
use crate::analysis::Orbit;
use crate::life::Rect;

/// Boards with a longer side are framed by their cells, which would otherwise be lost in them.
const LARGEST_FRAMED_BOARD: u64 = 2048;

pub fn plugin(app: &mut App) {
    app.init_resource::<View>().add_systems(
        Update,
        (steer, glide, follow).chain().in_set(FrameSystems::Camera),
    );
}

pub fn fit(view: &mut View, board: &Board) {
    let area = board.topology().area();
    if area.longer_side() <= LARGEST_FRAMED_BOARD {
        view.frame(area, true);
    } else {
        view.frame(
            board
                .pattern
                .cells
                .bounds()
                .unwrap_or(Rect::sized((-20, -15), 40, 30)),
            false,
        );
    }
}

fn steer(
    mut actions: MessageReader<Action>,
    mut view: ResMut<View>,
    mut settings: ResMut<Settings>,
    mut tools: ResMut<Tools>,
    grid: Res<Grid>,
) {
    for action in actions.read() {
        let Action::View(action) = action else {
            continue;
        };
        match *action {
            ViewAction::Fit => fit(&mut view, &grid),
            ViewAction::Zoom(factor, anchor) => {
                let zoom =
                    allowed_zoom(view.glide.map_or(view.pose.zoom, |(zoom, _)| zoom) * factor);
                // Rounding would swallow the small steps of a pinch.
                let zoom = if (factor - 1.0).abs() > 0.15 {
                    whole_pixels(zoom)
                } else {
                    zoom
                };
                view.glide = Some((zoom, anchor.unwrap_or(view.viewport.center())));
                view.pose.frame = None;
            }
            ViewAction::Pan(pixels) => {
                let cells = pixels.as_dvec2() / view.pose.zoom;
                view.move_by_cells(cells);
                (view.pose.frame, view.follow_target, settings.follow) = (None, None, false);
            }
            ViewAction::FollowSelection => {
                let Some(from) = tools.selection.map(Rect::centre) else {
                    continue;
                };
                let orbit = tools
                    .selected(&grid.pattern.cells)
                    .and_then(|cells| Orbit::of_small(&cells, &grid.pattern));
                let velocity = orbit.map_or([0.0; 2], |orbit| orbit.velocity());
                view.follow_target = Some(FollowTarget {
                    from,
                    since: grid.pattern.generation.clone(),
                    velocity,
                });
                (view.pose.frame, settings.follow) = (None, false);
                tools.select(None);
            }
        }
    }
}

/// The share of the way that an easing covers in this frame.
fn eased(time: &Time<Real>, per_second: f64) -> f64 {
    1.0 - (-time.delta_secs_f64().min(0.1) * per_second).exp()
}

fn glide(mut view: ResMut<View>, time: Res<Time<Real>>, settings: Res<Settings>) {
    let Some((target, anchor)) = view
        .glide
        .map(|(zoom, anchor)| (allowed_zoom(zoom), anchor))
    else {
        return;
    };
    let zoom = view.pose.zoom * (target / view.pose.zoom).powf(eased(&time, 24.0));
    let has_arrived = (zoom / target - 1.0).abs() < 0.01 || settings.calm;
    view.zoom_about(if has_arrived { target } else { zoom }, anchor);
    if has_arrived {
        view.glide = None;
    }
}

fn follow(
    mut view: ResMut<View>,
    grid: Res<Grid>,
    settings: Res<Settings>,
    simulation: Res<Simulation>,
    time: Res<Time<Real>>,
) {
    if let Some(FollowTarget {
        from,
        since,
        velocity,
    }) = &view.follow_target
    {
        let elapsed = (BigInt::from(grid.pattern.generation.clone()) - BigInt::from(since.clone()))
            .to_f64()
            .unwrap_or(0.0);
        let travelled = DVec2::from(*velocity) * elapsed;
        let board = grid.topology();
        let wrapped = |distance: f64, side: i64, from: i64| {
            let (side, from) = (side as f64, from as f64);
            if side == 0.0 {
                distance
            } else {
                (from + distance + side / 2.0).rem_euclid(side) - side / 2.0 - from
            }
        };
        let travelled = DVec2::new(
            wrapped(travelled.x, board.width, from.0),
            wrapped(travelled.y, board.height, from.1),
        );
        let offset = view.offset_to(*from) + travelled + 0.5;
        if offset.length() > 1e-6 {
            view.move_by_cells(offset);
        }
    } else if let Some(area) = grid.pattern.cells.bounds().filter(|_| settings.follow) {
        let is_lost = !view.visible().encloses(area);
        if !simulation.is_running && !is_lost {
            return;
        }
        // Easing would fall behind a pattern that outruns it.
        let share = if is_lost { 1.0 } else { eased(&time, 3.0) };
        let offset = view.offset_to(area.centre()) * share;
        view.move_by_cells(offset);
        let zoom = view.zoom_to_fit(Frame { area, fills: false });
        if zoom < view.pose.zoom {
            view.pose.zoom *= (zoom / view.pose.zoom).powf(share);
        }
        view.pose.frame = None;
    }
}
