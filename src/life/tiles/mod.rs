//! The engine for chaos and for bounded boards: every changing cell is computed, very quickly.
//!
//! The plane is cut into tiles of 24x24 cells. A *visit* surrounds a tile with a *halo* of 4 cells
//! from each neighbour, which makes a *patch* of 32x32, and advances that. Each generation spoils
//! one more cell on every side of the patch, so the tile itself stays true for up to 4.
//!
//! ```text
//! +---+-----------+---+
//! |   |   halo    |   |   4
//! +---+-----------+---+
//! |   |   tile    |   |  24
//! +---+-----------+---+
//! |   |           |   |   4
//! +---+-----------+---+
//! ```
//!
//! A *round* visits every tile that is *awake*, and advances them all by the same number of
//! generations, its *stride*. The cells of the last three rounds are kept, and a visit writes over
//! the oldest. A tile is awake only if its patch differs from that of three rounds ago. Otherwise
//! the visit would write what is there already. So empty space, still lifes and oscillators whose
//! period divides three strides cost nothing. At the full stride that is 12, which takes in nearly
//! all the ash of most rules. Tiles exist only where cells are or have just been.
//!
//! The size is a compromise. In a soup that is thinning out, tiles of twice the side have about 1.7
//! times the area awake. Tiles of half the side would spend more on being visited than on stepping.
//!
//! Generations and History rules run in the same way, with several patches to a tile. `automaton`
//! says what those hold. The engine is compiled for each number of them, so two states pay nothing
//! for the others.

mod automaton;
mod convert;
mod cycle;
mod families;
mod generations;
mod history;
mod round;
mod run;
mod seam;
mod sharing;
mod table;
mod visit;
mod wake;

use std::hash::BuildHasher as _;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

pub use self::automaton::load;
use self::automaton::{Automaton, LIVE, Patches, TwoStates, is_empty};
pub(in crate::life) use self::cycle::CycleFinder;
pub use self::families::{new_bit_tiles, plane_count};
pub use self::run::RunOutcome;
use self::seam::Seam;
use self::wake::Report;
use super::kernel::{Kernel, QUARTER_SIDE, Quarter};
use super::{Cell, Cells};

/// The side of a tile, in cells.
const SIDE: i64 = 24;
/// The margin round a tile in its patch, in cells, and so the most generations in a visit.
const HALO: usize = (QUARTER_SIDE - SIDE as usize) / 2;
/// The rounds whose cells are kept.
const KEPT_ROUNDS: u32 = 3;
/// The index of a tile that is always empty, and stands for any that doesn't exist.
const ABSENT: u32 = 0;
/// A tile overlaps at most two leaves of a `Cells` tree each way.
const MAX_LEAVES_PER_TILE: u64 = 4;

/// The offsets of the eight neighbours. The opposite of direction `d` is `7 - d`.
pub const DIRECTIONS: [Cell; 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

/// Where a tile is, and what is round it. Its cells are in [`BitTiles`], under the same index.
struct Tile {
    /// The tile's column and row. Its top-left cell is at [`SIDE`] times these.
    position: Cell,
    /// The index of the tile in each of the [`DIRECTIONS`], or [`ABSENT`].
    neighbours: [u32; 8],
    /// Present if the patch reaches over an edge of the board.
    seam: Option<Box<Seam>>,
}

/// The tiles of a two-state rule.
pub type Tiles = BitTiles<TwoStates, 1>;

/// A pattern as bitmap tiles, of which only those that are changing are stepped. Each cell takes
/// `PLANES` bits, to which the automaton `A` gives their meaning.
pub struct BitTiles<A, const PLANES: usize> {
    kernel: Arc<Kernel>,
    automaton: A,
    /// The most generations that one round can advance.
    longest_stride: u32,
    tiles: Vec<Tile>,
    index_by_position: FxHashMap<Cell, u32>,
    /// Each tile's cells, with an empty halo.
    current: Vec<Patches<PLANES>>,
    /// Their cells one round ago.
    previous: Vec<Patches<PLANES>>,
    /// Their cells two rounds ago, which the next round writes over. For a sleeping tile, these are
    /// also the cells to come.
    next: Vec<Patches<PLANES>>,
    /// A bit for each tile that the next round must visit.
    awake: Vec<u64>,
    /// The positions of tiles that the next round must visit, but that don't exist yet.
    missing: Vec<Cell>,
    /// One for each thread of a round. They are kept so that their memory is used again.
    reports: Vec<Report>,
    /// The generations of the last round, or 0 before the first. Tiles may sleep only while this
    /// stays the same.
    stride: u32,
    /// The rounds with this stride so far, up to [`KEPT_ROUNDS`].
    rounds_at_stride: u32,
    /// Whether the cells are at an odd generation.
    odd: bool,
    /// The number of tiles at which the empty ones are next dropped.
    tidy_threshold: usize,
    max_tiles: usize,
    /// How many of the tiles have a seam. Each such takes about twice the memory of another.
    seam_count: usize,
    is_near_limit: bool,
    cycle: CycleFinder,
}

/// The tiles need more memory than they may have. Their cells are unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the pattern needs more tiles than fit in the memory cap")]
pub struct OutOfTiles;

/// What new tiles are made from, whatever their automaton.
struct Start<'a> {
    cells: &'a Cells,
    kernel: Arc<Kernel>,
    odd: bool,
    memory: usize,
    should_stop: &'a dyn Fn() -> bool,
}

