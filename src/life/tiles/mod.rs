//! The engine for chaos and for bounded boards: every changing cell is computed, very quickly.
//!
//! The plane is cut into tiles of 48x48 cells. A *visit* surrounds a tile with 8 cells from each
//! neighbour, which fills a kernel block, and advances it up to 8 generations. A tile is visited only if
//! something in that block changed on the last visit, so empty space, still lifes and oscillators of
//! period 2, 4 and 8 cost nothing. Tiles exist only where cells are or have just been.

mod run;
mod seam;
mod visit;

use std::sync::Arc;

use rayon::ThreadPool;
use rustc_hash::FxHashMap;

use self::run::CycleFinder;
use self::seam::Seam;
use self::visit::{Report, Round};
use super::kernel::{Block, Kernel};
use super::{Builder, Cell, Cells, LIMIT, Rect};

const SIDE: i64 = 48;
/// The margin round a tile in its block, and so the most generations in a visit.
const HALO: usize = 8;
/// The index of a tile that is always empty, and stands for any that doesn't exist.
const ABSENT: u32 = 0;
/// With fewer tiles awake than this for each thread, handing work over costs more than it saves.
const TILES_PER_THREAD: usize = 48;
/// A thread's share comes in parts, which others can take over.
const TILES_PER_PART: usize = 24;
const MAX_PARTS_PER_THREAD: usize = 16;

