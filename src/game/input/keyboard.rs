//! What each shortcut does.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::Vec2;

use super::bindings::Reach;
use super::{Modifiers, Shortcut, UiCapture, shortcut_of};
use crate::game::action::{
    Action, DrawOption, Edit, FileAction, LearnAction, LookAction, PhaseStep, Prompt, Purpose,
    TabAction, TimeAction, ToolAction, ViewAction,
};
use crate::game::building::FitAction;
use crate::game::document::Document;
use crate::game::drawing::{Brush, Centre};
use crate::game::tools::{Tool, Tools};
use crate::game::view::View;
use crate::life::{Cell, Orientation, Rect};

/// How far an arrow pans the view, in logical pixels, so that it feels the same at every zoom.
const PAN_PIXELS: f32 = 48.0;
/// How many cells an arrow moves the cell cursor with the command key down.
const LONG_STRIDE: i64 = 10;
/// The view pans once the cell cursor is this many cells from its edge, to keep it in sight.
const CURSOR_MARGIN: i64 = 2;
/// The logical pixels at the bottom of the board that hints may cover.
const HINTS_HEIGHT: f64 = 140.0;
/// The factor by which plus and minus change the speed.
const SPEED_FACTOR: f64 = 2.0;
/// The factor by which the brackets change the zoom.
const ZOOM_FACTOR: f64 = 1.5;

/// The shortcut that a key event sets off, unless the panels claim the key.
pub fn pressed_shortcut(
    input: &KeyboardInput,
    modifiers: &Modifiers,
    capture: &UiCapture,
) -> Option<Shortcut> {
    let shortcut = shortcut_of(input, modifiers)?;
    let is_press = input.state.is_pressed() && (!input.repeat || shortcut.repeats_while_held());
    let is_claimed = is_claimed_by_panels(shortcut, &input.logical_key, capture);
    (is_press && !is_claimed).then_some(shortcut)
}

fn is_claimed_by_panels(shortcut: Shortcut, key: &Key, capture: &UiCapture) -> bool {
    match shortcut.reach() {
        Reach::Everywhere => false,
        Reach::BoardAndFields => capture.has_page,
        Reach::Board => capture.is_typing || capture.has_page || works_a_widget(key, capture),
        Reach::Widgets => true,
    }
}

fn works_a_widget(key: &Key, capture: &UiCapture) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Space};
    match key {
        ArrowUp | ArrowDown if capture.is_reading => true,
        // An open menu leaves Space to the game, unless one of its lines has the focus.
        Space => capture.has_focus,
        Enter | Escape | ArrowLeft | ArrowRight | ArrowUp | ArrowDown => {
            capture.has_focus || capture.has_menu
        }
        _ => false,
    }
}

/// Does what a shortcut does to the cell cursor, and returns the actions that it asks for.
pub fn apply(
    shortcut: Shortcut,
    input: &KeyboardInput,
    modifiers: &Modifiers,
    document: &mut Document,
) -> Vec<Action> {
    match arrow_direction(&input.logical_key) {
        Some(direction) => press_arrow(shortcut, direction, modifiers.has_shift(), document),
        None => press_key(shortcut, document).into_iter().collect(),
    }
}

/// The step of one cell that an arrow key stands for.
fn arrow_direction(key: &Key) -> Option<Cell> {
    match key {
        Key::ArrowLeft => Some((-1, 0)),
        Key::ArrowRight => Some((1, 0)),
        Key::ArrowUp => Some((0, -1)),
        Key::ArrowDown => Some((0, 1)),
        _ => None,
    }
}

/// An arrow moves the cell cursor, or else a puzzle's last piece, or else the view. With Shift the
/// cursor selects, whatever its stride.
fn press_arrow(
    shortcut: Shortcut,
    direction: Cell,
    selects: bool,
    document: &mut Document,
) -> Vec<Action> {
    let puzzle = document.puzzle_state();
    let has_piece = puzzle.is_some_and(|state| state.pieces_placed() > 0);
    if shortcut == Shortcut::MoveSelection || (has_piece && document.tools.cursor.is_none()) {
        return vec![Edit::MoveSelection(direction).into()];
    }
    let Some(from) = document.tools.cursor else {
        // A player who reaches for the arrows in an exercise wants to draw, and may not know K.
        document.tools.cursor = document.work_cell();
        return match document.tools.cursor {
            Some(_) => Vec::new(),
            None => vec![pan(direction, PAN_PIXELS)],
        };
    };

    let tools = &mut document.tools;
    let view = &document.view;
    let stride = if shortcut == Shortcut::MoveFar {
        LONG_STRIDE
    } else {
        1
    };
    let to = step_cursor(from, direction, stride);
    tools.cursor = Some(to);

    let mut actions: Vec<Action> = Vec::new();
    if let Some(sketch) = &mut tools.sketch {
        sketch.reshape(to, tools.fills_shapes);
    } else if selects {
        actions.push(ToolAction::ExtendSelection { from, to }.into());
    } else {
        tools.keyed_corners = None;
    }
    if is_leaving_sight(to, direction, view) {
        let stride_pixels = view.pose.zoom as f32 * stride as f32;
        actions.push(pan(direction, stride_pixels));
    }
    actions
}

