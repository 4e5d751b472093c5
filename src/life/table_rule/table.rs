//! Reads a `@TABLE` section: its settings, its variables and its transitions.

use rustc_hash::FxHashMap;

use super::neighbourhood::Symmetry;
use super::sections::{self, Line, Section, leading_number, trim_blanks, words};
use super::state_set::{SetId, StateSet, StateSets};
use super::{TableError, TableNeighbourhood};
use crate::job_control::JobControl;
use crate::text::quoted;

/// The most transitions, once bound variables and turns are written out. The largest table that
/// comes with Golly has about 3,500.
const MAX_TRANSITIONS: usize = 500_000;
/// The most variables, which keeps them within some tens of megabytes.
const MAX_VARIABLES: usize = 100_000;
/// With more states than this, a digit can't stand for each, and commas can't be left out.
const MAX_STATES_WITHOUT_COMMAS: usize = 10;

/// A table with no variables left in it. The first transition that matches a cell gives its next
/// state, and a cell that none matches stays as it is.
pub struct Table {
    pub state_count: usize,
    pub neighbourhood: TableNeighbourhood,
    /// Whether a transition matches its neighbours in any order. Each then has them sorted. Every
    /// other symmetry is written out in `transitions`.
    pub is_permuted: bool,
    pub sets: StateSets,
    pub transitions: Vec<Transition>,
}

/// The states that each cell must be in, and what the middle cell then becomes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Transition {
    /// In the order of [`TableNeighbourhood::cells`]. Any further entries are unused.
    pub inputs: [SetId; 9],
    pub output: u8,
}

impl Table {
    pub fn parse(section: Section<'_>, control: &JobControl) -> Result<Self, TableError> {
        let mut settings = Settings::default();
        let mut reader: Option<Reader<'_>> = None;
        for line in section.lines() {
            if control.is_cancelled() {
                return Err(TableError::Cancelled);
            }
            let at_line = |error: TableError| error.at_line(line.number);
            if settings.read(line, reader.is_some()).map_err(at_line)? {
                continue;
            }
            let started = match &mut reader {
                Some(started) => started,
                unstarted => unstarted.insert(settings.reader().map_err(at_line)?),
            };
            started.read(line.text).map_err(at_line)?;
        }
        let at_header = |error: TableError| error.at_line(section.header_line);
        let reader = match reader {
            Some(reader) => reader,
            None => settings.reader().map_err(at_header)?,
        };
        // As in Golly, the last symmetry that is named holds for the whole table.
        let line = settings.symmetries().map_err(at_header)?;
        let symmetry = reader
            .neighbourhood
            .parse_symmetry(line.text)
            .map_err(|error| error.at_line(line.number))?;
        reader.finish(symmetry)
    }

    /// The number of cells that a transition looks at, with the middle one.
    pub fn cell_count(&self) -> usize {
        self.neighbourhood.cells().len()
    }
}

/// The `name:value` lines that have been read so far.
#[derive(Default)]
struct Settings<'a> {
    state_count: Option<usize>,
    neighbourhood: Option<TableNeighbourhood>,
    /// Its meaning depends on the neighbourhood, which may be given later.
    symmetries: Option<Line<'a>>,
}

