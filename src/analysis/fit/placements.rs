//! Lists the ways to put a piece down near a point.

use super::variants::{MAX_VARIED_CELLS, variants};
use crate::analysis::budget::{Budget, GaveUp};
use crate::analysis::group::TOUCHING_DISTANCE;
use crate::analysis::two_state::TwoState;
use crate::life::{Cell, Cells, Pattern, Rect};

/// How far from the pointer a search goes by default, in cells. That spans every lane and timing in
/// which two gliders can meet.
pub const FIT_RADIUS: i64 = 8;
/// The furthest that any search goes, in cells, since all its placements are listed at once.
const MAX_RADIUS: i64 = 32;

/// What to try, and where.
#[derive(Clone, Debug)]
pub struct FitRequest {
    /// The piece in any one phase and orientation, anywhere on the plane.
    pub piece: Cells,
    /// The piece's centre is tried on every cell of a square round this one.
    pub centre: Cell,
    /// How many cells that square reaches to each side.
    pub radius: i64,
}

/// One way to put the piece down.
#[derive(Clone)]
pub struct Placement {
    /// Its place in the order of all placements, nearest first.
    pub rank: usize,
    /// How far its centre is from the centre of the search.
    pub offset: Cell,
    pub cells: Cells,
}

/// The placements that lie on `board` and don't yet touch its cells, nearest first.
pub fn placements(
    board: &Pattern,
    request: &FitRequest,
    budget: &Budget,
) -> Result<Vec<Placement>, GaveUp> {
    let variants = variants(&request.piece, board, budget);
    // History's trails and marks are in nobody's way.
    let obstacles = match TwoState::of(&board.cells, &board.rule) {
        Ok(live) => live.cells,
        Err(_) => board.cells.clone(),
    };
    let reach = TOUCHING_DISTANCE * i64::from(board.rule.range());
    let area = board.rule.topology.area();

    let mut placements = Vec::new();
    for offset in offsets(request.radius) {
        let x = request.centre.0.saturating_add(offset.0);
        let y = request.centre.1.saturating_add(offset.1);
        for variant in &variants {
            budget.check()?;
            if let Some(cells) = centred(variant, (x, y), area)
                && !touches(&cells, &obstacles, reach)
            {
                placements.push(Placement {
                    rank: placements.len(),
                    offset,
                    cells,
                });
            }
        }
    }
    Ok(placements)
}

/// The cells of a square round the origin, nearest first.
fn offsets(radius: i64) -> Vec<Cell> {
    let square = Rect::of_cell((0, 0)).grown(radius.clamp(0, MAX_RADIUS));
    let mut offsets: Vec<Cell> = square.cells().collect();
    offsets.sort_by_key(|&(x, y)| x * x + y * y);
    offsets
}

/// `piece` with its centre at `centre`, if it lies within `area` there.
fn centred(piece: &Cells, centre: Cell, area: Rect) -> Option<Cells> {
    let (x, y) = piece.bounds()?.centre();
    let placed = piece.translated((centre.0.checked_sub(x)?, centre.1.checked_sub(y)?))?;
    if !area.encloses(placed.bounds()?) {
        return None;
    }
    Some(placed)
}

/// Whether any of the `obstacles` is within `reach` of `piece`. A huge piece counts as its box.
fn touches(piece: &Cells, obstacles: &Cells, reach: i64) -> bool {
    let is_near = |area: Rect| obstacles.has_any_in(area.grown(reach));
    if !piece.bounds().is_some_and(is_near) {
        return false;
    }
    piece.population() > MAX_VARIED_CELLS
        || piece.to_vec().into_iter().map(Rect::of_cell).any(is_near)
}
