//! What the panels can see of the game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;

use crate::game::grid::Grid;
use crate::game::history::History;
use crate::game::learn::Learn;
use crate::game::live_analysis::LiveAnalysis;
use crate::game::settings::Progress;
use crate::game::simulation::Simulation;
use crate::game::storage::Folders;
use crate::game::tools::Tools;

/// Read-only access to the game. To change any of it, a panel sends an action.
#[derive(SystemParam)]
pub struct GameState<'w> {
    pub grid: Res<'w, Grid>,
    pub history: Res<'w, History>,
    pub simulation: Res<'w, Simulation>,
    pub tools: Res<'w, Tools>,
    pub analysis: Res<'w, LiveAnalysis>,
    pub learn: Res<'w, Learn>,
    pub progress: Res<'w, Progress>,
    pub folders: Res<'w, Folders>,
}
