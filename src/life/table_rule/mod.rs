//! Rules that are read from Golly's `.rule` files.
//!
//! `sections` finds the parts of a file. Its behaviour is in one of two: a `@TABLE`, which `table`
//! reads and `compile` turns into a `Diagram`, or a `@TREE`, which already is one and which
//! `tree_section` reads. The engines step cells with a [`DecisionTree`], which is the diagram laid
//! out for speed by `stages`. A table whose diagram would be huge is searched by `matcher` instead.

mod appearance;
mod built_in;
mod compile;
mod conditions;
mod decision_tree;
mod diagram;
mod error;
mod matcher;
mod neighbourhood;
mod sections;
mod stages;
mod state_set;
mod table;
#[cfg(test)]
mod tests;
mod tree_section;

use std::fmt;

pub use built_in::built_in_table;
pub use decision_tree::DecisionTree;
pub use neighbourhood::TableNeighbourhood;

use crate::file_names::{is_device_name, is_unsafe_in_name};
use crate::job_control::JobControl;
use crate::life::Orientation;
use crate::text::{UserMessage, msg, quoted};
use built_in::BuiltIn;
use error::TableError;
use sections::{Behaviour, Sections};
use table::Table;

/// The longest name, in bytes. With an extension it still fits every file system's limit of 255.
const MAX_NAME_BYTES: usize = 200;

/// A rule of up to 256 states on the nearest neighbours, with its states' names and colours.
///
/// Two are equal if they have the same name and behave alike, however they are written or coloured.
#[derive(Clone)]
pub struct TableRule {
    name: String,
    source: String,
    built_in: Option<BuiltIn>,
    state_count: u16,
    neighbourhood: TableNeighbourhood,
    colours: Vec<Option<[u8; 3]>>,
    state_names: Vec<Option<String>>,
    tree: DecisionTree,
}

impl TableRule {
    /// The largest `.rule` file. Those that come with Golly are all below 100 kB, but generated
    /// trees can have several megabytes.
    pub const MAX_BYTES: usize = 32 << 20;

    /// Reads a whole `.rule` file. An error names the line that caused it, where there is one.
    pub fn parse(text: &str, control: &JobControl) -> Result<Self, UserMessage> {
        Self::read(text, control).map_err(|error| error.message())
    }

    fn read(text: &str, control: &JobControl) -> Result<Self, TableError> {
        if text.len() > Self::MAX_BYTES {
            return Err(TableError::TooLarge);
        }
        let text = sections::with_plain_line_ends(text);
        let sections = Sections::find(&text)?;
        let (state_count, neighbourhood, tree) = match sections.behaviour {
            Behaviour::Table(section) => {
                let table = Table::parse(section, control)?;
                let tree = DecisionTree::of_table(&table, control)?;
                (table.state_count, table.neighbourhood, tree)
            }
            Behaviour::Tree(section) => {
                let (neighbourhood, diagram) = tree_section::parse(section, control)?;
                let tree = DecisionTree::of_diagram(&diagram);
                (diagram.state_count, neighbourhood, tree)
            }
        };
        if tree.next_state(&[0; 9]) != 0 {
            return Err(TableError::FillsEmptySpace);
        }
        Ok(Self {
            name: sections.name.to_owned(),
            built_in: None,
            state_count: state_count as u16,
            neighbourhood,
            colours: appearance::colours(sections.colours, state_count),
            state_names: appearance::state_names(sections.names, state_count),
            source: sections.source,
            tree,
        })
    }

    /// Whether the first line of `text` that is neither blank nor a comment is a `@RULE` line.
    pub fn starts(text: &str) -> bool {
        sections::starts_with_rule(text)
    }

    /// Whether a rule may have this name. Such a name, with `.rule` after it, is the name of a
    /// visible file and never a path.
    pub fn is_valid_name(name: &str) -> bool {
        let is_forbidden =
            |character: char| is_unsafe_in_name(character) || sections::is_blank(character);
        let is_device = cfg!(windows) && is_device_name(name);
        (1..=MAX_NAME_BYTES).contains(&name.len())
            && !name.starts_with('.')
            && !name.contains(is_forbidden)
            && !is_device
    }

    /// The same rule under another name. `None` if that is not a valid name.
    pub fn renamed(&self, name: &str) -> Option<Self> {
        if !Self::is_valid_name(name) {
            return None;
        }
        let (_, after_header) = self.source.split_once('\n')?;
        Some(Self {
            name: name.to_owned(),
            source: format!("@RULE {name}\n{after_header}"),
            built_in: None,
            ..self.clone()
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file's text without its `@ICONS`. It starts with the `@RULE` line, and every line ends
    /// in `\n`.
    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn is_built_in(&self) -> bool {
        self.built_in.is_some()
    }

    /// From 2 to 256.
    pub fn state_count(&self) -> u16 {
        self.state_count
    }

    pub fn neighbourhood(&self) -> TableNeighbourhood {
        self.neighbourhood
    }

    /// The red, green and blue that `@COLORS` gives a state.
    pub fn colour(&self, state: u8) -> Option<[u8; 3]> {
        *self.colours.get(usize::from(state))?
    }

    /// What `@NAMES` calls a state.
    pub fn state_name(&self, state: u8) -> Option<&str> {
        self.state_names.get(usize::from(state))?.as_deref()
    }

    /// A state's name for the user: translated for a built-in rule, and otherwise as in `@NAMES`.
    pub fn state_message(&self, state: u8) -> Option<UserMessage> {
        match self.built_in {
            Some(built_in) => built_in.state_message(state),
            None => Some(msg!("verbatim", text = quoted(self.state_name(state)?))),
        }
    }

    /// What a cell in `state` becomes when its pattern is turned. A rule file can't say which of its
    /// states have a direction, so only a built-in table's ever change.
    pub fn turned_state(&self, state: u8, turn: Orientation) -> u8 {
        self.built_in
            .map_or(state, |built_in| built_in.turned_state(state, turn))
    }

    pub fn tree(&self) -> &DecisionTree {
        &self.tree
    }
}

impl PartialEq for TableRule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && self.state_count == other.state_count
            && self.neighbourhood == other.neighbourhood
            && self.tree.fingerprint() == other.tree.fingerprint()
    }
}

impl Eq for TableRule {}

impl fmt::Debug for TableRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TableRule")
            .field("name", &self.name)
            .field("state_count", &self.state_count)
            .field("neighbourhood", &self.neighbourhood)
            .finish_non_exhaustive()
    }
}
