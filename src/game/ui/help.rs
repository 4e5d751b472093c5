//! The Help window: the rules in pictures, and every control.

use bevy_egui::egui::{
    Grid, Label, Pos2, Rect, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::context::UiContext;
use super::paint::{colour, paint_arrowhead};
use crate::game::input::Shortcut::{self, *};
use crate::life::{CENTRE, LifeRule};

/// A picture of one of Life's rules.
struct Example {
    /// The cells of a 3x3 square in reading order, lowest bit first.
    neighbourhood: usize,
    caption_id: &'static str,
}

const EXAMPLES: [Example; 4] = [
    Example {
        neighbourhood: 0b001_100_001,
        caption_id: "help-birth",
    },
    Example {
        neighbourhood: 0b100_010_010,
        caption_id: "help-survival",
    },
    Example {
        neighbourhood: 0b000_010_001,
        caption_id: "help-lonely",
    },
    Example {
        neighbourhood: 0b101_011_110,
        caption_id: "help-crowded",
    },
];

/// The points from one cell of a picture to the next.
const CELL_PITCH: f32 = 18.0;
const CELL_SIZE: Vec2 = Vec2::splat(CELL_PITCH - 2.0);
/// The size of a picture, and the places of its arrow and its outcome, all in cells.
const PICTURE_SIZE: Vec2 = vec2(5.4, 3.3);
const ARROW_TIP: Vec2 = vec2(3.95, 1.45);
const OUTCOME_CORNER: Vec2 = vec2(4.4, 1.0);
const ARROW_LENGTH: f32 = 10.0;

/// A row of the table of controls.
struct Control {
    input: Input,
    /// The id of the message that says what it does.
    effect_id: &'static str,
}

enum Input {
    /// The id of the message that names a gesture of the mouse or the trackpad.
    Gesture(&'static str),
    Keys(&'static [Shortcut]),
    /// Too many keys to list, of which the first and the last are named.
    KeyRange(Shortcut, Shortcut),
}

const fn gesture(id: &'static str, effect_id: &'static str) -> Control {
    let input = Input::Gesture(id);
    Control { input, effect_id }
}

const fn keys(shortcuts: &'static [Shortcut], effect_id: &'static str) -> Control {
    let input = Input::Keys(shortcuts);
    Control { input, effect_id }
}

const CONTROLS: &[Control] = &[
    gesture("mouse-left", "control-draw"),
    gesture("mouse-right", "control-erase"),
    gesture("gesture-zoom", "control-zoom"),
    gesture("gesture-pan", "control-pan"),
    gesture("mouse-shift", "control-select"),
    gesture("gesture-drag-selection", "control-move"),
    keys(&[Run], "control-run"),
    keys(&[Step, Back], "control-step"),
    keys(&[StepMany, BackMany], "edit-control-stride"),
    keys(&[Faster, Slower], "control-speed"),
    keys(&[ZoomOut, ZoomIn], "control-zoom"),
    keys(&[Move], "control-pan"),
    keys(&[Fit, Reset], "control-fit"),
    keys(&[GoToPosition], "edit-control-position"),
    keys(&[Turn, FlipX, FlipY, Cancel], "control-turn"),
    keys(&[PreviousPhase, NextPhase], "edit-control-phase"),
    keys(&[NextPasteMode], "edit-control-paste-mode"),
    keys(&[FindFit], "edit-control-fit"),
    keys(&[Search], "search"),
    keys(&[Lens], "control-lens"),
    keys(&[DrawTool, SelectTool, HandTool], "control-tools"),
    keys(&[NextBrush, ToggleFill], "edit-control-shapes"),
    keys(&[NextSymmetry, MoveCentre], "edit-control-symmetry"),
    Control {
        input: Input::KeyRange(Choose(1), Choose(9)),
        effect_id: "control-state",
    },
    keys(&[MoveSelection], "control-move"),
    keys(&[AdvanceSelection], "edit-advance.tip"),
    keys(&[Undo, Redo], "control-undo"),
    keys(
        &[
            SelectAll,
            CopySelection,
            CutSelection,
            Paste,
            DeleteSelection,
        ],
        "control-clipboard",
    ),
    keys(&[Open, Save, Quit, Help], "control-files"),
    keys(&[SaveAs], "keys-control-save-as"),
    keys(&[NewTab, CloseTab, DuplicateTab], "control-tabs"),
    keys(&[NextTab, ReopenTab], "control-next-tab"),
    keys(&[PreviousTab], "keys-control-previous-tab"),
    keys(
        &[Sandbox, Lessons, Puzzles, Gallery, Collection],
        "edit-control-pages",
    ),
    keys(&[Hint], "edit-control-hint"),
    keys(&[ToggleCursor, ClickAtCursor], "control-cursor"),
    keys(&[MoveFar], "keys-control-move-far"),
    keys(&[ExtendSelection, ShiftClickAtCursor], "control-select"),
    keys(&[Confirm], "keys-control-confirm"),
    keys(&[NextWidget, Cancel], "control-focus"),
];

impl Input {
    fn name(&self, ctx: &UiContext) -> String {
        match *self {
            Self::Gesture(id) => ctx.word(id),
            Self::Keys(shortcuts) => ctx.key_list(shortcuts),
            Self::KeyRange(first, last) => format!("{}–{}", ctx.keys(first), ctx.keys(last)),
        }
    }
}

pub fn help_ui(ui: &mut Ui, ctx: &UiContext) {
    ui.heading(ctx.word("help-conway"));
    ui.label(ctx.word("help-intro"));
    examples_ui(ui, ctx);
    ui.weak(ctx.word("help-other-rules"));
    ui.add_space(8.0);
    ui.heading(ctx.word("help-controls"));
    controls_ui(ui, ctx);
}

fn examples_ui(ui: &mut Ui, ctx: &UiContext) {
    ui.columns(EXAMPLES.len(), |columns| {
        for (column, example) in columns.iter_mut().zip(EXAMPLES) {
            column.vertical_centered(|ui| {
                picture_ui(ui, ctx, example.neighbourhood);
                ui.label(RichText::new(ctx.word(example.caption_id)).size(12.5));
            });
        }
    });
}

/// The neighbourhood, an arrow, and what becomes of its middle cell.
fn picture_ui(ui: &mut Ui, ctx: &UiContext, neighbourhood: usize) {
    let (area, _) = ui.allocate_exact_size(PICTURE_SIZE * CELL_PITCH, Sense::hover());
    let middle_border = Stroke::new(2.0, ctx.accent_colour());
    let neighbour_border = Stroke::new(1.0, colour(ctx.colours.lines));

    for index in 0..9u8 {
        let column = f32::from(index % 3);
        let row = f32::from(index / 3);
        let corner = area.min + vec2(column, row) * CELL_PITCH;
        let bit = 1usize << index;
        let is_alive = neighbourhood & bit != 0;
        let border = if bit == CENTRE {
            middle_border
        } else {
            neighbour_border
        };
        paint_cell(ui, ctx, corner, is_alive, border);
    }

    let tip = area.min + ARROW_TIP * CELL_PITCH;
    let arrow_colour = ui.visuals().weak_text_color();
    paint_arrowhead(ui.painter(), tip, Vec2::RIGHT, ARROW_LENGTH, arrow_colour);

    let corner = area.min + OUTCOME_CORNER * CELL_PITCH;
    let will_be_alive = LifeRule::default().stored_table(false).get(neighbourhood);
    paint_cell(ui, ctx, corner, will_be_alive, middle_border);
}

fn paint_cell(ui: &Ui, ctx: &UiContext, corner: Pos2, is_alive: bool, border: Stroke) {
    let fill = if is_alive {
        colour(ctx.colours.cell())
    } else {
        colour(ctx.colours.ground)
    };
    let square = Rect::from_min_size(corner, CELL_SIZE);
    ui.painter()
        .rect(square, 3.0, fill, border, StrokeKind::Middle);
}

fn controls_ui(ui: &mut Ui, ctx: &UiContext) {
    let grid = Grid::new("controls")
        .num_columns(2)
        .striped(true)
        .min_row_height(18.0)
        .spacing([16.0, 3.0]);
    grid.show(ui, |ui| {
        for control in CONTROLS {
            ui.colored_label(ui.visuals().hyperlink_color, control.input.name(ctx));
            ui.add(Label::new(ctx.word(control.effect_id)).wrap());
            ui.end_row();
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::input::BINDINGS;

    #[test]
    fn help_lists_every_shortcut() {
        for (shortcut, _) in BINDINGS {
            let is_listed = CONTROLS.iter().any(|control| match control.input {
                Input::Gesture(_) => false,
                Input::Keys(shortcuts) => shortcuts.contains(shortcut),
                Input::KeyRange(..) => matches!(shortcut, Choose(1..=9)),
            });
            assert!(is_listed, "{shortcut:?}");
        }
    }
}
