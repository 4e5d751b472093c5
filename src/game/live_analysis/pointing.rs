//! Names the object under the pointer.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::analysis::{Budget, Census, Orbit};
use crate::catalog::{Entry, by_apgcode, gun_at};
use crate::game::background::{Background, JobPanicked};
use crate::life::{Cell, Cells, Pattern, Rect};

/// A label that came any later would no longer be wanted.
const TIME_LIMIT: Duration = Duration::from_millis(400);
/// In cells. The pointer is on an object only if a live cell is this near.
const TOUCH_REACH: i64 = 2;
/// Up to this population the whole board is counted, which gets objects of any size right.
const MAX_WHOLE_POPULATION: u128 = 3000;
/// In cells. On a larger board, this much is counted on each side of the pointer.
const CROP_REACH: i64 = 100;

/// The object under the pointer.
#[derive(Clone)]
pub struct PointedObject {
    pub cells: Vec<Cell>,
    pub entry: Option<&'static Entry>,
    /// Its apgcode and its phases. A gun has neither.
    pub orbit: Option<(String, Arc<Orbit>)>,
}

impl PointedObject {
    fn covers(&self, cell: Cell) -> bool {
        Rect::around(self.cells.iter().copied()).is_some_and(|area| area.contains(cell))
    }
}

/// The object at `cell`, from a census of its surroundings.
pub fn find_object_at(pattern: &Pattern, cell: Cell, budget: &Budget) -> Option<PointedObject> {
    if let Some((entry, cells)) = gun_at(pattern, cell) {
        return Some(PointedObject {
            cells,
            entry: Some(entry),
            orbit: None,
        });
    }
    if !pattern
        .cells
        .has_any_in(Rect::of_cell(cell).grown(TOUCH_REACH))
    {
        return None;
    }
    let mut surroundings = pattern.clone();
    if pattern.cells.population() >= MAX_WHOLE_POPULATION {
        surroundings.cells = pattern.cells.clipped(Rect::of_cell(cell).grown(CROP_REACH));
    }
    let census = Census::of(&surroundings, budget).ok()?;
    let (code, object) = census.object_at(cell)?;
    Some(PointedObject {
        cells: object.cells.clone(),
        entry: by_apgcode(code, &pattern.rule),
        orbit: Some((code.to_owned(), Arc::clone(&object.orbit))),
    })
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
