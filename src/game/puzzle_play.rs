//! Keeps the puzzle on screen going, and records its wins.

use bevy::prelude::*;

use super::grid::Grid;
use super::notices::Notices;
use super::settings::{Progress, Settings};

pub fn judge_puzzle(
    mut grid: ResMut<Grid>,
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let Some(puzzle) = grid.current_puzzle() else {
        return;
    };
    let best = progress.best_scores.get(&puzzle.id).copied();
    match grid.judge_puzzle(time.delta(), best, settings.calm) {
        Ok(Some((source, win))) => progress.record_win(source, win),
        Ok(None) => {}
        Err(problem) => notices.warn(problem),
    }
}
