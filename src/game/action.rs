//! What the player asks for. Mouse, keys and panels all speak in these.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use num_bigint::BigUint;

use super::building::FitAction;
use super::collection::CollectionAction;
use super::document::DocumentId;
use super::drawing::{Brush, Centre, Figure, Symmetry};
use super::files::Offer;
use super::paste::PasteMode;
use super::tools::{Held, Tool};
use crate::catalog::{Entry, FeaturedRule, Preset, Recipe};
use crate::life::{Cell, Notes, Orientation, Rect, Rule};
use crate::picture::Theme;

/// One request. Unless it names a document, it is for the one on screen when its turn comes.
#[derive(Message, Clone, Debug)]
pub enum Action {
    Edit(Edit),
    Time(TimeAction),
    Tool(ToolAction),
    View(ViewAction),
    Look(LookAction),
    File(FileAction),
    Tab(TabAction),
    Learn(LearnAction),
    Collection(CollectionAction),
    Fit(FitAction),
    Undo,
    Redo,
    ToggleHelp,
    /// Opens a window that asks for a number or two.
    Ask(Prompt),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Where the view should go.
    Position,
    /// How many generations to step by.
    Stride,
}

/// Changes to the board.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Starts a stroke that paints the chosen state if `alive`, and otherwise erases. If that is
    /// `None`, it erases only if its first cell is in that state already.
    BeginStroke {
        at: Cell,
        alive: Option<bool>,
    },
    ExtendStroke(Cell),
    DrawShape(Figure),
    /// Places the held pattern.
    Stamp(Cell),
    Clear,
    /// Fills the selection if there is one, or else replaces the board.
    Random {
        percent: u8,
        seed: u64,
    },
    SetRule(Rule),
    /// Sets a rule of the gallery. A board with no work on it also gets cells to watch, and runs.
    ChooseFeatured(&'static FeaturedRule),
    /// Consecutive sizes are one undo step, as they come from dragging a slider.
    ResizeClassroom(i64),
    SetNotes(Notes),
    /// Makes room for a pattern that is larger than the classroom.
    EnlargeClassroom,
    /// Steps the held pattern.
    StepPhase(PhaseStep),
    /// Runs the selected cells for a generation, as if they were alone.
    AdvanceSelection,
    DeleteSelection,
    InvertSelection,
    /// In a puzzle, it moves the last piece that was placed.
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
    /// Goes this many generations on, and remembers the number for the keys.
    StepBy(u64),
    BackBy(u64),
    Reset,
    GoTo(BigUint),
    /// Generations a second. Infinity is flat out.
    SetSpeed(f64),
    ScaleSpeed(f64),
}

#[derive(Clone, Debug)]
pub enum ToolAction {
    Choose(Tool),
    Set(DrawOption),
    /// The state that strokes paint. One that the rule doesn't have is ignored.
    SetPaintState(u8),
    Pick(&'static Entry),
    Hold(Held),
    /// Drops what is held, or else the selection, or else the cell cursor.
    Drop,
    Select(Option<Rect>),
    /// Shift and an arrow have moved the cell cursor.
    ExtendSelection {
        from: Cell,
        to: Cell,
    },
    SelectAll,
    SelectObject(Cell),
}

#[derive(Clone, Debug)]
pub enum ViewAction {
    Fit,
    /// By a factor, about a point of the window or else the middle of the board.
    Zoom(f64, Option<Vec2>),
    Pan(Vec2),
    /// Puts a cell in the middle of the view.
    GoTo(Cell),
    FollowSelection,
}

#[derive(Clone, Copy, Debug)]
pub enum LookAction {
    ToggleLens,
    ToggleFollow,
    ToggleClickOnlyAdds,
    /// Brings out the tools round a scene.
    Tinker,
    /// For the whole game. It also takes the place of the shown board's own theme.
    SetTheme(Theme),
}

#[derive(Clone, Debug)]
pub enum FileAction {
    Ask(Purpose),
    /// What a file dialog or the game's own browser chose, for the document that asked.
    Answer(DocumentId, Purpose, PathBuf),
    /// A path that needed no dialog, such as a dropped or a recent file.
    Chosen(Purpose, PathBuf),
    /// Saves to the board's own file, or else asks for one.
    Save,
    Copy,
    Cut,
    Paste,
    /// Holds or opens the pattern at this index, of the several in a paste or a file.
    Choose(Arc<Offer>, usize),
    /// Saves the selection to the palette under this name.
    KeepSelection(String),
    /// Opens one of the earlier boards.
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

#[derive(Clone, Debug)]
pub enum TabAction {
    /// The endless plane or a classic board, in the place of the shown tab if that is untouched.
    New(Option<Preset>),
    /// One more tab, with an empty plane.
    Add,
    /// Opens a board that comes from no file.
    Open(Box<super::board::Board>),
    /// Opens the scene at this index, running. The text is for the scene that spells a message.
    Scene(usize, String),
    Show(DocumentId),
    Next,
    Previous,
    /// To a place in the row of tabs, counted from 0.
    Move(DocumentId, usize),
    Duplicate,
    Close(DocumentId),
    CloseShown,
    /// Brings back the tab that was closed last.
    Reopen,
}

#[derive(Clone, Copy, Debug)]
pub enum LearnAction {
    Lesson(usize),
    /// By its index in the campaign.
    Puzzle(usize),
    Generated(Recipe),
    /// Takes one of the puzzle's kinds of piece in hand.
    ChooseKind(usize),
    /// The mouse button has come up on this cell, which puts down a piece that it was dragging.
    DropPiece(Cell),
    NextHint,
    /// Puts one of a gate's cases on the board.
    ShowCase(usize),
    /// Puts back the board that the lesson's step began with.
    RestartStep,
    /// Goes back to the player's own board, from a lesson, a puzzle or a scene.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhaseStep {
    Previous,
    Next,
}

/// A choice of how cells are drawn or placed. A puzzle ignores them all.
#[derive(Clone, Copy, Debug)]
pub enum DrawOption {
    /// Also takes up the Draw tool.
    Brush(Brush),
    NextBrush,
    ToggleFill,
    Symmetry(Symmetry),
    NextSymmetry,
    /// Lets the next click set the symmetry's centre.
    PickUpCentre,
    Centre(Centre),
    PasteMode(PasteMode),
    NextPasteMode,
}

impl From<DrawOption> for Action {
    fn from(option: DrawOption) -> Self {
        ToolAction::Set(option).into()
    }
}

macro_rules! into_action {
    ($($variant:ident($inner:ty)),* $(,)?) => {$(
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
    Look(LookAction),
    File(FileAction),
    Tab(TabAction),
    Learn(LearnAction),
    Fit(FitAction),
);
