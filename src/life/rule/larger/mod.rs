//! Larger than Life: rules that add up the live cells within a range of up to 500.
//!
//! The sum decides whether a dead cell is born and whether a live one survives. The same family is
//! also called HROT, for higher-range outer-totalistic, when the sums are given as lists.
//!
//! # Rules with B0
//!
//! These are emulated as on the 3x3 neighbourhood: a generation whose background is alive is stored
//! inverted. Inverting every cell turns a sum `s` into `full - s`, where `full` is the sum of a
//! neighbourhood that is all alive, so the true sum can be had from the stored one.

mod neighbourhood;
mod spelling;
mod sums;

use std::fmt;
use std::ops::RangeInclusive;

pub use neighbourhood::WeightedRun;
pub use spelling::is_larger_notation;

use self::neighbourhood::Neighbourhood;
use self::sums::Sums;
use super::MAX_STATES;
use super::error::RuleError;
use crate::life::{Cell, Topology};
use crate::text::{UserMessage, grouped, msg};

/// The widest range, in cells. It is Golly's too.
pub const MAX_RANGE: i32 = 500;
/// Unless a neighbourhood is a square, its runs are summed one by one. This many of them cost about
/// as much as the rest of a cell's step.
const RUNS_PER_STEP: u64 = 8;

/// What a spelling says, in whichever notation.
#[derive(Clone, PartialEq, Eq)]
struct Definition {
    range: i32,
    states: u16,
    neighbourhood: Neighbourhood,
    /// MCell's `M1`: the middle cell counts as one more neighbour.
    adds_middle: bool,
    birth: Sums,
    survival: Sums,
}

/// A rule whose cells are born and survive by a weighted sum over a wide neighbourhood.
#[derive(Clone, PartialEq, Eq)]
pub struct LargerRule {
    definition: Definition,
    runs: Vec<WeightedRun>,
    sum_range: RangeInclusive<i32>,
}

impl LargerRule {
    /// Lays out the neighbourhood of a definition whose range has been checked.
    fn new(definition: Definition) -> Result<Self, RuleError> {
        if definition.states > MAX_STATES {
            return Err(RuleError::StateCount);
        }
        if definition.birth.contains(0) && definition.states > 2 {
            return Err(RuleError::BirthOnZero);
        }
        let neighbourhood = &definition.neighbourhood;
        let runs = neighbourhood.runs(definition.range, definition.adds_middle);
        let lowest: i32 = runs.iter().map(|run| run.total().min(0)).sum();
        let highest: i32 = runs.iter().map(|run| run.total().max(0)).sum();
        if definition.birth.exceeds(highest) || definition.survival.exceeds(highest) {
            return Err(RuleError::SumTooHigh { limit: highest });
        }
        Ok(Self {
            definition,
            runs,
            sum_range: lowest..=highest,
        })
    }

    /// How many cells the neighbourhood's square reaches from its middle.
    pub fn range(&self) -> u32 {
        self.definition.range.unsigned_abs()
    }

    pub fn state_count(&self) -> u16 {
        self.definition.states
    }

    /// Whether the cells are meant to be seen as hexagons.
    pub fn is_hexagonal(&self) -> bool {
        self.definition.neighbourhood.is_hexagonal()
    }

    /// The neighbourhood in reading order, with the middle cell if that is counted.
    pub fn runs(&self) -> &[WeightedRun] {
        &self.runs
    }

    /// Whether every cell of the square has a weight of 1, except perhaps for an uncounted middle.
    pub fn is_full_square(&self) -> bool {
        let side = 2 * self.definition.range + 1;
        let cell_count = side * side - i32::from(!self.counts_middle());
        self.full_sum() == cell_count && self.runs.iter().all(|run| run.weight == 1)
    }

    /// About how many times as long a cell's step takes as it would with a square neighbourhood.
    pub fn cost_per_cell(&self) -> u64 {
        if self.is_full_square() {
            return 1;
        }
        1 + self.runs.len() as u64 / RUNS_PER_STEP
    }

    /// Whether a live cell adds to its own sum.
    pub fn counts_middle(&self) -> bool {
        let definition = &self.definition;
        definition.adds_middle || definition.neighbourhood.weight(definition.range, 0, 0) != 0
    }

    /// The lowest and highest sums that the cells in state 1 can have.
    pub fn sum_range(&self) -> RangeInclusive<i32> {
        self.sum_range.clone()
    }

