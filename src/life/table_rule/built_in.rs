//! The rule tables that come with Glidery. Their text is in `assets/rules`.

use std::sync::{Arc, OnceLock};

use super::TableRule;
use crate::job_control::JobControl;
use crate::life::{Cell, Orientation};
use crate::text::{UserMessage, msg};

/// From this state on, Langton's ant faces each of these ways on an empty cell, and then on a painted one.
const FIRST_ANT_STATE: u8 = 2;
const ANT_HEADINGS: [Cell; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// One of the tables that need no file.
#[derive(Clone, Copy)]
pub enum BuiltIn {
    WireWorld,
    LangtonsAnt,
    Immigration,
}

/// The built-in table of this name, in any case, and with any spaces, hyphens and apostrophes.
pub fn built_in_table(name: &str) -> Option<Arc<TableRule>> {
    let is_ignored = |character: char| character.is_whitespace() || "-_'’".contains(character);
    let plain_name = name.replace(is_ignored, "").to_ascii_lowercase();
    let built_in = match plain_name.as_str() {
        "wireworld" => BuiltIn::WireWorld,
        "langtonsant" => BuiltIn::LangtonsAnt,
        "immigration" => BuiltIn::Immigration,
        _ => return None,
    };
    Some(built_in.table())
}

impl BuiltIn {
    /// The table, which is compiled when it is first needed.
    fn table(self) -> Arc<TableRule> {
        static TABLES: [OnceLock<Arc<TableRule>>; 3] = [const { OnceLock::new() }; 3];
        let table = TABLES[self as usize].get_or_init(|| {
            let mut table = TableRule::parse(self.text(), &JobControl::default())
                .expect("the built-in tables are valid");
            table.built_in = Some(self);
            Arc::new(table)
        });
        Arc::clone(table)
    }

    fn text(self) -> &'static str {
        match self {
            Self::WireWorld => include_str!("../../../assets/rules/WireWorld.rule"),
            Self::LangtonsAnt => include_str!("../../../assets/rules/Langtons-Ant.rule"),
            Self::Immigration => include_str!("../../../assets/rules/Immigration.rule"),
        }
    }

    /// What a cell in `state` becomes when its pattern is turned: an ant faces another way.
    pub fn turned_state(self, state: u8, turn: Orientation) -> u8 {
        if !matches!(self, Self::LangtonsAnt) || state < FIRST_ANT_STATE {
            return state;
        }
        let facing = usize::from(state - FIRST_ANT_STATE) % ANT_HEADINGS.len();
        let heading = turn.apply(ANT_HEADINGS[facing]);
        let new_facing = ANT_HEADINGS.iter().position(|&other| other == heading);
        state - facing as u8 + new_facing.unwrap_or(facing) as u8
    }

    /// The translatable form of what the table's `@NAMES` says.
    pub fn state_message(self, state: u8) -> Option<UserMessage> {
        let message = match (self, state) {
            (_, 0) => msg!("table-state-empty"),
            (Self::WireWorld, 1) => msg!("table-state-electron-head"),
            (Self::WireWorld, 2) => msg!("table-state-electron-tail"),
            (Self::WireWorld, 3) => msg!("table-state-copper"),
            (Self::LangtonsAnt, 1) => msg!("table-state-painted"),
            (Self::LangtonsAnt, 2) => msg!("table-state-ant-north"),
            (Self::LangtonsAnt, 3) => msg!("table-state-ant-east"),
            (Self::LangtonsAnt, 4) => msg!("table-state-ant-south"),
            (Self::LangtonsAnt, 5) => msg!("table-state-ant-west"),
            (Self::LangtonsAnt, 6) => msg!("table-state-painted-ant-north"),
            (Self::LangtonsAnt, 7) => msg!("table-state-painted-ant-east"),
            (Self::LangtonsAnt, 8) => msg!("table-state-painted-ant-south"),
            (Self::LangtonsAnt, 9) => msg!("table-state-painted-ant-west"),
            (Self::Immigration, 1) => msg!("table-state-red"),
            (Self::Immigration, 2) => msg!("table-state-blue"),
            _ => return None,
        };
        Some(message)
    }
}
