//! What the player asks for. Mouse, keys and panels all speak in these.

use std::path::PathBuf;

use bevy::prelude::*;
use num_bigint::BigUint;

use super::grid::Board;
use super::tools::{Held, Tool};
use crate::catalog::{Entry, Preset};
use crate::life::{Cell, Notes, Orientation, Rect, Rule};

#[derive(Message, Clone, Debug)]
pub enum Action {
    Edit(Edit),
    Time(TimeAction),
    Tool(ToolAction),
    View(ViewAction),
    File(FileAction),
    Learn(LearnAction),
    Undo,
    Redo,
    ToggleHelp,
    Quit,
}

/// Changes to the board.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Starts a stroke that paints `alive`, or if that is `None`, the opposite of its first cell.
    BeginStroke {
        at: Cell,
        alive: Option<bool>,
    },
    ExtendStroke(Cell),
    /// Places the held pattern.
    Stamp(Cell),
    Clear,
    /// Fills the selection if there is one, or else replaces the board.
    Random {
        percent: u8,
        seed: u64,
    },
    SetRule(Rule),
    /// Consecutive sizes are one undo step, as they come from dragging a slider.
    ResizeClassroom(i64),
    SetNotes(Notes),
    New(Option<Preset>),
    Load(Box<Board>),
    DeleteSelection,
    InvertSelection,
    MoveSelection(Cell),
    /// Turns or flips what is held, or else what is selected.
    Orient(Orientation),
}

#[derive(Clone, Debug)]
pub enum TimeAction {
    ToggleRun,
    /// Also cancels a jump.
    Stop,
    Step,
    Back,
    Reset,
    GoTo(BigUint),
    /// Generations a second. Infinity is flat out.
    SetSpeed(f64),
    ScaleSpeed(f64),
}

#[derive(Clone, Debug)]
pub enum ToolAction {
    Choose(Tool),
    Pick(&'static Entry),
    Hold(Held),
    /// Drops what is held, or else the selection, or else the cell cursor.
    Drop,
    Select(Option<Rect>),
    SelectAll,
    SelectObject(Cell),
}

#[derive(Clone, Debug)]
pub enum ViewAction {
    Fit,
    /// By a factor, about a point of the window or else the middle of the board.
    Zoom(f64, Option<Vec2>),
    Pan(Vec2),
    FollowSelection,
}

#[derive(Clone, Debug)]
pub enum FileAction {
    Ask(Purpose),
    Chosen(Purpose, PathBuf),
    /// Saves to the file that the board was last saved to, or else asks for one.
    Save,
    Copy,
    Cut,
    Paste,
    /// Saves the selection to the palette under this name.
    KeepSelection(String),
    Restore(PathBuf),
    Cancel,
}

/// What a file or folder is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    /// To be held like a palette pattern.
    Hold,
    Save,
    Png,
    Gif,
    Folder,
}

#[derive(Clone, Copy, Debug)]
pub enum LearnAction {
    Lesson(usize),
    Puzzle(usize),
    /// Puts back the board that the lesson's step began with.
    RestartStep,
    Leave,
}

macro_rules! into_action {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}
into_action!(
    Edit(Edit),
    Time(TimeAction),
    Tool(ToolAction),
    View(ViewAction),
    File(FileAction),
    Learn(LearnAction)
);
