//! Reads the lines of a macrocell file, and hands those that are nodes to a node table.

use num_bigint::BigUint;

use super::nodes::NodeTable;
use super::state_nodes::StateNodeTable;
use crate::formats::declarations::{Declarations, parse_generation};
use crate::formats::embedded_rule::is_table_comment;
use crate::formats::lines::{Lines, has_tag, is_blank, strip_tag};
use crate::formats::rule_reader::RuleReader;
use crate::formats::states::States;
use crate::formats::{Loaded, ReadError, Warning};
use crate::job_control::JobControl;
use crate::life::{Cells, Pattern};
use crate::text::quoted;

pub fn read(text: &str, rules: &mut RuleReader, control: &JobControl) -> Result<Loaded, ReadError> {
    let mut reader = Reader::default();
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next_non_empty(control)? {
        reader
            .read_line(line.text, rules)
            .map_err(|error| error.at_line(line.number))?;
    }
    // Every node but the root is part of a later one, unless the later ones are missing. A file
    // with frames is exempt, since it has a root for each.
    if reader.first_frame_root.is_none() && reader.nodes.has_unused_node() {
        return Err(ReadError::CutShort.at_line(lines.last_number()));
    }
    reader.finish(control)
}

/// The table that suits the file's rule.
enum Nodes {
    TwoState(NodeTable),
    ManyState(StateNodeTable),
}

impl Default for Nodes {
    fn default() -> Self {
        Self::TwoState(NodeTable::default())
    }
}

impl Nodes {
    /// The kind of table is settled by its first node.
    fn set_states(&mut self, states: States) {
        if self.count() == 0 {
            *self = if states.are_kept() {
                Self::ManyState(StateNodeTable::new(states))
            } else {
                Self::default()
            };
        }
        if let Self::TwoState(table) = self
            && !states.are_kept()
        {
            table.states = states;
        }
    }

    #[inline(always)]
    fn read_node(&mut self, line: &str) -> Result<(), ReadError> {
        match self {
            Self::TwoState(table) => table.read_node(line),
            Self::ManyState(table) => table.read_node(line),
        }
    }

    fn count(&self) -> usize {
        match self {
            Self::TwoState(table) => table.node_count(),
            Self::ManyState(table) => table.node_count(),
        }
    }

    fn has_unused_node(&self) -> bool {
        match self {
            Self::TwoState(table) => table.has_unused_node(),
            Self::ManyState(table) => table.has_unused_node(),
        }
    }

    fn finish(self, root: usize, control: &JobControl) -> Result<(Cells, Vec<Warning>), ReadError> {
        match self {
            Self::TwoState(table) => Ok((table.cells_of_root(root)?, table.warnings)),
            Self::ManyState(table) => Ok((table.cells_of_root(root, control)?, table.warnings)),
        }
    }
}

/// What has been read of a file so far.
#[derive(Default)]
struct Reader {
    /// Everything but the cells.
    pattern: Pattern,
    nodes: Nodes,
    declarations: Declarations,
    /// Whether the `[M2]` line has been read. Whatever stands above it is prose.
    has_header: bool,
    /// The node that the first `#FRAME` line names, in a file that holds a timeline.
    first_frame_root: Option<usize>,
    /// That frame's generation. The `#G` line gives that of the frame which was on show.
    first_frame_generation: Option<BigUint>,
    frame_count: usize,
}

impl Reader {
    #[inline(always)]
    fn read_line(&mut self, line: &str, rules: &mut RuleReader) -> Result<(), ReadError> {
        if has_tag(line, "[M2]") {
            // Lines that have been joined to this one would be lost with its remark.
            if line.contains('$') || line.contains("#R") {
                return Err(ReadError::BadNode { text: quoted(line) });
            }
            self.has_header = true;
        } else if let Some(directive) = line.strip_prefix('#') {
            if !is_table_comment(line, &self.pattern.rule) {
                self.read_directive(directive, rules)?;
            }
        } else if self.has_header {
            self.nodes.read_node(line)?;
        } else {
            self.pattern.notes.add_title(line);
        }
        Ok(())
    }

