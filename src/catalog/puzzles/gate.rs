//! The names of a gate's inputs and output, which the board, the table and the misses all use.

use super::{BoxKind, Case, Puzzle};
use crate::life::Cells;
use crate::text::{UserMessage, msg};

/// One of a gate's inputs, as it is in one case.
pub struct Input<'a> {
    pub name: char,
    pub is_on: bool,
    /// What it adds to the board when it is on.
    pub cells: &'a Cells,
}

impl Case {
    /// Each input's name, and whether it is on.
    pub fn inputs(&self) -> impl Iterator<Item = (char, bool)> {
        let digits = self.label.split_whitespace();
        ('A'..='Z').zip(digits.map(|digit| digit == "1"))
    }

    /// Such as `A = 1, B = 0`.
    pub(super) fn settings(&self) -> String {
        let settings: Vec<String> = self
            .inputs()
            .map(|(name, is_on)| setting(name, is_on))
            .collect();
        settings.join(", ")
    }

    fn has_only(&self, name: char) -> bool {
        self.inputs().all(|(other, is_on)| is_on == (other == name))
    }
}

impl Input<'_> {
    pub fn label(&self) -> String {
        setting(self.name, self.is_on)
    }
}

fn setting(name: char, is_on: bool) -> String {
    format!("{name} = {}", u8::from(is_on))
}

impl Puzzle {
    /// The case that a gate is opened and pictured in: the first whose output is a target.
    pub fn firing_case(&self) -> usize {
        self.cases.iter().position(Case::fires).unwrap_or(0)
    }

    /// An input's cells are those of the case in which it alone is on.
    pub fn inputs(&self, case: usize) -> Vec<Input<'_>> {
        let settings = self.cases.get(case).into_iter().flat_map(Case::inputs);
        let inputs = settings.filter_map(|(name, is_on)| {
            let cells = &self.cases.iter().find(|other| other.has_only(name))?.cells;
            Some(Input { name, is_on, cells })
        });
        inputs.collect()
    }

    /// A gate's output is named as such, whether it must fire in this case or not.
    pub fn box_label(&self, kind: BoxKind, case: usize) -> UserMessage {
        match (kind, self.cases.get(case)) {
            (BoxKind::Target, Some(_)) => msg!("judge-box-output-on"),
            (BoxKind::Quiet, Some(case)) if !case.fires() => msg!("judge-box-output-off"),
            _ => kind.label(),
        }
    }
}
