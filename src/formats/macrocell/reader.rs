//! Reads the lines of a macrocell file, and hands those that are nodes to the node table.

use super::nodes::NodeTable;
use crate::formats::declarations::{Declarations, parse_generation};
use crate::formats::lines::{Lines, has_tag, is_blank, strip_tag};
use crate::formats::states::parse_rule_and_states;
use crate::formats::{Loaded, ReadError};
use crate::job_control::JobControl;
use crate::life::Pattern;

pub fn read(text: &str, control: &JobControl) -> Result<Loaded, ReadError> {
    let mut reader = Reader::default();
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next_non_empty(control)? {
        reader
            .read_line(line.text)
            .map_err(|error| error.at_line(line.number))?;
    }
    // Every node but the root is part of a later one, unless the later ones are missing. A file
    // with frames is exempt, since it has a root for each.
    if reader.first_frame_root.is_none() && reader.nodes.has_unused_node() {
        return Err(ReadError::CutShort.at_line(lines.last_number()));
    }
    reader.finish()
}

/// What has been read of a file so far.
#[derive(Default)]
struct Reader {
    /// Everything but the cells.
    pattern: Pattern,
    nodes: NodeTable,
    declarations: Declarations,
    /// Whether the `[M2]` line has been read. Whatever stands above it is prose.
    has_header: bool,
    /// The node that the first `#FRAME` line names, in a file that holds a timeline.
    first_frame_root: Option<usize>,
}

impl Reader {
    #[inline(always)]
    fn read_line(&mut self, line: &str) -> Result<(), ReadError> {
        if has_tag(line, "[M2]") {
            self.has_header = true;
        } else if let Some(directive) = line.strip_prefix('#') {
            self.read_directive(directive)?;
        } else if self.has_header {
            self.nodes.read_node(line)?;
        } else {
            self.pattern.notes.add_title(line);
        }
        Ok(())
    }

    /// Reads what follows the `#` of a line.
    fn read_directive(&mut self, directive: &str) -> Result<(), ReadError> {
        if let Some(text) = directive_value(directive, "R") {
            self.declarations.record()?;
            let (rule, states) = parse_rule_and_states(text)?;
            self.pattern.rule = rule;
            self.nodes.states = states;
        } else if let Some(text) = directive_value(directive, "G") {
            self.declarations.record()?;
            self.pattern.generation = parse_generation(text)?;
        } else if let Some(frame) = directive_value(directive, "FRAME") {
            if self.first_frame_root.is_none() {
                self.first_frame_root = parse_frame_root(frame);
            }
        } else {
            self.pattern.notes.add_tagged(directive);
        }
        Ok(())
    }

    fn finish(self) -> Result<Loaded, ReadError> {
        let last_node = self.nodes.node_count();
        let root = match self.first_frame_root {
            Some(node) if node <= last_node => node,
            _ => last_node,
        };
        let mut pattern = self.pattern;
        pattern.cells = self.nodes.cells_of_root(root)?;
        Ok(Loaded {
            pattern,
            warnings: self.nodes.warnings,
        })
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
    use crate::life::Cell;

    fn live_cells(text: &str) -> Result<Vec<Cell>, ReadError> {
        let loaded = read(text, &JobControl::default())?;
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