    /// Reads what follows the `#` of a line.
    fn read_directive(&mut self, directive: &str, rules: &mut RuleReader) -> Result<(), ReadError> {
        if let Some(text) = directive_value(directive, "R") {
            self.declarations.record()?;
            let (rule, states) = rules.read(text)?;
            self.pattern.rule = rule;
            self.nodes.set_states(states);
        } else if let Some(text) = directive_value(directive, "G") {
            self.declarations.record()?;
            self.pattern.generation = parse_generation(text)?;
        } else if let Some(timeline) = directive_value(directive, "FRAMES") {
            // This gives the number of frames, the first one's generation, and the step.
            self.declarations.record()?;
            let generation = timeline.split_whitespace().nth(1);
            self.first_frame_generation = generation.and_then(|text| parse_generation(text).ok());
        } else if let Some(frame) = directive_value(directive, "FRAME") {
            self.frame_count += 1;
            if self.first_frame_root.is_none() {
                self.first_frame_root = parse_frame_root(frame);
            }
        } else {
            self.pattern.notes.add_tagged(directive);
        }
        Ok(())
    }

    fn finish(self, control: &JobControl) -> Result<Loaded, ReadError> {
        let last_node = self.nodes.count();
        let frame_root = self.first_frame_root.filter(|&node| node <= last_node);
        let (cells, mut warnings) = self
            .nodes
            .finish(frame_root.unwrap_or(last_node), control)?;
        let mut pattern = self.pattern;
        pattern.cells = cells;
        if frame_root.is_some()
            && let Some(generation) = self.first_frame_generation
        {
            pattern.generation = generation;
        }
        if self.frame_count > 1 {
            let count = self.frame_count - 1;
            warnings.push(Warning::FramesIgnored { count });
        }
        Ok(Loaded::new(pattern, warnings))
    }
}

/// What follows `tag`, if a blank sets it off.
fn directive_value<'a>(directive: &'a str, tag: &str) -> Option<&'a str> {
    strip_tag(directive, tag).filter(|rest| rest.starts_with(is_blank))
}

/// A frame gives its own index, and then the number of its root.
fn parse_frame_root(frame: &str) -> Option<usize> {
    frame.split_whitespace().nth(1)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::ReadOptions;
    use crate::life::Cell;

    fn live_cells(text: &str) -> Result<Vec<Cell>, ReadError> {
        let control = JobControl::default();
        let mut rules = RuleReader::new(&ReadOptions::default(), &control);
        let loaded = read(text, &mut rules, &control)?;
        Ok(loaded.pattern.cells.to_vec())
    }

    #[test]
    fn nodes_of_level_one_hold_states() {
        let text = "[M2]\n#R LifeHistory\n1 1 2 0 3";
        assert_eq!(live_cells(text), Ok(vec![(-1, 0), (0, 1)]));
    }

    #[test]
    fn a_timeline_opens_at_its_first_frame() {
        let text = "[M2]\n*$\n#FRAME 0 1\n.*$\n#FRAME 1 2";
        assert_eq!(live_cells(text), Ok(vec![(-4, -3)]));
    }

    /// A file whose only cell is the top-left one of the root's quadrant number `quadrant`.
    fn one_cell_in_huge_root(quadrant: usize) -> String {
        let mut text = String::from("[M2]\n*$\n");
        for level in 4..70 {
            let previous_node = level - 3;
            text.push_str(&format!("{level} {previous_node} 0 0 0\n"));
        }
        let mut children = ["0"; 4];
        children[quadrant] = "67";
        format!("{text}70 {}", children.join(" "))
    }

    #[test]
    fn a_root_may_be_larger_than_the_plane_if_its_cells_are_not() {
        assert_eq!(live_cells(&one_cell_in_huge_root(3)), Ok(vec![(0, 1)]));
        assert_eq!(
            live_cells(&one_cell_in_huge_root(0)),
            Err(ReadError::OutOfRange)
        );
    }
}
