//! What keeps up with the board once a frame's actions are applied.

use bevy::prelude::*;

use super::frame::FrameSystems;
use super::grid::Grid;
use super::notices::Notices;
use super::settings::{Progress, Settings};
use super::tabs::Tabs;

pub fn plugin(app: &mut App) {
    let systems = (
        collect_advance,
        judge_exercise,
        update_analysis,
        update_building,
        limit_history,
    )
        .chain();
    app.add_systems(Update, systems.in_set(FrameSystems::React));
}

fn judge_exercise(mut grid: ResMut<Grid>, mut progress: ResMut<Progress>, time: Res<Time<Real>>) {
    if let Some(finished) = grid.advance_lesson(time.delta()) {
        progress.lessons.insert(finished.id.clone());
    }
    if let Some((solved, score)) = grid.judge_puzzle() {
        progress.record(&solved.id, score);
    }
}

fn update_analysis(mut grid: ResMut<Grid>, settings: Res<Settings>, mut notices: ResMut<Notices>) {
    if let Err(panicked) = grid.update_analysis(settings.show_census) {
        notices.warn(panicked.into());
    }
    notices.report(grid.watch_for_fate(settings.stop_when_done));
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
