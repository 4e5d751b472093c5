//! Questions about a few cells of a board, whose cost doesn't depend on the size of the rest.

use rustc_hash::FxHashSet;

use super::budget::{Budget, GaveUp};
use super::group::TOUCHING_DISTANCE;
use super::shape::Shape;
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
    let own: FxHashSet<Cell> = object.iter().copied().collect();
    let mut is_detached = true;
    for &cell in object {
        board.for_each_in(Rect::of_cell(cell).grown(1), |neighbour| {
            is_detached &= own.contains(&neighbour);
        });
    }
    is_detached
}

/// The cells of `board` that touch `seeds`, directly or through others.
pub fn clusters_near(board: &Cells, seeds: &Cells, budget: &Budget) -> Result<Shape, GaveUp> {
    if seeds.population() > MAX_LISTED_CELLS as u128 {
        return Err(GaveUp);
    }
    let mut cells = Shape::new();
    for cell in board.linked_to(seeds.to_vec(), TOUCHING_DISTANCE) {
        budget.check_occasionally(cells.len())?;
        if cells.len() == MAX_LISTED_CELLS {
            return Err(GaveUp);
        }
        cells.push(cell);
    }
    cells.sort_unstable();
    Ok(cells)
}
