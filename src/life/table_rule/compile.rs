//! Turns a table into a decision diagram.
//!
//! The diagram reads one cell at each level, starting with the middle one. On the way down we keep
//! the list of *candidates*: the transitions that fit the cells read so far, in the table's order,
//! each cut down to what it still asks of the unread cells. When all the cells have been read, the
//! first candidate gives the result.
//!
//! That alone would visit every neighbourhood. Three things keep it small:
//!
//! - The list is all that matters of the path so far, so a list that has been seen before gives
//!   the same node again. Lists are first simplified, so that more of them are equal.
//! - States that no candidate tells apart share one child, which is worked out once.
//! - Nodes with the same children are stored once.
//!
//! `permute` needs no list of permutations. A candidate just keeps the sets that no neighbour has
//! used up yet, and so the diagram counts the neighbours.

use rustc_hash::FxHashMap;

use super::TableError;
use super::conditions::{Choice, ConditionId, Conditions};
use super::diagram::Diagram;
use super::state_set::{SetId, StateSet};
use super::table::Table;
use crate::job_control::JobControl;

/// The work of an allocation and a look-up in a hash map. The unit is about the time to handle one
/// candidate or to write one child: some nanoseconds, and some bytes that may be kept.
const LOOKUP_WORK: usize = 16;

/// A transition that may yet match.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Candidate {
    condition: ConditionId,
    output: u8,
}

/// Fails with [`TableError::TooComplex`] once it has done `max_work` (see [`LOOKUP_WORK`]).
pub fn compile(
    table: &Table,
    max_work: usize,
    control: &JobControl,
) -> Result<Diagram, TableError> {
    let cell_count = table.cell_count();
    let mut compiler = Compiler {
        table,
        control,
        work_left: max_work,
        conditions: Conditions::new(&table.sets),
        last_seen: Vec::new(),
        list_count: 0,
        nodes_by_candidates: FxHashMap::default(),
        nodes_by_children: vec![FxHashMap::default(); cell_count],
        levels: vec![Vec::new(); cell_count],
    };
    let mut candidates = Vec::new();
    for transition in &table.transitions {
        candidates.push(compiler.candidate(&transition.inputs, transition.output)?);
    }
    // A cell that nothing matches stays as it is. With these, no list is ever empty.
    for state in (0..=u8::MAX).take(table.state_count) {
        let mut inputs = [table.sets.all(); 9];
        inputs[0] = SetId::from(state);
        candidates.push(compiler.candidate(&inputs, state)?);
    }
    compiler.node(candidates, 0)?;
    Ok(Diagram {
        state_count: table.state_count,
        cells: table.neighbourhood.cells(),
        levels: compiler.levels,
    })
}

struct Compiler<'a> {
    table: &'a Table,
    control: &'a JobControl,
    work_left: usize,
    conditions: Conditions<'a>,
    /// For each condition, the `list_count` of the last list that had it.
    last_seen: Vec<usize>,
    /// How many lists have been simplified.
    list_count: usize,
    /// One map serves all levels, since a condition's length gives its level.
    nodes_by_candidates: FxHashMap<Vec<Candidate>, u32>,
    /// A map for each level.
    nodes_by_children: Vec<FxHashMap<Vec<u32>, u32>>,
    /// See [`Diagram::levels`].
    levels: Vec<Vec<u32>>,
}

