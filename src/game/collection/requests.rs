//! What the Collection page asks of the board.

use super::Collection;
use super::finds::FindKey;
use super::replay::{Replay, board_of};
use crate::game::action::{Edit, TimeAction, ToolAction};
use crate::game::board::Board;
use crate::game::document::{Document, Refusal};
use crate::game::tabs::Tabs;
use crate::game::tools::Held;
use crate::life::Pattern;

/// In percent. It is not the player's own setting, which may be one that leaves nothing behind.
const SOUP_DENSITY: u8 = 35;
/// In generations a second. It is the fastest at which every generation is still shown.
const SOUP_SPEED: f64 = 60.0;

#[derive(Clone, Debug)]
pub enum CollectionAction {
    /// Opens the board that a find came from, and plays it up to the find.
    Watch(FindKey),
    /// Puts a find in the player's hand, on a board with its rule.
    Place(FindKey),
    /// Runs the soup with this seed under Life's rule.
    RunSoup(u64),
}

impl Collection {
    pub(super) fn apply(
        &mut self,
        action: &CollectionAction,
        tabs: &mut Tabs,
        grid: &mut Document,
    ) -> Result<(), Refusal> {
        tabs.leave_exercise(grid);
        match action {
            CollectionAction::Watch(key) => self.watch(key, tabs, grid),
            CollectionAction::Place(key) => {
                place(key, tabs, grid);
                Ok(())
            }
            CollectionAction::RunSoup(seed) => self.run_soup(*seed, tabs, grid),
        }
    }

    fn watch(
        &mut self,
        key: &FindKey,
        tabs: &mut Tabs,
        grid: &mut Document,
    ) -> Result<(), Refusal> {
        let Some(record) = self.finds.get(key) else {
            return Ok(());
        };
        let (Some(document), Some(specimen)) = (board_of(record), key.specimen()) else {
            return Ok(());
        };
        let appearance = record.appearance;
        // One replay follows another in the same tab, so long as nothing in it is the player's.
        if self.replay_tab == Some(grid.id()) && grid.is_only_watched() {
            tabs.close(grid, grid.id());
        }
        tabs.open(grid, document, grid.id());
        self.replay_tab = Some(grid.id());
        self.replay = None;
        let Some(appearance) = appearance else {
            return grid.control_time(TimeAction::ToggleRun);
        };
        self.replay = Some(Replay::begin(grid, key.clone(), specimen.name, appearance)?);
        Ok(())
    }

    fn run_soup(&mut self, seed: u64, tabs: &mut Tabs, grid: &mut Document) -> Result<(), Refusal> {
        let last_soup = tabs
            .all(grid)
            .find(|tab| self.soup_tab == Some(tab.id()) && tab.is_only_watched())
            .map(Document::id);
        match last_soup {
            Some(id) => tabs.show(grid, id),
            None => tabs.open(grid, Document::blank(None), grid.id()),
        }
        self.soup_tab = Some(grid.id());
        grid.use_tool(ToolAction::Select(None));
        grid.control_time(TimeAction::Stop)?;
        grid.edit(Edit::Random {
            percent: SOUP_DENSITY,
            seed,
        })?;
        grid.control_time(TimeAction::SetSpeed(SOUP_SPEED))?;
        grid.control_time(TimeAction::ToggleRun)
    }
}

fn place(key: &FindKey, tabs: &mut Tabs, grid: &mut Document) {
    let Some(specimen) = key.specimen() else {
        return;
    };
    let rule = &grid.pattern().rule;
    let live_rule = rule.with_history(false).unwrap_or_else(|| rule.clone());
    if live_rule.kind != specimen.rule.kind {
        let empty = Pattern {
            rule: specimen.rule.clone(),
            ..Pattern::default()
        };
        tabs.add(grid, Document::opened(Board::of(empty)));
    }
    // Under a strobing rule, a phase suits only odd generations or only even ones.
    let phase = usize::from(specimen.rule.strobes() && grid.pattern().is_odd());
    let heading = specimen.orbit.moves().then_some(specimen.orbit.shift);
    grid.use_tool(ToolAction::Hold(Held::new(&specimen.cells(phase), heading)));
}