/// Handles any shortcut but the arrows'.
fn press_key(shortcut: Shortcut, document: &mut Document) -> Option<Action> {
    use Shortcut::*;
    let tools = &document.tools;
    let action: Action = match shortcut {
        Run => TimeAction::ToggleRun.into(),
        Step => TimeAction::Step.into(),
        Back => TimeAction::Back.into(),
        StepMany => stride_action(TimeAction::StepBy, tools),
        BackMany => stride_action(TimeAction::BackBy, tools),
        Reset => TimeAction::Reset.into(),
        Faster => TimeAction::ScaleSpeed(SPEED_FACTOR).into(),
        Slower => TimeAction::ScaleSpeed(1.0 / SPEED_FACTOR).into(),
        ZoomIn => ViewAction::Zoom(ZOOM_FACTOR, tools.pointer).into(),
        ZoomOut => ViewAction::Zoom(1.0 / ZOOM_FACTOR, tools.pointer).into(),
        Fit => ViewAction::Fit.into(),
        GoToPosition => Action::Ask(Prompt::Position),
        ToggleCursor => {
            toggle_cursor(document);
            return None;
        }
        ClickAtCursor => click_at_cursor(false, &mut document.tools)?,
        ShiftClickAtCursor => click_at_cursor(true, &mut document.tools)?,
        DrawTool if tools.brush != Brush::Free => DrawOption::Brush(Brush::Free).into(),
        DrawTool => ToolAction::Choose(Tool::Draw).into(),
        SelectTool => ToolAction::Choose(Tool::Select).into(),
        HandTool => ToolAction::Choose(Tool::Hand).into(),
        NextBrush => DrawOption::NextBrush.into(),
        ToggleFill => DrawOption::ToggleFill.into(),
        NextSymmetry => DrawOption::NextSymmetry.into(),
        MoveCentre => DrawOption::PickUpCentre.into(),
        Choose(state) => ToolAction::SetPaintState(state).into(),
        Turn => Edit::Orient(Orientation::CLOCKWISE).into(),
        FlipX => Edit::Orient(Orientation::MIRROR_X).into(),
        FlipY => Edit::Orient(Orientation::MIRROR_Y).into(),
        PreviousPhase => Edit::StepPhase(PhaseStep::Previous).into(),
        NextPhase => Edit::StepPhase(PhaseStep::Next).into(),
        // The mode shows only while something is held, and must not change unseen.
        NextPasteMode if tools.held.is_none() => return None,
        NextPasteMode => DrawOption::NextPasteMode.into(),
        FindFit => FitAction::Find.into(),
        AdvanceSelection => Edit::AdvanceSelection.into(),
        DeleteSelection => Edit::DeleteSelection.into(),
        Cancel => ToolAction::Drop.into(),
        SelectAll => ToolAction::SelectAll.into(),
        CopySelection => FileAction::Copy.into(),
        CutSelection => FileAction::Cut.into(),
        Paste => FileAction::Paste.into(),
        Undo => Action::Undo,
        Redo => Action::Redo,
        Open => FileAction::Ask(Purpose::Open).into(),
        Save => FileAction::Save.into(),
        SaveAs => FileAction::Ask(Purpose::Save).into(),
        NewTab => TabAction::Add.into(),
        CloseTab => TabAction::CloseShown.into(),
        DuplicateTab => TabAction::Duplicate.into(),
        ReopenTab => TabAction::Reopen.into(),
        NextTab => TabAction::Next.into(),
        PreviousTab => TabAction::Previous.into(),
        Hint => LearnAction::NextHint.into(),
        Lens => LookAction::ToggleLens.into(),
        Help => Action::ToggleHelp,
        Quit => Action::Quit,
        Move | MoveFar | ExtendSelection | MoveSelection => return None,
        // The panels answer these.
        Sandbox | Lessons | Puzzles | Gallery | Collection | Search | Confirm | NextWidget => {
            return None;
        }
    };
    Some(action)
}

/// Goes by the number of generations that the player last named, or else asks for one.
fn stride_action(go: fn(u64) -> TimeAction, tools: &Tools) -> Action {
    match tools.stride {
        Some(generations) => go(generations).into(),
        None => Action::Ask(Prompt::Stride),
    }
}

