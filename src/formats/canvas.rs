//! Where readers put cells, within the limits on size and position.

use super::{MAX_CELLS, MAX_NODES};
use crate::life::{Builder, Cell, Cells, LIMIT, Rect};
use crate::text::{UserMessage, grouped, msg};

#[derive(Default)]
pub struct Canvas {
    builder: Builder,
    cells: u64,
}

pub fn too_spread_out() -> UserMessage {
    msg!("too-many-nodes", limit = grouped(MAX_NODES))
}

impl Canvas {
    /// Adds a row of up to 64 cells, with the lowest bit at `(x, y)`.
    #[inline]
    pub fn add_bits(&mut self, (x, y): Cell, bits: u64) -> Result<(), UserMessage> {
        if bits == 0 {
            return Ok(());
        }
        if !Rect::PLANE.contains((x, y)) || x + i64::from(bits.ilog2()) >= LIMIT {
            return Err(msg!("out-of-range"));
        }
        self.builder.add_bits((x, y), bits);
        if self.builder.leaf_count() > MAX_NODES / 2 {
            Err(too_spread_out())
        } else {
            self.count(bits.count_ones().into())
        }
    }

    pub fn add_run(&mut self, (x, y): Cell, length: u64) -> Result<(), UserMessage> {
        // Refuse a huge count before drawing any of it.
        self.count(length)?;
        self.cells -= length;
        (0..length).step_by(64).try_for_each(|done| {
            self.add_bits(
                (x.saturating_add_unsigned(done), y),
                u64::MAX >> (64 - (length - done).min(64)),
            )
        })
    }

    fn count(&mut self, cells: u64) -> Result<(), UserMessage> {
        self.cells = self.cells.saturating_add(cells);
        if self.cells > MAX_CELLS {
            Err(msg!("too-many-cells", limit = grouped(MAX_CELLS)))
        } else {
            Ok(())
        }
    }

    pub fn finish(self) -> Result<Cells, UserMessage> {
        self.builder
            .build_within(MAX_NODES)
            .ok_or_else(too_spread_out)
    }
}

/// Calls `visit` with each run of live cells and its length, in reading order, until it returns `None`.
pub fn for_each_run(cells: &Cells, mut visit: impl FnMut(Cell, i64) -> Option<()>) -> Option<()> {
    let mut leaves = Vec::new();
    cells.for_each_leaf(Rect::PLANE, |corner, rows| leaves.push((corner, rows)));
    leaves.sort_unstable_by_key(|&((x, y), _)| (y, x));
    let mut pending: Option<(Cell, i64)> = None;
    for band in leaves.chunk_by(|a, b| a.0.1 == b.0.1) {
        for row in 0..32 {
            for &((left, top), rows) in band {
                let mut bits = u64::from(rows[row]);
                while bits != 0 {
                    let start = bits.trailing_zeros();
                    let length = (bits >> start).trailing_ones();
                    bits &= u64::MAX << (start + length);
                    let cell = (left + i64::from(start), top + row as i64);
                    match &mut pending {
                        Some(((x, y), so_far)) if (*x + *so_far, *y) == cell => {
                            *so_far += i64::from(length)
                        }
                        _ => pending
                            .replace((cell, length.into()))
                            .map_or(Some(()), |(at, length)| visit(at, length))?,
                    }
                }
            }
        }
    }
    pending.map_or(Some(()), |(at, length)| visit(at, length))
}