impl Compiler<'_> {
    fn spend(&mut self, work: usize) -> Result<(), TableError> {
        if self.control.is_cancelled() {
            return Err(TableError::Cancelled);
        }
        self.work_left = self
            .work_left
            .checked_sub(work)
            .ok_or(TableError::TooComplex)?;
        Ok(())
    }

    fn candidate(&mut self, inputs: &[SetId; 9], output: u8) -> Result<Candidate, TableError> {
        self.spend(2 * LOOKUP_WORK)?;
        let condition = self.conditions.add(&inputs[..self.table.cell_count()]);
        Ok(Candidate { condition, output })
    }

    /// The node of `level` that decides between `candidates`. Below the last level, the result.
    fn node(&mut self, mut candidates: Vec<Candidate>, level: usize) -> Result<u32, TableError> {
        self.spend(LOOKUP_WORK + candidates.len())?;
        if level == self.levels.len() {
            return Ok(u32::from(candidates[0].output));
        }
        self.simplify(&mut candidates);
        if let Some(&known) = self.nodes_by_candidates.get(&candidates) {
            return Ok(known);
        }
        let choices = self.choices(&candidates, level)?;
        let mut children = vec![0; self.table.state_count];
        for class in self.classes(&choices)? {
            let remaining = choices
                .iter()
                .filter(|(choice, _)| class.is_subset_of(choice.states))
                .map(|&(choice, output)| Candidate {
                    condition: choice.rest,
                    output,
                })
                .collect();
            let child = self.node(remaining, level + 1)?;
            for state in class.states() {
                children[state] = child;
            }
        }
        self.spend(children.len())?;
        let node = self.add_node(children, level);
        candidates.shrink_to_fit();
        self.nodes_by_candidates.insert(candidates, node);
        Ok(node)
    }

    /// Shortens and orders a list without changing the result that it gives.
    fn simplify(&mut self, candidates: &mut Vec<Candidate>) {
        // Nothing after a certain match is reached. Those just before it with the same result make
        // no difference either.
        let certain = candidates
            .iter()
            .position(|candidate| self.conditions.is_certain(candidate.condition));
        if let Some(index) = certain {
            let last = candidates[index];
            let differing = candidates[..index]
                .iter()
                .rposition(|candidate| candidate.output != last.output);
            candidates.truncate(differing.map_or(0, |position| position + 1));
            candidates.push(last);
        }

        // Of two with the same condition, the second is never reached.
        self.list_count += 1;
        self.last_seen.resize(self.conditions.count(), 0);
        candidates.retain(|candidate| {
            let last_seen = &mut self.last_seen[candidate.condition as usize];
            std::mem::replace(last_seen, self.list_count) != self.list_count
        });

        // The order within a run that has one result doesn't matter.
        for run in candidates.chunk_by_mut(|first, second| first.output == second.output) {
            run.sort_unstable_by_key(|candidate| candidate.condition);
        }
    }

    /// Every way in which a candidate can take the cell of `level`, with that candidate's result.
    fn choices(
        &mut self,
        candidates: &[Candidate],
        level: usize,
    ) -> Result<Vec<(Choice, u8)>, TableError> {
        // The middle cell is read first, and is never permuted.
        let is_ordered = level == 0 || !self.table.is_permuted;
        let mut choices = Vec::with_capacity(candidates.len());
        for &Candidate { condition, output } in candidates {
            if is_ordered {
                choices.push((self.conditions.ordered_choice(condition), output));
            } else {
                let count_before = self.conditions.count();
                let unordered = self.conditions.unordered_choices(condition);
                let added = self.conditions.count() - count_before;
                self.spend(unordered.len() + added * LOOKUP_WORK)?;
                choices.extend(unordered.iter().map(|&choice| (choice, output)));
            }
        }
        Ok(choices)
    }

    /// Splits the states into the fewest classes such that each choice takes all of a class or
    /// none of it.
    fn classes(&mut self, choices: &[(Choice, u8)]) -> Result<Vec<StateSet>, TableError> {
        let sets = &self.table.sets;
        let mut classes = vec![sets.get(sets.all())];
        let mut split_off = Vec::new();
        for (choice, _) in choices {
            // Comparing two sets is quicker than the unit of work.
            self.spend(1 + classes.len() / 2)?;
            for class in &mut classes {
                let inside = class.intersection(choice.states);
                if !inside.is_empty() && inside != *class {
                    *class = class.without(inside);
                    split_off.push(inside);
                }
            }
            classes.append(&mut split_off);
        }
        Ok(classes)
    }

    fn add_node(&mut self, children: Vec<u32>, level: usize) -> u32 {
        let nodes = &mut self.nodes_by_children[level];
        if let Some(&known) = nodes.get(&children) {
            return known;
        }
        let node = nodes.len() as u32;
        self.levels[level].extend_from_slice(&children);
        nodes.insert(children, node);
        node
    }
}
