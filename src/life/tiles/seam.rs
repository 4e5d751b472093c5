//! Tiles at an edge of the board.
//!
//! Part of such a tile's patch lies off the board, and must show whatever the topology joins to
//! that edge. Asking the topology about each cell on every visit would be slow. So each tile works
//! out once where those cells come from, as runs along rows, and every topology then steps by the
//! same few copies. Walls need no copies: whatever is born beyond them is cleared after each
//! generation.

use super::automaton::Patches;
use super::{HALO, SIDE};
use crate::life::kernel::Quarter;
use crate::life::{Cell, Rect, Topology};

/// How the edges of the board affect one tile.
pub struct Seam {
    /// The cells of the patch that are on the board.
    pub on_board: Quarter,
    board: Rect,
    sources: Vec<Source>,
}

/// A tile that is seen over an edge, and what to copy from it.
struct Source {
    position: Cell,
    runs: Vec<Run>,
}

/// Consecutive cells in one row of another tile's patch, and where they go in this one.
struct Run {
    from: PatchCell,
    to: PatchCell,
    length: u8,
}

/// A cell of a patch, counted from the top-left corner of the halo.
#[derive(Clone, Copy, PartialEq, Eq)]
struct PatchCell {
    x: u8,
    y: u8,
}

impl PatchCell {
    fn moved_east(self, cells: u8) -> Self {
        Self {
            x: self.x + cells,
            y: self.y,
        }
    }
}

/// The cells of the tile at this position.
fn tile_area((column, row): Cell) -> Rect {
    Rect::sized((column * SIDE, row * SIDE), SIDE, SIDE)
}

impl Seam {
    /// The seam of the tile at `position`, for visits of up to `max_stride` generations. `None` if
    /// the tile's patch is wholly on the board.
    pub fn new(position: Cell, topology: Topology, max_stride: u32) -> Option<Box<Self>> {
        let board = topology.area();
        let patch_area = tile_area(position).grown(HALO as i64);
        if topology.is_endless() || board.encloses(patch_area) {
            return None;
        }
        let mut seam = Self {
            on_board: Quarter::EMPTY,
            board,
            sources: Vec::new(),
        };
        // A visit depends only on the cells within a stride of the tile's part of the board.
        let own_cells = tile_area(position).intersection(board)?;
        for cell in own_cells.grown(i64::from(max_stride)).cells() {
            let to = PatchCell {
                x: (cell.0 - patch_area.left) as u8,
                y: (cell.1 - patch_area.top) as u8,
            };
            if board.contains(cell) {
                seam.on_board.add_to_row(usize::from(to.y), 1 << to.x);
            } else if let Some(seen) = topology.wrap(cell) {
                seam.add_copy(seen, to);
            }
        }
        Some(Box::new(seam))
    }

    /// Notes that the board's cell at `(x, y)` is seen at `to` in the patch.
    fn add_copy(&mut self, (x, y): Cell, to: PatchCell) {
        let from = PatchCell {
            x: (x.rem_euclid(SIDE) as usize + HALO) as u8,
            y: (y.rem_euclid(SIDE) as usize + HALO) as u8,
        };
        let runs = self.runs_from((x.div_euclid(SIDE), y.div_euclid(SIDE)));
        if let Some(run) = runs.last_mut()
            && run.from.moved_east(run.length) == from
            && run.to.moved_east(run.length) == to
        {
            run.length += 1;
            return;
        }
        runs.push(Run {
            from,
            to,
            length: 1,
        });
    }

    /// The runs to copy from the tile at `position`, which becomes a source if it isn't one.
    fn runs_from(&mut self, position: Cell) -> &mut Vec<Run> {
        let found = self
            .sources
            .iter()
            .position(|source| source.position == position);
        let index = found.unwrap_or(self.sources.len());
        if found.is_none() {
            self.sources.push(Source {
                position,
                runs: Vec::new(),
            });
        }
        &mut self.sources[index].runs
    }

    /// Whether any of the tile at `position` is on the board.
    pub fn is_on_board(&self, position: Cell) -> bool {
        tile_area(position).intersection(self.board).is_some()
    }

    /// The positions of the tiles that this one sees over an edge.
    pub fn source_positions(&self) -> impl Iterator<Item = Cell> {
        self.sources.iter().map(|source| source.position)
    }

    /// Adds to `patches` the cells that are seen over an edge. `patches_at` gives the cells of the
    /// tile at a position, if there is one.
    #[inline(never)]
    pub fn copy_over_edges<'a, const PLANES: usize>(
        &self,
        patches: &mut Patches<PLANES>,
        patches_at: impl Fn(Cell) -> Option<&'a Patches<PLANES>>,
    ) {
        for source in &self.sources {
            let Some(source_patches) = patches_at(source.position) else {
                continue;
            };
            for (source_patch, patch) in source_patches.iter().zip(patches.iter_mut()) {
                copy_runs(&source.runs, source_patch, patch);
            }
        }
    }
}

#[inline(always)]
fn copy_runs(runs: &[Run], source: &Quarter, target: &mut Quarter) {
    for run in runs {
        let mask = (1u32 << run.length) - 1;
        let cells = (source.row(usize::from(run.from.y)) >> run.from.x) & mask;
        target.add_to_row(usize::from(run.to.y), cells << run.to.x);
    }
}
