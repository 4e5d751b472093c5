//! A rule's truth table.

use super::{ALL_ALIVE, CENTRE};

const WORD_BITS: usize = 64;

/// The next state for each of the 512 neighbourhoods, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table([u64; 8]);

impl Table {
    /// The table in which a cell lives on in the neighbourhoods for which `lives` is true.
    pub fn from_fn(lives: impl Fn(usize) -> bool) -> Self {
        let mut words = [0u64; 8];
        for (index, word) in words.iter_mut().enumerate() {
            for bit in 0..WORD_BITS {
                let neighbourhood = index * WORD_BITS + bit;
                *word |= u64::from(lives(neighbourhood)) << bit;
            }
        }
        Self(words)
    }

    /// The table in which these numbers of `neighbours`, as bit sets, give birth and survival.
    pub(super) fn from_counts([birth, survival]: [u16; 2], neighbours: usize) -> Self {
        Self::from_fn(|neighbourhood| {
            let is_alive = neighbourhood & CENTRE != 0;
            let counts = if is_alive { survival } else { birth };
            let count = (neighbourhood & neighbours).count_ones();
            (counts >> count) & 1 == 1
        })
    }

    /// Whether the centre of `neighbourhood` is alive in the next generation.
    pub fn get(&self, neighbourhood: usize) -> bool {
        let word = self.0[neighbourhood / WORD_BITS];
        (word >> (neighbourhood % WORD_BITS)) & 1 == 1
    }

    /// The numbers of `neighbours` that give birth and survival, as bit sets, if nothing else
    /// matters.
    pub fn counts(&self, neighbours: usize) -> Option<[u16; 2]> {
        let mut birth = 0u16;
        let mut survival = 0u16;
        for neighbourhood in 0..=ALL_ALIVE {
            if !self.get(neighbourhood) {
                continue;
            }
            let count = (neighbourhood & neighbours).count_ones();
            if neighbourhood & CENTRE == 0 {
                birth |= 1 << count;
            } else {
                survival |= 1 << count;
            }
        }
        // Nothing else matters if the counts alone give the same table back.
        let counts = [birth, survival];
        if Self::from_counts(counts, neighbours) == *self {
            Some(counts)
        } else {
            None
        }
    }

    /// The table that takes live cells for dead ones, and dead cells for live ones.
    pub(super) fn with_inverted_input(self) -> Self {
        Self::from_fn(|neighbourhood| self.get(neighbourhood ^ ALL_ALIVE))
    }

    /// The table that always gives the opposite state.
    pub(super) fn with_inverted_output(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
