//! One round of visits: gather a tile's block, step it, and wake whatever can see a change.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use fearless_simd::{Simd, dispatch, prelude::*, u64x4};
use rayon::ThreadPool;
use rustc_hash::FxHashMap;

use super::{ABSENT, DIRECTIONS, HALO, SIDE, Tile};
use crate::life::Cell;
use crate::life::kernel::{Block, Kernel, STRIPES};

/// Rounds are short and shares equal, so the others are usually done sooner than a sleeper could wake.
const SPIN: Duration = Duration::from_micros(150);

const WEST_HALO: u64 = 0xff;
const EAST_HALO: u64 = 0xff << 56;
const INSIDE: u64 = !(WEST_HALO | EAST_HALO);

/// The tile's own cells within its block.
const INTERIOR: Block = {
    let mut stripes = [[0, INSIDE, INSIDE, INSIDE]; STRIPES];
    let mut stripe = HALO;
    while stripe < STRIPES {
        stripes[stripe] = [INSIDE, INSIDE, INSIDE, 0];
        stripe += 1;
    }
    Block(stripes)
};

/// What the threads of a round share.
pub struct Round<'a> {
    pub kernel: &'a Kernel,
    pub tiles: &'a [Tile],
    pub index: &'a FxHashMap<Cell, u32>,
    pub current: &'a [Block],
    pub awake: &'a [u64],
    pub stride: u32,
    pub odd: bool,
}

/// What one thread found out for the next round. Aligned so that threads don't share a cache line.
#[derive(Default)]
#[repr(align(128))]
pub struct Report {
    pub woken: Vec<u64>,
    pub wanted: Vec<Cell>,
}

/// Work for whichever thread asks first.
#[repr(align(128))]
struct Unclaimed<T>(Mutex<Option<T>>);

impl<T> Unclaimed<T> {
    fn claim(&self) -> Option<T> {
        self.0.try_lock().ok()?.take()
    }
}

impl Round<'_> {
    /// Visits `parts` here and in `pool`, with a thread for each report. If this thread only waited, the
    /// system would often start two helpers on the one core that was free, and leave them there.
    pub fn share(
        &self,
        pool: &ThreadPool,
        parts: Vec<(usize, &mut [Block])>,
        reports: &mut [Report],
    ) {
        let (threads, each) = (reports.len(), parts.len() / reports.len());
        let parts: Vec<_> = parts
            .into_iter()
            .map(|part| Unclaimed(Mutex::new(Some(part))))
            .collect();
        // Cores differ in speed, so a thread that is done takes over others' parts, from the far end.
        let work = |thread: usize, report: &mut Report| {
            let share = |other: usize| &parts[(thread + other) % threads * each..][..each];
            let own = share(0).iter().map_while(Unclaimed::claim);
            let others = (1..threads)
                .flat_map(|other| share(other).iter().rev().map_while(Unclaimed::claim));
            own.chain(others)
                .for_each(|(first, blocks)| self.visit_all(first, blocks, report));
        };
        let (work, unfinished) = (&work, &AtomicUsize::new(threads - 1));
        let Some((own_report, others)) = reports.split_first_mut() else {
            return;
        };
        pool.in_place_scope(|scope| {
            for (report, thread) in others.iter_mut().zip(1..) {
                scope.spawn(move |_| {
                    work(thread, report);
                    unfinished.fetch_sub(1, Relaxed);
                });
            }
            work(0, own_report);
            let began = Instant::now();
            while unfinished.load(Relaxed) > 0 && began.elapsed() < SPIN {
                std::hint::spin_loop();
            }
        });
    }

    /// Visits the awake tiles from index `first` on, writing their new cells to `next`.
    pub fn visit_all(&self, first: usize, next: &mut [Block], report: &mut Report) {
        report.woken.resize(self.awake.len(), 0);
        let end = first + next.len();
        dispatch!(self.kernel.simd, simd => {
            for word_index in first / 64..end.div_ceil(64) {
                let mut word = self.awake[word_index];
                while word != 0 {
                    let at = word_index * 64 + word.trailing_zeros() as usize;
                    word &= word - 1;
                    if (first..end).contains(&at) {
                        self.visit(simd, at, &mut next[at - first], report);
                    }
                }
            }
        });
    }

    #[inline(always)]
    fn visit<S: Simd>(&self, simd: S, at: usize, next: &mut Block, report: &mut Report) {
        let tile = &self.tiles[at];
        let mut block = self.gather(simd, at, tile);
        match &tile.seam {
            None => self.kernel.step(&mut block, self.stride, self.odd),
            Some(seam) => {
                let tile_at = |position: &Cell| {
                    self.index
                        .get(position)
                        .map(|&tile| &self.current[tile as usize])
                };
                seam.step(&mut block, self.kernel, self.stride, self.odd, tile_at);
            }
        }
        block.keep(&INTERIOR);
        report.note_changes(at, tile, self.index, self.stride, &block, &self.current[at]);
        *next = block;
    }

    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, at: usize, tile: &Tile) -> Block {
        let mut around = [&self.current[at].0; 8];
        for (block, &neighbour) in around.iter_mut().zip(&tile.neighbours) {
            *block = &self.current[neighbour as usize].0;
        }
        let [nw, north, ne, west, east, sw, south, se] = around;
        let mut block = Block::EMPTY;
        // The halo's rows are at the same stripes as the neighbour's rows that belong in them, a lane away.
        for stripe in 0..HALO {
            let above = join(simd, stripe, [nw, north, ne]);
            let own = join(simd, stripe, [west, &self.current[at].0, east]);
            block.0[stripe] = (own | above.slide::<3>(u64x4::splat(simd, 0))).into();
        }
        for stripe in HALO..STRIPES {
            let below = join(simd, stripe, [sw, south, se]);
            let own = join(simd, stripe, [west, &self.current[at].0, east]);
            block.0[stripe] = (own | u64x4::splat(simd, 0).slide::<1>(below)).into();
        }
        block
    }
}

