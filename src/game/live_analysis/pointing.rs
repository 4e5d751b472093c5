//! Names the object under the pointer.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::analysis::{Budget, Census, Orbit, TwoState};
use crate::catalog::{Entry, by_apgcode, by_gun, gun_at, known_name};
use crate::game::background::{Background, JobPanicked};
use crate::life::{Cell, Cells, Kernel, Pattern, Rect, Tiles};

/// A label that came any later would no longer be wanted.
const TIME_LIMIT: Duration = Duration::from_millis(400);
/// In cells. The pointer is on an object only if a live cell is this near.
const TOUCH_REACH: i64 = 2;
/// Up to this population the whole board is counted, which gets objects of any size right.
const MAX_WHOLE_POPULATION: u128 = 3000;
/// In cells. On a larger board, this much is counted on each side of the pointer.
const CROP_REACH: i64 = 100;
/// In cells. Between the parts of a gun, the pointer is on it if one of them is this near.
const GUN_REACH: i64 = 8;
/// In cells. A piece of something larger is looked for this far on each side of the pointer.
const PIECE_REACH: i64 = 32;
/// The generations within which an eater is free again of what it is eating.
const MAX_RECOVERY_TIME: u32 = 12;
/// While it eats, it may lack one in this many of its cells.
const MISSING_CELLS_DIVISOR: usize = 5;

/// The object under the pointer.
#[derive(Clone)]
pub struct PointedObject {
    pub cells: Vec<Cell>,
    pub entry: Option<&'static Entry>,
    /// Its apgcode and its phases. A gun has neither.
    pub orbit: Option<(String, Arc<Orbit>)>,
    /// Its period, if it is a working gun.
    pub gun_period: Option<u64>,
    /// The period of the larger oscillator that it is a part of, if any.
    pub machine_period: Option<u64>,
}

impl PointedObject {
    fn repeating(cells: Vec<Cell>, apgcode: String, orbit: Arc<Orbit>, board: &Pattern) -> Self {
        Self {
            cells,
            entry: by_apgcode(&apgcode, &board.rule),
            orbit: Some((apgcode, orbit)),
            gun_period: None,
            machine_period: None,
        }
    }

    fn gun(cells: Vec<Cell>, entry: Option<&'static Entry>, period: u64) -> Self {
        Self {
            cells,
            entry,
            orbit: None,
            gun_period: Some(period),
            machine_period: None,
        }
    }

    fn covers(&self, cell: Cell) -> bool {
        Rect::around(self.cells.iter().copied()).is_some_and(|area| area.contains(cell))
    }

    fn is_still(&self) -> bool {
        self.orbit
            .as_ref()
            .is_some_and(|(_, orbit)| orbit.period() == 1 && !orbit.moves())
    }
}

/// The object at `cell`, from a census of its surroundings.
pub fn find_object_at(pattern: &Pattern, cell: Cell, budget: &Budget) -> Option<PointedObject> {
    if let Some(gun) = palette_gun_at(pattern, cell) {
        return Some(gun);
    }
    let live_cell = nearest_live_cell(pattern, cell, TOUCH_REACH)?;
    let mut surroundings = pattern.clone();
    if pattern.cells.population() >= MAX_WHOLE_POPULATION {
        surroundings.cells = pattern.cells.clipped(Rect::of_cell(cell).grown(CROP_REACH));
    }
    let piece = || piece_at(pattern, live_cell).filter(|piece| piece.covers(cell));
    let Ok(mut census) = Census::of(&surroundings, budget) else {
        return piece();
    };
    // The search for guns comes second, so that there is an answer even if it runs out of time.
    if census.restless > 0
        && let Ok(with_guns) = Census::with_guns(&surroundings, budget)
    {
        census = with_guns;
    }

    let Some((code, object)) = census.object_at(cell) else {
        let Some(gun) = census.gun_at(cell) else {
            return piece();
        };
        let entry = by_gun(gun, &pattern.rule);
        return Some(PointedObject::gun(gun.cells.clone(), entry, gun.period));
    };
    let orbit = &object.orbit;
    let is_machine =
        orbit.period() > 1 && !orbit.moves() && known_name(code, &pattern.rule).is_none();
    if is_machine
        && let Some(mut part) = piece()
        && part.is_still()
        && part.entry.is_some()
    {
        part.machine_period = Some(orbit.period());
        return Some(part);
    }
    let cells = object.cells.clone();
    Some(PointedObject::repeating(
        cells,
        code.to_owned(),
        Arc::clone(orbit),
        pattern,
    ))
}

