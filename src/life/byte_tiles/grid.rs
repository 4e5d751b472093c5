//! The table of tiles: their cells, which parts of them are awake, and adding and dropping them.

use std::hash::BuildHasher as _;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::layout::{Layout, Link, difference, include};
use crate::life::tiles::OutOfTiles;
use crate::life::{Cell, Rect};

/// What a tile's links and its entries in the tables may take, in bytes.
const TILE_OVERHEAD: usize = 2048;
/// A plane of a snapshot takes up to a byte for this many cells, while it is being built.
const CELLS_PER_SNAPSHOT_BYTE: usize = 2;
/// Tidying waits for at least this many new tiles, so that a small pattern is seldom tidied.
const MIN_TILES_BETWEEN_TIDIES: usize = 16;

/// Where a tile is, and what it sees. Its cells are in the [`Grid`], under the same index.
pub struct Tile {
    pub position: Cell,
    links: Vec<Link>,
}

/// The tiles that the next round must step, and the part of each.
#[derive(Default)]
pub struct Awake {
    indices: Vec<usize>,
    /// For every tile, awake or not, counted from its corner.
    areas: Vec<Option<Rect>>,
}

impl Awake {
    fn add(&mut self, index: usize, area: Rect) {
        if self.areas[index].is_none() {
            self.indices.push(index);
        }
        include(&mut self.areas[index], area);
    }

    pub fn clear(&mut self) {
        for index in self.indices.drain(..) {
            self.areas[index] = None;
        }
    }

    /// The index of each awake tile, and its area.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.indices
            .iter()
            .filter_map(|&index| Some((index, self.areas[index]?)))
    }
}

/// The tiles that exist. Any other is empty, and was so a generation ago.
pub struct Grid {
    pub layout: Layout,
    pub state_count: u16,
    pub tiles: Vec<Tile>,
    index_by_position: FxHashMap<Cell, usize>,
    /// Each tile's cells, row by row. Those that are off the board stay empty.
    pub current: Vec<Vec<u8>>,
    /// The generation before, which a round turns into the generation after.
    pub previous: Vec<Vec<u8>>,
    pub awake: Awake,
    /// Awake areas of tiles that don't exist yet, with their positions.
    missing: Vec<(Cell, Rect)>,
    /// The number of tiles at which the empty ones are next dropped.
    tidy_threshold: usize,
    pub max_tiles: usize,
    /// Whether the next round might carry cells over the end of the plane.
    pub is_near_limit: bool,
}

impl Grid {
    /// An empty grid, whose tiles and a snapshot of them may take up to `memory` bytes.
    pub fn new(layout: Layout, state_count: u16, memory: usize) -> Self {
        let tile_cells = layout.side * layout.side;
        let snapshot_planes = 1 + (state_count - 1).next_power_of_two().ilog2() as usize;
        let snapshot_bytes = snapshot_planes * tile_cells / CELLS_PER_SNAPSHOT_BYTE;
        let bytes_per_tile = 2 * tile_cells + snapshot_bytes + TILE_OVERHEAD;
        Self::with_max_tiles(layout, state_count, memory / bytes_per_tile)
    }

    pub fn with_max_tiles(layout: Layout, state_count: u16, max_tiles: usize) -> Self {
        Self {
            layout,
            state_count,
            tiles: Vec::new(),
            index_by_position: FxHashMap::default(),
            current: Vec::new(),
            previous: Vec::new(),
            awake: Awake::default(),
            missing: Vec::new(),
            tidy_threshold: MIN_TILES_BETWEEN_TIDIES,
            max_tiles,
            is_near_limit: false,
        }
    }

    /// Whether the cells will only alternate between the two generations that the tiles hold.
    pub fn is_asleep(&self) -> bool {
        self.awake.indices.is_empty() && self.missing.is_empty()
    }

    /// The index of the tile at `position`. If there is none, an empty one is added, asleep.
    pub fn find_or_create(&mut self, position: Cell) -> Result<usize, OutOfTiles> {
        if let Some(&index) = self.index_by_position.get(&position) {
            return Ok(index);
        }
        let index = self.tiles.len();
        if index >= self.max_tiles {
            return Err(OutOfTiles);
        }
        self.index_by_position.insert(position, index);
        let mut links = self.layout.links_of(position);
        for link in &mut links {
            link.source = self.index_by_position.get(&link.position).copied();
            // The new tile's links to itself find nothing here, and need nothing.
            if let Some(neighbour) = link.source.and_then(|source| self.tiles.get_mut(source)) {
                neighbour.link_to(position, index);
            }
        }
        self.tiles.push(Tile { position, links });
        let tile_cells = self.layout.side * self.layout.side;
        self.current.push(vec![0; tile_cells]);
        self.previous.push(vec![0; tile_cells]);
        self.awake.areas.push(None);
        Ok(index)
    }

