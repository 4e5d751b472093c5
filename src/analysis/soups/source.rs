//! Makes the soups of a search, each from the seed and its own number alone.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

use super::patch::Patch;
use super::symmetry::SoupSymmetry;
use crate::analysis::two_state::TwoState;
use crate::life::{Cells, LifeRule, Pattern, Rule};
use crate::text::{UserMessage, msg};

/// Which soups a search runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoupSource {
    /// It is on the endless plane.
    pub rule: LifeRule,
    pub symmetry: SoupSymmetry,
    pub seed: u64,
}

impl SoupSource {
    /// Fails for a rule with more states, a wider range or edges. History counts as its base rule.
    pub fn new(rule: &Rule, symmetry: SoupSymmetry, seed: u64) -> Result<Self, UserMessage> {
        let Ok(board) = TwoState::of(&Cells::default(), rule) else {
            return Err(msg!("hunt-two-states-only"));
        };
        if !rule.topology.is_endless() {
            return Err(msg!("hunt-endless-only"));
        }
        Ok(Self {
            rule: board.rule,
            symmetry,
            seed,
        })
    }

    /// Soup number `index`, counting from 0.
    pub fn pattern(&self, index: u64) -> Pattern {
        let corner = self.symmetry.template().area.corner();
        Pattern {
            rule: self.rule.into(),
            ..Pattern::of(self.patch(index).cells(corner).collect())
        }
    }

    /// Players share seeds, so this uses only the generator's raw output, which rand promises not to
    /// change.
    pub(super) fn patch(&self, index: u64) -> Patch {
        // The seed is scrambled first, or seed 2 would have the soups of seed 1, one place earlier.
        let first_key = Xoshiro256PlusPlus::seed_from_u64(self.seed).next_u64();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(first_key.wrapping_add(index));
        let image_sets = &self.symmetry.template().image_sets;
        let mut patch = Patch::EMPTY;
        for sets in image_sets.chunks(u64::BITS as usize) {
            let mut bits = random.next_u64();
            for images in sets {
                for &(x, y) in images {
                    patch.rows[y as usize] |= ((bits & 1) as u32) << x;
                }
                bits >>= 1;
            }
        }
        patch
    }
}
