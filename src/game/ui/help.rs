//! The Help window: the rules in pictures, and every control.

use bevy_egui::egui::{
    Grid, Label, Pos2, Rect, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::context::UiContext;
use super::paint::{colour, paint_arrowhead};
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
    /// The keys, or the id of a message that names them.
    keys: &'static str,
    /// The id of the message that says what they do.
    effect_id: &'static str,
}

impl Control {
    const fn new(keys: &'static str, effect_id: &'static str) -> Self {
        Self { keys, effect_id }
    }
}

const CONTROLS: &[Control] = &[
    Control::new("mouse-left", "control-draw"),
    Control::new("mouse-right", "control-erase"),
    Control::new("mouse-wheel", "control-zoom"),
    Control::new("mouse-middle", "control-pan"),
    Control::new("key-space", "control-run"),
    Control::new("N, B", "control-step"),
    Control::new("Shift+N, Shift+B", "edit-control-stride"),
    Control::new("+, -", "control-speed"),
    Control::new("F; Ctrl+R", "control-fit"),
    Control::new("Ctrl+G", "edit-control-position"),
    Control::new("R, X, Y; Esc", "control-turn"),
    Control::new("edit-keys-phase", "edit-control-phase"),
    Control::new("V", "edit-control-paste-mode"),
    Control::new("G", "edit-control-fit"),
    Control::new("/", "search"),
    Control::new("L", "control-lens"),
    Control::new("F2, F4, F5", "control-tools"),
    Control::new("F3; Shift+F3", "edit-control-shapes"),
    Control::new("M; Shift+M", "edit-control-symmetry"),
    Control::new("1–9", "control-state"),
    Control::new("mouse-shift", "control-select"),
    Control::new("key-move", "control-move"),
    Control::new("A", "edit-advance.tip"),
    Control::new("Ctrl+Z, Ctrl+Y", "control-undo"),
    Control::new("Ctrl+A, C, X, V; Del", "control-clipboard"),
    Control::new("Ctrl+O, S, Q; F1", "control-files"),
    Control::new("Ctrl+T, W, D", "control-tabs"),
    Control::new("Ctrl+Tab; Ctrl+Shift+T", "control-next-tab"),
    Control::new("Ctrl+1–5", "edit-control-pages"),
    Control::new("H", "edit-control-hint"),
    Control::new("K; D", "control-cursor"),
    Control::new("Tab; Esc", "control-focus"),
];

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
            ui.colored_label(ui.visuals().hyperlink_color, ctx.key_names(control.keys));
            ui.add(Label::new(ctx.word(control.effect_id)).wrap());
            ui.end_row();
        }
    });
}
