//! The mouse on the board: drawing, dragging out shapes, stamping, selecting and panning.

use std::path::Path;

use bevy::prelude::{FileDragAndDrop, MouseButton, Vec2};
use bevy::window::WindowEvent;

use super::{Modifiers, UiCapture};
use crate::game::action::{
    Action, DrawOption, Edit, FileAction, LearnAction, Purpose, ToolAction, ViewAction,
};
use crate::game::document::Look;
use crate::game::drawing::Centre;
use crate::game::tools::{SpecialDrag, Tool, Tools, can_draw_in};
use crate::game::view::View;
use crate::life::{Cell, Rect};

/// What must be remembered about the mouse from one event to the next.
#[derive(Default)]
pub struct Mouse {
    /// Where it is in the window, in logical pixels.
    position: Option<Vec2>,
    drag: Option<Drag>,
}

/// A button that went down on the board and is still held. Other buttons do nothing meanwhile.
#[derive(Clone, Copy)]
struct Drag {
    button: MouseButton,
    kind: DragKind,
}

#[derive(Clone, Copy)]
enum DragKind {
    Paint,
    /// Matters only if the press picked up a puzzle's piece, as one that begins to paint may too.
    Stamp,
    /// Drags out a shape, which is drawn when the button is released.
    Sketch,
    Pan,
    /// Selects a box. If the mouse never leaves its first cell, it selects the object there.
    Select {
        from: Cell,
        has_moved: bool,
    },
    /// Moves the selection.
    Move {
        from: Cell,
    },
}

/// What pressing a button on the board does.
enum Press {
    /// Stamps the held pattern.
    Stamp,
    /// Puts away the held pattern, or the symmetry's centre.
    Drop,
    /// Sets the symmetry's centre.
    PlaceCentre,
    /// Begins a shape.
    Sketch { erases: bool },
    /// Begins a stroke that paints `alive`, or if that is `None`, the opposite of its first cell.
    Paint { alive: Option<bool> },
    /// Begins a drag that has no effect until the mouse moves or the button is released.
    BeginDrag(DragKind),
}

