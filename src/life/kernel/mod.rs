//! Steps a 64x64 block of cells with SIMD. Both engines spend their time here.
//!
//! A row is a `u64`, so one bitwise operation works on 64 cells, and on a vector of rows it works
//! on 256 or 512. A cell's west and east neighbours are a shift away, and `stripes` lays the rows
//! out so that the north and south neighbours are simply in the previous and next vectors.
//!
//! What lies beyond the block is unknown, so each generation spoils one more cell on every side.
//! After `n` generations, only the cells that are at least `n` from the edge are right.
//!
//! A rule is compiled to the fastest circuit that can express it:
//!
//! | The rule depends on | Circuit |
//! | --- | --- |
//! | The count of neighbours, as in Life | `adders`, and a few operations written for Life |
//! | The count of neighbours in any other way | `adders`, then `polynomial` |
//! | Where the neighbours are | `shuffle`, or `lookup` while the block is nearly empty |
//!
//! Everything that is called from a `dispatch!` is `#[inline(always)]`, because only inlined code
//! is compiled for the instruction set that was chosen at run time.

mod adders;
mod level;
mod lookup;
mod polynomial;
mod quarter;
#[cfg(target_arch = "x86_64")]
mod shrinking;
mod shuffle;
mod small;
mod stripes;
#[cfg(target_arch = "x86_64")]
mod wide;

use fearless_simd::{Level, Simd, dispatch, prelude::*};

use self::adders::{HEXAGONAL, MOORE, VON_NEUMANN};
#[cfg(any(test, feature = "internals"))]
pub use self::level::simd_levels;
pub use self::level::{requested_simd_level, simd_level};
use self::lookup::Lookup;
use self::polynomial::Polynomial;
pub use self::quarter::{QUARTER_SIDE, QUARTER_VECTORS, Quarter};
use self::shuffle::Shuffle;
pub use self::small::{SMALL_STRIPES, SmallBlock};
use self::stripes::{Narrow, Stripes};
use super::Orientation;
use super::rule::{Family, LifeRule, Table};

/// How many groups of four rows a block is stored in.
pub const STRIPES: usize = 16;

/// How many live cells can be looked up one by one in the time that shuffles take for a whole
/// block, if they work on one row at a time.
const LOOKUPS_PER_SHUFFLED_BLOCK: u32 = 128;

/// 64x64 cells. Stripe `i` holds rows `i`, `i + 16`, `i + 32` and `i + 48`, and the lowest bit of a
/// row is its leftmost cell.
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

    /// Clears every cell that is not set in `mask`.
    #[inline(always)]
    pub fn keep(&mut self, mask: &Self) {
        let rows = self.0.as_flattened_mut();
        for (row, mask_row) in rows.iter_mut().zip(mask.0.as_flattened()) {
            *row &= mask_row;
        }
    }
}

/// A rule, compiled to bitwise logic for this processor.
#[derive(Debug)]
pub struct Kernel {
    pub simd: Level,
    /// The circuit for even generations and, if the rule strobes, a second one for odd generations.
    circuits: Vec<Circuit>,
    pub rule: LifeRule,
    /// Whether a copy of the cells over an edge stays true for more than one generation.
    pub unfolds: bool,
}

impl Kernel {
    /// Compiles `rule` for the best instruction set that may be used.
    pub fn new(rule: LifeRule) -> Self {
        Self::with_simd(rule, simd_level())
    }

    pub fn with_simd(rule: LifeRule, simd: Level) -> Self {
        let mut circuits = vec![Circuit::new(rule.stored_table(false), simd)];
        if rule.strobes() {
            circuits.push(Circuit::new(rule.stored_table(true), simd));
        }
        Self {
            simd,
            circuits,
            rule,
            unfolds: board_unfolds(&rule),
        }
    }

    /// Whether the rule is looked up in a table, which costs several times what counting does.
    pub fn is_tabular(&self) -> bool {
        let is_table = |circuit| matches!(circuit, &Circuit::Table { .. });
        self.circuits.iter().any(is_table)
    }

    /// Advances `block`, which is at an odd generation if `odd`.
    #[inline]
    pub fn step(&self, block: &mut Block, generations: u32, odd: bool) {
        for (circuit, generations) in self.turns(generations, odd) {
            circuit.advance(self.simd, block, generations);
        }
    }

    /// As [`step`](Self::step), for a small block. It must be called within a `dispatch!`.
    #[inline(always)]
    pub fn step_small<S: Simd>(
        &self,
        simd: S,
        block: &mut SmallBlock<S>,
        generations: u32,
        odd: bool,
    ) {
        for (circuit, generations) in self.turns(generations, odd) {
            circuit.run(simd, block, generations);
        }
    }

    /// The circuits to run, each with its share of `generations`. The two of a strobing rule take
    /// turns, a generation at a time.
    #[inline(always)]
    fn turns(&self, generations: u32, odd: bool) -> impl Iterator<Item = (&Circuit, u32)> {
        let strobes = self.circuits.len() > 1;
        let (turns, each) = if strobes {
            (generations, 1)
        } else {
            (1, generations)
        };
        (0..turns).map(move |turn| {
            let is_odd = odd != (turn % 2 == 1);
            (&self.circuits[usize::from(strobes && is_odd)], each)
        })
    }

