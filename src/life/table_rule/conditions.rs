//! What a transition still asks of the cells that have not been read yet.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::state_set::{SetId, StateSet, StateSets};

/// The number of a condition in [`Conditions`]. Equal conditions have equal numbers.
pub type ConditionId = u32;

/// The condition with no cells left to ask about.
const MET: ConditionId = 0;

/// One way in which a condition can take the next cell.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The states that are taken this way.
    pub states: StateSet,
    /// What is asked of the cells after that.
    pub rest: ConditionId,
}

#[derive(Clone, Copy)]
struct Link {
    first: SetId,
    rest: ConditionId,
    /// Whether every set from here on holds every state.
    is_certain: bool,
}

/// Conditions are lists of sets of states, one set for each unread cell. They are kept as linked
/// lists that share their tails, so two transitions that end alike end in the same condition.
pub struct Conditions<'a> {
    sets: &'a StateSets,
    links: Vec<Link>,
    ids: FxHashMap<(SetId, ConditionId), ConditionId>,
    unordered_choices: FxHashMap<ConditionId, Rc<[Choice]>>,
}

impl<'a> Conditions<'a> {
    pub fn new(sets: &'a StateSets) -> Self {
        let met = Link {
            first: sets.all(),
            rest: MET,
            is_certain: true,
        };
        Self {
            sets,
            links: vec![met],
            ids: FxHashMap::default(),
            unordered_choices: FxHashMap::default(),
        }
    }

    /// Every condition's number is below this.
    pub fn count(&self) -> usize {
        self.links.len()
    }

    pub fn add(&mut self, sets: &[SetId]) -> ConditionId {
        self.prepend(sets, MET)
    }

    fn prepend(&mut self, sets: &[SetId], tail: ConditionId) -> ConditionId {
        let mut rest = tail;
        for &first in sets.iter().rev() {
            let is_certain = first == self.sets.all() && self.is_certain(rest);
            let link = Link {
                first,
                rest,
                is_certain,
            };
            rest = *self.ids.entry((first, rest)).or_insert_with(|| {
                self.links.push(link);
                (self.links.len() - 1) as ConditionId
            });
        }
        rest
    }

    /// Whether the condition is met whatever the unread cells hold.
    pub fn is_certain(&self, condition: ConditionId) -> bool {
        self.links[condition as usize].is_certain
    }

    /// The only choice where order matters: the next cell must be in the first set.
    pub fn ordered_choice(&self, condition: ConditionId) -> Choice {
        let link = self.links[condition as usize];
        Choice {
            states: self.sets.get(link.first),
            rest: link.rest,
        }
    }

    /// The choices under `permute`, where the next cell may use up any set that holds its state.
    ///
    /// Of two such sets, one within the other, only the smaller is offered. That loses no match,
    /// since any later cell that fits the smaller fits the larger too. Most conditions are then
    /// left with one choice for each state.
    pub fn unordered_choices(&mut self, condition: ConditionId) -> Rc<[Choice]> {
        if let Some(known) = self.unordered_choices.get(&condition) {
            return Rc::clone(known);
        }
        let links = self.links_of(condition);
        let ids: Vec<SetId> = links.iter().map(|link| link.first).collect();
        let mut choices = Vec::new();
        for (index, link) in links.iter().enumerate() {
            if ids[..index].contains(&link.first) {
                continue;
            }
            let whole = self.sets.get(link.first);
            let states = ids
                .iter()
                .map(|&id| self.sets.get(id))
                .filter(|&other| other != whole && other.is_subset_of(whole))
                .fold(whole, StateSet::without);
            if !states.is_empty() {
                let rest = self.prepend(&ids[..index], link.rest);
                choices.push(Choice { states, rest });
            }
        }
        let choices: Rc<[Choice]> = choices.into();
        self.unordered_choices
            .insert(condition, Rc::clone(&choices));
        choices
    }

    fn links_of(&self, mut condition: ConditionId) -> Vec<Link> {
        let mut links = Vec::new();
        while condition != MET {
            let link = self.links[condition as usize];
            links.push(link);
            condition = link.rest;
        }
        links
    }
}