    /// The sum of a neighbourhood that is all alive: every negative weight and every positive one.
    fn full_sum(&self) -> i32 {
        self.sum_range.start() + self.sum_range.end()
    }

    /// Whether the empty background would flash on and off.
    pub fn strobes(&self) -> bool {
        self.definition.birth.contains(0) && !self.definition.survival.contains(self.full_sum())
    }

    /// Whether a *stored* dead cell is born in the step from an even or an odd generation. A sum of
    /// 0 never gives birth, even if the rule has B0.
    pub fn is_born(&self, sum: i32, odd: bool) -> bool {
        self.stored_cell_lives(false, sum, odd)
    }

    /// Whether a *stored* live cell survives the step from an even or an odd generation.
    pub fn survives(&self, sum: i32, odd: bool) -> bool {
        self.stored_cell_lives(true, sum, odd)
    }

    fn stored_cell_lives(&self, is_alive: bool, sum: i32, odd: bool) -> bool {
        let lives = if self.is_inverted(odd) {
            self.lives(!is_alive, self.full_sum() - sum)
        } else {
            self.lives(is_alive, sum)
        };
        lives != self.is_inverted(!odd)
    }

    /// Whether an even or an odd generation is stored with live and dead swapped.
    fn is_inverted(&self, odd: bool) -> bool {
        if self.strobes() {
            odd
        } else {
            self.definition.birth.contains(0)
        }
    }

    /// The rule as it is spelled.
    fn lives(&self, is_alive: bool, sum: i32) -> bool {
        if is_alive {
            self.definition.survival.contains(sum)
        } else {
            self.definition.birth.contains(sum)
        }
    }

    /// The sum round one cell, where `state_at` takes an offset from it.
    pub fn sum(&self, state_at: &dyn Fn(Cell) -> u8) -> i32 {
        let mut sum = 0;
        for run in &self.runs {
            for offset in run.offsets() {
                if state_at(offset) == 1 {
                    sum += run.weight;
                }
            }
        }
        sum
    }

    /// Refuses a board that this rule can't run on.
    pub(super) fn check_board(&self, topology: Topology) -> Result<(), UserMessage> {
        if topology.is_endless() {
            return Ok(());
        }
        if !topology.has_walls() && !topology.is_plain_torus() {
            return Err(msg!("larger-edges"));
        }
        let min_side = 2 * i64::from(self.definition.range);
        if topology.width.min(topology.height) < min_side {
            return Err(msg!("larger-board-too-small", side = grouped(min_side)));
        }
        Ok(())
    }
}

/// Shows the spelling, since there may be half a million runs.
impl fmt::Debug for LargerRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LargerRule({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(spelling: &str) -> LargerRule {
        LargerRule::parse(spelling).unwrap()
    }

    #[test]
    fn the_middle_splits_a_row_unless_it_is_counted() {
        let with_middle = rule("R500,C0,M1,S2..3,B3..3,NM");
        assert_eq!(with_middle.runs().len(), 1001);
        assert_eq!(with_middle.sum_range(), 0..=1001 * 1001);
        assert!(with_middle.counts_middle() && with_middle.is_full_square());

        let without = rule("R500,C0,M0,S2..3,B3..3,NM");
        assert_eq!(without.runs().len(), 1002);
        assert!(!without.counts_middle() && without.is_full_square());
    }

    #[test]
    fn weights_that_only_add_up_to_a_square_are_not_a_full_one() {
        assert!(rule("R1,C0,S2,B3,NW111111111").is_full_square());
        assert!(!rule("R1,C0,S2,B3,NW021101111").is_full_square());
        assert!(!rule("R1,C0,S2,B3,NN").is_full_square());
    }

    #[test]
    fn a_negative_sum_gives_neither_birth_nor_survival() {
        let weighted = rule("R1,C0,S0-4,B1-4,NW919101919");
        assert_eq!(weighted.sum_range(), -4..=4);
        assert!(!weighted.is_born(-1, false));
        assert!(!weighted.survives(-1, false));
    }

    #[test]
    fn a_sum_of_zero_never_gives_birth() {
        for spelling in [
            "R2,C0,M1,S5..25,B0..4,NM",
            "R2,C0,M1,S5..24,B0..4,NM",
            "R2,C0,S3,24,B0,7",
            "R1,C0,S0,B0,NW919101919",
        ] {
            let with_b0 = rule(spelling);
            assert!(!with_b0.is_born(0, false), "{spelling}");
            assert!(!with_b0.is_born(0, true), "{spelling}");
        }
    }
}