impl Tiles {
    /// Tiles that hold `cells`, which must lie on the rule's board and are at an odd generation if
    /// `odd`. The tiles may take up to `memory` bytes.
    pub fn new(
        cells: &Cells,
        kernel: Arc<Kernel>,
        odd: bool,
        memory: usize,
    ) -> Result<Self, OutOfTiles> {
        Self::new_unless_stopped(cells, kernel, odd, memory, &|| false)
    }

    /// As [`new`](Self::new), but it also fails once `should_stop` says so.
    pub fn new_unless_stopped(
        cells: &Cells,
        kernel: Arc<Kernel>,
        odd: bool,
        memory: usize,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Self, OutOfTiles> {
        let start = Start {
            cells,
            kernel,
            odd,
            memory,
            should_stop,
        };
        Self::load(TwoStates, start)
    }
}

impl<A: Automaton<PLANES>, const PLANES: usize> BitTiles<A, PLANES> {
    /// What a tile costs at the worst moment. For each plane that is three patches, their
    /// reallocation, and a snapshot. The rest is its entries in the tables.
    pub const BYTES_PER_TILE: usize = 750 * PLANES + 150;

    fn load(automaton: A, start: Start<'_>) -> Result<Self, OutOfTiles> {
        let max_tiles = (start.memory / Self::BYTES_PER_TILE).min(u32::MAX as usize);
        // Refusing here saves a walk over a pattern that can't possibly fit.
        let min_tiles_needed = start.cells.leaf_count() / MAX_LEAVES_PER_TILE;
        if min_tiles_needed > max_tiles as u64 {
            return Err(OutOfTiles);
        }
        let mut engine = Self::empty(automaton, start.kernel, start.odd, max_tiles);
        engine.add_cells(start.cells, start.should_stop)?;
        engine.tidy_threshold = table::tidy_threshold(engine.tiles.len());
        Ok(engine)
    }

    /// No tiles but the [`ABSENT`] one.
    fn empty(automaton: A, kernel: Arc<Kernel>, odd: bool, max_tiles: usize) -> Self {
        let unfolds = kernel.unfolds && automaton.unfolds_on(kernel.rule.topology);
        let absent = Tile {
            position: (i64::MAX, i64::MAX),
            neighbours: [ABSENT; 8],
            seam: None,
        };
        Self {
            kernel,
            automaton,
            longest_stride: if unfolds { HALO as u32 } else { 1 },
            tiles: vec![absent],
            index_by_position: FxHashMap::default(),
            current: vec![[Quarter::EMPTY; PLANES]],
            previous: vec![[Quarter::EMPTY; PLANES]],
            next: vec![[Quarter::EMPTY; PLANES]],
            awake: vec![0],
            missing: Vec::new(),
            reports: vec![Report::default()],
            stride: 0,
            rounds_at_stride: 0,
            odd,
            tidy_threshold: 0,
            max_tiles,
            seam_count: 0,
            is_near_limit: false,
            cycle: CycleFinder::default(),
        }
    }

    /// The most generations that one [`round`](Self::round) can advance.
    pub fn longest_stride(&self) -> u32 {
        self.longest_stride
    }

    /// Whether cells are so near the end of the plane that another round might carry them over it.
    pub fn is_near_limit(&self) -> bool {
        self.is_near_limit
    }

    /// How many tiles exist, whether awake or asleep.
    pub fn tile_count(&self) -> usize {
        self.tiles.len() - 1
    }

    /// How many cells are alive.
    pub fn population(&self) -> u64 {
        // Dispatching lets the compiler use the processor's own instructions for counting bits.
        fearless_simd::dispatch!(self.kernel.simd, _simd => {
            let mut population = 0;
            for planes in &self.current {
                for word in planes[LIVE].0 {
                    population += u64::from(word.count_ones());
                }
            }
            population
        })
    }

    /// How many cells the tiles cover, whether awake or asleep.
    pub fn area(&self) -> usize {
        self.tile_count() * (SIDE * SIDE) as usize
    }

    /// The share of the tiles' cells that are alive.
    pub fn density(&self) -> f64 {
        self.population() as f64 / self.area().max(1) as f64
    }

    /// A hash that is equal for equal cells. Only the cells themselves prove equality, but this is
    /// much quicker to get.
    pub fn fingerprint(&self) -> u64 {
        // A sum doesn't depend on the order of the tiles, which tidying changes.
        let mut sum = 0u64;
        for (tile, planes) in self.tiles.iter().zip(&self.current) {
            if !is_empty(planes) {
                let rows = planes.each_ref().map(|plane| &plane.0);
                let hash = FxBuildHasher.hash_one((tile.position, rows));
                sum = sum.wrapping_add(hash);
            }
        }
        sum
    }
}
