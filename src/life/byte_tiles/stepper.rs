//! A rule, made ready to step one rectangle of a tile at a time.

use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use super::larger::LargerStepper;
use super::window::{Output, SPAN_CAPACITY, VECTOR_CELLS, Window, aligned, stride_for};
use crate::life::tiles::OutOfTiles;
use crate::life::{Options, Rect, Rule, RuleKind, TableRule};

/// The side of a tile under a table. Its cells are slow to step, so small tiles, whose rectangles
/// follow the changes closely, save more than their halos cost.
const TABLE_SIDE: usize = 64;
/// Under Larger than Life a tile is at least this many ranges across, so that its halo is no larger
/// than itself.
const RANGES_PER_SIDE: usize = 5;
/// With a shorter side than this, starting on each row would take longer than the row.
const MIN_LARGER_SIDE: usize = 128;
/// With a longer side than this, a round would have too few tiles to share.
const MAX_LARGER_SIDE: usize = 1024;

/// The cost of a cell's walk down a decision tree.
const TABLE_CELL_COST: u64 = 200;
/// The cost of copying a cell to the window, and adding it to any running sums.
const WINDOW_CELL_COST: u64 = 8;

/// Computes new cells from old ones, and knows what that takes in time and memory.
pub struct Stepper {
    family: Family,
    simd: Level,
    range: usize,
    side: usize,
}

enum Family {
    Larger(LargerStepper),
    Table(Arc<TableRule>),
}

/// A thread's buffers, which are large enough for a whole tile.
pub struct Scratch {
    window: Vec<u8>,
    /// New states, on their way to the tile.
    states: Vec<u8>,
    /// Room for sums of any width.
    words: Vec<u32>,
}

impl Stepper {
    pub fn new(
        rule: &Rule,
        options: &Options,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Self, OutOfTiles> {
        let range = rule.range() as usize;
        let family = match &rule.kind {
            RuleKind::Larger(larger) => {
                Family::Larger(LargerStepper::new(larger, options, should_stop)?)
            }
            RuleKind::Table(table) => Family::Table(Arc::clone(table)),
            _ => unreachable!("{rule} is stepped by tiles of bits"),
        };
        let side = match family {
            Family::Larger(_) => (range * RANGES_PER_SIDE)
                .next_power_of_two()
                .clamp(MIN_LARGER_SIDE, MAX_LARGER_SIDE),
            Family::Table(_) => TABLE_SIDE,
        };
        Ok(Self {
            family,
            simd: options.simd,
            range,
            side,
        })
    }

    pub fn tile_side(&self) -> usize {
        self.side
    }

    /// Roughly how long it takes to step `area`. The unit is the time to add one byte to another as
    /// part of a vector, which is about 15 picoseconds.
    pub fn cost(&self, area: Rect) -> u64 {
        let window = area.grown(self.range as i64);
        let window_cost = window.width() * window.height() * WINDOW_CELL_COST;
        window_cost + area.width() * area.height() * self.cell_cost()
    }

    /// What each cell of an area adds to its [`cost`](Self::cost), besides the window.
    pub fn cell_cost(&self) -> u64 {
        match &self.family {
            Family::Larger(larger) => larger.cell_cost(),
            Family::Table(_) => TABLE_CELL_COST,
        }
    }

    pub fn heap_bytes(&self) -> usize {
        match &self.family {
            Family::Larger(larger) => larger.heap_bytes(),
            Family::Table(_) => 0,
        }
    }

    /// The memory that a [`Scratch`] takes.
    pub fn scratch_bytes(&self) -> usize {
        self.window_capacity() + SPAN_CAPACITY + self.word_count() * size_of::<u32>()
    }

    pub fn new_scratch(&self) -> Scratch {
        Scratch {
            window: vec![0; self.window_capacity()],
            states: vec![0; SPAN_CAPACITY],
            words: vec![0; self.word_count()],
        }
    }

    /// The stride and the rows of the window round a whole tile.
    fn largest_window(&self) -> (usize, usize) {
        let stride = stride_for(self.side, self.range);
        (stride, self.side + 2 * self.range)
    }

    /// With a vector to spare for aligning the start, and another for reading beyond the end.
    fn window_capacity(&self) -> usize {
        let (stride, rows) = self.largest_window();
        stride * rows + 2 * VECTOR_CELLS
    }

    fn word_count(&self) -> usize {
        let (stride, rows) = self.largest_window();
        match &self.family {
            Family::Larger(larger) => larger.word_count(stride, rows),
            Family::Table(_) => 0,
        }
    }

    /// Writes the next generation of `area` into `tile`, and returns the bounds of the bytes that
    /// this changed. `gather` is given a rectangle, a blank buffer and the distance between its
    /// rows, and must copy the current cells into it.
    pub fn step(
        &self,
        area: Rect,
        odd: bool,
        gather: impl FnOnce(Rect, &mut [u8], usize),
        tile: &mut [u8],
        scratch: &mut Scratch,
    ) -> Option<Rect> {
        let width = area.width() as usize;
        let height = area.height() as usize;
        let stride = stride_for(width, self.range);
        let length = stride * (height + 2 * self.range) + VECTOR_CELLS;
        let cells = &mut aligned(scratch.window.as_mut_slice())[..length];
        cells.fill(0);
        gather(area.grown(self.range as i64), &mut *cells, stride);

        let window = Window {
            cells,
            stride,
            range: self.range,
            width,
            height,
        };
        let states = aligned(scratch.states.as_mut_slice());
        let mut output = Output::new(tile, self.side, area);
        match &self.family {
            Family::Larger(larger) => {
                let words = aligned(scratch.words.as_mut_slice());
                larger.step(&window, odd, words, states, &mut output);
            }
            Family::Table(table) => step_table(table, self.simd, &window, states, &mut output),
        }
        output.changed()
    }
}

fn step_table(
    table: &TableRule,
    simd: Level,
    window: &Window<'_>,
    states: &mut [u8],
    output: &mut Output<'_>,
) {
    let tree = table.tree();
    let states = &mut states[..window.width];
    let length = window.width + 2;
    dispatch!(simd, _simd => {
        for y in 0..window.height {
            let above = &window.row(y)[..length];
            let row = &window.row(y + 1)[..length];
            let below = &window.row(y + 2)[..length];
            tree.step_row(above, row, below, states);
            output.write_row(y, states);
        }
    });
}
