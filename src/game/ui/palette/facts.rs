//! The tooltip of a built-in pattern.

use bevy_egui::egui::{RichText, Ui};

use crate::analysis::speed;
use crate::catalog::Entry;
use crate::game::ui::context::UiContext;
use crate::text::{UserMessage, grouped, msg};

pub fn facts_ui(ui: &mut Ui, ctx: &UiContext, entry: &Entry) {
    ui.label(RichText::new(ctx.say(&entry.name())).heading());
    ui.label(ctx.say(&entry.about()));
    for fact in facts_about(entry) {
        ui.weak(ctx.say(&fact));
    }
}

fn facts_about(entry: &Entry) -> Vec<UserMessage> {
    let mut facts = Vec::new();
    if let Some(period) = entry.period {
        if period > 1 {
            facts.push(msg!("fact-period", period = grouped(period)));
        }
        if let Some(shift) = entry.shift() {
            facts.push(msg!("fact-speed", speed = speed(shift, period)));
        }
    }
    if let Some(lifespan) = entry.lifespan {
        facts.push(msg!("fact-lifespan", generation = grouped(lifespan)));
    }
    if let Some(discoverer) = &entry.discoverer {
        let credit = match entry.year {
            Some(year) => format!("{discoverer}, {year}"),
            None => discoverer.clone(),
        };
        facts.push(msg!("fact-found", who = credit));
    }
    facts
}