/// One stripe of three tiles side by side, as the middle one sees it.
#[inline(always)]
fn join<S: Simd>(
    simd: S,
    stripe: usize,
    [west, middle, east]: [&[[u64; 4]; STRIPES]; 3],
) -> u64x4<S> {
    let (west, east) = (
        u64x4::simd_from(simd, west[stripe]),
        u64x4::simd_from(simd, east[stripe]),
    );
    west >> SIDE as u32 | u64x4::simd_from(simd, middle[stripe]) | east << SIDE as u32
}

impl Report {
    /// Wakes the tiles that can see a difference between `new` and `old`, the cells of tile `at`.
    #[inline(always)]
    pub fn note_changes(
        &mut self,
        at: usize,
        tile: &Tile,
        index: &FxHashMap<Cell, u32>,
        stride: u32,
        new: &Block,
        old: &Block,
    ) {
        let mut halves = [[0u64; 4]; 2];
        for stripe in 0..STRIPES {
            for (lane, changed) in halves[stripe / HALO].iter_mut().enumerate() {
                *changed |= new.0[stripe][lane] ^ old.0[stripe][lane];
            }
        }
        let (top, bottom) = (halves[1][0], halves[0][3]);
        let any = halves
            .as_flattened()
            .iter()
            .fold(0, |all, changed| all | changed);
        if any == 0 {
            return;
        }
        self.wake(at as u32);
        // A change travels one cell a generation at most.
        let reach = (1u64 << stride) - 1;
        let (west, east) = (reach << HALO, reach << (56 - stride));
        let seen = [
            top & west,
            top,
            top & east,
            any & west,
            any & east,
            bottom & west,
            bottom,
            bottom & east,
        ];
        for (direction, &neighbour) in tile.neighbours.iter().enumerate() {
            if neighbour != ABSENT {
                self.woken[neighbour as usize / 64] |=
                    u64::from(seen[direction] != 0) << (neighbour % 64);
            } else if seen[direction] != 0 {
                let (dx, dy) = DIRECTIONS[direction];
                let position = (tile.position.0 + dx, tile.position.1 + dy);
                if tile
                    .seam
                    .as_ref()
                    .is_none_or(|seam| seam.is_on_board(position))
                {
                    self.wanted.push(position);
                }
            }
        }
        // Being neighbours is mutual: the tiles that this one reads over an edge also read it.
        for position in tile.seam.iter().flat_map(|seam| seam.sources()) {
            match index.get(&position) {
                Some(&partner) => self.wake(partner),
                None => self.wanted.push(position),
            }
        }
    }

    #[inline(always)]
    fn wake(&mut self, tile: u32) {
        self.woken[tile as usize / 64] |= 1 << (tile % 64);
    }
}