impl<'a> Settings<'a> {
    /// Returns whether `line` is a setting. `are_in_use` once there is a variable or a transition.
    fn read(&mut self, line: Line<'a>, are_in_use: bool) -> Result<bool, TableError> {
        let Some((name, value)) = line.text.split_once([':', '=']) else {
            return Ok(false);
        };
        let value = trim_blanks(value);
        match trim_blanks(name).to_ascii_lowercase().as_str() {
            "n_states" => {
                let state_count = Some(sections::state_count("n_states", value)?);
                if are_in_use && state_count != self.state_count {
                    return Err(TableError::LateSetting {
                        setting: "n_states",
                    });
                }
                self.state_count = state_count;
            }
            "neighborhood" | "neighbourhood" => {
                let neighbourhood = Some(TableNeighbourhood::parse(value)?);
                if are_in_use && neighbourhood != self.neighbourhood {
                    return Err(TableError::LateSetting {
                        setting: "neighborhood",
                    });
                }
                self.neighbourhood = neighbourhood;
            }
            "symmetries" => {
                self.symmetries = Some(Line {
                    text: value,
                    ..line
                })
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn symmetries(&self) -> Result<Line<'a>, TableError> {
        self.symmetries.ok_or(TableError::MissingSetting {
            setting: "symmetries",
        })
    }

    /// A reader for the lines that follow the settings, if none of those is missing.
    fn reader(&self) -> Result<Reader<'a>, TableError> {
        let state_count = self.state_count.ok_or(TableError::MissingSetting {
            setting: "n_states",
        })?;
        let neighbourhood = self.neighbourhood.ok_or(TableError::MissingSetting {
            setting: "neighborhood",
        })?;
        self.symmetries()?;
        Ok(Reader {
            state_count,
            neighbourhood,
            sets: StateSets::new(state_count),
            variables: FxHashMap::default(),
            transitions: Vec::new(),
        })
    }
}

struct Variable {
    /// In the order of the file, each once.
    states: Vec<u8>,
    set: SetId,
}

/// Reads variables and transitions.
struct Reader<'a> {
    state_count: usize,
    neighbourhood: TableNeighbourhood,
    sets: StateSets,
    variables: FxHashMap<&'a str, Variable>,
    transitions: Vec<Transition>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, text: &'a str) -> Result<(), TableError> {
        let first_word = words(text, &[]).next().unwrap_or_default();
        if first_word.eq_ignore_ascii_case("var") {
            self.read_variable(text)
        } else {
            self.read_transition(text)
        }
    }

    /// Reads `var a={0,1,b}`. Files leave out the `=` or the braces, and define a name again.
    fn read_variable(&mut self, text: &'a str) -> Result<(), TableError> {
        let mut entries = words(text, &['=', '{', ',', '}']).skip(1);
        let name = entries.next().ok_or(TableError::BadVariable)?;
        let mut states = Vec::new();
        let mut set = StateSet::default();
        for entry in entries {
            if self.sets.get(self.set_of(entry)?).is_subset_of(set) {
                continue;
            }
            for state in self.states_of(entry)? {
                if !states.contains(&state) {
                    states.push(state);
                    set.insert(state);
                }
            }
        }
        if states.is_empty() {
            return Err(TableError::BadVariable);
        }
        if self.variables.len() >= MAX_VARIABLES {
            return Err(TableError::TooComplex);
        }
        let set = self.sets.add(set);
        self.variables.insert(name, Variable { states, set });
        Ok(())
    }

    /// Adds a transition for each way to give values to the line's bound variables, which are
    /// those that it has more than once.
    ///
    /// Under a symmetry, two of those transitions can match one cell and give different results,
    /// so their order matters. It is Golly's: each variable goes through its states as they are
    /// listed, and the variable whose name sorts first changes fastest.
    fn read_transition(&mut self, text: &str) -> Result<(), TableError> {
        let entries = self.split_transition(text)?;
        let output_index = entries.len() - 1;
        let mut sets = Vec::new();
        let mut bound = Vec::new();
        for (index, &entry) in entries.iter().enumerate() {
            sets.push(self.set_of(entry)?);
            if let Some(variable) = self.variables.get(entry)
                && entries[..index].contains(&entry)
            {
                bound.push((entry, variable.states.as_slice()));
            }
        }
        bound.sort_unstable();
        bound.dedup();

        let result = entries[output_index];
        let is_one_state = (sets[output_index] as usize) < self.state_count;
        if !is_one_state && !entries[..output_index].contains(&result) {
            return Err(TableError::UnboundResult {
                text: quoted(result),
            });
        }
        let count = bound.iter().fold(1_usize, |count, (_, states)| {
            count.saturating_mul(states.len())
        });
        if count > MAX_TRANSITIONS - self.transitions.len() {
            return Err(TableError::TooComplex);
        }

        for combination in 0..count {
            let mut digits = combination;
            for &(name, states) in &bound {
                let state = states[digits % states.len()];
                digits /= states.len();
                for (set, &entry) in sets.iter_mut().zip(&entries) {
                    if entry == name {
                        *set = SetId::from(state);
                    }
                }
            }
            let mut inputs = [0; 9];
            inputs[..output_index].copy_from_slice(&sets[..output_index]);
            let output = sets[output_index] as u8;
            self.transitions.push(Transition { inputs, output });
        }
        Ok(())
    }

    /// An entry for each cell and one for the result. As in Golly, what follows them is ignored.
    fn split_transition<'t>(&self, text: &'t str) -> Result<Vec<&'t str>, TableError> {
        let wanted = self.neighbourhood.cells().len() + 1;
        let first = words(text, &[',']).next().unwrap_or_default();
        let is_run_of_digits = self.state_count <= MAX_STATES_WITHOUT_COMMAS
            && !text.contains(',')
            && first.len() > 1
            && first.bytes().all(|byte| byte.is_ascii_digit());
        let entries: Vec<&str> = if is_run_of_digits {
            first.split_inclusive(|_: char| true).take(wanted).collect()
        } else {
            words(text, &[',']).take(wanted).collect()
        };
        if entries.len() < wanted {
            return Err(TableError::EntryCount {
                found: entries.len(),
                wanted,
            });
        }
        Ok(entries)
    }

    fn set_of(&self, entry: &str) -> Result<SetId, TableError> {
        match self.variables.get(entry) {
            Some(variable) => Ok(variable.set),
            None => self.state(entry).map(SetId::from),
        }
    }

    fn states_of(&self, entry: &str) -> Result<Vec<u8>, TableError> {
        match self.variables.get(entry) {
            Some(variable) => Ok(variable.states.clone()),
            None => Ok(vec![self.state(entry)?]),
        }
    }

    fn state(&self, entry: &str) -> Result<u8, TableError> {
        match leading_number(entry) {
            Some(state) if state < self.state_count => Ok(state as u8),
            Some(_) => Err(TableError::StateOutOfRange {
                text: quoted(entry),
                highest: self.state_count - 1,
            }),
            None => Err(TableError::UnknownWord {
                text: quoted(entry),
            }),
        }
    }

    /// Writes out the turns and mirror images of each transition.
    fn finish(self, symmetry: Symmetry) -> Result<Table, TableError> {
        let cell_count = self.neighbourhood.cells().len();
        let mut transitions = Vec::new();
        for mut transition in self.transitions {
            match symmetry {
                Symmetry::Permute => {
                    transition.inputs[1..cell_count].sort_unstable();
                    transitions.push(transition);
                }
                Symmetry::Turns { count, is_mirrored } => {
                    transitions.extend(images(transition, cell_count, count, is_mirrored));
                }
            }
            if transitions.len() > MAX_TRANSITIONS {
                return Err(TableError::TooComplex);
            }
        }
        Ok(Table {
            state_count: self.state_count,
            neighbourhood: self.neighbourhood,
            is_permuted: symmetry == Symmetry::Permute,
            sets: self.sets,
            transitions,
        })
    }
}

/// The different transitions that come of turning one, and of mirroring it if that is asked for.
fn images(
    mut transition: Transition,
    cell_count: usize,
    turns: usize,
    is_mirrored: bool,
) -> Vec<Transition> {
    let mut images = Vec::new();
    for _ in 0..turns {
        transition.inputs[1..cell_count].rotate_left((cell_count - 1) / turns);
        let mut other = transition;
        if is_mirrored {
            // The first neighbour is north, which stays where it is.
            other.inputs[2..cell_count].reverse();
        }
        for image in [transition, other] {
            if !images.contains(&image) {
                images.push(image);
            }
        }
    }
    images
}
