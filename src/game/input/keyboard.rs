//! The keys. Letters go by their position, so that they work under any layout.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::{KeyCode, Vec2};
use bevy::window::WindowEvent;

use super::{Modifiers, UiCapture};
use crate::game::action::{
    Action, DrawOption, Edit, FileAction, LearnAction, LookAction, PhaseStep, Prompt, Purpose,
    TabAction, TimeAction, ToolAction, ViewAction,
};
use crate::game::building::FitAction;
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

/// What must be remembered about the keyboard from one event to the next.
#[derive(Default)]
pub struct Keyboard {
    modifiers: Modifiers,
}

/// What a lesson or a puzzle changes about the keys.
#[derive(Clone, Copy)]
pub struct ExerciseKeys {
    /// Whether a puzzle has a piece on the board, which the arrows nudge.
    pub has_piece: bool,
    /// Where the cell cursor appears.
    pub work_cell: Option<Cell>,
}

impl Keyboard {
    /// Handles one event of any kind, and returns the actions that it asks for.
    pub fn handle_event(
        &mut self,
        event: &WindowEvent,
        tools: &mut Tools,
        view: &View,
        capture: &UiCapture,
        exercise: ExerciseKeys,
    ) -> Vec<Action> {
        self.modifiers.track(event);
        let WindowEvent::KeyboardInput(input) = event else {
            return Vec::new();
        };
        if !counts_as_press(input) || is_claimed_by_panels(input.key_code, capture) {
            return Vec::new();
        }
        if let Some(direction) = arrow_direction(input.key_code) {
            return self.press_arrow(direction, tools, view, exercise);
        }
        let action = self.press_key(input, tools, view, exercise);
        action.into_iter().collect()
    }

    /// Handles a press of any key but an arrow.
    fn press_key(
        &self,
        input: &KeyboardInput,
        tools: &mut Tools,
        view: &View,
        exercise: ExerciseKeys,
    ) -> Option<Action> {
        if self.modifiers.command {
            return command_key_action(input.key_code, self.modifiers.shift);
        }
        match input.key_code {
            KeyCode::KeyL => Some(LookAction::ToggleLens.into()),
            KeyCode::KeyK => {
                toggle_cursor(tools, exercise.work_cell.unwrap_or(view.pose.cell));
                None
            }
            _ if self.modifiers.alt => None,
            KeyCode::KeyD => click_at_cursor(self.modifiers.shift, tools),
            _ => plain_key_action(effective_key(input), self.modifiers.shift, tools),
        }
    }

