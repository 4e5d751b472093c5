//! Reads a `@TREE` section.
//!
//! After three settings, each line is a node: its height, and then a child for each state. The
//! children of a node of height 1 are states. Those of any other are nodes of the height below,
//! numbered from 0 in the order of the file. The last node is the root.

use super::diagram::Diagram;
use super::neighbourhood::MIDDLE;
use super::sections::{self, Section, leading_number, trim_blanks, words};
use super::{TableError, TableNeighbourhood};
use crate::job_control::JobControl;
use crate::text::quoted;

/// The order in which a tree reads a 3x3 square: the corners, the sides, and the middle.
const MOORE_CELLS: &[usize] = &[0, 2, 6, 8, 1, 3, 5, 7, MIDDLE];
const VON_NEUMANN_CELLS: &[usize] = &[1, 3, 5, 7, MIDDLE];

pub fn parse(
    section: Section<'_>,
    control: &JobControl,
) -> Result<(TableNeighbourhood, Diagram), TableError> {
    let mut lines = section.lines().peekable();
    let mut settings = Settings::default();
    let mut last_line = section.header_line;
    while let Some(line) = lines.next_if(|line| line.text.contains('=')) {
        settings
            .read(line.text)
            .map_err(|error| error.at_line(line.number))?;
        last_line = line.number;
    }
    let missing = |setting| TableError::MissingSetting { setting }.at_line(last_line + 1);
    let state_count = settings.state_count.ok_or_else(|| missing("num_states"))?;
    let neighbourhood = settings
        .neighbourhood
        .ok_or_else(|| missing("num_neighbors"))?;
    let node_count = settings.node_count.ok_or_else(|| missing("num_nodes"))?;

    let mut reader = NodeReader::new(state_count, neighbourhood);
    for line in lines {
        if control.is_cancelled() {
            return Err(TableError::Cancelled);
        }
        reader
            .read(line.text)
            .map_err(|error| error.at_line(line.number))?;
        last_line = line.number;
    }
    let diagram = reader
        .finish(node_count)
        .map_err(|error| error.at_line(last_line))?;
    Ok((neighbourhood, diagram))
}

/// The `name=value` lines that have been read so far.
#[derive(Default)]
struct Settings {
    state_count: Option<usize>,
    neighbourhood: Option<TableNeighbourhood>,
    node_count: Option<usize>,
}

impl Settings {
    fn read(&mut self, text: &str) -> Result<(), TableError> {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        let value = trim_blanks(value);
        let bad = |setting: &'static str, allowed: &str| TableError::BadSetting {
            setting,
            text: quoted(value),
            allowed: allowed.to_owned(),
        };
        match trim_blanks(name).to_ascii_lowercase().as_str() {
            "num_states" => self.state_count = Some(sections::state_count("num_states", value)?),
            "num_neighbors" | "num_neighbours" => {
                self.neighbourhood = match leading_number(value) {
                    Some(4) => Some(TableNeighbourhood::VonNeumann),
                    Some(8) => Some(TableNeighbourhood::Moore),
                    _ => return Err(bad("num_neighbors", "4, 8")),
                };
            }
            "num_nodes" => {
                let count = leading_number(value).ok_or_else(|| bad("num_nodes", "1, 2, 3…"))?;
                self.node_count = Some(count);
            }
            _ => return Err(TableError::BadNode { text: quoted(text) }),
        }
        Ok(())
    }
}

/// Where a node of the file is in the diagram.
#[derive(Clone, Copy)]
struct Place {
    level: usize,
    node: u32,
}

struct NodeReader {
    diagram: Diagram,
    /// By the nodes' numbers in the file.
    places: Vec<Place>,
}

impl NodeReader {
    fn new(state_count: usize, neighbourhood: TableNeighbourhood) -> Self {
        let cells = match neighbourhood {
            TableNeighbourhood::VonNeumann => VON_NEUMANN_CELLS,
            _ => MOORE_CELLS,
        };
        let levels = vec![Vec::new(); cells.len()];
        Self {
            diagram: Diagram {
                state_count,
                cells,
                levels,
            },
            places: Vec::new(),
        }
    }

    fn read(&mut self, text: &str) -> Result<(), TableError> {
        let bad_node = || TableError::BadNode { text: quoted(text) };
        let numbers = words(text, &[])
            .map(leading_number)
            .collect::<Option<Vec<usize>>>()
            .ok_or_else(bad_node)?;
        let wanted = self.diagram.state_count + 1;
        if numbers.len() != wanted {
            return Err(TableError::EntryCount {
                found: numbers.len(),
                wanted,
            });
        }
        let height = numbers[0];
        let level_count = self.diagram.levels.len();
        if !(1..=level_count).contains(&height) {
            return Err(bad_node());
        }
        let level = level_count - height;
        let node = self.diagram.node_count(level) as u32;
        for &number in &numbers[1..] {
            let child = if height == 1 {
                self.state(number)?
            } else {
                self.node_in(level + 1, number)?
            };
            self.diagram.levels[level].push(child);
        }
        self.places.push(Place { level, node });
        Ok(())
    }

    fn state(&self, number: usize) -> Result<u32, TableError> {
        let highest = self.diagram.state_count - 1;
        if number > highest {
            let text = number.to_string().into();
            return Err(TableError::StateOutOfRange { text, highest });
        }
        Ok(number as u32)
    }

    fn node_in(&self, level: usize, number: usize) -> Result<u32, TableError> {
        match self.places.get(number) {
            Some(place) if place.level == level => Ok(place.node),
            _ => Err(TableError::BadChild { node: number }),
        }
    }

    fn finish(self, node_count: usize) -> Result<Diagram, TableError> {
        if self.places.len() != node_count {
            return Err(TableError::NodeCount {
                found: self.places.len(),
                wanted: node_count,
            });
        }
        if self.places.last().is_none_or(|place| place.level != 0) {
            return Err(TableError::NoRoot);
        }
        Ok(self.diagram)
    }
}