/// The palette's gun whose box holds `cell`, even if it is only a part of a larger machine.
fn palette_gun_at(pattern: &Pattern, cell: Cell) -> Option<PointedObject> {
    let (entry, cells) = gun_at(pattern, nearest_live_cell(pattern, cell, GUN_REACH)?)?;
    let gun = PointedObject::gun(cells, Some(entry), entry.period?);
    gun.covers(cell).then_some(gun)
}

/// The live cells within `reach` of `cell`, without History's marks and trails.
fn live_cells_near(pattern: &Pattern, cell: Cell, reach: i64) -> Option<TwoState> {
    let nearby = pattern.cells.clipped(Rect::of_cell(cell).grown(reach));
    TwoState::of(&nearby, &pattern.rule).ok()
}

fn nearest_live_cell(pattern: &Pattern, cell: Cell, reach: i64) -> Option<Cell> {
    let nearby = live_cells_near(pattern, cell, reach)?.cells.to_vec();
    nearby
        .into_iter()
        .min_by_key(|&(x, y)| (x - cell.0).pow(2) + (y - cell.1).pow(2))
}

/// The object that the live `cell` is in, although other cells are too near for a census to count
/// it. An eater is such a piece while a glider arrives.
fn piece_at(pattern: &Pattern, cell: Cell) -> Option<PointedObject> {
    let now = live_cells_near(pattern, cell, PIECE_REACH)?;
    if let Some(piece) = repeating_piece(&now.cells, cell, pattern) {
        return Some(piece);
    }
    // If the glider has already touched it, the eater stands alone again a little later.
    let kernel = Arc::new(Kernel::new(now.rule));
    let mut tiles = Tiles::new(&now.cells, kernel, pattern.is_odd(), usize::MAX).ok()?;
    for _ in 0..MAX_RECOVERY_TIME {
        tiles.round(1, None).ok()?;
        let Some(mut piece) = repeating_piece(&tiles.cells(), cell, pattern) else {
            continue;
        };
        let size = piece.cells.len();
        piece.cells.retain(|&own| now.cells.contains(own));
        if piece.is_still() && size - piece.cells.len() <= size / MISSING_CELLS_DIVISOR {
            return Some(piece);
        }
    }
    None
}

/// The `live` cells that are joined to `cell` with no gap, if they repeat alone.
fn repeating_piece(live: &Cells, cell: Cell, board: &Pattern) -> Option<PointedObject> {
    let piece = Cells::from_iter(live.linked_to(vec![cell], 1));
    let orbit = Orbit::of_small(&piece.placed_at((0, 0))?, board)?;
    let apgcode = orbit.apgcode(&board.rule.base()?);
    Some(PointedObject::repeating(
        piece.to_vec(),
        apgcode,
        Arc::new(orbit),
        board,
    ))
}

/// Keeps the answer up to date as the pointer and the board move, one job at a time.
#[derive(Default)]
pub struct Pointing {
    pub object: Option<PointedObject>,
    /// The cell and the board of the last question.
    asked: Option<(Cell, Cells)>,
    job: Option<Background<Option<PointedObject>>>,
}

impl Pointing {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn update(
        &mut self,
        pattern: &Pattern,
        cell: Option<Cell>,
        give_way: &Arc<AtomicBool>,
    ) -> Result<(), JobPanicked> {
        let Some(cell) = cell else {
            *self = Self::default();
            return Ok(());
        };
        if let Some(result) = Background::take_result(&mut self.job) {
            self.object = result?;
        }
        if self
            .object
            .as_ref()
            .is_some_and(|object| !object.covers(cell))
        {
            self.object = None;
        }
        let is_known = self
            .asked
            .as_ref()
            .is_some_and(|(asked_cell, asked_cells)| {
                *asked_cell == cell && asked_cells.is_same(&pattern.cells)
            });
        if !is_known && self.job.is_none() {
            self.asked = Some((cell, pattern.cells.clone()));
            let pattern = pattern.clone();
            let give_way = Arc::clone(give_way);
            self.job = Some(Background::start(move |control| {
                let budget = Budget::new(0, control).in_background(TIME_LIMIT, &give_way);
                find_object_at(&pattern, cell, &budget)
            }));
        }
        Ok(())
    }
}