    /// With Alt, an arrow moves the selection. Otherwise it moves the cell cursor, or else a puzzle's
    /// last piece, or else the view.
    fn press_arrow(
        &self,
        direction: Cell,
        tools: &mut Tools,
        view: &View,
        exercise: ExerciseKeys,
    ) -> Vec<Action> {
        if self.modifiers.alt || (exercise.has_piece && tools.cursor.is_none()) {
            return vec![Edit::MoveSelection(direction).into()];
        }
        if tools.cursor.is_none() && exercise.work_cell.is_some() {
            // A player who reaches for the arrows in an exercise wants to draw, and may not know K.
            tools.cursor = exercise.work_cell;
            return Vec::new();
        }
        let Some(from) = tools.cursor else {
            return vec![pan(direction, PAN_PIXELS)];
        };

        let stride = if self.modifiers.command {
            LONG_STRIDE
        } else {
            1
        };
        let to = step_cursor(from, direction, stride);
        tools.cursor = Some(to);

        let mut actions: Vec<Action> = Vec::new();
        if let Some(sketch) = &mut tools.sketch {
            sketch.reshape(to, tools.fills_shapes);
        } else if self.modifiers.shift {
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
}

/// Whether the key has just gone down, or is being held and is one of those that repeat.
fn counts_as_press(input: &KeyboardInput) -> bool {
    input.state.is_pressed() && (!input.repeat || repeats_while_held(input.key_code))
}

fn repeats_while_held(key: KeyCode) -> bool {
    use KeyCode::*;
    let is_arrow = arrow_direction(key).is_some();
    let steps_or_undoes = matches!(key, KeyN | KeyB | KeyZ | KeyY | KeyA | Comma | Period);
    let scales_zoom_or_speed = matches!(
        key,
        BracketLeft | BracketRight | Equal | Minus | NumpadAdd | NumpadSubtract
    );
    is_arrow || steps_or_undoes || scales_zoom_or_speed
}

fn is_claimed_by_panels(key: KeyCode, capture: &UiCapture) -> bool {
    use KeyCode::*;
    match key {
        // Help opens even from a text field.
        F1 => false,
        _ if capture.is_typing => true,
        // With Ctrl, these quit and open a file.
        KeyQ | KeyO => false,
        _ if capture.has_page => true,
        ArrowUp | ArrowDown if capture.is_reading => true,
        // An open menu leaves Space to the game, unless one of its lines has the focus.
        Space => capture.has_focus,
        Enter | NumpadEnter | Escape | ArrowLeft | ArrowRight | ArrowUp | ArrowDown => {
            capture.has_focus || capture.has_menu
        }
        _ => false,
    }
}

/// The step of one cell that an arrow key stands for.
fn arrow_direction(key: KeyCode) -> Option<Cell> {
    match key {
        KeyCode::ArrowLeft => Some((-1, 0)),
        KeyCode::ArrowRight => Some((1, 0)),
        KeyCode::ArrowUp => Some((0, -1)),
        KeyCode::ArrowDown => Some((0, 1)),
        _ => None,
    }
}

/// The key to act on. Plus and minus are found by their legend as well as by their position, since
/// layouts move them about.
fn effective_key(input: &KeyboardInput) -> KeyCode {
    match &input.logical_key {
        Key::Character(legend) if legend == "+" => KeyCode::Equal,
        Key::Character(legend) if legend == "-" => KeyCode::Minus,
        _ => input.key_code,
    }
}

/// What a key asks for with the command key down.
fn command_key_action(key: KeyCode, shift: bool) -> Option<Action> {
    use KeyCode::*;
    let action: Action = match key {
        KeyZ if shift => Action::Redo,
        KeyZ => Action::Undo,
        KeyY => Action::Redo,
        KeyR => TimeAction::Reset.into(),
        KeyA => ToolAction::SelectAll.into(),
        KeyC => FileAction::Copy.into(),
        KeyX => FileAction::Cut.into(),
        KeyV => FileAction::Paste.into(),
        KeyG => Action::Ask(Prompt::Position),
        KeyO => FileAction::Ask(Purpose::Open).into(),
        KeyS if shift => FileAction::Ask(Purpose::Save).into(),
        KeyS => FileAction::Save.into(),
        KeyT if shift => TabAction::Reopen.into(),
        KeyT => TabAction::Add.into(),
        KeyW => TabAction::CloseShown.into(),
        KeyD => TabAction::Duplicate.into(),
        Tab if shift => TabAction::Previous.into(),
        Tab | PageDown => TabAction::Next.into(),
        PageUp => TabAction::Previous.into(),
        KeyQ => Action::Quit,
        _ => return None,
    };
    Some(action)
}

/// What a key asks for with neither the command key nor Alt down.
fn plain_key_action(key: KeyCode, shift: bool, tools: &Tools) -> Option<Action> {
    use KeyCode::*;
    let action: Action = match key {
        Space | Enter | NumpadEnter => TimeAction::ToggleRun.into(),
        KeyN if shift => stride_action(TimeAction::StepBy, tools),
        KeyB if shift => stride_action(TimeAction::BackBy, tools),
        KeyN => TimeAction::Step.into(),
        KeyB => TimeAction::Back.into(),
        Equal | NumpadAdd => TimeAction::ScaleSpeed(SPEED_FACTOR).into(),
        Minus | NumpadSubtract => TimeAction::ScaleSpeed(1.0 / SPEED_FACTOR).into(),
        BracketLeft => ViewAction::Zoom(1.0 / ZOOM_FACTOR, tools.pointer).into(),
        BracketRight => ViewAction::Zoom(ZOOM_FACTOR, tools.pointer).into(),
        KeyF => ViewAction::Fit.into(),
        KeyH => LearnAction::NextHint.into(),
        KeyG => FitAction::Find.into(),
        KeyR => Edit::Orient(Orientation::CLOCKWISE).into(),
        KeyX => Edit::Orient(Orientation::MIRROR_X).into(),
        KeyY => Edit::Orient(Orientation::MIRROR_Y).into(),
        Comma => Edit::StepPhase(PhaseStep::Previous).into(),
        Period => Edit::StepPhase(PhaseStep::Next).into(),
        KeyA => Edit::AdvanceSelection.into(),
        // The mode shows only while something is held, and must not change unseen.
        KeyV if tools.held.is_some() => DrawOption::NextPasteMode.into(),
        KeyM if shift => DrawOption::PickUpCentre.into(),
        KeyM => DrawOption::NextSymmetry.into(),
        Delete | Backspace => Edit::DeleteSelection.into(),
        Escape => ToolAction::Drop.into(),
        F1 => Action::ToggleHelp,
        F2 if tools.brush != Brush::Free => DrawOption::Brush(Brush::Free).into(),
        F2 => ToolAction::Choose(Tool::Draw).into(),
        F3 if shift => DrawOption::ToggleFill.into(),
        F3 => DrawOption::NextBrush.into(),
        F4 => ToolAction::Choose(Tool::Select).into(),
        F5 => ToolAction::Choose(Tool::Hand).into(),
        _ => ToolAction::SetPaintState(digit_of(key)?).into(),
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

/// The digit from 1 to 9 on a key of the top row.
fn digit_of(key: KeyCode) -> Option<u8> {
    use KeyCode::*;
    let keys = [
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ];
    let index = keys.iter().position(|&digit| digit == key)?;
    Some(index as u8 + 1)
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

/// Shows the cell cursor at `place`, or hides it.
fn toggle_cursor(tools: &mut Tools, place: Cell) {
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
    fn claimed_keys(capture: &UiCapture) -> Vec<KeyCode> {
        let mut keys = vec![KeyCode::F1, KeyCode::KeyN, KeyCode::Space, KeyCode::Enter];
        keys.retain(|&key| is_claimed_by_panels(key, capture));
        keys
    }

    #[test]
    fn a_text_field_claims_every_key_but_help() {
        let capture = UiCapture {
            is_typing: true,
            ..UiCapture::default()
        };
        assert_eq!(
            claimed_keys(&capture),
            [KeyCode::KeyN, KeyCode::Space, KeyCode::Enter]
        );
    }

    #[test]
    fn a_focused_widget_leaves_letters_to_the_game() {
        let capture = UiCapture {
            has_focus: true,
            ..UiCapture::default()
        };
        assert_eq!(claimed_keys(&capture), [KeyCode::Space, KeyCode::Enter]);
    }

    #[test]
    fn an_open_menu_leaves_space_to_the_game() {
        let capture = UiCapture {
            has_menu: true,
            ..UiCapture::default()
        };
        assert_eq!(claimed_keys(&capture), [KeyCode::Enter]);
    }
}
