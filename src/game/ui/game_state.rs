//! What the panels can see of the game.

use crate::game::document::Document;
use crate::game::settings::Progress;
use crate::game::storage::Folders;
use crate::game::tabs::Tabs;

/// Read-only access to the game. To change any of it, a panel sends an action.
pub struct GameState<'a> {
    /// The document on screen.
    pub grid: &'a Document,
    pub tabs: &'a Tabs,
    pub progress: &'a Progress,
    pub folders: &'a Folders,
}
