//! What the panels keep for themselves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{ResMut, Resource};

use super::browser::Browser;
use super::double_click::DoubleClickGuard;
use super::export_dialog::ExportDialog;
use super::fit_panel::FitPanel;
use super::hunt::HuntPanel;
use super::pages::{CollectionPanel, GalleryPage, Page};
use super::palette::Palette;
use super::puzzle_panel::PuzzlePanel;
use super::rule_picker::RulePicker;
use crate::game::action::Prompt;
use crate::game::collection::Collection;
use crate::game::document::DocumentId;
use crate::game::earlier_boards::EarlierBoards;
use crate::game::files::Files;
use crate::game::hunt::Hunt;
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
    pub collection: ResMut<'w, Collection>,
    pub hunt: ResMut<'w, Hunt>,
    pub earlier_boards: ResMut<'w, EarlierBoards>,
    pub double_click: ResMut<'w, DoubleClickGuard>,
}

/// What the panels remember from one frame to the next, such as which windows are open and what has
/// been typed into them. None of it is saved.
#[derive(Resource, Default)]
pub struct Panels {
    /// The language from the command line. It holds until the player picks another.
    pub language: Option<Language>,
    /// By how much to shrink everything, in a window that is smaller than the panels need.
    pub squeeze: Option<f32>,
    pub(super) page: Page,
    pub(super) has_chinese_font: bool,
    pub(super) is_help_open: bool,
    pub(super) is_notes_open: bool,
    /// `Some` while the rule's window is open.
    pub(super) rule_picker: Option<RulePicker>,
    /// The generation typed so far, while the Go to window is open.
    pub(super) go_to_text: Option<String>,
    /// The question that a small window is asking, and the answer typed so far.
    pub(super) prompt: Option<(Prompt, String)>,
    /// The name typed so far, while the window that keeps a selection is open.
    pub(super) keep_name: Option<String>,
    /// `Some` while the export's window is open.
    pub(super) export: Option<ExportDialog>,
    pub(super) browser: Browser,
    pub(super) fit: FitPanel,
    pub(super) palette: Palette,
    pub(super) collection: CollectionPanel,
    pub(super) gallery: GalleryPage,
    pub(super) hunt: HuntPanel,
    /// The census row that was clicked. Its objects are outlined on the board.
    pub(super) highlighted_apgcode: Option<String>,
    pub(super) puzzle: PuzzlePanel,
    pub(super) random_seed: u64,
    /// The tab that was on screen in the last frame.
    pub(super) shown_tab: Option<DocumentId>,
    /// How many boards had been opened by the last frame.
    pub(super) openings_seen: u64,
}

impl Panels {
    pub(super) fn has_been_laid_out(&self) -> bool {
        self.shown_tab.is_some()
    }
}
