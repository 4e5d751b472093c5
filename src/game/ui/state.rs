//! What the panels keep for themselves.

use std::path::PathBuf;
use std::time::SystemTime;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{ResMut, Resource};

use super::browser::Browser;
use super::palette::Palette;
use super::rule_picker::RulePicker;
use crate::game::files::Files;
use crate::game::library::Library;
use crate::game::notices::Notices;
use crate::text::Language;

/// What the panels change directly, because none of it touches the board.
#[derive(SystemParam)]
pub struct PanelState<'w> {
    pub panels: ResMut<'w, Panels>,
    pub notices: ResMut<'w, Notices>,
    pub library: ResMut<'w, Library>,
    pub files: ResMut<'w, Files>,
}

#[derive(Resource, Default)]
pub struct Panels {
    /// From the command line. It holds until the player picks another, and is not saved.
    pub language: Option<Language>,
    pub(super) has_chinese: bool,
    pub(super) help: bool,
    pub(super) notes: bool,
    pub(super) rule: Option<RulePicker>,
    /// The text typed so far, while each window is open.
    pub(super) go_to: Option<String>,
    pub(super) keep_as: Option<String>,
    pub(super) browser: Browser,
    pub(super) palette: Palette,
    /// The apgcode of the census row that was clicked.
    pub(super) highlighted: Option<String>,
    pub(super) hinted_puzzle: Option<usize>,
    pub(super) seed: u64,
    /// Listed when the menu opens, not on every frame.
    pub(super) autosaves: Option<Vec<(PathBuf, SystemTime)>>,
}