    /// Wakes every cell within range of the `changed` cells of a tile.
    pub fn wake_around(&mut self, index: usize, changed: Rect) {
        let tile = &self.tiles[index];
        let reach = changed.grown(self.layout.range);
        let corner = self.layout.corner_of(tile.position);
        if !Rect::PLANE.encloses(reach.translated(corner)) {
            self.is_near_limit = true;
        }
        for link in &tile.links {
            let Some(part) = link.area.intersection(reach) else {
                continue;
            };
            let area = link.seen_in(part);
            match link.source {
                Some(source) => self.awake.add(source, area),
                None => self.missing.push((link.position, area)),
            }
        }
    }

    /// Makes the tiles that the next round needs. A failure changes no cell.
    pub fn prepare_round(&mut self) -> Result<(), OutOfTiles> {
        if self.tiles.len() >= self.tidy_threshold {
            self.tidy();
        }
        if self.create_missing_tiles().is_err() {
            self.tidy();
            self.create_missing_tiles()?;
        }
        // In a steady order, a tile tends to go to the same thread each time, and stay in its cache.
        self.awake.indices.sort_unstable();
        Ok(())
    }

    fn create_missing_tiles(&mut self) -> Result<(), OutOfTiles> {
        // An area leaves the list only once its tile exists, so that a failure loses none.
        while let Some(&(position, area)) = self.missing.last() {
            let index = self.find_or_create(position)?;
            self.awake.add(index, area);
            self.missing.pop();
        }
        Ok(())
    }

    /// Drops the tiles that are asleep, and empty in both generations.
    fn tidy(&mut self) {
        // Going backwards, the tile that fills a gap has already been looked at.
        for index in (0..self.tiles.len()).rev() {
            if self.awake.areas[index].is_none()
                && is_blank(&self.current[index])
                && is_blank(&self.previous[index])
            {
                self.tiles.swap_remove(index);
                self.current.swap_remove(index);
                self.previous.swap_remove(index);
                self.awake.areas.swap_remove(index);
            }
        }
        if self.tiles.len() < self.index_by_position.len() {
            self.renumber();
        }
        // Waiting for the table to grow by half spreads the cost over the tiles that are added.
        self.tidy_threshold = self.tiles.len() * 3 / 2 + MIN_TILES_BETWEEN_TIDIES;
    }

    /// Brings every index up to date, after tiles have moved in the table.
    fn renumber(&mut self) {
        self.index_by_position.clear();
        self.awake.indices.clear();
        for (index, tile) in self.tiles.iter().enumerate() {
            self.index_by_position.insert(tile.position, index);
            if self.awake.areas[index].is_some() {
                self.awake.indices.push(index);
            }
        }
        for tile in &mut self.tiles {
            for link in &mut tile.links {
                link.source = self.index_by_position.get(&link.position).copied();
            }
        }
    }

    /// Copies what a tile sees in `area` to `window`, which is blank and has rows `stride` apart.
    pub fn gather(&self, index: usize, area: Rect, window: &mut [u8], stride: usize) {
        for link in &self.tiles[index].links {
            let (Some(source), Some(part)) = (link.source, link.area.intersection(area)) else {
                continue;
            };
            let cells = &self.current[source];
            let width = part.width() as usize;
            for y in part.top..=part.bottom {
                let (column, row) = difference((part.left, y), area.corner());
                let target = &mut window[row as usize * stride + column as usize..][..width];
                if link.keeps_rows() {
                    let start = self.layout.offset_of(link.seen_at((part.left, y)));
                    target.copy_from_slice(&cells[start..start + width]);
                } else {
                    for (x, state) in (part.left..).zip(target) {
                        *state = cells[self.layout.offset_of(link.seen_at((x, y)))];
                    }
                }
            }
        }
    }

    /// The share of the tiles' cells that are occupied.
    pub fn density(&self) -> f64 {
        let mut population = 0;
        for cells in &self.current {
            population += cells.iter().filter(|&&state| state != 0).count();
        }
        population as f64 / self.area().max(1) as f64
    }

    /// How many cells the tiles cover.
    pub fn area(&self) -> usize {
        self.tiles.len() * self.layout.side * self.layout.side
    }

    /// A hash that is equal for equal cells.
    pub fn fingerprint(&self) -> u64 {
        // A sum doesn't depend on the order of the tiles, which tidying changes.
        let mut sum = 0u64;
        for (tile, cells) in self.tiles.iter().zip(&self.current) {
            if !is_blank(cells) {
                sum = sum.wrapping_add(FxBuildHasher.hash_one((tile.position, cells)));
            }
        }
        sum
    }
}

impl Tile {
    /// Notes that the tile at `position` now exists, under `index`.
    fn link_to(&mut self, position: Cell, index: usize) {
        for link in &mut self.links {
            if link.position == position {
                link.source = Some(index);
            }
        }
    }
}

/// Whether every cell is empty. It has no early exit, so that it is vectorised.
pub fn is_blank(cells: &[u8]) -> bool {
    cells.iter().fold(0u8, |all, state| all | state) == 0
}
