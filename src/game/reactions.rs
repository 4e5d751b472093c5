//! What keeps up with the board once a frame's actions are applied.

use bevy::prelude::*;

use super::frame::FrameSystems;
use super::grid::Grid;
use super::notices::Notices;
use super::puzzle_play::judge_puzzle;
use super::settings::{Progress, Settings};
use super::tabs::Tabs;

pub fn plugin(app: &mut App) {
    let systems = (
        collect_advance,
        follow_lesson,
        judge_puzzle,
        update_analysis,
        update_building,
        limit_history,
    )
        .chain();
    app.add_systems(Update, systems.in_set(FrameSystems::React));
}

fn follow_lesson(mut grid: ResMut<Grid>, mut progress: ResMut<Progress>, time: Res<Time<Real>>) {
    if let Some(finished) = grid.advance_lesson(time.delta()) {
        progress.lessons.insert(finished.id.clone());
    }
}

fn update_analysis(mut grid: ResMut<Grid>, settings: Res<Settings>, mut notices: ResMut<Notices>) {
    if grid.withhold_analysis() {
        return;
    }
    if let Err(panicked) = grid.update_analysis(settings.show_census) {
        notices.warn(panicked.into());
    }
    // A puzzle ends its own runs.
    let stops_when_done = settings.stop_when_done && grid.current_puzzle().is_none();
    notices.report(grid.watch_for_fate(stops_when_done));
}

fn collect_advance(mut grid: ResMut<Grid>, mut notices: ResMut<Notices>) {
    notices.report(grid.collect_advance());
}

fn update_building(
    mut grid: ResMut<Grid>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
) {
    if let Err(panicked) = grid.update_building(settings.foresight, time.delta()) {
        notices.warn(panicked.into());
    }
}

fn limit_history(mut tabs: ResMut<Tabs>, mut grid: ResMut<Grid>) {
    tabs.limit_history(&mut grid);
}
