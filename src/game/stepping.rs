//! Time: a `FixedUpdate` system applies the rules, at a timestep that the speed slider sets.

use std::time::Duration;

use bevy::prelude::*;

use super::frame::FrameSystems;
use super::grid::Grid;
use super::notices::Notices;

/// A frame may take this long before the run falls behind the clock. Bevy's default of a quarter of
/// a second would slow the game down on a machine that draws only a few frames a second.
const MAX_FRAME_TIME: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, allow_slow_frames)
        .add_systems(FixedUpdate, apply_rules.run_if(is_running))
        .add_systems(Update, collect_snapshots.before(FrameSystems::Input))
        // Last, since a lesson or the analysis may have changed the speed or stopped the run.
        .add_systems(
            Update,
            (set_timestep, measure_rate).after(FrameSystems::React),
        );
}

fn allow_slow_frames(mut time: ResMut<Time<Virtual>>) {
    time.set_max_delta(MAX_FRAME_TIME);
}

fn is_running(grid: Res<Grid>) -> bool {
    grid.simulation().is_running()
}

fn apply_rules(mut grid: ResMut<Grid>, mut notices: ResMut<Notices>) {
    notices.report(grid.tick());
}

fn collect_snapshots(mut grid: ResMut<Grid>, mut notices: ResMut<Notices>) {
    notices.report(grid.collect_snapshots());
}

fn set_timestep(mut grid: ResMut<Grid>, mut fixed: ResMut<Time<Fixed>>) {
    let timestep = grid.simulation().timestep();
    let restarts = grid.take_clock_restart();
    if !restarts && timestep == fixed.timestep() {
        return;
    }
    // Time gathered towards a slow tick must not come out as a burst of fast ones.
    let kept = if restarts { Duration::ZERO } else { timestep };
    let excess = fixed.overstep().saturating_sub(kept);
    fixed.discard_overstep(excess);
    fixed.set_timestep(timestep);
}

fn measure_rate(mut grid: ResMut<Grid>, time: Res<Time<Real>>) {
    grid.measure_rate(time.delta());
}
