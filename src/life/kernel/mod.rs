//! Steps a 64x64 block of cells with SIMD. Both engines spend their time here.
//!
//! A row is a `u64`, so a cell's west and east neighbours are a shift away. The rows are striped over
//! the four lanes of a vector: vector `i` holds rows `i`, `i + 16`, `i + 32` and `i + 48`. The rows above
//! and below are then simply the previous and next vectors, and lanes only meet at the two ends.
//! What lies beyond the block is unknown, so each generation spoils one more cell on every side.

mod adders;
mod diagram;
mod lookup;
mod stripes;
#[cfg(target_arch = "x86_64")]
mod wide;

use fearless_simd::{Level, Simd, dispatch, prelude::*};

use self::adders::{Counts, HEXAGONAL, MOORE, VON_NEUMANN};
use self::diagram::Diagram;
use self::lookup::Lookup;
use self::stripes::{Narrow, Stripes};
use super::Rule;
use super::rule::{Family, Table};

pub const STRIPES: usize = 16;
/// The live cells that can be looked up while a diagram makes one choice for a block, a row at a time.
const LOOKUPS_PER_CHOICE: u32 = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Block(pub [[u64; 4]; STRIPES]);

impl Block {
    pub const EMPTY: Self = Self([[0; 4]; STRIPES]);

    pub fn row(&self, y: usize) -> u64 {
        self.0[y % STRIPES][y / STRIPES]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut u64 {
        &mut self.0[y % STRIPES][y / STRIPES]
    }

    #[inline(always)]
    pub fn keep(&mut self, mask: &Self) {
        self.0
            .as_flattened_mut()
            .iter_mut()
            .zip(mask.0.as_flattened())
            .for_each(|(row, mask)| *row &= mask);
    }
}

/// A rule, compiled to bitwise logic for this processor.
#[derive(Debug)]
pub struct Kernel {
    pub simd: Level,
    /// For even generations and, if the rule strobes, for odd ones.
    circuits: Vec<Circuit>,
    pub rule: Rule,
    /// Whether a copy of the cells over an edge stays true for more than one generation.
    pub unfolds: bool,
}

#[derive(Debug)]
enum Circuit {
    Life,
    Moore(Counts),
    Hexagonal(Counts),
    VonNeumann(Counts),
    Diagram(Diagram, Box<Lookup>),
}

impl Circuit {
    fn new(table: Table, simd: Level) -> Self {
        let counts = |family: Family| table.counts(family.neighbours()).map(Counts::new);
        (table == Rule::default().stored_table(false))
            .then_some(Self::Life)
            .or_else(|| counts(Family::Moore).map(Self::Moore))
            .or_else(|| counts(Family::Hexagonal).map(Self::Hexagonal))
            .or_else(|| counts(Family::VonNeumann).map(Self::VonNeumann))
            .unwrap_or_else(|| {
                let diagram = Diagram::new(table);
                let rows_a_vector = dispatch!(simd, simd => lanes(simd));
                let lookup =
                    Lookup::new(table, diagram.cost() * LOOKUPS_PER_CHOICE / rows_a_vector);
                Self::Diagram(diagram, Box::new(lookup))
            })
    }

    #[inline(always)]
    fn run<S: Simd, B: Stripes<S>>(&self, simd: S, block: &mut B, generations: u32) {
        match self {
            Self::Life => adders::run_life(block, generations),
            Self::Moore(counts) => counts.run::<S, B, MOORE>(simd, block, generations),
            Self::Hexagonal(counts) => counts.run::<S, B, HEXAGONAL>(simd, block, generations),
            Self::VonNeumann(counts) => counts.run::<S, B, VON_NEUMANN>(simd, block, generations),
            Self::Diagram(diagram, _) => diagram.run(simd, block, generations),
        }
    }
}

impl Kernel {
    pub fn new(rule: Rule) -> Self {
        Self::with_simd(rule, Level::new())
    }

    pub fn with_simd(rule: Rule, simd: Level) -> Self {
        use super::Orientation;
        let parities: &[bool] = if rule.strobes() {
            &[false, true]
        } else {
            &[false]
        };
        let circuits = parities
            .iter()
            .map(|&odd| Circuit::new(rule.stored_table(odd), simd))
            .collect();
        let unfolds = rule.topology.unfolds(false)
            || rule.topology.unfolds(
                [Orientation::MIRROR_X, Orientation::MIRROR_Y]
                    .iter()
                    .all(|&flip| rule.is_symmetric_under(flip)),
            );
        Self {
            simd,
            circuits,
            rule,
            unfolds,
        }
    }

    /// Advances `block`, which is at an odd generation if `odd`.
    #[inline]
    pub fn step(&self, block: &mut Block, generations: u32, odd: bool) {
        if let [only] = &self.circuits[..] {
            return self.run(only, block, generations);
        }
        for generation in 0..generations as usize {
            self.run(
                &self.circuits[(generation + usize::from(odd)) % 2],
                block,
                1,
            );
        }
    }

    #[inline(never)]
    fn run(&self, circuit: &Circuit, block: &mut Block, mut generations: u32) {
        if let Circuit::Diagram(_, lookup) = circuit {
            generations = dispatch!(self.simd, _simd => lookup.run(block, generations));
            if generations == 0 {
                return;
            }
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = self.simd.as_avx512() {
            return simd.vectorize(
                #[inline(always)]
                || {
                    let mut stripes = wide::Wide::load(simd, block);
                    circuit.run(simd, &mut stripes, generations);
                    stripes.store(block);
                },
            );
        }
        dispatch!(self.simd, simd => circuit.run(simd, &mut Narrow(simd, block), generations));
    }
}

fn lanes<S: Simd>(_: S) -> u32 {
    S::u64s::LEN as u32
}

/// Every instruction set that this machine can run the kernel with.
#[cfg(feature = "internals")]
pub fn simd_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_avx2().map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser = [None];
    [best, Level::baseline()]
        .into_iter()
        .chain(lesser.into_iter().flatten())
        .collect()
}
