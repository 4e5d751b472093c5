//! Tiles at an edge of the board. Each works out once which cells it sees over the edge, so every
//! topology steps by the same few copies.

use super::{HALO, SIDE};
use crate::life::kernel::{Block, Kernel};
use crate::life::{Cell, Rect, Topology};

pub struct Seam {
    /// The cells of the block that are on the board.
    on_board: Block,
    board: Rect,
    has_walls: bool,
    /// What to copy into the block, by the position of the tile that it comes from.
    copies: Vec<(Cell, Vec<Run>)>,
}

/// Cells of one row of another tile's block, and where they go in this one.
struct Run {
    from: (u8, u8),
    to: (u8, u8),
    length: u8,
}

fn tile_area((column, row): Cell) -> Rect {
    Rect::sized((column * SIDE, row * SIDE), SIDE, SIDE)
}

impl Seam {
    /// `None` if the tile's block is wholly on the board.
    pub fn new(position: Cell, topology: Topology, reach: u32) -> Option<Box<Self>> {
        let (board, window) = (topology.area(), tile_area(position).grown(HALO as i64));
        if topology.is_endless() || board.encloses(window) {
            return None;
        }
        let mut seam = Self {
            on_board: Block::EMPTY,
            board,
            has_walls: topology.has_walls(),
            copies: Vec::new(),
        };
        let seen = tile_area(position).intersection(board)?.grown(reach.into());
        for cell in seen.cells() {
            let to = ((cell.0 - window.left) as u8, (cell.1 - window.top) as u8);
            if board.contains(cell) {
                *seam.on_board.row_mut(to.1.into()) |= 1 << to.0;
            } else if let Some(source) = topology.wrap(cell) {
                seam.link(source, to);
            }
        }
        Some(Box::new(seam))
    }

    fn link(&mut self, (x, y): Cell, to: (u8, u8)) {
        let tile = (x.div_euclid(SIDE), y.div_euclid(SIDE));
        let from = (
            (x.rem_euclid(SIDE) as usize + HALO) as u8,
            (y.rem_euclid(SIDE) as usize + HALO) as u8,
        );
        let at = self
            .copies
            .iter()
            .position(|(source, _)| *source == tile)
            .unwrap_or_else(|| {
                self.copies.push((tile, Vec::new()));
                self.copies.len() - 1
            });
        let runs = &mut self.copies[at].1;
        match runs.last_mut() {
            Some(run)
                if (run.from.0 + run.length, run.from.1) == from
                    && (run.to.0 + run.length, run.to.1) == to =>
            {
                run.length += 1;
            }
            _ => runs.push(Run {
                from,
                to,
                length: 1,
            }),
        }
    }

    pub fn is_on_board(&self, position: Cell) -> bool {
        tile_area(position).intersection(self.board).is_some()
    }

    /// The tiles that this one sees over an edge.
    pub fn sources(&self) -> impl Iterator<Item = Cell> {
        self.copies.iter().map(|(position, _)| *position)
    }

    /// Steps `block`, with the cells over the edge taken from `tile_at`.
    pub fn step<'a>(
        &self,
        block: &mut Block,
        kernel: &Kernel,
        stride: u32,
        odd: bool,
        tile_at: impl Fn(&Cell) -> Option<&'a Block>,
    ) {
        if self.has_walls {
            for generation in 0..stride {
                kernel.step(block, 1, odd ^ (generation % 2 == 1));
                block.keep(&self.on_board);
            }
            return;
        }
        for (position, runs) in &self.copies {
            let Some(source) = tile_at(position) else {
                continue;
            };
            for Run { from, to, length } in runs {
                let cells = source.row(from.1.into()) >> from.0 & ((1 << length) - 1);
                *block.row_mut(to.1.into()) |= cells << to.0;
            }
        }
        kernel.step(block, stride, odd);
        block.keep(&self.on_board);
    }
}
