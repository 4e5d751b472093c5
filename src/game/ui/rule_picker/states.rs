//! The two ways to give a rule more states: letting its cells fade, and History.

use bevy_egui::egui::{DragValue, Rect, Ui};

use super::places::{NUMBER_WIDTH, Row, is_settled, line_at, slot_at};
use crate::game::ui::context::UiContext;
use crate::game::ui::widgets::square_checkbox_ui;
use crate::life::{Rule, RuleKind};
use crate::text::{UserMessage, msg};

/// A state fits in a byte.
const MAX_STATE_COUNT: u16 = 256;
/// States for each point of a drag. It is slow, because the small numbers matter most.
const DRAG_SPEED: f64 = 0.1;

/// The number of states. More than two make a rule one of the Generations family.
pub struct StateCountField {
    /// It runs ahead of the rule's during a drag.
    count: u16,
    /// Why the rule's number can't be changed.
    obstacle: Option<UserMessage>,
}

impl StateCountField {
    pub fn new(rule: &Rule) -> Self {
        let obstacle = if rule.has_history() {
            Some(msg!("rule-states-history"))
        } else if rule.as_life().is_some_and(|life| life.has_b0()) {
            Some(msg!("rule-no-birth-on-zero"))
        } else if with_state_count(rule, 3).is_none() {
            Some(msg!("rule-states-fixed"))
        } else {
            None
        };
        Self {
            count: rule.state_count(),
            obstacle,
        }
    }

    /// Returns the changed rule, if the player has settled on a number.
    pub fn ui(&mut self, ui: &mut Ui, ctx: &UiContext, row: Row, rule: &Rule) -> Option<Rule> {
        row.caption_ui(ui, ctx.word("rule-states"));
        let number = DragValue::new(&mut self.count)
            .range(2..=MAX_STATE_COUNT)
            .speed(DRAG_SPEED)
            .update_while_editing(false);
        let mut slot = slot_at(ui, "state-count", row.part(0.0, NUMBER_WIDTH));
        let field = slot.add_enabled(self.obstacle.is_none(), number);
        if let Some(obstacle) = &self.obstacle {
            field.on_disabled_hover_text(ctx.say(obstacle));
            return None;
        }
        let field = ctx.with_tooltip(field, "rule-states", None);
        if !is_settled(&field) {
            return None;
        }
        with_state_count(rule, self.count)
    }
}

/// The rule with cells that fade through `states` states in all, if there is such a rule.
fn with_state_count(rule: &Rule, states: u16) -> Option<Rule> {
    let (RuleKind::Life(base) | RuleKind::Generations { base, .. }) = rule.kind else {
        return None;
    };
    let kind = if states == 2 {
        RuleKind::Life(base)
    } else {
        RuleKind::Generations { base, states }
    };
    let changed = Rule {
        kind,
        topology: rule.topology,
    };
    // Not every base can fade. The parser knows which, and what it refuses couldn't be saved.
    let reread = changed.to_string().parse::<Rule>().ok()?;
    (reread.state_count() == states).then_some(reread)
}

/// Returns the changed rule, if the switch was clicked.
pub fn history_ui(ui: &mut Ui, ctx: &UiContext, area: Rect, rule: &Rule) -> Option<Rule> {
    let mut is_on = rule.has_history();
    let switched = rule.with_history(!is_on);
    let mut line = line_at(ui, "history", area);
    if switched.is_none() {
        line.disable();
    }
    let checkbox = square_checkbox_ui(&mut line, &mut is_on, ctx.word("rule-history"));
    if switched.is_none() {
        let reason = match rule.as_life() {
            Some(_) => msg!("rule-no-birth-on-zero"),
            None => msg!("rule-history-unavailable"),
        };
        checkbox.on_disabled_hover_text(ctx.say(&reason));
        return None;
    }
    let is_clicked = ctx.with_tooltip(checkbox, "rule-history", None).changed();
    switched.filter(|_| is_clicked)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(spelling: &str) -> Rule {
        spelling.parse().unwrap()
    }

    #[test]
    fn the_number_of_states_leads_into_generations_and_back() {
        let seeds = rule("B2/S:T8,6");
        let brain = rule("/2/3:T8,6");
        assert_eq!(with_state_count(&seeds, 3), Some(brain.clone()));
        assert_eq!(with_state_count(&brain, 2), Some(seeds));
    }

    #[test]
    fn rules_whose_cells_cannot_fade_say_why() {
        for spelling in ["B03/S23", "LifeHistory", "WireWorld"] {
            let field = StateCountField::new(&rule(spelling));
            assert!(field.obstacle.is_some(), "{spelling}");
        }
    }
}
