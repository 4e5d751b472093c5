//! The keys. Letters go by their position, so that they work under any layout.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::{KeyCode, Local, MessageReader, MessageWriter, Res, ResMut, Vec2};
use bevy::window::WindowEvent;

use super::{Modifiers, UiCapture};
use crate::game::action::{Action, Edit, FileAction, Purpose, TimeAction, ToolAction, ViewAction};
use crate::game::settings::Settings;
use crate::game::tools::{Tool, Tools};
use crate::game::view::View;
use crate::life::{Cell, Orientation, Rect};

const PAN_PIXELS: f32 = 48.0;
/// The pixels at the bottom of the board that hints may cover.
const HINTS_HEIGHT: f64 = 140.0;

#[derive(Default)]
pub struct Keys {
    modifiers: Modifiers,
    /// The corner that Shift and the arrows select from.
    anchor: Option<Cell>,
}

pub fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut actions: MessageWriter<Action>,
    mut keys: Local<Keys>,
    mut tools: ResMut<Tools>,
    mut settings: ResMut<Settings>,
    view: Res<View>,
    capture: Res<UiCapture>,
) {
    use KeyCode::*;
    for event in events.read() {
        keys.modifiers.track(event);
        let WindowEvent::KeyboardInput(input) = event else {
            continue;
        };
        let key = input.key_code;
        let repeats = matches!(
            key,
            KeyN | KeyB
                | KeyZ
                | ArrowLeft
                | ArrowRight
                | ArrowUp
                | ArrowDown
                | BracketLeft
                | BracketRight
                | Equal
                | Minus
        );
        let is_for_widget = matches!(
            key,
            Space | Enter | NumpadEnter | Escape | ArrowLeft | ArrowRight | ArrowUp | ArrowDown
        );
        let is_claimed = (capture.is_typing && key != F1)
            || (is_for_widget && (capture.has_focus || (capture.has_menu && key != Space)));
        if !input.state.is_pressed() || (input.repeat && !repeats) || is_claimed {
            continue;
        }
        if let Some(direction) = [
            (ArrowLeft, (-1, 0)),
            (ArrowRight, (1, 0)),
            (ArrowUp, (0, -1)),
            (ArrowDown, (0, 1)),
        ]
        .iter()
        .find(|(arrow, _)| *arrow == key)
        {
            actions.write_batch(keys.arrow(direction.1, &mut tools, &view));
        } else if keys.modifiers.command {
            actions.write_batch(chord(key, keys.modifiers.shift));
        } else if key == KeyL {
            settings.lens ^= true;
        } else if key == KeyK {
            tools.cursor = tools.cursor.is_none().then_some(view.pose.cell);
        } else if !keys.modifiers.alt {
            actions.write_batch(plain_key(input, keys.modifiers.shift, &tools));
        }
    }
}

fn chord(key: KeyCode, shift: bool) -> Option<Action> {
    use KeyCode::*;
    Some(match key {
        KeyZ if !shift => Action::Undo,
        KeyZ | KeyY => Action::Redo,
        KeyR => TimeAction::Reset.into(),
        KeyA => ToolAction::SelectAll.into(),
        KeyC => FileAction::Copy.into(),
        KeyX => FileAction::Cut.into(),
        KeyV => FileAction::Paste.into(),
        KeyO => FileAction::Ask(Purpose::Open).into(),
        KeyS if shift => FileAction::Ask(Purpose::Save).into(),
        KeyS => FileAction::Save.into(),
        KeyQ => Action::Quit,
        _ => return None,
    })
}

fn plain_key(input: &KeyboardInput, shift: bool, tools: &Tools) -> Option<Action> {
    use KeyCode::*;
    // Signs are found by their legend as well, since layouts move them about.
    let key = match &input.logical_key {
        Key::Character(sign) if sign == "+" => Equal,
        Key::Character(sign) if sign == "-" => Minus,
        _ => input.key_code,
    };
    Some(match key {
        Space | Enter | NumpadEnter => TimeAction::ToggleRun.into(),
        KeyN => TimeAction::Step.into(),
        KeyB => TimeAction::Back.into(),
        Equal | NumpadAdd => TimeAction::ScaleSpeed(2.0).into(),
        Minus | NumpadSubtract => TimeAction::ScaleSpeed(0.5).into(),
        BracketLeft => ViewAction::Zoom(2.0 / 3.0, tools.pointer).into(),
        BracketRight => ViewAction::Zoom(1.5, tools.pointer).into(),
        KeyF => ViewAction::Fit.into(),
        KeyR => Edit::Orient(Orientation::CLOCKWISE).into(),
        KeyX => Edit::Orient(Orientation::MIRROR_X).into(),
        KeyY => Edit::Orient(Orientation::MIRROR_Y).into(),
        Delete | Backspace => Edit::DeleteSelection.into(),
        Escape => ToolAction::Drop.into(),
        KeyD if tools.held.is_some() => Edit::Stamp(tools.cursor?).into(),
        KeyD if shift => ToolAction::SelectObject(tools.cursor?).into(),
        KeyD => Edit::BeginStroke {
            at: tools.cursor?,
            alive: None,
        }
        .into(),
        F1 => Action::ToggleHelp,
        F2 => ToolAction::Choose(Tool::Draw).into(),
        F4 => ToolAction::Choose(Tool::Select).into(),
        F5 => ToolAction::Choose(Tool::Hand).into(),
        _ => return None,
    })
}

impl Keys {
    fn arrow(&mut self, (dx, dy): Cell, tools: &mut Tools, view: &View) -> Vec<Action> {
        let pan = |pixels: f32| ViewAction::Pan(Vec2::new(dx as f32, dy as f32) * pixels).into();
        if self.modifiers.alt {
            return vec![Edit::MoveSelection((dx, dy)).into()];
        }
        let Some(from) = tools.cursor else {
            return vec![pan(PAN_PIXELS)];
        };
        let stride = if self.modifiers.command { 10 } else { 1 };
        let to = Some((from.0 + dx * stride, from.1 + dy * stride))
            .filter(|&cell| Rect::PLANE.contains(cell))
            .unwrap_or(from);
        tools.cursor = Some(to);
        self.anchor = self.modifiers.shift.then(|| self.anchor.unwrap_or(from));
        let select = self
            .anchor
            .map(|anchor| ToolAction::Select(Some(Rect::spanning(anchor, to))).into());
        let below_hints = (HINTS_HEIGHT / view.pose.zoom) as i64;
        let is_under_hints = dy > 0 && to.1.saturating_add(below_hints) > view.visible().bottom;
        let keep_in_view = (is_under_hints || !view.visible().grown(-2).contains(to))
            .then(|| pan(view.pose.zoom as f32 * stride as f32));
        select.into_iter().chain(keep_in_view).collect()
    }
}
