//! Choosing the rule and the board's edges.

use bevy_egui::egui::{Button, ComboBox, DragValue, Grid, TextEdit, Ui};

use super::context::UiContext;
use super::widgets::is_submitted;
use crate::game::action::Edit;
use crate::game::board::Board;
use crate::life::{NAMED_RULES, Rule, Topology};
use crate::text::{UserMessage, grouped, msg};

/// The size on offer, in cells, while the board has none of its own.
const DEFAULT_WIDTH: i64 = 120;
const DEFAULT_HEIGHT: i64 = 80;

/// The fields of the rule's window. Each change is sent to the board at once.
pub struct RulePicker {
    /// The rule that the fields were last filled from.
    filled_from: Rule,
    /// The rule's spelling, as typed so far.
    text: String,
    width: i64,
    height: i64,
    /// What was wrong with the text when it was last applied.
    problem: Option<UserMessage>,
}

impl RulePicker {
    pub fn new(rule: Rule) -> Self {
        let mut picker = Self {
            filled_from: rule,
            text: rule.to_string(),
            width: DEFAULT_WIDTH,
            height: DEFAULT_HEIGHT,
            problem: None,
        };
        if rule.topology.is_finite() {
            picker.width = rule.topology.width;
            picker.height = rule.topology.height;
        }
        picker
    }

    pub fn ui(&mut self, ui: &mut Ui, ctx: &mut UiContext, board: &Board) {
        let current = board.pattern.rule;
        if current != self.filled_from {
            *self = Self::new(current);
        }

        let mut rule = current;
        let grid = Grid::new("rule").num_columns(2).spacing([12.0, 8.0]);
        grid.show(ui, |ui| {
            named_rule_row_ui(ui, ctx, &mut rule);
            count_rows_ui(ui, ctx, &mut rule);
            self.spelling_row_ui(ui, ctx, &mut rule);
            self.edge_rows_ui(ui, ctx, &mut rule.topology);
        });
        if let Some(problem) = &self.problem {
            ui.colored_label(ctx.accent_colour(), ctx.say(problem));
        }
        if !board.frozen.is_empty() {
            let count = grouped(board.frozen.population());
            ui.weak(ctx.say(&msg!("edges-frozen", count = count)));
        }

        if rule != current {
            ctx.send(Edit::SetRule(rule));
        }
    }

    fn spelling_row_ui(&mut self, ui: &mut Ui, ctx: &UiContext, rule: &mut Rule) {
        // This row has no caption, but must fill the grid's first column.
        ui.label("");
        ui.horizontal(|ui| {
            let field = ui.add(TextEdit::singleline(&mut self.text).desired_width(170.0));
            if ctx.button(ui, "apply", "").clicked() || is_submitted(&field) {
                self.apply_text(rule);
            }
        });
        ui.end_row();
    }

    fn apply_text(&mut self, rule: &mut Rule) {
        match self.text.parse::<Rule>() {
            Ok(typed) => {
                *rule = typed;
                self.problem = None;
            }
            Err(problem) => self.problem = Some(problem),
        }
    }

    fn edge_rows_ui(&mut self, ui: &mut Ui, ctx: &UiContext, topology: &mut Topology) {
        let mut chosen = EdgeKind::of(*topology);
        let mut is_changed = false;

        ui.label(ctx.word("edges"));
        ui.horizontal(|ui| {
            for kind in EdgeKind::ALL {
                let label = ctx.word(kind.label_id());
                let button = ui.selectable_value(&mut chosen, Some(kind), label);
                is_changed |= button.changed();
            }
        });
        ui.end_row();

        ui.label(ctx.word("edges-size"));
        ui.horizontal(|ui| {
            is_changed |= side_field_ui(ui, &mut self.width);
            is_changed |= side_field_ui(ui, &mut self.height);
        });
        ui.end_row();

        if is_changed && let Some(kind) = chosen {
            *topology = kind.topology(self.width, self.height);
        }
    }
}

