//! Many rounds in a row, skipping those that would only repeat earlier ones.

use num_bigint::BigUint;
use num_traits::ToPrimitive as _;

use super::automaton::Automaton;
use super::{BitTiles, KEPT_ROUNDS, OutOfTiles};
use crate::life::team::Helpers;

/// An endless board seldom repeats, so it is searched for a cycle only if the run has at least this
/// many generations to go.
const LONG_RUN: u64 = 1 << 24;

/// How a run of many rounds ended.
pub struct RunOutcome {
    /// How far the cells were advanced, even if the run then failed.
    pub generations: BigUint,
    pub result: Result<(), OutOfTiles>,
}

impl<A: Automaton<PLANES>, const PLANES: usize> BitTiles<A, PLANES> {
    /// Advances by up to `generations`. It returns early if `should_stop` after some round, near
    /// the end of the plane, and on finding a period, which the next call then uses.
    pub fn run(
        &mut self,
        generations: &BigUint,
        helpers: Option<&Helpers>,
        should_stop: &dyn Fn() -> bool,
    ) -> RunOutcome {
        let skipped = match self.cycle.period() {
            Some(period) => generations - generations % period,
            None => BigUint::ZERO,
        };
        let wanted = (generations - &skipped).to_u64().unwrap_or(u64::MAX);
        let max_stride = u64::from(self.longest_stride());

        let mut done = 0u64;
        let mut result = Ok(());
        while done < wanted && !self.is_near_limit {
            let stride = (wanted - done).min(max_stride) as u32;
            result = self.round(stride, helpers);
            if result.is_err() {
                break;
            }
            done += u64::from(stride);
            if self.cycle.period().is_none() {
                self.look_for_period(stride, wanted - done);
                if self.cycle.period().is_some() {
                    break;
                }
            }
            if should_stop() {
                break;
            }
        }
        RunOutcome {
            generations: skipped + done,
            result,
        }
    }

    /// Looks for an even period, after a round of `stride` generations.
    fn look_for_period(&mut self, stride: u32, generations_left: u64) {
        // A round that wakes nothing shows a period on any board, if the next is the same step.
        let is_same_step = stride.is_multiple_of(2) || !self.kernel.rule.strobes();
        if self.is_asleep() && is_same_step {
            self.cycle.set_period(u64::from(2 * KEPT_ROUNDS * stride));
        } else if self.kernel.rule.topology.is_finite() || generations_left >= LONG_RUN {
            // The finder is set aside while it reads the tiles.
            let mut cycle = std::mem::take(&mut self.cycle);
            cycle.observe(stride, || self.fingerprint(), || self.cells());
            self.cycle = cycle;
        } else {
            self.cycle.let_pass(stride);
        }
    }
}
