//! Groups of cells that repeat when left alone, perhaps further along.

use std::sync::Arc;

use crate::formats::apgcode;
use crate::life::{Cell, Cells, Kernel, Orientation, Pattern, Rect, Rule, Tiles, Topology};

/// The memory that one analysis may step with.
pub const MEMORY: usize = 512 << 20;

/// Sorted cells.
pub type Shape = Vec<Cell>;

pub fn moved(shape: &[Cell], (dx, dy): Cell) -> Shape {
    shape.iter().map(|&(x, y)| (x + dx, y + dy)).collect()
}

/// The corner of a shape's bounding box, and the shape from there.
pub fn normalised(shape: &[Cell]) -> (Cell, Shape) {
    let corner = Rect::around(shape.iter().copied()).map_or((0, 0), Rect::corner);
    (corner, moved(shape, (-corner.0, -corner.1)))
}

#[derive(Debug)]
pub struct Orbit {
    /// The cells in each generation of one period.
    pub phases: Vec<Shape>,
    /// How far it moves in a period.
    pub shift: Cell,
}

impl Orbit {
    /// Runs `shape` alone on the endless plane for up to `longest` generations.
    pub fn find(shape: &[Cell], kernel: &Arc<Kernel>, odd: bool, longest: u64) -> Option<Self> {
        let start: Cells = shape.iter().copied().collect();
        let bounds = start.bounds()?;
        let new_tiles = || Tiles::new(&start, Arc::clone(kernel), odd, MEMORY).ok();
        let mut tiles = new_tiles()?;
        let strobes = kernel.rule.strobes();
        for period in 1..=longest {
            tiles
                .round(1, None)
                .ok()
                .filter(|()| !tiles.is_near_limit())?;
            let population = tiles.population() as usize;
            // No known oscillator swells this much, and explosions are costly to follow.
            if population == 0 || population > shape.len() * if strobes { 30 } else { 8 } + 150 {
                return None;
            }
            if population != shape.len() || (strobes && period % 2 == 1) {
                continue;
            }
            let now = tiles.cells();
            if now.placed_at(bounds.corner())? == start {
                let corner = now.bounds()?.corner();
                let mut replay = new_tiles()?;
                let later = (1..period)
                    .map(|_| replay.round(1, None).ok().map(|()| replay.cells().to_vec()));
                let phases = std::iter::once(Some(shape.to_vec()))
                    .chain(later)
                    .collect::<Option<_>>()?;
                return Some(Self {
                    phases,
                    shift: (corner.0 - bounds.left, corner.1 - bounds.top),
                });
            }
        }
        None
    }

    /// The orbit of a few `cells` under the rule of `board`, if that is quick to find.
    pub fn of_small(cells: &Cells, board: &Pattern) -> Option<Self> {
        let kernel = Arc::new(Kernel::new(board.rule.on(Topology::ENDLESS)));
        Self::find(
            &(cells.population() <= 2000).then(|| cells.to_vec())?,
            &kernel,
            board.is_odd(),
            128,
        )
    }

    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub fn moves(&self) -> bool {
        self.shift != (0, 0)
    }

    /// Cells a generation. Equal fractions give equal floats.
    pub fn velocity(&self) -> [f64; 2] {
        [self.shift.0, self.shift.1].map(|distance| distance as f64 / self.period() as f64)
    }

    /// The cells `time` generations on, or back, if the first phase is moved by `offset`.
    pub fn at(&self, time: i64, offset: Cell) -> Shape {
        let period = self.phases.len() as i64;
        let laps = time.div_euclid(period);
        moved(
            &self.phases[time.rem_euclid(period) as usize],
            (
                offset.0 + laps * self.shift.0,
                offset.1 + laps * self.shift.1,
            ),
        )
    }

    /// The shortest, then alphabetically first, code over all phases and all orientations that the rule allows.
    pub fn apgcode(&self, rule: &Rule) -> String {
        let turns: Vec<_> = Orientation::all()
            .filter(|&turn| rule.is_life() || rule.is_symmetric_under(turn))
            .collect();
        let codes = self.phases.iter().flat_map(|phase| {
            turns.iter().map(|turn| {
                apgcode::encode(
                    normalised(
                        &phase
                            .iter()
                            .map(|&cell| turn.apply(cell))
                            .collect::<Vec<_>>(),
                    )
                    .1,
                )
            })
        });
        let code = codes
            .min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)))
            .unwrap_or_default();
        match (self.moves(), self.period()) {
            (true, period) => format!("xq{period}_{code}"),
            (false, 1) => format!("xs{}_{code}", self.phases[0].len()),
            (false, period) => format!("xp{period}_{code}"),
        }
    }
}
