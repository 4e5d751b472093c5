//! Divides a board's groups by whether they have come near each other in a run.

use rustc_hash::FxHashMap;

use crate::analysis::budget::{Budget, GaveUp};
use crate::analysis::group::Group;
use crate::analysis::shape::Shape;
use crate::analysis::survey::link_touching_cells;
use crate::life::{Cell, Cells};

/// Groups whose cells have come near each other, and what they have become.
#[derive(Default)]
pub struct Machine {
    /// The indices of the groups.
    pub members: Vec<usize>,
    pub cells: Shape,
}

/// Divides the `members` of `groups`, and the `board` that they have become, by the parts of their
/// `envelope`, which is every cell that has been alive.
pub fn machines(
    groups: &[Group],
    members: &[usize],
    envelope: &Cells,
    board: &Cells,
    budget: &Budget,
) -> Result<Vec<Machine>, GaveUp> {
    let envelope = envelope.to_vec();
    let mut links = link_touching_cells(&envelope, budget)?;
    let position_of = |cell: Cell| envelope.partition_point(|&other| other < cell);
    for &index in members {
        for pair in groups[index].cells.windows(2) {
            links.join(position_of(pair[0]), position_of(pair[1]));
        }
    }

    let mut machines: FxHashMap<usize, Machine> = FxHashMap::default();
    for &index in members {
        let root = links.root(position_of(groups[index].cells[0]));
        machines.entry(root).or_default().members.push(index);
    }
    for cell in board.to_vec() {
        let root = links.root(position_of(cell));
        machines.entry(root).or_default().cells.push(cell);
    }
    Ok(machines.into_values().collect())
}
