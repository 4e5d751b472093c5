//! What can be done with a selection, for both the Edit menu and the card over the board.

use crate::game::action::{Action, Edit, FileAction, ViewAction};
use crate::life::Orientation;

/// A button or menu item that acts on the selection.
pub struct SelectionCommand {
    /// The id of the message that labels it.
    pub id: &'static str,
    /// Empty if it has none.
    pub shortcut: &'static str,
    pub action: Action,
}

impl SelectionCommand {
    fn new(id: &'static str, shortcut: &'static str, action: impl Into<Action>) -> Self {
        Self {
            id,
            shortcut,
            action: action.into(),
        }
    }

    pub fn all() -> [Self; 8] {
        [
            Self::new("cut", "Ctrl+X", FileAction::Cut),
            Self::new("copy", "Ctrl+C", FileAction::Copy),
            Self::new("delete", "Del", Edit::DeleteSelection),
            Self::new("turn", "R", Edit::Orient(Orientation::CLOCKWISE)),
            Self::new("flip-x", "X", Edit::Orient(Orientation::MIRROR_X)),
            Self::new("flip-y", "Y", Edit::Orient(Orientation::MIRROR_Y)),
            Self::new("invert", "", Edit::InvertSelection),
            Self::new("follow-object", "", ViewAction::FollowSelection),
        ]
    }
}
