//! Everything that an action can reach.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::document::{Document, DocumentId};
use super::files::Files;
use super::grid::Grid;
use super::library::Library;
use super::notices::Notices;
use super::settings::Settings;
use super::storage::Folders;
use super::tabs::Tabs;

/// The resources that actions, and the results of the jobs that they start, may change.
#[derive(SystemParam)]
pub struct GameParams<'w> {
    pub grid: ResMut<'w, Grid>,
    pub tabs: ResMut<'w, Tabs>,
    pub files: ResMut<'w, Files>,
    pub library: ResMut<'w, Library>,
    pub settings: ResMut<'w, Settings>,
    pub notices: ResMut<'w, Notices>,
    pub folders: Res<'w, Folders>,
    /// Absent when there is no window.
    pub clipboard: Option<ResMut<'w, EguiClipboard>>,
}

impl GameParams<'_> {
    /// The document with this identity, whether on screen, in another tab or lately closed.
    pub fn document_mut(&mut self, id: DocumentId) -> Option<&mut Document> {
        self.tabs.find_mut(&mut self.grid, id)
    }
}
