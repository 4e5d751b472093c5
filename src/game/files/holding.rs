//! Takes a pattern that has been read in hand, on a board whose rule may not be its own.

use crate::analysis::small_velocity;
use crate::formats::Loaded;
use crate::game::action::{Edit, ToolAction};
use crate::game::document::DocumentId;
use crate::game::params::GameParams;
use crate::game::tools::Held;
use crate::life::{Rule, Topology};
use crate::text::{UserMessage, msg, quoted};

/// Puts a pasted or picked pattern in the player's hand. An empty board takes its rule as well.
/// Returns a warning for each way in which the board doesn't suit it.
pub fn hold(game: &mut GameParams, asker: DocumentId, loaded: &Loaded) -> Vec<UserMessage> {
    let mut warnings = Vec::new();
    let Some(document) = game.tabs.find_mut(&mut game.grid, asker) else {
        return warnings;
    };
    let pattern = &loaded.pattern;

    let rule = pattern.rule.on(document.topology());
    let spelling = pattern.rule.on(Topology::ENDLESS).to_string();
    // Text that names no rule reads as Life, which is no reason to leave another.
    if document.cells().is_empty() && !rule.is_life() && rule != document.pattern().rule {
        let outcome = document.edit(Edit::SetRule(rule.clone()));
        if outcome.is_ok() && !loaded.is_rule_alone {
            game.notices
                .tell(msg!("board-takes-rule", rule = quoted(&spelling)));
        }
        game.notices.report(outcome);
    }
    if loaded.is_rule_alone {
        return warnings;
    }
    if !loaded.is_rule_assumed && !run_alike(&rule, &document.pattern().rule) {
        warnings.push(msg!("other-rule", rule = quoted(&spelling)));
    }
    let edges = pattern.rule.topology;
    if !edges.is_endless() && edges != document.topology() {
        warnings.push(msg!("other-edges"));
    }
    let cells = document
        .pattern()
        .rule
        .convert(&pattern.cells, &pattern.rule);
    if pattern.cells.has_states() && cells != pattern.cells {
        warnings.push(msg!("states-dropped-by-board"));
    }
    let heading = small_velocity(&pattern.cells, pattern).map(|(shift, _)| shift);
    document.use_tool(ToolAction::Hold(Held::new(&cells, heading)));
    warnings
}

/// Whether two rules differ in nothing but History.
fn run_alike(first: &Rule, second: &Rule) -> bool {
    let plain = |rule: &Rule| rule.with_history(false).unwrap_or_else(|| rule.clone());
    plain(first) == plain(second)
}