/// The kinds of edge that have a button. Others can only be typed as part of the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EdgeKind {
    Endless,
    Walls,
    Torus,
}

impl EdgeKind {
    const ALL: [Self; 3] = [Self::Endless, Self::Walls, Self::Torus];

    fn of(topology: Topology) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|kind| kind.topology(topology.width, topology.height) == topology)
    }

    fn topology(self, width: i64, height: i64) -> Topology {
        match self {
            Self::Endless => Topology::ENDLESS,
            Self::Walls => Topology::walled(width, height),
            Self::Torus => Topology::torus(width, height),
        }
    }

    fn label_id(self) -> &'static str {
        match self {
            Self::Endless => "edges-endless",
            Self::Walls => "edges-walls",
            Self::Torus => "edges-torus",
        }
    }
}

/// Returns whether the player has settled on a new length, by typing it or by ending a drag.
fn side_field_ui(ui: &mut Ui, side: &mut i64) -> bool {
    let drag_value = DragValue::new(side)
        .range(1..=Topology::MAX_SIDE)
        .update_while_editing(false);
    let field = ui.add(drag_value);
    field.drag_stopped() || (field.changed() && !field.dragged())
}

/// The drop-down list of well-known rules.
fn named_rule_row_ui(ui: &mut Ui, ctx: &UiContext, rule: &mut Rule) {
    ui.label(ctx.word("rule-text"));
    // The named rules are spelt without edges.
    let current_spelling = rule.on(Topology::ENDLESS).to_string();
    ComboBox::from_id_salt("named")
        .width(250.0)
        .height(440.0)
        .selected_text(rule_name(ctx, &current_spelling))
        .show_ui(ui, |ui| named_rules_ui(ui, ctx, &current_spelling, rule));
    ui.end_row();
}

fn named_rules_ui(ui: &mut Ui, ctx: &UiContext, current_spelling: &str, rule: &mut Rule) {
    for (id, spelling) in NAMED_RULES {
        let name = ctx.word(&format!("rule-name-{id}"));
        let row = Button::selectable(spelling == current_spelling, name).shortcut_text(spelling);
        if ui.add(row).clicked() {
            let named: Rule = spelling.parse().expect("the named rules are valid");
            *rule = named.on(rule.topology);
        }
    }
}

fn rule_name(ctx: &UiContext, spelling: &str) -> String {
    for (id, named_spelling) in NAMED_RULES {
        if named_spelling == spelling {
            return ctx.word(&format!("rule-name-{id}"));
        }
    }
    ctx.word("rule-custom")
}

/// The rows of buttons for birth and survival, if the rule does nothing but count neighbours.
fn count_rows_ui(ui: &mut Ui, ctx: &UiContext, rule: &mut Rule) {
    let Some(old_counts) = rule.counts() else {
        return;
    };
    let [mut birth, mut survival] = old_counts;
    let max_count = rule.family().neighbours().count_ones();
    count_row_ui(ui, ctx.word("rule-birth"), max_count, &mut birth);
    count_row_ui(ui, ctx.word("rule-survival"), max_count, &mut survival);

    let new_counts = [birth, survival];
    if new_counts != old_counts {
        *rule = rule.with_counts(new_counts);
    }
}

/// A button for each number of neighbours, which toggles that bit of `counts`.
fn count_row_ui(ui: &mut Ui, caption: String, max_count: u32, counts: &mut u16) {
    ui.label(caption);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for count in 0..=max_count {
            let bit = 1u16 << count;
            let button = Button::new(count.to_string()).selected(*counts & bit != 0);
            if ui.add(button).clicked() {
                *counts ^= bit;
            }
        }
    });
    ui.end_row();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_lights_the_button_for_its_edges() {
        assert_eq!(EdgeKind::of(Topology::ENDLESS), Some(EdgeKind::Endless));
        assert_eq!(EdgeKind::of(Topology::walled(9, 7)), Some(EdgeKind::Walls));
        assert_eq!(EdgeKind::of(Topology::torus(9, 7)), Some(EdgeKind::Torus));
    }
}
