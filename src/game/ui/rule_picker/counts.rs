//! The buttons for the numbers of neighbours that give birth and survival.

use bevy_egui::egui::{Button, Ui};

use super::places::{Places, Row, slot_at};
use crate::game::ui::context::UiContext;
use crate::life::{Rule, RuleKind, Topology};
use crate::text::{UserMessage, msg};

/// There is a button for each count from 0 to 8, whatever the neighbourhood.
const BUTTON_COUNT: usize = 9;

/// A row of buttons. Its value is its index in a rule's counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Outcome {
    Birth = 0,
    Survival = 1,
}

/// Returns the changed rule, if a button was clicked.
pub fn counts_ui(ui: &mut Ui, ctx: &UiContext, places: &Places, rule: &Rule) -> Option<Rule> {
    places.birth.caption_ui(ui, ctx.word("rule-birth"));
    let new_birth = row_ui(ui, ctx, places.birth, rule, Outcome::Birth);
    places.survival.caption_ui(ui, ctx.word("rule-survival"));
    let new_survival = row_ui(ui, ctx, places.survival, rule, Outcome::Survival);
    new_birth.or(new_survival)
}

fn row_ui(ui: &mut Ui, ctx: &UiContext, row: Row, rule: &Rule, outcome: Outcome) -> Option<Rule> {
    let counts = rule.base().and_then(|base| base.counts());
    let lit = counts.map_or(0, |counts| counts[outcome as usize]);
    let mut changed = None;
    for count in 0..BUTTON_COUNT {
        let obstacle = match counts {
            Some(_) => obstacle_to(rule, outcome, count),
            None => Some(msg!("rule-no-counts")),
        };
        let button = Button::new(count.to_string()).selected(lit & (1 << count) != 0);
        let mut slot = slot_at(ui, (outcome, count), row.button(count, BUTTON_COUNT));
        let response = slot.add_enabled(obstacle.is_none(), button);
        if let Some(obstacle) = obstacle {
            response.on_disabled_hover_text(ctx.say(&obstacle));
        } else if response.clicked() {
            changed = toggled(rule, outcome, count);
        }
    }
    changed
}

/// Why a rule that has counts can't have this one.
fn obstacle_to(rule: &Rule, outcome: Outcome, count: usize) -> Option<UserMessage> {
    let neighbour_count = rule.base()?.family().neighbours().count_ones() as usize;
    if count > neighbour_count {
        Some(msg!("rule-too-few-neighbours"))
    } else if outcome == Outcome::Birth && count == 0 && rule.state_count() > 2 {
        Some(msg!("rule-no-birth-on-zero"))
    } else {
        None
    }
}

/// The rule with one count switched, and with its states and edges as they were.
fn toggled(rule: &Rule, outcome: Outcome, count: usize) -> Option<Rule> {
    let old_base = rule.base()?;
    let mut counts = old_base.counts()?;
    counts[outcome as usize] ^= 1 << count;
    let base = old_base.with_counts(counts).on(Topology::ENDLESS);
    let kind = match rule.kind {
        RuleKind::Generations { states, .. } => RuleKind::Generations { base, states },
        RuleKind::History(_) => RuleKind::History(base),
        _ => RuleKind::Life(base),
    };
    Some(Rule {
        kind,
        topology: rule.topology,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(spelling: &str) -> Rule {
        spelling.parse().unwrap()
    }

    #[test]
    fn a_toggle_keeps_the_family_and_the_edges() {
        for (before, after) in [
            ("B3/S23:T8,6", "B36/S23:T8,6"),
            ("345/26/4:P9,9", "345/2/4:P9,9"),
            ("LifeHistory", "B36/S23History"),
            ("B2/S34H", "B26/S34H"),
        ] {
            assert_eq!(toggled(&rule(before), Outcome::Birth, 6), Some(rule(after)));
        }
    }

    #[test]
    fn only_two_states_can_have_birth_on_zero() {
        assert!(obstacle_to(&rule("B3/S23"), Outcome::Birth, 0).is_none());
        assert!(obstacle_to(&rule("/2/3"), Outcome::Birth, 0).is_some());
        assert!(obstacle_to(&rule("/2/3"), Outcome::Survival, 0).is_none());
    }
}
