//! Questions about a few cells of a board, whose cost doesn't depend on the size of the rest.

use rustc_hash::FxHashSet;

use crate::analysis::budget::{Budget, GaveUp};
use crate::analysis::group::TOUCHING_DISTANCE;
use crate::analysis::shape::Shape;
use crate::life::{Cell, Cells, Rect};

/// The most cells that are listed one by one. Nobody reads the results of a larger reaction.
pub const MAX_LISTED_CELLS: usize = 200_000;

pub fn contains_all(board: &Cells, cells: &[Cell]) -> bool {
    cells.iter().all(|&cell| board.contains(cell))
}

/// Whether `object` is on the board with no other cell attached, unlike the tub within a boat.
pub fn has_object(board: &Cells, object: &[Cell]) -> bool {
    if !contains_all(board, object) {
        return false;
    }
    let mut is_detached = true;
    for &cell in object {
        board.for_each_in(Rect::of_cell(cell).grown(1), |neighbour| {
            is_detached &= object.contains(&neighbour);
        });
    }
    is_detached
}

/// The cells of `board` that touch `seeds`, directly or through others.
pub fn clusters_near(board: &Cells, seeds: &Cells, budget: &Budget) -> Result<Shape, GaveUp> {
    if seeds.population() > MAX_LISTED_CELLS as u128 {
        return Err(GaveUp);
    }
    let mut pending = seeds.to_vec();
    let mut found: FxHashSet<Cell> = FxHashSet::default();
    while let Some(cell) = pending.pop() {
        budget.check_occasionally(pending.len())?;
        board.for_each_in(Rect::of_cell(cell).grown(TOUCHING_DISTANCE), |other| {
            if found.insert(other) {
                pending.push(other);
            }
        });
        if found.len() > MAX_LISTED_CELLS {
            return Err(GaveUp);
        }
    }
    let mut cells: Shape = found.into_iter().collect();
    cells.sort_unstable();
    Ok(cells)
}
