//! Choosing the rule and the board's edges.

use bevy_egui::egui::{self, DragValue, Ui};

use super::context::{UiContext, colour, is_submitted};
use crate::game::action::Edit;
use crate::game::grid::Board;
use crate::life::{NAMED_RULES, Rule, Topology};
use crate::text::{UserMessage, grouped, msg};

pub struct RulePicker {
    /// The rule that the fields were last filled from.
    shown: Rule,
    text: String,
    size: [i64; 2],
    problem: Option<UserMessage>,
}

impl RulePicker {
    pub fn new(rule: Rule) -> Self {
        let board = rule.topology;
        Self {
            shown: rule,
            text: rule.to_string(),
            size: if board.is_finite() {
                [board.width, board.height]
            } else {
                [120, 80]
            },
            problem: None,
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, ctx: &mut UiContext, board: &Board) {
        let current = board.pattern.rule;
        if current != self.shown {
            *self = Self::new(current);
        }
        let mut rule = current;
        egui::Grid::new("rule")
            .num_columns(2)
            .spacing([12.0, 8.0])
            .show(ui, |ui| {
                ui.label(ctx.word("rule-text"));
                named_ui(ui, ctx, &mut rule);
                ui.end_row();
                counts_ui(ui, ctx, &mut rule);
                ui.label("");
                ui.horizontal(|ui| {
                    let field =
                        ui.add(egui::TextEdit::singleline(&mut self.text).desired_width(170.0));
                    if ctx.button(ui, "apply", "").clicked() || is_submitted(&field) {
                        self.problem = self.text.parse().map(|typed| rule = typed).err();
                    }
                });
                ui.end_row();
                self.edges_ui(ui, ctx, &mut rule.topology);
            });
        if let Some(problem) = &self.problem {
            ui.colored_label(colour(ctx.colours.accent), ctx.say(problem));
        }
        if !board.frozen.is_empty() {
            ui.weak(ctx.say(&msg!(
                "edges-frozen",
                count = grouped(board.frozen.population())
            )));
        }
        if rule != current {
            ctx.send(Edit::SetRule(rule));
        }
    }

    fn edges_ui(&mut self, ui: &mut Ui, ctx: &UiContext, topology: &mut Topology) {
        let shapes = |[width, height]: [i64; 2]| {
            [
                Topology::ENDLESS,
                Topology::walled(width, height),
                Topology::torus(width, height),
            ]
        };
        let sized = [topology.width, topology.height];
        let mut chosen = shapes(sized).iter().position(|shape| shape == topology);
        let mut is_changed = false;
        ui.label(ctx.word("edges"));
        ui.horizontal(|ui| {
            for (index, id) in ["edges-endless", "edges-walls", "edges-torus"]
                .into_iter()
                .enumerate()
            {
                is_changed |= ui
                    .selectable_value(&mut chosen, Some(index), ctx.word(id))
                    .changed();
            }
        });
        ui.end_row();
        ui.label(ctx.word("edges-size"));
        ui.horizontal(|ui| {
            for side in &mut self.size {
                let field = ui.add(
                    DragValue::new(side)
                        .range(1..=Topology::MAX_SIDE)
                        .update_while_editing(false),
                );
                is_changed |= field.drag_stopped() || (field.changed() && !field.dragged());
            }
        });
        ui.end_row();
        if let Some(index) = chosen.filter(|_| is_changed) {
            *topology = shapes(self.size)[index];
        }
    }
}

fn named_ui(ui: &mut Ui, ctx: &UiContext, rule: &mut Rule) {
    let spelling = rule.on(Topology::ENDLESS).to_string();
    let name = NAMED_RULES
        .iter()
        .find(|(_, known)| *known == spelling)
        .map_or("rule-custom".to_owned(), |(id, _)| {
            format!("rule-name-{id}")
        });
    egui::ComboBox::from_id_salt("named")
        .width(250.0)
        .height(440.0)
        .selected_text(ctx.word(&name))
        .show_ui(ui, |ui| {
            for (id, known) in NAMED_RULES {
                let row = egui::Button::selectable(
                    known == spelling,
                    ctx.word(&format!("rule-name-{id}")),
                )
                .shortcut_text(known);
                if ui.add(row).clicked() {
                    *rule = known
                        .parse::<Rule>()
                        .expect("the named rules are valid")
                        .on(rule.topology);
                }
            }
        });
}

fn counts_ui(ui: &mut Ui, ctx: &UiContext, rule: &mut Rule) {
    let Some(mut counts) = rule.counts() else {
        return;
    };
    for (side, id) in ["rule-birth", "rule-survival"].into_iter().enumerate() {
        ui.label(ctx.word(id));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for count in 0..=rule.family().neighbours().count_ones() {
                if ui
                    .add(
                        egui::Button::new(count.to_string())
                            .selected(counts[side] >> count & 1 == 1),
                    )
                    .clicked()
                {
                    counts[side] ^= 1 << count;
                    *rule = rule.with_counts(counts);
                }
            }
        });
        ui.end_row();
    }
}