impl Mouse {
    /// Handles one event of any kind, and returns the action that it asks for.
    pub fn handle_event(
        &mut self,
        event: &WindowEvent,
        modifiers: &Modifiers,
        tools: &mut Tools,
        look: &Look,
        view: &View,
        capture: &UiCapture,
    ) -> Option<Action> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                self.move_to(moved.position, modifiers, tools, view, capture)
            }
            // A drag goes on outside the window, and needs the position that it had reached.
            WindowEvent::CursorLeft(_) if self.drag.is_none() => {
                self.position = None;
                None
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                let point = self.position_on_board(view, capture)?;
                self.press(input.button, point, modifiers, tools, look, view)
            }
            WindowEvent::MouseButtonInput(input) => self.release(input.button, tools, view),
            // A window without the focus isn't told when a button is released.
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                self.drag = None;
                tools.drag_offset = None;
                tools.sketch = None;
                None
            }
            // The command key fills a shape at once, with no move of the mouse.
            WindowEvent::KeyboardInput(_) => {
                self.reshape_sketch(modifiers, tools, view);
                None
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                Some(open_dropped(path_buf))
            }
            _ => None,
        }
    }

    /// Where the mouse is in the window, if it is over the board and no panel is in the way.
    pub fn position_on_board(&self, view: &View, capture: &UiCapture) -> Option<Vec2> {
        self.position
            .filter(|&point| is_on_board(point, view, capture))
    }

    fn press(
        &mut self,
        button: MouseButton,
        point: Vec2,
        modifiers: &Modifiers,
        tools: &mut Tools,
        look: &Look,
        view: &View,
    ) -> Option<Action> {
        if self.drag.is_some() {
            return None;
        }
        // The mouse takes over from the keyboard's cell cursor.
        tools.cursor = None;
        tools.sketch = None;
        let cell = view.cell_at(point);
        let press = match button {
            MouseButton::Left => left_press(cell, modifiers.has_shift(), tools, look, view),
            MouseButton::Middle => Press::BeginDrag(DragKind::Pan),
            MouseButton::Right => right_press(tools, view),
            _ => return None,
        };
        match press {
            Press::Stamp => {
                let kind = DragKind::Stamp;
                self.drag = Some(Drag { button, kind });
                Some(Edit::Stamp(cell).into())
            }
            Press::Drop => Some(ToolAction::Drop.into()),
            Press::PlaceCentre => Some(DrawOption::Centre(Centre::nearest(point, view)).into()),
            Press::Sketch { erases } => {
                let kind = DragKind::Sketch;
                self.drag = Some(Drag { button, kind });
                tools.begin_sketch(cell, erases);
                None
            }
            Press::Paint { alive } => {
                let kind = DragKind::Paint;
                self.drag = Some(Drag { button, kind });
                Some(Edit::BeginStroke { at: cell, alive }.into())
            }
            Press::BeginDrag(kind) => {
                self.drag = Some(Drag { button, kind });
                None
            }
        }
    }

    /// Follows the mouse to `position`, and carries any drag along.
    fn move_to(
        &mut self,
        position: Vec2,
        modifiers: &Modifiers,
        tools: &mut Tools,
        view: &View,
        capture: &UiCapture,
    ) -> Option<Action> {
        let previous = self.position.unwrap_or(position);
        self.position = Some(position);

        let drag = self.drag.as_mut()?;
        let cell = view.cell_at(position);
        match &mut drag.kind {
            // The board follows the mouse, so the view goes the other way.
            DragKind::Pan => Some(ViewAction::Pan(previous - position).into()),
            DragKind::Paint => self.extend_stroke(previous, position, view, capture),
            DragKind::Stamp => None,
            DragKind::Sketch => {
                self.reshape_sketch(modifiers, tools, view);
                None
            }
            DragKind::Select { from, has_moved } => {
                if cell == *from && !*has_moved {
                    return None;
                }
                *has_moved = true;
                Some(ToolAction::Select(Some(Rect::spanning(*from, cell))).into())
            }
            DragKind::Move { from } => {
                tools.drag_offset = Some((cell.0 - from.0, cell.1 - from.1));
                None
            }
        }
    }

    /// Brings the loose end of the shape to the mouse, if the mouse is dragging one.
    fn reshape_sketch(&self, modifiers: &Modifiers, tools: &mut Tools, view: &View) {
        if let Some(drag) = self.drag
            && matches!(drag.kind, DragKind::Sketch)
            && let Some(position) = self.position
            && let Some(sketch) = &mut tools.sketch
        {
            let is_filled = tools.fills_shapes != modifiers.has_command();
            sketch.reshape(view.cell_at(position), is_filled);
        }
    }

    fn extend_stroke(
        &mut self,
        from: Vec2,
        to: Vec2,
        view: &View,
        capture: &UiCapture,
    ) -> Option<Action> {
        // A stroke ends where it meets a panel, or once its cells are too small to see.
        let meets_panel = !is_on_board(from, view, capture) || !is_on_board(to, view, capture);
        if meets_panel || !can_draw_in(view) {
            self.drag = None;
            return None;
        }
        let cell = view.cell_at(to);
        if cell == view.cell_at(from) {
            return None;
        }
        Some(Edit::ExtendStroke(cell).into())
    }

    /// Ends the drag, if it is this button's.
    fn release(&mut self, button: MouseButton, tools: &mut Tools, view: &View) -> Option<Action> {
        let drag = self.drag?;
        if drag.button != button {
            return None;
        }
        self.drag = None;
        match drag.kind {
            DragKind::Select { from, has_moved } if !has_moved => {
                Some(ToolAction::SelectObject(from).into())
            }
            DragKind::Sketch => Some(Edit::DrawShape(tools.sketch.take()?.figure()).into()),
            DragKind::Paint | DragKind::Stamp => {
                Some(LearnAction::DropPiece(view.cell_at(self.position?)).into())
            }
            DragKind::Move { .. } => {
                let offset = tools.drag_offset.take()?;
                Some(Edit::MoveSelection(offset).into())
            }
            _ => None,
        }
    }
}

/// Whether the mouse at this point of the window acts on the board, and not on a panel or a menu.
fn is_on_board(point: Vec2, view: &View, capture: &UiCapture) -> bool {
    let is_covered = capture.covered.iter().any(|area| area.contains(point));
    view.viewport.contains(point) && !capture.has_menu && !is_covered
}

/// What the left button does on `cell`. The first case that applies wins.
fn left_press(cell: Cell, shift: bool, tools: &Tools, look: &Look, view: &View) -> Press {
    let select = DragKind::Select {
        from: cell,
        has_moved: false,
    };
    let special = tools.special_drag(cell, view);
    if special == Some(SpecialDrag::MoveCentre) {
        Press::PlaceCentre
    } else if shift {
        Press::BeginDrag(select)
    } else if tools.held.is_some() {
        Press::Stamp
    } else if tools.tool == Tool::Hand || special == Some(SpecialDrag::Pan) {
        Press::BeginDrag(DragKind::Pan)
    } else if tools.is_in_selection(cell) {
        Press::BeginDrag(DragKind::Move { from: cell })
    } else if tools.tool == Tool::Select {
        Press::BeginDrag(select)
    } else if tools.draws_shapes() {
        Press::Sketch { erases: false }
    } else if look.click_only_adds {
        Press::Paint { alive: Some(true) }
    } else {
        Press::Paint { alive: None }
    }
}

fn right_press(tools: &Tools, view: &View) -> Press {
    if tools.held.is_some() || tools.is_placing_centre {
        Press::Drop
    } else if !can_draw_in(view) {
        Press::BeginDrag(DragKind::Pan)
    } else if tools.draws_shapes() {
        Press::Sketch { erases: true }
    } else {
        Press::Paint { alive: Some(false) }
    }
}

/// A file that is dropped on the window is opened, and a folder joins the palette.
fn open_dropped(path: &Path) -> Action {
    let purpose = if path.is_dir() {
        Purpose::Folder
    } else {
        Purpose::Open
    };
    FileAction::Chosen(purpose, path.to_owned()).into()
}