/// Towards the eight neighbours. The opposite of direction `d` is `7 - d`.
const DIRECTIONS: [Cell; 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

struct Tile {
    position: Cell,
    neighbours: [u32; 8],
    /// Present if the block reaches over an edge of the board.
    seam: Option<Box<Seam>>,
}

pub struct Tiles {
    kernel: Arc<Kernel>,
    tiles: Vec<Tile>,
    index: FxHashMap<Cell, u32>,
    /// Each tile's cells, with an empty halo. A sleeping tile has the same cells in both.
    current: Vec<Block>,
    next: Vec<Block>,
    /// A bit for each tile that the next round must visit.
    awake: Vec<u64>,
    /// Tiles that the next round must visit, but that don't exist yet.
    wanted: Vec<Cell>,
    reports: Vec<Report>,
    /// The generations of the last round. Sleep holds only while this stays the same.
    stride: u32,
    odd: bool,
    tidy_at: usize,
    most_tiles: usize,
    near_limit: bool,
    cycle: CycleFinder,
}

/// The tiles need more memory than they may have. They are unchanged.
#[derive(Debug)]
pub struct Full;

impl Tiles {
    /// What a tile costs at the worst moment: two blocks, their reallocation, and a snapshot.
    pub const BYTES_PER_TILE: usize = 2200;

    /// `cells` must lie on the rule's board.
    pub fn new(cells: &Cells, kernel: Arc<Kernel>, odd: bool, memory: usize) -> Result<Self, Full> {
        let most_tiles = (memory / Self::BYTES_PER_TILE).min(u32::MAX as usize);
        // A tile overlaps at most nine leaves.
        if cells.leaf_count() / 9 > most_tiles as u64 {
            return Err(Full);
        }
        let absent = Tile {
            position: (i64::MAX, i64::MAX),
            neighbours: [ABSENT; 8],
            seam: None,
        };
        let mut engine = Self {
            kernel,
            tiles: vec![absent],
            index: FxHashMap::default(),
            current: vec![Block::EMPTY],
            next: vec![Block::EMPTY],
            awake: vec![0],
            wanted: Vec::new(),
            reports: Vec::new(),
            stride: 0,
            odd,
            tidy_at: 0,
            most_tiles,
            near_limit: false,
            cycle: CycleFinder::default(),
        };
        let mut outcome = Ok(());
        cells.for_each_leaf(Rect::PLANE, |corner, rows| {
            if outcome.is_ok() {
                outcome = engine.add_leaf(corner, rows);
            }
        });
        engine.tidy_at = engine.tiles.len() * 3 / 2 + 64;
        outcome.map(|()| engine)
    }

    fn add_leaf(&mut self, (left, top): Cell, rows: &[u32; 32]) -> Result<(), Full> {
        let (column, shift) = (left.div_euclid(SIDE), left.rem_euclid(SIDE));
        let (upper, lower) =
            rows.split_at(((SIDE - top.rem_euclid(SIDE)) as usize).min(rows.len()));
        for (y, rows) in [(top, upper), (top + upper.len() as i64, lower)] {
            for east in 0..2 {
                let part =
                    |row: u32| ((u128::from(row) << shift >> (SIDE * east)) as u64) << 16 >> HALO;
                if part(rows.iter().fold(0, |all, row| all | row)) != 0 {
                    let tile = self.find_or_create((column + east, y.div_euclid(SIDE)))?;
                    for (at, &row) in (y.rem_euclid(SIDE) as usize + HALO..).zip(rows) {
                        *self.current[tile].row_mut(at) |= part(row);
                    }
                }
            }
        }
        Ok(())
    }

    fn find_or_create(&mut self, position: Cell) -> Result<usize, Full> {
        if let Some(&found) = self.index.get(&position) {
            return Ok(found as usize);
        }
        if self.tiles.len() > self.most_tiles {
            return Err(Full);
        }
        let new = self.tiles.len();
        let neighbours = DIRECTIONS.map(|(dx, dy)| {
            self.index
                .get(&(position.0 + dx, position.1 + dy))
                .copied()
                .unwrap_or(ABSENT)
        });
        for (direction, &neighbour) in neighbours
            .iter()
            .enumerate()
            .filter(|&(_, &tile)| tile != ABSENT)
        {
            self.tiles[neighbour as usize].neighbours[7 - direction] = new as u32;
        }
        self.near_limit |= position.0.abs().max(position.1.abs()) >= LIMIT / SIDE - 3;
        let seam = Seam::new(position, self.kernel.rule.topology, self.longest_stride());
        self.tiles.push(Tile {
            position,
            neighbours,
            seam,
        });
        self.index.insert(position, new as u32);
        self.current.push(Block::EMPTY);
        self.next.push(Block::EMPTY);
        self.awake.resize(self.tiles.len().div_ceil(64), 0);
        Ok(new)
    }

    /// The most generations that one [`round`](Self::round) can advance.
    pub fn longest_stride(&self) -> u32 {
        if self.kernel.unfolds { HALO as u32 } else { 1 }
    }

    /// Whether cells are so near the end of the plane that another round might carry them over it.
    pub fn is_near_limit(&self) -> bool {
        self.near_limit
    }

    /// Whether more rounds like the last would change nothing.
    fn is_asleep(&self) -> bool {
        self.stride != 0 && self.wanted.is_empty() && self.awake.iter().all(|&word| word == 0)
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.len() - 1
    }

    /// Whether the next round has enough work to share between threads.
    pub fn is_worth_sharing(&self) -> bool {
        let awake = if self.stride == 0 {
            self.tiles.len()
        } else {
            self.awake_count()
        };
        awake >= 2 * TILES_PER_THREAD
    }

    fn awake_count(&self) -> usize {
        self.awake
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    /// Advances by `stride` generations, sharing the work with any `helpers`.
    pub fn round(&mut self, stride: u32, helpers: Option<&ThreadPool>) -> Result<(), Full> {
        if self.tiles.len() >= self.tidy_at.min(self.most_tiles) {
            self.tidy();
        }
        // Under a strobing rule, an odd stride is a different step each time.
        if stride != self.stride || (stride % 2 == 1 && self.kernel.rule.strobes()) {
            self.stride = stride;
            self.wake_everything();
        }
        while let Some(&position) = self.wanted.last() {
            let tile = self.find_or_create(position)?;
            self.awake[tile / 64] |= 1 << (tile % 64);
            self.wanted.pop();
        }
        let awake_count = self.awake_count();
        let threads = helpers.map_or(1, |pool| pool.current_num_threads() + 1);
        let shares = threads.min(awake_count / TILES_PER_THREAD).max(1);
        self.reports.resize_with(shares, Report::default);
        let round = Round {
            kernel: &self.kernel,
            tiles: &self.tiles,
            index: &self.index,
            current: &self.current,
            awake: &self.awake,
            stride,
            odd: self.odd,
        };
        match helpers.filter(|_| shares > 1) {
            Some(pool) => {
                let parts =
                    shares * (awake_count / shares / TILES_PER_PART).clamp(1, MAX_PARTS_PER_THREAD);
                round.share(
                    pool,
                    split_evenly(&self.awake, awake_count, parts, &mut self.next),
                    &mut self.reports,
                )
            }
            None => round.visit_all(0, &mut self.next, &mut self.reports[0]),
        }
        std::mem::swap(&mut self.current, &mut self.next);
        self.odd ^= stride % 2 == 1;
        self.awake.fill(0);
        self.collect_reports();
        Ok(())
    }

    fn collect_reports(&mut self) {
        for report in &mut self.reports {
            self.awake
                .iter_mut()
                .zip(report.woken.drain(..))
                .for_each(|(word, woken)| *word |= woken);
            self.wanted.append(&mut report.wanted);
        }
    }

    /// Acts as if every live cell had just been born.
    fn wake_everything(&mut self) {
        let mut report = Report::default();
        report.woken.resize(self.awake.len(), 0);
        for (at, block) in self.current.iter().enumerate().skip(1) {
            report.note_changes(
                at,
                &self.tiles[at],
                &self.index,
                self.stride,
                block,
                &Block::EMPTY,
            );
        }
        self.reports.push(report);
        self.collect_reports();
    }

    /// Drops the tiles that are empty and asleep, and puts neighbours near each other in memory.
    fn tidy(&mut self) {
        let is_awake = |at: usize| self.awake[at / 64] >> (at % 64) & 1 == 1;
        let mut kept: Vec<usize> = (1..self.tiles.len())
            .filter(|&at| is_awake(at) || self.current[at] != Block::EMPTY)
            .collect();
        kept.sort_unstable_by_key(|&at| (self.tiles[at].position.1, self.tiles[at].position.0));
        kept.insert(0, 0);
        let mut renumbered = vec![ABSENT; self.tiles.len()];
        let mut awake = vec![0; kept.len().div_ceil(64)];
        for (new, &old) in kept.iter().enumerate() {
            renumbered[old] = new as u32;
            awake[new / 64] |= u64::from(is_awake(old)) << (new % 64);
            self.next[new] = self.current[old];
        }
        self.awake = awake;
        self.next.truncate(kept.len());
        self.current.clone_from(&self.next);
        let moved = |old: &mut Tile| Tile {
            position: old.position,
            neighbours: old.neighbours.map(|tile| renumbered[tile as usize]),
            seam: old.seam.take(),
        };
        self.tiles = kept
            .iter()
            .map(|&old| moved(&mut self.tiles[old]))
            .collect();
        self.index.retain(|_, tile| {
            *tile = renumbered[*tile as usize];
            *tile != ABSENT
        });
        self.tidy_at = kept.len() * 3 / 2 + 64;
    }

    pub fn population(&self) -> u64 {
        fearless_simd::dispatch!(self.kernel.simd, _simd => {
            let mut population = 0;
            for block in &self.current {
                for row in block.0.as_flattened() {
                    population += u64::from(row.count_ones());
                }
            }
            population
        })
    }

    /// The share of the tiles' cells that are alive.
    pub fn density(&self) -> f64 {
        self.population() as f64 / (self.tiles.len() as i64 * SIDE * SIDE) as f64
    }

    /// Equal for equal cells. Only cells themselves prove equality, but this is much quicker to get.
    pub fn fingerprint(&self) -> u64 {
        use std::hash::BuildHasher as _;
        let occupied = self
            .tiles
            .iter()
            .zip(&self.current)
            .filter(|(_, block)| **block != Block::EMPTY);
        occupied.fold(0, |sum, (tile, block)| {
            sum.wrapping_add(rustc_hash::FxBuildHasher.hash_one((tile.position, block.0)))
        })
    }

    pub fn cells(&self) -> Cells {
        let mut builder = Builder::default();
        for (tile, block) in self.tiles.iter().zip(&self.current).skip(1) {
            for band in 0..3 {
                let rows = std::array::from_fn(|row| block.row(HALO + band * 16 + row) >> HALO);
                builder.add_band(
                    (
                        tile.position.0 * SIDE,
                        tile.position.1 * SIDE + band as i64 * 16,
                    ),
                    &rows,
                );
            }
        }
        builder.build()
    }
}

/// Cuts `blocks` into runs with equally many awake tiles, each with its first index. The cuts hardly
/// move between rounds, so a tile tends to stay in one core's cache.
fn split_evenly<'a>(
    awake: &[u64],
    count: usize,
    shares: usize,
    mut blocks: &'a mut [Block],
) -> Vec<(usize, &'a mut [Block])> {
    let mut parts = Vec::with_capacity(shares);
    let (mut first, mut passed) = (0, 0);
    for (word_index, &word) in awake.iter().enumerate() {
        let before = passed;
        passed += word.count_ones() as usize;
        while parts.len() + 1 < shares && passed > count * (parts.len() + 1) / shares {
            let skipped = count * (parts.len() + 1) / shares - before;
            let cut = word_index * 64
                + (0..skipped)
                    .fold(word, |rest, _| rest & (rest - 1))
                    .trailing_zeros() as usize;
            let (part, rest) = blocks.split_at_mut(cut - first);
            parts.push((first, part));
            (first, blocks) = (cut, rest);
        }
    }
    parts.push((first, blocks));
    parts
}
