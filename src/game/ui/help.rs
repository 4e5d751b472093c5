//! F1: the rules in pictures, and every control.

use bevy_egui::egui::{self, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::context::{UiContext, arrowhead, colour};
use crate::life::{CENTRE, Rule};

/// A neighbourhood in reading order, lowest bit first, and the message about it.
const EXAMPLES: [(usize, &str); 4] = [
    (0b001_100_001, "help-birth"),
    (0b100_010_010, "help-survival"),
    (0b000_010_001, "help-lonely"),
    (0b101_011_110, "help-crowded"),
];

/// The keys, or the id of a message that names them, and the id of what they do.
const CONTROLS: [(&str, &str); 19] = [
    ("mouse-left", "control-draw"),
    ("mouse-right", "control-erase"),
    ("mouse-wheel", "control-zoom"),
    ("mouse-middle", "control-pan"),
    ("key-space", "control-run"),
    ("N, B", "control-step"),
    ("+, -", "control-speed"),
    ("F; Ctrl+R", "control-fit"),
    ("R, X, Y; Esc", "control-turn"),
    ("/", "search"),
    ("L", "control-lens"),
    ("F2, F4, F5", "control-tools"),
    ("mouse-shift", "control-select"),
    ("key-move", "control-move"),
    ("Ctrl+Z, Ctrl+Y", "control-undo"),
    ("Ctrl+A, C, X, V; Del", "control-clipboard"),
    ("Ctrl+O, S, Q; F1", "control-files"),
    ("K; D", "control-cursor"),
    ("Tab; Esc", "control-focus"),
];

pub fn help_ui(ui: &mut Ui, ctx: &UiContext) {
    ui.heading(ctx.word("help-rules"));
    ui.label(ctx.word("help-intro"));
    ui.columns(EXAMPLES.len(), |columns| {
        for (ui, (neighbourhood, id)) in columns.iter_mut().zip(EXAMPLES) {
            ui.vertical_centered(|ui| {
                example_ui(ui, ctx, neighbourhood);
                ui.label(egui::RichText::new(ctx.word(id)).size(12.5));
            });
        }
    });
    ui.add_space(8.0);
    ui.heading(ctx.word("help-controls"));
    egui::Grid::new("controls")
        .num_columns(2)
        .striped(true)
        .min_row_height(18.0)
        .spacing([16.0, 3.0])
        .show(ui, |ui| {
            for (keys, id) in CONTROLS {
                ui.colored_label(ui.visuals().hyperlink_color, ctx.keys(keys));
                ui.add(egui::Label::new(ctx.word(id)).wrap());
                ui.end_row();
            }
        });
}

/// The neighbourhood, an arrow, and what becomes of its middle cell.
fn example_ui(ui: &mut Ui, ctx: &UiContext, neighbourhood: usize) {
    const SIDE: f32 = 18.0;
    let (area, _) = ui.allocate_exact_size(vec2(SIDE * 5.4, SIDE * 3.3), Sense::hover());
    let cell = |column: f32, row: f32, is_alive: bool, is_subject: bool| {
        let place = Rect::from_min_size(
            area.min + vec2(column, row) * SIDE,
            vec2(SIDE - 2.0, SIDE - 2.0),
        );
        let edge = if is_subject {
            Stroke::new(2.0, colour(ctx.colours.accent))
        } else {
            Stroke::new(1.0, colour(ctx.colours.lines))
        };
        ui.painter().rect(
            place,
            3.0,
            colour(if is_alive {
                ctx.colours.cell()
            } else {
                ctx.colours.ground
            }),
            edge,
            StrokeKind::Middle,
        );
    };
    (0..9u8).for_each(|bit| {
        cell(
            (bit % 3).into(),
            (bit / 3).into(),
            neighbourhood >> bit & 1 == 1,
            1 << bit == CENTRE,
        )
    });
    arrowhead(
        ui.painter(),
        area.min + vec2(SIDE * 3.95, SIDE * 1.45),
        vec2(1.0, 0.0),
        10.0,
        ui.visuals().weak_text_color(),
    );
    cell(
        4.4,
        1.0,
        Rule::default().stored_table(false).get(neighbourhood),
        true,
    );
}