    /// As [`step`](Self::step), for a block of four unrelated quarters. Each is spoilt from its own
    /// edges, which can save some of the work.
    #[inline(never)]
    pub fn step_quarters(&self, block: &mut Block, generations: u32, odd: bool) {
        #[cfg(target_arch = "x86_64")]
        if let Level::Avx2(simd) = self.simd
            && generations as usize == shrinking::GENERATIONS
        {
            let (first, second) = match &self.circuits[..] {
                [circuit] => (circuit, circuit),
                both => (&both[usize::from(odd)], &both[usize::from(!odd)]),
            };
            simd.vectorize(
                #[inline(always)]
                || match first {
                    Circuit::Table { lookup, .. } if lookup.suits(block) => {
                        self.step(block, generations, odd)
                    }
                    _ => shrinking::advance(simd, [first, second, first, second], block),
                },
            );
            return;
        }
        self.step(block, generations, odd);
    }
}

fn board_unfolds(rule: &LifeRule) -> bool {
    // Most boards unfold under any rule, which saves testing the whole table for symmetry.
    if rule.topology.unfolds(false) {
        return true;
    }
    let is_mirror_symmetric = rule.is_symmetric_under(Orientation::MIRROR_X)
        && rule.is_symmetric_under(Orientation::MIRROR_Y);
    rule.topology.unfolds(is_mirror_symmetric)
}

/// The logic that computes one table of next states.
#[derive(Debug)]
enum Circuit {
    Life,
    Moore(Polynomial),
    Hexagonal(Polynomial),
    VonNeumann(Polynomial),
    Table {
        shuffle: Shuffle,
        lookup: Box<Lookup>,
    },
}

impl Circuit {
    /// The fastest circuit for `table`, however its rule was spelled.
    fn new(table: Table, simd: Level) -> Self {
        if table == LifeRule::default().stored_table(false) {
            return Self::Life;
        }
        if let Some(counts) = table.counts(Family::Moore.neighbours()) {
            return Self::Moore(Polynomial::new(counts));
        }
        if let Some(counts) = table.counts(Family::Hexagonal.neighbours()) {
            return Self::Hexagonal(Polynomial::new(counts));
        }
        if let Some(counts) = table.counts(Family::VonNeumann.neighbours()) {
            return Self::VonNeumann(Polynomial::new(counts));
        }
        let rows_per_vector = dispatch!(simd, simd => native_lanes(simd));
        let max_population = LOOKUPS_PER_SHUFFLED_BLOCK / rows_per_vector;
        Self::Table {
            shuffle: Shuffle::new(table),
            lookup: Box::new(Lookup::new(table, max_population)),
        }
    }

    /// Advances `block`, on the widest vectors that the instruction set has.
    #[inline(never)]
    fn advance(&self, level: Level, block: &mut Block, mut generations: u32) {
        if let Self::Table { lookup, .. } = self {
            generations = dispatch!(level, _simd => lookup.run(block, generations));
            if generations == 0 {
                return;
            }
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = level.as_avx512() {
            simd.vectorize(
                #[inline(always)]
                || {
                    let mut stripes = wide::Wide::load(simd, block);
                    self.run(simd, &mut stripes, generations);
                    stripes.store(block);
                },
            );
            return;
        }
        dispatch!(level, simd => self.run(simd, &mut Narrow::new(simd, block), generations));
    }

    #[inline(always)]
    fn run<S: Simd, B: Stripes<S>>(&self, simd: S, block: &mut B, generations: u32) {
        match self {
            Self::Life => adders::run_life(block, generations),
            Self::Moore(rule) => rule.run::<S, B, MOORE>(simd, block, generations),
            Self::Hexagonal(rule) => rule.run::<S, B, HEXAGONAL>(simd, block, generations),
            Self::VonNeumann(rule) => rule.run::<S, B, VON_NEUMANN>(simd, block, generations),
            Self::Table { shuffle, .. } => shuffle.run(simd, block, generations),
        }
    }
}

/// How many rows fit in one of the processor's own vectors.
#[inline(always)]
fn native_lanes<S: Simd>(_: S) -> u32 {
    S::u64s::LEN as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three cells in a row, centred on column 21 of row `y`.
    fn horizontal_blinker(y: usize) -> Block {
        let mut block = Block::EMPTY;
        *block.row_mut(y) = 0b111 << 20;
        block
    }

    #[test]
    fn a_blinker_turns_in_every_row_with_every_kind_of_circuit() {
        // The rules differ from Life only in neighbourhoods that a blinker never has.
        for spelling in ["B3/S23", "B36/S23", "B3/S234q"] {
            let kernel = Kernel::new(spelling.parse().unwrap());
            for y in 2..62 {
                let mut expected = Block::EMPTY;
                for row in [y - 1, y, y + 1] {
                    *expected.row_mut(row) = 1 << 21;
                }
                let mut block = horizontal_blinker(y);
                kernel.step(&mut block, 1, false);
                assert_eq!(block, expected, "{spelling} in row {y}");
            }
        }
    }
}
