//! Sets of states, which are what a table asks of each cell.

use rustc_hash::FxHashMap;

/// Any set of the states from 0 to 255.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct StateSet([u64; 4]);

impl StateSet {
    pub fn insert(&mut self, state: u8) {
        self.0[usize::from(state / 64)] |= 1 << (state % 64);
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn is_subset_of(self, other: Self) -> bool {
        self.without(other).is_empty()
    }

    /// The states in ascending order.
    pub fn states(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(word, mut bits)| {
            std::iter::from_fn(move || {
                if bits == 0 {
                    return None;
                }
                let bit = bits.trailing_zeros() as usize;
                bits &= bits - 1;
                Some(word * 64 + bit)
            })
        })
    }
}

impl FromIterator<u8> for StateSet {
    fn from_iter<I: IntoIterator<Item = u8>>(states: I) -> Self {
        let mut set = Self::default();
        for state in states {
            set.insert(state);
        }
        set
    }
}

/// The number of a set in [`StateSets`]. The set of a single state has that state's number.
pub type SetId = u32;

/// The different sets that one table uses, each with a number.
#[derive(Default)]
pub struct StateSets {
    sets: Vec<StateSet>,
    ids: FxHashMap<StateSet, SetId>,
    all: SetId,
}

impl StateSets {
    pub fn new(state_count: usize) -> Self {
        let states = (0..=u8::MAX).take(state_count);
        let mut sets = Self::default();
        for state in states.clone() {
            sets.add(StateSet::from_iter([state]));
        }
        sets.all = sets.add(states.collect());
        sets
    }

    pub fn add(&mut self, set: StateSet) -> SetId {
        *self.ids.entry(set).or_insert_with(|| {
            self.sets.push(set);
            (self.sets.len() - 1) as SetId
        })
    }

    pub fn get(&self, id: SetId) -> StateSet {
        self.sets[id as usize]
    }

    /// The set of all the rule's states.
    pub fn all(&self) -> SetId {
        self.all
    }
}
