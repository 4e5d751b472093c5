//! The choices that belong to the Draw tool: its shape and its symmetry.

use bevy_egui::egui::{Button, Grid, Ui};
use egui_phosphor::regular as icons;

use super::context::UiContext;
use super::game_state::GameState;
use super::widgets::square_checkbox_ui;
use crate::game::action::DrawOption;
use crate::game::drawing::{Brush, Symmetry};
use crate::game::input::Shortcut;
use crate::game::paste::PasteMode;

/// An icon, and the id of the message that labels it.
pub type Face = (&'static str, &'static str);

const COLUMNS: usize = 2;
const SECTION_GAP: f32 = 4.0;

/// What the Draw button shows: the chosen shape's name, with the symmetry's icon if there is one.
pub fn draw_tool_face(game: &GameState) -> Face {
    let tools = &game.grid.tools;
    let (brush_icon, id) = match tools.brush {
        Brush::Free => (icons::PENCIL_SIMPLE, "tool-draw"),
        shape => brush_face(shape),
    };
    match tools.symmetry {
        Symmetry::None => (brush_icon, id),
        symmetry => (symmetry_face(symmetry).0, id),
    }
}

pub fn brush_face(brush: Brush) -> Face {
    match brush {
        Brush::Free => (icons::PENCIL_SIMPLE, "edit-freehand"),
        Brush::Line => (icons::LINE_SEGMENT, "edit-line"),
        Brush::Rectangle => (icons::RECTANGLE, "edit-rectangle"),
        Brush::Ellipse => (icons::CIRCLE, "edit-ellipse"),
    }
}

pub fn symmetry_face(symmetry: Symmetry) -> Face {
    match symmetry {
        Symmetry::None => (icons::PROHIBIT, "edit-no-symmetry"),
        Symmetry::LeftRight => (icons::FLIP_HORIZONTAL, "edit-left-right"),
        Symmetry::UpDown => (icons::FLIP_VERTICAL, "edit-up-down"),
        Symmetry::BothMirrors => (icons::GRID_FOUR, "edit-both-mirrors"),
        Symmetry::Diagonal => (icons::NOTCHES, "edit-diagonal"),
        Symmetry::HalfTurn => (icons::YIN_YANG, "edit-half-turn"),
        Symmetry::Pinwheel => (icons::PINWHEEL, "edit-pinwheel"),
        Symmetry::Kaleidoscope => (icons::SNOWFLAKE, "edit-kaleidoscope"),
    }
}

pub fn paste_mode_face(mode: PasteMode) -> Face {
    match mode {
        PasteMode::Add => (icons::UNITE_SQUARE, "edit-paste-add"),
        PasteMode::Replace => (icons::SUBTRACT_SQUARE, "edit-paste-replace"),
        PasteMode::Toggle => (icons::EXCLUDE_SQUARE, "edit-paste-toggle"),
    }
}

/// The contents of the Draw tool's popup, which should stay open until a click outside it.
pub fn draw_options_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let tools = &game.grid.tools;
    ui.weak(ctx.word("edit-shape"));
    let brush = choices_ui(
        ui,
        ctx,
        &Brush::ALL,
        tools.brush,
        brush_face,
        Shortcut::NextBrush,
    );
    if let Some(brush) = brush {
        ctx.send(DrawOption::Brush(brush));
    }
    let can_fill = matches!(tools.brush, Brush::Rectangle | Brush::Ellipse);
    ui.add_enabled_ui(can_fill, |ui| fill_checkbox_ui(ui, ctx, game));

    ui.add_space(SECTION_GAP);
    ui.weak(ctx.word("edit-symmetry"));
    let symmetry = choices_ui(
        ui,
        ctx,
        &Symmetry::ALL,
        tools.symmetry,
        symmetry_face,
        Shortcut::NextSymmetry,
    );
    if let Some(symmetry) = symmetry {
        ctx.send(DrawOption::Symmetry(symmetry));
    }
    let centre = ui.add_enabled_ui(tools.symmetry != Symmetry::None, |ui| {
        ctx.icon_button(
            ui,
            "edit-move-centre",
            icons::CROSSHAIR_SIMPLE,
            Shortcut::MoveCentre,
        )
    });
    if centre.inner.clicked() {
        ctx.send(DrawOption::PickUpCentre);
        centre.inner.surrender_focus();
        ui.close();
    }
}

pub fn fill_checkbox_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let mut is_filled = game.grid.tools.fills_shapes;
    let checkbox = square_checkbox_ui(ui, &mut is_filled, ctx.word("edit-filled"));
    let checkbox = ctx.with_tooltip(checkbox, "edit-filled", Shortcut::ToggleFill);
    if checkbox.changed() {
        ctx.send(DrawOption::ToggleFill);
    }
}

/// A grid of choices. Returns the one that was clicked.
fn choices_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    ctx: &UiContext,
    choices: &[T],
    chosen: T,
    face_of: fn(T) -> Face,
    shortcut: Shortcut,
) -> Option<T> {
    let mut clicked = None;
    let grid = Grid::new(ctx.keys(shortcut)).num_columns(COLUMNS);
    grid.show(ui, |ui| {
        for row in choices.chunks(COLUMNS) {
            for &choice in row {
                let (icon, id) = face_of(choice);
                let button = ctx.choice_button(ui, id, icon, shortcut, choice == chosen);
                if button.clicked() {
                    clicked = Some(choice);
                }
            }
            ui.end_row();
        }
    });
    clicked
}

/// The symmetries as one row of icons. Returns whether the player has chosen one.
pub fn symmetry_row_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) -> bool {
    let mut has_chosen = false;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for symmetry in Symmetry::ALL {
            let (icon, id) = symmetry_face(symmetry);
            let is_chosen = symmetry == game.grid.tools.symmetry;
            let button = ui.add(Button::selectable(is_chosen, icon));
            if ctx.with_label_in_tooltip(button, id, None).clicked() {
                ctx.send(DrawOption::Symmetry(symmetry));
                has_chosen = true;
            }
        }
    });
    has_chosen
}
