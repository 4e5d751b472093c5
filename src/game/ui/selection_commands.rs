//! What can be done with a selection, for both the Edit menu and the bar over the board.

use egui_phosphor::regular as icons;

use crate::game::action::{Action, Edit, FileAction, ViewAction};
use crate::game::input::Shortcut;
use crate::life::Orientation;

/// A button or menu item that acts on the selection.
pub struct SelectionCommand {
    /// The id of the message that labels it.
    pub id: &'static str,
    pub icon: &'static str,
    pub shortcut: Option<Shortcut>,
    pub action: Action,
    /// Whether it keeps its label in a bar that has room for only a few.
    pub is_main: bool,
}

impl SelectionCommand {
    fn new(
        id: &'static str,
        icon: &'static str,
        shortcut: Option<Shortcut>,
        action: impl Into<Action>,
    ) -> Self {
        Self {
            id,
            icon,
            shortcut,
            action: action.into(),
            is_main: false,
        }
    }

    fn main(self) -> Self {
        Self {
            is_main: true,
            ..self
        }
    }

    pub fn groups() -> [[Self; 3]; 3] {
        [Self::removals(), Self::turns(), Self::others()]
    }

    pub fn removals() -> [Self; 3] {
        [
            Self::new(
                "cut",
                icons::SCISSORS,
                Some(Shortcut::CutSelection),
                FileAction::Cut,
            )
            .main(),
            Self::new(
                "copy",
                icons::COPY,
                Some(Shortcut::CopySelection),
                FileAction::Copy,
            )
            .main(),
            Self::new(
                "delete",
                icons::TRASH,
                Some(Shortcut::DeleteSelection),
                Edit::DeleteSelection,
            ),
        ]
    }

    /// These act on the held pattern if there is one.
    pub fn turns() -> [Self; 3] {
        let turn = Edit::Orient(Orientation::CLOCKWISE);
        let flip_x = Edit::Orient(Orientation::MIRROR_X);
        let flip_y = Edit::Orient(Orientation::MIRROR_Y);
        [
            Self::new("turn", icons::ARROW_CLOCKWISE, Some(Shortcut::Turn), turn),
            Self::new(
                "flip-x",
                icons::FLIP_HORIZONTAL,
                Some(Shortcut::FlipX),
                flip_x,
            ),
            Self::new(
                "flip-y",
                icons::FLIP_VERTICAL,
                Some(Shortcut::FlipY),
                flip_y,
            ),
        ]
    }

    pub fn others() -> [Self; 3] {
        let advance = Edit::AdvanceSelection;
        let follow = ViewAction::FollowSelection;
        [
            Self::new(
                "edit-advance",
                icons::SKIP_FORWARD,
                Some(Shortcut::AdvanceSelection),
                advance,
            )
            .main(),
            Self::new("invert", icons::CIRCLE_HALF, None, Edit::InvertSelection),
            Self::new("follow-object", icons::VIDEO_CAMERA, None, follow),
        ]
    }
}
