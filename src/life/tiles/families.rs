//! The tiles as a [`TileEngine`], compiled once for each family of rules and number of planes.

use std::sync::Arc;

use num_bigint::BigUint;

use super::automaton::{Automaton, TwoStates};
use super::generations::Generations;
use super::history::{HISTORY_PLANES, History};
use super::{BitTiles, OutOfTiles, RunOutcome, Start};
use crate::life::engine::TileEngine;
use crate::life::team::Helpers;
use crate::life::{Cells, Kernel, Options, Rule, RuleKind};

/// Tiles that hold `cells`, which are at an odd generation if `odd`. The cells must lie on the
/// rule's board and be in its states. It fails at the memory cap, or once `should_stop` says so.
///
/// # Panics
///
/// If the rule has no two-state [`base`](Rule::base). Such rules need tiles of bytes.
pub fn new_bit_tiles(
    cells: &Cells,
    rule: &Rule,
    odd: bool,
    options: &Options,
    should_stop: &dyn Fn() -> bool,
) -> Result<Box<dyn TileEngine>, OutOfTiles> {
    let base = rule.base().expect("only rules with a base run on bits");
    let start = Start {
        cells,
        kernel: Arc::new(Kernel::with_simd(base, options.simd)),
        odd,
        memory: options.memory,
        should_stop,
    };
    match rule.kind {
        RuleKind::Generations { states, .. } => generations_tiles(states, start),
        RuleKind::History(_) => {
            let history = History::new(rule.neighbour_offsets());
            boxed::<_, HISTORY_PLANES>(history, start)
        }
        _ => boxed::<_, 1>(TwoStates, start),
    }
}

/// How many planes the tiles of `rule` have, or `None` if it doesn't run on tiles of bits.
pub fn plane_count(rule: &Rule) -> Option<usize> {
    match rule.kind {
        RuleKind::Life(_) => Some(1),
        RuleKind::Generations { states, .. } => Some(Generations::plane_count(states)),
        RuleKind::History(_) => Some(HISTORY_PLANES),
        RuleKind::Larger(_) | RuleKind::Table(_) => None,
    }
}

fn generations_tiles(states: u16, start: Start<'_>) -> Result<Box<dyn TileEngine>, OutOfTiles> {
    let counter = Generations::new(states);
    match Generations::plane_count(states) {
        2 => boxed::<_, 2>(counter, start),
        3 => boxed::<_, 3>(counter, start),
        4 => boxed::<_, 4>(counter, start),
        5 => boxed::<_, 5>(counter, start),
        6 => boxed::<_, 6>(counter, start),
        7 => boxed::<_, 7>(counter, start),
        8 => boxed::<_, 8>(counter, start),
        _ => boxed::<_, 9>(counter, start),
    }
}

fn boxed<A: Automaton<PLANES>, const PLANES: usize>(
    automaton: A,
    start: Start<'_>,
) -> Result<Box<dyn TileEngine>, OutOfTiles> {
    let tiles = BitTiles::<A, PLANES>::load(automaton, start)?;
    Ok(Box::new(tiles))
}

// Each of these calls the type's own method of the same name.
impl<A: Automaton<PLANES>, const PLANES: usize> TileEngine for BitTiles<A, PLANES> {
    fn run(
        &mut self,
        generations: &BigUint,
        helpers: Option<&Helpers>,
        should_stop: &dyn Fn() -> bool,
    ) -> RunOutcome {
        Self::run(self, generations, helpers, should_stop)
    }

    fn round(&mut self, stride: u32, helpers: Option<&Helpers>) -> Result<(), OutOfTiles> {
        Self::round(self, stride, helpers)
    }

    fn longest_stride(&self) -> u32 {
        Self::longest_stride(self)
    }

    fn is_near_limit(&self) -> bool {
        Self::is_near_limit(self)
    }

    fn area(&self) -> usize {
        Self::area(self)
    }

    fn density(&self) -> f64 {
        Self::density(self)
    }

    fn cells(&self) -> Cells {
        Self::cells(self)
    }
}
