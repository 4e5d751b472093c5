//! Small sets of cells as plain lists, which are cheap to hash and compare.

use crate::life::{Cell, Rect};

/// A sorted list of cells.
pub type Shape = Vec<Cell>;

/// The bounding box, unless there are no cells.
pub fn bounds_of(shape: &[Cell]) -> Option<Rect> {
    Rect::around(shape.iter().copied())
}

pub fn translated(shape: &[Cell], (dx, dy): Cell) -> Shape {
    shape.iter().map(|&(x, y)| (x + dx, y + dy)).collect()
}

/// The top-left corner of the bounding box, or the origin if there are no cells.
pub fn corner_of(shape: &[Cell]) -> Cell {
    bounds_of(shape).map_or((0, 0), Rect::corner)
}

/// The shape, moved so that the corner of its bounding box is at the origin.
pub fn normalised(shape: &[Cell]) -> Shape {
    let (left, top) = corner_of(shape);
    translated(shape, (-left, -top))
}
