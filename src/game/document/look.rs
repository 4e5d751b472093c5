//! How one board is shown, and how it takes a click.

use serde::{Deserialize, Serialize};

use crate::catalog::Preset;
use crate::game::action::LookAction;
use crate::picture::Theme;

/// The choices that belong to a board and not to the whole game. It is stored, so fields may be added
/// but never changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    /// A classic board's own theme. `None` is the one in the settings.
    pub theme: Option<Theme>,
    pub click_only_adds: bool,
    pub lens: bool,
    pub follow: bool,
    /// Whether a scene has the editor's panels round it, in place of its caption.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub tinkering: bool,
}

impl Look {
    /// A classic board brings its theme and its click mode, and takes them away again.
    pub(super) fn adopt(&mut self, preset: Option<Preset>) {
        self.theme = match preset {
            None => None,
            Some(Preset::Classroom) => Some(Theme::Classroom),
            Some(Preset::Dots) => Some(Theme::Dots),
            Some(Preset::Torus) => Some(Theme::Torus),
        };
        self.click_only_adds = preset == Some(Preset::Torus);
    }

    /// The theme to draw the board in, when the settings have `chosen`.
    pub fn theme_or(&self, chosen: Theme) -> Theme {
        self.theme.unwrap_or(chosen)
    }

    pub fn apply(&mut self, action: LookAction) {
        match action {
            LookAction::ToggleLens => self.lens = !self.lens,
            LookAction::ToggleFollow => self.follow = !self.follow,
            LookAction::ToggleClickOnlyAdds => self.click_only_adds = !self.click_only_adds,
            LookAction::Tinker => self.tinkering = true,
            LookAction::SetTheme(_) => self.theme = None,
        }
    }
}

impl super::Document {
    /// A new board begins with the switches of the player's board that it was opened from.
    pub(in crate::game) fn inherit_look(&mut self, opener: &Self) {
        if opener.exercise.is_some() || opener.scene().is_some() {
            return;
        }
        self.look.lens = opener.look.lens;
        self.look.follow = opener.look.follow;
        if self.board.preset == opener.board.preset {
            self.look.click_only_adds = opener.look.click_only_adds;
        }
    }
}