/// The keyboard's stand-in for a click. It does nothing while there is no cell cursor.
fn click_at_cursor(shift: bool, tools: &mut Tools) -> Option<Action> {
    let cell = tools.cursor?;
    if tools.is_placing_centre {
        let is_on_edge = [shift; 2];
        return Some(DrawOption::Centre(Centre { cell, is_on_edge }).into());
    }
    if let Some(sketch) = tools.sketch.take() {
        return Some(Edit::DrawShape(sketch.figure()).into());
    }
    if tools.held.is_some() {
        return Some(Edit::Stamp(cell).into());
    }
    if shift {
        return Some(ToolAction::SelectObject(cell).into());
    }
    if tools.draws_shapes() {
        tools.begin_sketch(cell, false);
        return None;
    }
    let toggle = Edit::BeginStroke {
        at: cell,
        alive: None,
    };
    Some(toggle.into())
}

/// Shows the cell cursor where an exercise has work to do or else in mid-view, or hides it.
fn toggle_cursor(document: &mut Document) {
    let place = document.work_cell().unwrap_or(document.view.pose.cell);
    let tools = &mut document.tools;
    tools.sketch = None;
    if tools.cursor.is_some() {
        tools.cursor = None;
    } else {
        tools.cursor = Some(place);
    }
}

/// Where the cell cursor goes from `from`. It stays put if the step would take it off the plane.
fn step_cursor(from: Cell, (dx, dy): Cell, stride: i64) -> Cell {
    let to = (from.0 + dx * stride, from.1 + dy * stride);
    if Rect::PLANE.contains(to) { to } else { from }
}

/// Whether the cell cursor is near an edge of the view, or is moving down under the hints.
fn is_leaving_sight(cursor: Cell, direction: Cell, view: &View) -> bool {
    let visible = view.visible();
    let is_near_edge = !visible.grown(-CURSOR_MARGIN).contains(cursor);
    let is_moving_down = direction.1 > 0;
    let rows_under_hints = (HINTS_HEIGHT / view.pose.zoom) as i64;
    let is_under_hints = cursor.1.saturating_add(rows_under_hints) > visible.bottom;
    is_near_edge || (is_moving_down && is_under_hints)
}

fn pan((dx, dy): Cell, pixels: f32) -> Action {
    ViewAction::Pan(Vec2::new(dx as f32, dy as f32) * pixels).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which of a few typical keys the panels claim.
    fn claimed_keys(capture: &UiCapture) -> Vec<Key> {
        let presses = [
            (Shortcut::Help, Key::F1),
            (Shortcut::Step, letter_n()),
            (Shortcut::Run, Key::Space),
            (Shortcut::Run, Key::Enter),
        ];
        presses
            .into_iter()
            .filter(|(shortcut, key)| is_claimed_by_panels(*shortcut, key, capture))
            .map(|(_, key)| key)
            .collect()
    }

    fn letter_n() -> Key {
        Key::Character("n".into())
    }

    #[test]
    fn a_text_field_claims_plain_keys_but_not_help() {
        let capture = UiCapture {
            is_typing: true,
            ..UiCapture::default()
        };
        assert_eq!(claimed_keys(&capture), [letter_n(), Key::Space, Key::Enter]);
    }

    #[test]
    fn a_text_field_claims_only_the_commands_that_could_be_meant_for_it() {
        use Shortcut::*;
        let is_claimed = |shortcut, has_page| {
            let capture = UiCapture {
                is_typing: true,
                has_page,
                ..UiCapture::default()
            };
            is_claimed_by_panels(shortcut, &letter_n(), &capture)
        };
        for shortcut in [Quit, Open, Save, SaveAs, NewTab, NextTab] {
            assert!(!is_claimed(shortcut, false), "{shortcut:?}");
        }
        for shortcut in [SelectAll, CutSelection, Paste, Undo, CloseTab] {
            assert!(is_claimed(shortcut, false), "{shortcut:?}");
        }
        assert!(!is_claimed(Quit, true));
        assert!(is_claimed(NewTab, true));
    }

    #[test]
    fn a_focused_widget_leaves_letters_to_the_game() {
        let capture = UiCapture {
            has_focus: true,
            ..UiCapture::default()
        };
        assert_eq!(claimed_keys(&capture), [Key::Space, Key::Enter]);
    }

    #[test]
    fn an_open_menu_leaves_space_to_the_game() {
        let capture = UiCapture {
            has_menu: true,
            ..UiCapture::default()
        };
        assert_eq!(claimed_keys(&capture), [Key::Enter]);
    }
}
